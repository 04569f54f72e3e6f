/* Edits of a <scene>. Each is one undo step, or part of the open step. A unit is a <ship> or
 * <troop> element. Positions are rounded to half a cell. The document owns the nodes that are
 * added. */
#pragma once

#include "model/schema/scene-elements.h"

/* Adds a <side> with an unused id, and returns it; NULL if the scene has BN_MAX_SIDES already. */
BnNode *bn_scene_add_side(BnHistory *history, BnNode *scene);
/* Returns a new ship (`kind` is BN_KIND_BLUEPRINT) or troop that is in no document. A ship with an
 * odd `side_index` faces left. */
BnNode *bn_scene_unit_new(BnKind kind, const char *type, BnPoint position, int side_index);
/* Adds a unit to `parent`, which is a <side>, or the scene for a troop with no side. Returns it. */
BnNode *bn_scene_add_unit(BnHistory *history, BnNode *parent, BnKind kind, const char *type,
                          BnPoint position);
/* Sets the x and y of a unit or an <order>. */
void bn_scene_move_unit(BnHistory *history, BnNode *unit, BnPoint position);
/* Reverses the facing of a ship. Does nothing for a troop. */
void bn_scene_turn_unit(BnHistory *history, BnNode *unit);
/* Adds an <order> at tick 0, and returns it. Its position, if it has one, is the unit's. */
BnNode *bn_scene_add_order(BnHistory *history, BnNode *unit, BnOrderKind kind);
/* Removes an order; or a unit with its orders; or a side with its units. */
void bn_scene_remove(BnHistory *history, BnNode *node);
