#include "io/pack/pack-transfer.h"

#include "io/formats/format.h"
#include "io/pack/open.h"
#include "io/pack/pack-copy.h"
#include "io/pack/pack-location.h"
#include "io/pack/pack.h"
#include "io/storage/files.h"
#include "io/storage/problem-output.h"
#include "model/map/files.h"
#include "model/pack/manifest.h"
#include "model/pack/references.h"
#include "model/project/file-edits.h"
#include "model/stats/merge.h"

#include <glib/gi18n.h>

struct BnTransfer {
    BnWorkspace *source;
    BnWorkspace *target;
    GPtrArray *transferred;           /* Documents of the source. */
    GPtrArray *conflicting_documents; /* Documents of the target. */
    GPtrArray *conflicts;
    GHashTable *required_files; /* Target path to source path, of tilesets and images to copy. */
};

/* Returns the directory or zip by which `pack` can be opened now. */
static char *get_pack_location(BnWorkspace *workspace, const BnPack *pack)
{
    const bool is_inside_zip =
        !g_file_test(pack->directory, G_FILE_TEST_EXISTS) && !bn_pack_is_missing(pack);
    g_autofree char *opened_from =
        is_inside_zip ? bn_pack_dup_location(pack) : g_strdup(pack->directory);
    return bn_pack_get_current_path(workspace, opened_from);
}

BnWorkspace *bn_pack_open_related(BnWorkspace *source, const char *directory,
                                  const char *const *pack_path, bool *needs_source_packs,
                                  BnProblems *problems)
{
    g_autoptr(BnProblems) first_problems = bn_problems_new();
    g_autoptr(BnWorkspace) workspace =
        bn_open_workspace(directory, pack_path, NULL, first_problems);
    const bool is_resolved = bn_problems_get_error_count(first_problems) == 0;
    if (needs_source_packs)
        *needs_source_packs = !is_resolved;
    if (is_resolved)
        return g_steal_pointer(&workspace);
    g_autoptr(GPtrArray) locations = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (; pack_path && *pack_path; pack_path++)
        g_ptr_array_add(locations, g_strdup(*pack_path));
    for (int i = 0; i < bn_workspace_get_pack_count(source); i++)
        g_ptr_array_add(locations, get_pack_location(source, bn_workspace_get_pack(source, i)));
    return bn_open_workspace(directory, (const char *const *)locations->pdata, NULL, problems);
}

/* Returns the pack of the target workspace that has the id of `pack`, or NULL. */
static const BnPack *find_counterpart(const BnTransfer *transfer, const BnPack *pack)
{
    /* An unsaved edit may have changed the id, so the manifest's base counts as well. */
    for (int i = bn_workspace_get_pack_count(transfer->target) - 1; i >= 0; i--) {
        const BnPack *other = bn_workspace_get_pack(transfer->target, i);
        if (g_str_equal(bn_pack_get_id(other), bn_pack_get_id(pack)) ||
            (other->manifest && pack->manifest &&
             bn_document_get_fingerprint(other->manifest) ==
                 bn_document_get_fingerprint(pack->manifest)))
            return other;
    }
    return NULL;
}

static bool is_target_pack(const BnTransfer *transfer, const BnPack *pack)
{
    return find_counterpart(transfer, pack) == bn_workspace_get_own_pack(transfer->target);
}

bool bn_transfer_is_same_pack(const BnTransfer *transfer)
{
    return is_target_pack(transfer, bn_workspace_get_own_pack(transfer->source));
}

static char *get_target_path(const BnTransfer *transfer, const char *path)
{
    g_autofree char *name = bn_pack_get_copy_name(transfer->source, path);
    return name ? g_build_filename(bn_workspace_get_own_pack(transfer->target)->directory, name,
                                   NULL)
                : NULL;
}

/* Records the tilesets, templates and images of `pack` that `document` uses and the target lacks.
 */
static void add_required_files(BnTransfer *transfer, const BnPack *pack, BnDocument *document)
{
    g_autoptr(GPtrArray) paths = bn_map_list_files(transfer->source, document);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *current = bn_pack_get_current_path(transfer->source, path);
        if (bn_workspace_find_pack(transfer->source, path) == pack &&
            (bn_workspace_exists(transfer->source, path) ||
             bn_workspace_exists(transfer->source, current)))
            g_hash_table_insert(transfer->required_files, get_target_path(transfer, path),
                                g_strdup(path));
    }
}

static BnNode *copy_tree(BnTransfer *transfer, const BnPack *pack, BnDocument *document,
                         const char *new_path)
{
    if (!bn_document_get_root(document))
        return bn_node_new(BN_NODE_TOP, NULL);
    const BnPack *counterpart = find_counterpart(transfer, pack);
    const bool is_tiled = bn_document_is_tiled(document);
    if (!is_tiled || !counterpart || counterpart == bn_workspace_get_own_pack(transfer->target)) {
        if (is_tiled)
            add_required_files(transfer, pack, document);
        return bn_pack_copy_tree(transfer->source, document, new_path);
    }
    /* An override refers to the tilesets and images in the dependency. */
    g_autofree char *dependency_path =
        g_build_filename(counterpart->directory,
                         bn_pack_get_relative_path(pack, bn_document_get_path(document)), NULL);
    BnNode *top = bn_pack_copy_tree(transfer->source, document, dependency_path);
    bn_references_rebase(top, dependency_path, new_path);
    return top;
}

static bool transfer_file(BnTransfer *transfer, const BnPack *pack, BnDocument *document,
                          GError **error)
{
    g_autofree char *path = get_target_path(transfer, bn_document_get_path(document));
    const char *name = bn_pack_get_relative_path(bn_workspace_get_own_pack(transfer->target), path);
    uint64_t fingerprint;
    if (!bn_file_compute_fingerprint(path, &fingerprint, error)) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    g_ptr_array_add(transfer->transferred, document);
    BnNode *top = copy_tree(transfer, pack, document, path);
    g_autoptr(GBytes) bytes = top->first ? bn_serialise_document_for_path(top, path) : NULL;
    if (bn_compute_fingerprint(bytes) == fingerprint) {
        bn_node_unref(top);
        return true;
    }
    BnDocument *copy = bn_workspace_create(transfer->target, path, top);
    /* A file that is not well formed has no document to give its fingerprint. */
    bn_document_mark_diverged(copy, fingerprint);
    if (fingerprint && fingerprint != bn_document_get_fingerprint(document)) {
        g_ptr_array_add(transfer->conflicting_documents, copy);
        g_ptr_array_add(transfer->conflicts, g_filename_display_name(name));
    }
    return true;
}

/* Sets `error` from `message`, which it takes. Returns true for NULL. */
static bool set_error_from_message(char *message, GError **error)
{
    const bool is_ok = !message;
    if (message)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, message);
    g_free(message);
    return is_ok;
}

/* Applies the difference that the edited stats `documents` make to their pack, of which `base` and
 * `edited` are two freshly opened workspaces. */
static bool merge_stats(BnTransfer *transfer, BnWorkspace *base, BnWorkspace *edited,
                        const GPtrArray *documents, GError **error)
{
    g_autoptr(BnCatalogue) base_catalogue = bn_catalogue_get(base);
    bool is_current = true;
    bn_history_begin(bn_workspace_get_history(edited), NULL);
    for (guint i = 0; is_current && i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        g_autofree char *name =
            bn_pack_get_copy_name(transfer->source, bn_document_get_path(document));
        g_autofree char *path =
            g_build_filename(bn_workspace_get_own_pack(edited)->directory, name, NULL);
        g_autoptr(GBytes) bytes = bn_workspace_read(edited, path, NULL);
        bn_workspace_create(edited, path, bn_node_copy(bn_document_get_top(document)));
        /* Another program's change would otherwise be reversed as if by an edit. */
        is_current = bn_compute_fingerprint(bytes) == bn_document_get_fingerprint(document);
        if (!is_current)
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        _("'%s' has changed on disk since it was read"), path);
        g_ptr_array_add(transfer->transferred, document);
    }
    bn_history_commit(bn_workspace_get_history(edited));
    if (!is_current)
        return false;
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(edited);
    /* The catalogue leaves out an invalid value, which would so be lost. */
    const BnProblems *problems = bn_catalogue_get_problems(catalogue);
    if (bn_problems_get_error_count(problems) >
        bn_problems_get_error_count(bn_catalogue_get_problems(base_catalogue)))
        return set_error_from_message(bn_problem_format(bn_problems_get_first_error(problems)),
                                      error);
    return set_error_from_message(
        bn_stat_merge(transfer->target, base_catalogue, catalogue, transfer->conflicts), error);
}

static bool transfer_stats(BnTransfer *transfer, const BnPack *pack, const GPtrArray *documents,
                           const char *const *pack_path, GError **error)
{
    BnWorkspace *source = transfer->source;
    const BnPack *counterpart = find_counterpart(transfer, pack);
    g_autofree char *location = get_pack_location(source, pack);
    if (counterpart && !g_file_test(location, G_FILE_TEST_EXISTS)) {
        g_free(location);
        location = get_pack_location(transfer->target, counterpart);
    }
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(BnWorkspace) base = bn_pack_open_related(source, location, pack_path, NULL, problems);
    g_autoptr(BnWorkspace) edited =
        bn_pack_open_related(source, location, pack_path, NULL, problems);
    if (!base || !edited)
        return set_error_from_message(bn_problem_format(bn_problems_get_first_error(problems)),
                                      error);
    return merge_stats(transfer, base, edited, documents, error);
}

static int compare_documents(gconstpointer a, gconstpointer b)
{
    return strcmp(bn_document_get_path(*(BnDocument *const *)a),
                  bn_document_get_path(*(BnDocument *const *)b));
}

/* A renamed file's previous path needs no trash. */
static void transfer_renames(BnTransfer *transfer)
{
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(transfer->target);
    g_autoptr(GHashTable) copies = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < documents->len; i++)
        g_hash_table_insert(copies, (char *)bn_document_get_path(documents->pdata[i]),
                            documents->pdata[i]);
    for (guint i = 0; i < transfer->transferred->len; i++) {
        BnDocument *document = transfer->transferred->pdata[i];
        BnDocument *renamed = bn_document_get_rename_target(document);
        if (!renamed)
            continue;
        g_autofree char *previous_path = get_target_path(transfer, bn_document_get_path(document));
        g_autofree char *new_path = get_target_path(transfer, bn_document_get_path(renamed));
        BnDocument *previous_copy = g_hash_table_lookup(copies, previous_path);
        BnDocument *new_copy = g_hash_table_lookup(copies, new_path);
        if (previous_copy && new_copy && !bn_document_get_root(previous_copy))
            bn_document_mark_renamed(previous_copy, new_copy);
    }
}

static bool transfer_pack(BnTransfer *transfer, const BnPack *pack, const GPtrArray *documents,
                          const char *const *pack_path, GError **error)
{
    BnWorkspace *source = transfer->source;
    const bool is_same_pack = is_target_pack(transfer, pack);
    const bool is_own_pack = pack == bn_workspace_get_own_pack(source);
    /* An unrelated pack has none of the own pack's records, and so takes its stats files whole. */
    const bool merges_stats = !is_same_pack && (!is_own_pack || bn_pack_is_saved_scene(source) ||
                                                find_counterpart(transfer, pack));
    g_autoptr(GPtrArray) stats = g_ptr_array_new();
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        const char *path = bn_document_get_path(document);
        const bool is_in_pack =
            bn_workspace_find_pack(source, path) == pack || g_str_equal(path, pack->directory);
        if (!bn_document_is_modified(document) || !is_in_pack)
            continue;
        if (merges_stats && bn_content_classify_path(source, path) == BN_DOCUMENT_STATS)
            g_ptr_array_add(stats, document);
        else if ((is_same_pack || (bn_document_get_root(document) && document != pack->manifest)) &&
                 !transfer_file(transfer, pack, document, error))
            return false;
    }
    return stats->len == 0 || transfer_stats(transfer, pack, stats, pack_path, error);
}

static bool transfer_edits(BnTransfer *transfer, const char *const *pack_path, GError **error)
{
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(transfer->source);
    g_ptr_array_sort(documents, compare_documents);
    bool succeeded = true;
    bn_history_begin(bn_workspace_get_history(transfer->target), NULL);
    /* The own pack goes first, so that its whole files do not replace merged stats. */
    for (int i = bn_workspace_get_pack_count(transfer->source) - 1; succeeded && i >= 0; i--)
        succeeded = transfer_pack(transfer, bn_workspace_get_pack(transfer->source, i), documents,
                                  pack_path, error);
    for (guint i = 0; succeeded && i < transfer->transferred->len; i++) {
        g_autofree char *path =
            get_target_path(transfer, bn_document_get_path(transfer->transferred->pdata[i]));
        if (bn_document_kind_has_flag(bn_content_classify_path(transfer->target, path),
                                      BN_DOCUMENT_FLAG_OVERRIDABLE) &&
            bn_workspace_exists(transfer->target, path))
            bn_file_declare_override(transfer->target, path);
    }
    bn_history_commit(bn_workspace_get_history(transfer->target));
    transfer_renames(transfer);
    return succeeded;
}

static BnWorkspace *open_target(BnWorkspace *source, const char *directory,
                                const char *const *pack_path, GError **error)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(BnWorkspace) target =
        bn_pack_open_related(source, directory, pack_path, NULL, problems);
    if (!target || !bn_workspace_get_own_pack(target)->manifest)
        set_error_from_message(bn_problem_format(bn_problems_get_first_error(problems)), error);
    else if (!bn_pack_is_writable(bn_workspace_get_own_pack(target)))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY,
                    _("the pack '%s' is read-only; choose another"), directory);
    else
        return g_steal_pointer(&target);
    return NULL;
}

BnTransfer *bn_transfer_new(BnWorkspace *source, const char *directory,
                            const char *const *pack_path, GError **error)
{
    BnWorkspace *target = open_target(source, directory, pack_path, error);
    if (!target)
        return NULL;
    g_autoptr(BnTransfer) transfer = g_new(BnTransfer, 1);
    *transfer = (BnTransfer){g_object_ref(source),
                             target,
                             g_ptr_array_new(),
                             g_ptr_array_new(),
                             g_ptr_array_new_null_terminated(1, g_free, TRUE),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return transfer_edits(transfer, pack_path, error) ? g_steal_pointer(&transfer) : NULL;
}

void bn_transfer_free(BnTransfer *transfer)
{
    g_hash_table_unref(transfer->required_files);
    g_ptr_array_unref(transfer->conflicts);
    g_ptr_array_unref(transfer->conflicting_documents);
    g_ptr_array_unref(transfer->transferred);
    g_object_unref(transfer->target);
    g_object_unref(transfer->source);
    g_free(transfer);
}

const char *const *bn_transfer_get_conflicts(const BnTransfer *transfer)
{
    return (const char *const *)transfer->conflicts->pdata;
}

static bool copy_required_files(BnTransfer *transfer, GError **error)
{
    GHashTableIter iter;
    const char *new_path;
    const char *path;
    g_hash_table_iter_init(&iter, transfer->required_files);
    while (g_hash_table_iter_next(&iter, (gpointer *)&new_path, (gpointer *)&path)) {
        if (!bn_workspace_exists(transfer->target, new_path) &&
            !bn_pack_copy_file(transfer->source, path, new_path, error))
            return false;
    }
    return true;
}

/* Makes `documents`, whose edits are now saved elsewhere, unmodified. */
static void release_documents(BnWorkspace *workspace, const GPtrArray *documents)
{
    bn_history_begin(bn_workspace_get_history(workspace), _("Move Edits to Another Pack"));
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        const BnPack *pack = bn_workspace_find_pack(workspace, bn_document_get_path(document));
        if (!pack || !bn_pack_is_missing(pack)) {
            bn_workspace_revert(workspace, document, NULL);
            continue;
        }
        /* There is no file to revert to. */
        g_autoptr(GBytes) bytes =
            bn_document_get_root(document)
                ? bn_serialise_document_for_path(bn_document_get_top(document),
                                                 bn_document_get_path(document))
                : NULL;
        bn_document_mark_saved(document, bn_compute_fingerprint(bytes));
    }
    bn_history_commit_reload(bn_workspace_get_history(workspace));
}

bool bn_transfer_commit(BnTransfer *transfer, BnDeleteMode delete_mode, GError **error)
{
    while (transfer->conflicting_documents->len > 0) {
        g_autofree char *backup_path = NULL;
        if (!bn_back_up_disk_version(transfer->conflicting_documents->pdata[0], &backup_path,
                                     error))
            return false;
        g_ptr_array_remove_index_fast(transfer->conflicting_documents, 0);
    }
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(transfer->target);
    if (!copy_required_files(transfer, error) ||
        !bn_save_full(transfer->target, documents, delete_mode, NULL, error))
        return false;
    release_documents(transfer->source, transfer->transferred);
    return true;
}

/* For a pack that was just created. An edit to a dependency that conflicts with the pack's own
 * override stays in the source. */
static bool transfer_to_new_pack(BnWorkspace *workspace, const char *directory,
                                 const char *const *pack_path, GError **error)
{
    g_autoptr(BnTransfer) transfer = bn_transfer_new(workspace, directory, pack_path, error);
    return transfer && (transfer->conflicts->len > 0 ||
                        bn_transfer_commit(transfer, BN_DELETE_TO_TRASH_ONLY, error));
}

bool bn_pack_save_as(BnWorkspace *workspace, const char *directory, const char *const *pack_path,
                     GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(directory, NULL);
    const BnPack *pack = bn_workspace_get_own_pack(workspace);
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    g_autoptr(GPtrArray) copied = g_ptr_array_new();
    bool has_other_edits = false;
    for (guint i = 0; i < documents->len; i++) {
        const char *path = bn_document_get_path(documents->pdata[i]);
        if (!bn_document_is_modified(documents->pdata[i]))
            continue;
        if (bn_workspace_find_pack(workspace, path) == pack || g_str_equal(path, pack->directory))
            g_ptr_array_add(copied, documents->pdata[i]);
        else
            has_other_edits = true;
    }
    if (!bn_pack_copy(workspace, absolute, error))
        return false;
    release_documents(workspace, copied);
    return !has_other_edits || transfer_to_new_pack(workspace, absolute, pack_path, error);
}

bool bn_pack_save_as_dependent(BnWorkspace *workspace, const char *directory, GError **error)
{
    return bn_pack_create(
               directory,
               (const char *[]){bn_pack_get_id(bn_workspace_get_own_pack(workspace)), NULL},
               error) &&
           transfer_to_new_pack(workspace, directory, NULL, error);
}
