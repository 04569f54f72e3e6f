/* The battle fixture in the real window, for tests and benchmarks of the pane. */
#pragma once

#include "support/window.h"
#include "ui/battle/pane.h"
#include "ui/widgets/canvas.h"

/* The unit ids in the scene of write_duel(). */
#define GUNBOAT 1
#define FREIGHTER 2
/* Writes a scene with a gunboat that has one bank of six barrels, and an unarmed freighter. Returns
 * its path. */
const char *write_duel(void);

/* Opens the scene at `path`, paused at tick 0, with the pane filling the window and focused. The
 * window owns the result. */
BnPlayback *open_paused_pane(const char *path);
/* Waits until the battle has been simulated again after an edit. */
void wait_for_replay(BnPlayback *playback);
/* Pauses at `tick`, and moves the pointer onto the pane. */
void seek_to_tick(BnPlayback *playback, int tick);
/* Returns the ship `id` at the playhead, valid until the playhead moves. */
const BnShip *find_ship(BnPlayback *playback, BnUnitId id);
/* Clicks `point`, in cells, in the pane. */
void click_battle_point(BnPoint point);

/* A window outside the test framework, with temporary settings and drafts, for benchmarks. */
typedef struct {
    char *home;
    GtkWidget *window;
    GtkWidget *pane;
    BnPlayback *playback;
} BnWindowFixture;

/* Opens `path`, or the bundled scene `id` if `path` is NULL, simulates all of it, and pauses at
 * `tick`. */
BnWindowFixture bn_fixture_open_window(const char *path, const char *id, int width, int height,
                                       int tick);
/* Destroys the window and removes its settings and drafts. */
void bn_fixture_close_window(BnWindowFixture *fixture);
/* Runs the main loop, without polling, while `condition` holds for the playback. */
void wait_while(const BnWindowFixture *fixture, bool (*condition)(const BnPlayback *));
