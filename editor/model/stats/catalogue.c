#include "model/stats/catalogue.h"

#include "model/document/spelling.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "model/schema/elements.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_ANCESTORS 64

typedef struct {
    GPtrArray *records;
    GHashTable *by_id;
    const char **ids;
    char *stats;
    GHashTable *suggestions; /* Maps an unknown id to its spelling suggestion. */
} RecordSet;

struct BnCatalogue {
    RecordSet record_sets[BN_STAT_KIND_COUNT];
    BnStats stats;
    GStringChunk *strings;
    BnProblems *problems;
    GPtrArray *documents;
    GArray *revisions; /* The revision of each document when the catalogue was built. */
};

/* A workspace's latest catalogue, and the stats files that it was built from. */
typedef struct BnCatalogueCache {
    BnCatalogue *catalogue;
    GPtrArray *paths;
    guint epoch;
} BnCatalogueCache;

static void record_free(gpointer data)
{
    BnRecord *record = data;
    g_ptr_array_unref(record->nodes);
    g_free(record);
}

static void catalogue_clear(gpointer data)
{
    BnCatalogue *catalogue = data;
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        RecordSet *set = &catalogue->record_sets[kind];
        g_hash_table_unref(set->by_id);
        g_hash_table_unref(set->suggestions);
        g_ptr_array_unref(set->records);
        g_free(set->ids);
        g_free(set->stats);
    }
    g_string_chunk_free(catalogue->strings);
    bn_problems_free(catalogue->problems);
    g_ptr_array_unref(catalogue->documents);
    g_array_unref(catalogue->revisions);
}

BnCatalogue *bn_catalogue_ref(BnCatalogue *catalogue)
{
    return g_atomic_rc_box_acquire(catalogue);
}

void bn_catalogue_unref(BnCatalogue *catalogue)
{
    g_atomic_rc_box_release_full(catalogue, catalogue_clear);
}

char *bn_catalogue_suggest_id(const BnCatalogue *catalogue, BnKind kind, const char *id)
{
    const RecordSet *set = &catalogue->record_sets[kind];
    if (!g_hash_table_contains(set->suggestions, id) &&
        g_hash_table_size(set->suggestions) < BN_MAX_SUGGESTIONS) {
        g_autofree gpointer *ids = g_hash_table_get_keys_as_array(set->by_id, NULL);
        g_hash_table_insert(set->suggestions, g_strdup(id),
                            bn_suggest_spelling(id, (const char *const *)ids));
    }
    const char *suggestion = g_hash_table_lookup(set->suggestions, id);
    return g_strdup(suggestion ? suggestion : "");
}

static void add_record(BnCatalogue *catalogue, BnKind kind, const char *id, BnNode *node)
{
    BnRecord *record = g_new0(BnRecord, 1);
    record->kind = kind;
    record->id = g_string_chunk_insert(catalogue->strings, id);
    record->nodes = g_ptr_array_new_with_free_func((GDestroyNotify)bn_node_unref);
    g_ptr_array_add(record->nodes, bn_node_ref(node));
    g_ptr_array_add(catalogue->record_sets[kind].records, record);
    g_hash_table_insert(catalogue->record_sets[kind].by_id, (char *)record->id, record);
}

/* A pack may override its own dependencies. Overrides by two unrelated packs get a warning. */
static void report_conflicts(BnCatalogue *catalogue, BnWorkspace *workspace, const BnRecord *record,
                             const BnNode *node)
{
    const BnPack *pack = bn_workspace_find_node_pack(workspace, node);
    for (guint i = 1; i < record->nodes->len; i++) {
        const BnNode *earlier = record->nodes->pdata[i];
        const BnPack *other = bn_workspace_find_node_pack(workspace, earlier);
        if (!pack || !other || bn_pack_depends_on(workspace, pack, other))
            continue;
        for (int k = 0; k < node->attribute_count; k++) {
            const char *name = node->attributes[k].name;
            if (bn_node_get(earlier, name) && !g_str_equal(name, "id") &&
                !g_str_equal(name, "override"))
                bn_problems_add(catalogue->problems, BN_WARNING, node, name,
                                _("the packs '%s' and '%s' both change %s of the %s '%s'; this "
                                  "later one wins"),
                                bn_pack_get_id(other), bn_pack_get_id(pack), name, node->name,
                                record->id);
        }
    }
}

static void load_element(BnCatalogue *catalogue, BnWorkspace *workspace, BnKind kind, BnNode *node)
{
    RecordSet *set = &catalogue->record_sets[kind];
    g_autofree char *id = bn_record_dup_word(node, "id");
    if (!id || !bn_is_id(id)) {
        bn_record_read(bn_element_get_stats_table(kind), node, NULL, NULL, catalogue->problems);
        return;
    }
    BnRecord *record = g_hash_table_lookup(set->by_id, id);
    const bool is_removal = bn_record_get_flag(node, "remove");
    const bool modifies_existing = is_removal || bn_record_get_flag(node, "override");
    if (modifies_existing && !record) {
        g_autofree char *suggestion = bn_catalogue_suggest_id(catalogue, kind, id);
        bn_problems_add(catalogue->problems, BN_ERROR, node, "id",
                        _("there is no %s '%s' to override or remove%s"), node->name, id,
                        suggestion);
    } else if (!modifies_existing && record) {
        const BnNode *first = record->nodes->pdata[0];
        bn_problems_add(catalogue->problems, BN_ERROR, node, "id",
                        _("the id '%s' is taken by the %s at %s:%d; choose another, or add "
                          "override=\"true\" to change that one"),
                        id, node->name, bn_document_get_path(bn_node_get_document(first)),
                        bn_node_get_line(first, NULL));
    } else if (is_removal) {
        g_hash_table_remove(set->by_id, id);
        g_ptr_array_remove(set->records, record);
    } else if (modifies_existing) {
        report_conflicts(catalogue, workspace, record, node);
        g_ptr_array_add(record->nodes, bn_node_ref(node));
    } else {
        add_record(catalogue, kind, id, node);
    }
}

static void load_file(BnCatalogue *catalogue, BnWorkspace *workspace, const char *path)
{
    BnDocument *document = bn_workspace_get_document(workspace, path, catalogue->problems);
    if (!document)
        return;
    const BnRevision revision = bn_document_get_revision(document);
    g_ptr_array_add(catalogue->documents, g_object_ref(document));
    g_array_append_val(catalogue->revisions, revision);
    if (!bn_document_check_kind(document, BN_DOCUMENT_STATS, catalogue->problems))
        return;
    BnNode *root = bn_document_get_root(document);
    bn_element_read(bn_element_get(BN_ELEMENT_STATS), root, NULL, NULL, catalogue->problems);
    BN_FOR_EACH_CHILD (node, root, NULL) {
        const BnKind kind = bn_stat_kind_find_by_name(node->name);
        if (kind < BN_STAT_KIND_COUNT)
            load_element(catalogue, workspace, kind, node);
    }
}

/* Returns the last of the record's own elements that has the attribute `name`, or NULL. */
static BnNode *find_own_node(const BnRecord *record, const char *name)
{
    for (guint i = record->nodes->len; i > 0; i--) {
        if (bn_node_get(record->nodes->pdata[i - 1], name))
            return record->nodes->pdata[i - 1];
    }
    return NULL;
}

/* An unknown parent is reported with the other values. */
static void link_parent(BnCatalogue *catalogue, BnRecord *record)
{
    g_autofree char *id = bn_record_dup_word(find_own_node(record, "parent"), "parent");
    record->parent = bn_catalogue_find(catalogue, record->kind, id);
}

/* Clears the parent of `record` if its ancestry is a cycle or exceeds MAX_ANCESTORS. */
static void check_ancestors(BnCatalogue *catalogue, BnRecord *record)
{
    const BnNode *node = find_own_node(record, "parent");
    int depth = 0;
    const BnRecord *ancestor = record->parent;
    for (; ancestor && ancestor != record && depth < MAX_ANCESTORS; depth++)
        ancestor = ancestor->parent;
    if (ancestor == record)
        bn_problems_add(
            catalogue->problems, BN_ERROR, node, "parent",
            _("'%s' inherits from itself, through '%s'; give one of them another parent"),
            record->id, record->parent->id);
    else if (ancestor)
        bn_problems_add(catalogue->problems, BN_ERROR, node, "parent",
                        _("'%s' has over %d ancestors; give it an earlier one as its parent"),
                        record->id, MAX_ANCESTORS);
    if (ancestor)
        record->parent = NULL;
}

static const char *intern_own_text(BnCatalogue *catalogue, const BnRecord *record, const char *name,
                                   const char *fallback)
{
    for (guint i = record->nodes->len; i > 0; i--) {
        const char *text = bn_record_get_text(record->nodes->pdata[i - 1], name);
        if (text)
            return g_string_chunk_insert(catalogue->strings, text);
    }
    return fallback;
}

/* The parent must be resolved already. */
static void resolve_record(BnCatalogue *catalogue, BnRecord *record)
{
    const BnElement *element = bn_element_get((BnElementKind)record->kind);
    const BnRecord *parent = record->parent;
    const size_t size = element->table.size;
    void *stats = catalogue->record_sets[record->kind].stats + size * record->index;
    if (parent)
        memcpy(stats, parent->stats, size);
    else
        bn_table_set_defaults(&element->table, stats);
    const BnResolver resolver = bn_catalogue_get_resolver(catalogue);
    for (guint i = 0; i < record->nodes->len; i++) {
        bn_record_apply(&element->table, record->nodes->pdata[i], &resolver, stats,
                        catalogue->problems);
        bn_element_check_children(element, record->nodes->pdata[i], catalogue->problems);
    }
    record->stats = stats;
    record->name = intern_own_text(catalogue, record, "name", "");
    record->name = *record->name ? record->name : record->id;
    record->description =
        intern_own_text(catalogue, record, "description", parent ? parent->description : "");
    record->category =
        intern_own_text(catalogue, record, "category", parent ? parent->category : "");
    record->image = intern_own_text(catalogue, record, "picture", parent ? parent->image : "");
}

static void resolve_with_ancestors(BnCatalogue *catalogue, const BnRecord *record)
{
    g_autoptr(GSList) chain = NULL;
    for (; record && !record->stats; record = record->parent)
        chain = g_slist_prepend(chain, (BnRecord *)record);
    for (const GSList *link = chain; link; link = link->next)
        resolve_record(catalogue, link->data);
}

static void assign_indices(BnCatalogue *catalogue, BnKind kind)
{
    RecordSet *set = &catalogue->record_sets[kind];
    set->ids = g_new0(const char *, set->records->len + 1);
    set->stats = g_malloc0_n(set->records->len, bn_element_get_stats_table(kind)->size);
    catalogue->stats.kinds[kind] = (BnRecords){set->stats, (int32_t)set->records->len};
    for (guint i = 0; i < set->records->len; i++) {
        BnRecord *record = set->records->pdata[i];
        record->index = (int)i;
        set->ids[i] = record->id;
    }
}

static BnCatalogue *catalogue_new(BnWorkspace *workspace, const GPtrArray *paths)
{
    BnCatalogue *catalogue = g_atomic_rc_box_new0(BnCatalogue);
    catalogue->strings = g_string_chunk_new(4096);
    catalogue->problems = bn_problems_new();
    catalogue->documents = g_ptr_array_new_with_free_func(g_object_unref);
    catalogue->revisions = g_array_new(FALSE, FALSE, sizeof(BnRevision));
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        catalogue->record_sets[kind].records = g_ptr_array_new_with_free_func(record_free);
        catalogue->record_sets[kind].by_id = g_hash_table_new(g_str_hash, g_str_equal);
        catalogue->record_sets[kind].suggestions =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    }
    for (guint i = 0; i < paths->len; i++)
        load_file(catalogue, workspace, paths->pdata[i]);
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++)
        assign_indices(catalogue, kind);
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        const GPtrArray *records = catalogue->record_sets[kind].records;
        for (guint i = 0; i < records->len; i++)
            link_parent(catalogue, records->pdata[i]);
        for (guint i = 0; i < records->len; i++)
            check_ancestors(catalogue, records->pdata[i]);
        for (guint i = 0; i < records->len; i++)
            resolve_with_ancestors(catalogue, records->pdata[i]);
    }
    return catalogue;
}

static void catalogue_cache_free(BnCatalogueCache *cache)
{
    g_clear_pointer(&cache->catalogue, bn_catalogue_unref);
    g_ptr_array_unref(cache->paths);
    g_free(cache);
}

/* Lists the stats files again. Returns whether the list is unchanged and all of them were loaded.
 */
static bool update_paths(BnWorkspace *workspace, BnCatalogueCache *cache)
{
    g_autoptr(GPtrArray) previous_paths = cache->paths;
    cache->paths = g_ptr_array_new_with_free_func(g_free);
    cache->epoch = bn_workspace_get_epoch(workspace);
    for (int i = 0; i < bn_workspace_get_pack_count(workspace); i++)
        g_ptr_array_extend_and_steal(
            cache->paths, bn_content_list_paths(workspace, bn_workspace_get_pack(workspace, i),
                                                BN_DOCUMENT_STATS));
    bool is_unchanged = previous_paths && previous_paths->len == cache->paths->len &&
                        previous_paths->len == cache->catalogue->documents->len;
    for (guint i = 0; is_unchanged && i < previous_paths->len; i++)
        is_unchanged = g_str_equal(previous_paths->pdata[i], cache->paths->pdata[i]);
    return is_unchanged;
}

static bool is_current(const BnCatalogue *catalogue)
{
    for (guint i = 0; i < catalogue->documents->len; i++) {
        if (bn_document_get_revision(catalogue->documents->pdata[i]) !=
            g_array_index(catalogue->revisions, BnRevision, i))
            return false;
    }
    return true;
}

BnCatalogue *bn_catalogue_get(BnWorkspace *workspace)
{
    BnWorkspaceCaches *caches = bn_workspace_get_caches(workspace);
    BnCatalogueCache *cache = caches->catalogue.value;
    if (!cache) {
        cache = g_new0(BnCatalogueCache, 1);
        caches->catalogue.value = cache;
        caches->catalogue.free = catalogue_cache_free;
    }
    const bool same_files = (cache->paths && cache->epoch == bn_workspace_get_epoch(workspace)) ||
                            update_paths(workspace, cache);
    if (!same_files || !is_current(cache->catalogue)) {
        g_clear_pointer(&cache->catalogue, bn_catalogue_unref);
        cache->catalogue = catalogue_new(workspace, cache->paths);
    }
    return bn_catalogue_ref(cache->catalogue);
}

const BnProblems *bn_catalogue_get_problems(const BnCatalogue *catalogue)
{
    return catalogue->problems;
}

const GPtrArray *bn_catalogue_get_documents(const BnCatalogue *catalogue)
{
    return catalogue->documents;
}

int bn_catalogue_get_count(const BnCatalogue *catalogue, BnKind kind)
{
    return (int)catalogue->record_sets[kind].records->len;
}

const BnRecord *bn_catalogue_get_record(const BnCatalogue *catalogue, BnKind kind, int index)
{
    g_assert(index >= BN_NONE && index < bn_catalogue_get_count(catalogue, kind));
    return index == BN_NONE ? NULL : catalogue->record_sets[kind].records->pdata[index];
}

const BnRecord *bn_catalogue_find(const BnCatalogue *catalogue, BnKind kind, const char *id)
{
    return id ? g_hash_table_lookup(catalogue->record_sets[kind].by_id, id) : NULL;
}

const char *const *bn_catalogue_get_ids(const BnCatalogue *catalogue, BnKind kind)
{
    return catalogue->record_sets[kind].ids;
}

const BnStats *bn_catalogue_get_stats(const BnCatalogue *catalogue)
{
    return &catalogue->stats;
}

static int find_index(void *catalogue, BnKind kind, const char *id)
{
    const BnRecord *record =
        kind < BN_STAT_KIND_COUNT ? bn_catalogue_find(catalogue, kind, id) : NULL;
    return record ? record->index : BN_NONE;
}

static char *suggest_id(void *catalogue, BnKind kind, const char *id)
{
    return kind < BN_STAT_KIND_COUNT ? bn_catalogue_suggest_id(catalogue, kind, id) : g_strdup("");
}

BnResolver bn_catalogue_get_resolver(const BnCatalogue *catalogue)
{
    return (BnResolver){find_index, suggest_id, (void *)catalogue};
}

BnNode *bn_record_get_source(const BnRecord *record, const BnField *field)
{
    const bool inherited = bn_field_is_inherited(field);
    for (; record; record = inherited ? record->parent : NULL) {
        BnNode *node = find_own_node(record, field->name);
        if (node)
            return node;
    }
    return NULL;
}

char *bn_record_dup_value(const BnRecord *record, const BnField *field)
{
    return bn_field_normalise(field, bn_node_get(bn_record_get_source(record, field), field->name));
}

BnNode *bn_record_get_last_node(const BnRecord *record)
{
    return record->nodes->pdata[record->nodes->len - 1];
}

bool bn_record_descends_from(const BnRecord *record, const BnRecord *ancestor)
{
    while (record && record != ancestor)
        record = record->parent;
    return record != NULL;
}
