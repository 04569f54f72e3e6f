#include "cli/open-scene.h"

#include <glib/gi18n.h>

static BnExit run_compile(const BnCommand *command, char **argv)
{
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {BN_OUTPUT_OPTION(&output), G_OPTION_ENTRY_NULL};
    g_auto(GStrv) paths = bn_command_parse_arguments(command, argv, options, 1, 1);
    if (!paths || !bn_option_require_output(command, output))
        return BN_EXIT_USAGE;

    g_autoptr(BnProblems) problems = bn_problems_new();
    g_auto(BnOpenScene) scene = {0};
    if (bn_open_scene(&scene, paths[0], NULL, BN_OPTION_UNSET, problems)) {
        size_t size;
        uint8_t *data = bn_setup_save(scene.compiled->setup, &size);
        g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(data, size, free, data);
        bn_command_write_file(output, bytes, problems);
    }
    return bn_command_report_problems(problems);
}

const BnCommand bn_command_compile = {
    "compile", "SCENE -o FILE", N_("Write a scene in the form that the simulation library loads"),
    run_compile};
