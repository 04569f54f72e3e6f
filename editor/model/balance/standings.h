/* Statistics over the results of an experiment so far. */
#pragma once

#include "model/balance/experiment.h"

/* Two fleets are in one cost class if the ratio of their costs is at most this. */
#define BN_COST_CLASS 1.25

/* `rate` counts a draw as half a win. `low` and `high` are Wilson's 95% interval around it. With no
 * battles, they are 0.5, 0 and 1. */
typedef struct {
    int wins;
    int losses;
    int draws;
    int battles;
    double rate;
    double low;
    double high;
} BnScore;

/* A fleet's result within its cost class. A pairing counts as won or lost only if its interval
 * excludes 50%. */
typedef enum {
    BN_STANDING_ALONE,
    BN_STANDING_MIXED,
    BN_STANDING_BEATS_ALL,
    BN_STANDING_BEATS_NONE,
} BnStanding;

/* Returns whether `fleet` and `opponent` are in one cost class. */
bool bn_standings_are_peers(const BnExperiment *experiment, int fleet, int opponent);

/* The next three functions require an experiment without a sweep. */

/* Returns the score of `fleet` against `opponent`, or against all others for BN_NONE. */
BnScore bn_standings_get_score(const BnExperiment *experiment, int fleet, int opponent);
/* Returns the standing of `fleet` within its cost class. */
BnStanding bn_standings_classify_fleet(const BnExperiment *experiment, int fleet);
/* Returns the index of the first battle between two different fleets that has their most frequent
 * result. */
int bn_standings_find_typical_battle(const BnExperiment *experiment, int fleet, int opponent);

/* Returns the score of the first fleet at `step` of a sweep. */
BnScore bn_standings_get_step_score(const BnExperiment *experiment, int step);
/* Returns the stat value at which the interpolated win rate first crosses 50%, or NAN. */
double bn_standings_find_crossing(const BnExperiment *experiment);
