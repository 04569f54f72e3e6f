/* Finds the tile effect under a unit, and times its repeats. */
#pragma once

#include "state/state.h"

static const BnDamageSource bn_effect_source = {.cause = BN_CAUSE_EFFECT, .weapon = BN_NONE};

/* The index of the effect of `cell` if it has this `trigger`, or BN_NONE. */
int32_t bn_find_tile_effect(const BnBattle *battle, BnCell cell, BnEffectTrigger trigger);
/* The same for BN_EFFECT_ON_STAND. On a side map, a solid tile below `cell` also counts. */
int32_t bn_find_standing_effect(const BnBattle *battle, BnCell cell);
/* Records in `visit` that `unit` is at `cell`, whose effect is `index`. Returns the effect if it
 * fires in this tick, or NULL. */
const BnEffectStats *bn_visit_tile(BnBattle *battle, BnTileVisit *visit, BnRef unit, BnCell cell,
                                   int32_t index);
