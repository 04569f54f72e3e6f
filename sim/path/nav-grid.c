#include "path/nav-grid.h"

#include "core/heap.h"
#include "path/mover.h"

#include <stdlib.h>
#include <string.h>

/* Over an hour per cell. The cap keeps the cost of any route within 63 bits. */
#define MAX_STEP_COST (BN_COST_PER_SECOND * 4096)
#define MAX_HALF_DRAIN (BN_NO_ESCAPE / 4.0)

static void compute_step_costs(BnNavGrid *grid)
{
    const BnTerrain *terrain = grid->terrain;
    grid->step_costs = bn_allocate_array(terrain->rule_count, sizeof *grid->step_costs);
    grid->uniform = true;
    for (int32_t i = 0; i < terrain->rule_count; i++) {
        if (!bn_mover_can_enter(&grid->mover, &terrain->rules[i]))
            continue;
        double cost =
            bn_mover_get_cell_seconds(&grid->mover, &terrain->rules[i]) * BN_COST_PER_SECOND;
        double drain =
            bn_mover_get_cell_drain(&grid->mover, &terrain->rules[i]) * BN_DRAIN_PER_SECOND / 2;
        cost = cost < MAX_STEP_COST ? cost : MAX_STEP_COST;
        drain = drain < MAX_HALF_DRAIN ? drain : MAX_HALF_DRAIN;
        const bool drains_stamina = drain > 0;
        BnStepCost *step_cost = &grid->step_costs[i];
        *step_cost = (BnStepCost){
            {(int64_t)cost + 1, (int64_t)(cost * BN_SQRT_2) + 1},
            {(int32_t)drain + drains_stamina, (int32_t)(drain * BN_SQRT_2) + drains_stamina}};
        const int64_t min = grid->min_costs[0];
        if (drains_stamina || (min && min != step_cost->costs[0]))
            grid->uniform = false;
        for (int kind = 0; kind < 2; kind++) {
            if (!min || step_cost->costs[kind] < grid->min_costs[kind])
                grid->min_costs[kind] = step_cost->costs[kind];
        }
    }
}

/* Sets the bit of each cell whose rule is nonzero in `selected`. */
static void mark_cells(const BnNavGrid *grid, const uint8_t *selected, BnBitset *bits)
{
    const BnTerrain *terrain = grid->terrain;
    for (int32_t y = 0; y < terrain->height; y++) {
        const uint16_t *row = terrain->cells + y * terrain->width;
        for (int32_t x = 0; x < terrain->width; x += 64) {
            uint64_t word = 0;
            for (int32_t i = x + 64 < terrain->width ? x + 64 : terrain->width; i > x; i--)
                word = word * 2 + selected[row[i - 1]];
            const int32_t node = (y + 1) * grid->stride + x + 1;
            bits->words[node >> 6] |= word << (node & 63);
            bits->words[(node >> 6) + 1] |= word >> 1 >> (63 - (node & 63));
        }
    }
}

/* The AND of the words at `node`, `node - offset` and `node + offset`. */
static uint64_t intersect_neighbours(const BnBitset *bits, int32_t node, int32_t offset)
{
    return bn_bitset_read_word(bits, node - offset) & bn_bitset_read_word(bits, node) &
           bn_bitset_read_word(bits, node + offset);
}

static uint64_t unite_neighbours(const BnBitset *bits, int32_t node)
{
    return bn_bitset_read_word(bits, node - 1) | bn_bitset_read_word(bits, node) |
           bn_bitset_read_word(bits, node + 1);
}

/* Closes each cell that lacks the mover's clearance. */
static void erode_open_cells(BnNavGrid *grid)
{
    BnBitset eroded_rows = bn_bitset_new(grid->size, grid->stride);
    for (int32_t pass = 0; pass < grid->mover.clearance; pass++) {
        for (int32_t i = 0; i < eroded_rows.count; i++)
            eroded_rows.words[i] = intersect_neighbours(&grid->open, i * 64, 1);
        for (int32_t i = 0; i < eroded_rows.count; i++)
            grid->open.words[i] = intersect_neighbours(&eroded_rows, i * 64, grid->stride);
    }
    bn_bitset_free(&eroded_rows);
}

/* Fills `open` and `footing`. Returns the cells that drain stamina; `words` is NULL if no rule
 * does. */
static BnBitset mark_ground(BnNavGrid *grid)
{
    const int32_t rule_count = grid->terrain->rule_count;
    uint8_t *selected = bn_allocate_array(rule_count, 1);
    for (int32_t i = 0; i < rule_count; i++)
        selected[i] = grid->step_costs[i].costs[0] > 0;
    grid->open = bn_bitset_new(grid->size, grid->stride);
    mark_cells(grid, selected, &grid->open);
    erode_open_cells(grid);

    BnBitset water = {0};
    for (int32_t i = 0; i < rule_count; i++)
        selected[i] = grid->step_costs[i].half_drains[0] > 0;
    if (memchr(selected, 1, rule_count)) {
        water = bn_bitset_new(grid->size, grid->stride);
        mark_cells(grid, selected, &water);
    }
    free(selected);

    grid->footing = bn_bitset_new(grid->size, grid->stride);
    for (int32_t i = 0; i < grid->open.count; i++)
        grid->footing.words[i] = grid->open.words[i] & ~(water.words ? water.words[i] : 0);
    return water;
}

static int32_t get_run_at(const BnNavGrid *grid, int32_t node)
{
    if (bn_bitset_get_bit(&grid->footing, node))
        return bn_bitset_get_rank(&grid->run_starts, node) - 1;
    return grid->escapes[node].run;
}

static int32_t find_root(int32_t *regions, int32_t run)
{
    while (regions[run] != run) {
        regions[run] = regions[regions[run]];
        run = regions[run];
    }
    return run;
}

static void merge_regions(BnNavGrid *grid, int32_t run, int32_t other)
{
    const int32_t a = find_root(grid->regions, run);
    const int32_t b = find_root(grid->regions, other);
    grid->regions[a > b ? a : b] = a > b ? b : a;
}

/* No step cuts a corner, so runs connect only where they are vertically adjacent. */
static void join_runs(BnNavGrid *grid)
{
    const BnBitset *footing = &grid->footing;
    grid->run_starts = bn_bitset_new(grid->size, 0);
    for (int32_t i = 0; i < footing->count; i++)
        grid->run_starts.words[i] = footing->words[i] & ~bn_bitset_read_word(footing, i * 64 - 1);
    grid->run_count = bn_bitset_build_ranks(&grid->run_starts);
    grid->regions = bn_allocate_array(grid->run_count, sizeof *grid->regions);
    for (int32_t run = 0; run < grid->run_count; run++)
        grid->regions[run] = run;

    for (int32_t i = 0; i < footing->count; i++) {
        const uint64_t both =
            footing->words[i] & bn_bitset_read_word(footing, i * 64 - grid->stride);
        for (uint64_t starts = both & ~(both << 1); starts; starts &= starts - 1) {
            const int32_t node = i * 64 + bn_find_lowest_bit(starts);
            merge_regions(grid, get_run_at(grid, node), get_run_at(grid, node - grid->stride));
        }
    }
}

static void relax_escape_neighbours(BnNavGrid *grid, BnHeap *heap, int32_t node, int32_t escape)
{
    const BnCell cell = bn_nav_grid_get_cell(grid, node);
    const int32_t run = get_run_at(grid, node);
    for (int direction = 0; direction < BN_DIRECTION_COUNT; direction++) {
        const int32_t next = node + grid->offsets[direction];
        const int32_t known = bn_nav_grid_get_escape_drain(grid, next);
        /* Orthogonally adjacent footing is already connected. */
        if ((escape + known == 0 && direction < BN_STRAIGHT_COUNT) ||
            !bn_nav_grid_can_step(grid, node, direction))
            continue;
        const int32_t drain = escape + bn_nav_grid_get_drain(grid, cell, direction);
        /* The later of two cells merges their regions, when both escape drains are final. */
        if (known <= escape && drain + known <= grid->stamina)
            merge_regions(grid, run, get_run_at(grid, next));
        if (drain < known && drain <= grid->stamina) {
            grid->escapes[next] = (BnEscape){drain, run};
            bn_heap_push(heap, drain, next);
        }
    }
}

/* Multi-source Dijkstra from every shore. Two shores are merged where their fronts meet within
 * the mover's stamina, which finds every survivable swim. */
static void join_shores(BnNavGrid *grid, const BnBitset *water)
{
    grid->escapes = bn_allocate_array(grid->size, sizeof *grid->escapes);
    BnHeap heap = {0};
    for (int32_t i = 0; i < water->count; i++) {
        const uint64_t wet = unite_neighbours(water, i * 64 - grid->stride) |
                             unite_neighbours(water, i * 64) |
                             unite_neighbours(water, i * 64 + grid->stride);
        for (uint64_t shore = grid->footing.words[i] & wet; shore; shore &= shore - 1)
            relax_escape_neighbours(grid, &heap, i * 64 + bn_find_lowest_bit(shore), 0);
    }
    while (heap.count > 0) {
        const BnHeapEntry entry = bn_heap_pop(&heap);
        if (entry.key == grid->escapes[entry.item].drain)
            relax_escape_neighbours(grid, &heap, entry.item, (int32_t)entry.key);
    }
    free(heap.items);
}

BnNavGrid *bn_nav_grid_new(const BnTerrain *terrain, const BnMover *mover)
{
    BnNavGrid *grid = bn_allocate_array(1, sizeof *grid);
    grid->terrain = terrain;
    grid->mover = *mover;
    /* One closed column is the left border of a row and the right border of the row before. */
    grid->stride = terrain->width + 1;
    grid->size = grid->stride * (terrain->height + 2) + 1;
    for (int i = 0; i < BN_DIRECTION_COUNT; i++)
        grid->offsets[i] = bn_directions[i].y * grid->stride + bn_directions[i].x;
    if (mover->stamina > BN_STAMINA_RESERVE)
        grid->stamina = (int32_t)((mover->stamina - BN_STAMINA_RESERVE) * BN_DRAIN_PER_SECOND);

    compute_step_costs(grid);
    BnBitset water = mark_ground(grid);
    join_runs(grid);
    if (water.words)
        join_shores(grid, &water);
    bn_bitset_free(&water);
    for (int32_t run = 0; run < grid->run_count; run++)
        grid->regions[run] = grid->regions[grid->regions[run]];
    return grid;
}

void bn_nav_grid_free(BnNavGrid *grid)
{
    bn_bitset_free(&grid->open);
    bn_bitset_free(&grid->footing);
    bn_bitset_free(&grid->run_starts);
    free(grid->step_costs);
    free(grid->regions);
    free(grid->escapes);
    free(grid);
}

int32_t bn_nav_grid_get_region(const BnNavGrid *grid, int32_t node)
{
    if (bn_nav_grid_get_escape_drain(grid, node) == BN_NO_ESCAPE)
        return BN_NONE;
    return grid->regions[get_run_at(grid, node)];
}

int32_t bn_nav_grid_step_to_shore(const BnNavGrid *grid, int32_t node)
{
    const BnCell cell = bn_nav_grid_get_cell(grid, node);
    for (int direction = 0; direction < BN_DIRECTION_COUNT; direction++) {
        const int32_t next = node + grid->offsets[direction];
        if (bn_nav_grid_can_step(grid, node, direction) &&
            bn_nav_grid_get_escape_drain(grid, next) +
                    bn_nav_grid_get_drain(grid, cell, direction) ==
                bn_nav_grid_get_escape_drain(grid, node) &&
            bn_nav_grid_get_region(grid, next) == bn_nav_grid_get_region(grid, node))
            return next;
    }
    return node;
}
