/* The release order: end manual control and any movement order. */
#include "mission/order-handler.h"
#include "state/module-state.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    ship->helm = BN_HELM_CAPTAIN;
    ship->manual_aim = false;
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        if (!bn_order_selects_gun(battle, ship, order, i))
            continue;
        bn_wake_module(battle, ship, i);
    }
}

static void apply_to_troop(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    troop->manual_aim = false;
    bn_stop_troop(battle, troop, BN_HELM_CAPTAIN);
}

const BnOrderHandler bn_release_order_handler = {
    .apply_to_ship = apply_to_ship,
    .apply_to_troop = apply_to_troop,
};
