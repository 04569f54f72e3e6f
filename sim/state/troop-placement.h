/* Where a new troop or boat can start on the terrain. */
#pragma once

#include "state/state.h"

/* Whether a new troop or boat of `type` can stay in `cell` without damage. */
bool bn_is_safe_spawn_cell(const BnBattle *battle, const BnTroopStats *type, BnCell cell);

/* On a top map, moves `placed` out of rock, or a boat off dry land, to the nearest safe cell.
 * Returns false if it remains in rock. */
bool bn_find_troop_position(const BnBattle *battle, BnSceneTroop *placed);
