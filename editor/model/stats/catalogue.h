/* The stat records of a workspace's packs, with overrides and inheritance resolved. A catalogue
 * is immutable: an edit produces a new one. It refers to nodes, so only the workspace's thread may
 * read those, or drop the last reference. */
#pragma once

#include "ballonet/stats.h"
#include "model/pack/workspace.h"
#include "model/schema/record.h"

typedef struct BnRecord BnRecord;
struct BnRecord {
    BnKind kind;
    int index;
    const char *id;
    const char *name;        /* Translated; the id if the record has no name. */
    const char *description; /* This, `category` and `image` are inherited, and "" if unset. */
    const char *category;
    const char *image; /* Relative to the pack's directory: see bn_workspace_find(). */
    const BnRecord *parent;
    GPtrArray *nodes;  /* The element that adds it, then each that overrides it. */
    const void *stats; /* The simulation's struct for the kind. */
};

typedef struct BnCatalogue BnCatalogue;

/* Returns a new reference to the current catalogue. The pointer is the same until a stats file
 * changes. */
BnCatalogue *bn_catalogue_get(BnWorkspace *workspace);
BnCatalogue *bn_catalogue_ref(BnCatalogue *catalogue);
void bn_catalogue_unref(BnCatalogue *catalogue);

/* Returns the diagnostics, which the catalogue owns. An invalid value is replaced by the inherited
 * or default one. */
const BnProblems *bn_catalogue_get_problems(const BnCatalogue *catalogue);
/* Returns the BnDocument of each stats file. The catalogue owns the array. */
const GPtrArray *bn_catalogue_get_documents(const BnCatalogue *catalogue);

/* Returns the number of records of `kind`. They are indexed in load order. */
int bn_catalogue_get_count(const BnCatalogue *catalogue, BnKind kind);
/* Returns the record at `index`, which the catalogue owns, or NULL for BN_NONE. */
const BnRecord *bn_catalogue_get_record(const BnCatalogue *catalogue, BnKind kind, int index);
/* Returns the record with `id`, which the catalogue owns, or NULL if `id` is unknown or NULL. */
const BnRecord *bn_catalogue_find(const BnCatalogue *catalogue, BnKind kind, const char *id);
/* Returns the NULL-terminated ids in index order. The catalogue owns them. */
const char *const *bn_catalogue_get_ids(const BnCatalogue *catalogue, BnKind kind);
/* Returns the simulation's structs in index order. The catalogue owns them. */
const BnStats *bn_catalogue_get_stats(const BnCatalogue *catalogue);
/* Returns bn_suggest_spelling() of `id` among the ids of `kind`. The caller frees it. */
char *bn_catalogue_suggest_id(const BnCatalogue *catalogue, BnKind kind, const char *id);
/* Returns a resolver for references to stat records, valid while `catalogue` is. */
BnResolver bn_catalogue_get_resolver(const BnCatalogue *catalogue);

/* Returns the element that sets `field`: an override, the record's own, or an ancestor's. Returns
 * NULL if the default applies. It reads the current state of the documents. */
BnNode *bn_record_get_source(const BnRecord *record, const BnField *field);
/* Returns the value of `field` as text, or its default. The caller frees it. */
char *bn_record_dup_value(const BnRecord *record, const BnField *field);
/* Returns the record's latest override, or else the element that defines it. */
BnNode *bn_record_get_last_node(const BnRecord *record);
/* Returns whether `record`, which may be NULL, is `ancestor` or inherits from it. */
bool bn_record_descends_from(const BnRecord *record, const BnRecord *ancestor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCatalogue, bn_catalogue_unref)
