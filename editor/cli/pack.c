#include "cli/command.h"

#include "io/pack/pack.h"

#include <glib/gi18n.h>
#include <stdio.h>

static BnExit run_pack(const BnCommand *command, char **argv)
{
    g_autofree char *output = NULL;
    g_auto(GStrv) included = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The archive to write"),
         N_("FILE.zip")},
        {"include", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &included,
         N_("Allow files from this directory outside the pack"), N_("DIR")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = bn_command_parse_arguments(command, argv, entries, 1, 1);
    if (!operands)
        return BN_EXIT_USAGE;
    if (!output)
        return bn_command_report_usage_error(command, _("name the archive with -o"));
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(BnWorkspace) workspace = bn_command_open_pack(operands[0], problems);
    if (!workspace)
        return bn_command_report_problems(problems);
    g_auto(BnExport) export = bn_pack_export(workspace, (const char *const *)included, problems);
    if (export.zip && bn_command_write_file(output, export.zip, problems)) {
        for (guint i = 0; i < export.changes->len; i++)
            printf("%s: %s\n", output, (const char *)export.changes->pdata[i]);
        for (guint i = 0; i < export.omitted->len; i++)
            printf(_("%s: leaves out %s\n"), output, (const char *)export.omitted->pdata[i]);
    }
    return bn_command_report_problems(problems);
}

const BnCommand bn_command_pack = {"pack", "DIR -o FILE.zip", N_("Check a pack, and export it"),
                                   run_pack};
