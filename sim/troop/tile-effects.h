/* Tile effects on troops: damage, healing, messages and teleports. */
#pragma once

#include "state/state.h"

/* These return whether the troop died or was moved, which ends its tick. */
bool bn_apply_standing_effect(BnBattle *battle, BnTroop *troop);
bool bn_apply_entry_effect(BnBattle *battle, BnTroop *troop, BnCell cell);
