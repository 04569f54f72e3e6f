#include "troop/intent.h"

#include "state/terrain-state.h"
#include "troop/route-following.h"

void bn_clear_intents(BnBattle *battle, BnTroop *troop)
{
    const int32_t rider_count = troop->internal->terrain.rider_count;
    for (int32_t i = 0; i <= rider_count; i++) {
        bn_set_intent(troop, BN_INTENT_NONE, troop->internal->terrain.cell);
        troop = &battle->troops[troop->internal->terrain.next_rider];
    }
}

void bn_redirect_troop(BnBattle *battle, BnTroop *troop, BnIntent intent, BnCell goal)
{
    if (troop->state == BN_TROOP_ABOARD)
        bn_set_intent(&battle->troops[troop->internal->terrain.boat], BN_INTENT_NONE, goal);
    else
        bn_clear_intents(battle, troop);
    bn_set_intent(troop, intent, goal);
}

BnTroop *bn_get_vehicle(const BnBattle *battle, BnTroop *troop)
{
    return troop->state == BN_TROOP_ABOARD ? &battle->troops[troop->internal->terrain.boat] : troop;
}

/* Side-map routes follow the ground, so there an order to a skyship's rider routes the skyship. */
static BnTroop *get_routed_troop(const BnBattle *battle, BnTroop *troop)
{
    BnTroop *vehicle = bn_get_vehicle(battle, troop);
    return bn_is_side_view(battle) && bn_is_skyship(vehicle->stats) ? vehicle : troop;
}

void bn_send_troop(BnBattle *battle, BnTroop *troop, BnPoint point)
{
    const BnCell goal = bn_point_to_cell(point.x, point.y);
    bn_init_terrain_state(battle, troop);
    troop = get_routed_troop(battle, troop);
    if (troop->internal->terrain.intent != BN_INTENT_GO ||
        !bn_cells_are_equal(troop->internal->terrain.goal, goal))
        bn_redirect_troop(battle, troop, BN_INTENT_GO, goal);
}

bool bn_can_send_troop(const BnBattle *battle, const BnTroop *troop, BnPoint point)
{
    return bn_can_reach_cell(battle, get_routed_troop(battle, (BnTroop *)troop),
                             bn_point_to_cell(point.x, point.y));
}
