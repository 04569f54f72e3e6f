#include "render/balance/chart.h"

#include "render/common/paint.h"
#include "render/common/raster.h"

#include <glib/gi18n.h>

#define BACKGROUND 0xFF1B1F27U
#define EMPTY 0xFF2A2F3AU
#define EVEN 0xFFE9E4D8U
#define FAINT 0xFFA9A99FU

/* In pixels. */
#define MARGIN 16.0
#define HEADING_HEIGHT 44.0
#define ROW_LABEL_WIDTH 104.0
#define COLUMN_LABEL_HEIGHT 64.0
#define AXIS_MARGIN 44.0
#define POINT_RADIUS 5.0F
#define MAX_SQUARE_SIZE 96.0
#define MIN_RATE_SQUARE_SIZE 26.0
#define MIN_DETAIL_SQUARE_SIZE 50.0
/* The heat map's fraction of the width. */
#define HEAT_MAP_FRACTION 0.64

typedef struct {
    double left;
    double top;
    double square;
} Grid;

/* Win rates against some other quantity. */
typedef struct {
    BnArea area;
    double from;
    double to;
} Plot;

static const BnTextStyle heading = {.size = 14, .colour = BN_PARCHMENT, .bold = true};
static const BnTextStyle note = {.size = 11, .colour = FAINT};

static void draw_heading(cairo_t *cr, double left, double right, const char *title,
                         const char *help)
{
    BnTextStyle styles[] = {heading, note};
    styles[0].max_width = styles[1].max_width = right - left;
    bn_paint_text(cr, title, (BnPosition){left, MARGIN + 6}, &styles[0]);
    bn_paint_text(cr, help, (BnPosition){left, MARGIN + 25}, &styles[1]);
}

static void draw_line(cairo_t *cr, BnPosition from, BnPosition to, BnColour colour, double pixels)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    bn_paint_stroke(cr, colour, pixels);
}

static Grid get_grid(const BnChart *chart)
{
    const Grid grid = {.left = MARGIN + ROW_LABEL_WIDTH,
                       .top = MARGIN + HEADING_HEIGHT + COLUMN_LABEL_HEIGHT};
    const double available_size =
        MIN(chart->width * HEAT_MAP_FRACTION - grid.left, chart->height - MARGIN - grid.top);
    return (Grid){grid.left, grid.top,
                  CLAMP(available_size / chart->experiment->fleet_count, 1, MAX_SQUARE_SIZE)};
}

static BnArea get_square_area(const Grid *grid, BnSquare square)
{
    const double gap = MIN(2, grid->square / 8);
    return (BnArea){grid->left + square.opponent * grid->square,
                    grid->top + square.fleet * grid->square, grid->square - gap,
                    grid->square - gap};
}

static void draw_square(cairo_t *cr, const BnExperiment *experiment, const Grid *grid,
                        BnSquare square)
{
    const BnArea area = get_square_area(grid, square);
    const BnScore score = bn_standings_get_score(experiment, square.fleet, square.opponent);
    const BnColour extreme_colour = score.rate > 0.5 ? BN_SKY_BLUE : BN_ORANGE;
    bn_paint_box(cr, area,
                 score.battles ? bn_colour_mix(EVEN, extreme_colour, fabs(2 * score.rate - 1))
                               : EMPTY);
    if (score.draws > 0) {
        const double side = area.width / 2 * sqrt((double)score.draws / score.battles);
        cairo_move_to(cr, area.x, area.y);
        cairo_rel_line_to(cr, side, 0);
        cairo_rel_line_to(cr, -side, side);
        bn_paint_set_colour(cr, bn_colour_fade(BN_INK, 0.45));
        cairo_fill(cr);
    }
    if (score.battles == 0 || grid->square < MIN_RATE_SQUARE_SIZE)
        return;
    const bool detailed = grid->square >= MIN_DETAIL_SQUARE_SIZE;
    const BnPosition centre = {area.x + area.width / 2, area.y + area.height / 2};
    const double line = grid->square / 4.4;
    BnTextStyle style = {
        .size = CLAMP(grid->square / 4, 10, 18), .colour = BN_INK, .bold = true, .align = 0.5};
    g_autofree char *rate = g_strdup_printf("%.0f%%", 100 * score.rate);
    bn_paint_text(cr, rate, (BnPosition){centre.x, centre.y - (detailed ? line : 2)}, &style);

    /* The interval, on a scale as wide as the square. */
    const double width = area.width - 6;
    const double y = area.y + area.height - 4;
    draw_line(cr, (BnPosition){area.x + 3, y}, (BnPosition){area.x + 3 + width, y},
              bn_colour_fade(BN_INK, 0.2), 2);
    draw_line(cr, (BnPosition){area.x + 3 + width * score.low, y},
              (BnPosition){area.x + 3 + width * score.high, y}, BN_INK, 2);
    if (!detailed)
        return;
    style.size = CLAMP(grid->square / 6, 9, 12);
    style.bold = false;
    g_autofree char *counts = g_strdup_printf("%d–%d–%d", score.wins, score.losses, score.draws);
    g_autofree char *size = g_strdup_printf("n = %d", score.battles);
    bn_paint_text(cr, counts, centre, &style);
    bn_paint_text(cr, size, (BnPosition){centre.x, centre.y + line * 0.9}, &style);
}

static void draw_heat_map(cairo_t *cr, const BnChart *chart, const Grid *grid)
{
    const BnExperiment *experiment = chart->experiment;
    g_autofree char *help = g_strdup_printf(
        _("%d battles each. Bar: the 95%% interval. Dark corner: draws. Dimmed: unequal costs."),
        experiment->battles_per_pairing);
    draw_heading(cr, MARGIN, chart->width * HEAT_MAP_FRACTION,
                 _("Win rate of the row against the column"), help);
    for (int fleet = 0; fleet < experiment->fleet_count; fleet++) {
        const double centre = (fleet + 0.5) * grid->square;
        const char *name = experiment->fleets[fleet].name;
        BnTextStyle style = {.size = MIN(12, grid->square),
                             .colour = BN_PARCHMENT,
                             .align = 1,
                             .max_width = ROW_LABEL_WIDTH - 8};
        bn_paint_text(cr, name, (BnPosition){grid->left - 8, grid->top + centre}, &style);
        cairo_save(cr);
        cairo_translate(cr, grid->left + centre, grid->top - 8);
        cairo_rotate(cr, -G_PI / 4);
        style.align = 0;
        style.max_width = COLUMN_LABEL_HEIGHT * G_SQRT2 - 8;
        bn_paint_text(cr, name, (BnPosition){0, 0}, &style);
        cairo_restore(cr);
        for (int opponent = 0; opponent < experiment->fleet_count; opponent++) {
            const BnSquare square = {fleet, opponent};
            draw_square(cr, experiment, grid, square);
            if (!bn_standings_are_peers(experiment, fleet, opponent))
                bn_paint_box(cr, get_square_area(grid, square), bn_colour_fade(BACKGROUND, 0.42));
        }
    }
    if (chart->selected.fleet != BN_NONE) {
        bn_paint_add_rounded_rect(cr, get_square_area(grid, chart->selected), 2);
        bn_paint_stroke_outlined(cr, BN_WHITE, 2);
    }
}

static BnPosition get_plot_position(const Plot *plot, double value, double rate)
{
    const BnArea *area = &plot->area;
    const double fraction = (value - plot->from) / (plot->to - plot->from);
    return (BnPosition){area->x + area->width * fraction, area->y + area->height * (1 - rate)};
}

/* Draws the axes of a plot from `left` to the chart's edge, with padding around `min` and `max`. */
static Plot draw_axes(cairo_t *cr, const BnChart *chart, double left, double min, double max,
                      const char *label)
{
    const double span = max > min ? max - min : 1;
    const double top = MARGIN + HEADING_HEIGHT + 8;
    const Plot plot = {
        {left + AXIS_MARGIN, top, chart->width - MARGIN - left - AXIS_MARGIN,
         chart->height - MARGIN - AXIS_MARGIN - top},
        min - span / 10,
        max + span / 10,
    };
    BnTextStyle style = note;
    style.align = 1;
    for (int percent = 0; percent <= 100; percent += 25) {
        const BnPosition start = get_plot_position(&plot, plot.from, percent / 100.0);
        draw_line(cr, start, get_plot_position(&plot, plot.to, percent / 100.0),
                  percent == 50 ? FAINT : EMPTY, 1);
        g_autofree char *text = g_strdup_printf("%d%%", percent);
        bn_paint_text(cr, text, (BnPosition){start.x - 6, start.y}, &style);
    }
    style.align = 0.5;
    const double decade = pow(10, floor(log10(span)));
    const double tick_step =
        span / decade > 5 ? 2 * decade : decade / (span / decade < 2.5 ? 2 : 1);
    for (int i = 0; (ceil(plot.from / tick_step) + i) * tick_step <= plot.to; i++) {
        const double value = (ceil(plot.from / tick_step) + i) * tick_step;
        const BnPosition base = get_plot_position(&plot, value, 0);
        draw_line(cr, base, get_plot_position(&plot, value, 1), EMPTY, 1);
        g_autofree char *text = g_strdup_printf("%g", value);
        bn_paint_text(cr, text, (BnPosition){base.x, base.y + 14}, &style);
    }
    bn_paint_text(cr, label,
                  (BnPosition){plot.area.x + plot.area.width / 2, chart->height - MARGIN - 8},
                  &style);
    return plot;
}

static BnPosition draw_score(cairo_t *cr, const Plot *plot, double value, const BnScore *score,
                             BnStanding standing)
{
    static const BnMarker markers[] = {BN_MARKER_RING, BN_MARKER_DOT, BN_MARKER_TRIANGLE,
                                       BN_MARKER_CROSS};
    static const BnColour colours[] = {BN_BRASS, BN_BRASS, BN_SKY_BLUE, BN_VERMILION};
    draw_line(cr, get_plot_position(plot, value, score->low),
              get_plot_position(plot, value, score->high), FAINT, 1.5);
    const BnPosition position = get_plot_position(plot, value, score->rate);
    bn_paint_marker(cr, markers[standing], position, POINT_RADIUS, colours[standing]);
    return position;
}

/* Labels `point` at the first candidate position that overlaps no box in `occupied`. */
static void draw_point_label(cairo_t *cr, const Plot *plot, const char *name, BnPosition point,
                             GArray *occupied)
{
    enum { GAP = 9, LINE = 13, CANDIDATE_COUNT = 22 };
    const BnTextStyle style = {.size = 11, .colour = BN_PARCHMENT, .max_width = ROW_LABEL_WIDTH};
    const float width = (float)bn_paint_measure_text(name, &style);
    for (int candidate = 0; candidate < CANDIDATE_COUNT; candidate++) {
        const int lines = (candidate / 2 + 1) / 2 * (candidate / 2 % 2 ? 1 : -1);
        const float left = (float)point.x + (candidate % 2 ? -GAP - width : GAP);
        const float top = (float)point.y + (float)(lines * LINE) - LINE / 2.0F;
        const BnBox box = {left, top, left + width, top + LINE};
        bool is_free = left >= plot->area.x && box.right <= plot->area.x + plot->area.width;
        for (guint i = 0; i < occupied->len && is_free; i++)
            is_free = !bn_boxes_overlap(box, g_array_index(occupied, BnBox, i));
        if (is_free) {
            if (lines != 0)
                draw_line(cr, point,
                          (BnPosition){candidate % 2 ? box.right : left, top + LINE / 2.0},
                          bn_colour_fade(BN_BRASS, 0.6), 1);
            bn_paint_text(cr, name, (BnPosition){left, top + LINE / 2.0}, &style);
            g_array_append_val(occupied, box);
            return;
        }
    }
}

static void draw_costs(cairo_t *cr, const BnChart *chart, double left)
{
    const BnExperiment *experiment = chart->experiment;
    double min = INFINITY;
    double max = 0;
    for (int i = 0; i < experiment->fleet_count; i++) {
        min = MIN(min, experiment->fleets[i].cost);
        max = MAX(max, experiment->fleets[i].cost);
    }
    draw_heading(cr, left, chart->width - MARGIN, _("Strength against cost"),
                 _("▲ beats all of its cost class, ✕ loses to all"));
    const Plot plot = draw_axes(cr, chart, left, min, max, _("Cost"));
    /* The points come first, so that no name covers one. */
    g_autoptr(GArray) occupied = g_array_new(FALSE, FALSE, sizeof(BnBox));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < experiment->fleet_count; i++) {
        const BnScore score = bn_standings_get_score(experiment, i, BN_NONE);
        if (score.battles == 0)
            continue;
        const BnPosition position = draw_score(cr, &plot, experiment->fleets[i].cost, &score,
                                               bn_standings_classify_fleet(experiment, i));
        const BnBox box =
            bn_box_make_square((BnPoint){(float)position.x, (float)position.y}, POINT_RADIUS);
        g_array_append_val(occupied, box);
        g_ptr_array_add(names, experiment->fleets[i].name);
    }
    for (guint i = 0; i < names->len; i++) {
        const BnPoint position = bn_box_get_centre(g_array_index(occupied, BnBox, i));
        draw_point_label(cr, &plot, names->pdata[i], (BnPosition){position.x, position.y},
                         occupied);
    }
}

static void draw_sweep(cairo_t *cr, const BnChart *chart)
{
    const BnExperiment *experiment = chart->experiment;
    const double endpoints[] = {experiment->values[0],
                                experiment->values[experiment->plan.steps - 1]};
    g_autofree char *title = g_strdup_printf(_("Win rate of %s"), experiment->fleets[0].name);
    g_autofree char *help = g_strdup_printf(
        _("%d battles at each value. A draw is half a win; the bar is the 95%% interval."),
        experiment->battle_count / experiment->plan.steps);
    draw_heading(cr, MARGIN, chart->width - MARGIN, title, help);
    const Plot plot = draw_axes(cr, chart, MARGIN, MIN(endpoints[0], endpoints[1]),
                                MAX(endpoints[0], endpoints[1]), experiment->plan.stat);
    g_autofree BnScore *scores = g_new(BnScore, experiment->plan.steps);
    for (int step = 0; step < experiment->plan.steps; step++) {
        scores[step] = bn_standings_get_step_score(experiment, step);
        const BnPosition position =
            get_plot_position(&plot, experiment->values[step], scores[step].rate);
        if (scores[step].battles)
            cairo_line_to(cr, position.x, position.y);
    }
    bn_paint_stroke(cr, BN_BRASS, 2);
    for (int step = 0; step < experiment->plan.steps; step++) {
        if (scores[step].battles)
            draw_score(cr, &plot, experiment->values[step], &scores[step], BN_STANDING_MIXED);
    }
    const double crossing = bn_standings_find_crossing(experiment);
    if (isnan(crossing))
        return;
    const BnPosition position = get_plot_position(&plot, crossing, 0.5);
    draw_line(cr, get_plot_position(&plot, crossing, 0), position, BN_SKY_BLUE, 1.5);
    bn_paint_marker(cr, BN_MARKER_DIAMOND, position, 6, BN_SKY_BLUE);
    g_autofree char *text = g_strdup_printf(_("50%% at %.4g"), crossing);
    bn_paint_text(cr, text, (BnPosition){position.x + 8, plot.area.y + plot.area.height - 14},
                  &(BnTextStyle){.size = 12, .colour = BN_SKY_BLUE, .bold = true});
}

void bn_chart_draw(cairo_t *cr, const BnChart *chart)
{
    bn_paint_box(cr, (BnArea){0, 0, chart->width, chart->height}, BACKGROUND);
    if (chart->experiment->plan.stat) {
        draw_sweep(cr, chart);
        return;
    }
    const Grid grid = get_grid(chart);
    draw_heat_map(cr, chart, &grid);
    draw_costs(cr, chart, chart->width * HEAT_MAP_FRACTION + 2 * MARGIN);
}

BnSquare bn_chart_find_square(const BnChart *chart, double x, double y)
{
    const Grid grid = get_grid(chart);
    const BnSquare square = {(int)floor((y - grid.top) / grid.square),
                             (int)floor((x - grid.left) / grid.square)};
    const bool is_inside = MIN(square.fleet, square.opponent) >= 0 &&
                           MAX(square.fleet, square.opponent) < chart->experiment->fleet_count;
    if (chart->experiment->plan.stat || !is_inside || square.fleet == square.opponent)
        return BN_NO_SQUARE;
    return square;
}

GBytes *bn_chart_encode_png(const BnExperiment *experiment)
{
    const double side =
        CLAMP(experiment->plan.stat ? 0 : 60.0 * experiment->fleet_count, 420, 3000);
    const BnChart chart = {experiment, ceil((MARGIN + ROW_LABEL_WIDTH + side) / HEAT_MAP_FRACTION),
                           2 * MARGIN + HEADING_HEIGHT + COLUMN_LABEL_HEIGHT + side, BN_NO_SQUARE};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)chart.width, (int)chart.height);
    cairo_t *cr = cairo_create(surface);
    bn_chart_draw(cr, &chart);
    cairo_destroy(cr);
    GBytes *bytes = bn_raster_encode_png(surface);
    cairo_surface_destroy(surface);
    return bytes;
}
