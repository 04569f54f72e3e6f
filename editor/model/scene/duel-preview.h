/* A generated scene for testing one ship against another. */
#pragma once

#include "model/ship/design.h"

/* Returns a new scene, with no file, in which `ship` fights `opponent`. Its map and start positions
 * come from a scene of the packs whose first two sides have ships of the same view. Returns NULL if
 * there is no such scene. */
BnDocument *bn_scene_create_duel_preview(BnWorkspace *workspace, const BnDesign *ship,
                                         const BnDesign *opponent);
