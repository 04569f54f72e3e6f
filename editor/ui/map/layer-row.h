/* A row of the layer list. Signal "toggled" (gboolean is_lock) is emitted for a click on its
 * visibility or lock button. */
#pragma once

#include "model/map/map.h"

#include <gtk/gtk.h>

#define BN_TYPE_LAYER_ROW (bn_layer_row_get_type())
G_DECLARE_FINAL_TYPE(BnLayerRow, bn_layer_row, BN, LAYER_ROW, GtkListBoxRow)

/* Returns a row that holds a reference to the element of `layer`. */
GtkWidget *bn_layer_row_new(const BnLayer *layer);
/* Returns the element of the row's layer, which the row owns. */
BnNode *bn_layer_row_get_node(BnLayerRow *self);
/* Shows the name, visibility and lock of `layer`, the current snapshot of the row's layer. */
void bn_layer_row_update(BnLayerRow *self, const BnLayer *layer);
