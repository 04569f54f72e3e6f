/* The results of an experiment as human-readable text. The caller frees each result. */
#pragma once

#include "model/balance/standings.h"

/* Returns a table of win rates, followed by the findings. */
char *bn_experiment_format_summary(const BnExperiment *experiment);
/* Returns a line for each unbalanced fleet, or one for the value at which a sweep crosses 50%. */
char *bn_experiment_format_findings(const BnExperiment *experiment);
/* Returns text such as "62% (45 to 76%): 24 won, 14 lost, 2 drawn". */
char *bn_score_describe(const BnScore *score);
