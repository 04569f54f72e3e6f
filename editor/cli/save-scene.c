#include "cli/save-scene.h"

#include "render/battle/renderer.h"
#include "render/common/raster.h"

#define PREVIEW_WIDTH 640
#define PREVIEW_HEIGHT 360

static GBytes *render_preview(BnWorkspace *workspace, BnRun *run, const BnViewState *state)
{
    const BnBattleView view =
        bn_battle_view_from_state(state, run, state->tick, PREVIEW_WIDTH, PREVIEW_HEIGHT);
    g_autoptr(BnBattleRenderer) renderer = bn_battle_renderer_new(workspace);
    cairo_surface_t *surface = bn_battle_render(renderer, &view, 1, NULL);
    GBytes *png = bn_raster_encode_png(surface);
    cairo_surface_destroy(surface);
    return png;
}

bool bn_save_scene_file(const BnOpenScene *scene, BnSavedSceneOptions *save_options, bool playable,
                        const char *output, BnProblems *problems)
{
    g_autoptr(BnRun) run = playable ? bn_run_new(scene->compiled) : NULL;
    g_autoptr(GBytes) image = NULL;
    if (run) {
        bn_run_extend_with_progress(run, save_options->view.tick);
        save_options->view.tick = bn_run_get_length(run);
        image = render_preview(scene->workspace, run, &save_options->view);
    }
    save_options->run = run;
    save_options->image = image;
    g_autoptr(GBytes) bytes =
        bn_saved_scene_write(scene->workspace, scene->compiled, save_options, NULL, problems);
    return bytes && bn_command_write_file(output, bytes, problems);
}
