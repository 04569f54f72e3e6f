/* The battle pane: a playback with its transport, cameras, overlays and orders.
 *
 * Properties, which can be bound to settings:
 *   "fills-window" (gboolean)  requests that the window show only the pane
 *   "muted" (gboolean)
 *   "overlays" (string)        the space-separated names of the visible overlays
 * Signal:
 *   "reveal-problem" (const BnProblem *)  the user asked to see a compilation error */
#pragma once

#include "model/playback/playback.h"

#include <gtk/gtk.h>

#define BN_TYPE_PANE (bn_pane_get_type())
G_DECLARE_FINAL_TYPE(BnPane, bn_pane, BN, PANE, GtkWidget)

/* Returns a pane that shows the scene of `playback`, and holds a reference to it. */
GtkWidget *bn_pane_new(BnPlayback *playback);

/* Returns how often all of the pane's widgets have been updated, to detect redundant updates. */
unsigned bn_pane_get_refresh_count(const BnPane *self);

/* Returns the actions, which the pane owns, for the window to insert with the prefix "pane". */
GActionGroup *bn_pane_get_actions(BnPane *self);
/* Returns a new menu of those actions, for a command palette or a list of shortcuts. Each item has
 * "label" and "action", and optionally "target" and "accel". The caller unrefs it. */
GMenuModel *bn_pane_create_command_menu(void);
