#include "model/map/compatibility.h"

#include "model/document/number.h"
#include "model/map/attributes.h"
#include "model/map/cell-source.h"
#include "model/map/object-edits.h"
#include "model/map/typos.h"
#include "model/map/wang.h"
#include "model/pack/problem-fix.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Tiled parses these attributes as decimal integers, and takes its default for any other text. */
typedef struct {
    const char *element;
    const char *const *integers;
    const char *const *flags;
} IntegerAttributes;

static const IntegerAttributes integer_attributes[] = {
    {"map",
     NAMES("width", "height", "tilewidth", "tileheight", "hexsidelength", "skewx", "skewy",
           "compressionlevel", "nextlayerid", "nextobjectid"),
     NAMES("infinite")},
    {"tileset", NAMES("firstgid", "tilewidth", "tileheight", "spacing", "margin"), NULL},
    {"tileoffset", NAMES("x", "y"), NULL},
    {"transformations", NULL, NAMES("hflip", "vflip", "rotate", "preferuntransformed")},
    {"tile", NAMES("id", "x", "y", "width", "height"), NULL},
    {"frame", NAMES("tileid", "duration"), NULL},
    {"wangtile", NAMES("tileid"), NULL},
    {"layer", NAMES("id", "x", "y", "width", "height"), NAMES("visible", "locked")},
    {"chunk", NAMES("x", "y", "width", "height"), NULL},
    {"objectgroup", NAMES("id"), NAMES("visible", "locked")},
    {"imagelayer", NAMES("id", "x", "y"), NAMES("visible", "locked", "repeatx", "repeaty")},
    {"group", NAMES("id"), NAMES("visible", "locked")},
    {"object", NAMES("id", "gid"), NAMES("visible")},
    {"text", NAMES("pixelsize"),
     NAMES("wrap", "bold", "italic", "underline", "strikeout", "kerning")},
};

static const IntegerAttributes *find_integer_attributes(const BnNode *node)
{
    for (size_t i = 0; i < G_N_ELEMENTS(integer_attributes); i++) {
        if (bn_node_is(node, integer_attributes[i].element))
            return &integer_attributes[i];
    }
    return NULL;
}

static bool is_decimal_integer(const char *text)
{
    return text[strspn(text, " +-0123456789")] == '\0';
}

/* Whether Tiled reads another value than Ballonet does. If so, sets `*value` to Ballonet's. */
static bool is_misread(const BnNode *node, const IntegerAttributes *attributes,
                       const BnAttribute *attribute, double *value)
{
    const char *name = attribute->name;
    if (is_decimal_integer(attribute->value))
        return false;
    if (attributes->flags && g_strv_contains(attributes->flags, name)) {
        const bool default_value = g_str_equal(name, "visible") || g_str_equal(name, "kerning");
        *value = bn_tmx_read_flag(node, name, default_value, NULL);
        return *value != default_value;
    }
    if (!attributes->integers || !g_strv_contains(attributes->integers, name) ||
        !bn_number_parse(attribute->value, value))
        return false;
    *value = round(*value);
    return *value != 0;
}

static char *rewrite_integers(BnWorkspace *workspace, BnNode *node)
{
    const IntegerAttributes *attributes = find_integer_attributes(node);
    double value;
    for (int i = 0; i < node->attribute_count; i++) {
        if (is_misread(node, attributes, &node->attributes[i], &value))
            bn_edit_set_number(bn_workspace_get_history(workspace), node, node->attributes[i].name,
                               value);
    }
    return NULL;
}

static void check_integers(const BnNode *node, BnProblems *problems)
{
    static const BnProblemFix fix = {N_("Write as Integer"), rewrite_integers};
    const IntegerAttributes *attributes = find_integer_attributes(node);
    for (int i = 0; attributes && i < node->attribute_count; i++) {
        const BnAttribute *attribute = &node->attributes[i];
        double value;
        if (is_misread(node, attributes, attribute, &value))
            bn_problems_add_with_fix(
                problems, BN_WARNING, &fix, node, attribute->name,
                _("%s is '%s', which Tiled ignores because it is not an integer; write %s"),
                attribute->name, attribute->value, bn_number_format(value).text);
    }
}

static const char *get_layer_size(const BnNode *layer, const char *name)
{
    const BnNode *data = bn_node_get_child(layer, "data");
    return data && data->cells && !bn_tmx_is_chunked(data)
               ? bn_node_get(bn_tmx_find_map(layer), name)
               : NULL;
}

static const char *get_first_gid(const BnNode *tileset, const char *name)
{
    return tileset->parent->kind == BN_NODE_TOP ? NULL : "1";
}

/* Tiled reads an image layer's offsety only together with offsetx. */
static const char *get_image_offset(const BnNode *layer, const char *name)
{
    const char *x = bn_node_get(layer, "x");
    return bn_tmx_read_length(layer, "offsety", 0, NULL) == 0 ? NULL : x ? x : "0";
}

/* Without one of these, Tiled rejects the file or assumes another value than Ballonet does. */
typedef struct {
    const char *element;
    const char *name;
    const char *assumed_value;
    /* Replaces `assumed_value`, and returns NULL where this node needs no such attribute. */
    const char *(*get_assumed_value)(const BnNode *node, const char *name);
} RequiredAttribute;

static const RequiredAttribute required_attributes[] = {
    {"map", "orientation", "orthogonal", NULL},
    {"map", "tilewidth", G_STRINGIFY(BN_MAP_DEFAULT_TILE_SIZE), NULL},
    {"map", "tileheight", G_STRINGIFY(BN_MAP_DEFAULT_TILE_SIZE), NULL},
    {"tileset", "firstgid", NULL, get_first_gid},
    {"wangcolor", "probability", "1", NULL},
    {"layer", "width", NULL, get_layer_size},
    {"layer", "height", NULL, get_layer_size},
    {"imagelayer", "offsetx", NULL, get_image_offset},
    {0},
};

/* The value to add where `node` lacks the attribute and needs it, else NULL. */
static const char *get_missing_value(const BnNode *node, const RequiredAttribute *attribute)
{
    if (!bn_node_is(node, attribute->element) || bn_node_get(node, attribute->name))
        return NULL;
    return attribute->get_assumed_value ? attribute->get_assumed_value(node, attribute->name)
                                        : attribute->assumed_value;
}

void bn_tmx_add_required_attributes(BnHistory *history, BnNode *node)
{
    for (const RequiredAttribute *required = required_attributes; required->name; required++) {
        const char *value = get_missing_value(node, required);
        if (value)
            bn_edit_set(history, node, required->name, value);
    }
}

static char *add_required_attributes(BnWorkspace *workspace, BnNode *node)
{
    bn_tmx_add_required_attributes(bn_workspace_get_history(workspace), node);
    return NULL;
}

static void check_required_attributes(const BnNode *node, BnProblems *problems)
{
    static const BnProblemFix fix = {N_("Add Attribute"), add_required_attributes};
    for (const RequiredAttribute *required = required_attributes; required->name; required++) {
        const char *value = get_missing_value(node, required);
        if (value)
            bn_problems_add_with_fix(
                problems, BN_WARNING, &fix, node, NULL,
                _("<%s> has no %s, so Tiled rejects or misreads it; add %s=\"%s\""), node->name,
                required->name, required->name, value);
    }
}

static char *remove_draw_order(BnWorkspace *workspace, BnNode *layer)
{
    bn_edit_set(bn_workspace_get_history(workspace), layer, "draworder", NULL);
    return NULL;
}

static void check_draw_order(const BnNode *layer, BnProblems *problems)
{
    static const BnProblemFix fix = {N_("Remove Attribute"), remove_draw_order};
    const char *order = bn_node_get(layer, "draworder");
    if (order && !g_str_equal(order, "topdown") && !g_str_equal(order, "index"))
        bn_problems_add_with_fix(problems, BN_WARNING, &fix, layer, "draworder",
                                 _("draworder is '%s', which Tiled rejects; make it topdown or "
                                   "index"),
                                 order);
}

static void check_point_separators(const BnNode *shape, BnProblems *problems)
{
    const char *points = bn_node_get(shape, "points");
    if (points && strpbrk(points, "\t\n"))
        bn_problems_add(problems, BN_WARNING, shape, "points",
                        _("points has an escaped tab or line break, and Tiled accepts only "
                          "spaces between points; replace it with a space"));
}

static char *complete_instance_size(BnWorkspace *workspace, BnNode *object)
{
    const char *name = bn_tmx_read_length(object, "width", 0, NULL) > 0 ? "width" : "height";
    bn_object_set_dimension(workspace, object, name, bn_node_get(object, name));
    return NULL;
}

static void check_instance_size(const BnNode *object, BnProblems *problems)
{
    static const BnProblemFix fix = {N_("Add Attribute"), complete_instance_size};
    if (!bn_node_get(object, "template"))
        return;
    const bool has_width = bn_tmx_read_length(object, "width", 0, NULL) > 0;
    const bool has_height = bn_tmx_read_length(object, "height", 0, NULL) > 0;
    if (has_width != has_height)
        bn_problems_add_with_fix(
            problems, BN_WARNING, &fix, object, has_width ? "width" : "height",
            _("%s has no effect: in Tiled an instance overrides its template's size "
              "only with both a width and a height above 0; add %s"),
            has_width ? "width" : "height", has_width ? "height" : "width");
}

/* Replaces `element` with a copy that has no cell source, which the next save re-encodes. */
static char *discard_cell_source(BnWorkspace *workspace, BnNode *element)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    BnNode *copy = bn_node_copy(element);
    g_clear_pointer(&copy->cell_source, g_bytes_unref);
    copy->lead = element->lead;
    copy->line = element->line;
    bn_edit_insert(history, element->parent, element, copy);
    bn_edit_remove(history, element);
    return NULL;
}

static void check_cell_syntax(const BnNode *element, BnProblems *problems)
{
    static const BnProblemFix fix = {N_("Rewrite Tile Data"), discard_cell_source};
    static const char *const messages[] = {
        [BN_CELL_SYNTAX_MISSING_COMMA] =
            N_("the CSV data lacks a comma between two tiles, so Tiled rejects it; put one after "
               "every tile but the last, also at the end of a line"),
        [BN_CELL_SYNTAX_TRAILING_COMMA] =
            N_("the CSV data has a comma after the last tile, so Tiled rejects it; remove that"),
        [BN_CELL_SYNTAX_SPLIT_TEXT] = N_("a comment or other markup splits the tile data, so Tiled "
                                         "rejects it; move that out of the data"),
    };
    const BnCellSource *source = bn_cell_source_get_if_unchanged(element);
    if (source && source->syntax != BN_CELL_SYNTAX_VALID)
        bn_problems_add_with_fix(problems, BN_WARNING, &fix, element, NULL, "%s",
                                 _(messages[source->syntax]));
}

static bool is_wang_id_valid(const char *text, int colour_count)
{
    if (!strchr(text, ',')) {
        /* Before Tiled 1.5 an id had one hexadecimal digit for each point. */
        for (guint64 digits = g_ascii_strtoull(text, NULL, 16); digits != 0; digits >>= 4) {
            if ((int)(digits & 15) > colour_count)
                return false;
        }
        return true;
    }
    g_auto(GStrv) parts = g_strsplit(text, ",", BN_WANG_POINTS + 1);
    bool is_valid = g_strv_length(parts) == BN_WANG_POINTS;
    for (char **part = parts; is_valid && *part; part++)
        is_valid = g_ascii_string_to_unsigned(g_strstrip(*part), 10, 0, colour_count, NULL, NULL);
    return is_valid;
}

static void check_wang_ids(const BnNode *set, BnProblems *problems)
{
    int colour_count = 0;
    BN_FOR_EACH_CHILD (node, set, NULL) {
        colour_count += bn_node_is(node, "wangcolor") || bn_node_is(node, "wangcornercolor") ||
                        bn_node_is(node, "wangedgecolor");
        const char *id = bn_node_is(node, "wangtile") ? bn_node_get(node, "wangid") : NULL;
        if (id && !is_wang_id_valid(id, colour_count))
            bn_problems_add(problems, BN_WARNING, node, "wangid",
                            _("wangid is '%s', so Tiled rejects the tileset; write 8 numbers from "
                              "0 to %d, the number of terrains declared above it"),
                            id, colour_count);
    }
}

static char *move_tilesets_first(BnWorkspace *workspace, BnNode *tileset)
{
    BnNode *root = tileset->parent;
    BnNode *first_user = NULL;
    for (BnNode *node = root->first, *next; node; node = next) {
        next = node->next;
        if (first_user && bn_node_is(node, "tileset"))
            bn_edit_move(bn_workspace_get_history(workspace), node, root, first_user);
        else if (!first_user && (bn_node_is_layer(node) || bn_node_is(node, "object")))
            first_user = node;
    }
    return NULL;
}

static void report_late_tileset(const BnNode *tileset, BnProblems *problems)
{
    static const BnProblemFix fix = {N_("Move Tilesets Up"), move_tilesets_first};
    bn_problems_add_with_fix(problems, BN_WARNING, &fix, tileset, NULL,
                             _("this <tileset> comes after a layer or object that uses it, so "
                               "Tiled rejects or misreads its tiles; move it above them"));
}

static void check_template_order(const BnNode *template, BnProblems *problems)
{
    const BnNode *object = bn_node_get_child(template, "object");
    const BnNode *tileset =
        bn_node_get(object, "gid") ? bn_node_get_next_sibling(object, "tileset") : NULL;
    if (tileset && tileset == bn_node_get_child(template, "tileset"))
        report_late_tileset(tileset, problems);
}

static void check_element(const BnNode *node, BnProblems *problems)
{
    check_integers(node, problems);
    check_required_attributes(node, problems);
    if (node->cell_source)
        check_cell_syntax(node, problems);
    else if (bn_node_is(node, "objectgroup"))
        check_draw_order(node, problems);
    else if (bn_node_is(node, "object"))
        check_instance_size(node, problems);
    else if (bn_node_is(node, "polygon") || bn_node_is(node, "polyline"))
        check_point_separators(node, problems);
    else if (bn_node_is(node, "wangset"))
        check_wang_ids(node, problems);
    else if (bn_node_is(node, "template"))
        check_template_order(node, problems);
}

void bn_tmx_check_compatibility(const BnNode *root, BnProblems *problems)
{
    check_element(root, problems);
    const char *const *known_children = root->first ? bn_tmx_get_known_children(root) : NULL;
    BN_FOR_EACH_CHILD (child, known_children ? root : NULL, NULL) {
        if (g_strv_contains(known_children, child->name))
            bn_tmx_check_compatibility(child, problems);
    }
}

typedef struct {
    const BnMap *map;
    GHashTable *undeclared; /* The <tileset> elements after the current layer. */
    uint32_t last_gid;
    BnProblems *problems;
} OrderCheck;

static void check_gid_order(OrderCheck *check, uint32_t cell)
{
    const uint32_t gid = cell & BN_GID_MASK;
    if (gid == 0 || gid == check->last_gid)
        return;
    check->last_gid = gid;
    const BnMapTileset *entry = bn_tilesets_find(check->map->tilesets, gid);
    if (entry && g_hash_table_remove(check->undeclared, entry->node))
        report_late_tileset(entry->node, check->problems);
}

static void check_layer_order(OrderCheck *check, const BnLayer *layer)
{
    BN_FOR_EACH_CHILD (object, layer->node, "object")
        check_gid_order(check, bn_tmx_read_integer(object, "gid", 0, 0, G_MAXUINT32, NULL));
    g_autoptr(GArray) chunks = layer->cells ? bn_grid_list_chunks(layer->cells) : NULL;
    for (guint i = 0; chunks && i < chunks->len; i++) {
        const BnRect area = g_array_index(chunks, BnRect, i);
        const uint32_t *cells = bn_grid_get_chunk(layer->cells, area.x, area.y);
        for (int index = 0; index < BN_CHUNK_SIZE * BN_CHUNK_SIZE; index++)
            check_gid_order(check, cells[index]);
    }
}

void bn_map_check_tileset_order(const BnMap *map, BnProblems *problems)
{
    g_autoptr(GHashTable) undeclared = g_hash_table_new(NULL, NULL);
    BN_FOR_EACH_CHILD (tileset, map->root, "tileset")
        g_hash_table_add(undeclared, tileset);
    OrderCheck check = {map, undeclared, 0, problems};
    const BnNode *position = map->root->first;
    for (const BnLayer *layer = map->layers; layer != map->layers + map->layer_count; layer++) {
        for (; layer->depth == 0 && position != layer->node; position = position->next)
            g_hash_table_remove(undeclared, position);
        if (g_hash_table_size(undeclared) > 0)
            check_layer_order(&check, layer);
    }
}
