/* CSV, and the tab-separated text that spreadsheet programs save and copy. */
#pragma once

#include "io/tables/formats.h"

/* As in BnSheetFormat. The delimiter read is the one that gives the widest header. */
BnWorkbook *bn_delimited_read(const BnSheetFile *file, BnProblems *problems);
GBytes *bn_delimited_write_csv(const BnSheet *sheet, GError **error);
GBytes *bn_delimited_write_tsv(const BnSheet *sheet, GError **error);

/* Splits the clipboard's `text` into rows, each a GPtrArray of the text of all its cells. Returns
 * NULL after setting `error`. */
GPtrArray *bn_delimited_parse_clipboard(const char *text, GError **error);
