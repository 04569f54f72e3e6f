#include "troop/sorties.h"

#include "combat/damage.h"
#include "core/hash.h"
#include "setup/ticks.h"
#include "state/events.h"
#include "state/spatial-index.h"
#include "state/troop-state.h"
#include "troop/boarding.h"
#include "troop/flight.h"

/* In ticks. */
#define PLAN_PERIOD 30
/* In cells: an interceptor's detection range, and the maximum enemy distance for an automatic
 * launch. */
#define SIGHT_RANGE 60.0F
#define LAUNCH_REACH 150.0F
/* The arrival distances for a hangar and for an entry. */
#define LANDING_REACH 1.5F
#define ENTRY_REACH 0.5F
/* The height above its ship at which a flyer with no target waits. */
#define WAITING_HEIGHT 6.0F
/* The distance that an attack run continues past an enemy flyer. */
#define FLYER_RUN_OUT 4.0F
/* The minimum distance of the steering point along the line, and the margin between a run and
 * the map's edge. */
#define MIN_LEAD_DISTANCE 4.0F
#define EDGE_MARGIN 3.0F
/* A flyer returns when its fuel is below this multiple of the return time, plus these seconds. */
#define FUEL_MARGIN 1.5F
#define FUEL_SECONDS 5.0F

static const BnWeaponStats *get_weapon_stats(const BnBattle *battle, const BnTroop *troop)
{
    static const BnWeaponStats unarmed;
    int32_t weapon = troop->stats->weapon;
    return weapon == BN_NONE || bn_is_out_of_shots(troop)
               ? &unarmed
               : bn_stats_get_weapon(battle->stats, weapon);
}

static BnShip *get_home_ship(const BnBattle *battle, const BnTroop *troop)
{
    return troop->home.kind == BN_UNIT_SHIP ? &battle->ships[troop->home.index] : NULL;
}

static bool is_airborne(const BnBattle *battle, const BnTroop *troop, const void *data)
{
    return bn_troop_is_airborne(troop) && troop->state != BN_TROOP_CRASHING;
}

static bool can_attack(const BnBattle *battle, const BnTroop *troop, BnRef target)
{
    if (target.kind == BN_UNIT_SHIP)
        return get_weapon_stats(battle, troop)->range > 0 &&
               bn_is_enemy_ship(&battle->ships[target.index], troop->side);
    return target.kind == BN_UNIT_TROOP && get_weapon_stats(battle, troop)->troop_range > 0 &&
           bn_troop_is_outside(&battle->troops[target.index]);
}

static BnRef find_intercept_target(const BnBattle *battle, const BnTroop *troop, BnPoint position)
{
    if (!troop->stats->intercepts || get_weapon_stats(battle, troop)->troop_range == 0)
        return BN_NULL_REF;
    if (troop->target.kind == BN_UNIT_TROOP) {
        const BnTroop *enemy_flyer = &battle->troops[troop->target.index];
        if (is_airborne(battle, enemy_flyer, NULL) &&
            bn_distance(enemy_flyer->position, position) < SIGHT_RANGE / 2)
            return troop->target;
    }
    const BnTroop *enemy_flyer =
        bn_find_nearest_enemy_troop(battle, troop->side, position, SIGHT_RANGE, is_airborne, NULL);
    return enemy_flyer ? bn_make_troop_ref(battle, enemy_flyer) : BN_NULL_REF;
}

static BnRef find_any_troop(const BnBattle *battle, const BnTroop *troop, BnPoint position)
{
    if (get_weapon_stats(battle, troop)->troop_range == 0)
        return BN_NULL_REF;
    if (can_attack(battle, troop, troop->target))
        return troop->target;
    const BnTroop *enemy =
        bn_find_nearest_enemy_troop(battle, troop->side, position, LAUNCH_REACH, NULL, NULL);
    return enemy ? bn_make_troop_ref(battle, enemy) : BN_NULL_REF;
}

static BnRef choose_target(BnBattle *battle, const BnTroop *troop)
{
    BnPoint position = bn_troop_get_position(battle, troop);
    const BnShip *home = get_home_ship(battle, troop);
    if (bn_is_boarder(troop->stats)) {
        const BnShip *target_ship = bn_choose_boarding_target(battle, troop);
        return target_ship ? bn_make_ship_ref(battle, target_ship) : BN_NULL_REF;
    }
    if (can_attack(battle, troop, troop->ordered_target))
        return troop->ordered_target;
    if (home && !home->launches)
        return BN_NULL_REF;
    BnRef enemy_flyer = find_intercept_target(battle, troop, position);
    if (enemy_flyer.kind != BN_UNIT_NONE)
        return enemy_flyer;
    if (home && can_attack(battle, troop, home->ordered_target))
        return home->ordered_target;
    if (troop->target.kind == BN_UNIT_SHIP && can_attack(battle, troop, troop->target))
        return troop->target;
    int32_t nearest = bn_find_nearest_enemy_ship(battle, troop->side, position, NULL);
    BnRef ship = {BN_UNIT_SHIP, nearest, BN_NONE};
    return nearest != BN_NONE && can_attack(battle, troop, ship)
               ? ship
               : find_any_troop(battle, troop, position);
}

static bool is_hangar_for(const BnBattle *battle, const BnTroop *troop, BnRef hangar)
{
    const BnShip *ship = &battle->ships[hangar.index];
    return ship->hull->modules[hangar.module].stats->houses == troop->type &&
           ship->state == BN_SHIP_FIGHTING && bn_ref_is_alive(battle, hangar);
}

/* Reassigns a flyer whose hangar is lost to the nearest hangar for its type. With none, it has
 * no home. */
static void reassign_hangar(const BnBattle *battle, BnTroop *troop)
{
    if (troop->home.kind == BN_UNIT_NONE || is_hangar_for(battle, troop, troop->home))
        return;
    troop->home = BN_NULL_REF;
    float nearest = INFINITY;
    for (int32_t i = 0; i < battle->counters.ship_count; i++) {
        const BnShip *ship = &battle->ships[i];
        float distance = bn_distance(ship->position, troop->position);
        for (int32_t j = 0;
             ship->side == troop->side && distance < nearest && j < ship->hull->module_count; j++) {
            if (is_hangar_for(battle, troop, bn_make_module_ref(battle, ship, j))) {
                troop->home = bn_make_module_ref(battle, ship, j);
                nearest = distance;
            }
        }
    }
}

static bool must_return(const BnBattle *battle, const BnTroop *troop)
{
    if (troop->home.kind == BN_UNIT_NONE || troop->helm == BN_HELM_STEER)
        return false;
    float return_seconds = bn_distance(troop->position, get_home_ship(battle, troop)->position) /
                           troop->stats->airspeed;
    float fuel =
        (float)(troop->internal->flight.fuel_until - battle->counters.tick) * BN_TICK_SECONDS;
    float reserve = bn_min(FUEL_SECONDS, troop->stats->fuel / 4);
    return troop->internal->flight.is_returning || fuel < return_seconds * FUEL_MARGIN + reserve ||
           (bn_is_out_of_shots(troop) && !bn_is_boarder(troop->stats));
}

static void start_run(const BnBattle *battle, BnTroop *troop, BnPoint centre)
{
    BnPoint offset = bn_subtract(centre, troop->position);
    troop->internal->flight.run =
        bn_is_side_view(battle) ? (BnPoint){copysignf(1, offset.x), 0} : bn_normalize(offset);
    troop->internal->flight.offset = bn_draw_random(
        battle->counters.seed, troop->id, BN_RANDOM_ATTACK_LINE, &troop->internal->random_counter);
}

/* The largest y at which an attack line may cross `box`. */
static float get_max_safe_y(const BnBattle *battle, BnBox box)
{
    return bn_is_side_view(battle)
               ? bn_surface_find_highest_ground(battle->setup->surface, box) - BN_SAFE_HEIGHT
               : INFINITY;
}

static BnTroopState get_attack_state(const BnTroop *troop)
{
    if (troop->target.kind == BN_UNIT_NONE || troop->job == BN_JOB_BOARD)
        return BN_TROOP_FLYING;
    return troop->target.kind == BN_UNIT_SHIP ? BN_TROOP_STRAFING : BN_TROOP_INTERCEPTING;
}

static void plan_sortie(BnBattle *battle, BnTroop *troop)
{
    troop->internal->next_scan_tick = battle->counters.tick + PLAN_PERIOD;
    reassign_hangar(battle, troop);
    const BnShip *home = get_home_ship(battle, troop);
    bool returns = must_return(battle, troop);
    troop->internal->flight.is_returning = returns;
    BnRef target =
        returns || troop->helm != BN_HELM_CAPTAIN ? BN_NULL_REF : choose_target(battle, troop);
    if (target.kind != troop->target.kind || target.index != troop->target.index) {
        if (target.kind != BN_UNIT_NONE)
            start_run(battle, troop, bn_ref_get_position(battle, target));
        else if (troop->helm == BN_HELM_CAPTAIN)
            troop->goal = troop->position;
    }
    troop->target = target;
    troop->job = BN_JOB_NONE;
    if (target.kind == BN_UNIT_SHIP)
        troop->internal->flight.max_safe_y =
            get_max_safe_y(battle, bn_box_grow(battle->ships[target.index].bounds, -0.25F));
    if (target.kind == BN_UNIT_SHIP && bn_is_boarder(troop->stats)) {
        troop->job = BN_JOB_BOARD;
        troop->internal->destination =
            bn_find_closest_entry(battle, &battle->ships[target.index], troop->position);
    }
    if (troop->state == BN_TROOP_LAUNCHING)
        return;
    /* With no target the flyer returns, unless a launch order sent it on patrol. */
    bool idle = home && target.kind == BN_UNIT_NONE && troop->helm == BN_HELM_CAPTAIN &&
                (!home->launches || !home->internal->launch_order_tick);
    troop->state = returns || idle ? BN_TROOP_RETURNING : get_attack_state(troop);
}

/* `requested`, reduced so that a run from `point` along `direction` keeps clear of the map's
 * edges. */
static float clamp_run_length(const BnBattle *battle, BnPoint point, BnPoint direction,
                              float requested)
{
    BnBox map = bn_box_grow(battle->setup->surface->box, -EDGE_MARGIN);
    BnPoint end = bn_add_scaled(point, direction, requested);
    if (end.x < map.left || end.x > map.right)
        requested =
            bn_min(requested, ((direction.x < 0 ? map.left : map.right) - point.x) * direction.x);
    if (!bn_is_side_view(battle) && (end.y < map.top || end.y > map.bottom))
        requested =
            bn_min(requested, ((direction.y < 0 ? map.top : map.bottom) - point.y) * direction.y);
    return bn_max(requested, 0);
}

/* Flies along a line through `middle` to `reach` beyond it, and then starts another run. */
static BnFlightCourse fly_attack_line(const BnBattle *battle, BnTroop *troop, BnPoint middle,
                                      float reach)
{
    BnFlight *flight = &troop->internal->flight;
    float along = bn_dot(bn_subtract(troop->position, middle), flight->run);
    float speed = troop->stats->airspeed;
    float lead = MIN_LEAD_DISTANCE + speed * speed / (2 * troop->stats->acceleration);
    float beyond = clamp_run_length(battle, middle, flight->run, reach);
    if (bn_is_side_view(battle)) {
        /* Turn before a hill, not above it. */
        float clearance =
            bn_surface_get_clearance(battle->setup->surface, middle, flight->run.x, beyond + lead);
        beyond = bn_clamp(clearance - lead, 0, beyond);
    }
    flight->line[0] = bn_add_scaled(middle, flight->run, -reach);
    flight->line[1] = bn_add_scaled(middle, flight->run, beyond);
    /* The steering point is far enough ahead that the flyer does not brake. */
    BnFlightCourse course = {
        .point = bn_add_scaled(middle, flight->run, bn_max(along + lead, -reach)), .focus = middle};
    if (along > beyond)
        start_run(battle, troop, middle);
    return course;
}

static BnFlightCourse plan_strafing_course(const BnBattle *battle, BnTroop *troop,
                                           const BnShip *ship)
{
    BnBox box = ship->bounds;
    BnPoint half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    BnPoint middle = bn_box_get_centre(box);
    BnPoint run = troop->internal->flight.run;
    float aside = (troop->internal->flight.offset * 2 - 1) * 0.8F;
    if (bn_is_side_view(battle)) {
        middle.y = bn_min(middle.y + aside * half.y, troop->internal->flight.max_safe_y);
    } else {
        middle = bn_add_scaled(middle, (BnPoint){-run.y, run.x}, aside * bn_min(half.x, half.y));
    }
    float half_length = half.x * fabsf(run.x) + half.y * fabsf(run.y);
    return fly_attack_line(battle, troop, middle, half_length + troop->stats->run_out);
}

static BnFlightCourse plan_intercept_course(const BnBattle *battle, BnTroop *troop,
                                            const BnTroop *enemy_flyer)
{
    BnPoint middle = enemy_flyer->position;
    middle.y = bn_min(middle.y, get_max_safe_y(battle, bn_box_make_square(middle, 0)));
    return fly_attack_line(battle, troop, middle, FLYER_RUN_OUT);
}

/* A plane cannot hover, so it flies back and forth through `point`. */
static BnFlightCourse plan_waiting_course(const BnBattle *battle, BnTroop *troop, BnPoint point)
{
    if (!bn_is_plane(troop->stats))
        return (BnFlightCourse){.point = point, .focus = point};
    point.y = bn_min(point.y, get_max_safe_y(battle, bn_box_make_square(point, 0)));
    return fly_attack_line(battle, troop, point, troop->stats->run_out);
}

static BnFlightCourse approach_hangar(BnBattle *battle, BnTroop *troop)
{
    BnShip *home = get_home_ship(battle, troop);
    BnPoint hangar = bn_ref_get_position(battle, troop->home);
    BnPoint offset = bn_subtract(hangar, troop->position);
    BnFlightCourse course = {hangar, home->velocity, hangar};
    if (bn_length(offset) < LANDING_REACH && is_hangar_for(battle, troop, troop->home)) {
        const BnHull *hull = home->hull;
        int32_t cell =
            bn_hull_get_cell_at(hull, bn_box_get_centre(hull->modules[troop->home.module].box));
        bn_emit_event(battle, BN_EVENT_LAND, bn_make_troop_ref(battle, troop), troop->home, hangar);
        bn_enter_ship(battle, troop, home, cell, BN_TROOP_DOCKED);
        bn_pause_troop(battle, troop, bn_seconds_to_ticks(troop->stats->rearm_time));
    }
    /* A plane that is too high or too low flies past, and returns at a shallower angle. */
    if (bn_is_plane(troop->stats) && bn_is_side_view(battle) &&
        fabsf(offset.x) < fabsf(offset.y) + 1)
        course.point.x =
            troop->position.x + (fabsf(offset.y) + 1) * (troop->faces_left ? -1.0F : 1.0F);
    return course;
}

static BnFlightCourse approach_entry(BnBattle *battle, BnTroop *troop)
{
    BnShip *target_ship = &battle->ships[troop->target.index];
    int32_t entry = troop->internal->destination;
    BnPoint door = bn_point_to_world(&target_ship->transform,
                                     bn_hull_get_cell_centre(target_ship->hull, entry));
    if (bn_distance(door, troop->position) < ENTRY_REACH &&
        bn_is_cell_intact(battle, target_ship, entry))
        bn_enter_enemy_ship(battle, troop, target_ship, entry);
    return (BnFlightCourse){door, target_ship->velocity, door};
}

static BnFlightCourse choose_course(BnBattle *battle, BnTroop *troop)
{
    const BnShip *home = get_home_ship(battle, troop);
    if (troop->state == BN_TROOP_RETURNING)
        return approach_hangar(battle, troop);
    if (troop->job == BN_JOB_BOARD)
        return approach_entry(battle, troop);
    if (troop->target.kind == BN_UNIT_SHIP)
        return plan_strafing_course(battle, troop, &battle->ships[troop->target.index]);
    if (troop->target.kind == BN_UNIT_TROOP)
        return plan_intercept_course(battle, troop, &battle->troops[troop->target.index]);
    if (troop->helm == BN_HELM_STEER) {
        BnPoint direction = troop->goal;
        if (direction.x == 0 && bn_is_plane(troop->stats) &&
            (bn_is_side_view(battle) || direction.y == 0))
            direction =
                bn_add(direction, bn_is_side_view(battle) ? (BnPoint){troop->faces_left ? -1 : 1, 0}
                                                          : bn_normalize(troop->velocity));
        BnPoint point = bn_add_scaled(troop->position, direction, SIGHT_RANGE);
        return (BnFlightCourse){.point = point, .focus = point};
    }
    if (home && troop->helm == BN_HELM_CAPTAIN)
        return plan_waiting_course(battle, troop,
                                   (BnPoint){home->position.x, home->bounds.top - WAITING_HEIGHT});
    return plan_waiting_course(battle, troop, troop->goal);
}

static bool target_is_lost(const BnBattle *battle, const BnTroop *troop)
{
    if (troop->target.kind == BN_UNIT_SHIP)
        return battle->ships[troop->target.index].state != BN_SHIP_FIGHTING;
    return troop->target.kind == BN_UNIT_TROOP &&
           !bn_troop_is_outside(&battle->troops[troop->target.index]);
}

void bn_step_flyer(BnBattle *battle, BnTroop *troop)
{
    int32_t tick = battle->counters.tick;
    if (tick >= troop->internal->flight.fuel_until) {
        troop->state = BN_TROOP_CRASHING;
        if (!bn_glide_flyer(battle, troop))
            bn_kill_troop(battle, troop, (BnDamageSource){BN_NULL_REF, BN_CAUSE_FUEL, BN_NONE});
        return;
    }
    if (troop->state == BN_TROOP_LAUNCHING && tick - troop->internal->flight.launch_tick >=
                                                  bn_seconds_to_ticks(troop->stats->control_time)) {
        troop->state = BN_TROOP_FLYING;
        troop->internal->next_scan_tick = tick;
    }
    if (troop->internal->next_scan_tick <= tick || target_is_lost(battle, troop))
        plan_sortie(battle, troop);
    BnFlightCourse course = choose_course(battle, troop);
    if (bn_troop_is_airborne(troop))
        bn_fly_course(battle, troop, course);
}

void bn_launch_flyer(BnBattle *battle, BnTroop *troop, BnPoint ahead)
{
    const BnTroopStats *stats = troop->stats;
    int32_t tick = battle->counters.tick;
    BnPoint turn = bn_make_direction(stats->launch_angle);
    /* In side view, the vertical component does not depend on the hangar's facing. */
    BnPoint direction = bn_is_side_view(battle) ? (BnPoint){turn.x * ahead.x, turn.y} : ahead;
    if (troop->ship != BN_NONE)
        bn_leave_ship(battle, troop);
    bn_clamp_to_airspace(battle, troop);
    troop->state = BN_TROOP_LAUNCHING;
    troop->velocity = bn_clamp_length(
        bn_add_scaled(troop->velocity, direction, stats->launch_speed), BN_TICKS_PER_SECOND);
    troop->faces_left = ahead.x < 0;
    troop->internal->flight = (BnFlight){
        .inner_velocity = troop->velocity,
        .steering_point = troop->position,
        .probe = troop->position,
        .run = ahead,
        .launch_tick = tick,
        .fuel_until = stats->fuel > 0 ? tick + bn_seconds_to_ticks(stats->fuel) : BN_NEVER,
    };
    if (troop->helm == BN_HELM_CAPTAIN)
        troop->goal = troop->position;
    troop->gun.shots = stats->shots;
    troop->target = BN_NULL_REF;
    troop->internal->wake_tick = troop->internal->next_scan_tick = tick;
}

static bool should_launch(BnBattle *battle, const BnShip *ship, const BnTroop *troop)
{
    if (troop->helm != BN_HELM_CAPTAIN)
        return troop->helm != BN_HELM_HOLD;
    BnRef target = choose_target(battle, troop);
    if (ship->launches && ship->internal->launch_order_tick && !bn_is_boarder(troop->stats))
        return true;
    if (target.kind == BN_UNIT_NONE)
        return false;
    /* The target must be within round-trip range, unless an order overrides that. */
    float fuel = troop->stats->fuel;
    float reach = fuel > 0 ? bn_min(troop->stats->airspeed * fuel / 3, LAUNCH_REACH) : LAUNCH_REACH;
    return troop->ordered_target.kind != BN_UNIT_NONE || ship->internal->launch_order_tick ||
           ship->helm == BN_HELM_BOARD ||
           bn_distance(bn_ref_get_position(battle, target), ship->position) <= reach;
}

void bn_step_docked_flyer(BnBattle *battle, BnTroop *troop)
{
    BnShip *ship = &battle->ships[troop->ship];
    BnModule *hangar = &bn_get_modules(battle, ship)[troop->home.module];
    const BnHullModule *part = &ship->hull->modules[troop->home.module];
    int32_t tick = battle->counters.tick;
    troop->internal->wake_tick = troop->arrival_tick > hangar->internal->next_launch_tick
                                     ? troop->arrival_tick
                                     : hangar->internal->next_launch_tick;
    if (troop->internal->wake_tick > tick)
        return;
    troop->internal->wake_tick = ship->state == BN_SHIP_FIGHTING ? tick + PLAN_PERIOD : BN_NEVER;
    troop->gun.shots = troop->stats->shots;
    if (ship->state != BN_SHIP_FIGHTING || !bn_module_is_working(hangar) ||
        !should_launch(battle, ship, troop))
        return;
    hangar->internal->next_launch_tick = tick + bn_seconds_to_ticks(part->stats->launch_time);
    bn_launch_flyer(battle, troop, bn_scale(ship->transform.x_axis, part->placement.flip ? -1 : 1));
    /* Undo this tick's movement with the ship, because the flyer now makes its own. */
    troop->position = bn_add_scaled(troop->position, ship->velocity, -BN_TICK_SECONDS);
    bn_clamp_to_airspace(battle, troop);
    bn_coast_flyer(battle, troop);
    bn_emit_event(battle, BN_EVENT_LAUNCH, troop->home, bn_make_troop_ref(battle, troop),
                  troop->position);
}
