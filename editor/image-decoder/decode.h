/* The only code that calls the image libraries: librsvg for SVG, and GdkPixbuf for the rest. */
#pragma once

#include "io/image/protocol.h"

#include <cairo.h>

/* Runs `request` on the file at `path`, and fills `reply`. Returns the ARGB32 pixels, or NULL for a
 * failure or BN_IMAGE_MEASURE. SIGPROF ends the process where the time limit is exceeded. */
cairo_surface_t *bn_decode_image(const char *path, const BnImageRequest *request,
                                 BnImageReplyHeader *reply);
