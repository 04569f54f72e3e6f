/* The ordered tree of a document: elements, text and comments, known or unknown, with the white
 * space around them. Modify a tree that belongs to a document only through history.h. */
#pragma once

#include "model/document/grid.h"

typedef struct _BnDocument BnDocument;

typedef enum {
    BN_NODE_TOP, /* Holds the root element and the comments around it. */
    BN_NODE_ELEMENT,
    BN_NODE_TEXT,
    BN_NODE_CDATA,
    BN_NODE_COMMENT,
    BN_NODE_MARKUP, /* A declaration or processing instruction, written back verbatim. */
} BnNodeKind;

typedef struct {
    const char *name; /* Interned. */
    char *value;
    const char *gap; /* The interned white space before it; NULL is one space. */
    bool single_quoted;
} BnAttribute;

typedef struct BnNode BnNode;
struct BnNode {
    BnNodeKind kind;
    int line; /* The first line in its file; 0 for a node created after loading. */
    grefcount references;
    int attribute_count;
    BnAttribute *attributes;
    const char *name;    /* The interned name of an element. */
    char *text;          /* The content of a text, CDATA, comment or markup node. */
    BnGrid *cells;       /* Tile data, on the elements that hold it. */
    GBytes *cell_source; /* Holds the BnCellSource of those cells, which copies share; or NULL. */
    /* The interned white space before the node and before its end tag. NULL lets the writer indent
     * the node, and close an empty element with "/>". */
    const char *lead;
    const char *tail;
    const char *end_gap; /* Before the ">" or "/>" of the start tag. */
    BnNode *parent;
    BnNode *first;
    BnNode *last;
    BnNode *previous;
    BnNode *next;
    BnDocument *document; /* Set only on the top node. */
};

/* Iterates over the child elements named `name`, or over all of them if `name` is NULL. */
#define BN_FOR_EACH_CHILD(child, parent, name)                                                     \
    for (BnNode * (child) = bn_node_get_child(parent, name); (child);                              \
         (child) = bn_node_get_next_sibling(child, name))

/* Returns a new node. `text` is the name of an element, or the content of any other kind. */
BnNode *bn_node_new(BnNodeKind kind, const char *text);
/* Returns a new element. The arguments are attribute name and value pairs; a pair with a NULL value
 * is omitted. */
BnNode *bn_node_new_element(const char *name, ...) G_GNUC_NULL_TERMINATED;
/* Takes `node`, a root element or a BN_NODE_TOP, and returns the BN_NODE_TOP. */
BnNode *bn_node_wrap_in_top(BnNode *node);
/* Returns a new deep copy without a parent. The writer reindents it wherever it is inserted. */
BnNode *bn_node_copy(const BnNode *node);
/* Increments the reference count, and returns `node`. */
BnNode *bn_node_ref(BnNode *node);
/* Decrements the reference count, and frees the node at zero. */
void bn_node_unref(BnNode *node);

/* Returns whether `node` is an element named `name`, or any element if `name` is NULL. */
bool bn_node_is(const BnNode *node, const char *name);
/* Returns the first child that matches `name` as in bn_node_is(), or NULL. `parent` may be NULL. */
BnNode *bn_node_get_child(const BnNode *parent, const char *name);
/* Returns the next sibling that matches `name`, or NULL. */
BnNode *bn_node_get_next_sibling(const BnNode *node, const char *name);
/* Returns the matching child at the zero-based `index`, or NULL if there are fewer. */
BnNode *bn_node_get_nth_child(const BnNode *parent, const char *name, guint index);
/* Returns the node before which to insert a child so that it follows the last child named `name`,
 * or NULL to append. */
BnNode *bn_node_find_insertion_point(const BnNode *parent, const char *name);
/* Returns the document that contains `node`, or NULL. */
BnDocument *bn_node_get_document(const BnNode *node);

/* Returns the value of the attribute `name`, owned by the node, or NULL. `node` may be NULL. */
const char *bn_node_get(const BnNode *node, const char *name);
/* Returns the concatenated text and CDATA children of `node`. The caller frees the result. */
char *bn_node_dup_text(const BnNode *node);
/* Returns new bytes decoded from the base64 text of `node`, skipping invalid characters. */
GBytes *bn_node_decode_base64(const BnNode *node);
/* Returns the line of `attribute`, which may be NULL, or else of the node or its nearest ancestor
 * that has one. */
int bn_node_get_line(const BnNode *node, const char *attribute);

/* The following functions bypass undo. Use them only on a tree that is in no document. */

/* Sets the attribute `name` to a copy of `value`, or removes it if `value` is NULL. */
void bn_node_set(BnNode *node, const char *name, const char *value);
/* Sets the attribute `name` to `value`, formatted by bn_number_format(). */
void bn_node_set_number(BnNode *node, const char *name, double value);
/* Swaps `*attribute` with the node's attribute of that name. A NULL value represents an absent
 * attribute. A new attribute is inserted at `*index`, which is updated so that a second call undoes
 * the first. */
void bn_node_swap_attribute(BnNode *node, BnAttribute *attribute, int *index);
/* Takes the caller's reference to `node`, inserts it before `before`, and returns it. A NULL
 * `before` appends. */
BnNode *bn_node_insert(BnNode *parent, BnNode *before, BnNode *node);
/* Detaches `node`, which must have a parent, and releases the parent's reference. */
void bn_node_remove(BnNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnNode, bn_node_unref)
