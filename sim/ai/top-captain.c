#include "ai/top-captain.h"

#include "ai/top-navigation.h"
#include "core/field-macros.h"
#include "setup/performance.h"
#include "ship/collision.h"
#include "ship/motion.h"

/* Ticks between waypoint updates. */
#define PLAN_PERIOD 20
/* The ship is stuck if, in this many ticks, its bow moves less than MIN_PROGRESS of the possible
 * distance. */
#define CHECK_PERIOD 240
#define MIN_PROGRESS 0.3F
/* Duration of the first escape attempt. Later ones last longer, up to MAX_ESCAPE_MULTIPLIER
 * times this. */
#define ESCAPE_TICKS 70
#define MAX_ESCAPE_MULTIPLIER 4
/* A goal within this many cells counts as reached. */
#define ARRIVAL_DISTANCE 1.0F
/* In cells. Without this limit, a ship with no rudder would have an infinite radius. */
#define MAX_TURNING_RADIUS 48.0F
/* A ship that has engaged stays engaged out to this multiple of its preferred range. */
#define RANGE_HYSTERESIS 1.15F
#define BEARING_COUNT 8
#define NO_BEARING 0
#define COMBAT_THROTTLE 0.7F
/* A heading's score is its firepower, times a factor for a diagonal bearing and one for confined
 * water, with a bonus for needing no turn and one for being the current bearing. */
#define DIAGONAL_FACTOR 0.6F
#define CONFINED_FACTOR 0.7F
#define ALIGNMENT_BONUS 0.17F
#define HYSTERESIS_BONUS 0.33F
/* The ship reverses only to a waypoint within this cosine of dead astern. */
#define ASTERN_COSINE 0.7F
/* The speed near a coast, in cells per second, at which a collision causes no damage. */
#define INSHORE_SPEED 2.5F
/* The sine of the heading error at which full rudder is used. */
#define FULL_RUDDER_SINE 0.2F
/* A pivoting ship uses no throttle until the cosine of the heading error exceeds this. */
#define UNDER_WAY_COSINE 0.9F
/* The assumed stopping distance, as seconds at maximum speed. */
#define STOPPING_TIME 2.5F
/* The throttle in narrow water. */
#define MIN_THROTTLE 0.2F
/* A rudder above this counts as turning, not as holding a course. */
#define TURNING_RUDDER 0.4F
/* The look-ahead for collisions, and the duration of backing off from one. */
#define PROBE_TICKS 8
#define BACK_OFF_TICKS 50
/* The turn to a broadside starts this many seconds before the target is in range. */
#define TURNING_TIME 1.5F

typedef struct {
    BnBattle *battle;
    BnShip *ship;
    BnPoint heading;
    float half_length;

    float top_speed;
    float turn_rate;
    float turning_radius;
} Captain;

/* Whether the straight segment to `point` is navigable with `clearance`. */
static bool is_segment_clear(const Captain *captain, BnClearance clearance, BnPoint point,
                             float skipped_distance)
{
    const BnNavGrid *grid = bn_ship_get_nav_grid(captain->battle, captain->ship, clearance);
    return bn_is_segment_navigable(grid, captain->ship->position, point, skipped_distance);
}

static bool has_clearance(const Captain *captain, BnClearance clearance, BnPoint point)
{
    return bn_is_point_navigable(bn_ship_get_nav_grid(captain->battle, captain->ship, clearance),
                                 point);
}

/* Whether no terrain blocks shots at `target`. */
static bool has_line_of_fire(const Captain *captain, const BnShip *target)
{
    const BnShip *ship = captain->ship;
    return bn_surface_cast_ray(captain->battle->setup->surface, ship->position,
                               bn_subtract(target->position, ship->position),
                               bn_is_top_vessel(ship->hull) && bn_is_top_vessel(target->hull)) > 1;
}

static void stop_ship(BnShip *ship)
{
    ship->internal->top_captain.waypoint = ship->position;
    ship->internal->top_captain.max_throttle = 0;
}

static void sail_toward(const Captain *captain, BnPoint goal, const BnShip *ignored_ship)
{
    BnShip *ship = captain->ship;
    const BnShipCourse course = bn_plan_top_course(
        captain->battle, ship, goal, ignored_ship ? bn_hull_get_radius(ignored_ship->hull) : 0);
    /* Near a coast the bow reaches the goal before the centre can. */
    if (bn_distance(ship->position, course.end) < captain->half_length + ARRIVAL_DISTANCE &&
        !has_clearance(captain, BN_CLEARANCE_WIDE, course.end) &&
        (!ignored_ship || !has_line_of_fire(captain, ignored_ship))) {
        stop_ship(ship);
        return;
    }
    const float scan_distance = 4 * captain->half_length + captain->turning_radius;
    ship->internal->top_captain.waypoint =
        bn_avoid_ships(captain->battle, ship, course.waypoint, scan_distance, ignored_ship);
    ship->internal->top_captain.max_throttle = 1;

    /* With no clearance to turn, the ship reverses. */
    const BnPoint direction = bn_subtract(ship->internal->top_captain.waypoint, ship->position);
    if (bn_dot(bn_normalize(direction), captain->heading) < -ASTERN_COSINE &&
        !has_clearance(captain, BN_CLEARANCE_WIDE, ship->position)) {
        ship->internal->top_captain.waypoint = bn_subtract(ship->position, direction);
        ship->internal->top_captain.max_throttle = -1;
    }
}

/* The damage per second of the standing guns that can fire along `direction`, in blueprint
 * coordinates. */
static float compute_firepower(const Captain *captain, BnPoint direction)
{
    const BnShip *ship = captain->ship;
    float total = 0;
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        const BnWeaponStats *weapon = ship->hull->modules[i].weapon;
        if (weapon && bn_get_modules(captain->battle, ship)[i].state == BN_MODULE_STANDING &&
            bn_hull_can_fire(ship->hull, i, direction))
            total += (weapon->piercing + weapon->blast) * (float)weapon->barrels / weapon->reload;
    }
    return total;
}

/* Whether the segment to `point` is free of terrain and ships. */
static bool can_advance_to(const Captain *captain, BnPoint point)
{
    const BnPoint direction = bn_avoid_ships(captain->battle, captain->ship, point, INFINITY, NULL);
    /* The wide clearance already covers more than half the ship's length. */
    const BnPoint stop =
        bn_add_scaled(point, bn_normalize(bn_subtract(captain->ship->position, point)),
                      captain->half_length * 0.75F);
    return direction.x == point.x && direction.y == point.y &&
           is_segment_clear(captain, BN_CLEARANCE_WIDE, stop, captain->half_length / 2);
}

/* Chooses the heading with the most firepower on `target`. Between two broadsides it prefers
 * open water ahead, and then the smaller turn. Returns false if no gun can bear. */
static bool choose_broadside(const Captain *captain, BnPoint target)
{
    BnShip *ship = captain->ship;
    const BnPoint toward = bn_normalize(bn_subtract(target, ship->position));
    const float run = captain->half_length + STOPPING_TIME * captain->top_speed / 2;
    const int32_t retained = ship->internal->top_captain.bearing;
    float best = 0;
    bool abeam = false;
    for (int32_t bearing = 1; bearing <= BEARING_COUNT; bearing++) {
        const BnPoint local = bn_make_direction(360.0F * (float)bearing / BEARING_COUNT);
        const BnPoint heading = bn_rotate_inverse(toward, local);
        const BnPoint waypoint = bn_add_scaled(ship->position, heading, run);
        /* Arcs overlap, so prefer their centres: abeam, ahead or astern. */
        float score = compute_firepower(captain, local) * (bearing % 2 ? DIAGONAL_FACTOR : 1);
        if (score > 0 && !can_advance_to(captain, waypoint))
            score *= CONFINED_FACTOR;
        score *= 1 + ALIGNMENT_BONUS * bn_dot(heading, captain->heading) +
                 (bearing == retained ? HYSTERESIS_BONUS : 0);
        if (score > best) {
            best = score;
            ship->internal->top_captain.bearing = bearing;
            ship->internal->top_captain.waypoint = waypoint;
            abeam = bearing % (BEARING_COUNT / 2) == BEARING_COUNT / 4;
        }
    }
    /* Keep moving ahead or astern, because turning about would take the guns off the target.
     * With bow or stern guns, moving would only change the range. */
    const BnPoint behind =
        bn_subtract(bn_scale(ship->position, 2), ship->internal->top_captain.waypoint);
    const bool ahead = abeam && can_advance_to(captain, ship->internal->top_captain.waypoint);
    const bool astern = abeam && can_advance_to(captain, behind);
    ship->internal->top_captain.max_throttle =
        astern && (ship->internal->top_captain.max_throttle < 0 || !ahead) ? -1
        : ahead                                                            ? COMBAT_THROTTLE
                                                                           : 0;
    return best > 0;
}

static bool can_engage(const Captain *captain, const BnShip *target)
{
    const BnShip *ship = captain->ship;
    const BnPoint direction = bn_subtract(target->position, ship->position);
    const float closing =
        bn_dot(bn_subtract(ship->velocity, target->velocity), bn_normalize(direction));
    const float range =
        ship->hull->range * (ship->internal->top_captain.bearing ? RANGE_HYSTERESIS : 1) +
        bn_max(closing, 0) * TURNING_TIME;
    /* Leave confined water before turning, unless the enemy is very near. */
    const bool confined = !ship->internal->top_captain.bearing &&
                          !has_clearance(captain, BN_CLEARANCE_WIDE, ship->position);
    return ship->helm == BN_HELM_CAPTAIN &&
           bn_length(direction) <= (confined ? range / 2 : range) &&
           has_line_of_fire(captain, target);
}

static void plan_waypoint(const Captain *captain)
{
    BnShip *ship = captain->ship;
    const BnShip *target = ship->target == BN_NONE ? NULL : &captain->battle->ships[ship->target];
    if (target && can_engage(captain, target) && choose_broadside(captain, target->position))
        return;
    ship->internal->top_captain.bearing = NO_BEARING;
    if (ship->helm == BN_HELM_MOVE)
        sail_toward(captain, ship->goal, NULL);
    else if (!target || (ship->helm == BN_HELM_BOARD &&
                         bn_boxes_overlap(bn_box_grow(ship->bounds, 1), target->bounds)))
        stop_ship(ship);
    else
        sail_toward(captain, target->position, target);
}

/* The highest throttle from which the ship can stop within `distance`. */
static float get_stopping_throttle(const Captain *captain, float distance)
{
    return sqrtf(bn_max(distance, 0) / (STOPPING_TIME * captain->top_speed));
}

/* Limits the throttle for obstacles ahead, and sets `pivots` if there is no clearance to turn
 * while moving. */
static void limit_throttle(const Captain *captain)
{
    BnShip *ship = captain->ship;
    BnTopCaptainState *state = &ship->internal->top_captain;
    const BnPoint direction = bn_subtract(state->waypoint, ship->position);
    const float ahead = bn_dot(captain->heading, bn_normalize(direction));
    const float aside = fabsf(bn_cross(captain->heading, bn_normalize(direction)));
    const float swing = captain->turning_radius * (ahead > 0 ? aside : 1);
    const BnPoint reach =
        bn_add_scaled(ship->position, captain->heading, swing + captain->half_length);
    state->pivots = state->max_throttle < 0 || bn_length(direction) < 2 * swing ||
                    !is_segment_clear(captain, BN_CLEARANCE_WIDE, reach, 1);

    const float length = STOPPING_TIME * captain->top_speed + captain->half_length;
    const float overhang = captain->half_length - (float)ship->hull->height / 2;
    const float min[] = {[BN_CLEARANCE_WIDE] = INSHORE_SPEED / captain->top_speed,
                         [BN_CLEARANCE_NARROW] = MIN_THROTTLE};
    for (BnClearance clearance = BN_CLEARANCE_WIDE; clearance < BN_CLEARANCE_COUNT; clearance++) {
        const BnNavGrid *grid = bn_ship_get_nav_grid(captain->battle, ship, clearance);
        const float run =
            bn_measure_free_distance(grid, ship->position, captain->heading, length, 1);
        state->max_throttle =
            bn_min(state->max_throttle,
                   bn_max(get_stopping_throttle(captain, run - overhang), min[clearance]));
    }
}

static BnControls compute_controls(const Captain *captain)
{
    const BnShip *ship = captain->ship;
    const BnPoint direction = bn_subtract(ship->internal->top_captain.waypoint, ship->position);
    const float distance = bn_length(direction);
    if (distance < ARRIVAL_DISTANCE || (ship->internal->top_captain.max_throttle == 0 &&
                                        ship->internal->top_captain.bearing == NO_BEARING))
        return (BnControls){0};
    const float ahead = bn_dot(captain->heading, bn_normalize(direction));
    const float aside = bn_cross(captain->heading, bn_normalize(direction));
    const float rudder = ahead > 0   ? bn_clamp(aside / FULL_RUDDER_SINE, -1, 1)
                         : aside < 0 ? -1.0F
                                     : 1.0F;
    float throttle = ship->internal->top_captain.max_throttle;
    if (ship->helm != BN_HELM_RAM)
        throttle =
            bn_min(throttle, get_stopping_throttle(captain, distance - ARRIVAL_DISTANCE / 2));
    if (ship->internal->top_captain.pivots)
        throttle *= bn_clamp((ahead - UNDER_WAY_COSINE) / (1 - UNDER_WAY_COSINE), 0, 1);
    return (BnControls){throttle, rudder};
}

static void begin_escape(const Captain *captain, BnControls controls, int32_t ticks)
{
    BnTopCaptainState *state = &captain->ship->internal->top_captain;
    state->escape_throttle = controls.throttle;
    state->escape_rudder = controls.rudder;
    state->escape_until = captain->battle->counters.tick + ticks;
}

/* Whether applying `controls` from rest for `ticks` would collide with terrain or a ship. */
static bool would_collide(const Captain *captain, BnControls controls, float ticks,
                          BnContact *contact)
{
    const BnShip *ship = captain->ship;
    const float seconds = ticks * BN_TICK_SECONDS;
    const float angle = controls.rudder * captain->turn_rate * BN_PIVOT_FRACTION * seconds;
    const BnPoint heading = bn_rotate(captain->heading, bn_make_direction(angle));
    const float direction = (float)((controls.throttle > 0) - (controls.throttle < 0));
    BnPose pose = {.hull = ship->hull, .modules = bn_get_modules(captain->battle, ship)};
    pose.transform = bn_hull_make_transform(
        ship->hull, bn_add_scaled(ship->position, heading, direction * seconds), heading);
    pose.bounds = bn_box_to_world(&pose.transform, ship->extent);
    return bn_pose_has_collision(captain->battle, &pose, ship, contact);
}

/* If the `requested` controls would collide at once, moves that end of the hull away. In narrow
 * water this produces a multi-point turn. */
static void back_off_obstacle(const Captain *captain, BnControls requested)
{
    const BnShip *ship = captain->ship;
    BnContact contact;
    if ((requested.throttle == 0 && requested.rudder == 0) ||
        bn_length(ship->velocity) > MIN_THROTTLE * captain->top_speed / 2 ||
        (!would_collide(captain, requested, 1, &contact) &&
         !would_collide(captain, requested, PROBE_TICKS, &contact)))
        return;
    const BnPoint offset = bn_subtract(contact.point, ship->position);
    const bool at_bow = bn_dot(offset, captain->heading) > 0;
    if (at_bow && fabsf(requested.rudder) < TURNING_RUDDER)
        requested.rudder = bn_cross(captain->heading, offset) > 0 ? -1 : 1;
    begin_escape(captain, (BnControls){at_bow ? -1 : 0.5F, requested.rudder}, BACK_OFF_TICKS);
}

/* If the bow has barely moved despite the `requested` controls, tries each escape manoeuvre in
 * turn, for longer on each cycle. */
static void check_progress(const Captain *captain, BnControls requested)
{
    static const BnControls attempts[] = {{-1, 1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}};
    BnTopCaptainState *state = &captain->ship->internal->top_captain;
    const int32_t tick = captain->battle->counters.tick;
    const BnPoint bow =
        bn_add_scaled(captain->ship->position, captain->heading, captain->half_length);
    /* In combat the ship alternates ahead and astern, so only a turn is expected to make
     * progress. */
    const bool trying = state->bearing
                            ? requested.throttle == 0 && fabsf(requested.rudder) > TURNING_RUDDER
                            : fabsf(requested.throttle) > MIN_THROTTLE / 2 ||
                                  fabsf(requested.rudder) > TURNING_RUDDER;
    if (trying && tick < state->check_tick)
        return;
    const float pivot = captain->turn_rate * BN_PIVOT_FRACTION * BN_PI / 180 * captain->half_length;
    const float min =
        bn_min(pivot, captain->top_speed) * CHECK_PERIOD * BN_TICK_SECONDS * MIN_PROGRESS;
    const float moved = bn_distance(bow, state->previous_bow);
    if (trying && moved <= min) {
        const BnControls attempt = attempts[state->escape_count % BN_COUNT(attempts)];
        begin_escape(
            captain,
            (BnControls){attempt.throttle, requested.rudder < 0 ? -attempt.rudder : attempt.rudder},
            ESCAPE_TICKS * (1 + state->escape_count / 2 % MAX_ESCAPE_MULTIPLIER));
        state->escape_count++;
    } else if (trying && moved > 2 * captain->half_length) {
        state->escape_count = 0;
    }
    state->previous_bow = bow;
    state->check_tick = (tick > state->escape_until ? tick : state->escape_until) + CHECK_PERIOD;
}

BnControls bn_compute_top_controls(BnBattle *battle, BnShip *ship)
{
    Captain captain = {
        .battle = battle,
        .ship = ship,
        .heading = ship->transform.x_axis,
        .half_length = (float)ship->hull->width / 2,

        .top_speed = bn_compute_max_speed(ship->thrust, ship->weight),
        .turn_rate = bn_compute_turn_rate(ship->turn, ship->weight),
    };
    if (captain.top_speed <= 0)
        return (BnControls){0};
    captain.turning_radius =
        bn_min(bn_compute_turning_radius(captain.top_speed, captain.turn_rate), MAX_TURNING_RADIUS);
    BnTopCaptainState *state = &ship->internal->top_captain;
    const int32_t tick = battle->counters.tick;
    if (tick >= state->plan_tick && tick >= state->escape_until) {
        state->plan_tick = tick + PLAN_PERIOD;
        plan_waypoint(&captain);
        limit_throttle(&captain);
        const BnControls requested = compute_controls(&captain);
        /* With no rudder, no manoeuvre can free the ship. */
        if (captain.turn_rate > 0) {
            back_off_obstacle(&captain, requested);
            check_progress(&captain, requested);
        }
    }
    if (tick < state->escape_until)
        return (BnControls){state->escape_throttle, state->escape_rudder};
    return compute_controls(&captain);
}
