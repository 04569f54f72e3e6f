#include "model/document/grid.h"

#include <string.h>

#define CELL_MASK (BN_CHUNK_SIZE - 1)
#define INITIAL_CAPACITY 4

typedef struct {
    gatomicrefcount references;
    uint32_t cells[BN_CHUNK_SIZE * BN_CHUNK_SIZE];
} Chunk;

typedef struct {
    int x; /* Of the chunk's first cell. */
    int y;
    bool is_occupied;
    Chunk *chunk; /* NULL is all zeros. */
} Slot;

/* An open-addressed hash table, at most half full. Copies of a grid share it until one is written.
 */
typedef struct {
    gatomicrefcount references;
    size_t capacity; /* A power of two. */
    size_t count;
    Slot slots[];
} Table;

struct BnGrid {
    Table *table;
};

static const Chunk zero_chunk;

static Chunk *chunk_new(const uint32_t *cells)
{
    Chunk *chunk = g_new(Chunk, 1);
    g_atomic_ref_count_init(&chunk->references);
    memcpy(chunk->cells, cells, sizeof chunk->cells);
    return chunk;
}

static Chunk *chunk_ref(Chunk *chunk)
{
    if (chunk)
        g_atomic_ref_count_inc(&chunk->references);
    return chunk;
}

static void chunk_unref(Chunk *chunk)
{
    if (chunk && g_atomic_ref_count_dec(&chunk->references))
        g_free(chunk);
}

static Table *table_new(size_t capacity)
{
    Table *table = g_malloc0(sizeof(Table) + capacity * sizeof(Slot));
    g_atomic_ref_count_init(&table->references);
    table->capacity = capacity;
    return table;
}

static void table_unref(Table *table)
{
    if (!g_atomic_ref_count_dec(&table->references))
        return;
    for (size_t i = 0; i < table->capacity; i++)
        chunk_unref(table->slots[i].chunk);
    g_free(table);
}

/* Returns the index of the slot for the chunk that contains (x, y), or of the free slot for it. */
static size_t find_slot_index(const Table *table, int x, int y)
{
    x &= ~CELL_MASK;
    y &= ~CELL_MASK;
    const uint64_t key = (uint64_t)(uint32_t)y << 26 ^ (uint32_t)x >> BN_CHUNK_SHIFT;
    size_t index = (size_t)((key * 0x9E3779B97F4A7C15U) >> 40);
    for (;; index++) {
        const Slot *slot = &table->slots[index & (table->capacity - 1)];
        if (!slot->is_occupied || (slot->x == x && slot->y == y))
            return index & (table->capacity - 1);
    }
}

static Chunk *get_chunk(const BnGrid *grid, int x, int y)
{
    return grid->table->slots[find_slot_index(grid->table, x, y)].chunk;
}

/* Replaces the table of `grid` with an unshared one of `capacity` slots. */
static void rehash_table(BnGrid *grid, size_t capacity)
{
    Table *previous = grid->table;
    grid->table = table_new(capacity);
    grid->table->count = previous->count;
    for (size_t i = 0; i < previous->capacity; i++) {
        const Slot *slot = &previous->slots[i];
        if (slot->is_occupied) {
            const size_t index =
                capacity == previous->capacity ? i : find_slot_index(grid->table, slot->x, slot->y);
            grid->table->slots[index] = *slot;
            chunk_ref(slot->chunk);
        }
    }
    table_unref(previous);
}

static void unshare_table(BnGrid *grid)
{
    if (!g_atomic_ref_count_compare(&grid->table->references, 1))
        rehash_table(grid, grid->table->capacity);
}

static Slot *ensure_slot(BnGrid *grid, int x, int y)
{
    unshare_table(grid);
    Slot *slot = &grid->table->slots[find_slot_index(grid->table, x, y)];
    if (slot->is_occupied)
        return slot;
    if (++grid->table->count * 2 > grid->table->capacity) {
        rehash_table(grid, grid->table->capacity * 2);
        slot = &grid->table->slots[find_slot_index(grid->table, x, y)];
    }
    *slot = (Slot){x & ~CELL_MASK, y & ~CELL_MASK, true, NULL};
    return slot;
}

/* Returns the cell (x, y), after copying its chunk if that is shared. */
static uint32_t *get_writable_cell(BnGrid *grid, int x, int y)
{
    Slot *slot = ensure_slot(grid, x, y);
    Chunk *previous = slot->chunk;
    if (!previous || !g_atomic_ref_count_compare(&previous->references, 1)) {
        slot->chunk = chunk_new((previous ? previous : &zero_chunk)->cells);
        chunk_unref(previous);
    }
    return &slot->chunk->cells[bn_chunk_get_cell_index(x, y)];
}

static const uint32_t *get_cell(const BnGrid *grid, int x, int y)
{
    const Chunk *chunk = get_chunk(grid, x, y);
    return &(chunk ? chunk : &zero_chunk)->cells[bn_chunk_get_cell_index(x, y)];
}

/* Returns how many of the `count` cells that start at `x` are in the chunk of `x`. */
static int get_run_length(int x, int count)
{
    return MIN(count, BN_CHUNK_SIZE - (x & CELL_MASK));
}

BnGrid *bn_grid_new(void)
{
    BnGrid *grid = g_new(BnGrid, 1);
    grid->table = table_new(INITIAL_CAPACITY);
    return grid;
}

BnGrid *bn_grid_copy(const BnGrid *grid)
{
    g_atomic_ref_count_inc(&grid->table->references);
    return g_memdup2(grid, sizeof *grid);
}

void bn_grid_free(BnGrid *grid)
{
    table_unref(grid->table);
    g_free(grid);
}

uint32_t bn_grid_get(const BnGrid *grid, int x, int y)
{
    return *get_cell(grid, x, y);
}

void bn_grid_set(BnGrid *grid, int x, int y, uint32_t value)
{
    if (bn_grid_get(grid, x, y) != value)
        *get_writable_cell(grid, x, y) = value;
}

void bn_grid_read(const BnGrid *grid, int x, int y, int count, uint32_t *cells)
{
    for (int run_length; count > 0; count -= run_length, x += run_length, cells += run_length) {
        run_length = get_run_length(x, count);
        memcpy(cells, get_cell(grid, x, y), run_length * sizeof *cells);
    }
}

void bn_grid_write(BnGrid *grid, int x, int y, int count, const uint32_t *cells)
{
    for (int run_length; count > 0; count -= run_length, x += run_length, cells += run_length) {
        run_length = get_run_length(x, count);
        if (memcmp(cells, get_cell(grid, x, y), run_length * sizeof *cells) != 0)
            memcpy(get_writable_cell(grid, x, y), cells, run_length * sizeof *cells);
    }
}

static void share_chunk(BnGrid *grid, int x, int y, Chunk *chunk)
{
    Slot *slot = ensure_slot(grid, x, y);
    Chunk *previous = slot->chunk;
    slot->chunk = chunk_ref(chunk);
    chunk_unref(previous);
}

void bn_grid_fill(BnGrid *grid, BnRect area, uint32_t value)
{
    uint32_t row[BN_CHUNK_SIZE];
    for (int i = 0; i < MIN(area.width, BN_CHUNK_SIZE); i++)
        row[i] = value;
    /* All fully covered chunks share the first one. */
    Chunk *uniform = NULL;
    for (int y = area.y, row_count; y < area.y + area.height; y += row_count) {
        row_count = get_run_length(y, area.y + area.height - y);
        for (int x = area.x, run_length; x < area.x + area.width; x += run_length) {
            run_length = get_run_length(x, area.x + area.width - x);
            const bool is_fully_covered = run_length == BN_CHUNK_SIZE && row_count == BN_CHUNK_SIZE;
            if (is_fully_covered && (uniform || value == 0)) {
                share_chunk(grid, x, y, uniform);
                continue;
            }
            for (int i = 0; i < row_count; i++)
                bn_grid_write(grid, x, y + i, run_length, row);
            if (is_fully_covered)
                uniform = get_chunk(grid, x, y);
        }
    }
}

void bn_grid_copy_area(BnGrid *grid, const BnGrid *source, BnRect area, int x, int y)
{
    for (int top = area.y, row_count; top < area.y + area.height; top += row_count) {
        row_count = get_run_length(top, area.y + area.height - top);
        for (int left = area.x, run_length; left < area.x + area.width; left += run_length) {
            run_length = get_run_length(left, area.x + area.width - left);
            if (run_length == BN_CHUNK_SIZE && row_count == BN_CHUNK_SIZE &&
                ((x | y) & CELL_MASK) == 0) {
                share_chunk(grid, left + x, top + y, get_chunk(source, left, top));
                continue;
            }
            for (int row = top; row < top + row_count; row++)
                bn_grid_write(grid, left + x, row + y, run_length, get_cell(source, left, row));
        }
    }
}

const uint32_t *bn_grid_get_chunk(const BnGrid *grid, int x, int y)
{
    const Chunk *chunk = get_chunk(grid, x, y);
    return chunk ? chunk->cells : NULL;
}

static bool are_chunks_equal(const Chunk *a, const Chunk *b)
{
    return a == b || memcmp((a ? a : &zero_chunk)->cells, (b ? b : &zero_chunk)->cells,
                            sizeof zero_chunk.cells) == 0;
}

void bn_grid_deduplicate_chunks(BnGrid *grid, BnRect area)
{
    area = bn_rect_align(area, BN_CHUNK_SIZE, BN_CHUNK_SIZE);
    for (int y = area.y; y < area.y + area.height; y += BN_CHUNK_SIZE) {
        for (int x = area.x; x < area.x + area.width; x += BN_CHUNK_SIZE) {
            const Chunk *chunk = get_chunk(grid, x, y);
            Chunk *left = get_chunk(grid, x - BN_CHUNK_SIZE, y);
            Chunk *above = get_chunk(grid, x, y - BN_CHUNK_SIZE);
            if (chunk && are_chunks_equal(chunk, left))
                share_chunk(grid, x, y, left);
            else if (chunk && are_chunks_equal(chunk, above))
                share_chunk(grid, x, y, above);
        }
    }
}

void bn_grid_write_chunk(BnGrid *grid, int x, int y, const uint32_t *cells)
{
    const Chunk *previous = get_chunk(grid, x, y);
    if (memcmp(cells, (previous ? previous : &zero_chunk)->cells, sizeof zero_chunk.cells) == 0)
        return;
    /* A fill produces runs of equal chunks, which can share memory. */
    Chunk *left = get_chunk(grid, x - BN_CHUNK_SIZE, y);
    const bool equals_left = left && memcmp(cells, left->cells, sizeof zero_chunk.cells) == 0;
    Chunk *chunk = equals_left ? chunk_ref(left) : chunk_new(cells);
    share_chunk(grid, x, y, chunk);
    chunk_unref(chunk);
}

static BnRect get_slot_area(const Slot *slot)
{
    return (BnRect){slot->x, slot->y, BN_CHUNK_SIZE, BN_CHUNK_SIZE};
}

static int compare_positions(gconstpointer first, gconstpointer second)
{
    const BnRect *a = first;
    const BnRect *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

GArray *bn_grid_list_chunks(const BnGrid *grid)
{
    GArray *areas = g_array_new(FALSE, FALSE, sizeof(BnRect));
    for (size_t i = 0; i < grid->table->capacity; i++) {
        const BnRect area = get_slot_area(&grid->table->slots[i]);
        if (grid->table->slots[i].chunk)
            g_array_append_val(areas, area);
    }
    g_array_sort(areas, compare_positions);
    return areas;
}

BnRect bn_grid_get_extent(const BnGrid *grid)
{
    BnRect extent = {0};
    for (size_t i = 0; i < grid->table->capacity; i++) {
        if (grid->table->slots[i].chunk)
            extent = bn_rect_union(extent, get_slot_area(&grid->table->slots[i]));
    }
    return extent;
}

BnRect bn_grid_get_bounds(const BnGrid *grid)
{
    BnRect bounds = {0};
    for (size_t i = 0; i < grid->table->capacity; i++) {
        const Slot *slot = &grid->table->slots[i];
        if (!slot->chunk || bn_rect_equal(bn_rect_union(bounds, get_slot_area(slot)), bounds))
            continue;
        for (int y = 0; y < BN_CHUNK_SIZE; y++) {
            const uint32_t *row = &slot->chunk->cells[bn_chunk_get_cell_index(0, y)];
            int first = 0;
            int end = BN_CHUNK_SIZE;
            while (first < end && !row[first])
                first++;
            while (first < end && !row[end - 1])
                end--;
            if (first < end)
                bounds =
                    bn_rect_union(bounds, (BnRect){slot->x + first, slot->y + y, end - first, 1});
        }
    }
    return bounds;
}

static BnRect get_area_missing_from(const BnGrid *grid, const BnGrid *other)
{
    BnRect area = {0};
    for (size_t i = 0; grid->table != other->table && i < grid->table->capacity; i++) {
        const Slot *slot = &grid->table->slots[i];
        if (slot->chunk && slot->chunk != get_chunk(other, slot->x, slot->y))
            area = bn_rect_union(area, get_slot_area(slot));
    }
    return area;
}

BnRect bn_grid_get_unshared_area(const BnGrid *a, const BnGrid *b)
{
    return bn_rect_union(get_area_missing_from(a, b), get_area_missing_from(b, a));
}

BnGrid *bn_grid_create_patch(const BnGrid *base, const BnGrid *changed)
{
    if (base->table == changed->table)
        return NULL;
    g_autoptr(BnGrid) patch = bn_grid_new();
    for (size_t i = 0; i < changed->table->capacity; i++) {
        const Slot *slot = &changed->table->slots[i];
        if (slot->chunk && !are_chunks_equal(slot->chunk, get_chunk(base, slot->x, slot->y)))
            ensure_slot(patch, slot->x, slot->y)->chunk = chunk_ref(slot->chunk);
    }
    for (size_t i = 0; i < base->table->capacity; i++) {
        const Slot *slot = &base->table->slots[i];
        if (slot->chunk && !get_chunk(changed, slot->x, slot->y) &&
            !are_chunks_equal(slot->chunk, NULL))
            ensure_slot(patch, slot->x, slot->y);
    }
    return patch->table->count > 0 ? g_steal_pointer(&patch) : NULL;
}

BnRect bn_grid_swap(BnGrid *grid, BnGrid *patch)
{
    unshare_table(patch);
    BnRect area = {0};
    for (size_t i = 0; i < patch->table->capacity; i++) {
        Slot *slot = &patch->table->slots[i];
        if (!slot->is_occupied)
            continue;
        Slot *target = ensure_slot(grid, slot->x, slot->y);
        Chunk *previous = target->chunk;
        target->chunk = slot->chunk;
        slot->chunk = previous;
        area = bn_rect_union(area, get_slot_area(slot));
    }
    return area;
}
