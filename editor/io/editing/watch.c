#include "io/editing/watch.h"

#include "io/pack/open.h"
#include "io/pack/pack.h"
#include "io/pack/save.h"
#include "io/pack/store.h"
#include "io/pack/zip.h"
#include "io/storage/files.h"
#include "io/storage/path-monitor.h"
#include "model/map/image.h"

#include <glib/gi18n.h>

/* Debounces programs that write a file in several steps, or many files at once. */
#define DEBOUNCE_MS 200

struct BnWatch {
    BnWorkspace *workspace;
    BnWatcher watcher;
    BnPathMonitor *monitor;
    GHashTable *archives; /* The BnPack of each zipped pack, to the zip's path. */
    guint timer;
};

/* Replaces the files below `directory` with those of the pack in the zip at `path`, whose own
 * top directory may have another name by now. A broken zip changes nothing. */
static void remount_archive(BnWatch *watch, const char *path, const char *directory)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnStore *source = bn_store_new();
    g_autofree char *source_directory = bn_zip_mount(source, path, problems);
    if (source_directory)
        bn_store_replace_mounts(bn_workspace_get_store(watch->workspace), directory, source,
                                source_directory);
    else
        watch->watcher.on_parse_error(bn_problems_get(problems, 0), watch->watcher.data);
    source->free(source);
}

static bool has_file_changed(BnWatch *watch, BnDocument *document)
{
    const char *path = bn_document_get_path(document);
    const BnPack *pack = bn_workspace_find_pack(watch->workspace, path);
    if (pack && g_hash_table_contains(watch->archives, pack)) {
        g_autoptr(GBytes) bytes = bn_workspace_read(watch->workspace, path, NULL);
        return bn_compute_fingerprint(bytes) != bn_document_get_fingerprint(document);
    }
    /* The documents of a moved or deleted pack stay loaded, so that Save As can write them. Those
     * inside a saved scene follow the scene's own document. */
    if (pack && (bn_pack_is_missing(pack) || g_file_test(pack->directory, G_FILE_TEST_IS_REGULAR)))
        return false;
    return bn_has_changed_on_disk(document);
}

/* Reloads the affected documents as one undo step, and then reports those that it cannot. */
static void reload_documents(BnWatch *watch, GHashTable *changes)
{
    BnHistory *history = bn_workspace_get_history(watch->workspace);
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(watch->workspace);
    g_autoptr(GPtrArray) conflicts = g_ptr_array_new();
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_history_begin(history, _("Reload from Disk"));
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        if (!bn_path_is_affected(changes, bn_document_get_path(document)) ||
            !has_file_changed(watch, document))
            continue;
        if (bn_document_is_modified(document)) {
            bn_workspace_validate_stored_file(watch->workspace, document);
            g_ptr_array_add(conflicts, document);
        } else {
            bn_workspace_revert(watch->workspace, document, problems);
        }
    }
    bn_history_commit_reload(history);
    if (bn_problems_get_first_error(problems))
        watch->watcher.on_parse_error(bn_problems_get_first_error(problems), watch->watcher.data);
    for (guint i = 0; i < conflicts->len; i++)
        watch->watcher.on_conflict(conflicts->pdata[i], watch->watcher.data);
}

/* Drops what the workspace has cached about the affected files. */
static void invalidate_caches(BnWatch *watch, GHashTable *changes)
{
    bool has_image = false;
    GHashTableIter iter;
    const char *path;
    gpointer access;
    g_hash_table_iter_init(&iter, bn_store_get_accesses(bn_workspace_get_store(watch->workspace)));
    while (g_hash_table_iter_next(&iter, (gpointer *)&path, &access)) {
        if (!bn_path_is_affected(changes, path))
            continue;
        bn_workspace_clear_load_error(watch->workspace, path);
        has_image |= !(GPOINTER_TO_UINT(access) & (BN_ACCESS_LOAD | BN_ACCESS_LIST));
    }
    if (has_image)
        bn_image_invalidate_all(watch->workspace);
}

static gboolean apply_changes(gpointer data)
{
    BnWatch *watch = data;
    if (bn_history_is_open(bn_workspace_get_history(watch->workspace)))
        return G_SOURCE_CONTINUE;
    watch->timer = 0;
    g_autoptr(GHashTable) changes = bn_path_monitor_take_changes(watch->monitor);
    for (int i = 0; i < bn_workspace_get_pack_count(watch->workspace); i++) {
        const BnPack *pack = bn_workspace_get_pack(watch->workspace, i);
        const char *archive = g_hash_table_lookup(watch->archives, pack);
        if (archive && bn_path_is_affected(changes, archive))
            remount_archive(watch, archive, pack->directory);
    }
    invalidate_caches(watch, changes);
    reload_documents(watch, changes);
    return G_SOURCE_REMOVE;
}

static void schedule_update(bool is_deletion, void *data)
{
    BnWatch *watch = data;
    /* A recursive deletion removes the pack's directory last, and must not empty its documents. */
    if (is_deletion)
        g_clear_handle_id(&watch->timer, g_source_remove);
    if (!watch->timer)
        watch->timer = g_timeout_add(DEBOUNCE_MS, apply_changes, watch);
}

static void monitor_access(const char *path, BnAccess access, void *monitor)
{
    bn_path_monitor_add(monitor, path, access & BN_ACCESS_LIST);
}

BnWatch *bn_watch_new(BnWorkspace *workspace, const BnWatcher *watcher)
{
    BnWatch *watch = g_new0(BnWatch, 1);
    watch->workspace = g_object_ref(workspace);
    watch->watcher = *watcher;
    watch->monitor = bn_path_monitor_new(schedule_update, watch);
    watch->archives = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (int i = 0; i < bn_workspace_get_pack_count(workspace); i++) {
        const BnPack *pack = bn_workspace_get_pack(workspace, i);
        g_autofree char *location = bn_pack_dup_location(pack);
        if (bn_is_zip(location))
            g_hash_table_insert(watch->archives, (gpointer)pack, g_steal_pointer(&location));
    }
    bn_store_set_observer(bn_workspace_get_store(workspace), monitor_access, watch->monitor);
    return watch;
}

void bn_watch_free(BnWatch *watch)
{
    bn_store_set_observer(bn_workspace_get_store(watch->workspace), NULL, NULL);
    g_clear_handle_id(&watch->timer, g_source_remove);
    bn_path_monitor_free(watch->monitor);
    g_hash_table_unref(watch->archives);
    g_object_unref(watch->workspace);
    g_free(watch);
}
