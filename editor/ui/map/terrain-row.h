/* A row of the palette's terrain list: one colour of a Wang set. */
#pragma once

#include "model/document/node.h"

#include <gtk/gtk.h>

#define BN_TYPE_TERRAIN_ROW (bn_terrain_row_get_type())
G_DECLARE_FINAL_TYPE(BnTerrainRow, bn_terrain_row, BN, TERRAIN_ROW, GtkListBoxRow)

/* Returns a row for the 1-based `colour`, or 0 for no terrain, of the element `set`. It shows
 * `thumbnail` and `name`, below `heading` where that is not NULL. */
GtkWidget *bn_terrain_row_new(BnNode *set, int colour, GtkWidget *thumbnail, const char *name,
                              const char *heading);
/* Returns the element of the row's set, which the row owns. */
BnNode *bn_terrain_row_get_set(BnTerrainRow *self);
/* Returns the row's `colour`. */
int bn_terrain_row_get_colour(BnTerrainRow *self);
/* The GtkListBoxUpdateHeaderFunc of a list of these rows. */
void bn_terrain_row_update_header(GtkListBoxRow *row, GtkListBoxRow *previous, gpointer data);
