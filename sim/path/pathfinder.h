/* Pathfinder functions that are private to the simulation. */
#pragma once

#include "path/nav-grid.h"

/* The navigation grid of `mover`, valid until `finder` is freed. */
const BnNavGrid *bn_pathfinder_get_grid(BnPathfinder *finder, const BnMover *mover);
/* A swimmer's shortest route out of the water, or NULL. It may need more stamina than the
 * swimmer has. */
const BnRoute *bn_pathfinder_find_shore(BnPathfinder *finder, const BnMover *mover, BnCell from);
