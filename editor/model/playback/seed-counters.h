/* The outcomes of a scene over many seeds, since one seed can mislead. */
#pragma once

#include "ballonet/battle.h"

#include <gio/gio.h>

/* Seeds 1 to this value are used, so that the counters of two runs are comparable. */
#define BN_COMPARISON_SEED_COUNT 40

typedef struct {
    int played;
    int8_t winners[BN_COMPARISON_SEED_COUNT]; /* A side, or BN_NONE for a draw. */
} BnSeedCounters;

/* Simulates `setup` without its manual orders, with the next seed, and records the winner. Records
 * nothing if it is cancelled. */
void bn_seed_counters_simulate_next_seed(BnSeedCounters *counters, BnSetup *setup,
                                         GCancellable *cancellable);
/* Returns how many of the first `seed_count` seeds `side` won; for BN_NONE, the number of draws. */
int bn_seed_counters_count_wins(const BnSeedCounters *counters, int side, int seed_count);
