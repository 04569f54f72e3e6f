#include "cli/open-scene.h"

#include "cli/progress.h"
#include "io/pack/open.h"
#include "model/analysis/expect.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"

#include <glib/gi18n.h>

static BnDocument *load_with_pack(BnOpenScene *scene, const char *path, const char *pack,
                                  BnProblems *problems)
{
    g_autofree char *file = NULL;
    scene->workspace = bn_open_workspace(pack, bn_command_get_pack_path(), &file, problems);
    if (file)
        bn_problems_add_at(problems, BN_ERROR, file, 0,
                           _("--pack takes a pack's directory or zip, and this is a file"));
    return scene->workspace ? bn_workspace_get_document(scene->workspace, path, problems) : NULL;
}

static char *describe_data_source(const BnOpenScene *scene)
{
    const BnPack *pack = bn_workspace_get_own_pack(scene->workspace);
    if (scene->uses_embedded_data)
        return g_strdup(_("the data saved in the scene"));
    g_autofree char *directory = g_filename_display_name(pack->directory);
    return g_strdup_printf(_("the pack '%s' as it is now, in %s"), bn_pack_get_id(pack), directory);
}

bool bn_open_scene(BnOpenScene *scene, const char *path, const char *pack, int seed,
                   BnProblems *problems)
{
    scene->document =
        pack ? load_with_pack(scene, path, pack, problems)
             : bn_command_load_document(path, BN_DOCUMENT_SCENE, &scene->workspace, problems);
    if (!scene->document || bn_problems_get_error_count(problems) > 0)
        return false;
    scene->uses_embedded_data = bn_scene_uses_embedded_data(scene->workspace, scene->document);
    scene->data_source = describe_data_source(scene);
    if (seed != BN_OPTION_UNSET) {
        BnHistory *history = bn_workspace_get_history(scene->workspace);
        bn_history_begin(history, "--seed");
        bn_edit_set_number(history, bn_document_get_root(scene->document), "seed", seed);
        bn_history_commit(history);
    }
    scene->compiled = bn_compile_scene(scene->workspace, scene->document, problems);
    bn_scene_check_extras(bn_document_get_root(scene->document), problems);
    return bn_problems_get_error_count(problems) == 0;
}

void bn_open_scene_clear(BnOpenScene *scene)
{
    g_clear_pointer(&scene->compiled, bn_compiled_unref);
    g_clear_object(&scene->workspace);
    g_clear_pointer(&scene->data_source, g_free);
}

void bn_show_battle_progress(const BnCompiled *scene, int tick, int last_tick)
{
    const float limit = bn_setup_parts(scene->setup)->scene.time_limit * BN_TICKS_PER_SECOND;
    bn_command_show_progress(_("Playing"), tick, MIN(last_tick, (int)limit));
}

void bn_run_extend_with_progress(BnRun *run, int tick)
{
    for (int current_tick = bn_run_get_length(run);
         current_tick < tick && bn_run_simulate_pending_ticks(run, current_tick);
         current_tick += BN_TICKS_PER_SECOND)
        bn_show_battle_progress(bn_run_get_scene(run), current_tick, tick);
    bn_run_extend(run, tick);
    bn_show_battle_progress(bn_run_get_scene(run), tick, tick);
}
