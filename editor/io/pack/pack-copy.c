#include "io/pack/pack-copy.h"

#include "io/formats/format.h"
#include "io/pack/open.h"
#include "io/pack/pack-location.h"
#include "io/storage/files.h"
#include "model/document/file-path.h"
#include "model/pack/contents.h"
#include "model/pack/references.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

char *bn_pack_get_copy_name(BnWorkspace *workspace, const char *path)
{
    const BnPack *pack = bn_workspace_find_pack(workspace, path);
    if (pack)
        return g_strdup(bn_pack_get_relative_path(pack, path));
    if (!g_str_equal(path, bn_workspace_get_own_pack(workspace)->directory))
        return NULL;
    g_autofree char *id = bn_content_dup_id(workspace, BN_DOCUMENT_SCENE, path);
    return bn_content_build_relative_path(BN_DOCUMENT_SCENE, id, BN_DEFAULT_FORMAT);
}

char *bn_pack_get_current_path(BnWorkspace *workspace, const char *path)
{
    g_autofree char *directory = NULL;
    if (g_file_test(path, G_FILE_TEST_EXISTS) ||
        bn_pack_locate(workspace, &directory) == BN_PACK_PRESENT || !directory)
        return g_strdup(path);
    /* A file outside the pack has moved with it if a common ancestor was renamed. */
    return bn_pack_relocate_path(path, bn_workspace_get_own_pack(workspace)->directory, directory);
}

typedef struct {
    BnWorkspace *workspace;
    const char *path;
    const char *new_path;
    bool is_rewritten;
} Relocation;

static void relocate_reference(BnNode *node, const char *attribute, Relocation *relocation)
{
    BnWorkspace *workspace = relocation->workspace;
    const char *reference = bn_node_get(node, attribute);
    g_autofree char *target = bn_path_resolve(relocation->path, reference);
    if (g_path_is_absolute(reference) || bn_workspace_find_pack(workspace, target) ==
                                             bn_workspace_find_pack(workspace, relocation->path))
        return;
    g_autofree char *current = bn_pack_get_current_path(workspace, target);
    g_autofree char *rebased = bn_path_make_relative(relocation->new_path, current);
    relocation->is_rewritten |= !g_str_equal(rebased, reference);
    bn_node_set(node, attribute, rebased);
}

static BnNode *relocate_tree(BnDocument *document, Relocation *relocation)
{
    BnNode *top = bn_node_copy(bn_document_get_top(document));
    BnNode *root = bn_node_get_child(top, NULL);
    /* The files that a saved scene embeds become files of the pack. */
    if (bn_scene_get_saved_element(root) &&
        g_str_equal(relocation->path,
                    bn_workspace_get_own_pack(relocation->workspace)->directory)) {
        bn_node_remove(bn_scene_get_saved_element(root));
        relocation->is_rewritten = true;
    } else {
        g_autoptr(GArray) references = bn_references_collect(top, BN_SYNTAX_PATH);
        BN_FOR_EACH_REFERENCE (reference, references)
            relocate_reference(reference->node, reference->attribute, relocation);
    }
    return top;
}

BnNode *bn_pack_copy_tree(BnWorkspace *workspace, BnDocument *document, const char *new_path)
{
    return relocate_tree(document,
                         &(Relocation){workspace, bn_document_get_path(document), new_path, false});
}

/* Writes `output_path`, with references that are correct once it is at `new_path`. `document` is
 * NULL for a file that is not loaded. */
static bool copy_file(BnWorkspace *workspace, const char *path, BnDocument *document,
                      const char *new_path, const char *output_path, GError **error)
{
    g_autofree char *current = bn_pack_get_current_path(workspace, path);
    Relocation relocation = {workspace, path, new_path, false};
    g_autoptr(BnNode) top = document ? relocate_tree(document, &relocation) : NULL;
    const bool is_unchanged =
        !document || (!relocation.is_rewritten && !bn_document_is_modified(document));
    g_autoptr(GBytes) bytes =
        is_unchanged ? bn_workspace_read(workspace, current, document ? NULL : error) : NULL;
    if (!bytes && document)
        bytes = bn_serialise_document_for_path(top, new_path);
    if (bytes)
        return bn_file_write_with_parents(output_path, bytes, error);
    g_prefix_error(error, _("cannot read '%s': "), current);
    return false;
}

/* Returns the real path of a file that a symlink in a pack points to outside the packs, or NULL. */
static char *get_external_target(BnWorkspace *workspace, const char *path)
{
    g_autofree char *current = bn_pack_get_current_path(workspace, path);
    g_autofree char *directory = NULL;
    bn_pack_locate(workspace, &directory);
    return bn_resolve_external_path(workspace, current, (const char *[]){directory, NULL});
}

static bool copy_file_or_link(BnWorkspace *workspace, const char *path, BnDocument *document,
                              const char *new_path, const char *output_path, GError **error)
{
    /* A copy of the content would let an export take an external file without confirmation. */
    g_autofree char *target = document ? NULL : get_external_target(workspace, path);
    if (!target)
        return copy_file(workspace, path, document, new_path, output_path, error);
    g_autofree char *parent = g_path_get_dirname(output_path);
    if (g_mkdir_with_parents(parent, 0777) == 0 && symlink(target, output_path) == 0)
        return true;
    bn_set_error_from_errno(error);
    g_prefix_error(error, _("cannot write '%s': "), new_path);
    return false;
}

static BnDocument *load_if_document(BnWorkspace *workspace, const char *path)
{
    return bn_filename_is_document(path) ? bn_workspace_get_document(workspace, path, NULL) : NULL;
}

bool bn_pack_copy_file(BnWorkspace *workspace, const char *path, const char *new_path,
                       GError **error)
{
    return copy_file_or_link(workspace, path, load_if_document(workspace, path), new_path, new_path,
                             error);
}

/* Returns a table from the path of each file of the own pack to its document, or to NULL. */
static GHashTable *list_files(BnWorkspace *workspace)
{
    const BnPack *pack = bn_workspace_get_own_pack(workspace);
    GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *directory = NULL;
    bn_pack_locate(workspace, &directory);
    g_autoptr(GPtrArray) stored = g_ptr_array_new_with_free_func(g_free);
    BnStore *store = bn_workspace_get_store(workspace);
    if (directory)
        store->list(store, directory, stored);
    for (guint i = 0; i < stored->len; i++) {
        char *path = g_build_filename(pack->directory,
                                      bn_path_get_suffix_below(stored->pdata[i], directory), NULL);
        /* A dangling symlink or a socket has no content. */
        if (store->exists(store, stored->pdata[i]))
            g_hash_table_insert(files, g_strdup(path), load_if_document(workspace, path));
        g_free(path);
    }
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    for (guint i = 0; i < documents->len; i++) {
        const char *path = bn_document_get_path(documents->pdata[i]);
        if (!bn_document_get_root(documents->pdata[i]))
            g_hash_table_remove(files, path);
        else if (bn_path_get_suffix_below(path, pack->directory) ||
                 g_str_equal(path, pack->directory))
            g_hash_table_insert(files, g_strdup(path), documents->pdata[i]);
    }
    return files;
}

static bool copy_files(BnWorkspace *workspace, const char *directory, const char *output_directory,
                       GError **error)
{
    g_autoptr(GHashTable) files = list_files(workspace);
    GHashTableIter iter;
    const char *path;
    BnDocument *document;
    g_hash_table_iter_init(&iter, files);
    while (g_hash_table_iter_next(&iter, (gpointer *)&path, (gpointer *)&document)) {
        const char *relative =
            bn_path_get_suffix_below(path, bn_workspace_get_own_pack(workspace)->directory);
        g_autofree char *name =
            relative ? g_strdup(relative) : bn_pack_get_copy_name(workspace, path);
        g_autofree char *new_path = g_build_filename(directory, name, NULL);
        g_autofree char *output_path = g_build_filename(output_directory, name, NULL);
        if (!copy_file_or_link(workspace, path, document, new_path, output_path, error))
            return false;
    }
    return true;
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) entries =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

static bool check_destination(BnWorkspace *workspace, const char *directory, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    g_autofree char *own_directory = NULL;
    bn_pack_locate(workspace, &own_directory);
    if (entries ? g_dir_read_name(entries) != NULL : g_file_test(directory, G_FILE_TEST_EXISTS))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                    _("'%s' exists and is not an empty directory; choose a new name"), directory);
    else if (own_directory && bn_path_get_suffix_below(directory, own_directory))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_WOULD_RECURSE,
                    _("'%s' is inside the pack; choose a directory outside it"), directory);
    else
        return true;
    return false;
}

bool bn_pack_copy(BnWorkspace *workspace, const char *directory, GError **error)
{
    if (!check_destination(workspace, directory, error))
        return false;
    g_autofree char *parent = g_path_get_dirname(directory);
    g_autofree char *temporary = g_build_filename(parent, ".ballonet-pack-XXXXXX", NULL);
    const bool is_created =
        g_mkdir_with_parents(parent, 0777) == 0 && g_mkdtemp_full(temporary, 0777);
    const bool is_copied = is_created && copy_files(workspace, directory, temporary, error);
    /* rename() replaces nothing but an empty directory. */
    if (is_copied && g_rename(temporary, directory) == 0)
        return true;
    if (!is_created || is_copied) {
        bn_set_error_from_errno(error);
        g_prefix_error(error, _("cannot write '%s': "), directory);
    }
    if (is_created)
        remove_tree(temporary);
    return false;
}
