/* Office Open XML workbooks (ECMA-376), as Excel, LibreOffice and Google Sheets save them. */
#pragma once

#include "io/tables/formats.h"

#define BN_XLSX_MAX_UNPACKED_BYTES ((int64_t)256 << 20)

/* As in BnSheetFormat. Hidden sheets are omitted, and a formula is read as its stored result. */
BnWorkbook *bn_xlsx_read(const BnSheetFile *file, BnProblems *problems);
GBytes *bn_xlsx_write(const BnSheet *sheet, GError **error);
