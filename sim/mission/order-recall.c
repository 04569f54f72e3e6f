/* The recall order: bring flyers back, and keep flyers and boarders aboard. */
#include "ballonet/design.h"
#include "mission/order-handler.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    ship->launches = ship->boards = false;
    ship->internal->launch_order_tick = 0;
}

static BnOrderRejection advise_ship(const BnShip *ship)
{
    const BnDerivedStats derived = bn_hull_compute_derived_stats(ship->hull);
    return derived.aircraft + derived.boarders > 0 ? BN_REJECTION_NONE
                                                   : BN_REJECTION_POINTLESS_NO_SORTIES;
}

const BnOrderHandler bn_recall_order_handler = {
    .apply_to_ship = apply_to_ship,
    .advise_ship = advise_ship,
};
