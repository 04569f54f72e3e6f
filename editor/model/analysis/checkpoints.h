/* The checkpoint hashes in a saved scene, and their verification against a run. */
#pragma once

#include "model/playback/run.h"

typedef struct {
    char text[17];
} BnHashText;

/* Returns `hash` as 16 hexadecimal digits. */
BnHashText bn_hash_format(uint64_t hash);

/* Appends to `saved`, which must not be in a document, a <checkpoint> for each second of `run` up
 * to `last_tick` and one for `last_tick` itself. */
void bn_checkpoints_write(BnNode *saved, BnRun *run, int last_tick);
/* Sets the current rules version on `saved`, and replaces its checkpoints with those of `run`, as
 * edits in the open step of `history`. Extends `run` to the last existing checkpoint. */
void bn_checkpoints_update(BnHistory *history, BnNode *saved, BnRun *run);

/* Reports errors in `saved` and its checkpoints, and warns if its rules version differs. */
void bn_saved_element_check(const BnNode *saved, BnProblems *problems);
/* Returns the rules version that `saved` was written with. */
int bn_saved_element_get_rules_version(const BnNode *saved);
/* Returns the tick of the last checkpoint of `saved`, or BN_NONE. */
int bn_checkpoints_get_last_tick(const BnNode *saved);

/* Compares the checkpoints of `saved` with `run`, which must reach the last of them or be complete.
 * Reports the first mismatch and its parts. Returns the number of matches before it. */
int bn_checkpoints_verify(const BnNode *saved, BnRun *run, BnProblems *problems);
