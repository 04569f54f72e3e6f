/* Writes edits to embedded documents back into the saved scene that contains them. */
#include "io/formats/format.h"
#include "io/pack/saved-scene.h"
#include "io/pack/store.h"
#include "io/replay/saved-file-node.h"
#include "io/storage/files.h"
#include "model/pack/contents.h"
#include "model/schema/replay-elements.h"

static void embed_document(BnWorkspace *workspace, BnNode *saved, BnDocument *document,
                           const char *name)
{
    /* A separate history, because saving is not an undo step. */
    g_autoptr(BnHistory) history = bn_history_new();
    BnNode *previous = bn_node_get_child(saved, "file");
    while (previous && g_strcmp0(bn_node_get(previous, "path"), name) != 0)
        previous = bn_node_get_next_sibling(previous, "file");
    const BnNode *root = bn_document_get_root(document);
    BnNode *file = root ? bn_saved_file_node_new(name, bn_node_copy(root)) : NULL;
    bn_history_begin(history, NULL);
    if (file)
        bn_edit_insert(history, saved,
                       previous ? previous : bn_node_find_insertion_point(saved, "file"), file);
    if (previous)
        bn_edit_remove(history, previous);
    bn_history_commit(history);

    g_autoptr(GBytes) bytes =
        file ? bn_serialise_document_for_path(file->first, bn_document_get_path(document)) : NULL;
    bn_store_mount(bn_workspace_get_store(workspace), bn_document_get_path(document), bytes);
    bn_document_mark_saved(document, bn_compute_fingerprint(bytes));
}

void bn_saved_scene_embed_edits(BnWorkspace *workspace, GPtrArray *documents)
{
    const BnPack *pack = bn_workspace_get_own_pack(workspace);
    BnDocument *scene = bn_workspace_exists(workspace, pack->directory)
                            ? bn_workspace_get_document(workspace, pack->directory, NULL)
                            : NULL;
    BnNode *saved = scene ? bn_scene_get_saved_element(bn_document_get_root(scene)) : NULL;
    for (guint i = 0; saved && i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        const char *path = bn_document_get_path(document);
        if (!bn_document_is_modified(document) || document == pack->manifest ||
            !bn_workspace_find_pack(workspace, path))
            continue;
        /* The scene would not open again with such a file in it. */
        BnNode *root = bn_document_get_root(document);
        if (root && !bn_saved_file_is_contained(pack->directory, path, root, NULL))
            continue;
        if (bn_document_is_diverged(document) && bn_saved_file_has_changed(workspace, document))
            bn_document_mark_diverged(scene, BN_FINGERPRINT_UNKNOWN);
        embed_document(workspace, saved, document, bn_pack_get_relative_path(pack, path));
        if (!g_ptr_array_find(documents, scene, NULL))
            g_ptr_array_add(documents, scene);
    }
}
