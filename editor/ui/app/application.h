#pragma once

#include <gtk/gtk.h>

/* Returns a new application. Call it before GTK is initialised, because it selects the renderer. */
GtkApplication *bn_application_new(void);
