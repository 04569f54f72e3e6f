/* Overlays about troops and flyers, and the ghosts of an earlier run. */
#include "render/battle/overlay-list.h"

#define MAX_ROUTE_POINTS 256

#define GHOST_OPACITY 0.33
/* A ghost within this many cells of its current unit is hidden, since it would blur it. */
#define GHOST_MIN_DISTANCE 0.3F
#define SHIP_TRAIL_SAMPLES 120

static BnLegendItem get_job_marker(const BnTroop *troop)
{
    static const BnLegendItem supplies[BN_SUPPLY_COUNT] = {
        [BN_SUPPLY_AMMUNITION] = {NULL, BN_MARKER_DIAMOND, BN_AMMUNITION_COLOUR},
        [BN_SUPPLY_COAL] = {NULL, BN_MARKER_SQUARE, BN_COAL_COLOUR},
        [BN_SUPPLY_WATER] = {NULL, BN_MARKER_DOT, BN_WATER_COLOUR},
    };
    switch (troop->job) {
    case BN_JOB_MAN:
        return (BnLegendItem){NULL, BN_MARKER_RING, BN_MANNING_COLOUR};
    case BN_JOB_FETCH:
    case BN_JOB_CARRY:
        return supplies[troop->supply];
    case BN_JOB_REPAIR:
        return (BnLegendItem){NULL, BN_MARKER_TRIANGLE, BN_REPAIR_COLOUR};
    case BN_JOB_DEFEND:
    case BN_JOB_BOARD:
    case BN_JOB_CAPTURE:
        return (BnLegendItem){NULL, BN_MARKER_CROSS, BN_FIGHTING_COLOUR};
    case BN_JOB_NONE:
        break;
    }
    return (BnLegendItem){NULL, BN_MARKER_DOT, BN_TRAVEL_COLOUR};
}

/* Removes collinear points, since each costs a line join. Returns the new count. */
static int remove_collinear_points(BnPoint *points, int count)
{
    int point_count = MIN(count, 1);
    for (int i = 1; i < count; i++) {
        const BnPoint before = bn_subtract(points[i], points[point_count - 1]);
        const BnPoint after =
            i + 1 < count ? bn_subtract(points[i + 1], points[i]) : (BnPoint){0, 0};
        if (bn_dot(before, after) <= 0 || fabsf(bn_cross(before, after)) > 0.01F)
            points[point_count++] = points[i];
    }
    return point_count;
}

static void draw_route(const BnFrame *frame, const BnTroop *troop, BnColour colour)
{
    BnPoint points[MAX_ROUTE_POINTS];
    const int count = remove_collinear_points(
        points, bn_troop_get_route(frame->battle, troop, points, MAX_ROUTE_POINTS));
    if (count < 2)
        return;
    /* Offset, so that routes through one corridor do not overlap. */
    const float offset =
        troop->state == BN_TROOP_INSIDE ? (bn_sample_noise(troop->id, 2) - 0.5) * 0.5 : 0;
    for (int i = 0; i < count; i++)
        points[i] = bn_add(points[i], (BnPoint){offset, offset});
    if (troop->state == BN_TROOP_INSIDE && frame->camera.scale < BN_NEAR_SCALE) {
        bn_frame_draw_hairline(frame, points, count, colour);
    } else {
        bn_frame_trace_polyline(frame, points, count);
        bn_frame_stroke_path(frame, colour, 1.5);
    }
    if (frame->camera.scale >= BN_CLOSE_SCALE)
        bn_frame_draw_marker(frame, get_job_marker(troop).marker, points[count - 1], colour);
}

void bn_overlay_draw_paths(const BnFrame *frame)
{
    BN_FOR_EACH_TROOP (troop, frame) {
        if (troop->state == BN_TROOP_INSIDE &&
            bn_frame_is_ship_visible(frame, &frame->ships[troop->ship])) {
            draw_route(frame, troop, get_job_marker(troop).colour);
        } else if (bn_troop_is_on_the_ground(troop)) {
            bn_draw_ground_route(frame, troop);
        }
    }
}

void bn_overlay_draw_jobs(const BnFrame *frame)
{
    BN_FOR_EACH_TROOP (troop, frame) {
        if (troop->state != BN_TROOP_INSIDE || troop->job == BN_JOB_NONE)
            continue;
        const BnLegendItem item = get_job_marker(troop);
        bn_frame_draw_marker(
            frame, item.marker,
            bn_add(bn_frame_get_troop_position(frame, troop), (BnPoint){0, -0.45F}), item.colour);
    }
}

void bn_overlay_draw_boarding(const BnFrame *frame)
{
    BN_FOR_EACH_TROOP (troop, frame) {
        if (troop->state == BN_TROOP_DEAD ||
            (troop->job != BN_JOB_BOARD && troop->job != BN_JOB_CAPTURE))
            continue;
        bn_frame_set_dashed(frame, troop->job == BN_JOB_BOARD);
        draw_route(frame, troop, troop->job == BN_JOB_BOARD ? BN_YELLOW : BN_FIGHTING_COLOUR);
    }
    BN_FOR_EACH_SHIP (ship, frame) {
        const BnHull *hull = ship->hull;
        const BnModule *modules = bn_ship_get_modules(frame->battle, ship);
        for (int32_t i = 0; bn_frame_is_ship_visible(frame, ship) && i < hull->entry_count; i++)
            if (modules[hull->cells[hull->entries[i]].module].state == BN_MODULE_STANDING)
                bn_frame_draw_marker(
                    frame, BN_MARKER_DIAMOND,
                    bn_point_to_world(&ship->transform,
                                      bn_hull_get_cell_centre(hull, hull->entries[i])),
                    BN_GREEN);
    }
}

static void draw_ship_trail(const BnFrame *frame, const BnShip *ship, BnColour colour)
{
    int count;
    const BnPoint *path =
        bn_run_get_ship_path(frame->run, (int)(ship - frame->ships), frame->tick, &count);
    const int first = MAX(count - SHIP_TRAIL_SAMPLES, 0);
    BnPoint points[SHIP_TRAIL_SAMPLES + 1];
    int point_count = 0;
    for (int i = first; i < count; i++)
        if (point_count == 0 ||
            bn_distance(points[point_count - 1], path[i]) * frame->camera.scale > 4)
            points[point_count++] = path[i];
    points[point_count++] = ship->position;
    bn_frame_set_dashed(frame, true);
    bn_frame_trace_polyline(frame, points, point_count);
    bn_paint_stroke(frame->cr, colour, 1.5);
    bn_frame_set_dashed(frame, false);
}

static void draw_troop_trail(const BnFrame *frame, const BnTroop *troop, const BnTrail *trail,
                             BnColour colour)
{
    if (trail->count < 2 || !bn_troop_is_outside(troop))
        return;
    BnPoint points[BN_TRAIL_POINTS + 1];
    int count = 0;
    for (int i = 0; i < trail->count; i++)
        if (count == 0 ||
            bn_distance(points[count - 1], trail->points[i]) * frame->camera.scale > 6)
            points[count++] = trail->points[i];
    points[count++] = bn_troop_get_position(frame->battle, troop);
    const int half = count / 2;
    bn_frame_trace_polyline(frame, points, half + 1);
    bn_paint_stroke(frame->cr, bn_colour_fade(colour, 0.45), 1.2);
    bn_frame_trace_polyline(frame, points + half, count - half);
    bn_paint_stroke(frame->cr, colour, 1.6);
}

void bn_overlay_draw_trails(const BnFrame *frame)
{
    BN_FOR_EACH_SHIP (ship, frame)
        if (ship->state != BN_SHIP_GONE)
            draw_ship_trail(frame, ship, bn_side_get_tint(frame->scene, ship->side));
    int count;
    const BnTrail *trails = bn_run_compute_trails(frame->run, frame->tick, &count);
    for (int i = 0; i < MIN(count, frame->troop_count); i++)
        draw_troop_trail(frame, &frame->troops[i], &trails[i],
                         bn_side_get_tint(frame->scene, frame->troops[i].side));
}

static void draw_arrow_head(const BnFrame *frame, BnPoint from, BnPoint tip, BnColour colour)
{
    const BnPoint back = bn_scale(bn_normalize(bn_subtract(from, tip)), 7 / frame->camera.scale);
    const BnPoint left = bn_add(tip, bn_rotate(back, bn_make_direction(28)));
    const BnPoint right = bn_add(tip, bn_rotate(back, bn_make_direction(-28)));
    bn_frame_trace_polyline(frame, (BnPoint[]){left, tip, right}, 3);
    bn_paint_set_colour(frame->cr, colour);
    cairo_fill(frame->cr);
}

void bn_overlay_draw_strafing(const BnFrame *frame)
{
    BN_FOR_EACH_TROOP (troop, frame) {
        const bool intercepts = troop->state == BN_TROOP_INTERCEPTING;
        if (troop->state != BN_TROOP_STRAFING && !intercepts)
            continue;
        const BnFlightInfo flight = bn_troop_get_flight_info(troop);
        const BnColour colour = intercepts ? BN_WHITE : BN_ORANGE;
        if (intercepts) {
            bn_frame_set_dashed(frame, true);
            bn_frame_trace_polyline(frame, flight.attack_line, 2);
            bn_paint_stroke(frame->cr, colour, 1.3);
            bn_frame_set_dashed(frame, false);
        } else {
            bn_frame_draw_hairline(frame, flight.attack_line, 2, bn_colour_fade(colour, 0.8));
        }
        draw_arrow_head(frame, flight.attack_line[0], flight.attack_line[1], colour);
    }
}

void bn_overlay_draw_steering(const BnFrame *frame)
{
    BN_FOR_EACH_TROOP (troop, frame) {
        if (!bn_troop_is_airborne(troop) || troop->state == BN_TROOP_CRASHING)
            continue;
        const BnFlightInfo flight = bn_troop_get_flight_info(troop);
        bn_frame_trace_polyline(frame, (BnPoint[]){troop->position, flight.steering_point}, 2);
        bn_paint_stroke(frame->cr, BN_PURPLE, 1.2);
        bn_frame_draw_marker(frame, BN_MARKER_DIAMOND, flight.steering_point, BN_PURPLE);
        if (troop->helm != BN_HELM_STEER)
            bn_frame_draw_marker(frame, BN_MARKER_RING, troop->goal, BN_WHITE);
    }
}

/* Returns the ground or water surface within `depth` cells below `point`, else `point`. */
static BnPoint find_ground_below(const BnFrame *frame, BnPoint point)
{
    const int32_t depth = 10;
    int32_t y = bn_floor(point.y);
    for (; y < bn_floor(point.y) + depth; y++) {
        const BnTileRule *rule = bn_terrain_get_rule(&frame->parts->terrain, bn_floor(point.x), y);
        if ((rule->solid && !rule->floating) || rule->water)
            return (BnPoint){point.x, bn_max(y, point.y)};
    }
    return point;
}

void bn_overlay_draw_probes(const BnFrame *frame)
{
    static const BnLegendItem rules[] = {
        [BN_AVOID_NONE] = {NULL, BN_MARKER_DOT, BN_GREEN},
        [BN_AVOID_LEVEL] = {NULL, BN_MARKER_SQUARE, BN_YELLOW},
        [BN_AVOID_PULL_UP] = {NULL, BN_MARKER_TRIANGLE, BN_VERMILION},
        [BN_AVOID_DISABLED] = {NULL, BN_MARKER_RING, BN_WHITE},
    };
    BN_FOR_EACH_TROOP (troop, frame) {
        if (!bn_troop_is_airborne(troop) || frame->is_top_view)
            continue;
        const BnLegendItem *rule = &rules[bn_troop_get_flight_info(troop).avoidance];
        const BnPoint position = troop->position;
        const BnPoint probe = bn_troop_get_flight_info(troop).ground_probe;
        bn_frame_trace_polyline(frame,
                                (BnPoint[]){find_ground_below(frame, position), position, probe,
                                            find_ground_below(frame, probe)},
                                4);
        bn_paint_stroke(frame->cr, rule->colour, 1.2);
        bn_frame_draw_marker(frame, rule->marker, position, rule->colour);
        bn_frame_draw_marker(frame, rule->marker, probe, rule->colour);
    }
}

/* Returns whether the unit `id`, at `position` in the ghost's battle, is dead or elsewhere in
 * `frame`. */
static bool has_diverged(const BnFrame *frame, BnUnitId id, BnPoint position)
{
    const BnRef unit = bn_battle_find_unit(frame->battle, id);
    return !bn_ref_is_alive(frame->battle, unit) ||
           bn_distance(bn_ref_get_position(frame->battle, unit), position) > GHOST_MIN_DISTANCE;
}

void bn_overlay_draw_ghost(const BnFrame *frame)
{
    if (!frame->view->ghost || !frame->view->ghost_battle)
        return;
    const BnFrame ghost = bn_frame_derive_ghost(frame);
    BN_FOR_EACH_SHIP (ship, &ghost) {
        if (ship->state == BN_SHIP_GONE || !has_diverged(frame, ship->id, ship->position))
            continue;
        const BnColour colour =
            bn_colour_mix(bn_side_get_tint(ghost.scene, ship->side), BN_WHITE, 0.6);
        draw_ship_trail(&ghost, ship, colour);
        if (bn_frame_is_ship_visible(&ghost, ship))
            bn_draw_ghost_ship(&ghost, ship, GHOST_OPACITY);
    }
    int count;
    const BnTrail *trails = bn_run_compute_trails(ghost.run, ghost.tick, &count);
    BN_FOR_EACH_TROOP (troop, &ghost) {
        if (!bn_troop_is_outside(troop) ||
            !has_diverged(frame, troop->id, bn_troop_get_position(ghost.battle, troop)))
            continue;
        if (troop - ghost.troops < count)
            draw_troop_trail(&ghost, troop, &trails[troop - ghost.troops],
                             bn_colour_fade(BN_WHITE, GHOST_OPACITY));
        bn_draw_troop(&ghost, troop, GHOST_OPACITY);
    }
}
