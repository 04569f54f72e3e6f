/* Rows of typed cells: what every spreadsheet format reads and writes. */
#pragma once

#include "model/document/rect.h"

#include <glib.h>
#include <stdbool.h>

#define BN_SHEET_MAX_ROWS 1048576
#define BN_SHEET_MAX_COLUMNS 16384
/* These two count the cells that are not blank, in all the sheets of a workbook. */
#define BN_WORKBOOK_MAX_CELLS 5000000
#define BN_WORKBOOK_MAX_TEXT_BYTES ((size_t)128 << 20)

typedef enum {
    BN_CELL_TEXT,         /* Any UTF-8. Formats without types read every cell as this. */
    BN_CELL_NUMBER,       /* With a decimal point and no grouping: "1.125" or "20%". */
    BN_CELL_BOOLEAN,      /* "true" or "false". */
    BN_CELL_DATE,         /* A date or time, in the format's own representation. */
    BN_CELL_ERROR,        /* The result of a failed formula: "#DIV/0!". */
    BN_CELL_UNCALCULATED, /* A formula whose result the file does not store. */
} BnSheetCellType;

typedef struct {
    const char *text;
    BnSheetCellType type;
    guint16 column;
    bool dimmed; /* Written in grey, by formats that have styles. */
} BnSheetCell;

typedef struct {
    int line;         /* The line or row number that a message names, from 1. */
    int column_count; /* Includes blank cells. */
    guint first_cell;
    guint cell_count;
} BnSheetRow;

typedef struct BnWorkbook BnWorkbook;

typedef struct {
    BnWorkbook *workbook;
    char *name;            /* "" in formats whose sheet has none. */
    char delimiter;        /* Of the text that it was read from, or 0. */
    GArray *rows;          /* BnSheetRow */
    GArray *cells;         /* BnSheetCell, by row and then by column. Blank cells are omitted. */
    GArray *merged_ranges; /* BnRect of column indices and row numbers. */
} BnSheet;

struct BnWorkbook {
    GPtrArray *sheets;
    GStringChunk *strings;
    size_t cell_count;
    size_t text_size;
};

#define BN_SHEET_ERROR (bn_sheet_error_quark())
GQuark bn_sheet_error_quark(void);

BnWorkbook *bn_workbook_new(void);
void bn_workbook_free(BnWorkbook *workbook);
/* The workbook owns the returned sheet. */
BnSheet *bn_workbook_add_sheet(BnWorkbook *workbook, const char *name);

/* Appends a copy of `cell`, in `column`, to the open row. Columns must ascend. This function and
 * the next set `error` and return false past a limit. */
bool bn_sheet_add_cell(BnSheet *sheet, int column, BnSheetCell cell, GError **error);
bool bn_sheet_end_row(BnSheet *sheet, int line, int column_count, GError **error);

const BnSheetRow *bn_sheet_get_row(const BnSheet *sheet, guint index);
/* `index` counts the row's stored cells, and is below `row->cell_count`. */
const BnSheetCell *bn_sheet_get_cell(const BnSheet *sheet, const BnSheetRow *row, guint index);
/* NULL for a blank cell. */
const BnSheetCell *bn_sheet_find_cell(const BnSheet *sheet, const BnSheetRow *row, int column);
/* The first row with a cell that says "id", in any case, or NULL. */
const BnSheetRow *bn_sheet_find_header(const BnSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnWorkbook, bn_workbook_free)
