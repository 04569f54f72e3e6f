#include "ui/tileset/tile-sheet.h"

#include "model/map/regions.h"
#include "render/common/paint.h"
#include "render/map/renderer.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define GAP 1
#define MIN_TILE_SIZE 8
#define MAX_TILE_SIZE 256
#define ZOOM_STEP 1.2

enum { CHOSEN, DECORATE, PAINTED, SIGNAL_COUNT };

struct _BnTileSheet {
    BnScrollable parent_instance;
    BnMapRenderer *renderer;
    BnTileset *tileset;
    GArray *selection;
    GArray *base_selection; /* The selection before this drag, if the drag adds to it. */
    BnCell anchor;
    BnCell cursor;
    double size;
    bool wrap;
    bool is_painting;
    bool should_reveal_cursor; /* Scroll to the cursor at the next allocation. */
};

G_DEFINE_FINAL_TYPE(BnTileSheet, bn_tile_sheet, BN_TYPE_SCROLLABLE)

static guint signals[SIGNAL_COUNT];

static int get_tile_count(const BnTileSheet *self)
{
    if (!self->tileset)
        return 0;
    return (int)(self->tileset->is_collection ? self->tileset->tiles->len
                                              : self->tileset->id_limit);
}

/* Returns the distance between adjacent tiles, in pixels. */
static BnCell get_pitch(const BnTileSheet *self)
{
    const BnTileset *tileset = self->tileset;
    const bool has_aspect_ratio = tileset && !tileset->is_collection && tileset->tile_width > 0;
    const double aspect = has_aspect_ratio ? (double)tileset->tile_height / tileset->tile_width : 1;
    const double width = tileset && tileset->is_collection ? 2 * self->size : self->size;
    return (BnCell){(int)width + GAP, (int)(width * CLAMP(aspect, 0.25, 4)) + GAP};
}

static int count_columns(const BnTileSheet *self, int width)
{
    if (!self->wrap && self->tileset && self->tileset->columns > 0)
        return self->tileset->columns;
    return MAX(1, width / get_pitch(self).x);
}

static int get_column_count(const BnTileSheet *self)
{
    return count_columns(self, gtk_widget_get_width(GTK_WIDGET(self)));
}

static double bn_tile_sheet_get_content_size(BnScrollable *scrollable, GtkOrientation orientation,
                                             int width)
{
    const BnTileSheet *self = BN_TILE_SHEET(scrollable);
    const double column_count = count_columns(self, width);
    return orientation == GTK_ORIENTATION_HORIZONTAL
               ? column_count * get_pitch(self).x
               : ceil(get_tile_count(self) / column_count) * get_pitch(self).y;
}

static int get_row_count(const BnTileSheet *self)
{
    return (get_tile_count(self) + get_column_count(self) - 1) / get_column_count(self);
}

static int64_t get_tile_at(const BnTileSheet *self, BnCell grid_cell)
{
    const int64_t index = (int64_t)grid_cell.y * get_column_count(self) + grid_cell.x;
    if (grid_cell.x < 0 || grid_cell.x >= get_column_count(self) || grid_cell.y < 0 ||
        index >= get_tile_count(self))
        return -1;
    return self->tileset->is_collection ? g_array_index(self->tileset->tiles, BnTile, index).id
                                        : index;
}

BnCell bn_tile_sheet_get_position(BnTileSheet *self, uint32_t id)
{
    const BnTileset *tileset = self->tileset;
    const int index = tileset->is_collection
                          ? bn_tileset_find_tile(tileset, id) - (BnTile *)tileset->tiles->data
                          : (int)id;
    return (BnCell){index % get_column_count(self), index / get_column_count(self)};
}

static BnPosition get_scroll_offset(const BnTileSheet *self)
{
    return (BnPosition){bn_scrollable_get_offset(self, GTK_ORIENTATION_HORIZONTAL),
                        bn_scrollable_get_offset(self, GTK_ORIENTATION_VERTICAL)};
}

static BnBounds get_cell_bounds(const BnTileSheet *self, BnCell grid_cell)
{
    const BnCell pitch = get_pitch(self);
    const double x = (double)grid_cell.x * pitch.x - get_scroll_offset(self).x;
    const double y = (double)grid_cell.y * pitch.y - get_scroll_offset(self).y;
    return (BnBounds){x, y, x + pitch.x - GAP, y + pitch.y - GAP};
}

static void draw_tile(BnTileSheet *self, cairo_t *cr, uint32_t id, BnBounds box)
{
    cairo_rectangle(cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
    cairo_set_source_rgba(cr, 0.5, 0.55, 0.6, 0.25);
    cairo_fill(cr);
    bn_map_draw_tile(self->renderer, cr, self->tileset, id, box);
    cairo_save(cr);
    cairo_translate(cr, box.left, box.top);
    cairo_scale(cr, box.right - box.left, box.bottom - box.top);
    g_signal_emit(self, signals[DECORATE], 0, cr, id);
    cairo_restore(cr);
}

static void add_outline_path(cairo_t *cr, BnBounds box)
{
    cairo_rectangle(cr, box.left + 1, box.top + 1, box.right - box.left - 2,
                    box.bottom - box.top - 2);
}

static void draw_sheet(cairo_t *cr, int width, int height, gpointer widget)
{
    BnTileSheet *self = widget;
    const BnCell pitch = get_pitch(self);
    const BnPosition scroll = get_scroll_offset(self);
    for (int y = scroll.y / pitch.y; y <= (scroll.y + height) / pitch.y; y++) {
        for (int x = scroll.x / pitch.x; x <= (scroll.x + width) / pitch.x; x++) {
            const BnCell grid_cell = {x, y};
            if (get_tile_at(self, grid_cell) >= 0)
                draw_tile(self, cr, get_tile_at(self, grid_cell), get_cell_bounds(self, grid_cell));
        }
    }
    for (guint i = 0; !self->is_painting && i < self->selection->len; i++) {
        const BnBounds box = get_cell_bounds(
            self, bn_tile_sheet_get_position(self, g_array_index(self->selection, uint32_t, i)));
        if (bn_bounds_overlap(box, (BnBounds){0, 0, width, height}))
            add_outline_path(cr, box);
    }
    bn_paint_set_colour(cr, bn_colour_fade(BN_MAP_SELECTION_COLOUR, 0.2));
    cairo_fill_preserve(cr);
    if (self->is_painting && gtk_widget_has_visible_focus(widget))
        add_outline_path(cr, get_cell_bounds(self, self->cursor));
    cairo_set_line_width(cr, 4);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 2);
    bn_paint_set_colour(cr, BN_MAP_SELECTION_COLOUR);
    cairo_stroke(cr);
}

static void bn_tile_sheet_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    bn_snapshot_pixels(widget, snapshot, CAIRO_FORMAT_ARGB32, draw_sheet);
}

static GtkSizeRequestMode bn_tile_sheet_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void bn_tile_sheet_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BnTileSheet *self = BN_TILE_SHEET(widget);
    const BnCell pitch = get_pitch(self);
    bn_scrollable_configure(self, pitch.x, 0.9);
    if (self->should_reveal_cursor && (self->is_painting || self->selection->len > 0)) {
        if (!self->is_painting && self->selection->len == 1)
            self->anchor = self->cursor =
                bn_tile_sheet_get_position(self, g_array_index(self->selection, uint32_t, 0));
        bn_scrollable_reveal(self, GTK_ORIENTATION_HORIZONTAL, self->cursor.x * pitch.x,
                             (self->cursor.x + 1.0) * pitch.x);
        bn_scrollable_reveal(self, GTK_ORIENTATION_VERTICAL, (double)self->cursor.y * pitch.y,
                             (self->cursor.y + 1.0) * pitch.y);
    }
    self->should_reveal_cursor = false;
}

static void queue_layout(BnTileSheet *self)
{
    gtk_widget_queue_resize(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static BnCell clamp_cell(const BnTileSheet *self, BnCell grid_cell)
{
    return (BnCell){CLAMP(grid_cell.x, 0, get_column_count(self) - 1),
                    CLAMP(grid_cell.y, 0, MAX(0, get_row_count(self) - 1))};
}

/* Selects the block from the anchor to `grid_cell`, but deselects its tiles that are in
 * `base_selection`. */
static void extend_selection(BnTileSheet *self, BnCell grid_cell)
{
    self->cursor = clamp_cell(self, grid_cell);
    const BnRect block = bn_rect_from_corners(self->anchor, self->cursor);
    g_autoptr(BnGrid) added_cells = bn_region_new_rectangle(block);
    g_array_set_size(self->selection, 0);
    for (guint i = 0; i < self->base_selection->len; i++) {
        const uint32_t id = g_array_index(self->base_selection, uint32_t, i);
        const BnCell position = bn_tile_sheet_get_position(self, id);
        if (!bn_rect_contains(block, position.x, position.y))
            g_array_append_val(self->selection, id);
        bn_grid_set(added_cells, position.x, position.y, 0);
    }
    for (int i = 0; i < block.width * block.height; i++) {
        const BnCell cell = {block.x + i % block.width, block.y + i / block.width};
        if (get_tile_at(self, cell) >= 0 && bn_grid_get(added_cells, cell.x, cell.y))
            g_array_append_vals(self->selection, &(uint32_t){get_tile_at(self, cell)}, 1);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, signals[CHOSEN], 0);
}

static void begin_selection(BnTileSheet *self, BnCell grid_cell, GdkModifierType modifiers)
{
    g_array_set_size(self->base_selection, 0);
    if (modifiers & GDK_CONTROL_MASK)
        g_array_append_vals(self->base_selection, self->selection->data, self->selection->len);
    if (!(modifiers & GDK_SHIFT_MASK))
        self->anchor = clamp_cell(self, grid_cell);
    extend_selection(self, grid_cell);
}

static void handle_drag(BnTileSheet *self, GtkGestureDrag *gesture, BnPointerPhase phase)
{
    BnPosition start;
    BnPosition offset = {0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    gtk_gesture_drag_get_offset(gesture, &offset.x, &offset.y);
    const double x = (start.x + offset.x + get_scroll_offset(self).x) / get_pitch(self).x;
    const double y = (start.y + offset.y + get_scroll_offset(self).y) / get_pitch(self).y;
    const BnCell grid_cell = {(int)floor(x), (int)floor(y)};
    const bool is_secondary =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_SECONDARY;
    const GdkModifierType modifiers =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    if (self->is_painting)
        g_signal_emit(self, signals[PAINTED], 0,
                      &(BnTilePaintEvent){phase,
                                          get_tile_at(self, grid_cell),
                                          {x - grid_cell.x, y - grid_cell.y},
                                          is_secondary,
                                          modifiers & GDK_CONTROL_MASK});
    else if (phase == BN_POINTER_PRESS)
        begin_selection(self, grid_cell, modifiers);
    else if (grid_cell.x != self->cursor.x || grid_cell.y != self->cursor.y)
        extend_selection(self, grid_cell);
}

static void on_drag_begin(GtkGestureDrag *gesture, double x, double y, BnTileSheet *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    handle_drag(self, gesture, BN_POINTER_PRESS);
}

static void on_drag_update(GtkGestureDrag *gesture, double x, double y, BnTileSheet *self)
{
    handle_drag(self, gesture, BN_POINTER_DRAG);
}

static void on_drag_end(BnTileSheet *self)
{
    g_signal_emit(self, signals[PAINTED], 0,
                  &(BnTilePaintEvent){.phase = BN_POINTER_RELEASE, .tile = -1});
}

static void zoom_by_steps(BnTileSheet *self, double steps)
{
    self->size = CLAMP(self->size * pow(ZOOM_STEP, steps), MIN_TILE_SIZE, MAX_TILE_SIZE);
    self->should_reveal_cursor = true;
    queue_layout(self);
}

static gboolean on_scroll(GtkEventController *controller, double dx, double dy, BnTileSheet *self)
{
    if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK))
        return FALSE;
    zoom_by_steps(self, -CLAMP(dy, -1, 1));
    return TRUE;
}

/* Returns whether `key` is one that paints. */
static bool paint_with_key(BnTileSheet *self, guint key)
{
    const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key)) - 1;
    const bool is_whole_tile = bn_key_is_enter(key) || key == GDK_KEY_Delete;
    if (digit < 0 && !is_whole_tile)
        return false;
    const int row = digit / 3;
    g_signal_emit(self, signals[PAINTED], 0,
                  &(BnTilePaintEvent){BN_POINTER_PRESS,
                                      get_tile_at(self, self->cursor),
                                      {digit % 3 / 2.0, 1 - row / 2.0},
                                      key == GDK_KEY_Delete,
                                      is_whole_tile});
    on_drag_end(self);
    return true;
}

static gboolean on_key_pressed(GtkEventController *controller, guint key, guint code,
                               GdkModifierType modifiers, BnTileSheet *self)
{
    const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    const int zoom_steps = (key == GDK_KEY_plus || key == GDK_KEY_equal) - (key == GDK_KEY_minus);
    if (zoom_steps) {
        zoom_by_steps(self, zoom_steps);
    } else if (!self->is_painting && key == GDK_KEY_a && modifiers & GDK_CONTROL_MASK) {
        self->anchor = (BnCell){0};
        begin_selection(self, (BnCell){G_MAXINT, G_MAXINT}, GDK_SHIFT_MASK);
    } else if ((dx || dy) && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))) {
        self->should_reveal_cursor = true;
        self->cursor = clamp_cell(self, (BnCell){self->cursor.x + dx, self->cursor.y + dy});
        if (!self->is_painting)
            begin_selection(self, self->cursor, modifiers);
        queue_layout(self);
    } else {
        return self->is_painting && paint_with_key(self, key);
    }
    return TRUE;
}

static void bn_tile_sheet_unmap(GtkWidget *widget)
{
    on_drag_end(BN_TILE_SHEET(widget));
    GTK_WIDGET_CLASS(bn_tile_sheet_parent_class)->unmap(widget);
}

static void bn_tile_sheet_finalize(GObject *object)
{
    BnTileSheet *self = BN_TILE_SHEET(object);
    g_clear_pointer(&self->tileset, bn_tileset_unref);
    g_array_unref(self->selection);
    g_array_unref(self->base_selection);
    bn_map_renderer_free(self->renderer);
    G_OBJECT_CLASS(bn_tile_sheet_parent_class)->finalize(object);
}

static void bn_tile_sheet_class_init(BnTileSheetClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->finalize = bn_tile_sheet_finalize;
    widget_class->snapshot = bn_tile_sheet_snapshot;
    widget_class->get_request_mode = bn_tile_sheet_get_request_mode;
    BN_SCROLLABLE_CLASS(klass)->get_content_size = bn_tile_sheet_get_content_size;
    widget_class->size_allocate = bn_tile_sheet_size_allocate;
    widget_class->unmap = bn_tile_sheet_unmap;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
    signals[CHOSEN] = g_signal_new("chosen", BN_TYPE_TILE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    signals[DECORATE] = g_signal_new("decorate", BN_TYPE_TILE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
    signals[PAINTED] = g_signal_new("painted", BN_TYPE_TILE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void bn_tile_sheet_init(BnTileSheet *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->renderer = bn_map_renderer_new();
    self->selection = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    self->base_selection = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    gtk_widget_set_focusable(widget, TRUE);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(widget, keys);
}

GtkWidget *bn_tile_sheet_new(const char *name, int size)
{
    BnTileSheet *self = g_object_new(BN_TYPE_TILE_SHEET, NULL);
    self->size = size;
    return bn_widget_set_accessible_name(self, name);
}

void bn_tile_sheet_show(BnTileSheet *self, BnTileset *tileset)
{
    if (tileset == self->tileset)
        return;
    g_autoptr(BnTileset) previous = self->tileset;
    self->tileset = tileset ? bn_tileset_ref(tileset) : NULL;
    const bool is_same_tileset = previous && tileset && previous->node == tileset->node;
    g_array_set_size(self->base_selection, 0);
    for (guint i = self->selection->len; i-- > 0;) {
        if (!is_same_tileset ||
            !bn_tileset_has_tile(tileset, g_array_index(self->selection, uint32_t, i)))
            g_array_remove_index(self->selection, i);
    }
    if (!is_same_tileset)
        self->anchor = self->cursor = (BnCell){0};
    queue_layout(self);
}

void bn_tile_sheet_set_wrap(BnTileSheet *self, bool wrap)
{
    self->wrap = wrap;
    self->should_reveal_cursor = true;
    queue_layout(self);
}

void bn_tile_sheet_set_painting(BnTileSheet *self, bool is_painting)
{
    self->is_painting = is_painting;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GArray *bn_tile_sheet_get_selection(BnTileSheet *self)
{
    return self->selection;
}

void bn_tile_sheet_select(BnTileSheet *self, int64_t id)
{
    g_array_set_size(self->selection, 0);
    if (id >= 0 && self->tileset && bn_tileset_has_tile(self->tileset, id))
        g_array_append_vals(self->selection, &(uint32_t){id}, 1);
    self->should_reveal_cursor = true;
    queue_layout(self);
}

typedef struct {
    BnTileSheet *sheet;
    BnTileset *tileset;
    uint32_t id;
} Thumbnail;

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Thumbnail *thumbnail = data;
    bn_map_draw_tile(thumbnail->sheet->renderer, cr, thumbnail->tileset, thumbnail->id,
                     (BnBounds){0, 0, width, height});
}

static void thumbnail_free(gpointer data)
{
    Thumbnail *thumbnail = data;
    g_object_unref(thumbnail->sheet);
    bn_tileset_unref(thumbnail->tileset);
    g_free(thumbnail);
}

GtkWidget *bn_tile_sheet_create_thumbnail(BnTileSheet *self, BnTileset *tileset, uint32_t id,
                                          int size)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                   size, "valign", GTK_ALIGN_CENTER, NULL);
    const Thumbnail thumbnail = {g_object_ref(self), bn_tileset_ref(tileset), id};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_thumbnail,
                                   g_memdup2(&thumbnail, sizeof thumbnail), thumbnail_free);
    return area;
}
