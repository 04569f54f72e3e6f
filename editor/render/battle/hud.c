/* The HUD, drawn over a battle in viewport pixels: bars, gun markers, messages and charts. */
#include "render/battle/overlay-list.h"

#include <glib/gi18n.h>

/* Lengths are in pixels. */
#define MIN_BAR_WIDTH 26
#define MAX_BAR_WIDTH 120

#define CHART_WIDTH 160
#define CHART_HEIGHT 50
#define CHART_GAP 4
#define CHART_SECONDS 20
#define CHART_BINS 80
#define MESSAGE_SECONDS 4.0F

static BnPosition world_to_screen(const BnFrame *frame, BnPoint point)
{
    return bn_camera_to_screen(&frame->camera, point.x, point.y);
}

static void draw_panel(cairo_t *cr, BnArea area)
{
    bn_paint_add_rounded_rect(cr, area, 5);
    bn_paint_set_colour(cr, BN_PANEL);
    cairo_fill(cr);
}

/* Draws a bar above `anchor`, filled to `fraction`. Returns the y of its top edge. */
static double draw_bar(cairo_t *cr, BnPosition anchor, double width, int height, double fraction,
                       BnColour colour)
{
    const BnArea bar = {round(anchor.x - width / 2), round(anchor.y) - height - 1, round(width),
                        height};
    bn_paint_box(cr, (BnArea){bar.x - 1, bar.y - 1, bar.width + 2, height + 2}, BN_PANEL);
    const double filled = ceil(bar.width * CLAMP(fraction, 0, 1));
    bn_paint_box(cr, (BnArea){bar.x, bar.y, filled, height}, colour);
    bn_paint_box(cr, (BnArea){bar.x, bar.y, filled, 1}, bn_colour_fade(BN_WHITE, 0.45));
    return bar.y - 1;
}

/* Returns the y of the top of the marker rows. */
static double draw_gun_markers(const BnFrame *frame, const BnShip *ship, BnPosition anchor,
                               double width)
{
    static const BnLegendItem markers[] = {
        [BN_GUN_READY] = {NULL, BN_MARKER_DOT, 0xFF2FD69B},
        [BN_GUN_RELOADING] = {NULL, BN_MARKER_RING, BN_YELLOW},
        [BN_GUN_DISABLED] = {NULL, BN_MARKER_CROSS, 0xFFFF5A36},
    };
    int remaining_count = 0;
    for (int32_t i = 0; i < ship->hull->module_count; i++)
        remaining_count += ship->hull->modules[i].weapon != NULL;
    const double radius = frame->camera.scale >= BN_CLOSE_SCALE ? 3 : 2;
    const double pitch = 2 * radius + 3;
    const int capacity = (int)(width / pitch) + 2;
    int row_length = 0;
    int column = 0;
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        if (!ship->hull->modules[i].weapon)
            continue;
        if (column == row_length) {
            row_length = MIN(remaining_count, capacity);
            remaining_count -= row_length;
            column = 0;
            anchor.y -= pitch;
        }
        const BnLegendItem *marker = &markers[bn_ship_get_gun_status(frame->battle, ship, i)];
        const BnPosition position = {round(anchor.x) +
                                         floor((column++ - (row_length - 1) / 2.0) * pitch),
                                     anchor.y + floor(pitch / 2)};
        bn_paint_marker(frame->cr, marker->marker, position, radius, marker->colour);
    }
    return anchor.y;
}

static char *dup_ship_name(const BnFrame *frame, const BnShip *ship)
{
    return bn_describe_ref(frame->scene, frame->battle,
                           (BnRef){BN_UNIT_SHIP, (int32_t)(ship - frame->ships), BN_NONE});
}

static void draw_ship_status(const BnFrame *frame, const BnShip *ship)
{
    cairo_t *cr = frame->cr;
    BnPosition anchor =
        world_to_screen(frame, (BnPoint){bn_box_get_centre(ship->bounds).x,
                                         ship->bounds.top - (frame->is_top_view ? 0.3F : 1.3F)});
    const double width = CLAMP((ship->extent.right - ship->extent.left) * frame->camera.scale * 0.6,
                               MIN_BAR_WIDTH, MAX_BAR_WIDTH);
    const bool is_close = frame->camera.scale >= BN_CLOSE_SCALE;
    BnTextStyle style = {.size = 11,
                         .colour = BN_PARCHMENT,
                         .bold = true,
                         .align = 0.5,
                         .max_width = 160,
                         .outlined = true};
    const bool is_fighting = ship->state == BN_SHIP_FIGHTING;
    if (is_fighting && ship->flood > 0)
        anchor.y = draw_bar(cr, anchor, width, 2, ship->flood, BN_SKY_BLUE) + 1;
    if (is_fighting && ship->capture > 0)
        anchor.y = draw_bar(cr, anchor, width, 2, ship->capture, BN_WHITE) + 1;
    const BnColour colour =
        bn_colour_mix(bn_side_get_tint(frame->scene, ship->side),
                      is_fighting ? BN_WHITE : 0xFF808080, is_fighting ? 0.25 : 0.7);
    anchor.y =
        draw_bar(cr, anchor, width, is_close ? 5 : 3, ship->health / ship->hull->health, colour);
    if (is_fighting)
        anchor.y = draw_gun_markers(frame, ship, anchor, width);
    style.bold = is_fighting;
    g_autofree char *name = is_close ? dup_ship_name(frame, ship) : NULL;
    if (is_close)
        bn_paint_text(cr, is_fighting ? name : _(bn_ship_state_get_label(ship->state)),
                      (BnPosition){round(anchor.x), anchor.y - 7}, &style);
}

static void draw_troop_status(const BnFrame *frame, const BnTroop *troop)
{
    const BnPoint position = bn_frame_get_troop_position(frame, troop);
    if (!bn_frame_is_point_visible(frame, position, 1))
        return;
    BnPosition anchor = world_to_screen(
        frame, (BnPoint){position.x, position.y - bn_max(troop->stats->size / 2, 0.6F)});
    const double width = fmin(frame->camera.scale, 28);
    if (bn_troop_get_fatigue(troop) > 0 && troop->stats->ground.stamina > 0)
        anchor.y =
            draw_bar(frame->cr, anchor, width, 2,
                     1 - bn_troop_get_fatigue(troop) / troop->stats->ground.stamina, BN_YELLOW) +
            1;
    if (troop->health < troop->stats->health)
        draw_bar(frame->cr, anchor, width, 2, troop->health / troop->stats->health,
                 bn_side_get_tint(frame->scene, troop->side));
}

static void draw_clock(const BnFrame *frame)
{
    g_autofree char *time = bn_describe_tick(frame->tick);
    g_autofree char *text = g_strdup_printf(_("%s · tick %d"), time, frame->tick);
    const BnTextStyle style = {.size = 11, .colour = BN_PARCHMENT, .align = 1};
    const double width = bn_paint_measure_text(text, &style) + 14;
    draw_panel(frame->cr,
               (BnArea){frame->camera.width - 4 - width, frame->camera.height - 24, width, 20});
    bn_paint_text(frame->cr, text,
                  (BnPosition){frame->camera.width - 11, frame->camera.height - 14}, &style);
}

static void draw_outcome(const BnFrame *frame)
{
    const BnOutcome outcome = bn_battle_outcome(frame->battle);
    if (outcome.reason == BN_REASON_NONE)
        return;
    g_autofree char *text = bn_describe_outcome(frame->scene, frame->battle);
    const BnTextStyle style = {.size = 17,
                               .colour = BN_PARCHMENT,
                               .bold = true,
                               .align = 0.5,
                               .max_width = frame->camera.width * 0.7};
    const double width = bn_paint_measure_text(text, &style) + 44;
    const BnArea area = {round((frame->camera.width - width) / 2), 10, width, 34};
    draw_panel(frame->cr, area);
    bn_paint_box(frame->cr, (BnArea){area.x + 12, area.y + area.height - 5, width - 24, 2},
                 bn_side_get_tint(frame->scene, outcome.winner));
    bn_paint_text(frame->cr, text, (BnPosition){area.x + width / 2, area.y + 15}, &style);
}

void bn_overlay_draw_hud(const BnFrame *frame)
{
    if (frame->camera.scale >= 10)
        BN_FOR_EACH_TROOP (troop, frame)
            if (bn_troop_is_outside(troop) && troop->state != BN_TROOP_ABOARD)
                draw_troop_status(frame, troop);
    BN_FOR_EACH_SHIP (ship, frame)
        if (ship->state < BN_SHIP_WRECKED && bn_frame_is_ship_visible(frame, ship))
            draw_ship_status(frame, ship);
    draw_clock(frame);
    draw_outcome(frame);
}

static void draw_power_chart(const BnFrame *frame, const BnShip *ship, BnArea area)
{
    const int bin_ticks = CHART_SECONDS * BN_TICKS_PER_SECOND / CHART_BINS;
    const float generated = ship->power_output * bin_ticks / BN_TICKS_PER_SECOND;
    float consumed[CHART_BINS] = {0};
    float maximum = bn_max(ship->power_reserve / 4, generated);
    int count;
    const BnEvent *events = bn_frame_get_events(frame, CHART_SECONDS, &count);
    for (const BnEvent *event = events; event < events + count; event++) {
        if (event->kind != BN_EVENT_SHOT || event->source_id != ship->id)
            continue;
        const int bin = CHART_BINS - 1 - (frame->tick / bin_ticks - event->tick / bin_ticks);
        if (bin >= 0) {
            consumed[bin] += bn_stats_get_weapon(&frame->parts->stats, event->detail)->power;
            maximum = bn_max(maximum, consumed[bin]);
        }
    }

    cairo_t *cr = frame->cr;
    draw_panel(cr, area);
    bn_paint_marker(cr, BN_MARKER_DOT, (BnPosition){area.x + 10, area.y + 10}, 3,
                    bn_side_get_tint(frame->scene, ship->side));
    g_autofree char *name = dup_ship_name(frame, ship);
    bn_paint_text(cr, name, (BnPosition){area.x + 17, area.y + 10},
                  &(BnTextStyle){.size = 10, .colour = BN_PARCHMENT, .max_width = CHART_WIDTH});
    const BnArea plot = {area.x + 6, area.y + 19, CHART_WIDTH, area.height - 24};
    const double bottom = plot.y + plot.height;
    for (int bin = 0; bin < CHART_BINS; bin++) {
        const double height = consumed[bin] > 0 ? ceil(plot.height * consumed[bin] / maximum) : 0;
        if (height > 0)
            bn_paint_box(cr,
                         (BnArea){plot.x + bin * plot.width / CHART_BINS, bottom - height,
                                  plot.width / CHART_BINS, height},
                         BN_YELLOW);
    }
    const double level = maximum > 0 ? round(plot.height * generated / maximum) : 0;
    bn_paint_box(cr, (BnArea){plot.x, bottom - level, plot.width, 1}, BN_SKY_BLUE);
    const double reserve_height =
        ship->power_reserve > 0 ? round(plot.height * ship->power / ship->power_reserve) : 0;
    bn_paint_box(cr, (BnArea){plot.x + plot.width + 4, plot.y, 6, plot.height},
                 bn_colour_fade(BN_WHITE, 0.15));
    bn_paint_box(cr, (BnArea){plot.x + plot.width + 4, bottom - reserve_height, 6, reserve_height},
                 BN_GREEN);
}

void bn_overlay_draw_power(const BnFrame *frame)
{
    BnArea area = {CHART_GAP, bn_legends_get_top(frame) - CHART_GAP - CHART_HEIGHT,
                   CHART_WIDTH + 22, CHART_HEIGHT};
    const BnShip *selected =
        frame->selected.kind == BN_UNIT_SHIP ? &frame->ships[frame->selected.index] : NULL;
    BN_FOR_EACH_SHIP (ship, frame) {
        const bool shown = selected ? ship == selected : ship->state == BN_SHIP_FIGHTING;
        if (!shown || ship->power_reserve <= 0)
            continue;
        draw_power_chart(frame, ship, area);
        area.x += area.width + CHART_GAP;
        if (area.x + area.width > frame->camera.width)
            break;
    }
    if (area.x > CHART_GAP)
        return;
    const char *text = selected ? _("The selected ship has no power reserve")
                                : _("No ship here has a power reserve");
    const BnTextStyle style = {.size = 11, .colour = BN_PARCHMENT};
    area =
        (BnArea){area.x, area.y + area.height - 20, bn_paint_measure_text(text, &style) + 16, 20};
    draw_panel(frame->cr, area);
    bn_paint_text(frame->cr, text, (BnPosition){area.x + 8, area.y + 10}, &style);
}

static void add_corner_brackets(cairo_t *cr, BnBox box)
{
    const double bracket_length = fmin(box.right - box.left, box.bottom - box.top) * 0.22;
    for (int corner = 0; corner < 4; corner++) {
        const double x = corner & 1 ? box.right : box.left;
        const double y = corner & 2 ? box.bottom : box.top;
        cairo_move_to(cr, corner & 1 ? x - bracket_length : x + bracket_length, y);
        cairo_line_to(cr, x, y);
        cairo_line_to(cr, x, corner & 2 ? y - bracket_length : y + bracket_length);
    }
}

static void draw_crosshair(const BnFrame *frame, BnPoint aim)
{
    bn_paint_marker(frame->cr, BN_MARKER_RING, world_to_screen(frame, aim), 11, BN_YELLOW);
    bn_paint_marker(frame->cr, BN_MARKER_CROSS, world_to_screen(frame, aim), 3.5, BN_YELLOW);
}

void bn_draw_selection(const BnFrame *frame)
{
    const BnRef selected = frame->selected;
    if (!bn_ref_is_alive(frame->battle, bn_ref_get_unit(selected)))
        return;
    cairo_t *cr = frame->cr;
    cairo_save(cr);
    bn_paint_apply_camera(cr, &frame->camera);
    if (selected.kind == BN_UNIT_TROOP) {
        const BnTroop *troop = &frame->troops[selected.index];
        const float radius = bn_max(troop->stats->size / 2 + 0.2F, 7 / frame->camera.scale);
        add_corner_brackets(cr,
                            bn_box_make_square(bn_frame_get_troop_position(frame, troop), radius));
        bn_paint_stroke_outlined(cr, BN_WHITE, 1.5);
        cairo_restore(cr);
        if (troop->manual_aim)
            draw_crosshair(frame, troop->aim);
        return;
    }
    const BnShip *ship = &frame->ships[selected.index];
    bn_frame_push_ship_transform(frame, ship);
    add_corner_brackets(cr, bn_box_grow(ship->extent, 0.5F));
    bn_paint_stroke_outlined(cr, BN_WHITE, 1.5);
    if (selected.module != BN_NONE) {
        bn_paint_add_rounded_rect(cr, bn_box_to_area(ship->hull->modules[selected.module].box),
                                  0.1);
        bn_paint_stroke_outlined(cr, BN_YELLOW, 1.5);
    }
    cairo_restore(cr);
    cairo_restore(cr);
    if (ship->manual_aim)
        draw_crosshair(frame, ship->aim);
}

/* Returns the message of a tile effect, or NULL. The caller frees it. */
static char *dup_effect_message(const BnFrame *frame, int32_t effect)
{
    const BnRecord *record =
        bn_catalogue_get_record(frame->scene->catalogue, BN_KIND_EFFECT, effect);
    return bn_record_dup_value(record,
                               bn_table_find_field(bn_stats_get_table(BN_KIND_EFFECT), "message"));
}

void bn_draw_messages(const BnFrame *frame)
{
    /* Newest first, so that several troops on one tile show the message once. */
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    int count;
    const BnEvent *events = bn_frame_get_events(frame, MESSAGE_SECONDS, &count);
    for (int i = count - 1; i >= 0; i--) {
        const BnEvent *event = &events[i];
        if (event->kind != BN_EVENT_EFFECT ||
            !bn_frame_is_point_visible(frame, event->position, 0) ||
            !g_hash_table_add(shown, GINT_TO_POINTER(event->detail + 1)))
            continue;
        g_autofree char *text = dup_effect_message(frame, event->detail);
        if (!text || !*text)
            continue;
        const BnTextStyle style = {
            .size = 12, .colour = BN_INK, .align = 0.5, .max_width = frame->camera.width - 24};
        const double width = bn_paint_measure_text(text, &style) + 16;
        BnPosition position = world_to_screen(frame, event->position);
        position.x = fmax(fmin(position.x, frame->camera.width - width / 2 - 4), width / 2 + 4);
        position.y = fmax(position.y - frame->camera.scale - 14, 15);
        bn_paint_add_rounded_rect(frame->cr,
                                  (BnArea){position.x - width / 2, position.y - 11, width, 22}, 7);
        bn_paint_set_colour(frame->cr, BN_PARCHMENT);
        cairo_fill_preserve(frame->cr);
        bn_paint_stroke(frame->cr, BN_OUTLINE_COLOUR, 1);
        bn_paint_text(frame->cr, text, position, &style);
    }
}
