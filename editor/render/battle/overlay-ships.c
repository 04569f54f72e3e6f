/* Overlays about ships and their modules. */
#include "render/battle/overlay-list.h"

#define BLAST_SECONDS 1.2F
#define TINT_OPACITY 0.78

/* Up to this radius, copying a ring is faster than stroking it. */
#define MAX_CACHED_RING_PIXELS 200

typedef void (*ModuleFunc)(const BnFrame *frame, const BnShip *ship,
                           const BnHullModule *hull_module, const BnModule *module);

static BnPoint get_module_centre(const BnShip *ship, const BnHullModule *hull_module)
{
    return bn_point_to_world(&ship->transform, bn_box_get_centre(hull_module->box));
}

static void visit_standing_modules(const BnFrame *frame, const BnShip *ship, ModuleFunc callback)
{
    const BnModule *modules = bn_ship_get_modules(frame->battle, ship);
    for (int32_t i = 0; i < ship->hull->module_count; i++)
        if (modules[i].state == BN_MODULE_STANDING)
            callback(frame, ship, &ship->hull->modules[i], &modules[i]);
}

static void visit_visible_modules(const BnFrame *frame, ModuleFunc callback)
{
    BN_FOR_EACH_SHIP (ship, frame)
        if (bn_frame_is_ship_visible(frame, ship))
            visit_standing_modules(frame, ship, callback);
}

typedef BnColour (*CellColourFunc)(const BnFrame *frame, const BnShip *ship, int32_t cell,
                                   const void *data);

/* Tints the cells of each ship, from an image with a pixel for each. */
static void tint_ships(const BnFrame *frame, CellColourFunc colour, const void *data)
{
    BN_FOR_EACH_SHIP (ship, frame) {
        if (!bn_frame_is_ship_visible(frame, ship))
            continue;
        const BnHull *hull = ship->hull;
        const BnModule *modules = bn_ship_get_modules(frame->battle, ship);
        g_autofree BnColour *colours = g_new0(BnColour, (gsize)hull->width * hull->height);
        for (int32_t cell = 0; cell < hull->width * hull->height; cell++) {
            const int32_t module = hull->cells[cell].module;
            if (module != BN_NONE && modules[module].state != BN_MODULE_FALLEN)
                colours[cell] = colour(frame, ship, cell, data);
        }
        bn_frame_push_ship_transform(frame, ship);
        bn_paint_grid(frame->cr, colours, hull->width, hull->height, bn_hull_get_area(hull));
        cairo_restore(frame->cr);
    }
}

static BnColour get_heat_tint(double heat)
{
    return heat > 0 ? bn_colour_fade(bn_colour_from_heat(heat), fmin(0.35 + heat, TINT_OPACITY))
                    : BN_CLEAR;
}

static BnColour get_health_colour(const BnFrame *frame, const BnShip *ship, int32_t cell,
                                  const void *data)
{
    const int32_t index = ship->hull->cells[cell].module;
    const BnModule *module = &bn_ship_get_modules(frame->battle, ship)[index];
    if (module->state != BN_MODULE_STANDING)
        return BN_CLEAR;
    return get_heat_tint(1 - module->health / ship->hull->modules[index].stats->health);
}

void bn_overlay_draw_health(const BnFrame *frame)
{
    tint_ships(frame, get_health_colour, NULL);
    BN_FOR_EACH_SHIP (ship, frame) {
        if (!bn_frame_is_ship_visible(frame, ship))
            continue;
        const BnModule *modules = bn_ship_get_modules(frame->battle, ship);
        for (int32_t i = 0; i < ship->hull->module_count; i++) {
            const BnHullModule *hull_module = &ship->hull->modules[i];
            if (modules[i].state == BN_MODULE_DESTROYED)
                bn_frame_draw_marker(frame, BN_MARKER_CROSS, get_module_centre(ship, hull_module),
                                     BN_WHITE);
            if (modules[i].state != BN_MODULE_STANDING || frame->camera.scale < 18 ||
                modules[i].health >= hull_module->stats->health)
                continue;
            char text[32];
            g_snprintf(text, sizeof text, "%.0f", ceilf(modules[i].health));
            bn_paint_text(
                frame->cr, text, bn_point_to_position(get_module_centre(ship, hull_module)),
                &(BnTextStyle){.size = 10, .colour = BN_WHITE, .align = 0.5, .outlined = true});
        }
    }
}

static BnColour get_damage_colour(const BnFrame *frame, const BnShip *ship, int32_t cell,
                                  const void *maximum)
{
    const float damage = bn_ship_get_cell_damage(frame->battle, ship)[cell];
    return damage > 0 ? get_heat_tint(sqrtf(damage / *(const float *)maximum)) : BN_CLEAR;
}

void bn_overlay_draw_damage(const BnFrame *frame)
{
    float maximum = 0;
    BN_FOR_EACH_SHIP (ship, frame) {
        const float *damage = bn_ship_get_cell_damage(frame->battle, ship);
        for (int32_t cell = 0; cell < ship->hull->width * ship->hull->height; cell++)
            maximum = bn_max(maximum, damage[cell]);
    }
    tint_ships(frame, get_damage_colour, &maximum);
}

static BnColour get_fire_colour(const BnFrame *frame, const BnShip *ship, int32_t cell,
                                const void *data)
{
    const int32_t index = ship->hull->cells[cell].module;
    const BnModule *module = &bn_ship_get_modules(frame->battle, ship)[index];
    if (module->state != BN_MODULE_STANDING)
        return BN_CLEAR;
    if (module->fire > 0)
        return bn_colour_fade(BN_YELLOW, 0.4 + 0.5 * module->fire);
    /* Mixed with a dark colour, since pure purple has low contrast on timber. */
    const double flammability = sqrtf(ship->hull->modules[index].stats->flammability);
    return bn_colour_fade(bn_colour_mix(BN_INK, BN_PURPLE, fmin(1.5 * flammability, 1)), 0.5);
}

static void draw_fire_marker(const BnFrame *frame, const BnShip *ship,
                             const BnHullModule *hull_module, const BnModule *module)
{
    if (module->fire > 0)
        bn_frame_draw_marker(frame, BN_MARKER_TRIANGLE, get_module_centre(ship, hull_module),
                             BN_YELLOW);
    else if (hull_module->stats->explosion > 0)
        bn_frame_draw_marker(frame, BN_MARKER_DIAMOND, get_module_centre(ship, hull_module),
                             BN_VERMILION);
    else if (module->stock[BN_SUPPLY_WATER] > 0)
        bn_frame_draw_marker(frame, BN_MARKER_DOT, get_module_centre(ship, hull_module),
                             BN_SKY_BLUE);
}

void bn_overlay_draw_fire(const BnFrame *frame)
{
    tint_ships(frame, get_fire_colour, NULL);
    visit_visible_modules(frame, draw_fire_marker);
}

static void draw_ring(const BnFrame *frame, BnPoint centre, float radius, BnColour colour)
{
    const double pixels = round(radius * frame->camera.scale);
    const BnArea view = bn_box_to_area(frame->visible);
    const bool encloses_view = radius > bn_distance(centre, bn_box_get_centre(frame->visible)) +
                                            hypot(view.width, view.height);
    if (pixels < 1 || encloses_view || !bn_frame_is_point_visible(frame, centre, radius))
        return;
    if (pixels <= MAX_CACHED_RING_PIXELS) {
        bn_paint_marker(frame->cr, BN_MARKER_CIRCLE, bn_point_to_position(centre), pixels, colour);
    } else {
        bn_paint_add_circle(frame->cr, bn_point_to_position(centre), radius);
        bn_paint_stroke(frame->cr, colour, 1.3);
    }
}

static void draw_explosion_radius(const BnFrame *frame, const BnShip *ship,
                                  const BnHullModule *hull_module, const BnModule *module)
{
    if (hull_module->stats->explosion > 0)
        draw_ring(frame, get_module_centre(ship, hull_module),
                  hull_module->stats->explosion / hull_module->stats->explosion_falloff,
                  bn_colour_fade(BN_WHITE, 0.6));
}

void bn_overlay_draw_blasts(const BnFrame *frame)
{
    int count;
    const BnEvent *events = bn_frame_get_events(frame, BLAST_SECONDS, &count);
    for (const BnEvent *event = events; event < events + count; event++) {
        if (event->kind != BN_EVENT_BLAST)
            continue;
        const BnColour colour = event->cause == BN_CAUSE_EXPLOSION ? BN_VERMILION : BN_YELLOW;
        const double remaining_fraction = 1 - bn_frame_get_age(frame, event->tick) / BLAST_SECONDS;
        draw_ring(frame, event->position, event->radius,
                  bn_colour_fade(colour, 2 * remaining_fraction));
    }
    visit_visible_modules(frame, draw_explosion_radius);
}

/* If a ship or one of its guns is selected, other guns are hidden. */
static bool is_gun_shown(const BnFrame *frame, const BnShip *ship, const BnHullModule *hull_module)
{
    const BnRef selected = frame->selected;
    if (!hull_module->weapon || ship->state != BN_SHIP_FIGHTING)
        return false;
    if (selected.kind != BN_UNIT_SHIP)
        return true;
    if (ship != &frame->ships[selected.index])
        return false;
    const BnHullModule *gun =
        selected.module == BN_NONE ? NULL : &ship->hull->modules[selected.module];
    return !gun || !gun->weapon || gun == hull_module;
}

/* Below BN_CLOSE_SCALE, identical arcs of one ship are drawn once. */
static bool is_duplicate_arc(const BnFrame *frame, const BnShip *ship,
                             const BnHullModule *hull_module)
{
    const BnModule *modules = bn_ship_get_modules(frame->battle, ship);
    for (const BnHullModule *other = ship->hull->modules; other < hull_module; other++)
        if (other->weapon == hull_module->weapon && bn_dot(other->aim, hull_module->aim) > 0.999F &&
            modules[other - ship->hull->modules].state == BN_MODULE_STANDING)
            return frame->camera.scale < BN_CLOSE_SCALE;
    return false;
}

static void draw_arc(const BnFrame *frame, const BnShip *ship, const BnHullModule *hull_module,
                     const BnModule *module)
{
    /* Full wedges are drawn only for a selected ship, since those of a fleet would hide the
     * battle. */
    const bool is_ship_selected = frame->selected.kind == BN_UNIT_SHIP;
    if (!is_gun_shown(frame, ship, hull_module) ||
        (!is_ship_selected && is_duplicate_arc(frame, ship, hull_module)))
        return;
    cairo_t *cr = frame->cr;
    const BnPoint centre = get_module_centre(ship, hull_module);
    const float range = bn_max(hull_module->weapon->range, hull_module->weapon->troop_range);
    if (!bn_frame_is_point_visible(frame, centre, range))
        return;
    const BnPoint aim = bn_vector_to_world(&ship->transform, hull_module->aim);
    const double aim_angle = atan2f(aim.y, aim.x);
    const double half_arc = hull_module->weapon->arc * G_PI / 360;
    cairo_move_to(cr, centre.x, centre.y);
    cairo_arc(cr, centre.x, centre.y, is_ship_selected ? range : fmin(range, 4),
              aim_angle - half_arc, aim_angle + half_arc);
    bn_paint_set_colour(cr, bn_colour_fade(BN_ORANGE, is_ship_selected ? 0.06 : 0.35));
    cairo_fill(cr);
    if (is_ship_selected && hull_module->weapon->arc < 360)
        cairo_move_to(cr, centre.x, centre.y);
    cairo_arc(cr, centre.x, centre.y, range, aim_angle - half_arc, aim_angle + half_arc);
    if (is_ship_selected)
        cairo_close_path(cr);
    bn_paint_stroke(cr, bn_colour_fade(BN_ORANGE, is_ship_selected ? 0.9 : 0.6), 1.2);

    if (is_ship_selected && bn_ref_is_alive(frame->battle, module->gun.target)) {
        bn_frame_set_dashed(frame, true);
        bn_frame_trace_polyline(
            frame, (BnPoint[]){centre, bn_ref_get_position(frame->battle, module->gun.target)}, 2);
        bn_frame_stroke_path(frame, BN_WHITE, 1.2);
        bn_frame_set_dashed(frame, false);
    }
}

void bn_overlay_draw_arcs(const BnFrame *frame)
{
    /* Antialiasing the arcs of a whole fleet would take longer than the rest of the frame. */
    if (frame->selected.kind != BN_UNIT_SHIP && frame->is_low_detail)
        cairo_set_antialias(frame->cr, CAIRO_ANTIALIAS_NONE);
    BN_FOR_EACH_SHIP (ship, frame)
        visit_standing_modules(frame, ship, draw_arc);
}

static void draw_gun_troop_range(const BnFrame *frame, const BnShip *ship,
                                 const BnHullModule *hull_module, const BnModule *module)
{
    if (is_gun_shown(frame, ship, hull_module) && hull_module->weapon->troop_range > 0)
        draw_ring(frame, get_module_centre(ship, hull_module), hull_module->weapon->troop_range,
                  BN_PURPLE);
}

void bn_overlay_draw_troop_range(const BnFrame *frame)
{
    const BnRef selected = frame->selected;
    if (selected.kind != BN_UNIT_TROOP)
        BN_FOR_EACH_SHIP (ship, frame)
            visit_standing_modules(frame, ship, draw_gun_troop_range);
    BN_FOR_EACH_TROOP (troop, frame) {
        const bool shown =
            selected.kind == BN_UNIT_NONE
                ? bn_troop_is_outside(troop)
                : selected.kind == BN_UNIT_TROOP && troop == &frame->troops[selected.index];
        if (shown && troop->stats->weapon != BN_NONE)
            draw_ring(frame, bn_troop_get_position(frame->battle, troop),
                      bn_stats_get_weapon(&frame->parts->stats, troop->stats->weapon)->troop_range,
                      bn_colour_fade(BN_WHITE, 0.6));
    }
}

static void draw_idle_marker(const BnFrame *frame, const BnShip *ship,
                             const BnHullModule *hull_module, const BnModule *module)
{
    static const BnLegendItem idle_markers[BN_IDLE_COUNT] = {
        [BN_IDLE_CREW] = {NULL, BN_MARKER_DOT, BN_MANNING_COLOUR},
        [BN_IDLE_AMMUNITION] = {NULL, BN_MARKER_DIAMOND, BN_AMMUNITION_COLOUR},
        [BN_IDLE_COAL] = {NULL, BN_MARKER_SQUARE, BN_COAL_COLOUR},
        [BN_IDLE_POWER] = {NULL, BN_MARKER_TRIANGLE, BN_PURPLE},
    };
    if (module->idle == BN_IDLE_NONE || ship->state != BN_SHIP_FIGHTING)
        return;
    bn_frame_push_ship_transform(frame, ship);
    bn_paint_box(frame->cr, bn_box_to_area(hull_module->box), bn_colour_fade(BN_INK, 0.55));
    cairo_restore(frame->cr);
    bn_frame_draw_marker(frame, idle_markers[module->idle].marker,
                         get_module_centre(ship, hull_module), idle_markers[module->idle].colour);
}

void bn_overlay_draw_supplies(const BnFrame *frame)
{
    visit_visible_modules(frame, draw_idle_marker);
}

void bn_overlay_draw_helm(const BnFrame *frame)
{
    BN_FOR_EACH_SHIP (ship, frame) {
        if (ship->state != BN_SHIP_FIGHTING)
            continue;
        if (ship->target != BN_NONE) {
            bn_frame_set_dashed(frame, true);
            bn_frame_trace_polyline(
                frame, (BnPoint[]){ship->position, frame->ships[ship->target].position}, 2);
            bn_frame_stroke_path(frame, BN_VERMILION, 1.2);
            bn_frame_set_dashed(frame, false);
        }
        if (ship->hull->kind == BN_SHIP_BUILDING || ship->helm == BN_HELM_STEER ||
            ship->helm == BN_HELM_TURN)
            continue;
        const BnPoint next = bn_ship_get_waypoint(ship);
        const BnPoint goal = frame->is_top_view && ship->helm != BN_HELM_MOVE ? next : ship->goal;
        bn_frame_trace_polyline(frame, (BnPoint[]){ship->position, next, goal}, 3);
        bn_frame_stroke_path(frame, BN_WHITE, 1.5);
        bn_frame_draw_marker(frame, BN_MARKER_DIAMOND, goal, BN_WHITE);
    }
}
