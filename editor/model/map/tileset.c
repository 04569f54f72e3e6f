#include "model/map/tileset.h"

#include "model/map/attributes.h"
#include "model/map/links.h"
#include "model/map/map.h"
#include "model/map/tile-rules.h"
#include "model/map/tileset-remap.h"

#include <glib/gi18n.h>

/* The cached snapshots of one document's tilesets. */
typedef struct BnTilesetCache {
    GHashTable *tilesets; /* BnNode to BnTileset. */
    unsigned generation;
} BnTilesetCache;

static void tile_clear(gpointer data)
{
    BnTile *tile = data;
    bn_node_unref(tile->node);
    bn_image_clear(&tile->image);
    g_free(tile->frames);
}

static BnTileset *tileset_new(const char *path)
{
    BnTileset *tileset = g_rc_box_new0(BnTileset);
    tileset->path = g_strdup(path);
    tileset->tiles = g_array_new(FALSE, FALSE, sizeof(BnTile));
    g_array_set_clear_func(tileset->tiles, tile_clear);
    tileset->problems = bn_problems_new();
    return tileset;
}

static void tileset_clear(gpointer data)
{
    BnTileset *tileset = data;
    g_clear_pointer(&tileset->node, bn_node_unref);
    g_free(tileset->path);
    g_free(tileset->name);
    bn_image_clear(&tileset->image);
    g_array_unref(tileset->tiles);
    bn_problems_free(tileset->problems);
}

BnTileset *bn_tileset_ref(BnTileset *tileset)
{
    return g_rc_box_acquire(tileset);
}

void bn_tileset_unref(BnTileset *tileset)
{
    g_rc_box_release_full(tileset, tileset_clear);
}

static void read_frames(BnTile *tile, BnProblems *problems)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(BnTileFrame));
    BN_FOR_EACH_CHILD (node, bn_node_get_child(tile->node, "animation"), "frame") {
        const BnTileFrame frame = {bn_tmx_read_integer(node, "tileid", 0, 0, BN_GID_MASK, problems),
                                   bn_tmx_read_integer(node, "duration", 0, 0, G_MAXINT, problems)};
        g_array_append_val(frames, frame);
        tile->cycle_milliseconds += frame.milliseconds;
    }
    tile->frame_count = (int)frames->len;
    tile->frames = (BnTileFrame *)g_array_free(frames, FALSE);
}

static void read_tile(BnTileset *tileset, BnWorkspace *workspace, BnNode *node)
{
    BnProblems *problems = tileset->problems;
    BnTile tile = {
        .node = bn_node_ref(node),
        .id = bn_tmx_read_integer(node, "id", 0, 0, BN_GID_MASK - 1, problems),
        .image_rect = {bn_tmx_read_integer(node, "x", 0, 0, BN_IMAGE_MAX_STATED_SIDE, problems),
                       bn_tmx_read_integer(node, "y", 0, 0, BN_IMAGE_MAX_STATED_SIDE, problems),
                       bn_tmx_read_integer(node, "width", 0, 0, BN_IMAGE_MAX_STATED_SIDE, problems),
                       bn_tmx_read_integer(node, "height", 0, 0, BN_IMAGE_MAX_STATED_SIDE,
                                           problems)},
        .probability = bn_tmx_read_number(node, "probability", 1, 0, 1e9, problems),
        .rules = bn_rules_read(node, problems),
    };
    bn_image_read(&tile.image, workspace, bn_node_get_child(node, "image"), problems);
    read_frames(&tile, problems);
    tileset->max_tile_side = MAX(tileset->max_tile_side, MAX(tile.image.width, tile.image.height));
    tileset->has_rules |= tile.rules.set_mask != 0;
    if (tileset->is_collection)
        tileset->id_limit = MAX(tileset->id_limit, tile.id + 1);
    g_array_append_val(tileset->tiles, tile);
}

static int compare_tile_ids(gconstpointer first, gconstpointer second)
{
    const BnTile *a = first;
    const BnTile *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static int count_tiles_along(const BnTileset *tileset, int length, int tile_length)
{
    const int usable_length = length - tileset->margin + tileset->spacing;
    return tile_length > 0 ? MAX(0, usable_length / (tile_length + tileset->spacing)) : 0;
}

static void measure_tileset(BnTileset *tileset, int width, int height)
{
    const int64_t rows = count_tiles_along(tileset, height, tileset->tile_height);
    tileset->columns = count_tiles_along(tileset, width, tileset->tile_width);
    tileset->id_limit = MIN(rows * tileset->columns, BN_GID_MASK);

    const BnNode *image = bn_node_get_child(tileset->node, "image");
    const int stated_width =
        bn_tmx_read_integer(image, "width", 0, 0, BN_IMAGE_MAX_STATED_SIDE, NULL);
    tileset->declared_columns =
        stated_width > 0 ? count_tiles_along(tileset, stated_width, tileset->tile_width)
                         : bn_tmx_read_integer(tileset->node, "columns", 0, 0, BN_GID_MASK, NULL);
    if (bn_tileset_needs_remap(tileset))
        bn_problems_add_with_fix(
            tileset->problems, BN_WARNING, &bn_tileset_remap_fix, image, "width",
            _("the image now has %d columns of tiles, but the tile ids were numbered for %d, which "
              "moves tiles and their rules; remap the tiles in the editor, or restore the image"),
            tileset->columns, tileset->declared_columns);
}

bool bn_tileset_needs_remap(const BnTileset *tileset)
{
    return tileset->declared_columns > 0 && tileset->declared_columns != tileset->columns;
}

static void count_tiles(BnTileset *tileset)
{
    const BnNode *node = tileset->node;
    const BnImage *image = &tileset->image;
    if (tileset->tile_width == 0 || tileset->tile_height == 0) {
        bn_problems_add(tileset->problems, BN_ERROR, node, "tilewidth",
                        _("the tileset has no tile size; give it a tilewidth and a tileheight"));
    } else if (image->width > 0 && image->height > 0) {
        measure_tileset(tileset, image->width, image->height);
    } else {
        tileset->columns =
            bn_tmx_read_integer(node, "columns", 0, 0, BN_GID_MASK, tileset->problems);
        tileset->id_limit =
            bn_tmx_read_integer(node, "tilecount", 0, 0, BN_GID_MASK, tileset->problems);
    }
}

static BnTileset *read_tileset(BnWorkspace *workspace, BnNode *node)
{
    BnTileset *tileset = tileset_new(bn_document_get_path(bn_node_get_document(node)));
    BnProblems *problems = tileset->problems;
    const int max_size = BN_MAP_MAX_TILE_SIZE;
    const char *name = bn_node_get(node, "name");
    const char *alignment = bn_node_get(node, "objectalignment");
    const BnNode *offset = bn_node_get_child(node, "tileoffset");
    const BnNode *image = bn_node_get_child(node, "image");
    bn_rules_check_absent(node, problems);
    tileset->node = bn_node_ref(node);
    tileset->name = g_strdup(name ? name : "");
    tileset->tile_width = bn_tmx_read_integer(node, "tilewidth", 0, 0, max_size, problems);
    tileset->tile_height = bn_tmx_read_integer(node, "tileheight", 0, 0, max_size, problems);
    tileset->max_tile_side = MAX(tileset->tile_width, tileset->tile_height);
    tileset->margin = bn_tmx_read_integer(node, "margin", 0, 0, max_size, problems);
    tileset->spacing = bn_tmx_read_integer(node, "spacing", 0, 0, max_size, problems);
    tileset->offset_x = bn_tmx_read_integer(offset, "x", 0, -max_size, max_size, problems);
    tileset->offset_y = bn_tmx_read_integer(offset, "y", 0, -max_size, max_size, problems);
    tileset->alignment = g_strcmp0(alignment, "unspecified") ? g_intern_string(alignment) : NULL;
    tileset->fits_grid = g_strcmp0(bn_node_get(node, "tilerendersize"), "grid") == 0;
    tileset->keeps_aspect = g_strcmp0(bn_node_get(node, "fillmode"), "preserve-aspect-fit") == 0;
    tileset->is_collection = !image;
    tileset->is_embedded = node->parent->kind != BN_NODE_TOP;
    bn_image_read(&tileset->image, workspace, image, problems);
    if (image)
        count_tiles(tileset);
    BN_FOR_EACH_CHILD (tile, node, "tile")
        read_tile(tileset, workspace, tile);
    g_array_sort(tileset->tiles, compare_tile_ids);
    return tileset;
}

static void tileset_cache_free(BnTilesetCache *cache)
{
    g_hash_table_unref(cache->tilesets);
    g_free(cache);
}

static gboolean is_detached(gpointer node, gpointer tileset, gpointer unused)
{
    return !bn_node_get_document(node);
}

static void on_document_changed(BnDocument *document, const BnChange *change, BnTilesetCache *cache)
{
    for (const BnNode *node = change->node; node; node = node->parent)
        g_hash_table_remove(cache->tilesets, node);
    /* A detached node can be edited without a signal. */
    if (change->kind == BN_CHANGE_CHILDREN)
        g_hash_table_foreach_remove(cache->tilesets, is_detached, NULL);
}

BnTileset *bn_tileset_get(BnWorkspace *workspace, BnNode *node)
{
    BnDocument *document = bn_node_get_document(node);
    BnDocumentCaches *caches = bn_document_get_caches(document);
    BnTilesetCache *cache = caches->tilesets.value;
    if (!cache) {
        cache = g_new0(BnTilesetCache, 1);
        cache->tilesets = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)bn_tileset_unref);
        caches->tilesets.value = cache;
        caches->tilesets.free = tileset_cache_free;
        g_signal_connect(document, "changed", G_CALLBACK(on_document_changed), cache);
    }
    if (cache->generation != bn_image_get_generation(workspace))
        g_hash_table_remove_all(cache->tilesets);
    cache->generation = bn_image_get_generation(workspace);

    BnTileset *tileset = g_hash_table_lookup(cache->tilesets, node);
    if (!tileset) {
        tileset = read_tileset(workspace, node);
        g_hash_table_insert(cache->tilesets, node, tileset);
    }
    return bn_tileset_ref(tileset);
}

BnTileset *bn_tileset_open(BnWorkspace *workspace, const char *path)
{
    BnNode *root = bn_map_open_root(workspace, path, BN_DOCUMENT_TILESET);
    if (root)
        return bn_tileset_get(workspace, root);
    /* A file gives the same placeholder each time, so that its maps are not read again. */
    BnWorkspaceCaches *caches = bn_workspace_get_caches(workspace);
    if (!caches->placeholder_tilesets)
        caches->placeholder_tilesets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                             (GDestroyNotify)bn_tileset_unref);
    BnTileset *tileset = g_hash_table_lookup(caches->placeholder_tilesets, path);
    if (!tileset) {
        tileset = tileset_new(path);
        tileset->name = g_filename_display_basename(path);
        g_hash_table_insert(caches->placeholder_tilesets, g_strdup(path), tileset);
    }
    return bn_tileset_ref(tileset);
}

const BnTile *bn_tileset_find_tile(const BnTileset *tileset, uint32_t id)
{
    const BnTile key = {.id = id};
    guint index;
    return g_array_binary_search(tileset->tiles, &key, compare_tile_ids, &index)
               ? &g_array_index(tileset->tiles, BnTile, index)
               : NULL;
}

bool bn_tileset_has_tile(const BnTileset *tileset, uint32_t id)
{
    return tileset->is_collection ? bn_tileset_find_tile(tileset, id) != NULL
                                  : id < tileset->id_limit;
}

BnRect bn_tileset_get_tile_rect(const BnTileset *tileset, uint32_t id)
{
    const BnTile *tile = bn_tileset_find_tile(tileset, id);
    if (tileset->is_collection && tile)
        return bn_rect_is_empty(tile->image_rect)
                   ? (BnRect){0, 0, tile->image.width, tile->image.height}
                   : tile->image_rect;
    BnRect part = {0, 0, tileset->tile_width, tileset->tile_height};
    if (tileset->columns > 0 && id < tileset->id_limit) {
        const int64_t x = (int64_t)(id % tileset->columns) * (part.width + tileset->spacing);
        const int64_t y = (int64_t)(id / tileset->columns) * (part.height + tileset->spacing);
        part.x = MIN(x + tileset->margin, BN_IMAGE_MAX_STATED_SIDE);
        part.y = MIN(y + tileset->margin, BN_IMAGE_MAX_STATED_SIDE);
    }
    return part;
}

uint32_t bn_tileset_get_animation_frame(const BnTileset *tileset, uint32_t id, int64_t milliseconds,
                                        int64_t *next_frame_ms)
{
    const BnTile *tile = bn_tileset_find_tile(tileset, id);
    if (!tile || tile->cycle_milliseconds == 0)
        return tile && tile->frame_count > 0 ? tile->frames[0].tile : id;
    int64_t remaining_ms = -(MAX(milliseconds, 0) % tile->cycle_milliseconds);
    const BnTileFrame *frame = tile->frames;
    while ((remaining_ms += frame->milliseconds) <= 0)
        frame++;
    if (next_frame_ms)
        *next_frame_ms = MIN(*next_frame_ms, milliseconds + remaining_ms);
    return frame->tile;
}
