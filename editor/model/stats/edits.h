/* The edits to stat records. Each is one undo step, or part of the open one, and changes only the
 * workspace's own pack: a dependency's record gets an override there. A function that edits returns
 * NULL, or an error message that the caller frees. */
#pragma once

#include "model/stats/catalogue.h"

/* Returns whether the workspace's own pack sets `field` of `record`, so that it can be reset. */
bool bn_stat_is_set_in_own_pack(BnWorkspace *workspace, const BnRecord *record,
                                const BnField *field);

/* Returns whether `record` would inherit `field` from a parent, because none of its own elements
 * sets it. `record` is NULL for one that has no values yet. */
bool bn_stat_can_inherit(const BnRecord *record, const BnField *field);
/* Returns the kind that `word` names, in the singular or plural, or BN_STAT_KIND_COUNT. */
BnKind bn_stat_parse_kind(const char *word);

/* Returns the value that results from entering `input` over `current`: "*1.1", "/2", "+5" and "-=5"
 * modify a number, and an unambiguous decimal comma counts as a point. The caller frees it. */
char *bn_stat_evaluate(const BnField *field, const char *current, const char *input);

/* A transaction of changes to the records of one catalogue: all are applied, or none. */
typedef struct BnStatChanges BnStatChanges;

/* Opens an undo step named `label`. End it with bn_stat_changes_end(). */
BnStatChanges *bn_stat_changes_begin(BnWorkspace *workspace, const char *label);
/* Sets `field` of `record`, or resets it if `text` is NULL. Setting the current value has no
 * effect. */
void bn_stat_changes_set(BnStatChanges *changes, const BnRecord *record, const BnField *field,
                         const char *text);
/* Adds a record with no values. Each id may be given once. */
void bn_stat_changes_create(BnStatChanges *changes, BnKind kind, const char *id);
/* Returns and clears the pending error, if any, so that further changes can be tried. The caller
 * frees it. */
char *bn_stat_changes_take_error(BnStatChanges *changes);
/* Commits, or rolls back after an error, and frees `changes`. Returns the first error, or NULL. */
char *bn_stat_changes_end(BnStatChanges *changes);

/* Sets `field` of each record in the NULL-terminated `ids` to bn_stat_evaluate() of `input`, or
 * resets it if `input` is NULL. */
char *bn_stat_enter_text(BnWorkspace *workspace, BnKind kind, const char *const *ids,
                         const BnField *field, const char *input);

/* Returns the first unused id of "stem", "stem-2" and so on. The caller frees it. */
char *bn_stat_find_unused_id(const BnCatalogue *catalogue, BnKind kind, const char *stem);
/* Adds a record with `id`. `name` and `parent` may be NULL. */
char *bn_stat_create(BnWorkspace *workspace, BnKind kind, const char *id, const char *name,
                     const char *parent);
/* Adds a record with `id`, `name` and the values that `record` itself sets. */
char *bn_stat_duplicate(BnWorkspace *workspace, const BnRecord *record, const char *id,
                        const char *name);
/* Returns the BnReference array that deleting the records with `ids` would break. The caller frees
 * it. */
GArray *bn_stat_find_dependents(BnWorkspace *workspace, BnKind kind, const char *const *ids);
/* Removes `record`, or adds a removal directive if it is a dependency's. */
char *bn_stat_delete(BnWorkspace *workspace, const BnRecord *record);
/* Changes the id of `record` to `id`, and updates every reference in the own pack. */
char *bn_stat_rename(BnWorkspace *workspace, const BnRecord *record, const char *id);
/* Converts the edits to a dependency's stats file into overrides in the own pack, and reverts
 * `document` to its content on disk. */
char *bn_stat_override_file(BnWorkspace *workspace, BnDocument *document);
