#include "ship/motion.h"

#include "combat/damage.h"
#include "setup/performance.h"
#include "setup/ticks.h"
#include "ship/collision.h"
#include "state/events.h"
#include "state/spatial-index.h"

#define SECONDS_TO_TOP_SPEED 3.0F
#define MIN_BRAKING 1.5F
#define CLIMB_SPEED 3.0F
#define CLIMB_ACCELERATION 2.5F
/* The minimum fraction of gravity on a ship with insufficient lift. */
#define MIN_GRAVITY_FRACTION 0.1F
/* The highest step that a landship climbs, in cells. */
#define STEP_HEIGHT 3
#define SINKING_SPEED 1.5F
/* The vertical speed of a floating ship, per cell of displacement from its level. */
#define BUOYANCY 2.0F
/* The maximum impact speeds that cause no damage: for any ship, and for a walking one. */
#define SAFE_IMPACT_SPEED 1.5F
#define SAFE_LANDING_SPEED 9.0F
/* Impact damage per unit of weight and of squared excess speed. */
#define IMPACT_DAMAGE_FACTOR 0.01F
#define MIN_IMPACT_DAMAGE 1.0F
#define BACKING_SECONDS 3.0F
/* The impact speed of an airship that loses its lift on a top map. */
#define CRASH_SPEED 10.0F
/* Ticks between checks that a grounded ship is still supported. */
#define REST_PERIOD 16

float bn_get_waterline_depth(const BnBattle *battle, const BnHull *hull,
                             const BnTransform *transform)
{
    BnPoint point = bn_point_to_world(transform, (BnPoint){hull->centre.x, hull->waterline});
    float level = bn_surface_get_ground(battle->setup->surface, point);
    const BnTileRule *rule =
        bn_terrain_get_rule(battle->terrain, bn_floor(point.x), (int32_t)level);
    return rule->solid ? -INFINITY : point.y - level;
}

/* `value`, moved toward `requested` for one tick at `rate` per second. */
static float approach_value(float value, float requested, float rate)
{
    float max = rate * BN_TICK_SECONDS;
    return fabsf(requested - value) <= max ? requested : value + (requested > value ? max : -max);
}

/* The speed from which braking at `rate` stops within the signed `distance`. */
static float get_arrival_speed(float distance, float rate)
{
    const float tolerance = 0.125F;
    return copysignf(sqrtf(rate * bn_max(fabsf(distance) - tolerance, 0)), distance);
}

static bool try_pose(BnBattle *battle, BnShip *ship, BnPoint position, BnPoint heading,
                     BnContact *contact)
{
    BnPose pose = bn_ship_make_pose(battle, ship, position, heading);
    bool same_tiles =
        bn_is_side_view(battle) && bn_covers_same_tiles(&ship->transform, &pose.transform);
    if ((same_tiles ? bn_pose_overlaps_ship : bn_pose_has_collision)(battle, &pose, ship, contact))
        return false;
    ship->position = position;
    ship->transform = pose.transform;
    ship->bounds = pose.bounds;
    bn_index_ship(battle, ship);
    return true;
}

static bool try_shift(BnBattle *battle, BnShip *ship, BnPoint shift, BnContact *contact)
{
    return try_pose(battle, ship, bn_add(ship->position, shift), ship->transform.x_axis, contact);
}

static float compute_impact_damage(float weight, float speed, float safe)
{
    float excess = bn_max(speed - safe, 0);
    float damage = IMPACT_DAMAGE_FACTOR * weight * excess * excess;
    return damage < MIN_IMPACT_DAMAGE ? 0 : damage;
}

static void emit_collision_event(BnBattle *battle, BnShip *ship, const BnContact *contact,
                                 float speed)
{
    BnRef struck = contact->other ? bn_make_ship_ref(battle, contact->other) : BN_NULL_REF;
    BnEvent *event = bn_emit_event(battle, BN_EVENT_COLLIDE, bn_make_ship_ref(battle, ship), struck,
                                   contact->point);
    event->cause = contact->other ? BN_CAUSE_RAM : BN_CAUSE_GROUND;
    event->amount = speed;
    ship->last_collision_tick = battle->counters.tick;
}

static void apply_terrain_impact(BnBattle *battle, BnShip *ship, const BnContact *contact,
                                 float speed, float safe)
{
    float damage = compute_impact_damage(ship->weight, speed, safe);
    if (damage == 0)
        return;
    emit_collision_event(battle, ship, contact, speed);
    bn_apply_collision_damage(battle, ship, contact->module, damage,
                              (BnDamageSource){BN_NULL_REF, BN_CAUSE_GROUND, BN_NONE});
}

/* An inelastic collision along `normal`. Both ships take damage for the closing speed. */
static void resolve_ship_collision(BnBattle *battle, BnShip *ship, const BnContact *contact,
                                   BnPoint normal)
{
    BnShip *other = contact->other;
    float closing = bn_dot(bn_subtract(ship->momentum, other->momentum), normal);
    if (closing <= 0)
        return;
    bool fixed = other->hull->kind == BN_SHIP_BUILDING || other->grounded;
    float fraction = fixed ? 1 : other->weight / (ship->weight + other->weight);
    ship->momentum = bn_add_scaled(ship->momentum, normal, -closing * fraction);
    other->momentum = bn_clamp_length(
        bn_add_scaled(other->momentum, normal, closing * (1 - fraction)), BN_MAX_SHIP_SPEED);

    float damage = compute_impact_damage(ship->weight * fraction, closing, SAFE_IMPACT_SPEED);
    if (ship->helm == BN_HELM_RAM)
        ship->internal->reverse_until =
            battle->counters.tick + bn_seconds_to_ticks(BACKING_SECONDS);
    if (damage == 0)
        return;
    emit_collision_event(battle, ship, contact, closing);
    float ram_ratio = ship->hull->modules[contact->module].stats->ram /
                      other->hull->modules[contact->other_module].stats->ram;
    BnRef rammer = bn_make_module_ref(battle, ship, contact->module);
    BnRef rammed = bn_make_module_ref(battle, other, contact->other_module);
    bn_apply_collision_damage(battle, other, contact->other_module, damage * ram_ratio,
                              (BnDamageSource){rammer, BN_CAUSE_RAM, BN_NONE});
    bn_apply_collision_damage(battle, ship, contact->module, damage / ram_ratio,
                              (BnDamageSource){rammed, BN_CAUSE_RAM, BN_NONE});
}

static void resolve_collision(BnBattle *battle, BnShip *ship, const BnContact *contact,
                              BnPoint normal, float safe)
{
    if (contact->other) {
        resolve_ship_collision(battle, ship, contact, normal);
        return;
    }
    float speed = bn_dot(ship->momentum, normal);
    ship->momentum = bn_add_scaled(ship->momentum, normal, -speed);
    apply_terrain_impact(battle, ship, contact, speed, safe);
}

static bool is_walking(const BnShip *ship)
{
    return ship->hull->kind == BN_SHIP_LANDSHIP ||
           (ship->hull->kind == BN_SHIP_MONSTER && !bn_ship_is_flying(ship));
}

/* The maximum speed at the current position; 0 without the lift, water or ground that the ship
 * needs. */
static float get_local_max_speed(const BnBattle *battle, const BnShip *ship)
{
    float speed = bn_compute_max_speed(ship->thrust, ship->weight);
    if (bn_ship_is_flying(ship))
        return speed;
    if (ship->hull->kind == BN_SHIP_VESSEL ? !ship->afloat : !is_walking(ship))
        return 0;
    float y = bn_is_side_view(battle) ? ship->bounds.bottom + 0.5F : ship->position.y;
    return speed /
           bn_terrain_get_rule(battle->terrain, bn_floor(ship->position.x), bn_floor(y))->cost;
}

static float get_acceleration(float top_speed)
{
    return bn_max(top_speed / SECONDS_TO_TOP_SPEED, MIN_BRAKING);
}

static void update_horizontal_momentum(const BnBattle *battle, BnShip *ship)
{
    float top = get_local_max_speed(battle, ship);
    float rate = get_acceleration(top);
    float ahead = ship->transform.x_axis.x;
    float requested =
        ahead * get_arrival_speed(ship->internal->waypoint.x - ship->position.x, rate);
    requested = ahead * bn_clamp(requested, -BN_ASTERN_FRACTION * top, top);
    if (ship->grounded && !is_walking(ship) && !bn_ship_is_flying(ship))
        rate = BN_GRAVITY;
    ship->momentum.x = approach_value(ship->momentum.x, requested, rate);
}

static void update_vertical_momentum(const BnBattle *battle, BnShip *ship)
{
    if (bn_ship_is_flying(ship)) {
        float requested =
            get_arrival_speed(ship->internal->waypoint.y - ship->position.y, CLIMB_ACCELERATION);
        ship->momentum.y = approach_value(
            ship->momentum.y, bn_clamp(requested, -CLIMB_SPEED, CLIMB_SPEED), CLIMB_ACCELERATION);
        ship->afloat = false;
        return;
    }
    /* The ship sits lower as it floods. Slightly above its level it still counts as afloat. */
    float depth = bn_get_waterline_depth(battle, ship->hull, &ship->transform);
    ship->afloat = depth > -0.25F;
    if (ship->afloat) {
        float settled = ship->flood * (ship->hull->waterline - ship->extent.top) / 3;
        float requested = ship->state == BN_SHIP_SINKING
                              ? SINKING_SPEED
                              : bn_clamp((settled - depth) * BUOYANCY, -CLIMB_SPEED, CLIMB_SPEED);
        ship->momentum.y =
            approach_value(ship->momentum.y, fabsf(requested) < 0.01F ? 0 : requested, 60);
        return;
    }
    float held = bn_hull_may_fly(ship->hull) ? ship->lift / ship->weight : 0;
    ship->momentum.y = approach_value(ship->momentum.y, BN_MAX_SHIP_SPEED,
                                      BN_GRAVITY * bn_max(1 - held, MIN_GRAVITY_FRACTION));
}

/* Lifts a landship toward the top of a step of at most STEP_HEIGHT that blocks it. */
static bool climb_step(BnBattle *battle, BnShip *ship, float ahead)
{
    BnContact contact;
    float lift = CLIMB_SPEED * BN_TICK_SECONDS;
    for (int32_t height = 1; height <= STEP_HEIGHT; height++) {
        BnPoint onto = {ship->position.x + ahead,
                        (float)(bn_ceiling(ship->transform.origin.y) - height) +
                            ship->hull->centre.y};
        BnPose pose = bn_ship_make_pose(battle, ship, onto, ship->transform.x_axis);
        if (bn_pose_has_collision(battle, &pose, ship, &contact))
            continue;
        if (ship->position.y - onto.y <= lift)
            return try_pose(battle, ship, onto, ship->transform.x_axis, &contact);
        return try_shift(battle, ship, (BnPoint){0, -lift}, &contact);
    }
    return false;
}

/* Returns whether the ship is climbing, and so does not fall in this tick. */
static bool move_ship_horizontally(BnBattle *battle, BnShip *ship)
{
    BnContact contact;
    float ahead = ship->momentum.x * BN_TICK_SECONDS;
    if (ahead == 0 || try_shift(battle, ship, (BnPoint){ahead, 0}, &contact))
        return false;
    if (!contact.other && is_walking(ship) && ship->grounded && climb_step(battle, ship, ahead))
        return true;
    resolve_collision(battle, ship, &contact, (BnPoint){copysignf(1, ahead), 0},
                      is_walking(ship) && !contact.other ? SAFE_LANDING_SPEED : SAFE_IMPACT_SPEED);
    return false;
}

static void move_ship_vertically(BnBattle *battle, BnShip *ship)
{
    BnContact contact;
    float dy = ship->momentum.y * BN_TICK_SECONDS;
    if (dy == 0 || try_shift(battle, ship, (BnPoint){0, dy}, &contact)) {
        ship->grounded = false;
        return;
    }
    if (dy > 0 && !contact.other) {
        BnContact unused;
        float level = (float)bn_floor(ship->transform.origin.y + dy) + ship->hull->centre.y;
        if (level > ship->position.y)
            try_pose(battle, ship, (BnPoint){ship->position.x, level}, ship->transform.x_axis,
                     &unused);
    }
    ship->grounded = dy > 0 && (!contact.other || contact.other->grounded);
    resolve_collision(battle, ship, &contact, (BnPoint){0, copysignf(1, dy)},
                      is_walking(ship) ? SAFE_LANDING_SPEED : SAFE_IMPACT_SPEED);
}

static void advance_turn(BnBattle *battle, BnShip *ship)
{
    BnContact contact;
    ship->turn_degrees += bn_compute_turn_rate(ship->turn, ship->weight) * BN_TICK_SECONDS;
    if (ship->turn_degrees < 180)
        return;
    ship->turn_degrees = 180;
    if (try_pose(battle, ship, ship->position, (BnPoint){-ship->transform.x_axis.x, 0}, &contact))
        ship->is_turning = false;
}

static void move_in_side_view(BnBattle *battle, BnShip *ship)
{
    if (ship->is_turning)
        advance_turn(battle, ship);
    if (!ship->is_turning)
        ship->turn_degrees = 0;
    update_horizontal_momentum(battle, ship);
    if (ship->grounded && !bn_ship_is_flying(ship) &&
        !bn_is_periodic_task_due(battle, ship->id, REST_PERIOD)) {
        /* While the ship covers the same tiles, they still support it. */
        BnTransform before = ship->transform;
        if (move_ship_horizontally(battle, ship) || bn_covers_same_tiles(&before, &ship->transform))
            return;
        update_vertical_momentum(battle, ship);
        move_ship_vertically(battle, ship);
        return;
    }
    update_vertical_momentum(battle, ship);
    BnContact contact;
    BnPoint shift = bn_scale(ship->momentum, BN_TICK_SECONDS);
    if (!ship->grounded && shift.x != 0 && shift.y != 0 && try_shift(battle, ship, shift, &contact))
        return;
    if (move_ship_horizontally(battle, ship))
        ship->momentum.y = 0;
    else
        move_ship_vertically(battle, ship);
}

/* On a top map an airship has no altitude: it is either flying or grounded. */
static void update_airborne_state(BnBattle *battle, BnShip *ship)
{
    const BnTileRule *below = bn_terrain_get_rule(battle->terrain, bn_floor(ship->position.x),
                                                  bn_floor(ship->position.y));
    bool lacks_lift = ship->hull->kind == BN_SHIP_AIRSHIP && !bn_ship_is_flying(ship);
    ship->afloat =
        ship->hull->kind == BN_SHIP_VESSEL || (lacks_lift && below->water > BN_WATER_SURF);
    if (lacks_lift && !ship->grounded && !ship->afloat && battle->counters.tick > 1) {
        BnContact contact = {.point = ship->position};
        emit_collision_event(battle, ship, &contact, CRASH_SPEED);
        bn_damage_ship(battle, ship,
                       compute_impact_damage(ship->weight, CRASH_SPEED, SAFE_IMPACT_SPEED),
                       (BnDamageSource){BN_NULL_REF, BN_CAUSE_GROUND, BN_NONE});
    }
    ship->grounded = lacks_lift;
}

/* After a blocked move, tries the rotation alone, and then sliding along each axis. */
static void slide_along_obstacle(BnBattle *battle, BnShip *ship, BnPoint heading,
                                 const BnContact *first)
{
    BnContact contact;
    BnPoint shift = bn_scale(ship->momentum, BN_TICK_SECONDS);
    try_pose(battle, ship, ship->position, heading, &contact);
    if (bn_dot(shift, shift) == 0 || try_shift(battle, ship, shift, &contact))
        return;
    BnPoint normal = bn_normalize(shift);
    if (!first->other && shift.x != 0 && try_shift(battle, ship, (BnPoint){shift.x, 0}, &contact))
        normal = (BnPoint){0, copysignf(1, shift.y)};
    else if (!first->other && shift.y != 0 &&
             try_shift(battle, ship, (BnPoint){0, shift.y}, &contact))
        normal = (BnPoint){copysignf(1, shift.x), 0};
    resolve_collision(battle, ship, first, normal,
                      first->other ? SAFE_IMPACT_SPEED : 2 * SAFE_IMPACT_SPEED);
}

static void move_in_top_view(BnBattle *battle, BnShip *ship)
{
    update_airborne_state(battle, ship);
    float top = get_local_max_speed(battle, ship);
    float throttle =
        ship->controls.throttle * (ship->controls.throttle < 0 ? BN_ASTERN_FRACTION : 1);
    BnPoint local = bn_vector_to_local(&ship->transform, ship->momentum);
    local.x = approach_value(local.x, throttle * top, get_acceleration(top));
    local.y = approach_value(local.y, 0, 2 * get_acceleration(top));

    BnPoint heading = ship->transform.x_axis;
    if (ship->controls.rudder != 0 && !ship->grounded) {
        float speed_fraction =
            top > 0 ? bn_clamp(fabsf(local.x) / top, BN_PIVOT_FRACTION, 1) : BN_PIVOT_FRACTION;
        float rate =
            ship->controls.rudder * speed_fraction * bn_compute_turn_rate(ship->turn, ship->weight);
        heading = bn_normalize(bn_rotate(heading, bn_make_direction(rate * BN_TICK_SECONDS)));
    }
    ship->momentum = bn_clamp_length(bn_rotate(local, heading), BN_MAX_SHIP_SPEED);
    if (local.x == 0 && local.y == 0 && ship->controls.rudder == 0)
        return;
    BnContact contact;
    BnPoint next = bn_add_scaled(ship->position, ship->momentum, BN_TICK_SECONDS);
    if (!try_pose(battle, ship, next, heading, &contact))
        slide_along_obstacle(battle, ship, heading, &contact);
}

void bn_move_ship(BnBattle *battle, BnShip *ship)
{
    BnPoint before = ship->position;
    if (bn_is_side_view(battle)) {
        move_in_side_view(battle, ship);
    } else if (ship->hull->kind != BN_SHIP_BUILDING) {
        BnPoint heading = ship->transform.x_axis;
        move_in_top_view(battle, ship);
        ship->rotation_delta = bn_rotate_inverse(ship->transform.x_axis, heading);
    }
    ship->velocity = bn_scale(bn_subtract(ship->position, before), BN_TICKS_PER_SECOND);
}
