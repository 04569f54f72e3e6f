/* The dialog that creates a map. */
#pragma once

#include "model/pack/workspace.h"

#include <gtk/gtk.h>

#define BN_TYPE_NEW_MAP_FORM (bn_new_map_form_get_type())
G_DECLARE_FINAL_TYPE(BnNewMapForm, bn_new_map_form, BN, NEW_MAP_FORM, GtkBox)
