/* A cache of map images, and of their cropped, flipped, tinted and scaled sprites. */
#pragma once

#include "model/map/map.h"

#include <cairo.h>

/* A part of a decoded image. */
typedef struct {
    cairo_surface_t *surface;
    BnRect part;
    bool missing; /* The surface is the placeholder. */
} BnImageRegion;

typedef struct {
    int width;
    int height;
    bool opaque;
    bool clear;
    const uint32_t *pixels; /* Premultiplied ARGB. */
} BnSprite;

typedef struct BnSprites BnSprites;

BnSprites *bn_sprites_new(void);
void bn_sprites_free(BnSprites *sprites);
/* Frees all sprites if they exceed the memory budget. Sprites are valid until this call. */
void bn_sprites_trim(BnSprites *sprites);

/* Returns the whole of `image`, or a placeholder if it is missing, invalid or pending. */
BnImageRegion bn_sprites_get_image(BnSprites *sprites, const BnImage *image);
/* Returns the region of the tile `id`, or a placeholder as bn_sprites_get_image() does. */
BnImageRegion bn_sprites_get_tile(BnSprites *sprites, const BnTileset *tileset, uint32_t id);

/* Returns `region` at `width` by `height` pixels, each at least 1. `flips` are a cell's flags, and
 * the ARGB `tint` multiplies the image. `sprites` owns the result. */
const BnSprite *bn_sprites_get(BnSprites *sprites, const BnImageRegion *region, uint32_t flips,
                               uint32_t tint, int width, int height);
/* Returns a sprite for the caller to scale: at least `width` by `height`, or else the size of
 * `region`. */
const BnSprite *bn_sprites_get_scalable(BnSprites *sprites, const BnImageRegion *region,
                                        uint32_t flips, uint32_t tint, double width, double height);
/* Draws `region` over `box`, under any matrix. */
void bn_sprites_draw(BnSprites *sprites, cairo_t *cr, const BnImageRegion *region, uint32_t flips,
                     uint32_t tint, BnBounds box);

/* Fills the path with `sprite`, at one pixel per user unit. */
void bn_sprite_fill(const BnSprite *sprite, cairo_t *cr, cairo_extend_t extend);

/* Returns the largest box centred in `box` that has the aspect ratio of `region`. */
BnBounds bn_image_region_fit(const BnImageRegion *region, BnBounds box);
/* Composites `count` premultiplied pixels of `source` over `destination`. */
void bn_pixels_blend(uint32_t *destination, const uint32_t *source, int count);
