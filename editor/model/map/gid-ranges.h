/* Adds and removes the tilesets of a map and allocates their gid ranges, as edits in the open step.
 */
#pragma once

#include "model/map/map.h"

/* Returns the first gid of `tileset` on the map `document`, with at least `count` gids in its
 * range. Adds the tileset where the map lacks it. Returns 0 where the gids are exhausted. */
uint32_t bn_map_use_tileset(BnWorkspace *workspace, BnDocument *document, const BnTileset *tileset,
                            uint32_t count);
/* Removes the tileset `entry` from `map`, with its tiles and tile objects. */
void bn_map_remove_tileset(BnHistory *history, const BnMap *map, const BnMapTileset *entry);
