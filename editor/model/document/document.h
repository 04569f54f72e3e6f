/* One file, held as a tree. Signal "changed" (const BnChange *) follows each single edit and its
 * undo. Use it to invalidate a cache; defer heavier work to the workspace's "changed". */
#pragma once

#include "model/document/cache-slot.h"
#include "model/document/file-formats.h"
#include "model/document/problems.h"

#include <glib-object.h>

typedef enum { BN_CHANGE_ATTRIBUTE, BN_CHANGE_CHILDREN, BN_CHANGE_CELLS } BnChangeKind;

typedef struct {
    BnChangeKind kind;
    BnNode *node;          /* For BN_CHANGE_CHILDREN, the parent. */
    const char *attribute; /* For BN_CHANGE_ATTRIBUTE. */
    BnRect area;           /* For BN_CHANGE_CELLS. */
} BnChange;

/* Identifies one state of one document. Undo restores the previous revision, and no other state of
 * any document has the same value, so it can key a cache. */
typedef uint64_t BnRevision;

/* The values that later directories derive from one document. Only the file named beside a member
 * uses it. */
typedef struct {
    BN_CACHE_SLOT(struct BnMapCache) map;          /* model/map/map.c */
    BN_CACHE_SLOT(struct BnTilesetCache) tilesets; /* model/map/tileset.c */
    /* Weak pointers to the latest values, which own a reference to the document. */
    struct BnDesign *design;     /* model/ship/design.c */
    struct BnCompiled *compiled; /* model/scene/compile.c */
    /* model/project/check.c: the problems of a saved scene at `embedded_revision`. */
    BnProblems *embedded_problems;
    BnRevision embedded_revision;
} BnDocumentCaches;

#define BN_TYPE_DOCUMENT (bn_document_get_type())
G_DECLARE_FINAL_TYPE(BnDocument, bn_document, BN, DOCUMENT, GObject)

/* Returns a new, unmodified document. Takes `top`, a BN_NODE_TOP or a root element. */
BnDocument *bn_document_new(const char *path, BnNode *top);

/* Returns the absolute path. A file inside an archive has the archive's path as its directory. */
const char *bn_document_get_path(BnDocument *self);
/* Returns the BN_NODE_TOP, owned by the document. */
BnNode *bn_document_get_top(BnDocument *self);
/* Returns the root element, or NULL if the file is to be deleted. */
BnNode *bn_document_get_root(BnDocument *self);
/* Returns the kind that the name of the root element selects. */
BnDocumentKind bn_document_get_kind(BnDocument *self);
/* Returns whether the document is a map, a tileset or a template. */
bool bn_document_is_tiled(BnDocument *self);
/* Returns whether the document is of `kind`, and adds an error to `problems` if not. */
bool bn_document_check_kind(BnDocument *self, BnDocumentKind kind, BnProblems *problems);
/* Returns the current revision. */
BnRevision bn_document_get_revision(BnDocument *self);
/* Returns the caches, which the document owns. */
BnDocumentCaches *bn_document_get_caches(BnDocument *self);

/* Returns whether the current revision differs from the saved one. */
bool bn_document_is_modified(BnDocument *self);
/* Records that the file on disk holds the current revision, as bytes with this fingerprint. */
void bn_document_mark_saved(BnDocument *self, uint64_t fingerprint);
/* Returns the monotonic time of the last bn_document_mark_saved(). */
int64_t bn_document_get_save_time(BnDocument *self);
/* Records that the file on disk has changed to bytes that are no revision of the document. */
void bn_document_mark_diverged(BnDocument *self, uint64_t fingerprint);
/* Returns whether bn_document_mark_diverged() was called since the last save. */
bool bn_document_is_diverged(BnDocument *self);
/* Returns the fingerprint of the file as last read or written; 0 if there is no file. */
uint64_t bn_document_get_fingerprint(BnDocument *self);

/* Records that the current revision, which has no root, represents a rename to `target`. */
void bn_document_mark_renamed(BnDocument *self, BnDocument *target);
/* Returns the document that has this one's content after one or more renames; NULL if this one has
 * a root or was deleted. */
BnDocument *bn_document_get_rename_target(BnDocument *self);

/* For history.c: swaps the revision with `*revision`, or allocates a new one if that is 0, and
 * emits "changed". */
void bn_document_record_change(BnDocument *self, const BnChange *change, BnRevision *revision);
