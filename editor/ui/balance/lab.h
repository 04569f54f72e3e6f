/* The balance lab's window. */
#pragma once

#include "model/pack/workspace.h"

#include <adwaita.h>

#define BN_TYPE_LAB (bn_lab_get_type())
G_DECLARE_FINAL_TYPE(BnLab, bn_lab, BN, LAB, AdwWindow)

/* Returns a window that runs experiments on `workspace` as it is when Play is pressed, including
 * unsaved edits. It closes with `parent`. The signal "watch" (BnDocument *) requests playback of an
 * in-memory scene in the pane. */
GtkWidget *bn_lab_new(GtkWindow *parent, BnWorkspace *workspace);
