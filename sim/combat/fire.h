/* Fire in modules. Its intensity ranges from 0 to 1. */
#pragma once

#include "state/state.h"

/* Ignites the module with a probability of `chance` times its flammability. */
void bn_try_ignite_module(BnBattle *battle, BnShip *ship, int32_t index, float chance,
                          BnRef source);

/* Applies the damage, growth or decay, and spread of a module's fire. */
void bn_step_fire(BnBattle *battle, BnShip *ship, int32_t index);

/* Reduces a module's fire by one load of water. */
void bn_apply_water(BnBattle *battle, BnShip *ship, int32_t index, BnRef source);
