/* Finds the drafts that crashed editors left for a pack, even if the pack has moved since. */
#pragma once

#include "io/editing/draft-files.h"

/* The file in a session directory that holds bn_recovery_describe_pack(). */
#define BN_DRAFT_ORIGIN_FILE ".origin"

typedef struct {
    GPtrArray *drafts;   /* BnDraft, with the paths that the files have now. */
    GPtrArray *files;    /* The file of each of `drafts`. */
    GPtrArray *sessions; /* Locked, so that no other editor offers their drafts. */
} BnRecovery;

/* Returns a description by which the own pack is recognised at another path. */
GBytes *bn_recovery_describe_pack(BnWorkspace *workspace);

/* Returns the recoverable drafts of the own pack. Free the result with bn_recovery_free(). */
BnRecovery *bn_recovery_find(BnWorkspace *workspace);
/* Unlocks the sessions, removes those without drafts, and frees `recovery`. */
void bn_recovery_free(BnRecovery *recovery);
