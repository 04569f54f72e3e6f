/* Serializes the results of a balance experiment. */
#pragma once

#include "model/balance/experiment.h"

/* Returns CSV with a row for each ordered pair of fleets, or for each step of a sweep. The caller
 * frees it. */
char *bn_experiment_to_csv(const BnExperiment *experiment);
/* Returns a JSON object with the plan, the fleets, and the pairings or the sweep's steps. The
 * caller frees it. */
char *bn_experiment_to_json(const BnExperiment *experiment);
