/* The launch order: send out flyers. */
#include "mission/order-handler.h"

static BnOrderRejection check_ship(const BnBattle *battle, const BnShip *ship, const BnOrder *order)
{
    return ship->hull->roles & BN_ROLE_HANGAR ? BN_REJECTION_NONE : BN_REJECTION_NO_HANGAR;
}

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    ship->launches = true;
    ship->internal->launch_order_tick = battle->counters.tick;
}

const BnOrderHandler bn_launch_order_handler = {
    .check_ship = check_ship,
    .apply_to_ship = apply_to_ship,
};
