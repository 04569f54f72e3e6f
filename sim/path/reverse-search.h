/* The general search, for weighted terrain, swimming and boats.
 *
 * It is A* run backward from the goal, and can be resumed for another start, so troops with the
 * same goal share the work. A water cell has a label for each Pareto-optimal pair of cost and
 * required stamina. Every tie is expanded, and the route is extracted from exact costs with a
 * fixed preference, so earlier queries never change it. */
#pragma once

#include "path/search-context.h"
#include "path/waypoints.h"

typedef struct BnReverseSearch BnReverseSearch;

BnReverseSearch *bn_reverse_search_new(void);
void bn_reverse_search_free(BnReverseSearch *search);

/* Whether `search` already has this goal, layers and docks. */
bool bn_reverse_search_matches(const BnReverseSearch *search, const BnSearchContext *context,
                               int32_t goal);
/* Discards all labels, and starts a search from `goal`. */
void bn_reverse_search_reset(BnReverseSearch *search, const BnSearchContext *context, int32_t goal);

/* Appends the route from `start` to `output`. A route must exist with this `stamina`. `boat` is
 * the boat that it starts in, or BN_NONE. */
void bn_reverse_search_find_route(BnReverseSearch *search, const BnSearchContext *context,
                                  BnLayerNode start, int32_t stamina, int32_t boat,
                                  BnWaypointList *output);
