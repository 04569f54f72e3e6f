#include "mission/order-handler.h"

#include "state/job-assignment.h"
#include "state/spatial-index.h"
#include "state/terrain-state.h"
#include "state/troop-state.h"
#include "troop/intent.h"

BnOrderRejection bn_check_ship_is_mobile(const BnBattle *battle, const BnShip *ship,
                                         const BnOrder *order)
{
    return ship->hull->kind == BN_SHIP_BUILDING ? BN_REJECTION_IMMOBILE : BN_REJECTION_NONE;
}

BnOrderRejection bn_advise_if_immobile(const BnShip *ship)
{
    return ship->hull->kind == BN_SHIP_BUILDING ? BN_REJECTION_POINTLESS_IMMOBILE
                                                : BN_REJECTION_NONE;
}

bool bn_order_selects_gun(const BnBattle *battle, const BnShip *ship, const BnOrder *order,
                          int32_t index)
{
    const BnHullModule *part = &ship->hull->modules[index];
    return part->weapon && bn_get_modules(battle, ship)[index].state == BN_MODULE_STANDING &&
           (order->module == 0 || order->module == part->placement.id);
}

BnOrderRejection bn_check_ship_has_gun(const BnBattle *battle, const BnShip *ship,
                                       const BnOrder *order)
{
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        if (bn_order_selects_gun(battle, ship, order, i))
            return BN_REJECTION_NONE;
    }
    return order->module != 0 && ship->hull->roles & BN_ROLE_GUN ? BN_REJECTION_NO_SUCH_GUN
                                                                 : BN_REJECTION_UNARMED;
}

BnOrderRejection bn_check_troop_is_armed(const BnBattle *battle, const BnTroop *troop,
                                         const BnOrder *order)
{
    return troop->stats->weapon == BN_NONE ? BN_REJECTION_UNARMED : BN_REJECTION_NONE;
}

BnOrderRejection bn_check_order_target(const BnBattle *battle, const BnOrder *order, int32_t side)
{
    const BnRef target = bn_battle_find_unit(battle, order->target);
    bool valid = order->target == 0;
    if (target.kind == BN_UNIT_SHIP)
        valid = bn_is_enemy_ship(&battle->ships[target.index], side);
    else if (target.kind == BN_UNIT_TROOP)
        valid = bn_ref_is_alive(battle, target) && battle->troops[target.index].side != side;
    return valid ? BN_REJECTION_NONE : BN_REJECTION_INVALID_TARGET;
}

BnRef bn_find_approach_target(const BnBattle *battle, const BnShip *ship, const BnOrder *order)
{
    if (order->target == 0 && ship->target != BN_NONE)
        return bn_make_ship_ref(battle, &battle->ships[ship->target]);
    return bn_battle_find_unit(battle, order->target);
}

BnOrderRejection bn_check_ship_can_approach(const BnBattle *battle, const BnShip *ship,
                                            const BnOrder *order)
{
    const BnOrderRejection rejection = bn_check_order_target(battle, order, ship->side);
    if (rejection != BN_REJECTION_NONE)
        return rejection;
    return bn_find_approach_target(battle, ship, order).kind == BN_UNIT_SHIP
               ? BN_REJECTION_NONE
               : BN_REJECTION_NO_TARGET_SHIP;
}

void bn_set_ship_helm(BnShip *ship, BnHelm helm, BnPoint goal)
{
    ship->helm = helm;
    ship->goal = goal;
    ship->internal->waypoint = ship->position;
}

void bn_set_troop_helm(BnBattle *battle, BnTroop *troop, BnHelm helm, BnPoint goal)
{
    if (troop->ship != BN_NONE)
        bn_cancel_job(battle, troop);
    troop->helm = helm;
    troop->goal = goal;
}

void bn_stop_troop(BnBattle *battle, BnTroop *troop, BnHelm helm)
{
    if (bn_is_on_terrain(troop)) {
        bn_init_terrain_state(battle, troop);
        bn_clear_intents(battle, bn_get_vehicle(battle, troop));
    }
    bn_set_troop_helm(battle, troop, helm, bn_troop_get_position(battle, troop));
}

void bn_set_troop_target(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    troop->ordered_target = bn_battle_find_unit(battle, order->target);
    troop->helm = BN_HELM_CAPTAIN;
}
