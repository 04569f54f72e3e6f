/* Monitors a workspace's files for changes by other programs, such as git or Tiled. */
#pragma once

#include "model/pack/workspace.h"

typedef struct {
    /* The file of `document`, which has unsaved edits, changed on disk. Both are left as they
     * are. */
    void (*on_conflict)(BnDocument *document, void *data);
    /* A changed file cannot be parsed, so its document is left as it is. */
    void (*on_parse_error)(const BnProblem *problem, void *data);
    void *data;
} BnWatcher;

typedef struct BnWatch BnWatch;

/* Starts monitoring in the default main context, and copies `watcher`. Changed files with no
 * unsaved edits are reloaded as one undo step, images are invalidated, and the workspace emits
 * BN_PHASE_RELOAD. */
BnWatch *bn_watch_new(BnWorkspace *workspace, const BnWatcher *watcher);
/* Stops monitoring, and frees `watch`. */
void bn_watch_free(BnWatch *watch);
