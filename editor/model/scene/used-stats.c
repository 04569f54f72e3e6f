#include "model/scene/used-stats.h"

#include "model/schema/elements.h"

typedef struct {
    const BnCatalogue *catalogue;
    GHashTable *used;
} Search;

static void add_references(const Search *search, const BnTable *table, const void *record);

static void add_record(const Search *search, BnKind kind, int index)
{
    const BnRecord *record = bn_catalogue_get_record(search->catalogue, kind, index);
    if (record && g_hash_table_add(search->used, (gpointer)record))
        add_references(search, bn_stats_get_table(kind), record->stats);
}

static void add_list_references(const Search *search, const BnList *list, const void *parent)
{
    for (int32_t i = 0; i < bn_list_get_count(list, parent); i++)
        add_references(search, list->table, bn_list_get_item(list, parent, i));
}

static void add_references(const Search *search, const BnTable *table, const void *record)
{
    for (int i = 0; i < table->count; i++) {
        const BnField *field = &table->fields[i];
        if (field->type == BN_FIELD_REFERENCE && field->kind < BN_STAT_KIND_COUNT)
            add_record(search, field->kind, (int)bn_field_get_number(field, record));
    }
    for (int i = 0; i < table->list_count; i++)
        add_list_references(search, &table->lists[i], record);
}

GPtrArray *bn_scene_list_used_records(const BnCompiled *scene)
{
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    const Search search = {scene->catalogue, used};
    /* The lists before BN_ITEM_BLUEPRINT are the stats themselves, used or not. */
    for (int item = BN_ITEM_BLUEPRINT; item < bn_parts_table.list_count; item++)
        add_list_references(&search, &bn_parts_table.lists[item], bn_setup_parts(scene->setup));
    /* A tileset may name any effect, on tiles that the map does not use. */
    for (int i = 0; i < bn_catalogue_get_count(scene->catalogue, BN_KIND_EFFECT); i++)
        add_record(&search, BN_KIND_EFFECT, i);

    GPtrArray *records = g_ptr_array_new();
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        for (int i = 0; i < bn_catalogue_get_count(scene->catalogue, kind); i++) {
            const BnRecord *record = bn_catalogue_get_record(scene->catalogue, kind, i);
            if (g_hash_table_contains(used, record))
                g_ptr_array_add(records, (gpointer)record);
        }
    }
    return records;
}

BnNode *bn_record_to_standalone_node(const BnRecord *record)
{
    const BnTable *table = bn_element_get_stats_table(record->kind);
    BnNode *element = bn_node_new_element(table->element, "id", record->id, NULL);
    for (const BnField *field = table->fields; field < table->fields + table->count; field++) {
        if (!bn_field_is_inherited(field) && !g_str_equal(field->name, "name"))
            continue;
        g_autofree char *value = bn_record_dup_value(record, field);
        if (*value || field->offset != BN_NO_MEMBER)
            bn_node_set(element, field->name, value);
    }
    /* The first translation for a language takes precedence, so an override's come first. */
    for (guint i = record->nodes->len; i > 0; i--) {
        BN_FOR_EACH_CHILD (translation, record->nodes->pdata[i - 1], "translation")
            bn_node_insert(element, NULL, bn_node_copy(translation));
    }
    return element;
}

void bn_element_add_defaults(BnNode *element, const BnTable *table)
{
    for (const BnField *field = table->fields; field < table->fields + table->count; field++) {
        g_autofree char *value = bn_field_dup_default(field);
        if (!bn_node_get(element, field->name))
            bn_node_set(element, field->name, value);
    }
}
