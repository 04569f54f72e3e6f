#include "model/map/wang.h"

#include "model/map/attributes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const bn_wang_kind_names[] = {"corner", "edge", "mixed", NULL};

bool bn_wang_uses_point(BnWangKind kind, int point)
{
    return kind == BN_WANG_MIXED || (kind == BN_WANG_CORNER) == (point % 2 == 1);
}

BnCell bn_wang_get_point_offset(int point)
{
    static const BnCell offsets[] = {{1, 0}, {2, 0}, {2, 1}, {2, 2},
                                     {1, 2}, {0, 2}, {0, 1}, {0, 0}};
    g_assert(point >= 0 && point < BN_WANG_POINTS);
    return offsets[point];
}

int bn_wang_find_point(BnWangKind kind, double x, double y)
{
    int nearest = 0;
    double min_distance = INFINITY;
    for (int point = 0; point < BN_WANG_POINTS; point++) {
        const BnCell offset = bn_wang_get_point_offset(point);
        const double distance = hypot(offset.x / 2.0 - x, offset.y / 2.0 - y);
        if (bn_wang_uses_point(kind, point) && distance < min_distance) {
            nearest = point;
            min_distance = distance;
        }
    }
    return nearest;
}

static BnWangId flip_wang_id(BnWangId id, uint32_t flags)
{
    BnWangId result;
    for (int point = 0; point < BN_WANG_POINTS; point++) {
        int source = flags & BN_FLIP_Y ? 12 - point : point;
        source = flags & BN_FLIP_X ? 16 - source : source;
        source = flags & BN_FLIP_DIAGONAL ? 22 - source : source;
        result.colours[point] = id.colours[source % BN_WANG_POINTS];
    }
    return result;
}

BnWangId bn_wang_get_tile_id(const BnWangSet *set, uint32_t tile)
{
    gpointer index;
    if (!g_hash_table_lookup_extended(set->ids, GUINT_TO_POINTER(tile & BN_GID_MASK), NULL, &index))
        return (BnWangId){0};
    return flip_wang_id(g_array_index(set->tiles, BnWangTile, GPOINTER_TO_UINT(index)).id, tile);
}

int bn_wang_find_colour(const BnWangSet *set, const char *name)
{
    for (guint i = 0; i < set->colours->len; i++) {
        if (g_ascii_strcasecmp(g_array_index(set->colours, BnWangColour, i).name, name) == 0)
            return (int)i + 1;
    }
    return 0;
}

static void read_colours(BnWangSet *set, const char *element)
{
    BN_FOR_EACH_CHILD (node, set->node, element) {
        const char *name = bn_node_get(node, "name");
        const BnWangColour colour = {
            node, name ? name : "",
            bn_tmx_read_colour(node, "color", bn_wang_get_default_colour(set->colours->len), NULL),
            bn_tmx_read_number(node, "probability", 1, 0, 1e9, NULL),
            bn_tmx_read_integer(node, "tile", -1, -1, BN_GID_MASK, NULL)};
        if (set->colours->len < BN_WANG_MAX_COLOURS)
            g_array_append_val(set->colours, colour);
    }
}

uint32_t bn_wang_get_default_colour(int index)
{
    static const uint32_t colours[] = {0xFFE01B24, 0xFF33D17A, 0xFF3584E4, 0xFFFF7800,
                                       0xFF00C8D7, 0xFFC061CB, 0xFFF6D32D, 0xFF986A44};
    return colours[index % G_N_ELEMENTS(colours)];
}

static void add_tile(BnWangSet *set, const BnTileset *tileset, uint32_t tile, BnWangId id)
{
    const BnTile *tile_data = bn_tileset_find_tile(tileset, tile);
    double weight = tile_data ? tile_data->probability : 1;
    bool any = false;
    for (int point = 0; point < BN_WANG_POINTS; point++) {
        if (id.colours[point] > set->colours->len || !bn_wang_uses_point(set->kind, point))
            id.colours[point] = 0;
        if (id.colours[point])
            weight *= g_array_index(set->colours, BnWangColour, id.colours[point] - 1).probability;
        any |= id.colours[point] != 0;
    }
    if (!any)
        return;
    g_hash_table_insert(set->ids, GUINT_TO_POINTER(tile), GUINT_TO_POINTER(set->tiles->len));
    g_array_append_vals(set->tiles, &(BnWangTile){id, tile, weight}, 1);
}

/* Before Tiled 1.5 an id was hexadecimal, and edges and corners had a list of colours each. */
BnWangId bn_wang_parse_id(const char *text, int edge_colours)
{
    BnWangId id = {0};
    if (g_str_has_prefix(text, "0x")) {
        const guint64 digits = g_ascii_strtoull(text, NULL, 16);
        for (int point = 0; point < BN_WANG_POINTS; point++) {
            const int colour = digits >> 4 * point & 15;
            id.colours[point] = colour && point % 2 ? colour + edge_colours : colour;
        }
        return id;
    }
    g_auto(GStrv) parts = g_strsplit(text, ",", BN_WANG_POINTS);
    for (int point = 0; parts[point]; point++)
        id.colours[point] = MIN(g_ascii_strtoull(parts[point], NULL, 10), UINT8_MAX);
    return id;
}

static void read_wang_set(BnWangSet *set, const BnTileset *tileset)
{
    read_colours(set, "wangedgecolor");
    const int edge_colours = (int)set->colours->len;
    read_colours(set, "wangcornercolor");
    set->kind = edge_colours == 0                        ? BN_WANG_CORNER
                : edge_colours == (int)set->colours->len ? BN_WANG_EDGE
                                                         : BN_WANG_MIXED;
    if (set->colours->len == 0)
        set->kind = bn_node_get(set->node, "type")
                        ? bn_tmx_read_choice(set->node, "type", bn_wang_kind_names, NULL)
                        : BN_WANG_MIXED;
    read_colours(set, "wangcolor");
    BN_FOR_EACH_CHILD (node, set->node, "wangtile") {
        const char *text = bn_node_get(node, "wangid");
        add_tile(set, tileset, bn_tmx_read_integer(node, "tileid", 0, 0, BN_GID_MASK, NULL),
                 bn_wang_parse_id(text ? text : "", edge_colours));
    }
}

static void read_terrain_types(BnWangSet *set, const BnTileset *tileset)
{
    static const int corners[] = {7, 1, 5, 3};
    set->name = tileset->name;
    read_colours(set, "terrain");
    for (guint i = 0; i < tileset->tiles->len; i++) {
        const BnTile *tile = &g_array_index(tileset->tiles, BnTile, i);
        const char *text = bn_node_get(tile->node, "terrain");
        g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", G_N_ELEMENTS(corners));
        BnWangId id = {0};
        for (int corner = 0; parts[corner]; corner++) {
            if (*parts[corner])
                id.colours[corners[corner]] =
                    MIN(g_ascii_strtoull(parts[corner], NULL, 10) + 1, UINT8_MAX);
        }
        add_tile(set, tileset, tile->id, id);
    }
}

/* Adds the flipped and rotated tiles that the tileset's <transformations> allows. */
static void add_variants(BnWangSet *set, const BnNode *allowed)
{
    const bool allows_flip_x = bn_tmx_read_flag(allowed, "hflip", false, NULL);
    const bool allows_flip_y = bn_tmx_read_flag(allowed, "vflip", false, NULL);
    const bool allows_rotation = bn_tmx_read_flag(allowed, "rotate", false, NULL);
    const double weight_factor =
        bn_tmx_read_flag(allowed, "preferuntransformed", false, NULL) ? 1e-6 : 1;
    const guint count = set->tiles->len;
    for (uint32_t bits = 1; bits < 8; bits++) {
        const uint32_t flags = bits * BN_FLIP_DIAGONAL;
        const bool mirrored = __builtin_parity(bits);
        const bool is_allowed_flip = !(flags & BN_FLIP_DIAGONAL) &&
                                     (allows_flip_x || !(flags & BN_FLIP_X)) &&
                                     (allows_flip_y || !(flags & BN_FLIP_Y));
        if (!is_allowed_flip && !(allows_rotation && (!mirrored || allows_flip_x || allows_flip_y)))
            continue;
        for (guint i = 0; i < count; i++) {
            const BnWangTile original = g_array_index(set->tiles, BnWangTile, i);
            const BnWangTile variant = {flip_wang_id(original.id, flags), original.tile | flags,
                                        original.weight * weight_factor};
            g_array_append_val(set->tiles, variant);
        }
    }
}

static uint8_t *get_distance_entry(const BnWangSet *set, int from, int to)
{
    return &set->distances[from * (set->colours->len + 1) + to];
}

static void compute_distances(BnWangSet *set)
{
    const int count = (int)set->colours->len + 1;
    set->distances = memset(g_malloc(count * count), BN_WANG_UNREACHABLE, count * count);
    for (guint i = 0; i < set->tiles->len; i++) {
        const BnWangId id = g_array_index(set->tiles, BnWangTile, i).id;
        for (int pair = 0; pair < BN_WANG_POINTS * BN_WANG_POINTS; pair++) {
            const int a = pair / BN_WANG_POINTS;
            const int b = pair % BN_WANG_POINTS;
            /* Opposite corners can be two steps apart. */
            const bool opposite = a % 2 == 1 && abs(a - b) == BN_WANG_POINTS / 2;
            if (bn_wang_uses_point(set->kind, a) && bn_wang_uses_point(set->kind, b) && !opposite)
                *get_distance_entry(set, id.colours[a], id.colours[b]) = 1;
        }
    }
    for (int colour = 0; colour < count; colour++)
        *get_distance_entry(set, colour, colour) = 0;
    for (int via = 0; via < count; via++) {
        for (int pair = 0; pair < count * count; pair++) {
            const int via_distance = *get_distance_entry(set, pair / count, via) +
                                     *get_distance_entry(set, via, pair % count);
            set->distances[pair] = MIN(set->distances[pair], via_distance);
        }
    }
}

static void choose_sample_tiles(BnWangSet *set)
{
    for (guint i = 0; i < set->tiles->len; i++) {
        const BnWangTile *tile = &g_array_index(set->tiles, BnWangTile, i);
        const int colour = tile->id.colours[set->kind == BN_WANG_CORNER];
        bool is_uniform = colour > 0;
        for (int point = 0; point < BN_WANG_POINTS; point++)
            is_uniform &=
                !bn_wang_uses_point(set->kind, point) || tile->id.colours[point] == colour;
        if (is_uniform && g_array_index(set->colours, BnWangColour, colour - 1).tile < 0)
            g_array_index(set->colours, BnWangColour, colour - 1).tile = tile->tile;
    }
}

static BnWangSet *read_set(const BnTileset *tileset, BnNode *node)
{
    BnWangSet *set = g_new0(BnWangSet, 1);
    set->node = node;
    set->name = bn_node_get(node, "name") ? bn_node_get(node, "name") : "";
    set->colours = g_array_new(FALSE, FALSE, sizeof(BnWangColour));
    set->tiles = g_array_new(FALSE, FALSE, sizeof(BnWangTile));
    set->ids = g_hash_table_new(NULL, NULL);
    (bn_node_is(node, "wangset") ? read_wang_set : read_terrain_types)(set, tileset);
    choose_sample_tiles(set);
    add_variants(set, bn_node_get_child(tileset->node, "transformations"));
    compute_distances(set);
    return set;
}

static void wang_set_free(gpointer data)
{
    BnWangSet *set = data;
    g_array_unref(set->colours);
    g_array_unref(set->tiles);
    g_hash_table_unref(set->ids);
    g_free(set->distances);
    g_free(set);
}

GPtrArray *bn_wang_list_sets(const BnTileset *tileset)
{
    GPtrArray *sets = g_ptr_array_new_with_free_func(wang_set_free);
    BN_FOR_EACH_CHILD (node, tileset->node, "terraintypes")
        g_ptr_array_add(sets, read_set(tileset, node));
    BN_FOR_EACH_CHILD (node, bn_node_get_child(tileset->node, "wangsets"), "wangset")
        g_ptr_array_add(sets, read_set(tileset, node));
    return sets;
}
