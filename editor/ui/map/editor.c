#include "ui/map/editor-private.h"

#include "model/map/objects.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(BnMapEditor, bn_map_editor, BN_TYPE_EDITOR)

bool bn_map_editor_get_option(BnMapEditor *self, const char *action)
{
    g_autoptr(GVariant) state =
        g_action_group_get_action_state(G_ACTION_GROUP(self->actions), action);
    return g_variant_get_boolean(state);
}

bool bn_map_editor_begin(BnMapEditor *self, const char *label)
{
    if (self->session->gesture || !bn_editor_is_valid(self))
        return false;
    bn_map_session_sync(self->session);
    bn_history_begin(bn_editor_get_history(self), label);
    return true;
}

void bn_map_editor_commit(BnMapEditor *self)
{
    bn_history_commit(bn_editor_get_history(self));
    bn_map_editor_update(self);
}

void bn_map_editor_finish_command(BnMapEditor *self, const char *error_message)
{
    bn_show_error_toast(self, error_message);
    bn_map_editor_update(self);
}

GMenuModel *bn_map_editor_create_menu(BnMapEditor *self, const BnEditorCommand *commands, int count)
{
    GMenu *menu = g_menu_new();
    for (int first = 0, end; first < count; first = end + 1) {
        g_autoptr(GMenu) section = g_menu_new();
        for (end = first; end < count && commands[end].label;)
            end++;
        bn_editor_add_commands(self, self->page, commands + first, end - first, section);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return G_MENU_MODEL(menu);
}

void bn_map_editor_add_shortcut(BnMapEditor *self, const char *label, const char *action,
                                const char *key)
{
    bn_editor_add_command(self, self->page, label, action, key);
}

/* The canvas handles arrows, Enter and 0 with any modifier, so shortcuts with modifiers must be on
 * the canvas itself to have priority. */
static void add_canvas_shortcuts(BnMapEditor *self)
{
    const GArray *commands = bn_editor_get_commands(self);
    for (guint i = 0; i < commands->len; i++) {
        const BnEditorCommand *command = &g_array_index(commands, BnEditorCommand, i);
        if (command->key && *command->key == '<')
            bn_add_shortcut(self->canvas, command->key, command->action);
    }
}

static void show_selection(BnMapEditor *self)
{
    const BnMapSession *session = self->session;
    const guint count = session->objects->len;
    const BnMapObject *first =
        count ? bn_layer_find_object(bn_map_session_get_layer(session), session->objects->pdata[0])
              : NULL;
    if (!first) {
        bn_tmx_form_show_node(self->selection_form, _("Layer"), session->layer);
        return;
    }
    const char *id = bn_node_get(first->node, "id");
    g_autofree char *heading =
        count > 1 ? g_strdup_printf(ngettext("%u Object", "%u Objects", count), count)
                  : g_strdup_printf(_("Object %s"), id ? id : "");
    bn_tmx_form_show(self->selection_form, heading,
                     &(BnTmxSubject){session->objects,
                                     NULL,
                                     {first->template_object, bn_map_object_get_tile_node(first)}});
}

static void show_page(BnMapEditor *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->pages, name);
    gtk_stack_set_visible_child_name(self->inspectors, name);
}

static void close_tileset(BnMapEditor *self)
{
    show_page(self, "map");
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

void bn_map_editor_update(BnMapEditor *self)
{
    if (self->updating || !bn_editor_is_valid(self))
        return;
    self->updating = true;
    bn_map_session_sync(self->session);
    bn_map_view_update(self);
    if (!self->session->gesture)
        bn_map_object_list_update(self);
    /* A stroke changes nothing else that is shown. */
    if (!self->session->gesture || bn_map_session_get_tool(self->session) >= BN_MAP_TOOL_MOVE) {
        bn_map_tools_update(self);
        bn_map_palette_update(self);
        bn_map_layers_update(self);
        bn_map_notices_update(self);
        show_selection(self);
        bn_tmx_form_show_node(self->map_form, _("Map"), self->session->map->root);
        if (self->tileset_panel && !bn_tileset_panel_refresh(self->tileset_panel))
            show_page(self, "map");
    }
    self->updating = false;
}

void bn_map_editor_edit_tileset(BnMapEditor *self, BnNode *tileset)
{
    if (!self->tileset_panel) {
        GtkWidget *back = bn_icon_button_new("go-previous-symbolic", _("Back to the Map"), NULL);
        g_signal_connect_swapped(back, "clicked", G_CALLBACK(close_tileset), self);
        self->tileset_panel =
            BN_TILESET_PANEL(bn_tileset_panel_new(bn_editor_get_workspace(self), back));
        gtk_stack_add_named(self->inspectors, bn_tileset_panel_get_inspector(self->tileset_panel),
                            "tileset");
        gtk_stack_add_named(self->pages, GTK_WIDGET(self->tileset_panel), "tileset");
    }
    bn_tileset_panel_set_tileset(self->tileset_panel, tileset);
    show_page(self, "tileset");
    gtk_widget_grab_focus(GTK_WIDGET(self->tileset_panel));
}

static void bn_map_editor_build(BnEditor *editor)
{
    BnMapEditor *self = BN_MAP_EDITOR(editor);
    self->session = bn_map_session_new(bn_editor_get_workspace(self), bn_editor_get_document(self));
    self->actions = bn_add_actions(self, "map", NULL, 0);
    bn_map_tools_build(self);
    bn_map_palette_build(self);
    bn_map_view_build(self);
    bn_tmx_form_set_workspace(self->selection_form, bn_editor_get_workspace(self));
    bn_tmx_form_set_workspace(self->map_form, bn_editor_get_workspace(self));
    bn_map_notices_build(self);
    bn_map_object_list_build(self);
    bn_map_layers_build(self);
    bn_insert_actions(self->inspectors, "map", G_ACTION_GROUP(self->actions));
    bn_editor_set_inspector(self, GTK_WIDGET(self->inspectors));
    add_canvas_shortcuts(self);
    g_signal_connect(self, "realize", G_CALLBACK(gtk_widget_grab_focus), NULL);
    bn_map_editor_update(self);
    bn_canvas_fit(self->canvas);
}

static void bn_map_editor_refresh(BnEditor *editor)
{
    bn_map_editor_update(BN_MAP_EDITOR(editor));
}

void bn_map_editor_reveal_object(BnMapEditor *self, BnNode *node)
{
    BnMapSession *session = self->session;
    bn_map_session_select_none(session);
    bn_map_session_select_object(session, node);
    const BnLayer *layer = bn_map_session_get_layer(session);
    const BnPosition point =
        bn_geometry_project(&session->map->geometry, bn_layer_find_object(layer, node)->position);
    bn_canvas_reveal(self->canvas, point.x + layer->offset.x, point.y + layer->offset.y);
}

static void bn_map_editor_reveal(BnEditor *editor, BnNode *cause)
{
    BnMapEditor *self = BN_MAP_EDITOR(editor);
    show_page(self, "map");
    for (BnNode *node = cause, *inner = NULL; node; inner = node, node = node->parent) {
        if (bn_node_is(node, "tileset") && !bn_node_get(node, "source")) {
            bn_map_editor_edit_tileset(self, node);
            bn_tileset_panel_reveal(self->tileset_panel, cause);
        } else if (bn_map_find_layer(self->session->map, node) && !self->session->gesture) {
            bn_map_session_set_layer(self->session, node);
            if (bn_layer_find_object(bn_map_session_get_layer(self->session), inner))
                bn_map_editor_reveal_object(self, inner);
            break;
        }
    }
    bn_map_editor_update(self);
}

static gboolean bn_map_editor_grab_focus(GtkWidget *widget)
{
    BnMapEditor *self = BN_MAP_EDITOR(widget);
    const bool shows_map = gtk_stack_get_visible_child(self->pages) == self->page;
    return gtk_widget_grab_focus(shows_map ? GTK_WIDGET(self->canvas)
                                           : GTK_WIDGET(self->tileset_panel));
}

static void bn_map_editor_dispose(GObject *object)
{
    BnMapEditor *self = BN_MAP_EDITOR(object);
    /* Widgets emit signals while they are destroyed, and the inspector can outlive the editor. */
    self->updating = true;
    g_clear_handle_id(&self->animation_timer, g_source_remove);
    g_clear_handle_id(&self->camera_sync_source, g_source_remove);
    if (self->inspectors)
        bn_insert_actions(g_steal_pointer(&self->inspectors), "map", NULL);
    G_OBJECT_CLASS(bn_map_editor_parent_class)->dispose(object);
}

static void bn_map_editor_finalize(GObject *object)
{
    BnMapEditor *self = BN_MAP_EDITOR(object);
    bn_map_session_free(self->session);
    bn_map_renderer_free(self->renderer);
    bn_map_renderer_free(self->minimap_renderer);
    g_clear_pointer(&self->listed_tilesets, g_array_unref);
    g_clear_pointer(&self->listed_objects, g_array_unref);
    for (int i = 0; i < BN_STAMP_SLOT_COUNT; i++)
        g_clear_pointer(&self->stamp_slots[i], bn_stamp_free);
    g_free(self->layer_list_key);
    G_OBJECT_CLASS(bn_map_editor_parent_class)->finalize(object);
}

static void bn_map_editor_class_init(BnMapEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bn_map_editor_dispose;
    G_OBJECT_CLASS(klass)->finalize = bn_map_editor_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = bn_map_editor_grab_focus;
    BN_EDITOR_CLASS(klass)->build = bn_map_editor_build;
    BN_EDITOR_CLASS(klass)->refresh = bn_map_editor_refresh;
    BN_EDITOR_CLASS(klass)->reveal = bn_map_editor_reveal;

    g_type_ensure(BN_TYPE_TMX_FORM);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/map/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, pages);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, page);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, toolbar);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, tile_tools);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, object_tools);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, transforms);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, brush_size);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, view_button);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, commands_button);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, tilesets);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, tileset_button);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, palettes);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, sheet_scroller);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, terrains);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, canvas_overlay);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, minimap);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, status);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, hint);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, inspectors);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, add_layer_button);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, layer_button);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, layers);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, notices);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, no_rules_notice);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, object_list);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, selection_form);
    gtk_widget_class_bind_template_child(widget_class, BnMapEditor, map_form);
}

static void bn_map_editor_init(BnMapEditor *self)
{
    bn_init_template(self);
    /* The inspector is not a descendant, so bn_init_template() does not label its widgets. */
    gpointer named_widgets[] = {self->add_layer_button, self->layer_button, self->layers,
                                self->object_list};
    for (size_t i = 0; i < G_N_ELEMENTS(named_widgets); i++)
        gtk_accessible_update_property(named_widgets[i], GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       gtk_widget_get_name(named_widgets[i]), -1);
    self->renderer = bn_map_renderer_new();
    self->minimap_renderer = bn_map_renderer_new();
}
