/* Parsing, validation and formatting of field values. */
#pragma once

#include "ballonet/field.h"

/* Resolves the ids in references to indices. */
typedef struct {
    /* Returns the index of `id`, or BN_NONE. */
    int (*find)(void *data, BnKind kind, const char *id);
    /* Returns bn_suggest_spelling() of `id` among the known ids. */
    char *(*suggest)(void *data, BnKind kind, const char *id);
    void *data;
} BnResolver;

/* Returns whether `text` is a valid id: 1 to 63 bytes of letters, digits, '-', '_' and '.'. */
bool bn_is_id(const char *text);
/* Returns a possibly empty id for `name`: "Air Hussar" gives "air-hussar". The caller frees it. */
char *bn_derive_id_from_name(const char *name);
/* Parses "#rrggbb" into `*rgb`. Returns false for any other text. */
bool bn_colour_parse(const char *text, uint32_t *rgb);
/* Returns `points` as "0,1 2.5,1". The caller frees the result. */
char *bn_points_format(const BnPoints *points);
/* Returns the index of `word`, which may be NULL, in the NULL-terminated `words`, or their count.
 */
int bn_find_word_index(const char *const *words, const char *word);

/* Returns the field of `table` named `name`, or NULL. */
const BnField *bn_table_find_field(const BnTable *table, const char *name);
/* Returns the NULL-terminated field names. The caller frees the array, but not the names. */
const char **bn_table_list_field_names(const BnTable *table);
/* Returns whether the type of `field` is an integer, a real or a unit id. */
bool bn_field_is_number(const BnField *field);

/* Validates `text` for `field`, and stores it in `record` unless that is NULL. Returns an error
 * message, which the caller frees, or NULL. Without a `resolver`, any id is accepted. */
char *bn_field_parse(const BnField *field, const char *text, const BnResolver *resolver,
                     void *record);
/* Returns the translated help, with the range and default of a number. The caller frees it. */
char *bn_field_dup_help(const BnField *field);
/* Returns the undo label for a change to `field`. The caller frees it. */
char *bn_field_dup_undo_label(const BnField *field);
/* Returns the default value as text. The caller frees it. */
char *bn_field_dup_default(const BnField *field);
/* Returns the canonical form of `text`, so that "1.50" equals "1.5", or the default for NULL. The
 * caller frees it. */
char *bn_field_normalise(const BnField *field, const char *text);
