/* The notice that offers to remap a tileset whose image has gained or lost columns. */
#pragma once

#include "model/map/tileset.h"

#include <gtk/gtk.h>

#define BN_TYPE_REMAP_NOTICE (bn_remap_notice_get_type())
G_DECLARE_FINAL_TYPE(BnRemapNotice, bn_remap_notice, BN, REMAP_NOTICE, GtkBox)

/* Returns a hidden notice that references `workspace`. */
GtkWidget *bn_remap_notice_new(BnWorkspace *workspace);
/* Shows the BnRemapNotice `notice` if `tileset`, which may be NULL, needs a remap, and otherwise
 * hides it. */
void bn_remap_notice_update(GtkWidget *notice, const BnTileset *tileset);
