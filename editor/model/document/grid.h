/* A sparse, unbounded grid of 32-bit cells, in copy-on-write chunks. */
#pragma once

#include "model/document/rect.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define BN_CHUNK_SHIFT 6
#define BN_CHUNK_SIZE (1 << BN_CHUNK_SHIFT)

typedef struct BnGrid BnGrid;

/* Returns a new grid in which every cell is 0. */
BnGrid *bn_grid_new(void);
/* Returns a new copy in constant time. The copy may be read on another thread. */
BnGrid *bn_grid_copy(const BnGrid *grid);
void bn_grid_free(BnGrid *grid);

/* Returns the cell (x, y); 0 if it was never set. */
uint32_t bn_grid_get(const BnGrid *grid, int x, int y);
/* Sets the cell (x, y) to `value`. */
void bn_grid_set(BnGrid *grid, int x, int y, uint32_t value);
/* Copies `count` cells of one row, starting at (x, y), to `cells`. */
void bn_grid_read(const BnGrid *grid, int x, int y, int count, uint32_t *cells);
/* Copies `count` values from `cells` to one row, starting at (x, y). */
void bn_grid_write(BnGrid *grid, int x, int y, int count, const uint32_t *cells);
/* Sets each cell in `area` to `value`. */
void bn_grid_fill(BnGrid *grid, BnRect area, uint32_t value);
/* Copies `area` of `source` into `grid`, translated by (x, y). */
void bn_grid_copy_area(BnGrid *grid, const BnGrid *source, BnRect area, int x, int y);

/* Returns the row-major cells of the chunk that contains (x, y), or NULL if it is not allocated.
 * Two grids that return the same pointer have equal cells there. */
const uint32_t *bn_grid_get_chunk(const BnGrid *grid, int x, int y);
/* Replaces the chunk that contains (x, y) with a copy of the row-major `cells`. */
void bn_grid_write_chunk(BnGrid *grid, int x, int y, const uint32_t *cells);
/* Makes each chunk that intersects `area` share its left or upper neighbour, if they are equal. */
void bn_grid_deduplicate_chunks(BnGrid *grid, BnRect area);
/* Returns the index of the cell (x, y) within its chunk. */
static inline int bn_chunk_get_cell_index(int x, int y)
{
    return (y & (BN_CHUNK_SIZE - 1)) * BN_CHUNK_SIZE + (x & (BN_CHUNK_SIZE - 1));
}
/* Returns a new array of the BnRect of each allocated chunk, in row-major order. */
GArray *bn_grid_list_chunks(const BnGrid *grid);
/* Returns the bounding rectangle of the allocated chunks. */
BnRect bn_grid_get_extent(const BnGrid *grid);
/* Returns the bounding rectangle of the non-zero cells. */
BnRect bn_grid_get_bounds(const BnGrid *grid);

/* Returns a rectangle outside which `a` and `b` share all their chunks. */
BnRect bn_grid_get_unshared_area(const BnGrid *a, const BnGrid *b);

/* Returns a new patch that turns `base` into `changed`, or NULL if they are equal. A patch is a
 * grid with only the replaced chunks. This is fast if `changed` is a modified copy of `base`. */
BnGrid *bn_grid_create_patch(const BnGrid *base, const BnGrid *changed);

/* Swaps each chunk of `patch` with that of `grid`, so a second call undoes the first. Returns the
 * bounding rectangle of those chunks. */
BnRect bn_grid_swap(BnGrid *grid, BnGrid *patch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnGrid, bn_grid_free)
