/* A design's derived stats as labelled rows. Each value comes from the simulation's formulas. */
#pragma once

#include "model/ship/design.h"

typedef enum { BN_LESS_IS_BETTER = -1, BN_MORE_IS_BETTER = 1 } BnPreferredDirection;

typedef struct {
    char *label;
    double value; /* INFINITY for an unlimited duration. */
    const char *unit;
    BnPreferredDirection better;
} BnDerivedStat;

/* Returns a new array of BnDerivedStat. Every hull of one catalogue has the same rows. */
GArray *bn_ship_list_derived_stats(const BnCatalogue *catalogue, const BnHull *hull);

/* Formats `value` to at least three significant digits, in the user's locale. The caller frees it.
 */
char *bn_derived_stat_format(double value);
