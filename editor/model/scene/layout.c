#include "model/scene/layout.h"

#include "model/pack/contents.h"
#include "model/scene/compile.h"
#include "model/schema/scene-elements.h"

#define OPAQUE_ALPHA 0xFF000000U
/* In cells. */
#define MIN_PICK_RADIUS 0.75F

BnLayoutUnit bn_scene_layout_read_unit(const BnSceneLayout *layout, BnNode *node, int side_index)
{
    g_autofree char *blueprint_id = bn_record_dup_word(node, "blueprint");
    g_autofree char *troop_id = bn_record_dup_word(node, "type");
    const BnRecord *troop = bn_catalogue_find(layout->catalogue, BN_KIND_TROOP, troop_id);
    BnSceneShip ship;
    bn_record_read(&bn_scene_ship_table, node, NULL, &ship, NULL);
    BnLayoutUnit unit = {
        .node = bn_node_ref(node),
        .design = blueprint_id ? bn_design_find(layout->workspace, blueprint_id, NULL) : NULL,
        .troop_type = troop ? troop->index : BN_NONE,
        .position = ship.position,
    };
    if (side_index != BN_NONE) {
        const BnNode *side = bn_node_get_nth_child(layout->scene, "side", side_index);
        unit.colour = OPAQUE_ALPHA | bn_side_get_colour(side, side_index);
    }
    if (unit.design && !bn_design_get_hull(unit.design))
        g_clear_pointer(&unit.design, bn_design_unref);
    if (unit.design)
        unit.transform = bn_hull_make_scene_transform(bn_design_get_hull(unit.design), &ship);
    return unit;
}

void bn_layout_unit_clear(BnLayoutUnit *unit)
{
    g_clear_pointer(&unit->design, bn_design_unref);
    g_clear_pointer(&unit->node, bn_node_unref);
}

BnSceneLayout *bn_scene_layout_new(BnWorkspace *workspace, BnNode *scene)
{
    g_autofree char *map_path = bn_scene_resolve_map_path(workspace, scene, NULL);
    BnSceneLayout *layout = g_new(BnSceneLayout, 1);
    layout->workspace = workspace;
    layout->catalogue = bn_catalogue_get(workspace);
    layout->scene = bn_node_ref(scene);
    layout->map = map_path ? bn_map_open(workspace, map_path, NULL) : NULL;
    layout->view = layout->map ? layout->map->view : BN_VIEW_SIDE;
    layout->units = g_array_new(FALSE, FALSE, sizeof(BnLayoutUnit));
    g_array_set_clear_func(layout->units, (GDestroyNotify)bn_layout_unit_clear);
    g_autoptr(GPtrArray) nodes = bn_scene_list_units(scene);
    for (guint i = 0; i < nodes->len; i++) {
        BnNode *node = nodes->pdata[i];
        const BnLayoutUnit unit =
            bn_scene_layout_read_unit(layout, node, bn_side_get_index(node->parent));
        g_array_append_val(layout->units, unit);
    }
    return layout;
}

void bn_scene_layout_free(BnSceneLayout *layout)
{
    g_array_unref(layout->units);
    g_clear_pointer(&layout->map, bn_map_unref);
    bn_node_unref(layout->scene);
    bn_catalogue_unref(layout->catalogue);
    g_free(layout);
}

static bool ship_contains_point(const BnLayoutUnit *ship, BnPoint point)
{
    const BnPoint local = bn_point_to_local(&ship->transform, point);
    return bn_hull_get_cell_index(bn_design_get_hull(ship->design), bn_floor(local.x),
                                  bn_floor(local.y)) != BN_NONE;
}

BnNode *bn_scene_layout_find_unit(const BnSceneLayout *layout, BnPoint point, float radius)
{
    BnNode *troop = NULL;
    BnNode *ship = NULL;
    float min_distance = MAX(radius, MIN_PICK_RADIUS);
    for (guint i = 0; i < layout->units->len; i++) {
        const BnLayoutUnit *unit = &g_array_index(layout->units, BnLayoutUnit, i);
        if (!unit->design && bn_distance(unit->position, point) <= min_distance) {
            min_distance = bn_distance(unit->position, point);
            troop = unit->node;
        } else if (unit->design && ship_contains_point(unit, point)) {
            ship = unit->node;
        }
    }
    return troop ? troop : ship;
}
