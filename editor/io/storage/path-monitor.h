/* Reports when the target of a path may have changed: the file or directory itself, a parent
 * directory, or a symlink in the lookup. The path need not exist. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct BnPathMonitor BnPathMonitor;

/* Called from the main context when bn_path_monitor_take_changes() has a new change. */
typedef void (*BnPathChanged)(bool is_deletion, void *data);

/* Returns a new monitor that calls `changed` with `data`. */
BnPathMonitor *bn_path_monitor_new(BnPathChanged changed, void *data);
void bn_path_monitor_free(BnPathMonitor *monitor);

/* Monitors the absolute, canonical `path`. With `with_entries` it is a directory, and a change to
 * any non-hidden entry is reported too. */
void bn_path_monitor_add(BnPathMonitor *monitor, const char *path, bool with_entries);

/* Returns the set of paths at or below which something changed since the last call. The caller
 * unrefs it. */
GHashTable *bn_path_monitor_take_changes(BnPathMonitor *monitor);

/* Returns whether `path` or one of its parent directories is in the set `changes`. */
bool bn_path_is_affected(GHashTable *changes, const char *path);
