/* Pans, zooms, paints and fills a 2048x2048 map of three layers in the real window at 1600x900,
 * with the pane playing and then hidden. A frame's time is the longer of its wall time, from
 * gesture to last pixel, and the main thread's CPU time since the previous frame, which
 * includes checks, drafts and replays.
 * usage: bench-map-frames [MAP] */
#include "io/formats/format.h"
#include "io/pack/open.h"
#include "io/storage/files.h"
#include "io/storage/program.h"
#include "model/map/generator.h"
#include "support/battle-window.h"
#include "support/timing.h"
#include "ui/map/editor-private.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#define SIDE 2048
#define FRAME_COUNT 150
#define FRAMES_PER_FILL 15

typedef struct Fixture Fixture;
typedef void (*Step)(Fixture *fixture, int frame);

struct Fixture {
    BnMapEditor *editor;
    Step step;
    int64_t start_time;
    double cpu_time;
    GArray *times;
    GArray *cpu_times;
};

static void scatter_tiles(BnGrid *cells, double filled, guint32 tiles, GRand *random)
{
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0, run; x < SIDE; x += run) {
            run = g_rand_int_range(random, 1, 9);
            if (g_rand_double(random) < filled)
                bn_grid_fill(cells, (BnRect){x, y, MIN(run, SIDE - x), 1},
                             1 + g_rand_int(random) % tiles);
        }
    }
}

/* Fills 100%, 40% and 10% of the layers with runs of the bundled tiles, which have rules and
 * transparency. */
static void write_map(const char *path)
{
    g_autoptr(BnWorkspace) workspace =
        bn_open_workspace(bn_get_bundled_pack_path(), NULL, NULL, NULL);
    g_autofree char *source = bn_workspace_find(workspace, "maps/top.tsx");
    g_autoptr(BnTileset) tileset = bn_tileset_open(workspace, source);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(BnNode) root = bn_map_generate(
        &(BnMapGeneratorOptions){.view = BN_VIEW_TOP, .width = SIDE, .height = SIDE}, path,
        tileset);
    bn_node_insert(root, root->last, bn_node_copy(bn_node_get_child(root, "layer")));
    const double filled[] = {1, 0.4, 0.1};
    const BnNode *layer = bn_node_get_child(root, "layer");
    for (size_t i = 0; i < G_N_ELEMENTS(filled);
         i++, layer = bn_node_get_next_sibling(layer, "layer"))
        scatter_tiles(layer->first->cells, filled[i], tileset->id_limit, random);
    g_autoptr(GBytes) bytes = bn_serialise_document(root);
    if (!bn_file_write(path, bytes, NULL))
        g_error("cannot write %s", path);
}

static BnMapEditor *find_editor(GtkWidget *widget)
{
    BnMapEditor *found = BN_IS_MAP_EDITOR(widget) ? BN_MAP_EDITOR(widget) : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_editor(child);
    return found;
}

/* Returns the size of a cell, in pixels, when the whole map fits the view. */
static double get_fitted_cell_size(const Fixture *fixture)
{
    return (double)bn_canvas_get_camera(fixture->editor->canvas)->height /
           fixture->editor->session->map->area.height;
}

/* Shows cells of `size` pixels, from `shift` pixels to the right of the map's middle. */
static void set_view(const Fixture *fixture, double size, double shift)
{
    const BnMap *map = fixture->editor->session->map;
    const BnBounds box = bn_geometry_get_box(&map->geometry, map->area);
    BnCamera camera = *bn_canvas_get_camera(fixture->editor->canvas);
    camera.scale = size / map->geometry.tile_width;
    bn_camera_centre(&camera, (box.left + box.right) / 2 + shift / camera.scale,
                     (box.top + box.bottom) / 2);
    bn_canvas_set_camera(fixture->editor->canvas, &camera);
    g_signal_emit_by_name(fixture->editor->canvas, "moved");
}

static void pan_view(Fixture *fixture, int frame)
{
    const double size = bn_canvas_get_camera(fixture->editor->canvas)->scale *
                        fixture->editor->session->map->geometry.tile_width;
    set_view(fixture, size, 9 * MIN(frame, FRAME_COUNT - frame));
}

static void zoom_view(Fixture *fixture, int frame)
{
    set_view(fixture,
             64 * pow(get_fitted_cell_size(fixture) / 64, (double)frame / (FRAME_COUNT - 1)), 0);
}

/* The position moves across the view, and each press uses a different tile. */
static void send_pointer_event(const Fixture *fixture, BnPointerPhase phase, int frame)
{
    static uint32_t tile;
    const BnCamera *camera = bn_canvas_get_camera(fixture->editor->canvas);
    const BnPosition at =
        bn_camera_to_document(camera, camera->width / 2.0 + 2 * frame - FRAME_COUNT,
                              camera->height / 2.0 + 60 * sin(frame / 5.0));
    if (phase == BN_POINTER_PRESS) {
        BnGrid *cells = bn_grid_new();
        bn_grid_set(cells, 0, 0, 1 + tile++ % 12);
        bn_map_session_set_stamp(fixture->editor->session,
                                 bn_stamp_new(fixture->editor->session->map, cells));
    }
    g_signal_emit_by_name(fixture->editor->canvas, "pointer",
                          &(BnPointer){phase, at.x, at.y, GDK_BUTTON_PRIMARY, 1, 0});
}

static void paint_stroke(Fixture *fixture, int frame)
{
    fixture->editor->session->tile_tool = BN_MAP_TOOL_STAMP;
    send_pointer_event(fixture,
                       frame == 0                ? BN_POINTER_PRESS
                       : frame < FRAME_COUNT - 1 ? BN_POINTER_DRAG
                                                 : BN_POINTER_RELEASE,
                       frame);
}

/* Four clicks a second, while the pointer moves. */
static void fill_region(Fixture *fixture, int frame)
{
    fixture->editor->session->tile_tool = BN_MAP_TOOL_BUCKET;
    if (frame % FRAMES_PER_FILL == 0)
        send_pointer_event(fixture, BN_POINTER_PRESS, frame);
    send_pointer_event(fixture,
                       frame % FRAMES_PER_FILL == 0 ? BN_POINTER_RELEASE : BN_POINTER_HOVER, frame);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    Fixture *fixture = data;
    fixture->start_time = g_get_monotonic_time();
    fixture->step(fixture, (int)fixture->times->len);
    return fixture->times->len < FRAME_COUNT - 1;
}

static void on_painted(GdkFrameClock *clock, Fixture *fixture)
{
    const double cpu_time = get_clock_milliseconds(CLOCK_THREAD_CPUTIME_ID) - fixture->cpu_time;
    const double time = MAX(get_milliseconds_since(fixture->start_time), cpu_time);
    fixture->cpu_time += cpu_time;
    g_array_append_val(fixture->times, time);
    g_array_append_val(fixture->cpu_times, cpu_time);
}

static void measure_frames(BnMapEditor *editor, const char *title, Step step, double cell,
                           int layer)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) cpu_times = g_array_new(FALSE, FALSE, sizeof(double));
    Fixture fixture = {.editor = editor, .step = step, .times = times, .cpu_times = cpu_times};
    const BnMap *map = editor->session->map;
    bn_map_session_set_layer(editor->session, map->layers[MIN(layer, map->layer_count - 1)].node);
    set_view(&fixture, cell > 0 ? cell : get_fitted_cell_size(&fixture), 0);
    wait_seconds(1.5);

    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(editor));
    const gulong handler = g_signal_connect(clock, "after-paint", G_CALLBACK(on_painted), &fixture);
    gtk_widget_add_tick_callback(GTK_WIDGET(editor), on_tick, &fixture, NULL);
    fixture.cpu_time = get_clock_milliseconds(CLOCK_THREAD_CPUTIME_ID);
    while (times->len < FRAME_COUNT)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
    int on_time = 0;
    for (guint i = 0; i < times->len; i++)
        on_time += g_array_index(times, double, i) <= FRAME_MILLISECONDS;
    printf("  %-28s %3d%% within a 60 Hz frame (target 95%%); processor time: median %4.1f ms, "
           "95%% within %4.1f, longest %5.1f\n",
           title, 100 * on_time / FRAME_COUNT, get_percentile(cpu_times, 0.5),
           get_percentile(cpu_times, 0.95), get_percentile(cpu_times, 1));
}

static void measure_layout(BnMapEditor *editor, const char *layout)
{
    wait_seconds(0.5);
    const BnCamera *camera = bn_canvas_get_camera(editor->canvas);
    printf("%s, in a view of %dx%d\n", layout, camera->width, camera->height);
    measure_frames(editor, "Pan, cells of 16 pixels", pan_view, 16, 0);
    measure_frames(editor, "Pan, cells of 4.5 pixels", pan_view, 4.5, 0);
    measure_frames(editor, "Pan, cells of 1 pixel", pan_view, 1, 0);
    measure_frames(editor, "Zoom out to the whole map", zoom_view, 64, 0);
    measure_frames(editor, "Paint, cells of 16 pixels", paint_stroke, 16, 0);
    measure_frames(editor, "Paint, the whole map in view", paint_stroke, 0, 0);
    measure_frames(editor, "Fill small regions", fill_region, 16, 0);
    /* The top layer's gaps join into one region. */
    measure_frames(editor, "Fill most of a layer", fill_region, 16, 2);
}

int main(int argc, char **argv)
{
    g_autofree char *directory = g_dir_make_tmp("ballonet-bench-XXXXXX", NULL);
    g_autofree char *generated_path = g_build_filename(directory, "large.tmx", NULL);
    if (argc < 2)
        write_map(generated_path);
    BnWindowFixture window_fixture =
        bn_fixture_open_window(argc < 2 ? generated_path : argv[1], "", 1600, 900, 0);
    BnMapEditor *editor = find_editor(window_fixture.window);
    bn_playback_set_loop(window_fixture.playback, 0, 10 * BN_TICKS_PER_SECOND);
    bn_playback_set_playing(window_fixture.playback, true);
    measure_layout(editor, "Over the playing pane");
    gtk_widget_activate_action(window_fixture.window, "win.editor-alone", NULL);
    measure_layout(editor, "The editor alone");
    bn_fixture_close_window(&window_fixture);
    g_unlink(generated_path);
    g_rmdir(directory);
    return 0;
}
