/* Time measurement for the benchmarks of the window. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>
#include <time.h>

#define FRAME_MILLISECONDS (1000.0 / 60)

/* Runs the main loop for `seconds`. */
void wait_seconds(double seconds);
/* Requests a frame of `widget`, and runs the main loop until it is painted. */
void wait_for_paint(GtkWidget *widget);
/* Returns the milliseconds since the monotonic time `start`. */
double get_milliseconds_since(int64_t start);
/* Returns the value of the POSIX clock `clock_id`, in milliseconds. */
double get_clock_milliseconds(clockid_t clock_id);
/* Sorts `values`, an array of doubles, and returns the one that `fraction` of them do not exceed.
 */
double get_percentile(GArray *values, double fraction);
