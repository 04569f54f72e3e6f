/* The argument of the "changed" signal of a history and of a workspace. */
#pragma once

#include "model/document/document.h"

typedef enum {
    BN_PHASE_PREVIEW,  /* A step is open, as during a drag. A commit or a rollback follows. */
    BN_PHASE_COMMIT,   /* A step was added to the history. */
    BN_PHASE_ROLLBACK, /* The edits of the open step were reverted. */
    BN_PHASE_UNDO,
    BN_PHASE_REDO,
    BN_PHASE_SAVE,   /* Documents were written. Their content is unchanged. */
    BN_PHASE_RELOAD, /* Any file, images included, may have changed, appeared or gone on disk. */
    BN_PHASE_OPEN,   /* A file outside the packs was opened. No document changed. */
    BN_PHASE_IMAGES, /* Images finished decoding. No document changed. */
} BnChangePhase;

/* Valid only during the emission. */
typedef struct {
    BnChangePhase phase;
    /* The documents that were edited, reloaded or saved, each once. Every phase of a step lists all
     * that it has edited since bn_history_begin(), so a handler may ignore the previews. */
    BnDocument *const *documents;
    guint document_count;
} BnChangeSet;

/* Returns whether `changes` lists `document`. */
bool bn_change_set_has_document(const BnChangeSet *changes, const BnDocument *document);
/* Returns whether the content of a document or the set of files may have changed. */
bool bn_change_set_affects_content(const BnChangeSet *changes);
