/* One open file, shown in its editor or as XML. Signal "changed" is emitted when the shown
 * widget or the pending state changes, and "typed" when the user edits the XML text. */
#pragma once

#include "io/editing/draft-files.h"

#include <adwaita.h>

#define BN_TYPE_TAB (bn_tab_get_type())
G_DECLARE_FINAL_TYPE(BnTab, bn_tab, BN, TAB, AdwBin)

/* Returns a floating tab for the file at the absolute `path`. */
GtkWidget *bn_tab_new(BnWorkspace *workspace, const char *path);

/* Returns the file's path, which the tab owns. */
const char *bn_tab_get_path(BnTab *self);
/* Returns the file's document, or NULL if it cannot be parsed. */
BnDocument *bn_tab_get_document(BnTab *self);
/* Returns the editor, which the tab owns, or NULL if the file is edited only as XML. */
GtkWidget *bn_tab_get_editor(BnTab *self);
/* Returns the tab view of the window that the tab belongs to, or NULL before it is attached. */
AdwTabView *bn_tab_get_owner_view(BnTab *self);
/* Records that tab view, without taking a reference. */
void bn_tab_set_owner_view(BnTab *self, AdwTabView *view);
/* Creates the editor that the document's kind needs. Returns false if the tab should close
 * because the file is gone. */
bool bn_tab_update(BnTab *self);

/* Returns the documents that the editor changes and Save writes: all stats files for a stats
 * file, and a map's tilesets with the map. The caller frees the array. */
GPtrArray *bn_tab_list_documents(BnTab *self);
/* Returns whether one of those documents is modified, or XML text is pending. */
bool bn_tab_is_modified(BnTab *self);
/* Returns whether the XML view holds text that is not in the document yet. */
bool bn_tab_is_pending(BnTab *self);
/* Commits any pending text as an edit. Returns false if it is not well formed. */
bool bn_tab_apply(BnTab *self);
/* Undoes the last change to the pending text. */
void bn_tab_undo_typing(BnTab *self);
/* Returns a new draft of the pending text, which must exist. */
BnDraft *bn_tab_create_text_draft(BnTab *self);
/* Shows the XML view with the text of `draft` pending. */
void bn_tab_restore_text_draft(BnTab *self, const BnDraft *draft);

/* Returns whether the XML view is shown instead of the editor. */
bool bn_tab_shows_xml(BnTab *self);
/* Switches between the XML view and the editor. Malformed pending text keeps the XML view. */
void bn_tab_show_xml(BnTab *self, bool xml);
/* Selects `node` in the editor. If `node` is NULL or the XML view is shown, scrolls to `line`. */
void bn_tab_reveal(BnTab *self, BnNode *node, int line);
