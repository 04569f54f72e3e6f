/* Least-cost routes over terrain. A route depends only on the terrain and the query, never on
 * earlier queries. */
#pragma once

#include "ballonet/hull.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BN_DEPTH_COUNT (BN_WATER_OCEAN + 1)

/* The movement capabilities of a unit. */
typedef struct {
    float speeds[BN_DEPTH_COUNT]; /* Cells per second at each depth; 0 is impassable. */
    float stamina;                /* Above 0 for a swimmer. Water deeper than surf drains it. */
    bool flies;                   /* Crosses solid cells, and ignores tile costs. */
    bool walks;                   /* On a side map: follows the ground, climbs steps and falls. */
    int32_t step_height;          /* The highest step that a walker climbs, in cells. */
    int32_t clearance;            /* Cells that must be passable on each side. */
} BnMover;

/** Returns a mover that is affected only by `solid` and `cost`. */
BnMover bn_mover_make_default(void);

/** Returns the mover of a walker or a boat.
 * @param stats Its terrain stats.
 * @param speed Its maximum speed, in cells per second. */
BnMover bn_mover_make_for_ground(const BnGroundStats *stats, float speed);

/** Returns whether a mover can be in a cell, ignoring clearance and stamina.
 * @param mover The mover.
 * @param rule The cell's rule. */
bool bn_mover_can_enter(const BnMover *mover, const BnTileRule *rule);

typedef struct {
    BnMover mover;
    BnCell cell;
} BnPathBoat;

typedef struct {
    BnMover mover;
    BnCell from;
    BnCell to;
    float fatigue;           /* Stamina already spent. */
    const BnPathBoat *boats; /* The boats that the route may use. */
    int32_t boat_count;
    bool aboard; /* The route starts in `boats[0]`. */
} BnPathQuery;

typedef struct {
    BnCell cell;
    int32_t boat; /* Index into the query's boats, or BN_NONE on foot. */
} BnWaypoint;

/* The first waypoint is the start and the last is the goal. Each segment runs in one of the
 * eight directions. Consecutive waypoints with different boats are in the same or adjacent
 * cells. */
typedef struct {
    const BnWaypoint *waypoints;
    int32_t count;
    double cost; /* In cells of plain ground, at the mover's maximum speed. */
} BnRoute;

/* Holds caches, so each thread needs its own. */
typedef struct BnPathfinder BnPathfinder;

/** Creates a pathfinder, which builds its caches on demand.
 * @param terrain The terrain, which must outlive the pathfinder and stay unchanged. */
BnPathfinder *bn_pathfinder_new(const BnTerrain *terrain);

/** Frees a pathfinder.
 * @param finder The pathfinder, or NULL. */
void bn_pathfinder_free(BnPathfinder *finder);

/** Returns the cheapest route, or NULL if there is none. Valid until `finder` is next used.
 * @param finder The pathfinder.
 * @param query The query. If `aboard` is set, it must have a boat. */
const BnRoute *bn_pathfinder_find_route(BnPathfinder *finder, const BnPathQuery *query);

/** Marks the cells to which a query has a route.
 * @param finder The pathfinder.
 * @param query The query. `to` is ignored.
 * @param reachable Receives a flag for each of the terrain's cells, in row-major order. */
void bn_pathfinder_mark_reachable(BnPathfinder *finder, const BnPathQuery *query, bool *reachable);

/** Returns the mover of a type of troop. A flyer crosses every cell.
 * @param type The troop's stats. */
BnMover bn_mover_make_for_troop(const BnTroopStats *type);

/** Returns the mover for the cells that a hull fits through on a top map. On a side map it gives
 * only the cells that the hull can be in, because ships there do not follow these routes.
 * @param hull The hull. */
BnMover bn_mover_make_for_hull(const BnHull *hull);

#ifdef __cplusplus
}
#endif
