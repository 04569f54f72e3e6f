#pragma once

#include "support/window.h"

/* Creates the pack "mod" on the bundled one, and opens it paused. */
BnWindow *open_new_mod(void);
/* Starts the editor's executable on `relative`, a file of the pack "mod", and focuses its
 * window. The caller unrefs the result. */
GSubprocess *spawn_editor(const char *relative);
/* Waits until the battle reflects the latest edit, and returns the hash of its final state. */
uint64_t wait_for_final_hash(BnWindow *window);
/* Returns the root of the document `relative` in the window's workspace, or NULL. */
BnNode *get_file_root(BnWindow *window, const char *relative);
/* Returns the number of children called `name` whose `attribute` is `value`. A NULL `value`
 * matches any. */
int count_children(const BnNode *parent, const char *name, const char *attribute,
                   const char *value);
