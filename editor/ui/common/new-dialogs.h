/* The dialogs that create documents, derived from model/document/document-kinds.h. */
#pragma once

#include "model/pack/workspace.h"

/* bn_show_new_NAME_dialog() creates a file in the open pack, as one undo step, and opens it with
 * "win.open". `parent` is any widget in the window. */
typedef void BnNewDialogFunction(gpointer parent, BnWorkspace *workspace);
#define BN_DECLARE_DIALOG(kind, name, schema, window, ...)                                         \
    BN_IF_DIALOG(window, BnNewDialogFunction bn_show_new_##name##_dialog;)
BN_DOCUMENT_KINDS(BN_DECLARE_DIALOG)
#undef BN_DECLARE_DIALOG

#define BN_NEW_ACTION_NAME(kind, name, ...) [kind] = "win.new-" #name,

/* Returns the static name of the action that shows the dialog for `kind`: "win.new-ship". */
static inline const char *bn_get_new_action_name(BnDocumentKind kind)
{
    static const char *const names[] = {BN_DOCUMENT_KINDS(BN_NEW_ACTION_NAME)};
    g_assert(kind < BN_DOCUMENT_KIND_COUNT);
    return names[kind];
}
