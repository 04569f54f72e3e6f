#include "model/map/resize.h"

#include "model/map/attributes.h"
#include "model/map/layer-edits.h"
#include "model/map/positions.h"
#include "model/map/regions.h"

static void add_to_attribute(BnHistory *history, BnNode *node, const char *name, double delta)
{
    if (delta != 0)
        bn_edit_set_number(history, node, name, bn_tmx_read_length(node, name, 0, NULL) + delta);
}

/* The cells do not move, since they are already relative to the map's origin. */
static void remove_cell_offset(BnHistory *history, const BnLayer *layer)
{
    bn_edit_set(history, layer->node, "x", NULL);
    bn_edit_set(history, layer->node, "y", NULL);
}

static void resize_layer(BnHistory *history, const BnMap *map, const BnLayer *layer, BnRect area)
{
    const BnPosition pitch = bn_geometry_get_pitch(&map->geometry);
    const BnPosition corner = {area.x * pitch.x, area.y * pitch.y};
    if (layer->kind == BN_LAYER_TILES) {
        g_autoptr(BnGrid) cells = bn_region_shift(layer->cells, area, -area.x, -area.y);
        bn_edit_set_number(history, layer->node, "width", area.width);
        bn_edit_set_number(history, layer->node, "height", area.height);
        remove_cell_offset(history, layer);
        bn_layer_replace_cells(history, map, layer, cells);
        for (BnNode *chunk; (chunk = bn_node_get_child(layer->data, "chunk"));)
            bn_edit_remove(history, chunk);
    } else if (layer->kind == BN_LAYER_IMAGE) {
        BnGeometry resized = map->geometry;
        resized.rows = area.height;
        const BnPosition from = bn_geometry_project(&map->geometry, corner);
        const BnPosition to = bn_geometry_project(&resized, (BnPosition){0});
        bn_layer_translate(history, layer->node, (BnPosition){to.x - from.x, to.y - from.y});
    }
    BN_FOR_EACH_CHILD (object, layer->node, "object") {
        add_to_attribute(history, object, "x", -corner.x);
        add_to_attribute(history, object, "y", -corner.y);
    }
}

bool bn_map_resize(BnWorkspace *workspace, const BnMap *map, BnRect area, BnProblems *warnings)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    if (!bn_map_size_is_allowed(map, area.width, area.height))
        return false;
    const BnGeometry *geometry = &map->geometry;
    if (map->infinite)
        bn_edit_set(history, map->root, "infinite", "0");
    bn_edit_set_number(history, map->root, "width", area.width);
    bn_edit_set_number(history, map->root, "height", area.height);
    /* The same rows must stay staggered, or their tiles would no longer line up with their
     * neighbours. */
    if (bn_geometry_has_hex_layout(geometry) && (geometry->stagger_x ? area.x : area.y) & 1)
        bn_edit_set(history, map->root, "staggerindex",
                    bn_stagger_indices[!geometry->stagger_even]);
    for (int i = 0; i < map->layer_count; i++)
        resize_layer(history, map, &map->layers[i], area);
    bn_map_translate_positions(workspace, map, area, warnings);
    return true;
}

bool bn_map_set_infinite(BnWorkspace *workspace, const BnMap *map, bool infinite,
                         BnProblems *warnings)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    if (infinite)
        bn_edit_set(history, map->root, "infinite", "1");
    for (int i = 0; infinite && i < map->layer_count; i++) {
        if (map->layers[i].cells)
            remove_cell_offset(history, &map->layers[i]);
    }
    if (infinite || !map->infinite)
        return true;
    const BnRect used = bn_map_get_used_area(map);
    const BnRect declared = {0, 0,
                             bn_tmx_read_integer(map->root, "width", 1, 1, BN_MAP_MAX_SIDE, NULL),
                             bn_tmx_read_integer(map->root, "height", 1, 1, BN_MAP_MAX_SIDE, NULL)};
    return bn_map_resize(workspace, map, bn_rect_union(used, declared), warnings);
}
