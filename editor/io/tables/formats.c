#include "io/tables/formats.h"

#include "io/storage/files.h"
#include "io/tables/delimited.h"
#include "io/tables/xlsx.h"

#include <glib/gi18n.h>

enum { FORMAT_XLSX, FORMAT_CSV, FORMAT_TSV };

static const BnSheetFormat formats[] = {
    [FORMAT_XLSX] = {".xlsx", false, bn_xlsx_read, bn_xlsx_write},
    [FORMAT_CSV] = {".csv", true, bn_delimited_read, bn_delimited_write_csv},
    [FORMAT_TSV] = {".tsv", true, bn_delimited_read, bn_delimited_write_tsv},
};

static const char *const unsupported_suffixes[] = {".fods", ".numbers", ".ods", ".xls",
                                                   ".xlsb", ".xlsm",    NULL};

const BnSheetFormat *bn_sheet_find_format(const char *path, GError **error)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *suffix = g_ascii_strdown(dot ? dot : "", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_str_equal(suffix, formats[i].suffix))
            return &formats[i];
    }
    if (!g_strv_contains(unsupported_suffixes, suffix))
        return &formats[FORMAT_CSV];
    g_set_error(error, BN_SHEET_ERROR, 0, _("the format '%s' is not supported; use .xlsx or .csv"),
                suffix);
    return NULL;
}

const BnSheetFormat *bn_sheet_get_default_format(void)
{
    return &formats[FORMAT_XLSX];
}

GBytes *bn_sheet_read_file(const char *path, BnProblems *problems)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = bn_file_read_limited(path, BN_SHEET_MAX_FILE_BYTES, &error);
    if (!bytes)
        bn_problems_add_at(problems, BN_ERROR, path, 0, _("cannot read the file: %s"),
                           error->message);
    return bytes;
}
