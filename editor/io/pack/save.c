#include "io/pack/save.h"

#include "io/formats/format.h"
#include "io/storage/file-batch.h"

#include <glib/gi18n.h>

#define MAX_RENUMBERED_BYTES (4 << 20)

bool bn_has_changed_on_disk(BnDocument *document)
{
    uint64_t fingerprint;
    bn_file_compute_fingerprint(bn_document_get_path(document), &fingerprint, NULL);
    return fingerprint != bn_document_get_fingerprint(document);
}

static void copy_lines(BnNode *node, const BnNode *source)
{
    const BnNode *source_child = bn_node_get_child(source, NULL);
    for (BnNode *child = bn_node_get_child(node, NULL); child && source_child;
         child = bn_node_get_next_sibling(child, NULL)) {
        child->line = source_child->line;
        copy_lines(child, source_child);
        source_child = bn_node_get_next_sibling(source_child, NULL);
    }
}

void bn_renumber_lines(BnDocument *document, GBytes *bytes)
{
    g_autoptr(BnNode) written = g_bytes_get_size(bytes) <= MAX_RENUMBERED_BYTES
                                    ? bn_parse_document(bytes, bn_document_get_path(document), NULL)
                                    : NULL;
    copy_lines(bn_document_get_top(document), written);
}

bool bn_save_would_delete(BnDocument *document)
{
    return !bn_document_get_root(document) && bn_document_is_modified(document) &&
           bn_document_get_fingerprint(document) != 0 && !bn_document_get_rename_target(document);
}

/* Maps each document that a rename gave its content to the path that this came from. */
static GHashTable *find_previous_paths(const GPtrArray *documents)
{
    GHashTable *paths = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *target = bn_document_get_rename_target(documents->pdata[i]);
        if (target && bn_document_get_fingerprint(documents->pdata[i]) != 0)
            g_hash_table_insert(paths, target, (char *)bn_document_get_path(documents->pdata[i]));
    }
    return paths;
}

static BnFileOperation choose_operation(BnDocument *document, GHashTable *saved_documents,
                                        BnDeleteMode delete_mode)
{
    if (bn_document_get_root(document))
        return BN_FILE_WRITE;
    BnDocument *target = bn_document_get_rename_target(document);
    if (target &&
        (!bn_document_is_modified(target) || g_hash_table_contains(saved_documents, target)))
        return BN_FILE_UNLINK;
    return delete_mode == BN_DELETE_PERMANENTLY ? BN_FILE_TRASH_OR_UNLINK : BN_FILE_TRASH;
}

/* `*new_fingerprint` receives that of the file after the commit. */
static bool stage_document(BnFileBatch *batch, BnDocument *document, BnFileOperation operation,
                           const char *previous_path, uint64_t *new_fingerprint, GError **error)
{
    const uint64_t base_fingerprint = bn_document_get_fingerprint(document);
    g_autoptr(GBytes) bytes = operation == BN_FILE_WRITE
                                  ? bn_serialise_document_for_path(bn_document_get_top(document),
                                                                   bn_document_get_path(document))
                                  : NULL;
    *new_fingerprint = bn_compute_fingerprint(bytes);
    if (bytes)
        bn_renumber_lines(document, bytes);
    const BnFileChange change = {operation,         bn_document_get_path(document),
                                 &base_fingerprint, bytes,
                                 previous_path,     .create_directories = true};
    g_autoptr(GError) cause = NULL;
    if (bn_file_batch_add(batch, &change, &cause))
        return true;
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
        g_set_error(error, cause->domain, cause->code,
                    _("%s; a file inside an archive cannot be saved"), cause->message);
    else
        g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

bool bn_save_full(BnWorkspace *workspace, GPtrArray *documents, BnDeleteMode delete_mode,
                  BnDocument **conflict, GError **error)
{
    g_autoptr(GHashTable) saved_documents = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) modified = g_ptr_array_new();
    for (guint i = 0; i < documents->len; i++) {
        if (bn_document_is_modified(documents->pdata[i]) &&
            g_hash_table_add(saved_documents, documents->pdata[i]))
            g_ptr_array_add(modified, documents->pdata[i]);
    }
    g_autoptr(GHashTable) previous_paths = find_previous_paths(modified);
    g_autofree uint64_t *fingerprints = g_new0(uint64_t, modified->len);
    BnFileBatch *batch = bn_file_batch_new();
    bool saved = true;
    for (guint i = 0; saved && i < modified->len; i++) {
        BnDocument *document = modified->pdata[i];
        saved = stage_document(
            batch, document, choose_operation(document, saved_documents, delete_mode),
            g_hash_table_lookup(previous_paths, document), &fingerprints[i], error);
    }
    saved = saved && bn_file_batch_commit(batch, error);
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    for (guint i = 0; i < modified->len; i++) {
        const BnFileStatus status = bn_file_batch_get_status(batch, i);
        if (status == BN_FILE_COMMITTED) {
            bn_document_mark_saved(modified->pdata[i], fingerprints[i]);
            g_ptr_array_add(written, modified->pdata[i]);
        } else if (status == BN_FILE_CONFLICTED && conflict) {
            *conflict = modified->pdata[i];
        }
    }
    bn_file_batch_free(batch);
    bn_workspace_emit_changed(
        workspace, &(BnChangeSet){BN_PHASE_SAVE, (BnDocument **)written->pdata, written->len});
    return saved;
}

bool bn_save_documents(BnWorkspace *workspace, GPtrArray *documents, GError **error)
{
    return bn_save_full(workspace, documents, BN_DELETE_TO_TRASH_ONLY, NULL, error);
}

bool bn_save_all(BnWorkspace *workspace, GError **error)
{
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    return bn_save_documents(workspace, documents, error);
}

bool bn_back_up_disk_version(BnDocument *document, char **copy, GError **error)
{
    const char *path = bn_document_get_path(document);
    g_autoptr(GBytes) bytes =
        g_file_test(path, G_FILE_TEST_EXISTS) ? bn_file_read(path, error) : NULL;
    if (!bytes && g_file_test(path, G_FILE_TEST_EXISTS))
        return false;
    g_autofree char *backup_path = NULL;
    /* The suffix keeps the copy out of the pack's contents. */
    for (int number = 1; bytes && (!backup_path || g_file_test(backup_path, G_FILE_TEST_EXISTS));
         number++) {
        g_free(backup_path);
        backup_path = g_strdup_printf("%s.%d.orig", path, number);
    }
    if (bytes && !bn_file_write(backup_path, bytes, error))
        return false;
    bn_document_mark_diverged(document, bn_compute_fingerprint(bytes));
    *copy = g_steal_pointer(&backup_path);
    return true;
}
