/* A ship's armour as an editable grid. The file stores it as horizontal runs of <plate>. */
#pragma once

#include "model/ship/design.h"

typedef struct BnPlating BnPlating;

/* Returns a copy of the design's armour, which holds a reference to `design`. */
BnPlating *bn_plating_new(BnDesign *design);
void bn_plating_free(BnPlating *plating);

/* Returns the index of the cell's armour, or BN_NONE if it has none. */
int bn_plating_get(const BnPlating *plating, int x, int y);
/* Sets the cell's armour to the index `armour`, or BN_NONE. */
void bn_plating_set(BnPlating *plating, int x, int y, int armour);

/* Returns a new <plate> element. */
BnNode *bn_plate_to_node(const BnDesign *design, const BnPlate *plate);
/* Rewrites the plates of the changed rows, in the open step. An unchanged run keeps its element. */
void bn_plating_store(const BnPlating *plating, BnHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnPlating, bn_plating_free)
