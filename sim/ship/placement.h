/* Where a new ship can start. */
#pragma once

#include "state/state.h"

/* Whether a new ship at `placed` would be clear of the terrain and of all ships. */
bool bn_can_place_ship(const BnBattle *battle, const BnSceneShip *placed);

/* Moves `placed` to the nearest free position. On a side map, lowers a ship that cannot fly onto
 * the ground or water. Returns false if no free position is near. */
bool bn_find_ship_position(const BnBattle *battle, BnSceneShip *placed);
