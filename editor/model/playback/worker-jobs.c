#include "model/playback/worker-jobs.h"

#include <stdatomic.h>

#define SEGMENT_DURATION (40 * G_TIME_SPAN_MILLISECOND)
/* The number of ticks between two polls of the clock, the target and the cancellable. */
#define POLL_INTERVAL_TICKS 16

/* References are taken and dropped on the owner's thread, since a scene refers to its nodes. */
struct BnBackgroundJob {
    gpointer owner; /* Weak. */
    BnJobDoneFunc done;
    void (*simulate)(BnBackgroundJob *job);
    void (*collect)(BnBackgroundJob *job); /* On the owner's thread. */
    GCancellable *cancellable;
    BnCompiled *scene;
    BnRun *run;
    size_t budget;
    _Atomic int target;
    BnSeedCounters seed_counters;
};

static void run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    BnBackgroundJob *job = data;
    job->simulate(job);
    g_task_return_boolean(task, true);
}

static void on_task_done(GObject *source, GAsyncResult *result, gpointer data)
{
    BnBackgroundJob *job = data;
    if (job->collect)
        job->collect(job);
    if (job->owner)
        job->done(job->owner, job);
    g_clear_weak_pointer(&job->owner);
    g_object_unref(job->cancellable);
    bn_run_unref(job->run);
    g_clear_pointer(&job->scene, bn_compiled_unref);
    g_free(job);
}

static BnBackgroundJob *start_job(gpointer owner, BnJobDoneFunc done,
                                  const BnBackgroundJob *options)
{
    BnBackgroundJob *job = g_memdup2(options, sizeof *options);
    g_set_weak_pointer(&job->owner, owner);
    job->done = done;
    job->cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_task_done, job);
    g_task_set_task_data(task, job, NULL);
    /* A higher priority than redrawing, so that the next frame has the result. */
    g_task_set_priority(task, G_PRIORITY_HIGH);
    g_task_run_in_thread(task, run_in_thread);
    return job;
}

static void simulate_to_target(BnBackgroundJob *job)
{
    if (!job->run)
        job->run = bn_run_new_with_budget(job->scene, job->budget);
    int tick = bn_run_get_length(job->run);
    for (bool is_running = true; is_running && tick < job->target;
         is_running = bn_run_simulate_pending_ticks(job->run, tick)) {
        if (g_cancellable_is_cancelled(job->cancellable))
            return;
        tick = MIN(tick + POLL_INTERVAL_TICKS, job->target);
    }
    bn_run_publish_pending_ticks(job->run);
    bn_run_move_playhead(job->run, job->target);
}

BnBackgroundJob *bn_job_start_replay(gpointer owner, BnCompiled *scene, const BnRun *previous_run,
                                     size_t budget, int tick, BnJobDoneFunc done)
{
    return start_job(
        owner, done,
        &(BnBackgroundJob){.simulate = simulate_to_target,
                           .scene = bn_compiled_ref(scene),
                           .run = previous_run ? bn_run_branch(previous_run, scene) : NULL,
                           .budget = budget,
                           .target = tick});
}

static void simulate_segment(BnBackgroundJob *job)
{
    const int64_t deadline = g_get_monotonic_time() + SEGMENT_DURATION;
    int tick = bn_run_get_length(job->run) + POLL_INTERVAL_TICKS;
    while (bn_run_simulate_pending_ticks(job->run, tick) && g_get_monotonic_time() < deadline &&
           !g_cancellable_is_cancelled(job->cancellable))
        tick += POLL_INTERVAL_TICKS;
}

static void collect_segment(BnBackgroundJob *job)
{
    bn_run_publish_pending_ticks(job->run);
}

BnBackgroundJob *bn_job_start_extension(gpointer owner, BnRun *run, BnJobDoneFunc done)
{
    return start_job(owner, done,
                     &(BnBackgroundJob){.simulate = simulate_segment,
                                        .collect = collect_segment,
                                        .run = bn_run_ref(run)});
}

static void simulate_seed(BnBackgroundJob *job)
{
    bn_seed_counters_simulate_next_seed(&job->seed_counters, bn_run_get_scene(job->run)->setup,
                                        job->cancellable);
}

static void collect_seed(BnBackgroundJob *job)
{
    bn_run_set_seed_counters(job->run, &job->seed_counters);
}

BnBackgroundJob *bn_job_start_seed(gpointer owner, BnRun *run, BnJobDoneFunc done)
{
    return start_job(owner, done,
                     &(BnBackgroundJob){.simulate = simulate_seed,
                                        .collect = collect_seed,
                                        .run = bn_run_ref(run),
                                        .seed_counters = *bn_run_get_seed_counters(run)});
}

void bn_job_set_target(BnBackgroundJob *job, int tick)
{
    job->target = tick;
}

void bn_job_cancel(BnBackgroundJob *job)
{
    if (job)
        g_cancellable_cancel(job->cancellable);
}

BnRun *bn_job_get_run(const BnBackgroundJob *job)
{
    return job->run;
}
