/* Drawing primitives for ships, overlays and the HUD: colours, shapes and text. */
#pragma once

#include "render/common/camera.h"

#include <cairo.h>
#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t BnColour;

#define BN_CLEAR 0x00000000U
#define BN_WHITE 0xFFFFFFFFU
#define BN_INK 0xFF1C1712U
#define BN_PARCHMENT 0xFFF4EAD5U
#define BN_BRASS 0xFFD9A741U
#define BN_PANEL 0xD01B1F27U
#define BN_OUTLINE_COLOUR 0xA0101018U

/* Okabe and Ito's palette, which is distinguishable under each kind of colour blindness. */
#define BN_ORANGE 0xFFE69F00U
#define BN_SKY_BLUE 0xFF56B4E9U
#define BN_GREEN 0xFF009E73U
#define BN_YELLOW 0xFFF0E442U
#define BN_BLUE 0xFF0072B2U
#define BN_VERMILION 0xFFD55E00U
#define BN_PURPLE 0xFFCC79A7U

/* Returns `colour` with its alpha multiplied by `opacity`, clamped to 0..1. */
BnColour bn_colour_fade(BnColour colour, double opacity);
/* Interpolates linearly: `fraction` 0 gives `from`, and 1 gives `to`. */
BnColour bn_colour_mix(BnColour from, BnColour to, double fraction);
/* Maps `fraction` from dark violet at 0 through red to pale yellow at 1. Lightness increases
 * monotonically, so the ramp works in greyscale. */
BnColour bn_colour_from_heat(double fraction);

/* Sets the source of `cr` to `colour`. */
void bn_paint_set_colour(cairo_t *cr, BnColour colour);
/* Adds a colour stop to `gradient` at `offset`, from 0 to 1. */
void bn_paint_add_stop(cairo_pattern_t *gradient, double offset, BnColour colour);
/* Fills `area` with `colour`. */
void bn_paint_box(cairo_t *cr, BnArea area, BnColour colour);
/* Clips to the whole pixels of `area`. */
void bn_paint_clip(cairo_t *cr, BnArea area);
/* Strokes and clears the path. The line is `pixels` wide under any matrix. */
void bn_paint_stroke(cairo_t *cr, BnColour colour, double pixels);
/* Strokes like bn_paint_stroke(), over a dark outline that contrasts with any background. */
void bn_paint_stroke_outlined(cairo_t *cr, BnColour colour, double pixels);

/* Adds a circle to the path. */
void bn_paint_add_circle(cairo_t *cr, BnPosition centre, double radius);
/* Adds `area` to the path, with corners of at most `radius`. */
void bn_paint_add_rounded_rect(cairo_t *cr, BnArea area, double radius);

/* Returns the length of one viewport pixel, in user units. */
double bn_paint_get_pixel_size(cairo_t *cr);
/* Returns the device pixels per viewport pixel. */
double bn_paint_get_device_scale(cairo_t *cr);
/* Returns the device pixels per user unit. */
double bn_paint_get_density(cairo_t *cr);
/* Rounds to the nearest integer. Halves round up, with a tolerance for floating-point error. */
double bn_round_to_pixel(double position);
/* Transforms user space to the document units of `camera`. */
void bn_paint_apply_camera(cairo_t *cr, const BnCamera *camera);
/* Paints `image` over `area`. If `area` is axis-aligned and within one pixel of the image's size,
 * it is copied to whole pixels with no resampling. */
void bn_paint_image(cairo_t *cr, cairo_surface_t *image, BnArea area, double opacity);
/* Fills `area` with `width` by `height` unfiltered cells. `colours` is in row-major order. */
void bn_paint_grid(cairo_t *cr, const BnColour *colours, int width, int height, BnArea area);

typedef enum {
    BN_MARKER_DOT,
    BN_MARKER_RING,
    BN_MARKER_CROSS,
    BN_MARKER_DIAMOND,
    BN_MARKER_TRIANGLE,
    BN_MARKER_SQUARE,
    BN_MARKER_LINE,
    BN_MARKER_DASHES,
    BN_MARKER_CIRCLE, /* Thin, with no outline. */
} BnMarker;

/* Draws an outlined symbol at `centre`. `radius` is in pixels under any matrix. */
void bn_paint_marker(cairo_t *cr, BnMarker marker, BnPosition centre, double radius,
                     BnColour colour);

typedef struct {
    double size; /* In pixels. */
    BnColour colour;
    bool bold;
    double align;     /* 0 starts at the position, 0.5 is centred on it, and 1 ends there. */
    double max_width; /* Longer text is ellipsized; 0 is no limit. */
    bool outlined;    /* Adds a dark outline. */
} BnTextStyle;

/* Draws one line of plain text, vertically centred on `position`. Returns its width in pixels. */
double bn_paint_text(cairo_t *cr, const char *text, BnPosition position, const BnTextStyle *style);
/* Returns the width in pixels that bn_paint_text() would draw. */
double bn_paint_measure_text(const char *text, const BnTextStyle *style);

/* Hashes `seed` and `index` to a number in [0, 1), so that each redraw of a frame is identical. */
double bn_sample_noise(uint64_t seed, int index);
