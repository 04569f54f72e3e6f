/* The map editor's commands on layers. */
#include "ui/map/editor-private.h"

#include "model/map/attributes.h"
#include "model/map/layer-edits.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

static bool is_hidden_or_locked(const BnNode *layer, bool lock)
{
    return bn_tmx_read_flag(layer, lock ? "locked" : "visible", !lock, NULL) == lock;
}

static void set_hidden_or_locked(BnMapEditor *self, BnNode *layer, bool lock, bool is_set)
{
    if (is_hidden_or_locked(layer, lock) != is_set)
        bn_edit_set(bn_editor_get_history(self), layer, lock ? "locked" : "visible",
                    !is_set ? NULL
                    : lock  ? "1"
                            : "0");
}

void bn_map_layer_toggle(BnMapEditor *self, BnNode *layer, bool lock)
{
    if (!layer ||
        !bn_map_editor_begin(self, lock ? _("Lock or Unlock Layer") : _("Show or Hide Layer")))
        return;
    set_hidden_or_locked(self, layer, lock, !is_hidden_or_locked(layer, lock));
    bn_map_editor_commit(self);
}

static void on_toggle_others(GSimpleAction *action, GVariant *locking, gpointer data)
{
    BnMapEditor *self = data;
    const bool lock = g_variant_get_boolean(locking);
    if (!bn_map_editor_begin(self, lock ? _("Lock or Unlock Layer") : _("Show or Hide Layer")))
        return;
    /* The siblings of the current layer and of each enclosing group. */
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    bool are_all_set = true;
    for (const BnNode *ancestor = self->session->layer; bn_node_is_layer(ancestor);
         ancestor = ancestor->parent) {
        BN_FOR_EACH_CHILD (node, ancestor->parent, NULL) {
            if (node != ancestor && bn_node_is_layer(node)) {
                g_ptr_array_add(others, node);
                are_all_set &= is_hidden_or_locked(node, lock);
            }
        }
    }
    for (guint i = 0; i < others->len; i++)
        set_hidden_or_locked(self, others->pdata[i], lock, !are_all_set);
    bn_map_editor_commit(self);
}

static void on_name_typed(gpointer data, const char *name, BnAnswer answer, const char *subject)
{
    BnMapEditor *self = data;
    if (!self->session->layer || !bn_map_editor_begin(self, _("Rename Layer")))
        return;
    bn_edit_set(bn_editor_get_history(self), self->session->layer, "name", name);
    bn_map_editor_commit(self);
}

static void on_rename_layer(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const BnNode *layer = BN_MAP_EDITOR(data)->session->layer;
    const char *name = bn_node_get(layer, "name");
    if (layer)
        bn_dialog_ask_text(data,
                           &(BnQuestion){.heading = _("Rename the Layer"), .accept = _("_Rename")},
                           name ? name : "", on_name_typed, NULL);
}

static void commit_new_layer(BnMapEditor *self, BnNode *layer)
{
    if (layer)
        bn_map_session_set_layer(self->session, layer);
    else
        bn_show_toast(self, _("A map holds at most %d cells in all its layers"), BN_MAP_MAX_CELLS);
    bn_map_editor_commit(self);
}

static void on_add_layer(GSimpleAction *action, GVariant *kind, gpointer data)
{
    BnMapEditor *self = data;
    const BnMapSession *session = self->session;
    if (bn_map_editor_begin(self, _("Add Layer")))
        commit_new_layer(self, bn_layer_add(bn_editor_get_history(self), session->map,
                                            g_variant_get_int32(kind), session->layer));
}

static void on_duplicate_layer(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnMapEditor *self = data;
    const BnMapSession *session = self->session;
    if (session->layer && bn_map_editor_begin(self, _("Duplicate Layer")))
        commit_new_layer(
            self, bn_layer_duplicate(bn_editor_get_history(self), session->map, session->layer));
}

static void on_group_layer(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnMapEditor *self = data;
    const BnMapSession *session = self->session;
    if (session->layer && bn_map_editor_begin(self, _("Group Layer")))
        commit_new_layer(self,
                         bn_layer_group(bn_editor_get_history(self), session->map, session->layer));
}

static void on_ungroup_layers(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnMapEditor *self = data;
    BnNode *layer = self->session->layer;
    BnNode *group = !layer || bn_node_is(layer, "group") ? layer : layer->parent;
    if (!bn_node_is(group, "group") || !bn_map_editor_begin(self, _("Ungroup Layers")))
        return;
    bn_layer_ungroup(bn_editor_get_history(self), group);
    bn_map_editor_commit(self);
}

static void on_remove_layer(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnMapEditor *self = data;
    if (!self->session->layer || !bn_map_editor_begin(self, _("Remove Layer")))
        return;
    bn_layer_remove(bn_editor_get_history(self), self->session->layer);
    bn_map_editor_commit(self);
}

static void on_move_layer(GSimpleAction *action, GVariant *up, gpointer data)
{
    BnMapEditor *self = data;
    if (!self->session->layer || !bn_map_editor_begin(self, _("Move Layer")))
        return;
    bn_layer_move_by_one(bn_editor_get_history(self), self->session->layer,
                         g_variant_get_boolean(up));
    bn_map_editor_commit(self);
}

static void on_toggle_layer(GSimpleAction *action, GVariant *lock, gpointer data)
{
    bn_map_layer_toggle(data, BN_MAP_EDITOR(data)->session->layer, g_variant_get_boolean(lock));
}

static void on_step_layer(GSimpleAction *action, GVariant *step, gpointer data)
{
    GtkListBox *list = BN_MAP_EDITOR(data)->layers;
    GtkListBoxRow *row = gtk_list_box_get_selected_row(list);
    row = row ? gtk_list_box_get_row_at_index(list, gtk_list_box_row_get_index(row) +
                                                        g_variant_get_int32(step))
              : NULL;
    if (row)
        gtk_list_box_select_row(list, row);
}

void bn_map_layer_commands_build(BnMapEditor *self)
{
    static const GActionEntry entries[] = {
        {.name = "add-layer", .activate = on_add_layer, .parameter_type = "i"},
        {.name = "duplicate-layer", .activate = on_duplicate_layer},
        {.name = "rename-layer", .activate = on_rename_layer},
        {.name = "group-layer", .activate = on_group_layer},
        {.name = "ungroup-layers", .activate = on_ungroup_layers},
        {.name = "remove-layer", .activate = on_remove_layer},
        {.name = "move-layer", .activate = on_move_layer, .parameter_type = "b"},
        {.name = "toggle-layer", .activate = on_toggle_layer, .parameter_type = "b"},
        {.name = "toggle-others", .activate = on_toggle_others, .parameter_type = "b"},
        {.name = "step-layer", .activate = on_step_layer, .parameter_type = "i"},
    };
    static const BnEditorCommand additions[] = {
        {N_("Add a Tile Layer"), "map.add-layer(0)", NULL},
        {N_("Add an Object Layer"), "map.add-layer(1)", NULL},
        {N_("Add an Image Layer"), "map.add-layer(2)", NULL},
        {N_("Add a Group"), "map.add-layer(3)", NULL},
        {0},
        {N_("Copy to a New Layer"), "map.split-layer(false)", "<Control>j"},
        {N_("Move to a New Layer"), "map.split-layer(true)", "<Control><Shift>j"},
    };
    static const BnEditorCommand commands[] = {
        {N_("Rename the Layer…"), "map.rename-layer", "F2"},
        {N_("Duplicate the Layer"), "map.duplicate-layer", "<Control><Shift>d"},
        {N_("Put the Layer in a Group"), "map.group-layer", NULL},
        {N_("Ungroup"), "map.ungroup-layers", NULL},
        {N_("Remove the Layer"), "map.remove-layer", NULL},
        {0},
        {N_("Show or Hide the Layer"), "map.toggle-layer(false)", "<Shift>h"},
        {N_("Lock or Unlock the Layer"), "map.toggle-layer(true)", "<Shift>l"},
        {N_("Show or Hide the Other Layers"), "map.toggle-others(false)", "<Control><Shift>h"},
        {N_("Lock or Unlock the Other Layers"), "map.toggle-others(true)", "<Control><Shift>l"},
        {0},
        {N_("Choose the Layer Above"), "map.step-layer(-1)", "<Control>Page_Up"},
        {N_("Choose the Layer Below"), "map.step-layer(1)", "<Control>Page_Down"},
    };
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    g_autoptr(GMenuModel) add_menu =
        bn_map_editor_create_menu(self, additions, G_N_ELEMENTS(additions));
    g_autoptr(GMenuModel) layer_menu =
        bn_map_editor_create_menu(self, commands, G_N_ELEMENTS(commands));
    bn_map_editor_add_shortcut(self, _("Raise the Layer"), "map.move-layer(true)",
                               "<Control><Shift>Up");
    bn_map_editor_add_shortcut(self, _("Lower the Layer"), "map.move-layer(false)",
                               "<Control><Shift>Down");
    gtk_menu_button_set_menu_model(self->add_layer_button, add_menu);
    gtk_menu_button_set_menu_model(self->layer_button, layer_menu);
}
