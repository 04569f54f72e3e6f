#include "model/map/regions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CHUNK_CELLS (BN_CHUNK_SIZE * BN_CHUNK_SIZE)

BnRect bn_rect_from_corners(BnCell a, BnCell b)
{
    return (BnRect){MIN(a.x, b.x), MIN(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

BnGrid *bn_region_new_rectangle(BnRect area)
{
    BnGrid *region = bn_grid_new();
    bn_grid_fill(region, area, 1);
    return region;
}

BnGrid *bn_region_new_ellipse(BnRect area)
{
    BnGrid *region = bn_grid_new();
    for (int row = 0; row < area.height; row++) {
        const double height = (2.0 * row + 1) / area.height - 1;
        const int inset = MIN((int)lround(area.width / 2.0 * (1 - sqrt(1 - height * height))),
                              (area.width - 1) / 2);
        bn_grid_fill(region, (BnRect){area.x + inset, area.y + row, area.width - 2 * inset, 1}, 1);
    }
    return region;
}

GArray *bn_region_trace_line(const BnGeometry *geometry, BnCell from, BnCell to)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(BnCell));
    const BnPosition start = bn_geometry_get_cell_centre(geometry, from);
    const BnPosition end = bn_geometry_get_cell_centre(geometry, to);
    const int span = MAX(abs(to.x - from.x), abs(to.y - from.y));
    const int steps = MAX(1, bn_geometry_has_hex_layout(geometry) ? 2 * span : span);
    BnCell last = from;
    g_array_append_val(cells, from);
    for (int i = 1; i <= steps; i++) {
        const double fraction = (double)i / steps;
        /* The epsilon keeps a line that runs along a cell edge on one side of it. */
        const BnCell cell = bn_geometry_find_cell(
            geometry, (BnPosition){start.x + (end.x - start.x) * fraction + 1e-3,
                                   start.y + (end.y - start.y) * fraction + 2e-3});
        if (cell.x != last.x || cell.y != last.y)
            g_array_append_val(cells, cell);
        last = cell;
    }
    return cells;
}

BnGrid *bn_region_new_matching(const BnGrid *cells, BnRect limit, uint32_t value)
{
    BnGrid *region = value ? bn_grid_new() : bn_region_new_rectangle(limit);
    g_autoptr(GArray) chunk_areas = bn_grid_list_chunks(cells);
    for (guint i = 0; i < chunk_areas->len; i++) {
        const BnRect part = bn_rect_intersect(g_array_index(chunk_areas, BnRect, i), limit);
        for (int y = part.y; y < part.y + part.height; y++) {
            uint32_t row[BN_CHUNK_SIZE];
            bn_grid_read(cells, part.x, y, part.width, row);
            for (int x = 0; x < part.width; x++)
                row[x] = row[x] == value;
            bn_grid_write(region, part.x, y, part.width, row);
        }
    }
    return region;
}

/* The flood fill state of one chunk, with one bit for each cell. */
typedef struct {
    BnCell origin;
    uint64_t fillable[BN_CHUNK_SIZE]; /* Equal to the start cell, and not yet filled. */
    uint64_t filled[BN_CHUNK_SIZE];
    uint64_t frontier[BN_CHUNK_SIZE]; /* Adjacent to a filled cell, and unvisited. */
    bool queued;
} FloodChunk;

typedef struct {
    const BnGrid *cells;
    BnRect limit;
    uint32_t value;
    BnGrid *state_numbers; /* For each chunk, 1 + its index in `states`. */
    GPtrArray *states;
    GQueue queue;
} Flood;

static FloodChunk *get_flood_chunk(Flood *flood, int x, int y)
{
    const uint32_t number =
        bn_grid_get(flood->state_numbers, x >> BN_CHUNK_SHIFT, y >> BN_CHUNK_SHIFT);
    if (number)
        return flood->states->pdata[number - 1];
    const BnRect chunk_area = bn_rect_align((BnRect){x, y, 1, 1}, BN_CHUNK_SIZE, BN_CHUNK_SIZE);
    const BnRect part = bn_rect_intersect(chunk_area, flood->limit);
    const uint32_t *chunk = bn_grid_get_chunk(flood->cells, x, y);
    FloodChunk *state = g_new0(FloodChunk, 1);
    state->origin = (BnCell){chunk_area.x, chunk_area.y};
    for (int row = part.y; row < part.y + part.height; row++) {
        uint64_t matching = !chunk && flood->value == 0 ? ~(uint64_t)0 : 0;
        for (int i = BN_CHUNK_SIZE - 1; chunk && i >= 0; i--)
            matching = 2 * matching + (chunk[bn_chunk_get_cell_index(i, row)] == flood->value);
        state->fillable[row - chunk_area.y] =
            matching & ~(uint64_t)0 >> (BN_CHUNK_SIZE - part.width) << (part.x - chunk_area.x);
    }
    g_ptr_array_add(flood->states, state);
    bn_grid_set(flood->state_numbers, x >> BN_CHUNK_SHIFT, y >> BN_CHUNK_SHIFT, flood->states->len);
    return state;
}

/* Adds the cells `bits` of row `y`, in the chunk that contains column `x`, to the frontier. `hint`,
 * which may be NULL, avoids a lookup where it is that chunk. */
static void add_to_frontier(Flood *flood, FloodChunk *hint, int x, int y, uint64_t bits)
{
    if (!bits)
        return;
    const bool same = hint && !(((x ^ hint->origin.x) | (y ^ hint->origin.y)) >> BN_CHUNK_SHIFT);
    FloodChunk *state = same ? hint : get_flood_chunk(flood, x, y);
    const int row = y - state->origin.y;
    state->frontier[row] |= bits & state->fillable[row];
    if (state->frontier[row] && !state->queued) {
        state->queued = true;
        g_queue_push_tail(&flood->queue, state);
    }
}

/* Adds the cells `bits` of row `y`, shifted right by `step` (1 or -1), to the frontier. */
static void add_shifted_to_frontier(Flood *flood, FloodChunk *state, int y, uint64_t bits, int step)
{
    const int last = BN_CHUNK_SIZE - 1;
    add_to_frontier(flood, state, state->origin.x, y, step > 0 ? bits << 1 : bits >> 1);
    add_to_frontier(flood, state, state->origin.x + step * BN_CHUNK_SIZE, y,
                    step > 0 ? bits >> last : bits << last);
}

/* Returns the runs of set bits in `fillable` that contain any of `seeds`. */
static uint64_t extend_to_runs(uint64_t seeds, uint64_t fillable)
{
    uint64_t leftwards = fillable;
    uint64_t rightwards = fillable;
    for (int span = 1; span < BN_CHUNK_SIZE; span *= 2) {
        seeds |= (seeds >> span & leftwards) | (seeds << span & rightwards);
        leftwards &= leftwards >> span;
        rightwards &= rightwards << span;
    }
    return seeds;
}

static void fill_row(Flood *flood, const BnGeometry *geometry, FloodChunk *state, int row)
{
    const int y = state->origin.y + row;
    const bool hex_layout = bn_geometry_has_hex_layout(geometry);
    const uint64_t seeds = state->frontier[row] & state->fillable[row];
    const uint64_t found = hex_layout ? seeds : extend_to_runs(seeds, state->fillable[row]);
    state->frontier[row] = 0;
    state->fillable[row] &= ~found;
    state->filled[row] |= found;
    /* In a hex layout, even and odd columns can have different neighbour offsets. */
    for (int odd = 0; odd <= hex_layout; odd++) {
        const uint64_t bits = hex_layout ? found & 0x5555555555555555U << odd : found;
        BnCell neighbours[BN_CELL_MAX_CORNERS];
        for (int i = bn_geometry_get_neighbours(geometry, (BnCell){odd, y}, neighbours); i-- > 0;) {
            if (neighbours[i].x == odd)
                add_to_frontier(flood, state, state->origin.x, neighbours[i].y, bits);
            else
                add_shifted_to_frontier(flood, state, neighbours[i].y, bits, neighbours[i].x - odd);
        }
    }
}

static void write_flood_chunk(const FloodChunk *state, BnGrid *region)
{
    static const uint32_t nibbles[16][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0},
                                            {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
                                            {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
                                            {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
    uint32_t cells[CHUNK_CELLS];
    for (int i = 0; i < CHUNK_CELLS; i += 4)
        memcpy(&cells[i], nibbles[state->filled[i / BN_CHUNK_SIZE] >> i % BN_CHUNK_SIZE & 15],
               sizeof *nibbles);
    bn_grid_write_chunk(region, state->origin.x, state->origin.y, cells);
}

BnGrid *bn_region_new_flood_fill(const BnGeometry *geometry, const BnGrid *cells, BnRect limit,
                                 BnCell start)
{
    g_autoptr(BnGrid) state_numbers = bn_grid_new();
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    Flood flood = {cells,         limit,  bn_grid_get(cells, start.x, start.y),
                   state_numbers, states, G_QUEUE_INIT};
    add_to_frontier(&flood, NULL, start.x, start.y,
                    (uint64_t)1 << bn_chunk_get_cell_index(start.x, 0));
    for (FloodChunk *state; (state = g_queue_pop_head(&flood.queue));) {
        for (int row = 0; row < BN_CHUNK_SIZE; row++) {
            if (!state->frontier[row])
                continue;
            fill_row(&flood, geometry, state, row);
            row = MAX(row - 2, -1);
        }
        state->queued = false;
    }
    BnGrid *region = bn_grid_new();
    for (guint i = 0; i < states->len; i++)
        write_flood_chunk(states->pdata[i], region);
    return region;
}

void bn_region_visit(const BnGrid *grid, BnCellVisitor visit, gpointer data)
{
    g_autoptr(GArray) chunk_areas = bn_grid_list_chunks(grid);
    for (guint i = 0; i < chunk_areas->len; i++) {
        const BnRect chunk_area = g_array_index(chunk_areas, BnRect, i);
        const uint32_t *chunk = bn_grid_get_chunk(grid, chunk_area.x, chunk_area.y);
        for (int n = 0; n < CHUNK_CELLS; n++) {
            if (chunk[n])
                visit((BnCell){chunk_area.x + n % BN_CHUNK_SIZE, chunk_area.y + n / BN_CHUNK_SIZE},
                      chunk[n], data);
        }
    }
}

/* Where `mask` is not 0, sets `cells` from `source`, or to `value` for a NULL `source`. */
static void merge_masked_cells(BnGrid *cells, const BnGrid *mask, const BnGrid *source,
                               uint32_t value)
{
    static const uint32_t empty_chunk[CHUNK_CELLS];
    g_autoptr(GArray) chunk_areas = bn_grid_list_chunks(mask);
    for (guint i = 0; i < chunk_areas->len; i++) {
        const BnRect chunk_area = g_array_index(chunk_areas, BnRect, i);
        const uint32_t *mask_cells = bn_grid_get_chunk(mask, chunk_area.x, chunk_area.y);
        const uint32_t *previous = bn_grid_get_chunk(cells, chunk_area.x, chunk_area.y);
        const uint32_t *source_cells =
            source ? bn_grid_get_chunk(source, chunk_area.x, chunk_area.y) : NULL;
        uint32_t merged[CHUNK_CELLS];
        previous = previous ? previous : empty_chunk;
        source_cells = source_cells ? source_cells : empty_chunk;
        for (int n = 0; n < CHUNK_CELLS; n++) {
            const uint32_t keep_mask = -(uint32_t)(mask_cells[n] == 0);
            merged[n] = (previous[n] & keep_mask) | ((source_cells[n] | value) & ~keep_mask);
        }
        bn_grid_write_chunk(cells, chunk_area.x, chunk_area.y, merged);
    }
}

void bn_region_paint(BnGrid *cells, const BnGrid *region, uint32_t value)
{
    merge_masked_cells(cells, region, NULL, value);
}

void bn_region_transfer(BnGrid *cells, const BnGrid *source, const BnGrid *region)
{
    merge_masked_cells(cells, region, source, 0);
}

BnGrid *bn_region_extract(const BnGrid *cells, const BnGrid *region)
{
    BnGrid *part = bn_grid_new();
    merge_masked_cells(part, region, cells, 0);
    return part;
}

void bn_region_overlay(BnGrid *cells, const BnGrid *overlay)
{
    merge_masked_cells(cells, overlay, overlay, 0);
}

BnGrid *bn_region_shift(const BnGrid *cells, BnRect area, int x, int y)
{
    BnGrid *shifted = bn_grid_new();
    g_autoptr(GArray) chunk_areas = bn_grid_list_chunks(cells);
    for (guint i = 0; i < chunk_areas->len; i++)
        bn_grid_copy_area(shifted, cells,
                          bn_rect_intersect(g_array_index(chunk_areas, BnRect, i), area), x, y);
    return shifted;
}

BnGrid *bn_region_combine(BnGrid *region, const BnGrid *other, BnRegionMode mode)
{
    g_autoptr(BnGrid) previous = region ? region : bn_grid_new();
    g_autoptr(BnGrid) result = mode == BN_REGION_INTERSECT
                                   ? bn_region_extract(previous, other)
                                   : bn_grid_copy(mode == BN_REGION_REPLACE ? other : previous);
    if (mode == BN_REGION_ADD || mode == BN_REGION_SUBTRACT)
        bn_region_paint(result, other, mode == BN_REGION_ADD);
    return bn_rect_is_empty(bn_grid_get_bounds(result)) ? NULL : g_steal_pointer(&result);
}

void bn_region_map_cells(BnGrid *cells, BnCellChange map_cell, gpointer data)
{
    g_autoptr(GArray) chunk_areas = bn_grid_list_chunks(cells);
    for (guint i = 0; i < chunk_areas->len; i++) {
        const BnRect chunk_area = g_array_index(chunk_areas, BnRect, i);
        for (int y = chunk_area.y; y < chunk_area.y + chunk_area.height; y++) {
            uint32_t row[BN_CHUNK_SIZE];
            bn_grid_read(cells, chunk_area.x, y, BN_CHUNK_SIZE, row);
            for (int x = 0; x < BN_CHUNK_SIZE; x++)
                row[x] = row[x] ? map_cell(row[x], data) : 0;
            bn_grid_write(cells, chunk_area.x, y, BN_CHUNK_SIZE, row);
        }
    }
}
