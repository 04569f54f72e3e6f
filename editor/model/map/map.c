#include "model/map/map.h"

#include "model/map/attributes.h"
#include "model/map/encoding.h"
#include "model/map/links.h"
#include "model/map/objects.h"
#include "model/map/properties.h"
#include "model/map/tile-rules.h"
#include "model/map/typos.h"
#include "model/schema/field-text.h"

#include <glib/gi18n.h>

/* Tiled measures an infinite map in blocks of this many cells. */
#define BLOCK_SIZE 16

const char *const bn_orientation_names[] = {"orthogonal", "isometric", "staggered",
                                            "hexagonal",  "oblique",   NULL};
const char *const bn_layer_elements[] = {"layer", "objectgroup", "imagelayer", "group", NULL};
const char *const bn_blend_names[] = {
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",    "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion", NULL};
const char *const bn_render_orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
const char *const bn_stagger_axes[] = {"y", "x", NULL};
const char *const bn_stagger_indices[] = {"odd", "even", NULL};
const char *const bn_horizontal_alignments[] = {"left", "center", "right", "justify", NULL};
const char *const bn_vertical_alignments[] = {"top", "center", "bottom", NULL};

typedef struct {
    BnNode *root; /* NULL where the file cannot be read. */
    BnRevision revision;
} Template;

/* The other files that a snapshot was read from. */
struct BnMapSources {
    GPtrArray *tilesets;   /* Every BnTileset with a file of its own, the templates' included. */
    GHashTable *templates; /* Path to Template. */
    unsigned generation;
    BnProblems *problems;
};

typedef struct {
    BnWorkspace *workspace;
    BnMap *map;
    GArray *layers;
    BnProblems *problems;
} Reader;

/* The last snapshot of a document, and what has changed since. */
typedef struct BnMapCache {
    BnMap *map;
    bool cells_changed;
    bool nodes_changed;
} BnMapCache;

static void sources_clear(gpointer data)
{
    struct BnMapSources *sources = data;
    g_ptr_array_unref(sources->tilesets);
    g_hash_table_unref(sources->templates);
    bn_problems_free(sources->problems);
}

static void map_clear(gpointer data)
{
    BnMap *map = data;
    for (BnLayer *layer = map->layers; layer != map->layers + map->layer_count; layer++) {
        bn_node_unref(layer->node);
        g_clear_pointer(&layer->data, bn_node_unref);
        g_clear_pointer(&layer->cells, bn_grid_free);
        g_clear_pointer(&layer->objects, g_array_unref);
        bn_image_clear(&layer->image);
    }
    g_free(map->layers);
    g_free(map->path);
    bn_node_unref(map->root);
    g_array_unref(map->tilesets);
    g_rc_box_release_full(map->sources, sources_clear);
}

BnMap *bn_map_ref(BnMap *map)
{
    return g_rc_box_acquire(map);
}

void bn_map_unref(BnMap *map)
{
    g_rc_box_release_full(map, map_clear);
}

static void map_tileset_clear(gpointer data)
{
    BnMapTileset *entry = data;
    g_clear_pointer(&entry->node, bn_node_unref);
    bn_tileset_unref(entry->tileset);
}

GArray *bn_tilesets_new(void)
{
    GArray *tilesets = g_array_new(FALSE, FALSE, sizeof(BnMapTileset));
    g_array_set_clear_func(tilesets, map_tileset_clear);
    return tilesets;
}

static int compare_first_gids(gconstpointer a, gconstpointer b)
{
    return (int)((const BnMapTileset *)a)->first_gid - (int)((const BnMapTileset *)b)->first_gid;
}

/* The tilesets of a map or a template. */
static GArray *read_tilesets(const Reader *reader, const BnNode *root)
{
    GArray *tilesets = bn_tilesets_new();
    BN_FOR_EACH_CHILD (node, root, "tileset") {
        BnMapTileset entry = {
            bn_tmx_read_integer(node, "firstgid", 1, 1, BN_GID_MASK, reader->problems),
            bn_node_ref(node), NULL};
        g_autofree char *path = bn_map_resolve_reference(node, "source");
        if (path) {
            entry.tileset = bn_tileset_open(reader->workspace, path);
            if (!g_ptr_array_find(reader->map->sources->tilesets, entry.tileset, NULL))
                g_ptr_array_add(reader->map->sources->tilesets, bn_tileset_ref(entry.tileset));
        } else {
            entry.tileset = bn_tileset_get(reader->workspace, node);
        }
        bn_problems_add_all(reader->problems, entry.tileset->problems);
        if (!entry.tileset->node)
            bn_map_report_unusable_file(reader->workspace, node, "source", reader->problems);
        g_array_append_val(tilesets, entry);
    }
    g_array_sort(tilesets, compare_first_gids);
    return tilesets;
}

const BnMapTileset *bn_tilesets_find(const GArray *tilesets, uint32_t cell)
{
    for (guint i = tilesets->len; i > 0; i--) {
        if (g_array_index(tilesets, BnMapTileset, i - 1).first_gid <= (cell & BN_GID_MASK))
            return &g_array_index(tilesets, BnMapTileset, i - 1);
    }
    return NULL;
}

const BnTile *bn_tilesets_find_tile(const GArray *tilesets, uint32_t cell)
{
    const BnMapTileset *entry = bn_tilesets_find(tilesets, cell);
    return entry ? bn_tileset_find_tile(entry->tileset, (cell & BN_GID_MASK) - entry->first_gid)
                 : NULL;
}

static Template load_template(BnWorkspace *workspace, const char *path)
{
    BnNode *root = bn_map_open_root(workspace, path, BN_DOCUMENT_TEMPLATE);
    return (Template){root, root ? bn_document_get_revision(bn_node_get_document(root)) : 0};
}

/* The <object> of an object's template, or NULL. */
static BnNode *read_template_object(const Reader *reader, const BnNode *node)
{
    g_autofree char *path = bn_map_resolve_reference(node, "template");
    if (!path)
        return NULL;
    Template *template = g_hash_table_lookup(reader->map->sources->templates, path);
    if (!template) {
        template = g_new(Template, 1);
        *template = load_template(reader->workspace, path);
        g_hash_table_insert(reader->map->sources->templates, g_strdup(path), template);
        if (!template->root)
            bn_map_report_unusable_file(reader->workspace, node, "template", reader->problems);
    }
    return bn_node_get_child(template->root, "object");
}

static BnMapObject read_object(const Reader *reader, BnNode *node)
{
    BnNode *base = read_template_object(reader, node);
    /* A template's gid refers to the template's own tilesets. */
    const BnNode *gid_source = base && !bn_node_get(node, "gid") ? base : node;
    const uint32_t gid =
        bn_tmx_read_integer(gid_source, "gid", 0, 0, G_MAXUINT32, reader->problems);
    g_autoptr(GArray) tilesets = gid && gid_source != node
                                     ? read_tilesets(reader, gid_source->parent)
                                     : g_array_ref(reader->map->tilesets);
    const BnMapTileset *entry = bn_tilesets_find(tilesets, gid);
    if (gid & BN_GID_MASK && !entry)
        bn_problems_add(reader->problems, BN_WARNING, gid_source, "gid",
                        _("no tileset holds tile %u; add the tileset, or choose another tile"),
                        gid & BN_GID_MASK);
    return bn_map_object_read(node, base, entry ? bn_tileset_ref(entry->tileset) : NULL,
                              entry ? gid - entry->first_gid : 0, reader->problems);
}

static int compare_y_positions(gconstpointer first, gconstpointer second)
{
    const BnMapObject *a = first;
    const BnMapObject *b = second;
    return (a->position.y > b->position.y) - (a->position.y < b->position.y);
}

static void read_objects(const Reader *reader, BnLayer *layer)
{
    layer->colour = bn_tmx_read_colour(layer->node, "color", 0xFFA0A0A4U, reader->problems);
    layer->objects = bn_map_objects_new();
    /* Only the first misplaced rule of a layer is reported. */
    bool should_warn = bn_rules_check_absent(layer->node, reader->problems);
    BN_FOR_EACH_CHILD (node, layer->node, "object") {
        should_warn = should_warn && bn_rules_check_absent(node, reader->problems);
        const BnMapObject object = read_object(reader, node);
        g_array_append_val(layer->objects, object);
    }
    if (g_strcmp0(bn_node_get(layer->node, "draworder"), "index") != 0)
        g_array_sort(layer->objects, compare_y_positions);
}

static BnGrid *copy_cells(const BnNode *data)
{
    return data && data->cells ? bn_grid_copy(data->cells) : bn_grid_new();
}

static void read_cells(const Reader *reader, BnLayer *layer)
{
    const BnMap *map = reader->map;
    const int max_value = BN_MAP_MAX_SIDE;
    BnNode *data = bn_node_get_child(layer->node, "data");
    layer->data = data ? bn_node_ref(data) : NULL;
    layer->cells = copy_cells(data);
    layer->limit = map->infinite || bn_node_get_child(data, "chunk")
                       ? (BnRect){-max_value, -max_value, 2 * max_value, 2 * max_value}
                       : bn_tmx_read_area(layer->node, reader->problems);
}

static uint32_t multiply_colours(uint32_t a, uint32_t b)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (((a >> shift & 255) * (b >> shift & 255) + 127) / 255) << shift;
    return product;
}

bool bn_layer_has_legacy_offset(const BnNode *layer)
{
    return bn_node_is(layer, "imagelayer") && !bn_node_get(layer, "offsetx");
}

BnPosition bn_layer_read_offset(const BnNode *layer, BnProblems *problems)
{
    const BnNode *legacy = bn_layer_has_legacy_offset(layer) ? layer : NULL;
    const double x = bn_tmx_read_length(legacy, "x", 0, problems);
    const double y = bn_tmx_read_length(legacy, "y", 0, problems);
    return (BnPosition){bn_tmx_read_length(layer, "offsetx", x, problems),
                        bn_tmx_read_length(layer, "offsety", y, problems)};
}

static BnLayer read_common_attributes(BnNode *node, const BnLayer *group, BnProblems *problems)
{
    const BnPosition offset = bn_layer_read_offset(node, problems);
    const double opacity = bn_tmx_read_length(node, "opacity", 1, problems);
    return (BnLayer){
        .node = bn_node_ref(node),
        .depth = group->depth + 1,
        .visible = bn_tmx_read_flag(node, "visible", true, problems) && group->visible,
        .locked = bn_tmx_read_flag(node, "locked", false, problems) || group->locked,
        .opacity = CLAMP(opacity, 0, 1) * group->opacity,
        .tint = multiply_colours(bn_tmx_read_colour(node, "tintcolor", ~0U, problems), group->tint),
        .blend = bn_tmx_read_choice(node, "mode", bn_blend_names, problems),
        .offset = {offset.x + group->offset.x, offset.y + group->offset.y},
        .parallax = {bn_tmx_read_number(node, "parallaxx", 1, -100, 100, problems) *
                         group->parallax.x,
                     bn_tmx_read_number(node, "parallaxy", 1, -100, 100, problems) *
                         group->parallax.y},
        .rules = bn_rules_merge(bn_rules_read(node, problems), group->rules),
    };
}

bool bn_node_is_layer(const BnNode *node)
{
    return bn_node_is(node, NULL) && g_strv_contains(bn_layer_elements, node->name);
}

static void read_layers(const Reader *reader, const BnLayer *group)
{
    BN_FOR_EACH_CHILD (node, group->node, NULL) {
        if (!bn_node_is_layer(node))
            continue;
        BnLayer layer = read_common_attributes(node, group, reader->problems);
        layer.kind = bn_find_word_index(bn_layer_elements, node->name);
        if (layer.kind == BN_LAYER_TILES) {
            read_cells(reader, &layer);
        } else if (layer.kind == BN_LAYER_OBJECTS) {
            read_objects(reader, &layer);
        } else if (layer.kind == BN_LAYER_IMAGE) {
            bn_image_read(&layer.image, reader->workspace, bn_node_get_child(node, "image"),
                          reader->problems);
            layer.repeat_x = bn_tmx_read_flag(node, "repeatx", false, reader->problems);
            layer.repeat_y = bn_tmx_read_flag(node, "repeaty", false, reader->problems);
        }
        g_array_append_val(reader->layers, layer);
        if (layer.kind == BN_LAYER_GROUP)
            read_layers(reader, &layer);
    }
}

static BnView read_view(const BnNode *root, BnProblems *problems)
{
    BN_FOR_EACH_CHILD (property, bn_node_get_child(root, "properties"), "property")
        bn_property_check_spelling(property, "view", problems);
    const BnNode *property = bn_property_find(root, "view");
    g_autofree char *value = property ? g_strstrip(bn_property_dup_value(property)) : NULL;
    if (value && !g_str_equal(value, "side") && !g_str_equal(value, "top"))
        bn_problems_add(problems, BN_ERROR, property, "value",
                        _("the property 'view' is '%s'; make it side or top"), value);
    return g_strcmp0(value, "side") == 0 ? BN_VIEW_SIDE : BN_VIEW_TOP;
}

static void read_root(BnMap *map, BnProblems *problems)
{
    const BnNode *root = map->root;
    const int max_value = BN_MAP_MAX_TILE_SIZE;
    const int order = bn_tmx_read_choice(root, "renderorder", bn_render_orders, problems);
    bn_rules_check_absent(root, problems);
    map->view = read_view(root, problems);
    map->infinite = bn_tmx_read_flag(root, "infinite", false, problems);
    map->area.width = bn_tmx_read_integer(root, "width", 0, 0, BN_MAP_MAX_SIDE, problems);
    map->area.height = bn_tmx_read_integer(root, "height", 0, 0, BN_MAP_MAX_SIDE, problems);
    map->right_to_left = order & 1;
    map->bottom_to_top = order & 2;
    map->background = bn_tmx_read_colour(root, "backgroundcolor", 0, problems);
    map->parallax_origin.x = bn_tmx_read_length(root, "parallaxoriginx", 0, problems);
    map->parallax_origin.y = bn_tmx_read_length(root, "parallaxoriginy", 0, problems);
    map->geometry = (BnGeometry){
        .orientation = bn_tmx_read_choice(root, "orientation", bn_orientation_names, problems),
        .tile_width = bn_tmx_read_integer(root, "tilewidth", BN_MAP_DEFAULT_TILE_SIZE, 1, max_value,
                                          problems),
        .tile_height = bn_tmx_read_integer(root, "tileheight", BN_MAP_DEFAULT_TILE_SIZE, 1,
                                           max_value, problems),
        .rows = map->area.height,
        .hex_side = bn_tmx_read_integer(root, "hexsidelength", 0, 0, max_value, problems),
        .stagger_x = bn_tmx_read_choice(root, "staggeraxis", bn_stagger_axes, problems),
        .stagger_even = bn_tmx_read_choice(root, "staggerindex", bn_stagger_indices, problems),
        .skew_x = bn_tmx_read_integer(root, "skewx", 0, -max_value, max_value, problems),
        .skew_y = bn_tmx_read_integer(root, "skewy", 0, -max_value, max_value, problems),
    };
    if (!map->infinite && bn_rect_is_empty(map->area))
        bn_problems_add(problems, BN_ERROR, root, "width",
                        _("the map has no cells; give it a width and a height"));
}

double bn_map_get_tile_overhang(const BnMap *map)
{
    const BnGeometry *geometry = &map->geometry;
    const int cell = MAX(geometry->tile_width, geometry->tile_height);
    int overhang = cell;
    for (guint i = 0; i < map->tilesets->len; i++) {
        const BnTileset *tileset = g_array_index(map->tilesets, BnMapTileset, i).tileset;
        overhang = MAX(overhang, MAX(cell, tileset->max_tile_side) +
                                     MAX(abs(tileset->offset_x), abs(tileset->offset_y)));
    }
    return overhang + abs(geometry->skew_x) + abs(geometry->skew_y);
}

BnRect bn_map_get_used_area(const BnMap *map)
{
    BnRect area = {0};
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].cells)
            area = bn_rect_union(area, bn_grid_get_bounds(map->layers[i].cells));
    }
    return area;
}

static void update_area(BnMap *map)
{
    if (!map->infinite)
        return;
    map->area = bn_rect_align(bn_map_get_used_area(map), BLOCK_SIZE, BLOCK_SIZE);
    if (bn_rect_is_empty(map->area))
        map->area = (BnRect){0, 0, 1, 1};
}

static BnMap *read_map(BnWorkspace *workspace, BnDocument *document)
{
    BnMap *map = g_rc_box_new0(BnMap);
    BnNode *root = bn_document_get_root(document);
    map->path = g_strdup(bn_document_get_path(document));
    map->root = root ? bn_node_ref(root) : bn_node_new(BN_NODE_ELEMENT, "map");
    map->sources = g_rc_box_new(struct BnMapSources);
    *map->sources = (struct BnMapSources){
        g_ptr_array_new_with_free_func((GDestroyNotify)bn_tileset_unref),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        bn_image_get_generation(workspace),
        bn_problems_new(),
    };
    const Reader reader = {workspace, map, g_array_sized_new(FALSE, FALSE, sizeof(BnLayer), 1),
                           root ? map->sources->problems : NULL};
    const BnLayer root_group = {.node = map->root,
                                .depth = -1,
                                .visible = true,
                                .opacity = 1,
                                .tint = ~0U,
                                .parallax = {1, 1},
                                .rules = {.cost = 1}};
    read_root(map, reader.problems);
    map->tilesets = read_tilesets(&reader, map->root);
    read_layers(&reader, &root_group);
    map->layer_count = (int)reader.layers->len;
    map->layers = (BnLayer *)g_array_free(reader.layers, FALSE);
    update_area(map);
    return map;
}

/* Returns a snapshot that shares everything but its cells with `previous`. */
static BnMap *reread_cells(BnMap *previous)
{
    BnMap *map = g_rc_box_dup(sizeof *previous, previous);
    map->path = g_strdup(previous->path);
    bn_node_ref(map->root);
    g_array_ref(map->tilesets);
    map->sources = g_rc_box_acquire(previous->sources);
    map->layers = g_memdup2(previous->layers, previous->layer_count * sizeof(BnLayer));
    for (int i = 0; i < map->layer_count; i++) {
        BnLayer *layer = &map->layers[i];
        bn_node_ref(layer->node);
        layer->data = layer->data ? bn_node_ref(layer->data) : NULL;
        layer->cells = layer->cells ? copy_cells(layer->data) : NULL;
        layer->objects = layer->objects ? g_array_ref(layer->objects) : NULL;
        layer->image = bn_image_copy(&layer->image);
    }
    update_area(map);
    return map;
}

static bool have_sources_changed(BnWorkspace *workspace, const struct BnMapSources *sources)
{
    if (sources->generation != bn_image_get_generation(workspace))
        return true;
    for (guint i = 0; i < sources->tilesets->len; i++) {
        const BnTileset *previous = sources->tilesets->pdata[i];
        g_autoptr(BnTileset) current = bn_tileset_open(workspace, previous->path);
        if (current != previous)
            return true;
    }
    GHashTableIter iter;
    const char *path;
    const Template *template;
    g_hash_table_iter_init(&iter, sources->templates);
    while (g_hash_table_iter_next(&iter, (gpointer *)&path, (gpointer *)&template)) {
        if (load_template(workspace, path).revision != template->revision)
            return true;
    }
    return false;
}

static void map_cache_free(BnMapCache *cache)
{
    bn_map_unref(cache->map);
    g_free(cache);
}

static void on_document_changed(BnDocument *document, const BnChange *change, BnMapCache *cache)
{
    *(change->kind == BN_CHANGE_CELLS ? &cache->cells_changed : &cache->nodes_changed) = true;
}

BnMap *bn_map_get(BnWorkspace *workspace, BnDocument *document)
{
    BnDocumentCaches *caches = bn_document_get_caches(document);
    BnMapCache *cache = caches->map.value;
    if (!cache) {
        cache = g_new0(BnMapCache, 1);
        caches->map.value = cache;
        caches->map.free = map_cache_free;
        g_signal_connect(document, "changed", G_CALLBACK(on_document_changed), cache);
    }
    g_autoptr(BnMap) previous = cache->map;
    if (!previous || cache->nodes_changed || have_sources_changed(workspace, previous->sources))
        *cache = (BnMapCache){.map = read_map(workspace, document)};
    else
        *cache = (BnMapCache){.map = cache->cells_changed ? reread_cells(previous)
                                                          : bn_map_ref(previous)};
    return bn_map_ref(cache->map);
}

BnMap *bn_map_open(BnWorkspace *workspace, const char *path, BnProblems *problems)
{
    BnDocument *document = bn_workspace_get_document(workspace, path, problems);
    if (document && bn_document_get_kind(document) == BN_DOCUMENT_MAP)
        return bn_map_get(workspace, document);
    if (document)
        bn_problems_add(problems, BN_ERROR, bn_document_get_root(document), NULL,
                        _("this is not a map; a TMX file starts with <map>"));
    return NULL;
}

void bn_map_report_problems(const BnMap *map, BnProblems *problems)
{
    bn_problems_add_all(problems, map->sources->problems);
}

const BnLayer *bn_map_find_layer(const BnMap *map, const BnNode *node)
{
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].node == node)
            return &map->layers[i];
    }
    return NULL;
}

BnPosition bn_map_get_layer_offset(const BnMap *map, const BnLayer *layer, BnPosition view_centre)
{
    return (BnPosition){
        layer->offset.x + (1 - layer->parallax.x) * (view_centre.x - map->parallax_origin.x),
        layer->offset.y + (1 - layer->parallax.y) * (view_centre.y - map->parallax_origin.y)};
}
