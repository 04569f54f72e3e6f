#include "support/timing.h"

static void set_flag(gpointer done)
{
    *(bool *)done = true;
}

void wait_seconds(double seconds)
{
    bool done = false;
    g_timeout_add_once((guint)(seconds * 1000), set_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

double get_milliseconds_since(int64_t start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

static int compare_values(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double get_percentile(GArray *values, double fraction)
{
    g_array_sort(values, compare_values);
    return g_array_index(values, double, MIN((guint)(values->len * fraction), values->len - 1));
}

double get_clock_milliseconds(clockid_t clock_id)
{
    struct timespec now;
    clock_gettime(clock_id, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void wait_for_paint(GtkWidget *widget)
{
    bool is_painted = false;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &is_painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!is_painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
}
