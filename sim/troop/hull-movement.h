/* Movement of troops in and on ships, from cell to cell. Troops inside sleep during a step. */
#pragma once

#include "state/state.h"

/* Simulates one tick of a troop that is inside a ship or climbing on one. */
void bn_step_hull_troop(BnBattle *battle, BnTroop *troop);
