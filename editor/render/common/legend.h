/* The legend of an overlay's colours and markers. */
#pragma once

#include "render/common/paint.h"

#define BN_LEGEND_MAX_ITEMS 8

typedef struct {
    const char *label; /* Marked with N_(). */
    BnMarker marker;
    BnColour colour;
} BnLegendItem;

typedef struct {
    /* Labels for the ends of a bn_colour_from_heat() ramp, marked with N_(). NULL for no ramp. */
    const char *low;
    const char *high;
    BnLegendItem items[BN_LEGEND_MAX_ITEMS]; /* Terminated by a NULL label. */
} BnLegend;

/* Draws `legend` as one row whose bottom left corner is `corner`, in pixels. Returns its rectangle.
 * Only measures if `cr` is NULL. */
BnArea bn_legend_draw(const BnLegend *legend, const char *title, cairo_t *cr, BnPosition corner);
