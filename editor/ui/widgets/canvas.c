#include "ui/widgets/canvas.h"

#include "render/common/paint.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>
#include <math.h>

#define FIT_MARGIN 20.0
#define ZOOM_STEP 1.25
/* The distance in pixels that the pointer may move before a click becomes a pan. */
#define DRAG_THRESHOLD 4.0
/* The touchpad distance in pixels that zooms as much as one wheel notch. */
#define PIXELS_PER_NOTCH 40.0

struct _BnCanvas {
    GtkWidget parent_instance;
    BnCamera camera;
    BnCamera gesture_start;
    double min_scale;
    double max_scale;
    BnArea content;
    double content_scale;
    BnPosition key_step;
    BnPosition mouse; /* In pixels. */
    BnPointer pointer;
    bool is_fitted;
    bool drag_pans;
    bool is_panning;
    bool is_space_pressed;
    bool keyboard_pointer;
};

G_DEFINE_FINAL_TYPE(BnCanvas, bn_canvas, GTK_TYPE_WIDGET)

enum { DRAW, POINTER, DRAGGED_IN, MOVED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static void emit_pointer(BnCanvas *self, BnPointerPhase phase)
{
    self->pointer.phase = phase;
    const BnPointer pointer = self->pointer;
    if (phase == BN_POINTER_RELEASE || phase == BN_POINTER_CANCEL)
        self->pointer.button = 0;
    g_signal_emit(self, signals[POINTER], 0, &pointer);
}

static void emit_move(BnCanvas *self)
{
    emit_pointer(self, self->pointer.button ? BN_POINTER_DRAG : BN_POINTER_HOVER);
}

static void cancel_press(BnCanvas *self)
{
    if (self->pointer.button)
        emit_pointer(self, BN_POINTER_CANCEL);
}

static void track_mouse(BnCanvas *self, gpointer controller, double x, double y)
{
    const BnPosition position = bn_camera_to_document(&self->camera, x, y);
    self->mouse = (BnPosition){x, y};
    self->pointer.x = position.x;
    self->pointer.y = position.y;
    self->pointer.modifiers = gtk_event_controller_get_current_event_state(controller);
    self->keyboard_pointer = false;
}

static void notify_camera_moved(BnCanvas *self)
{
    self->is_fitted = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, signals[MOVED], 0);
}

static void zoom_at(BnCanvas *self, double scale, double x, double y)
{
    bn_camera_zoom_at(&self->camera, CLAMP(scale, self->min_scale, self->max_scale), x, y);
    notify_camera_moved(self);
}

static void on_motion(GtkEventController *controller, double x, double y, BnCanvas *self)
{
    /* GTK repeats the last motion when the layout changes. */
    if (self->is_panning || (x == self->mouse.x && y == self->mouse.y))
        return;
    track_mouse(self, controller, x, y);
    if (!self->pointer.button)
        emit_pointer(self, BN_POINTER_HOVER);
}

static void on_leave(GtkEventController *controller, BnCanvas *self)
{
    self->mouse = (BnPosition){-1, -1};
    if (!self->pointer.button && !self->keyboard_pointer)
        emit_pointer(self, BN_POINTER_LEAVE);
}

static void on_pressed(GtkGestureSingle *gesture, int clicks, double x, double y, BnCanvas *self)
{
    const guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    cancel_press(self);
    track_mouse(self, gesture, x, y);
    self->gesture_start = self->camera;
    self->is_panning = button == GDK_BUTTON_MIDDLE || self->is_space_pressed;
    if (self->is_panning || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
        return;
    self->pointer.button = button;
    self->pointer.clicks = clicks;
    emit_pointer(self, BN_POINTER_PRESS);
}

static void on_drag_update(GtkGestureDrag *gesture, double dx, double dy, BnCanvas *self)
{
    if (self->drag_pans && self->pointer.button == GDK_BUTTON_PRIMARY &&
        hypot(dx, dy) > DRAG_THRESHOLD) {
        cancel_press(self);
        self->gesture_start = self->camera;
        self->is_panning = true;
    }
    if (self->is_panning) {
        self->camera.x = self->gesture_start.x - dx / self->camera.scale;
        self->camera.y = self->gesture_start.y - dy / self->camera.scale;
        notify_camera_moved(self);
    } else if (self->pointer.button) {
        double x;
        double y;
        gtk_gesture_drag_get_start_point(gesture, &x, &y);
        track_mouse(self, gesture, x + dx, y + dy);
        emit_pointer(self, BN_POINTER_DRAG);
    }
}

static void on_drag_end(BnCanvas *self)
{
    self->is_panning = false;
    if (self->pointer.button)
        emit_pointer(self, BN_POINTER_RELEASE);
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double dx, double dy,
                          BnCanvas *self)
{
    const bool touchpad =
        gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
    const GdkModifierType modifiers =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    const double pixels = touchpad ? 1 : PIXELS_PER_NOTCH;
    if ((touchpad || dy == 0) && !(modifiers & GDK_CONTROL_MASK)) {
        self->camera.x += dx * pixels / self->camera.scale;
        self->camera.y += dy * pixels / self->camera.scale;
        notify_camera_moved(self);
    } else {
        zoom_at(self, self->camera.scale * pow(ZOOM_STEP, -dy * pixels / PIXELS_PER_NOTCH),
                self->mouse.x, self->mouse.y);
    }
    track_mouse(self, controller, self->mouse.x, self->mouse.y);
    emit_move(self);
    return TRUE;
}

static void on_pinch_begin(BnCanvas *self)
{
    cancel_press(self);
    self->gesture_start = self->camera;
}

static void on_pinched(GtkGesture *gesture, double factor, BnCanvas *self)
{
    double x;
    double y;
    if (gtk_gesture_get_bounding_box_center(gesture, &x, &y))
        zoom_at(self, self->gesture_start.scale * factor, x, y);
}

/* The first key press centres the pointer in the cell under the mouse, or else in the centre cell
 * of the view. */
static void step_pointer(BnCanvas *self, int dx, int dy)
{
    BnPosition position = {self->pointer.x, self->pointer.y};
    if (!self->keyboard_pointer && self->mouse.x < 0)
        position = bn_camera_to_document(&self->camera, self->camera.width / 2.0,
                                         self->camera.height / 2.0);
    self->keyboard_pointer = true;
    self->pointer.x = (floor(position.x / self->key_step.x) + dx + 0.5) * self->key_step.x;
    self->pointer.y = (floor(position.y / self->key_step.y) + dy + 0.5) * self->key_step.y;
    bn_canvas_reveal(self, self->pointer.x, self->pointer.y);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    emit_move(self);
}

static gboolean on_key_pressed(GtkEventController *controller, guint key, guint code,
                               GdkModifierType modifiers, BnCanvas *self)
{
    const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    self->pointer.modifiers = modifiers;
    if ((dx || dy) && !(modifiers & GDK_ALT_MASK)) {
        step_pointer(self, dx, dy);
    } else if (bn_key_is_enter(key) || key == GDK_KEY_Menu) {
        if (self->pointer.button)
            return TRUE;
        step_pointer(self, 0, 0);
        self->pointer.button = bn_key_is_enter(key) ? GDK_BUTTON_PRIMARY : GDK_BUTTON_SECONDARY;
        self->pointer.clicks = 1;
        emit_pointer(self, BN_POINTER_PRESS);
    } else if (key == GDK_KEY_Escape && self->pointer.button) {
        cancel_press(self);
    } else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) {
        bn_canvas_zoom(self, ZOOM_STEP);
    } else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract) {
        bn_canvas_zoom(self, 1 / ZOOM_STEP);
    } else if (key == GDK_KEY_0 && self->content.width > 0) {
        bn_canvas_fit(self);
    } else {
        self->is_space_pressed |= key == GDK_KEY_space && !self->drag_pans;
        return FALSE;
    }
    return TRUE;
}

static void on_key_released(GtkEventController *controller, guint key, guint code,
                            GdkModifierType modifiers, BnCanvas *self)
{
    if (key == GDK_KEY_space)
        self->is_space_pressed = false;
    if ((bn_key_is_enter(key) || key == GDK_KEY_Menu) && self->pointer.button)
        emit_pointer(self, BN_POINTER_RELEASE);
}

static void on_focus_lost(BnCanvas *self)
{
    self->is_space_pressed = false;
    if (self->keyboard_pointer)
        on_drag_end(self);
    self->keyboard_pointer = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void draw_keyboard_pointer(BnCanvas *self, cairo_t *cr)
{
    const BnPosition position =
        bn_camera_to_screen(&self->camera, self->pointer.x, self->pointer.y);
    cairo_new_path(cr);
    cairo_arc(cr, position.x, position.y, 4, 0, 2 * G_PI);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_stroke(cr);
}

static void draw_canvas(cairo_t *cr, int width, int height, gpointer data)
{
    BnCanvas *self = data;
    if (adw_style_manager_get_dark(adw_style_manager_get_default()))
        cairo_set_source_rgb(cr, 0.11, 0.12, 0.14);
    else
        cairo_set_source_rgb(cr, 0.86, 0.87, 0.89);
    cairo_paint(cr);
    cairo_save(cr);
    g_signal_emit(self, signals[DRAW], 0, cr, &self->camera);
    cairo_restore(cr);
    if (self->keyboard_pointer)
        draw_keyboard_pointer(self, cr);
}

static void bn_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    bn_snapshot_pixels(widget, snapshot, CAIRO_FORMAT_RGB24, draw_canvas);
}

static void bn_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BnCanvas *self = BN_CANVAS(widget);
    BnCamera *camera = &self->camera;
    const bool resized = width != camera->width || height != camera->height;
    const BnPosition centre =
        bn_camera_to_document(camera, camera->width / 2.0, camera->height / 2.0);
    const bool had_size = camera->width > 0;
    camera->width = width;
    camera->height = height;
    if (resized && self->is_fitted)
        bn_canvas_fit(self);
    else if (resized && had_size)
        bn_camera_centre(camera, centre.x, centre.y);
    /* Any children are popovers that an editor has attached. */
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_popover_present(GTK_POPOVER(child));
}

static void bn_canvas_unmap(GtkWidget *widget)
{
    /* An editor keeps an undo step open until the release. */
    on_drag_end(BN_CANVAS(widget));
    GTK_WIDGET_CLASS(bn_canvas_parent_class)->unmap(widget);
}

static void bn_canvas_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(bn_canvas_parent_class)->dispose(object);
}

static void bn_canvas_class_init(BnCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bn_canvas_dispose;
    widget_class->snapshot = bn_canvas_snapshot;
    widget_class->size_allocate = bn_canvas_size_allocate;
    widget_class->unmap = bn_canvas_unmap;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    signals[DRAW] = g_signal_new("draw", BN_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
    signals[POINTER] = g_signal_new("pointer", BN_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[DRAGGED_IN] = g_signal_new("dragged-in", BN_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 2, G_TYPE_OBJECT, G_TYPE_POINTER);
    signals[MOVED] = g_signal_new("moved", BN_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void bn_canvas_init(BnCanvas *self)
{
    self->camera.scale = 1;
    self->key_step = (BnPosition){1, 1};
    self->mouse = (BnPosition){-1, -1};
    g_object_set(self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);

    gpointer motion = bn_add_controller(self, gtk_event_controller_motion_new());
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), self);
    gpointer click = bn_add_controller(self, gtk_gesture_click_new());
    gtk_gesture_single_set_button(click, 0);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), self);
    gpointer drag = bn_add_controller(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gpointer scroll = bn_add_controller(
        self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gpointer pinch = bn_add_controller(self, gtk_gesture_zoom_new());
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinched), self);
    gpointer keys = bn_add_controller(self, gtk_event_controller_key_new());
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect(keys, "key-released", G_CALLBACK(on_key_released), self);
    g_signal_connect_swapped(bn_add_controller(self, gtk_event_controller_focus_new()), "leave",
                             G_CALLBACK(on_focus_lost), self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *bn_canvas_new(const char *name, double min_scale, double max_scale)
{
    BnCanvas *self = g_object_new(BN_TYPE_CANVAS, NULL);
    self->min_scale = min_scale;
    self->max_scale = max_scale;
    return bn_widget_set_accessible_name(self, name);
}

const BnCamera *bn_canvas_get_camera(BnCanvas *self)
{
    return &self->camera;
}

void bn_canvas_set_camera(BnCanvas *self, const BnCamera *camera)
{
    self->camera.x = camera->x;
    self->camera.y = camera->y;
    self->camera.scale = CLAMP(camera->scale, self->min_scale, self->max_scale);
    self->is_fitted = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void bn_canvas_set_content(BnCanvas *self, BnArea area, double max_scale)
{
    self->content = area;
    self->content_scale = max_scale;
}

void bn_canvas_fit(BnCanvas *self)
{
    self->is_fitted = true;
    bn_camera_fit(&self->camera, self->content, FIT_MARGIN, self->content_scale);
    bn_camera_zoom_at(&self->camera, CLAMP(self->camera.scale, self->min_scale, self->max_scale),
                      self->camera.width / 2.0, self->camera.height / 2.0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void bn_canvas_zoom(BnCanvas *self, double factor)
{
    zoom_at(self, self->camera.scale * factor, self->camera.width / 2.0, self->camera.height / 2.0);
}

void bn_canvas_reveal(BnCanvas *self, double x, double y)
{
    const BnArea view = bn_camera_get_visible_area(&self->camera);
    const double margin = FIT_MARGIN / self->camera.scale;
    const double dx = x - CLAMP(x, view.x + margin, view.x + view.width - margin);
    const double dy = y - CLAMP(y, view.y + margin, view.y + view.height - margin);
    if (self->camera.width == 0 || (dx == 0 && dy == 0))
        return;
    self->camera.x += dx;
    self->camera.y += dy;
    notify_camera_moved(self);
}

void bn_canvas_set_key_step(BnCanvas *self, double x, double y)
{
    self->key_step = (BnPosition){x, y};
}

void bn_canvas_set_pan_on_drag(BnCanvas *self, bool pans)
{
    self->drag_pans = pans;
}

static void emit_dragged_in(BnCanvas *self, const GValue *value, BnPointerPhase phase, double x,
                            double y)
{
    const BnPosition position = bn_camera_to_document(&self->camera, x, y);
    const BnPointer pointer = {
        phase, position.x, position.y, phase == BN_POINTER_HOVER ? 0 : GDK_BUTTON_PRIMARY, 1, 0};
    if (value)
        g_signal_emit(self, signals[DRAGGED_IN], 0, g_value_get_object(value), &pointer);
}

static GdkDragAction on_drag_over(GtkDropTarget *target, double x, double y, BnCanvas *self)
{
    emit_dragged_in(self, gtk_drop_target_get_value(target), BN_POINTER_HOVER, x, y);
    return GDK_ACTION_COPY;
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        BnCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    emit_dragged_in(self, value, BN_POINTER_PRESS, x, y);
    emit_dragged_in(self, value, BN_POINTER_RELEASE, x, y);
    return TRUE;
}

void bn_canvas_accept_drops(BnCanvas *self, GType type)
{
    GtkDropTarget *target = bn_add_controller(self, gtk_drop_target_new(type, GDK_ACTION_COPY));
    gtk_drop_target_set_preload(target, TRUE);
    g_signal_connect(target, "motion", G_CALLBACK(on_drag_over), self);
    g_signal_connect(target, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), self);
}

void bn_canvas_draw_hint(BnCanvas *self, cairo_t *cr, const char *text, bool is_error)
{
    const BnTextStyle style = {
        .size = 13, .colour = BN_WHITE, .max_width = MAX(self->camera.width - 32, 1)};
    bn_paint_add_rounded_rect(cr, (BnArea){6, 6, bn_paint_measure_text(text, &style) + 20, 24}, 6);
    bn_paint_set_colour(cr, is_error ? bn_colour_mix(BN_VERMILION, BN_INK, 0.25) : BN_PANEL);
    cairo_fill(cr);
    bn_paint_text(cr, text, (BnPosition){16, 18}, &style);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
}
