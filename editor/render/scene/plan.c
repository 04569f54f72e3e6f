#include "render/scene/plan.h"

#include "model/schema/scene-elements.h"
#include "render/common/sky.h"
#include "render/map/renderer.h"

#define PREVIEW_OPACITY 0.6

struct BnPlanRenderer {
    BnMapRenderer *map_renderer;
    BnSky *sky;
};

BnPlanRenderer *bn_plan_renderer_new(void)
{
    BnPlanRenderer *renderer = g_new(BnPlanRenderer, 1);
    renderer->map_renderer = bn_map_renderer_new();
    renderer->sky = bn_sky_new();
    return renderer;
}

void bn_plan_renderer_free(BnPlanRenderer *renderer)
{
    bn_map_renderer_free(renderer->map_renderer);
    bn_sky_free(renderer->sky);
    g_free(renderer);
}

static void draw_unit(cairo_t *cr, const BnSceneLayout *layout, const BnLayoutUnit *unit,
                      bool selected)
{
    const BnRenderStyle style = {bn_art_get(layout->workspace), layout->catalogue, layout->view,
                                 unit->colour};
    cairo_save(cr);
    if (unit->design) {
        const BnArea area = bn_hull_get_area(bn_design_get_hull(unit->design));
        bn_paint_apply_transform(cr, &unit->transform);
        bn_hull_draw(&style, cr, bn_design_get_hull(unit->design), NULL);
        cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    } else {
        if (unit->troop_type != BN_NONE)
            bn_troop_type_draw(&style, cr, unit->troop_type, bn_point_to_position(unit->position));
        else
            bn_paint_marker(cr, BN_MARKER_CROSS, bn_point_to_position(unit->position), 6,
                            BN_VERMILION);
        bn_paint_add_circle(cr, bn_point_to_position(unit->position), 0.9);
    }
    cairo_restore(cr);
    bn_paint_stroke_outlined(cr,
                             selected       ? BN_WHITE
                             : unit->colour ? unit->colour
                                            : BN_PARCHMENT,
                             selected ? 2.5 : 1);
}

/* Joins the destinations of the unit's move orders, in file order. */
static void draw_waypoints(cairo_t *cr, const BnSceneLayout *layout, const BnLayoutUnit *unit)
{
    g_autoptr(GPtrArray) orders = bn_scene_list_unit_orders(layout->scene, unit->node);
    BnPosition waypoint = bn_point_to_position(unit->position);
    for (guint i = 0; i < orders->len; i++) {
        const BnOrder order = bn_order_read(orders->pdata[i]);
        if (order.kind != BN_ORDER_MOVE)
            continue;
        cairo_move_to(cr, waypoint.x, waypoint.y);
        waypoint = bn_point_to_position(order.point);
        cairo_line_to(cr, waypoint.x, waypoint.y);
        bn_paint_stroke_outlined(cr, BN_YELLOW, 1.5);
        bn_paint_marker(cr, BN_MARKER_DIAMOND, waypoint, 5, BN_YELLOW);
    }
}

static void draw_map(BnPlanRenderer *renderer, cairo_t *cr, const BnCamera *camera, BnMap *map)
{
    if (map->view == BN_VIEW_SIDE)
        bn_sky_draw(renderer->sky, cr, camera, map->area.y + map->area.height * 0.8, 0);
    cairo_save(cr);
    bn_paint_apply_camera(cr, camera);
    cairo_scale(cr, 1.0 / map->geometry.tile_width, 1.0 / map->geometry.tile_height);
    bn_map_draw(renderer->map_renderer, cr, map, &(BnMapStyle){.objects = true});
    cairo_restore(cr);
}

void bn_plan_draw(BnPlanRenderer *renderer, cairo_t *cr, const BnCamera *camera,
                  const BnSceneLayout *layout, const BnNode *selected)
{
    BnMap *map = layout->map;
    if (map)
        draw_map(renderer, cr, camera, map);
    cairo_save(cr);
    bn_paint_apply_camera(cr, camera);
    if (map) {
        cairo_rectangle(cr, map->area.x, map->area.y, map->area.width, map->area.height);
        bn_paint_stroke(cr, bn_colour_fade(BN_INK, 0.5), 1);
    }
    for (guint i = 0; i < layout->units->len; i++) {
        const BnLayoutUnit *unit = &g_array_index(layout->units, BnLayoutUnit, i);
        draw_unit(cr, layout, unit, unit->node == selected);
        if (unit->node == selected)
            draw_waypoints(cr, layout, unit);
    }
    cairo_restore(cr);
}

void bn_plan_draw_preview(cairo_t *cr, const BnCamera *camera, const BnSceneLayout *layout,
                          const BnLayoutUnit *unit)
{
    cairo_push_group(cr);
    bn_paint_apply_camera(cr, camera);
    draw_unit(cr, layout, unit, false);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, PREVIEW_OPACITY);
}
