/* The ram order: collide with an enemy ship. */
#include "mission/order-handler.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    ship->ordered_target = bn_find_approach_target(battle, ship, order);
    ship->helm = BN_HELM_RAM;
}

const BnOrderHandler bn_ram_order_handler = {
    .check_ship = bn_check_ship_can_approach,
    .apply_to_ship = apply_to_ship,
    .advise_ship = bn_advise_if_immobile,
};
