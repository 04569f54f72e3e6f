/* The board order: send boarders to an enemy ship. */
#include "ballonet/design.h"
#include "mission/order-handler.h"

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    ship->ordered_target = bn_find_approach_target(battle, ship, order);
    ship->helm = BN_HELM_BOARD;
    ship->boards = true;
}

static BnOrderRejection check_troop(const BnBattle *battle, const BnTroop *troop,
                                    const BnOrder *order)
{
    if (!bn_is_boarder(troop->stats))
        return BN_REJECTION_NOT_BOARDER;
    return bn_check_order_target(battle, order, troop->side);
}

static BnOrderRejection advise_ship(const BnShip *ship)
{
    return bn_hull_compute_derived_stats(ship->hull).boarders > 0
               ? BN_REJECTION_NONE
               : BN_REJECTION_POINTLESS_NO_BOARDERS;
}

const BnOrderHandler bn_board_order_handler = {
    .check_ship = bn_check_ship_can_approach,
    .apply_to_ship = apply_to_ship,
    .check_troop = check_troop,
    .apply_to_troop = bn_set_troop_target,
    .advise_ship = advise_ship,
};
