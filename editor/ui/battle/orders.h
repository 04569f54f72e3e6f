/* Gives orders to the pane's selected unit. Every order becomes an <order> in the scene, and only
 * bn_battle_check_order() decides whether a unit can obey it. */
#pragma once

#include "ui/battle/pane-private.h"

/* A unit at the playhead. At most one of `ship` and `troop` is set, and only while it is alive. */
typedef struct {
    const BnBattle *battle; /* NULL if no battle is shown. */
    BnUnitId id;
    const BnShip *ship;
    const BnTroop *troop;
    int32_t gun; /* The index of the selected module if it is a gun, and otherwise BN_NONE. */
} BnLiveUnit;

/* Resolves `selection`. The pointers in the result are valid until the playhead or run changes. */
BnLiveUnit bn_pane_find_unit(const BnPane *self, BnSelection selection);
BnLiveUnit bn_pane_find_selected_unit(const BnPane *self);

static inline bool bn_unit_is_alive(const BnLiveUnit *unit)
{
    return unit->ship || unit->troop;
}

static inline bool bn_unit_is_boat(const BnLiveUnit *unit)
{
    return unit->troop && unit->troop->stats->ground.seats > 0;
}

/* Returns the index of the selected gun, or else of the gun with the most barrels. BN_NONE for a
 * troop or a ship without guns. */
int32_t bn_unit_find_main_gun(const BnLiveUnit *unit);

/* Returns an order for `unit` and its selected gun, with default values for other arguments. */
BnOrder bn_unit_make_order(const BnLiveUnit *unit, BnOrderKind kind);
/* Returns why `unit` cannot obey any order of `kind`, or BN_REJECTION_NONE. */
BnOrderRejection bn_unit_check_order_kind(const BnLiveUnit *unit, BnOrderKind kind);

static inline bool bn_unit_can_obey(const BnLiveUnit *unit, BnOrderKind kind)
{
    return bn_unit_check_order_kind(unit, kind) == BN_REJECTION_NONE;
}

/* Returns a new <order> without a tick or a product. The caller owns it. */
BnNode *bn_order_to_node(const BnOrder *order);

/* Adds `order` at the playhead as one undo step. If it is rejected, shows the reason and returns
 * false. A boat passes an order to disembark on to its riders. */
bool bn_pane_give_order(BnPane *self, BnOrder order);
/* Gives the selected unit an order of `kind` with `point` as its argument. */
bool bn_pane_give_point_order(BnPane *self, BnOrderKind kind, BnPoint point);
/* Sets the volley size of the selected gun, or of all guns of the selected ship. */
bool bn_pane_set_volley(BnPane *self, int volley);
/* Aims the selected unit's guns at `point` and fires, as one undo step. */
void bn_pane_fire_at(BnPane *self, BnPoint point);
/* Returns whether a primary click fires while `unit` is under manual control. */
bool bn_unit_fires_on_click(const BnLiveUnit *unit);
