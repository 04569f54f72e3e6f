/* The elements of Ballonet's own documents. Each has one table: the rows that only the editor
 * reads, such as names and images, followed by the simulation's rows. */
#pragma once

#include "model/schema/record.h"

/* The stat record elements come first, and have the values of their BnKind. */
typedef enum {
    BN_ELEMENT_STATS = BN_STAT_KIND_COUNT,
    BN_ELEMENT_SHIP,
    BN_ELEMENT_SCENE,
    BN_ELEMENT_SIDE,
    BN_ELEMENT_SCENE_SHIP,
    BN_ELEMENT_SCENE_TROOP,
    BN_ELEMENT_ORDER,
    BN_ELEMENT_EXPECT,
    BN_ELEMENT_NOTE,
    BN_ELEMENT_VIEW,
    BN_ELEMENT_SAVED,
    BN_ELEMENT_CHECKPOINT,
    BN_ELEMENT_IMAGE,
    BN_ELEMENT_FILE,
    BN_ELEMENT_PACK,
    BN_ELEMENT_DEPENDS,
    BN_ELEMENT_OVERRIDE,
    BN_ELEMENT_TRANSLATION,
    BN_ELEMENT_COUNT,
} BnElementKind;

#define BN_MAX_CHILD_KINDS 15

typedef struct BnElement BnElement;
struct BnElement {
    BnTable table;
    /* NULL-terminated. It starts with the element of each of `table.lists`, in that order. */
    const BnElement *children[BN_MAX_CHILD_KINDS + 1];
    bool allows_any_content; /* Its content is text or other formats' elements. */
};

/* Returns the static description of the element `kind`. */
const BnElement *bn_element_get(BnElementKind kind);
/* Returns the static root element of `kind`; NULL for a Tiled or unknown kind. */
const BnElement *bn_element_get_root(BnDocumentKind kind);

/* bn_get_NAME_schema() returns the static root element of one kind of document. */
#define BN_DECLARE_SCHEMA(kind, name, schema, ...)                                                 \
    BN_IF_OWN_SCHEMA(schema, const BnElement *bn_get_##name##_schema(void);)
BN_DOCUMENT_KINDS(BN_DECLARE_SCHEMA)
#undef BN_DECLARE_SCHEMA

/* The format of a file that uses nothing from a later one, so that every release can read it. */
#define BN_BASE_FORMAT_VERSION 1
/* The newest format that this program reads. */
#define BN_MAX_FORMAT_VERSION 2

/* Returns a new root element `name` with BN_BASE_FORMAT_VERSION. */
BnNode *bn_root_new(const char *name);
/* In the open step, sets the format of `root` to the lowest version that supports its content. */
void bn_edit_update_format(BnHistory *history, BnNode *root);
/* Returns the static table of the stat record `kind`, including the editor's rows. */
const BnTable *bn_element_get_stats_table(BnKind kind);

/* Returns whether a record inherits `field` from its parent. */
bool bn_field_is_inherited(const BnField *field);
/* Returns whether users edit `field`, as opposed to the program maintaining it. */
bool bn_field_is_editable(const BnField *field);

/* Reports unknown child elements and invalid translations. Returns false after an error. */
bool bn_element_check_children(const BnElement *element, const BnNode *node, BnProblems *problems);
/* Calls bn_record_read() and bn_element_check_children(). Returns false after an error. */
bool bn_element_read(const BnElement *element, const BnNode *node, const BnResolver *resolver,
                     void *record, BnProblems *problems);
