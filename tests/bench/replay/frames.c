/* Plays a scene in the real window at 1600x900, with the pane filling it. Reports how many frames
 * were on time, and the processor time used while paused.
 * usage: bench-frames [CAMERA [SCENE [OVERLAYS [SECONDS]]]] */
#include "support/battle-window.h"
#include "support/timing.h"

#include <stdio.h>
#include <time.h>

#define FIRST_TICK (20 * BN_TICKS_PER_SECOND)
#define IDLE_SECONDS 3

typedef struct {
    int64_t start_time;
    GArray *frames; /* The milliseconds from the start of each to its last pixel. */
} Timing;

static void on_before_paint(GdkFrameClock *clock, Timing *timing)
{
    timing->start_time = g_get_monotonic_time();
}

static void on_after_paint(GdkFrameClock *clock, Timing *timing)
{
    const double time = get_milliseconds_since(timing->start_time);
    g_array_append_val(timing->frames, time);
}

int main(int argc, char **argv)
{
    const char *camera = argc > 1 ? argv[1] : "whole";
    const char *overlays = argc > 3 ? argv[3] : "hud paths strafing damage";
    const double seconds = argc > 4 ? g_ascii_strtod(argv[4], NULL) : 30;
    BnWindowFixture fixture =
        bn_fixture_open_window(argc > 2 ? argv[2] : NULL, "armada", 1600, 900, FIRST_TICK);
    g_object_set(fixture.pane, "overlays", overlays, "fills-window", TRUE, NULL);
    gtk_widget_activate_action(fixture.pane, "pane.camera", "s", camera);
    wait_seconds(1);

    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(double));
    Timing timing = {0, frames};
    GdkFrameClock *clock = gtk_widget_get_frame_clock(fixture.window);
    g_signal_connect(clock, "before-paint", G_CALLBACK(on_before_paint), &timing);
    g_signal_connect(clock, "after-paint", G_CALLBACK(on_after_paint), &timing);
    const double started = get_clock_milliseconds(CLOCK_THREAD_CPUTIME_ID);
    bn_playback_set_playing(fixture.playback, true);
    wait_seconds(seconds);
    const double busy = get_clock_milliseconds(CLOCK_THREAD_CPUTIME_ID) - started;
    int on_time = 0;
    for (guint i = 0; i < frames->len; i++)
        on_time += g_array_index(frames, double, i) <= FRAME_MILLISECONDS;
    printf("%s with %s, %s camera, in a %dx%d window\n",
           bn_run_get_scene(bn_playback_get_run(fixture.playback))->name, overlays, camera,
           gtk_widget_get_width(fixture.window), gtk_widget_get_height(fixture.window));
    printf("playing: %.1f frames a second, %.1f%% within a 60 Hz frame (target 95%%)\n",
           frames->len / seconds, 100.0 * on_time / frames->len);
    printf("a frame: median %.1f ms, 95%% within %.1f ms, %.1f ms of CPU\n",
           get_percentile(frames, 0.5), get_percentile(frames, 0.95), busy / frames->len);

    bn_playback_set_playing(fixture.playback, false);
    wait_seconds(1);
    g_array_set_size(frames, 0);
    const double paused = get_clock_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    wait_seconds(IDLE_SECONDS);
    printf("paused: %u frames, %.2f ms of CPU a second (target 0)\n", frames->len,
           (get_clock_milliseconds(CLOCK_PROCESS_CPUTIME_ID) - paused) / IDLE_SECONDS);
    bn_fixture_close_window(&fixture);
    return 0;
}
