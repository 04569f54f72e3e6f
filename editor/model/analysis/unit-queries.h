/* Relates a battle's units and events to the compiled scene and to the selection. */
#pragma once

#include "model/playback/run.h"
#include "model/schema/view-state.h"

/* Returns the side index of `ref`; BN_NONE for no unit, and for a troop without a side. */
int bn_ref_get_side(const BnBattle *battle, BnRef ref);
/* Returns the stat record of a module or a troop, and otherwise NULL. `scene` owns it. */
const BnRecord *bn_ref_get_record(const BnCompiled *scene, const BnBattle *battle, BnRef ref);
/* Returns the ids of the unit and the module that `ref` refers to. */
BnSelection bn_ref_get_selection(const BnBattle *battle, BnRef ref);
/* Returns a reference whose kind is BN_UNIT_NONE if `battle` has no such unit or module. */
BnRef bn_selection_resolve(const BnBattle *battle, BnSelection selection);
/* Returns the element that defines `ref`: a <module>, a blueprint or a troop's record; NULL for no
 * unit. It may have been removed from its document since `scene` was compiled. */
const BnNode *bn_ref_get_node(const BnCompiled *scene, const BnBattle *battle, BnRef ref);
/* Returns bn_ref_is_alive(), but false for a wrecked or sinking ship and for its modules. */
bool bn_ref_is_surviving(const BnBattle *battle, BnRef ref);
/* Returns whether `ref` equals `whole` or is one of its modules. */
bool bn_ref_is_within(BnRef ref, BnRef whole);
/* Returns whether `event` can affect the outcome. Routine events, manual orders, and losses of
 * structural modules or ordinary crew do not count. */
bool bn_event_is_key(const BnCompiled *scene, const BnBattle *battle, const BnEvent *event);

/* Returns the ship of a module, and any other `ref` unchanged. */
static inline BnRef bn_ref_get_unit(BnRef ref)
{
    return (BnRef){ref.kind, ref.index, BN_NONE};
}
