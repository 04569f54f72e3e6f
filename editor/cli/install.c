#include "cli/command.h"
#include "io/pack/pack.h"

#include <glib/gi18n.h>
#include <stdio.h>

static BnExit run_install(const BnCommand *command, char **argv)
{
    g_auto(GStrv) operands = bn_command_parse_arguments(command, argv, NULL, 1, 1);
    if (!operands)
        return BN_EXIT_USAGE;
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autofree char *installed = bn_pack_install(operands[0], problems);
    if (installed)
        puts(installed);
    return bn_command_report_problems(problems);
}

const BnCommand bn_command_install = {"install", "FILE.zip",
                                      N_("Install an exported pack for this user"), run_install};
