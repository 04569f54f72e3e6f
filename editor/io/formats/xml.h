/* Reads and writes XML. A round trip preserves comments, order, quotes and white space. */
#pragma once

#include "model/document/problems.h"

#define BN_XML_MAX_DEPTH 128
#define BN_XML_MAX_ELEMENT_ATTRIBUTES 1000
/* Interned strings are never freed, so longer runs of white space stay text. */
#define BN_XML_MAX_INTERNED_SPACE 200
/* In one file, without the tiles of a map. Together they keep its tree under 256 MiB. */
#define BN_XML_MAX_NODES 500000
#define BN_XML_MAX_ATTRIBUTES 1500000

/* Lets a format decode large content while parsing, instead of storing it as text. */
typedef struct {
    /* Called at each end tag, with the element already in its parent, and with the text since its
     * last child. The hook may consume that text by truncating it, or remove the element. To stop
     * reading it reports an error and returns false. */
    bool (*element_ended)(BnNode *element, GString *text, void *data);
    void *data;
} BnXmlReadHook;

typedef struct {
    /* Called for each element with `cells`, to append content after its children. `indent` is that
     * of the element, whose content starts at `content_offset` in `output`. */
    void (*write_cells)(const BnNode *element, const char *indent, GString *output,
                        size_t content_offset, void *data);
    void *data;
} BnXmlWriteHook;

/* Returns a new BN_NODE_TOP, or NULL with an error at `path`. Entities and other declarations are
 * rejected, and no external resource is loaded. `hook` may be NULL. */
BnNode *bn_xml_read(GBytes *bytes, const char *path, const BnXmlReadHook *hook,
                    BnProblems *problems);

/* Returns new UTF-8 bytes. Only a BN_NODE_TOP gets an XML declaration. `hook` may be NULL. */
GBytes *bn_xml_write(const BnNode *node, const BnXmlWriteHook *hook);
/* Appends `node` as it was read, with the white space before it. */
void bn_xml_append_node(GString *output, const BnNode *node);
/* Appends `text`, which was read from XML, as the escaped content of an element. */
void bn_xml_append_text(GString *output, const char *text);
