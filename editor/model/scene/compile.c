#include "model/scene/compile.h"

#include "model/document/number.h"
#include "model/document/spelling.h"
#include "model/map/terrain.h"
#include "model/pack/contents.h"
#include "model/schema/record-list.h"
#include "model/ship/ids.h"

#include <glib/gi18n.h>

typedef struct {
    BnWorkspace *workspace;
    BnCompiled *compiled;
    BnProblems *problems;
    BnResolver resolver;
    GHashTable *blueprints; /* Id to index plus one. */
    BnParts parts;
    BnRecordList ships;
    BnRecordList troops;
    BnRecordList orders;
} Compiler;

static void compiled_clear(gpointer data)
{
    BnCompiled *compiled = data;
    if (bn_document_get_caches(compiled->scene)->compiled == compiled)
        bn_document_get_caches(compiled->scene)->compiled = NULL;
    for (int i = 0; i < compiled->side_count; i++) {
        g_free(compiled->sides[i].id);
        g_free(compiled->sides[i].name);
    }
    g_free(compiled->sides);
    g_free(compiled->name);
    bn_setup_unref(compiled->setup);
    g_clear_pointer(&compiled->map, bn_map_unref);
    g_ptr_array_unref(compiled->designs);
    g_ptr_array_unref(compiled->orders);
    g_ptr_array_unref(compiled->documents);
    bn_problems_free(compiled->warnings);
    bn_catalogue_unref(compiled->catalogue);
    g_object_unref(compiled->scene);
}

BnCompiled *bn_compiled_ref(BnCompiled *compiled)
{
    return g_atomic_rc_box_acquire(compiled);
}

void bn_compiled_unref(BnCompiled *compiled)
{
    g_atomic_rc_box_release_full(compiled, compiled_clear);
}

/* A ship's file is read when the scene first names it. */
static int find_reference(void *data, BnKind kind, const char *id)
{
    Compiler *compiler = data;
    BnCompiled *compiled = compiler->compiled;
    if (kind != BN_KIND_BLUEPRINT) {
        const BnRecord *record = bn_catalogue_find(compiled->catalogue, kind, id);
        return record ? record->index : BN_NONE;
    }
    const int known_index = GPOINTER_TO_INT(g_hash_table_lookup(compiler->blueprints, id));
    if (known_index)
        return known_index - 1;
    const int error_count = bn_problems_get_error_count(compiler->problems);
    BnDesign *design = bn_design_find(compiler->workspace, id, compiler->problems);
    if (design) {
        bn_problems_add_all(compiler->problems, design->problems);
        g_ptr_array_add(compiled->designs, design);
        g_ptr_array_add(compiled->documents, g_object_ref(design->document));
    } else if (bn_problems_get_error_count(compiler->problems) == error_count) {
        return BN_NONE;
    }
    /* An invalid file has been reported already, so do not also report an unknown ship. */
    const int index = MAX((int)compiled->designs->len - 1, 0);
    g_hash_table_insert(compiler->blueprints, g_strdup(id), GINT_TO_POINTER(index + 1));
    return index;
}

static char *suggest_reference(void *data, BnKind kind, const char *id)
{
    const Compiler *compiler = data;
    if (kind != BN_KIND_BLUEPRINT)
        return bn_catalogue_suggest_id(compiler->compiled->catalogue, kind, id);
    if (bn_problems_get_count(compiler->problems) >= BN_MAX_SUGGESTIONS)
        return g_strdup("");
    g_auto(GStrv) ids = bn_content_list_ids(compiler->workspace, BN_DOCUMENT_SHIP);
    return bn_suggest_spelling(id, (const char *const *)ids);
}

/* Appends the units of `list`'s kind in `parent`, as members of the side at `side_index`. */
static void read_units(Compiler *compiler, BnRecordList *list, const BnNode *parent, int side_index)
{
    const BnTable *table = &list->element->table;
    const guint first = list->records->len;
    bn_record_list_read(list, parent, &compiler->resolver, compiler->problems);
    for (guint i = first; i < list->records->len; i++)
        bn_field_set_number(table->key, list->records->data + i * table->size, side_index);
}

uint32_t bn_side_get_colour(const BnNode *side, int index)
{
    static const uint32_t default_colours[BN_MAX_SIDES] = {0xC0392B, 0x2A72B5, 0xE0A020, 0x2E9470,
                                                           0x9C5FB0, 0x56B4E9, 0x8A5A2B, 0x70757D};
    uint32_t colour = default_colours[index % BN_MAX_SIDES];
    if (bn_node_get(side, "colour"))
        bn_colour_parse(bn_node_get(side, "colour"), &colour);
    return colour;
}

static void read_side(Compiler *compiler, const BnNode *node)
{
    BnCompiled *compiled = compiler->compiled;
    if (compiled->side_count == BN_MAX_SIDES) {
        bn_problems_add(compiler->problems, BN_ERROR, node, NULL,
                        _("a scene has at most %d sides; merge or remove some"), BN_MAX_SIDES);
        return;
    }
    bn_element_read(bn_element_get(BN_ELEMENT_SIDE), node, NULL, NULL, compiler->problems);
    const int index = compiled->side_count++;
    const char *name = bn_record_get_text(node, "name");
    BnSideStyle *side = &compiled->sides[index];
    side->id = bn_node_get(node, "id") ? bn_record_dup_word(node, "id") : g_strdup("");
    side->name = g_strdup(name && *name ? name : side->id);
    side->colour = bn_side_get_colour(node, index);
    g_strlcpy(compiler->parts.sides[index].text, side->id, BN_NAME_SIZE);
    for (int i = 0; i < index; i++) {
        if (g_str_equal(compiled->sides[i].id, side->id))
            bn_problems_add(compiler->problems, BN_ERROR, node, "id",
                            _("another side has the id '%s'; give each its own"), side->id);
    }
    read_units(compiler, &compiler->ships, node, index);
    read_units(compiler, &compiler->troops, node, index);
}

static void add_boat(Compiler *compiler, const BnMapObject *object)
{
    const BnRecord *type =
        bn_catalogue_find(compiler->compiled->catalogue, BN_KIND_TROOP, object->class_name);
    if (!type || ((const BnTroopStats *)type->stats)->ground.seats == 0)
        return;
    /* Objects in maps from old versions of Tiled have no id. */
    double id = compiler->troops.nodes->len + 1;
    bn_number_parse(bn_node_get(object->node, "id"), &id);
    const BnPosition centre = bn_map_object_get_centre(compiler->compiled->map, object);
    BnSceneTroop *boat = bn_record_list_append(&compiler->troops, object->node);
    boat->side = BN_NONE;
    boat->id = BN_MAP_OBJECT_IDS + (BnUnitId)CLAMP(id, 0, BN_MAX_ID);
    boat->type = type->index;
    boat->position = (BnPoint){(float)centre.x, (float)centre.y};
}

/* Each map has its own builder, which is incremental only for the map that it last built. */
static BnTerrainBuilder *get_terrain_builder(BnWorkspace *workspace, const BnMap *map)
{
    BnWorkspaceCaches *caches = bn_workspace_get_caches(workspace);
    if (!caches->terrain_builders)
        caches->terrain_builders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                         (GDestroyNotify)bn_terrain_builder_free);
    if (!g_hash_table_contains(caches->terrain_builders, map->path))
        g_hash_table_insert(caches->terrain_builders, g_strdup(map->path),
                            bn_terrain_builder_new());
    return g_hash_table_lookup(caches->terrain_builders, map->path);
}

static BnMap *open_map(BnWorkspace *workspace, const BnNode *root, BnProblems *problems)
{
    g_autofree char *path = bn_scene_resolve_map_path(workspace, root, problems);
    return path ? bn_map_open(workspace, path, problems) : NULL;
}

static void read_map(Compiler *compiler, const BnNode *root)
{
    BnCompiled *compiled = compiler->compiled;
    BnMap *map = compiled->map = open_map(compiler->workspace, root, compiler->problems);
    if (!map)
        return;
    g_ptr_array_add(compiled->documents, g_object_ref(bn_node_get_document(map->root)));
    BnTerrainBuilder *builder = get_terrain_builder(compiler->workspace, map);
    const BnTerrain *terrain =
        bn_terrain_build(builder, map, bn_catalogue_get_ids(compiled->catalogue, BN_KIND_EFFECT),
                         compiler->problems);
    if (!terrain)
        return;
    compiler->parts.terrain = *terrain;
    if (!bn_terrain_builder_has_rules(builder))
        bn_problems_add(compiler->problems, BN_WARNING, root, "map",
                        _("no tile of the map has a rule, so all of it is open ground; give its "
                          "tiles properties such as 'solid' and 'water'"));
    for (int i = 0; i < map->layer_count; i++) {
        const GArray *objects = map->layers[i].objects;
        for (guint k = 0; objects && k < objects->len; k++)
            add_boat(compiler, &g_array_index(objects, BnMapObject, k));
    }
}

static const BnNode *find_error_node(const Compiler *compiler, const BnSetupError *error)
{
    const BnCompiled *compiled = compiler->compiled;
    if (error->index == BN_NONE)
        return bn_document_get_root(compiled->scene);
    if (error->item < BN_ITEM_BLUEPRINT) {
        const BnKind kind = (BnKind)error->item;
        const BnRecord *record = bn_catalogue_get_record(compiled->catalogue, kind, error->index);
        const BnField *field =
            error->field ? bn_table_find_field(bn_element_get_stats_table(kind), error->field)
                         : NULL;
        const BnNode *source = field ? bn_record_get_source(record, field) : NULL;
        return source ? source : record->nodes->pdata[0];
    }
    switch (error->item) {
    case BN_ITEM_BLUEPRINT: {
        const BnDesign *design = compiled->designs->pdata[error->index];
        return error->placement == BN_NONE ? bn_document_get_root(design->document)
                                           : design->modules->pdata[error->placement];
    }
    case BN_ITEM_SHIP:
        return compiler->ships.nodes->pdata[error->index];
    case BN_ITEM_TROOP:
        return compiler->troops.nodes->pdata[error->index];
    case BN_ITEM_ORDER:
        return compiler->orders.nodes->pdata[error->index];
    default:
        return bn_document_get_root(compiled->scene);
    }
}

static void create_setup(Compiler *compiler)
{
    BnCompiled *compiled = compiler->compiled;
    g_autofree BnBlueprint *blueprints = g_new(BnBlueprint, compiled->designs->len);
    for (guint i = 0; i < compiled->designs->len; i++)
        blueprints[i] = ((const BnDesign *)compiled->designs->pdata[i])->blueprint;
    BnParts parts = compiler->parts;
    parts.stats = *bn_catalogue_get_stats(compiled->catalogue);
    parts.blueprints = blueprints;
    parts.blueprint_count = (int32_t)compiled->designs->len;
    parts.side_count = compiled->side_count;
    parts.ships = (const BnSceneShip *)compiler->ships.records->data;
    parts.ship_count = (int32_t)compiler->ships.records->len;
    parts.troops = (const BnSceneTroop *)compiler->troops.records->data;
    parts.troop_count = (int32_t)compiler->troops.records->len;
    parts.orders = (const BnOrder *)compiler->orders.records->data;
    parts.order_count = (int32_t)compiler->orders.records->len;

    BnSetupError error;
    compiled->setup = bn_setup_new(&parts, &error);
    if (!compiled->setup)
        bn_problems_add(compiler->problems, BN_ERROR, find_error_node(compiler, &error),
                        error.field, "%s%s%s", error.field ? error.field : "",
                        error.field ? ": " : "", _(error.cause));
}

static void read_scene(Compiler *compiler)
{
    BnCompiled *compiled = compiler->compiled;
    const BnNode *root = bn_document_get_root(compiled->scene);
    bn_problems_add_all(compiler->problems, bn_catalogue_get_problems(compiled->catalogue));
    bn_element_read(bn_element_get(BN_ELEMENT_SCENE), root, NULL, &compiler->parts.scene,
                    compiler->problems);
    g_hash_table_unref(bn_element_read_lists(bn_element_get(BN_ELEMENT_SCENE), root,
                                             &compiler->resolver, &compiler->parts.scene,
                                             compiler->problems));
    const char *name = bn_record_get_text(root, "name");
    g_autofree char *id = bn_content_dup_id(compiler->workspace, BN_DOCUMENT_SCENE,
                                            bn_document_get_path(compiled->scene));
    compiled->name = g_utf8_make_valid(name && *name ? name : id, -1);
    compiled->seed = (uint64_t)compiler->parts.scene.seed;

    BN_FOR_EACH_CHILD (side, root, "side")
        read_side(compiler, side);
    read_units(compiler, &compiler->troops, root, BN_NONE);
    bn_record_list_read(&compiler->orders, root, &compiler->resolver, compiler->problems);
    compiled->orders = g_ptr_array_ref(compiler->orders.nodes);
    bn_ids_check_duplicates(root, compiler->problems);
    read_map(compiler, root);
    if (bn_problems_get_error_count(compiler->problems) == 0)
        create_setup(compiler);
}

static BnCompiled *compiled_new(BnWorkspace *workspace, BnDocument *scene)
{
    BnCompiled *compiled = g_atomic_rc_box_new0(BnCompiled);
    compiled->scene = g_object_ref(scene);
    compiled->revision = bn_document_get_revision(scene);
    compiled->catalogue = bn_catalogue_get(workspace);
    compiled->sides = g_new0(BnSideStyle, BN_MAX_SIDES);
    compiled->designs = g_ptr_array_new_with_free_func((GDestroyNotify)bn_design_unref);
    compiled->documents =
        g_ptr_array_copy((GPtrArray *)bn_catalogue_get_documents(compiled->catalogue),
                         (GCopyFunc)(GCallback)g_object_ref, NULL);
    g_ptr_array_insert(compiled->documents, 0, g_object_ref(scene));
    compiled->warnings = bn_problems_new();

    Compiler compiler = {
        .workspace = workspace,
        .compiled = compiled,
        .problems = compiled->warnings,
        .resolver = {find_reference, suggest_reference, &compiler},
        .blueprints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .ships = bn_record_list_new(bn_element_get(BN_ELEMENT_SCENE_SHIP)),
        .troops = bn_record_list_new(bn_element_get(BN_ELEMENT_SCENE_TROOP)),
        .orders = bn_record_list_new(bn_element_get(BN_ELEMENT_ORDER)),
    };
    read_scene(&compiler);
    g_hash_table_unref(compiler.blueprints);
    bn_record_free_lists(&bn_scene_table, &compiler.parts.scene);
    bn_record_list_clear(&compiler.ships);
    bn_record_list_clear(&compiler.troops);
    bn_record_list_clear(&compiler.orders);
    return compiled;
}

static bool is_cache_valid(BnWorkspace *workspace, const BnCompiled *compiled)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    if (compiled->revision != bn_document_get_revision(compiled->scene) ||
        compiled->catalogue != catalogue)
        return false;
    for (guint i = 0; i < compiled->designs->len; i++) {
        const BnDesign *previous = compiled->designs->pdata[i];
        g_autoptr(BnDesign) design = bn_design_find(workspace, previous->id, NULL);
        if (design != previous)
            return false;
    }
    g_autoptr(BnMap) map = open_map(workspace, bn_document_get_root(compiled->scene), NULL);
    return map == compiled->map;
}

BnCompiled *bn_compile_scene(BnWorkspace *workspace, BnDocument *scene, BnProblems *problems)
{
    if (!bn_document_check_kind(scene, BN_DOCUMENT_SCENE, problems))
        return NULL;
    BnCompiled *cached = bn_document_get_caches(scene)->compiled;
    g_autoptr(BnCompiled) compiled = cached && is_cache_valid(workspace, cached)
                                         ? bn_compiled_ref(cached)
                                         : compiled_new(workspace, scene);
    bn_problems_add_all(problems, compiled->warnings);
    if (!compiled->setup)
        return NULL;
    bn_document_get_caches(scene)->compiled = compiled;
    return g_steal_pointer(&compiled);
}
