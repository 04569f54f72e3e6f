/* The attributes by which a document refers to a stat record, a file, a unit or a position on a
 * map. The field tables declare references to records and ships, and the table in references.c
 * declares all others. */
#pragma once

#include "ballonet/field.h"
#include "model/pack/workspace.h"

/* How the attribute spells its target. The values are flags, so that a mask can select several. */
typedef enum {
    BN_SYNTAX_RECORD_ID = 1 << 0,  /* The id of a stat record. */
    BN_SYNTAX_CONTENT_ID = 1 << 1, /* The id of a ship or a map. */
    BN_SYNTAX_PATH = 1 << 2,       /* A path, relative to the referring file. */
    BN_SYNTAX_PACK_PATH = 1 << 3,  /* A path, relative to the last pack that has the file. */
    BN_SYNTAX_POSITION = 1 << 4,   /* A position in cells, as two attributes that default to 0. */
    BN_SYNTAX_POINTS = 1 << 5,     /* A list of positions in cells. */
    BN_SYNTAX_UNIT_ID = 1 << 6,    /* The numeric id of a unit of the same scene. */

    BN_SYNTAX_ANY_FILE = BN_SYNTAX_CONTENT_ID | BN_SYNTAX_PATH | BN_SYNTAX_PACK_PATH,
    BN_SYNTAX_ANY_POSITION = BN_SYNTAX_POSITION | BN_SYNTAX_POINTS,
} BnReferenceSyntax;

typedef enum {
    BN_USAGE_REQUIRED, /* Ballonet needs the target to draw or to play. */
    BN_USAGE_OPTIONAL, /* The document uses the target, but Ballonet works without it. */
    BN_USAGE_WEAK,     /* The document names the target without using it. */
} BnReferenceUsage;

typedef struct {
    BnNode *node;
    const char *attribute;
    const char *y_attribute; /* For BN_SYNTAX_POSITION, whose `attribute` holds x. */
    const char
        *module_attribute; /* For BN_SYNTAX_UNIT_ID: holds a module id of that unit; or NULL. */
    BnReferenceSyntax syntax;
    BnReferenceUsage usage;
    BnKind record_kind;           /* For BN_SYNTAX_RECORD_ID. */
    BnDocumentKind document_kind; /* Of the target file; BN_DOCUMENT_UNKNOWN for any other file. */
} BnReference;

/* Visits each BnReference of a GArray. */
#define BN_FOR_EACH_REFERENCE(reference, array)                                                    \
    for (const BnReference *(reference) = (const BnReference *)(array)->data;                      \
         (reference) && (reference) < (const BnReference *)(array)->data + (array)->len;           \
         (reference)++)

/* Returns the BnReference array of `tree` that match the mask `syntaxes`, in document order. `tree`
 * is a top node, a root element or any element of Tiled's formats, and need not be in a document.
 * The files that a saved scene embeds are separate documents, and are not searched. */
GArray *bn_references_collect(BnNode *tree, BnReferenceSyntax syntaxes);
/* Whether a map, tileset or template can refer to a stat record of `kind`. */
bool bn_references_tiled_uses_kind(BnKind kind);

/* Returns the absolute path that a BN_SYNTAX_PATH reference has in the file at `referrer_path`.
 * Returns NULL where it names no local file: a URL, a directory or Tiled's built-in tileset. */
char *bn_reference_get_path(const BnReference *reference, const char *referrer_path);
/* Returns the absolute target path of a BN_SYNTAX_ANY_FILE reference whose node is in a
 * document. Returns NULL if it names no local file, or an id or pack path that no pack has. The
 * caller frees it. */
char *bn_reference_resolve(BnWorkspace *workspace, const BnReference *reference);
/* Returns the value with which `reference` would name `target_path`. The caller frees it. */
char *bn_reference_format(BnWorkspace *workspace, const BnReference *reference,
                          const char *target_path);
/* Whether `node` is a <tileset> that names the tileset compiled into Tiled. */
bool bn_node_is_builtin_tileset(const BnNode *node);
/* Whether `path`, which may be NULL, is the name of that tileset. */
bool bn_path_is_builtin_tileset(const char *path);

/* Rewrites the relative paths in `tree`, which is in no document, for its move from the file at
 * `previous_path` to the one at `new_path`. Both are absolute. */
void bn_references_rebase(BnNode *tree, const char *previous_path, const char *new_path);
