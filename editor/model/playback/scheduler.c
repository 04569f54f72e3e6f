/* Decides what the worker threads simulate, and holds the run that is shown. */
#include "model/playback/playback-private.h"

/* The shown run, its ghost and a replay share the budget with the segment being simulated. */
#define BUDGET_PART_COUNT 4

static void on_extension_done(gpointer owner, BnBackgroundJob *job)
{
    BnPlayback *self = owner;
    self->scheduler.background_job = NULL;
    bn_playback_resume_background_jobs(self);
    const BnRun *run = bn_job_get_run(job);
    if (run != self->scheduler.run && run != bn_playback_get_ghost(self))
        return;
    /* The playhead may have been beyond the previous length of the run or the ghost. */
    bn_playback_seek_runs(self);
    bn_playback_emit(self, BN_PLAYBACK_EXTENDED);
    bn_playback_emit(self, BN_PLAYBACK_MOVED);
}

static void on_seed_done(gpointer owner, BnBackgroundJob *job)
{
    BnPlayback *self = owner;
    self->scheduler.background_job = NULL;
    bn_playback_resume_background_jobs(self);
    bn_playback_emit(self, BN_PLAYBACK_SEED_COUNTED);
}

/* Returns the run or else the ghost if it has not reached its end, and otherwise NULL. */
static BnRun *find_incomplete_run(const BnPlayback *self)
{
    BnRun *const runs[] = {self->scheduler.run, bn_playback_get_ghost(self)};
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        if (runs[i] && !bn_run_is_complete(runs[i]))
            return runs[i];
    }
    return NULL;
}

void bn_playback_resume_background_jobs(BnPlayback *self)
{
    BnScheduler *scheduler = &self->scheduler;
    /* One job at a time leaves a core for the main thread. */
    if (!scheduler->run || scheduler->background_job || scheduler->replay_job)
        return;
    BnRun *incomplete = find_incomplete_run(self);
    BnRun *uncounted = bn_playback_find_run_needing_seed(self);
    if (incomplete)
        scheduler->background_job = bn_job_start_extension(self, incomplete, on_extension_done);
    else if (uncounted)
        scheduler->background_job = bn_job_start_seed(self, uncounted, on_seed_done);
}

static void on_replay_done(gpointer owner, BnBackgroundJob *job);

static void start_replay(BnPlayback *self)
{
    BnScheduler *scheduler = &self->scheduler;
    bn_job_cancel(scheduler->replay_job);
    bn_job_cancel(scheduler->background_job);
    scheduler->replay_job = bn_job_start_replay(
        self, scheduler->latest_scene, scheduler->run, scheduler->budget / BUDGET_PART_COUNT,
        bn_transport_get_replay_target(&self->transport), on_replay_done);
}

static void on_replay_done(gpointer owner, BnBackgroundJob *job)
{
    BnPlayback *self = owner;
    BnScheduler *scheduler = &self->scheduler;
    if (job != scheduler->replay_job)
        return;
    scheduler->replay_job = NULL;
    bn_comparison_retire_run(&self->comparison, scheduler->run);
    bn_run_set_pointer(&scheduler->run, bn_job_get_run(job));
    if (bn_run_get_scene(scheduler->run) != scheduler->latest_scene)
        start_replay(self);
    bn_playback_resume_background_jobs(self);
    bn_playback_notify_replaced(self);
}

void bn_playback_schedule_replay(BnPlayback *self, BnCompiled *scene, bool is_minor_edit)
{
    BnScheduler *scheduler = &self->scheduler;
    const bool continues_gesture = scheduler->in_gesture;
    const bool is_step_open = bn_history_is_open(bn_workspace_get_history(self->workspace));
    scheduler->in_gesture &= is_step_open;
    if (!scene || scene == scheduler->latest_scene)
        return;
    const bool changes_battle =
        !scheduler->latest_scene || !bn_scenes_are_equivalent(scheduler->latest_scene, scene);
    g_clear_pointer(&scheduler->latest_scene, bn_compiled_unref);
    scheduler->latest_scene = bn_compiled_ref(scene);
    if (changes_battle && !continues_gesture && !is_minor_edit)
        bn_comparison_invalidate_ghost(&self->comparison);
    scheduler->in_gesture |= is_step_open && changes_battle;
    /* If each edit of a continuous stream cancelled the replay, no result would ever be shown. */
    if (scheduler->replay_job && ((is_step_open && continues_gesture) || is_minor_edit))
        return;
    start_replay(self);
    bn_playback_emit(self, BN_PLAYBACK_REPLAY_STARTED);
}

void bn_scheduler_set_target(BnScheduler *scheduler, int tick)
{
    if (scheduler->replay_job)
        bn_job_set_target(scheduler->replay_job, tick);
}

bool bn_scheduler_is_run_provisional(const BnScheduler *scheduler)
{
    return scheduler->replay_job || scheduler->in_gesture;
}

void bn_scheduler_clear(BnScheduler *scheduler)
{
    bn_job_cancel(g_steal_pointer(&scheduler->replay_job));
    /* The pointer stays set until the job ends, so that no second job starts meanwhile. */
    bn_job_cancel(scheduler->background_job);
    g_clear_pointer(&scheduler->latest_scene, bn_compiled_unref);
    bn_run_set_pointer(&scheduler->run, NULL);
}

BnRun *bn_playback_get_run(const BnPlayback *self)
{
    return self->scheduler.run;
}

const BnBattle *bn_playback_get_battle(const BnPlayback *self)
{
    return self->scheduler.run ? bn_run_get_playhead_battle(self->scheduler.run) : NULL;
}

bool bn_playback_is_replaying(const BnPlayback *self)
{
    return self->scheduler.replay_job != NULL;
}

bool bn_playback_is_busy(const BnPlayback *self)
{
    return bn_playback_is_replaying(self) || find_incomplete_run(self);
}

void bn_playback_set_budget(BnPlayback *self, size_t budget)
{
    self->scheduler.budget = budget;
}
