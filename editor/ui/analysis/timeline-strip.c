#include "ui/analysis/timeline-plot.h"
#include "ui/analysis/widgets.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define STRIP_HEIGHT 44
#define STRIP_WIDTH 160
#define PAGE_TICKS (10 * BN_TICKS_PER_SECOND)
/* The maximum distance from the pointer to a marker for its tooltip, in pixels. */
#define TOOLTIP_RADIUS 4

#define BN_TYPE_TIMELINE_STRIP (bn_timeline_strip_get_type())
G_DECLARE_FINAL_TYPE(BnTimelineStrip, bn_timeline_strip, BN, TIMELINE_STRIP, GtkWidget)

struct _BnTimelineStrip {
    GtkWidget parent_instance;
    BnPlayback *playback;
    BnTimelinePlot plot;
    cairo_surface_t *image; /* Of the plot, which changes far less often than the playhead. */
    bool sets_loop;         /* Whether the current drag sets the loop. */
    bool was_playing;
    int announced_second; /* The value last reported to screen readers. */
};

G_DEFINE_FINAL_TYPE(BnTimelineStrip, bn_timeline_strip, GTK_TYPE_WIDGET)

static void on_run_changed(BnTimelineStrip *self)
{
    bn_timeline_plot_set_runs(&self->plot, bn_playback_get_run(self->playback),
                              bn_playback_get_ghost(self->playback));
    g_clear_pointer(&self->image, cairo_surface_destroy);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                   (double)self->plot.span / BN_TICKS_PER_SECOND, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_moved(BnTimelineStrip *self)
{
    const int second = bn_playback_get_tick(self->playback) / BN_TICKS_PER_SECOND;
    if (second != self->announced_second)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                       (double)second, -1);
    self->announced_second = second;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void update_image(BnTimelineStrip *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int scale = gtk_widget_get_scale_factor(widget);
    self->plot.width = gtk_widget_get_width(widget);
    self->plot.height = gtk_widget_get_height(widget);
    if (self->image && cairo_image_surface_get_width(self->image) == self->plot.width * scale &&
        cairo_image_surface_get_height(self->image) == self->plot.height * scale)
        return;
    g_clear_pointer(&self->image, cairo_surface_destroy);
    self->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, self->plot.width * scale,
                                             self->plot.height * scale);
    cairo_surface_set_device_scale(self->image, scale, scale);
    cairo_t *cr = cairo_create(self->image);
    bn_timeline_plot_draw(&self->plot, cr);
    cairo_destroy(cr);
}

static void bn_timeline_strip_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BnTimelineStrip *self = BN_TIMELINE_STRIP(widget);
    update_image(self);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, self->plot.width, self->plot.height));
    cairo_set_source_surface(cr, self->image, 0, 0);
    cairo_paint(cr);
    int first;
    int last;
    bn_playback_get_loop(self->playback, &first, &last);
    bn_timeline_plot_draw_playhead(&self->plot, cr, bn_playback_get_tick(self->playback), first,
                                   last);
    cairo_destroy(cr);
}

static gboolean bn_timeline_strip_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                                GtkTooltip *tooltip)
{
    const BnTimelinePlot *plot = &BN_TIMELINE_STRIP(widget)->plot;
    const bool is_on_markers = !keyboard && y > plot->height / 2;
    g_autofree char *description =
        !is_on_markers ? NULL
                       : bn_timeline_plot_describe(plot, x - TOOLTIP_RADIUS, x + TOOLTIP_RADIUS);
    gtk_tooltip_set_text(
        tooltip, description
                     ? description
                     : _("Each side's strength, dashed for the run before.\n▲ launch   ✕ "
                         "loss   ◆ capture   ■ order   ○ note\nDrag to scrub. "
                         "Shift+drag, or the keys I and O, sets a loop; Shift+click clears it."));
    return TRUE;
}

static void on_drag(GtkGestureDrag *drag, double dx, double dy, BnTimelineStrip *self)
{
    double x;
    gtk_gesture_drag_get_start_point(drag, &x, NULL);
    const int start = bn_timeline_plot_get_tick(&self->plot, x);
    const int current = bn_timeline_plot_get_tick(&self->plot, x + dx);
    if (self->sets_loop)
        bn_playback_set_loop(self->playback, MIN(start, current), MAX(start, current));
    if (!self->sets_loop || start != current)
        bn_playback_seek(self->playback, self->sets_loop ? MIN(start, current) : current);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, BnTimelineStrip *self)
{
    self->sets_loop =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag)) & GDK_SHIFT_MASK;
    self->was_playing = bn_playback_is_playing(self->playback);
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    bn_playback_set_playing(self->playback, false);
    on_drag(drag, 0, 0, self);
}

static void on_drag_end(GtkGestureDrag *drag, double dx, double dy, BnTimelineStrip *self)
{
    /* Resuming at the last tick would restart the battle. */
    const BnRun *run = bn_playback_get_run(self->playback);
    if (self->was_playing && run &&
        !(bn_run_is_complete(run) &&
          bn_playback_get_tick(self->playback) == bn_run_get_length(run)))
        bn_playback_set_playing(self->playback, true);
}

static gboolean on_key(GtkEventController *keys, guint key, guint code, GdkModifierType state,
                       BnTimelineStrip *self)
{
    const int tick = bn_playback_get_tick(self->playback);
    const int stride = state & GDK_SHIFT_MASK ? BN_TICKS_PER_SECOND : 1;
    int first;
    int last;
    const bool loops = bn_playback_get_loop(self->playback, &first, &last);
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        bn_playback_step(self->playback, key == GDK_KEY_Left ? -stride : stride);
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        bn_playback_seek(self->playback,
                         key == GDK_KEY_Page_Up ? tick - PAGE_TICKS : tick + PAGE_TICKS);
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        bn_playback_seek(self->playback, key == GDK_KEY_Home ? 0 : self->plot.span);
    else if (key == GDK_KEY_Escape && loops)
        bn_playback_set_loop(self->playback, 0, 0);
    else
        return FALSE;
    return TRUE;
}

static void bn_timeline_strip_finalize(GObject *object)
{
    BnTimelineStrip *self = BN_TIMELINE_STRIP(object);
    g_clear_pointer(&self->image, cairo_surface_destroy);
    g_object_unref(self->playback);
    G_OBJECT_CLASS(bn_timeline_strip_parent_class)->finalize(object);
}

static void bn_timeline_strip_class_init(BnTimelineStripClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bn_timeline_strip_finalize;
    widget->snapshot = bn_timeline_strip_snapshot;
    widget->query_tooltip = bn_timeline_strip_query_tooltip;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_SLIDER);
    gtk_widget_class_set_css_name(widget, "timeline");
}

static void bn_timeline_strip_init(BnTimelineStrip *self)
{
    g_object_set(self, "focusable", TRUE, "hexpand", TRUE, "has-tooltip", TRUE, "width-request",
                 STRIP_WIDTH, "height-request", STRIP_HEIGHT, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *bn_timeline_strip_new(BnPlayback *playback)
{
    BnTimelineStrip *self = g_object_new(BN_TYPE_TIMELINE_STRIP, NULL);
    self->playback = g_object_ref(playback);
    g_signal_connect_object(playback, "replaced", G_CALLBACK(on_run_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "extended", G_CALLBACK(on_run_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "changed", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    on_run_changed(self);
    return bn_widget_set_accessible_name(self, _("Timeline"));
}
