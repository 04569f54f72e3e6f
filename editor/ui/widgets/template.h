/* Support for widgets whose layout is a .ui template. */
#pragma once

#include <gtk/gtk.h>

/* Call it from the instance's init function instead of gtk_widget_init_template(). It registers the
 * types of this directory first, and afterwards makes the "name" property of each descendant that
 * has one its accessible label, as bn_widget_set_accessible_name() does. */
void bn_init_template(gpointer widget);
/* Sets the accessible labels of `widget` and its descendants from their names. Call it for an
 * object of a template that is not a descendant of the template's widget. */
void bn_set_accessible_labels(GtkWidget *widget);
