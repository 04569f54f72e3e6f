#include "ship/shipwright.h"

#include "ballonet/ground.h"
#include "combat/damage.h"
#include "core/hash.h"
#include "ship/motion.h"
#include "ship/placement.h"
#include "state/events.h"
#include "state/spatial-index.h"
#include "state/spawn.h"
#include "state/terrain-state.h"
#include "state/troop-placement.h"

#include <assert.h>

/* Ticks between spawn attempts for a unit that has no free position. */
#define LAUNCH_PERIOD (10 * BN_SHIPWRIGHT_PERIOD)
/* A vessel whose waterline is more than this many cells above the water is aground. */
#define MAX_AFLOAT_HEIGHT 0.125F

/* The combined stats of the ship's working shipwrights. */
static BnShipwrightStats sum_shipwright_stats(const BnBattle *battle, const BnShip *ship)
{
    BnShipwrightStats totals = {0};
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        const BnShipwrightStats *stats = &ship->hull->modules[i].stats->shipwright;
        if (stats->reach > 0 && bn_module_is_working(&bn_get_modules(battle, ship)[i])) {
            totals.reach = bn_max(totals.reach, stats->reach);
            totals.repair_rate += stats->repair_rate;
            totals.build_rate += stats->build_rate;
        }
    }
    return totals;
}

static float get_distance_to_ship(const BnShip *ship, BnPoint point)
{
    return bn_distance(point, bn_box_clamp_point(ship->bounds, point));
}

static void repair_nearby_units(BnBattle *battle, const BnShip *owner, float reach, float amount)
{
    for (BnShip *ship = battle->ships; ship < battle->ships + battle->counters.ship_count; ship++) {
        if (ship != owner && ship->side == owner->side && ship->state == BN_SHIP_FIGHTING &&
            bn_boxes_overlap(bn_box_grow(owner->bounds, reach), ship->bounds))
            bn_repair_ship(battle, ship, amount);
    }
    BnTroop *boat;
    for (int32_t i = 0; (boat = bn_get_boat(battle, i)); i++) {
        if (boat->state != BN_TROOP_DEAD && !bn_are_enemies(boat->side, owner->side) &&
            get_distance_to_ship(owner, boat->position) <= reach)
            boat->health = bn_min(boat->health + amount, boat->stats->health);
    }
}

static const BnOrder *get_scheduled_order(const BnBattle *battle, int32_t schedule_index)
{
    return &battle->setup->parts.orders[battle->setup->order_schedule[schedule_index]];
}

bool bn_shipwright_can_build(const BnBattle *battle, const BnOrder *order)
{
    const BnParts *parts = &battle->setup->parts;
    assert(order->blueprint >= BN_NONE && order->blueprint < parts->blueprint_count);
    return order->count >= 1 &&
           (order->troop != BN_NONE ||
            (order->blueprint != BN_NONE &&
             parts->blueprints[order->blueprint].view == battle->terrain->view));
}

static bool is_queued_order(const BnBattle *battle, const BnShip *ship, const BnOrder *order)
{
    return order->kind == BN_ORDER_BUILD && order->unit == ship->id &&
           bn_shipwright_can_build(battle, order);
}

void bn_shipwright_enqueue(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    if (ship->internal->build_queue.queued_order_count++ == 0) {
        while (get_scheduled_order(battle, ship->internal->build_queue.schedule_index) != order)
            ship->internal->build_queue.schedule_index++;
    }
}

static float get_build_cost(const BnBattle *battle, const BnOrder *order)
{
    return order->troop != BN_NONE ? bn_stats_get_troop(battle->stats, order->troop)->cost
                                   : battle->setup->hulls[order->blueprint]->cost;
}

const BnOrder *bn_ship_get_build_order(const BnBattle *battle, const BnShip *ship, float *fraction)
{
    if (ship->internal->build_queue.queued_order_count == 0)
        return NULL;
    const BnOrder *order = get_scheduled_order(battle, ship->internal->build_queue.schedule_index);
    const float cost = get_build_cost(battle, order);
    *fraction = ship->internal->build_queue.progress < cost
                    ? ship->internal->build_queue.progress / cost
                    : 1;
    return order;
}

/* Whether `cell` is safe for a new troop of `type`, and has no boat in it. */
static bool is_free_spawn_cell(const BnBattle *battle, const BnTroopStats *type, BnCell cell)
{
    if (!bn_is_safe_spawn_cell(battle, type, cell))
        return false;
    const BnTroop *boat;
    for (int32_t i = 0; (boat = bn_get_boat(battle, i)); i++) {
        if (boat->state != BN_TROOP_DEAD && bn_cells_are_equal(bn_troop_get_cell(boat), cell))
            return false;
    }
    return true;
}

/* Lowers a new ship on a side map to where it rests. A vessel must then be afloat. */
static bool try_settle_ship(const BnBattle *battle, BnSceneShip *ship)
{
    const BnHull *hull = battle->setup->hulls[ship->blueprint];
    if (!bn_can_place_ship(battle, ship) || !bn_find_ship_position(battle, ship))
        return false;
    const BnTransform transform = bn_hull_make_scene_transform(hull, ship);
    return hull->kind != BN_SHIP_VESSEL ||
           bn_get_waterline_depth(battle, hull, &transform) > -MAX_AFLOAT_HEIGHT;
}

/* Finds a heading at which a new ship fits: bow away from `owner`, or else parallel to it. */
static bool try_orient_ship(const BnBattle *battle, const BnShip *owner, BnSceneShip *ship)
{
    const BnPoint away = bn_subtract(ship->position, owner->position);
    if (bn_is_side_view(battle)) {
        ship->facing = away.x < 0 ? BN_FACING_LEFT : BN_FACING_RIGHT;
        return try_settle_ship(battle, ship);
    }
    const float x_heading = away.x < 0 ? 180 : 0;
    const float y_heading = away.y < 0 ? 270 : 90;
    const bool beside = fabsf(away.x) > fabsf(away.y);
    ship->heading = beside ? x_heading : y_heading;
    if (bn_can_place_ship(battle, ship))
        return true;
    ship->heading = beside ? y_heading : x_heading;
    return bn_can_place_ship(battle, ship);
}

/* The unit to spawn, and the best position found so far. */
typedef struct {
    const BnOrder *order;
    BnSceneShip ship; /* Its position is also used for a troop. */
    float distance;
} SpawnSearch;

static void try_spawn_cell(const BnBattle *battle, const BnShip *owner, SpawnSearch *search,
                           BnCell cell)
{
    BnSceneShip ship = search->ship;
    ship.position = bn_cell_get_centre(cell);
    const float distance = bn_distance(ship.position, owner->position);
    const int32_t troop = search->order->troop;
    if (distance < search->distance &&
        (troop == BN_NONE
             ? try_orient_ship(battle, owner, &ship)
             : get_distance_to_ship(owner, ship.position) > 0 &&
                   is_free_spawn_cell(battle, bn_stats_get_troop(battle->stats, troop), cell)))
        *search = (SpawnSearch){search->order, ship, distance};
}

/* Finds the nearest free position within `reach` for the unit of `order`. Returns false if there is
 * none. */
static bool find_spawn_position(const BnBattle *battle, const BnShip *owner, const BnOrder *order,
                                float reach, BnSpawnRequest *request)
{
    SpawnSearch search = {.order = order, .distance = INFINITY};
    bn_table_set_defaults(&bn_scene_ship_table, &search.ship);
    search.ship.side = owner->side;
    search.ship.id = bn_derive_id(owner->id, owner->internal->spawn_count);
    search.ship.blueprint = order->blueprint;
    if (order->troop == BN_NONE) {
        const BnHull *hull = battle->setup->hulls[order->blueprint];
        if (!bn_has_capacity_for_ship(battle, hull))
            return false;
        reach += (float)(hull->width > hull->height ? hull->width : hull->height) / 2;
    }
    const BnBox area = bn_box_grow(owner->bounds, reach);
    for (int32_t y = bn_floor(area.top); y < bn_ceiling(area.bottom); y++) {
        for (int32_t x = bn_floor(area.left); x < bn_ceiling(area.right); x++)
            try_spawn_cell(battle, owner, &search, (BnCell){x, y});
    }
    request->kind = order->troop == BN_NONE ? BN_UNIT_SHIP : BN_UNIT_TROOP;
    request->ship = search.ship;
    request->troop =
        (BnSceneTroop){owner->side, search.ship.id, order->troop, search.ship.position};
    return search.distance < INFINITY;
}

static bool advance_build(BnBattle *battle, BnShip *ship, BnShipwrightStats totals,
                          BnSpawnRequest *request)
{
    BnBuildQueue *queue = &ship->internal->build_queue;
    const BnOrder *order = get_scheduled_order(battle, queue->schedule_index);
    const float cost = get_build_cost(battle, order);
    if (queue->progress < cost || queue->progress == 0)
        queue->progress += totals.build_rate * BN_SHIPWRIGHT_PERIOD * BN_TICK_SECONDS;
    else if (!bn_is_periodic_task_due(battle, ship->id, LAUNCH_PERIOD))
        return false;
    return queue->progress >= cost &&
           find_spawn_position(battle, ship, order, totals.reach, request);
}

bool bn_shipwright_step(BnBattle *battle, BnShip *ship, BnSpawnRequest *request)
{
    const BnShipwrightStats totals = sum_shipwright_stats(battle, ship);
    if (totals.repair_rate > 0)
        repair_nearby_units(battle, ship, totals.reach,
                            totals.repair_rate * BN_SHIPWRIGHT_PERIOD * BN_TICK_SECONDS);
    return totals.build_rate > 0 && ship->internal->build_queue.queued_order_count > 0 &&
           advance_build(battle, ship, totals, request);
}

void bn_shipwright_finish_unit(BnBattle *battle, BnShip *ship, BnRef unit)
{
    BnBuildQueue *queue = &ship->internal->build_queue;
    ship->internal->spawn_count++;
    bn_emit_event(battle, BN_EVENT_BUILT, bn_make_ship_ref(battle, ship), unit,
                  bn_ref_get_position(battle, unit));
    queue->progress = 0;
    if (++queue->built_count < get_scheduled_order(battle, queue->schedule_index)->count)
        return;
    queue->built_count = 0;
    if (--queue->queued_order_count > 0) {
        while (!is_queued_order(battle, ship, get_scheduled_order(battle, ++queue->schedule_index)))
            continue;
    }
}
