/* The aim order: point the guns under manual control. */
#include "mission/order-handler.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    ship->manual_aim = true;
    ship->aim = order->point;
}

static void apply_to_troop(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    troop->manual_aim = true;
    troop->aim = order->point;
}

const BnOrderHandler bn_aim_order_handler = {
    .apply_to_ship = apply_to_ship,
    .check_troop = bn_check_troop_is_armed,
    .apply_to_troop = apply_to_troop,
};
