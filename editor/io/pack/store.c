#include "io/pack/store.h"

#include "io/formats/format.h"
#include "io/image/decoder.h"
#include "io/pack/saved-scene.h"
#include "io/storage/files.h"
#include "model/document/file-path.h"

#include <glib/gi18n.h>

typedef struct {
    BnStore interface;
    GHashTable *mounted;  /* Path to GBytes. */
    GHashTable *accesses; /* Path to BnAccess. */
    BnAccessObserver observer;
    void *observer_data;
} Store;

static void record_access(BnStore *interface, const char *path, BnAccess access)
{
    Store *store = (Store *)interface;
    const BnAccess known = GPOINTER_TO_UINT(g_hash_table_lookup(store->accesses, path));
    if (known & access)
        return;
    g_hash_table_insert(store->accesses, g_strdup(path), GUINT_TO_POINTER(known | access));
    if (store->observer)
        store->observer(path, known | access, store->observer_data);
}

/* Returns `path` in Unicode NFC, or NULL if it is ASCII or is not UTF-8. */
static char *compose_path(const char *path)
{
    return g_str_is_ascii(path) || !g_utf8_validate(path, -1, NULL)
               ? NULL
               : g_utf8_normalize(path, -1, G_NORMALIZE_NFC);
}

/* Archivers and file systems change a name's normalisation form, but not the references to it. So
 * mounted paths are equal if they are canonically equivalent. */
static guint hash_path(gconstpointer path)
{
    g_autofree char *composed = compose_path(path);
    return g_str_hash(composed ? composed : path);
}

static gboolean are_paths_equal(gconstpointer left, gconstpointer right)
{
    g_autofree char *composed_left = compose_path(left);
    g_autofree char *composed_right = compose_path(right);
    return g_str_equal(composed_left ? composed_left : left,
                       composed_right ? composed_right : right);
}

static GBytes *store_read_limited(BnStore *store, const char *path, goffset max_size,
                                  GError **error)
{
    record_access(store, path, BN_ACCESS_READ);
    GBytes *bytes = g_hash_table_lookup(((Store *)store)->mounted, path);
    return bytes ? g_bytes_ref(bytes) : bn_file_read_limited(path, max_size, error);
}

static GBytes *store_read(BnStore *store, const char *path, GError **error)
{
    return store_read_limited(store, path, BN_MAX_FILE_BYTES, error);
}

static bool store_exists(BnStore *store, const char *path)
{
    record_access(store, path, BN_ACCESS_READ);
    return g_hash_table_contains(((Store *)store)->mounted, path) ||
           g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* `visited` holds the real paths of the directories above, since a symlink can lead back to one. */
static void list_directory(BnStore *store, const char *directory, GPtrArray *visited,
                           GPtrArray *paths)
{
    record_access(store, directory, BN_ACCESS_LIST);
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    g_autofree char *real = realpath(directory, NULL);
    if (!entries || !real || g_ptr_array_find_with_equal_func(visited, real, g_str_equal, NULL))
        return;
    g_ptr_array_add(visited, real);
    for (const char *name; (name = g_dir_read_name(entries));) {
        if (name[0] == '.')
            continue;
        g_autofree char *path = g_build_filename(directory, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            list_directory(store, path, visited, paths);
        else
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_remove(visited, real);
}

static void store_list(BnStore *store, const char *directory, GPtrArray *paths)
{
    g_autoptr(GPtrArray) visited = g_ptr_array_new();
    list_directory(store, directory, visited, paths);
    GHashTableIter iter;
    const char *path;
    g_hash_table_iter_init(&iter, ((Store *)store)->mounted);
    while (g_hash_table_iter_next(&iter, (gpointer *)&path, NULL)) {
        if (bn_path_get_suffix_below(path, directory))
            g_ptr_array_add(paths, g_strdup(path));
    }
}

static BnDocument *store_load(BnStore *store, const char *path, BnProblems *problems)
{
    record_access(store, path, BN_ACCESS_LOAD);
    if (!bn_scan_document_file(path, problems))
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = store_read(store, path, &error);
    if (error) {
        bn_problems_add_at(problems, BN_ERROR, path, 0, _("cannot read the file: %s"),
                           error->message);
        return NULL;
    }
    BnNode *top = bn_parse_document(bytes, path, problems);
    if (!top)
        return NULL;
    BnDocument *document = bn_document_new(path, top);
    bn_document_mark_saved(document, bn_compute_fingerprint(bytes));
    return document;
}

static void store_free(BnStore *store)
{
    g_hash_table_unref(((Store *)store)->mounted);
    g_hash_table_unref(((Store *)store)->accesses);
    g_free(store);
}

BnStore *bn_store_new(void)
{
    Store *store = g_new0(Store, 1);
    store->interface =
        (BnStore){store_read, store_read_limited, store_exists,        store_list,
                  store_load, store_free,         bn_saved_scene_open, &bn_image_decoder};
    store->mounted =
        g_hash_table_new_full(hash_path, are_paths_equal, g_free, (GDestroyNotify)g_bytes_unref);
    store->accesses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return &store->interface;
}

void bn_store_mount(BnStore *store, const char *path, GBytes *bytes)
{
    if (bytes)
        g_hash_table_insert(((Store *)store)->mounted, g_strdup(path), g_bytes_ref(bytes));
    else
        g_hash_table_remove(((Store *)store)->mounted, path);
}

static gboolean is_path_below_directory(gpointer path, gpointer bytes, gpointer directory)
{
    return bn_path_get_suffix_below(path, directory) != NULL;
}

void bn_store_replace_mounts(BnStore *store, const char *directory, BnStore *source,
                             const char *source_directory)
{
    g_hash_table_foreach_remove(((Store *)store)->mounted, is_path_below_directory,
                                (char *)directory);
    GHashTableIter iter;
    const char *path;
    GBytes *bytes;
    g_hash_table_iter_init(&iter, ((Store *)source)->mounted);
    while (g_hash_table_iter_next(&iter, (gpointer *)&path, (gpointer *)&bytes)) {
        const char *relative = bn_path_get_suffix_below(path, source_directory);
        g_autofree char *target = relative ? g_build_filename(directory, relative, NULL) : NULL;
        if (target)
            bn_store_mount(store, target, bytes);
    }
}

GHashTable *bn_store_get_accesses(BnStore *store)
{
    return ((Store *)store)->accesses;
}

void bn_store_set_observer(BnStore *store, BnAccessObserver observer, void *data)
{
    ((Store *)store)->observer = observer;
    ((Store *)store)->observer_data = data;
    GHashTableIter iter;
    const char *path;
    gpointer access;
    g_hash_table_iter_init(&iter, ((Store *)store)->accesses);
    while (observer && g_hash_table_iter_next(&iter, (gpointer *)&path, &access))
        observer(path, GPOINTER_TO_UINT(access), data);
}
