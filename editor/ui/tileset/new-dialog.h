/* The dialog that creates a tileset. */
#pragma once

#include "model/pack/workspace.h"
#include "ui/widgets/dialogs.h"

#include <gtk/gtk.h>

#define BN_TYPE_NEW_TILESET_FORM (bn_new_tileset_form_get_type())
G_DECLARE_FINAL_TYPE(BnNewTilesetForm, bn_new_tileset_form, BN, NEW_TILESET_FORM, GtkBox)

/* Asks for an image and a tile size, creates the tileset in the own pack of `workspace`, and calls
 * `on_created` with its path and `parent`, all as one undo step. `parent` is any widget in the
 * window. */
void bn_ask_for_tileset(gpointer parent, BnWorkspace *workspace, BnFileChosenFunc on_created);
