/* When a weapon fires: reload timing, ammunition and power. */
#pragma once

#include "state/state.h"

/* Each fires if possible, and returns the tick of the next attempt. */
int32_t bn_step_ship_gun(BnBattle *battle, BnShip *ship, int32_t index);
int32_t bn_step_troop_gun(BnBattle *battle, BnTroop *troop);
