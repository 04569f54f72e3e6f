/* Checks a map, tileset or template, and walks the files that it uses. */
#pragma once

#include "model/pack/workspace.h"

/* Reports every problem of the map, tileset or template `document`, and of the files that it uses.
 * `effects` is as for bn_terrain_build(). */
void bn_map_check(BnWorkspace *workspace, BnDocument *document, const char *const *effects,
                  BnProblems *problems);

/* Returns the absolute paths of the tilesets, templates and images that `document` needs, directly
 * or transitively, each once and whether it exists or not. `file` properties are not followed. The
 * caller frees the array. */
GPtrArray *bn_map_list_files(BnWorkspace *workspace, BnDocument *document);
