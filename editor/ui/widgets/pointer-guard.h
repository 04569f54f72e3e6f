#pragma once

#include <gtk/gtk.h>

/* Ends the gestures of a widget that is hidden between a press and its release. GTK 4.8 sends the
 * release elsewhere, so they would stay active and keep a reference to the widget.
 * Also commits the text of a form's field before a press elsewhere takes effect. */
void bn_guard_pointer(GtkWindow *window);
