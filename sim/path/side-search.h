/* Routes for walkers on a side map: along the ground, up steps, off ledges and across the
 * surface of water. */
#pragma once

#include "path/waypoints.h"

/* One move left or right: up to `top`, sideways to `side`, then down to `end`. */
typedef struct {
    BnCell top;
    BnCell side;
    BnCell end;
} BnSideStep;

/* Whether `cell` supports a walker: it has solid ground below it, or is deep water. */
bool bn_side_is_supported(const BnTerrain *terrain, BnCell cell);
/* The cell where a walker placed at `cell` comes to rest: up out of ground, down through air, up
 * through deep water. A cell beyond the left or right edge is returned unchanged. */
BnCell bn_side_find_rest_cell(const BnTerrain *terrain, BnCell cell);

static inline bool bn_side_is_rest_cell(const BnTerrain *terrain, BnCell cell)
{
    return bn_cells_are_equal(bn_side_find_rest_cell(terrain, cell), cell);
}

/* Computes the move in the direction `dx`. Returns false if a wall blocks it; water does not. */
bool bn_side_find_step(const BnTerrain *terrain, int32_t step_height, BnCell from, int32_t dx,
                       BnSideStep *step);

typedef enum {
    BN_WALK_TO_GOAL,
    BN_WALK_TO_SHORE, /* To the nearest footing, ignoring stamina. */
} BnSideSearchGoal;

/* Appends the cheapest route to `output` and returns its seconds, or returns a negative number
 * if there is none. */
double bn_side_find_route(const BnTerrain *terrain, const BnPathQuery *query,
                          BnSideSearchGoal goal_kind, BnWaypointList *output);
/* Sets `reachable` for each cell in which a route can end. */
void bn_side_mark_reachable(const BnTerrain *terrain, const BnPathQuery *query, bool *reachable);
