/* Assigns crew to jobs, in descending priority. Each need takes the nearest idle worker, or else
 * the nearest with a job of lower priority. A fetch is never interrupted. */
#pragma once

#include "state/state.h"

/* Assigns the available workers to the needs of the ship's modules. */
void bn_dispatch_jobs(BnBattle *battle, BnShip *ship);

/* Assigns the crew of a new ship, and moves them directly to their posts. */
void bn_fill_crew_posts(BnBattle *battle, BnShip *ship);
