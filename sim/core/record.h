/* Operations on records that follow from their field tables. */
#pragma once

#include "ballonet/field.h"

#include <stdbool.h>

/* The key of a record whose first member is its BnName. */
extern const BnField bn_name_key;

/* The length of `name`, which need not be terminated. At most BN_NAME_SIZE - 1. */
int32_t bn_name_get_length(const BnName *name);

/* The number of points, or 0 if `count` is out of range, as it can be in an unvalidated record. */
int32_t bn_points_get_count(const BnPoints *points);

/* Stores `count` and, for BN_LIST_POINTER, `items` in `record`. Frees nothing. */
void bn_list_set_items(const BnList *list, void *record, const void *items, int32_t count);

/* Whether `list` holds equal items in the records `a` and `b`. */
bool bn_lists_are_equal(const BnList *list, const void *a, const void *b);

/* Iterates over the key and then the stored fields. Pass NULL for the first; returns NULL after the
 * last. */
const BnField *bn_table_get_next_stored_field(const BnTable *table, const BnField *previous);
