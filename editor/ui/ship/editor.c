/* The ship editor: connects its actions, toolbar and palettes to a BnShipSession. */
#include "ui/ship/editor-private.h"

#include "io/formats/format.h"
#include "model/pack/contents.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* When the canvas fits the ship: the horizontal margin and the minimum height in cells, and the
 * maximum scale in pixels per cell. */
#define FIT_MARGIN 1
#define FIT_MIN_HEIGHT 10
#define FIT_MAX_SCALE 32

G_DEFINE_FINAL_TYPE(BnShipEditor, bn_ship_editor, BN_TYPE_EDITOR)

static const struct {
    const char *name;
    const char *icon;
    const char *label;
    const char *key;
} tools[BN_SHIP_TOOL_COUNT] = {
    [BN_SHIP_TOOL_PLACE] = {"place", "bn-brush-symbolic", N_("Place"), "b"},
    [BN_SHIP_TOOL_SELECT] = {"select", "bn-select-symbolic", N_("Select and Move"), "s"},
    [BN_SHIP_TOOL_ERASE] = {"erase", "bn-eraser-symbolic", N_("Erase"), "e"},
    [BN_SHIP_TOOL_PICK] = {"pick", "bn-picker-symbolic", N_("Pick"), "i"},
    [BN_SHIP_TOOL_PAINT] = {"paint", "bn-armour-symbolic", N_("Paint Armour"), "a"},
    [BN_SHIP_TOOL_FILL] = {"fill", "bn-bucket-symbolic", N_("Fill Armour"), "f"},
};

void bn_ship_editor_update_preview(BnShipEditor *self)
{
    bn_ship_inspector_show_derived_stats(self->inspector, self->session);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void update_palette(BnPalette *palette, BnKind kind, const char *id, bool visible)
{
    if (g_strcmp0(bn_palette_get_selected_id(palette, NULL), id) != 0)
        bn_palette_select_item(palette, kind, id);
    gtk_widget_set_visible(GTK_WIDGET(palette), visible);
}

void bn_ship_editor_update_view(BnShipEditor *self)
{
    const BnShipSession *session = self->session;
    const bool edits_armour = bn_ship_session_edits_armour(session);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, "tool")),
                              g_variant_new_string(tools[session->tool].name));
    update_palette(self->module_palette, BN_KIND_MODULE, session->module_id, !edits_armour);
    update_palette(self->armour_palette, BN_KIND_ARMOUR, session->armour_id, edits_armour);
    bn_ship_inspector_show(self->inspector, session);
    bn_ship_editor_update_preview(self);
}

/* Takes a command's `error_message`, which may be NULL. */
static void show_command_result(BnShipEditor *self, char *error_message)
{
    bn_show_error_toast(self, error_message);
    g_free(error_message);
    bn_ship_editor_update_view(self);
}

static void change_tool(GSimpleAction *action, GVariant *name, gpointer data)
{
    BnShipEditor *self = data;
    for (BnShipTool tool = 0; tool < BN_SHIP_TOOL_COUNT; tool++) {
        if (g_str_equal(tools[tool].name, g_variant_get_string(name, NULL)))
            bn_ship_session_set_tool(self->session, tool);
    }
    bn_ship_editor_update_view(self);
}

static void change_overlay(GSimpleAction *action, GVariant *name, gpointer data)
{
    BnShipEditor *self = data;
    for (BnBlueprintOverlay overlay = 0; overlay < BN_BLUEPRINT_OVERLAY_COUNT; overlay++) {
        if (g_str_equal(bn_blueprint_overlay_get_name(overlay), g_variant_get_string(name, NULL)))
            self->overlay = overlay;
    }
    g_simple_action_set_state(action, name);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void change_mirror_mode(GSimpleAction *action, GVariant *state, gpointer data)
{
    BnShipEditor *self = data;
    bn_ship_session_set_mirrored(self->session, g_variant_get_boolean(state));
    g_simple_action_set_state(action, state);
    bn_ship_editor_update_preview(self);
}

static void flip_modules(GSimpleAction *action, GVariant *direction, gpointer data)
{
    BnShipEditor *self = data;
    const bool vertically = g_str_equal(g_variant_get_string(direction, NULL), "vertically");
    show_command_result(self, bn_ship_session_flip(self->session, vertically));
}

static void select_all(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnShipEditor *self = data;
    bn_ship_session_select_all(self->session);
    bn_ship_editor_update_view(self);
}

static void clear_selection(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnShipEditor *self = data;
    bn_ship_session_select_only(self->session, NULL);
    bn_ship_editor_update_view(self);
}

static void delete_selection(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_ship_session_delete(BN_SHIP_EDITOR(self)->session);
}

static void copy_selection(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(BnNode) ship = bn_ship_session_copy(BN_SHIP_EDITOR(self)->session);
    if (!ship)
        return;
    g_autoptr(GBytes) bytes = bn_serialise_document(ship);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self), text);
}

static void cut_selection(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    copy_selection(action, parameter, self);
    delete_selection(action, parameter, self);
}

static void on_clipboard_read(gpointer data, const char *text)
{
    BnShipEditor *self = data;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(BnNode) top = bn_parse_document(bytes, "", NULL);
    show_command_result(self, bn_ship_session_paste(self->session, bn_node_get_child(top, "ship")));
}

static void paste_modules(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_read_clipboard(self, on_clipboard_read);
}

static void replace_modules(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnShipEditor *self = data;
    show_command_result(self, bn_ship_session_replace(self->session));
}

static void edit_module_stats(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const BnRecord *type = bn_ship_session_get_selected_type(BN_SHIP_EDITOR(self)->session);
    if (type)
        bn_reveal_node(self, bn_record_get_last_node(type));
}

static void play_duel(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnShipEditor *self = data;
    const char *id = self->session->design->id;
    const char *opponent_id = bn_drop_down_get_text(self->opponent);
    gtk_widget_activate_action(data, "win.try", "(ss)", id, opponent_id ? opponent_id : id);
}

static void on_module_chosen(BnShipEditor *self)
{
    bn_ship_session_set_module(self->session,
                               bn_palette_get_selected_id(self->module_palette, NULL));
    bn_ship_editor_update_view(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_armour_chosen(BnShipEditor *self)
{
    bn_ship_session_set_armour(self->session,
                               bn_palette_get_selected_id(self->armour_palette, NULL));
}

static void add_tool_buttons(BnShipEditor *self)
{
    GtkWidget *previous = NULL;
    for (BnShipTool tool = 0; tool < BN_SHIP_TOOL_COUNT; tool++) {
        g_autofree char *action = g_strconcat("ship.tool::", tools[tool].name, NULL);
        GtkWidget *button = bn_icon_toggle_new(tools[tool].icon, _(tools[tool].label), action);
        gtk_box_insert_child_after(self->toolbar, button, previous);
        previous = button;
        bn_editor_add_command(self, self->canvas, _(tools[tool].label), action, tools[tool].key);
    }
}

static void add_edit_commands(BnShipEditor *self)
{
    static const BnEditorCommand commands[] = {
        {N_("Flip"), "ship.flip::horizontally", "x"},
        {N_("Flip Vertically"), "ship.flip::vertically", "y"},
        {N_("Cut"), "ship.cut", "<Control>x"},
        {N_("Copy"), "ship.copy", "<Control>c"},
        {N_("Paste"), "ship.paste", "<Control>v"},
        {N_("Delete"), "ship.delete", "Delete"},
        {N_("Select All"), "ship.select-all", "<Control>a"},
        {N_("Select None"), "ship.select-none", "Escape"},
        {N_("Replace All of the Selected Type"), "ship.replace", "r"},
    };
    g_autoptr(GMenu) menu = g_menu_new();
    bn_editor_add_commands(self, self->canvas, commands, G_N_ELEMENTS(commands), menu);
    gtk_menu_button_set_menu_model(self->edit_menu_button, G_MENU_MODEL(menu));
    bn_editor_add_command(self, self->canvas, _("Mirror Mode"), "ship.mirror", "m");
    bn_editor_add_command(self, self, _("Try This Ship"), "ship.try", "<Control>t");
}

static void add_overlay_commands(BnShipEditor *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (BnBlueprintOverlay overlay = 0; overlay < BN_BLUEPRINT_OVERLAY_COUNT; overlay++) {
        g_autofree char *action =
            g_strconcat("ship.overlay::", bn_blueprint_overlay_get_name(overlay), NULL);
        g_menu_append(menu, bn_blueprint_overlay_get_label(overlay), action);
        bn_editor_add_command(self, self->canvas, bn_blueprint_overlay_get_label(overlay), action,
                              (char[]){(char)('1' + overlay), 0});
    }
    gtk_menu_button_set_menu_model(self->overlay_menu_button, G_MENU_MODEL(menu));
}

static void bn_ship_editor_build(BnEditor *editor)
{
    static const GActionEntry entries[] = {
        {.name = "tool", .parameter_type = "s", .state = "'select'", .change_state = change_tool},
        {.name = "overlay",
         .parameter_type = "s",
         .state = "'none'",
         .change_state = change_overlay},
        {.name = "mirror", .state = "false", .change_state = change_mirror_mode},
        {.name = "flip", flip_modules, "s"},
        {.name = "select-all", select_all},
        {.name = "select-none", clear_selection},
        {.name = "delete", delete_selection},
        {.name = "copy", copy_selection},
        {.name = "cut", cut_selection},
        {.name = "paste", paste_modules},
        {.name = "replace", replace_modules},
        {.name = "edit-stats", edit_module_stats},
        {.name = "try", play_duel},
    };
    BnShipEditor *self = BN_SHIP_EDITOR(editor);
    BnWorkspace *workspace = bn_editor_get_workspace(self);
    self->session = bn_ship_session_new(workspace, bn_editor_get_document(self));
    self->actions = bn_add_actions(self, "ship", entries, G_N_ELEMENTS(entries));
    bn_palette_set_workspace(self->module_palette, workspace);
    bn_palette_set_workspace(self->armour_palette, workspace);
    g_signal_connect_swapped(self->module_palette, "chosen", G_CALLBACK(on_module_chosen), self);
    g_signal_connect_swapped(self->armour_palette, "chosen", G_CALLBACK(on_armour_chosen), self);
    self->canvas = bn_ship_canvas_new(self);
    gtk_box_append(self->body, GTK_WIDGET(self->canvas));
    bn_drop_down_configure(self->opponent);
    add_tool_buttons(self);
    add_edit_commands(self);
    add_overlay_commands(self);
    bn_editor_set_focus_target(self, self->canvas);
    self->inspector = bn_ship_inspector_new(workspace);
    bn_insert_actions(self->inspector, "ship", G_ACTION_GROUP(self->actions));
    bn_editor_set_inspector(self, GTK_WIDGET(self->inspector));
}

static void update_choices(BnShipEditor *self)
{
    const BnView view = self->session->design->blueprint.view;
    bn_palette_set_kinds(self->module_palette, 1U << BN_KIND_MODULE, view);
    bn_palette_set_kinds(self->armour_palette, 1U << BN_KIND_ARMOUR, view);
    g_auto(GStrv) opponents = bn_list_ships_for_view(bn_editor_get_workspace(self), view);
    bn_drop_down_set_items(self->opponent, (const char *const *)opponents);
}

static void bn_ship_editor_refresh(BnEditor *editor)
{
    BnShipEditor *self = BN_SHIP_EDITOR(editor);
    bn_ship_session_sync(self->session);
    if (!bn_history_is_open(bn_editor_get_history(self)))
        update_choices(self);
    const BnRect bounds = bn_ship_get_bounds(self->session->design, NULL);
    const double top_margin = bounds.height > 0 ? MAX(FIT_MIN_HEIGHT - bounds.height, 0) / 2.0 : 0;
    bn_canvas_set_content(self->canvas,
                          (BnArea){bounds.x - FIT_MARGIN, bounds.y - top_margin,
                                   bounds.width + 2 * FIT_MARGIN,
                                   MAX(bounds.height, FIT_MIN_HEIGHT)},
                          FIT_MAX_SCALE);
    if (!self->fitted)
        bn_canvas_fit(self->canvas);
    self->fitted = true;
    g_clear_pointer(&self->cache.surface, cairo_surface_destroy);
    bn_ship_editor_update_view(self);
}

static void bn_ship_editor_reveal(BnEditor *editor, BnNode *node)
{
    BnShipEditor *self = BN_SHIP_EDITOR(editor);
    if (bn_ship_session_select_only(self->session, node))
        bn_canvas_reveal(self->canvas, bn_record_get_number(node, "x", 0),
                         bn_record_get_number(node, "y", 0));
    bn_ship_editor_update_view(self);
}

static void bn_ship_editor_dispose(GObject *object)
{
    BnShipEditor *self = BN_SHIP_EDITOR(object);
    /* The window may hold the inspector for longer, and the actions point to this editor. */
    if (self->inspector)
        bn_insert_actions(g_steal_pointer(&self->inspector), "ship", NULL);
    G_OBJECT_CLASS(bn_ship_editor_parent_class)->dispose(object);
}

static void bn_ship_editor_finalize(GObject *object)
{
    BnShipEditor *self = BN_SHIP_EDITOR(object);
    g_clear_pointer(&self->cache.surface, cairo_surface_destroy);
    g_clear_pointer(&self->session, bn_ship_session_free);
    G_OBJECT_CLASS(bn_ship_editor_parent_class)->finalize(object);
}

static void bn_ship_editor_class_init(BnShipEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bn_ship_editor_dispose;
    G_OBJECT_CLASS(klass)->finalize = bn_ship_editor_finalize;
    BN_EDITOR_CLASS(klass)->build = bn_ship_editor_build;
    BN_EDITOR_CLASS(klass)->refresh = bn_ship_editor_refresh;
    BN_EDITOR_CLASS(klass)->reveal = bn_ship_editor_reveal;
    g_type_ensure(BN_TYPE_PALETTE);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/ship/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BnShipEditor, toolbar);
    gtk_widget_class_bind_template_child(widget_class, BnShipEditor, body);
    gtk_widget_class_bind_template_child(widget_class, BnShipEditor, opponent);
    gtk_widget_class_bind_template_child(widget_class, BnShipEditor, module_palette);
    gtk_widget_class_bind_template_child(widget_class, BnShipEditor, armour_palette);
    gtk_widget_class_bind_template_child(widget_class, BnShipEditor, edit_menu_button);
    gtk_widget_class_bind_template_child(widget_class, BnShipEditor, overlay_menu_button);
}

static void bn_ship_editor_init(BnShipEditor *self)
{
    bn_init_template(self);
}
