#include "io/editing/drafts.h"

#include "io/editing/draft-recovery.h"
#include "io/formats/format.h"
#include "io/storage/files.h"
#include "model/pack/contents.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define UPDATE_DELAY_MS 1000
#define RETRY_DELAY_MS 2000

/* What a draft file holds. A failed write leaves it zeroed, which matches no content. */
typedef struct {
    uint64_t version; /* A document's revision, or a text's fingerprint. */
    uint64_t base_fingerprint;
} DraftState;

typedef struct {
    char *file;
    BnDraft *draft;
    BnNode *top; /* A copy of the document, which the writer thread serialises. */
    DraftState state;
    bool is_written;
} Write;

/* One run of the writer thread. */
typedef struct {
    GPtrArray *writes;
    GPtrArray *obsolete_files; /* Of edits that have been saved or discarded. */
    GBytes *origin;
    GError *error;
} Update;

struct BnDrafts {
    BnWorkspace *workspace;
    BnDraftsClient client;
    gulong changed_handler;
    guint timer;
    GHashTable *states; /* File to DraftState. */
    BnRecovery *recovery;
    GPtrArray *restored_files; /* Removed once this editor has its own drafts of those edits. */
    bool has_failed;
    bool is_update_requested;

    /* The writer thread owns `update` and `session_lock` while it runs. */
    GThread *writer;
    Update update;
    char *session_directory;
    int session_lock;
};

static void free_write(gpointer data)
{
    Write *write = data;
    g_clear_pointer(&write->top, bn_node_unref);
    bn_draft_free(write->draft);
    g_free(write->file);
    g_free(write);
}

static void remove_files(GPtrArray *files)
{
    for (guint i = 0; i < files->len; i++)
        g_unlink(files->pdata[i]);
    g_ptr_array_set_size(files, 0);
}

/* Creates and locks the session directory, again if it has been deleted. */
static bool open_session(BnDrafts *drafts, GError **error)
{
    const char *directory = drafts->session_directory;
    if (drafts->session_lock >= 0 && !g_file_test(directory, G_FILE_TEST_IS_DIR)) {
        close(drafts->session_lock);
        drafts->session_lock = -1;
    }
    if (drafts->session_lock < 0 && g_mkdir_with_parents(directory, 0700) == 0)
        drafts->session_lock = bn_draft_lock_session(directory);
    const int code = errno;
    if (drafts->session_lock < 0) {
        g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
        return false;
    }
    g_autofree char *origin_file = g_build_filename(directory, BN_DRAFT_ORIGIN_FILE, NULL);
    return bn_file_write(origin_file, drafts->update.origin, error);
}

static gboolean on_update_finished(gpointer data);

static gpointer run_writer(gpointer data)
{
    BnDrafts *drafts = data;
    Update *update = &drafts->update;
    const bool is_open = update->writes->len > 0 && open_session(drafts, &update->error);
    for (guint i = 0; is_open && i < update->writes->len; i++) {
        Write *write = update->writes->pdata[i];
        if (write->top && write->top->first)
            write->draft->content = bn_serialise_document_for_path(write->top, write->draft->path);
        write->is_written =
            bn_draft_write(write->draft, write->file, update->error ? NULL : &update->error);
    }
    /* A text's draft is obsolete only once its document's draft exists. */
    if (!update->error)
        remove_files(update->obsolete_files);
    g_idle_add_full(G_PRIORITY_DEFAULT, on_update_finished, drafts, NULL);
    return NULL;
}

/* Takes `draft`, moves its entry from `previous_states`, and queues a write unless the file is up
 * to date. `document` is NULL for a text. */
static void queue_draft(BnDrafts *drafts, GHashTable *previous_states, BnDraft *draft,
                        BnDocument *document)
{
    g_autofree char *name = bn_draft_get_file_name(draft);
    char *file = g_build_filename(drafts->session_directory, name, NULL);
    const DraftState *previous = g_hash_table_lookup(previous_states, file);
    const DraftState state = {document ? bn_document_get_revision(document)
                                       : bn_compute_fingerprint(draft->content),
                              draft->fingerprint};
    const bool is_current = previous && previous->version == state.version &&
                            previous->base_fingerprint == state.base_fingerprint;
    g_hash_table_remove(previous_states, file);
    g_hash_table_insert(drafts->states, file,
                        is_current ? g_memdup2(&state, sizeof state) : g_new0(DraftState, 1));
    if (is_current) {
        bn_draft_free(draft);
        return;
    }
    Write *write = g_new(Write, 1);
    /* Tile data is shared, not copied, so this is quick on any map. */
    *write = (Write){g_strdup(file), draft,
                     document ? bn_node_copy(bn_document_get_top(document)) : NULL, state, false};
    g_ptr_array_add(drafts->update.writes, write);
}

static GHashTable *create_state_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void add_key(gpointer key, gpointer value, gpointer array)
{
    g_ptr_array_add(array, g_strdup(key));
}

static void start_update(BnDrafts *drafts)
{
    g_autoptr(GHashTable) previous_states = drafts->states;
    drafts->states = create_state_table();
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(drafts->workspace);
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        if (bn_document_is_modified(document))
            queue_draft(drafts, previous_states,
                        bn_draft_new(BN_DRAFT_DOCUMENT, bn_document_get_path(document),
                                     bn_document_get_fingerprint(document), NULL),
                        document);
    }
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    if (drafts->client.collect_texts)
        drafts->client.collect_texts(texts, drafts->client.data);
    for (guint i = 0; i < texts->len; i++)
        queue_draft(drafts, previous_states, texts->pdata[i], NULL);
    g_hash_table_foreach(previous_states, add_key, drafts->update.obsolete_files);
    if (drafts->update.writes->len > 0)
        drafts->update.origin = bn_recovery_describe_pack(drafts->workspace);
    drafts->is_update_requested = false;
    drafts->writer = g_thread_new("drafts", run_writer, drafts);
}

static gboolean on_timer(gpointer data)
{
    BnDrafts *drafts = data;
    drafts->timer = 0;
    start_update(drafts);
    return G_SOURCE_REMOVE;
}

static void schedule_update(BnDrafts *drafts, guint delay_ms)
{
    drafts->is_update_requested = true;
    /* On a slow disk, the end of the running update schedules the next. */
    if (!drafts->timer && !drafts->writer)
        drafts->timer = g_timeout_add(delay_ms, on_timer, drafts);
}

void bn_drafts_schedule_update(BnDrafts *drafts)
{
    schedule_update(drafts, UPDATE_DELAY_MS);
}

static void on_workspace_changed(BnDrafts *drafts, const BnChangeSet *changes)
{
    if (changes->phase != BN_PHASE_IMAGES)
        bn_drafts_schedule_update(drafts);
}

/* Waits for the writer thread, and records what it wrote. Returns its first error, or NULL. */
static GError *join_writer(BnDrafts *drafts)
{
    Update *update = &drafts->update;
    g_thread_join(g_steal_pointer(&drafts->writer));
    for (guint i = 0; i < update->writes->len; i++) {
        const Write *write = update->writes->pdata[i];
        DraftState *state = g_hash_table_lookup(drafts->states, write->file);
        if (write->is_written)
            *state = write->state;
    }
    while (update->obsolete_files->len > 0)
        g_hash_table_insert(drafts->states, g_ptr_array_steal_index_fast(update->obsolete_files, 0),
                            g_new0(DraftState, 1));
    g_ptr_array_set_size(update->writes, 0);
    g_clear_pointer(&update->origin, g_bytes_unref);
    return g_steal_pointer(&update->error);
}

static gboolean on_update_finished(gpointer data)
{
    BnDrafts *drafts = data;
    g_autoptr(GError) error = join_writer(drafts);
    if (error || drafts->is_update_requested)
        schedule_update(drafts, error ? RETRY_DELAY_MS : UPDATE_DELAY_MS);
    else
        remove_files(drafts->restored_files);
    /* The name of a draft file, a hash, would tell the user nothing. */
    const char *separator = error ? g_strrstr(error->message, ": ") : NULL;
    const char *cause = separator ? separator + strlen(": ") : error ? error->message : NULL;
    if ((error || drafts->has_failed) && drafts->client.report_status)
        drafts->client.report_status(cause, drafts->client.data);
    drafts->has_failed = error != NULL;
    return G_SOURCE_REMOVE;
}

BnDrafts *bn_drafts_new(BnWorkspace *workspace, const BnDraftsClient *client)
{
    BnDrafts *drafts = g_new0(BnDrafts, 1);
    drafts->workspace = g_object_ref(workspace);
    drafts->client = *client;
    drafts->states = create_state_table();
    drafts->update.writes = g_ptr_array_new_with_free_func(free_write);
    drafts->update.obsolete_files = g_ptr_array_new_with_free_func(g_free);
    drafts->restored_files = g_ptr_array_new_with_free_func(g_free);
    drafts->recovery = bn_recovery_find(workspace);
    g_autofree char *pack_directory =
        bn_draft_get_pack_directory(bn_workspace_get_own_pack(workspace)->directory);
    g_autofree char *name = g_uuid_string_random();
    drafts->session_directory = g_build_filename(pack_directory, name, NULL);
    drafts->session_lock = -1;
    /* Records the directory's identity now, since it may be moved before the first edit. */
    g_bytes_unref(bn_recovery_describe_pack(workspace));
    drafts->changed_handler =
        g_signal_connect_swapped(workspace, "changed", G_CALLBACK(on_workspace_changed), drafts);
    return drafts;
}

void bn_drafts_free(BnDrafts *drafts)
{
    g_signal_handler_disconnect(drafts->workspace, drafts->changed_handler);
    g_clear_handle_id(&drafts->timer, g_source_remove);
    if (drafts->writer) {
        GError *error = join_writer(drafts);
        g_clear_error(&error);
        g_idle_remove_by_data(drafts);
    }
    g_hash_table_foreach(drafts->states, add_key, drafts->update.obsolete_files);
    remove_files(drafts->update.obsolete_files);
    remove_files(drafts->restored_files);
    bn_recovery_free(drafts->recovery);
    bn_draft_remove_empty_session(drafts->session_directory);
    if (drafts->session_lock >= 0)
        close(drafts->session_lock);
    g_ptr_array_unref(drafts->update.writes);
    g_ptr_array_unref(drafts->update.obsolete_files);
    g_ptr_array_unref(drafts->restored_files);
    g_hash_table_unref(drafts->states);
    g_object_unref(drafts->workspace);
    g_free(drafts->session_directory);
    g_free(drafts);
}

GPtrArray *bn_drafts_list_recovered(const BnDrafts *drafts)
{
    g_autoptr(GTree) unique_paths = g_tree_new((GCompareFunc)strcmp);
    for (guint i = 0; i < drafts->recovery->drafts->len; i++)
        g_tree_insert(unique_paths, ((BnDraft *)drafts->recovery->drafts->pdata[i])->path, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (GTreeNode *node = g_tree_node_first(unique_paths); node; node = g_tree_node_next(node))
        g_ptr_array_add(paths, g_strdup(g_tree_node_key(node)));
    return paths;
}

static bool restore_document(BnWorkspace *workspace, const BnDraft *draft, const char *file,
                             BnProblems *problems)
{
    BnNode *top = g_bytes_get_size(draft->content)
                      ? bn_parse_document_as(bn_filename_get_format(draft->path), draft->content,
                                             file, problems)
                      : bn_node_new(BN_NODE_TOP, NULL);
    if (!top)
        return false;
    BnDocument *document = bn_workspace_create(workspace, draft->path, top);
    const uint64_t on_disk = bn_document_get_fingerprint(document);
    /* A save that was killed may have written this draft's content already. */
    if (on_disk == bn_compute_fingerprint(g_bytes_get_size(draft->content) ? draft->content : NULL))
        bn_document_mark_saved(document, on_disk);
    else if (on_disk != draft->fingerprint)
        bn_document_mark_diverged(document, draft->fingerprint);
    return true;
}

static void clear_recovery(BnRecovery *recovery)
{
    g_ptr_array_set_size(recovery->drafts, 0);
    g_ptr_array_set_size(recovery->files, 0);
}

void bn_drafts_restore(BnDrafts *drafts, BnProblems *problems)
{
    BnRecovery *recovery = drafts->recovery;
    BnHistory *history = bn_workspace_get_history(drafts->workspace);
    bn_history_begin(history, _("Restore Unsaved Edits"));
    for (guint i = 0; i < recovery->drafts->len; i++) {
        const BnDraft *draft = recovery->drafts->pdata[i];
        const char *file = recovery->files->pdata[i];
        if (draft->kind == BN_DRAFT_DOCUMENT &&
            restore_document(drafts->workspace, draft, file, problems))
            g_ptr_array_add(drafts->restored_files, g_strdup(file));
    }
    bn_history_commit(history);
    /* A text is newer than the draft of its document. */
    for (guint i = 0; drafts->client.restore_text && i < recovery->drafts->len; i++) {
        const BnDraft *draft = recovery->drafts->pdata[i];
        if (draft->kind != BN_DRAFT_TEXT)
            continue;
        drafts->client.restore_text(draft, drafts->client.data);
        g_ptr_array_add(drafts->restored_files, g_strdup(recovery->files->pdata[i]));
    }
    clear_recovery(recovery);
    bn_drafts_schedule_update(drafts);
}

void bn_drafts_discard_recovered(BnDrafts *drafts)
{
    remove_files(drafts->recovery->files);
    clear_recovery(drafts->recovery);
}
