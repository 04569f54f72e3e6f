/* Renumbering a tileset whose image has gained or lost columns. */
#pragma once

#include "model/pack/problem-fix.h"

/* As edits in the open step, gives each tile of the <tileset> `node` the id of its position in the
 * image as it now is, there and in every map and template that uses it. References to tiles that
 * the image no longer holds are removed. Returns NULL, or an error message that the caller frees,
 * and after which it must roll back. */
char *bn_tileset_remap(BnWorkspace *workspace, BnNode *node);

/* Calls bn_tileset_remap() for a problem whose node is the tileset's <image>. */
extern const BnProblemFix bn_tileset_remap_fix;
