/* Navigation on a side map. A ship scans toward its goal and takes the free height nearest to
 * the goal's. It advances only as far as its current height is clear. In a dead end it reverses
 * and detours above the terrain. */
#pragma once

#include "state/state.h"

/* The next waypoint toward `goal` that avoids terrain and other ships. `ignored_ship`, which may
 * be NULL, is not avoided. */
BnPoint bn_find_side_waypoint(const BnBattle *battle, BnShip *ship, BnPoint goal,
                              const BnShip *ignored_ship);

/* `y`, clamped to the ship's flight ceiling at its current position. */
float bn_clamp_to_ceiling(const BnBattle *battle, const BnShip *ship, float y);
