/* The embark order: go to a boat and enter it. */
#include "mission/order-handler.h"
#include "state/spatial-index.h"
#include "state/terrain-state.h"
#include "state/troop-state.h"
#include "troop/boats.h"
#include "troop/intent.h"
#include "troop/route-following.h"

#include <assert.h>

/* The first free boat in the troop's cell, or else in an adjacent one. */
static BnTroop *find_adjacent_boat(const BnBattle *battle, const BnTroop *troop)
{
    BnTroop *found = NULL;
    BnTroop *boat;
    for (int32_t i = 0; (boat = bn_get_boat(battle, i)); i++) {
        if (!bn_boat_is_free(battle, boat, troop->side) ||
            !bn_is_adjacent_to_boat(battle, troop, boat) ||
            (troop->state == BN_TROOP_ABOARD &&
             boat == &battle->troops[troop->internal->terrain.boat]))
            continue;
        if (bn_cells_are_equal(bn_troop_get_cell(boat), bn_troop_get_cell(troop)))
            return boat;
        found = found ? found : boat;
    }
    return found;
}

static const BnTroop *find_ordered_boat(const BnBattle *battle, const BnTroop *troop,
                                        const BnOrder *order)
{
    if (order->target == 0)
        return find_adjacent_boat(battle, troop);
    const BnRef target = bn_battle_find_unit(battle, order->target);
    return target.kind == BN_UNIT_TROOP ? &battle->troops[target.index] : NULL;
}

static BnOrderRejection check_troop(const BnBattle *battle, const BnTroop *troop,
                                    const BnOrder *order)
{
    if (!bn_is_on_terrain(troop))
        return BN_REJECTION_NOT_ON_TERRAIN;
    if (bn_is_boat(troop->stats))
        return BN_REJECTION_IS_BOAT;
    const BnTroop *boat = find_ordered_boat(battle, troop, order);
    if (!boat || !bn_boat_is_free(battle, boat, troop->side))
        return BN_REJECTION_NO_FREE_BOAT;
    if (!bn_is_adjacent_to_boat(battle, troop, boat) &&
        !bn_can_reach_cell(battle, troop, bn_troop_get_cell(boat)))
        return BN_REJECTION_NO_ROUTE;
    return BN_REJECTION_NONE;
}

static void apply_to_troop(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    bn_init_terrain_state(battle, troop);
    const BnTroop *boat = find_ordered_boat(battle, troop, order);
    assert(boat);
    bn_redirect_troop(battle, troop, BN_INTENT_EMBARK, bn_troop_get_cell(boat));
    troop->internal->terrain.planned_boat = (int32_t)(boat - battle->troops);
    bn_set_troop_helm(battle, troop, BN_HELM_HOLD, troop->position);
}

const BnOrderHandler bn_embark_order_handler = {
    .check_troop = check_troop,
    .apply_to_troop = apply_to_troop,
};
