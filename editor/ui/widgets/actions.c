#include "ui/widgets/actions.h"

typedef struct {
    GtkWidget *widget;
    void (*on_text)(gpointer widget, const char *text);
} ClipboardRequest;

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree ClipboardRequest *request = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (text && gtk_widget_get_mapped(request->widget))
        request->on_text(request->widget, text);
    g_object_unref(request->widget);
}

void bn_read_clipboard(gpointer widget, void (*on_text)(gpointer widget, const char *text))
{
    ClipboardRequest *request = g_new(ClipboardRequest, 1);
    *request = (ClipboardRequest){g_object_ref(widget), on_text};
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_clipboard_read,
                                  request);
}

gpointer bn_add_controller(gpointer widget, gpointer controller)
{
    gtk_widget_add_controller(widget, controller);
    return controller;
}

GPtrArray *bn_list_controllers(gpointer widget, GType type)
{
    GPtrArray *matches = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (G_TYPE_CHECK_INSTANCE_TYPE(controller, type))
            g_ptr_array_add(matches, g_steal_pointer(&controller));
    }
    return matches;
}

void bn_set_controller_phase(gpointer widget, GType type, GtkPropagationPhase phase)
{
    g_autoptr(GPtrArray) controllers = bn_list_controllers(widget, type);
    for (guint i = 0; i < controllers->len; i++)
        gtk_event_controller_set_propagation_phase(controllers->pdata[i], phase);
}

bool bn_key_is_enter(guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

void bn_add_shortcut(gpointer widget, const char *trigger, const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(action, &name, &target, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    gtk_widget_add_controller(widget, controller);
}

static GQuark get_actions_key(const char *prefix)
{
    g_autofree char *key = g_strconcat("bn-actions-", prefix, NULL);
    return g_quark_from_string(key);
}

GActionGroup *bn_get_actions(gpointer widget, const char *prefix)
{
    return g_object_get_qdata(widget, get_actions_key(prefix));
}

/* When a widget changes parent, GTK 4.8 tells its descendants that all their actions are removed,
 * and restores only those of the new ancestors. Inserting the group again restores its own. */
static void reinsert_actions(GtkWidget *widget, const char *prefix)
{
    gtk_widget_insert_action_group(widget, prefix, bn_get_actions(widget, prefix));
}

void bn_insert_actions(gpointer widget, const char *prefix, GActionGroup *group)
{
    g_object_set_qdata_full(widget, get_actions_key(prefix), group ? g_object_ref(group) : NULL,
                            group ? g_object_unref : NULL);
    reinsert_actions(widget, prefix);
    if (group)
        g_signal_connect(widget, "map", G_CALLBACK(reinsert_actions), (gpointer)prefix);
}

GActionMap *bn_add_actions(gpointer widget, const char *prefix, const GActionEntry *entries,
                           int count)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, count, widget);
    bn_insert_actions(widget, prefix, G_ACTION_GROUP(group));
    return G_ACTION_MAP(group);
}

void bn_enable_action(GActionMap *actions, const char *name, bool enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

void bn_commit_focused_entry(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    if (GTK_IS_TEXT(gtk_root_get_focus(root)))
        gtk_root_set_focus(root, NULL);
}

void bn_reveal_node(gpointer widget, const BnNode *node)
{
    /* An action's target cannot be a pointer, so it is the path of child indices from the root. */
    BnDocument *document = bn_node_get_document(node);
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (; node->parent; node = node->parent) {
        int32_t index = 0;
        for (const BnNode *sibling = node->previous; sibling; sibling = sibling->previous)
            index++;
        g_array_prepend_val(indices, index);
    }
    if (document)
        gtk_widget_activate_action(widget, "win.reveal", "(s@ai)", bn_document_get_path(document),
                                   g_variant_new_fixed_array(G_VARIANT_TYPE_INT32, indices->data,
                                                             indices->len, sizeof(int32_t)));
}

void bn_show_toast(gpointer widget, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid_text = g_utf8_make_valid(text, -1);
    gtk_widget_activate_action(widget, "win.toast", "s", valid_text);
}

void bn_show_error_toast(gpointer widget, const char *error_message)
{
    if (error_message)
        bn_show_toast(widget, "%s", error_message);
}
