#include "io/tables/sheet.h"

#include "model/schema/field-text.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(bn_sheet_error, bn_sheet_error)

static void free_sheet(gpointer data)
{
    BnSheet *sheet = data;
    g_free(sheet->name);
    g_array_unref(sheet->rows);
    g_array_unref(sheet->cells);
    g_array_unref(sheet->merged_ranges);
    g_free(sheet);
}

BnWorkbook *bn_workbook_new(void)
{
    BnWorkbook *workbook = g_new0(BnWorkbook, 1);
    workbook->sheets = g_ptr_array_new_with_free_func(free_sheet);
    workbook->strings = g_string_chunk_new(1 << 16);
    return workbook;
}

void bn_workbook_free(BnWorkbook *workbook)
{
    g_ptr_array_unref(workbook->sheets);
    g_string_chunk_free(workbook->strings);
    g_free(workbook);
}

BnSheet *bn_workbook_add_sheet(BnWorkbook *workbook, const char *name)
{
    BnSheet *sheet = g_new(BnSheet, 1);
    *sheet = (BnSheet){
        .workbook = workbook,
        .name = g_strdup(name),
        .rows = g_array_new(FALSE, FALSE, sizeof(BnSheetRow)),
        .cells = g_array_new(FALSE, FALSE, sizeof(BnSheetCell)),
        .merged_ranges = g_array_new(FALSE, FALSE, sizeof(BnRect)),
    };
    g_ptr_array_add(workbook->sheets, sheet);
    return sheet;
}

static bool check_dimensions(guint row_count, int column_count, GError **error)
{
    if (row_count <= BN_SHEET_MAX_ROWS && column_count <= BN_SHEET_MAX_COLUMNS)
        return true;
    g_set_error(error, BN_SHEET_ERROR, 0,
                _("the sheet exceeds the maximum of %d rows or %d columns"), BN_SHEET_MAX_ROWS,
                BN_SHEET_MAX_COLUMNS);
    return false;
}

bool bn_sheet_add_cell(BnSheet *sheet, int column, BnSheetCell cell, GError **error)
{
    if (!check_dimensions(sheet->rows->len, column + 1, error))
        return false;
    if (cell.type == BN_CELL_TEXT && !*cell.text)
        return true;
    BnWorkbook *workbook = sheet->workbook;
    workbook->text_size += strlen(cell.text);
    if (++workbook->cell_count > BN_WORKBOOK_MAX_CELLS ||
        workbook->text_size > BN_WORKBOOK_MAX_TEXT_BYTES) {
        g_set_error(error, BN_SHEET_ERROR, 0,
                    _("the spreadsheet exceeds the maximum of %d cells or %d MiB of text"),
                    BN_WORKBOOK_MAX_CELLS, (int)(BN_WORKBOOK_MAX_TEXT_BYTES >> 20));
        return false;
    }
    cell.column = (guint16)column;
    cell.text = g_string_chunk_insert(workbook->strings, cell.text);
    g_array_append_val(sheet->cells, cell);
    return true;
}

bool bn_sheet_end_row(BnSheet *sheet, int line, int column_count, GError **error)
{
    if (!check_dimensions(sheet->rows->len + 1, column_count, error))
        return false;
    BnSheetRow row = {.line = line, .column_count = column_count};
    if (sheet->rows->len > 0) {
        const BnSheetRow *previous = bn_sheet_get_row(sheet, sheet->rows->len - 1);
        row.first_cell = previous->first_cell + previous->cell_count;
    }
    row.cell_count = sheet->cells->len - row.first_cell;
    g_array_append_val(sheet->rows, row);
    return true;
}

const BnSheetRow *bn_sheet_get_row(const BnSheet *sheet, guint index)
{
    return &g_array_index(sheet->rows, BnSheetRow, index);
}

const BnSheetCell *bn_sheet_get_cell(const BnSheet *sheet, const BnSheetRow *row, guint index)
{
    return &g_array_index(sheet->cells, BnSheetCell, row->first_cell + index);
}

static int compare_column(const void *column, const void *cell)
{
    return *(const int *)column - ((const BnSheetCell *)cell)->column;
}

const BnSheetCell *bn_sheet_find_cell(const BnSheet *sheet, const BnSheetRow *row, int column)
{
    if (row->cell_count == 0)
        return NULL;
    return bsearch(&column, bn_sheet_get_cell(sheet, row, 0), row->cell_count, sizeof(BnSheetCell),
                   compare_column);
}

const BnSheetRow *bn_sheet_find_header(const BnSheet *sheet)
{
    for (guint i = 0; i < sheet->rows->len; i++) {
        const BnSheetRow *row = bn_sheet_get_row(sheet, i);
        for (guint k = 0; k < row->cell_count; k++) {
            g_autofree char *name = bn_derive_id_from_name(bn_sheet_get_cell(sheet, row, k)->text);
            if (g_str_equal(name, "id"))
                return row;
        }
    }
    return NULL;
}
