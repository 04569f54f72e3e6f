#include "io/formats/format.h"
#include "io/formats/xml.h"
#include "io/pack/saved-scene.h"
#include "io/pack/store.h"
#include "io/pack/zip.h"
#include "io/storage/files.h"
#include "io/storage/program.h"
#include "model/document/file-path.h"
#include "model/map/image.h"
#include "model/pack/references.h"
#include "model/schema/record.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>
#include <string.h>

bool bn_saved_file_is_contained(const char *scene_path, const char *file_path, BnNode *root,
                                BnProblems *problems)
{
    bool is_contained = true;
    g_autoptr(GArray) references = bn_references_collect(root, BN_SYNTAX_PATH);
    BN_FOR_EACH_REFERENCE (reference, references) {
        g_autofree char *target = bn_reference_get_path(reference, file_path);
        if (reference->usage != BN_USAGE_REQUIRED || !target ||
            bn_path_get_suffix_below(target, scene_path))
            continue;
        is_contained = false;
        bn_problems_add(
            problems, BN_ERROR, reference->node, reference->attribute,
            _("'%s' is outside the saved scene, which must hold all its files; record the "
              "scene again"),
            bn_node_get(reference->node, reference->attribute));
    }
    return is_contained;
}

/* Returns the bytes of the <file> element `file`, or NULL with a diagnostic if it is invalid or
 * refers to a file outside the scene. */
static GBytes *decode_embedded_file(const BnNode *file, const char *scene_path, const char *path,
                                    BnProblems *problems)
{
    BnNode *root = bn_node_get_child(file, NULL);
    if (root)
        return bn_saved_file_is_contained(scene_path, path, root, problems)
                   ? bn_serialise_document_for_path(root, path)
                   : NULL;
    g_autofree char *text = bn_node_dup_text(file);
    /* The decoder would skip what is not base64, and give a damaged image. */
    if (text[strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/= \t\r\n")]) {
        bn_problems_add(problems, BN_ERROR, file, NULL,
                        _("this file is neither XML nor base64; record the scene again"));
        return NULL;
    }
    g_autoptr(GBytes) bytes = bn_node_decode_base64(file);
    /* Base64-encoded XML would bypass the containment check above. */
    g_autoptr(BnNode) decoded_xml = bn_xml_read(bytes, path, NULL, NULL);
    if (decoded_xml && !g_str_has_suffix(bn_node_get_child(decoded_xml, NULL)->name, "svg")) {
        bn_problems_add(problems, BN_WARNING, file, NULL,
                        _("only images may be in base64, so this file is left out; put its XML "
                          "here as it is"));
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

static void mount_file(BnStore *store, const char *scene_path, const BnNode *file,
                       BnProblems *problems)
{
    if (!bn_record_read(&bn_file_table, file, NULL, NULL, problems))
        return;
    const char *name = bn_node_get(file, "path");
    if (!bn_is_contained_path(name)) {
        bn_problems_add(problems, BN_ERROR, file, "path",
                        _("the path '%s' leaves the saved scene; use one like \"ships/a.xml\""),
                        name);
        return;
    }
    g_autofree char *path = g_build_filename(scene_path, name, NULL);
    if (store->exists(store, path)) {
        bn_problems_add(problems, BN_ERROR, file, "path",
                        _("the file '%s' is here twice; remove one"), name);
        return;
    }
    g_autoptr(GBytes) bytes = decode_embedded_file(file, scene_path, path, problems);
    if (bytes)
        bn_store_mount(store, path, bytes);
}

static void mount_bundled_art(BnStore *store, const char *scene_path)
{
    g_autofree char *directory = g_build_filename(bn_get_bundled_pack_path(), "art", NULL);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
    store->list(store, directory, sources);
    for (guint i = 0; i < sources->len; i++) {
        const char *source = sources->pdata[i];
        g_autofree char *path =
            g_strconcat(scene_path, source + strlen(bn_get_bundled_pack_path()), NULL);
        g_autoptr(GBytes) bytes =
            store->exists(store, path) ? NULL : store->read(store, source, NULL);
        if (bytes)
            bn_store_mount(store, path, bytes);
    }
}

static void mount_manifest(BnStore *store, const char *scene_path, const BnNode *scene)
{
    g_autofree char *path = g_build_filename(scene_path, "pack.xml", NULL);
    g_autoptr(BnNode) manifest =
        bn_node_new_element("pack", "format", "1", "id", "saved-scene", "version", "1", "name",
                            bn_node_get(scene, "name"), NULL);
    g_autoptr(GBytes) bytes = bn_xml_write(manifest, NULL);
    bn_store_mount(store, path, bytes);
}

static void mount_files(BnStore *store, const char *scene_path, const BnNode *saved,
                        BnProblems *problems)
{
    mount_manifest(store, scene_path, saved->parent);
    int count = 0;
    BN_FOR_EACH_CHILD (file, saved, "file") {
        if (++count > BN_SAVED_MAX_FILES) {
            bn_problems_add(problems, BN_ERROR, file, NULL,
                            _("a saved scene may hold at most %d files"), BN_SAVED_MAX_FILES);
            break;
        }
        mount_file(store, scene_path, file, problems);
    }
    mount_bundled_art(store, scene_path);
}

bool bn_saved_file_has_changed(BnWorkspace *workspace, BnDocument *document)
{
    g_autoptr(GBytes) bytes = bn_workspace_read(workspace, bn_document_get_path(document), NULL);
    return bn_compute_fingerprint(bytes) != bn_document_get_fingerprint(document);
}

/* A file with unsaved edits is not reloaded, but becomes a conflict for the next save. */
static void reload_changed_files(BnWorkspace *workspace)
{
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        if (!bn_workspace_find_pack(workspace, bn_document_get_path(document)) ||
            !bn_saved_file_has_changed(workspace, document))
            continue;
        if (bn_document_is_modified(document))
            bn_document_mark_diverged(document, bn_document_get_fingerprint(document));
        else
            bn_workspace_revert(workspace, document, NULL);
    }
}

/* The scene gets a new root when it is reloaded, or edited as XML. */
static void on_scene_changed(BnDocument *scene, const BnChange *change, BnWorkspace *workspace)
{
    const BnNode *saved = bn_scene_get_saved_element(bn_document_get_root(scene));
    if (change->kind != BN_CHANGE_CHILDREN || change->node != bn_document_get_top(scene) || !saved)
        return;
    BnStore *store = bn_workspace_get_store(workspace);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    store->list(store, bn_document_get_path(scene), paths);
    for (guint i = 0; i < paths->len; i++) {
        bn_store_mount(store, paths->pdata[i], NULL);
        bn_workspace_clear_load_error(workspace, paths->pdata[i]);
    }
    mount_files(store, bn_document_get_path(scene), saved, NULL);
    bn_image_invalidate_all(workspace);
    /* The reloads join the open step, so undo and redo restore the documents themselves. */
    if (bn_history_is_open(bn_workspace_get_history(workspace)))
        reload_changed_files(workspace);
}

bool bn_saved_scene_mount(BnWorkspace *workspace, const char *path, BnProblems *problems)
{
    /* A path into a zip cannot be read yet, and the workspace would remember that it failed. */
    BnStore *store = bn_workspace_get_store(workspace);
    BnDocument *document =
        store->exists(store, path) ? bn_workspace_get_document(workspace, path, NULL) : NULL;
    const BnNode *saved =
        document ? bn_scene_get_saved_element(bn_document_get_root(document)) : NULL;
    if (!saved)
        return false;
    mount_files(store, path, saved, problems);
    bn_workspace_add_pack(workspace, path, problems);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_scene_changed), workspace, 0);
    return true;
}

BnWorkspace *bn_saved_scene_open(BnDocument *scene, BnProblems *problems)
{
    BnWorkspace *workspace = bn_workspace_new(bn_store_new());
    g_autoptr(GBytes) bytes = bn_serialise_document(bn_document_get_top(scene));
    bn_store_mount(bn_workspace_get_store(workspace), bn_document_get_path(scene), bytes);
    bn_saved_scene_mount(workspace, bn_document_get_path(scene), problems);
    return workspace;
}
