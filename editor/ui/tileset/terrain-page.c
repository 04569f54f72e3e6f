/* The tileset editor's page for terrains. */
#include "ui/tileset/panel-private.h"

#include "render/common/paint.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

const BnWangSet *bn_terrain_page_get_set(BnTilesetPanel *self)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->set_list));
    return self->sets && index < self->sets->len ? self->sets->pdata[index] : NULL;
}

static const BnWangSet *get_editable_set(BnTilesetPanel *self)
{
    const BnWangSet *set = bn_terrain_page_get_set(self);
    return set && bn_wang_is_editable(set) ? set : NULL;
}

void bn_terrain_page_paint(BnTilesetPanel *self, const BnTilePaintEvent *event)
{
    if (event->phase != BN_POINTER_DRAG && self->is_painting_terrain) {
        self->is_painting_terrain = false;
        bn_history_commit(self->history);
    }
    if (event->phase == BN_POINTER_RELEASE)
        return;
    const BnWangSet *set = get_editable_set(self);
    if (event->phase == BN_POINTER_PRESS && set && set->colours->len > 0) {
        self->is_painting_terrain = true;
        bn_history_begin(self->history, _("Mark Terrain"));
    } else if (event->phase == BN_POINTER_PRESS) {
        bn_show_toast(self, "%s", _("Add a terrain set and a terrain first"));
    }
    if (!self->is_painting_terrain || !set || event->tile < 0)
        return;
    const BnWangId previous = bn_wang_get_tile_id(set, event->tile);
    const int nearest = bn_wang_find_point(set->kind, event->point.x, event->point.y);
    BnWangId id = previous;
    for (int point = 0; point < BN_WANG_POINTS; point++) {
        if (event->is_whole_tile ? bn_wang_uses_point(set->kind, point) : point == nearest)
            id.colours[point] = event->is_secondary ? 0 : self->colour;
    }
    if (memcmp(&id, &previous, sizeof id) == 0)
        return;
    bn_wang_set_tile(self->history, set->node, event->tile, id);
    bn_history_flush(self->history);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
    bn_paint_set_colour(cr, GPOINTER_TO_UINT(colour));
    cairo_arc(cr, width / 2.0, height / 2.0, MIN(width, height) / 2.0, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void update_colour_list(BnTilesetPanel *self, const BnWangSet *set)
{
    const int count = set ? (int)set->colours->len : 0;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->colours, count));)
        gtk_list_box_remove(self->colours, GTK_WIDGET(row));
    for (int i = 0; i < count; i++) {
        const BnWangColour *colour = &g_array_index(set->colours, BnWangColour, i);
        if (!gtk_list_box_get_row_at_index(self->colours, i))
            gtk_list_box_append(self->colours, gtk_list_box_row_new());
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->colours, i);
        GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 14,
                                         "content-height", 22, "margin-start", 4, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch,
                                       GUINT_TO_POINTER(colour->colour), NULL);
        gtk_list_box_row_set_child(row, bn_box_new(GTK_ORIENTATION_HORIZONTAL, 8, swatch,
                                                   bn_label_new(colour->name, NULL), NULL));
        /* A press can commit a field and so replace the child; it must target the row. */
        gtk_widget_set_can_target(gtk_list_box_row_get_child(row), FALSE);
        bn_widget_set_accessible_name(row, colour->name);
    }
    self->colour = CLAMP(self->colour, 1, MAX(count, 1));
    gtk_list_box_select_row(self->colours,
                            gtk_list_box_get_row_at_index(self->colours, self->colour - 1));
}

void bn_terrain_page_update(BnTilesetPanel *self)
{
    g_clear_pointer(&self->sets, g_ptr_array_unref);
    self->sets = bn_wang_list_sets(self->tileset);
    if (self->is_painting_terrain)
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < self->sets->len; i++)
        g_ptr_array_add(names, (char *)((BnWangSet *)self->sets->pdata[i])->name);
    bn_drop_down_set_items(self->set_list, (const char *const *)names->pdata);
    const BnWangSet *set = get_editable_set(self);
    update_colour_list(self, bn_terrain_page_get_set(self));
    gtk_widget_set_visible(self->legacy_set_notice, bn_terrain_page_get_set(self) && !set);
    bn_tmx_form_show_node(self->colour_form, _("Terrain"),
                          set && set->colours->len
                              ? g_array_index(set->colours, BnWangColour, self->colour - 1).node
                              : NULL);
    bn_tmx_form_show_node(self->set_form, _("Terrain Set"), set ? set->node : NULL);
}

static void on_colour_selected(GtkListBox *list, GtkListBoxRow *row, BnTilesetPanel *self)
{
    if (!row || self->is_updating)
        return;
    self->colour = gtk_list_box_row_get_index(row) + 1;
    bn_tileset_panel_refresh(self);
}

static void commit_and_select_last_set(BnTilesetPanel *self)
{
    bn_history_commit(self->history);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->set_list), self->sets->len - 1);
}

static void add_set(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnTilesetPanel *self = data;
    bn_history_begin(self->history, _("Add Terrain Set"));
    bn_wang_add_set(self->history, self->tileset->node, BN_WANG_CORNER);
    commit_and_select_last_set(self);
}

static void upgrade_set(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnTilesetPanel *self = data;
    bn_history_begin(self->history, _("Convert Terrain Set"));
    bn_wang_upgrade_set(self->history, self->tileset, bn_terrain_page_get_set(self));
    commit_and_select_last_set(self);
}

static void remove_set(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnTilesetPanel *self = data;
    if (!get_editable_set(self))
        return;
    bn_history_begin(self->history, _("Remove Terrain Set"));
    bn_edit_remove(self->history, get_editable_set(self)->node);
    bn_history_commit(self->history);
}

static void add_colour(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnTilesetPanel *self = data;
    bn_history_begin(self->history, _("Add Terrain"));
    if (!bn_terrain_page_get_set(self)) {
        bn_wang_add_set(self->history, self->tileset->node, BN_WANG_CORNER);
        bn_history_flush(self->history);
    }
    if (get_editable_set(self) && bn_wang_add_colour(self->history, get_editable_set(self)))
        self->colour = BN_WANG_MAX_COLOURS;
    bn_history_commit(self->history);
}

static void remove_colour(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnTilesetPanel *self = data;
    if (!get_editable_set(self) || get_editable_set(self)->colours->len == 0)
        return;
    bn_history_begin(self->history, _("Remove Terrain"));
    bn_wang_remove_colour(self->history, get_editable_set(self), self->colour);
    bn_history_commit(self->history);
}

void bn_terrain_page_init(BnTilesetPanel *self)
{
    static const GActionEntry entries[] = {
        {.name = "add-set", .activate = add_set},
        {.name = "remove-set", .activate = remove_set},
        {.name = "add-colour", .activate = add_colour},
        {.name = "remove-colour", .activate = remove_colour},
        {.name = "upgrade-set", .activate = upgrade_set},
    };
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    bn_drop_down_configure(self->set_list);
    bn_tmx_form_set_workspace(self->colour_form, self->workspace);
    bn_tmx_form_set_workspace(self->set_form, self->workspace);
    g_signal_connect_object(self->set_list, "notify::selected",
                            G_CALLBACK(bn_tileset_panel_refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->colours, "row-selected", G_CALLBACK(on_colour_selected), self, 0);
}
