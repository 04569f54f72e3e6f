/* Module updates. A module sleeps until its coal runs out, its fire burns or its gun is ready. */
#pragma once

#include "state/state.h"

/* Updates the coal, fire and gun of each module that is due. */
void bn_step_modules(BnBattle *battle, BnShip *ship);
