/* Draws an experiment, which may still be running: a heat map of win rates beside a plot of win
 * rate against cost, or the plot of a sweep. */
#pragma once

#include "model/balance/standings.h"

#include <cairo.h>

/* A square of the heat map. */
typedef struct {
    int fleet;
    int opponent;
} BnSquare;

#define BN_NO_SQUARE ((BnSquare){BN_NONE, BN_NONE})

typedef struct {
    const BnExperiment *experiment;
    double width;
    double height;
    BnSquare selected; /* Drawn with an outline. */
} BnChart;

/* Fills `chart->width` by `chart->height` pixels from the origin of `cr`. */
void bn_chart_draw(cairo_t *cr, const BnChart *chart);
/* Returns the square at (x, y), or BN_NO_SQUARE outside the heat map and on its diagonal. */
BnSquare bn_chart_find_square(const BnChart *chart, double x, double y);
/* Returns the chart as PNG, sized for its number of fleets. The caller unrefs it. */
GBytes *bn_chart_encode_png(const BnExperiment *experiment);
