/* Regions of cells, for selections and fills. A region is a grid that holds 1 in each of its cells.
 * The caller frees every grid and array that these functions return. */
#pragma once

#include "model/map/geometry.h"

typedef enum {
    BN_REGION_REPLACE,
    BN_REGION_ADD,
    BN_REGION_SUBTRACT,
    BN_REGION_INTERSECT
} BnRegionMode;

/* Returns the rectangle with the cells `a` and `b` at opposite corners. */
BnRect bn_rect_from_corners(BnCell a, BnCell b);

/* Returns the region of all cells in `area`. */
BnGrid *bn_region_new_rectangle(BnRect area);
/* Returns the ellipse inscribed in `area`. */
BnGrid *bn_region_new_ellipse(BnRect area);
/* Returns the BnCell array of the line from `from` to `to`, both included. */
GArray *bn_region_trace_line(const BnGeometry *geometry, BnCell from, BnCell to);
/* Returns the cells within `limit` that hold `value`. */
BnGrid *bn_region_new_matching(const BnGrid *cells, BnRect limit, uint32_t value);
/* Returns the cells within `limit` that equal the cell at `start`, and are connected to it by
 * edges. */
BnGrid *bn_region_new_flood_fill(const BnGeometry *geometry, const BnGrid *cells, BnRect limit,
                                 BnCell start);

/* Takes ownership of `region`, and returns it combined with `other` by `mode`. An empty `region` or
 * result is NULL. */
BnGrid *bn_region_combine(BnGrid *region, const BnGrid *other, BnRegionMode mode);

/* Calls `visit` for each cell of `grid` that is not 0. */
typedef void (*BnCellVisitor)(BnCell position, uint32_t cell, gpointer data);
void bn_region_visit(const BnGrid *grid, BnCellVisitor visit, gpointer data);
/* Sets each cell of `cells` that is in `region` to `value`. */
void bn_region_paint(BnGrid *cells, const BnGrid *region, uint32_t value);
/* Copies the cells of `source` that are in `region` to `cells`. */
void bn_region_transfer(BnGrid *cells, const BnGrid *source, const BnGrid *region);
/* Returns the cells of `cells` that are in `region`. */
BnGrid *bn_region_extract(const BnGrid *cells, const BnGrid *region);
/* Returns the cells of `cells` that are in `area`, translated by (x, y). */
BnGrid *bn_region_shift(const BnGrid *cells, BnRect area, int x, int y);
/* Copies the cells of `overlay` that are not 0 to `cells`. */
void bn_region_overlay(BnGrid *cells, const BnGrid *overlay);
/* Replaces each cell that is not 0 with the result of `map_cell`. */
typedef uint32_t (*BnCellChange)(uint32_t cell, gpointer data);
void bn_region_map_cells(BnGrid *cells, BnCellChange map_cell, gpointer data);
