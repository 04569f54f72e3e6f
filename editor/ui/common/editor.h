/* The base class of a tab's content: the editor of one document. A subclass sets its content as the
 * bin's child. The window handles undo, saving, the title and the XML view. The action "win.open"
 * opens another file by its absolute path. */
#pragma once

#include "model/pack/workspace.h"

#include <adwaita.h>

#define BN_TYPE_EDITOR (bn_editor_get_type())
G_DECLARE_DERIVABLE_TYPE(BnEditor, bn_editor, BN, EDITOR, AdwBin)

struct _BnEditorClass {
    AdwBinClass parent_class;
    /* Completes the widgets, once the workspace and the document are set. */
    void (*build)(BnEditor *self);
    /* Updates the view: called after build, and after each change to any file, as soon as the
     * editor is shown. Any node may have left the document. The window closes an editor whose
     * document is deleted or becomes another kind, and this is not called then. It must not edit.
     */
    void (*refresh)(BnEditor *self);
    /* Optional: selects and shows a node, such as the cause of a problem. */
    void (*reveal)(BnEditor *self, BnNode *node);
};

/* Returns an editor of the subclass `type`. It references `workspace` and `document`. */
GtkWidget *bn_editor_new(GType type, BnWorkspace *workspace, BnDocument *document);

/* The getters return no new reference. `self` is a BnEditor throughout. */
BnWorkspace *bn_editor_get_workspace(gpointer self);
BnHistory *bn_editor_get_history(gpointer self);
BnDocument *bn_editor_get_document(gpointer self);
/* Returns whether the document is still of the kind that the editor was created for. */
bool bn_editor_is_valid(gpointer self);

/* Sets the widget that the window shows in its right column, about 260 pixels wide, while this
 * editor's tab is selected. The editor references it. It is not a descendant of the editor, so it
 * cannot activate the editor's actions. Call this during build. */
void bn_editor_set_inspector(gpointer self, GtkWidget *inspector);
GtkWidget *bn_editor_get_inspector(gpointer self);

/* Sets the descendant that receives the focus for the editor, so that its shortcuts work. */
void bn_editor_set_focus_target(gpointer self, gpointer target);

/* Offers a detailed action of this editor in the command palette and, where it has a key, in the
 * shortcuts window. The key, which may be NULL, works while the focus is within `scope`. */
void bn_editor_add_command(gpointer self, gpointer scope, const char *label, const char *action,
                           const char *key);

typedef struct {
    const char *label;
    const char *action;
    const char *key;
} BnEditorCommand;

/* Calls bn_editor_add_command() for `count` commands whose labels are marked with N_(), and appends
 * them to `menu` unless it is NULL. */
void bn_editor_add_commands(gpointer self, gpointer scope, const BnEditorCommand *commands,
                            size_t count, GMenu *menu);
/* Returns the array of BnEditorCommand, which the editor owns. */
const GArray *bn_editor_get_commands(gpointer self);

/* Selects and shows `node`, if it is still in a document and the subclass implements reveal. */
void bn_editor_reveal(gpointer self, BnNode *node);
