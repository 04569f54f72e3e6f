#include "model/map/typos.h"

#include "model/document/spelling.h"

#include <glib/gi18n.h>
#include <string.h>

/* Shorter names are within one edit of too many others. */
#define MIN_NAME_LENGTH 4

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define LAYER_ATTRIBUTES                                                                           \
    "id", "name", "class", "x", "y", "width", "height", "opacity", "visible", "locked",            \
        "tintcolor", "offsetx", "offsety", "parallaxx", "parallaxy", "mode"
#define LAYER_CHILDREN "properties", "layer", "objectgroup", "imagelayer", "group"

typedef struct {
    const char *name;
    const char *const *attributes;
    const char *const *children;
} Element;

/* The schema of the format up to Tiled 1.12. */
static const Element elements[] = {
    {"map",
     WORDS("version", "tiledversion", "class", "orientation", "renderorder", "compressionlevel",
           "width", "height", "tilewidth", "tileheight", "hexsidelength", "staggeraxis",
           "staggerindex", "skewx", "skewy", "parallaxoriginx", "parallaxoriginy",
           "backgroundcolor", "nextlayerid", "nextobjectid", "infinite"),
     WORDS(LAYER_CHILDREN, "tileset", "editorsettings")},
    {"tileset",
     WORDS("version", "tiledversion", "firstgid", "source", "name", "class", "tilewidth",
           "tileheight", "spacing", "margin", "tilecount", "columns", "objectalignment",
           "tilerendersize", "fillmode", "backgroundcolor"),
     WORDS("properties", "image", "tile", "tileoffset", "grid", "terraintypes", "wangsets",
           "transformations", "editorsettings")},
    {"tile", WORDS("id", "type", "class", "terrain", "probability", "x", "y", "width", "height"),
     WORDS("properties", "image", "objectgroup", "animation")},
    {"image", WORDS("format", "source", "trans", "width", "height"), WORDS("data")},
    {"animation", NULL, WORDS("frame")},
    {"frame", WORDS("tileid", "duration"), NULL},
    {"wangsets", NULL, WORDS("wangset")},
    {"wangset", WORDS("name", "class", "type", "tile"),
     WORDS("properties", "wangcolor", "wangtile")},
    {"wangcolor", WORDS("name", "class", "color", "tile", "probability"), WORDS("properties")},
    {"wangtile", WORDS("tileid", "wangid", "hflip", "vflip", "dflip"), NULL},
    {"layer", WORDS(LAYER_ATTRIBUTES), WORDS("properties", "data")},
    {"data", WORDS("encoding", "compression"), WORDS("chunk")},
    {"imagelayer", WORDS(LAYER_ATTRIBUTES, "repeatx", "repeaty"), WORDS("properties", "image")},
    {"group", WORDS(LAYER_ATTRIBUTES), WORDS(LAYER_CHILDREN)},
    {"objectgroup", WORDS(LAYER_ATTRIBUTES, "color", "draworder"), WORDS("properties", "object")},
    {"object",
     WORDS("id", "name", "type", "class", "x", "y", "width", "height", "rotation", "opacity", "gid",
           "visible", "template"),
     WORDS("properties", "ellipse", "capsule", "point", "polygon", "polyline", "text")},
    {"polygon", WORDS("points"), NULL},
    {"polyline", WORDS("points"), NULL},
    {"text",
     WORDS("fontfamily", "pixelsize", "wrap", "color", "bold", "italic", "underline", "strikeout",
           "kerning", "halign", "valign"),
     NULL},
    {"properties", NULL, WORDS("property")},
    {"property", WORDS("name", "type", "propertytype", "value"), WORDS("properties", "item")},
    {"template", NULL, WORDS("tileset", "object")},
};

static bool is_within_one_edit(const char *a, const char *b)
{
    return bn_compute_edit_distance(a, b, 1) <= 1;
}

void bn_property_check_spelling(const BnNode *property, const char *expected, BnProblems *problems)
{
    const char *name = bn_node_get(property, "name");
    if (!name || g_str_equal(name, expected))
        return;
    g_autofree char *word = g_strstrip(g_strdup(name));
    if (is_within_one_edit(word, expected))
        bn_problems_add(problems, BN_WARNING, property, "name",
                        _("the property '%s' has no effect in a battle; did you mean '%s'?"), name,
                        expected);
}

/* Returns the entry of `known` that `name` is a typo of, or NULL. */
static const char *find_intended_name(const char *name, const char *const *known)
{
    if (!known || g_strv_contains(known, name))
        return NULL;
    while (*known && (strlen(*known) < MIN_NAME_LENGTH || !is_within_one_edit(name, *known)))
        known++;
    return *known;
}

static Element find_element(const BnNode *node)
{
    for (size_t i = 0; i < G_N_ELEMENTS(elements); i++) {
        if (bn_node_is(node, elements[i].name))
            return elements[i];
    }
    return (Element){0};
}

const char *const *bn_tmx_get_known_children(const BnNode *node)
{
    return find_element(node).children;
}

void bn_tmx_check_spelling(const BnNode *node, BnProblems *problems)
{
    const Element element = find_element(node);
    for (int i = 0; i < node->attribute_count; i++) {
        const char *name = node->attributes[i].name;
        const char *expected = find_intended_name(name, element.attributes);
        if (expected)
            bn_problems_add(problems, BN_WARNING, node, name,
                            _("the attribute '%s' has no effect; did you mean '%s'?"), name,
                            expected);
    }
    BN_FOR_EACH_CHILD (child, node, NULL) {
        const char *expected = find_intended_name(child->name, element.children);
        if (expected)
            bn_problems_add(problems, BN_WARNING, child, NULL,
                            _("the element <%s> has no effect; did you mean <%s>?"), child->name,
                            expected);
        bn_tmx_check_spelling(child, problems);
    }
}
