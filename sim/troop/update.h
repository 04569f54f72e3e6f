/* The per-tick update of all troops, which selects the rules for each by its state. */
#pragma once

#include "state/state.h"

/* The first moves every troop that is due. The second, later in the step, lets the same troops
 * fire. */
void bn_move_troops(BnBattle *battle);
void bn_fire_troops(BnBattle *battle);
