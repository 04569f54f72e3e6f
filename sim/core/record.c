#include "core/record.h"

#include "core/allocate.h"
#include "core/hash.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const BnField bn_name_key = {.name = "id", .type = BN_FIELD_NAME};

int32_t bn_name_get_length(const BnName *name)
{
    const char *end = memchr(name->text, 0, BN_NAME_SIZE - 1);
    return end ? (int32_t)(end - name->text) : BN_NAME_SIZE - 1;
}

int32_t bn_points_get_count(const BnPoints *points)
{
    return points->count >= 0 && points->count <= BN_MAX_POINTS ? points->count : 0;
}

const BnField *bn_table_get_next_stored_field(const BnTable *table, const BnField *previous)
{
    if (!previous && table->key)
        return table->key;
    int index = previous && previous != table->key ? (int)(previous - table->fields) + 1 : 0;
    while (index < table->count && table->fields[index].offset == BN_NO_MEMBER)
        index++;
    return index < table->count ? &table->fields[index] : NULL;
}

int32_t bn_list_get_count(const BnList *list, const void *record)
{
    if (list->storage == BN_LIST_SINGLE)
        return 1;
    return *(const int32_t *)((const char *)record + list->count_offset);
}

static const char *get_items(const BnList *list, const void *record)
{
    const char *items = (const char *)record + list->offset;
    /* The member points to the item type, so it cannot be read through a `char **`. */
    if (list->storage == BN_LIST_POINTER)
        memcpy(&items, (const char *)record + list->offset, sizeof items);
    return items;
}

const void *bn_list_get_item(const BnList *list, const void *record, int32_t index)
{
    assert(index >= 0 && index < bn_list_get_count(list, record));
    return get_items(list, record) + (size_t)index * list->table->size;
}

void bn_list_set_items(const BnList *list, void *record, const void *items, int32_t count)
{
    if (list->storage == BN_LIST_POINTER)
        memcpy((char *)record + list->offset, &items, sizeof items);
    if (list->storage != BN_LIST_SINGLE)
        *(int32_t *)((char *)record + list->count_offset) = count;
}

/* Replaces each array that `record` points to, at any depth, with a copy. */
static void duplicate_lists(const BnTable *table, void *record)
{
    for (int i = 0; i < table->list_count; i++) {
        const BnList *list = &table->lists[i];
        const int32_t count = bn_list_get_count(list, record);
        assert(count >= 0 && count <= list->max_count);
        if (list->storage == BN_LIST_POINTER)
            bn_list_set_items(list, record,
                              bn_duplicate_array(get_items(list, record), count, list->table->size),
                              count);
        for (int32_t j = 0; list->table->list_count > 0 && j < count; j++)
            duplicate_lists(list->table, (void *)bn_list_get_item(list, record, j));
    }
}

void bn_record_copy_deep(const BnTable *table, void *copy, const void *record)
{
    assert(copy != record);
    memcpy(copy, record, table->size);
    duplicate_lists(table, copy);
}

void bn_record_free_lists(const BnTable *table, void *record)
{
    for (int i = 0; i < table->list_count; i++) {
        const BnList *list = &table->lists[i];
        for (int32_t j = 0; list->table->list_count > 0 && j < bn_list_get_count(list, record); j++)
            bn_record_free_lists(list->table, (void *)bn_list_get_item(list, record, j));
        if (list->storage == BN_LIST_POINTER)
            free((void *)get_items(list, record));
        bn_list_set_items(list, record, NULL, 0);
    }
}

typedef struct {
    const void *data;
    size_t size;
} ByteRange;

/* The bytes that hold a field's value, without padding or unused capacity. */
static ByteRange get_value_bytes(const BnField *field, const void *record)
{
    const void *member = (const char *)record + field->offset;
    switch (field->type) {
    case BN_FIELD_BOOL:
        return (ByteRange){member, sizeof(bool)};
    case BN_FIELD_UNIT:
        return (ByteRange){member, sizeof(BnUnitId)};
    case BN_FIELD_NAME:
        return (ByteRange){member, (size_t)bn_name_get_length(member)};
    case BN_FIELD_POINTS:
        return (ByteRange){((const BnPoints *)member)->items,
                           bn_points_get_count(member) * sizeof(BnPoint)};
    default:
        return (ByteRange){member, sizeof(int32_t)};
    }
}

bool bn_lists_are_equal(const BnList *list, const void *a, const void *b)
{
    const int32_t count = bn_list_get_count(list, a);
    bool equal = count == bn_list_get_count(list, b);
    for (int32_t i = 0; equal && i < count; i++)
        equal = bn_records_are_equal(list->table, bn_list_get_item(list, a, i),
                                     bn_list_get_item(list, b, i));
    return equal;
}

bool bn_records_are_equal(const BnTable *table, const void *a, const void *b)
{
    for (const BnField *field = NULL; (field = bn_table_get_next_stored_field(table, field));) {
        const ByteRange first = get_value_bytes(field, a);
        const ByteRange second = get_value_bytes(field, b);
        if (first.size != second.size || memcmp(first.data, second.data, first.size) != 0)
            return false;
    }
    for (int i = 0; i < table->list_count; i++) {
        if (!bn_lists_are_equal(&table->lists[i], a, b))
            return false;
    }
    return true;
}

uint64_t bn_record_compute_hash(const BnTable *table, const void *record)
{
    uint64_t hash = 1;
    for (const BnField *field = NULL; (field = bn_table_get_next_stored_field(table, field));) {
        const ByteRange value = get_value_bytes(field, record);
        hash = bn_hash_buffer(hash, value.data, value.size);
    }
    for (int i = 0; i < table->list_count; i++) {
        const BnList *list = &table->lists[i];
        const int32_t count = bn_list_get_count(list, record);
        hash = bn_hash_word(hash, (uint32_t)count);
        for (int32_t j = 0; j < count; j++)
            hash = bn_hash_word(
                hash, bn_record_compute_hash(list->table, bn_list_get_item(list, record, j)));
    }
    return hash;
}
