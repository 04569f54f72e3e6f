/* Modules, with their armour, that are being added to a ship or moved on it. */
#pragma once

#include "model/ship/placement.h"

typedef struct {
    GArray *placements; /* BnPlacement */
    GArray *plates;     /* BnPlate */
    GPtrArray *nodes; /* The <module> of each placement that is being moved; empty for new ones. */
} BnShipFragment;

/* Returns an empty fragment. */
BnShipFragment *bn_fragment_new(void);
/* Returns a fragment that moves the modules in `selection`. */
BnShipFragment *bn_fragment_new_from_selection(BnDesign *design, GHashTable *selection);
/* Reads a <ship> element from the clipboard, which may be NULL. Returns NULL if it has no module
 * whose type is in the design's catalogue. */
BnShipFragment *bn_fragment_new_from_node(const BnDesign *design, const BnNode *ship);
void bn_fragment_free(BnShipFragment *fragment);
/* Returns a new <ship> element that holds the fragment, for the clipboard. */
BnNode *bn_fragment_to_node(const BnDesign *design, const BnShipFragment *fragment);

/* Returns the bounds of the fragment's modules, in cells. */
BnRect bn_fragment_get_bounds(const BnDesign *design, const BnShipFragment *fragment);
/* Moves the fragment by `dx` and `dy` cells. */
void bn_fragment_translate(BnShipFragment *fragment, int dx, int dy);
/* Reflects the fragment within its bounds. */
void bn_fragment_flip(const BnDesign *design, BnShipFragment *fragment, bool vertically);

/* Returns NULL if the fragment fits on the ship, or else an error message that the caller frees. */
char *bn_ship_check_fragment(const BnDesign *design, const BnShipFragment *fragment);
/* Returns the hull that the ship would have with a fragment of new modules, or NULL if that exceeds
 * the size limits. Release it with bn_hull_free(). */
BnHull *bn_ship_create_preview_hull(const BnDesign *design, const BnShipFragment *fragment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnShipFragment, bn_fragment_free)
