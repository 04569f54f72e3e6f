/* The table of file formats. The model needs only the suffixes; io/formats/format.h derives the
 * readers and writers from the same rows. Every format reads into the same tree. */
#pragma once

#include "model/document/document-kinds.h"

typedef struct {
    const char *name;
    const char *suffixes[BN_DOCUMENT_KIND_COUNT];
    /* For each kind that `suffixes` omits; NULL if the format cannot store those kinds. */
    const char *default_suffix;
} BnFormatDescriptor;

/* A row is ROW(enum value, NAME, other BnFormatDescriptor members). NAME selects the BnCodec
 * bn_NAME_codec (io/formats/format.h). If a pack has one id in two formats, the earlier row wins.
 */
/* clang-format off */
#define BN_FILE_FORMATS(ROW) \
    ROW(BN_FORMAT_XML, xml, .default_suffix = ".xml", .suffixes = { \
        [BN_DOCUMENT_MAP] = ".tmx", [BN_DOCUMENT_TILESET] = ".tsx", [BN_DOCUMENT_TEMPLATE] = ".tx"})

#define BN_FORMAT_ENUM_VALUE(format, ...) format,
typedef enum {
    BN_FILE_FORMATS(BN_FORMAT_ENUM_VALUE)
    BN_FORMAT_COUNT,
} BnFileFormat;
#undef BN_FORMAT_ENUM_VALUE
/* clang-format on */

/* The format of new files, and of a path whose suffix no row lists. It stores every kind. */
#define BN_DEFAULT_FORMAT BN_FORMAT_XML

/* Returns the static name of `format`, such as "xml". */
const char *bn_format_get_name(BnFileFormat format);
/* Returns the static suffix of `kind` in `format`, or NULL if `format` cannot store `kind`. */
const char *bn_format_get_suffix(BnFileFormat format, BnDocumentKind kind);

/* Returns the format that the suffix of `path` selects, or BN_DEFAULT_FORMAT. */
BnFileFormat bn_filename_get_format(const char *path);
/* Returns the static suffix of `kind`, in any format, that `path` ends with, or NULL. */
const char *bn_filename_match_suffix(const char *path, BnDocumentKind kind);
/* Returns whether `path` has a suffix of any kind of document. */
bool bn_filename_is_document(const char *path);
/* Returns whether `path` has a suffix of a Tiled map, tileset or template. */
bool bn_filename_is_tiled(const char *path);

/* Returns space-separated glob patterns for the suffixes of `kind`, or of every kind for
 * BN_DOCUMENT_UNKNOWN: "*.tmx". The caller frees the result. */
char *bn_build_filename_patterns(BnDocumentKind kind);
