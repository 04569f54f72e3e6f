/* Files that Ballonet reads, and that Tiled rejects or reads differently. */
#pragma once

#include "model/map/map.h"

/* Adds a warning for each incompatible element at or below `root`: a <map>, <tileset> or
 * <template>. */
void bn_tmx_check_compatibility(const BnNode *root, BnProblems *problems);
/* Adds the attributes that `node` lacks and Tiled needs, as edits in the open step. */
void bn_tmx_add_required_attributes(BnHistory *history, BnNode *node);
/* Warns where a layer uses a tileset that the map declares only after it. */
void bn_map_check_tileset_order(const BnMap *map, BnProblems *problems);
