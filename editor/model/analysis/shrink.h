/* Reducing a failing scene to the units, orders and seconds that its failure needs. */
#pragma once

#include "model/analysis/failure.h"

typedef struct {
    /* Plays `scene` and stores its first failure. With `to_end` it plays on after the expectations
     * are met, to find a crash or a hang. Returns false, with `error`, if it cannot play. */
    bool (*find_failure)(BnWorkspace *workspace, BnDocument *scene, bool to_end, BnFailure *failure,
                         void *data, GError **error);
    void *data;
    /* Called after each candidate scene with the number of units and orders; may be NULL. */
    void (*report_progress)(int remaining_count, int total_count);
} BnShrinkOptions;

typedef struct {
    BnFailure failure;
    int candidate_count;
    int items_before; /* Units and orders. */
    int items_after;
} BnShrinkResult;

/* Finds the first failure of `scene`. Then edits it, to remove all other expectations and as many
 * units, orders and seconds as leave it failing for the same cause. A scene that does not fail is
 * unchanged. Returns false, with `error`, if a candidate scene cannot be simulated. */
bool bn_shrink_scene(BnWorkspace *workspace, BnDocument *scene, const BnShrinkOptions *options,
                     BnShrinkResult *result, GError **error);
