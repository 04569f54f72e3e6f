/* The questions about unsaved edits when the window or a tab is closed. */
#include "ui/app/window-saving.h"

#include "model/pack/contents.h"

#include <glib/gi18n.h>

typedef struct {
    BnWindow *window;
    AdwTabPage *page;
} TabClosing;

static GPtrArray *list_unsaved_paths(BnWindow *self)
{
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(self->workspace);
    GPtrArray *paths = g_ptr_array_new();
    for (guint i = 0; i < documents->len; i++) {
        if (bn_document_is_modified(documents->pdata[i]))
            g_ptr_array_add(paths, (char *)bn_document_get_path(documents->pdata[i]));
    }
    BnTab *tab;
    for (int i = 0; (tab = bn_window_get_tab_at(self, i)); i++) {
        if (bn_tab_is_pending(tab) &&
            !g_ptr_array_find_with_equal_func(paths, bn_tab_get_path(tab), g_str_equal, NULL))
            g_ptr_array_add(paths, (char *)bn_tab_get_path(tab));
    }
    return paths;
}

bool bn_window_has_unsaved_changes(BnWindow *self)
{
    g_autoptr(GPtrArray) paths = list_unsaved_paths(self);
    return paths->len > 0;
}

static void close_window(BnWindow *self)
{
    self->may_close = true;
    gtk_window_close(GTK_WINDOW(self));
}

static void on_close_answered(BnAnswer answer, GtkWidget *extra, gpointer self)
{
    if (answer == BN_ANSWER_ACCEPT)
        bn_window_save(self, NULL, close_window);
    else if (answer == BN_ANSWER_DESTROY)
        close_window(self);
}

static void ask_to_save(BnWindow *self, const char *files, BnAnswerFunc answered, gpointer data)
{
    g_autofree char *body = g_strdup_printf(_("There are unsaved edits in %s."), files);
    bn_dialog_ask(
        self,
        &(BnQuestion){_("Save Changes?"), body, .destroy = _("_Discard"), .accept = _("_Save")},
        answered, data);
}

void bn_window_ask_to_close(BnWindow *self)
{
    g_autoptr(GPtrArray) paths = list_unsaved_paths(self);
    g_autofree char *files = bn_format_file_list(paths);
    ask_to_save(self, files, on_close_answered, self);
}

static void finish_closing_tab(BnWindow *self, bool confirmed, gpointer page)
{
    adw_tab_view_close_page_finish(self->tabs, page, confirmed);
}

/* The tab's document, and each that an unsaved step changed with it. Discarding only some files of
 * a rename or a resize would leave the others inconsistent. Free the array. */
static GPtrArray *list_linked_documents(BnWindow *self, BnTab *tab)
{
    GPtrArray *documents = g_ptr_array_new();
    BnDocument *document = bn_tab_get_document(tab);
    if (document && bn_document_is_modified(document))
        g_ptr_array_add(documents, document);
    bn_history_add_linked(bn_workspace_get_history(self->workspace), documents);
    return documents;
}

static void on_close_tab_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    g_autofree TabClosing *closing = data;
    BnWindow *self = closing->window;
    BnTab *tab = BN_TAB(adw_tab_page_get_child(closing->page));
    if (answer == BN_ANSWER_ACCEPT && bn_window_apply_pending_text(self, tab)) {
        g_autoptr(GPtrArray) documents = bn_tab_list_documents(tab);
        bn_window_save_documents(self, documents, finish_closing_tab, closing->page);
        return;
    }
    g_autoptr(GPtrArray) linked = list_linked_documents(self, tab);
    finish_closing_tab(self, answer == BN_ANSWER_DESTROY, closing->page);
    if (answer != BN_ANSWER_DESTROY)
        return;
    bn_history_begin(bn_workspace_get_history(self->workspace), _("Reload from Disk"));
    for (guint i = 0; i < linked->len; i++)
        bn_workspace_revert(self->workspace, linked->pdata[i], NULL);
    bn_history_commit_reload(bn_workspace_get_history(self->workspace));
}

void bn_window_ask_to_close_tab(BnWindow *self, AdwTabPage *page)
{
    BnTab *tab = BN_TAB(adw_tab_page_get_child(page));
    BnDocument *document = bn_tab_get_document(tab);
    if (!bn_tab_is_pending(tab) && !(document && bn_document_is_modified(document))) {
        adw_tab_view_close_page_finish(self->tabs, page, TRUE);
        return;
    }
    TabClosing *closing = g_new(TabClosing, 1);
    *closing = (TabClosing){self, page};
    g_autoptr(GPtrArray) linked = list_linked_documents(self, tab);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < linked->len; i++)
        g_ptr_array_add(paths, (char *)bn_document_get_path(linked->pdata[i]));
    g_autofree char *files = paths->len > 1
                                 ? bn_format_file_list(paths)
                                 : bn_file_dup_title(self->workspace, bn_tab_get_path(tab));
    ask_to_save(self, files, on_close_tab_answered, closing);
}
