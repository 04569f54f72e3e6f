/* Changes to a map's layers, as edits in the open step. */
#pragma once

#include "model/map/map.h"

/* Sets the cells of the tile layer `layer` to `cells`, clipped to its `limit`. */
void bn_layer_set_cells(BnHistory *history, const BnMap *map, const BnLayer *layer,
                        const BnGrid *cells);
/* Sets the cells of the tile layer `layer` to `cells`, without clipping. */
void bn_layer_replace_cells(BnHistory *history, const BnMap *map, const BnLayer *layer,
                            const BnGrid *cells);

/* Adds an empty layer above `neighbour`, or at the top for NULL. Returns its element, or NULL where
 * the map would exceed its limits. */
BnNode *bn_layer_add(BnHistory *history, const BnMap *map, BnLayerKind kind, BnNode *neighbour);
/* Adds a copy of `layer` above it. Returns the copy, or NULL where the map would exceed its limits.
 */
BnNode *bn_layer_duplicate(BnHistory *history, const BnMap *map, BnNode *layer);
/* Removes `layer`. Its id and the ids of its contents are never reused. */
void bn_layer_remove(BnHistory *history, BnNode *layer);
/* Moves `layer` one row up or down the layer list, entering and leaving groups. */
void bn_layer_move_by_one(BnHistory *history, BnNode *layer, bool up);
/* Moves `layer` directly above or below `other`, unless that is `layer` or a descendant of it.
 * Below a group means inside it, at its top. */
void bn_layer_move_next_to(BnHistory *history, BnNode *layer, BnNode *other, bool above);
/* Adds `delta`, in pixels, to the offset of the element `layer`. */
void bn_layer_translate(BnHistory *history, BnNode *layer, BnPosition delta);
/* Replaces the legacy `x` and `y` of an image layer with `offsetx` and `offsety`. */
void bn_layer_upgrade_offset(BnHistory *history, BnNode *layer);
/* Moves `layer` into a new group, and returns the group. */
BnNode *bn_layer_group(BnHistory *history, const BnMap *map, BnNode *layer);
/* Replaces `group` with its layers. */
void bn_layer_ungroup(BnHistory *history, BnNode *group);

/* Whether the map would be within the limits as a finite map of `width` by `height` cells. */
bool bn_map_size_is_allowed(const BnMap *map, int width, int height);
