/* The inspector rows of a map, layer, object, tileset, tile or terrain, and their edits. */
#pragma once

#include "ballonet/field.h"
#include "model/pack/workspace.h"

/* The inspected items. The rows are those of the first, and a value is set on all. */
typedef struct {
    GPtrArray *nodes;     /* Elements of one name. For tiles, their tileset. */
    GArray *tiles;        /* Tile ids, which need not have elements; else NULL. */
    BnNode *inherited[2]; /* What the first inherits from: its template, then its tile. */
} BnTmxSubject;

typedef enum {
    BN_TMX_ATTRIBUTE,
    BN_TMX_CLASS,
    BN_TMX_CONTENT, /* The text inside the child. */
    BN_TMX_INFINITE,
    BN_TMX_ENCODING,
    BN_TMX_RULE,     /* A property that battles read. */
    BN_TMX_PROPERTY, /* Any other. */
    BN_TMX_MEMBER,   /* A part of a class or list property. */
} BnTmxStorage;

typedef struct {
    BnField field; /* Its strings are static or interned. */
    BnTmxStorage storage;
    const char *child; /* The element that has the attribute, where that is a child. */
    const char *type;  /* Of a property, as Tiled calls it; NULL for a string. */
    BnNode *member;
    char *value; /* NULL for a class or a list, whose members follow. */
    bool own;
    const char *origin; /* Says where an inherited value is from. */
} BnTmxRow;

/* Tiled's types for a new property; NULL-terminated. */
extern const char *const bn_property_types[];

/* Returns the BnTmxRow array of `subject`, which the caller frees. */
GArray *bn_tmx_list_rows(const BnTmxSubject *subject);
/* Sets `row` to `text` on every item of `subject`, as edits in the open step; NULL resets or
 * removes the value. Returns NULL, or an error message that the caller frees. `warnings` is as for
 * bn_map_resize(). */
char *bn_tmx_row_set(BnWorkspace *workspace, const BnTmxSubject *subject, const BnTmxRow *row,
                     const char *text, BnProblems *warnings);
/* Adds the property `name`, with the default value of `type`, to each item of `subject` that lacks
 * it, as edits in the open step. */
void bn_tmx_add_property(BnWorkspace *workspace, const BnTmxSubject *subject, const char *name,
                         const char *type);
