/* Overlays about the terrain, and routes over it. */
#include "render/battle/overlay-list.h"

#include "ballonet/ground.h"

#include <glib/gi18n.h>

#define MAX_RAMP_COST 8
#define LABEL_MARGIN_PIXELS 40

struct BnPathCache {
    BnSetup *setup; /* The cache key. */
    BnPathfinder *pathfinder;
    uint64_t reach_key;
    bool *reachable; /* For each cell, whether it is reachable without a boat. */
    bool *reachable_by_boat;
};

BnPathCache *bn_path_cache_new(void)
{
    return g_new0(BnPathCache, 1);
}

static void clear_cache(BnPathCache *cache)
{
    g_clear_pointer(&cache->pathfinder, bn_pathfinder_free);
    g_clear_pointer(&cache->setup, bn_setup_unref);
    g_clear_pointer(&cache->reachable, g_free);
    g_clear_pointer(&cache->reachable_by_boat, g_free);
}

void bn_path_cache_free(BnPathCache *cache)
{
    clear_cache(cache);
    g_free(cache);
}

static BnPathfinder *get_pathfinder(const BnFrame *frame)
{
    BnPathCache *cache = frame->paths;
    if (cache->setup != frame->scene->setup) {
        clear_cache(cache);
        cache->setup = bn_setup_ref(frame->scene->setup);
        cache->pathfinder = bn_pathfinder_new(&frame->parts->terrain);
    }
    return cache->pathfinder;
}

typedef BnColour (*CellColourFunc)(const BnFrame *frame, const BnTileRule *rule, int32_t cell,
                                   const void *data);

/* Below one pixel per cell, only every `step`th cell is sampled. */
static void tint_terrain(const BnFrame *frame, CellColourFunc colour, const void *data)
{
    const BnTerrain *terrain = &frame->parts->terrain;
    const int step = (int)ceil(1 / frame->camera.scale);
    const int left = fmax(floor(frame->visible.left / step) * step, terrain->left);
    const int top = fmax(floor(frame->visible.top / step) * step, terrain->top);
    const int width =
        ceil((fmin(frame->visible.right, terrain->left + terrain->width) - left) / step);
    const int height =
        ceil((fmin(frame->visible.bottom, terrain->top + terrain->height) - top) / step);
    if (width <= 0 || height <= 0)
        return;
    g_autofree BnColour *colours = g_new(BnColour, (gsize)width * height);
    for (int row = 0; row < height; row++) {
        int32_t cell = (top + row * step - terrain->top) * terrain->width + left - terrain->left;
        for (int column = 0; column < width; column++, cell += step)
            colours[row * width + column] =
                colour(frame, &terrain->rules[terrain->cells[cell]], cell, data);
    }
    bn_paint_grid(frame->cr, colours, width, height,
                  (BnArea){left, top, width * step, height * step});
}

static BnColour get_depth_colour(const BnFrame *frame, const BnTileRule *rule, int32_t cell,
                                 const void *data)
{
    static const BnColour depths[] = {BN_CLEAR, BN_SURF_COLOUR, BN_SHALLOWS_COLOUR, BN_SEA_COLOUR,
                                      BN_OCEAN_COLOUR};
    return depths[rule->water];
}

void bn_overlay_draw_depth(const BnFrame *frame)
{
    tint_terrain(frame, get_depth_colour, NULL);
}

static BnColour get_cost_colour(const BnFrame *frame, const BnTileRule *rule, int32_t cell,
                                const void *data)
{
    if (rule->cost <= 1 || rule->solid)
        return BN_CLEAR;
    return bn_colour_fade(bn_colour_from_heat(logf(rule->cost) / log(MAX_RAMP_COST)), 0.8);
}

void bn_overlay_draw_cost(const BnFrame *frame)
{
    tint_terrain(frame, get_cost_colour, NULL);
    if (frame->camera.scale < BN_CLOSE_SCALE)
        return;
    for (int32_t y = bn_floor(frame->visible.top); (float)y < frame->visible.bottom; y++) {
        for (int32_t x = bn_floor(frame->visible.left); (float)x < frame->visible.right; x++) {
            const BnTileRule *rule = bn_terrain_get_rule(&frame->parts->terrain, x, y);
            const BnPoint centre = bn_cell_get_centre((BnCell){x, y});
            if (rule->effect != BN_NONE) {
                bn_frame_draw_marker(frame, BN_MARKER_DIAMOND, centre, BN_WHITE);
            } else if (rule->cost > 1 && !rule->solid && frame->camera.scale >= 22) {
                char text[16];
                g_snprintf(text, sizeof text, "%.3g", rule->cost);
                bn_paint_text(
                    frame->cr, text, bn_point_to_position(centre),
                    &(BnTextStyle){.size = 10, .colour = BN_WHITE, .align = 0.5, .outlined = true});
            }
        }
    }
}

/* The unit whose movement rules the overlays show. */
typedef struct {
    const BnTroop *troop; /* NULL for a ship, or if there is no unit. */
    BnMover mover;
    BnPoint position;
    bool has_position;
} Subject;

static const BnTroop *find_first_ground_troop(const BnFrame *frame)
{
    const BnTroop *boat = NULL;
    BN_FOR_EACH_TROOP (troop, frame) {
        if (bn_troop_is_on_the_ground(troop) && troop->stats->ground.seats == 0)
            return troop;
        if (bn_troop_is_on_the_ground(troop) && troop->side != BN_NONE && !boat)
            boat = troop;
    }
    return boat;
}

/* Returns the selected unit, else the first ground troop, else the first ship. */
static Subject find_subject(const BnFrame *frame)
{
    const BnRef selected = frame->selected;
    const BnTroop *troop = selected.kind == BN_UNIT_TROOP ? &frame->troops[selected.index]
                                                          : find_first_ground_troop(frame);
    if (selected.kind == BN_UNIT_SHIP || (!troop && frame->ship_count > 0)) {
        const BnShip *ship = &frame->ships[selected.kind == BN_UNIT_SHIP ? selected.index : 0];
        return (Subject){NULL, bn_mover_make_for_hull(ship->hull), ship->position, true};
    }
    if (!troop)
        return (Subject){.mover = bn_mover_make_default()};
    return (Subject){troop, bn_mover_make_for_troop(troop->stats),
                     bn_troop_get_position(frame->battle, troop), true};
}

static void draw_subject_ring(const BnFrame *frame, const Subject *subject)
{
    if (subject->has_position)
        bn_paint_marker(frame->cr, BN_MARKER_RING, bn_point_to_position(subject->position),
                        round(CLAMP(frame->camera.scale, 9, 60)), BN_WHITE);
}

static BnColour get_passability_colour(const BnFrame *frame, const BnTileRule *rule, int32_t cell,
                                       const void *data)
{
    const BnMover *mover = data;
    const int32_t width = frame->parts->terrain.width;
    /* Chequered, since red on green is invisible with red-green colour blindness. */
    if (!bn_mover_can_enter(mover, rule))
        return (cell % width + cell / width) % 2 ? 0xB0D55E00 : 0xB0501800;
    return mover->stamina > 0 && rule->water > BN_WATER_SURF ? 0x50FFFFFF : BN_CLEAR;
}

void bn_overlay_draw_passability(const BnFrame *frame)
{
    const Subject subject = find_subject(frame);
    tint_terrain(frame, get_passability_colour, &subject.mover);
    draw_subject_ring(frame, &subject);
}

static BnCell get_cell(BnPoint point)
{
    return bn_point_to_cell(point.x, point.y);
}

static uint64_t hash_cell(uint64_t key, BnPoint point)
{
    return ((key * 1000003 + get_cell(point).x) * 1000003 + get_cell(point).y) * 1000003;
}

/* Changes whenever the subject or a boat enters another cell. */
static uint64_t compute_reach_key(const BnFrame *frame, const Subject *subject)
{
    const uint64_t unit_id = subject->troop ? subject->troop->id : frame->view->selection.unit;
    uint64_t key = hash_cell(unit_id, subject->position);
    BN_FOR_EACH_TROOP (troop, frame)
        if (troop->stats->ground.seats > 0 && troop->state != BN_TROOP_DEAD)
            key = hash_cell(key + bn_troop_get_rider_count(troop), troop->position);
    return key;
}

static BnColour get_reach_colour(const BnFrame *frame, const BnTileRule *rule, int32_t cell,
                                 const void *data)
{
    if (frame->paths->reachable[cell])
        return 0x70000000 | (BN_YELLOW & 0xFFFFFF);
    return frame->paths->reachable_by_boat[cell] ? 0x80000000 | (BN_PURPLE & 0xFFFFFF) : 0x70101018;
}

void bn_overlay_draw_reach(const BnFrame *frame)
{
    const Subject subject = find_subject(frame);
    if (!subject.has_position)
        return;
    BnPathfinder *pathfinder = get_pathfinder(frame);
    BnPathCache *cache = frame->paths;
    const uint64_t key = compute_reach_key(frame, &subject);
    if (!cache->reachable || cache->reach_key != key) {
        const gsize cells = (gsize)frame->parts->terrain.width * frame->parts->terrain.height;
        g_free(cache->reachable);
        g_free(cache->reachable_by_boat);
        cache->reachable = g_new0(bool, cells + 1);
        cache->reachable_by_boat = g_new0(bool, cells + 1);
        cache->reach_key = key;
        const BnCell from = get_cell(subject.position);
        bn_pathfinder_mark_reachable(
            pathfinder, &(BnPathQuery){.mover = subject.mover, .from = from}, cache->reachable);
        if (subject.troop)
            bn_ground_mark_reachable(pathfinder, frame->battle, subject.troop->stats, from,
                                     cache->reachable_by_boat);
    }
    tint_terrain(frame, get_reach_colour, NULL);
    draw_subject_ring(frame, &subject);
}

/* Adds to the path the boat legs of `route` if `in_boat` is true, else the other legs. */
static void trace_legs(const BnFrame *frame, const BnRoute *route, bool in_boat)
{
    g_autofree BnPoint *points = g_new(BnPoint, route->count);
    int count = 0;
    for (int32_t i = 0; i < route->count; i++) {
        points[count++] = bn_cell_get_centre(route->waypoints[i].cell);
        if (i + 1 == route->count || (route->waypoints[i + 1].boat != BN_NONE) != in_boat) {
            bn_frame_trace_polyline(frame, points, count);
            count = 0;
        }
    }
}

static void draw_route(const BnFrame *frame, const BnRoute *route, BnColour land_colour,
                       BnColour boat_colour)
{
    trace_legs(frame, route, false);
    bn_frame_stroke_path(frame, land_colour, 2);
    bn_frame_set_dashed(frame, true);
    trace_legs(frame, route, true);
    bn_frame_stroke_path(frame, boat_colour, 2);
    bn_frame_set_dashed(frame, false);
}

void bn_draw_ground_route(const BnFrame *frame, const BnTroop *troop)
{
    const BnRoute *route = bn_ground_find_troop_route(get_pathfinder(frame), frame->battle, troop);
    if (route && route->count > 1) {
        draw_route(frame, route, BN_TRAVEL_COLOUR, BN_TRAVEL_COLOUR);
        bn_frame_draw_marker(frame, BN_MARKER_DOT,
                             bn_cell_get_centre(route->waypoints[route->count - 1].cell),
                             BN_TRAVEL_COLOUR);
    }
}

void bn_overlay_draw_route(const BnFrame *frame)
{
    const BnPoints *probe = &frame->view->probe;
    const Subject subject = find_subject(frame);
    draw_subject_ring(frame, &subject);
    const BnCell from = get_cell(probe->items[0]);
    const BnCell to = get_cell(probe->items[1]);
    if (probe->count >= 2) {
        BnPathfinder *pathfinder = get_pathfinder(frame);
        const BnRoute *route =
            subject.troop
                ? bn_ground_find_route(pathfinder, frame->battle, subject.troop->stats, from, to)
                : bn_pathfinder_find_route(
                      pathfinder, &(BnPathQuery){.mover = subject.mover, .from = from, .to = to});
        if (route)
            draw_route(frame, route, BN_YELLOW, BN_WHITE);
        g_autofree char *text =
            route ? g_strdup_printf(_("Cost %.1f"), route->cost) : g_strdup(_("No route"));
        BnPosition position = bn_point_to_position(bn_cell_get_centre(to));
        bn_paint_marker(frame->cr, route ? BN_MARKER_DIAMOND : BN_MARKER_CROSS, position, 5,
                        BN_WHITE);
        /* The label stays in view even if the endpoint is outside it. */
        const BnPoint clamped = bn_box_clamp_point(
            bn_box_grow(frame->visible, -LABEL_MARGIN_PIXELS / frame->camera.scale),
            (BnPoint){position.x, position.y});
        position = (BnPosition){clamped.x, clamped.y - 16 / frame->camera.scale};
        bn_paint_text(
            frame->cr, text, position,
            &(BnTextStyle){
                .size = 12, .colour = BN_WHITE, .bold = true, .align = 0.5, .outlined = true});
    }
    if (probe->count > 0)
        bn_paint_marker(frame->cr, BN_MARKER_DOT, bn_point_to_position(bn_cell_get_centre(from)), 5,
                        BN_WHITE);
}
