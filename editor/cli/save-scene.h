/* Writes a saved scene file, for `record` and `shrink`. */
#pragma once

#include "cli/open-scene.h"
#include "io/pack/saved-scene.h"

/* Simulates `scene` to `save_options->view.tick`, clamps that tick to the battle's end, and writes
 * the saved scene to `output`. If `playable` is false, the scene is not simulated and the file has
 * no checkpoints or preview image. Returns false, with an error in `problems`, on failure. */
bool bn_save_scene_file(const BnOpenScene *scene, BnSavedSceneOptions *save_options, bool playable,
                        const char *output, BnProblems *problems);
