/* Creates, copies, renames and deletes the files of the workspace's own pack. Each operation is one
 * undo step, and the disk changes only on saving. The workspace owns the returned documents. */
#pragma once

#include "ballonet/terrain.h"
#include "model/pack/contents.h"

/* Returns an unused path in the own pack for a document named `name`. The caller frees it. */
char *bn_file_find_unused_path(BnWorkspace *workspace, BnDocumentKind kind, const char *name);

/* Creates a document of `kind` at such a path, as the undo step `label`. Takes `root`. */
BnDocument *bn_file_create(BnWorkspace *workspace, BnDocumentKind kind, const char *name,
                           BnNode *root, const char *label);
/* Creates and returns an empty ship for `view`. */
BnDocument *bn_file_new_ship(BnWorkspace *workspace, const char *name, BnView view);
/* Creates and returns a scene with two sides. */
BnDocument *bn_file_new_scene(BnWorkspace *workspace, const char *name);

/* Copies `document`, an overridable file of any pack, into the own pack. Returns the copy. */
BnDocument *bn_file_duplicate(BnWorkspace *workspace, BnDocument *document, const char *name);
/* Copies the current state of a dependency's `document` into the own pack as an override, and
 * reverts `document` to its file. Returns the copy. */
BnDocument *bn_file_override(BnWorkspace *workspace, BnDocument *document);

/* In the open step, adds an <override> for the own pack's file `path` if a dependency has it too.
 */
void bn_file_declare_override(BnWorkspace *workspace, const char *path);

/* Renames `document`, a file of the own pack, to `id`, updates the references to it, and sets
 * `*renamed` to the new document. `id` may contain subdirectories unless the kind has
 * BN_DOCUMENT_FLAG_FLAT_ID. Returns NULL, or an error message that the caller frees. */
char *bn_file_rename(BnWorkspace *workspace, BnDocument *document, const char *id,
                     BnDocument **renamed);
/* Returns the BnReference array that deleting the file would break. An id that a dependency's file
 * would then satisfy is not broken. */
GArray *bn_file_find_dependents(BnWorkspace *workspace, BnDocument *document);
/* Deletes `document`, a file of the own pack, and its <override>. */
void bn_file_delete(BnWorkspace *workspace, BnDocument *document);
