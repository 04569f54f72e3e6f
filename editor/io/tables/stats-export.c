#include "io/tables/stats.h"

#include "io/tables/csv-cell.h"
#include "model/document/number.h"
#include "model/schema/elements.h"
#include "model/stats/edits.h"

/* An invalid value is exported as the text that it is. */
static BnSheetCellType get_cell_type(const BnField *field, const char *value)
{
    double number;
    if (bn_field_is_number(field) && bn_number_parse(value, &number))
        return BN_CELL_NUMBER;
    if (field->type == BN_FIELD_BOOL && (g_str_equal(value, "true") || g_str_equal(value, "false")))
        return BN_CELL_BOOLEAN;
    return BN_CELL_TEXT;
}

/* Adds the row of `record`, or the header for NULL. */
static bool add_row(BnSheet *sheet, const BnTable *table, const BnRecord *record, GError **error)
{
    g_autoptr(GString) inherited_values = g_string_new(record ? "" : BN_INHERITED_COLUMN);
    int column = 0;
    for (const BnField *field = table->fields; field < table->fields + table->count; field++) {
        if (!bn_field_is_editable(field))
            continue;
        g_autofree char *value =
            record ? bn_record_dup_value(record, field) : g_strdup(field->name);
        const bool is_inherited = record && record->parent && bn_stat_can_inherit(record, field);
        if (is_inherited && *value) {
            g_string_append(inherited_values, inherited_values->len ? " " : "");
            g_string_append_c(g_string_append(inherited_values, field->name), '=');
            g_string_append_uri_escaped(inherited_values, value, "'/", TRUE);
        }
        const BnSheetCell cell = {value, get_cell_type(field, value), .dimmed = is_inherited};
        if (!bn_sheet_add_cell(sheet, column++, cell, error))
            return false;
    }
    const BnSheetCell last_cell = {inherited_values->str, BN_CELL_TEXT, .dimmed = true};
    return bn_sheet_add_cell(sheet, column, last_cell, error) &&
           bn_sheet_end_row(sheet, (int)sheet->rows->len + 1, column + 1, error);
}

GBytes *bn_stats_export(const BnCatalogue *catalogue, BnKind kind, const char *path,
                        BnProblems *problems)
{
    g_autoptr(GError) error = NULL;
    const BnSheetFormat *format = bn_sheet_find_format(path, &error);
    g_autoptr(BnWorkbook) workbook = bn_workbook_new();
    BnSheet *sheet = bn_workbook_add_sheet(workbook, bn_kind_get_plural(kind));
    for (int i = BN_NONE; i < bn_catalogue_get_count(catalogue, kind) && !error; i++)
        add_row(sheet, bn_element_get_stats_table(kind),
                bn_catalogue_get_record(catalogue, kind, i), &error);
    GBytes *bytes = error ? NULL : format->write(sheet, &error);
    if (error)
        bn_problems_add_at(problems, BN_ERROR, path, 0, "%s", error->message);
    return bytes;
}

char *bn_stat_sheet_copy(const BnStatSheet *sheet, BnRect block)
{
    GString *out = g_string_new(NULL);
    for (int row = block.y; row < block.y + block.height; row++) {
        for (int column = block.x; column < block.x + block.width; column++) {
            g_autofree char *text = bn_stat_sheet_dup_cell(sheet, column, row);
            const BnField *field = bn_stat_sheet_get_column(sheet, column)->field;
            if (!field || bn_field_is_number(field))
                bn_csv_append_decimal(out, text);
            else
                bn_csv_append_value(out, text);
            g_string_append_c(out, column + 1 < block.x + block.width ? '\t' : '\n');
        }
    }
    return g_string_free(out, FALSE);
}
