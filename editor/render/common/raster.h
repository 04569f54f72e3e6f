/* Creating Cairo image surfaces, and writing them as PNG. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define BN_RASTER_MAX_SIDE 32767
#define BN_RASTER_MAX_PIXELS (1 << 28)

/* Returns a new read-only surface that references the `pixels` of a BnImageResult. */
cairo_surface_t *bn_raster_wrap(GBytes *pixels, int width, int height);

/* Returns a new transparent ARGB32 surface. Returns NULL, with an error that suggests --scale, if
 * the size exceeds the limits above or allocation fails. */
cairo_surface_t *bn_raster_new(double width, double height, GError **error);

/* Encodes an ARGB32 or RGB24 image surface as PNG. The caller unrefs the result. */
GBytes *bn_raster_encode_png(cairo_surface_t *surface);
