/* Field tables. A row describes one member of a record: its XML attribute, type, range, default
 * and help. Parsing, validation, the byte form, comparison, forms and schemas all use the rows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The null index. */
#define BN_NONE (-1)
#define BN_NAME_SIZE 64
#define BN_MAX_POINTS 32
/* The offset of a field that only the editor reads, and that no struct stores. */
#define BN_NO_MEMBER SIZE_MAX
/* Marks a text for translation; the editor translates it when it is shown. */
#define BN_TEXT(text) text
/* Expands a row of BN_ORDER_KINDS or BN_EVENT_KINDS to its enum value. */
#define BN_ENUM_VALUE(kind, ...) kind,

/* What a reference can name. The kinds before BN_STAT_KIND_COUNT are records in `stats/`. */
typedef enum {
    BN_KIND_MODULE,
    BN_KIND_WEAPON,
    BN_KIND_ARMOUR,
    BN_KIND_TROOP,
    BN_KIND_EFFECT,
    BN_STAT_KIND_COUNT,
    BN_KIND_BLUEPRINT = BN_STAT_KIND_COUNT,
} BnKind;

/* A unit's persistent id. 0 means no unit. */
typedef uint64_t BnUnitId;

typedef struct {
    char text[BN_NAME_SIZE];
} BnName;

typedef struct {
    float x;
    float y;
} BnPoint;

typedef struct {
    int32_t count;
    BnPoint items[BN_MAX_POINTS];
} BnPoints;

/* Each type, with the C type of its member and its form in XML. */
typedef enum {
    BN_FIELD_BOOL,      /* bool: "true" */
    BN_FIELD_INT,       /* int32_t: "12" */
    BN_FIELD_REAL,      /* float: "1.5" */
    BN_FIELD_UNIT,      /* BnUnitId: "7" */
    BN_FIELD_CHOICE,    /* an enum, indexing `choices`: "airship" */
    BN_FIELD_FLAGS,     /* uint32_t, with a bit for each of `choices`: "left right" */
    BN_FIELD_REFERENCE, /* int32_t, indexing the records of `kind`, or BN_NONE: "cannon" */
    BN_FIELD_POINTS,    /* BnPoints, each coordinate within the range: "0,1 2.5,1" */
    BN_FIELD_NAME,      /* BnName: "air-hussar" */
    BN_FIELD_TEXT,      /* never stored: any text */
    BN_FIELD_COLOUR,    /* never stored: "#c0392b" */
} BnFieldType;

typedef struct {
    const char *name;
    BnFieldType type;
    size_t offset;
    double min;
    double max;
    double default_value; /* For a bool, number, choice or flags. Other types default to empty. */
    const char *unit;
    const char *label;
    const char *help;
    const char *group;          /* The heading of its section in forms. */
    const char *const *choices; /* Ends with NULL. */
    BnKind kind;
    bool required;
} BnField;

typedef struct BnTable BnTable;

/* How a record stores a list of child records. */
typedef enum {
    BN_LIST_POINTER, /* A pointer to an array, and an int32_t count. */
    BN_LIST_INLINE,  /* An array of `max_count` items within the record, and an int32_t count. */
    BN_LIST_SINGLE,  /* Exactly one item within the record, and no count. */
} BnListStorage;

/* A list of child records, whose table may have lists of its own. */
typedef struct {
    const BnTable *table; /* Of the items. */
    BnListStorage storage;
    size_t offset;       /* Of the pointer, the array or the item. */
    size_t count_offset; /* Unused for BN_LIST_SINGLE. */
    int32_t max_count;
} BnList;

struct BnTable {
    const char *element;
    size_t size; /* Of the struct that the offsets refer to. */
    const BnField *fields;
    int count;
    /* A stored member that is not an attribute of the element, such as a record's id; or NULL. */
    const BnField *key;
    const BnList *lists;
    int list_count;
};

/** Zeroes a record, and then sets each field to its default.
 * @param table The record's field table.
 * @param record A record of `table`. */
void bn_table_set_defaults(const BnTable *table, void *record);

/** Reads a field as a number.
 * @param field A stored field with a type from BN_FIELD_BOOL to BN_FIELD_REFERENCE. Other types
 *     give 0.
 * @param record A record of the field's table. */
double bn_field_get_number(const BnField *field, const void *record);

/** Writes a field from a number.
 * @param field A stored field with a type from BN_FIELD_BOOL to BN_FIELD_REFERENCE. Other types
 *     are unchanged.
 * @param record A record of the field's table.
 * @param value The new value, within the field's range. */
void bn_field_set_number(const BnField *field, void *record, double value);

/** Returns the number of child records in a list.
 * @param list An item of the parent table's `lists`.
 * @param record The parent record. */
int32_t bn_list_get_count(const BnList *list, const void *record);

/** Returns a child record.
 * @param list An item of the parent table's `lists`.
 * @param record The parent record.
 * @param index From 0 to bn_list_get_count() - 1. */
const void *bn_list_get_item(const BnList *list, const void *record, int32_t index);

/** Copies a record and, recursively, its lists. Release them with bn_record_free_lists().
 * @param table The record's field table.
 * @param copy Receives the copy. Must differ from `record`.
 * @param record A record of `table`. */
void bn_record_copy_deep(const BnTable *table, void *copy, const void *record);

/** Frees a record's lists recursively, and leaves them empty.
 * @param table The record's field table.
 * @param record A record that owns its lists. */
void bn_record_free_lists(const BnTable *table, void *record);

/** Returns whether two records have the same key, stored fields and child records. Floats are
 * compared by their bits; padding is ignored.
 * @param table The record's field table.
 * @param a A record of `table`.
 * @param b Another record of `table`. */
bool bn_records_are_equal(const BnTable *table, const void *a, const void *b);

/** Returns a hash of everything that bn_records_are_equal() compares.
 * @param table The record's field table.
 * @param record A record of `table`. */
uint64_t bn_record_compute_hash(const BnTable *table, const void *record);

#ifdef __cplusplus
}
#endif
