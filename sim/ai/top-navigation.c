#include "ai/top-navigation.h"

#include "core/nearest-cell.h"
#include "core/ray.h"
#include "path/pathfinder.h"
#include "path/waypoints.h"

/* In cells: the search distance for a waypoint along the route, and for reachable water around a
 * goal. */
#define MAX_LOOKAHEAD 48
#define MAX_GOAL_DISTANCE 200.0F
/* With a route of at most this many cells, the ship steers directly for the goal. */
#define DIRECT_APPROACH_COST 12
/* The gap to a ship that is being passed, in cells. */
#define PASSING_GAP 1.0F

/* The cells on each side, beyond its beam, that `hull` needs to pivot. */
static int32_t get_turning_margin(const BnHull *hull)
{
    return bn_ceiling(bn_hull_get_radius(hull)) - hull->height / 2;
}

static const BnNavGrid *get_grid_with_margin(BnBattle *battle, const BnHull *hull, int32_t margin)
{
    BnMover mover = bn_mover_make_for_hull(hull);
    mover.clearance += margin;
    return bn_pathfinder_get_grid(battle->pathfinder, &mover);
}

const BnNavGrid *bn_ship_get_nav_grid(BnBattle *battle, const BnShip *ship, BnClearance clearance)
{
    const int32_t margin =
        clearance == BN_CLEARANCE_WIDE ? (get_turning_margin(ship->hull) + 1) / 2 : 0;
    return get_grid_with_margin(battle, ship->hull, margin);
}

static int32_t get_region_at(const BnNavGrid *grid, BnCell cell)
{
    return bn_nav_grid_get_region(grid, bn_nav_grid_get_node(grid, cell));
}

static bool is_cell_open(const BnNavGrid *grid, BnCell cell)
{
    return bn_bitset_get_bit(&grid->open, bn_nav_grid_get_node(grid, cell));
}

bool bn_is_point_navigable(const BnNavGrid *grid, BnPoint point)
{
    return is_cell_open(grid, bn_point_to_cell(point.x, point.y));
}

float bn_measure_free_distance(const BnNavGrid *grid, BnPoint from, BnPoint direction, float length,
                               float skipped_distance)
{
    if (length <= skipped_distance)
        return length;
    BnRay ray = bn_ray_make(bn_add_scaled(from, direction, skipped_distance),
                            bn_scale(direction, length - skipped_distance));
    for (; ray.fraction < 1; bn_ray_step(&ray)) {
        if (!is_cell_open(grid, (BnCell){ray.x, ray.y}))
            return skipped_distance + ray.fraction * (length - skipped_distance);
    }
    return length;
}

bool bn_is_segment_navigable(const BnNavGrid *grid, BnPoint from, BnPoint to,
                             float skipped_distance)
{
    const float length = bn_distance(from, to);
    return bn_measure_free_distance(grid, from, bn_normalize(bn_subtract(to, from)), length,
                                    skipped_distance) >= length;
}

typedef struct {
    const BnNavGrid *grid;
    int32_t region;
} RegionFilter;

static bool is_in_region(BnCell cell, const void *data)
{
    const RegionFilter *filter = data;
    return is_cell_open(filter->grid, cell) &&
           (filter->region == BN_NONE || get_region_at(filter->grid, cell) == filter->region);
}

/* Finds the open cell nearest to `point`, within `reach` cells on each axis, and in `region`
 * unless that is BN_NONE. */
static bool find_open_cell(const BnNavGrid *grid, BnPoint point, int32_t reach, int32_t region,
                           BnCell *found)
{
    return bn_find_nearest_cell(point, reach, is_in_region, &(RegionFilter){grid, region}, found);
}

static BnPoint find_farthest_visible_point(const BnNavGrid *grid, BnPoint position,
                                           const BnRoute *route)
{
    BnCell cell = route->waypoints[0].cell;
    BnPoint waypoint = bn_cell_get_centre(cell);
    /* The ship may be outside the grid's open cells, or cutting a corner by one cell. */
    const float skipped_distance = bn_distance(position, waypoint) + 1;
    for (int32_t i = 1, steps = 0; i < route->count && steps < MAX_LOOKAHEAD; steps++) {
        cell = bn_cell_step_toward(cell, route->waypoints[i].cell);
        i += bn_cells_are_equal(cell, route->waypoints[i].cell);
        if (steps >= 2 &&
            !bn_is_segment_navigable(grid, position, bn_cell_get_centre(cell), skipped_distance))
            break;
        waypoint = bn_cell_get_centre(cell);
    }
    return waypoint;
}

BnShipCourse bn_plan_top_course(BnBattle *battle, const BnShip *ship, BnPoint goal, float tolerance)
{
    const BnNavGrid *narrow = bn_ship_get_nav_grid(battle, ship, BN_CLEARANCE_NARROW);
    const BnPoint position = ship->position;
    const BnTerrain *terrain = battle->terrain;
    goal.x = bn_clamp(goal.x, (float)terrain->left, (float)(terrain->left + terrain->width));
    goal.y = bn_clamp(goal.y, (float)terrain->top, (float)(terrain->top + terrain->height));
    for (int32_t margin = get_turning_margin(ship->hull); margin >= 0; margin -= 1 + margin / 4) {
        const BnNavGrid *grid = get_grid_with_margin(battle, ship->hull, margin);
        const bool last = margin == 0;
        BnPathQuery query = {.mover = grid->mover};
        if (!find_open_cell(grid, position, bn_ceiling(bn_hull_get_radius(ship->hull)), BN_NONE,
                            &query.from) ||
            !bn_is_segment_navigable(narrow, position, bn_cell_get_centre(query.from), 1.5F))
            continue;

        const float near =
            last ? bn_min(bn_distance(position, goal), MAX_GOAL_DISTANCE) : tolerance;
        if (!find_open_cell(grid, goal, bn_ceiling(near) + margin + 1,
                            get_region_at(grid, query.from), &query.to))
            continue;
        const bool reaches_goal =
            bn_is_segment_navigable(narrow, bn_cell_get_centre(query.to), goal, 0);
        if (!last && !reaches_goal)
            continue;
        const BnRoute *route = bn_pathfinder_find_route(battle->pathfinder, &query);
        if (reaches_goal && route->cost <= DIRECT_APPROACH_COST &&
            bn_is_segment_navigable(narrow, position, goal, 1))
            break;
        return (BnShipCourse){find_farthest_visible_point(grid, position, route),
                              reaches_goal ? goal : bn_cell_get_centre(query.to)};
    }
    return (BnShipCourse){goal, goal};
}

/* Half the extent of `ship` along the unit vector `axis`. */
static float get_projected_half_width(const BnShip *ship, BnPoint axis)
{
    const BnPoint local = bn_vector_to_local(&ship->transform, axis);
    return (fabsf(local.x) * (float)ship->hull->width +
            fabsf(local.y) * (float)ship->hull->height) /
           2;
}

BnPoint bn_avoid_ships(BnBattle *battle, const BnShip *ship, BnPoint waypoint, float scan_distance,
                       const BnShip *ignored_ship)
{
    const BnPoint direction = bn_normalize(bn_subtract(waypoint, ship->position));
    const BnPoint starboard = {-direction.y, direction.x};
    float nearest = bn_min(bn_distance(waypoint, ship->position), scan_distance);
    for (const BnShip *other = battle->ships; other < battle->ships + battle->counters.ship_count;
         other++) {
        const BnPoint offset = bn_subtract(other->position, ship->position);
        const float ahead = bn_dot(offset, direction);
        if (ahead <= 0 || ahead >= nearest || other == ignored_ship || other->state == BN_SHIP_GONE)
            continue;
        const float abeam = bn_dot(offset, starboard);
        const float required_gap = get_projected_half_width(other, starboard) +
                                   (float)ship->hull->height / 2 + PASSING_GAP;
        if (fabsf(abeam) >= required_gap)
            continue;
        nearest = ahead;
        /* Two ships that meet head on both turn to starboard, and so pass each other. */
        const float side = (abeam > PASSING_GAP ? -1.0F : 1.0F) * (required_gap + PASSING_GAP);
        for (int i = 0; i < 2; i++) {
            const BnPoint past = bn_normalize(bn_add_scaled(offset, starboard, i ? -side : side));
            const BnPoint beyond =
                bn_add_scaled(ship->position, past, ahead + (float)ship->hull->width);
            if (bn_is_segment_navigable(bn_ship_get_nav_grid(battle, ship, BN_CLEARANCE_NARROW),
                                        ship->position, beyond, 1)) {
                waypoint = beyond;
                break;
            }
        }
    }
    return waypoint;
}
