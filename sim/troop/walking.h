/* Movement of troops and boats on the terrain. */
#pragma once

#include "state/state.h"

/* Simulates one tick of a troop or boat that is on the terrain or falling to it. */
void bn_step_terrain_troop(BnBattle *battle, BnTroop *troop);
