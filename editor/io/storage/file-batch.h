/* All replacement and deletion of files. Every file is written in full, synced and checked for
 * conflicts before any original is modified. Freeing an uncommitted batch leaves the originals
 * unchanged. */
#pragma once

#include "io/storage/files.h"

typedef enum {
    BN_FILE_WRITE,
    BN_FILE_TRASH,           /* Fails with G_IO_ERROR_NOT_SUPPORTED where that is impossible. */
    BN_FILE_TRASH_OR_UNLINK, /* The user has agreed to a permanent deletion. */
    BN_FILE_UNLINK,          /* The content is in another file. */
} BnFileOperation;

typedef struct {
    BnFileOperation operation;
    const char *path;
    /* The fingerprint that the file must still have, which is 0 if it must not exist. For NULL it
     * is the recorded one (io/storage/files.h), if the file has been read and still exists. */
    const uint64_t *base_fingerprint;
    /* For BN_FILE_WRITE. A file keeps its mode, owner and group, and a symlink stays one. */
    GBytes *bytes;
    const char *previous_path; /* Gives those attributes to a renamed file; may be NULL. */
    bool create_directories;
} BnFileChange;

typedef enum { BN_FILE_PENDING, BN_FILE_CONFLICTED, BN_FILE_COMMITTED } BnFileStatus;

typedef struct BnFileBatch BnFileBatch;

/* Returns a new, empty batch. */
BnFileBatch *bn_file_batch_new(void);
/* Stages `change`. Returns false with `error`, which is G_IO_ERROR_WRONG_ETAG for a conflict. Do
 * not commit after an error. */
bool bn_file_batch_add(BnFileBatch *batch, const BnFileChange *change, GError **error);
/* Applies the staged changes. Returns false with `error`, as bn_file_batch_add() does. */
bool bn_file_batch_commit(BnFileBatch *batch, GError **error);
/* Returns the status of the change at `index`. A failed commit may have applied some changes. */
BnFileStatus bn_file_batch_get_status(const BnFileBatch *batch, guint index);
void bn_file_batch_free(BnFileBatch *batch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnFileBatch, bn_file_batch_free)
