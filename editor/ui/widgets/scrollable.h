/* The base class of a widget that draws only the visible part of its content. It implements
 * GtkScrollable, so it belongs directly in a GtkScrolledWindow. */
#pragma once

#include <gtk/gtk.h>

#define BN_TYPE_SCROLLABLE (bn_scrollable_get_type())
G_DECLARE_DERIVABLE_TYPE(BnScrollable, bn_scrollable, BN, SCROLLABLE, GtkWidget)

struct _BnScrollableClass {
    GtkWidgetClass parent_class;
    /* Returns the size of the whole content in pixels, for a widget that is `width` pixels wide. */
    double (*get_content_size)(BnScrollable *self, GtkOrientation orientation, int width);
    /* Optional. Called when the offset has changed, after a redraw is queued. */
    void (*offset_changed)(BnScrollable *self);
};

/* Updates the adjustments from the content size and the allocation; call it from size_allocate.
 * `step` is in pixels, and `page_fraction` is the fraction of the view that a page step scrolls.
 * `self` is a BnScrollable here and below. */
void bn_scrollable_configure(gpointer self, double step, double page_fraction);
/* Returns the scroll offset, rounded down to whole pixels. */
double bn_scrollable_get_offset(gconstpointer self, GtkOrientation orientation);
/* Scrolls by the minimum distance that shows the content from `start` to `end`, in pixels. */
void bn_scrollable_reveal(gpointer self, GtkOrientation orientation, double start, double end);
