/* Stat records to spreadsheets and back, in any format. */
#pragma once

#include "io/tables/formats.h"
#include "model/stats/catalogue.h"
#include "model/stats/stat-sheet.h"

/* The header of the last exported column. Its cell lists the values that the row inherited at the
 * time of export, as URI-escaped "field=value" pairs between spaces. Import needs them to tell an
 * edited cell from an untouched one whose parent has changed since. */
#define BN_INHERITED_COLUMN "inherited"

/* Returns the content for a file named `path`: a header of field names, and a row for each record,
 * with inherited values filled in. Returns NULL after adding an error. */
GBytes *bn_stats_export(const BnCatalogue *catalogue, BnKind kind, const char *path,
                        BnProblems *problems);

/* Gives each record the values in its row, as one undo step, and returns a line for each change.
 * Importing the same file again changes nothing. Blank cells, absent rows and untouched inherited
 * cells are skipped. A row with an unknown id is a new record if `allow_new_records` is set. On any
 * error it returns NULL, and changes nothing. */
GStrv bn_stats_import(BnWorkspace *workspace, BnKind kind, const BnSheetFile *file,
                      bool allow_new_records, BnProblems *problems);

/* Returns the cells in `block` as tab-separated text for the clipboard. The caller frees it. */
char *bn_stat_sheet_copy(const BnStatSheet *sheet, BnRect block);
