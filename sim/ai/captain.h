/* Target selection and steering of a ship. */
#pragma once

#include "state/state.h"

/* Updates the ship's target, and its waypoint or controls. Set `immediately` for a new ship or
 * after an order; otherwise the update is periodic. */
void bn_update_captain(BnBattle *battle, BnShip *ship, bool immediately);
