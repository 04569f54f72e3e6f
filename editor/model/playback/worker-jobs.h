/* The jobs that a playback runs on worker threads. `owner` is a GObject, held weakly. */
#pragma once

#include "model/playback/run.h"

typedef struct BnBackgroundJob BnBackgroundJob;

/* Called on the thread that started the job, even after cancellation, unless `owner` was disposed.
 * The job is freed afterwards. */
typedef void (*BnJobDoneFunc)(gpointer owner, BnBackgroundJob *job);

/* Simulates a new run of `scene` up to `tick`, and moves its playhead there. It branches from
 * `previous_run`, which may be NULL, where possible. */
BnBackgroundJob *bn_job_start_replay(gpointer owner, BnCompiled *scene, const BnRun *previous_run,
                                     size_t budget, int tick, BnJobDoneFunc done);
/* Extends `run` by a segment that is short enough for progress to be visible. */
BnBackgroundJob *bn_job_start_extension(gpointer owner, BnRun *run, BnJobDoneFunc done);
/* Adds the outcome of the next seed to the seed counters of `run`. */
BnBackgroundJob *bn_job_start_seed(gpointer owner, BnRun *run, BnJobDoneFunc done);

/* Changes the tick at which a replay job stops. */
void bn_job_set_target(BnBackgroundJob *job, int tick);
/* Requests that `job`, which may be NULL, end early. */
void bn_job_cancel(BnBackgroundJob *job);
/* Returns the run that the job created or extended. Call it only from a BnJobDoneFunc. */
BnRun *bn_job_get_run(const BnBackgroundJob *job);
