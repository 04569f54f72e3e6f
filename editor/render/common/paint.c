#include "render/common/paint.h"

#include <glib.h>
#include <math.h>

#define OUTLINE_PIXELS 1.6

static double get_channel(BnColour colour, int shift)
{
    return (colour >> shift & 0xFF) / 255.0;
}

BnColour bn_colour_fade(BnColour colour, double opacity)
{
    return (colour & 0xFFFFFF) | (BnColour)lround((colour >> 24) * CLAMP(opacity, 0, 1)) << 24;
}

BnColour bn_colour_mix(BnColour from, BnColour to, double fraction)
{
    fraction = CLAMP(fraction, 0, 1);
    BnColour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const double value =
            get_channel(from, shift) * (1 - fraction) + get_channel(to, shift) * fraction;
        mixed |= (BnColour)lround(value * 255) << shift;
    }
    return mixed;
}

BnColour bn_colour_from_heat(double fraction)
{
    static const BnColour stops[] = {0xFF3B1A78, 0xFF9A2A7C, 0xFFE0503A, 0xFFFAA318, 0xFFFCF6A0};
    const int last = G_N_ELEMENTS(stops) - 1;
    const double position = fmin(fmax(fraction, 0), 1) * last;
    const int index = MIN((int)position, last - 1);
    return bn_colour_mix(stops[index], stops[index + 1], position - index);
}

void bn_paint_set_colour(cairo_t *cr, BnColour colour)
{
    cairo_set_source_rgba(cr, get_channel(colour, 16), get_channel(colour, 8),
                          get_channel(colour, 0), get_channel(colour, 24));
}

void bn_paint_add_stop(cairo_pattern_t *gradient, double offset, BnColour colour)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, get_channel(colour, 16),
                                      get_channel(colour, 8), get_channel(colour, 0),
                                      get_channel(colour, 24));
}

void bn_paint_box(cairo_t *cr, BnArea area, BnColour colour)
{
    bn_paint_set_colour(cr, colour);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_fill(cr);
}

void bn_paint_clip(cairo_t *cr, BnArea area)
{
    const cairo_antialias_t antialias = cairo_get_antialias(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_clip(cr);
    cairo_set_antialias(cr, antialias);
}

double bn_paint_get_pixel_size(cairo_t *cr)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    return 1 / sqrt(matrix.xx * matrix.xx + matrix.yx * matrix.yx);
}

void bn_paint_stroke(cairo_t *cr, BnColour colour, double pixels)
{
    bn_paint_set_colour(cr, colour);
    cairo_set_line_width(cr, pixels * bn_paint_get_pixel_size(cr));
    cairo_stroke(cr);
}

void bn_paint_stroke_outlined(cairo_t *cr, BnColour colour, double pixels)
{
    bn_paint_set_colour(cr, bn_colour_fade(BN_OUTLINE_COLOUR, get_channel(colour, 24)));
    cairo_set_line_width(cr, (pixels + OUTLINE_PIXELS) * bn_paint_get_pixel_size(cr));
    cairo_stroke_preserve(cr);
    bn_paint_stroke(cr, colour, pixels);
}

void bn_paint_add_circle(cairo_t *cr, BnPosition centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void bn_paint_add_rounded_rect(cairo_t *cr, BnArea area, double radius)
{
    radius = fmin(radius, fmin(area.width, area.height) / 2);
    const double left = area.x + radius;
    const double right = area.x + area.width - radius;
    const double top = area.y + radius;
    const double bottom = area.y + area.height - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, top, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

double bn_paint_get_device_scale(cairo_t *cr)
{
    double scale_x = 1;
    double scale_y = 1;
    cairo_surface_get_device_scale(cairo_get_target(cr), &scale_x, &scale_y);
    return scale_x;
}

double bn_paint_get_density(cairo_t *cr)
{
    return bn_paint_get_device_scale(cr) / bn_paint_get_pixel_size(cr);
}

double bn_round_to_pixel(double position)
{
    return floor(position + 0.5 + 1e-6);
}

void bn_paint_apply_camera(cairo_t *cr, const BnCamera *camera)
{
    cairo_scale(cr, camera->scale, camera->scale);
    cairo_translate(cr, -camera->x, -camera->y);
}

void bn_paint_image(cairo_t *cr, cairo_surface_t *image, BnArea area, double opacity)
{
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    if (width == 0 || height == 0 || !(area.width > 0 && area.height > 0))
        return;
    const double device_scale = bn_paint_get_device_scale(cr);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    const bool is_unscaled = matrix.xy == 0 && matrix.yx == 0 &&
                             fabs(area.width * matrix.xx * device_scale - width) <= 1 &&
                             fabs(area.height * matrix.yy * device_scale - height) <= 1;
    if (is_unscaled) {
        cairo_matrix_transform_point(&matrix, &area.x, &area.y);
        const cairo_matrix_t pixels = {.xx = 1 / device_scale, .yy = 1 / device_scale};
        cairo_set_matrix(cr, &pixels);
        cairo_set_source_surface(cr, image, bn_round_to_pixel(area.x * device_scale),
                                 bn_round_to_pixel(area.y * device_scale));
    } else {
        cairo_translate(cr, area.x, area.y);
        cairo_scale(cr, area.width / width, area.height / height);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    }
    cairo_paint_with_alpha(cr, opacity);
    cairo_set_matrix(cr, &matrix);
}

void bn_paint_grid(cairo_t *cr, const BnColour *colours, int width, int height, BnArea area)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    for (int i = 0; pixels && i < width * height; i++) {
        const uint32_t alpha = colours[i] >> 24;
        pixels[i] = alpha << 24 | ((colours[i] & 0xFF00FF) * (alpha + 1) >> 8 & 0xFF00FF) |
                    ((colours[i] & 0xFF00) * (alpha + 1) >> 8 & 0xFF00);
    }
    cairo_surface_mark_dirty(image);
    cairo_save(cr);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width / MAX(width, 1), area.height / MAX(height, 1));
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}

double bn_sample_noise(uint64_t seed, int index)
{
    uint64_t bits = (seed + 1) * 0x9E3779B97F4A7C15U + (uint64_t)index * 0xD1B54A32D192ED03U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (double)(bits >> 40) / (1 << 24);
}
