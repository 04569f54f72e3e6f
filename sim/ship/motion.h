/* Ship movement and collision response. */
#pragma once

#include "state/state.h"

/* The speed astern, as a fraction of the maximum speed. */
#define BN_ASTERN_FRACTION 0.5F
/* The turn rate of a stationary ship in top view, as a fraction of the maximum. */
#define BN_PIVOT_FRACTION 0.35F

void bn_move_ship(BnBattle *battle, BnShip *ship);

/* The depth of the hull's waterline below the water on a side map: negative above it, and
 * -INFINITY if there is no water below its centre. */
float bn_get_waterline_depth(const BnBattle *battle, const BnHull *hull,
                             const BnTransform *transform);
