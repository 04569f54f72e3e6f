/* Tile effects on ships. */
#pragma once

#include "state/state.h"

void bn_apply_ship_tile_effect(BnBattle *battle, BnShip *ship);
