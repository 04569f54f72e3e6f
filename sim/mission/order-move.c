/* The move order: go to a point and stay there. */
#include "mission/order-handler.h"
#include "state/troop-state.h"
#include "troop/intent.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    bn_set_ship_helm(ship, BN_HELM_MOVE, order->point);
    ship->internal->top_captain.plan_tick = 0;
}

static BnOrderRejection check_troop(const BnBattle *battle, const BnTroop *troop,
                                    const BnOrder *order)
{
    if (bn_is_on_terrain(troop) && !bn_can_send_troop(battle, troop, order->point))
        return BN_REJECTION_NO_ROUTE;
    return BN_REJECTION_NONE;
}

static void apply_to_troop(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    bn_set_troop_helm(battle, troop, BN_HELM_MOVE, order->point);
    if (bn_is_on_terrain(troop)) {
        bn_send_troop(battle, troop, order->point);
    } else if (troop->ship != BN_NONE && troop->state != BN_TROOP_DOCKED) {
        const BnShip *ship = &battle->ships[troop->ship];
        troop->internal->destination = bn_find_nearest_hull_cell(
            battle, ship, bn_point_to_local(&ship->transform, order->point),
            bn_troop_get_passage(troop));
    }
}

const BnOrderHandler bn_move_order_handler = {
    .check_ship = bn_check_ship_is_mobile,
    .apply_to_ship = apply_to_ship,
    .check_troop = check_troop,
    .apply_to_troop = apply_to_troop,
};
