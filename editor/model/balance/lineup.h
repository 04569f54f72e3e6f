/* The start positions of two fleets, on any map. */
#pragma once

#include "model/ship/design.h"

/* Appends a BnSceneShip to `ships` for each index into `designs` in `fleet`. Side 0 starts at the
 * left and side 1 at the right, facing each other. Each design must have a hull. `seed` varies the
 * positions, so that an experiment does not measure one formation repeatedly. */
void bn_lineup_add_fleet(GArray *ships, int side, const GArray *fleet, const GPtrArray *designs,
                         const BnTerrain *terrain, int seed);
