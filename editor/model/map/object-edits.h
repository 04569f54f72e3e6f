/* Changes to objects, as edits in the open step. Each starts from `object` as it was read. */
#pragma once

#include "model/map/objects.h"
#include "model/map/stamp.h"

/* Takes ownership of `node`, assigns it an id, appends it to `layer` and returns it. */
BnNode *bn_object_add(BnHistory *history, const BnMap *map, BnNode *layer, BnNode *node);
/* Returns a new <object> of `shape` at `position`, which the caller owns. For BN_SHAPE_TILE the
 * caller sets `gid`. */
BnNode *bn_object_new(BnObjectShape shape, BnPosition position);

/* Sets the position of `object`, in object coordinates. */
void bn_object_move(BnHistory *history, const BnMapObject *object, BnPosition position);
/* Sets the size of `object`, in map pixels. */
void bn_object_set_size(BnHistory *history, const BnMapObject *object, double width, double height);
/* Sets the attribute `name`, "width" or "height", of an <object> to `value`, which may be NULL. An
 * instance of a template gets both or neither, since Tiled ignores one alone. */
void bn_object_set_dimension(BnWorkspace *workspace, BnNode *node, const char *name,
                             const char *value);
/* Scales `object` so that its bn_map_object_get_box() becomes `box`. */
void bn_object_resize(BnHistory *history, const BnGeometry *geometry, const BnMapObject *object,
                      BnBounds box);
/* Rotates `object` clockwise by `degrees` about the image position `pivot`. */
void bn_object_rotate(BnHistory *history, const BnGeometry *geometry, const BnMapObject *object,
                      BnPosition pivot, double degrees);
/* Mirrors `object` about the image position `pivot`. `gid` is that of its tile on the map, or 0. */
void bn_object_mirror(BnHistory *history, const BnGeometry *geometry, const BnMapObject *object,
                      BnPosition pivot, BnMapTransform transform, uint32_t gid);
/* Sets the vertices of the <object> `node` to `points`, an array of BnPosition. `shape` is a
 * polygon or a polyline. */
void bn_object_set_points(BnHistory *history, BnNode *node, BnObjectShape shape,
                          const GArray *points);

/* Returns the bounding box in the image of the objects of `nodes`, which must not be empty. */
BnBounds bn_objects_get_extent(const BnMap *map, const BnLayer *layer, const GPtrArray *nodes);
