/* Reading elements through field tables. */
#pragma once

#include "model/document/history.h"
#include "model/schema/field-text.h"
#include "model/schema/kinds.h"

/* The unit id of a boat that a map places is this base plus its object id. */
#define BN_MAP_OBJECT_IDS 900000000

/* Parses the attributes of `element` into `record`, which may be NULL. Reports each invalid value,
 * and each unknown attribute without a namespace prefix. Returns false after an error. */
bool bn_record_apply(const BnTable *table, const BnNode *element, const BnResolver *resolver,
                     void *record, BnProblems *problems);
/* Like bn_record_apply(), but first sets the defaults, and reports missing required attributes. */
bool bn_record_read(const BnTable *table, const BnNode *element, const BnResolver *resolver,
                    void *record, BnProblems *problems);

/* Reports each child element whose name is not in the NULL-terminated `names`. Returns false if one
 * is a typo of a known name, which is an error. */
bool bn_record_check_children(const BnNode *element, const char *const *names,
                              BnProblems *problems);

/* Sets the attribute of `field` to `text`, or removes it for NULL, unless the value is equivalent.
 */
void bn_edit_set_field(BnHistory *history, BnNode *element, const BnField *field, const char *text);

/* Returns the attribute `name` without surrounding white space, or NULL. The caller frees the
 * result. */
char *bn_record_dup_word(const BnNode *element, const char *name);
/* Returns the attribute `name` as a number, or `fallback` if it is missing or invalid. */
double bn_record_get_number(const BnNode *element, const char *name, double fallback);
/* Returns whether the attribute `name` is present and true. */
bool bn_record_get_flag(const BnNode *element, const char *name);
/* Returns the attribute `name` of the <translation> for the user's language, or else of `element`.
 * The node owns the result. */
const char *bn_record_get_text(const BnNode *element, const char *name);
