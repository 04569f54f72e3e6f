/* The pattern order: set the number of shots in a volley. */
#include "mission/order-handler.h"
#include "state/module-state.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        if (!bn_order_selects_gun(battle, ship, order, i))
            continue;
        bn_get_modules(battle, ship)[i].gun.volley =
            bn_fit_volley(ship->hull->modules[i].weapon->barrels, order->volley);
        bn_wake_module(battle, ship, i);
    }
}

static void apply_to_troop(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    troop->gun.volley = bn_fit_volley(
        bn_stats_get_weapon(battle->stats, troop->stats->weapon)->barrels, order->volley);
}

const BnOrderHandler bn_pattern_order_handler = {
    .check_ship = bn_check_ship_has_gun,
    .apply_to_ship = apply_to_ship,
    .check_troop = bn_check_troop_is_armed,
    .apply_to_troop = apply_to_troop,
};
