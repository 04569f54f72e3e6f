#include "model/map/gid-ranges.h"

#include "model/document/file-path.h"
#include "model/map/attributes.h"
#include "model/map/ids.h"
#include "model/map/layer-edits.h"
#include "model/map/regions.h"
#include "model/pack/references.h"

/* Adds `shift` to the gids from `first` up to `end`. A `shift` of 0 removes them. */
typedef struct {
    uint32_t first;
    uint32_t end;
    uint32_t shift;
    uint32_t highest; /* The highest gid visited. */
} Renumbering;

static uint32_t renumber_cell(uint32_t cell, gpointer data)
{
    Renumbering *renumbering = data;
    const uint32_t gid = cell & BN_GID_MASK;
    renumbering->highest = MAX(renumbering->highest, gid);
    if (gid < renumbering->first || gid >= renumbering->end)
        return cell;
    return renumbering->shift ? cell + renumbering->shift : 0;
}

static void renumber_map(BnHistory *history, const BnMap *map, Renumbering *renumbering)
{
    for (const BnLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (layer->cells) {
            g_autoptr(BnGrid) cells = bn_grid_copy(layer->cells);
            bn_region_map_cells(cells, renumber_cell, renumbering);
            bn_layer_replace_cells(history, map, layer, cells);
        }
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            BnNode *node = g_array_index(layer->objects, BnMapObject, i).node;
            const uint32_t previous_gid = bn_tmx_read_integer(node, "gid", 0, 0, G_MAXUINT32, NULL);
            const uint32_t gid = renumber_cell(previous_gid, renumbering);
            if (gid != previous_gid && gid)
                bn_edit_set_number(history, node, "gid", gid);
            else if (gid != previous_gid)
                bn_edit_remove(history, node);
        }
    }
}

static const BnMapTileset *get_tileset_entry(const BnMap *map, guint index)
{
    return index < map->tilesets->len ? &g_array_index(map->tilesets, BnMapTileset, index) : NULL;
}

/* Returns the first gid of the tileset after `entry`. */
static uint32_t get_gid_range_end(const BnMap *map, const BnMapTileset *entry)
{
    const BnMapTileset *next = get_tileset_entry(map, entry - get_tileset_entry(map, 0) + 1);
    return next ? next->first_gid : BN_GID_MASK + 1;
}

void bn_map_remove_tileset(BnHistory *history, const BnMap *map, const BnMapTileset *entry)
{
    bn_map_reserve_ids(history, map->root);
    renumber_map(history, map,
                 &(Renumbering){.first = entry->first_gid, .end = get_gid_range_end(map, entry)});
    bn_edit_remove(history, entry->node);
}

static bool are_same_tileset(const BnTileset *a, const BnTileset *b)
{
    if (!a->is_embedded || !b->is_embedded)
        return a->is_embedded == b->is_embedded && g_str_equal(a->path, b->path);
    if (a->node == b->node)
        return true;
    /* Matches an embedded tileset that an earlier paste copied from another map. */
    return !g_str_equal(a->path, b->path) && g_str_equal(a->name, b->name) &&
           a->image.file == b->image.file && g_strcmp0(a->image.path, b->image.path) == 0 &&
           a->id_limit == b->id_limit && a->tile_width == b->tile_width &&
           a->tile_height == b->tile_height;
}

/* Returns the first gid above every tileset, tile and object of `map`. */
static uint32_t find_first_unused_gid(BnHistory *history, const BnMap *map)
{
    Renumbering scan = {0};
    renumber_map(history, map, &scan);
    const BnMapTileset *last = get_tileset_entry(map, map->tilesets->len - 1);
    return MAX(scan.highest + 1, last ? last->first_gid + MAX(last->tileset->id_limit, 1) : 1);
}

static uint32_t append_tileset(BnHistory *history, const BnMap *map, const BnTileset *tileset,
                               uint32_t count)
{
    const uint32_t first_gid = find_first_unused_gid(history, map);
    if ((uint64_t)first_gid + MAX(count, tileset->id_limit) > BN_GID_MASK)
        return 0;
    g_autofree char *source = bn_path_is_builtin_tileset(tileset->path)
                                  ? g_strdup(tileset->path)
                                  : bn_path_make_relative(map->path, tileset->path);
    BnNode *node = tileset->is_embedded
                       ? bn_node_copy(tileset->node)
                       : bn_node_new_element("tileset", "firstgid", "", "source", source, NULL);
    if (tileset->is_embedded)
        bn_references_rebase(node, tileset->path, map->path);
    bn_node_set_number(node, "firstgid", first_gid);
    const BnMapTileset *last = get_tileset_entry(map, map->tilesets->len - 1);
    BnNode *first_layer = map->layer_count > 0 ? map->layers[0].node : NULL;
    bn_edit_insert(history, map->root, last ? last->node->next : first_layer, node);
    return first_gid;
}

/* Shifts the later tilesets until `entry` has `count` gids. A tileset that has grown since the map
 * was written overlaps the gid range of the next. */
static bool grow_gid_range(BnHistory *history, const BnMap *map, const BnMapTileset *entry,
                           uint32_t count)
{
    const uint32_t end = get_gid_range_end(map, entry);
    if (entry->first_gid + count <= end)
        return true;
    const uint32_t shift = entry->first_gid + MAX(count, entry->tileset->id_limit) - end;
    if (end > BN_GID_MASK || (uint64_t)find_first_unused_gid(history, map) + shift > BN_GID_MASK)
        return false;
    renumber_map(history, map,
                 &(Renumbering){.first = end, .end = BN_GID_MASK + 1, .shift = shift});
    for (const BnMapTileset *later = entry + 1;
         later < get_tileset_entry(map, 0) + map->tilesets->len; later++)
        bn_edit_set_number(history, later->node, "firstgid", later->first_gid + shift);
    return true;
}

uint32_t bn_map_use_tileset(BnWorkspace *workspace, BnDocument *document, const BnTileset *tileset,
                            uint32_t count)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    g_autoptr(BnMap) map = bn_map_get(workspace, document);
    for (guint i = 0; i < map->tilesets->len; i++) {
        const BnMapTileset *entry = get_tileset_entry(map, i);
        if (are_same_tileset(entry->tileset, tileset))
            return grow_gid_range(history, map, entry, count) ? entry->first_gid : 0;
    }
    return append_tileset(history, map, tileset, count);
}
