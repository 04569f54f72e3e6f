/* The positions that scenes and tile effects hold on a map, which must follow its origin. */
#pragma once

#include "model/map/map.h"

/* As edits in the open step, translates every position on `map` so that the corner of `area`, in
 * the map's present cells, becomes the origin. Adds a warning for each scene or teleport that
 * cannot be translated, and for each unit, order or teleport target that `area` excludes. */
void bn_map_translate_positions(BnWorkspace *workspace, const BnMap *map, BnRect area,
                                BnProblems *warnings);
