#include "model/map/layer-edits.h"

#include "model/map/compatibility.h"
#include "model/map/encoding.h"
#include "model/map/ids.h"
#include "model/map/regions.h"

#include <glib/gi18n.h>

/* An empty <data>, encoded like the map's other layers. */
static BnNode *create_data_element(const BnMap *map)
{
    const BnNode *reference_data = NULL;
    for (int i = 0; i < map->layer_count; i++)
        reference_data = map->layers[i].data ? map->layers[i].data : reference_data;
    BnNode *data = bn_node_new_element(
        "data", "encoding", reference_data ? bn_node_get(reference_data, "encoding") : "csv",
        "compression", bn_node_get(reference_data, "compression"), NULL);
    data->cells = bn_grid_new();
    return data;
}

void bn_layer_replace_cells(BnHistory *history, const BnMap *map, const BnLayer *layer,
                            const BnGrid *cells)
{
    BnNode *data = bn_node_get_child(layer->node, "data");
    BnGrid *patch = bn_grid_create_patch(data ? data->cells : layer->cells, cells);
    if (patch)
        bn_edit_patch_cells(
            history,
            data ? data : bn_edit_insert(history, layer->node, NULL, create_data_element(map)),
            patch);
}

void bn_layer_set_cells(BnHistory *history, const BnMap *map, const BnLayer *layer,
                        const BnGrid *cells)
{
    const BnRect extent = bn_grid_get_extent(cells);
    const bool inside = bn_rect_equal(bn_rect_intersect(extent, layer->limit), extent);
    g_autoptr(BnGrid) clipped =
        inside ? bn_grid_copy(cells) : bn_region_shift(cells, layer->limit, 0, 0);
    bn_layer_replace_cells(history, map, layer, clipped);
}

static char *find_unused_layer_name(const BnMap *map, const char *stem)
{
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s %d", stem, number);
        bool is_used = false;
        for (int i = 0; i < map->layer_count; i++)
            is_used |= g_strcmp0(bn_node_get(map->layers[i].node, "name"), name) == 0;
        if (!is_used)
            return g_steal_pointer(&name);
    }
}

static BnNode *insert_layer_above(BnHistory *history, const BnMap *map, BnNode *neighbour,
                                  BnNode *layer)
{
    bn_map_assign_ids(history, map->root, &layer, 1, BN_ID_ORIGIN_SAME_MAP);
    return bn_edit_insert(history, neighbour ? neighbour->parent : map->root,
                          neighbour ? neighbour->next : NULL, layer);
}

static int count_tile_layers(const BnNode *node)
{
    int count = bn_node_is(node, "layer");
    BN_FOR_EACH_CHILD (child, node, NULL)
        count += bn_node_is_layer(child) ? count_tile_layers(child) : 0;
    return count;
}

/* Whether a finite map of `width` by `height` cells with `layer_count` tile layers is within the
 * limits. */
static bool is_size_within_limits(int width, int height, int layer_count)
{
    return width > 0 && height > 0 && MAX(width, height) <= BN_MAP_MAX_SIDE &&
           bn_tmx_count_declared_cells((BnRect){0, 0, width, height}) * MAX(layer_count, 1) <=
               BN_MAP_MAX_CELLS;
}

bool bn_map_size_is_allowed(const BnMap *map, int width, int height)
{
    return is_size_within_limits(width, height, count_tile_layers(map->root));
}

/* Whether `map` stays within the limits with `added_count` more tile layers. */
static bool can_add_tile_layers(const BnMap *map, int added_count)
{
    return map->infinite || is_size_within_limits(map->area.width, map->area.height,
                                                  count_tile_layers(map->root) + added_count);
}

BnNode *bn_layer_add(BnHistory *history, const BnMap *map, BnLayerKind kind, BnNode *neighbour)
{
    static const char *const stems[] = {N_("Tiles"), N_("Objects"), N_("Image"), N_("Group")};
    if (kind == BN_LAYER_TILES && !can_add_tile_layers(map, 1))
        return NULL;
    g_autofree char *name = find_unused_layer_name(map, _(stems[kind]));
    BnNode *layer = bn_node_new_element(bn_layer_elements[kind], "id", "", "name", name, NULL);
    if (kind == BN_LAYER_TILES) {
        bn_node_set(layer, "width", bn_node_get(map->root, "width"));
        bn_node_set(layer, "height", bn_node_get(map->root, "height"));
        bn_node_insert(layer, NULL, create_data_element(map));
    }
    return insert_layer_above(history, map, neighbour, layer);
}

BnNode *bn_layer_duplicate(BnHistory *history, const BnMap *map, BnNode *layer)
{
    if (!can_add_tile_layers(map, count_tile_layers(layer)))
        return NULL;
    BnNode *copy = bn_node_copy(layer);
    const char *source_name = bn_node_get(layer, "name");
    g_autofree char *name = g_strdup_printf(_("%s copy"), source_name ? source_name : "");
    bn_node_set(copy, "name", name);
    return insert_layer_above(history, map, layer, copy);
}

/* Returns the first layer among `node` and its following (`up`) or preceding siblings, or NULL. */
static BnNode *find_next_layer(BnNode *node, bool up)
{
    while (node && !bn_node_is_layer(node))
        node = up ? node->next : node->previous;
    return node;
}

void bn_layer_move_by_one(BnHistory *history, BnNode *layer, bool up)
{
    BnNode *neighbour = find_next_layer(up ? layer->next : layer->previous, up);
    if (bn_node_is(neighbour, "group")) {
        bn_edit_move(history, layer, neighbour,
                     up ? find_next_layer(neighbour->first, true) : NULL);
        return;
    }
    if (!neighbour && bn_node_is(layer->parent, "group"))
        neighbour = layer->parent;
    if (neighbour)
        bn_edit_move(history, layer, neighbour->parent, up ? neighbour->next : neighbour);
}

void bn_layer_move_next_to(BnHistory *history, BnNode *layer, BnNode *other, bool above)
{
    for (const BnNode *node = other; node->parent; node = node->parent) {
        if (node == layer)
            return;
    }
    const bool inside = !above && bn_node_is(other, "group");
    BnNode *before = inside ? NULL : above ? other->next : other;
    if (before != layer)
        bn_edit_move(history, layer, inside ? other : other->parent, before);
}

static void set_offset(BnHistory *history, BnNode *layer, BnPosition offset)
{
    if (bn_layer_has_legacy_offset(layer)) {
        bn_edit_set(history, layer, "x", NULL);
        bn_edit_set(history, layer, "y", NULL);
    }
    if (offset.x != 0 || bn_node_get(layer, "offsetx"))
        bn_edit_set_number(history, layer, "offsetx", offset.x);
    if (offset.y != 0 || bn_node_get(layer, "offsety"))
        bn_edit_set_number(history, layer, "offsety", offset.y);
    bn_tmx_add_required_attributes(history, layer);
}

void bn_layer_translate(BnHistory *history, BnNode *layer, BnPosition delta)
{
    const BnPosition offset = bn_layer_read_offset(layer, NULL);
    if (delta.x != 0 || delta.y != 0)
        set_offset(history, layer, (BnPosition){offset.x + delta.x, offset.y + delta.y});
}

void bn_layer_upgrade_offset(BnHistory *history, BnNode *layer)
{
    if (bn_layer_has_legacy_offset(layer) && (bn_node_get(layer, "x") || bn_node_get(layer, "y")))
        set_offset(history, layer, bn_layer_read_offset(layer, NULL));
}

BnNode *bn_layer_group(BnHistory *history, const BnMap *map, BnNode *layer)
{
    BnNode *group = bn_layer_add(history, map, BN_LAYER_GROUP, layer);
    bn_edit_move(history, layer, group, NULL);
    return group;
}

void bn_layer_remove(BnHistory *history, BnNode *layer)
{
    bn_map_reserve_ids(history, bn_document_get_root(bn_node_get_document(layer)));
    bn_edit_remove(history, layer);
}

void bn_layer_ungroup(BnHistory *history, BnNode *group)
{
    for (BnNode *layer; (layer = find_next_layer(group->first, true));)
        bn_edit_move(history, layer, group->parent, group);
    bn_layer_remove(history, group);
}
