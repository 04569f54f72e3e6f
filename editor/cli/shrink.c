#include "model/analysis/shrink.h"
#include "cli/progress.h"
#include "cli/save-scene.h"
#include "io/replay/isolated-run.h"
#include "render/battle/renderer.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define DEFAULT_TIMEOUT_SECONDS 5
#define MAX_TIMEOUT_SECONDS 3600

static void show_progress(int remaining_count, int total)
{
    bn_command_show_progress(_("Removed"), total - remaining_count, total + 1);
}

static char *describe_failure(const BnOpenScene *scene, const BnFailure *failure)
{
    if (failure->kind != BN_FAILURE_EXPECTATION)
        return g_strdup_printf(failure->kind == BN_FAILURE_HANG
                                   ? _("the run hangs after tick %d")
                                   : _("the run crashes after tick %d"),
                               failure->tick);
    BnExpectation expectation;
    bn_expectation_read(bn_node_get_child(bn_document_get_root(scene->document), "expect"),
                        &expectation, NULL);
    return bn_failure_describe(&expectation, failure->verdict, scene->compiled);
}

static void save_reduced_scene(BnOpenScene *scene, const BnShrinkResult *result,
                               const char *const *include, const char *output, BnProblems *problems)
{
    bn_compiled_unref(scene->compiled);
    scene->compiled = bn_compile_scene(scene->workspace, scene->document, problems);
    if (!scene->compiled)
        return;
    g_autofree char *failure = describe_failure(scene, &result->failure);
    BnSavedSceneOptions save_options = {
        .view = {.tick = result->failure.tick, .overlays = BN_DEFAULT_OVERLAYS},
        .include = include};
    if (!bn_save_scene_file(scene, &save_options, result->failure.kind == BN_FAILURE_EXPECTATION,
                            output, problems))
        return;
    printf(_("Played on %s\nStill fails: %s\n"), scene->data_source, failure);
    printf(_("Units and orders: %d of %d. Time limit: %g s. Test runs: %d.\n"), result->items_after,
           result->items_before, bn_setup_parts(scene->compiled->setup)->scene.time_limit,
           result->candidate_count);
}

static BnExit run_shrink(const BnCommand *command, char **argv)
{
    g_autofree char *output = NULL;
    g_autofree char *pack = NULL;
    g_auto(GStrv) include = NULL;
    BnIsolationOptions isolation = {DEFAULT_TIMEOUT_SECONDS, bn_run_extend};
    const GOptionEntry options[] = {
        BN_OUTPUT_OPTION(&output),
        BN_PACK_OPTION(&pack),
        BN_INCLUDE_OPTION(&include),
        {"timeout", 0, 0, G_OPTION_ARG_DOUBLE, &isolation.timeout_seconds,
         N_("A run hangs if one second of battle takes this long (default 5)"), N_("SECONDS")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = bn_command_parse_arguments(command, argv, options, 1, 1);
    if (!paths || !bn_option_require_output(command, output))
        return BN_EXIT_USAGE;
    if (!(isolation.timeout_seconds >= 0.01 && isolation.timeout_seconds <= MAX_TIMEOUT_SECONDS))
        return bn_command_report_usage_error(command, _("--timeout takes from 0.01 to %d seconds"),
                                             MAX_TIMEOUT_SECONDS);

    g_autoptr(BnProblems) problems = bn_problems_new();
    g_auto(BnOpenScene) scene = {0};
    if (!bn_open_scene(&scene, paths[0], pack, BN_OPTION_UNSET, problems))
        return bn_command_report_problems(problems);

    BnShrinkResult result;
    g_autoptr(GError) error = NULL;
    bn_shrink_scene(scene.workspace, scene.document,
                    &(BnShrinkOptions){bn_find_failure_isolated, &isolation, show_progress},
                    &result, &error);
    bn_command_show_progress("", 1, 1);
    if (error || result.failure.kind == BN_FAILURE_NONE)
        bn_problems_add(problems, BN_ERROR, bn_document_get_root(scene.document), NULL, "%s",
                        error ? error->message
                              : _("the scene does not fail, so it cannot be reduced; add an "
                                  "<expect> that reproduces the failure"));
    else
        save_reduced_scene(&scene, &result, (const char *const *)include, output, problems);
    return bn_command_report_problems(problems);
}

const BnCommand bn_command_shrink = {
    "shrink", "SCENE -o FILE [--pack DIR] [--include DIR]... [--timeout SECONDS]",
    N_("Reduce a failing scene to a minimal one that still fails"), run_shrink};
