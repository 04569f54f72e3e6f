#include "model/map/files.h"

#include "model/map/compatibility.h"
#include "model/map/ids.h"
#include "model/map/links.h"
#include "model/map/terrain.h"
#include "model/map/typos.h"
#include "model/pack/references.h"

#include <glib/gi18n.h>

typedef struct {
    BnWorkspace *workspace;
    GPtrArray *paths;
    GHashTable *seen;
    BnProblems *problems; /* Receives the problems of the files found; may be NULL. */
} FileSearch;

static void check_contents(BnWorkspace *workspace, const BnNode *root, BnProblems *problems)
{
    bn_image_check_embedded(workspace, root, problems);
    bn_tmx_check_spelling(root, problems);
    bn_tmx_check_compatibility(root, problems);
}

/* Tiled follows no link from the root of a tileset, nor from a template to another. */
static bool is_ignored_link(const BnReference *reference)
{
    const BnNode *parent = reference->node->parent;
    return parent->kind == BN_NODE_TOP || (reference->document_kind == BN_DOCUMENT_TEMPLATE &&
                                           parent->parent->kind == BN_NODE_TOP);
}

static void follow_references(const FileSearch *search, BnNode *root)
{
    g_autoptr(GArray) references = bn_references_collect(root, BN_SYNTAX_PATH);
    BN_FOR_EACH_REFERENCE (reference, references) {
        char *path = reference->usage == BN_USAGE_REQUIRED && !is_ignored_link(reference)
                         ? bn_reference_resolve(search->workspace, reference)
                         : NULL;
        if (!path || !g_hash_table_add(search->seen, path))
            continue;
        g_ptr_array_add(search->paths, g_strdup(path));
        if (reference->document_kind == BN_DOCUMENT_UNKNOWN) {
            if (search->problems)
                bn_image_check(search->workspace, reference->node, search->problems);
            continue;
        }
        BnNode *target = bn_map_open_root(search->workspace, path, reference->document_kind);
        if (!target) {
            bn_map_report_unusable_file(search->workspace, reference->node, reference->attribute,
                                        search->problems);
            continue;
        }
        if (search->problems)
            check_contents(search->workspace, target, search->problems);
        follow_references(search, target);
    }
}

static GPtrArray *find_files(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FileSearch search = {workspace, g_ptr_array_new_with_free_func(g_free), seen, problems};
    follow_references(&search, bn_document_get_top(document));
    return search.paths;
}

GPtrArray *bn_map_list_files(BnWorkspace *workspace, BnDocument *document)
{
    return find_files(workspace, document, NULL);
}

/* Whether no tileset has `gid`. A tileset that cannot be read or measured may have any id. */
static bool is_missing_tile(const BnMap *map, uint32_t gid)
{
    const BnMapTileset *entry = bn_tilesets_find(map->tilesets, gid);
    const BnTileset *tileset = entry ? entry->tileset : NULL;
    return !entry || (tileset->node && (tileset->is_collection || tileset->id_limit > 0) &&
                      !bn_tileset_has_tile(tileset, gid - entry->first_gid));
}

/* Reports the first tile of a layer that no tileset holds. */
static void check_cells(const BnMap *map, const BnLayer *layer, BnProblems *problems)
{
    uint32_t checked_gids[4096] = {0};
    g_autoptr(GArray) chunks = bn_grid_list_chunks(layer->cells);
    for (guint i = 0; i < chunks->len; i++) {
        const BnRect chunk = g_array_index(chunks, BnRect, i);
        const uint32_t *cells = bn_grid_get_chunk(layer->cells, chunk.x, chunk.y);
        for (int n = 0; n < BN_CHUNK_SIZE * BN_CHUNK_SIZE; n++) {
            const uint32_t gid = cells[n] & BN_GID_MASK;
            if (checked_gids[gid % G_N_ELEMENTS(checked_gids)] == gid)
                continue;
            if (gid && is_missing_tile(map, gid)) {
                bn_problems_add(
                    problems, BN_WARNING, layer->node, NULL,
                    _("no tileset holds tile %u, at %d, %d; add the tileset, or paint over it"),
                    gid, chunk.x + n % BN_CHUNK_SIZE, chunk.y + n / BN_CHUNK_SIZE);
                return;
            }
            checked_gids[gid % G_N_ELEMENTS(checked_gids)] = gid;
        }
    }
}

void bn_map_check(BnWorkspace *workspace, BnDocument *document, const char *const *effects,
                  BnProblems *problems)
{
    if (bn_document_get_kind(document) == BN_DOCUMENT_MAP) {
        g_autoptr(BnMap) map = bn_map_get(workspace, document);
        bn_map_check_rules(map, effects, problems);
        bn_map_check_ids(map->root, problems);
        bn_map_check_tileset_order(map, problems);
        for (int i = 0; i < map->layer_count; i++) {
            if (map->layers[i].cells)
                check_cells(map, &map->layers[i], problems);
        }
    } else if (bn_document_get_kind(document) == BN_DOCUMENT_TILESET) {
        g_autoptr(BnTileset) tileset = bn_tileset_get(workspace, bn_document_get_root(document));
        bn_problems_add_all(problems, tileset->problems);
        bn_tileset_check_effects(tileset, effects, problems);
    }
    check_contents(workspace, bn_document_get_root(document), problems);
    g_ptr_array_unref(find_files(workspace, document, problems));
}
