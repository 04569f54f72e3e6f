#include "ai/side-navigation.h"

#include "setup/performance.h"
#include "state/spatial-index.h"

/* In cells: the margins around obstacles and above the ground, and the scan distances. */
#define MARGIN 1.0F
#define GROUND_MARGIN 3.0F
#define MIN_SCAN_DISTANCE 12.0F
#define SCAN_SECONDS 4.0F
#define DRIFT_SECONDS 1.25F
#define VERTICAL_SCAN_DISTANCE 64.0F
#define MAX_BANDS 32
/* A point within this many cells counts as reached. */
#define ARRIVAL_DISTANCE 0.5F

typedef struct {
    float top;
    float bottom;
} Band;

/* Each height here is a y for the top of the ship's bounds. */
typedef struct {
    BnBox bounds;
    BnBox drift;           /* The bounds, extended by the stopping distance. */
    float direction;       /* 1 for right, -1 for left. */
    BnBox swept;           /* The scanned area. */
    float clear;           /* The free distance ahead at the current height. */
    Band corridor;         /* The free height range at the current x. */
    float floor;           /* The largest y that clears the ground ahead. */
    Band bands[MAX_BANDS]; /* The blocked height ranges. */
    int band_count;
} ObstacleScan;

static void add_band(ObstacleScan *scan, Band band)
{
    for (int i = 0; i < scan->band_count; i++) {
        Band *previous = &scan->bands[i];
        if ((band.top < previous->bottom && previous->top < band.bottom) || i == MAX_BANDS - 1) {
            *previous =
                (Band){bn_min(previous->top, band.top), bn_max(previous->bottom, band.bottom)};
            return;
        }
    }
    scan->bands[scan->band_count++] = band;
}

/* Returns the height range in which the ship would be too near `obstacle`. */
static Band add_obstacle(ObstacleScan *scan, BnBox obstacle)
{
    BnBox own = scan->bounds;
    Band band = {obstacle.top - MARGIN - (own.bottom - own.top), obstacle.bottom + MARGIN};
    BnPoint offset = bn_subtract(bn_box_get_centre(obstacle), bn_box_get_centre(own));
    bool level = obstacle.top < own.bottom && own.top < obstacle.bottom;
    bool same_columns = obstacle.left < own.right && own.left < obstacle.right;
    BnBox drift = scan->drift;
    if (same_columns || (!level && obstacle.left < drift.right && drift.left < obstacle.right)) {
        if (offset.y > 0)
            scan->corridor.bottom = bn_min(scan->corridor.bottom, band.top);
        else
            scan->corridor.top = bn_max(scan->corridor.top, band.bottom);
    }
    if ((level || (!same_columns && obstacle.top < drift.bottom && drift.top < obstacle.bottom)) &&
        offset.x * scan->direction > 0) {
        float gap = scan->direction > 0 ? obstacle.left - own.right : own.left - obstacle.right;
        scan->clear = bn_min(scan->clear, bn_max(gap - MARGIN, 0));
    }
    return band;
}

/* Adds the ground of column `x`, and any rock above it. */
static void scan_column(const BnBattle *battle, ObstacleScan *scan, int32_t x)
{
    const BnSurface *surface = battle->setup->surface;
    BnBox rock = {(float)x, 0, (float)x + 1, 0};
    float ground = bn_surface_get_ground(surface, (BnPoint){rock.left, scan->bounds.top});
    Band band = add_obstacle(scan, (BnBox){rock.left, ground, rock.right, ground + 1e6F});
    scan->floor = bn_min(scan->floor, band.top + MARGIN - GROUND_MARGIN);

    float first = (float)surface->first[bn_surface_get_column(surface, rock.left)];
    int32_t end = (int32_t)bn_min(ground, scan->swept.bottom);
    for (int32_t y = (int32_t)bn_max(first, scan->swept.top); y < end; y++) {
        if (!bn_terrain_get_rule(battle->terrain, x, y)->solid)
            continue;
        rock.top = (float)y;
        while (y < end && bn_terrain_get_rule(battle->terrain, x, y)->solid)
            y++;
        rock.bottom = (float)y;
        add_band(scan, add_obstacle(scan, rock));
    }
}

static bool is_height_free(const ObstacleScan *scan, float top)
{
    for (int i = 0; i < scan->band_count; i++) {
        if (top > scan->bands[i].top && top < scan->bands[i].bottom)
            return false;
    }
    return true;
}

static float choose_height(const ObstacleScan *scan, float requested, float highest)
{
    float low = bn_min(scan->corridor.bottom, scan->floor);
    float high = bn_max(scan->corridor.top, highest);
    requested = bn_max(bn_min(requested, low), high);
    if (is_height_free(scan, requested))
        return requested;

    /* Including the distance from the current height prevents oscillation between passing above
     * and below. */
    float best = bn_max(bn_min(scan->bounds.top, low), high);
    float min = INFINITY;
    for (int i = 0; i < scan->band_count * 2; i++) {
        float top = i % 2 ? scan->bands[i / 2].bottom : scan->bands[i / 2].top;
        float detour = fabsf(top - requested) + fabsf(top - scan->bounds.top);
        if (top >= high && top <= low && detour < min && is_height_free(scan, top)) {
            best = top;
            min = detour;
        }
    }
    return best;
}

float bn_clamp_to_ceiling(const BnBattle *battle, const BnShip *ship, float y)
{
    float ground = bn_surface_find_highest_ground(battle->setup->surface, ship->bounds);
    float keel = ground - bn_compute_flight_ceiling(ship->lift, ship->weight);
    return bn_max(y, keel - (ship->bounds.bottom - ship->position.y));
}

/* The horizontal offset to `x`, clamped to the map's edges. */
static float get_clamped_dx(const BnBattle *battle, const BnShip *ship, float x)
{
    BnBox map = battle->setup->surface->box;
    return bn_clamp(x - ship->position.x, bn_min(map.left + MARGIN - ship->bounds.left, 0),
                    bn_max(map.right - MARGIN - ship->bounds.right, 0));
}

static BnPoint scan_for_waypoint(const BnBattle *battle, const BnShip *ship, BnPoint goal,
                                 const BnShip *ignored_ship)
{
    BnBox map = battle->setup->surface->box;
    BnBox own = ship->bounds;
    float dx = get_clamped_dx(battle, ship, goal.x);
    BnPoint drift = bn_scale(ship->momentum, DRIFT_SECONDS);
    ObstacleScan scan = {
        .bounds = own,
        .drift = {own.left + bn_min(drift.x, 0), own.top + bn_min(drift.y, 0),
                  own.right + bn_max(drift.x, 0), own.bottom + bn_max(drift.y, 0)},
        .direction = copysignf(1, dx),
        .swept = {own.left, own.top - VERTICAL_SCAN_DISTANCE, own.right,
                  own.bottom + VERTICAL_SCAN_DISTANCE},
        .clear = fabsf(dx),
        .corridor = {-INFINITY, INFINITY},
        .floor = INFINITY,
    };
    float scan_distance =
        bn_min(fabsf(dx) + MARGIN, MIN_SCAN_DISTANCE + SCAN_SECONDS * fabsf(ship->momentum.x));
    *(dx < 0 ? &scan.swept.left : &scan.swept.right) += scan.direction * scan_distance;

    scan.swept = bn_box_unite(scan.swept, scan.drift);

    BnShipSearch search = bn_search_ships(battle, scan.swept);
    for (const BnShip *other; (other = bn_get_next_ship(&search));) {
        if (other != ship && other != ignored_ship)
            add_band(&scan, add_obstacle(&scan, other->bounds));
    }
    BnPoint waypoint = ship->position;
    if (bn_ship_is_flying(ship)) {
        int32_t last = bn_floor(bn_min(scan.swept.right, map.right - 1));
        for (int32_t x = bn_floor(bn_max(scan.swept.left, map.left)); x <= last; x++)
            scan_column(battle, &scan, x);
        float to_top = own.top - ship->position.y;
        float highest = bn_clamp_to_ceiling(battle, ship, -INFINITY) + to_top;
        waypoint.y = choose_height(&scan, goal.y + to_top, highest) - to_top;
    }
    waypoint.x += scan.direction * scan.clear;
    return waypoint;
}

/* Sets a detour above all the terrain around a stopped ship, if there is open sky above it. */
static void plan_detour(const BnBattle *battle, BnShip *ship, float direction)
{
    const BnSurface *surface = battle->setup->surface;
    BnBox near = bn_box_grow(ship->bounds, MIN_SCAN_DISTANCE);
    float summit = INFINITY;
    int32_t last = bn_surface_get_column(surface, near.right);
    for (int32_t column = bn_surface_get_column(surface, near.left); column <= last; column++) {
        if (surface->ground[column] == surface->box.top)
            return;
        summit = bn_min(summit, (float)surface->first[column]);
    }
    float y = summit - GROUND_MARGIN - (ship->bounds.bottom - ship->position.y);
    if (summit < ship->bounds.bottom && bn_clamp_to_ceiling(battle, ship, y) == y)
        ship->internal->detour =
            (BnPoint){ship->position.x + copysignf(near.right - near.left, direction), y};
}

static BnPoint follow_detour(const BnBattle *battle, const BnShip *ship, BnPoint goal,
                             const BnShip *ignored_ship)
{
    BnPoint here = ship->position;
    if (here.y < ship->internal->detour.y + MARGIN)
        return scan_for_waypoint(battle, ship, (BnPoint){goal.x, ship->internal->detour.y},
                                 ignored_ship);
    BnPoint climb =
        scan_for_waypoint(battle, ship, (BnPoint){here.x, ship->internal->detour.y}, NULL);
    if (climb.y < ship->internal->detour.y + MARGIN)
        return climb;
    BnPoint astern = {here.x - copysignf(MIN_SCAN_DISTANCE, ship->internal->detour.x - here.x),
                      here.y};
    return scan_for_waypoint(battle, ship, astern, NULL);
}

/* Whether the ship cannot advance, and is stationary or oscillating between two heights. */
static bool is_stopped(const BnShip *ship, BnPoint waypoint)
{
    BnPoint direction = bn_subtract(waypoint, ship->position);
    if (fabsf(direction.x) > ARRIVAL_DISTANCE || fabsf(ship->velocity.x) > ARRIVAL_DISTANCE)
        return false;
    return fabsf(ship->velocity.y) < ARRIVAL_DISTANCE ? fabsf(direction.y) < ARRIVAL_DISTANCE
                                                      : direction.y * ship->velocity.y < 0;
}

static bool is_detour_active(const BnShip *ship, float dx)
{
    BnPoint direction = bn_subtract(ship->internal->detour, ship->position);
    return direction.y < INFINITY &&
           (fabsf(dx) > MARGIN ? direction.x * dx > 0 : direction.y < -MARGIN);
}

BnPoint bn_find_side_waypoint(const BnBattle *battle, BnShip *ship, BnPoint goal,
                              const BnShip *ignored_ship)
{
    if (!bn_ship_is_flying(ship))
        return scan_for_waypoint(battle, ship, goal, ignored_ship);
    float dx = get_clamped_dx(battle, ship, goal.x);
    if (is_detour_active(ship, dx)) {
        BnPoint waypoint = follow_detour(battle, ship, goal, ignored_ship);
        if (!is_stopped(ship, waypoint) || waypoint.y < ship->position.y - ARRIVAL_DISTANCE)
            return waypoint;
    }
    ship->internal->detour.y = INFINITY;
    BnPoint waypoint = scan_for_waypoint(battle, ship, goal, ignored_ship);
    bool travels = fabsf(dx) > MARGIN;
    if ((travels || goal.y < ship->position.y - MARGIN) && is_stopped(ship, waypoint))
        plan_detour(battle, ship, travels ? dx : ship->transform.x_axis.x);
    return waypoint;
}
