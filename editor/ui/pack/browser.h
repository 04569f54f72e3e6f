/* The files of the workspace's packs, with thumbnails and a search. It works through the window's
 * actions. */
#pragma once

#include "model/pack/workspace.h"

#include <gtk/gtk.h>

#define BN_TYPE_BROWSER (bn_browser_get_type())
G_DECLARE_FINAL_TYPE(BnBrowser, bn_browser, BN, BROWSER, GtkBox)

/* Returns a floating browser that follows `workspace`. */
GtkWidget *bn_browser_new(BnWorkspace *workspace);
