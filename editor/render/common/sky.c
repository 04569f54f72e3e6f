#include "render/common/sky.h"

#include <glib.h>
#include <math.h>

#define CLOUD_SHAPES 6
#define RIDGE_COUNT 2
/* Hills repeat after this many pixels. */
#define RIDGE_WIDTH 2048
#define RIDGE_HEIGHT 150
#define FULL_HEIGHT 640
#define HAZE 0xFFE6E3D3U

typedef struct {
    BnColour peak;
    BnColour foot;
    double rise;     /* Pixels from the horizon up to its top. */
    double parallax; /* Pixels of movement per cell of camera movement. */
} Ridge;

static const Ridge ridges[RIDGE_COUNT] = {
    {0xFF9DB4CB, 0xFFCBD6D8, 150, 0.6},
    {0xFF86A3B0, 0xFFAFC3BF, 95, 1.5},
};

/* Clouds are far away, so their size does not follow the zoom. */
typedef struct {
    double width; /* In pixels. */
    double spacing;
    double parallax;
    double drift; /* Pixels per second. */
    double opacity;
} CloudLayer;

static const CloudLayer cloud_layers[] = {
    {130, 250, 0.5, 1.5, 0.55},
    {270, 520, 1.6, 4, 0.85},
};

struct BnSky {
    double density; /* The density at which the cached images were rendered. */
    cairo_surface_t *background;
    cairo_surface_t *ridges[RIDGE_COUNT];
    cairo_surface_t *clouds[G_N_ELEMENTS(cloud_layers)][CLOUD_SHAPES];
};

BnSky *bn_sky_new(void)
{
    return g_new0(BnSky, 1);
}

static void clear_images(BnSky *sky)
{
    g_clear_pointer(&sky->background, cairo_surface_destroy);
    for (int i = 0; i < RIDGE_COUNT; i++)
        g_clear_pointer(&sky->ridges[i], cairo_surface_destroy);
    for (size_t layer = 0; layer < G_N_ELEMENTS(cloud_layers); layer++)
        for (int i = 0; i < CLOUD_SHAPES; i++)
            g_clear_pointer(&sky->clouds[layer][i], cairo_surface_destroy);
}

void bn_sky_free(BnSky *sky)
{
    clear_images(sky);
    g_free(sky);
}

static void fill_gradient(cairo_t *cr, cairo_pattern_t *gradient)
{
    cairo_set_source(cr, gradient);
    cairo_fill(cr);
    cairo_pattern_destroy(gradient);
}

static cairo_surface_t *render_background(int width, int height)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(image);
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, 0, 0, height);
    bn_paint_add_stop(gradient, 0, 0xFF4F88BF);
    bn_paint_add_stop(gradient, 0.5, 0xFF9CC4DF);
    bn_paint_add_stop(gradient, 0.9, HAZE);
    cairo_rectangle(cr, 0, 0, width, height);
    fill_gradient(cr, gradient);

    const BnPosition sun = {width * 0.2, height * 0.2};
    const double glow_radius = height * 0.7;
    cairo_pattern_t *glow = cairo_pattern_create_radial(sun.x, sun.y, 0, sun.x, sun.y, glow_radius);
    bn_paint_add_stop(glow, 0.05, 0xFFFFFEF2);
    bn_paint_add_stop(glow, 0.058, 0xA0FFFDF0);
    bn_paint_add_stop(glow, 0.14, 0x58F4FAFF);
    bn_paint_add_stop(glow, 0.4, 0x22E4F4FF);
    bn_paint_add_stop(glow, 1, 0x00E4F4FF);
    bn_paint_add_circle(cr, sun, glow_radius);
    fill_gradient(cr, glow);
    cairo_destroy(cr);
    return image;
}

/* Returns a height from 0 to 1: four octaves of linearly interpolated noise. */
static double get_ridge_height(int ridge, double fraction)
{
    double height = 0;
    for (int octave = 0, peaks = 9; octave < 4; octave++, peaks = peaks * 5 / 2) {
        const int peak = (int)(fraction * peaks);
        const double blend_fraction = fraction * peaks - peak;
        const uint64_t seed = 40 + ridge * 4 + octave;
        height += (bn_sample_noise(seed, peak % peaks) * (1 - blend_fraction) +
                   bn_sample_noise(seed, (peak + 1) % peaks) * blend_fraction) *
                  0.58 * pow(0.45, octave);
    }
    return height;
}

static cairo_t *begin_image(double width, double height, double density)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(width * density), (int)ceil(height * density));
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    cairo_scale(cr, density, density);
    return cr;
}

static cairo_surface_t *end_image(cairo_t *cr)
{
    cairo_surface_t *image = cairo_surface_reference(cairo_get_target(cr));
    cairo_destroy(cr);
    return image;
}

static cairo_surface_t *render_ridge(int index, double density)
{
    cairo_t *cr = begin_image(RIDGE_WIDTH, RIDGE_HEIGHT, density);
    cairo_move_to(cr, 0, RIDGE_HEIGHT + 1);
    for (int x = 0; x <= RIDGE_WIDTH; x += 4)
        cairo_line_to(cr, x,
                      ridges[index].rise * (1 - get_ridge_height(index, 1.0 * x / RIDGE_WIDTH)));
    cairo_line_to(cr, RIDGE_WIDTH, RIDGE_HEIGHT + 1);
    cairo_pattern_t *slope = cairo_pattern_create_linear(0, 0, 0, RIDGE_HEIGHT);
    bn_paint_add_stop(slope, 0.15, ridges[index].peak);
    bn_paint_add_stop(slope, 1, ridges[index].foot);
    fill_gradient(cr, slope);
    return end_image(cr);
}

/* Renders overlapping circles on a flat base, twice as wide as high. */
static cairo_surface_t *render_cloud(const CloudLayer *layer, int shape, double density)
{
    cairo_t *cr = begin_image(layer->width, layer->width / 2, density);
    cairo_scale(cr, layer->width, layer->width);
    cairo_rectangle(cr, 0, 0, 1, 0.46);
    cairo_clip(cr);
    cairo_push_group(cr);
    const int circle_count = 26;
    const double height_scale = 0.45 + 0.55 * bn_sample_noise(shape, -1);
    for (int i = 0; i < circle_count; i++) {
        const double x = 0.08 + 0.84 * bn_sample_noise(shape, 3 * i);
        const double envelope = pow(sin(x * G_PI), 2);
        const double radius = 0.03 + envelope * (0.035 + 0.06 * bn_sample_noise(shape, 3 * i + 1));
        const double y =
            0.45 - radius * 0.3 - envelope * height_scale * 0.2 * (circle_count - i) / circle_count;
        cairo_pattern_t *light = cairo_pattern_create_linear(x - radius / 2, y - radius, x, 0.5);
        bn_paint_add_stop(light, 0, 0xFFFFFDF6);
        bn_paint_add_stop(light, 1, 0xFFD3DFEA);
        bn_paint_add_circle(cr, (BnPosition){x, y}, radius);
        cairo_rectangle(cr, x - radius, y, 2 * radius, 0.5);
        fill_gradient(cr, light);
    }
    cairo_pop_group_to_source(cr);
    cairo_pattern_t *fade = cairo_pattern_create_linear(0, 0.37, 0, 0.46);
    bn_paint_add_stop(fade, 0, bn_colour_fade(BN_WHITE, layer->opacity));
    bn_paint_add_stop(fade, 1, BN_CLEAR);
    cairo_mask(cr, fade);
    cairo_pattern_destroy(fade);
    return end_image(cr);
}

static void draw_clouds(BnSky *sky, cairo_t *cr, const BnCamera *camera, int index, double horizon,
                        double seconds)
{
    const CloudLayer *layer = &cloud_layers[index];
    const double centre_x = camera->x + camera->width / camera->scale / 2;
    const double left = centre_x * layer->parallax - seconds * layer->drift - camera->width / 2.0;
    const int first = (int)floor(left / layer->spacing) - 2;
    for (int slot = first; slot * layer->spacing < left + camera->width; slot++) {
        const int shape = (int)(bn_sample_noise(10 + index, slot) * CLOUD_SHAPES);
        cairo_surface_t **cloud = &sky->clouds[index][shape];
        if (!*cloud)
            *cloud = render_cloud(layer, shape + index * CLOUD_SHAPES, sky->density);
        const double x = (slot + bn_sample_noise(20 + index, slot) * 0.7) * layer->spacing - left;
        const double base = (horizon - 70) * (0.2 + 0.8 * bn_sample_noise(30 + index, slot));
        bn_paint_image(cr, *cloud,
                       (BnArea){x, base - layer->width * 0.4, layer->width, layer->width / 2}, 1);
    }
}

static void draw_ridge(BnSky *sky, cairo_t *cr, const BnCamera *camera, int index, double horizon)
{
    if (!sky->ridges[index])
        sky->ridges[index] = render_ridge(index, sky->density);
    const double centre_x = camera->x + camera->width / camera->scale / 2;
    const double left = round(centre_x * ridges[index].parallax);
    const double top = round(horizon - ridges[index].rise);
    for (int i = (int)floor(left / RIDGE_WIDTH); i * RIDGE_WIDTH < left + camera->width; i++)
        bn_paint_image(cr, sky->ridges[index],
                       (BnArea){i * RIDGE_WIDTH - left, top, RIDGE_WIDTH, RIDGE_HEIGHT}, 1);
    if (index == RIDGE_COUNT - 1)
        bn_paint_box(cr, (BnArea){0, top + RIDGE_HEIGHT - 2, camera->width, camera->height},
                     ridges[index].foot);
}

static void draw_sky(BnSky *sky, cairo_t *cr, const BnCamera *camera, double horizon,
                     double seconds)
{
    const double density = bn_paint_get_density(cr);
    if (density != sky->density)
        clear_images(sky);
    sky->density = density;
    const int width = (int)ceil(camera->width * density);
    const int height = (int)ceil(camera->height * density);
    if (sky->background && (cairo_image_surface_get_width(sky->background) != width ||
                            cairo_image_surface_get_height(sky->background) != height))
        g_clear_pointer(&sky->background, cairo_surface_destroy);
    if (!sky->background)
        sky->background = render_background(width, height);
    bn_paint_image(cr, sky->background, (BnArea){0, 0, camera->width, camera->height}, 1);

    /* Distant hills move down slowly as the camera rises, and stay visible after the ground. */
    const double ground = bn_camera_to_screen(camera, 0, horizon).y;
    const double max_horizon_y = camera->height * 0.95;
    const double horizon_y =
        ground < max_horizon_y ? ground : max_horizon_y + fmin((ground - max_horizon_y) * 0.08, 50);
    draw_clouds(sky, cr, camera, 0, horizon_y, seconds);
    draw_ridge(sky, cr, camera, 0, horizon_y);
    draw_ridge(sky, cr, camera, 1, horizon_y);
    draw_clouds(sky, cr, camera, 1, horizon_y, seconds);
}

void bn_sky_draw(BnSky *sky, cairo_t *cr, const BnCamera *camera, double horizon, double seconds)
{
    /* The sky shrinks with the viewport's height, in eighths so that a ridge has a whole pixel
     * size. */
    const double size = CLAMP(round(8.0 * camera->height / FULL_HEIGHT), 4, 8) / 8;
    const BnCamera scaled_camera = {camera->x, camera->y, camera->scale / size,
                                    (int)ceil(camera->width / size),
                                    (int)ceil(camera->height / size)};
    cairo_save(cr);
    cairo_scale(cr, size, size);
    draw_sky(sky, cr, &scaled_camera, horizon, seconds);
    cairo_restore(cr);
}
