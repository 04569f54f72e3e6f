/* A query as layers of navigation grids. Layer 0 is the query's mover, and each kind of boat
 * adds a layer. A route changes layer within a cell, or between two adjacent cells. */
#pragma once

#include "core/array.h"
#include "path/mover.h"
#include "path/nav-grid.h"

#define BN_BOARDING_COST ((int64_t)(BN_BOARDING_TIME * BN_COST_PER_SECOND))
/* The direction of a layer change that stays in its cell. */
#define BN_SAME_CELL (-1)

typedef struct {
    int32_t layer;
    int32_t node;
} BnLayerNode;

/* The node of a waiting boat. */
typedef struct {
    BnLayerNode location;
    int32_t boat; /* Index into the query's boats. */
} BnDock;

typedef struct {
    BN_ARRAY(const BnNavGrid *) grids;
    BN_ARRAY(BnDock) docks; /* Sorted by layer, then node, then boat. */
} BnSearchContext;

void bn_search_context_clear(BnSearchContext *context);
void bn_search_context_sort_docks(BnSearchContext *context);
/* The first boat at `location`, or BN_NONE. */
int32_t bn_search_context_find_boat(const BnSearchContext *context, BnLayerNode location);

static inline int32_t bn_nav_grid_get_neighbour(const BnNavGrid *grid, int32_t node, int direction)
{
    return direction == BN_SAME_CELL ? node : node + grid->offsets[direction];
}
