#include "model/map/ids.h"

#include "model/document/number.h"
#include "model/map/attributes.h"
#include "model/map/map.h"
#include "model/map/properties.h"
#include "model/pack/problem-fix.h"

#include <glib/gi18n.h>

/* Above Tiled's 32-bit ids, so that a counter that has passed those still counts. */
#define MAX_ID ((int64_t)1 << 48)

/* Layers and objects are numbered separately. */
typedef enum { ID_LAYER, ID_OBJECT, ID_KIND_COUNT } IdKind;

static const char *const counter_attributes[] = {"nextlayerid", "nextobjectid"};

/* The elements of a tree that hold ids, in document order. */
typedef struct {
    GPtrArray *owners[ID_KIND_COUNT];
    GPtrArray *references; /* <property> and <item> elements of type "object". */
} Index;

static Index create_index(void)
{
    return (Index){{g_ptr_array_new(), g_ptr_array_new()}, g_ptr_array_new()};
}

static void clear_index(Index *index)
{
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
        g_ptr_array_unref(index->owners[kind]);
    g_ptr_array_unref(index->references);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Index, clear_index)

/* Tilesets are left out: the collision shapes of each tile are numbered separately. */
static void add_to_index(const Index *index, BnNode *node)
{
    if (bn_node_is(node, "object")) {
        g_ptr_array_add(index->owners[ID_OBJECT], node);
    } else if (bn_node_is_layer(node)) {
        g_ptr_array_add(index->owners[ID_LAYER], node);
    } else if (bn_node_is(node, "property") || bn_node_is(node, "item")) {
        if (g_strcmp0(bn_node_get(node, "type"), "object") == 0)
            g_ptr_array_add(index->references, node);
    } else if (!bn_node_is(node, "properties")) {
        return;
    }
    BN_FOR_EACH_CHILD (child, node, NULL)
        add_to_index(index, child);
}

static Index index_map(const BnNode *root)
{
    const Index index = create_index();
    BN_FOR_EACH_CHILD (child, root, NULL)
        add_to_index(&index, child);
    return index;
}

/* 0 is no id. */
static int64_t get_id(const BnNode *owner)
{
    return bn_tmx_read_integer(owner, "id", 0, 0, MAX_ID, NULL);
}

/* The id of the object that `reference` refers to; 0 for none. */
static int64_t get_target_id(const BnNode *reference)
{
    g_autofree char *value = bn_property_dup_value(reference);
    double id;
    return bn_number_parse(value, &id) && id > 0 && id <= MAX_ID ? (int64_t)id : 0;
}

/* A table from id to element. */
static GHashTable *create_id_table(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

/* Of two owners with one id the table keeps the first, which is the one that Tiled finds. */
static void add_to_id_table(GHashTable *table, int64_t id, BnNode *owner)
{
    if (id != 0 && !g_hash_table_contains(table, &id))
        g_hash_table_insert(table, g_memdup2(&id, sizeof id), owner);
}

static GHashTable *map_ids_to_owners(const GPtrArray *owners)
{
    GHashTable *table = create_id_table();
    for (guint i = 0; i < owners->len; i++)
        add_to_id_table(table, get_id(owners->pdata[i]), owners->pdata[i]);
    return table;
}

static BnNode *look_up_id(GHashTable *table, int64_t id)
{
    return g_hash_table_lookup(table, &id);
}

static int64_t get_counter(const BnNode *root, IdKind kind)
{
    return bn_tmx_read_integer(root, counter_attributes[kind], 1, 1, MAX_ID, NULL);
}

static int64_t find_next_id(const BnNode *root, const Index *index, IdKind kind)
{
    int64_t next_id = get_counter(root, kind);
    for (guint i = 0; i < index->owners[kind]->len; i++) {
        const int64_t id = get_id(index->owners[kind]->pdata[i]);
        next_id = MAX(next_id, id + 1);
    }
    /* A dangling reference must not come to refer to a new object. */
    for (guint i = 0; kind == ID_OBJECT && i < index->references->len; i++) {
        const int64_t id = get_target_id(index->references->pdata[i]);
        next_id = MAX(next_id, id + 1);
    }
    return next_id;
}

static void increase_id_counter(BnHistory *history, BnNode *root, IdKind kind, int64_t next_id)
{
    if (next_id > get_counter(root, kind))
        bn_edit_set_number(history, root, counter_attributes[kind], next_id);
}

void bn_map_reserve_ids(BnHistory *history, BnNode *root)
{
    g_auto(Index) index = index_map(root);
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
        increase_id_counter(history, root, kind, find_next_id(root, &index, kind));
}

static void assign_owner_ids(BnHistory *history, BnNode *root, const Index *existing,
                             const Index *added, IdKind kind, BnIdOrigin origin)
{
    const GPtrArray *owners = added->owners[kind];
    if (owners->len == 0)
        return;
    int64_t next_id = find_next_id(root, existing, kind);
    g_autoptr(GHashTable) in_use =
        origin == BN_ID_ORIGIN_CLIPBOARD ? map_ids_to_owners(existing->owners[kind]) : NULL;
    const int64_t first_new_id = next_id;
    for (guint i = 0; i < owners->len; i++) {
        const int64_t id = get_id(owners->pdata[i]);
        if (in_use && id != 0 && id < first_new_id && !look_up_id(in_use, id))
            add_to_id_table(in_use, id, owners->pdata[i]);
        else
            bn_node_set_number(owners->pdata[i], "id", next_id++);
    }
    increase_id_counter(history, root, kind, next_id);
}

void bn_map_assign_ids(BnHistory *history, BnNode *root, BnNode *const *nodes, guint node_count,
                       BnIdOrigin origin)
{
    g_auto(Index) existing = index_map(root);
    g_auto(Index) added = create_index();
    for (guint i = 0; i < node_count; i++)
        add_to_index(&added, nodes[i]);
    g_autoptr(GHashTable) by_previous_id = map_ids_to_owners(added.owners[ID_OBJECT]);
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
        assign_owner_ids(history, root, &existing, &added, kind, origin);

    for (guint i = 0; i < added.references->len; i++) {
        BnNode *reference = added.references->pdata[i];
        const int64_t target_id = get_target_id(reference);
        const BnNode *target = look_up_id(by_previous_id, target_id);
        if (target || (target_id != 0 && origin == BN_ID_ORIGIN_OTHER_MAP))
            bn_node_set_number(reference, "value", get_id(target));
    }
}

static char *renumber_duplicates(BnWorkspace *workspace, BnNode *node)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    BnNode *root = bn_document_get_root(bn_node_get_document(node));
    g_auto(Index) index = index_map(root);
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++) {
        g_autoptr(GHashTable) by_id = map_ids_to_owners(index.owners[kind]);
        int64_t next_id = find_next_id(root, &index, kind);
        for (guint i = 0; i < index.owners[kind]->len; i++) {
            BnNode *owner = index.owners[kind]->pdata[i];
            const BnNode *first = look_up_id(by_id, get_id(owner));
            if (first && first != owner)
                bn_edit_set_number(history, owner, "id", next_id++);
        }
        increase_id_counter(history, root, kind, next_id);
    }
    return NULL;
}

static char *clear_reference(BnWorkspace *workspace, BnNode *reference)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_map_reserve_ids(history, bn_document_get_root(bn_node_get_document(reference)));
    bn_property_set_value(history, reference, "0");
    return NULL;
}

static const BnProblemFix renumber_fix = {N_("Renumber Duplicates"), renumber_duplicates};
static const BnProblemFix clear_fix = {N_("Clear Reference"), clear_reference};

static void check_duplicates(const GPtrArray *owners, GHashTable *by_id, IdKind kind,
                             BnProblems *problems)
{
    for (guint i = 0; i < owners->len; i++) {
        const BnNode *owner = owners->pdata[i];
        const BnNode *first = look_up_id(by_id, get_id(owner));
        if (first && first != owner)
            bn_problems_add_with_fix(
                problems, BN_WARNING, &renumber_fix, owner, "id",
                kind == ID_OBJECT ? _("duplicate object id %s: references resolve to the object on "
                                      "line %d; give this one an unused id")
                                  : _("duplicate layer id %s: the layer on line %d has it too; "
                                      "give this one an unused id"),
                bn_node_get(owner, "id"), bn_node_get_line(first, NULL));
    }
}

/* The name of a reference, or of the list that it is an item of. */
static const char *get_property_name(const BnNode *reference)
{
    while (bn_node_is(reference, "item"))
        reference = reference->parent;
    const char *name = bn_node_get(reference, "name");
    return name ? name : "";
}

void bn_map_check_ids(BnNode *root, BnProblems *problems)
{
    g_auto(Index) index = index_map(root);
    g_autoptr(GHashTable) layers = map_ids_to_owners(index.owners[ID_LAYER]);
    g_autoptr(GHashTable) objects = map_ids_to_owners(index.owners[ID_OBJECT]);
    check_duplicates(index.owners[ID_LAYER], layers, ID_LAYER, problems);
    check_duplicates(index.owners[ID_OBJECT], objects, ID_OBJECT, problems);
    for (guint i = 0; i < index.references->len; i++) {
        const BnNode *reference = index.references->pdata[i];
        const int64_t target_id = get_target_id(reference);
        if (target_id != 0 && !look_up_id(objects, target_id))
            bn_problems_add_with_fix(problems, BN_WARNING, &clear_fix, reference, "value",
                                     _("the property '%s' refers to object %s, which does not "
                                       "exist; set it to an object's id, or to 0"),
                                     get_property_name(reference),
                                     bn_number_format(target_id).text);
    }
}
