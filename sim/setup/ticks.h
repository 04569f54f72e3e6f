/* Conversion of durations to ticks. */
#pragma once

#include "ballonet/battle.h"

/* A tick that is never reached. */
#define BN_NEVER INT32_MAX

/* Rounds to the nearest number of ticks, at least 1. */
static inline int32_t bn_seconds_to_ticks(float seconds)
{
    return (int32_t)bn_clamp(seconds * BN_TICKS_PER_SECOND + 0.5F, 1, 1e9F);
}

/* The ticks that a troop takes between adjacent cells of a ship. */
static inline int32_t bn_get_step_ticks(const BnTroopStats *troop)
{
    return bn_seconds_to_ticks(1 / troop->speed);
}
