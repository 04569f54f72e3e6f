/* One tick of a troop or boat on the terrain: strides, steering, falls and stamina. */
#include "troop/walking.h"

#include "combat/damage.h"
#include "path/mover.h"
#include "path/side-search.h"
#include "setup/ticks.h"
#include "state/events.h"
#include "state/terrain-state.h"
#include "troop/boats.h"
#include "troop/route-following.h"
#include "troop/tile-effects.h"

/* The stamina, in seconds, of a troop that cannot swim. */
#define NON_SWIMMER_STAMINA 1.0F
/* The speed fraction in a cell that the troop cannot normally enter. */
#define IMPASSABLE_SPEED_FRACTION 0.25F
/* In cells per second. Under one cell per tick, so that a fall tunnels through nothing. */
#define TERMINAL_SPEED 50.0F

static const BnTileRule *get_current_rule(const BnBattle *battle, const BnTroop *troop)
{
    return bn_get_cell_rule(battle->terrain, troop->internal->terrain.cell);
}

/* Whether the troop is stepping out of a boat, and so is not in its cell's water. */
static bool is_disembarking(const BnTroop *troop)
{
    return troop->internal->terrain.stride == BN_STRIDE_ALIGHTING ||
           (troop->internal->terrain.alighted && troop->internal->terrain.waypoint_count > 0);
}

static bool is_swimming(const BnBattle *battle, const BnTroop *troop)
{
    return !bn_is_boat(troop->stats) && !is_disembarking(troop) &&
           bn_rule_is_deep(get_current_rule(battle, troop));
}

static void finish_fall(BnBattle *battle, BnTroop *troop, float speed)
{
    BnTerrainState *ground = &troop->internal->terrain;
    const BnGroundStats *stats = &troop->stats->ground;
    troop->state = BN_TROOP_STANDING;
    if (ground->waypoint_count > 0 &&
        !bn_cells_are_equal(ground->waypoints[ground->waypoint_count - 1], ground->cell))
        ground->waypoint_count = 0;
    const int32_t height = bn_floor(speed * speed / (2 * BN_GRAVITY) + 0.5F);
    if (height > stats->safe_fall && !bn_rule_is_deep(get_current_rule(battle, troop)))
        bn_damage_troop(battle, troop, (float)(height - stats->safe_fall) * stats->fall_damage,
                        (BnDamageSource){BN_NULL_REF, BN_CAUSE_GROUND, BN_NONE});
    if (troop->state != BN_TROOP_DEAD)
        bn_apply_standing_effect(battle, troop);
}

static bool is_solid_at(const BnBattle *battle, float x, float y)
{
    return bn_get_cell_rule(battle->terrain, bn_point_to_cell(x, y))->solid;
}

static void step_fall(BnBattle *battle, BnTroop *troop)
{
    BnPoint *position = &troop->position;
    const float speed_before = troop->velocity.y;
    /* A walker drops straight off a ledge. */
    const float drift = troop->internal->terrain.waypoint_count > 0 ? 0 : troop->velocity.x;
    BnPoint velocity = {drift, speed_before + BN_GRAVITY * BN_TICK_SECONDS};
    velocity = bn_clamp_length(velocity, TERMINAL_SPEED);
    if (is_solid_at(battle, position->x + velocity.x * BN_TICK_SECONDS, position->y))
        velocity.x = 0;
    position->x += velocity.x * BN_TICK_SECONDS;

    const BnCell cell = troop->internal->terrain.cell = bn_point_to_cell(position->x, position->y);
    const float rest = bn_cell_get_centre(cell).y;
    const float y = position->y + velocity.y * BN_TICK_SECONDS;
    if (velocity.y >= 0 && y >= rest && bn_side_is_supported(battle->terrain, cell)) {
        position->y = rest;
        finish_fall(battle, troop, speed_before);
    } else if (!is_solid_at(battle, position->x, y)) {
        position->y = y;
    }
}

/* A walker can be steered into any water, even if it would drown. */
static bool can_be_steered(const BnBattle *battle, const BnTroop *troop, BnCell cell)
{
    const BnTileRule *rule = bn_get_cell_rule(battle->terrain, cell);
    if (!bn_is_boat(troop->stats))
        return !rule->solid;
    const BnMover mover = bn_mover_make_for_troop(troop->stats);
    return bn_terrain_contains(battle->terrain, cell.x, cell.y) && bn_mover_can_enter(&mover, rule);
}

/* Adds the waypoints of one step along the ground, unless it is blocked. */
static void steer_along_ground(const BnBattle *battle, BnTroop *troop, int32_t dx)
{
    BnSideStep step;
    const int32_t height = bn_mover_make_for_troop(troop->stats).step_height;
    if (dx == 0 ||
        !bn_side_find_step(battle->terrain, height, troop->internal->terrain.cell, dx, &step) ||
        !can_be_steered(battle, troop, step.end))
        return;
    bn_push_waypoint(troop, step.side);
    bn_push_waypoint(troop, step.top);
}

/* Adds a waypoint at `ahead`. If that diagonal is blocked, slides along the obstacle. */
static void steer_in_any_direction(const BnBattle *battle, BnTroop *troop, BnCell ahead)
{
    const BnCell side = {ahead.x, troop->internal->terrain.cell.y};
    const BnCell vertical = {troop->internal->terrain.cell.x, ahead.y};
    const bool horizontal_free = can_be_steered(battle, troop, side);
    const bool vertical_free = can_be_steered(battle, troop, vertical);
    if (horizontal_free && vertical_free && can_be_steered(battle, troop, ahead))
        bn_push_waypoint(troop, ahead);
    else if (horizontal_free || vertical_free)
        bn_push_waypoint(troop, horizontal_free ? side : vertical);
}

/* Removes the waypoints that have been reached, and returns whether any remain. */
static bool has_waypoint(BnTerrainState *ground)
{
    while (ground->waypoint_count > 0 &&
           bn_cells_are_equal(ground->waypoints[ground->waypoint_count - 1], ground->cell))
        ground->waypoint_count--;
    return ground->waypoint_count > 0;
}

static void apply_steering(BnBattle *battle, BnTroop *troop)
{
    BnTerrainState *ground = &troop->internal->terrain;
    BnCell ahead = {ground->cell.x + ground->goal.x, ground->cell.y};
    if (bn_is_subject_to_gravity(battle, troop)) {
        steer_along_ground(battle, troop, ground->goal.x);
    } else {
        ahead.y += ground->goal.y;
        steer_in_any_direction(battle, troop, ahead);
    }
    if (!has_waypoint(ground) && !bn_cells_are_equal(ahead, ground->cell))
        bn_apply_entry_effect(battle, troop, ahead);
}

/* Decides what a troop with no waypoints does next. */
static void choose_waypoints(BnBattle *battle, BnTroop *troop)
{
    BnTerrainState *ground = &troop->internal->terrain;
    if (bn_is_subject_to_gravity(battle, troop)) {
        const BnCell rest = bn_side_find_rest_cell(battle->terrain, ground->cell);
        if (!bn_cells_are_equal(rest, ground->cell)) {
            bn_push_waypoint(troop, rest);
            return;
        }
    }
    if (battle->counters.tick < ground->waits_until)
        return;
    if (ground->intent == BN_INTENT_STEER)
        apply_steering(battle, troop);
    else if (ground->intent != BN_INTENT_NONE)
        bn_plan_route(battle, troop);
    else if (is_swimming(battle, troop))
        bn_plan_escape(battle, troop);
}

/* Whether the troop is alive, and neither falling nor in a boat. */
static bool is_self_propelled(const BnTroop *troop)
{
    return troop->state != BN_TROOP_DEAD && troop->state != BN_TROOP_ABOARD &&
           troop->state != BN_TROOP_FALLING;
}

/* Routes assume that a swim starts with full stamina. From a bank, the troop drops into the
 * water. */
static bool must_rest(const BnBattle *battle, const BnTroop *troop, BnCell next)
{
    if (troop->internal->terrain.fatigue == 0 ||
        troop->internal->terrain.intent == BN_INTENT_STEER || is_swimming(battle, troop))
        return false;
    if (bn_is_subject_to_gravity(battle, troop) && next.x != troop->internal->terrain.cell.x)
        next = bn_side_find_rest_cell(battle->terrain, next);
    return bn_rule_is_deep(bn_get_cell_rule(battle->terrain, next));
}

/* Starts a stride to the next cell, and returns whether it did. */
static bool begin_stride(BnBattle *battle, BnTroop *troop)
{
    BnTerrainState *ground = &troop->internal->terrain;
    bn_check_planned_boat(battle, troop);
    if (!has_waypoint(ground))
        choose_waypoints(battle, troop);
    if (!is_self_propelled(troop) || !has_waypoint(ground))
        return false;
    const BnCell next =
        bn_cell_step_toward(ground->cell, ground->waypoints[ground->waypoint_count - 1]);
    if (next.y > ground->cell.y && bn_is_subject_to_gravity(battle, troop)) {
        troop->state = BN_TROOP_FALLING;
        return false;
    }
    if ((bn_is_subject_to_gravity(battle, troop) && bn_embark_from_shore(battle, troop, next)) ||
        must_rest(battle, troop, next) || bn_apply_entry_effect(battle, troop, next))
        return false;
    ground->next = next;
    ground->stride = ground->alighted ? BN_STRIDE_ALIGHTING : BN_STRIDE_LEAVING;
    return true;
}

static float get_current_speed(const BnBattle *battle, const BnTroop *troop)
{
    const BnMover mover = bn_mover_make_for_troop(troop->stats);
    const BnTileRule *rule = get_current_rule(battle, troop);
    if (troop->internal->terrain.stride == BN_STRIDE_ALIGHTING)
        return bn_mover_get_max_speed(&mover);
    if (!bn_mover_can_enter(&mover, rule))
        return bn_mover_get_max_speed(&mover) * IMPASSABLE_SPEED_FRACTION;
    return (float)(1 / bn_mover_get_cell_seconds(&mover, rule));
}

static void recover_stamina(BnTroop *troop, float seconds)
{
    const BnGroundStats *stats = &troop->stats->ground;
    const float gain = bn_max(stats->stamina, NON_SWIMMER_STAMINA) / stats->stamina_rest * seconds;
    troop->internal->terrain.fatigue = bn_max(troop->internal->terrain.fatigue - gain, 0);
}

static void update_fatigue(const BnBattle *battle, BnTroop *troop, float seconds)
{
    if (is_swimming(battle, troop))
        troop->internal->terrain.fatigue +=
            bn_water_get_drain_rate(get_current_rule(battle, troop)->water) * seconds;
    else
        recover_stamina(troop, seconds);
}

/* Moves the troop within the current half of its stride, and returns the unused part of
 * `seconds`. */
static float advance_stride(BnBattle *battle, BnTroop *troop, float seconds)
{
    BnTerrainState *ground = &troop->internal->terrain;
    const BnPoint target =
        bn_scale(bn_add(bn_cell_get_centre(ground->cell), bn_cell_get_centre(ground->next)), 0.5F);
    const BnPoint offset = bn_subtract(target, troop->position);
    const float needed = bn_length(offset) / get_current_speed(battle, troop);
    update_fatigue(battle, troop, bn_min(seconds, needed));
    if (needed > seconds) {
        troop->position = bn_add_scaled(troop->position, offset, seconds / needed);
        return 0;
    }
    troop->position = target;
    ground->stride = ground->stride == BN_STRIDE_ARRIVING ? BN_STRIDE_NONE : BN_STRIDE_ARRIVING;
    ground->cell = ground->next;
    if (ground->stride == BN_STRIDE_NONE && bn_apply_standing_effect(battle, troop))
        return 0;
    return seconds - needed;
}

static void step_walker(BnBattle *battle, BnTroop *troop)
{
    BnTerrainState *ground = &troop->internal->terrain;
    float seconds = BN_TICK_SECONDS;
    while (seconds > 0 && (ground->stride || begin_stride(battle, troop))) {
        ground->alighted = false;
        seconds = advance_stride(battle, troop, seconds);
    }
    ground->alighted = false;
    if (is_self_propelled(troop))
        update_fatigue(battle, troop, seconds);
}

/* One tick in a boat, in which the rider may set the boat's goal, change boat or leave. */
static void step_rider(BnBattle *battle, BnTroop *troop)
{
    const BnTroop *boat = &battle->troops[troop->internal->terrain.boat];
    recover_stamina(troop, BN_TICK_SECONDS);
    if (boat->internal->terrain.stride || boat->internal->terrain.intent == BN_INTENT_GO)
        return;
    const BnPoint offset = bn_subtract(boat->position, troop->position);
    const float reach = bn_max(troop->stats->speed, 2 / BN_BOARDING_TIME) * BN_TICK_SECONDS;
    if (bn_dot(offset, offset) > 0)
        troop->position = bn_length(offset) > reach
                              ? bn_add(troop->position, bn_clamp_length(offset, reach))
                              : boat->position;
    else if (troop->internal->terrain.intent != BN_INTENT_NONE &&
             battle->counters.tick >= troop->internal->terrain.waits_until)
        bn_plan_route(battle, troop);
}

static BnTroopState get_movement_state(const BnBattle *battle, const BnTroop *troop)
{
    const BnTerrainState *ground = &troop->internal->terrain;
    if (bn_is_boat(troop->stats))
        return ground->stride ? BN_TROOP_SAILING : BN_TROOP_MOORED;
    if (is_swimming(battle, troop))
        return BN_TROOP_SWIMMING;
    if (ground->stride && troop->velocity.y < 0 && bn_is_side_view(battle))
        return BN_TROOP_CLIMBING;
    if (get_current_rule(battle, troop)->water != BN_WATER_DRY && !is_disembarking(troop))
        return BN_TROOP_WADING;
    return ground->stride ? BN_TROOP_WALKING : BN_TROOP_STANDING;
}

static void drown_if_exhausted(BnBattle *battle, BnTroop *troop)
{
    const float stamina = bn_mover_make_for_troop(troop->stats).stamina;
    if (troop->internal->terrain.fatigue <= (stamina > 0 ? stamina : NON_SWIMMER_STAMINA))
        return;
    bn_emit_event(battle, BN_EVENT_DROWN, bn_make_troop_ref(battle, troop),
                  bn_make_troop_ref(battle, troop), troop->position);
    bn_kill_troop(battle, troop, (BnDamageSource){BN_NULL_REF, BN_CAUSE_WATER, BN_NONE});
}

static bool is_at_rest(const BnTroop *troop)
{
    const BnTerrainState *ground = &troop->internal->terrain;
    return is_self_propelled(troop) && ground->intent == BN_INTENT_NONE && !ground->stride &&
           ground->waypoint_count == 0 && ground->fatigue == 0 && troop->velocity.x == 0 &&
           troop->velocity.y == 0;
}

void bn_step_terrain_troop(BnBattle *battle, BnTroop *troop)
{
    BnTerrainState *ground = &troop->internal->terrain;
    bn_init_terrain_state(battle, troop);
    const BnPoint before = troop->position;
    if (troop->state == BN_TROOP_ABOARD) {
        const bool carried = battle->troops[ground->boat].state == BN_TROOP_SAILING;
        step_rider(battle, troop);
        if (carried)
            return;
    } else if (troop->state == BN_TROOP_FALLING) {
        step_fall(battle, troop);
    } else if (ground->stride || !bn_apply_standing_effect(battle, troop)) {
        step_walker(battle, troop);
    }
    if (troop->state == BN_TROOP_DEAD)
        return;

    troop->velocity = bn_scale(bn_subtract(troop->position, before), BN_TICKS_PER_SECOND);
    if (troop->velocity.x != 0)
        troop->faces_left = troop->velocity.x < 0;
    if (is_self_propelled(troop))
        troop->state = get_movement_state(battle, troop);
    bn_carry_riders(battle, troop);
    if (troop->state == BN_TROOP_SWIMMING)
        drown_if_exhausted(battle, troop);
    else if (is_at_rest(troop))
        troop->internal->wake_tick =
            ground->standing.next_tick ? ground->standing.next_tick : BN_NEVER;
}
