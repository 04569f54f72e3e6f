#include "ui/analysis/timeline-plot.h"

#include "model/analysis/describe.h"
#include "model/schema/replay-elements.h"
#include "render/battle/queries.h"

#include <math.h>

/* In pixels. */
#define MARGIN 6
#define CURVE_TOP 5
#define MARKER_LANE_HEIGHT 12
#define MARKER_RADIUS 2.5
#define MARKER_SPACING 5
#define MIN_GRID_SPACING 48

#define BACKGROUND_COLOUR 0xFF20252EU
#define MAX_TOOLTIP_LINES 8

/* In ascending priority. Later ones are drawn on top. */
typedef enum {
    MARKER_NONE,
    MARKER_LAUNCH,
    MARKER_SMALL_LOSS,
    MARKER_ORDER,
    MARKER_SHIP_LOSS,
    MARKER_CAPTURE,
    MARKER_COUNT
} EventMarker;

void bn_timeline_plot_set_runs(BnTimelinePlot *plot, const BnRun *run, const BnRun *ghost)
{
    plot->run = run;
    plot->ghost = ghost;
    if (!run)
        plot->span = 0;
    else if (bn_run_is_complete(run))
        plot->span = MAX(bn_run_get_length(run), ghost ? bn_run_get_length(ghost) : 0);
    else if (bn_run_get_length(run) >= plot->span)
        plot->span = (int)(bn_setup_parts(bn_run_get_scene(run)->setup)->scene.time_limit *
                           BN_TICKS_PER_SECOND);
}

static double tick_to_x(const BnTimelinePlot *plot, int tick)
{
    return MARGIN + (double)(plot->width - 2 * MARGIN) * MIN(tick, plot->span) / MAX(plot->span, 1);
}

int bn_timeline_plot_get_tick(const BnTimelinePlot *plot, double x)
{
    return (int)round(CLAMP((x - MARGIN) / MAX(plot->width - 2 * MARGIN, 1), 0, 1) * plot->span);
}

static BnColour get_side_colour(const BnRun *run, int side)
{
    /* Lightened, for contrast with the dark background. */
    return bn_colour_mix(bn_side_get_tint(bn_run_get_scene(run), side), BN_WHITE, 0.25);
}

/* One sample for each pixel is enough, however long the battle. */
static int get_sample_stride(const BnTimelinePlot *plot)
{
    return MAX(1, plot->span / BN_SAMPLE_TICKS / MAX(plot->width, 1)) * BN_SAMPLE_TICKS;
}

static float find_max_strength(const BnTimelinePlot *plot, const BnRun *run)
{
    float max_strength = 1;
    for (int side = 0; run && side < bn_run_get_scene(run)->side_count; side++) {
        for (int tick = 0; tick <= bn_run_get_length(run); tick += get_sample_stride(plot))
            max_strength = MAX(max_strength, bn_run_get_strength(run, side, tick));
    }
    return max_strength;
}

static void draw_curves(const BnTimelinePlot *plot, cairo_t *cr, const BnRun *run,
                        float max_strength)
{
    const double base = plot->height - MARKER_LANE_HEIGHT;
    const double scale = (base - CURVE_TOP) / max_strength;
    const int length = MIN(bn_run_get_length(run), plot->span);
    const bool is_ghost = run == plot->ghost;
    for (int side = 0; side < bn_run_get_scene(run)->side_count; side++) {
        for (int tick = 0; tick < length; tick += get_sample_stride(plot))
            cairo_line_to(cr, tick_to_x(plot, tick),
                          base - scale * bn_run_get_strength(run, side, tick));
        if (length == bn_run_get_length(run))
            cairo_line_to(cr, tick_to_x(plot, length),
                          base -
                              scale * MIN(max_strength, bn_battle_compute_strength(
                                                            bn_run_get_latest_battle(run), side)));
        cairo_path_t *curve = cairo_copy_path(cr);
        cairo_set_dash(cr, (double[]){3, 2}, is_ghost ? 2 : 0, 0);
        bn_paint_stroke(cr, bn_colour_fade(get_side_colour(run, side), is_ghost ? 0.7 : 1),
                        is_ghost ? 1 : 1.6);
        if (!is_ghost) {
            cairo_append_path(cr, curve);
            cairo_line_to(cr, tick_to_x(plot, length), base);
            cairo_line_to(cr, tick_to_x(plot, 0), base);
            bn_paint_set_colour(cr, bn_colour_fade(get_side_colour(run, side), 0.14));
            cairo_fill(cr);
        }
        cairo_path_destroy(curve);
    }
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_grid(const BnTimelinePlot *plot, cairo_t *cr)
{
    static const int steps[] = {1, 5, 10, 30, 60, 300, 600, 1800, 3600, 21600};
    const int *step = steps;
    while (step < steps + G_N_ELEMENTS(steps) - 1 &&
           tick_to_x(plot, *step * BN_TICKS_PER_SECOND) - MARGIN < MIN_GRID_SPACING)
        step++;
    for (int tick = 0; tick <= plot->span; tick += *step * BN_TICKS_PER_SECOND)
        bn_paint_box(
            cr, (BnArea){floor(tick_to_x(plot, tick)), 0, 1, plot->height - MARKER_LANE_HEIGHT},
            bn_colour_fade(BN_WHITE, 0.07));
    bn_paint_box(cr,
                 (BnArea){0, plot->height - MARKER_LANE_HEIGHT, plot->width, MARKER_LANE_HEIGHT},
                 bn_colour_fade(BN_WHITE, 0.05));
}

static EventMarker get_event_marker(const BnEvent *event)
{
    switch (event->kind) {
    case BN_EVENT_LAUNCH:
        return MARKER_LAUNCH;
    case BN_EVENT_DESTROYED:
        return event->target.kind == BN_UNIT_TROOP || event->target.module != BN_NONE
                   ? MARKER_SMALL_LOSS
                   : MARKER_NONE;
    case BN_EVENT_DEFEATED:
        return MARKER_SHIP_LOSS;
    case BN_EVENT_CAPTURE:
        return MARKER_CAPTURE;
    case BN_EVENT_ORDER:
        return MARKER_ORDER;
    default:
        return MARKER_NONE;
    }
}

static void draw_marker(const BnTimelinePlot *plot, cairo_t *cr, EventMarker marker, double x,
                        BnColour colour)
{
    static const BnMarker shapes[] = {[MARKER_LAUNCH] = BN_MARKER_TRIANGLE,
                                      [MARKER_ORDER] = BN_MARKER_SQUARE,
                                      [MARKER_SHIP_LOSS] = BN_MARKER_CROSS,
                                      [MARKER_CAPTURE] = BN_MARKER_DIAMOND};
    if (marker == MARKER_SMALL_LOSS)
        bn_paint_box(cr, (BnArea){floor(x), plot->height - MARKER_LANE_HEIGHT, 1, 4}, colour);
    else
        bn_paint_marker(cr, shapes[marker],
                        (BnPosition){x, plot->height - MARKER_LANE_HEIGHT / 2.0},
                        marker >= MARKER_SHIP_LOSS ? 1.5 * MARKER_RADIUS : MARKER_RADIUS, colour);
}

static void draw_markers(const BnTimelinePlot *plot, cairo_t *cr)
{
    g_autoptr(GPtrArray) marked = g_ptr_array_new();
    int count;
    const BnEvent *events = bn_run_get_events(plot->run, 0, plot->span, &count);
    for (int i = 0; i < count; i++) {
        if (get_event_marker(&events[i]) != MARKER_NONE)
            g_ptr_array_add(marked, (gpointer)&events[i]);
    }
    for (EventMarker marker = MARKER_LAUNCH; marker < MARKER_COUNT; marker++) {
        double min_x = 0;
        for (guint i = 0; i < marked->len; i++) {
            const BnEvent *event = marked->pdata[i];
            const double x = tick_to_x(plot, event->tick);
            if (get_event_marker(event) != marker || x < min_x)
                continue;
            min_x = x + (marker == MARKER_SMALL_LOSS ? 1 : MARKER_SPACING);
            const BnRef owner = marker == MARKER_SMALL_LOSS || marker == MARKER_SHIP_LOSS
                                    ? event->target
                                    : event->source;
            draw_marker(
                plot, cr, marker, x,
                get_side_colour(plot->run,
                                bn_ref_get_side(bn_run_get_latest_battle(plot->run), owner)));
        }
    }
}

static const BnNode *get_scene_root(const BnTimelinePlot *plot)
{
    return bn_document_get_root(bn_run_get_scene(plot->run)->scene);
}

static void draw_result(const BnTimelinePlot *plot, cairo_t *cr)
{
    if (!bn_run_is_complete(plot->run))
        return;
    g_autofree char *ending = bn_describe_ending(plot->run);
    const BnTextStyle style = {.size = 11,
                               .colour = BN_PARCHMENT,
                               .bold = true,
                               .max_width = plot->width - 3 * MARGIN,
                               .outlined = true};
    /* Strength starts high, so the lower left is nearly always empty. */
    bn_paint_text(cr, ending, (BnPosition){MARGIN + 3, plot->height - MARKER_LANE_HEIGHT - 8},
                  &style);
}

void bn_timeline_plot_draw(const BnTimelinePlot *plot, cairo_t *cr)
{
    bn_paint_add_rounded_rect(cr, (BnArea){0, 0, plot->width, plot->height}, 5);
    cairo_clip(cr);
    bn_paint_box(cr, (BnArea){0, 0, plot->width, plot->height}, BACKGROUND_COLOUR);
    if (!plot->run)
        return;
    draw_grid(plot, cr);
    const float max_strength =
        fmaxf(find_max_strength(plot, plot->run), find_max_strength(plot, plot->ghost));
    if (plot->ghost)
        draw_curves(plot, cr, plot->ghost, max_strength);
    draw_curves(plot, cr, plot->run, max_strength);
    draw_markers(plot, cr);
    BN_FOR_EACH_CHILD (note, get_scene_root(plot), "note")
        bn_paint_marker(cr, BN_MARKER_RING,
                        (BnPosition){tick_to_x(plot, bn_note_read(note).tick),
                                     plot->height - MARKER_LANE_HEIGHT / 2.0},
                        1.5 * MARKER_RADIUS, BN_YELLOW);
    draw_result(plot, cr);
}

void bn_timeline_plot_draw_playhead(const BnTimelinePlot *plot, cairo_t *cr, int tick,
                                    int loop_first, int loop_last)
{
    if (!plot->run)
        return;
    if (loop_first < loop_last) {
        const BnArea loop = {tick_to_x(plot, loop_first), 0,
                             tick_to_x(plot, loop_last) - tick_to_x(plot, loop_first),
                             plot->height};
        bn_paint_box(cr, loop, bn_colour_fade(BN_BRASS, 0.22));
        bn_paint_box(cr, (BnArea){loop.x, 0, loop.width, 2}, BN_BRASS);
    }
    const double x = round(tick_to_x(plot, tick));
    bn_paint_box(cr, (BnArea){x - 1, 0, 2, plot->height}, BN_BRASS);
    cairo_move_to(cr, x - 5, 0);
    cairo_line_to(cr, x + 5, 0);
    cairo_line_to(cr, x, 6);
    bn_paint_set_colour(cr, BN_BRASS);
    cairo_fill(cr);
}

char *bn_timeline_plot_describe(const BnTimelinePlot *plot, double left, double right)
{
    int count = 0;
    const BnEvent *events =
        plot->run ? bn_run_get_events(plot->run, bn_timeline_plot_get_tick(plot, left),
                                      bn_timeline_plot_get_tick(plot, right), &count)
                  : NULL;
    GString *text = g_string_new(NULL);
    int lines = 0;
    for (EventMarker marker = MARKER_COUNT - 1; marker > MARKER_NONE; marker--) {
        for (int i = 0; i < count && lines < MAX_TOOLTIP_LINES; i++) {
            if (get_event_marker(&events[i]) != marker)
                continue;
            g_autofree char *time = bn_describe_tick(events[i].tick);
            g_autofree char *line = bn_describe_event(
                bn_run_get_scene(plot->run), bn_run_get_latest_battle(plot->run), &events[i]);
            g_string_append_printf(text, "%s%s  %s", lines++ ? "\n" : "", time, line);
        }
    }
    return g_string_free(text, lines == 0);
}
