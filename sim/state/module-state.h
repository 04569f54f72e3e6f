/* The idle state and wake tick of a module. */
#pragma once

#include "state/state.h"

static inline void bn_wake_module(const BnBattle *battle, BnShip *ship, int32_t module)
{
    bn_get_modules(battle, ship)[module].internal->wake_tick = ship->internal->wake_tick =
        battle->counters.tick;
}

/* Recomputes whether the module lacks crew or coal, and wakes it. */
void bn_update_module_idle(BnBattle *battle, BnShip *ship, int32_t index);
void bn_set_module_idle(const BnBattle *battle, BnModule *module, BnIdle idle);
