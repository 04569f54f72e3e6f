#include "ui/tileset/panel-private.h"

#include "io/pack/map-import.h"
#include "model/map/attributes.h"
#include "render/map/guides.h"
#include "ui/tileset/remap-notice.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define TILE_SIZE 46

G_DEFINE_FINAL_TYPE(BnTilesetPanel, bn_tileset_panel, GTK_TYPE_BOX)

GtkWidget *bn_editor_focus_mode_button_new(void)
{
    return bn_icon_toggle_new("view-fullscreen-symbolic", _("Give the Editor the Window"),
                              "win.editor-alone");
}

static bool is_in_mode(BnTilesetPanel *self, const char *mode)
{
    return g_str_equal(gtk_stack_get_visible_child_name(self->inspector), mode);
}

static bool is_tileset_in_document(BnTilesetPanel *self)
{
    return self->tileset && bn_node_get_document(self->tileset->node);
}

static void update_tile_page(BnTilesetPanel *self)
{
    GArray *ids = bn_tile_sheet_get_selection(self->sheet);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autofree char *heading =
        ids->len == 1 ? g_strdup_printf(_("Tile %u"), g_array_index(ids, uint32_t, 0))
                      : g_strdup_printf(ngettext("%u Tile", "%u Tiles", ids->len), ids->len);
    g_ptr_array_add(nodes, self->tileset->node);
    bn_tmx_form_show(self->tile_form, heading, &(BnTmxSubject){.nodes = nodes, .tiles = ids});
    bn_tmx_form_show_node(self->tileset_form, _("Tileset"), self->tileset->node);
    bn_collision_notice_update(self->collision_notice,
                               bn_tileset_count_unmarked_collision_tiles(self->tileset));
}

bool bn_tileset_panel_refresh(BnTilesetPanel *self)
{
    if (self->is_updating || !is_tileset_in_document(self))
        return is_tileset_in_document(self);
    self->is_updating = true;
    g_autoptr(BnTileset) previous = self->tileset;
    self->tileset = bn_tileset_get(self->workspace, previous->node);
    bn_tile_sheet_show(self->sheet, self->tileset);
    bn_tile_sheet_set_painting(self->sheet,
                               is_in_mode(self, "terrain") ||
                                   (is_in_mode(self, "animation") && self->animated_tile >= 0));
    gtk_widget_set_visible(self->image_buttons, self->tileset->is_collection);
    bn_remap_notice_update(self->remap_notice, self->tileset);
    update_tile_page(self);
    bn_animation_page_update(self);
    bn_terrain_page_update(self);
    const char *hint = _("Select tiles to set their rules");
    if (is_in_mode(self, "terrain"))
        hint = _("Paint corners; Ctrl paints whole tiles, and the right button clears");
    else if (is_in_mode(self, "animation"))
        hint = self->animated_tile >= 0 ? _("Click tiles to add them as frames")
                                        : _("Click the tile to animate");
    gtk_label_set_text(self->hint, hint);
    self->is_updating = false;
    return true;
}

static void on_tiles_selected(BnTilesetPanel *self)
{
    const GArray *ids = bn_tile_sheet_get_selection(self->sheet);
    self->animated_tile = ids->len == 1 ? (int64_t)g_array_index(ids, uint32_t, 0) : -1;
    bn_tileset_panel_refresh(self);
}

static void on_tile_painted(BnTileSheet *sheet, const BnTilePaintEvent *event, BnTilesetPanel *self)
{
    if (is_in_mode(self, "terrain") || event->phase == BN_POINTER_RELEASE)
        bn_terrain_page_paint(self, event);
    else
        bn_animation_page_paint(self, event);
}

static void on_decorate_tile(BnTileSheet *sheet, cairo_t *cr, guint id, BnTilesetPanel *self)
{
    const BnTile *tile = bn_tileset_find_tile(self->tileset, id);
    const BnWangSet *set = bn_terrain_page_get_set(self);
    if (is_in_mode(self, "terrain") && set)
        bn_draw_wang_markers(cr, set, bn_wang_get_tile_id(set, id));
    else if (is_in_mode(self, "animation"))
        bn_draw_animation_marker(cr, tile && tile->frame_count > 0, id == self->animated_tile);
    else if (is_in_mode(self, "tiles") && tile)
        bn_draw_rule_markers(cr, &tile->rules);
}

static void set_mode(GSimpleAction *action, GVariant *mode, gpointer data)
{
    BnTilesetPanel *self = data;
    g_simple_action_set_state(action, mode);
    gtk_stack_set_visible_child_name(self->inspector, g_variant_get_string(mode, NULL));
    bn_tileset_panel_refresh(self);
}

static void mark_tiles_solid(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnTilesetPanel *self = data;
    bn_history_begin(self->history, _("Mark Tiles as Solid"));
    bn_tileset_mark_collision_tiles_solid(self->history, self->tileset);
    bn_history_commit(self->history);
}

static void on_image_chosen(const char *path, gpointer data)
{
    BnTilesetPanel *self = data;
    if (!is_tileset_in_document(self))
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *image = bn_import_image(self->workspace, self->tileset->path, path, &error);
    if (!image) {
        bn_show_toast(self, "%s", error->message);
        return;
    }
    bn_history_begin(self->history, _("Add Tile"));
    const uint32_t id = bn_tileset_add_image(self->workspace, self->tileset->node, image);
    bn_history_commit(self->history);
    bn_tile_sheet_select(self->sheet, id);
    on_tiles_selected(self);
}

static void add_image(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_autofree char *directory = g_path_get_dirname(BN_TILESET_PANEL(data)->tileset->path);
    bn_dialog_choose_file(data,
                          &(BnFileQuestion){GTK_FILE_CHOOSER_ACTION_OPEN, _("Add an Image"),
                                            directory, NULL, BN_TILE_IMAGES},
                          on_image_chosen);
}

static void remove_images(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnTilesetPanel *self = data;
    const GArray *ids = bn_tile_sheet_get_selection(self->sheet);
    bn_history_begin(self->history, _("Remove Tiles"));
    for (guint i = 0; i < ids->len; i++)
        bn_edit_remove(self->history,
                       bn_tileset_find_tile(self->tileset, g_array_index(ids, uint32_t, i))->node);
    if (ids->len > 0)
        bn_tileset_update_dimensions(self->workspace, self->tileset->node);
    bn_history_commit(self->history);
}

static void bn_tileset_panel_dispose(GObject *object)
{
    BnTilesetPanel *self = BN_TILESET_PANEL(object);
    /* Widgets emit signals as they are destroyed, and the inspector may outlive the panel. */
    self->is_updating = true;
    g_clear_handle_id(&self->preview_timeout_id, g_source_remove);
    if (self->inspector)
        bn_insert_actions(self->inspector, "tileset", NULL);

    G_OBJECT_CLASS(bn_tileset_panel_parent_class)->dispose(object);
}

static void bn_tileset_panel_finalize(GObject *object)
{
    BnTilesetPanel *self = BN_TILESET_PANEL(object);
    g_clear_pointer(&self->sets, g_ptr_array_unref);
    g_clear_pointer(&self->tileset, bn_tileset_unref);
    g_free(self->frame_rows_key);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(bn_tileset_panel_parent_class)->finalize(object);
}

static gboolean bn_tileset_panel_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(BN_TILESET_PANEL(widget)->sheet));
}

static void bn_tileset_panel_class_init(BnTilesetPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = bn_tileset_panel_grab_focus;
    G_OBJECT_CLASS(klass)->dispose = bn_tileset_panel_dispose;
    G_OBJECT_CLASS(klass)->finalize = bn_tileset_panel_finalize;
    g_type_ensure(BN_TYPE_TMX_FORM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/tileset/panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, toolbar);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, image_buttons);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, scrolled_window);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, inspector);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, tile_page);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, tile_form);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, tileset_form);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, animation_title);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, animation_box);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, preview);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, frames);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, reselect_button);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, set_list);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, legacy_set_notice);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, colours);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, colour_form);
    gtk_widget_class_bind_template_child(widget_class, BnTilesetPanel, set_form);
}

static void bn_tileset_panel_init(BnTilesetPanel *self)
{
    bn_init_template(self);
    bn_set_accessible_labels(GTK_WIDGET(self->inspector));
    self->animated_tile = -1;
    self->colour = 1;
}

GtkWidget *bn_tileset_panel_new(BnWorkspace *workspace, GtkWidget *leading_widget)
{
    static const GActionEntry entries[] = {
        {.name = "mode", .activate = set_mode, .parameter_type = "s", .state = "'tiles'"},
        {.name = "mark-solid", .activate = mark_tiles_solid},
        {.name = "add-image", .activate = add_image},
        {.name = "remove-images", .activate = remove_images},
    };
    BnTilesetPanel *self = g_object_new(BN_TYPE_TILESET_PANEL, NULL);
    self->workspace = g_object_ref(workspace);
    self->history = bn_workspace_get_history(workspace);
    self->actions = bn_add_actions(self, "tileset", entries, G_N_ELEMENTS(entries));
    self->sheet = BN_TILE_SHEET(bn_tile_sheet_new(_("Tiles of the tileset"), TILE_SIZE));
    g_signal_connect_swapped(self->sheet, "chosen", G_CALLBACK(on_tiles_selected), self);
    g_signal_connect(self->sheet, "painted", G_CALLBACK(on_tile_painted), self);
    g_signal_connect(self->sheet, "decorate", G_CALLBACK(on_decorate_tile), self);
    gtk_scrolled_window_set_child(self->scrolled_window, GTK_WIDGET(self->sheet));
    if (leading_widget)
        gtk_box_prepend(self->toolbar, leading_widget);
    gtk_box_append(self->toolbar, bn_editor_focus_mode_button_new());

    self->collision_notice = bn_collision_notice_new("tileset.mark-solid");
    self->remap_notice = bn_remap_notice_new(workspace);
    gtk_box_prepend(self->tile_page, self->collision_notice);
    gtk_box_prepend(self->tile_page, self->remap_notice);
    bn_tmx_form_set_workspace(self->tile_form, workspace);
    bn_tmx_form_set_workspace(self->tileset_form, workspace);
    bn_animation_page_init(self);
    bn_terrain_page_init(self);
    bn_insert_actions(self->inspector, "tileset", G_ACTION_GROUP(self->actions));
    return GTK_WIDGET(self);
}

GtkWidget *bn_tileset_panel_get_inspector(BnTilesetPanel *self)
{
    return GTK_WIDGET(self->inspector);
}

void bn_tileset_panel_set_tileset(BnTilesetPanel *self, BnNode *tileset)
{
    if (self->is_updating)
        return;
    g_autoptr(BnTileset) previous = self->tileset;
    self->tileset = bn_tileset_get(self->workspace, tileset);
    if (!previous || previous->node != tileset)
        self->animated_tile = -1;
    bn_tileset_panel_refresh(self);
}

void bn_tileset_panel_reveal(BnTilesetPanel *self, BnNode *node)
{
    while (node && !bn_node_is(node, "tile"))
        node = node->parent;
    g_action_group_activate_action(G_ACTION_GROUP(self->actions), "mode",
                                   g_variant_new_string("tiles"));
    bn_tile_sheet_select(self->sheet, bn_tmx_read_integer(node, "id", -1, 0, BN_GID_MASK, NULL));
    on_tiles_selected(self);
}
