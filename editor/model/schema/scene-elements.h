/* Queries on the elements of a <scene>, which need no workspace and tolerate invalid values. */
#pragma once

#include "ballonet/scene.h"
#include "model/schema/record.h"

/* Returns the <ship> and <troop> elements below `parent`, a <scene> or a <side>, in file order. The
 * caller frees the array. */
GPtrArray *bn_scene_list_units(const BnNode *parent);
/* Returns the <order> elements of `unit`, in file order. The caller frees the array. */
GPtrArray *bn_scene_list_unit_orders(const BnNode *scene, const BnNode *unit);
/* Returns the number of <side> elements. */
int bn_scene_count_sides(const BnNode *scene);
/* Returns the index of `side` among its scene's sides, or BN_NONE if it is not a <side>. */
int bn_side_get_index(const BnNode *side);

/* Reads an <order>. Invalid attributes and references to stat records get their defaults. */
BnOrder bn_order_read(const BnNode *element);
/* Returns whether the x and y of an order of `kind` are a position on the map. */
bool bn_order_has_position(BnOrderKind kind);
