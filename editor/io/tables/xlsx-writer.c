#include "io/tables/xlsx.h"

#include "model/document/number.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <xlsxwriter.h>

/* In characters. */
#define MIN_COLUMN_WIDTH 8
#define MAX_COLUMN_WIDTH 40
#define FILTER_BUTTON_WIDTH 4

#define DIMMED_COLOUR 0x767676
/* 1980-01-01, so that equal sheets give equal bytes. */
#define CREATION_TIME 315532800

typedef struct {
    lxw_worksheet *worksheet;
    lxw_format *header_format;
    lxw_format *formats[2][2]; /* By whether the cell is text, and whether it is dimmed. */
    GRegex *escape_pattern;
} Writer;

static void add_formats(Writer *writer, lxw_workbook *workbook)
{
    writer->header_format = workbook_add_format(workbook);
    format_set_bold(writer->header_format);
    for (int is_text = 0; is_text <= 1; is_text++) {
        for (int dimmed = 0; dimmed <= 1; dimmed++) {
            lxw_format *format = writer->formats[is_text][dimmed] = workbook_add_format(workbook);
            /* What is typed into a cell with the text format stays text: "007", "1-2", "=1+1". */
            if (is_text)
                format_set_num_format(format, "@");
            if (dimmed) {
                format_set_font_color(format, DIMMED_COLOUR);
                format_set_italic(format);
            }
        }
    }
}

static void set_up_columns(const Writer *writer, const BnSheet *sheet)
{
    const BnSheetRow *header = bn_sheet_get_row(sheet, 0);
    for (int column = 0; column < header->column_count; column++) {
        glong width = MIN_COLUMN_WIDTH;
        bool is_text = true;
        for (guint i = 0; i < sheet->rows->len; i++) {
            const BnSheetCell *cell = bn_sheet_find_cell(sheet, bn_sheet_get_row(sheet, i), column);
            if (!cell)
                continue;
            const glong length = g_utf8_strlen(cell->text, -1) + (i == 0 ? FILTER_BUTTON_WIDTH : 1);
            width = MAX(width, length);
            is_text &= cell->type == BN_CELL_TEXT;
        }
        worksheet_set_column(writer->worksheet, column, column, MIN(width, MAX_COLUMN_WIDTH),
                             writer->formats[is_text && sheet->rows->len > 1][false]);
    }
    worksheet_freeze_panes(writer->worksheet, 1, 1);
    worksheet_autofilter(writer->worksheet, 0, 0, sheet->rows->len - 1, header->column_count - 1);
}

static lxw_error write_cell(const Writer *writer, lxw_row_t row, const BnSheetCell *cell)
{
    lxw_format *format = row == 0 ? writer->header_format
                                  : writer->formats[cell->type == BN_CELL_TEXT][cell->dimmed];
    double number;
    if (cell->type == BN_CELL_NUMBER && bn_number_parse(cell->text, &number))
        return worksheet_write_number(writer->worksheet, row, cell->column, number, format);
    if (cell->type == BN_CELL_BOOLEAN)
        return worksheet_write_boolean(writer->worksheet, row, cell->column,
                                       g_str_equal(cell->text, "true"), format);
    /* libxlsxwriter does not escape text that a reader would decode as "_xHHHH_". */
    g_autofree char *escaped =
        strstr(cell->text, "_x")
            ? g_regex_replace_literal(writer->escape_pattern, cell->text, -1, 0, "_x005F_", 0, NULL)
            : NULL;
    return worksheet_write_string(writer->worksheet, row, cell->column,
                                  escaped ? escaped : cell->text, format);
}

static bool write_rows(const Writer *writer, const BnSheet *sheet, GError **error)
{
    for (guint i = 0; i < sheet->rows->len; i++) {
        const BnSheetRow *row = bn_sheet_get_row(sheet, i);
        for (guint k = 0; k < row->cell_count; k++) {
            const BnSheetCell *cell = bn_sheet_get_cell(sheet, row, k);
            const lxw_error status = write_cell(writer, i, cell);
            if (status != LXW_NO_ERROR) {
                g_set_error(error, BN_SHEET_ERROR, 0, _("cannot write row %d, column %d: %s"),
                            row->line, cell->column + 1, lxw_strerror(status));
                return false;
            }
        }
    }
    return true;
}

static bool write_workbook(const BnSheet *sheet, const char *path, GError **error)
{
    lxw_workbook *workbook = workbook_new_opt(
        path, &(lxw_workbook_options){.constant_memory = true, .tmpdir = (char *)g_get_tmp_dir()});
    workbook_set_properties(workbook, &(lxw_doc_properties){.created = CREATION_TIME});
    g_autoptr(GRegex) escape_pattern = g_regex_new("_(?=x[0-9A-Fa-f]{4}_)", 0, 0, NULL);
    Writer writer = {.worksheet = workbook_add_worksheet(workbook, sheet->name),
                     .escape_pattern = escape_pattern};
    lxw_error status = LXW_ERROR_CREATING_TMPFILE;
    if (writer.worksheet) {
        add_formats(&writer, workbook);
        set_up_columns(&writer, sheet);
        const bool written = write_rows(&writer, sheet, error);
        status = workbook_close(workbook);
        if (!written)
            return false;
    } else {
        lxw_workbook_free(workbook);
    }
    if (status != LXW_NO_ERROR)
        g_set_error_literal(error, BN_SHEET_ERROR, 0, lxw_strerror(status));
    return status == LXW_NO_ERROR;
}

GBytes *bn_xlsx_write(const BnSheet *sheet, GError **error)
{
    /* libxlsxwriter 1.1.4 writes only to a named file. */
    g_autofree char *path = NULL;
    const int descriptor = g_file_open_tmp("ballonet-XXXXXX.xlsx", &path, error);
    if (descriptor < 0)
        return NULL;
    g_close(descriptor, NULL);
    /* It formats numbers with printf(), which writes a decimal comma in many locales. */
    const locale_t previous_locale = uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
    const bool written = write_workbook(sheet, path, error);
    freelocale(uselocale(previous_locale));
    char *content = NULL;
    size_t size = 0;
    const bool succeeded = written && g_file_get_contents(path, &content, &size, error);
    g_unlink(path);
    return succeeded ? g_bytes_new_take(content, size) : NULL;
}
