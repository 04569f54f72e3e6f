#include "mission/orders.h"

#include "ai/captain.h"
#include "mission/order-handler.h"
#include "state/events.h"
#include "state/terrain-state.h"
#include "state/troop-state.h"

#include <assert.h>

#define ORDER_HANDLER(kind, name, ...) [kind] = &bn_##name##_order_handler,
static const BnOrderHandler *const handlers[] = {BN_ORDER_KINDS(ORDER_HANDLER)};

static BnOrderRejection check_ship_order(const BnBattle *battle, const BnShip *ship,
                                         const BnOrder *order)
{
    const BnOrderHandler *handler = handlers[order->kind];
    if (ship->state > BN_SHIP_DISARMED)
        return BN_REJECTION_DEFEATED;
    if (!handler->apply_to_ship)
        return BN_REJECTION_NEEDS_TROOP;
    return handler->check_ship ? handler->check_ship(battle, ship, order) : BN_REJECTION_NONE;
}

static BnOrderRejection check_troop_order(const BnBattle *battle, const BnTroop *troop,
                                          const BnOrder *order)
{
    const BnOrderHandler *handler = handlers[order->kind];
    if (!handler->apply_to_troop)
        return BN_REJECTION_NEEDS_SHIP;
    if (!handler->check_troop)
        return BN_REJECTION_NONE;
    if (!bn_is_on_terrain(troop) || troop->internal->terrain.initialized)
        return handler->check_troop(battle, troop, order);
    /* A troop that has just reached the terrain has no cell yet. Give a copy one, so that the
     * battle stays unchanged. */
    BnTroopInternal internal = *troop->internal;
    BnTroop copy = *troop;
    copy.internal = &internal;
    bn_init_terrain_state(battle, &copy);
    return handler->check_troop(battle, &copy, order);
}

/* Returns the reason for which the step skips `order`, or BN_REJECTION_NONE. */
static BnOrderRejection check_execution(const BnBattle *battle, const BnOrder *order)
{
    assert((unsigned)order->kind < BN_ORDER_KIND_COUNT);
    const BnRef unit = bn_battle_find_unit(battle, order->unit);
    if (!bn_ref_is_alive(battle, unit))
        return BN_REJECTION_NO_UNIT;
    return unit.kind == BN_UNIT_SHIP
               ? check_ship_order(battle, &battle->ships[unit.index], order)
               : check_troop_order(battle, &battle->troops[unit.index], order);
}

BnOrderRejection bn_battle_check_order(const BnBattle *battle, const BnOrder *order)
{
    const BnOrderRejection rejection = check_execution(battle, order);
    if (rejection != BN_REJECTION_NONE && !bn_rejection_is_about_arguments(rejection))
        return rejection;
    /* A reason about the unit takes precedence over one about the arguments. */
    const BnOrderHandler *handler = handlers[order->kind];
    const BnRef unit = bn_battle_find_unit(battle, order->unit);
    BnOrderRejection advice = BN_REJECTION_NONE;
    if (unit.kind == BN_UNIT_SHIP && handler->advise_ship)
        advice = handler->advise_ship(&battle->ships[unit.index]);
    else if (unit.kind == BN_UNIT_TROOP && handler->advise_troop)
        advice = handler->advise_troop(&battle->troops[unit.index]);
    return advice != BN_REJECTION_NONE ? advice : rejection;
}

static void wake_troop(const BnBattle *battle, BnTroop *troop)
{
    troop->internal->wake_tick = troop->internal->next_scan_tick = battle->counters.tick;
}

static void apply_order(BnBattle *battle, BnRef unit, const BnOrder *order)
{
    if (unit.kind == BN_UNIT_TROOP) {
        wake_troop(battle, &battle->troops[unit.index]);
        handlers[order->kind]->apply_to_troop(battle, &battle->troops[unit.index], order);
        return;
    }
    BnShip *ship = &battle->ships[unit.index];
    const BnHelm previous_helm = ship->helm;
    handlers[order->kind]->apply_to_ship(battle, ship, order);
    if (ship->helm != previous_helm)
        ship->internal->top_captain.plan_tick = 0;
    bn_update_captain(battle, ship, true);
}

/* The state changes that a rejected order makes. They are part of the hashes, so removing them
 * needs a new BN_RULES_VERSION. */
static void apply_rejected_order(BnBattle *battle, BnRef unit, const BnOrder *order,
                                 BnOrderRejection rejection)
{
    if (rejection == BN_REJECTION_NO_HANGAR)
        handlers[order->kind]->apply_to_ship(battle, &battle->ships[unit.index], order);
    if (unit.kind != BN_UNIT_TROOP || rejection == BN_REJECTION_NO_UNIT)
        return;
    BnTroop *troop = &battle->troops[unit.index];
    wake_troop(battle, troop);
    if (order->kind == BN_ORDER_AIM)
        troop->aim = order->point;
    if (order->kind == BN_ORDER_FIRE)
        handlers[order->kind]->apply_to_troop(battle, troop, order);
    if (bn_is_on_terrain(troop) &&
        (order->kind == BN_ORDER_MOVE || order->kind == BN_ORDER_EMBARK ||
         order->kind == BN_ORDER_DISEMBARK))
        bn_init_terrain_state(battle, troop);
}

void bn_execute_due_orders(BnBattle *battle)
{
    const BnParts *parts = &battle->setup->parts;
    for (; battle->counters.next_order < parts->order_count; battle->counters.next_order++) {
        int32_t index = battle->setup->order_schedule[battle->counters.next_order];
        const BnOrder *order = &parts->orders[index];
        if (order->tick >= battle->counters.tick)
            return;
        BnRef unit = bn_battle_find_unit(battle, order->unit);
        const BnOrderRejection rejection = check_execution(battle, order);
        if (rejection == BN_REJECTION_NONE)
            apply_order(battle, unit, order);
        else
            apply_rejected_order(battle, unit, order, rejection);
        BnEventKind kind = rejection == BN_REJECTION_NONE ? BN_EVENT_ORDER : BN_EVENT_SKIPPED;
        BnEvent *event =
            bn_emit_event(battle, kind, unit, bn_battle_find_unit(battle, order->target),
                          bn_ref_get_position(battle, unit));
        event->source_id = order->unit;
        event->detail = index;
    }
}
