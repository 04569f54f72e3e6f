/* How a layer's tiles are written in its file. */
#pragma once

#include "model/document/history.h"

typedef enum {
    BN_ENCODING_CSV,
    BN_ENCODING_BASE64,
    BN_ENCODING_ZLIB,
    BN_ENCODING_GZIP,
    BN_ENCODING_ZSTD,
    BN_ENCODING_XML,
    BN_ENCODING_UNKNOWN,
} BnEncoding;

/* Indexed by BnEncoding, and NULL-terminated. */
extern const char *const bn_encoding_names[];

/* Returns the encoding that the attributes of the <data> element `data` declare. */
BnEncoding bn_encoding_read(const BnNode *data);
/* Whether `encoding` is zlib, gzip or zstd. */
bool bn_encoding_is_compressed(BnEncoding encoding);
/* Sets `encoding` on every tile layer below `node`, as edits in the open step. */
void bn_encoding_apply(BnHistory *history, BnNode *node, BnEncoding encoding);

/* Returns the <map> that contains `layer`, directly or through groups, or NULL. */
const BnNode *bn_tmx_find_map(const BnNode *layer);
/* Returns the cell area of `node`, a <chunk> or a <layer> without chunks. A layer defaults to the
 * size of its map, and early versions of Tiled could offset it by whole cells. */
BnRect bn_tmx_read_area(const BnNode *node, BnProblems *problems);
/* Returns the cells that `area` counts towards BN_MAP_MAX_CELLS: all of each grid chunk that it
 * overlaps. */
int64_t bn_tmx_count_declared_cells(BnRect area);
/* Whether a layer's <data> is written as <chunk> elements. */
bool bn_tmx_is_chunked(const BnNode *data);
