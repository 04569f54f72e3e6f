/* The window of one workspace. */
#pragma once

#include "model/playback/playback.h"

#include <adwaita.h>

#define BN_TYPE_WINDOW (bn_window_get_type())
G_DECLARE_FINAL_TYPE(BnWindow, bn_window, BN, WINDOW, AdwApplicationWindow)

/* Opens the pack or file at `path`, in the window that has its pack or else in a new one, and
 * returns that window. Returns NULL, with an error in `problems`, if it cannot be opened. */
BnWindow *bn_window_present(GtkApplication *application, const char *path, BnProblems *problems);

/* Returns the workspace, which the window owns. */
BnWorkspace *bn_window_get_workspace(BnWindow *self);
/* Returns the playback of the pane, which the window owns. */
BnPlayback *bn_window_get_playback(BnWindow *self);
