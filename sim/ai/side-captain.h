/* The captain of a ship on a side map: it chooses a facing, a goal and a waypoint. */
#pragma once

#include "state/state.h"

/* Ticks between plans. */
#define BN_SIDE_PLAN_PERIOD 32

/* Sets the facing, goal and waypoint of `ship`. */
void bn_plan_side_course(const BnBattle *battle, BnShip *ship);
