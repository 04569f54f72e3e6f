/* The record of one battle: its keyframes, events and outcome. It is extended one segment at a
 * time, and published data never changes. It belongs to one thread, but another thread may simulate
 * a segment. */
#pragma once

#include "ballonet/timeline.h"
#include "model/playback/seed-counters.h"
#include "model/scene/compile.h"

/* Ticks between two samples of the sides' strength and the ships' positions. */
#define BN_SAMPLE_TICKS 30
/* A troop's trail has up to this many points, this many ticks apart. */
#define BN_TRAIL_POINTS 32
#define BN_TRAIL_TICKS 4

typedef struct BnRun BnRun;

/* Return a new run at tick 0, whose keyframes take at most BN_TIMELINE_BUDGET or `budget` bytes. */
BnRun *bn_run_new(BnCompiled *scene);
BnRun *bn_run_new_with_budget(BnCompiled *scene, size_t budget);
/* Returns a new run of `scene` that starts with the keyframes that it shares with `run`. Returns
 * NULL if the two battles differ in more than their later orders. */
BnRun *bn_run_branch(const BnRun *run, BnCompiled *scene);
/* Returns whether two versions of a scene are certain to give the same battle, as after adding a
 * note or renaming. */
bool bn_scenes_are_equivalent(const BnCompiled *a, const BnCompiled *b);
BnRun *bn_run_ref(BnRun *run);
void bn_run_unref(BnRun *run);
/* Replaces the reference in `*pointer` with a new one to `run`. Either may be NULL. */
void bn_run_set_pointer(BnRun **pointer, BnRun *run);

BnCompiled *bn_run_get_scene(const BnRun *run);
/* Return the last published tick, and the battle at that tick, which is valid until the run is
 * extended. That battle has every unit that an event of the run refers to. */
int bn_run_get_length(const BnRun *run);
const BnBattle *bn_run_get_latest_battle(const BnRun *run);
/* Whether the battle has ended. bn_run_get_latest_battle() then has its outcome. */
bool bn_run_is_complete(const BnRun *run);

/* Returns the outcomes of the same scene with the comparison seeds simulated so far. */
const BnSeedCounters *bn_run_get_seed_counters(const BnRun *run);
void bn_run_set_seed_counters(BnRun *run, const BnSeedCounters *counters);

/* Simulates and publishes up to `tick` or the battle's end. */
void bn_run_extend(BnRun *run, int tick);
/* Simulates up to `tick`, and returns false at the battle's end. It changes nothing that the other
 * functions read, so a worker thread may call it. */
bool bn_run_simulate_pending_ticks(BnRun *run, int tick);
/* Adds the ticks that bn_run_simulate_pending_ticks() simulated to the run. */
void bn_run_publish_pending_ticks(BnRun *run);

/* Simulates from the nearest keyframe, and returns the battle at `tick`, clamped to the run's
 * length. It is valid until the next call. */
const BnBattle *bn_run_seek(BnRun *run, int tick);
/* Seeks a second cursor, which bn_run_seek() does not disturb. Only the run's playback calls it. */
void bn_run_move_playhead(BnRun *run, int tick);
/* Returns the battle at that cursor, or NULL before the first bn_run_move_playhead(). */
const BnBattle *bn_run_get_playhead_battle(const BnRun *run);

/* Returns the events of the ticks from `first` to `last`, in order. They are valid until the run is
 * extended. */
const BnEvent *bn_run_get_events(const BnRun *run, int first, int last, int *count);

/* bn_battle_compute_strength() at the last sample up to `tick`. */
float bn_run_get_strength(const BnRun *run, int side, int tick);
/* Returns the positions of the ship with index `ship` at each sample from its spawning up to
 * `tick`. */
const BnPoint *bn_run_get_ship_path(const BnRun *run, int ship, int tick, int *count);

typedef struct {
    int count;
    BnPoint points[BN_TRAIL_POINTS]; /* The oldest first. */
} BnTrail;

/* Simulates and returns each troop's recent positions outside ships up to `tick`, by troop index. A
 * troop that is inside or dead has no points, and the newest troops may be omitted. The array is
 * valid until the next call. */
const BnTrail *bn_run_compute_trails(BnRun *run, int tick, int *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnRun, bn_run_unref)
