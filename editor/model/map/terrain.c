#include "model/map/terrain.h"

#include "model/document/spelling.h"
#include "model/map/properties.h"
#include "model/map/tile-rules.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define MAX_RULES 65536
#define MEMO_BITS 15

/* One distinct result of merging the rules of a cell's tiles. */
typedef struct {
    BnTileRules rules;
    int64_t cell_count; /* The number of terrain cells that have it. */
    uint16_t index;     /* In the terrain's rules, while it has cells. */
} MergedRules;

/* Caches the result of merging a layer's tile over the rules below it. */
typedef struct {
    uint64_t key; /* The layer, the index of the rules below, and the gid. */
    uint16_t result;
} Memo;

struct BnTerrainBuilder {
    BnMap *map;
    GStrv effects;
    BnTerrain terrain;
    GArray *combinations;
    GHashTable *merged_indices; /* A rules key to its index in `combinations`. */
    uint16_t *cell_indices;     /* For each terrain cell, an index in `combinations`. */
    Memo memos[1 << MEMO_BITS];
    bool overflowed;
};

static int find_effect(const char *const *effects, const char *name)
{
    for (int i = 0; effects && name && effects[i]; i++) {
        if (g_str_equal(effects[i], name))
            return i;
    }
    return BN_NONE;
}

static void check_effect(const BnNode *owner, const BnTileRules *rules, const char *const *effects,
                         BnProblems *problems)
{
    if (!effects || !rules->effect || find_effect(effects, rules->effect) != BN_NONE)
        return;
    /* A layer that inherits its effect from its group has no property to report. */
    const BnNode *property = bn_property_find(owner, "effect");
    g_autofree char *suggestion = bn_suggest_spelling(rules->effect, effects);
    if (property && *suggestion)
        bn_problems_add(problems, BN_ERROR, property, "value", _("unknown tile effect '%s'%s"),
                        rules->effect, suggestion);
    else if (property)
        bn_problems_add(problems, BN_ERROR, property, "value",
                        _("unknown tile effect '%s'; add it to the stats"), rules->effect);
}

void bn_tileset_check_effects(const BnTileset *tileset, const char *const *effects,
                              BnProblems *problems)
{
    for (guint i = 0; i < tileset->tiles->len; i++) {
        const BnTile *tile = &g_array_index(tileset->tiles, BnTile, i);
        check_effect(tile->node, &tile->rules, effects, problems);
    }
}

void bn_map_check_rules(const BnMap *map, const char *const *effects, BnProblems *problems)
{
    bn_map_report_problems(map, problems);
    for (guint i = 0; i < map->tilesets->len; i++)
        bn_tileset_check_effects(g_array_index(map->tilesets, BnMapTileset, i).tileset, effects,
                                 problems);
    for (int i = 0; i < map->layer_count; i++)
        check_effect(map->layers[i].node, &map->layers[i].rules, effects, problems);
}

BnTileRules bn_layer_get_tile_rules(const BnMap *map, const BnLayer *layer, uint32_t cell)
{
    const BnTile *tile = bn_tilesets_find_tile(map->tilesets, cell);
    return tile ? bn_rules_merge(tile->rules, layer->rules) : layer->rules;
}

BnTileRules bn_map_get_cell_rules(const BnMap *map, int x, int y)
{
    BnTileRules rules = {.cost = 1};
    for (int i = 0; i < map->layer_count; i++) {
        const BnLayer *layer = &map->layers[i];
        const uint32_t cell = layer->cells ? bn_grid_get(layer->cells, x, y) : 0;
        if (cell & BN_GID_MASK)
            rules = bn_rules_merge(bn_layer_get_tile_rules(map, layer, cell), rules);
    }
    return rules;
}

static void reset_builder(BnTerrainBuilder *builder)
{
    g_clear_pointer(&builder->map, bn_map_unref);
    g_clear_pointer(&builder->effects, g_strfreev);
    g_clear_pointer(&builder->combinations, g_array_unref);
    g_clear_pointer(&builder->merged_indices, g_hash_table_unref);
    g_free(builder->cell_indices);
    g_free(builder->terrain.cells);
    g_free(builder->terrain.rules);
    memset(builder, 0, sizeof *builder);
}

BnTerrainBuilder *bn_terrain_builder_new(void)
{
    return g_new0(BnTerrainBuilder, 1);
}

void bn_terrain_builder_free(BnTerrainBuilder *builder)
{
    reset_builder(builder);
    g_free(builder);
}

static MergedRules *get_merged_rules(const BnTerrainBuilder *builder, guint index)
{
    return &g_array_index(builder->combinations, MergedRules, index);
}

static uint16_t intern_rules(BnTerrainBuilder *builder, BnTileRules rules)
{
    g_autofree char *key = g_strdup_printf("%d %d %d %d %a %p", rules.set_mask != 0, rules.solid,
                                           rules.floating, rules.water, rules.cost, rules.effect);
    gpointer index;
    if (g_hash_table_lookup_extended(builder->merged_indices, key, NULL, &index))
        return GPOINTER_TO_UINT(index);
    if (builder->combinations->len == MAX_RULES) {
        builder->overflowed = true;
        return 0;
    }
    g_hash_table_insert(builder->merged_indices, g_steal_pointer(&key),
                        GUINT_TO_POINTER(builder->combinations->len));
    g_array_append_vals(builder->combinations, &(MergedRules){.rules = rules}, 1);
    return builder->combinations->len - 1;
}

static uint16_t merge_tile_rules(BnTerrainBuilder *builder, uint16_t below, int layer, uint32_t gid)
{
    const BnTileRules tile_rules =
        bn_layer_get_tile_rules(builder->map, &builder->map->layers[layer], gid);
    return tile_rules.set_mask
               ? intern_rules(builder,
                              bn_rules_merge(tile_rules, get_merged_rules(builder, below)->rules))
               : below;
}

/* Merges the rules of `cells`, one chunk of `layer`, into `indices`. */
static void merge_chunk(BnTerrainBuilder *builder, int layer, const uint32_t *cells,
                        uint16_t *indices)
{
    for (int i = 0; i < BN_CHUNK_SIZE * BN_CHUNK_SIZE; i++) {
        const uint32_t gid = cells[i] & BN_GID_MASK;
        const uint16_t below = indices[i];
        const uint64_t key = (uint64_t)layer << 44 | (uint64_t)below << 28 | gid;
        Memo *memo =
            &builder->memos[(gid + below * 0x3C5U + layer * 0x2A4FU) & ((1 << MEMO_BITS) - 1)];
        if (G_UNLIKELY(memo->key != key))
            *memo = (Memo){key, gid ? merge_tile_rules(builder, below, layer, gid) : below};
        indices[i] = memo->result;
    }
}

static bool can_layer_have_rules(const BnMap *map, const BnLayer *layer)
{
    bool any = layer->rules.set_mask;
    for (guint i = 0; i < map->tilesets->len; i++)
        any |= g_array_index(map->tilesets, BnMapTileset, i).tileset->has_rules;
    return any && layer->cells;
}

/* Recomputes the cells of the chunk at (x, y). */
static void update_chunk(BnTerrainBuilder *builder, int x, int y)
{
    const BnMap *map = builder->map;
    uint16_t indices[BN_CHUNK_SIZE * BN_CHUNK_SIZE] = {0};
    for (int layer = 0; layer < map->layer_count; layer++) {
        const uint32_t *cells = can_layer_have_rules(map, &map->layers[layer])
                                    ? bn_grid_get_chunk(map->layers[layer].cells, x, y)
                                    : NULL;
        if (cells)
            merge_chunk(builder, layer, cells, indices);
    }
    const BnRect overlap =
        bn_rect_intersect(map->area, (BnRect){x, y, BN_CHUNK_SIZE, BN_CHUNK_SIZE});
    for (int row = overlap.y; row < overlap.y + overlap.height; row++) {
        const size_t first =
            (size_t)(row - map->area.y) * map->area.width + (overlap.x - map->area.x);
        const uint16_t *found = &indices[(row - y) * BN_CHUNK_SIZE + (overlap.x - x)];
        for (int i = 0; i < overlap.width; i++) {
            uint16_t *stored = &builder->cell_indices[first + i];
            if (*stored == found[i])
                continue;
            get_merged_rules(builder, *stored)->cell_count--;
            get_merged_rules(builder, found[i])->cell_count++;
            *stored = found[i];
            builder->terrain.cells[first + i] = get_merged_rules(builder, found[i])->index;
        }
    }
}

static BnTileRule merged_rules_to_tile_rule(const BnTerrainBuilder *builder,
                                            const MergedRules *merged)
{
    const BnTileRules *rules = &merged->rules;
    return (BnTileRule){rules->solid, rules->floating, rules->water, rules->cost,
                        find_effect((const char *const *)builder->effects, rules->effect)};
}

static int compare_rules(gconstpointer first, gconstpointer second)
{
    const BnTileRule *a = first;
    const BnTileRule *b = second;
    const int differences[] = {a->solid - b->solid, a->floating - b->floating,
                               (int)a->water - (int)b->water,
                               (a->cost > b->cost) - (a->cost < b->cost), a->effect - b->effect};
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(differences) && differences[i] == 0)
        i++;
    return differences[i];
}

/* Lists the rules in use, in order, so that the terrain does not depend on earlier maps. */
static void rebuild_rule_table(BnTerrainBuilder *builder)
{
    BnTerrain *terrain = &builder->terrain;
    BnTileRule *rules = terrain->rules =
        g_renew(BnTileRule, terrain->rules, builder->combinations->len);
    int count = 0;
    for (guint i = 0; i < builder->combinations->len; i++) {
        if (get_merged_rules(builder, i)->cell_count > 0)
            rules[count++] = merged_rules_to_tile_rule(builder, get_merged_rules(builder, i));
    }
    qsort(rules, count, sizeof *rules, compare_rules);
    terrain->rule_count = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || compare_rules(&rules[i], &rules[i - 1]) != 0)
            rules[terrain->rule_count++] = rules[i];
    }

    bool has_index_changed = false;
    for (guint i = 0; i < builder->combinations->len; i++) {
        MergedRules *merged = get_merged_rules(builder, i);
        if (merged->cell_count == 0)
            continue;
        const BnTileRule rule = merged_rules_to_tile_rule(builder, merged);
        const BnTileRule *match =
            bsearch(&rule, rules, terrain->rule_count, sizeof rule, compare_rules);
        has_index_changed |= merged->index != match - rules;
        merged->index = match - rules;
    }
    const MergedRules *combinations = get_merged_rules(builder, 0);
    for (size_t i = 0; has_index_changed && i < (size_t)terrain->width * terrain->height; i++)
        terrain->cells[i] = combinations[builder->cell_indices[i]].index;
}

static void init_builder(BnTerrainBuilder *builder, const BnMap *map, const char *const *effects)
{
    const BnRect area = map->area;
    const size_t count = (size_t)area.width * area.height;
    reset_builder(builder);
    builder->effects = g_strdupv((char **)effects);
    builder->terrain = (BnTerrain){.view = map->view,
                                   .left = area.x,
                                   .top = area.y,
                                   .width = area.width,
                                   .height = area.height,
                                   .cells = g_new0(uint16_t, count)};
    builder->cell_indices = g_new0(uint16_t, count);
    builder->combinations = g_array_new(FALSE, FALSE, sizeof(MergedRules));
    builder->merged_indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    intern_rules(builder, (BnTileRules){.cost = 1});
    get_merged_rules(builder, 0)->cell_count = (int64_t)count;
}

static bool check_map_playable(const BnMap *map, BnProblems *problems)
{
    if (map->geometry.orientation != BN_ORTHOGONAL)
        bn_problems_add(problems, BN_ERROR, map->root, "orientation",
                        _("this map is %s, and battles are played only on orthogonal maps"),
                        bn_orientation_names[map->geometry.orientation]);
    else if ((int64_t)map->area.width * map->area.height > BN_MAX_TERRAIN_CELLS)
        bn_problems_add(problems, BN_ERROR, map->root, "width",
                        _("the map spans %d by %d cells, and a battle takes at most %d in all; "
                          "make it smaller"),
                        map->area.width, map->area.height, BN_MAX_TERRAIN_CELLS);
    else
        return !bn_rect_is_empty(map->area);
    return false;
}

static bool differs_only_in_cells(const BnTerrainBuilder *builder, const BnMap *map,
                                  const char *const *effects)
{
    const char *const *known = (const char *const *)builder->effects;
    return builder->map && builder->map->tilesets == map->tilesets &&
           bn_rect_equal(builder->map->area, map->area) &&
           (known && effects ? g_strv_equal(known, effects) : known == effects);
}

static bool has_chunk_changed(const BnMap *previous, const BnMap *map, int x, int y)
{
    for (int i = 0; i < map->layer_count; i++) {
        const BnGrid *cells = map->layers[i].cells;
        if (cells && bn_grid_get_chunk(cells, x, y) !=
                         (previous ? bn_grid_get_chunk(previous->layers[i].cells, x, y) : NULL))
            return true;
    }
    return false;
}

const BnTerrain *bn_terrain_build(BnTerrainBuilder *builder, BnMap *map, const char *const *effects,
                                  BnProblems *problems)
{
    bn_map_check_rules(map, effects, problems);
    if (!check_map_playable(map, problems)) {
        reset_builder(builder);
        return NULL;
    }
    if (!differs_only_in_cells(builder, map, effects))
        init_builder(builder, map, effects);
    g_autoptr(BnMap) previous = builder->map;
    builder->map = bn_map_ref(map);
    if (previous == map)
        return &builder->terrain;

    const BnRect chunks = bn_rect_align(map->area, BN_CHUNK_SIZE, BN_CHUNK_SIZE);
    for (int y = chunks.y; y < chunks.y + chunks.height; y += BN_CHUNK_SIZE) {
        for (int x = chunks.x; x < chunks.x + chunks.width; x += BN_CHUNK_SIZE) {
            if (has_chunk_changed(previous, map, x, y))
                update_chunk(builder, x, y);
        }
    }
    if (builder->overflowed) {
        bn_problems_add(problems, BN_ERROR, map->root, NULL,
                        _("the map's cells have over %d different rules; use fewer costs"),
                        MAX_RULES);
        reset_builder(builder);
        return NULL;
    }
    rebuild_rule_table(builder);
    return &builder->terrain;
}

bool bn_terrain_builder_has_rules(const BnTerrainBuilder *builder)
{
    for (guint i = 0; builder->combinations && i < builder->combinations->len; i++) {
        if (get_merged_rules(builder, i)->cell_count > 0 &&
            get_merged_rules(builder, i)->rules.set_mask)
            return true;
    }
    return false;
}
