/* The captain of a ship on a top map: it chooses a waypoint, steers toward it, and frees the
 * ship when it is stuck. */
#pragma once

#include "state/state.h"

/* The controls of `ship` for this tick. */
BnControls bn_compute_top_controls(BnBattle *battle, BnShip *ship);
