#include "render/common/art.h"

#include "model/map/image.h"
#include "render/common/raster.h"

#include <math.h>
#include <string.h>

/* Larger sprites are stretched from one of this size. */
#define MAX_SPRITE_SIDE 2048
#define MIN_MASTER_SIDE 32
#define PIXELS_PER_CELL 32
#define SPRITE_BUDGET_BYTES (48 << 20)

struct BnArt {
    BnWorkspace *workspace;
    unsigned generation;
    GHashTable *images;  /* A set of BnArtImage. */
    size_t sprite_bytes; /* Allocated since the last sweep. */
};

typedef struct {
    int key; /* From make_sprite_key(). */
    bool used;
    bool is_provisional; /* Made without the master, which may only have been pending. */
    cairo_surface_t *surface;
} Sprite;

struct BnArtImage {
    BnArt *art;
    char *name;
    BnColour side;
    BnImageFile *file; /* NULL if the file is missing. */
    bool is_measured;
    bool is_vector;
    double width; /* The file's intrinsic size, in pixels. */
    double height;
    GHashTable *sprites;  /* Sprite.key to Sprite. */
    GHashTable *variants; /* Suffix to BnArtImage. */
};

static void sprite_free(gpointer data)
{
    Sprite *sprite = data;
    cairo_surface_destroy(sprite->surface);
    g_free(sprite);
}

static void image_free(gpointer data)
{
    BnArtImage *image = data;
    g_free(image->name);
    g_clear_object(&image->file);
    g_hash_table_unref(image->sprites);
    g_hash_table_unref(image->variants);
    g_free(image);
}

static guint image_hash(gconstpointer data)
{
    const BnArtImage *image = data;
    return g_str_hash(image->name) ^ image->side;
}

static gboolean image_equal(gconstpointer first, gconstpointer second)
{
    const BnArtImage *a = first;
    const BnArtImage *b = second;
    return a->side == b->side && g_str_equal(a->name, b->name);
}

static void art_free(BnArt *art)
{
    g_hash_table_unref(art->images);
    g_free(art);
}

static gboolean check_and_reset_usage(gpointer key, gpointer value, gpointer data)
{
    Sprite *sprite = value;
    const bool unused = !sprite->used;
    sprite->used = false;
    return unused;
}

static void sweep_sprites(gpointer key, gpointer value, gpointer data)
{
    const BnArtImage *image = key;
    g_hash_table_foreach_remove(image->sprites, check_and_reset_usage, NULL);
}

static gboolean is_provisional(gpointer key, gpointer value, gpointer data)
{
    return ((const Sprite *)value)->is_provisional;
}

/* Reopens the image's file. Retains the sprites if the file is unchanged. */
static void reload_image(gpointer key, gpointer value, gpointer data)
{
    BnArtImage *image = key;
    BnWorkspace *workspace = image->art->workspace;
    g_autofree char *path = *image->name ? bn_workspace_find(workspace, image->name) : NULL;
    BnImageFile *file = path ? bn_image_open_file(workspace, path) : NULL;
    if (g_set_object(&image->file, file))
        g_hash_table_remove_all(image->sprites);
    g_hash_table_foreach_remove(image->sprites, is_provisional, NULL);
    g_hash_table_remove_all(image->variants);

    const BnImageResult *size = image->file ? bn_image_file_measure(image->file) : NULL;
    image->is_measured = size && size->status == BN_IMAGE_OK;
    image->is_vector = image->is_measured && size->is_vector;
    image->width = image->is_measured ? size->width : PIXELS_PER_CELL;
    image->height = image->is_measured ? size->height : PIXELS_PER_CELL;
}

BnArt *bn_art_get(BnWorkspace *workspace)
{
    BnWorkspaceCaches *caches = bn_workspace_get_caches(workspace);
    BnArt *art = caches->art.value;
    if (!art) {
        art = g_new0(BnArt, 1);
        art->workspace = workspace;
        art->images = g_hash_table_new_full(image_hash, image_equal, image_free, NULL);
        caches->art.value = art;
        caches->art.free = art_free;
    }
    if (art->generation != bn_image_get_generation(workspace)) {
        art->generation = bn_image_get_generation(workspace);
        g_hash_table_foreach(art->images, reload_image, NULL);
    }
    if (art->sprite_bytes > SPRITE_BUDGET_BYTES) {
        art->sprite_bytes = 0;
        g_hash_table_foreach(art->images, sweep_sprites, NULL);
    }
    return art;
}

unsigned bn_art_get_generation(const BnArt *art)
{
    return art->generation;
}

BnArtImage *bn_art_get_image(BnArt *art, const char *name, BnColour side)
{
    const BnArtImage key = {.name = (char *)(name ? name : ""), .side = side};
    BnArtImage *image = g_hash_table_lookup(art->images, &key);
    if (image)
        return image;
    image = g_new(BnArtImage, 1);
    *image = (BnArtImage){
        .art = art,
        .name = g_strdup(key.name),
        .side = side,
        .sprites = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, sprite_free),
        .variants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    reload_image(image, NULL, NULL);
    g_hash_table_add(art->images, image);
    return image;
}

BnArtImage *bn_art_image_get_variant(BnArtImage *image, const char *suffix)
{
    BnArtImage *variant = g_hash_table_lookup(image->variants, suffix);
    if (variant)
        return variant;
    g_autofree char *name = bn_art_get_variant_name(image->name, suffix);
    if (!name)
        return image;
    variant = bn_art_get_image(image->art, name, image->side);
    if (bn_art_image_is_missing(variant))
        variant = image;
    g_hash_table_insert(image->variants, g_strdup(suffix), variant);
    return variant;
}

bool bn_art_image_is_missing(const BnArtImage *image)
{
    return !image->file || bn_image_file_get_failure(image->file);
}

BnArea bn_art_image_get_extent(const BnArtImage *image)
{
    const double width = image->width / PIXELS_PER_CELL;
    const double height = image->height / PIXELS_PER_CELL;
    return (BnArea){-width / 2, -height / 2, width, height};
}

BnArea bn_art_image_fit(const BnArtImage *image, BnArea area)
{
    const double width = fmin(area.width, area.height * image->width / image->height);
    const double height = width * image->height / image->width;
    return (BnArea){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                    height};
}

/* Draws a crossed box, tinted by the name so that two missing images differ. */
static void draw_placeholder(const BnArtImage *image, cairo_t *cr, int width, int height)
{
    const BnColour tint = bn_colour_from_heat(bn_sample_noise(g_str_hash(image->name), 0));
    const BnColour fill_colour = bn_colour_mix(0xFFA98553, image->side ? image->side : tint, 0.3);
    const double border_width = fmax(MIN(width, height) / 9.0, 1);
    bn_paint_box(cr, (BnArea){0, 0, width, height}, fill_colour);
    cairo_rectangle(cr, border_width / 2, border_width / 2, width - border_width,
                    height - border_width);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, width, height);
    cairo_move_to(cr, width, 0);
    cairo_line_to(cr, 0, height);
    bn_paint_stroke(cr, bn_colour_mix(fill_colour, BN_INK, 0.4), border_width);
}

static void draw_stretched_image(cairo_t *cr, cairo_surface_t *surface, int width, int height)
{
    const double scale_x = (double)width / cairo_image_surface_get_width(surface);
    cairo_scale(cr, scale_x, (double)height / cairo_image_surface_get_height(surface));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    /* Small images that are much enlarged are pixel art, which blurring would spoil. */
    cairo_pattern_set_filter(cairo_get_source(cr),
                             scale_x >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
}

/* The flips may be combined. */
typedef enum { SPRITE_FLIP_X = 1, SPRITE_FLIP_Y = 2, SPRITE_MASTER = 4 } SpriteKind;

static int make_sprite_key(int width, int height, SpriteKind kind)
{
    return (width * (MAX_SPRITE_SIDE + 1) + height) * (SPRITE_MASTER + 1) + (int)kind;
}

static int round_up_to_power_of_two(int side)
{
    return 1 << g_bit_storage(MAX(side, MIN_MASTER_SIDE) - 1);
}

/* The cached sprite with `key`, or NULL. */
static cairo_surface_t *find_sprite(BnArtImage *image, int key)
{
    Sprite *sprite = g_hash_table_lookup(image->sprites, &key);
    if (sprite)
        sprite->used = true;
    return sprite ? sprite->surface : NULL;
}

/* Takes ownership of `surface`, and returns it. */
static cairo_surface_t *add_sprite(BnArtImage *image, int key, cairo_surface_t *surface,
                                   bool is_provisional_image)
{
    Sprite *sprite = g_new(Sprite, 1);
    *sprite = (Sprite){key, true, is_provisional_image, surface};
    g_hash_table_insert(image->sprites, &sprite->key, sprite);
    image->art->sprite_bytes +=
        (size_t)cairo_image_surface_get_stride(surface) * cairo_image_surface_get_height(surface) +
        512;
    return surface;
}

/* librsvg is slow, so it renders only masters, whose sides are powers of two. Intermediate sizes,
 * which a smooth zoom passes through, are downscaled from a master. Returns NULL if decoding is
 * pending or failed. */
static cairo_surface_t *get_master(BnArtImage *image, int min_width, int min_height)
{
    const int width = round_up_to_power_of_two(min_width);
    const int height = round_up_to_power_of_two(min_height);
    const int key = make_sprite_key(width, height, SPRITE_MASTER);
    cairo_surface_t *master = find_sprite(image, key);
    if (master)
        return master;
    g_autoptr(GBytes) pixels = bn_image_file_try_decode(
        image->file, (BnImageRequest){BN_IMAGE_DECODE, width, height, image->side, 0});
    return pixels ? add_sprite(image, key, bn_raster_wrap(pixels, width, height), false) : NULL;
}

/* Returns the largest cached master, or NULL. */
static cairo_surface_t *find_largest_master(BnArtImage *image)
{
    for (int width = MAX_SPRITE_SIDE; width >= MIN_MASTER_SIDE; width /= 2) {
        for (int height = MAX_SPRITE_SIDE; height >= MIN_MASTER_SIDE; height /= 2) {
            cairo_surface_t *master =
                find_sprite(image, make_sprite_key(width, height, SPRITE_MASTER));
            if (master)
                return master;
        }
    }
    return NULL;
}

/* The pixels of a raster file, or of an SVG at the size that `check` validates. */
static const BnImageResult *decode_base_image(const BnArtImage *image)
{
    BnImageRequest request = {.operation = BN_IMAGE_DECODE};
    if (image->is_vector) {
        request.width = request.height = BN_ART_BASE_SIDE;
        request.current_colour = image->side;
    } else if (MAX(image->width, image->height) > MAX_SPRITE_SIDE) {
        request.width = MIN(image->width, MAX_SPRITE_SIDE);
        request.height = MIN(image->height, MAX_SPRITE_SIDE);
    }
    return bn_image_file_request(image->file, request);
}

/* For an image that has no master. */
static void draw_base_image(const BnArtImage *image, cairo_t *cr, int width, int height)
{
    const BnImageResult *result = image->is_measured ? decode_base_image(image) : NULL;
    if (result && result->status == BN_IMAGE_OK) {
        cairo_surface_t *surface =
            bn_raster_wrap(result->pixels, (int)result->width, (int)result->height);
        draw_stretched_image(cr, surface, width, height);
        cairo_surface_destroy(surface);
    } else if (bn_art_image_is_missing(image)) {
        draw_placeholder(image, cr, width, height);
    }
}

static cairo_surface_t *get_sprite(BnArtImage *image, int width, int height, SpriteKind kind)
{
    const int key = make_sprite_key(width, height, kind);
    cairo_surface_t *surface = find_sprite(image, key);
    if (surface)
        return surface;

    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    if (kind & SPRITE_FLIP_X)
        cairo_transform(cr, &(cairo_matrix_t){.xx = -1, .yy = 1, .x0 = width});
    if (kind & SPRITE_FLIP_Y)
        cairo_transform(cr, &(cairo_matrix_t){.xx = 1, .yy = -1, .y0 = height});
    cairo_surface_t *master = image->is_vector ? get_master(image, width, height) : NULL;
    cairo_surface_t *source = master ? master : find_largest_master(image);
    if (source)
        draw_stretched_image(cr, source, width, height);
    else
        draw_base_image(image, cr, width, height);
    cairo_destroy(cr);
    return add_sprite(image, key, surface, !master);
}

/* Returns the number of pixels between `start` and `start + length`, with both edges rounded as in
 * bn_paint_image(). */
static int count_pixels(double start, double length)
{
    return (int)fmin(fmax(bn_round_to_pixel(start + length) - bn_round_to_pixel(start), 1),
                     MAX_SPRITE_SIDE);
}

void bn_art_image_draw(BnArtImage *image, cairo_t *cr, BnArea area, bool flip, double opacity)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    const double density = bn_paint_get_density(cr);
    SpriteKind kind = flip ? SPRITE_FLIP_X : 0;
    BnPosition start = {0, 0};
    if (matrix.xy == 0 && matrix.yx == 0) {
        /* Cairo copies much faster than it mirrors, so the flip is baked into the sprite. */
        if (matrix.xx < 0) {
            kind ^= SPRITE_FLIP_X;
            area.x = -area.x - area.width;
        }
        if (matrix.yy < 0) {
            kind ^= SPRITE_FLIP_Y;
            area.y = -area.y - area.height;
        }
        const cairo_matrix_t unmirrored = {fabs(matrix.xx), 0,         0,
                                           fabs(matrix.yy), matrix.x0, matrix.y0};
        cairo_set_matrix(cr, &unmirrored);
        start.x = (area.x + unmirrored.x0 / unmirrored.xx) * density;
        start.y = (area.y + unmirrored.y0 / unmirrored.yy) * density;
    }
    cairo_surface_t *sprite = get_sprite(image, count_pixels(start.x, area.width * density),
                                         count_pixels(start.y, area.height * density), kind);
    bn_paint_image(cr, sprite, area, opacity);
    cairo_set_matrix(cr, &matrix);
}
