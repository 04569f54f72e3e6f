/* Keeps the window's drafts, reports when they cannot be written, and offers them after a crash. */
#include "ui/app/window-saving.h"

#include "ui/widgets/banner.h"

#include <glib/gi18n.h>

static void report_status(const char *error_message, void *data)
{
    g_autofree char *text =
        error_message ? g_strdup_printf(_("Drafts cannot be written, so unsaved edits would not "
                                          "survive a crash: %s. Retrying…"),
                                        error_message)
                      : NULL;
    bn_banner_set_text(BN_WINDOW(data)->drafts_banner, text);
}

static void collect_texts(GPtrArray *drafts, void *self)
{
    BnTab *tab;
    for (int i = 0; (tab = bn_window_get_tab_at(self, i)); i++) {
        if (bn_tab_is_pending(tab))
            g_ptr_array_add(drafts, bn_tab_create_text_draft(tab));
    }
}

static void restore_text(const BnDraft *draft, void *data)
{
    BnWindow *self = data;
    BnTab *open_tab = bn_window_open(self, draft->path);
    /* Pending text keeps a tab open although its file is gone. */
    BnTab *tab = open_tab ? open_tab : BN_TAB(bn_tab_new(self->workspace, draft->path));
    bn_tab_restore_text_draft(tab, draft);
    if (!open_tab)
        bn_window_add_tab(self, tab);
}

static void on_restore_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    BnWindow *self = data;
    if (answer == BN_ANSWER_DESTROY)
        bn_drafts_discard_recovered(self->drafts);
    if (answer != BN_ANSWER_ACCEPT)
        return;
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(GPtrArray) paths = bn_drafts_list_recovered(self->drafts);
    bn_drafts_restore(self->drafts, problems);
    for (guint i = 0; i < MIN(paths->len, BN_MAX_LISTED_FILES); i++)
        bn_window_open(self, paths->pdata[i]);
    bn_playback_set_playing(self->playback, false);
    if (bn_problems_get_error_count(problems) > 0)
        bn_dialog_show_problems(self, _("Some Edits Could Not Be Restored"), problems);
}

void bn_window_schedule_drafts(BnWindow *self)
{
    if (self->drafts)
        bn_drafts_schedule_update(self->drafts);
}

void bn_window_start_drafts(BnWindow *self)
{
    self->drafts_banner = bn_banner_new(GTK_WIDGET(self->header), _("Draft status"), NULL, NULL);
    self->drafts = bn_drafts_new(
        self->workspace, &(BnDraftsClient){report_status, collect_texts, restore_text, self});
    /* Closing a tab discards its pending text. */
    g_signal_connect_swapped(self->tabs, "page-detached", G_CALLBACK(bn_window_schedule_drafts),
                             self);
    g_autoptr(GPtrArray) paths = bn_drafts_list_recovered(self->drafts);
    if (paths->len == 0)
        return;
    /* The battle may be what crashed. */
    bn_playback_set_playing(self->playback, false);
    g_autofree char *files = bn_format_file_list(paths);
    g_autofree char *body = g_strdup_printf(
        _("Ballonet ended with unsaved edits in %s. Cancel keeps them for next time."), files);
    bn_dialog_ask(self,
                  &(BnQuestion){_("Restore Unsaved Edits?"), body, .destroy = _("_Discard"),
                                .accept = _("_Restore")},
                  on_restore_answered, self);
}
