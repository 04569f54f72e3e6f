/* The drawing and geometry of the timeline strip. */
#pragma once

#include "model/playback/run.h"

#include <cairo.h>

typedef struct {
    const BnRun *run; /* Either may be NULL. The plot holds no reference. */
    const BnRun *ghost;
    int span; /* The tick at the right edge. */
    int width;
    int height;
} BnTimelinePlot;

/* Sets the runs. `span` is retained while `run` is incomplete, so that the plot's scale does not
 * jump with each edit. */
void bn_timeline_plot_set_runs(BnTimelinePlot *plot, const BnRun *run, const BnRun *ghost);
/* Returns the tick at `x` pixels, clamped to the span. */
int bn_timeline_plot_get_tick(const BnTimelinePlot *plot, double x);

/* Draws the background, the curves, the markers and the outcome. */
void bn_timeline_plot_draw(const BnTimelinePlot *plot, cairo_t *cr);
/* Draws the loop, unless it is empty, and the playhead at `tick`. */
void bn_timeline_plot_draw_playhead(const BnTimelinePlot *plot, cairo_t *cr, int tick,
                                    int loop_first, int loop_last);
/* Returns a line for each of the first few events with a marker between x = `left` and `right`, or
 * NULL if there are none. The caller frees it. */
char *bn_timeline_plot_describe(const BnTimelinePlot *plot, double left, double right);
