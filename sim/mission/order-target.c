/* The target order: prefer one enemy. */
#include "mission/order-handler.h"

static BnOrderRejection check_ship(const BnBattle *battle, const BnShip *ship, const BnOrder *order)
{
    return bn_check_order_target(battle, order, ship->side);
}

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    ship->ordered_target = bn_battle_find_unit(battle, order->target);
    ship->internal->top_captain.plan_tick = 0;
}

static BnOrderRejection check_troop(const BnBattle *battle, const BnTroop *troop,
                                    const BnOrder *order)
{
    return bn_check_order_target(battle, order, troop->side);
}

/* An unarmed boarder still uses its target, as the ship to board. */
static BnOrderRejection advise_troop(const BnTroop *troop)
{
    return troop->stats->weapon != BN_NONE || troop->stats->boards ? BN_REJECTION_NONE
                                                                   : BN_REJECTION_POINTLESS_UNARMED;
}

const BnOrderHandler bn_target_order_handler = {
    .check_ship = check_ship,
    .apply_to_ship = apply_to_ship,
    .check_troop = check_troop,
    .apply_to_troop = bn_set_troop_target,
    .advise_troop = advise_troop,
};
