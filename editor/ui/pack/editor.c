/* The editor of pack.xml: what the pack is, and what it depends on. */

#include "ui/common/editor.h"
#include "model/pack/manifest.h"
#include "model/schema/elements.h"
#include "ui/common/form.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(BnPackEditor, bn_pack_editor, BN, PACK_EDITOR, BnEditor)

struct _BnPackEditor {
    BnEditor parent_instance;
    BnForm *pack_form;
    GtkDropDown *dependencies;
    BnForm *dependency_form;
    GtkLabel *location_label;
};

G_DEFINE_FINAL_TYPE(BnPackEditor, bn_pack_editor, BN_TYPE_EDITOR)

static BnNode *get_selected_dependency(BnPackEditor *self)
{
    return bn_node_get_nth_child(bn_document_get_root(bn_editor_get_document(self)), "depends",
                                 gtk_drop_down_get_selected(self->dependencies));
}

static void show_dependency(BnPackEditor *self)
{
    BnNode *node = get_selected_dependency(self);
    const BnPack *pack = bn_dependency_find_pack(bn_editor_get_workspace(self), node);
    g_autofree char *directory = pack ? g_filename_display_name(pack->directory) : NULL;
    g_autofree char *location =
        pack ? g_strdup_printf(_("Found in %s"), directory)
             : g_strdup(node ? _("Save, and open the pack again to load it.") : "");
    bn_form_show_nodes(self->dependency_form, &bn_element_get(BN_ELEMENT_DEPENDS)->table, &node,
                       node != NULL, NULL);
    gtk_label_set_text(self->location_label, location);
}

static void bn_pack_editor_refresh(BnEditor *editor)
{
    BnPackEditor *self = BN_PACK_EDITOR(editor);
    BnNode *root = bn_document_get_root(bn_editor_get_document(self));
    bn_form_show_nodes(self->pack_form, &bn_element_get(BN_ELEMENT_PACK)->table, &root, 1, NULL);
    g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    BN_FOR_EACH_CHILD (node, root, "depends")
        g_ptr_array_add(ids, (char *)(bn_node_get(node, "pack") ? bn_node_get(node, "pack") : ""));
    bn_drop_down_set_items(self->dependencies, ids->len ? (const char *const *)ids->pdata
                                                        : (const char *[]){_("None"), NULL});
    show_dependency(self);
}

static void on_dependency_named(gpointer data, const char *id, BnAnswer answer, const char *subject)
{
    BnPackEditor *self = data;
    BnNode *root = bn_document_get_root(bn_editor_get_document(self));
    g_autofree char *error_message = bn_field_parse(
        bn_table_find_field(&bn_element_get(BN_ELEMENT_DEPENDS)->table, "pack"), id, NULL, NULL);
    if (error_message) {
        bn_show_toast(self, "%s", error_message);
        return;
    }
    bn_history_begin(bn_editor_get_history(self), _("Add Dependency"));
    bn_edit_insert(bn_editor_get_history(self), root, bn_node_find_insertion_point(root, "depends"),
                   bn_node_new_element("depends", "pack", id, NULL));
    bn_history_commit(bn_editor_get_history(self));
    bn_drop_down_select(self->dependencies, id);
}

static void add_dependency(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_dialog_ask_text(self,
                       &(BnQuestion){_("Add Dependency"), _("The id of the pack to build on."),
                                     .accept = _("_Add")},
                       "", on_dependency_named, NULL);
}

static void remove_dependency(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    BnNode *node = get_selected_dependency(self);
    bn_history_begin(bn_editor_get_history(self), _("Remove Dependency"));
    if (node)
        bn_edit_remove(bn_editor_get_history(self), node);
    bn_history_commit(bn_editor_get_history(self));
}

static void bn_pack_editor_build(BnEditor *editor)
{
    static const GActionEntry entries[] = {{.name = "add", add_dependency},
                                           {.name = "remove", remove_dependency}};
    BnPackEditor *self = BN_PACK_EDITOR(editor);
    bn_add_actions(self, "pack", entries, G_N_ELEMENTS(entries));
    bn_form_set_workspace(self->pack_form, bn_editor_get_workspace(self));
    bn_form_set_workspace(self->dependency_form, bn_editor_get_workspace(self));
    g_signal_connect_object(self->dependencies, "notify::selected", G_CALLBACK(show_dependency),
                            self, G_CONNECT_SWAPPED);
}

static void bn_pack_editor_class_init(BnPackEditorClass *klass)
{
    BN_EDITOR_CLASS(klass)->build = bn_pack_editor_build;
    BN_EDITOR_CLASS(klass)->refresh = bn_pack_editor_refresh;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/pack/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BnPackEditor, pack_form);
    gtk_widget_class_bind_template_child(widget_class, BnPackEditor, dependencies);
    gtk_widget_class_bind_template_child(widget_class, BnPackEditor, dependency_form);
    gtk_widget_class_bind_template_child(widget_class, BnPackEditor, location_label);
}

static void bn_pack_editor_init(BnPackEditor *self)
{
    g_type_ensure(BN_TYPE_FORM);
    bn_init_template(self);
    bn_drop_down_configure(self->dependencies);
}
