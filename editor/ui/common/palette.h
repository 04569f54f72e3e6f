/* A searchable grid of thumbnails, by category, for selecting a record or a ship. Signal "chosen"
 * is emitted when the user selects one. A drag from it carries a BnListItem with the kind and the
 * id. */
#pragma once

#include "ballonet/terrain.h"
#include "model/pack/workspace.h"

#include <gtk/gtk.h>

#define BN_TYPE_PALETTE (bn_palette_get_type())
G_DECLARE_FINAL_TYPE(BnPalette, bn_palette, BN, PALETTE, GtkBox)

GtkWidget *bn_palette_new(BnWorkspace *workspace);
/* Sets the workspace of an instance from a template. Call it once, before any other function. */
void bn_palette_set_workspace(BnPalette *self, BnWorkspace *workspace);

/* Lists the workspace's current items of `kinds`, which has a bit for each BnKind, as drawn in
 * `view`. Ships of the other view are omitted. */
void bn_palette_set_kinds(BnPalette *self, unsigned kinds, BnView view);

/* Returns the selected id, which the palette owns, or NULL. Stores its kind in `kind` unless that
 * is NULL. */
const char *bn_palette_get_selected_id(BnPalette *self, BnKind *kind);
/* Selects `id` without emitting "chosen". A NULL `id` clears the selection. */
void bn_palette_select_item(BnPalette *self, BnKind kind, const char *id);
