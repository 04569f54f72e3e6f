/* Shard files: key files that hold an experiment's plan and the results of one shard. */
#pragma once

#include "model/balance/experiment.h"

/* Parses "K/N" into `shard`. Returns false unless K is from 1 to N. */
bool bn_shard_parse(const char *text, BnShard *shard);
/* Returns the file content for the finished `shard`. The caller frees it. */
char *bn_shard_write(const BnExperiment *experiment, BnShard shard);
/* Returns a new experiment with the results of the NULL-terminated `paths`. Returns NULL, with
 * errors, if a shard is missing, repeated, corrupt, or from another plan or pack version. */
BnExperiment *bn_shards_merge(BnWorkspace *workspace, const char *const *paths,
                              BnProblems *problems);
