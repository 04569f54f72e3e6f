#include "io/pack/map-import.h"

#include "io/pack/pack.h"
#include "io/storage/files.h"
#include "model/document/file-path.h"
#include "model/map/image.h"
#include "model/map/links.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "model/pack/references.h"

#include <glib/gi18n.h>
#include <string.h>

/* Returns the path for the copy of a dependency's file, or `path` for any other file. The name
 * starts with the own pack's id, so that it overrides nothing. */
static char *get_import_path(BnWorkspace *workspace, const char *path)
{
    const BnPack *own_pack = bn_workspace_get_own_pack(workspace);
    const BnPack *pack = bn_workspace_find_pack(workspace, path);
    if (!pack || pack == own_pack)
        return g_strdup(path);
    const char *relative_path = path + strlen(pack->directory);
    const char *name = strrchr(relative_path, '/') + 1;
    return g_strdup_printf("%s%.*s%s-%s", own_pack->directory, (int)(name - relative_path),
                           relative_path, bn_pack_get_id(own_pack), name);
}

static char *copy_image(BnWorkspace *workspace, const char *path, GError **error)
{
    g_autofree char *copy = get_import_path(workspace, path);
    if (bn_workspace_exists(workspace, copy))
        return g_steal_pointer(&copy);
    g_autoptr(GBytes) bytes = bn_image_read_bytes(workspace, path, error);
    if (!bytes)
        return NULL;
    bn_image_invalidate_all(workspace);
    return bn_file_write_with_parents(copy, bytes, error) ? g_steal_pointer(&copy) : NULL;
}

/* Copies the images of `tileset`, which moves from `original_path` to `copy_path`. */
static bool copy_images(BnWorkspace *workspace, BnNode *tileset, const char *original_path,
                        const char *copy_path, GError **error)
{
    bn_references_rebase(tileset, original_path, copy_path);
    g_autoptr(GArray) references = bn_references_collect(tileset, BN_SYNTAX_PATH);
    BN_FOR_EACH_REFERENCE (reference, references) {
        g_autofree char *path = bn_reference_get_path(reference, copy_path);
        if (!bn_node_is(reference->node, "image"))
            continue;
        g_autofree char *copy = copy_image(workspace, path, error);
        if (!copy)
            return false;
        g_autofree char *relative = bn_path_make_relative(copy_path, copy);
        bn_node_set(reference->node, reference->attribute, relative);
    }
    return true;
}

char *bn_import_tileset(BnWorkspace *workspace, const char *path, GError **error)
{
    const BnNode *root = bn_map_open_root(workspace, path, BN_DOCUMENT_TILESET);
    if (!root) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("'%s' is not a TSX tileset that can be read"), path);
        return NULL;
    }
    g_autofree char *copy = get_import_path(workspace, path);
    if (bn_workspace_exists(workspace, copy))
        return g_steal_pointer(&copy);
    g_autoptr(BnNode) top = bn_node_copy(root->parent);
    if (!copy_images(workspace, top, path, copy, error))
        return NULL;
    bn_workspace_create(workspace, copy, g_steal_pointer(&top));
    return g_steal_pointer(&copy);
}

/* An image that is too slow to wait for passes, and Problems lists it if it then fails. */
static bool check_decodable(BnWorkspace *workspace, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = bn_image_read_bytes(workspace, path, error);
    if (!bytes)
        return false;
    /* A file outside the packs is not monitored, so the cache may be stale. */
    bn_image_invalidate_all(workspace);
    BnImageFile *file = bn_image_open_file(workspace, path);
    if (!file)
        return true;
    bn_image_file_measure(file);
    bn_image_file_request(file, (BnImageRequest){.operation = BN_IMAGE_DECODE});
    const BnImageResult *failure = bn_image_file_get_failure(file);
    if (failure) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *message = bn_image_describe_failure(failure, name);
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
    }
    return !failure;
}

char *bn_import_image(BnWorkspace *workspace, const char *referrer_path, const char *path,
                      GError **error)
{
    if (!check_decodable(workspace, path, error))
        return NULL;
    if (bn_workspace_find_pack(workspace, referrer_path) != bn_workspace_get_own_pack(workspace))
        return g_strdup(path);
    if (bn_workspace_find_pack(workspace, path))
        return copy_image(workspace, path, error);
    g_autofree char *name = bn_pack_import_image(workspace, path, error);
    bn_image_invalidate_all(workspace);
    return name ? bn_workspace_find(workspace, name) : NULL;
}
