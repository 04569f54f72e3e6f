#include "render/ship/blueprint.h"

#include "render/common/legend.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define BACKGROUND_COLOUR 0xFF27496BU
#define MIN_GRID_SCALE 6
/* The walking time at the top of the colour ramp. */
#define MAX_WALK_SECONDS 10.0
#define ARC_STEP 2
#define ARC_RADIUS 5.0

typedef struct {
    cairo_t *cr;
    const BnRenderStyle *style;
    const BnHull *hull;
    BnBlueprintOverlay overlay;
    int focus;
} OverlayContext;

static BnArea get_cell_area(const BnHull *hull, int cell)
{
    const BnPoint centre = bn_hull_get_cell_centre(hull, cell);
    return (BnArea){centre.x - 0.5, centre.y - 0.5, 1, 1};
}

/* Text keeps its size in pixels, whatever the zoom. */
static void draw_label(cairo_t *cr, BnPosition position, const char *text)
{
    cairo_user_to_device(cr, &position.x, &position.y);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    const BnTextStyle style = {.size = 11, .colour = BN_WHITE, .bold = true, .align = 0.5};
    const double width = bn_paint_measure_text(text, &style) + 6;
    bn_paint_box(cr, (BnArea){position.x - width / 2, position.y - 8, width, 16}, BN_PANEL);
    bn_paint_text(cr, text, position, &style);
    cairo_restore(cr);
}

static float *compute_walking_times(const BnHull *hull, int start)
{
    float *seconds = g_new(float, (size_t)hull->width * hull->height);
    bn_hull_compute_walking_times(hull, start, seconds);
    return seconds;
}

static void draw_doors(const OverlayContext *context)
{
    const BnHull *hull = context->hull;
    g_autofree float *seconds = compute_walking_times(hull, BN_FROM_QUARTERS);
    for (int cell = 0; cell < hull->width * hull->height; cell++) {
        if (hull->cells[cell].walkable)
            bn_paint_box(context->cr, get_cell_area(hull, cell),
                         bn_colour_fade(isfinite(seconds[cell]) ? BN_SKY_BLUE : BN_VERMILION, 0.6));
    }
    for (int cell = 0; cell < hull->width * hull->height; cell++) {
        const BnHullCell *hull_cell = &hull->cells[cell];
        const BnPosition centre = bn_point_to_position(bn_hull_get_cell_centre(hull, cell));
        if ((hull_cell->exits & BN_DOOR_RIGHT) && hull_cell[1].module != hull_cell->module)
            bn_paint_marker(context->cr, BN_MARKER_DOT, (BnPosition){centre.x + 0.5, centre.y}, 2.5,
                            BN_WHITE);
        if ((hull_cell->exits & BN_DOOR_BOTTOM) &&
            hull_cell[hull->width].module != hull_cell->module)
            bn_paint_marker(context->cr, BN_MARKER_DOT, (BnPosition){centre.x, centre.y + 0.5}, 2.5,
                            BN_WHITE);
        if (hull_cell->entry)
            bn_paint_marker(context->cr, BN_MARKER_TRIANGLE, centre, 4, BN_YELLOW);
    }
}

static void draw_walking_times(const OverlayContext *context)
{
    const BnHull *hull = context->hull;
    const BnSupply supply = (BnSupply)(context->overlay - BN_BLUEPRINT_OVERLAY_AMMUNITION);
    g_autofree float *seconds = compute_walking_times(hull, supply);
    for (int cell = 0; cell < hull->width * hull->height; cell++) {
        if (isfinite(seconds[cell]))
            bn_paint_box(context->cr, get_cell_area(hull, cell),
                         bn_colour_fade(
                             bn_colour_from_heat(MIN(seconds[cell] / MAX_WALK_SECONDS, 1)), 0.65));
        else if (hull->cells[cell].walkable)
            bn_paint_marker(context->cr, BN_MARKER_CROSS,
                            bn_point_to_position(bn_hull_get_cell_centre(hull, cell)), 3,
                            BN_VERMILION);
    }
    for (const BnHullModule *module = hull->modules; module < hull->modules + hull->module_count;
         module++) {
        const bool is_consumer = (supply == BN_SUPPLY_AMMUNITION && module->weapon) ||
                                 (supply == BN_SUPPLY_COAL && module->stats->coal_time > 0);
        const BnPosition centre = bn_point_to_position(bn_box_get_centre(module->box));
        if (module->stats->stores[supply] > 0) {
            bn_paint_marker(context->cr, BN_MARKER_DIAMOND, centre, 5, BN_SKY_BLUE);
        } else if ((is_consumer || module - hull->modules == context->focus) &&
                   module->post != BN_NONE && isfinite(seconds[module->post])) {
            g_autofree char *text = g_strdup_printf(_("%.1f s"), seconds[module->post]);
            draw_label(context->cr, centre, text);
        }
    }
}

static void add_sector_path(cairo_t *cr, BnPoint centre, double radius, int degrees)
{
    cairo_arc(cr, centre.x, centre.y, radius, (degrees - ARC_STEP / 2.0) * G_PI / 180,
              (degrees + ARC_STEP / 2.0) * G_PI / 180);
}

static void draw_arcs(const OverlayContext *context)
{
    const BnHull *hull = context->hull;
    const bool focused = context->focus != BN_NONE && hull->modules[context->focus].weapon;
    bool covered[360 / ARC_STEP] = {false};
    for (int gun = 0; gun < hull->module_count; gun++) {
        if (!hull->modules[gun].weapon || (focused && gun != context->focus))
            continue;
        const BnPoint muzzle = bn_hull_get_firepoint(hull, gun, 0);
        for (int degrees = 0; degrees < 360; degrees += ARC_STEP) {
            if (!bn_hull_can_fire(hull, gun, bn_make_direction((float)degrees)))
                continue;
            covered[degrees / ARC_STEP] = true;
            cairo_move_to(context->cr, muzzle.x, muzzle.y);
            add_sector_path(context->cr, muzzle, focused ? 2 * ARC_RADIUS : ARC_RADIUS, degrees);
            cairo_close_path(context->cr);
        }
        bn_paint_set_colour(
            context->cr,
            bn_colour_fade(hull->modules[gun].weapon->troop_range > 0 ? BN_SKY_BLUE : BN_YELLOW,
                           0.4));
        cairo_fill(context->cr);
    }
    /* Around the ship, mark the directions in which no gun can fire. */
    for (int degrees = 0; degrees < 360; degrees += ARC_STEP) {
        const BnPoint direction = bn_make_direction((float)degrees);
        const BnPosition position = {hull->centre.x + direction.x * (hull->width / 2.0 + 1),
                                     hull->centre.y + direction.y * (hull->height / 2.0 + 1)};
        if (!covered[degrees / ARC_STEP] && degrees % (2 * ARC_STEP) == 0)
            bn_paint_marker(context->cr, BN_MARKER_CROSS, position, 2.5, BN_VERMILION);
    }
}

static void draw_explosions(const OverlayContext *context)
{
    const BnHull *hull = context->hull;
    const bool focused =
        context->focus != BN_NONE && hull->modules[context->focus].stats->explosion > 0;
    g_autofree float *max_damage_fraction = g_new0(float, hull->module_count);
    g_autofree float *damage = g_new0(float, hull->module_count);
    for (int source = 0; source < hull->module_count; source++) {
        if (hull->modules[source].stats->explosion <= 0 || (focused && source != context->focus))
            continue;
        bn_hull_compute_explosion_damage(hull, source, damage);
        for (int i = 0; i < hull->module_count; i++)
            max_damage_fraction[i] =
                MAX(max_damage_fraction[i], damage[i] / hull->modules[i].stats->health);
    }
    for (int i = 0; i < hull->module_count; i++) {
        const BnPosition centre = bn_point_to_position(bn_box_get_centre(hull->modules[i].box));
        if (max_damage_fraction[i] > 0)
            bn_paint_box(context->cr, bn_box_to_area(hull->modules[i].box),
                         bn_colour_fade(bn_colour_from_heat(MIN(max_damage_fraction[i], 1)), 0.75));
        if (hull->modules[i].stats->explosion > 0)
            bn_paint_marker(context->cr, BN_MARKER_DIAMOND, centre, 5, BN_SKY_BLUE);
        else if (max_damage_fraction[i] >= 1)
            bn_paint_marker(context->cr, BN_MARKER_CROSS, centre, 4, BN_VERMILION);
    }
}

static void draw_armour(const OverlayContext *context)
{
    bn_hull_draw_armour(context->style, context->cr, context->hull, 0.9);
}

static void draw_balance(const OverlayContext *context)
{
    const BnDerivedStats stats = bn_hull_compute_derived_stats(context->hull);
    if (stats.lift > 0)
        bn_paint_marker(context->cr, BN_MARKER_TRIANGLE, bn_point_to_position(stats.centre_of_lift),
                        8, BN_SKY_BLUE);
    bn_paint_marker(context->cr, BN_MARKER_DOT, bn_point_to_position(stats.centre_of_mass), 7,
                    BN_ORANGE);
}

static const BnLegend doors_legend = {.items = {{N_("Reachable"), BN_MARKER_SQUARE, BN_SKY_BLUE},
                                                {N_("Unreachable"), BN_MARKER_SQUARE, BN_VERMILION},
                                                {N_("Door"), BN_MARKER_DOT, BN_WHITE},
                                                {N_("Entry"), BN_MARKER_TRIANGLE, BN_YELLOW}}};
static const BnLegend walking_time_legend = {N_("0 s"),
                                             N_("10 s"),
                                             {{N_("Store"), BN_MARKER_DIAMOND, BN_SKY_BLUE},
                                              {N_("No route"), BN_MARKER_CROSS, BN_VERMILION}}};
static const BnLegend arcs_legend = {.items = {{N_("At ships"), BN_MARKER_SQUARE, BN_YELLOW},
                                               {N_("At troops too"), BN_MARKER_SQUARE, BN_SKY_BLUE},
                                               {N_("Not covered"), BN_MARKER_CROSS, BN_VERMILION}}};
static const BnLegend explosions_legend = {N_("Light damage"),
                                           N_("Destroyed"),
                                           {{N_("Explodes"), BN_MARKER_DIAMOND, BN_SKY_BLUE},
                                            {N_("Lost"), BN_MARKER_CROSS, BN_VERMILION}}};
static const BnLegend balance_legend = {
    .items = {{N_("Centre of mass"), BN_MARKER_DOT, BN_ORANGE},
              {N_("Centre of lift"), BN_MARKER_TRIANGLE, BN_SKY_BLUE}}};

static const struct {
    const char *name;
    const char *label;
    void (*draw)(const OverlayContext *context);
    const BnLegend *legend;
} overlays[BN_BLUEPRINT_OVERLAY_COUNT] = {
    [BN_BLUEPRINT_OVERLAY_NONE] = {"none", N_("No Overlay"), NULL, NULL},
    [BN_BLUEPRINT_OVERLAY_DOORS] = {"doors", N_("Doors and Reach"), draw_doors, &doors_legend},
    [BN_BLUEPRINT_OVERLAY_AMMUNITION] = {"ammunition", N_("Walk to Ammunition"), draw_walking_times,
                                         &walking_time_legend},
    [BN_BLUEPRINT_OVERLAY_COAL] = {"coal", N_("Walk to Coal"), draw_walking_times,
                                   &walking_time_legend},
    [BN_BLUEPRINT_OVERLAY_WATER] = {"water", N_("Walk to Water"), draw_walking_times,
                                    &walking_time_legend},
    [BN_BLUEPRINT_OVERLAY_ARCS] = {"arcs", N_("Gun Arcs"), draw_arcs, &arcs_legend},
    [BN_BLUEPRINT_OVERLAY_EXPLOSIONS] = {"explosions", N_("Magazine Blasts"), draw_explosions,
                                         &explosions_legend},
    [BN_BLUEPRINT_OVERLAY_ARMOUR] = {"armour", N_("Armour"), draw_armour, NULL},
    [BN_BLUEPRINT_OVERLAY_BALANCE] = {"balance", N_("Mass and Lift"), draw_balance,
                                      &balance_legend},
};

const char *bn_blueprint_overlay_get_name(BnBlueprintOverlay overlay)
{
    return overlays[overlay].name;
}

const char *bn_blueprint_overlay_get_label(BnBlueprintOverlay overlay)
{
    return _(overlays[overlay].label);
}

static void draw_background(cairo_t *cr, const BnCamera *camera)
{
    bn_paint_box(cr, (BnArea){0, 0, camera->width, camera->height}, BACKGROUND_COLOUR);
    const BnArea view = bn_camera_get_visible_area(camera);
    for (int x = (int)ceil(view.x); camera->scale >= MIN_GRID_SCALE && x <= view.x + view.width;
         x++)
        bn_paint_box(cr, (BnArea){round(bn_camera_to_screen(camera, x, 0).x), 0, 1, camera->height},
                     bn_colour_fade(BN_WHITE, x % 5 ? 0.07 : 0.16));
    for (int y = (int)ceil(view.y); camera->scale >= MIN_GRID_SCALE && y <= view.y + view.height;
         y++)
        bn_paint_box(cr, (BnArea){0, round(bn_camera_to_screen(camera, 0, y).y), camera->width, 1},
                     bn_colour_fade(BN_WHITE, y % 5 ? 0.07 : 0.16));
}

static void draw_diagnostics(cairo_t *cr, const BnHull *hull)
{
    int32_t count;
    BnHullDiagnostic *diagnostics = bn_hull_find_diagnostics(hull, &count);
    for (int i = 0; i < count; i++) {
        const bool is_hull_wide = diagnostics[i].module == BN_NONE;
        const BnArea area = is_hull_wide ? bn_hull_get_area(hull)
                                         : bn_box_to_area(hull->modules[diagnostics[i].module].box);
        if (diagnostics[i].kind == BN_HULL_EMPTY)
            continue;
        cairo_rectangle(cr, area.x, area.y, area.width, area.height);
        bn_paint_stroke_outlined(cr, BN_ORANGE, is_hull_wide ? 1 : 2);
        bn_paint_marker(cr, BN_MARKER_TRIANGLE, (BnPosition){area.x + area.width, area.y}, 6,
                        BN_ORANGE);
    }
    free(diagnostics);
}

void bn_blueprint_draw(cairo_t *cr, const BnCamera *camera, BnArt *art, BnDesign *design,
                       BnBlueprintOverlay overlay, int focus)
{
    draw_background(cr, camera);
    const BnHull *hull = bn_design_get_hull(design);
    if (!hull || hull->module_count == 0)
        return;
    const BnRenderStyle style = {art, design->catalogue, hull->view, BN_CLEAR};
    cairo_save(cr);
    bn_paint_apply_camera(cr, camera);
    bn_hull_draw(&style, cr, hull, NULL);
    if (overlays[overlay].draw)
        overlays[overlay].draw(&(OverlayContext){cr, &style, hull, overlay, focus});
    draw_diagnostics(cr, hull);
    cairo_restore(cr);
    if (overlays[overlay].legend)
        bn_legend_draw(overlays[overlay].legend, bn_blueprint_overlay_get_label(overlay), cr,
                       (BnPosition){6, camera->height - 6});
}
