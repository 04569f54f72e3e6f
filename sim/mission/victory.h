/* Decides when a battle ends, and who wins. */
#pragma once

#include "state/state.h"

/* Ends the battle if at most one side is left, or at the time limit. Call it last in a step. */
void bn_update_outcome(BnBattle *battle);
