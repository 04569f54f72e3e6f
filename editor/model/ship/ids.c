#include "model/ship/ids.h"

#include "model/pack/contents.h"
#include "model/pack/references.h"
#include "model/schema/elements.h"
#include "model/schema/scene-elements.h"
#include "model/stats/catalogue.h"

#include <glib/gi18n.h>

typedef struct {
    BnNode *node;
    const char *attribute;
    const char *module_attribute;
    int unit_id;
    int module_id; /* 0 for the whole unit. */
} Reference;

/* 0 for an absent or invalid id, and for those derived for map objects and spawned units. */
static int read_id(const BnNode *node, const char *attribute)
{
    const double id = bn_record_get_number(node, attribute, 0);
    return id >= 1 && id < BN_MAP_OBJECT_IDS ? (int)id : 0;
}

static GArray *list_references(const BnNode *scene)
{
    GArray *references = g_array_new(FALSE, FALSE, sizeof(Reference));
    g_autoptr(GArray) attributes = bn_references_collect((BnNode *)scene, BN_SYNTAX_UNIT_ID);
    BN_FOR_EACH_REFERENCE (found, attributes) {
        const Reference reference = {
            found->node, found->attribute, found->module_attribute,
            read_id(found->node, found->attribute),
            found->module_attribute ? read_id(found->node, found->module_attribute) : 0};
        if (reference.unit_id)
            g_array_append_val(references, reference);
    }
    return references;
}

/* The modules of a <ship>, or the units of a <scene>. */
static GPtrArray *list_elements(const BnNode *root)
{
    if (bn_node_is(root, "scene"))
        return bn_scene_list_units(root);
    GPtrArray *modules = g_ptr_array_new();
    BN_FOR_EACH_CHILD (module, root, "module")
        g_ptr_array_add(modules, module);
    return modules;
}

/* Maps each id in `root` to a GPtrArray of the elements that have it, in file order. */
static GHashTable *group_by_id(const BnNode *root)
{
    GHashTable *groups = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) elements = list_elements(root);
    for (guint i = 0; i < elements->len; i++) {
        gpointer id = GINT_TO_POINTER(read_id(elements->pdata[i], "id"));
        if (id && !g_hash_table_contains(groups, id))
            g_hash_table_insert(groups, id, g_ptr_array_new());
        if (id)
            g_ptr_array_add(g_hash_table_lookup(groups, id), elements->pdata[i]);
    }
    return groups;
}

static const GPtrArray *find_group(GHashTable *groups, int id)
{
    return g_hash_table_lookup(groups, GINT_TO_POINTER(id));
}

/* The root of the blueprint of `unit`; NULL for a troop, or a missing or broken blueprint. */
static const BnNode *find_blueprint(BnWorkspace *workspace, const BnNode *unit)
{
    g_autofree char *id = bn_record_dup_word(unit, "blueprint");
    BnDocument *document =
        id ? bn_content_find_document(workspace, BN_DOCUMENT_SHIP, id, NULL) : NULL;
    return document ? bn_document_get_root(document) : NULL;
}

static bool has_module(const BnNode *ship, int id)
{
    BN_FOR_EACH_CHILD (module, ship, "module") {
        if (read_id(module, "id") == id)
            return true;
    }
    return false;
}

static void add_module_references(BnWorkspace *workspace, const BnNode *scene, const BnNode *ship,
                                  GArray *found)
{
    g_autoptr(GArray) references = list_references(scene);
    g_autoptr(GHashTable) units = NULL;
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        if (!reference->module_id)
            continue;
        units = units ? units : group_by_id(scene);
        const GPtrArray *group = find_group(units, reference->unit_id);
        if (group && find_blueprint(workspace, group->pdata[0]) == ship)
            g_array_append_vals(found, reference, 1);
    }
}

/* The references to modules of `ship`, from the packs' scenes and any other that is open. */
static GArray *list_module_references(BnWorkspace *workspace, const BnNode *ship)
{
    g_auto(GStrv) ids = bn_content_list_ids(workspace, BN_DOCUMENT_SCENE);
    for (char **id = ids; *id; id++)
        bn_content_find_document(workspace, BN_DOCUMENT_SCENE, *id, NULL);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Reference));
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    for (guint i = 0; i < documents->len; i++) {
        if (bn_document_get_kind(documents->pdata[i]) == BN_DOCUMENT_SCENE)
            add_module_references(workspace, bn_document_get_root(documents->pdata[i]), ship,
                                  found);
    }
    return found;
}

static int get_highest_id(const BnNode *root)
{
    g_autoptr(GPtrArray) elements = list_elements(root);
    int highest = 0;
    for (guint i = 0; i < elements->len; i++)
        highest = MAX(highest, read_id(elements->pdata[i], "id"));
    return highest;
}

int bn_ids_get_next(const BnNode *root)
{
    const int above_elements = get_highest_id(root) + 1;
    int next = MAX(above_elements, read_id(root, BN_NEXT_ID_ATTRIBUTE));
    if (!bn_node_is(root, "scene"))
        return next;
    g_autoptr(GArray) references = list_references(root);
    for (guint i = 0; i < references->len; i++)
        next = MAX(next, g_array_index(references, Reference, i).unit_id + 1);
    return next;
}

int bn_ids_get_next_module(BnWorkspace *workspace, const BnNode *ship)
{
    int next = bn_ids_get_next(ship);
    g_autoptr(GArray) references = list_module_references(workspace, ship);
    for (guint i = 0; i < references->len; i++)
        next = MAX(next, g_array_index(references, Reference, i).module_id + 1);
    return next;
}

void bn_ids_reserve(BnHistory *history, BnNode *root, int next_id)
{
    /* The attribute needs format 2, so a file has it only while its elements do not imply it. */
    if (next_id > get_highest_id(root) + 1)
        bn_edit_set_number(history, root, BN_NEXT_ID_ATTRIBUTE, next_id);
    else if (bn_node_get(root, BN_NEXT_ID_ATTRIBUTE))
        bn_edit_set(history, root, BN_NEXT_ID_ATTRIBUTE, NULL);
    else
        return;
    bn_edit_update_format(history, root);
}

typedef bool (*ReferencePredicate)(BnWorkspace *workspace, const Reference *reference,
                                   const BnNode *element);

static bool is_unit_compatible(BnWorkspace *workspace, const Reference *reference,
                               const BnNode *unit)
{
    return !reference->module_id ||
           has_module(find_blueprint(workspace, unit), reference->module_id);
}

/* An order names a module only to control its gun. */
static bool is_module_compatible(BnWorkspace *workspace, const Reference *reference,
                                 const BnNode *module)
{
    if (!bn_node_is(reference->node, "order"))
        return true;
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    g_autofree char *type = bn_record_dup_word(module, "type");
    const BnRecord *record = bn_catalogue_find(catalogue, BN_KIND_MODULE, type);
    return record && ((const BnModuleStats *)record->stats)->weapon != BN_NONE;
}

/* The first of `candidates` that `reference` can mean, or else the first of all. */
static const BnNode *choose_referent(BnWorkspace *workspace, const Reference *reference,
                                     const GPtrArray *candidates, ReferencePredicate is_compatible)
{
    for (guint i = 0; i < candidates->len; i++) {
        if (is_compatible(workspace, reference, candidates->pdata[i]))
            return candidates->pdata[i];
    }
    return candidates->pdata[0];
}

static bool is_in_dependency(BnWorkspace *workspace, const BnNode *node)
{
    const BnPack *pack = bn_workspace_find_node_pack(workspace, node);
    return pack && pack != bn_workspace_get_own_pack(workspace);
}

static char *renumber_duplicates(BnWorkspace *workspace, BnNode *duplicate)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    BnNode *root = bn_document_get_root(bn_node_get_document(duplicate));
    const bool is_scene = bn_node_is(root, "scene");
    g_autoptr(GArray) references =
        is_scene ? list_references(root) : list_module_references(workspace, root);
    int next_id = is_scene ? bn_ids_get_next(root) : bn_ids_get_next_module(workspace, root);

    g_autoptr(GHashTable) groups = group_by_id(root);
    g_autoptr(GPtrArray) elements = list_elements(root);
    for (guint i = 0; i < elements->len; i++) {
        const GPtrArray *group = find_group(groups, read_id(elements->pdata[i], "id"));
        if (group && group->pdata[0] != elements->pdata[i])
            bn_edit_set_number(history, elements->pdata[i], "id", next_id++);
    }
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        const GPtrArray *group =
            find_group(groups, is_scene ? reference->unit_id : reference->module_id);
        if (!group || group->len == 1 ||
            (!is_scene && is_in_dependency(workspace, reference->node)))
            continue;
        const BnNode *referent = choose_referent(
            workspace, reference, group, is_scene ? is_unit_compatible : is_module_compatible);
        if (referent != group->pdata[0])
            bn_edit_set(history, reference->node,
                        is_scene ? reference->attribute : reference->module_attribute,
                        bn_node_get(referent, "id"));
    }
    bn_ids_reserve(history, root, next_id);
    return NULL;
}

void bn_ids_check_duplicates(const BnNode *root, BnProblems *problems)
{
    static const BnProblemFix fix = {N_("Renumber Duplicates"), renumber_duplicates};
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) elements = list_elements(root);
    for (guint i = 0; i < elements->len; i++) {
        const int id = read_id(elements->pdata[i], "id");
        if (id && !g_hash_table_add(seen, GINT_TO_POINTER(id)))
            bn_problems_add_with_fix(problems, BN_ERROR, &fix, elements->pdata[i], "id",
                                     bn_node_is(root, "scene")
                                         ? _("another unit has the id %d; give each its own")
                                         : _("another module has the id %d; give each its own"),
                                     id);
    }
}

void bn_ids_check_references(BnWorkspace *workspace, const BnNode *scene, BnProblems *problems)
{
    g_autoptr(GArray) references = list_references(scene);
    g_autoptr(GHashTable) units = group_by_id(scene);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        const GPtrArray *group = find_group(units, reference->unit_id);
        const BnNode *blueprint =
            group && reference->module_id ? find_blueprint(workspace, group->pdata[0]) : NULL;
        if (!group)
            bn_problems_add(problems, BN_WARNING, reference->node, reference->attribute,
                            _("%s: the scene has no unit with the id %d"), reference->attribute,
                            reference->unit_id);
        else if (blueprint && !has_module(blueprint, reference->module_id))
            bn_problems_add(problems, BN_WARNING, reference->node, reference->module_attribute,
                            _("module: the blueprint of unit %d has no module with the id %d"),
                            reference->unit_id, reference->module_id);
    }
}
