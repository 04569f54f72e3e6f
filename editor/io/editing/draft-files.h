/* The drafts on disk. Each pack has a directory named by the hash of its path. In it each running
 * editor has a session directory, which it keeps locked, with one file for each draft. */
#pragma once

#include "model/pack/workspace.h"

typedef enum {
    BN_DRAFT_DOCUMENT, /* A serialised document; empty for a deleted one. */
    BN_DRAFT_TEXT,     /* Text of the XML view that is in no document. */
    BN_DRAFT_KIND_COUNT,
} BnDraftKind;

typedef struct {
    BnDraftKind kind;
    char *path;           /* Of the file that has the unsaved edits. */
    uint64_t fingerprint; /* Of the bytes of that file that the edits are based on. */
    GBytes *content;
} BnDraft;

/* Returns a new draft, which takes ownership of `content`. That may be NULL. */
BnDraft *bn_draft_new(BnDraftKind kind, const char *path, uint64_t fingerprint, GBytes *content);
/* Frees `draft` and its content. */
void bn_draft_free(BnDraft *draft);

/* Returns NULL if `file` cannot be read or is not a draft. */
BnDraft *bn_draft_read(const char *file);
/* Writes `draft` to `file`. Returns false, with `error` set, on failure. */
bool bn_draft_write(const BnDraft *draft, const char *file, GError **error);

/* Returns the directory of all drafts. The caller frees it. */
char *bn_draft_get_root_directory(void);
/* Returns the drafts directory of the pack at `pack_path`. The caller frees it. */
char *bn_draft_get_pack_directory(const char *pack_path);
/* Returns a file name that is unique for the draft's kind and path. The caller frees it. */
char *bn_draft_get_file_name(const BnDraft *draft);

/* Returns a descriptor that holds the lock until it is closed, or -1 with errno set. Fails if
 * another editor holds the lock. */
int bn_draft_lock_session(const char *session_directory);
/* Removes a locked session directory that holds no drafts, and the pack's directory if that is
 * then empty. */
void bn_draft_remove_empty_session(const char *session_directory);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnDraft, bn_draft_free)
