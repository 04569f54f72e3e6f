#include "model/pack/references.h"

#include "model/document/file-path.h"
#include "model/pack/contents.h"
#include "model/schema/elements.h"
#include "model/schema/replay-elements.h"
#include "model/schema/scene-elements.h"

#include <string.h>

/* Automapping rule maps use this tileset, which is a resource inside Tiled. */
#define BUILTIN_TILESET ":/automap-tiles.tsx"

/* Tiled's formats share their elements, so one document kind stands for all three. */
#define TILED BN_DOCUMENT_MAP

typedef struct {
    BnDocumentKind format;
    const char *element;                 /* NULL matches any element. */
    bool (*applies)(const BnNode *node); /* NULL matches every node. */
    BnReference reference;               /* Without its node. */
} Rule;

static bool attribute_equals(const BnNode *node, const char *attribute, const char *expected)
{
    g_autofree char *word = bn_record_dup_word(node, attribute);
    return g_strcmp0(word, expected) == 0;
}

static bool is_map_named_by_path(const BnNode *scene)
{
    g_autofree char *name = bn_record_dup_word(scene, "map");
    return bn_scene_map_is_path(scene, name);
}

static bool is_map_named_by_id(const BnNode *scene)
{
    return !is_map_named_by_path(scene);
}

static bool is_positional_order(const BnNode *order)
{
    const BnOrderKind kind = bn_order_read(order).kind;
    return bn_order_has_position(kind) &&
           attribute_equals(order, "do", bn_order_get_descriptor(kind)->name);
}

static bool is_area_expectation(const BnNode *expect)
{
    return attribute_equals(expect, "that", "within");
}

static bool has_camera_position(const BnNode *view)
{
    return bn_record_get_number(view, "scale", 0) > 0;
}

static bool is_effect_property(const BnNode *property)
{
    return g_strcmp0(bn_node_get(property, "name"), "effect") == 0;
}

static bool has_file_type(const BnNode *property)
{
    return g_strcmp0(bn_node_get(property, "type"), "file") == 0;
}

static bool is_editor_setting(const BnNode *node)
{
    return bn_node_is(node->parent, "editorsettings");
}

#define TARGET(attribute_, syntax_, usage_)                                                        \
    .attribute = (attribute_), .syntax = BN_SYNTAX_##syntax_, .usage = BN_USAGE_##usage_
#define RECORD(attribute, usage, kind) TARGET(attribute, RECORD_ID, usage), .record_kind = (kind)
#define DOCUMENT(attribute, syntax, kind)                                                          \
    TARGET(attribute, syntax, REQUIRED), .document_kind = (kind)
#define POSITION(x, y, usage) TARGET(x, POSITION, usage), .y_attribute = (y)
#define UNIT(attribute, module) TARGET(attribute, UNIT_ID, OPTIONAL), .module_attribute = (module)

static const Rule rules[] = {
    {BN_DOCUMENT_PACK, "pack", NULL, {TARGET("picture", PACK_PATH, REQUIRED)}},
    {BN_DOCUMENT_PACK, "override", NULL, {TARGET("file", PACK_PATH, WEAK)}},

    {BN_DOCUMENT_STATS, NULL, NULL, {TARGET("picture", PACK_PATH, REQUIRED)}},
    {BN_DOCUMENT_STATS, "effect", NULL, {POSITION("teleport-x", "teleport-y", REQUIRED)}},

    {BN_DOCUMENT_SCENE,
     "scene",
     is_map_named_by_id,
     {DOCUMENT("map", CONTENT_ID, BN_DOCUMENT_MAP)}},
    {BN_DOCUMENT_SCENE, "scene", is_map_named_by_path, {DOCUMENT("map", PATH, BN_DOCUMENT_MAP)}},
    {BN_DOCUMENT_SCENE, "ship", NULL, {POSITION("x", "y", REQUIRED)}},
    {BN_DOCUMENT_SCENE, "troop", NULL, {POSITION("x", "y", REQUIRED)}},
    {BN_DOCUMENT_SCENE, "order", is_positional_order, {POSITION("x", "y", REQUIRED)}},
    {BN_DOCUMENT_SCENE, "expect", is_area_expectation, {POSITION("x", "y", OPTIONAL)}},
    {BN_DOCUMENT_SCENE, "view", has_camera_position, {POSITION("x", "y", OPTIONAL)}},
    {BN_DOCUMENT_SCENE, "view", NULL, {TARGET("probe", POINTS, OPTIONAL)}},
    {BN_DOCUMENT_SCENE, "order", NULL, {UNIT("unit", "module")}},
    {BN_DOCUMENT_SCENE, "order", NULL, {UNIT("target", NULL)}},
    {BN_DOCUMENT_SCENE, "expect", NULL, {UNIT("unit", "module")}},
    {BN_DOCUMENT_SCENE, "expect", NULL, {UNIT("target", "module")}},
    {BN_DOCUMENT_SCENE, "expect", NULL, {UNIT("source", NULL)}},
    {BN_DOCUMENT_SCENE, "note", NULL, {UNIT("unit", NULL)}},
    {BN_DOCUMENT_SCENE, "view", NULL, {UNIT("unit", "module")}},

    {TILED, "tileset", NULL, {DOCUMENT("source", PATH, BN_DOCUMENT_TILESET)}},
    {TILED, "object", NULL, {DOCUMENT("template", PATH, BN_DOCUMENT_TEMPLATE)}},
    {TILED, "image", NULL, {TARGET("source", PATH, REQUIRED)}},
    {TILED, "property", has_file_type, {TARGET("value", PATH, OPTIONAL)}},
    {TILED, "item", has_file_type, {TARGET("value", PATH, OPTIONAL)}},
    {TILED, "export", is_editor_setting, {TARGET("target", PATH, WEAK)}},
    {TILED, "property", is_effect_property, {RECORD("value", REQUIRED, BN_KIND_EFFECT)}},
    /* The class of an object, or of its tile, places the boat of that id. */
    {TILED, "object", NULL, {RECORD("type", OPTIONAL, BN_KIND_TROOP)}},
    {TILED, "object", NULL, {RECORD("class", OPTIONAL, BN_KIND_TROOP)}},
    {TILED, "tile", NULL, {RECORD("type", OPTIONAL, BN_KIND_TROOP)}},
    {TILED, "tile", NULL, {RECORD("class", OPTIONAL, BN_KIND_TROOP)}},
};

typedef struct {
    BnDocumentKind format;
    BnReferenceSyntax syntaxes;
    GArray *references;
} Collector;

static void add_reference(const Collector *collector, BnReference reference, BnNode *node)
{
    if (!(reference.syntax & collector->syntaxes))
        return;
    const char *value = bn_node_get(node, reference.attribute);
    reference.node = node;
    if (reference.syntax == BN_SYNTAX_POSITION || (value && *value))
        g_array_append_val(collector->references, reference);
}

static void apply_rules(const Collector *collector, BnNode *node)
{
    for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS(rules); rule++) {
        if (rule->format == collector->format && (rule->reference.syntax & collector->syntaxes) &&
            bn_node_is(node, rule->element) && (!rule->applies || rule->applies(node)))
            add_reference(collector, rule->reference, node);
    }
}

static void collect_tiled_references(const Collector *collector, BnNode *node)
{
    apply_rules(collector, node);
    BN_FOR_EACH_CHILD (child, node, NULL)
        collect_tiled_references(collector, child);
}

static BnReference get_field_reference(const BnField *field)
{
    return field->kind == BN_KIND_BLUEPRINT
               ? (BnReference){DOCUMENT(field->name, CONTENT_ID, BN_DOCUMENT_SHIP)}
               : (BnReference){RECORD(field->name, REQUIRED, field->kind)};
}

static void collect_element(const Collector *collector, const BnElement *element, BnNode *node)
{
    apply_rules(collector, node);
    for (int i = 0; i < element->table.count; i++) {
        if (element->table.fields[i].type == BN_FIELD_REFERENCE)
            add_reference(collector, get_field_reference(&element->table.fields[i]), node);
    }
    BN_FOR_EACH_CHILD (child, node, NULL) {
        for (const BnElement *const *child_element = element->children; *child_element;
             child_element++) {
            if (bn_node_is(child, (*child_element)->table.element))
                collect_element(collector, *child_element, child);
        }
    }
}

GArray *bn_references_collect(BnNode *tree, BnReferenceSyntax syntaxes)
{
    BnNode *root = tree->kind == BN_NODE_TOP ? bn_node_get_child(tree, NULL) : tree;
    const BnDocumentKind kind = bn_document_kind_find_by_root(root);
    const Collector collector = {bn_element_get_root(kind) ? kind : TILED, syntaxes,
                                 g_array_new(FALSE, FALSE, sizeof(BnReference))};
    if (collector.format == TILED)
        collect_tiled_references(&collector, tree);
    else
        collect_element(&collector, bn_element_get_root(collector.format), root);
    return collector.references;
}

bool bn_references_tiled_uses_kind(BnKind kind)
{
    for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS(rules); rule++) {
        if (rule->format == TILED && rule->reference.syntax == BN_SYNTAX_RECORD_ID &&
            rule->reference.record_kind == kind)
            return true;
    }
    return false;
}

bool bn_path_is_builtin_tileset(const char *path)
{
    return g_strcmp0(path, BUILTIN_TILESET) == 0;
}

bool bn_node_is_builtin_tileset(const BnNode *node)
{
    return bn_node_is(node, "tileset") && bn_path_is_builtin_tileset(bn_node_get(node, "source"));
}

/* Tiled keeps the spaces around a path, and our own formats ignore them. */
static char *dup_path_value(const BnReference *reference)
{
    return bn_node_is(reference->node, "scene")
               ? bn_record_dup_word(reference->node, reference->attribute)
               : g_strdup(bn_node_get(reference->node, reference->attribute));
}

static bool is_directory_path(const char *path)
{
    const char *separator = strrchr(path, '/');
    return g_strv_contains((const char *[]){"", ".", "..", NULL}, separator ? separator + 1 : path);
}

char *bn_reference_get_path(const BnReference *reference, const char *referrer_path)
{
    g_autofree char *value = dup_path_value(reference);
    /* Ballonet opens a required target as a path, whatever it looks like. */
    if (reference->usage == BN_USAGE_REQUIRED)
        return bn_node_is_builtin_tileset(reference->node) ? NULL
                                                           : bn_path_resolve(referrer_path, value);
    const char *scheme = g_uri_peek_scheme(value);
    if (g_strcmp0(scheme, "file") == 0) {
        g_autofree char *path = g_filename_from_uri(value, NULL, NULL);
        return path ? g_canonicalize_filename(path, "/") : NULL;
    }
    /* A scheme of one letter is a Windows drive. */
    if ((scheme && strlen(scheme) > 1) || g_str_has_prefix(value, ":/") || is_directory_path(value))
        return NULL;
    return bn_path_resolve(referrer_path, value);
}

char *bn_reference_resolve(BnWorkspace *workspace, const BnReference *reference)
{
    if (reference->syntax == BN_SYNTAX_PATH)
        return bn_reference_get_path(reference,
                                     bn_document_get_path(bn_node_get_document(reference->node)));
    if (reference->syntax == BN_SYNTAX_PACK_PATH)
        return bn_workspace_find(workspace, bn_node_get(reference->node, reference->attribute));
    g_autofree char *id = bn_record_dup_word(reference->node, reference->attribute);
    return bn_content_find(workspace, reference->document_kind, id);
}

char *bn_reference_format(BnWorkspace *workspace, const BnReference *reference,
                          const char *target_path)
{
    if (reference->syntax == BN_SYNTAX_PATH)
        return bn_path_make_relative(bn_document_get_path(bn_node_get_document(reference->node)),
                                     target_path);
    if (reference->syntax == BN_SYNTAX_PACK_PATH)
        return g_strdup(
            bn_pack_get_relative_path(bn_workspace_find_pack(workspace, target_path), target_path));
    return bn_content_dup_id(workspace, reference->document_kind, target_path);
}

void bn_references_rebase(BnNode *tree, const char *previous_path, const char *new_path)
{
    g_autoptr(GArray) references = bn_references_collect(tree, BN_SYNTAX_PATH);
    BN_FOR_EACH_REFERENCE (reference, references) {
        g_autofree char *value = dup_path_value(reference);
        /* A scheme also covers a Windows drive, and ":/" is a resource inside Tiled. */
        if (g_path_is_absolute(value) || g_uri_peek_scheme(value) || *value == ':')
            continue;
        g_autofree char *target = bn_path_resolve(previous_path, value);
        g_autofree char *unchanged = bn_path_resolve(new_path, value);
        if (g_str_equal(target, unchanged))
            continue;
        g_autofree char *relative = bn_path_make_relative(new_path, target);
        g_autofree char *rebased = g_strconcat(relative, is_directory_path(value) ? "/" : "", NULL);
        bn_node_set(reference->node, reference->attribute, rebased);
    }
}
