#include "io/pack/pack.h"

#include "config.h"
#include "io/formats/format.h"
#include "io/pack/open.h"
#include "io/pack/store.h"
#include "io/pack/zip.h"
#include "io/storage/files.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "model/schema/elements.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

bool bn_pack_create(const char *directory, const char *const *depends, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(directory, NULL);
    g_autofree char *path = g_build_filename(absolute, "pack.xml", NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("the directory is a pack already; choose another"));
        return false;
    }
    const char *const *ids = depends ? depends : (const char *[]){BN_BUNDLED_ID, NULL};
    g_autofree char *name = g_filename_display_basename(absolute);
    g_autofree char *derived_id = bn_derive_id_from_name(name);
    g_autofree char *id =
        *derived_id && !g_strv_contains(ids, derived_id) && !g_str_equal(derived_id, BN_BUNDLED_ID)
            ? g_strdup(derived_id)
            : g_strconcat("my-", *derived_id ? derived_id : "pack", NULL);
    BnNode *root = bn_root_new("pack");
    bn_node_set(root, "id", id);
    bn_node_set(root, "name", name);
    bn_node_set(root, "version", "0.1.0");
    g_autoptr(BnDocument) manifest = bn_document_new(path, root);
    for (; *ids; ids++) {
        g_autoptr(BnWorkspace) other = depends && g_file_test(*ids, G_FILE_TEST_EXISTS)
                                           ? bn_open_workspace(*ids, NULL, NULL, NULL)
                                           : NULL;
        const char *dependency_id = other ? bn_pack_get_id(bn_workspace_get_own_pack(other)) : *ids;
        if (!bn_is_id(dependency_id)) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        _("'%s' is neither a pack nor the id of one"), *ids);
            return false;
        }
        bn_node_insert(root, NULL, bn_node_new_element("depends", "pack", dependency_id, NULL));
    }
    g_autoptr(GBytes) bytes = bn_serialise_document_for_path(bn_document_get_top(manifest), path);
    if (!bn_file_write_with_parents(path, bytes, error))
        return false;
    static const char *const subdirectories[] = {"art", "maps", "scenes", "ships", "stats"};
    for (size_t i = 0; i < G_N_ELEMENTS(subdirectories); i++) {
        g_autofree char *subdirectory = g_build_filename(absolute, subdirectories[i], NULL);
        g_mkdir_with_parents(subdirectory, 0777);
    }
    return true;
}

bool bn_pack_is_missing(const BnPack *pack)
{
    /* A directory inside a zip gives ENOTDIR. */
    return access(pack->directory, F_OK) != 0 && errno == ENOENT;
}

bool bn_pack_is_saved_scene(BnWorkspace *workspace)
{
    const char *path = bn_workspace_get_own_pack(workspace)->directory;
    return bn_workspace_exists(workspace, path) && bn_workspace_get_document(workspace, path, NULL);
}

bool bn_pack_is_writable(const BnPack *pack)
{
    const bool installed = g_str_equal(pack->directory, bn_get_bundled_pack_path()) &&
                           !g_str_equal(pack->directory, BN_SOURCE_DIR "/data/base");
    return !installed && g_file_test(pack->directory, G_FILE_TEST_IS_DIR) &&
           access(pack->directory, W_OK) == 0;
}

char *bn_pack_import_image(BnWorkspace *workspace, const char *path, GError **error)
{
    const BnPack *pack = bn_workspace_find_pack(workspace, path);
    if (pack)
        return g_strdup(bn_pack_get_relative_path(pack, path));
    /* Creating the directory again would hide that the pack has gone. */
    if (bn_pack_is_missing(bn_workspace_get_own_pack(workspace))) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("the pack's directory '%s' has been moved or deleted"),
                    bn_workspace_get_own_pack(workspace)->directory);
        return NULL;
    }
    g_autoptr(GBytes) bytes = bn_file_read(path, error);
    g_autofree char *name = g_filename_display_basename(path);
    for (int number = 1; bytes; number++) {
        g_autofree char *relative = number == 1 ? g_strconcat("art/", name, NULL)
                                                : g_strdup_printf("art/%d-%s", number, name);
        g_autofree char *existing_path = bn_workspace_find(workspace, relative);
        g_autofree char *copy =
            g_build_filename(bn_workspace_get_own_pack(workspace)->directory, relative, NULL);
        if (!existing_path)
            return bn_file_write_with_parents(copy, bytes, error) ? g_steal_pointer(&relative)
                                                                  : NULL;
    }
    return NULL;
}

char *bn_pack_install(const char *zip, BnProblems *problems)
{
    g_autofree char *absolute = g_canonicalize_filename(zip, NULL);
    g_autoptr(BnWorkspace) workspace = bn_workspace_new(bn_store_new());
    g_autofree char *directory =
        bn_zip_mount(bn_workspace_get_store(workspace), absolute, problems);
    if (!directory)
        return NULL;
    bn_workspace_add_pack(workspace, directory, problems);
    BnDocument *manifest = bn_workspace_get_own_pack(workspace)->manifest;
    if (!manifest || !bn_document_check_kind(manifest, BN_DOCUMENT_PACK, problems) ||
        !bn_manifest_check(bn_document_get_root(manifest), problems))
        return NULL;

    /* bn_manifest_check() guarantees that neither `id` nor `version` contains a slash. */
    g_autofree char *id = bn_record_dup_word(bn_document_get_root(manifest), "id");
    g_autofree char *version = bn_record_dup_word(bn_document_get_root(manifest), "version");
    g_autofree char *installed = bn_dup_installed_packs_directory();
    g_autofree char *path = g_strdup_printf("%s/%s-%s.zip", installed, id, version);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bn_file_read(absolute, &error);
    if (bytes && bn_file_write_with_parents(path, bytes, &error))
        return g_steal_pointer(&path);
    bn_problems_add_at(problems, BN_ERROR, absolute, 0, "%s", error->message);
    return NULL;
}
