/* A batch of battles between fleets, simulated on worker threads. Later edits to the workspace do
 * not affect it. Only the workspace's thread may call these functions. */
#pragma once

#include "model/scene/compile.h"

#define BN_EXPERIMENT_MAX_FLEETS 200
#define BN_EXPERIMENT_MAX_BATTLES 10000000
#define BN_EXPERIMENT_MAX_STEPS 1000
#define BN_EXPERIMENT_MAX_JOBS 1024
#define BN_EXPERIMENT_MAP "meadows"
#define BN_EXPERIMENT_SEEDS 10
#define BN_EXPERIMENT_STEPS 7
#define BN_EXPERIMENT_SECONDS 300

/* The parameters of an experiment. It owns its strings. */
typedef struct {
    GStrv fleets; /* Ship ids joined by '+'. NULL is bn_experiment_list_eligible_ships() of the
                     first map. */
    GStrv maps;   /* Ids. NULL is BN_EXPERIMENT_MAP. */
    int seeds;    /* Each is played twice on each map, with the sides swapped. */
    int seconds;  /* The time limit, after which a battle is a draw. */
    /* "weapon/cannon/reload": the first fleet meets each other at each of `steps` values of this
     * stat. With NULL, every fleet meets every other. */
    char *stat;
    double from;
    double to;
    int steps;
} BnPlan;

#define BN_PLAN_INIT                                                                               \
    {                                                                                              \
        .seeds = BN_EXPERIMENT_SEEDS, .seconds = BN_EXPERIMENT_SECONDS,                            \
        .steps = BN_EXPERIMENT_STEPS                                                               \
    }

void bn_plan_clear(BnPlan *plan);

typedef struct {
    char *id; /* As written in the plan. */
    char *name;
    double cost;
    GArray *ships; /* Of int32_t: indices of the experiment's blueprints. */
} BnFleet;

/* Two fleets, at one step of a sweep or else at step 0. `first` is the lower index. */
typedef struct {
    int first;
    int second;
    int step;
} BnPairing;

/* From the point of view of the pairing's first fleet. */
typedef enum { BN_UNPLAYED, BN_WON, BN_LOST, BN_DRAWN, BN_RESULT_COUNT } BnResult;

/* The battles `b` for which `b % count == index`. */
typedef struct {
    int index;
    int count;
} BnShard;

#define BN_WHOLE_EXPERIMENT ((BnShard){0, 1})

/* Battle b belongs to the pairing `b / battles_each`. */
typedef struct {
    BnPlan plan; /* With its fleets and maps filled in. */
    BnFleet *fleets;
    int fleet_count;
    BnPairing *pairings;
    int pairing_count;
    int battles_per_pairing;
    int battle_count;
    double *values;    /* Of the swept stat, at each step. */
    char *fingerprint; /* Of the plan, the rules, and the stats, ships and maps that it uses. */
    _Atomic uint8_t *results; /* The BnResult of each battle. */
} BnExperiment;

/* Returns the ids of the armed ships that can fight on `map`, cheapest first. The caller frees
 * them. */
GStrv bn_experiment_list_eligible_ships(BnWorkspace *workspace, const char *map,
                                        BnProblems *problems);

/* Returns the record that `stat` names, as in "weapon/cannon/reload" or "weapon/cannon", or
 * NULL. */
const BnRecord *bn_experiment_find_record(const BnCatalogue *catalogue, const char *stat);

/* Copies `plan`. Returns NULL, with at least one error in `problems`, if it is invalid. */
BnExperiment *bn_experiment_new(BnWorkspace *workspace, const BnPlan *plan, BnProblems *problems);
/* Cancels the experiment, joins its threads and frees it. */
void bn_experiment_free(BnExperiment *experiment);

/* Starts up to `jobs` threads on `shard`, and returns. Call it at most once. The results do not
 * depend on `jobs`. */
void bn_experiment_start(BnExperiment *experiment, BnShard shard, int jobs);
/* Waits up to `timeout_microseconds` for each thread, and returns whether all have finished. If so,
 * reports any battle whose setup failed, which ends an experiment early. */
bool bn_experiment_wait(BnExperiment *experiment, guint64 timeout_microseconds,
                        BnProblems *problems);
/* Stops the threads within one tick. The results so far remain. */
void bn_experiment_cancel(BnExperiment *experiment);
/* Returns the fraction of the shard's battles that have finished, from 0 to 1. */
double bn_experiment_get_progress(const BnExperiment *experiment);

/* Returns a new in-memory scene that reproduces the battle with index `battle`, except for a swept
 * stat. The caller unrefs it. */
BnDocument *bn_experiment_create_scene(const BnExperiment *experiment, int battle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnPlan, bn_plan_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnExperiment, bn_experiment_free)
