/* The map editor's canvas, minimap and status line. */
#include "ui/map/editor-private.h"

#include "model/map/terrain.h"
#include "render/map/guides.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_SCALE (1.0 / 8192)
#define MAX_SCALE 32
#define MAX_FITTED_SCALE 2
#define MINIMAP_WIDTH 132
#define MINIMAP_HEIGHT 88
#define MIN_FRAME_MS 16

static BnPosition get_view_centre(BnMapEditor *self)
{
    const BnArea view = bn_camera_get_visible_area(bn_canvas_get_camera(self->canvas));
    return (BnPosition){view.x + view.width / 2, view.y + view.height / 2};
}

BnPosition bn_map_view_get_target(BnMapEditor *self)
{
    const BnPosition middle = get_view_centre(self);
    return bn_map_session_get_point(
        self->session, &(BnMapInput){.point = self->pointer_inside ? self->pointer.point : middle,
                                     .view_centre = middle});
}

/* Returns the area that fitting shows. An empty infinite map uses its declared height for both
 * sides. */
static BnArea get_content_area(const BnMap *map)
{
    const bool empty = map->infinite && map->area.width == 1;
    const int side = MAX(map->geometry.rows, 1);
    const BnBounds box =
        bn_geometry_get_box(&map->geometry, empty ? (BnRect){0, 0, side, side} : map->area);
    return (BnArea){box.left, box.top, MAX(box.right - box.left, 1), MAX(box.bottom - box.top, 1)};
}

static void apply_camera(cairo_t *cr, const BnCamera *camera)
{
    cairo_translate(cr, -round(camera->x * camera->scale), -round(camera->y * camera->scale));
    cairo_scale(cr, camera->scale, camera->scale);
}

static gboolean on_frame_due(gpointer data)
{
    BnMapEditor *self = data;
    self->animation_timer = 0;
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    return G_SOURCE_REMOVE;
}

static void on_moved(BnMapEditor *self);

static gboolean on_camera_sync(gpointer data)
{
    BnMapEditor *self = data;
    self->camera_sync_source = 0;
    on_moved(self);
    return G_SOURCE_REMOVE;
}

static void on_draw(BnCanvas *canvas, cairo_t *cr, const BnCamera *camera, BnMapEditor *self)
{
    const BnMapSession *session = self->session;
    const bool animated = bn_map_editor_get_option(self, "animate");
    const double now = animated ? (double)g_get_monotonic_time() / G_USEC_PER_SEC : 0;
    /* A resize or a fit moves the camera without a signal. Widgets must not change during drawing,
     * so the update is deferred. */
    if ((camera->scale != self->synced_camera.scale || camera->width != self->synced_camera.width ||
         camera->height != self->synced_camera.height || camera->x != self->synced_camera.x) &&
        !self->camera_sync_source)
        self->camera_sync_source = g_idle_add(on_camera_sync, self);
    apply_camera(cr, camera);
    bn_map_draw_backdrop(cr, session->map);
    const double next = bn_map_draw(
        self->renderer, cr, session->map,
        &(BnMapStyle){.seconds = now,
                      .objects = true,
                      .shapes = true,
                      .parallax = true,
                      .highlighted_layer =
                          bn_map_editor_get_option(self, "dim") ? session->layer : NULL});
    g_clear_handle_id(&self->animation_timer, g_source_remove);
    if (animated && isfinite(next))
        self->animation_timer = g_timeout_add(
            CLAMP((next - now) * 1000 + 1, MIN_FRAME_MS, G_MAXINT), on_frame_due, self);
    if (bn_map_editor_get_option(self, "rules"))
        bn_map_draw_rules(cr, session->map);

    const BnLayer *layer = bn_map_session_get_layer(session);
    const BnPosition shift =
        layer ? bn_map_get_layer_offset(session->map, layer, get_view_centre(self))
              : (BnPosition){0};
    cairo_translate(cr, shift.x, shift.y);
    if (bn_map_editor_get_option(self, "grid"))
        bn_map_draw_grid(cr, session->map);
    bn_map_draw_labels(cr, session);
    bn_map_draw_session(self->renderer, cr, session);
}

static void append_rules_text(GString *text, BnTileRules rules)
{
    static const char *const depths[] = {NULL, N_("surf"), N_("shallows"), N_("sea"), N_("ocean")};
    if (rules.solid)
        g_string_append_printf(text, " · %s", rules.floating ? _("floating rock") : _("solid"));
    if (rules.water)
        g_string_append_printf(text, " · %s", _(depths[rules.water]));
    if (rules.cost > 1)
        g_string_append_printf(g_string_append(text, " · "), _("cost %g"), rules.cost);
    if (rules.effect)
        g_string_append_printf(text, " · %s", rules.effect);
}

static void show_status(BnMapEditor *self)
{
    const BnMapSession *session = self->session;
    const BnLayer *layer = bn_map_session_get_layer(session);
    g_autoptr(GString) text = g_string_new(NULL);
    const double percent = bn_canvas_get_camera(self->canvas)->scale * 100;
    g_string_printf(text, percent < 10 ? "%.2g%%" : "%.0f%%", percent);
    if (self->pointer_inside) {
        const BnCell cell = bn_map_session_find_cell(session, &self->pointer);
        const uint32_t gid =
            layer && layer->cells ? bn_grid_get(layer->cells, cell.x, cell.y) & BN_GID_MASK : 0;
        const BnMapTileset *entry = bn_tilesets_find(session->map->tilesets, gid);
        g_string_append_printf(text, " · %d, %d", cell.x, cell.y);
        if (entry)
            g_string_append_printf(text, " · %s %u", entry->tileset->name, gid - entry->first_gid);
        append_rules_text(text, bn_map_get_cell_rules(session->map, cell.x, cell.y));
    } else {
        g_string_append_printf(text, " · %d × %d", session->map->area.width,
                               session->map->area.height);
    }
    if (!g_str_equal(gtk_label_get_text(self->status), text->str))
        gtk_label_set_text(self->status, text->str);
}

static BnCamera get_minimap_camera(BnMapEditor *self)
{
    BnCamera camera = {.width = gtk_widget_get_width(self->minimap),
                       .height = gtk_widget_get_height(self->minimap)};
    bn_camera_fit(&camera, get_content_area(self->session->map), 0, MAX_SCALE);
    return camera;
}

static void draw_minimap(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    BnMapEditor *self = data;
    const BnCamera camera = get_minimap_camera(self);
    const BnArea view = bn_camera_get_visible_area(bn_canvas_get_camera(self->canvas));
    cairo_set_source_rgb(cr, 0.16, 0.17, 0.2);
    cairo_paint(cr);
    cairo_save(cr);
    apply_camera(cr, &camera);
    bn_map_draw_backdrop(cr, self->session->map);
    bn_map_draw(self->minimap_renderer, cr, self->session->map, &(BnMapStyle){0});
    cairo_restore(cr);

    const BnPosition corner = bn_camera_to_screen(&camera, view.x, view.y);
    cairo_rectangle(cr, 0.5, 0.5, width - 1, height - 1);
    cairo_rectangle(cr, round(corner.x) + 0.5, round(corner.y) + 0.5,
                    MAX(2, round(view.width * camera.scale)),
                    MAX(2, round(view.height * camera.scale)));
    cairo_set_source_rgba(cr, 0, 0, 0, 0.6);
    cairo_set_line_width(cr, 3);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

/* The minimap shows only while some of the map is out of view. */
static void on_moved(BnMapEditor *self)
{
    const BnArea view = bn_camera_get_visible_area(bn_canvas_get_camera(self->canvas));
    const BnArea content = get_content_area(self->session->map);
    const bool fits = view.width == 0 || (view.x <= content.x && view.y <= content.y &&
                                          view.x + view.width >= content.x + content.width &&
                                          view.y + view.height >= content.y + content.height);
    const double scale = MIN(MINIMAP_WIDTH / content.width, MINIMAP_HEIGHT / content.height);
    gtk_drawing_area_set_content_width(GTK_DRAWING_AREA(self->minimap),
                                       MAX(16, (int)(content.width * scale)));
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->minimap),
                                        MAX(16, (int)(content.height * scale)));
    gtk_widget_set_visible(self->minimap, !fits && bn_map_editor_get_option(self, "minimap"));
    gtk_widget_queue_draw(self->minimap);
    self->synced_camera = *bn_canvas_get_camera(self->canvas);
    show_status(self);
}

static void on_minimap_dragged(GtkGestureDrag *gesture, double x, double y, BnMapEditor *self)
{
    BnPosition start;
    BnPosition offset = {0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    gtk_gesture_drag_get_offset(gesture, &offset.x, &offset.y);
    const BnCamera overview = get_minimap_camera(self);
    const BnPosition position =
        bn_camera_to_document(&overview, start.x + offset.x, start.y + offset.y);
    BnCamera camera = *bn_canvas_get_camera(self->canvas);
    bn_camera_centre(&camera, position.x, position.y);
    bn_canvas_set_camera(self->canvas, &camera);
    on_moved(self);
}

static void release_pointer(BnMapEditor *self)
{
    const bool picking = bn_map_session_is_picking(self->session);
    bn_map_session_release(self->session, &self->pointer);
    if (picking)
        bn_map_palette_follow_stamp(self);
}

static void on_pointer(BnCanvas *canvas, const BnPointer *pointer, BnMapEditor *self)
{
    BnMapSession *session = self->session;
    self->pointer_inside = pointer->phase != BN_POINTER_LEAVE;
    self->pointer = (BnMapInput){.point = {pointer->x, pointer->y},
                                 .view_centre = get_view_centre(self),
                                 .pixel_size = 1 / bn_canvas_get_camera(canvas)->scale,
                                 .secondary = pointer->button == GDK_BUTTON_SECONDARY,
                                 .shift = pointer->modifiers & GDK_SHIFT_MASK,
                                 .control = pointer->modifiers & GDK_CONTROL_MASK,
                                 .clicks = pointer->clicks};
    const char *error_message = NULL;
    if (pointer->phase == BN_POINTER_PRESS)
        error_message = bn_map_session_press(session, &self->pointer);
    else if (pointer->phase == BN_POINTER_DRAG)
        bn_map_session_drag(session, &self->pointer);
    else if (pointer->phase == BN_POINTER_RELEASE)
        release_pointer(self);
    else if (pointer->phase == BN_POINTER_CANCEL)
        bn_map_session_cancel(session);
    bn_show_error_toast(self, error_message);
    if (pointer->phase == BN_POINTER_RELEASE || pointer->phase == BN_POINTER_CANCEL)
        bn_map_editor_update(self);
    else
        bn_map_view_update(self);
}

void bn_map_view_update(BnMapEditor *self)
{
    BnMapSession *session = self->session;
    const BnPosition pitch = bn_geometry_get_pitch(&session->map->geometry);
    bn_map_session_hover(session, self->pointer_inside ? &self->pointer : NULL);
    bn_canvas_set_content(self->canvas, get_content_area(session->map), MAX_FITTED_SCALE);
    bn_canvas_set_key_step(self->canvas, pitch.x,
                           session->map->geometry.orientation == BN_ISOMETRIC ? pitch.y / 2
                                                                              : pitch.y);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    on_moved(self);
}

void bn_map_view_build(BnMapEditor *self)
{
    self->canvas = BN_CANVAS(bn_canvas_new(_("Map canvas"), MIN_SCALE, MAX_SCALE));
    g_signal_connect(self->canvas, "draw", G_CALLBACK(on_draw), self);
    g_signal_connect(self->canvas, "pointer", G_CALLBACK(on_pointer), self);
    g_signal_connect_swapped(self->canvas, "moved", G_CALLBACK(on_moved), self);

    gtk_overlay_set_child(self->canvas_overlay, GTK_WIDGET(self->canvas));

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->minimap), draw_minimap, self, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_minimap_dragged), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_minimap_dragged), self);
    gtk_widget_add_controller(self->minimap, GTK_EVENT_CONTROLLER(drag));
}
