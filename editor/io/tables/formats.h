/* The spreadsheet file formats, behind one interface. */
#pragma once

#include "io/tables/sheet.h"
#include "model/document/problems.h"

#define BN_SHEET_MAX_FILE_BYTES (64 << 20)
#define BN_SHEET_DEFAULT_ENCODING "UTF-8"

typedef struct {
    const char *path; /* Its suffix selects the format, and problems name it. */
    GBytes *bytes;
    const char *encoding; /* An iconv name, for the formats that have `needs_encoding`. */
} BnSheetFile;

typedef struct {
    const char *suffix;
    bool needs_encoding; /* The file does not declare its character encoding. */
    /* Returns NULL after adding an error to `problems`. */
    BnWorkbook *(*read)(const BnSheetFile *file, BnProblems *problems);
    /* The sheet's first row is its header. Returns NULL after setting `error`. */
    GBytes *(*write)(const BnSheet *sheet, GError **error);
} BnSheetFormat;

/* The format for the suffix of `path`, which is CSV for an unknown one. Returns NULL and sets
 * `error` for the suffix of a spreadsheet format that is not supported. */
const BnSheetFormat *bn_sheet_find_format(const char *path, GError **error);
/* The format that keeps every value in any locale. */
const BnSheetFormat *bn_sheet_get_default_format(void);

/* Reads a file of at most BN_SHEET_MAX_FILE_BYTES. Returns NULL after adding an error. */
GBytes *bn_sheet_read_file(const char *path, BnProblems *problems);
