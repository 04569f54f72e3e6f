/* The map editor's tool bar, and the actions that choose tools and their options. */
#include "ui/map/editor-private.h"

#include "model/schema/field-text.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define CAPTURE_HINT N_("Drag with the right button to capture a stamp")
#define SHAPE_HINT N_("Shift keeps it square")
#define SELECT_HINT N_("Shift adds, and Ctrl subtracts")
#define PATH_HINT N_("Click each vertex; the right button finishes")
#define SNAP_HINT N_("Ctrl turns snapping to the grid on or off")

/* By BnMapTool. The keys are Tiled's, where it has the tool. */
static const struct {
    const char *name;
    const char *icon;
    const char *label;
    const char *key;
    const char *hint;
} tools[BN_MAP_TOOL_COUNT] = {
    {"stamp", "bn-brush-symbolic", N_("Stamp Brush"), "b", CAPTURE_HINT},
    {"terrain", "bn-terrain-symbolic", N_("Terrain Brush"), "t", N_("Ctrl paints whole cells")},
    {"line", "bn-line-symbolic", N_("Line"), "l", CAPTURE_HINT},
    {"rectangle", "bn-block-symbolic", N_("Filled Rectangle"), "p", SHAPE_HINT},
    {"ellipse", "bn-disc-symbolic", N_("Filled Ellipse"), "c", SHAPE_HINT},
    {"bucket", "bn-bucket-symbolic", N_("Bucket Fill"), "f", N_("Shift fills the selection")},
    {"eraser", "bn-eraser-symbolic", N_("Eraser"), "e", N_("The right button erases a rectangle")},
    {"picker", "bn-picker-symbolic", N_("Pick Tiles"), "i", N_("Click or drag to capture a stamp")},
    {"select", "bn-select-symbolic", N_("Select a Rectangle"), "r", SELECT_HINT},
    {"wand", "bn-wand-symbolic", N_("Magic Wand"), "w", SELECT_HINT},
    {"same-tile", "bn-same-tile-symbolic", N_("Select the Same Tile"), "s", SELECT_HINT},
    {"move", "bn-move-symbolic", N_("Move"), "m",
     N_("Drag the selection, or else the whole layer")},
    {"objects", "bn-pointer-symbolic", N_("Select Objects"), "s", SNAP_HINT},
    {"add-rectangle", "bn-rectangle-symbolic", N_("Insert a Rectangle"), "r", SHAPE_HINT},
    {"add-ellipse", "bn-ellipse-symbolic", N_("Insert an Ellipse"), "c", SHAPE_HINT},
    {"add-capsule", "bn-capsule-symbolic", N_("Insert a Capsule"), "<Shift>c", SHAPE_HINT},
    {"add-point", "bn-point-symbolic", N_("Insert a Point"), "i", SNAP_HINT},
    {"add-polygon", "bn-polygon-symbolic", N_("Insert a Polygon"), "p", PATH_HINT},
    {"add-polyline", "bn-polyline-symbolic", N_("Insert a Polyline"), "l", PATH_HINT},
    {"add-text", "insert-text-symbolic", N_("Insert Text"), "e", SNAP_HINT},
    {"add-tile", "insert-image-symbolic", N_("Insert a Tile"), "t", SNAP_HINT},
};

/* By BnMapSnap, and by BnMapTransform. */
static const char *const snaps[] = {"none", "pixels", "fine", "grid", NULL};
static const char *const transforms[] = {"mirror-x", "mirror-y", "turn-right", "turn-left", NULL};

static int find_name_index(const char *const *words, GVariant *word)
{
    return bn_find_word_index(words, g_variant_get_string(word, NULL));
}

static void on_select_tool(GSimpleAction *action, GVariant *name, gpointer data)
{
    BnMapEditor *self = data;
    BnMapTool tool = 0;
    while (tool + 1 < BN_MAP_TOOL_COUNT &&
           !g_str_equal(tools[tool].name, g_variant_get_string(name, NULL)))
        tool++;
    bn_map_session_cancel(self->session);
    *(tool < BN_MAP_TOOL_OBJECTS ? &self->session->tile_tool : &self->session->object_tool) = tool;
    bn_map_editor_update(self);
}

static void on_select_snap(GSimpleAction *action, GVariant *name, gpointer data)
{
    BN_MAP_EDITOR(data)->session->snap = find_name_index(snaps, name);
    g_simple_action_set_state(action, name);
}

static void on_option_changed(GSimpleAction *action, GVariant *state, gpointer data)
{
    BnMapEditor *self = data;
    g_simple_action_set_state(action, state);
    self->session->random = bn_map_editor_get_option(self, "random");
    bn_map_editor_update(self);
}

static bool is_stamp_tool(BnMapTool tool)
{
    return (tool <= BN_MAP_TOOL_BUCKET && tool != BN_MAP_TOOL_TERRAIN) ||
           tool == BN_MAP_TOOL_ADD_TILE;
}

/* Acts on the stamp while a tool paints with it, and else on what is selected. */
static void on_transform(GSimpleAction *action, GVariant *name, gpointer data)
{
    BnMapEditor *self = data;
    BnMapSession *session = self->session;
    if (!is_stamp_tool(bn_map_session_get_tool(session)))
        bn_map_session_transform(session, find_name_index(transforms, name));
    else if (session->stamp)
        bn_stamp_transform(session->stamp, find_name_index(transforms, name));
    bn_map_editor_update(self);
}

static void on_store_stamp(GSimpleAction *action, GVariant *number, gpointer data)
{
    BnMapEditor *self = data;
    BnStamp **slot = &self->stamp_slots[g_variant_get_int32(number) - 1];
    if (!self->session->stamp)
        return;
    g_clear_pointer(slot, bn_stamp_free);
    *slot = bn_stamp_copy(self->session->stamp);
    bn_show_toast(self, _("Press %d to paint with this stamp again"), g_variant_get_int32(number));
}

static void on_recall_stamp(GSimpleAction *action, GVariant *number, gpointer data)
{
    BnMapEditor *self = data;
    const BnStamp *slot = self->stamp_slots[g_variant_get_int32(number) - 1];
    if (!slot || self->session->gesture)
        return;
    bn_map_session_set_stamp(self->session, bn_stamp_copy(slot));
    if (!is_stamp_tool(self->session->tile_tool))
        self->session->tile_tool = BN_MAP_TOOL_STAMP;
    bn_map_editor_update(self);
}

static void add_stamp_shortcuts(BnMapEditor *self)
{
    bn_map_editor_add_shortcut(self, _("Store the Stamp (1 to 9)"), "map.keep-stamp(1)",
                               "<Control>1");
    bn_map_editor_add_shortcut(self, _("Recall a Stamp (1 to 9)"), "map.recall-stamp(1)", "1");
    for (int number = 2; number <= BN_STAMP_SLOT_COUNT; number++) {
        g_autofree char *key = g_strdup_printf("<Control>%d", number);
        g_autofree char *store = g_strdup_printf("map.keep-stamp(%d)", number);
        g_autofree char *recall = g_strdup_printf("map.recall-stamp(%d)", number);
        bn_add_shortcut(self->page, key, store);
        bn_add_shortcut(self->page, strchr(key, '>') + 1, recall);
    }
}

static void on_brush_resized(BnMapEditor *self)
{
    self->session->brush_size = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->brush_size));
    bn_map_editor_update(self);
}

static void on_resize_brush(GSimpleAction *action, GVariant *step, gpointer data)
{
    BnMapEditor *self = data;
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->brush_size),
                              self->session->brush_size + g_variant_get_int32(step));
}

static void on_fit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    bn_canvas_fit(BN_MAP_EDITOR(data)->canvas);
}

static void on_normal_size(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnCanvas *canvas = BN_MAP_EDITOR(data)->canvas;
    bn_canvas_zoom(canvas, 1 / bn_canvas_get_camera(canvas)->scale);
}

/* Returns text such as "Eraser (E)", which the caller frees. */
static char *format_tooltip(const char *label, const char *key)
{
    guint code;
    GdkModifierType modifiers;
    gtk_accelerator_parse(key, &code, &modifiers);
    g_autofree char *key_label = gtk_accelerator_get_label(code, modifiers);
    return g_strdup_printf("%s (%s)", label, key_label);
}

static GtkWidget *
create_shortcut_button(BnMapEditor *self,
                       GtkWidget *(*create_button)(const char *, const char *, const char *),
                       const char *icon, const char *label, const char *action, const char *key)
{
    GtkWidget *button = create_button(icon, label, action);
    g_autofree char *tooltip = format_tooltip(label, key);
    gtk_widget_set_tooltip_text(button, tooltip);
    bn_map_editor_add_shortcut(self, label, action, key);
    return button;
}

static void append_tool_buttons(BnMapEditor *self, GtkWidget *box, const char *action,
                                BnMapTool first, BnMapTool end)
{

    for (BnMapTool tool = first; tool < end; tool++) {
        g_autofree char *detailed = g_strdup_printf("map.%s::%s", action, tools[tool].name);
        gtk_box_append(GTK_BOX(box),
                       create_shortcut_button(self, bn_icon_toggle_new, tools[tool].icon,
                                              _(tools[tool].label), detailed, tools[tool].key));
    }
}

static void append_transform_buttons(BnMapEditor *self)
{
    static const struct {
        const char *icon;
        BnEditorCommand command;
    } buttons[] = {
        {"bn-mirror-across-symbolic", {N_("Mirror Horizontally"), "map.transform::mirror-x", "x"}},
        {"bn-mirror-down-symbolic", {N_("Mirror Vertically"), "map.transform::mirror-y", "y"}},
        {"object-rotate-right-symbolic", {N_("Rotate Right"), "map.transform::turn-right", "z"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        const BnEditorCommand *command = &buttons[i].command;
        gtk_box_append(GTK_BOX(self->transforms),
                       create_shortcut_button(self, bn_icon_button_new, buttons[i].icon,
                                              _(command->label), command->action, command->key));
    }
}

static GMenuModel *create_view_menu(BnMapEditor *self)
{
    static const BnEditorCommand commands[] = {
        {N_("Show the Grid"), "map.grid", "<Control>g"},
        {N_("Show the Minimap"), "map.minimap", NULL},
        {N_("Show the Rules of Cells"), "map.rules", "<Shift>r"},
        {N_("Dim the Other Layers"), "map.dim", "h"},
        {N_("Animate Tiles"), "map.animate", NULL},
        {0},
        {N_("Fit the Map"), "map.fit", "<Control>slash"},
        {N_("Normal Size"), "map.normal-size", "<Control>0"},
        {0},
        {N_("No Snapping"), "map.snap::none", NULL},
        {N_("Snap to Pixels"), "map.snap::pixels", NULL},
        {N_("Snap to Quarter Cells"), "map.snap::fine", NULL},
        {N_("Snap to the Grid"), "map.snap::grid", NULL},
    };
    return bn_map_editor_create_menu(self, commands, G_N_ELEMENTS(commands));
}

void bn_map_tools_build(BnMapEditor *self)
{
    static const GActionEntry entries[] = {
        {.name = "tile-tool", .activate = on_select_tool, .parameter_type = "s", .state = "''"},
        {.name = "object-tool", .activate = on_select_tool, .parameter_type = "s", .state = "''"},
        {.name = "snap", .activate = on_select_snap, .parameter_type = "s", .state = "'pixels'"},
        {.name = "transform", .activate = on_transform, .parameter_type = "s"},
        {.name = "resize-brush", .activate = on_resize_brush, .parameter_type = "i"},
        {.name = "keep-stamp", .activate = on_store_stamp, .parameter_type = "i"},
        {.name = "recall-stamp", .activate = on_recall_stamp, .parameter_type = "i"},
        {.name = "fit", .activate = on_fit},
        {.name = "normal-size", .activate = on_normal_size},
        {.name = "random", .state = "false", .change_state = on_option_changed},
        {.name = "grid", .state = "true", .change_state = on_option_changed},
        {.name = "minimap", .state = "true", .change_state = on_option_changed},
        {.name = "dim", .state = "false", .change_state = on_option_changed},
        {.name = "rules", .state = "false", .change_state = on_option_changed},
        {.name = "animate", .state = "false", .change_state = on_option_changed},
    };
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    append_tool_buttons(self, self->tile_tools, "tile-tool", 0, BN_MAP_TOOL_OBJECTS);
    append_tool_buttons(self, self->object_tools, "object-tool", BN_MAP_TOOL_OBJECTS,
                        BN_MAP_TOOL_COUNT);
    self->random = create_shortcut_button(self, bn_icon_toggle_new, "bn-dice-symbolic",
                                          _("Random Mode"), "map.random", "d");
    gtk_box_insert_child_after(self->toolbar, self->random, self->transforms);
    append_transform_buttons(self);
    bn_map_editor_add_shortcut(self, _("Rotate Left"), "map.transform::turn-left", "<Shift>z");
    bn_map_editor_add_shortcut(self, _("Larger Brush"), "map.resize-brush(1)", "bracketright");
    bn_map_editor_add_shortcut(self, _("Smaller Brush"), "map.resize-brush(-1)", "bracketleft");
    add_stamp_shortcuts(self);
    g_signal_connect_swapped(self->brush_size, "value-changed", G_CALLBACK(on_brush_resized), self);

    g_autoptr(GMenuModel) commands = bn_map_commands_build(self);
    g_autoptr(GMenuModel) view_menu = create_view_menu(self);
    gtk_menu_button_set_menu_model(self->commands_button, commands);
    gtk_menu_button_set_menu_model(self->view_button, view_menu);
    gtk_box_insert_child_after(self->toolbar, bn_editor_focus_mode_button_new(),
                               GTK_WIDGET(self->view_button));
}

static GSimpleAction *get_action(BnMapEditor *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, name));
}

void bn_map_tools_update(BnMapEditor *self)
{
    const BnMapSession *session = self->session;
    const BnLayer *layer = bn_map_session_get_layer(session);
    const BnMapTool tool = bn_map_session_get_tool(session);
    const bool on_objects = tool >= BN_MAP_TOOL_OBJECTS;
    const bool uses_brush_size = tool == BN_MAP_TOOL_TERRAIN || tool == BN_MAP_TOOL_ERASER;
    /* The two tool sets share keys, and a shortcut skips a disabled action. */
    bn_enable_action(self->actions, "tile-tool", layer && layer->kind == BN_LAYER_TILES);
    bn_enable_action(self->actions, "object-tool", on_objects);
    g_simple_action_set_state(get_action(self, on_objects ? "object-tool" : "tile-tool"),
                              g_variant_new_string(tools[tool].name));
    g_simple_action_set_state(get_action(self, "random"), g_variant_new_boolean(session->random));
    bn_enable_action(self->actions, "resize-brush", uses_brush_size);
    bn_enable_action(self->actions, "step-tileset", !uses_brush_size);
    gtk_label_set_text(self->hint, bn_map_session_check_editable(session)
                                       ? bn_map_session_check_editable(session)
                                       : _(tools[tool].hint));
    gtk_widget_set_visible(self->tile_tools, !on_objects);
    gtk_widget_set_visible(self->object_tools, on_objects);
    gtk_widget_set_visible(self->transforms, !uses_brush_size);
    gtk_widget_set_visible(self->random, is_stamp_tool(tool) && !on_objects);
    gtk_widget_set_visible(self->brush_size, uses_brush_size);
}
