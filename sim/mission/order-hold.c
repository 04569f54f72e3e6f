/* The hold order: stay at the current position. */
#include "mission/order-handler.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    if (ship->hull->kind != BN_SHIP_BUILDING)
        bn_set_ship_helm(ship, BN_HELM_HOLD, ship->position);
}

static void apply_to_troop(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    bn_stop_troop(battle, troop, BN_HELM_HOLD);
}

const BnOrderHandler bn_hold_order_handler = {
    .apply_to_ship = apply_to_ship,
    .apply_to_troop = apply_to_troop,
    .advise_ship = bn_advise_if_immobile,
};
