/* The disembark order: leave the boat, onto adjacent land if there is any, and otherwise into the
 * water. */
#include "mission/order-handler.h"
#include "path/mover.h"
#include "path/nav-grid.h"
#include "path/side-search.h"
#include "state/terrain-state.h"

static bool is_standable_cell(const BnBattle *battle, const BnMover *mover, BnCell cell)
{
    const BnTileRule *rule = bn_get_cell_rule(battle->terrain, cell);
    return bn_mover_can_enter(mover, rule) && !bn_rule_is_deep(rule);
}

/* Finds a step from the rider's cell to a cell where it can stand. */
static bool find_landing(const BnBattle *battle, const BnTroop *troop, BnSideStep *step)
{
    const BnMover mover = bn_mover_make_for_troop(troop->stats);
    const BnCell cell = troop->internal->terrain.cell;
    if (is_standable_cell(battle, &mover, cell))
        return false;
    for (int direction = 0; direction < BN_STRAIGHT_COUNT; direction++) {
        const BnCell beside = bn_cell_get_neighbour(cell, direction);
        *step = (BnSideStep){cell, beside, beside};
        if (bn_is_side_view(battle) &&
            (beside.x == cell.x ||
             !bn_side_find_step(battle->terrain, mover.step_height, cell, beside.x - cell.x, step)))
            continue;
        if (is_standable_cell(battle, &mover, step->end))
            return true;
    }
    return false;
}

static BnOrderRejection check_troop(const BnBattle *battle, const BnTroop *troop,
                                    const BnOrder *order)
{
    if (troop->state != BN_TROOP_ABOARD)
        return BN_REJECTION_NOT_IN_BOAT;
    const BnMover mover = bn_mover_make_for_troop(troop->stats);
    BnSideStep step;
    if (!find_landing(battle, troop, &step) &&
        !bn_mover_can_enter(&mover,
                            bn_get_cell_rule(battle->terrain, troop->internal->terrain.cell)))
        return BN_REJECTION_NO_LANDING;
    return BN_REJECTION_NONE;
}

static void apply_to_troop(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    BnTerrainState *ground = &troop->internal->terrain;
    BnSideStep step;
    const bool lands = find_landing(battle, troop, &step);
    BnTroop *boat = &battle->troops[ground->boat];
    if (boat->internal->terrain.intent == BN_INTENT_STEER)
        bn_set_intent(boat, BN_INTENT_NONE, ground->cell);
    bn_set_intent(troop, BN_INTENT_NONE, ground->cell);
    bn_disembark_troop(battle, troop);
    if (lands) {
        bn_push_waypoint(troop, step.side);
        bn_push_waypoint(troop, step.top);
    }
    bn_set_troop_helm(battle, troop, BN_HELM_HOLD, troop->position);
}

const BnOrderHandler bn_disembark_order_handler = {
    .check_troop = check_troop,
    .apply_to_troop = apply_to_troop,
};
