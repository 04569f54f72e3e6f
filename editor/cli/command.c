#include "cli/command.h"

#include "io/pack/open.h"
#include "io/storage/files.h"
#include "io/storage/problem-output.h"

#include <glib/gi18n.h>
#include <stdio.h>

static GStrv pack_path;

BnExit bn_command_report_usage_error(const BnCommand *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, _("ballonet-cli: error: %s\nusage: ballonet-cli %s %s\n"), message,
            command->name, command->arguments);
    return BN_EXIT_USAGE;
}

GStrv bn_command_parse_arguments(const BnCommand *command, char **argv, const GOptionEntry *entries,
                                 int min, int max)
{
    g_auto(GStrv) operands = NULL;
    const GOptionEntry common_entries[] = {
        {"pack-path", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &pack_path,
         N_("Search this directory first for pack dependencies"), N_("DIR")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *name = g_strconcat("ballonet-cli ", command->name, NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_option_context_set_summary(context, _(command->summary));
    if (entries)
        g_option_context_add_main_entries(context, entries, textdomain(NULL));
    g_option_context_add_main_entries(context, common_entries, textdomain(NULL));

    g_auto(GStrv) copy = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &copy, &error)) {
        bn_command_report_usage_error(command, "%s", error->message);
        return NULL;
    }
    const int count = operands ? (int)g_strv_length(operands) : 0;
    if (count < min || count > max) {
        bn_command_report_usage_error(command, count < min ? _("too few arguments")
                                                           : _("too many arguments"));
        return NULL;
    }
    return operands ? g_steal_pointer(&operands) : g_new0(char *, 1);
}

const char *const *bn_command_get_pack_path(void)
{
    return (const char *const *)pack_path;
}

BnWorkspace *bn_command_open_pack(const char *path, BnProblems *problems)
{
    g_autofree char *file = NULL;
    g_autoptr(BnWorkspace) workspace =
        bn_open_workspace(path, bn_command_get_pack_path(), &file, problems);
    if (file && !g_str_has_suffix(file, "/pack.xml"))
        bn_problems_add_at(problems, BN_ERROR, path, 0,
                           _("this is not a pack; name a pack's directory or zip"));
    return bn_problems_get_error_count(problems) == 0 ? g_steal_pointer(&workspace) : NULL;
}

BnDocument *bn_command_load_document(const char *path, BnDocumentKind kind, BnWorkspace **workspace,
                                     BnProblems *problems)
{
    g_autofree char *file = NULL;
    *workspace = bn_open_workspace(path, bn_command_get_pack_path(), &file, problems);
    if (*workspace && !file)
        bn_problems_add_at(problems, BN_ERROR, path, 0, _("this is a pack; name a file in it"));
    BnDocument *document = file ? bn_workspace_get_document(*workspace, file, problems) : NULL;
    if (document && kind != BN_DOCUMENT_UNKNOWN &&
        !bn_document_check_kind(document, kind, problems))
        return NULL;
    return document;
}

bool bn_command_write_file(const char *path, GBytes *bytes, BnProblems *problems)
{
    g_autoptr(GError) error = NULL;
    if (!bn_file_write(path, bytes, &error))
        bn_problems_add_at(problems, BN_ERROR, path, 0, "%s", error->message);
    return error == NULL;
}

BnExit bn_command_report_problems(const BnProblems *problems)
{
    bn_problems_print(problems);
    return bn_problems_get_error_count(problems) > 0 ? BN_EXIT_FAILURE : BN_EXIT_OK;
}
