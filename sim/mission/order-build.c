/* The build order: add units to a shipwright's queue. */
#include "mission/order-handler.h"
#include "ship/shipwright.h"

static BnOrderRejection check_ship(const BnBattle *battle, const BnShip *ship, const BnOrder *order)
{
    if (!(ship->hull->roles & BN_ROLE_SHIPWRIGHT))
        return BN_REJECTION_NO_SHIPWRIGHT;
    return bn_shipwright_can_build(battle, order) ? BN_REJECTION_NONE
                                                  : BN_REJECTION_INVALID_PRODUCT;
}

const BnOrderHandler bn_build_order_handler = {
    .check_ship = check_ship,
    .apply_to_ship = bn_shipwright_enqueue,
};
