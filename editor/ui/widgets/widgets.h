/* Constructors for the small widgets that every editor uses. All text parameters are plain text,
 * never markup. The returned widgets have a floating reference. */
#pragma once

#include "ui/widgets/icon-button.h"
#include "ui/widgets/labelled-row.h"

#include <gtk/gtk.h>
#include <stdbool.h>

/* Sets the accessible name of `widget`, by which tests find it. Returns `widget`. */
GtkWidget *bn_widget_set_accessible_name(gpointer widget, const char *name);
/* Sets both the accessible name and the tooltip of `widget` to `name`. Returns `widget`. */
GtkWidget *bn_widget_set_accessible_name_and_tooltip(gpointer widget, const char *name);
/* Returns whether `widget` has a name other than the default, which is the name of its type. */
bool bn_widget_has_name(GtkWidget *widget);

/* Returns a button that does not take the focus when clicked. `action` may be NULL. */
GtkWidget *bn_text_button_new(const char *label, const char *tooltip, const char *action);

/* Returns a start-aligned label that ellipsizes. `style` is a CSS class, or NULL. */
GtkWidget *bn_label_new(const char *text, const char *style);
/* Returns a start-aligned label that wraps. `style` is a CSS class, or NULL. */
GtkWidget *bn_paragraph_new(const char *text, const char *style);
/* Returns the heading of an inspector section. */
GtkWidget *bn_heading_new(const char *text);
/* Returns a box with the NULL-terminated list of widgets as its children. */
GtkWidget *bn_box_new(GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;
/* Removes every child of the GtkBox `box`. */
void bn_box_clear(gpointer box);
/* Returns an empty horizontal box for the tools above an editor. */
GtkWidget *bn_toolbar_new(void);
/* Returns a scrolled window that scrolls `child` vertically only. */
GtkWidget *bn_scrolled_window_new(GtkWidget *child);

/* Returns a scrolling inspector column with the NULL-terminated list of widgets as its children. */
GtkWidget *bn_inspector_new(gpointer first, ...) G_GNUC_NULL_TERMINATED;
/* Returns a search entry with `name` as its tooltip and accessible name. */
GtkWidget *bn_search_entry_new(const char *name);
/* Returns a spin button for the integers from `min` to `max`. */
GtkWidget *bn_integer_spin_new(int min, int max, int value);
/* Commits any text typed into `spin`, and returns its value. */
int bn_integer_spin_get_value(GtkWidget *spin);
/* Returns the placeholder for a view with no content. */
GtkWidget *bn_empty_view_new(const char *icon, const char *title, const char *description);
/* Returns a scrolling, read-only view of the NULL-terminated `lines`, for a dialog. */
GtkWidget *bn_line_list_new(const char *const *lines);
/* Shows `child` in a popover that is destroyed when it closes, and returns the popover, which
 * `parent` owns. `anchor` is the rectangle of `parent` to point at, or NULL. */
GtkPopover *bn_popover_show(gpointer parent, GtkWidget *child, const GdkRectangle *anchor);

/* Appends the whole area of `widget` to `snapshot` as one image that `draw` renders with Cairo. GTK
 * would otherwise record each stroke and replay it at every exposure. */
void bn_snapshot_pixels(GtkWidget *widget, GtkSnapshot *snapshot, cairo_format_t format,
                        void (*draw)(cairo_t *cr, int width, int height, gpointer widget));

/* Returns the theme's colour `name`, such as "accent_color", or black if it is undefined. */
GdkRGBA bn_get_theme_colour(gpointer widget, const char *name);
