#include "support/shell.h"

#include "config.h"

BnTestRun bn_test_spawn_shell(const char *script)
{
    static const char source_variable[] = "SOURCE_DIR=" BN_SOURCE_DIR;
    static const char build_variable[] = "BUILD_DIR=" BN_BUILD_DIR;
    g_autofree char *cli_variable = g_strconcat("CLI=", bn_test_cli_path, NULL);
    return bn_test_spawn_program((const char *[]){"env", cli_variable, source_variable,
                                                  build_variable, "bash", "-ec", script, NULL});
}

const char *bn_test_run_shell(const char *script)
{
    const BnTestRun run = bn_test_spawn_shell(script);
    if (run.status != 0)
        g_error("'%s' exited with status %d:\n%s%s", script, run.status, run.out, run.err);
    return run.out;
}

bool bn_test_has_draft(const char *text)
{
    const char *arguments[] = {"grep", "-rqF", "--exclude=.*", text, g_get_user_state_dir(), NULL};
    return bn_test_spawn_program(arguments).status == 0;
}
