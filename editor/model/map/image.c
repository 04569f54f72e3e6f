#include "model/map/image.h"

#include "model/map/attributes.h"
#include "model/map/links.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Images that become ready within this time cause one redraw. */
#define NOTIFY_DELAY_MS 50

/* What a workspace has read, so that a file gives the same pointer each time. */
typedef struct BnImageCache {
    GHashTable *files_by_path; /* To a BnImageFile of `files`, or to NULL for a missing one. */
    GHashTable *files;         /* GBytes to BnImageFile. */
    /* The files from before bn_image_invalidate_all(), so that unchanged ones are not decoded
     * again. */
    GHashTable *previous_files;
    unsigned generation;
    guint notify_source;
} BnImageCache;

static void free_cache(BnImageCache *cache)
{
    g_clear_handle_id(&cache->notify_source, g_source_remove);
    g_hash_table_unref(cache->files_by_path);
    g_hash_table_unref(cache->files);
    g_hash_table_unref(cache->previous_files);
    g_free(cache);
}

static guint hash_size(gconstpointer bytes)
{
    return g_bytes_get_size((GBytes *)bytes);
}

static BnImageCache *get_cache(BnWorkspace *workspace)
{
    BnWorkspaceCaches *caches = bn_workspace_get_caches(workspace);
    BnImageCache *cache = caches->images.value;
    if (!cache) {
        cache = g_new0(BnImageCache, 1);
        cache->files_by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        cache->files = g_hash_table_new_full(hash_size, g_bytes_equal,
                                             (GDestroyNotify)g_bytes_unref, g_object_unref);
        cache->previous_files = g_hash_table_new_similar(cache->files);
        caches->images.value = cache;
        caches->images.free = free_cache;
    }
    return cache;
}

void bn_image_invalidate_all(BnWorkspace *workspace)
{
    BnImageCache *cache = get_cache(workspace);
    g_hash_table_remove_all(cache->files_by_path);
    if (g_hash_table_size(cache->files) > 0) {
        g_hash_table_unref(cache->previous_files);
        cache->previous_files = cache->files;
        cache->files = g_hash_table_new_similar(cache->files);
    }
    cache->generation++;
}

unsigned bn_image_get_generation(BnWorkspace *workspace)
{
    return get_cache(workspace)->generation;
}

static gboolean notify_workspace(gpointer workspace)
{
    if (bn_history_is_open(bn_workspace_get_history(workspace)))
        return G_SOURCE_CONTINUE;
    BnImageCache *cache = get_cache(workspace);
    cache->notify_source = 0;
    cache->generation++;
    bn_workspace_emit_changed(workspace, &(BnChangeSet){.phase = BN_PHASE_IMAGES});
    return G_SOURCE_REMOVE;
}

static void on_decoded(BnWorkspace *workspace)
{
    BnImageCache *cache = get_cache(workspace);
    if (!cache->notify_source)
        cache->notify_source = g_timeout_add(NOTIFY_DELAY_MS, notify_workspace, workspace);
}

/* The cache's file with the content `bytes`. */
static BnImageFile *intern_file(BnWorkspace *workspace, GBytes *bytes)
{
    const BnImageCache *cache = get_cache(workspace);
    BnImageFile *file = g_hash_table_lookup(cache->files, bytes);
    if (file)
        return file;
    gpointer key;
    if (!g_hash_table_steal_extended(cache->previous_files, bytes, &key, (gpointer *)&file)) {
        key = g_bytes_ref(bytes);
        file = bn_image_file_new(bn_workspace_get_store(workspace)->image_decoder, bytes);
        g_signal_connect_object(file, "decoded", G_CALLBACK(on_decoded), workspace,
                                G_CONNECT_SWAPPED);
    }
    g_hash_table_insert(cache->files, key, file);
    return file;
}

GBytes *bn_image_read_bytes(BnWorkspace *workspace, const char *path, GError **error)
{
    BnStore *store = bn_workspace_get_store(workspace);
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    return store->read_limited(store, canonical, BN_IMAGE_MAX_FILE_BYTES, error);
}

BnImageFile *bn_image_open_file(BnWorkspace *workspace, const char *path)
{
    GHashTable *files_by_path = get_cache(workspace)->files_by_path;
    if (!g_hash_table_contains(files_by_path, path)) {
        g_autoptr(GBytes) bytes = bn_image_read_bytes(workspace, path, NULL);
        g_hash_table_insert(files_by_path, g_strdup(path),
                            bytes ? intern_file(workspace, bytes) : NULL);
    }
    return g_hash_table_lookup(files_by_path, path);
}

void bn_image_read(BnImage *image, BnWorkspace *workspace, const BnNode *node, BnProblems *problems)
{
    *image = (BnImage){
        .path = bn_map_resolve_reference(node, "source"),
        .width = bn_tmx_read_integer(node, "width", 0, 0, BN_IMAGE_MAX_STATED_SIDE, problems),
        .height = bn_tmx_read_integer(node, "height", 0, 0, BN_IMAGE_MAX_STATED_SIDE, problems),
        .transparent = bn_tmx_read_colour(node, "trans", 0, problems),
    };
    const BnNode *data = bn_node_get_child(node, "data");
    if (image->path) {
        g_set_object(&image->file, bn_image_open_file(workspace, image->path));
    } else if (data) {
        g_autoptr(GBytes) bytes = bn_node_decode_base64(data);
        g_set_object(&image->file, intern_file(workspace, bytes));
    }
    /* Tiled uses the measured size of an image, not the declared one. */
    const BnImageResult *size = image->file ? bn_image_file_measure(image->file) : NULL;
    if (size && size->status == BN_IMAGE_OK) {
        image->width = CLAMP(round(size->width), 1, BN_IMAGE_MAX_STATED_SIDE);
        image->height = CLAMP(round(size->height), 1, BN_IMAGE_MAX_STATED_SIDE);
    }
}

BnImage bn_image_copy(const BnImage *image)
{
    BnImage copy = *image;
    copy.path = g_strdup(image->path);
    copy.file = image->file ? g_object_ref(image->file) : NULL;
    return copy;
}

void bn_image_clear(BnImage *image)
{
    g_clear_pointer(&image->path, g_free);
    g_clear_object(&image->file);
}

/* Validates `file` at `side` pixels a side, or its own size for 0. Returns an error message that
 * names `name`, or NULL where it is valid or pending. A NULL `file` is one that cannot be read. */
static char *validate_file(BnImageFile *file, int side, const char *name)
{
    if (!file)
        return g_strdup_printf(_("cannot read image '%s'; check its permissions and size"), name);
    bn_image_file_request(
        file, (BnImageRequest){.operation = BN_IMAGE_VALIDATE, .width = side, .height = side});
    const BnImageResult *failure = bn_image_file_get_failure(file);
    return failure ? bn_image_describe_failure(failure, name) : NULL;
}

void bn_image_check(BnWorkspace *workspace, const BnNode *node, BnProblems *problems)
{
    BnImage image;
    bn_image_read(&image, workspace, node, NULL);
    if (image.path && !bn_workspace_exists(workspace, image.path)) {
        bn_map_report_unusable_file(workspace, node, "source", problems);
    } else if (image.path || image.file) {
        g_autofree char *message =
            validate_file(image.file, 0, image.path ? bn_node_get(node, "source") : "<data>");
        if (message)
            bn_problems_add(problems, BN_ERROR, node, "source", "%s", message);
    }
    bn_image_clear(&image);
}

void bn_image_check_embedded(BnWorkspace *workspace, const BnNode *node, BnProblems *problems)
{
    const char *source = bn_node_get(node, "source");
    if (bn_node_is(node, "image") && !(source && *source))
        bn_image_check(workspace, node, problems);
    BN_FOR_EACH_CHILD (child, node, NULL)
        bn_image_check_embedded(workspace, child, problems);
}

static void check_art_file(BnWorkspace *workspace, const char *path, BnProblems *problems)
{
    BnImageFile *file = bn_image_open_file(workspace, path);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message = validate_file(file, BN_ART_BASE_SIDE, name);
    if (message)
        bn_problems_add_at(problems, BN_ERROR, path, 0, "%s", message);
}

char *bn_art_get_variant_name(const char *name, const char *suffix)
{
    const char *extension = strrchr(name, '.');
    return extension ? g_strdup_printf("%.*s%s%s", (int)(extension - name), name, suffix, extension)
                     : NULL;
}

/* Checks `name`, and its variants with suffixes from `first_suffix` on. */
static void check_variants(BnWorkspace *workspace, const char *name, size_t first_suffix,
                           BnProblems *problems)
{
    /* In the order that the renderer appends them, each only to a name that exists. */
    static const char *const suffixes[] = {".top", ".climbing", ".wading", ".swimming", ".moving"};
    g_autofree char *path = name ? bn_workspace_find(workspace, name) : NULL;
    if (!path)
        return;
    check_art_file(workspace, path, problems);
    for (size_t i = first_suffix; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *variant = bn_art_get_variant_name(name, suffixes[i]);
        check_variants(workspace, variant, i + 1, problems);
    }
}

void bn_art_check(BnWorkspace *workspace, const char *name, BnProblems *problems)
{
    check_variants(workspace, name, 0, problems);
}

void bn_art_check_goods(BnWorkspace *workspace, const BnPack *pack, BnProblems *problems)
{
    g_autoptr(GPtrArray) paths = bn_workspace_list(workspace, pack, "art/goods", ".svg");
    for (guint i = 0; i < paths->len; i++)
        check_art_file(workspace, paths->pdata[i], problems);
}

void bn_image_report_failures(BnWorkspace *workspace, BnProblems *problems)
{
    GHashTable *files_by_path = get_cache(workspace)->files_by_path;
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(files_by_path), (GCompareFunc)strcmp);
    for (const GList *path = paths; path; path = path->next) {
        BnImageFile *file = g_hash_table_lookup(files_by_path, path->data);
        if (file && bn_image_file_get_failure(file))
            check_art_file(workspace, path->data, problems);
    }
}
