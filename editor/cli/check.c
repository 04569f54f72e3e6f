#include "cli/command.h"

#include "cli/progress.h"
#include "io/pack/open.h"
#include "model/pack/manifest.h"
#include "model/project/check.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void check_path(const char *path, BnProblems *problems)
{
    g_autofree char *file = NULL;
    g_autoptr(BnWorkspace) workspace =
        bn_open_workspace(path, bn_command_get_pack_path(), &file, problems);
    if (!workspace)
        return;
    if (file) {
        bn_check_file(workspace, file, problems);
        return;
    }
    for (int i = 0; i < bn_workspace_get_pack_count(workspace) - 1; i++) {
        const BnPack *pack = bn_workspace_get_pack(workspace, i);
        printf(_("%s: uses the pack '%s' from %s\n"), path, bn_pack_get_id(pack), pack->directory);
    }
    bn_check_pack(workspace, problems);
}

static BnExit run_check(const BnCommand *command, char **argv)
{
    g_auto(GStrv) paths = bn_command_parse_arguments(command, argv, NULL, 1, G_MAXINT);
    if (!paths)
        return BN_EXIT_USAGE;
    g_autoptr(BnProblems) problems = bn_problems_new();
    const guint count = g_strv_length(paths);
    for (guint i = 0; i < count; i++) {
        check_path(paths[i], problems);
        bn_command_show_progress(_("Checking"), i + 1, count);
    }
    const BnExit status = bn_command_report_problems(problems);

    printf(_("errors: %d, warnings: %d\n"), bn_problems_get_error_count(problems),
           bn_problems_get_warning_count(problems));
    return status;
}

const BnCommand bn_command_check = {"check", "PATH...",
                                    N_("Report every problem in packs or files"), run_check};
