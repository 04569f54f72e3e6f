/* Navigation for a ship on a top map, through water that is deep and wide enough. */
#pragma once

#include "path/nav-grid.h"
#include "state/state.h"

/* The open water that a navigation grid requires around the ship's centre. */
typedef enum {
    BN_CLEARANCE_WIDE,   /* Half the margin that it needs to pivot. */
    BN_CLEARANCE_NARROW, /* Its beam. */
    BN_CLEARANCE_COUNT,
} BnClearance;

/* The radius of the circle that a hull sweeps as it pivots. */
static inline float bn_hull_get_radius(const BnHull *hull)
{
    return bn_length((BnPoint){(float)hull->width, (float)hull->height}) / 2;
}

const BnNavGrid *bn_ship_get_nav_grid(BnBattle *battle, const BnShip *ship, BnClearance clearance);
bool bn_is_point_navigable(const BnNavGrid *grid, BnPoint point);
/* The distance from `from` along the unit vector `direction` to the first closed cell, at most
 * `length`. The first `skipped_distance` cells are not checked. */
float bn_measure_free_distance(const BnNavGrid *grid, BnPoint from, BnPoint direction, float length,
                               float skipped_distance);
bool bn_is_segment_navigable(const BnNavGrid *grid, BnPoint from, BnPoint to,
                             float skipped_distance);

typedef struct {
    BnPoint waypoint; /* The farthest point of the route that is reachable in a straight line. */
    BnPoint end;      /* The goal, or the nearest reachable point. */
} BnShipCourse;

/* Plans through the widest water that leads to `goal`, or to a point within `tolerance` cells
 * and in sight of it. */
BnShipCourse bn_plan_top_course(BnBattle *battle, const BnShip *ship, BnPoint goal,
                                float tolerance);
/* `waypoint`, moved aside if the segment to it meets a ship within `scan_distance` cells.
 * `ignored_ship`, which may be NULL, is not avoided. */
BnPoint bn_avoid_ships(BnBattle *battle, const BnShip *ship, BnPoint waypoint, float scan_distance,
                       const BnShip *ignored_ship);
