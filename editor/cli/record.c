#include "cli/save-scene.h"
#include "model/schema/replay-elements.h"
#include "render/battle/renderer.h"

#include <glib/gi18n.h>
#include <stdio.h>

static BnExit run_record(const BnCommand *command, char **argv)
{
    g_autofree char *seed_text = NULL;
    g_autofree char *ticks_text = NULL;
    g_autofree char *output = NULL;
    g_autofree char *note = NULL;
    g_auto(GStrv) include = NULL;
    const GOptionEntry options[] = {
        BN_OUTPUT_OPTION(&output),
        BN_SEED_OPTION(&seed_text),
        {"ticks", 0, 0, G_OPTION_ARG_STRING, &ticks_text,
         N_("Save the state at this tick instead of at the end"), "N"},
        /* As a file name, since a string would be rejected in the C locale unless it were ASCII. */
        {"note", 0, 0, G_OPTION_ARG_FILENAME, &note, N_("Store this note in the scene"),
         N_("TEXT")},
        BN_INCLUDE_OPTION(&include),
        G_OPTION_ENTRY_NULL,
    };
    int seed;
    int ticks;
    g_auto(GStrv) paths = bn_command_parse_arguments(command, argv, options, 1, 1);
    if (!paths || !bn_option_require_output(command, output) ||
        !bn_option_parse_number(command, "seed", seed_text, &seed) ||
        !bn_option_parse_number(command, "ticks", ticks_text, &ticks))
        return BN_EXIT_USAGE;

    g_autoptr(BnProblems) problems = bn_problems_new();
    g_auto(BnOpenScene) scene = {0};
    if (!bn_open_scene(&scene, paths[0], NULL, seed, problems))
        return bn_command_report_problems(problems);
    g_autofree char *text = note ? g_filename_display_name(note) : NULL;
    BnSavedSceneOptions save_options = {.note = text, .include = (const char *const *)include};
    const bool has_view =
        bn_view_state_read(bn_document_get_root(scene.document), &save_options.view);
    if (!has_view)
        save_options.view.overlays = BN_DEFAULT_OVERLAYS;
    /* The saved zoom may not suit another tick or seed. */
    if (save_options.view.camera != BN_CAMERA_FREE && (seed_text || ticks_text))
        save_options.view.scale = 0;
    if (ticks_text || !has_view)
        save_options.view.tick = ticks_text ? ticks : BN_LAST_TICK;
    if (bn_save_scene_file(&scene, &save_options, true, output, problems))
        printf(_("Saved tick %d to %s, from %s\n"), save_options.view.tick, output,
               scene.data_source);
    return bn_command_report_problems(problems);
}

const BnCommand bn_command_record = {
    "record", "SCENE -o FILE [--seed N] [--ticks N] [--note TEXT] [--include DIR]...",
    N_("Save a scene as one file that plays anywhere"), run_record};
