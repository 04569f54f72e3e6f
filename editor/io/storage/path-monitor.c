#include "io/storage/path-monitor.h"

#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>

/* Linux's limit for one lookup, which also ends a cycle of links. */
#define MAX_SYMLINK_DEPTH 40

struct BnPathMonitor {
    BnPathChanged changed;
    void *data;
    GHashTable *requests;    /* Each added path, to its `with_entries`. */
    GHashTable *directories; /* Path to GFileMonitor, or to NULL where there can be none. */
    /* Each directory entry that a lookup passes through, to the set of paths that depend on it. */
    GHashTable *dependents;
    GHashTable *changes;
};

static GHashTable *create_path_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static bool is_listed_entry(const BnPathMonitor *monitor, const char *path)
{
    g_autofree char *directory = g_path_get_dirname(path);
    return strrchr(path, '/')[1] != '.' && g_hash_table_lookup(monitor->requests, directory);
}

static void on_event(GFileMonitor *source, GFile *file, GFile *other, GFileMonitorEvent event,
                     BnPathMonitor *monitor)
{
    const char *path = g_file_peek_path(file);
    GHashTable *dependents = g_hash_table_lookup(monitor->dependents, path);
    if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED ||
        (!dependents && !is_listed_entry(monitor, path)))
        return;
    g_hash_table_add(monitor->changes, g_strdup(path));
    g_autoptr(GList) paths = dependents ? g_hash_table_get_keys(dependents) : NULL;
    for (const GList *link = paths; link; link = link->next)
        g_hash_table_add(monitor->changes, g_strdup(link->data));
    monitor->changed(event == G_FILE_MONITOR_EVENT_DELETED, monitor->data);
}

static void free_file_monitor(gpointer source)
{
    if (source) {
        g_file_monitor_cancel(source);
        g_object_unref(source);
    }
}

static void monitor_directory(BnPathMonitor *monitor, const char *directory)
{
    if (g_hash_table_contains(monitor->directories, directory))
        return;
    g_autoptr(GFile) file = g_file_new_for_path(directory);
    /* GLib would poll for a missing directory. Its parent's monitor reports its creation. */
    GFileMonitor *source = g_file_test(directory, G_FILE_TEST_IS_DIR)
                               ? g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL)
                               : NULL;
    if (source)
        g_signal_connect(source, "changed", G_CALLBACK(on_event), monitor);
    g_hash_table_insert(monitor->directories, g_strdup(directory), source);
}

/* Monitors each entry that a lookup of `path` passes through. `link` is the symlink that leads to
 * `path`, or NULL. */
static void monitor_lookup(BnPathMonitor *monitor, const char *path, const char *link, int depth)
{
    if (g_str_equal(path, "/") || depth > MAX_SYMLINK_DEPTH)
        return;
    GHashTable *dependents = g_hash_table_lookup(monitor->dependents, path);
    if (!dependents) {
        dependents = create_path_set();
        g_hash_table_insert(monitor->dependents, g_strdup(path), dependents);
    }
    if (!g_hash_table_add(dependents, g_strdup(link ? link : path)))
        return;
    g_autofree char *directory = g_path_get_dirname(path);
    monitor_lookup(monitor, directory, link, depth);
    monitor_directory(monitor, directory);

    g_autofree char *target = g_file_read_link(path, NULL);
    g_autofree char *real_directory = target ? realpath(directory, NULL) : NULL;
    if (real_directory) {
        g_autofree char *absolute = g_canonicalize_filename(target, real_directory);
        monitor_lookup(monitor, absolute, path, depth + 1);
        if (link)
            monitor_lookup(monitor, absolute, link, depth + 1);
    }
}

static void monitor_request(gpointer path, gpointer with_entries, gpointer monitor)
{
    monitor_lookup(monitor, path, NULL, 0);
    if (with_entries)
        monitor_directory(monitor, path);
}

void bn_path_monitor_add(BnPathMonitor *monitor, const char *path, bool with_entries)
{
    if (with_entries || !g_hash_table_contains(monitor->requests, path))
        g_hash_table_insert(monitor->requests, g_strdup(path), GINT_TO_POINTER(with_entries));
    monitor_request((char *)path, GINT_TO_POINTER(with_entries), monitor);
}

bool bn_path_is_affected(GHashTable *changes, const char *path)
{
    g_autofree char *prefix = g_strdup(path);
    for (char *end = prefix + strlen(prefix); end; end = strrchr(prefix, '/')) {
        *end = '\0';
        if (g_hash_table_contains(changes, prefix))
            return true;
    }
    return false;
}

static gboolean is_entry_affected(gpointer path, gpointer value, gpointer changes)
{
    return bn_path_is_affected(changes, path);
}

/* Whether the lookup of `path` may now pass through other entries than before. */
static gboolean may_have_moved(gpointer path, gpointer value, gpointer monitor)
{
    return g_hash_table_contains(((BnPathMonitor *)monitor)->directories, path) ||
           g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

GHashTable *bn_path_monitor_take_changes(BnPathMonitor *monitor)
{
    GHashTable *changes = monitor->changes;
    monitor->changes = create_path_set();
    if (g_hash_table_find(changes, may_have_moved, monitor)) {
        /* A monitor stays with the inode that it started on, wherever that has been moved. */
        g_hash_table_foreach_remove(monitor->directories, is_entry_affected, changes);
        g_hash_table_remove_all(monitor->dependents);
        g_hash_table_foreach(monitor->requests, monitor_request, monitor);
    }
    return changes;
}

BnPathMonitor *bn_path_monitor_new(BnPathChanged changed, void *data)
{
    BnPathMonitor *monitor = g_new(BnPathMonitor, 1);
    *monitor = (BnPathMonitor){
        .changed = changed,
        .data = data,
        .requests = create_path_set(),
        .directories = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_file_monitor),
        .dependents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                            (GDestroyNotify)g_hash_table_unref),
        .changes = create_path_set(),
    };
    return monitor;
}

void bn_path_monitor_free(BnPathMonitor *monitor)
{
    g_hash_table_unref(monitor->directories);
    g_hash_table_unref(monitor->requests);
    g_hash_table_unref(monitor->dependents);
    g_hash_table_unref(monitor->changes);
    g_free(monitor);
}
