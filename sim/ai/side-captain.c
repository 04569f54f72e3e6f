#include "ai/side-captain.h"

#include "ai/side-navigation.h"

#define STALL_TIMEOUT_TICKS 180

/* Below this speed, in cells per second, the ship counts as stalled. */
#define STALL_SPEED 0.25F

/* The gap to a ship alongside, in cells. */
#define ALONGSIDE_GAP 2.5F

/* The ship backs away from an enemy within this fraction of its range. */
#define MIN_RANGE_FRACTION 0.6F

/* The ship reverses to a goal within this many cells, and turns about for a farther one. */
#define MAX_ASTERN_DISTANCE 12.0F

/* A waypoint this far away causes no braking. */
#define FAR_DISTANCE 1000.0F

static float get_half_width(const BnShip *ship)
{
    return (ship->bounds.right - ship->bounds.left) / 2;
}

static bool has_gun_on_target(const BnBattle *battle, const BnShip *ship)
{
    const BnModule *modules = bn_get_modules(battle, ship);
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        if (modules[i].gun.target.kind == BN_UNIT_SHIP && modules[i].state == BN_MODULE_STANDING)
            return true;
    }
    return false;
}

/* A flying gunship that stalls with no line of fire, as behind a rock, moves to the other side
 * of its target. */
static void choose_flank(const BnBattle *battle, BnShip *ship, const BnShip *target)
{
    bool stalled =
        bn_dot(ship->velocity, ship->velocity) < STALL_SPEED * STALL_SPEED && !ship->is_turning;
    bool needs_line_of_fire = (stalled || ship->internal->flank != 0) &&
                              ship->helm == BN_HELM_CAPTAIN && ship->hull->gunship &&
                              bn_ship_is_flying(ship) && !has_gun_on_target(battle, ship);
    float offset = ship->position.x - target->position.x;
    ship->internal->stalled_tick_count =
        needs_line_of_fire && stalled ? ship->internal->stalled_tick_count + BN_SIDE_PLAN_PERIOD
                                      : 0;
    if (!needs_line_of_fire ||
        (stalled && offset * ship->internal->flank > get_half_width(ship) + get_half_width(target)))
        ship->internal->flank = 0;
    if (ship->internal->stalled_tick_count > STALL_TIMEOUT_TICKS) {
        ship->internal->flank =
            ship->internal->flank != 0 ? -ship->internal->flank : -copysignf(1, offset);
        ship->internal->stalled_tick_count = 0;
    }
}

/* The position from which `ship` attacks or boards `target`. */
static BnPoint choose_combat_position(const BnBattle *battle, const BnShip *ship,
                                      const BnShip *target)
{
    BnPoint enemy = bn_box_get_centre(target->bounds);
    BnPoint offset = bn_subtract(enemy, ship->position);
    float min = get_half_width(ship) + get_half_width(target) + ALONGSIDE_GAP;
    float range = ship->helm == BN_HELM_BOARD ? min : bn_max(ship->hull->range, min);
    if (ship->hull->bombs && ship->helm != BN_HELM_BOARD) {
        float height = bn_max(ship->hull->range / 2, (float)ship->hull->height / 2 + ALONGSIDE_GAP);
        return (BnPoint){enemy.x + ship->internal->flank * range, target->bounds.top - height};
    }

    /* Climbing after a bomber that is overhead would never end. */
    float distance = fabsf(offset.x);
    bool bombed = target->hull->bombs && distance < min;
    float height = bombed ? bn_max(enemy.y, ship->position.y) : enemy.y;
    if (ship->internal->flank != 0)
        return (BnPoint){enemy.x + ship->internal->flank * range, height};
    if (ship->hull->gunship) {
        /* A large height difference, or a blocked line of fire, needs a shorter horizontal
         * range. */
        range = bn_max(sqrtf(bn_max(range * range - offset.y * offset.y, 0)), min);
        if (distance < range + ALONGSIDE_GAP && !has_gun_on_target(battle, ship))
            range = min;
    }
    if (distance < range)
        range = bn_max(distance, bn_max(MIN_RANGE_FRACTION * range, min));
    return (BnPoint){enemy.x - copysignf(range, offset.x), height};
}

/* Whether `target` is in range, and the remaining guns can fire astern but not ahead. */
static bool has_only_stern_guns(const BnBattle *battle, const BnShip *ship, const BnShip *target)
{
    const BnHull *hull = ship->hull;
    if (ship->helm != BN_HELM_CAPTAIN || !hull->gunship || hull->bombs ||
        bn_box_get_distance(ship->bounds, target->bounds) > hull->range)
        return false;
    bool astern = false;
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnHullModule *gun = &hull->modules[i];
        if (!gun->weapon || gun->weapon->range == 0 ||
            bn_get_modules(battle, ship)[i].state != BN_MODULE_STANDING)
            continue;
        if (gun->aim.x >= gun->arc_cosine)
            return false;
        astern |= -gun->aim.x >= gun->arc_cosine;
    }
    return astern;
}

static void face_offset(BnShip *ship, float offset, float tolerance)
{
    float ahead = offset * ship->transform.x_axis.x;
    ship->is_turning = ahead < (ship->is_turning ? 0 : -tolerance);
}

static void face_target(const BnBattle *battle, BnShip *ship, const BnShip *target)
{
    float offset = target->position.x - ship->position.x;
    face_offset(ship, has_only_stern_guns(battle, ship, target) ? -offset : offset,
                get_half_width(ship));
}

static BnPoint find_ramming_waypoint(const BnBattle *battle, BnShip *ship, const BnShip *target)
{
    BnPoint enemy = bn_box_get_centre(target->bounds);
    float sign = copysignf(1, enemy.x - ship->position.x);
    if (battle->counters.tick < ship->internal->reverse_until)
        return bn_find_side_waypoint(battle, ship,
                                     (BnPoint){enemy.x - sign * FAR_DISTANCE, enemy.y}, NULL);
    return bn_find_side_waypoint(battle, ship, (BnPoint){enemy.x + sign * FAR_DISTANCE, enemy.y},
                                 target);
}

void bn_plan_side_course(const BnBattle *battle, BnShip *ship)
{
    const BnShip *target = ship->target == BN_NONE ? NULL : &battle->ships[ship->target];
    switch (ship->helm) {
    case BN_HELM_STEER:
        ship->internal->waypoint = bn_add_scaled(ship->position, ship->goal, FAR_DISTANCE);
        ship->internal->waypoint.y = bn_clamp_to_ceiling(battle, ship, ship->internal->waypoint.y);
        face_offset(ship, ship->goal.x, 0);
        return;
    case BN_HELM_TURN:
        face_offset(ship, ship->goal.x, 0);
        ship->internal->waypoint =
            bn_find_side_waypoint(battle, ship, ship->internal->waypoint, NULL);
        return;
    case BN_HELM_MOVE:
    case BN_HELM_HOLD:
        if (target && fabsf(ship->goal.x - ship->position.x) < MAX_ASTERN_DISTANCE)
            face_offset(ship, target->position.x - ship->position.x, get_half_width(ship));
        else
            face_offset(ship, ship->goal.x - ship->position.x, MAX_ASTERN_DISTANCE);
        break;
    default:
        if (!target) {
            ship->goal = ship->position;
            /* A defeated ship descends, so that it does not obstruct others. */
            ship->goal.y += ship->state == BN_SHIP_FIGHTING ? 0 : FAR_DISTANCE;
            break;
        }
        face_target(battle, ship, target);
        choose_flank(battle, ship, target);
        ship->goal = choose_combat_position(battle, ship, target);
        /* Without this limit, two ships that each climb above the other would leave the map. */
        ship->goal.y =
            bn_max(ship->goal.y, (float)battle->terrain->top + (float)ship->hull->height / 2);
        if (ship->helm == BN_HELM_RAM) {
            ship->internal->waypoint = find_ramming_waypoint(battle, ship, target);
            return;
        }
    }
    ship->internal->waypoint = bn_find_side_waypoint(battle, ship, ship->goal, NULL);
}
