/* A small image of a record, a ship or a map, which is redrawn after edits to it. */
#pragma once

#include "ballonet/terrain.h"
#include "model/pack/workspace.h"

#include <gtk/gtk.h>

#define BN_TYPE_THUMBNAIL (bn_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(BnThumbnail, bn_thumbnail, BN, THUMBNAIL, GtkWidget)

/* Returns a thumbnail of the stat record `id`, or of the ship `id` for BN_KIND_BLUEPRINT. */
GtkWidget *bn_thumbnail_new(BnWorkspace *workspace, BnKind kind, const char *id, BnView view);
/* Returns a thumbnail of the map at `path`, or of the map of the scene at `path`. */
GtkWidget *bn_thumbnail_new_for_map(BnWorkspace *workspace, const char *path);
