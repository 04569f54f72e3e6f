/* The notice that offers to mark the tiles with collision shapes as solid. */
#pragma once

#include <gtk/gtk.h>

#define BN_TYPE_COLLISION_NOTICE (bn_collision_notice_get_type())
G_DECLARE_FINAL_TYPE(BnCollisionNotice, bn_collision_notice, BN, COLLISION_NOTICE, GtkBox)

/* Returns a notice whose button activates `action`. */
GtkWidget *bn_collision_notice_new(const char *action);
/* Shows `tile_count` in the BnCollisionNotice `notice`, or hides it for 0. */
void bn_collision_notice_update(GtkWidget *notice, int tile_count);
