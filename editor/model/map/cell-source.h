/* How the cells of one <data> or <chunk> were written in its file. A save uses it to reproduce the
 * bytes of unchanged cells. It holds the minimum needed for that: most layers need only a layout.
 */
#pragma once

#include "model/map/encoding.h"

/* The attributes that decide how an element's cells are encoded. */
typedef struct {
    BnEncoding encoding;
    int compression_level; /* -1 is the default. */
    BnRect area;
    bool is_chunked;
} BnCellFormat;

/* The interned white space around CSV or base64 text. It also applies to edited cells. */
typedef struct {
    const char *prefix;
    const char *row_gap; /* After the comma that ends a CSV row. */
    const char *suffix;
} BnCellLayout;

/* Syntax that Ballonet accepts and Tiled does not. */
typedef enum {
    BN_CELL_SYNTAX_VALID,
    BN_CELL_SYNTAX_MISSING_COMMA,
    BN_CELL_SYNTAX_TRAILING_COMMA,
    BN_CELL_SYNTAX_SPLIT_TEXT,
} BnCellSyntax;

/* Immutable once the file has been read. */
typedef struct {
    BnCellFormat format;
    BnCellLayout layout; /* All NULL where the text has no regular layout. */
    GBytes *compressed;  /* The zlib, gzip or zstd stream inside `layout`, or NULL. */
    GBytes *content;     /* Without a layout, the element's whole XML content as a zstd frame. */
    BnGrid *cells;       /* The layer as read, where `compressed` or `content` is set. */
    BnCellSyntax syntax;
} BnCellSource;

/* Returns the current format of `element`, which is a layer's <data> or a <chunk> of one. */
BnCellFormat bn_cell_format_get(const BnNode *element);
/* The <data> that `element` is, or is a <chunk> of. */
const BnNode *bn_cell_element_get_data(const BnNode *element);

/* Gives `element` a source with only `format` set, for the reader to fill in. */
BnCellSource *bn_cell_source_attach(BnNode *element);
/* The layout as read, or NULL where there is none or the encoding has changed since. */
const BnCellLayout *bn_cell_source_get_layout(const BnNode *element);
/* The source where it has `compressed` or `content`, and neither the format nor the cells of
 * `element` differ from those that were read. Else NULL. */
const BnCellSource *bn_cell_source_get_if_unchanged(const BnNode *element);
