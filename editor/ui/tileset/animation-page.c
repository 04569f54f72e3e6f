/* The tileset editor's page for a tile's animation. */
#include "ui/tileset/panel-private.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define DEFAULT_FRAME_MS 200
#define MAX_FRAME_MS 3600000
#define MIN_PREVIEW_MS 16
#define PREVIEW_SIZE 64
#define THUMBNAIL_SIZE 28

static GArray *copy_frames(BnTilesetPanel *self)
{
    const BnTile *tile =
        self->animated_tile >= 0 ? bn_tileset_find_tile(self->tileset, self->animated_tile) : NULL;
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(BnTileFrame));
    return tile ? g_array_append_vals(frames, tile->frames, tile->frame_count) : frames;
}

static void set_frames(BnTilesetPanel *self, const GArray *frames)
{
    bn_history_begin(self->history, _("Change Animation"));
    bn_tileset_set_frames(self->history, self->tileset->node, self->animated_tile,
                          (BnTileFrame *)frames->data, (int)frames->len);
    bn_history_commit(self->history);
}

void bn_animation_page_paint(BnTilesetPanel *self, const BnTilePaintEvent *event)
{
    if (event->phase != BN_POINTER_PRESS || event->tile < 0 || event->is_secondary)
        return;
    g_autoptr(GArray) frames = copy_frames(self);
    const int duration = frames->len
                             ? g_array_index(frames, BnTileFrame, frames->len - 1).milliseconds
                             : DEFAULT_FRAME_MS;
    set_frames(self, g_array_append_vals(frames, &(BnTileFrame){event->tile, duration}, 1));
}

/* Returns the index of the frame row that is the parent of `widget`. */
static guint get_frame_index(gpointer widget)
{
    guint index = 0;
    for (GtkWidget *row = gtk_widget_get_parent(widget); (row = gtk_widget_get_prev_sibling(row));)
        index++;
    return index;
}

static void on_duration_changed(GtkSpinButton *spin, BnTilesetPanel *self)
{
    g_autoptr(GArray) frames = copy_frames(self);
    if (self->is_updating || bn_history_is_locked(self->history) ||
        get_frame_index(spin) >= frames->len)
        return;
    g_array_index(frames, BnTileFrame, get_frame_index(spin)).milliseconds =
        gtk_spin_button_get_value_as_int(spin);
    set_frames(self, frames);
}

static void remove_frame(GtkWidget *button, BnTilesetPanel *self)
{
    g_autoptr(GArray) frames = copy_frames(self);
    set_frames(self, g_array_remove_index(frames, get_frame_index(button)));
}

static void move_frame_up(GtkWidget *button, BnTilesetPanel *self)
{
    g_autoptr(GArray) frames = copy_frames(self);
    const guint index = get_frame_index(button);
    const BnTileFrame frame = g_array_index(frames, BnTileFrame, index);
    set_frames(self, g_array_insert_val(g_array_remove_index(frames, index), index - 1, frame));
}

static GtkWidget *create_frame_row(BnTilesetPanel *self, guint index, uint32_t tile)
{
    g_autofree char *name = g_strdup_printf(_("Milliseconds of frame %u"), index + 1);
    GtkWidget *duration =
        bn_widget_set_accessible_name_and_tooltip(bn_integer_spin_new(0, MAX_FRAME_MS, 0), name);
    GtkWidget *up_button = bn_icon_button_new("go-up-symbolic", _("Show the Frame Earlier"), NULL);
    GtkWidget *remove_button =
        bn_icon_button_new("list-remove-symbolic", _("Remove the Frame"), NULL);
    g_object_set(duration, "width-chars", 4, "max-width-chars", 4, "hexpand", TRUE, NULL);
    gtk_spin_button_set_increments(GTK_SPIN_BUTTON(duration), 10, 100);
    gtk_widget_set_sensitive(up_button, index > 0);
    g_signal_connect_object(duration, "value-changed", G_CALLBACK(on_duration_changed), self, 0);
    g_signal_connect_object(up_button, "clicked", G_CALLBACK(move_frame_up), self, 0);
    g_signal_connect_object(remove_button, "clicked", G_CALLBACK(remove_frame), self, 0);
    return bn_box_new(
        GTK_ORIENTATION_HORIZONTAL, 2,
        bn_tile_sheet_create_thumbnail(self->sheet, self->tileset, tile, THUMBNAIL_SIZE), duration,
        up_button, remove_button, NULL);
}

/* Runs only while the page is shown. */
static gboolean update_preview(gpointer data)
{
    BnTilesetPanel *self = data;
    self->preview_timeout_id = 0;
    if (self->animated_tile < 0 || !gtk_widget_get_mapped(GTK_WIDGET(self->preview)))
        return G_SOURCE_REMOVE;
    const int64_t now = g_get_monotonic_time() / 1000;
    int64_t next_frame_ms = G_MAXINT64;
    const uint32_t tile =
        bn_tileset_get_animation_frame(self->tileset, self->animated_tile, now, &next_frame_ms);
    adw_bin_set_child(self->preview, bn_tile_sheet_create_thumbnail(self->sheet, self->tileset,
                                                                    tile, PREVIEW_SIZE));
    if (next_frame_ms < G_MAXINT64)
        self->preview_timeout_id = g_timeout_add(
            CLAMP(next_frame_ms - now, MIN_PREVIEW_MS, G_MAXINT), update_preview, self);
    return G_SOURCE_REMOVE;
}

static void restart_preview(BnTilesetPanel *self)
{
    g_clear_handle_id(&self->preview_timeout_id, g_source_remove);
    self->preview_timeout_id = g_idle_add(update_preview, self);
}

void bn_animation_page_update(BnTilesetPanel *self)
{
    if (self->animated_tile >= 0 && !bn_tileset_has_tile(self->tileset, self->animated_tile))
        self->animated_tile = -1;
    g_autoptr(GArray) frames = copy_frames(self);
    g_autoptr(GString) rows_key = g_string_new(NULL);
    g_autofree char *title = self->animated_tile >= 0 ? g_strdup_printf(_("Frames of Tile %u"),
                                                                        (guint)self->animated_tile)
                                                      : g_strdup(_("No Tile Chosen"));
    gtk_label_set_text(self->animation_title, title);
    gtk_widget_set_visible(self->animation_box, self->animated_tile >= 0);
    g_string_printf(rows_key, "%p", (void *)self->tileset->node);
    for (guint i = 0; i < frames->len; i++)
        g_string_append_printf(rows_key, " %u", g_array_index(frames, BnTileFrame, i).tile);
    if (g_strcmp0(rows_key->str, self->frame_rows_key) != 0) {
        g_free(self->frame_rows_key);
        self->frame_rows_key = g_strdup(rows_key->str);
        bn_box_clear(self->frames);
        for (guint i = 0; i < frames->len; i++)
            gtk_box_append(GTK_BOX(self->frames),
                           create_frame_row(self, i, g_array_index(frames, BnTileFrame, i).tile));
    }
    GtkWidget *row = gtk_widget_get_first_child(self->frames);
    for (guint i = 0; i < frames->len; i++, row = gtk_widget_get_next_sibling(row))
        gtk_spin_button_set_value(
            GTK_SPIN_BUTTON(gtk_widget_get_next_sibling(gtk_widget_get_first_child(row))),
            g_array_index(frames, BnTileFrame, i).milliseconds);
    restart_preview(self);
}

static void deselect_tile(BnTilesetPanel *self)
{
    self->animated_tile = -1;
    bn_tile_sheet_select(self->sheet, -1);
    bn_tileset_panel_refresh(self);
}

void bn_animation_page_init(BnTilesetPanel *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self->preview), -1, PREVIEW_SIZE);
    g_signal_connect_object(self->reselect_button, "clicked", G_CALLBACK(deselect_tile), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->preview, "map", G_CALLBACK(restart_preview), self,
                            G_CONNECT_SWAPPED);
}
