/* The records of one kind as a table: the visible rows and columns, their order, and their cells. A
 * block of cells is a BnRect of visible columns and rows. Errors are returned as in edits.h. */
#pragma once

#include "model/stats/catalogue.h"

typedef struct {
    const char *label; /* Translated. */
    const BnField *field;
    /* For a derived column, whose `field` is NULL. Returns NAN for a record that it does not apply
     * to. */
    double (*derive)(const BnStats *stats, const void *record);
    bool is_visible;
} BnStatColumn;

typedef struct BnStatSheet BnStatSheet;

/* Returns a sheet that initially shows the id, the name, the derived columns, and the non-text
 * fields that any record sets. `workspace` must outlive it. */
BnStatSheet *bn_stat_sheet_new(BnWorkspace *workspace, BnKind kind);
void bn_stat_sheet_free(BnStatSheet *sheet);
/* Returns the workspace that was passed to bn_stat_sheet_new(). */
BnWorkspace *bn_stat_sheet_get_workspace(const BnStatSheet *sheet);
/* Reads the workspace's current catalogue. Rows keep their order when their values change. */
void bn_stat_sheet_update(BnStatSheet *sheet);

/* Returns every BnStatColumn; the sheet owns the array. After changing `is_visible`, call
 * bn_stat_sheet_update(). */
GArray *bn_stat_sheet_get_all_columns(BnStatSheet *sheet);
int bn_stat_sheet_get_column_count(const BnStatSheet *sheet);
const BnStatColumn *bn_stat_sheet_get_column(const BnStatSheet *sheet, int column);

int bn_stat_sheet_get_row_count(const BnStatSheet *sheet);
const BnRecord *bn_stat_sheet_get_record(const BnStatSheet *sheet, int row);
/* Returns the row of the record `id`, or BN_NONE. */
int bn_stat_sheet_find_row(const BnStatSheet *sheet, const char *id);

/* Shows only the records whose id, name or category contains each word of `query`. */
void bn_stat_sheet_filter(BnStatSheet *sheet, const char *query);
/* Sorts the rows by `column`: ascending, or descending if they already ascend by it. */
void bn_stat_sheet_sort(BnStatSheet *sheet, int column);
/* Returns 1 if the rows ascend by `column`, -1 if they descend, and otherwise 0. */
int bn_stat_sheet_get_sort_order(const BnStatSheet *sheet, int column);

/* Returns the text of a cell. The caller frees it. */
char *bn_stat_sheet_dup_cell(const BnStatSheet *sheet, int column, int row);

/* Enters `input` into each cell of `block` as one undo step, or resets them if it is NULL. */
char *bn_stat_sheet_enter_text(BnStatSheet *sheet, BnRect block, const char *input);
/* Pastes `rows`, each a GPtrArray of strings, from the first cell of `block`, as one undo step. A
 * single value fills the block. Blank strings leave their cells unchanged. */
char *bn_stat_sheet_paste(BnStatSheet *sheet, BnRect block, const GPtrArray *rows);
