/* Reading map objects, their geometry in the image, and hit tests. */
#pragma once

#include "model/map/map.h"

/* Returns an empty array of BnMapObject that owns its elements. */
GArray *bn_map_objects_new(void);
/* Reads the <object> `node`, with defaults from its template's object `base`, which may be NULL.
 * The caller resolves the gid of either into `tile` and `tileset`, whose reference this takes. */
BnMapObject bn_map_object_read(BnNode *node, BnNode *base, BnTileset *tileset, uint32_t tile,
                               BnProblems *problems);
/* Returns the object of `layer` whose element is `node`, or NULL. */
const BnMapObject *bn_layer_find_object(const BnLayer *layer, const BnNode *node);
/* Returns the BnMapObject in `layer` of each of `nodes`, from the bottom up. The caller frees the
 * array. */
GPtrArray *bn_layer_list_objects(const BnLayer *layer, const GPtrArray *nodes);
/* Returns the name of the child element that declares `shape`, or NULL where it has none. */
const char *bn_shape_get_element_name(BnObjectShape shape);

/* Returns the box of `object` in local coordinates: relative to its position, and before rotation.
 */
BnBounds bn_map_object_get_box(const BnGeometry *geometry, const BnMapObject *object);
/* Converts `point` from local coordinates to the image, without the layer's offset. */
BnPosition bn_map_object_to_image(const BnGeometry *geometry, const BnMapObject *object,
                                  BnPosition point);
/* Converts `point` from the image, without the layer's offset, to local coordinates. */
BnPosition bn_map_object_from_image(const BnGeometry *geometry, const BnMapObject *object,
                                    BnPosition point);
/* Returns the bounding box of `object` in the image. */
BnBounds bn_map_object_get_extent(const BnGeometry *geometry, const BnMapObject *object);
/* Whether the image position `point` is on `object`, or within `tolerance` of it. */
bool bn_map_object_contains_point(const BnGeometry *geometry, const BnMapObject *object,
                                  BnPosition point, double tolerance);
/* Returns the index of the first vertex of an edge within `tolerance` of the local `point`, or -1.
 * `object` must have `points`. */
int bn_map_object_find_edge(const BnMapObject *object, BnPosition point, double tolerance);

/* Returns `point` rotated clockwise about the origin by `degrees`. */
BnPosition bn_map_point_rotate(BnPosition point, double degrees);
