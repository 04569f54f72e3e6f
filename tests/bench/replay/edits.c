/* Measures the latency from an edit or a seek to its frame, in the real window at 1280x720.
 * usage: bench-edits [SCENE [SECONDS]] */
#include "support/battle-window.h"
#include "support/timing.h"

#include <stdio.h>

#define EDIT_COUNT 20
#define SEEK_COUNT 200
#define EDIT_TARGET_FRAMES 6
#define SEEK_TARGET_FRAMES 1
/* Users pause between edits, and the frame clock goes idle. */
#define IDLE_SECONDS 0.04

static void print_row(const char *name, GArray *times, int target)
{
    const double percentile_95 = get_percentile(times, 0.95);
    printf("%-16s median %6.1f ms, 95%% within %6.1f ms = %4.1f frames (target %d)\n", name,
           get_percentile(times, 0.5), percentile_95, percentile_95 / FRAME_MILLISECONDS, target);
}

static void change_stat(BnHistory *history, const BnCompiled *scene, int iteration)
{
    const BnDesign *design = scene->designs->pdata[0];
    const BnRecord *record = bn_catalogue_get_record(scene->catalogue, BN_KIND_MODULE,
                                                     design->blueprint.placements[0].type);
    bn_edit_set_number(history, record->nodes->pdata[0], "health",
                       ((const BnModuleStats *)record->stats)->health + 1 + iteration);
}

static void remove_module(BnHistory *history, const BnCompiled *scene, int iteration)
{
    const BnDesign *design = scene->designs->pdata[0];
    bn_edit_remove(history, design->modules->pdata[iteration % design->modules->len]);
}

static void paint_tile(BnHistory *history, const BnCompiled *scene, int iteration)
{
    const BnLayer *layer = &scene->map->layers[scene->map->layer_count - 1];
    while (layer->kind != BN_LAYER_TILES)
        layer--;
    const int x = scene->map->area.x + iteration;
    const int y = scene->map->area.y + scene->map->area.height - 1;
    g_autoptr(BnGrid) painted = bn_grid_copy(layer->cells);
    bn_grid_set(painted, x, y, bn_grid_get(layer->cells, x, y) ? 0 : 1);
    bn_edit_patch_cells(history, layer->data, bn_grid_create_patch(layer->cells, painted));
}

static void time_edits(const BnWindowFixture *fixture, const char *name,
                       void (*edit)(BnHistory *, const BnCompiled *, int))
{
    BnHistory *history = bn_workspace_get_history(bn_playback_get_workspace(fixture->playback));
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (int iteration = 0; iteration < EDIT_COUNT; iteration++) {
        wait_seconds(IDLE_SECONDS);
        const int64_t start = g_get_monotonic_time();
        bn_history_begin(history, name);
        edit(history, bn_run_get_scene(bn_playback_get_run(fixture->playback)), iteration);
        bn_history_commit(history);
        g_assert(bn_playback_is_replaying(fixture->playback));
        wait_while(fixture, bn_playback_is_replaying);
        wait_for_paint(fixture->window);
        const double time = get_milliseconds_since(start);
        g_array_append_val(times, time);
        bn_history_undo(history);
        wait_while(fixture, bn_playback_is_busy);
    }
    print_row(name, times, EDIT_TARGET_FRAMES);
}

static void time_seeks(const BnWindowFixture *fixture, const char *name)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < SEEK_COUNT; i++) {
        wait_seconds(IDLE_SECONDS);
        const int tick =
            g_rand_int_range(random, 0, bn_run_get_length(bn_playback_get_run(fixture->playback)));
        const int64_t start = g_get_monotonic_time();
        bn_playback_seek(fixture->playback, tick);
        wait_for_paint(fixture->window);
        const double time = get_milliseconds_since(start);
        g_array_append_val(times, time);
    }
    print_row(name, times, SEEK_TARGET_FRAMES);
}

int main(int argc, char **argv)
{
    const int tick = (int)((argc > 2 ? g_ascii_strtod(argv[2], NULL) : 90) * BN_TICKS_PER_SECOND);
    BnWindowFixture fixture =
        bn_fixture_open_window(argc > 1 ? argv[1] : NULL, "skirmish", 1280, 720, tick);
    wait_seconds(1);
    printf("%s at tick %d, in the window\n",
           bn_run_get_scene(bn_playback_get_run(fixture.playback))->name,
           bn_playback_get_tick(fixture.playback));
    time_seeks(&fixture, "seek");
    bn_playback_seek(fixture.playback, tick);
    time_edits(&fixture, "change a stat", change_stat);
    time_edits(&fixture, "paint a tile", paint_tile);
    time_edits(&fixture, "remove a module", remove_module);
    time_seeks(&fixture, "seek with ghost");
    bn_fixture_close_window(&fixture);
    return 0;
}
