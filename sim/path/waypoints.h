/* The buffer in which searches return a route. */
#pragma once

#include "ballonet/path.h"
#include "core/array.h"

/* A growable list of waypoints. */
typedef BN_ARRAY(BnWaypoint) BnWaypointList;

static inline int32_t bn_get_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* One step from `from` toward `to`. */
static inline BnCell bn_cell_step_toward(BnCell from, BnCell to)
{
    return (BnCell){from.x + bn_get_sign(to.x - from.x), from.y + bn_get_sign(to.y - from.y)};
}

/* Appends `cell`, which must lie in one of the eight directions from the last waypoint. A
 * collinear last waypoint is replaced. */
void bn_waypoints_append(BnWaypointList *output, BnCell cell, int32_t boat);
