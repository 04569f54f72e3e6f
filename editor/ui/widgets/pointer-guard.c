#include "ui/widgets/pointer-guard.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/field-row.h"

typedef struct {
    GtkWidget *window;
    GtkWidget *pressed_widget; /* Owned. NULL except between a press and its release. */
} PointerGuard;

static GtkWidget *pick_widget(GtkWidget *window, GdkEvent *event)
{
    double x;
    double y;
    double left;
    double top;
    if (gdk_event_get_surface(event) != gtk_native_get_surface(GTK_NATIVE(window)) ||
        !gdk_event_get_position(event, &x, &y))
        return NULL;
    gtk_native_get_surface_transform(GTK_NATIVE(window), &left, &top);
    return gtk_widget_pick(window, x - left, y - top, GTK_PICK_DEFAULT);
}

static void reset_gestures(GtkWidget *widget)
{
    g_autoptr(GPtrArray) gestures = bn_list_controllers(widget, GTK_TYPE_GESTURE);
    for (guint i = 0; i < gestures->len; i++)
        gtk_event_controller_reset(gestures->pdata[i]);
}

/* A list box changes its selection before it takes the focus, and the form would then show another
 * item and drop the text. */
static void commit_pending_field(GtkWidget *window, GtkWidget *pressed_widget)
{
    BnFieldRow *row = bn_field_row_find_pending(GTK_WINDOW(window));
    if (row && !gtk_widget_is_ancestor(pressed_widget, GTK_WIDGET(row)))
        bn_field_row_commit_text(row);
}

static gboolean on_event(GtkEventController *controller, GdkEvent *event, PointerGuard *guard)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) {
        GtkWidget *widget = pick_widget(guard->window, event);
        /* A reference to the window from its own controller would be a cycle. */
        if (widget && widget != guard->window) {
            g_set_object(&guard->pressed_widget, widget);
            commit_pending_field(guard->window, widget);
        }
    } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL) {
        g_autoptr(GtkWidget) pressed = g_steal_pointer(&guard->pressed_widget);
        for (GtkWidget *widget = pressed; widget && !gtk_widget_get_mapped(widget);
             widget = gtk_widget_get_parent(widget))
            reset_gestures(widget);
    }
    return GDK_EVENT_PROPAGATE;
}

static void free_guard(gpointer data, GClosure *closure)
{
    PointerGuard *guard = data;
    g_clear_object(&guard->pressed_widget);
    g_free(guard);
}

void bn_guard_pointer(GtkWindow *window)
{
    GtkEventController *controller = bn_add_controller(window, gtk_event_controller_legacy_new());
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    PointerGuard *guard = g_new(PointerGuard, 1);
    *guard = (PointerGuard){.window = GTK_WIDGET(window)};
    g_signal_connect_data(controller, "event", G_CALLBACK(on_event), guard, free_guard, 0);
}
