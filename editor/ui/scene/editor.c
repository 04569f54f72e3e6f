#include "ui/scene/editor.h"

#include "render/scene/plan.h"
#include "ui/common/palette.h"
#include "ui/scene/inspector.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/canvas.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/item-list.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

/* The distance in pixels within which a click selects a troop. */
#define PICK_RADIUS 8
/* Pixels per cell. */
#define FIT_MAX_SCALE 32

struct _BnSceneEditor {
    BnEditor parent_instance;
    BnSceneSession *session;
    BnPlanRenderer *renderer;
    char *map_path; /* As of the last refresh; the camera is fitted when it changes. */
    bool updating;

    GtkBox *body;
    GtkDropDown *side_selector;
    BnPalette *palette;
    BnCanvas *canvas;
    BnSceneInspector *inspector;
};

G_DEFINE_FINAL_TYPE(BnSceneEditor, bn_scene_editor, BN_TYPE_EDITOR)

static void update_side_selector(BnSceneEditor *self)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    BN_FOR_EACH_CHILD (side, self->session->layout->scene, "side") {
        const char *name =
            bn_node_get(side, "name") ? bn_record_get_text(side, "name") : bn_node_get(side, "id");
        g_ptr_array_add(names, (char *)(name ? name : ""));
    }
    g_ptr_array_add(names, _("No side"));
    self->updating = true;
    bn_drop_down_set_items(self->side_selector, (const char *const *)names->pdata);
    gtk_drop_down_set_selected(self->side_selector, self->session->side_index);
    self->updating = false;
}

/* Shows the session's side, brush and selection. */
static void update_view(BnSceneEditor *self)
{
    update_side_selector(self);
    bn_palette_select_item(self->palette, self->session->brush_kind, self->session->brush_id);
    bn_scene_inspector_show(self->inspector, self->session);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_pointer(BnSceneEditor *self, const BnPointer *pointer)
{
    const BnSceneInput input = {
        .point = {(float)pointer->x, (float)pointer->y},
        .pick_radius = (float)(PICK_RADIUS / bn_canvas_get_camera(self->canvas)->scale),
        .secondary = pointer->button == GDK_BUTTON_SECONDARY,
        .repeat = pointer->modifiers & GDK_SHIFT_MASK,
    };
    switch (pointer->phase) {
    case BN_POINTER_HOVER:
    case BN_POINTER_DRAG:
    case BN_POINTER_LEAVE:
        bn_scene_session_move_pointer(self->session,
                                      pointer->phase == BN_POINTER_LEAVE ? NULL : &input);
        if (self->session->brush_id)
            gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
        break;
    case BN_POINTER_PRESS:
        bn_show_error_toast(self, bn_scene_session_press(self->session, &input));
        update_view(self);
        break;
    case BN_POINTER_RELEASE:
        bn_scene_session_release(self->session);
        break;
    case BN_POINTER_CANCEL:
        bn_scene_session_cancel(self->session);
        break;
    }
}

static void on_dragged_in(BnSceneEditor *self, const BnListItem *item, const BnPointer *pointer)
{
    if (pointer->phase != BN_POINTER_RELEASE) {
        bn_scene_session_set_brush(self->session, item->kind, item->key);
        bn_palette_select_item(self->palette, item->kind, item->key);
    }
    on_pointer(self, pointer);
}

static const char *get_hint(const BnSceneSession *session)
{
    if (!session->layout->map)
        return _("Choose a map at the right");
    if (session->brush_id)
        return _("Click to place; with Shift, to place several");
    if (session->unit)
        return _("Drag to move; right-click to send it there");
    return session->layout->units->len == 0 ? _("Drag ships and troops here from the left") : NULL;
}

static void on_draw(BnSceneEditor *self, cairo_t *cr, const BnCamera *camera)
{
    const BnSceneSession *session = self->session;
    bn_plan_draw(self->renderer, cr, camera, session->layout, session->unit);
    g_auto(BnLayoutUnit) preview = bn_scene_session_create_preview(session);
    if (preview.node)
        bn_plan_draw_preview(cr, camera, session->layout, &preview);
    const char *hint = get_hint(session);
    if (hint)
        bn_canvas_draw_hint(self->canvas, cr, hint, false);
}

static void on_palette_chosen(BnSceneEditor *self)
{
    BnKind kind;
    const char *id = bn_palette_get_selected_id(self->palette, &kind);
    bn_scene_session_set_brush(self->session, kind, id);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_side_selected(BnSceneEditor *self)
{
    if (self->updating || !self->inspector)
        return;
    bn_scene_session_set_side(self->session, (int)gtk_drop_down_get_selected(self->side_selector));
    bn_scene_inspector_show(self->inspector, self->session);
}

static void add_side(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (!bn_scene_session_add_side(BN_SCENE_EDITOR(self)->session))
        bn_show_toast(self, _("A scene has at most %d sides"), BN_MAX_SIDES);
    update_view(self);
}

static void remove_side(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_scene_session_remove_side(BN_SCENE_EDITOR(self)->session);
}

static void change_side(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_scene_session_change_side(BN_SCENE_EDITOR(self)->session);
}

static void turn_unit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_scene_session_turn_unit(BN_SCENE_EDITOR(self)->session);
}

static void delete_unit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_scene_session_delete_unit(BN_SCENE_EDITOR(self)->session);
}

static void clear_selection(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnSceneEditor *self = data;
    bn_scene_session_set_brush(self->session, BN_KIND_TROOP, NULL);
    bn_scene_session_select(self->session, NULL, NULL);
    update_view(self);
}

static void add_order(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_scene_session_add_order(BN_SCENE_EDITOR(self)->session);
    update_view(self);
}

static void remove_order(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_scene_session_remove_order(BN_SCENE_EDITOR(self)->session);
}

static void select_order(GSimpleAction *action, GVariant *index, gpointer self)
{
    BnSceneSession *session = BN_SCENE_EDITOR(self)->session;
    g_autoptr(GPtrArray) orders = bn_scene_session_list_orders(session);
    if (g_variant_get_uint32(index) >= orders->len)
        return;
    bn_scene_session_select(session, session->unit, orders->pdata[g_variant_get_uint32(index)]);
    update_view(self);
}

static void edit_map(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const BnMap *map = BN_SCENE_EDITOR(self)->session->layout->map;
    if (map)
        gtk_widget_activate_action(self, "win.open", "s", map->path);
}

static void add_actions(BnSceneEditor *self)
{
    static const GActionEntry entries[] = {
        {.name = "add-side", add_side},
        {.name = "remove-side", remove_side},
        {.name = "change-side", change_side},
        {.name = "turn", turn_unit},
        {.name = "delete", delete_unit},
        {.name = "select-none", clear_selection},
        {.name = "add-order", add_order},
        {.name = "remove-order", remove_order},
        {.name = "select-order", select_order, "u"},
        {.name = "edit-map", edit_map},
    };
    static const BnEditorCommand commands[] = {
        {N_("Add Side"), "scene.add-side", NULL},
        {N_("Remove Side and Its Units"), "scene.remove-side", NULL},
        {N_("Move the Unit to This Side"), "scene.change-side", NULL},
        {N_("Turn About"), "scene.turn", "x"},
        {N_("Delete Unit"), "scene.delete", "Delete"},
        {N_("Show the Scene's Settings"), "scene.select-none", "Escape"},
        {N_("Edit the Map"), "scene.edit-map", NULL},
    };
    GActionMap *actions = bn_add_actions(self, "scene", entries, G_N_ELEMENTS(entries));
    bn_insert_actions(self->inspector, "scene", G_ACTION_GROUP(actions));
    bn_editor_add_commands(self, self->canvas, commands, G_N_ELEMENTS(commands), NULL);
}

static void bn_scene_editor_build(BnEditor *editor)
{
    BnSceneEditor *self = BN_SCENE_EDITOR(editor);
    BnWorkspace *workspace = bn_editor_get_workspace(self);
    self->session = bn_scene_session_new(workspace, bn_editor_get_document(self));
    bn_palette_set_workspace(self->palette, workspace);
    self->canvas = BN_CANVAS(bn_canvas_new(_("Scene plan"), 0.05, 96));
    bn_drop_down_configure(self->side_selector);
    self->inspector = bn_scene_inspector_new(workspace);
    gtk_box_append(self->body, GTK_WIDGET(self->canvas));
    bn_canvas_accept_drops(self->canvas, BN_TYPE_LIST_ITEM);
    add_actions(self);
    bn_editor_set_focus_target(self, self->canvas);
    bn_editor_set_inspector(self, GTK_WIDGET(self->inspector));
    g_signal_connect_swapped(self->canvas, "draw", G_CALLBACK(on_draw), self);
    g_signal_connect_swapped(self->canvas, "pointer", G_CALLBACK(on_pointer), self);
    g_signal_connect_swapped(self->canvas, "dragged-in", G_CALLBACK(on_dragged_in), self);
    g_signal_connect_swapped(self->palette, "chosen", G_CALLBACK(on_palette_chosen), self);
    g_signal_connect_object(self->side_selector, "notify::selected", G_CALLBACK(on_side_selected),
                            self, G_CONNECT_SWAPPED);
}

static void bn_scene_editor_refresh(BnEditor *editor)
{
    BnSceneEditor *self = BN_SCENE_EDITOR(editor);
    bn_scene_session_sync(self->session);
    const BnMap *map = self->session->layout->map;
    g_autofree char *previous_path = self->map_path;
    self->map_path = g_strdup(map ? map->path : NULL);
    if (map)
        bn_canvas_set_content(self->canvas,
                              (BnArea){map->area.x, map->area.y, map->area.width, map->area.height},
                              FIT_MAX_SCALE);
    if (map && g_strcmp0(map->path, previous_path) != 0)
        bn_canvas_fit(self->canvas);
    if (!bn_history_is_open(bn_editor_get_history(self)))
        bn_palette_set_kinds(self->palette, 1U << BN_KIND_BLUEPRINT | 1U << BN_KIND_TROOP,
                             self->session->layout->view);
    update_view(self);
}

static void bn_scene_editor_reveal(BnEditor *editor, BnNode *node)
{
    BnSceneEditor *self = BN_SCENE_EDITOR(editor);
    bn_scene_session_select_node(self->session, node);
    update_view(self);
    const BnNode *unit = self->session->unit;
    if (unit)
        bn_canvas_reveal(self->canvas, bn_record_get_number(unit, "x", 0),
                         bn_record_get_number(unit, "y", 0));
}

static void bn_scene_editor_dispose(GObject *object)
{
    BnSceneEditor *self = BN_SCENE_EDITOR(object);
    /* The window may hold the inspector for longer, and the actions point to this editor. */
    if (self->inspector)
        bn_insert_actions(g_steal_pointer(&self->inspector), "scene", NULL);
    G_OBJECT_CLASS(bn_scene_editor_parent_class)->dispose(object);
}

static void bn_scene_editor_finalize(GObject *object)
{
    BnSceneEditor *self = BN_SCENE_EDITOR(object);
    g_clear_pointer(&self->session, bn_scene_session_free);
    bn_plan_renderer_free(self->renderer);
    g_free(self->map_path);
    G_OBJECT_CLASS(bn_scene_editor_parent_class)->finalize(object);
}

static void bn_scene_editor_class_init(BnSceneEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bn_scene_editor_dispose;
    G_OBJECT_CLASS(klass)->finalize = bn_scene_editor_finalize;
    BN_EDITOR_CLASS(klass)->build = bn_scene_editor_build;
    BN_EDITOR_CLASS(klass)->refresh = bn_scene_editor_refresh;
    BN_EDITOR_CLASS(klass)->reveal = bn_scene_editor_reveal;
    g_type_ensure(BN_TYPE_PALETTE);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/scene/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BnSceneEditor, side_selector);
    gtk_widget_class_bind_template_child(widget_class, BnSceneEditor, palette);
    gtk_widget_class_bind_template_child(widget_class, BnSceneEditor, body);
}

static void bn_scene_editor_init(BnSceneEditor *self)
{
    self->renderer = bn_plan_renderer_new();
    bn_init_template(self);
}
