/* The documents of a workspace and the references between them, for the tools that must find every
 * referrer of a record, a file or a map position. A graph is valid until the next edit. */
#pragma once

#include "model/pack/references.h"

typedef struct BnReferenceGraph BnReferenceGraph;

/* Maps are slow to load, so a query that they cannot affect leaves them out. */
typedef enum { BN_GRAPH_OWN_FORMATS, BN_GRAPH_ALL_FORMATS } BnGraphScope;

/* Loads the content files of every pack that no later pack overrides, the documents in any other
 * directory of the own pack, the open documents outside the packs, and what all those require. */
BnReferenceGraph *bn_reference_graph_new(BnWorkspace *workspace, BnGraphScope scope);
/* Frees `graph`; the workspace keeps the loaded documents. */
void bn_reference_graph_free(BnReferenceGraph *graph);

/* The BnDocument array that it loaded. */
const GPtrArray *bn_reference_graph_get_documents(const BnReferenceGraph *graph);
/* The paths of the files that cannot be parsed, whose references are therefore unknown. Files of
 * dependencies are left out. */
const GPtrArray *bn_reference_graph_get_unreadable_files(const BnReferenceGraph *graph);
/* Returns the BnReference array of all that use the file at `path`. */
GArray *bn_reference_graph_find_file(const BnReferenceGraph *graph, const char *path);

/* Returns why tools must not edit `document`, as a phrase, or NULL where they may. */
char *bn_referrer_get_read_only_reason(BnWorkspace *workspace, BnDocument *document);

/* Returns the BnReference array of all that use a stat record with one of `ids`, which ends
 * with NULL. The array is valid until the next edit. */
GArray *bn_references_find(BnWorkspace *workspace, BnKind kind, const char *const *ids);

/* As edits in the open step, makes the references to the record `id` name `new_id`. If an
 * unreadable file could hold such a reference, changes nothing and returns an error message,
 * which the caller frees; otherwise returns NULL. Read-only referrers are not changed. */
char *bn_references_rename(BnWorkspace *workspace, BnKind kind, const char *id, const char *new_id);
/* Makes the references to the file `path` name `new_path`. Edits and returns as
 * bn_references_rename() does. */
char *bn_references_retarget(BnWorkspace *workspace, const char *path, const char *new_path);

/* Returns a line for each reference, with its file, line, element and attribute. */
GStrv bn_references_describe(BnWorkspace *workspace, const GArray *references);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnReferenceGraph, bn_reference_graph_free)
