/* A viewport-sized drawing area that pans and zooms, for every editor and the pane.
 *
 * The wheel, a pinch and +/- zoom; the middle button, a drag with Space and a touchpad pan; 0 fits.
 * The arrow keys move a keyboard pointer, and Enter is its primary button.
 *
 * Signals:
 *   "draw" (cairo_t *, const BnCamera *)  in viewport pixels, over the theme's canvas colour
 *   "pointer" (const BnPointer *)
 *   "dragged-in" (GObject *, const BnPointer *)  see bn_canvas_accept_drops()
 *   "moved" ()                            the user has panned or zoomed */
#pragma once

#include "render/common/camera.h"

#include <gtk/gtk.h>

typedef enum {
    BN_POINTER_HOVER,
    BN_POINTER_PRESS, /* Followed by any drags, and then by one release or cancel. */
    BN_POINTER_DRAG,
    BN_POINTER_RELEASE,
    BN_POINTER_CANCEL,
    BN_POINTER_LEAVE,
} BnPointerPhase;

typedef struct {
    BnPointerPhase phase;
    double x; /* In document units. */
    double y;
    guint button; /* GDK_BUTTON_PRIMARY or GDK_BUTTON_SECONDARY, from press to release. */
    int clicks;   /* 2 for a double click. */
    GdkModifierType modifiers;
} BnPointer;

#define BN_TYPE_CANVAS (bn_canvas_get_type())
G_DECLARE_FINAL_TYPE(BnCanvas, bn_canvas, BN, CANVAS, GtkWidget)

/* `name` is the accessible name. The scales are in pixels per document unit. */
GtkWidget *bn_canvas_new(const char *name, double min_scale, double max_scale);

/* Returns the camera, which the canvas owns. */
const BnCamera *bn_canvas_get_camera(BnCanvas *self);
/* Copies the position and scale of `camera`; the size remains the widget's. */
void bn_canvas_set_camera(BnCanvas *self, const BnCamera *camera);
/* Sets the area that bn_canvas_fit() shows, and the maximum scale that it uses. */
void bn_canvas_set_content(BnCanvas *self, BnArea area, double max_scale);
/* Fits the content into the view, now and after each resize until the camera next moves. */
void bn_canvas_fit(BnCanvas *self);
/* Multiplies the scale by `factor`, about the centre of the view. */
void bn_canvas_zoom(BnCanvas *self, double factor);
/* Pans by the minimum distance that shows the document position (`x`, `y`). */
void bn_canvas_reveal(BnCanvas *self, double x, double y);

/* Sets the distance in document units that an arrow key moves the pointer. The default is 1. */
void bn_canvas_set_key_step(BnCanvas *self, double x, double y);
/* Makes a drag with the primary button pan, which cancels its press. */
void bn_canvas_set_pan_on_drag(BnCanvas *self, bool pans);
/* Accepts drops of objects of `type`. "dragged-in" reports the drag as hovers, and the drop as a
 * press and a release. */
void bn_canvas_accept_drops(BnCanvas *self, GType type);

/* Draws one line of `text` at the top, in the error colour if `is_error`, and makes it the
 * accessible description. Call it from a "draw" handler. */
void bn_canvas_draw_hint(BnCanvas *self, cairo_t *cr, const char *text, bool is_error);
