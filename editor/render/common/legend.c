#include "render/common/legend.h"

#include <glib/gi18n.h>

/* In pixels. */
#define HEIGHT 20
#define GAP 8
#define MARKER_RADIUS 4
#define RAMP_STEPS 12
#define RAMP_STEP 4

static double lay_out_text(cairo_t *cr, const char *text, BnPosition position, bool bold)
{
    const BnTextStyle style = {.size = 11, .colour = bold ? BN_BRASS : BN_PARCHMENT, .bold = bold};
    return GAP +
           (cr ? bn_paint_text(cr, text, position, &style) : bn_paint_measure_text(text, &style));
}

/* Returns the x of the right edge. Only measures if `cr` is NULL. */
static double lay_out_legend(const BnLegend *legend, const char *title, cairo_t *cr,
                             BnPosition position)
{
    position.x += GAP;
    position.x += lay_out_text(cr, title, position, true);
    if (legend->low) {
        position.x += lay_out_text(cr, _(legend->low), position, false) - GAP / 2.0;
        for (int i = 0; cr && i < RAMP_STEPS; i++)
            bn_paint_box(cr, (BnArea){position.x + i * RAMP_STEP, position.y - 4, RAMP_STEP, 8},
                         bn_colour_from_heat(i / (RAMP_STEPS - 1.0)));
        position.x += RAMP_STEPS * RAMP_STEP + GAP / 2.0;
        position.x += lay_out_text(cr, _(legend->high), position, false);
    }
    for (int i = 0; i < BN_LEGEND_MAX_ITEMS && legend->items[i].label; i++) {
        const BnLegendItem *item = &legend->items[i];
        if (cr)
            bn_paint_marker(cr, item->marker, (BnPosition){position.x + 6, position.y},
                            MARKER_RADIUS, item->colour);
        position.x += 15;
        position.x += lay_out_text(cr, _(item->label), position, false);
    }
    return position.x;
}

BnArea bn_legend_draw(const BnLegend *legend, const char *title, cairo_t *cr, BnPosition corner)
{
    const BnPosition start = {corner.x, corner.y - HEIGHT / 2.0};
    const BnArea area = {corner.x, corner.y - HEIGHT,
                         lay_out_legend(legend, title, NULL, start) - corner.x, HEIGHT};
    if (cr) {
        bn_paint_add_rounded_rect(cr, area, 5);
        bn_paint_set_colour(cr, BN_PANEL);
        cairo_fill(cr);
        lay_out_legend(legend, title, cr, start);
    }
    return area;
}
