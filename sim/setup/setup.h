/* The private members of a setup. */
#pragma once

#include "ballonet/hull.h"
#include "setup/surface.h"

#include <stdatomic.h>

struct BnSetup {
    atomic_int references;
    BnParts parts;
    BnHull **hulls;          /* Indexed by blueprint; NULL for an unused one. */
    int32_t *order_schedule; /* Order indices, sorted by tick. */
    BnSurface *surface;
    void *start; /* A snapshot of tick 0. */
};

/* Validates and copies `parts`, and builds the hulls, the surface and the order schedule. Does not
 * set `start`, which needs a battle. Returns NULL and fills `error` on failure. */
BnSetup *bn_setup_prepare(const BnParts *parts, BnSetupError *error);

/* Returns false and fills `error` for `item` and `index` if `blueprint` and the map differ in view.
 * `blueprint` may be BN_NONE. */
bool bn_setup_check_view(const BnSetup *setup, int32_t blueprint, BnItem item, int32_t index,
                         BnSetupError *error);

/* An item of the parts, with its sort key. */
typedef struct {
    uint64_t key;
    BnItem item;
    int32_t index;
} BnSortKey;

/* Sorts by `key`, then `item`, then `index`. */
void bn_sort_keys(BnSortKey *keys, int32_t count);
