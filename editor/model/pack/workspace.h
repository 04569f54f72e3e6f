/* A pack, its dependencies, every document loaded so far, and their shared history. The window
 * and the command line both use it, from one thread. Signal "changed" (const BnChangeSet *) is
 * emitted once for each change, with the history locked so that no handler can edit. */
#pragma once

#include "model/document/history.h"
#include "model/pack/store.h"
#include "model/pack/workspace-caches.h"

typedef struct {
    char *directory;
    BnDocument *manifest; /* Its pack.xml; NULL if that cannot be parsed. */
} BnPack;

#define BN_TYPE_WORKSPACE (bn_workspace_get_type())
G_DECLARE_FINAL_TYPE(BnWorkspace, bn_workspace, BN, WORKSPACE, GObject)

/* Returns a workspace with no packs, which takes ownership of `store`. io/pack/open.h creates
 * the workspace for a path. */
BnWorkspace *bn_workspace_new(BnStore *store);
/* Returns the store, which the workspace owns. */
BnStore *bn_workspace_get_store(BnWorkspace *self);
/* Returns the history, which the workspace owns. */
BnHistory *bn_workspace_get_history(BnWorkspace *self);
/* Returns the caches, which the workspace owns. */
BnWorkspaceCaches *bn_workspace_get_caches(BnWorkspace *self);
/* Emits "changed" for a change that does not pass through the history. */
void bn_workspace_emit_changed(BnWorkspace *self, const BnChangeSet *changes);
/* Returns a counter that changes whenever a file may have been created or deleted. */
guint bn_workspace_get_epoch(BnWorkspace *self);

/* Appends the pack in `directory`. Add dependencies first: a later pack overrides earlier ones. */
void bn_workspace_add_pack(BnWorkspace *self, const char *directory, BnProblems *problems);
/* Returns the number of packs. */
int bn_workspace_get_pack_count(BnWorkspace *self);
/* Returns the pack at `index`, which must be less than the pack count. */
const BnPack *bn_workspace_get_pack(BnWorkspace *self, int index);
/* Returns the innermost pack whose directory contains `path`, or NULL. */
const BnPack *bn_workspace_find_pack(BnWorkspace *self, const char *path);
/* Returns the pack that contains the file of `node`, or NULL, also if `node` is in no document. */
const BnPack *bn_workspace_find_node_pack(BnWorkspace *self, const BnNode *node);
/* Returns the suffix of `path` below the directory of `pack`, which must contain it. */
const char *bn_pack_get_relative_path(const BnPack *pack, const char *path);
/* Returns the root element of the pack's manifest, or NULL if that cannot be parsed. */
BnNode *bn_pack_get_root(const BnPack *pack);

/* Returns the document at the absolute `path`, which is loaded on first use and owned by the
 * workspace. Returns NULL if the file is missing, deleted or malformed. Each call adds the load
 * diagnostics to `problems`. */
BnDocument *bn_workspace_get_document(BnWorkspace *self, const char *path, BnProblems *problems);
/* As an edit in the open step, creates or replaces the document at `path`, and returns it. Takes
 * ownership of `root`, which becomes its content. */
BnDocument *bn_workspace_create(BnWorkspace *self, const char *path, BnNode *root);
/* Reloads `document` as an undo step, and empties it if its file does not exist. If the file
 * cannot be parsed, reports that, changes nothing and returns false. */
bool bn_workspace_revert(BnWorkspace *self, BnDocument *document, BnProblems *problems);
/* Parses the file of `document` only to record its errors for
 * bn_workspace_report_stored_problems(). */
void bn_workspace_validate_stored_file(BnWorkspace *self, BnDocument *document);
/* Adds the parse errors of the last revert or validation of `path` to `problems`. The loaded
 * document is still usable, so bn_workspace_get_document() does not report them. */
void bn_workspace_report_stored_problems(BnWorkspace *self, const char *path, BnProblems *problems);
/* Returns every loaded document, unordered; one with no root is deleted. The caller frees the
 * array. */
GPtrArray *bn_workspace_list_documents(BnWorkspace *self);
/* Discards the recorded load failure of `path`, so that its next use reads it again. */
void bn_workspace_clear_load_error(BnWorkspace *self, const char *path);

/* Returns a new reference to the bytes of a file such as an image, or NULL with `error` set. */
GBytes *bn_workspace_read(BnWorkspace *self, const char *path, GError **error);
/* Returns whether the file exists, taking unsaved creations and deletions into account. */
bool bn_workspace_exists(BnWorkspace *self, const char *path);
/* Returns the absolute path of `relative`, such as "art/modules/cannon.svg", in the last pack
 * that has it, or NULL. The caller frees it. */
char *bn_workspace_find(BnWorkspace *self, const char *relative);
/* Returns the absolute paths of the files of `pack` below `subdirectory` that end in `suffix`,
 * in byte order. The caller frees the array. */
GPtrArray *bn_workspace_list(BnWorkspace *self, const BnPack *pack, const char *subdirectory,
                             const char *suffix);
