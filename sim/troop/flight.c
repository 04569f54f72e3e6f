#include "troop/flight.h"

#include "setup/ticks.h"

/* Heights above the ground, in cells. */
#define PULL_UP_HEIGHT 1.5F
#define LEVEL_HEIGHT 3.0F
/* Ground avoidance is disabled within this many cells of the target. */
#define DIVE_REACH 5.0F
#define PROBE_SECONDS 0.6F
/* Cliff detection: the look-ahead in seconds, the depth in cells that is scanned for the top,
 * and the assumed climb slope. */
#define CLIFF_SECONDS 3.0F
#define CLIFF_DEPTH 8.0F
#define CLIMB_SLOPE 1.25F
/* The speed while pulling up, as a fraction of the maximum. */
#define PULL_UP_FRACTION 0.3F
/* The fraction of the acceleration that is planned for braking. The rest is reserved for
 * steering. */
#define BRAKING_FRACTION 0.9F
/* The minimum distance from a flyer's centre to the ground or the map's edge, in cells. */
#define MIN_CLEARANCE 0.125F
/* On a top map, a flyer without fuel crashes after this many seconds. */
#define GLIDE_SECONDS 1.5F

static float get_control_fraction(const BnBattle *battle, const BnTroop *troop)
{
    if (troop->state != BN_TROOP_LAUNCHING)
        return 1;
    float flown = (float)(battle->counters.tick - troop->internal->flight.launch_tick);
    return bn_min(flown / (float)bn_seconds_to_ticks(troop->stats->control_time), 1);
}

/* The desired change of velocity, before limits. The flyer steers for the course's point minus
 * its drift over the remaining time, so the change is zero at the ideal velocity. */
static BnPoint compute_steering(BnTroop *troop, const BnFlightCourse *course)
{
    const BnTroopStats *stats = troop->stats;
    BnPoint offset = bn_subtract(course->point, troop->position);
    float distance = bn_length(offset);
    float braking =
        sqrtf(distance / (2 * BRAKING_FRACTION * stats->acceleration)) + BN_TICK_SECONDS;
    float time_left = bn_max(braking, distance / stats->airspeed);
    BnPoint drift = bn_subtract(troop->internal->flight.inner_velocity, course->velocity);
    troop->internal->flight.steering_point =
        bn_add_scaled(course->point, drift, -time_left * (1 - stats->overshoot));
    return bn_scale(bn_subtract(troop->internal->flight.steering_point, troop->position),
                    1 / time_left);
}

/* The ground probe is too short for a cliff. A cliff before `focus` gives BN_AVOID_LEVEL from a
 * distance, and BN_AVOID_PULL_UP once the flyer needs all the remaining distance to climb it. */
static BnAvoidance probe_cliff(const BnSurface *surface, const BnTroop *troop, BnPoint focus,
                               BnPoint *foot)
{
    float dx = focus.x - troop->position.x;
    float speed = troop->stats->airspeed;
    BnPoint probe = {troop->position.x, troop->position.y + PULL_UP_HEIGHT};
    if (dx * troop->velocity.x <= 0)
        return BN_AVOID_NONE;
    float gap =
        bn_surface_get_clearance(surface, probe, dx, bn_min(fabsf(dx), speed * CLIFF_SECONDS));
    if (gap == INFINITY)
        return BN_AVOID_NONE;
    *foot = (BnPoint){probe.x + copysignf(gap + MIN_CLEARANCE, dx), probe.y};
    BnPoint depth = {copysignf(bn_clamp(fabsf(dx) - gap, 0, CLIFF_DEPTH), dx), 0};
    float rise =
        probe.y - bn_surface_find_highest_ground(surface, bn_box_enclose_segment(*foot, depth));
    return rise > (gap - speed * PROBE_SECONDS) * CLIMB_SLOPE ? BN_AVOID_PULL_UP : BN_AVOID_LEVEL;
}

static BnAvoidance probe_ground(const BnBattle *battle, BnTroop *troop, BnPoint focus)
{
    const BnSurface *surface = battle->setup->surface;
    BnPoint here = troop->position;
    BnPoint ahead = troop->internal->flight.probe =
        bn_add_scaled(here, troop->velocity, PROBE_SECONDS);
    float height = bn_min(bn_surface_get_ground(surface, here) - here.y,
                          bn_surface_get_ground(surface, (BnPoint){ahead.x, here.y}) - ahead.y);
    BnAvoidance rule = height < PULL_UP_HEIGHT ? BN_AVOID_PULL_UP
                       : height < LEVEL_HEIGHT ? BN_AVOID_LEVEL
                                               : BN_AVOID_NONE;
    BnPoint foot = ahead;
    BnAvoidance for_cliff = probe_cliff(surface, troop, focus, &foot);
    if (for_cliff > rule) {
        rule = for_cliff;
        troop->internal->flight.probe = foot;
    }
    return rule != BN_AVOID_NONE && bn_distance(here, focus) < DIVE_REACH ? BN_AVOID_DISABLED
                                                                          : rule;
}

static BnPoint avoid_ground(const BnTroop *troop, BnPoint change)
{
    BnPoint inner_velocity = troop->internal->flight.inner_velocity;
    float slow = PULL_UP_FRACTION * troop->stats->airspeed;
    if (troop->internal->flight.avoidance == BN_AVOID_PULL_UP)
        return (BnPoint){bn_clamp(inner_velocity.x + change.x, -slow, slow) - inner_velocity.x,
                         -troop->stats->airspeed - inner_velocity.y};
    if (troop->internal->flight.avoidance == BN_AVOID_LEVEL)
        change.y = bn_min(change.y, 0);
    return change;
}

static bool is_point_clear(const BnBattle *battle, BnPoint point)
{
    BnBox map = battle->setup->surface->box;
    if (point.x < map.left + MIN_CLEARANCE || point.x > map.right - MIN_CLEARANCE)
        return false;
    if (!bn_is_side_view(battle))
        return point.y >= map.top + MIN_CLEARANCE && point.y <= map.bottom - MIN_CLEARANCE;
    const BnSurface *surface = battle->setup->surface;
    return point.y + MIN_CLEARANCE <=
               bn_surface_get_ground(surface,
                                     (BnPoint){point.x - MIN_CLEARANCE, point.y - MIN_CLEARANCE}) &&
           point.y + MIN_CLEARANCE <=
               bn_surface_get_ground(surface,
                                     (BnPoint){point.x + MIN_CLEARANCE, point.y - MIN_CLEARANCE});
}

void bn_clamp_to_airspace(const BnBattle *battle, BnTroop *troop)
{
    if (is_point_clear(battle, troop->position))
        return;
    BnPoint inside =
        bn_box_clamp_point(bn_box_grow(battle->setup->surface->box, -0.5F), troop->position);
    if (bn_is_side_view(battle)) {
        inside = bn_cell_get_centre(bn_point_to_cell(inside.x, troop->position.y));
        inside.y = bn_min(inside.y, bn_surface_get_ground(battle->setup->surface, inside) - 0.5F);
    }
    troop->position = inside;
}

/* The inner velocity, raised to a plane's minimum airspeed. */
static inline BnPoint get_outer_velocity(const BnBattle *battle, const BnTroop *troop)
{
    BnPoint inner_velocity = troop->internal->flight.inner_velocity;
    float min = troop->stats->min_airspeed;
    if (min == 0)
        return inner_velocity;
    if (!bn_is_side_view(battle))
        return bn_dot(inner_velocity, inner_velocity) < min * min
                   ? bn_scale(bn_normalize(inner_velocity), min)
                   : inner_velocity;
    bool left = inner_velocity.x == 0 ? troop->faces_left : inner_velocity.x < 0;
    return (BnPoint){bn_max(fabsf(inner_velocity.x), min) * (left ? -1.0F : 1.0F),
                     inner_velocity.y};
}

static inline bool try_move(const BnBattle *battle, BnTroop *troop, BnPoint velocity)
{
    BnPoint next = bn_add_scaled(troop->position, velocity, BN_TICK_SECONDS);
    if (!bn_surface_is_open_sky(battle->setup->surface, bn_box_make_square(next, MIN_CLEARANCE)) &&
        !is_point_clear(battle, next))
        return false;
    troop->position = next;
    troop->velocity = velocity;
    if (fabsf(velocity.x) > 0.25F || troop->stats->min_airspeed > 0)
        troop->faces_left = velocity.x < 0;
    return true;
}

/* At an obstacle, a plane reverses and any other flyer stops. */
static inline void move_flyer(const BnBattle *battle, BnTroop *troop)
{
    BnPoint velocity = get_outer_velocity(battle, troop);
    if (try_move(battle, troop, velocity))
        return;
    bool plane = bn_is_plane(troop->stats);
    float bounce_x = plane ? -1 : 0;
    float bounce_y = plane && !bn_is_side_view(battle) ? -1 : 0;
    const BnPoint factors[] = {{1, bounce_y}, {bounce_x, 1}, {bounce_x, bounce_y}, {0, -1}, {0, 0}};
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++) {
        if (try_move(battle, troop,
                     (BnPoint){velocity.x * factors[i].x, velocity.y * factors[i].y})) {
            troop->internal->flight.inner_velocity = troop->velocity;
            return;
        }
    }
}

void bn_coast_flyer(const BnBattle *battle, BnTroop *troop)
{
    move_flyer(battle, troop);
}

void bn_fly_course(const BnBattle *battle, BnTroop *troop, BnFlightCourse course)
{
    BnFlight *flight = &troop->internal->flight;
    BnPoint change = compute_steering(troop, &course);
    if (bn_is_side_view(battle)) {
        flight->avoidance = probe_ground(battle, troop, course.focus);
        change = avoid_ground(troop, change);
    }
    float max = troop->stats->acceleration * get_control_fraction(battle, troop) * BN_TICK_SECONDS;
    /* Launch speed above the maximum airspeed decays gradually. */
    float fastest = bn_max(troop->stats->airspeed, bn_length(flight->inner_velocity) - max);
    flight->inner_velocity =
        bn_clamp_length(bn_add(flight->inner_velocity, bn_clamp_length(change, max)), fastest);
    move_flyer(battle, troop);
}

bool bn_glide_flyer(const BnBattle *battle, BnTroop *troop)
{
    if (bn_is_side_view(battle))
        troop->internal->flight.inner_velocity.y =
            bn_min(troop->internal->flight.inner_velocity.y + BN_GRAVITY * BN_TICK_SECONDS, 30);
    else if (battle->counters.tick - troop->internal->flight.fuel_until >
             bn_seconds_to_ticks(GLIDE_SECONDS))
        return false;
    return try_move(battle, troop, get_outer_velocity(battle, troop));
}
