/* Copies the own pack's documents and files, as they are in the workspace, to another directory. */
#pragma once

#include "model/pack/workspace.h"

/* Returns the path relative to its pack's directory that a copy of the file at `path` has, or NULL
 * if it is in no pack. A saved scene itself goes in "scenes/". The caller frees it. */
char *bn_pack_get_copy_name(BnWorkspace *workspace, const char *path);

/* Returns the path at which the file that the workspace knows as `path` can be read, which differs
 * once the own pack has moved. The caller frees it. */
char *bn_pack_get_current_path(BnWorkspace *workspace, const char *path);

/* Returns a copy of the document's tree for the file `new_path` of another pack. Relative
 * references that leave the document's pack are rewritten to name the same files. */
BnNode *bn_pack_copy_tree(BnWorkspace *workspace, BnDocument *document, const char *new_path);

/* Copies the file `path` of one of the packs to `new_path`, which must not exist. */
bool bn_pack_copy_file(BnWorkspace *workspace, const char *path, const char *new_path,
                       GError **error);

/* Copies the whole own pack, without hidden files. `directory` must be absent or empty, and
 * appears either complete or not at all. */
bool bn_pack_copy(BnWorkspace *workspace, const char *directory, GError **error);
