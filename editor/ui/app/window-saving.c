/* Saving from the window, with the questions that a save can raise. */
#include "ui/app/window-saving.h"

#include "io/pack/pack.h"
#include "io/pack/save.h"
#include "io/pack/saved-scene.h"
#include "io/storage/temporary-files.h"
#include "model/pack/manifest.h"
#include "model/project/file-edits.h"
#include "model/stats/edits.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

/* A save that waits for an answer. */
typedef struct {
    BnWindow *window;
    GPtrArray *documents;
    BnWindowFinished finished;
    gpointer data;
    BnDocument *subject;
    BnDeleteMode delete_mode;
} PendingSave;

static void continue_saving(PendingSave *pending);

static void finish_saving(PendingSave *pending, bool succeeded)
{
    pending->finished(pending->window, succeeded, pending->data);
    g_ptr_array_unref(pending->documents);
    g_free(pending);
}

char *bn_format_file_list(const GPtrArray *paths)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < MIN(paths->len, BN_MAX_LISTED_FILES); i++) {
        g_autofree char *name = g_filename_display_basename(paths->pdata[i]);
        g_string_append_printf(list, "%s%s", i ? ", " : "", name);
    }
    return g_string_free(g_string_append(list, paths->len > BN_MAX_LISTED_FILES ? "…" : ""), FALSE);
}

static void on_override_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    PendingSave *pending = data;
    BnWindow *self = pending->window;
    if (answer != BN_ANSWER_ACCEPT) {
        finish_saving(pending, false);
        return;
    }
    g_autofree char *error_message = NULL;
    BnDocument *override = NULL;
    if (bn_document_get_kind(pending->subject) == BN_DOCUMENT_STATS)
        error_message = bn_stat_override_file(self->workspace, pending->subject);
    else
        override = bn_file_override(self->workspace, pending->subject);
    if (error_message) {
        bn_dialog_show_message(self, _("Could Not Save"), error_message);
        finish_saving(pending, false);
        return;
    }
    if (override) {
        g_ptr_array_add(pending->documents, override);
        bn_window_open(self, bn_document_get_path(override));
    } else {
        g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(self->workspace);
        g_ptr_array_extend(pending->documents, (GPtrArray *)bn_catalogue_get_documents(catalogue),
                           NULL, NULL);
    }
    continue_saving(pending);
}

static void ask_to_override(PendingSave *pending, BnDocument *document, const BnPack *pack)
{
    g_autofree char *name = g_filename_display_basename(bn_document_get_path(document));
    g_autofree char *body = g_strdup_printf(_("%s belongs to the pack '%s', which stays as it is. "
                                              "Your version can override it in this pack."),
                                            name, bn_pack_get_id(pack));
    pending->subject = document;
    bn_dialog_ask(pending->window,
                  &(BnQuestion){_("Save in This Pack?"), body, .accept = _("_Override")},
                  on_override_answered, pending);
}

/* Shows a dialog if `document` cannot be saved in place, and returns whether it did. */
static bool prompt_if_read_only(PendingSave *pending, BnDocument *document)
{
    BnWorkspace *workspace = pending->window->workspace;
    const char *path = bn_document_get_path(document);
    const BnPack *pack = bn_workspace_find_pack(workspace, path);
    const BnDocumentKind kind = bn_content_classify_path(workspace, path);
    if (pack && !bn_pack_is_writable(bn_workspace_get_own_pack(workspace))) {
        bn_window_ask_for_destination(pending->window);
        finish_saving(pending, false);
    } else if (pack && pack != bn_workspace_get_own_pack(workspace) &&
               kind != BN_DOCUMENT_UNKNOWN && bn_document_get_root(document)) {
        ask_to_override(pending, document, pack);
    } else {
        return false;
    }
    return true;
}

static void on_conflict_resolved(BnWindow *self, bool resolved, gpointer pending)
{
    if (resolved)
        continue_saving(pending);
    else
        finish_saving(pending, false);
}

static void on_deletion_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    PendingSave *pending = data;
    if (answer != BN_ANSWER_DESTROY) {
        finish_saving(pending, false);
        return;
    }
    pending->delete_mode = BN_DELETE_PERMANENTLY;
    continue_saving(pending);
}

void bn_window_ask_to_delete_permanently(BnWindow *self, const GPtrArray *documents,
                                         BnAnswerFunc answered, gpointer data)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < documents->len; i++) {
        if (bn_save_would_delete(documents->pdata[i]))
            g_ptr_array_add(paths, (char *)bn_document_get_path(documents->pdata[i]));
    }
    g_autofree char *files = bn_format_file_list(paths);
    g_autofree char *body = g_strdup_printf(
        _("There is no usable trash for %s. Saving would delete permanently."), files);
    bn_dialog_ask(
        self, &(BnQuestion){_("Delete Permanently?"), body, .destroy = _("_Delete Permanently")},
        answered, data);
}

void bn_window_report_save_error(BnWindow *self, const GError *error)
{
    g_autofree char *body = g_strdup_printf(_("%s\n\nYour edits are still here."), error->message);
    bn_dialog_show_message(self, _("Could Not Save"), body);
}

static void continue_saving(PendingSave *pending)
{
    bn_history_add_linked(bn_workspace_get_history(pending->window->workspace), pending->documents);
    bn_saved_scene_embed_edits(pending->window->workspace, pending->documents);
    for (guint i = 0; i < pending->documents->len; i++) {
        if (bn_document_is_modified(pending->documents->pdata[i]) &&
            prompt_if_read_only(pending, pending->documents->pdata[i]))
            return;
    }
    g_autoptr(GError) error = NULL;
    BnDocument *conflict = NULL;
    if (bn_save_full(pending->window->workspace, pending->documents, pending->delete_mode,
                     &conflict, &error)) {
        finish_saving(pending, true);
    } else if (conflict) {
        bn_window_resolve_conflict(pending->window, conflict, on_conflict_resolved, pending);
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)) {
        bn_window_ask_to_delete_permanently(pending->window, pending->documents,
                                            on_deletion_answered, pending);
    } else {
        bn_window_report_save_error(pending->window, error);
        finish_saving(pending, false);
    }
}

void bn_window_save_documents(BnWindow *self, GPtrArray *documents, BnWindowFinished finished,
                              gpointer data)
{
    PendingSave *pending = g_new(PendingSave, 1);
    *pending = (PendingSave){self, g_ptr_array_copy(documents, NULL, NULL), finished, data,
                             .delete_mode = BN_DELETE_TO_TRASH_ONLY};
    continue_saving(pending);
}

/* Typed XML that is not well formed is in no document, so a save would leave it behind. */
bool bn_window_apply_pending_text(BnWindow *self, BnTab *only)
{
    BnTab *tab;
    for (int i = 0; (tab = bn_window_get_tab_at(self, i)); i++) {
        if ((!only || tab == only) && !bn_tab_apply(tab)) {
            bn_window_open(self, bn_tab_get_path(tab));
            bn_show_toast(self, _("Fix the XML before saving"));
            return false;
        }
    }
    return true;
}

static void call_after_success(BnWindow *self, bool succeeded, gpointer on_saved)
{
    if (succeeded && on_saved)
        ((BnWindowCallback)on_saved)(self);
}

void bn_window_save(BnWindow *self, GPtrArray *documents, BnWindowCallback on_saved)
{
    if (!bn_window_apply_pending_text(self, documents ? bn_window_get_current_tab(self) : NULL))
        return;
    g_autoptr(GPtrArray) selected =
        documents ? g_ptr_array_ref(documents) : bn_workspace_list_documents(self->workspace);
    bn_window_save_documents(self, selected, call_after_success, on_saved);
}

void bn_window_start_recovery(BnWindow *self)
{
    bn_temporary_files_clean_tree(bn_workspace_get_own_pack(self->workspace)->directory);
    bn_window_track_pack(self);
    bn_window_watch_files(self);
    bn_window_start_drafts(self);
}
