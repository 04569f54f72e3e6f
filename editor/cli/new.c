#include "cli/command.h"
#include "io/pack/pack.h"

#include <glib/gi18n.h>
#include <stdio.h>

static BnExit run_new(const BnCommand *command, char **argv)
{
    g_auto(GStrv) depends = NULL;
    const GOptionEntry entries[] = {
        {"depends", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &depends,
         N_("Build on this pack, by its id or path, and not on the bundled one"), N_("PACK")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = bn_command_parse_arguments(command, argv, entries, 1, 1);
    if (!operands)
        return BN_EXIT_USAGE;
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(GError) error = NULL;
    if (!bn_pack_create(operands[0], (const char *const *)depends, &error)) {
        bn_problems_add_at(problems, BN_ERROR, operands[0], 0, "%s", error->message);
        return bn_command_report_problems(problems);
    }
    printf(_("Started a pack. To edit it: ballonet %s\n"), operands[0]);
    return BN_EXIT_OK;
}

const BnCommand bn_command_new = {"new", "DIR", N_("Start a pack"), run_new};
