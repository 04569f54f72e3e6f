/* Plays a scene in a child process, so that a crash or a hang is one more kind of failure. Call it
 * only from a program that has no other threads. */
#pragma once

#include "model/analysis/failure.h"

typedef struct {
    double timeout_seconds; /* The processor time that one second of battle may take. */
    /* bn_run_extend(), except in tests that inject a crash or a hang. */
    void (*extend_run)(BnRun *run, int tick);
} BnIsolationOptions;

/* A BnShrinkOptions.find_failure. `options` is a BnIsolationOptions. */
bool bn_find_failure_isolated(BnWorkspace *workspace, BnDocument *scene, bool to_end,
                              BnFailure *failure, void *options, GError **error);
