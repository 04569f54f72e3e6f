/* The generic edits, and undo. One history serves a whole workspace, so a step may span files.
 * Each edit is a swap, and so its own inverse. Nodes keep their addresses through undo and redo.
 * Signal "changed" (const BnChangeSet *) follows each commit, flush, rollback, undo and redo. */
#pragma once

#include "model/document/change-set.h"

#define BN_TYPE_HISTORY (bn_history_get_type())
G_DECLARE_FINAL_TYPE(BnHistory, bn_history, BN, HISTORY, GObject)

/* Returns a new, empty history. */
BnHistory *bn_history_new(void);

/* Edits between begin and commit are one step. Pairs may nest, and the outermost names the step.
 * A step that changed nothing is dropped. */
void bn_history_begin(BnHistory *self, const char *label);
/* Ends the innermost pair, and keeps its edits. */
void bn_history_commit(BnHistory *self);
/* Commits a pair that read files from disk. The outermost pair emits BN_PHASE_RELOAD, even if it
 * made no edit. */
void bn_history_commit_reload(BnHistory *self);
/* Ends the innermost pair, and reverts the edits made since its begin. */
void bn_history_rollback(BnHistory *self);
/* Commits if `should_commit` is set, or else rolls back. */
void bn_history_end(BnHistory *self, bool should_commit);
/* Emits BN_PHASE_PREVIEW for the open step, so that the views follow a drag. */
void bn_history_flush(BnHistory *self);
/* Returns whether a step is open. Every bn_edit_ function requires one. */
bool bn_history_is_open(BnHistory *self);

/* Refreshing a view must not edit a document. Between these calls, which may nest, beginning a
 * step, editing, undoing and redoing fail an assertion. */
void bn_history_lock(BnHistory *self);
void bn_history_unlock(BnHistory *self);
/* For input handlers that a refresh can trigger, as it does by moving the focus out of an entry. */
bool bn_history_is_locked(BnHistory *self);

/* Sets an attribute; a NULL value removes it. */
void bn_edit_set(BnHistory *self, BnNode *node, const char *name, const char *value);
/* Takes the caller's reference to `node`, and returns it. A NULL `before` appends. */
BnNode *bn_edit_insert(BnHistory *self, BnNode *parent, BnNode *before, BnNode *node);
/* Removes `node` from its parent. The history keeps a reference to it. */
void bn_edit_remove(BnHistory *self, BnNode *node);
/* Takes `patch`, made with bn_grid_create_patch() from `node->cells`. */
void bn_edit_patch_cells(BnHistory *self, BnNode *node, BnGrid *patch);

/* Sets an attribute to `value`, formatted by bn_number_format(). */
void bn_edit_set_number(BnHistory *self, BnNode *node, const char *name, double value);
/* Moves `node` into `parent`, before `before`. A NULL `before` appends. */
void bn_edit_move(BnHistory *self, BnNode *node, BnNode *parent, BnNode *before);
/* Makes `text` the only content of an element; NULL empties it. */
void bn_edit_set_text(BnHistory *self, BnNode *node, const char *text);
/* Replaces the content of `document` with the children of `top`, which it takes. A NULL `top`
 * empties it. */
void bn_edit_replace_document(BnHistory *self, BnDocument *document, BnNode *top);

/* Returns the number of steps, including undone ones. */
int bn_history_get_step_count(BnHistory *self);
/* Returns the number of applied steps; the steps from that index on are undone. */
int bn_history_get_position(BnHistory *self);
/* Returns the label of the step at index `step`, owned by the history. */
const char *bn_history_get_label(BnHistory *self, int step);
/* Returns the first document that the step at index `step` changes. */
BnDocument *bn_history_get_document(BnHistory *self, int step);
/* Adds each document that an unsaved step changed together with one of `documents`. Saving only
 * some of the files of a rename would leave the pack on disk broken. */
void bn_history_add_linked(BnHistory *self, GPtrArray *documents);
/* Undoes or redoes steps until `position` are applied. Does nothing while a step is open, or if
 * `position` is out of range. */
void bn_history_seek(BnHistory *self, int position);
/* Seeks one step back. */
void bn_history_undo(BnHistory *self);
/* Seeks one step forward. */
void bn_history_redo(BnHistory *self);
