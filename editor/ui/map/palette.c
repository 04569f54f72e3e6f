/* The map editor's palette: the tiles of one tileset, or the terrains of all. */
#include "ui/map/editor-private.h"

#include "io/pack/map-import.h"
#include "model/map/gid-ranges.h"
#include "model/map/wang.h"
#include "model/pack/contents.h"
#include "ui/map/terrain-row.h"
#include "ui/tileset/new-dialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define TILE_SIZE 25
#define THUMBNAIL_SIZE 22

static const BnMapTileset *get_shown_tileset(BnMapEditor *self)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->tilesets));
    const GArray *tilesets = self->session->map->tilesets;
    return index < tilesets->len ? &g_array_index(tilesets, BnMapTileset, index) : NULL;
}

static void set_stamp_from_palette(BnMapEditor *self)
{
    BnMapSession *session = self->session;
    const BnMapTileset *entry = get_shown_tileset(self);
    const GArray *ids = bn_tile_sheet_get_selection(self->sheet);
    if (!entry)
        return;
    BnGrid *cells = bn_grid_new();
    for (guint i = 0; i < ids->len; i++) {
        const BnCell position =
            bn_tile_sheet_get_position(self->sheet, g_array_index(ids, uint32_t, i));
        bn_grid_set(cells, position.x, position.y, 1 + g_array_index(ids, uint32_t, i));
    }
    bn_map_session_set_stamp(session,
                             bn_stamp_new_from_tileset(session->map, entry->tileset, cells));
}

static void on_tiles_chosen(BnMapEditor *self)
{
    BnMapSession *session = self->session;
    set_stamp_from_palette(self);
    if (bn_map_session_get_tool(session) >= BN_MAP_TOOL_OBJECTS)
        session->object_tool = BN_MAP_TOOL_ADD_TILE;
    else if (session->tile_tool > BN_MAP_TOOL_BUCKET)
        session->tile_tool = BN_MAP_TOOL_STAMP;
    bn_map_editor_update(self);
}

void bn_map_palette_follow_stamp(BnMapEditor *self)
{
    const BnStamp *stamp = self->session->stamp;
    const uint32_t gid = bn_stamp_get_first_tile(stamp) & BN_GID_MASK;
    const GArray *tilesets = self->session->map->tilesets;
    const BnMapTileset *entry =
        stamp && stamp->tilesets == tilesets ? bn_tilesets_find(tilesets, gid) : NULL;
    if (!entry)
        return;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->tilesets),
                               entry - (BnMapTileset *)tilesets->data);
    bn_tile_sheet_select(self->sheet, gid - entry->first_gid);
}

static void on_terrain_chosen(GtkListBox *list, BnTerrainRow *row, BnMapEditor *self)
{
    if (row && !self->updating)
        bn_map_session_set_terrain(self->session, bn_terrain_row_get_set(row),
                                   bn_terrain_row_get_colour(row));
}

static void append_terrain_row(BnMapEditor *self, BnTileset *tileset, const BnWangSet *set,
                               int number)
{
    const BnWangColour *colour =
        number ? &g_array_index(set->colours, BnWangColour, number - 1) : NULL;
    GtkWidget *image =
        colour && colour->tile >= 0
            ? bn_tile_sheet_create_thumbnail(self->sheet, tileset, colour->tile, THUMBNAIL_SIZE)
            : gtk_image_new_from_icon_name(colour ? "bn-terrain-symbolic" : "bn-eraser-symbolic");
    const char *name = colour ? colour->name : _("No terrain");
    gtk_widget_set_size_request(image, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
    g_autofree char *heading =
        number == 1 ? g_strdup_printf("%s · %s", tileset->name, set->name) : NULL;
    gtk_list_box_append(self->terrains,
                        bn_terrain_row_new(set->node, number, image, name, heading));
}

static void populate_palette(BnMapEditor *self, const GArray *tilesets)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->terrains, 0));)
        gtk_list_box_remove(self->terrains, GTK_WIDGET(row));
    for (guint i = 0; i < tilesets->len; i++) {
        BnTileset *tileset = g_array_index(tilesets, BnMapTileset, i).tileset;
        g_autoptr(GPtrArray) sets = bn_wang_list_sets(tileset);
        g_ptr_array_add(names, tileset->name);
        for (guint n = 0; n < sets->len; n++) {
            const BnWangSet *set = sets->pdata[n];
            for (guint colour = 1; set->colours->len > 0 && colour <= set->colours->len + 1;
                 colour++)
                append_terrain_row(self, tileset, set, (int)(colour % (set->colours->len + 1)));
        }
    }
    bn_drop_down_set_items(self->tilesets, (const char *const *)names->pdata);
}

static bool are_tileset_lists_equal(const GArray *a, const GArray *b)
{
    for (guint i = 0; a && a->len == b->len && i < a->len; i++) {
        if (g_array_index(a, BnMapTileset, i).tileset != g_array_index(b, BnMapTileset, i).tileset)
            return false;
    }
    return a && a->len == b->len;
}

static void select_terrain_row(BnMapEditor *self)
{
    BnMapSession *session = self->session;
    BnTerrainRow *row;
    for (int i = 0; (row = BN_TERRAIN_ROW(gtk_list_box_get_row_at_index(self->terrains, i))); i++) {
        if (!session->terrain_set)
            bn_map_session_set_terrain(session, bn_terrain_row_get_set(row), 1);
        if (bn_terrain_row_get_set(row) == session->terrain_set &&
            bn_terrain_row_get_colour(row) == session->terrain_colour)
            break;
    }
    gtk_list_box_select_row(self->terrains, GTK_LIST_BOX_ROW(row));
}

void bn_map_palette_update(BnMapEditor *self)
{
    const BnMapSession *session = self->session;
    if (!are_tileset_lists_equal(self->listed_tilesets, session->map->tilesets))
        populate_palette(self, session->map->tilesets);
    g_clear_pointer(&self->listed_tilesets, g_array_unref);
    self->listed_tilesets = g_array_ref(session->map->tilesets);

    const BnMapTileset *entry = get_shown_tileset(self);
    bn_tile_sheet_show(self->sheet, entry ? entry->tileset : NULL);
    if (!session->stamp && entry && bn_tile_sheet_get_selection(self->sheet)->len == 0) {
        bn_tile_sheet_select(self->sheet, 0);
        set_stamp_from_palette(self);
    }
    select_terrain_row(self);
    gtk_stack_set_visible_child_name(
        self->palettes, !entry                                                    ? "none"
                        : bn_map_session_get_tool(session) == BN_MAP_TOOL_TERRAIN ? "terrains"
                                                                                  : "tiles");
}

static void add_tileset_file(const char *path, gpointer data)
{
    BnMapEditor *self = data;
    BnWorkspace *workspace = bn_editor_get_workspace(self);
    if (!bn_map_editor_begin(self, _("Add Tileset")))
        return;
    g_autoptr(GError) error = NULL;
    const bool in_pack = bn_workspace_find_pack(workspace, self->session->map->path) ==
                         bn_workspace_get_own_pack(workspace);
    g_autofree char *imported_path =
        in_pack ? bn_import_tileset(workspace, path, &error) : g_strdup(path);
    g_autoptr(BnTileset) tileset = imported_path ? bn_tileset_open(workspace, imported_path) : NULL;
    const uint32_t first_gid =
        tileset && tileset->node
            ? bn_map_use_tileset(workspace, bn_editor_get_document(self), tileset, 0)
            : 0;
    bn_map_editor_commit(self);
    const GArray *tilesets = self->session->map->tilesets;
    if (first_gid)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->tilesets),
                                   bn_tilesets_find(tilesets, first_gid) -
                                       (BnMapTileset *)tilesets->data);
    else
        bn_show_toast(self, "%s", error ? error->message : _("That tileset cannot be added"));
}

static void on_add_tileset_answered(BnAnswer answer, GtkWidget *list, gpointer data)
{
    g_autoptr(BnMapEditor) self = data;
    const char *id = bn_drop_down_get_text(list);
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    g_autofree char *directory = g_path_get_dirname(self->session->map->path);
    g_autofree char *path =
        id ? bn_content_find(bn_editor_get_workspace(self), BN_DOCUMENT_TILESET, id) : NULL;
    g_autofree char *patterns = bn_build_filename_patterns(BN_DOCUMENT_TILESET);
    if (answer == BN_ANSWER_OTHER)
        bn_dialog_choose_file(self,
                              &(BnFileQuestion){GTK_FILE_CHOOSER_ACTION_OPEN, _("Add a Tileset"),
                                                directory, NULL, patterns},
                              add_tileset_file);
    else if (answer == BN_ANSWER_ACCEPT && path)
        add_tileset_file(path, self);
}

static void on_add_tileset(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_auto(GStrv) ids = bn_content_list_ids(bn_editor_get_workspace(data), BN_DOCUMENT_TILESET);
    GtkWidget *list = bn_drop_down_new(_("Tileset to add"));
    bn_drop_down_set_items(list, (const char *const *)ids);
    bn_dialog_ask(data,
                  &(BnQuestion){.heading = _("Add a Tileset"),
                                .extra = list,
                                .other = _("From a _File…"),
                                .accept = _("_Add")},
                  on_add_tileset_answered, g_object_ref(data));
}

static void on_new_tileset(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    bn_ask_for_tileset(data, bn_editor_get_workspace(data), add_tileset_file);
}

static void on_edit_tileset(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const BnMapTileset *entry = get_shown_tileset(data);
    if (entry && entry->tileset->is_embedded)
        bn_map_editor_edit_tileset(data, entry->node);
    else if (entry)
        gtk_widget_activate_action(data, "win.open", "s", entry->tileset->path);
}

static void on_remove_tileset(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnMapEditor *self = data;
    if (!get_shown_tileset(self) || !bn_map_editor_begin(self, _("Remove Tileset")))
        return;
    bn_show_toast(self, _("Removed the tileset %s and its tiles"),
                  get_shown_tileset(self)->tileset->name);
    bn_map_remove_tileset(bn_editor_get_history(self), self->session->map, get_shown_tileset(self));
    bn_map_session_set_stamp(self->session, NULL);
    bn_map_editor_commit(self);
}

static void on_step_tileset(GSimpleAction *action, GVariant *step, gpointer data)
{
    BnMapEditor *self = data;
    const guint count = self->session->map->tilesets->len;
    GtkDropDown *list = GTK_DROP_DOWN(self->tilesets);
    if (count > 0)
        gtk_drop_down_set_selected(
            list, (gtk_drop_down_get_selected(list) + count + g_variant_get_int32(step)) % count);
}

static void on_wrap_changed(GSimpleAction *action, GVariant *state, gpointer data)
{
    g_simple_action_set_state(action, state);
    bn_tile_sheet_set_wrap(BN_MAP_EDITOR(data)->sheet, g_variant_get_boolean(state));
}

void bn_map_palette_build(BnMapEditor *self)
{
    static const GActionEntry entries[] = {
        {.name = "add-tileset", .activate = on_add_tileset},
        {.name = "new-tileset", .activate = on_new_tileset},
        {.name = "edit-tileset", .activate = on_edit_tileset},
        {.name = "remove-tileset", .activate = on_remove_tileset},
        {.name = "step-tileset", .activate = on_step_tileset, .parameter_type = "i"},
        {.name = "wrap", .state = "false", .change_state = on_wrap_changed},
    };
    static const BnEditorCommand commands[] = {
        {N_("Add a Tileset…"), "map.add-tileset", NULL},
        {N_("Add a New Tileset…"), "map.new-tileset", NULL},
        {N_("Edit the Tileset"), "map.edit-tileset", NULL},
        {N_("Remove the Tileset"), "map.remove-tileset", NULL},
    };
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    g_autoptr(GMenuModel) menu = bn_map_editor_create_menu(self, commands, G_N_ELEMENTS(commands));
    bn_map_editor_add_shortcut(self, _("Next Tileset"), "map.step-tileset(1)", "bracketright");
    bn_map_editor_add_shortcut(self, _("Previous Tileset"), "map.step-tileset(-1)", "bracketleft");
    gtk_menu_button_set_menu_model(self->tileset_button, menu);
    bn_drop_down_configure(self->tilesets);
    g_signal_connect_swapped(self->tilesets, "notify::selected", G_CALLBACK(bn_map_editor_update),
                             self);
    self->sheet = BN_TILE_SHEET(bn_tile_sheet_new(_("Tiles"), TILE_SIZE));
    gtk_scrolled_window_set_child(self->sheet_scroller, GTK_WIDGET(self->sheet));
    g_signal_connect_swapped(self->sheet, "chosen", G_CALLBACK(on_tiles_chosen), self);
    gtk_list_box_set_header_func(self->terrains, bn_terrain_row_update_header, NULL, NULL);
    g_signal_connect(self->terrains, "row-selected", G_CALLBACK(on_terrain_chosen), self);
}
