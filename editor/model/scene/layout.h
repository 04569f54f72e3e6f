/* The map and units of a scene as its file places them, for editing. Unlike a compiled scene it
 * holds whatever can be read, so that a scene with errors can be displayed and fixed. */
#pragma once

#include "model/map/map.h"
#include "model/ship/design.h"

typedef struct {
    BnNode *node;
    BnDesign *design; /* NULL for a troop, and for an unknown or oversized ship. */
    int troop_type;   /* An index into the catalogue, or BN_NONE. */
    BnPoint position;
    BnTransform transform; /* From blueprint to map coordinates, if `design` is set. */
    uint32_t colour;       /* Its side's, as 0xAARRGGBB; 0 for a unit with no side. */
} BnLayoutUnit;

/* Immutable: read a new one after each edit. */
typedef struct {
    BnWorkspace *workspace; /* Not owned. */
    BnCatalogue *catalogue;
    BnNode *scene;
    BnMap *map; /* NULL if the scene's map cannot be opened. */
    BnView view;
    GArray *units; /* BnLayoutUnit, in file order. */
} BnSceneLayout;

/* Reads the <scene> element `scene`. The caller frees the result. */
BnSceneLayout *bn_scene_layout_new(BnWorkspace *workspace, BnNode *scene);
void bn_scene_layout_free(BnSceneLayout *layout);

/* Returns the element of the nearest troop within `radius` cells of `point`, or else of the ship at
 * `point`, or else NULL. */
BnNode *bn_scene_layout_find_unit(const BnSceneLayout *layout, BnPoint point, float radius);

/* Reads a <ship> or <troop>, which need not be in the scene, as a unit of the side at `side_index`
 * or BN_NONE. Release the result with bn_layout_unit_clear(). */
BnLayoutUnit bn_scene_layout_read_unit(const BnSceneLayout *layout, BnNode *node, int side_index);
void bn_layout_unit_clear(BnLayoutUnit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnSceneLayout, bn_scene_layout_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnLayoutUnit, bn_layout_unit_clear)
