/* A flyer's decisions, from launch to landing. */
#pragma once

#include "state/state.h"

void bn_step_flyer(BnBattle *battle, BnTroop *troop);
void bn_step_docked_flyer(BnBattle *battle, BnTroop *troop);

/* Starts a sortie with full fuel and ammunition. The launch angle is relative to `ahead`. */
void bn_launch_flyer(BnBattle *battle, BnTroop *troop, BnPoint ahead);
