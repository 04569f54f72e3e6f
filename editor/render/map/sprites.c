#include "render/map/sprites.h"

#include "render/common/raster.h"

#include <math.h>
#include <string.h>

#define MAX_SPRITE_BYTES ((size_t)48 << 20)
/* A region with more pixels is too slow to resample for each zoom level. */
#define LARGE_REGION_PIXELS (2048 * 2048)
/* Samples per axis for one pixel of a large region's sprite. */
#define LARGE_REGION_MIN_SAMPLES 4
#define PLACEHOLDER_SIDE 32
/* Cairo's fixed-point coordinates overflow slightly above this value. */
#define MAX_DEVICE_COORDINATE 4e6

typedef float Channels __attribute__((vector_size(16)));
typedef int32_t IntChannels __attribute__((vector_size(16)));
typedef uint32_t FourPixels __attribute__((vector_size(16)));
typedef uint16_t EightChannels __attribute__((vector_size(16)));

/* Has no padding, so that it can be compared as bytes. */
typedef struct {
    cairo_surface_t *surface;
    BnRect part;
    uint32_t flips;
    uint32_t tint;
    int width;
    int height;
} Key;

struct BnSprites {
    GHashTable *surfaces; /* The GBytes of decoded pixels, to the surface that wraps them. */
    GHashTable *sprites;  /* Key to BnSprite. */
    size_t bytes;
    size_t largest_sprite_bytes;
    cairo_surface_t *placeholder;
    cairo_surface_t *pending_placeholder;
};

static guint key_hash(gconstpointer data)
{
    const Key *key = data;
    const guint parts[] = {key->part.x, key->part.y, key->flips >> 28,
                           key->tint,   key->width,  key->height};
    guint hash = g_direct_hash(key->surface);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        hash = hash * 8191 + parts[i];
    return hash;
}

static gboolean key_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Key)) == 0;
}

static cairo_surface_t *draw_placeholder(void)
{
    const double side = PLACEHOLDER_SIDE;
    cairo_surface_t *surface = bn_raster_new(side, side, NULL);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgba(cr, 0.3, 0.05, 0.2, 0.5);
    cairo_paint(cr);
    cairo_rectangle(cr, 1, 1, side - 2, side - 2);
    cairo_line_to(cr, side - 1, side - 1);
    cairo_move_to(cr, side - 1, 1);
    cairo_line_to(cr, 1, side - 1);
    cairo_set_source_rgb(cr, 0.95, 0.25, 0.6);
    cairo_stroke(cr);
    cairo_destroy(cr);
    return surface;
}

static cairo_surface_t *draw_pending_placeholder(void)
{
    cairo_surface_t *surface = bn_raster_new(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, NULL);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.4);
    cairo_paint(cr);
    cairo_destroy(cr);
    return surface;
}

BnSprites *bn_sprites_new(void)
{
    BnSprites *sprites = g_new0(BnSprites, 1);
    sprites->surfaces =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    sprites->sprites = g_hash_table_new_full(key_hash, key_equal, g_free, g_free);
    sprites->placeholder = draw_placeholder();
    sprites->pending_placeholder = draw_pending_placeholder();
    return sprites;
}

void bn_sprites_free(BnSprites *sprites)
{
    g_hash_table_unref(sprites->sprites);
    g_hash_table_unref(sprites->surfaces);
    cairo_surface_destroy(sprites->pending_placeholder);
    cairo_surface_destroy(sprites->placeholder);
    g_free(sprites);
}

void bn_sprites_trim(BnSprites *sprites)
{
    /* The extra budget holds all mipmap levels of a large image, which would otherwise be rebuilt
     * on each frame. */
    if (sprites->bytes > MAX_SPRITE_BYTES + sprites->largest_sprite_bytes * 4 / 3) {
        g_hash_table_remove_all(sprites->sprites);
        sprites->bytes = sprites->largest_sprite_bytes = 0;
    }
}

static BnRect get_surface_rect(cairo_surface_t *surface)
{
    return (BnRect){0, 0, cairo_image_surface_get_width(surface),
                    cairo_image_surface_get_height(surface)};
}

static BnImageRegion get_placeholder(cairo_surface_t *surface)
{
    return (BnImageRegion){surface, get_surface_rect(surface), true};
}

BnImageRegion bn_sprites_get_image(BnSprites *sprites, const BnImage *image)
{
    if (!image->file)
        return get_placeholder(sprites->placeholder);
    const BnImageResult *result =
        bn_image_file_request(image->file, (BnImageRequest){.operation = BN_IMAGE_DECODE,
                                                            .transparent = image->transparent});
    if (result->status != BN_IMAGE_OK)
        return get_placeholder(result->status == BN_IMAGE_PENDING ? sprites->pending_placeholder
                                                                  : sprites->placeholder);
    cairo_surface_t *surface = g_hash_table_lookup(sprites->surfaces, result->pixels);
    if (!surface) {
        surface = bn_raster_wrap(result->pixels, (int)result->width, (int)result->height);
        g_hash_table_insert(sprites->surfaces, result->pixels, surface);
    }
    return (BnImageRegion){surface, get_surface_rect(surface), false};
}

BnImageRegion bn_sprites_get_tile(BnSprites *sprites, const BnTileset *tileset, uint32_t id)
{
    const BnTile *tile = tileset->is_collection ? bn_tileset_find_tile(tileset, id) : NULL;
    BnImageRegion region = bn_sprites_get_image(sprites, tile ? &tile->image : &tileset->image);
    if (region.missing || (tile && bn_rect_is_empty(tile->image_rect)))
        return region;
    region.part = bn_rect_intersect(region.part, bn_tileset_get_tile_rect(tileset, id));
    return bn_tileset_has_tile(tileset, id) && !bn_rect_is_empty(region.part)
               ? region
               : get_placeholder(sprites->placeholder);
}

static bool is_large(BnRect part)
{
    return (int64_t)part.width * part.height > LARGE_REGION_PIXELS;
}

static Channels unpack_pixel(uint32_t pixel)
{
    return __builtin_convertvector(
        ((IntChannels){pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, pixel >> 24}), Channels);
}

static uint32_t pack_pixel(Channels channels)
{
    const FourPixels rounded = (FourPixels) __builtin_convertvector(channels + 0.5F, IntChannels);
    return rounded[0] | rounded[1] << 8 | rounded[2] << 16 | rounded[3] << 24;
}

/* Tiled composites a translucent pixel over white before it multiplies by a tint. */
static Channels unpack_for_tint(uint32_t pixel, bool coloured)
{
    const Channels channels = unpack_pixel(pixel);
    const float alpha = channels[3];
    return coloured ? (channels + (255 - alpha)) * (alpha / 255) : channels;
}

/* The source pixels under one sprite pixel along one axis, with the coverage of the first and
 * last. */
typedef struct {
    int first;
    int last;
    float first_weight;
    float last_weight;
} Span;

static Span get_span(int index, int count, int source_count)
{
    const int64_t start = (int64_t)index * source_count;
    const int64_t end = start + source_count;
    const int first = start / count;
    const int last = (end - 1) / count;
    return (Span){first, last, (float)(MIN(end, (int64_t)(first + 1) * count) - start) / count,
                  (float)(end - (int64_t)last * count) / count};
}

static float get_weight(const Span *span, int index)
{
    return index == span->first ? span->first_weight : index == span->last ? span->last_weight : 1;
}

/* A box filter, which keeps enlarged pixel art sharp and does not alias when reducing. Cairo's
 * filter of similar quality takes ten times as long on small tiles. */
static void resample_region(const Key *key, const BnSprite *sprite, uint32_t *out)
{
    const bool is_transposed = key->flips & BN_FLIP_DIAGONAL;
    int columns = is_transposed ? key->part.height : key->part.width;
    int rows = is_transposed ? key->part.width : key->part.height;
    const int reduction = MIN(columns / sprite->width, rows / sprite->height);
    const int interval = is_large(key->part) ? MAX(reduction / LARGE_REGION_MIN_SAMPLES, 1) : 1;
    columns /= interval;
    rows /= interval;
    const ptrdiff_t stride = cairo_image_surface_get_width(key->surface);
    const uint32_t *source = (const uint32_t *)cairo_image_surface_get_data(key->surface) +
                             key->part.y * stride + key->part.x;
    const ptrdiff_t step_x = (is_transposed ? stride : 1) * interval;
    const ptrdiff_t step_y = (is_transposed ? 1 : stride) * interval;
    const bool coloured = (key->tint & 0xFFFFFF) != 0xFFFFFF;
    const float alpha = (key->tint >> 24) / 255.0F;
    const Channels factor = unpack_pixel(key->tint | 0xFF000000U) *
                            (alpha / 255 * sprite->width / columns * sprite->height / rows);
    g_autofree Span *spans = g_new(Span, sprite->width);
    g_autofree Channels *sums = g_new(Channels, columns);
    for (int x = 0; x < sprite->width; x++)
        spans[x] =
            get_span(key->flips & BN_FLIP_X ? sprite->width - 1 - x : x, sprite->width, columns);

    for (int y = 0; y < sprite->height; y++) {
        const Span row_span =
            get_span(key->flips & BN_FLIP_Y ? sprite->height - 1 - y : y, sprite->height, rows);
        memset(sums, 0, columns * sizeof *sums);
        for (int row = row_span.first; row <= row_span.last; row++) {
            const Channels weight = factor * get_weight(&row_span, row);
            for (int x = 0; x < columns; x++)
                sums[x] += unpack_for_tint(source[row * step_y + x * step_x], coloured) * weight;
        }
        for (const Span *span = spans; span < spans + sprite->width; span++) {
            Channels sum = {0};
            for (int x = span->first; x <= span->last; x++)
                sum += sums[x] * get_weight(span, x);
            *out++ = pack_pixel(sum);
        }
    }
}

/* Whether the sprite would be a plain copy of a whole large surface. */
static bool can_share_pixels(const Key *key)
{
    const BnRect surface_rect = get_surface_rect(key->surface);
    return is_large(surface_rect) && !key->flips && key->tint == ~0U &&
           memcmp(&key->part, &surface_rect, sizeof surface_rect) == 0 &&
           key->width == surface_rect.width && key->height == surface_rect.height;
}

const BnSprite *bn_sprites_get(BnSprites *sprites, const BnImageRegion *region, uint32_t flips,
                               uint32_t tint, int width, int height)
{
    g_assert(width >= 1 && height >= 1);
    const Key key = {region->surface, region->part, flips & ~BN_GID_MASK, tint, width, height};
    BnSprite *sprite = g_hash_table_lookup(sprites->sprites, &key);
    if (sprite)
        return sprite;
    const size_t count = can_share_pixels(&key) ? 0 : (size_t)width * height;
    const size_t size = sizeof *sprite + count * sizeof(uint32_t);
    sprite = g_malloc0(size);
    sprite->width = width;
    sprite->height = height;
    sprite->pixels = (const uint32_t *)cairo_image_surface_get_data(key.surface);
    if (count > 0) {
        uint32_t *pixels = (uint32_t *)(sprite + 1);
        resample_region(&key, sprite, pixels);
        uint32_t common_bits = ~0U;
        uint32_t any_bits = 0;
        for (size_t i = 0; i < count; i++) {
            common_bits &= pixels[i];
            any_bits |= pixels[i];
        }
        sprite->pixels = pixels;
        sprite->opaque = common_bits >> 24 == 255;
        sprite->clear = !any_bits;
    }
    g_hash_table_insert(sprites->sprites, g_memdup2(&key, sizeof key), sprite);
    sprites->bytes += size + sizeof key;
    sprites->largest_sprite_bytes = MAX(sprites->largest_sprite_bytes, size);
    return sprite;
}

const BnSprite *bn_sprites_get_scalable(BnSprites *sprites, const BnImageRegion *region,
                                        uint32_t flips, uint32_t tint, double width, double height)
{
    const bool is_transposed = flips & BN_FLIP_DIAGONAL;
    int columns = is_transposed ? region->part.height : region->part.width;
    int rows = is_transposed ? region->part.width : region->part.height;
    if (!is_large(region->part))
        return bn_sprites_get(sprites, region, flips, tint, CLAMP(ceil(width), 1, columns),
                              CLAMP(ceil(height), 1, rows));
    /* Mipmap levels, so that zooming reuses a few sprites. */
    while (columns >= 2 * MAX(ceil(width), 1))
        columns /= 2;
    while (rows >= 2 * MAX(ceil(height), 1))
        rows /= 2;
    return bn_sprites_get(sprites, region, flips, tint, columns, rows);
}

/* Returns the length of the user-space vector (x, y), in device pixels. */
static double get_device_length(cairo_t *cr, double x, double y)
{
    double density_x;
    double density_y;
    cairo_surface_get_device_scale(cairo_get_target(cr), &density_x, &density_y);
    cairo_user_to_device_distance(cr, &x, &y);
    return hypot(x * density_x, y * density_y);
}

void bn_sprite_fill(const BnSprite *sprite, cairo_t *cr, cairo_extend_t extend)
{
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)sprite->pixels, CAIRO_FORMAT_ARGB32, sprite->width, sprite->height,
        sprite->width * (int)sizeof(uint32_t));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), extend);
    cairo_pattern_set_filter(cairo_get_source(cr), get_device_length(cr, 1, 0) >= 2
                                                       ? CAIRO_FILTER_NEAREST
                                                       : CAIRO_FILTER_BILINEAR);
    cairo_fill(cr);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
}

void bn_sprites_draw(BnSprites *sprites, cairo_t *cr, const BnImageRegion *region, uint32_t flips,
                     uint32_t tint, BnBounds box)
{
    const double device_width = get_device_length(cr, box.right - box.left, 0);
    const double device_height = get_device_length(cr, 0, box.bottom - box.top);
    if (MIN(device_width, device_height) < 0.1 ||
        MAX(device_width, device_height) > MAX_DEVICE_COORDINATE)
        return;
    const BnSprite *sprite = bn_sprites_get_scalable(sprites, region, flips, tint,
                                                     device_width - 1e-6, device_height - 1e-6);
    const int width = sprite->width;
    const int height = sprite->height;
    cairo_save(cr);
    cairo_translate(cr, box.left, box.top);
    cairo_scale(cr, (box.right - box.left) / width, (box.bottom - box.top) / height);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cr, 0, 0, width, height);
    bn_sprite_fill(sprite, cr, CAIRO_EXTEND_PAD);
    cairo_restore(cr);
}

BnBounds bn_image_region_fit(const BnImageRegion *region, BnBounds box)
{
    const double width = box.right - box.left;
    const double height = box.bottom - box.top;
    const double scale = MIN(width / region->part.width, height / region->part.height);
    const double x = (width - region->part.width * scale) / 2;
    const double y = (height - region->part.height * scale) / 2;
    return (BnBounds){box.left + x, box.top + y, box.right - x, box.bottom - y};
}

/* Multiplies the low byte of each half of each pixel by `factor` / 255. */
static FourPixels scale_bytes(FourPixels pixels, FourPixels factor)
{
    const EightChannels product =
        (EightChannels)(pixels & 0x00FF00FF) * (EightChannels)(factor | factor << 16) + 128;
    return (FourPixels)((product + (product >> 8)) >> 8);
}

static FourPixels blend_pixels(FourPixels destination, FourPixels source)
{
    const FourPixels inverse_alpha = 255 - (source >> 24);
    return source + scale_bytes(destination, inverse_alpha) +
           (scale_bytes(destination >> 8, inverse_alpha) << 8);
}

void bn_pixels_blend(uint32_t *destination, const uint32_t *source, int count)
{
    for (; count >= 4; count -= 4, destination += 4, source += 4) {
        FourPixels below;
        FourPixels above;
        memcpy(&below, destination, sizeof below);
        memcpy(&above, source, sizeof above);
        below = blend_pixels(below, above);
        memcpy(destination, &below, sizeof below);
    }
    for (int i = 0; i < count; i++)
        destination[i] = blend_pixels((FourPixels){destination[i]}, (FourPixels){source[i]})[0];
}
