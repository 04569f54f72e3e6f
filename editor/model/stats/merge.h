/* Applies the difference between two catalogues to a workspace's own pack. */
#pragma once

#include "model/stats/catalogue.h"

/* Adds, overrides and removes the records and values in which `edited` differs from `base`. With a
 * NULL `base`, the workspace gets all the stats of `edited`. `replaced`, which may be NULL,
 * receives a line for each value or record of the own pack that this replaces. It is one undo step.
 * Returns NULL, or an error message that the caller frees. */
char *bn_stat_merge(BnWorkspace *workspace, const BnCatalogue *base, const BnCatalogue *edited,
                    GPtrArray *replaced);
