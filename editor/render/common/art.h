/* A cache of a pack's SVG and raster images, decoded once and rasterised once per zoom level. An
 * SVG file cannot reference other files. */
#pragma once

#include "model/pack/workspace.h"
#include "render/common/paint.h"

typedef struct BnArt BnArt;
typedef struct BnArtImage BnArtImage;

/* Returns the cache, which `workspace` owns. Call it once per frame: it reloads images when
 * bn_image_get_generation() changes, and evicts unused sprites. */
BnArt *bn_art_get(BnWorkspace *workspace);
/* Returns a counter that changes when images are reloaded, for use as a cache key. */
unsigned bn_art_get_generation(const BnArt *art);

/* Returns the image at the pack-relative path `name`, valid until the next bn_art_get(). In an SVG
 * file, `currentColor` is `side` unless that is BN_CLEAR. A NULL `name` or a missing or invalid
 * file draws a placeholder; a pending one draws nothing. */
BnArtImage *bn_art_get_image(BnArt *art, const char *name, BnColour side);
/* Returns the image whose name is that of `image` with `suffix`, such as ".top", before the
 * extension, or `image` if there is none. */
BnArtImage *bn_art_image_get_variant(BnArtImage *image, const char *suffix);

/* Returns whether the file is missing or failed to decode. */
bool bn_art_image_is_missing(const BnArtImage *image);
/* Returns the intrinsic size in cells, at 32 pixels per cell, centred on the origin. */
BnArea bn_art_image_get_extent(const BnArtImage *image);
/* Returns the largest rectangle centred in `area` that has the image's aspect ratio. */
BnArea bn_art_image_fit(const BnArtImage *image, BnArea area);

/* Draws `image` scaled to `area`, mirrored if `flip` is true. If the matrix only scales and
 * translates, edges snap to whole pixels, so that adjacent images have no seam. */
void bn_art_image_draw(BnArtImage *image, cairo_t *cr, BnArea area, bool flip, double opacity);
