/* The editor of one tileset, external or embedded in a map: its tiles' rules and properties, their
 * animations, and its terrains. */
#pragma once

#include "model/pack/workspace.h"
#include "ui/tileset/collision-notice.h"
#include "ui/widgets/dialogs.h"

#define BN_TILE_IMAGES "*.png *.jpg *.jpeg *.gif *.bmp *.tif *.tiff *.webp *.svg"

#define BN_TYPE_TILESET_PANEL (bn_tileset_panel_get_type())
G_DECLARE_FINAL_TYPE(BnTilesetPanel, bn_tileset_panel, BN, TILESET_PANEL, GtkBox)

/* Returns a panel with no tileset. `leading_widget`, which may be NULL, is the first child of its
 * toolbar. */
GtkWidget *bn_tileset_panel_new(BnWorkspace *workspace, GtkWidget *leading_widget);
/* Returns the widget for the inspector column, which the panel owns. */
GtkWidget *bn_tileset_panel_get_inspector(BnTilesetPanel *self);
/* Shows the <tileset> element `tileset`. */
void bn_tileset_panel_set_tileset(BnTilesetPanel *self, BnNode *tileset);
/* Updates the view. Returns false if the tileset has been removed from its document. */
bool bn_tileset_panel_refresh(BnTilesetPanel *self);
/* Selects the tile that contains `node`, if any, and shows its rules. */
void bn_tileset_panel_reveal(BnTilesetPanel *self, BnNode *node);

/* Returns a toggle button that hides the sidebar and the battle pane. */
GtkWidget *bn_editor_focus_mode_button_new(void);
