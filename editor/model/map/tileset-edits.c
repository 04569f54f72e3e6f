#include "model/map/tileset-edits.h"

#include "model/document/file-path.h"
#include "model/document/number.h"
#include "model/map/attributes.h"
#include "model/map/properties.h"
#include "model/map/tile-rules.h"

#include <glib/gi18n.h>
#include <string.h>

#define NUMBER(value) bn_number_format(value).text

BnNode *bn_tileset_create(const char *name, const char *path, const char *image, int tile_width,
                          int tile_height, int margin, int spacing)
{
    BnNode *root = bn_node_new_element("tileset", "version", "1.8", "name", name, "tilewidth",
                                       NUMBER(tile_width), "tileheight", NUMBER(tile_height), NULL);
    if (spacing > 0)
        bn_node_set(root, "spacing", NUMBER(spacing));
    if (margin > 0)
        bn_node_set(root, "margin", NUMBER(margin));
    if (image) {
        g_autofree char *source = bn_path_make_relative(path, image);
        bn_node_insert(root, NULL, bn_node_new_element("image", "source", source, NULL));
    }
    return root;
}

static void write_image_size(BnHistory *history, BnNode *node, const BnImage *image)
{
    if (node && image->width > 0) {
        bn_edit_set_number(history, node, "width", image->width);
        bn_edit_set_number(history, node, "height", image->height);
    }
}

void bn_tileset_update_dimensions(BnWorkspace *workspace, BnNode *node)
{
    g_autoptr(BnTileset) tileset = bn_tileset_get(workspace, node);
    if (!bn_tileset_needs_remap(tileset))
        bn_tileset_accept_size(workspace, node);
}

void bn_tileset_accept_size(BnWorkspace *workspace, BnNode *node)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    g_autoptr(BnTileset) tileset = bn_tileset_get(workspace, node);
    if (!tileset->is_collection && tileset->image.width == 0)
        return;
    int width = 1;
    int height = 1;
    write_image_size(history, bn_node_get_child(node, "image"), &tileset->image);
    for (guint i = 0; tileset->is_collection && i < tileset->tiles->len; i++) {
        const BnTile *tile = &g_array_index(tileset->tiles, BnTile, i);
        const BnRect tile_rect = bn_tileset_get_tile_rect(tileset, tile->id);
        write_image_size(history, bn_node_get_child(tile->node, "image"), &tile->image);
        width = MAX(width, MIN(tile_rect.width, BN_MAP_MAX_TILE_SIZE));
        height = MAX(height, MIN(tile_rect.height, BN_MAP_MAX_TILE_SIZE));
    }
    if (tileset->is_collection) {
        bn_edit_set_number(history, node, "tilewidth", width);
        bn_edit_set_number(history, node, "tileheight", height);
    }
    bn_edit_set_number(history, node, "tilecount",
                       tileset->is_collection ? tileset->tiles->len : tileset->id_limit);
    if (!tileset->is_collection || !bn_node_get(node, "columns"))
        bn_edit_set_number(history, node, "columns", tileset->columns);
}

/* Returns the child `name` whose attribute `key` is `id`. Where there is none, inserts it in id
 * order, and at the latest before `last`. */
static BnNode *ensure_numbered_child(BnHistory *history, BnNode *parent, const char *name,
                                     const char *key, uint32_t id, BnNode *last)
{
    BnNode *before = NULL;
    BN_FOR_EACH_CHILD (child, parent, name) {
        const int64_t child_id = bn_tmx_read_integer(child, key, 0, 0, BN_GID_MASK, NULL);
        if (child_id == id)
            return child;
        if (child_id > id && !before)
            before = child;
    }
    return bn_edit_insert(history, parent, before ? before : last,
                          bn_node_new_element(name, key, NUMBER(id), NULL));
}

BnNode *bn_tileset_ensure_tile_node(BnHistory *history, BnNode *tileset, uint32_t id)
{
    return ensure_numbered_child(history, tileset, "tile", "id", id,
                                 bn_node_get_child(tileset, "wangsets"));
}

void bn_tileset_prune_tile_node(BnHistory *history, BnNode *tile)
{
    if (!tile->first && tile->attribute_count == 1)
        bn_edit_remove(history, tile);
}

uint32_t bn_tileset_add_image(BnWorkspace *workspace, BnNode *node, const char *image)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    g_autoptr(BnTileset) tileset = bn_tileset_get(workspace, node);
    g_autofree char *source = bn_path_make_relative(tileset->path, image);
    bn_edit_insert(history, bn_tileset_ensure_tile_node(history, node, tileset->id_limit), NULL,
                   bn_node_new_element("image", "source", source, NULL));
    bn_tileset_update_dimensions(workspace, node);
    return tileset->id_limit;
}

void bn_tileset_set_frames(BnHistory *history, BnNode *tileset, uint32_t id,
                           const BnTileFrame *frames, int count)
{
    BnNode *tile = bn_tileset_ensure_tile_node(history, tileset, id);
    BnNode *animation = bn_node_get_child(tile, "animation");
    if (!animation)
        animation = bn_edit_insert(history, tile, NULL, bn_node_new(BN_NODE_ELEMENT, "animation"));
    BnNode *node = bn_node_get_child(animation, "frame");
    for (int i = 0; i < count; i++, node = bn_node_get_next_sibling(node, "frame")) {
        if (!node)
            node = bn_edit_insert(history, animation, NULL, bn_node_new(BN_NODE_ELEMENT, "frame"));
        bn_edit_set_number(history, node, "tileid", frames[i].tile);
        bn_edit_set_number(history, node, "duration", frames[i].milliseconds);
    }
    for (BnNode *next; node; node = next) {
        next = bn_node_get_next_sibling(node, "frame");
        bn_edit_remove(history, node);
    }
    if (count == 0)
        bn_edit_remove(history, animation);
    bn_tileset_prune_tile_node(history, tile);
}

static bool has_unmarked_collision_shape(const BnTile *tile)
{
    return bn_node_get_child(bn_node_get_child(tile->node, "objectgroup"), "object") &&
           !bn_property_find(tile->node, bn_rule_names[BN_RULE_SOLID]);
}

int bn_tileset_count_unmarked_collision_tiles(const BnTileset *tileset)
{
    int count = 0;
    for (guint i = 0; i < tileset->tiles->len; i++)
        count += has_unmarked_collision_shape(&g_array_index(tileset->tiles, BnTile, i));
    return count;
}

void bn_tileset_mark_collision_tiles_solid(BnHistory *history, const BnTileset *tileset)
{
    for (guint i = 0; i < tileset->tiles->len; i++) {
        const BnTile *tile = &g_array_index(tileset->tiles, BnTile, i);
        if (has_unmarked_collision_shape(tile))
            bn_property_set(history, tile->node, bn_rule_names[BN_RULE_SOLID],
                            bn_rule_types[BN_RULE_SOLID], "true");
    }
}

BnNode *bn_wang_add_set(BnHistory *history, BnNode *tileset, BnWangKind kind)
{
    BnNode *sets = bn_node_get_child(tileset, "wangsets");
    if (!sets)
        sets = bn_edit_insert(history, tileset, NULL, bn_node_new(BN_NODE_ELEMENT, "wangsets"));
    return bn_edit_insert(history, sets, NULL,
                          bn_node_new_element("wangset", "name", _("Terrain"), "type",
                                              bn_wang_kind_names[kind], "tile", "-1", NULL));
}

bool bn_wang_is_editable(const BnWangSet *set)
{
    return bn_node_is(set->node, "wangset") && !bn_node_get_child(set->node, "wangcornercolor") &&
           !bn_node_get_child(set->node, "wangedgecolor");
}

static BnNode *add_colour(BnHistory *history, BnNode *set, const BnWangColour *colour)
{
    g_autofree char *text = g_strdup_printf("#%06x", colour->colour & 0xFFFFFF);
    return bn_edit_insert(history, set, bn_node_get_child(set, "wangtile"),
                          bn_node_new_element("wangcolor", "name", colour->name, "color", text,
                                              "tile", NUMBER(colour->tile), "probability",
                                              NUMBER(colour->probability), NULL));
}

BnNode *bn_wang_add_colour(BnHistory *history, const BnWangSet *set)
{
    const int count = (int)set->colours->len;
    g_autofree char *name = g_strdup_printf(_("Terrain %d"), count + 1);
    return count < BN_WANG_MAX_COLOURS
               ? add_colour(history, set->node,
                            &(BnWangColour){NULL, name, bn_wang_get_default_colour(count), 1, -1})
               : NULL;
}

/* Removes the <wangtile> where `id` has no terrain. */
static void write_wang_id(BnHistory *history, BnNode *node, BnWangId id)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int point = 0; point < BN_WANG_POINTS; point++)
        g_string_append_printf(text, point ? ",%d" : "%d", id.colours[point]);
    if (memcmp(&id, &(BnWangId){0}, sizeof id) == 0)
        bn_edit_remove(history, node);
    else
        bn_edit_set(history, node, "wangid", text->str);
}

void bn_wang_set_tile(BnHistory *history, BnNode *set, uint32_t tile, BnWangId id)
{
    write_wang_id(history, ensure_numbered_child(history, set, "wangtile", "tileid", tile, NULL),
                  id);
}

/* Writes the set's tiles, without their flipped variants, into `target`. */
static void write_tiles(BnHistory *history, const BnWangSet *set, BnNode *target)
{
    for (guint i = 0; i < set->tiles->len; i++) {
        const BnWangTile *tile = &g_array_index(set->tiles, BnWangTile, i);
        if (tile->tile <= BN_GID_MASK)
            bn_wang_set_tile(history, target, tile->tile, tile->id);
    }
}

void bn_wang_remove_colour(BnHistory *history, const BnWangSet *set, int colour)
{
    g_return_if_fail(colour >= 1 && colour <= (int)set->colours->len);
    bn_edit_remove(history, g_array_index(set->colours, BnWangColour, colour - 1).node);
    /* `set->tiles` lacks the points that the set's kind does not use, yet Tiled validates those. */
    for (BnNode *node = bn_node_get_child(set->node, "wangtile"), *next; node; node = next) {
        next = bn_node_get_next_sibling(node, "wangtile");
        const char *text = bn_node_get(node, "wangid");
        BnWangId id = bn_wang_parse_id(text ? text : "", 0);
        for (uint8_t *point = id.colours; point < id.colours + BN_WANG_POINTS; point++) {
            const bool is_removed = *point == colour || *point > set->colours->len;
            *point = is_removed ? 0 : *point - (*point > colour);
        }
        write_wang_id(history, node, id);
    }
}

static void copy_properties(BnHistory *history, const BnNode *from, BnNode *to)
{
    BN_FOR_EACH_CHILD (list, from, "properties")
        bn_edit_insert(history, to, to->first, bn_node_copy(list));
}

void bn_wang_upgrade_set(BnHistory *history, const BnTileset *tileset, const BnWangSet *set)
{
    BnNode *target = bn_wang_add_set(history, tileset->node, set->kind);
    bn_edit_set(history, target, "name", set->name);
    for (guint i = 0; i < set->colours->len; i++) {
        const BnWangColour *colour = &g_array_index(set->colours, BnWangColour, i);
        copy_properties(history, colour->node, add_colour(history, target, colour));
    }
    write_tiles(history, set, target);
    copy_properties(history, set->node, target);
    for (guint i = 0; bn_node_is(set->node, "terraintypes") && i < tileset->tiles->len; i++) {
        BnNode *tile = g_array_index(tileset->tiles, BnTile, i).node;
        bn_edit_set(history, tile, "terrain", NULL);
        bn_tileset_prune_tile_node(history, tile);
    }
    bn_edit_remove(history, set->node);
}
