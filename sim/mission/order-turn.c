/* The turn order: reverse the heading. */
#include "mission/order-handler.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    bn_set_ship_helm(ship, BN_HELM_TURN, bn_scale(ship->transform.x_axis, -1));
}

const BnOrderHandler bn_turn_order_handler = {
    .check_ship = bn_check_ship_is_mobile,
    .apply_to_ship = apply_to_ship,
};
