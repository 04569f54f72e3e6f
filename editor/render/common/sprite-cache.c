#include "render/common/sprite-cache.h"

#include <math.h>
#include <pango/pangocairo.h>

/* The cache is emptied when it exceeds this size. */
#define BUDGET_BYTES (24 << 20)
#define MAX_PARTICLE_PIXELS 400
/* Padding in pixels around text, for its outline and overhanging glyphs. */
#define TEXT_MARGIN 3
#define MAX_TEXT_PIXELS 4096

typedef enum { SPRITE_MARKER, SPRITE_TEXT, SPRITE_PARTICLE } SpriteKind;

typedef struct {
    SpriteKind kind;
    int shape;
    BnColour colour;
    float size;
    float max_width;
    float density;
} SpriteKey;

typedef struct {
    SpriteKey key;
    char *text;
    cairo_surface_t *image;
    int text_width;
} Sprite;

typedef struct {
    GHashTable *sprites;
    size_t bytes;
} Cache;

static guint sprite_hash(gconstpointer data)
{
    const Sprite *sprite = data;
    const SpriteKey *key = &sprite->key;
    return (key->colour * 31 + key->shape) * 8191 + (guint)(key->size * 8) +
           (sprite->text ? g_str_hash(sprite->text) : 0);
}

static gboolean sprite_equal(gconstpointer first, gconstpointer second)
{
    const SpriteKey *a = &((const Sprite *)first)->key;
    const SpriteKey *b = &((const Sprite *)second)->key;
    return a->kind == b->kind && a->shape == b->shape && a->colour == b->colour &&
           a->size == b->size && a->max_width == b->max_width && a->density == b->density &&
           g_strcmp0(((const Sprite *)first)->text, ((const Sprite *)second)->text) == 0;
}

static void sprite_free(gpointer data)
{
    Sprite *sprite = data;
    cairo_surface_destroy(sprite->image);
    g_free(sprite->text);
    g_free(sprite);
}

static void cache_free(gpointer data)
{
    Cache *cache = data;
    g_hash_table_unref(cache->sprites);
    g_free(cache);
}

/* Returns the sprite for `key` and `text`, calling `render` on a miss. Valid until the next
 * call. */
static const Sprite *get_sprite(SpriteKey key, const char *text, void (*render)(Sprite *sprite))
{
    static GPrivate thread_cache = G_PRIVATE_INIT(cache_free);
    Cache *cache = g_private_get(&thread_cache);
    if (!cache) {
        cache = g_new0(Cache, 1);
        cache->sprites = g_hash_table_new_full(sprite_hash, sprite_equal, sprite_free, NULL);
        g_private_set(&thread_cache, cache);
    }
    Sprite *sprite =
        g_hash_table_lookup(cache->sprites, &(Sprite){.key = key, .text = (char *)text});
    if (sprite)
        return sprite;
    if (cache->bytes > BUDGET_BYTES) {
        g_hash_table_remove_all(cache->sprites);
        cache->bytes = 0;
    }
    sprite = g_new(Sprite, 1);
    *sprite = (Sprite){.key = key, .text = g_strdup(text)};
    render(sprite);
    cache->bytes += (size_t)cairo_image_surface_get_stride(sprite->image) *
                        cairo_image_surface_get_height(sprite->image) +
                    512;
    g_hash_table_add(cache->sprites, sprite);
    return sprite;
}

/* Allocates the sprite's image, and returns a context on it. Both use viewport pixels. */
static cairo_t *begin_sprite(Sprite *sprite, cairo_format_t format, double width, double height)
{
    const double density = sprite->key.density;
    sprite->image =
        cairo_image_surface_create(format, (int)ceil(width * density), (int)ceil(height * density));
    cairo_surface_set_device_scale(sprite->image, density, density);
    return cairo_create(sprite->image);
}

static void end_sprite(Sprite *sprite, cairo_t *cr)
{
    cairo_destroy(cr);
    cairo_surface_set_device_scale(sprite->image, 1, 1);
}

/* Draws `sprite` with the fraction `align` of its width left of `position`, and the alpha of
 * `colour`. */
static void draw_sprite(cairo_t *cr, const Sprite *sprite, BnPosition position, double align,
                        BnColour colour)
{
    const double unit = 1 / bn_paint_get_density(cr);
    const double width = cairo_image_surface_get_width(sprite->image) * unit;
    const double height = cairo_image_surface_get_height(sprite->image) * unit;
    bn_paint_image(cr, sprite->image,
                   (BnArea){position.x - width * align, position.y - height / 2, width, height},
                   (colour >> 24) / 255.0);
}

static void add_polygon(cairo_t *cr, double radius, int vertex_count, double rotation)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < vertex_count; i++) {
        const double angle = rotation + i * 2 * G_PI / vertex_count;
        cairo_line_to(cr, radius * sin(angle), -radius * cos(angle));
    }
    cairo_close_path(cr);
}

static void add_segment(cairo_t *cr, double x, double y, double from, double to)
{
    cairo_move_to(cr, x * from, y * from);
    cairo_line_to(cr, x * to, y * to);
}

static void draw_marker(cairo_t *cr, BnMarker marker, double radius, BnColour colour)
{
    bool filled = false;
    switch (marker) {
    case BN_MARKER_DOT:
    case BN_MARKER_RING:
        filled = marker == BN_MARKER_DOT;
        bn_paint_add_circle(cr, (BnPosition){0, 0}, filled ? radius : radius * 0.8);
        break;
    case BN_MARKER_CROSS:
        add_segment(cr, radius, radius, -0.85, 0.85);
        add_segment(cr, radius, -radius, -0.85, 0.85);
        break;
    case BN_MARKER_DIAMOND:
    case BN_MARKER_TRIANGLE:
    case BN_MARKER_SQUARE:
        filled = true;
        add_polygon(cr, radius * 1.2, marker == BN_MARKER_TRIANGLE ? 3 : 4,
                    marker == BN_MARKER_SQUARE ? G_PI_4 : 0);
        break;
    case BN_MARKER_CIRCLE:
        bn_paint_add_circle(cr, (BnPosition){0, 0}, radius);
        bn_paint_stroke(cr, colour, 1.3);
        return;
    case BN_MARKER_LINE:
        add_segment(cr, radius, 0, -1.5, 1.5);
        break;
    case BN_MARKER_DASHES:
        add_segment(cr, radius, 0, -1.5, -0.35);
        add_segment(cr, radius, 0, 0.35, 1.5);
        break;
    }
    if (!filled) {
        bn_paint_stroke_outlined(cr, colour, CLAMP(radius * 0.45, 1.2, 2));
        return;
    }
    bn_paint_set_colour(cr, colour);
    cairo_fill_preserve(cr);
    bn_paint_stroke(cr, BN_OUTLINE_COLOUR, 1);
}

static void render_marker(Sprite *sprite)
{
    const double half =
        ceil(sprite->key.size * (sprite->key.shape == BN_MARKER_CIRCLE ? 1 : 1.5) + 2);
    cairo_t *cr = begin_sprite(sprite, CAIRO_FORMAT_ARGB32, 2 * half, 2 * half);
    cairo_translate(cr, half, half);
    draw_marker(cr, sprite->key.shape, sprite->key.size, sprite->key.colour);
    end_sprite(sprite, cr);
}

void bn_paint_marker(cairo_t *cr, BnMarker marker, BnPosition centre, double radius,
                     BnColour colour)
{
    const SpriteKey key = {SPRITE_MARKER,         marker, colour | 0xFF000000,
                           round(radius * 4) / 4, 0,      bn_paint_get_device_scale(cr)};
    draw_sprite(cr, get_sprite(key, NULL, render_marker), centre, 0.5, colour);
}

enum { TEXT_BOLD = 1, TEXT_OUTLINED = 2 };

static PangoLayout *create_layout(const char *text, const SpriteKey *key)
{
    static GPrivate context = G_PRIVATE_INIT(g_object_unref);
    if (!g_private_get(&context))
        g_private_set(&context, pango_font_map_create_context(pango_cairo_font_map_get_default()));
    PangoLayout *layout = pango_layout_new(g_private_get(&context));

    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, "Cantarell,Sans");
    pango_font_description_set_absolute_size(font, key->size * PANGO_SCALE);
    pango_font_description_set_weight(font, key->shape & TEXT_BOLD ? PANGO_WEIGHT_BOLD
                                                                   : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    /* Tabular digits stop a running clock from jittering. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_width(layout, (int)(key->max_width * PANGO_SCALE));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static void render_text(Sprite *sprite)
{
    g_autoptr(PangoLayout) layout = create_layout(sprite->text, &sprite->key);
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    sprite->text_width = extent.width;
    cairo_t *cr = begin_sprite(sprite, CAIRO_FORMAT_ARGB32, extent.width + 2 * TEXT_MARGIN,
                               extent.height + 2 * TEXT_MARGIN);
    cairo_translate(cr, TEXT_MARGIN - extent.x, TEXT_MARGIN);
    if (sprite->key.shape & TEXT_OUTLINED) {
        pango_cairo_layout_path(cr, layout);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
        bn_paint_stroke(cr, BN_PANEL, 3);
    }
    bn_paint_set_colour(cr, sprite->key.colour);
    pango_cairo_show_layout(cr, layout);
    end_sprite(sprite, cr);
}

static const Sprite *get_text_sprite(const char *text, const BnTextStyle *style, float density)
{
    const SpriteKey key = {SPRITE_TEXT,
                           style->bold * TEXT_BOLD | style->outlined * TEXT_OUTLINED,
                           style->colour | 0xFF000000,
                           style->size,
                           style->max_width > 0 ? fmin(ceil(style->max_width), MAX_TEXT_PIXELS)
                                                : MAX_TEXT_PIXELS,
                           density};
    return get_sprite(key, text, render_text);
}

double bn_paint_text(cairo_t *cr, const char *text, BnPosition position, const BnTextStyle *style)
{
    const Sprite *sprite = get_text_sprite(text, style, bn_paint_get_device_scale(cr));
    position.x -= (sprite->text_width * style->align + TEXT_MARGIN) * bn_paint_get_pixel_size(cr);
    draw_sprite(cr, sprite, position, 0, style->colour);
    return sprite->text_width;
}

double bn_paint_measure_text(const char *text, const BnTextStyle *style)
{
    return get_text_sprite(text, style, 1)->text_width;
}

static void fill_soft_disc(cairo_t *cr, BnPosition centre, double radius, double core)
{
    cairo_pattern_t *fade =
        cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius);
    bn_paint_add_stop(fade, core, BN_WHITE);
    bn_paint_add_stop(fade, (core + 1) / 2, bn_colour_fade(BN_WHITE, 0.35));
    bn_paint_add_stop(fade, 1, BN_CLEAR);
    cairo_set_source(cr, fade);
    cairo_pattern_destroy(fade);
    bn_paint_add_circle(cr, centre, radius);
    cairo_fill(cr);
}

static void render_particle(Sprite *sprite)
{
    const double radius = sprite->key.size;
    const int shape = sprite->key.shape;
    cairo_t *cr = begin_sprite(sprite, CAIRO_FORMAT_A8, 2 * ceil(radius), 2 * ceil(radius));
    cairo_translate(cr, ceil(radius), ceil(radius));
    cairo_scale(cr, radius, radius);
    if (shape == BN_PARTICLE_STAR) {
        const int vertex_count = 18;
        for (int i = 0; i < vertex_count; i++) {
            const double distance = i % 2 ? 0.36 : 0.6 + 0.4 * bn_sample_noise(shape, i);
            cairo_line_to(cr, distance * cos(i * 2 * G_PI / vertex_count),
                          distance * sin(i * 2 * G_PI / vertex_count));
        }
        cairo_fill(cr);
    } else if (shape < BN_PARTICLE_SMOKE) {
        fill_soft_disc(cr, (BnPosition){0, 0}, 1, shape == BN_PARTICLE_BALL ? 0.93 : 0);
    } else {
        const int disc_count = 7;
        fill_soft_disc(cr, (BnPosition){0, 0}, 0.7, 0.5);
        for (int i = 0; i < disc_count; i++) {
            const double angle = (i + bn_sample_noise(shape, i) * 0.7) * 2 * G_PI / disc_count;
            const double size = 0.38 + 0.2 * bn_sample_noise(shape, disc_count + i);
            fill_soft_disc(cr, (BnPosition){(1 - size) * cos(angle), (1 - size) * sin(angle)}, size,
                           0.55);
        }
    }
    end_sprite(sprite, cr);
}

void bn_paint_particle(cairo_t *cr, BnParticleShape shape, BnPosition centre, double radius,
                       BnColour colour)
{
    const double density = bn_paint_get_density(cr);
    const double pixels = fmin(radius * density, MAX_PARTICLE_PIXELS);
    if (!(pixels >= 0.5) || colour >> 24 < 4)
        return;
    /* Sizes are quantised to about a sixteenth, which bounds the number of sprites. */
    const double step = (1 << g_bit_storage((gulong)pixels / 8)) / 2.0;
    const SpriteKey key = {SPRITE_PARTICLE, shape, 0, round(pixels / step) * step, 0, 1};
    cairo_surface_t *mask = get_sprite(key, NULL, render_particle)->image;

    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_matrix_transform_point(&matrix, &centre.x, &centre.y);
    const double device_scale = bn_paint_get_device_scale(cr);
    cairo_set_matrix(cr, &(cairo_matrix_t){.xx = 1 / device_scale, .yy = 1 / device_scale});
    bn_paint_set_colour(cr, colour);
    cairo_mask_surface(cr, mask, round(centre.x * device_scale) - ceil(key.size),
                       round(centre.y * device_scale) - ceil(key.size));
    cairo_set_matrix(cr, &matrix);
}
