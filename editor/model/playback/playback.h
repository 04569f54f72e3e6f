/* A scene that plays while it is edited. After each edit that affects it, a worker thread simulates
 * the battle again up to the playhead; the result is shown, and then extended to its end. No call
 * waits for a worker, and no getter simulates.
 *
 * Signals, all without arguments:
 *   "moved"              the battle at the playhead changed
 *   "replaced"           the run or the ghost was replaced, which invalidates pointers into it
 *   "extended"           the run or the ghost has more ticks
 *   "seed-counted"       bn_run_get_seed_counters() of either may have one more seed
 *   "replay-started"     an edit started a replay; "replaced" follows when it is shown
 *   "selection-changed"  bn_playback_select() changed the selection; "changed" follows
 *   "changed"            the scene, run, transport, error, pinning or selection changed */
#pragma once

#include "model/playback/run.h"
#include "model/schema/view-state.h"

#define BN_SPEED_MIN 0.125
/* As fast as the battle can be simulated. */
#define BN_SPEED_UNLIMITED G_MAXDOUBLE

#define BN_TYPE_PLAYBACK (bn_playback_get_type())
G_DECLARE_FINAL_TYPE(BnPlayback, bn_playback, BN, PLAYBACK, GObject)

/* Scene and selection (playback.c). */

/* Returns a new, paused playback. Results arrive through the calling thread's main context. */
BnPlayback *bn_playback_new(BnWorkspace *workspace);
BnWorkspace *bn_playback_get_workspace(const BnPlayback *self);
/* Switches to `scene`, which may be NULL, at tick 0. A scene with a <view> is paused at that
 * element's tick, with its selection. */
void bn_playback_set_scene(BnPlayback *self, BnDocument *scene);
BnDocument *bn_playback_get_scene(const BnPlayback *self);
/* Returns the first error that prevents the scene from compiling, or NULL. */
const BnProblem *bn_playback_get_error(const BnPlayback *self);
/* Sets the selection that the pane and the event log share. */
void bn_playback_select(BnPlayback *self, BnSelection selection);
BnSelection bn_playback_get_selection(const BnPlayback *self);

/* Replay scheduling (scheduler.c). */

/* Returns the run of the last version of the scene that compiled, or NULL if there is none yet. The
 * playback owns it until "replaced". */
BnRun *bn_playback_get_run(const BnPlayback *self);
/* Returns that run's battle at the playhead, or NULL. It is valid until "moved". */
const BnBattle *bn_playback_get_battle(const BnPlayback *self);
/* Returns whether a worker is simulating a run that will replace the current one. */
bool bn_playback_is_replaying(const BnPlayback *self);
/* Returns whether a replay is in progress, or the run or the ghost is incomplete. */
bool bn_playback_is_busy(const BnPlayback *self);
/* Sets the total size limit of all runs' keyframes, in bytes. It applies from the next run. */
void bn_playback_set_budget(BnPlayback *self, size_t budget);

/* Comparison (comparison.c). */

/* Returns the pinned run, or else the run before the last edit; NULL if there is none. */
BnRun *bn_playback_get_ghost(const BnPlayback *self);
/* Returns the ghost's battle at the playhead, or NULL if there is no ghost or it is hidden. */
const BnBattle *bn_playback_get_ghost_battle(const BnPlayback *self);
/* A hidden ghost does not follow the playhead, which halves the cost of a seek. */
void bn_playback_set_ghost_hidden(BnPlayback *self, bool hidden);
/* Pinning makes the current run the ghost of all later runs. */
void bn_playback_set_pinned(BnPlayback *self, bool pinned);
bool bn_playback_is_pinned(const BnPlayback *self);
/* While any caller has `requested` set, workers fill bn_run_get_seed_counters() of the run and the
 * ghost. `*state` is the caller's own record of its request, initially false. */
void bn_playback_request_seed_counters(BnPlayback *self, bool *state, bool requested);

/* Transport (transport.c). */

/* Playing pauses at the battle's end. Playing from there restarts at tick 0. */
void bn_playback_set_playing(BnPlayback *self, bool playing);
bool bn_playback_is_playing(const BnPlayback *self);
/* Sets the multiple of real time, which is at least BN_SPEED_MIN. */
void bn_playback_set_speed(BnPlayback *self, double speed);
double bn_playback_get_speed(const BnPlayback *self);
/* Advances the playhead by `seconds` of real time; call it once per frame. Returns the number of
 * consecutive ticks that it passed, whose events can be sounded. */
int bn_playback_advance(BnPlayback *self, double seconds);
/* Returns the tick of bn_playback_get_battle(), or 0. */
int bn_playback_get_tick(const BnPlayback *self);
/* Moves the playhead. A `tick` beyond the run's length is shown once it has been simulated. */
void bn_playback_seek(BnPlayback *self, int tick);
/* Pauses, and moves the playhead by `ticks`, which may be negative. */
void bn_playback_step(BnPlayback *self, int ticks);
/* Makes playing return to tick `first` on reaching `last`. An empty range clears the loop. */
void bn_playback_set_loop(BnPlayback *self, int first, int last);
/* Stores the loop's range, and returns whether it is non-empty. */
bool bn_playback_get_loop(const BnPlayback *self, int *first, int *last);

/* Scene edits (scene-edits.c). Each is one undo step. */

/* Adds `order`, an <order> without a tick, at the playhead, and removes the unit's later orders.
 * Takes ownership of `order`. */
void bn_playback_give_order(BnPlayback *self, BnNode *order);
/* Adds `element`, an <expect> or a <note>, in a step named `label`. Takes ownership of it. */
void bn_playback_annotate(BnPlayback *self, BnNode *element, const char *label);
/* Removes `element`, an <order>, an <expect> or a <note>, in a step named `label`. */
void bn_playback_remove(BnPlayback *self, BnNode *element, const char *label);
