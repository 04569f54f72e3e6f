#include "ui/common/editor.h"

#include "ui/widgets/actions.h"

#include <glib/gi18n.h>

typedef struct {
    BnWorkspace *workspace;
    BnDocument *document;
    BnDocumentKind kind;
    GtkWidget *inspector;
    GtkWidget *focus_target;
    GArray *commands;
    bool is_stale;
} BnEditorPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(BnEditor, bn_editor, ADW_TYPE_BIN)

static BnEditorPrivate *get_private(gpointer self)
{
    return bn_editor_get_instance_private(BN_EDITOR(self));
}

static void refresh_with_history_locked(BnEditor *self)
{
    bn_history_lock(bn_editor_get_history(self));
    BN_EDITOR_GET_CLASS(self)->refresh(self);
    bn_history_unlock(bn_editor_get_history(self));
}

static void refresh_if_stale(BnEditor *self)
{
    if (!get_private(self)->is_stale || !bn_editor_is_valid(self))
        return;
    get_private(self)->is_stale = false;
    refresh_with_history_locked(self);
}

static void on_workspace_changed(BnEditor *self, const BnChangeSet *changes)
{
    if (changes->phase == BN_PHASE_OPEN)
        return;
    BnEditorPrivate *priv = get_private(self);
    priv->is_stale = true;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        (priv->inspector && gtk_widget_get_mapped(priv->inspector)))
        refresh_if_stale(self);
}

static void bn_editor_map(GtkWidget *widget)
{
    refresh_if_stale(BN_EDITOR(widget));
    GTK_WIDGET_CLASS(bn_editor_parent_class)->map(widget);
}

static gboolean bn_editor_grab_focus(GtkWidget *widget)
{
    GtkWidget *target = get_private(widget)->focus_target;
    return target && gtk_widget_grab_focus(target);
}

static void bn_editor_dispose(GObject *object)
{
    g_signal_handlers_disconnect_by_data(get_private(object)->workspace, object);
    g_clear_object(&get_private(object)->inspector);
    G_OBJECT_CLASS(bn_editor_parent_class)->dispose(object);
}

static void bn_editor_finalize(GObject *object)
{
    BnEditorPrivate *priv = get_private(object);
    g_array_unref(priv->commands);
    g_object_unref(priv->document);
    g_object_unref(priv->workspace);
    G_OBJECT_CLASS(bn_editor_parent_class)->finalize(object);
}

static void bn_editor_class_init(BnEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bn_editor_dispose;
    G_OBJECT_CLASS(klass)->finalize = bn_editor_finalize;
    GTK_WIDGET_CLASS(klass)->map = bn_editor_map;
    GTK_WIDGET_CLASS(klass)->grab_focus = bn_editor_grab_focus;
}

static void bn_editor_init(BnEditor *self)
{
    get_private(self)->commands = g_array_new(FALSE, FALSE, sizeof(BnEditorCommand));
}

GtkWidget *bn_editor_new(GType type, BnWorkspace *workspace, BnDocument *document)
{
    BnEditor *self = g_object_new(type, NULL);
    BnEditorPrivate *priv = get_private(self);
    priv->workspace = g_object_ref(workspace);
    priv->document = g_object_ref(document);
    priv->kind = bn_document_get_kind(document);
    BN_EDITOR_GET_CLASS(self)->build(self);
    refresh_with_history_locked(self);
    g_signal_connect_swapped(workspace, "changed", G_CALLBACK(on_workspace_changed), self);
    return GTK_WIDGET(self);
}

BnWorkspace *bn_editor_get_workspace(gpointer self)
{
    return get_private(self)->workspace;
}

BnHistory *bn_editor_get_history(gpointer self)
{
    return bn_workspace_get_history(get_private(self)->workspace);
}

BnDocument *bn_editor_get_document(gpointer self)
{
    return get_private(self)->document;
}

bool bn_editor_is_valid(gpointer self)
{
    BnEditorPrivate *priv = get_private(self);
    return bn_document_get_root(priv->document) &&
           bn_document_get_kind(priv->document) == priv->kind;
}

void bn_editor_set_inspector(gpointer self, GtkWidget *inspector)
{
    get_private(self)->inspector = g_object_ref_sink(inspector);
}

GtkWidget *bn_editor_get_inspector(gpointer self)
{
    return get_private(self)->inspector;
}

void bn_editor_set_focus_target(gpointer self, gpointer target)
{
    get_private(self)->focus_target = target;
}

void bn_editor_add_command(gpointer self, gpointer scope, const char *label, const char *action,
                           const char *key)
{
    const BnEditorCommand command = {g_intern_string(label), g_intern_string(action),
                                     g_intern_string(key)};
    g_array_append_val(get_private(self)->commands, command);
    if (key)
        bn_add_shortcut(scope, key, action);
}

void bn_editor_add_commands(gpointer self, gpointer scope, const BnEditorCommand *commands,
                            size_t count, GMenu *menu)
{
    for (const BnEditorCommand *command = commands; command < commands + count; command++) {
        bn_editor_add_command(self, scope, _(command->label), command->action, command->key);
        g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), command->action);
        if (command->key)
            g_menu_item_set_attribute(item, "accel", "s", command->key);
        if (menu)
            g_menu_append_item(menu, item);
    }
}

const GArray *bn_editor_get_commands(gpointer self)
{
    return get_private(self)->commands;
}

void bn_editor_reveal(gpointer self, BnNode *node)
{
    refresh_if_stale(self);
    if (BN_EDITOR_GET_CLASS(self)->reveal && bn_editor_is_valid(self) && bn_node_get_document(node))
        BN_EDITOR_GET_CLASS(self)->reveal(self, node);
}
