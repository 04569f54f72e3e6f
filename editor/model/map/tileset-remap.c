#include "model/map/tileset-remap.h"

#include "model/map/attributes.h"
#include "model/map/links.h"
#include "model/map/regions.h"
#include "model/map/tileset-edits.h"
#include "model/pack/reference-graph.h"

#include <glib/gi18n.h>

#define REMOVED_TILE (-1)

static int64_t remap_id(const BnTileset *tileset, int64_t id)
{
    const int64_t column = id % tileset->declared_columns;
    const int64_t new_id = id / tileset->declared_columns * tileset->columns + column;
    return column < tileset->columns && new_id < tileset->id_limit ? new_id : REMOVED_TILE;
}

/* The elements of a tileset that hold a tile id. */
static const struct {
    const char *element;
    const char *attribute;
    bool is_optional; /* The element remains without a tile, with an id of -1. */
} id_attributes[] = {
    {"tile", "id", false},           {"frame", "tileid", false},  {"wangtile", "tileid", false},
    {"wangset", "tile", true},       {"wangcolor", "tile", true}, {"wangcornercolor", "tile", true},
    {"wangedgecolor", "tile", true}, {"terrain", "tile", true},
};

static void remap_element(BnHistory *history, const BnTileset *tileset, BnNode *node)
{
    for (size_t i = 0; i < G_N_ELEMENTS(id_attributes); i++) {
        if (!bn_node_is(node, id_attributes[i].element))
            continue;
        const char *attribute = id_attributes[i].attribute;
        const int64_t id = bn_tmx_read_integer(node, attribute, -1, 0, BN_GID_MASK, NULL);
        const int64_t new_id = id < 0 ? id : remap_id(tileset, id);
        if (new_id != id && new_id == REMOVED_TILE && !id_attributes[i].is_optional) {
            bn_edit_remove(history, node);
            return;
        }
        if (new_id != id)
            bn_edit_set_number(history, node, attribute, new_id);
    }
    for (BnNode *child = bn_node_get_child(node, NULL), *next; child; child = next) {
        next = bn_node_get_next_sibling(child, NULL);
        remap_element(history, tileset, child);
    }
    if (bn_node_is(node, "animation") && !bn_node_get_child(node, "frame"))
        bn_edit_remove(history, node);
}

/* One <tileset> of a map or template. */
typedef struct {
    BnNode *node;
    int64_t first_gid;
    int64_t shift; /* Of `first_gid`, where an earlier tileset needs more gids. */
    bool is_remapped;
} GidRange;

typedef struct {
    BnHistory *history;
    const BnTileset *tileset;
    GArray *ranges; /* GidRange, by first gid. */
    bool has_overflowed;
} GidMapping;

static uint32_t remap_cell(uint32_t cell, gpointer data)
{
    GidMapping *mapping = data;
    const int64_t gid = cell & BN_GID_MASK;
    for (guint i = mapping->ranges->len; i > 0; i--) {
        const GidRange *range = &g_array_index(mapping->ranges, GidRange, i - 1);
        if (gid < range->first_gid)
            continue;
        const int64_t id = gid - range->first_gid;
        const int64_t new_id = range->is_remapped ? remap_id(mapping->tileset, id) : id;
        const int64_t new_gid = range->first_gid + range->shift + new_id;
        mapping->has_overflowed |= new_gid > BN_GID_MASK;
        return new_id == REMOVED_TILE ? 0 : (cell & ~BN_GID_MASK) | (uint32_t)new_gid;
    }
    return cell;
}

static void remap_gids(GidMapping *mapping, BnNode *node)
{
    if (node->cells) {
        g_autoptr(BnGrid) cells = bn_grid_copy(node->cells);
        bn_region_map_cells(cells, remap_cell, mapping);
        BnGrid *patch = bn_grid_create_patch(node->cells, cells);
        if (patch)
            bn_edit_patch_cells(mapping->history, node, patch);
    } else if (bn_node_is(node, "object")) {
        const uint32_t cell = bn_tmx_read_integer(node, "gid", 0, 0, G_MAXUINT32, NULL);
        const uint32_t new_cell = remap_cell(cell, mapping);
        /* An object that loses its tile retains its id and properties. */
        if (new_cell != cell && new_cell == 0)
            bn_edit_set(mapping->history, node, "gid", NULL);
        else if (new_cell != cell)
            bn_edit_set_number(mapping->history, node, "gid", new_cell);
    }
    BN_FOR_EACH_CHILD (child, node, NULL)
        remap_gids(mapping, child);
}

static int compare_first_gids(gconstpointer a, gconstpointer b)
{
    return (int)(((const GidRange *)a)->first_gid - ((const GidRange *)b)->first_gid);
}

/* Remaps the map or template `root` if it uses `tileset`. False where it runs out of gids. */
static bool remap_document(BnHistory *history, const BnTileset *tileset, BnNode *root)
{
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(GidRange));
    bool uses_tileset = false;
    BN_FOR_EACH_CHILD (node, root, "tileset") {
        g_autofree char *path = bn_map_resolve_reference(node, "source");
        const GidRange range = {
            node, bn_tmx_read_integer(node, "firstgid", 1, 1, BN_GID_MASK, NULL), 0,
            tileset->is_embedded ? node == tileset->node : g_strcmp0(path, tileset->path) == 0};
        uses_tileset |= range.is_remapped;
        g_array_append_val(ranges, range);
    }
    if (!uses_tileset)
        return true;
    g_array_sort(ranges, compare_first_gids);
    GidMapping mapping = {history, tileset, ranges, false};
    for (guint i = 1; i < ranges->len; i++) {
        GidRange *range = &g_array_index(ranges, GidRange, i);
        const GidRange *previous = range - 1;
        const int64_t overlap = previous->first_gid + tileset->id_limit - range->first_gid;
        range->shift = previous->shift + (previous->is_remapped ? MAX(overlap, 0) : 0);
        mapping.has_overflowed |= range->first_gid + range->shift > BN_GID_MASK;
        if (range->shift > 0)
            bn_edit_set_number(history, range->node, "firstgid", range->first_gid + range->shift);
    }
    remap_gids(&mapping, root);
    return !mapping.has_overflowed;
}

static bool is_map_or_template_path(const char *path)
{
    g_autofree char *lowercase = g_ascii_strdown(path, -1);
    return bn_filename_match_suffix(lowercase, BN_DOCUMENT_MAP) ||
           bn_filename_match_suffix(lowercase, BN_DOCUMENT_TEMPLATE);
}

/* Returns an error message for the first map or template in `paths` that cannot be loaded. */
static char *load_maps(BnWorkspace *workspace, const GPtrArray *paths)
{
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (is_map_or_template_path(path) && !bn_workspace_get_document(workspace, path, NULL)) {
            g_autofree char *name = g_filename_display_basename(path);
            return g_strdup_printf(
                _("'%s' cannot be read, and may use this tileset; repair it before remapping"),
                name);
        }
    }
    return NULL;
}

/* Loads every map and template that may use `tileset`. Returns NULL or an error message. */
static char *load_referrers(BnWorkspace *workspace, const BnTileset *tileset)
{
    /* Outside the packs the graph starts from loaded documents, so load those below the tileset's
     * directory. */
    if (!bn_workspace_find_pack(workspace, tileset->path)) {
        g_autofree char *directory = g_path_get_dirname(tileset->path);
        g_autoptr(GPtrArray) paths =
            bn_workspace_list(workspace, &(BnPack){.directory = directory}, ".", "");
        char *error = load_maps(workspace, paths);
        if (error)
            return error;
    }
    g_autoptr(BnReferenceGraph) graph = bn_reference_graph_new(workspace, BN_GRAPH_ALL_FORMATS);
    return load_maps(workspace, bn_reference_graph_get_unreadable_files(graph));
}

char *bn_tileset_remap(BnWorkspace *workspace, BnNode *node)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    g_autoptr(BnTileset) tileset = bn_tileset_get(workspace, node);
    if (!bn_tileset_needs_remap(tileset))
        return NULL;
    char *error = tileset->is_embedded ? NULL : load_referrers(workspace, tileset);
    if (error)
        return error;
    remap_element(history, tileset, node);
    bn_tileset_accept_size(workspace, node);
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        const BnDocumentKind kind = bn_document_get_kind(document);
        if ((kind == BN_DOCUMENT_MAP || kind == BN_DOCUMENT_TEMPLATE) &&
            !remap_document(history, tileset, bn_document_get_root(document))) {
            g_autofree char *name = g_filename_display_basename(bn_document_get_path(document));
            return g_strdup_printf(_("'%s' would exceed the maximum gid of %u"), name, BN_GID_MASK);
        }
    }
    return NULL;
}

static char *remap_parent(BnWorkspace *workspace, BnNode *image)
{
    return bn_tileset_remap(workspace, image->parent);
}

const BnProblemFix bn_tileset_remap_fix = {N_("Remap Tiles"), remap_parent};
