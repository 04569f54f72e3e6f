/* Converts between the bytes of a file and its tree, for each row of model/document/file-formats.h.
 * The suffix of `path` selects the format, and an unknown suffix the default. */
#pragma once

#include "model/document/document.h"

typedef struct {
    /* Returns a new BN_NODE_TOP with decoded tile data, or NULL with an error at `path`. */
    BnNode *(*read)(GBytes *bytes, const char *path, BnProblems *problems);
    /* Returns new bytes for `node`, which is a BN_NODE_TOP or a root element. */
    GBytes *(*write)(const BnNode *node);
    /* Optional. Returns false, with an error, for a file on disk that must not be read whole. */
    bool (*scan)(const char *path, BnProblems *problems);
} BnCodec;

#define BN_DECLARE_CODEC(format, name, ...) extern const BnCodec bn_##name##_codec;
BN_FILE_FORMATS(BN_DECLARE_CODEC)
#undef BN_DECLARE_CODEC

/* Validates the file at `path` in bounded memory. Returns false, with an error, to reject it. */
bool bn_scan_document_file(const char *path, BnProblems *problems);
/* Returns a new BN_NODE_TOP, or NULL with an error at `path` if `bytes` are malformed or have a
 * newer format version. */
BnNode *bn_parse_document(GBytes *bytes, const char *path, BnProblems *problems);
/* Like bn_parse_document(), for bytes in `format` that are stored under another suffix. */
BnNode *bn_parse_document_as(BnFileFormat format, GBytes *bytes, const char *path,
                             BnProblems *problems);
/* Returns new bytes for `node`, a BN_NODE_TOP or a root element, to be stored at `path`. */
GBytes *bn_serialise_document_for_path(const BnNode *node, const char *path);
/* Returns new bytes for `node` in BN_DEFAULT_FORMAT, as for the clipboard. */
GBytes *bn_serialise_document(const BnNode *node);
