#include "cli/command.h"
#include "config.h"
#include "io/storage/program.h"
#include "model/document/spelling.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static const BnCommand *const commands[] = {
    &bn_command_new,     &bn_command_check,   &bn_command_run,
    &bn_command_compile, &bn_command_record,  &bn_command_verify,
    &bn_command_shrink,  &bn_command_render,  &bn_command_convert,
    &bn_command_path,    &bn_command_stats,   &bn_command_pack,
    &bn_command_install, &bn_command_balance, NULL,
};

static void print_usage(FILE *stream)
{
    fputs(_("usage: ballonet-cli COMMAND [ARGUMENT]...\n\n"), stream);
    for (const BnCommand *const *command = commands; *command; command++)
        fprintf(stream, "  %-9s %s\n", (*command)->name, _((*command)->summary));
    fputs(_("\n'ballonet-cli COMMAND --help' describes one command.\n"), stream);
}

static BnExit dispatch_command(char **argv)
{
    if (!argv[0]) {
        print_usage(stderr);
        return BN_EXIT_USAGE;
    }
    if (g_str_equal(argv[0], "--help") || g_str_equal(argv[0], "-h")) {
        print_usage(stdout);
        return BN_EXIT_OK;
    }
    if (g_str_equal(argv[0], "--version")) {
        puts("ballonet-cli " BN_VERSION);
        return BN_EXIT_OK;
    }
    const char *names[G_N_ELEMENTS(commands)] = {NULL};
    for (size_t i = 0; commands[i]; i++) {
        names[i] = commands[i]->name;
        if (g_str_equal(argv[0], names[i]))
            return commands[i]->run(commands[i], argv);
    }
    g_autofree char *suggestion = bn_suggest_spelling(argv[0], names);
    fprintf(stderr, _("ballonet-cli: error: unknown command '%s'%s\n"), argv[0], suggestion);
    print_usage(stderr);
    return BN_EXIT_USAGE;
}

int main(int argc, char **argv)
{
    bn_program_init();
    /* Programs parse the output, so numbers always use a decimal point. */
    setlocale(LC_NUMERIC, "C");
    const BnExit status = dispatch_command(argv + 1);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    perror("ballonet-cli: error: standard output");
    return BN_EXIT_FAILURE;
}
