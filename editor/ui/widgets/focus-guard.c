#include "ui/widgets/focus-guard.h"

typedef struct {
    GtkWindow *window;
    void (*focus_default)(GtkWindow *window);
    GSignalGroup *focus_signals;
    GtkWidget *previous_focus; /* Weak. The latest focus widget outside any popover. */
    GtkWidget *popover;        /* Weak. The popover that contains the focus, or NULL. */
    guint idle_id;
} FocusGuard;

static bool is_mapped(GtkWidget *widget)
{
    return widget && gtk_widget_get_mapped(widget);
}

static gboolean restore_focus(gpointer data)
{
    FocusGuard *guard = data;
    guard->idle_id = 0;
    GtkWidget *focus = gtk_window_get_focus(guard->window);
    if (!focus || is_mapped(focus) || is_mapped(guard->popover) ||
        !is_mapped(GTK_WIDGET(guard->window)))
        return G_SOURCE_REMOVE;
    gtk_window_set_focus(guard->window, NULL);
    if (is_mapped(guard->previous_focus))
        gtk_root_set_focus(GTK_ROOT(guard->window), guard->previous_focus);
    if (!gtk_window_get_focus(guard->window))
        guard->focus_default(guard->window);
    return G_SOURCE_REMOVE;
}

/* The check runs after the code that hides the widget, which may move the focus itself, and before
 * the next key event. */
static void schedule_check(FocusGuard *guard)
{
    if (!guard->idle_id)
        guard->idle_id = g_idle_add_full(G_PRIORITY_HIGH, restore_focus, guard, NULL);
}

static void on_focus_changed(FocusGuard *guard)
{
    GtkWidget *focus = gtk_window_get_focus(guard->window);
    g_signal_group_set_target(guard->focus_signals, focus);
    if (!focus)
        return;
    g_set_weak_pointer(&guard->popover, gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
    if (!guard->popover)
        g_set_weak_pointer(&guard->previous_focus, focus);
    schedule_check(guard);
}

static void free_guard(FocusGuard *guard)
{
    g_signal_handlers_disconnect_by_data(guard->window, guard);
    g_clear_handle_id(&guard->idle_id, g_source_remove);
    g_clear_weak_pointer(&guard->previous_focus);
    g_clear_weak_pointer(&guard->popover);
    g_object_unref(guard->focus_signals);
    g_free(guard);
}

void bn_guard_focus(GtkWindow *window, void (*focus_default)(GtkWindow *window))
{
    FocusGuard *guard = g_new(FocusGuard, 1);
    *guard = (FocusGuard){.window = window,
                          .focus_default = focus_default,
                          .focus_signals = g_signal_group_new(GTK_TYPE_WIDGET)};
    g_signal_group_connect_swapped(guard->focus_signals, "unmap", G_CALLBACK(schedule_check),
                                   guard);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(on_focus_changed), guard);
    g_signal_connect_swapped(window, "destroy", G_CALLBACK(free_guard), guard);
}
