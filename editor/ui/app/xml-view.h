/* A file as XML text that can be edited. Text that is well formed becomes an edit to the document
 * after a pause; other text stays pending, with its error shown. It also serves to fix a file that
 * is too broken to have a document. Signal "changed" follows a change of the pending state,
 * and "typed" each change of the text by the user. */
#pragma once

#include "io/editing/draft-files.h"

#include <gtk/gtk.h>

#define BN_TYPE_XML_VIEW (bn_xml_view_get_type())
G_DECLARE_FINAL_TYPE(BnXmlView, bn_xml_view, BN, XML_VIEW, GtkBox)

/* Returns a floating view of the file at the absolute `path`. */
GtkWidget *bn_xml_view_new(BnWorkspace *workspace, const char *path);

/* Makes typed text an edit now. Returns false where it is not well formed. */
bool bn_xml_view_apply(BnXmlView *self);
/* Whether it holds typed text that the document does not. */
bool bn_xml_view_is_pending(BnXmlView *self);
/* Returns the pending text as a BN_DRAFT_TEXT. */
BnDraft *bn_xml_view_create_draft(BnXmlView *self);
/* Makes the text of `draft` pending, as typing that can be undone. */
void bn_xml_view_restore_draft(BnXmlView *self, const BnDraft *draft);
/* Undoes the last change to the text. */
void bn_xml_view_undo_typing(BnXmlView *self);
/* Moves the cursor to the 1-based `line`, and scrolls to it. */
void bn_xml_view_reveal_line(BnXmlView *self, int line);
