/* The scene that is previewed while a map is edited. */
#pragma once

#include "model/pack/workspace.h"

/* Returns whether `scene`, which may be NULL, uses `map`. */
bool bn_scene_is_on_map(BnWorkspace *workspace, BnDocument *scene, BnDocument *map);

/* Returns a reference to the packs' first scene that uses the map `document`. If there is none,
 * generates a scene with no file: two ships for a side-view map, or one troop for a top-view map.
 */
BnDocument *bn_map_find_preview_scene(BnWorkspace *workspace, BnDocument *document);
