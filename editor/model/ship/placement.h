/* Geometry of, and selections of, a design's module placements. Coordinates are in cells. A
 * selection is a set of <module> nodes. A line is a coordinate in half cells. */
#pragma once

#include "model/ship/design.h"

/* Returns an empty selection, which owns one reference to each node that is added to it. */
GHashTable *bn_selection_new(void);

/* Returns the placement's module type, which the design's catalogue owns. */
const BnRecord *bn_placement_get_type(const BnDesign *design, const BnPlacement *placement);
/* Returns the cells that the placement covers. */
BnRect bn_placement_get_area(const BnDesign *design, const BnPlacement *placement);
/* Returns a new <module> element for the placement, with `id` instead of the placement's id. */
BnNode *bn_placement_to_node(const BnDesign *design, const BnPlacement *placement, int id);

/* Returns the bounds of the modules in `selection`, or of all modules if it is NULL. */
BnRect bn_ship_get_bounds(const BnDesign *design, GHashTable *selection);
/* Returns the index of the last placement that covers the cell (x, y), or BN_NONE. */
int bn_ship_find_placement(const BnDesign *design, int x, int y);
/* Adds the modules that overlap `area` to `selection`. */
void bn_ship_select(const BnDesign *design, BnRect area, GHashTable *selection);

/* Returns the line through the centre of `bounds`: a y if `vertically`, and otherwise an x. */
int bn_rect_get_centre_line(BnRect bounds, bool vertically);
/* Returns `area` reflected in `line`, which is a y if `vertically`, and otherwise an x. */
BnRect bn_rect_reflect(BnRect area, bool vertically, int line);
/* Returns `placement` flipped, and with its area reflected as by bn_rect_reflect(). */
BnPlacement bn_placement_reflect(const BnDesign *design, BnPlacement placement, bool vertically,
                                 int line);

/* Returns the line of mirror mode, through the ship's centre: vertical in side view, and along the
 * keel in top view. */
int bn_ship_get_mirror_line(const BnDesign *design);
/* Returns `placement` reflected in the mirror line `line`. */
BnPlacement bn_placement_mirror(const BnDesign *design, const BnPlacement *placement, int line);
/* Returns `area` reflected in the mirror line `line`. */
BnRect bn_ship_mirror_area(const BnDesign *design, BnRect area, int line);
