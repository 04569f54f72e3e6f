/* Connectivity between the regions of a search context's layers. */
#pragma once

#include "path/search-context.h"

/* The reachable regions of each layer. Caches the adjacency between layers. */
typedef struct BnReachability BnReachability;
BnReachability *bn_reachability_new(void);
void bn_reachability_free(BnReachability *reachability);

/* Computes the regions reachable from `start`, which must be in a region. */
void bn_reachability_compute(BnReachability *reachability, const BnSearchContext *context,
                             BnLayerNode start);

/* Whether `node` is reachable from that start, in any layer. */
bool bn_reachability_contains(const BnReachability *reachability, const BnSearchContext *context,
                              int32_t node);
