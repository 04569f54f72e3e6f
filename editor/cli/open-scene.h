/* Opening and simulating a scene, for the commands that do so. */
#pragma once

#include "cli/options.h"
#include "model/playback/run.h"

typedef struct {
    BnWorkspace *workspace;
    BnDocument *document;
    BnCompiled *compiled;
    bool uses_embedded_data; /* It is a saved scene that runs on its embedded files. */
    char *data_source;       /* A description of the data that it runs on. */
} BnOpenScene;

/* Opens and compiles the scene at `path`, using the pack at `pack` unless that is NULL, and `seed`
 * unless that is BN_OPTION_UNSET. Returns false, with errors in `problems`, on failure. */
bool bn_open_scene(BnOpenScene *scene, const char *path, const char *pack, int seed,
                   BnProblems *problems);
void bn_open_scene_clear(BnOpenScene *scene);

/* On a terminal, shows `tick` as a fraction of `last_tick` or the time limit, whichever is less. */
void bn_show_battle_progress(const BnCompiled *scene, int tick, int last_tick);
/* Calls bn_run_extend() up to `tick`, and shows its progress. */
void bn_run_extend_with_progress(BnRun *run, int tick);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnOpenScene, bn_open_scene_clear)
