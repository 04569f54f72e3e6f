/* Saves a workspace's unsaved edits somewhere other than in its own pack. */
#pragma once

#include "io/pack/save.h"

/* Opens the pack in `directory`. If `pack_path`, which may be NULL, does not resolve its
 * dependencies, the packs of `source` are searched too, and `*needs_source_packs` becomes true.
 * `needs_source_packs` may be NULL. */
BnWorkspace *bn_pack_open_related(BnWorkspace *source, const char *directory,
                                  const char *const *pack_path, bool *needs_source_packs,
                                  BnProblems *problems);

/* The edits of a source workspace, applied in memory to an existing pack. A copy of the same pack
 * takes whole files, deletions and the manifest. Any other pack takes new and changed files, as
 * overrides where they replace a dependency's, and changed stats field by field. */
typedef struct BnTransfer BnTransfer;

/* Writes nothing. Returns NULL, with an error, if `directory` is not a writable pack or an
 * edit does not apply to it. `pack_path` may be NULL. */
BnTransfer *bn_transfer_new(BnWorkspace *source, const char *directory,
                            const char *const *pack_path, GError **error);
/* Frees `transfer`, and discards its edits unless they were committed. */
void bn_transfer_free(BnTransfer *transfer);
/* The target's files and stat values that a commit would replace, other than those that the edits
 * are based on: one line each, NULL-terminated. */
const char *const *bn_transfer_get_conflicts(const BnTransfer *transfer);
/* Whether the target has the id of the source's own pack. */
bool bn_transfer_is_same_pack(const BnTransfer *transfer);
/* Copies each conflicting file to NAME.N.orig, and saves the target. A file that has changed since
 * bn_transfer_new() fails it. On success the transferred documents are unmodified in the source;
 * edits that the target could not take stay there. */
bool bn_transfer_commit(BnTransfer *transfer, BnDeleteMode delete_mode, GError **error);

/* Copies the own pack with its unsaved edits to `directory`, which must be absent or empty. For
 * a deleted pack only the loaded documents are copied. Returns false, with `error` set, on
 * failure. */
bool bn_pack_save_as(BnWorkspace *workspace, const char *directory, const char *const *pack_path,
                     GError **error);
/* Creates a pack in `directory` that depends on the own pack, and transfers the unsaved edits to
 * it. Returns false, with `error` set, on failure. */
bool bn_pack_save_as_dependent(BnWorkspace *workspace, const char *directory, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnTransfer, bn_transfer_free)
