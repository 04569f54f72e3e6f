/* Saved scenes: a <scene> whose <saved> holds all that its battle needs, as the files of a pack.
 * In a workspace those files have the saved scene's path as their directory. */
#pragma once

#include "model/playback/run.h"
#include "model/schema/view-state.h"

#define BN_SAVED_MAX_FILES 50000

/* If the file at the absolute `path` is a saved scene, makes it the first pack of `workspace`
 * and returns true, even if it reports errors. Bundled art that the scene does not embed is
 * mounted too. No embedded file can refer to a file outside the scene. The files are remounted
 * when the scene is reloaded. */
bool bn_saved_scene_mount(BnWorkspace *workspace, const char *path, BnProblems *problems);

/* Returns a new workspace whose pack is the saved scene `scene`, which belongs to another
 * workspace. It holds a copy of the document's current content. */
BnWorkspace *bn_saved_scene_open(BnDocument *scene, BnProblems *problems);

/* Returns whether the document `root`, as the file at `file_path`, refers only to files inside
 * the saved scene at `scene_path`. Reports each other reference. */
bool bn_saved_file_is_contained(const char *scene_path, const char *file_path, BnNode *root,
                                BnProblems *problems);

/* Whether the saved scene now holds other content than its file `document` was read from. */
bool bn_saved_file_has_changed(BnWorkspace *workspace, BnDocument *document);

/* What a saved scene keeps besides its battle. Any pointer may be NULL. */
typedef struct {
    BnRun *run; /* Gives the checkpoints, up to the view's tick. */
    BnViewState view;
    const char *note;
    GBytes *image; /* A PNG. */
    /* Directories and files outside the packs that the user allows it to take. Ends with NULL. */
    const char *const *include;
} BnSavedSceneOptions;

/* Returns the bytes of the saved scene for `scene`, which must be the current result of
 * bn_compile_scene(). Returns NULL, with an error, if a file cannot be embedded. `rejected`,
 * which may be NULL, receives the real paths of the files that only lack the user's permission. */
GBytes *bn_saved_scene_write(BnWorkspace *workspace, const BnCompiled *scene,
                             const BnSavedSceneOptions *options, GPtrArray *rejected,
                             BnProblems *problems);

/* Before `documents` are saved in a workspace that is a saved scene's: moves the edits to its own
 * files into the scene, and adds that to them. Where the scene's copy of such a file has changed
 * since it was read, the scene becomes a conflict. In any other workspace it does nothing. */
void bn_saved_scene_embed_edits(BnWorkspace *workspace, GPtrArray *documents);
