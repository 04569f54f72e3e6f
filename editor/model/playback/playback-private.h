/* The parts of a playback. Only a part's own file accesses the members of its struct. */
#pragma once

#include "model/playback/playback.h"
#include "model/playback/worker-jobs.h"

typedef struct {
    /* In ticks. It may be beyond the run's length, so that undoing an edit that shortened the
     * battle returns to the same tick. */
    double playhead;
    double speed;
    bool playing;
    int loop_first;
    int loop_last;
} BnTransport;

typedef struct {
    BnCompiled *latest_scene; /* From the last successful compilation. */
    BnRun *run;
    BnBackgroundJob *replay_job;
    BnBackgroundJob *background_job; /* An extension or a seed. */
    size_t budget;
    bool in_gesture; /* The history's open step has changed the battle. */
} BnScheduler;

typedef struct {
    BnRun *ghost;
    bool pinned;
    bool hidden;
    bool ghost_outdated; /* The current run becomes the ghost when it is replaced. */
    int seed_request_count;
} BnComparison;

typedef struct {
    /* The change that is about to be signalled is an annotation or manual control. */
    bool minor_edit_pending;
} BnSceneEdits;

struct _BnPlayback {
    GObject parent_instance;
    BnWorkspace *workspace;
    BnDocument *scene;
    BnProblems *problems; /* Of the last compilation if it failed, and otherwise NULL. */
    BnSelection selection;

    BnTransport transport;
    BnScheduler scheduler;
    BnComparison comparison;
    BnSceneEdits edits;
};

typedef enum {
    BN_PLAYBACK_MOVED,
    BN_PLAYBACK_REPLACED,
    BN_PLAYBACK_EXTENDED,
    BN_PLAYBACK_SEED_COUNTED,
    BN_PLAYBACK_REPLAY_STARTED,
    BN_PLAYBACK_SELECTION_CHANGED,
    BN_PLAYBACK_CHANGED,
    BN_PLAYBACK_SIGNAL_COUNT
} BnPlaybackSignal;

/* playback.c */
void bn_playback_emit(BnPlayback *self, BnPlaybackSignal signal);
/* Seeks the run and the ghost to the playhead. Call it after any of the three changes. */
void bn_playback_seek_runs(BnPlayback *self);
/* Seeks the runs, and emits "replaced", "moved" and "changed". */
void bn_playback_notify_replaced(BnPlayback *self);

/* transport.c */
/* Clears the loop and sets the playhead to `tick`, without signals. */
void bn_transport_reset(BnTransport *transport, int tick, bool pause);
/* Returns the tick that a replay must reach before it is shown. */
int bn_transport_get_replay_target(const BnTransport *transport);

/* scheduler.c */
/* Schedules a replay of `scene` unless it is the latest already. Pass NULL after a failed
 * compilation. A minor edit does not change the ghost. */
void bn_playback_schedule_replay(BnPlayback *self, BnCompiled *scene, bool is_minor_edit);
/* Starts the next extension or seed job if no job is running. */
void bn_playback_resume_background_jobs(BnPlayback *self);
/* Changes the tick at which the replay in progress, if any, stops. */
void bn_scheduler_set_target(BnScheduler *scheduler, int tick);
/* Returns whether a replay or an unfinished gesture may still change the run's length. */
bool bn_scheduler_is_run_provisional(const BnScheduler *scheduler);
/* Cancels the jobs, and releases the run and the compiled scene. */
void bn_scheduler_clear(BnScheduler *scheduler);

/* comparison.c */
/* Records that an edit changed the battle, so that the current run becomes the ghost. */
void bn_comparison_invalidate_ghost(BnComparison *comparison);
/* Call it with the run that is about to be replaced, which may be NULL. */
void bn_comparison_retire_run(BnComparison *comparison, BnRun *run);
/* Returns the run or the ghost, whichever needs another seed first; NULL if neither does. */
BnRun *bn_playback_find_run_needing_seed(const BnPlayback *self);
/* Seeks the ghost to the playhead, unless it is hidden. */
void bn_playback_seek_ghost(BnPlayback *self);
/* Releases and unpins the ghost. */
void bn_comparison_clear(BnComparison *comparison);

/* scene-edits.c */
/* Returns whether the change being signalled is a minor edit, and resets the flag. */
bool bn_scene_edits_take_minor_flag(BnSceneEdits *edits);
