/* Changes to a map's size and origin, as edits in the open step. */
#pragma once

#include "model/map/map.h"

/* Makes `area`, in current cells, the whole of a finite map. Tiles outside it are removed. Objects,
 * image layers, and the positions in scenes and teleports move with the tiles; `warnings`, which
 * may be NULL, receives those that cannot. Returns false, with no change, where `area` exceeds the
 * limits. */
bool bn_map_resize(BnWorkspace *workspace, const BnMap *map, BnRect area, BnProblems *warnings);
/* Sets the `infinite` attribute. A map that becomes finite is resized to contain its tiles, with
 * the `warnings` and result of bn_map_resize(). */
bool bn_map_set_infinite(BnWorkspace *workspace, const BnMap *map, bool infinite,
                         BnProblems *warnings);
