/* Routes inside and over ships. The cache never changes a result. */
#pragma once

#include "state/state.h"

BnHullRouteCache *bn_hull_route_cache_new(void);
void bn_hull_route_cache_free(BnHullRouteCache *hull_routes);
/* Call the first when a ship loses a module, and the second when the whole state is replaced. */
void bn_invalidate_hull_routes(const BnBattle *battle, const BnShip *ship);
void bn_hull_route_cache_clear(BnHullRouteCache *hull_routes);

/* The steps from every cell to the cell `goal`. Valid until the next call to a function in this
 * file. */
const uint16_t *bn_get_step_field(const BnBattle *battle, const BnShip *ship, BnPassage passage,
                                  int32_t goal);
/* The steps from `from` to `goal`, or BN_UNREACHED. Either may be BN_NONE. */
int32_t bn_get_step_count(const BnBattle *battle, const BnShip *ship, BnPassage passage,
                          int32_t from, int32_t goal);
/* The next cell toward `goal`, or BN_NONE at the goal and if there is no route. */
int32_t bn_get_next_cell(const BnBattle *battle, const BnShip *ship, BnPassage passage,
                         int32_t from, int32_t goal);
