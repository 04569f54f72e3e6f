#include "model/schema/record-list.h"

#include <glib/gi18n.h>

static void *get_record(const BnRecordList *list, guint index)
{
    return list->records->data + index * list->element->table.size;
}

BnRecordList bn_record_list_new(const BnElement *element)
{
    g_assert(element->table.size > 0);
    return (BnRecordList){element, g_array_new(FALSE, FALSE, element->table.size),
                          g_ptr_array_new_with_free_func((GDestroyNotify)bn_node_unref)};
}

static void free_child_lists(const BnRecordList *list, guint first_index)
{
    for (guint i = first_index; i < list->records->len; i++)
        bn_record_free_lists(&list->element->table, get_record(list, i));
}

static void truncate_list(BnRecordList *list, guint count)
{
    free_child_lists(list, count);
    g_array_set_size(list->records, count);
    g_ptr_array_set_size(list->nodes, (int)count);
}

void bn_record_list_clear(BnRecordList *list)
{
    free_child_lists(list, 0);
    g_clear_pointer(&list->records, g_array_unref);
    g_clear_pointer(&list->nodes, g_ptr_array_unref);
}

void *bn_record_list_append(BnRecordList *list, BnNode *node)
{
    g_ptr_array_add(list->nodes, bn_node_ref(node));
    g_array_set_size(list->records, list->nodes->len);
    void *record = get_record(list, list->nodes->len - 1);
    bn_table_set_defaults(&list->element->table, record);
    return record;
}

void bn_record_list_read(BnRecordList *list, const BnNode *parent, const BnResolver *resolver,
                         BnProblems *problems)
{
    const BnElement *element = list->element;
    const BnField *id_field = bn_table_find_field(&element->table, "id");
    const bool has_id = id_field && id_field->type == BN_FIELD_INT;
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    BN_FOR_EACH_CHILD (node, parent, element->table.element) {
        void *record = bn_record_list_append(list, node);
        const bool valid = bn_element_read(element, node, resolver, record, problems);
        if (element->table.list_count > 0)
            g_hash_table_unref(bn_element_read_lists(element, node, resolver, record, problems));
        const int id = has_id ? (int)bn_field_get_number(id_field, record) : 0;
        if (!valid || (has_id && !g_hash_table_add(ids, GINT_TO_POINTER(id))))
            truncate_list(list, list->nodes->len - 1);
    }
}

/* Moves `records`, which it frees, into the member of `parent` that `descriptor` describes. */
static void store_records(const BnList *descriptor, GArray *records, char *parent)
{
    const int32_t count = (int32_t)records->len;
    void *items = g_array_free(records, FALSE);
    if (descriptor->storage != BN_LIST_SINGLE)
        memcpy(parent + descriptor->count_offset, &count, sizeof count);
    if (descriptor->storage == BN_LIST_POINTER) {
        *(void **)(parent + descriptor->offset) = items;
        return;
    }
    if (count > 0)
        memcpy(parent + descriptor->offset, items, count * descriptor->table->size);
    else if (descriptor->storage == BN_LIST_SINGLE)
        bn_table_set_defaults(descriptor->table, parent + descriptor->offset);
    g_free(items);
}

GHashTable *bn_element_read_lists(const BnElement *element, const BnNode *node,
                                  const BnResolver *resolver, void *record, BnProblems *problems)
{
    GHashTable *nodes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (int i = 0; i < element->table.list_count; i++) {
        const BnList *descriptor = &element->table.lists[i];
        BnRecordList list = bn_record_list_new(element->children[i]);
        bn_record_list_read(&list, node, resolver, problems);
        if (list.nodes->len > (guint)descriptor->max_count) {
            bn_problems_add(problems, BN_ERROR, list.nodes->pdata[descriptor->max_count], NULL,
                            _("<%s> count %u exceeds the maximum of %d"),
                            descriptor->table->element, list.nodes->len, descriptor->max_count);
            truncate_list(&list, descriptor->max_count);
        }
        store_records(descriptor, list.records, record);
        g_hash_table_insert(nodes, (gpointer)descriptor->table, list.nodes);
    }
    return nodes;
}
