/* The widgets that show a playback's run. Each holds a reference to the playback. */
#pragma once

#include "model/playback/playback.h"

#include <gtk/gtk.h>

/* Returns a plot of each side's strength, with event markers. A drag seeks, and a drag with Shift
 * sets the loop. */
GtkWidget *bn_timeline_strip_new(BnPlayback *playback);

/* Returns a panel with the event log, the battle report, the comparison with the ghost, and the
 * scene's checks and notes. It does no work while it is hidden. */
GtkWidget *bn_analysis_panel_new(BnPlayback *playback);
/* Shows the damage sources of `victim`. `panel` must be mapped. */
void bn_analysis_panel_explain(GtkWidget *panel, BnSelection victim);

/* Shows the <picture> of `saved` in a new window. */
void bn_saved_image_show(GtkWidget *parent, const BnNode *saved);
