#include "cli/command.h"

#include "io/pack/save.h"
#include "io/tables/stats.h"
#include "model/stats/edits.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    char *output;
    char *encoding;
    gboolean dry_run;
    gboolean add;
} Options;

static void export_stats(BnWorkspace *workspace, BnKind kind, const char *output,
                         BnProblems *problems)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    bn_problems_add_all(problems, bn_catalogue_get_problems(catalogue));
    g_autoptr(GBytes) bytes = bn_stats_export(catalogue, kind, output, problems);
    if (bn_problems_get_error_count(problems) == 0)
        bn_command_write_file(output, bytes, problems);
}

static void import_stats(BnWorkspace *workspace, BnKind kind, const char *path,
                         const Options *options, BnProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bn_sheet_read_file(path, problems);
    if (!bytes)
        return;
    const BnSheetFile file = {path, bytes,
                              options->encoding ? options->encoding : BN_SHEET_DEFAULT_ENCODING};
    g_auto(GStrv) lines = bn_stats_import(workspace, kind, &file, options->add, problems);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    bn_problems_add_all(problems, bn_catalogue_get_problems(catalogue));
    if (!lines || bn_problems_get_error_count(problems) > 0)
        return;
    if (!options->dry_run && !bn_save_all(workspace, &error)) {
        bn_problems_add_at(problems, BN_ERROR, path, 0, "%s", error->message);
        return;
    }
    for (char **line = lines; *line; line++)
        puts(*line);
    printf(options->dry_run ? _("changes that would be made: %u\n") : _("changes made: %u\n"),
           g_strv_length(lines));
}

static BnExit run_stats(const BnCommand *command, char **argv)
{
    Options options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
         N_("The file that export writes: .xlsx, .csv or .tsv"), N_("FILE")},
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &options.encoding,
         N_("The encoding of an imported CSV file (default: UTF-8)"), N_("NAME")},
        {"dry-run", 0, 0, G_OPTION_ARG_NONE, &options.dry_run,
         N_("Show what import would change, and change nothing"), NULL},
        {"add", 0, 0, G_OPTION_ARG_NONE, &options.add,
         N_("Import rows with unknown ids as new records"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = bn_command_parse_arguments(command, argv, entries, 3, 4);
    g_autofree char *output = options.output;
    g_autofree char *encoding = options.encoding;
    if (!operands)
        return BN_EXIT_USAGE;
    const bool exporting = g_str_equal(operands[0], "export") && output && !operands[3];
    if (!exporting && !(g_str_equal(operands[0], "import") && operands[3] && !output))
        return bn_command_report_usage_error(command,
                                             _("say export, with -o, or import, with a file"));
    if (exporting && encoding)
        return bn_command_report_usage_error(command,
                                             _("--encoding is for import; export writes UTF-8"));
    const BnKind kind = bn_stat_parse_kind(operands[2]);
    if (kind == BN_STAT_KIND_COUNT)
        return bn_command_report_usage_error(
            command, _("KIND is modules, weapons, armour, troops or effects"));

    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(BnWorkspace) workspace = bn_command_open_pack(operands[1], problems);
    if (workspace && exporting)
        export_stats(workspace, kind, output, problems);
    else if (workspace)
        import_stats(workspace, kind, operands[3], &options, problems);
    return bn_command_report_problems(problems);
}

const BnCommand bn_command_stats = {"stats", "export PACK KIND -o FILE | import PACK KIND FILE",
                                    N_("Export stats to a spreadsheet, or import them"), run_stats};
