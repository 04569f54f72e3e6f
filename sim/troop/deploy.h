/* Spawns units ready for battle. Each call may move the battle's arrays, which invalidates pointers
 * into them. */
#pragma once

#include "state/state.h"

/* Adds a troop in the open; a flyer starts airborne. Returns its index, or BN_NONE at
 * BN_MAX_TROOPS. */
int32_t bn_spawn_troop(BnBattle *battle, const BnSceneTroop *placed);
/* Adds a ship, manned and supplied, and returns its index. It must be within the battle's limits
 * and collide with nothing. */
int32_t bn_spawn_ship(BnBattle *battle, const BnSceneShip *placed);
