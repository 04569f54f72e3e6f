/* The fields of the dialog that resizes a map. */
#pragma once

#include "model/map/map.h"

#include <gtk/gtk.h>

#define BN_TYPE_MAP_RESIZE_FORM (bn_map_resize_form_get_type())
G_DECLARE_FINAL_TYPE(BnMapResizeForm, bn_map_resize_form, BN, MAP_RESIZE_FORM, GtkBox)

/* Returns a form that shows the size of `area`. */
GtkWidget *bn_map_resize_form_new(BnRect area);
/* Returns the area with the entered size, aligned with `current_area` at the selected anchor. */
BnRect bn_map_resize_form_get_area(BnMapResizeForm *self, BnRect current_area);
