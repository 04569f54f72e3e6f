/* Edits of a <ship>. Each takes the document's current design, and is one undo step or part of the
 * open step. An error message says why nothing was edited; the caller frees it. */
#pragma once

#include "model/ship/fragment.h"

/* Adds or moves the fragment's modules, and adds their nodes to the selection `placed` unless it is
 * NULL. Returns NULL or an error message. */
char *bn_ship_place_fragment(BnHistory *history, BnDesign *design, const BnShipFragment *fragment,
                             GHashTable *placed);
/* Removes the modules in `selection`, and their plates. */
void bn_ship_remove(BnHistory *history, BnDesign *design, GHashTable *selection);
/* Changes every module of `previous_type` to `new_type`. Returns NULL or an error message. */
char *bn_ship_replace(BnHistory *history, BnDesign *design, int previous_type, int new_type);

/* Sets the armour of the cell (x, y) to the index `armour`, or BN_NONE. With `fill`, also sets the
 * connected cells that have the same armour as that cell. */
void bn_ship_paint_armour(BnHistory *history, BnDesign *design, int x, int y, int armour,
                          bool fill);
