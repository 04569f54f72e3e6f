#include "troop/boarding.h"

#include "setup/ticks.h"
#include "ship/condition.h"
#include "state/events.h"
#include "state/hull-routes.h"
#include "state/spatial-index.h"
#include "state/troop-state.h"
#include "troop/intent.h"
#include "troop/sorties.h"

/* In ticks. */
#define WAIT_PERIOD 30
#define HOLD_PERIOD 15
/* Boarders go outside when the gap is at most their jump distance plus this many cells. */
#define EXIT_MARGIN 3.0F
/* They stay outside until the gap is this much wider. */
#define EXIT_HYSTERESIS 8.0F
#define JUMP_SPEED 12.0F
/* A jump succeeds if it ends within this many cells of its target cell. */
#define CATCH_DISTANCE 1.5F
/* The maximum distance that a boarder on the terrain walks to a ship. */
#define MAX_WALK_DISTANCE 100.0F

/* The standing bridge with the shortest walk from `cell`, or BN_NONE. Sets `any` to whether any
 * bridge stands. */
static int32_t find_bridge(const BnBattle *battle, const BnShip *ship, int32_t cell, bool *any)
{
    const BnModule *modules = bn_get_modules(battle, ship);
    int32_t best = BN_NONE;
    int32_t min = BN_UNREACHED;
    *any = false;
    for (int32_t i = 0; i < ship->hull->bridge_count; i++) {
        int32_t bridge = ship->hull->bridges[i];
        if (modules[bridge].state != BN_MODULE_STANDING)
            continue;
        *any = true;
        int32_t steps = bn_get_step_count(battle, ship, BN_PASSAGE_INSIDE, cell,
                                          ship->hull->modules[bridge].post);
        if (steps < min) {
            best = bridge;
            min = steps;
        }
    }
    return best;
}

int32_t bn_find_closest_entry(const BnBattle *battle, const BnShip *ship, BnPoint point)
{
    BnPoint local = bn_point_to_local(&ship->transform, point);
    int32_t best = BN_NONE;
    float nearest = INFINITY;
    for (int32_t i = 0; i < ship->hull->entry_count; i++) {
        int32_t entry = ship->hull->entries[i];
        float distance = bn_distance(local, bn_hull_get_cell_centre(ship->hull, entry));
        bool any;
        if (distance < nearest && bn_is_cell_intact(battle, ship, entry) &&
            (find_bridge(battle, ship, entry, &any) != BN_NONE || !any)) {
            best = entry;
            nearest = distance;
        }
    }
    return best;
}

static bool can_be_boarded(BnBattle *battle, const BnShip *ship)
{
    return bn_find_closest_entry(battle, ship, ship->position) != BN_NONE;
}

static BnShip *get_boardable_ship(BnBattle *battle, const BnTroop *troop, BnRef ref)
{
    BnShip *ship = ref.kind == BN_UNIT_SHIP ? &battle->ships[ref.index] : NULL;
    return ship && bn_is_enemy_ship(ship, troop->side) && can_be_boarded(battle, ship) ? ship
                                                                                       : NULL;
}

BnShip *bn_choose_boarding_target(BnBattle *battle, const BnTroop *troop)
{
    const BnShip *home =
        troop->home.kind == BN_UNIT_SHIP ? &battle->ships[troop->home.index] : NULL;
    BnShip *target_ship = get_boardable_ship(battle, troop, troop->ordered_target);
    if (target_ship || (home && !home->boards))
        return target_ship;
    target_ship = home ? get_boardable_ship(battle, troop, home->ordered_target) : NULL;
    if (target_ship)
        return target_ship;
    int32_t nearest = bn_find_nearest_enemy_ship(
        battle, troop->side, bn_troop_get_position(battle, troop), can_be_boarded);
    return nearest == BN_NONE ? NULL : &battle->ships[nearest];
}

static void emit_board_event(BnBattle *battle, const BnTroop *troop, const BnShip *ship)
{
    bn_emit_event(battle, BN_EVENT_BOARD, bn_make_troop_ref(battle, troop),
                  bn_make_ship_ref(battle, ship), bn_troop_get_position(battle, troop));
}

void bn_enter_enemy_ship(BnBattle *battle, BnTroop *troop, BnShip *ship, int32_t entry)
{
    bn_enter_ship(battle, troop, ship, entry, BN_TROOP_INSIDE);
    emit_board_event(battle, troop, ship);
}

/* The entry with the fewest steps in the troop's current passage, or BN_NONE. */
static int32_t find_nearest_entry(const BnBattle *battle, const BnShip *ship, const BnTroop *troop)
{
    int32_t best = BN_NONE;
    int32_t min = BN_UNREACHED;
    for (int32_t i = 0; i < ship->hull->entry_count; i++) {
        int32_t entry = ship->hull->entries[i];
        int32_t steps =
            bn_get_step_count(battle, ship, bn_troop_get_passage(troop), troop->cell, entry);
        if (steps < min) {
            best = entry;
            min = steps;
        }
    }
    return best;
}

static bool wait_in_cell(const BnBattle *battle, BnTroop *troop)
{
    troop->internal->destination = BN_NONE;
    bn_pause_troop(battle, troop, WAIT_PERIOD);
    return false;
}

/* Moves toward `entry`, and there switches between inside and outside. */
static bool use_entry(BnBattle *battle, BnShip *ship, BnTroop *troop, int32_t entry)
{
    if (entry == BN_NONE)
        return wait_in_cell(battle, troop);
    troop->internal->destination = entry;
    if (entry != troop->cell)
        return true;
    troop->state = troop->state == BN_TROOP_INSIDE ? BN_TROOP_CLIMBING : BN_TROOP_INSIDE;
    troop->internal->destination = BN_NONE;
    if (troop->state == BN_TROOP_INSIDE && bn_is_enemy_ship(ship, troop->side))
        emit_board_event(battle, troop, ship);
    bn_pause_troop(battle, troop, bn_get_step_ticks(troop->stats));
    return false;
}

static bool is_cell_contested(const BnBattle *battle, const BnShip *ship, const BnTroop *boarder)
{
    BN_FOR_EACH_ABOARD (troop, battle, ship) {
        if (troop->side == ship->side && troop->state == BN_TROOP_INSIDE &&
            troop->cell == boarder->cell)
            return true;
    }
    return false;
}

static void advance_capture(BnBattle *battle, BnShip *ship, BnTroop *troop)
{
    troop->at_work = true;
    bn_pause_troop(battle, troop, HOLD_PERIOD);
    if (is_cell_contested(battle, ship, troop))
        return;
    ship->capture += HOLD_PERIOD * BN_TICK_SECONDS / troop->stats->capture_time;
    if (ship->capture < 1)
        return;
    BnRef self = bn_make_troop_ref(battle, troop);
    ship->capture = 1;
    ship->captor = troop->side;
    bn_emit_event(battle, BN_EVENT_CAPTURE, self, bn_make_ship_ref(battle, ship), ship->position);
    bn_defeat_ship(battle, ship, BN_SHIP_CAPTURED, (BnDamageSource){self, BN_CAUSE_NONE, BN_NONE});
}

/* A ship with no standing bridge is captured from whichever cells the boarders are in. */
static bool attack_bridge(BnBattle *battle, BnShip *ship, BnTroop *troop)
{
    troop->job = BN_JOB_CAPTURE;
    troop->target = bn_make_ship_ref(battle, ship);
    if (troop->state == BN_TROOP_CLIMBING) {
        bool keeps = troop->internal->destination != BN_NONE &&
                     bn_is_cell_intact(battle, ship, troop->internal->destination);
        return use_entry(battle, ship, troop,
                         keeps ? troop->internal->destination
                               : bn_find_closest_entry(battle, ship, troop->position));
    }
    bool any;
    troop->module = find_bridge(battle, ship, troop->cell, &any);
    if (any && troop->module == BN_NONE)
        return use_entry(battle, ship, troop, find_nearest_entry(battle, ship, troop));
    troop->internal->destination = any ? ship->hull->modules[troop->module].post : troop->cell;
    if (troop->internal->destination != troop->cell)
        return true;
    advance_capture(battle, ship, troop);
    return false;
}

static float get_jump_gravity(const BnBattle *battle)
{
    return bn_is_side_view(battle) ? BN_GRAVITY : 0;
}

/* Jumps to the nearest cell of `target_ship`, if it is in range and no terrain is between. */
static bool try_jump(BnBattle *battle, BnTroop *troop, BnShip *target_ship)
{
    BnPoint from = bn_troop_get_position(battle, troop);
    int32_t cell = bn_find_nearest_hull_cell(
        battle, target_ship, bn_point_to_local(&target_ship->transform, from), BN_PASSAGE_OUTSIDE);
    if (cell == BN_NONE)
        return false;
    BnPoint span = bn_subtract(bn_point_to_world(&target_ship->transform,
                                                 bn_hull_get_cell_centre(target_ship->hull, cell)),
                               from);
    /* `jump` limits the gap, and each end of the segment is half a cell within a hull. */
    if (bn_length(span) > troop->stats->jump + 1 ||
        bn_surface_cast_ray(battle->setup->surface, from, span, false) <= 1)
        return false;

    if (troop->ship != BN_NONE)
        bn_leave_ship(battle, troop);
    int32_t ticks = bn_seconds_to_ticks(bn_max(bn_length(span), 2) / JUMP_SPEED);
    float seconds = (float)ticks * BN_TICK_SECONDS;
    troop->velocity = bn_add(bn_scale(span, 1 / seconds), target_ship->velocity);
    troop->velocity.y -= get_jump_gravity(battle) * seconds / 2;
    troop->faces_left = span.x < 0;
    troop->state = BN_TROOP_JUMPING;
    troop->job = BN_JOB_BOARD;
    troop->target = bn_make_ship_ref(battle, target_ship);
    troop->internal->destination = cell;
    troop->arrival_tick = battle->counters.tick + ticks;
    troop->internal->wake_tick = battle->counters.tick + 1;
    troop->internal->terrain = (BnTerrainState){0};
    bn_emit_event(battle, BN_EVENT_JUMP, bn_make_troop_ref(battle, troop), troop->target, from);
    return true;
}

void bn_step_jump(BnBattle *battle, BnTroop *troop)
{
    float drop = get_jump_gravity(battle) * BN_TICK_SECONDS;
    BnPoint next =
        bn_add_scaled(troop->position, (BnPoint){troop->velocity.x, troop->velocity.y + drop / 2},
                      BN_TICK_SECONDS);
    if (bn_terrain_get_rule(battle->terrain, bn_floor(next.x), bn_floor(next.y))->solid) {
        bn_drop_to_terrain(battle, troop);
        return;
    }
    troop->position = next;
    troop->velocity.y += drop;
    if (battle->counters.tick < troop->arrival_tick)
        return;
    BnShip *target_ship = &battle->ships[troop->target.index];
    int32_t cell = troop->internal->destination;
    BnPoint hold = bn_point_to_world(&target_ship->transform,
                                     bn_hull_get_cell_centre(target_ship->hull, cell));
    if (bn_is_cell_intact(battle, target_ship, cell) && bn_distance(hold, next) <= CATCH_DISTANCE)
        bn_enter_ship(battle, troop, target_ship, cell, BN_TROOP_CLIMBING);
    else
        bn_drop_to_terrain(battle, troop);
}

/* Leaves the interior, climbs to the side that faces `target_ship`, and crosses. */
static bool cross_to_target(BnBattle *battle, BnShip *ship, BnTroop *troop, BnShip *target_ship)
{
    troop->job = BN_JOB_BOARD;
    troop->target = bn_make_ship_ref(battle, target_ship);
    if (troop->state == BN_TROOP_INSIDE)
        return use_entry(battle, ship, troop, find_nearest_entry(battle, ship, troop));
    if (troop->stats->flies) {
        bn_launch_flyer(battle, troop, ship->transform.x_axis);
        return false;
    }
    if (troop->internal->destination == BN_NONE ||
        !bn_is_cell_intact(battle, ship, troop->internal->destination)) {
        /* Approximate the two nearest cells by searching from each ship toward the other in
         * turn. */
        BnPoint near = bn_point_to_local(&target_ship->transform,
                                         bn_box_clamp_point(ship->bounds, target_ship->position));
        int32_t target_cell =
            bn_find_nearest_hull_cell(battle, target_ship, near, BN_PASSAGE_OUTSIDE);
        BnPoint point = bn_point_to_world(&target_ship->transform,
                                          bn_hull_get_cell_centre(target_ship->hull, target_cell));
        troop->internal->destination = bn_find_nearest_hull_cell(
            battle, ship, bn_point_to_local(&ship->transform, point), BN_PASSAGE_OUTSIDE);
    }
    if (troop->internal->destination != troop->cell)
        return true;
    return !try_jump(battle, troop, target_ship) && wait_in_cell(battle, troop);
}

/* Broad-phase test that lets idle boarders skip the target search. */
static bool is_enemy_near(const BnBattle *battle, const BnShip *ship, int32_t side, float reach)
{
    BnShipSearch search = bn_search_ships(battle, bn_box_grow(ship->bounds, reach));
    for (const BnShip *other; (other = bn_get_next_ship(&search));) {
        if (bn_is_enemy_ship(other, side))
            return true;
    }
    return false;
}

bool bn_update_boarder(BnBattle *battle, BnTroop *troop)
{
    BnShip *ship = &battle->ships[troop->ship];
    if (bn_is_enemy_ship(ship, troop->side))
        return attack_bridge(battle, ship, troop);

    bool outside = troop->state == BN_TROOP_CLIMBING;
    float reach = troop->stats->jump + EXIT_MARGIN + (outside ? EXIT_HYSTERESIS : 0);
    bool flies = troop->stats->flies;
    BnShip *target_ship = flies || is_enemy_near(battle, ship, troop->side, reach)
                              ? bn_choose_boarding_target(battle, troop)
                              : NULL;
    troop->module = BN_NONE;
    troop->at_work = false;
    if (target_ship ? flies || bn_box_get_distance(ship->bounds, target_ship->bounds) <= reach
                    : flies && ship->side != troop->side)
        return cross_to_target(battle, ship, troop, target_ship ? target_ship : ship);
    troop->job = BN_JOB_NONE;
    troop->target = BN_NULL_REF;
    return outside ? use_entry(battle, ship, troop, find_nearest_entry(battle, ship, troop))
                   : wait_in_cell(battle, troop);
}

bool bn_board_from_terrain(BnBattle *battle, BnTroop *troop)
{
    BnShip *target_ship = bn_choose_boarding_target(battle, troop);
    BnPoint near =
        target_ship ? bn_box_clamp_point(target_ship->bounds, troop->position) : troop->position;
    if (!target_ship || bn_distance(near, troop->position) > MAX_WALK_DISTANCE ||
        troop->state == BN_TROOP_ABOARD)
        return false;
    if (!try_jump(battle, troop, target_ship)) {
        if (bn_is_side_view(battle))
            near.y = bn_surface_get_ground(battle->setup->surface, near) - 0.5F;
        bn_send_troop(battle, troop, near);
    }
    return true;
}
