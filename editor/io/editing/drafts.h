/* Copies of unsaved edits, stored apart from the originals, for recovery after a crash. */
#pragma once

#include "io/editing/draft-files.h"

typedef struct BnDrafts BnDrafts;

/* Any function may be NULL. */
typedef struct {
    /* Called with the cause when a write fails, and with NULL once a retry has succeeded. */
    void (*report_status)(const char *error_message, void *data);
    /* Adds to `drafts` a BN_DRAFT_TEXT for each text that is in no document. */
    void (*collect_texts)(GPtrArray *drafts, void *data);
    /* Puts a recovered BN_DRAFT_TEXT back into its view. */
    void (*restore_text)(const BnDraft *draft, void *data);
    void *data;
} BnDraftsClient;

/* Starts tracking `workspace` in the default main context; files are written on another thread.
 * Copies `client`. */
BnDrafts *bn_drafts_new(BnWorkspace *workspace, const BnDraftsClient *client);
/* Removes this editor's drafts: call it when the user has saved or discarded the edits. */
void bn_drafts_free(BnDrafts *drafts);
/* Schedules an update of the drafts. Call it when the client's texts change. */
void bn_drafts_schedule_update(BnDrafts *drafts);

/* Returns the sorted paths of the files for which a crashed editor left drafts. Free the array. */
GPtrArray *bn_drafts_list_recovered(const BnDrafts *drafts);
/* Makes those drafts unsaved edits, as one undo step. A file that has changed since its draft was
 * made is in conflict. A draft that cannot be parsed is reported, and stays on disk. */
void bn_drafts_restore(BnDrafts *drafts, BnProblems *problems);
/* Deletes the drafts that bn_drafts_list_recovered() lists. */
void bn_drafts_discard_recovered(BnDrafts *drafts);
