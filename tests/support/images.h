#pragma once

#include "render/common/paint.h"
#include "support/support.h"

/* Asserts that `image` is valid, destroys it when the test ends, and returns it. */
cairo_surface_t *queue_image_destroy(cairo_surface_t *image);
/* Returns the premultiplied ARGB pixel at (x, y). */
BnColour get_pixel(cairo_surface_t *image, int x, int y);
/* Returns the number of pixels in `area` that differ between `a` and `b`. */
int count_changed_pixels(cairo_surface_t *a, cairo_surface_t *b, BnArea area);
/* Writes a 2 KB SVG of 48 by 32 pixels whose nested <use> elements and filter take minutes to
 * draw. */
void bn_test_write_slow_svg(const char *relative);
