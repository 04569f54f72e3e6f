/* Reads child elements into arrays of records, as the field tables describe them. */
#pragma once

#include "model/schema/elements.h"

/* The records of one kind of element, each with the node that it came from. */
typedef struct {
    const BnElement *element;
    GArray *records;
    GPtrArray *nodes; /* Holds a reference to each. */
} BnRecordList;

/* Returns an empty list for `element`, whose table must describe a struct. */
BnRecordList bn_record_list_new(const BnElement *element);
/* Frees the records, with their own child lists. */
void bn_record_list_clear(BnRecordList *list);
/* Appends a record with default values for `node`, and returns it. The pointer is valid until the
 * list next grows. */
void *bn_record_list_append(BnRecordList *list, BnNode *node);
/* Appends a record, with its own child lists, for each child of `parent` that is the list's kind of
 * element. A child with errors is reported to `problems` and omitted. A child that repeats the
 * integer `id` of an earlier one is omitted without a report: see bn_ids_check_duplicates(). */
void bn_record_list_read(BnRecordList *list, const BnNode *parent, const BnResolver *resolver,
                         BnProblems *problems);

/* Reads each child list of `element` from the children of `node` into `record`, whose lists must be
 * empty. Release them with bn_record_free_lists(). Returns a new hash table from each list's
 * BnTable to a GPtrArray of its records' nodes. */
GHashTable *bn_element_read_lists(const BnElement *element, const BnNode *node,
                                  const BnResolver *resolver, void *record, BnProblems *problems);
