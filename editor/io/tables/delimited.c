#include "io/tables/delimited.h"

#include "io/storage/files.h"
#include "io/tables/csv-cell.h"

#include <csv.h>
#include <glib/gi18n.h>

typedef struct {
    BnSheet *sheet;
    int column;
    int line;
    int row_line; /* Where the open row started. */
    GError *error;
} Parser;

static void on_cell_parsed(void *text, size_t size, void *data)
{
    Parser *parser = data;
    if (size > 0 && !parser->error)
        bn_sheet_add_cell(parser->sheet, parser->column,
                          (BnSheetCell){.text = bn_csv_unguard(text)}, &parser->error);
    parser->column++;
}

static void on_row_parsed(int terminator, void *data)
{
    Parser *parser = data;
    if (!parser->error)
        bn_sheet_end_row(parser->sheet, parser->row_line, parser->column, &parser->error);
    parser->column = 0;
    parser->row_line = parser->line + 1;
}

static int is_space(unsigned char character)
{
    return character == ' ';
}

/* Fills `sheet`. On failure, sets `error` and returns its line; otherwise returns 0. */
static int parse_text(BnSheet *sheet, const char *text, char delimiter, GError **error)
{
    Parser parser = {.sheet = sheet, .line = 1, .row_line = 1};
    sheet->delimiter = delimiter;
    struct csv_parser csv;
    csv_init(&csv, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&csv, delimiter);
    csv_set_space_func(&csv, is_space);
    csv_set_blk_size(&csv, 1 << 20);
    /* One line per call, because libcsv neither counts lines nor treats CRLF as one newline. */
    for (; *text && !parser.error; parser.line++) {
        const size_t length = strcspn(text, "\r\n");
        csv_parse(&csv, text, length, on_cell_parsed, on_row_parsed, &parser);
        text += length;
        if (*text) {
            csv_parse(&csv, "\n", 1, on_cell_parsed, on_row_parsed, &parser);
            text += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
        }
    }
    csv_set_opts(&csv, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&csv, on_cell_parsed, on_row_parsed, &parser) != 0 && !parser.error)
        g_set_error_literal(&parser.error, BN_SHEET_ERROR, 0,
                            _("a quote here is never closed; close it"));
    csv_free(&csv);
    if (!parser.error)
        return 0;
    g_propagate_error(error, parser.error);
    return parser.row_line;
}

/* Returns the file as UTF-8, or NULL after adding an error. */
static char *decode_file(const BnSheetFile *file, BnProblems *problems)
{
    size_t size;
    const char *data = g_bytes_get_data(file->bytes, &size);
    g_autoptr(GError) error = NULL;
    size_t read_size = 0;
    size_t length = 0;
    g_autofree char *text = g_convert(size ? data : "", (gssize)size, "UTF-8", file->encoding,
                                      &read_size, &length, &error);
    if (g_error_matches(error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
        bn_problems_add_at(problems, BN_ERROR, file->path, 0,
                           _("unknown encoding '%s'; 'iconv --list' prints the names"),
                           file->encoding);
        return NULL;
    }
    if (text && read_size == size && g_utf8_validate_len(text, length, NULL))
        return g_steal_pointer(&text);
    int line = 1;
    for (size_t i = 0; i < read_size && data[i]; i++)
        line += data[i] == '\n';
    bn_problems_add_at(problems, BN_ERROR, file->path, line,
                       _("the file is not %s text; select its encoding, such as windows-1252 or "
                         "UTF-16 (--encoding on the command line), or save it as .xlsx"),
                       file->encoding);
    return NULL;
}

BnWorkbook *bn_delimited_read(const BnSheetFile *file, BnProblems *problems)
{
    g_autofree char *decoded = decode_file(file, problems);
    if (!decoded)
        return NULL;
    const size_t mark_size = strlen(BN_BYTE_ORDER_MARK);
    const char *text = decoded + (strncmp(decoded, BN_BYTE_ORDER_MARK, mark_size) ? 0 : mark_size);

    g_autoptr(BnWorkbook) best = NULL;
    g_autoptr(GError) best_error = NULL;
    int best_error_line = 0;
    int best_width = -1;
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        if (best && !strchr(text, *delimiter))
            continue;
        g_autoptr(BnWorkbook) workbook = bn_workbook_new();
        g_autoptr(GError) error = NULL;
        BnSheet *sheet = bn_workbook_add_sheet(workbook, "");
        const int error_line = parse_text(sheet, text, *delimiter, &error);
        const BnSheetRow *header = bn_sheet_find_header(sheet);
        const int width = header ? header->column_count : 0;
        if (width <= best_width)
            continue;
        g_clear_pointer(&best, bn_workbook_free);
        g_clear_error(&best_error);
        best = g_steal_pointer(&workbook);
        best_error = g_steal_pointer(&error);
        best_error_line = error_line;
        best_width = width;
    }
    if (!best_error)
        return g_steal_pointer(&best);
    bn_problems_add_at(problems, BN_ERROR, file->path, best_error_line, "%s", best_error->message);
    return NULL;
}

static GBytes *write_text(const BnSheet *sheet, char delimiter)
{
    /* Without the mark, Excel reads the file in the system's legacy code page. */
    GString *out = g_string_new(BN_BYTE_ORDER_MARK);
    for (guint i = 0; i < sheet->rows->len; i++) {
        const BnSheetRow *row = bn_sheet_get_row(sheet, i);
        for (int column = 0; column < row->column_count; column++) {
            const BnSheetCell *cell = bn_sheet_find_cell(sheet, row, column);
            if (cell && cell->type == BN_CELL_NUMBER)
                bn_csv_append_decimal(out, cell->text);
            else if (cell)
                bn_csv_append_text(out, cell->text);
            g_string_append_c(out, column + 1 < row->column_count ? delimiter : '\n');
        }
    }
    return g_string_free_to_bytes(out);
}

GBytes *bn_delimited_write_csv(const BnSheet *sheet, GError **error)
{
    return write_text(sheet, ',');
}

GBytes *bn_delimited_write_tsv(const BnSheet *sheet, GError **error)
{
    return write_text(sheet, '\t');
}

GPtrArray *bn_delimited_parse_clipboard(const char *text, GError **error)
{
    g_autoptr(BnWorkbook) workbook = bn_workbook_new();
    BnSheet *sheet = bn_workbook_add_sheet(workbook, "");
    if (parse_text(sheet, text, '\t', error) != 0)
        return NULL;
    /* An empty line is a blank cell that keeps later rows aligned, unless no row follows. */
    guint row_count = sheet->rows->len;
    while (row_count > 0 && bn_sheet_get_row(sheet, row_count - 1)->column_count == 0)
        row_count--;
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < row_count; i++) {
        const BnSheetRow *row = bn_sheet_get_row(sheet, i);
        GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
        for (int column = 0; column < row->column_count; column++) {
            const BnSheetCell *cell = bn_sheet_find_cell(sheet, row, column);
            g_ptr_array_add(texts, g_strdup(cell ? cell->text : ""));
        }
        g_ptr_array_add(rows, texts);
    }
    return rows;
}
