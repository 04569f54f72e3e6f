/* Connects widgets to keys, actions, the clipboard and their window. */
#pragma once

#include "model/document/document.h"

#include <gtk/gtk.h>

/* Reads the clipboard asynchronously and calls `on_text`, unless the clipboard has no text or
 * `widget` is unmapped by then. */
void bn_read_clipboard(gpointer widget, void (*on_text)(gpointer widget, const char *text));

/* Adds `controller` to `widget`, which takes ownership. Returns `controller`. */
gpointer bn_add_controller(gpointer widget, gpointer controller);
/* Returns the widget's controllers of `type`. The caller frees the array. */
GPtrArray *bn_list_controllers(gpointer widget, GType type);
/* Sets the phase of each of the widget's controllers of `type`. GTK_PHASE_NONE disables them. */
void bn_set_controller_phase(gpointer widget, GType type, GtkPropagationPhase phase);
/* Returns whether `key` is Return or keypad Enter. */
bool bn_key_is_enter(guint key);
/* Binds a key ("e", "<Control>c") to a detailed action, while the focus is within `widget`. */
void bn_add_shortcut(gpointer widget, const char *trigger, const char *action);
/* Inserts an action group with `widget` as the data of each entry. Returns the group, which
 * `widget` owns. */
GActionMap *bn_add_actions(gpointer widget, const char *prefix, const GActionEntry *entries,
                           int count);
/* Use instead of gtk_widget_insert_action_group(), whose controls stay disabled once `widget` has
 * been reparented. `prefix` must be a static string. A NULL `group` removes the previous one. */
void bn_insert_actions(gpointer widget, const char *prefix, GActionGroup *group);
/* Returns the group that was inserted on `widget` itself under `prefix`, without a new reference,
 * or NULL. */
GActionGroup *bn_get_actions(gpointer widget, const char *prefix);
/* Enables or disables the GSimpleAction `name`, which must exist in `actions`. */
void bn_enable_action(GActionMap *actions, const char *name, bool enabled);

/* Makes the focused entry in the widget's window commit its text. */
void bn_commit_focused_entry(gpointer widget);
/* Opens the document of `node` in the widget's window, and selects `node`. */
void bn_reveal_node(gpointer widget, const BnNode *node);
/* Shows a toast in the widget's window. */
void bn_show_toast(gpointer widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Shows `error_message` as a toast, unless it is NULL. */
void bn_show_error_toast(gpointer widget, const char *error_message);
