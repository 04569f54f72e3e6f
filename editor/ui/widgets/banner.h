/* A bar that shows a message for as long as a condition holds. */
#pragma once

#include <gtk/gtk.h>

/* Inserts a hidden banner after `sibling`, a child of a vertical GtkBox. `name` is the accessible
 * name of its message. `button_label` and `action` are NULL for a banner with no button. */
GtkWidget *bn_banner_new(GtkWidget *sibling, const char *name, const char *button_label,
                         const char *action);
/* Shows the plain `text`, or hides the banner for NULL. */
void bn_banner_set_text(GtkWidget *banner, const char *text);
