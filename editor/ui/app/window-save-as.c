/* Saving somewhere other than the open pack: on request, or because the pack is read-only, moved or
 * deleted. */
#include "ui/app/window-saving.h"

#include "io/pack/pack-copy.h"
#include "io/pack/pack-location.h"
#include "io/pack/pack-transfer.h"
#include "io/pack/pack.h"
#include "io/storage/settings.h"
#include "model/pack/contents.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* A transfer that waits for an answer. */
typedef struct {
    BnWindow *window;
    BnTransfer *transfer;
    char *directory;
} PendingTransfer;

static GStrv load_pack_path(void)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    return bn_settings_get_list(settings, "packs", "path");
}

/* Opens and selects the file in `target` that corresponds to `tab`. */
static void copy_tab(BnWindow *self, BnTab *tab, BnWindow *target)
{
    g_autofree char *name = bn_pack_get_copy_name(self->workspace, bn_tab_get_path(tab));
    g_autofree char *path = name ? bn_workspace_find(target->workspace, name) : NULL;
    bn_window_open(target, path ? path : bn_tab_get_path(tab));
}

/* Opens the pack that took the edits. With `replaces_window`, this window then closes. */
static void show_target(BnWindow *self, const char *directory, bool replaces_window)
{
    BnWindow *target = bn_window_open_related_pack(self, directory);
    if (!target || target == self)
        return;
    if (bn_window_has_unsaved_changes(self)) {
        bn_show_toast(target,
                      _("Some edits do not apply to this pack, and are still unsaved in the "
                        "other window"));
    } else if (replaces_window) {
        for (int i = 0; bn_window_get_tab_at(self, i); i++)
            copy_tab(self, bn_window_get_tab_at(self, i), target);
        if (bn_window_get_current_tab(self))
            copy_tab(self, bn_window_get_current_tab(self), target);
        gtk_window_close(GTK_WINDOW(self));
    }
}

static void on_copy_named(const char *directory, gpointer data)
{
    BnWindow *self = data;
    g_auto(GStrv) pack_path = load_pack_path();
    g_autoptr(GError) error = NULL;
    if (bn_pack_save_as(self->workspace, directory, (const char *const *)pack_path, &error))
        show_target(self, directory, true);
    else
        bn_window_report_save_error(self, error);
}

static void on_dependent_named(const char *directory, gpointer data)
{
    BnWindow *self = data;
    g_autoptr(GError) error = NULL;
    if (bn_pack_save_as_dependent(self->workspace, directory, &error))
        show_target(self, directory, false);
    else
        bn_dialog_show_message(self, _("Could Not Create the Pack"), error->message);
}

static void free_pending_transfer(PendingTransfer *pending)
{
    bn_transfer_free(pending->transfer);
    g_free(pending->directory);
    g_free(pending);
}

static void on_deletion_answered(BnAnswer answer, GtkWidget *extra, gpointer pending);

static void commit_transfer(PendingTransfer *pending, BnDeleteMode delete_mode)
{
    BnWindow *self = pending->window;
    g_autoptr(GError) error = NULL;
    const bool replaces_window = bn_transfer_is_same_pack(pending->transfer) &&
                                 bn_pack_locate(self->workspace, NULL) != BN_PACK_PRESENT;
    if (bn_transfer_commit(pending->transfer, delete_mode, &error)) {
        show_target(self, pending->directory, replaces_window);
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)) {
        g_autoptr(GPtrArray) documents = bn_workspace_list_documents(self->workspace);
        bn_window_ask_to_delete_permanently(self, documents, on_deletion_answered, pending);
        return;
    } else {
        bn_window_report_save_error(self, error);
    }
    free_pending_transfer(pending);
}

static void on_deletion_answered(BnAnswer answer, GtkWidget *extra, gpointer pending)
{
    if (answer == BN_ANSWER_DESTROY)
        commit_transfer(pending, BN_DELETE_PERMANENTLY);
    else
        free_pending_transfer(pending);
}

static void on_replace_answered(BnAnswer answer, GtkWidget *extra, gpointer pending)
{
    if (answer == BN_ANSWER_DESTROY)
        commit_transfer(pending, BN_DELETE_TO_TRASH_ONLY);
    else
        free_pending_transfer(pending);
}

static void save_into_pack(const char *directory, gpointer data)
{
    BnWindow *self = data;
    g_auto(GStrv) pack_path = load_pack_path();
    g_autoptr(GError) error = NULL;
    BnTransfer *transfer =
        bn_transfer_new(self->workspace, directory, (const char *const *)pack_path, &error);
    if (!transfer) {
        bn_window_report_save_error(self, error);
        return;
    }
    PendingTransfer *pending = g_new(PendingTransfer, 1);
    *pending = (PendingTransfer){self, transfer, g_strdup(directory)};
    const char *const *conflicts = bn_transfer_get_conflicts(transfer);
    if (!*conflicts) {
        commit_transfer(pending, BN_DELETE_TO_TRASH_ONLY);
        return;
    }
    const BnQuestion question = {_("Replace in That Pack?"),
                                 _("That pack has its own version of these. A replaced file is "
                                   "kept beside yours, with the suffix .orig."),
                                 bn_line_list_new(conflicts), .destroy = _("_Replace")};
    bn_dialog_ask(self, &question, on_replace_answered, pending);
}

/* Returns whether all typed text is in the documents. */
static bool apply_input(BnWindow *self)
{
    bn_commit_focused_entry(self);
    return bn_window_apply_pending_text(self, NULL);
}

static void save_pack_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (apply_input(self))
        bn_window_name_new_pack(self, on_copy_named);
}

static void choose_target_pack(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (!apply_input(self))
        return;
    g_autofree char *start_directory = bn_window_get_chooser_directory(self);
    const BnFileQuestion question = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                     _("Choose the Pack to Save Into"),
                                     .directory = start_directory};
    if (bn_window_has_unsaved_changes(self))
        bn_dialog_choose_file(self, &question, save_into_pack);
    else
        bn_show_toast(self, _("There are no unsaved edits"));
}

/* Returns what has happened to the pack's directory, or NULL if nothing has. */
static char *describe_location(BnWindow *self)
{
    const char *path = bn_workspace_get_own_pack(self->workspace)->directory;
    g_autofree char *directory = NULL;
    switch (bn_pack_locate(self->workspace, &directory)) {
    case BN_PACK_MOVED:
        return g_strdup_printf(_("The pack's directory %s has been moved to %s."), path, directory);
    case BN_PACK_TRASHED:
        return g_strdup_printf(_("The pack's directory %s has been moved to the trash."), path);
    case BN_PACK_DELETED:
        return g_strdup_printf(
            _("The pack's directory %s has been deleted, or moved to another file system."), path);
    default:
        return NULL;
    }
}

static void update_banner(BnWindow *self)
{
    g_autofree char *description = describe_location(self);
    bn_banner_set_text(self->location_banner, description);
}

static void on_workspace_changed(BnWindow *self, const BnChangeSet *changes)
{
    if (changes->phase != BN_PHASE_PREVIEW && changes->phase != BN_PHASE_IMAGES)
        update_banner(self);
}

/* Handles the answers that every question about the destination has. Returns whether `answer` is
 * the question's own one, and the save can go on. */
static bool handle_common_answer(BnWindow *self, BnAnswer answer)
{
    if (answer == BN_ANSWER_OTHER)
        choose_target_pack(NULL, NULL, self);
    else if (answer == BN_ANSWER_ALTERNATIVE)
        save_pack_as(NULL, NULL, self);
    return answer == BN_ANSWER_ACCEPT && apply_input(self);
}

static void on_read_only_answered(BnAnswer answer, GtkWidget *extra, gpointer self)
{
    if (handle_common_answer(self, answer))
        bn_window_name_new_pack(self, on_dependent_named);
}

static void on_moved_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    BnWindow *self = data;
    g_autofree char *directory = NULL;
    if (!handle_common_answer(self, answer))
        return;
    /* The directory may have changed again while the question was open. */
    if (bn_pack_locate(self->workspace, &directory) == BN_PACK_MOVED)
        save_into_pack(directory, self);
    else
        bn_window_save(self, NULL, NULL);
}

static void on_copy_answered(BnAnswer answer, GtkWidget *extra, gpointer self)
{
    if (handle_common_answer(self, answer))
        save_pack_as(NULL, NULL, self);
}

void bn_window_ask_for_destination(BnWindow *self)
{
    const BnPackState state = bn_pack_locate(self->workspace, NULL);
    g_autofree char *description = describe_location(self);
    g_autofree char *body = g_strjoin(
        "\n\n", description ? description : "",
        state == BN_PACK_DELETED ? _("Your edits are still here. Save As writes the pack's "
                                     "documents, but cannot recover its images and other files.")
                                 : _("Your edits are still here."),
        NULL);
    BnQuestion question = {.body = body, .other = _("Save _Into Pack…")};
    BnAnswerFunc answered = on_copy_answered;
    if (bn_pack_is_saved_scene(self->workspace)) {
        /* No pack can depend on a saved scene. */
        question.heading = _("This Pack Is Read-Only");
        question.body = _("Your edits can go into an existing pack, or into a copy of this one.");
        question.accept = _("Save _As…");
    } else if (state == BN_PACK_PRESENT) {
        question.heading = _("This Pack Is Read-Only");
        question.body = _("Your edits can go into an existing pack, into a copy of this one, or "
                          "into a new pack on top of it.");
        question.alternative = _("Save _As…");
        question.accept = _("_New Pack…");
        answered = on_read_only_answered;
    } else if (state == BN_PACK_MOVED) {
        question.heading = _("This Pack Has Moved");
        question.alternative = _("Save _As…");
        question.accept = _("Save _There");
        answered = on_moved_answered;
    } else {
        question.heading = _("This Pack Has Been Deleted");
        question.accept = _("Save _As…");
    }
    update_banner(self);
    bn_dialog_ask(self, &question, answered, self);
}

static void ask_for_destination(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnWindow *self = data;
    update_banner(self);
    if (bn_pack_locate(self->workspace, NULL) != BN_PACK_PRESENT)
        bn_window_ask_for_destination(self);
}

void bn_window_track_pack(BnWindow *self)
{
    static const GActionEntry entries[] = {
        {.name = "save-as", save_pack_as},
        {.name = "save-into-pack", choose_target_pack},
        {.name = "choose-destination", ask_for_destination},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    bn_pack_track_location(self->workspace);
    self->location_banner = bn_banner_new(GTK_WIDGET(self->header), _("Pack location"),
                                          _("Save Elsewhere…"), "win.choose-destination");
    g_signal_connect_swapped(self->workspace, "changed", G_CALLBACK(on_workspace_changed), self);
}
