#include "ui/app/window-private.h"

#include "io/pack/open.h"
#include "io/storage/settings.h"
#include "model/pack/contents.h"
#include "model/scene/map-preview.h"
#include "model/schema/record.h"
#include "ui/app/history-list.h"
#include "ui/battle/pane.h"
#include "ui/common/editor.h"
#include "ui/pack/browser.h"
#include "ui/pack/problems-list.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus-guard.h"
#include "ui/widgets/pointer-guard.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(BnWindow, bn_window, ADW_TYPE_APPLICATION_WINDOW)

BnWorkspace *bn_window_get_workspace(BnWindow *self)
{
    return self->workspace;
}

BnPlayback *bn_window_get_playback(BnWindow *self)
{
    return self->playback;
}

BnTab *bn_window_get_current_tab(BnWindow *self)
{
    AdwTabPage *page = adw_tab_view_get_selected_page(self->tabs);
    return page ? BN_TAB(adw_tab_page_get_child(page)) : NULL;
}

BnTab *bn_window_get_tab_at(BnWindow *self, int position)
{
    if (position >= adw_tab_view_get_n_pages(self->tabs))
        return NULL;
    return BN_TAB(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, position)));
}

static void update_titles(BnWindow *self)
{
    const BnPack *pack = bn_workspace_get_own_pack(self->workspace);
    const char *name = bn_record_get_text(bn_pack_get_root(pack), "name");
    g_autofree char *directory = g_filename_display_basename(pack->directory);
    g_autofree char *title =
        g_strconcat(bn_window_has_unsaved_changes(self) ? "• " : "", name ? name : directory, NULL);
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    BnTab *tab;
    for (int i = 0; (tab = bn_window_get_tab_at(self, i)); i++) {
        g_autofree char *file = bn_file_dup_title(self->workspace, bn_tab_get_path(tab));
        g_autofree char *tab_title = g_strconcat(bn_tab_is_modified(tab) ? "• " : "", file, NULL);
        adw_tab_page_set_title(adw_tab_view_get_nth_page(self->tabs, i), tab_title);
    }
}

/* GTK 4.8 hides the divider beside a hidden child, but still takes the clicks where it was. */
static void update_divider(GtkPaned *paned)
{
    const bool shown = gtk_widget_get_visible(gtk_paned_get_start_child(paned)) &&
                       gtk_widget_get_visible(gtk_paned_get_end_child(paned));
    bn_set_controller_phase(paned, GTK_TYPE_GESTURE_DRAG,
                            shown ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
}

static void focus_selected_tab(GtkWindow *window)
{
    BnWindow *self = BN_WINDOW(window);
    GtkWidget *editor = bn_window_get_shown_editor(self);
    GtkWidget *area = gtk_widget_get_visible(self->editors) ? GTK_WIDGET(self->tabs) : self->pane;
    if (!editor || !gtk_widget_get_mapped(editor) || !gtk_widget_grab_focus(editor))
        gtk_widget_child_focus(area, GTK_DIR_TAB_FORWARD);
}

static void update_layout(BnWindow *self)
{
    BnTab *tab = bn_window_get_current_tab(self);
    GtkWidget *editor = tab ? bn_tab_get_editor(tab) : NULL;
    GtkWidget *inspector = editor ? bn_editor_get_inspector(editor) : NULL;
    gboolean is_pane_maximised;
    g_object_get(self->pane, "fills-window", &is_pane_maximised, NULL);
    if (adw_bin_get_child(self->inspector) != inspector)
        adw_bin_set_child(self->inspector, inspector);
    gtk_widget_set_visible(GTK_WIDGET(self->inspector), inspector && !is_pane_maximised);
    /* Applying the pending XML text would overwrite the inspector's edits. */
    gtk_widget_set_sensitive(GTK_WIDGET(self->inspector), !tab || !bn_tab_is_pending(tab));
    const bool editor_alone = self->editor_alone && tab && !is_pane_maximised;
    gtk_widget_set_visible(self->sidebar, !is_pane_maximised && !editor_alone);
    gtk_widget_set_visible(self->pane, !editor_alone);
    gtk_widget_set_visible(self->editors, !is_pane_maximised);
    gtk_widget_set_visible(self->empty, !tab);
    /* The tab view only reallocates its new page. If a scrollbar appears in that, GTK 4.8 leaves
     * an ancestor unallocated, and does not draw it. */
    gtk_widget_queue_resize(GTK_WIDGET(self->tabs));
    update_divider(self->left_split);
    update_divider(GTK_PANED(gtk_paned_get_end_child(self->left_split)));
    update_divider(self->pane_split);
    update_titles(self);
    bn_window_update_actions(self);
}

void bn_window_set_focus_mode(BnWindow *self, bool enabled)
{
    self->editor_alone = enabled;
    update_layout(self);
}

void bn_window_play(BnWindow *self, BnDocument *scene)
{
    bn_playback_set_scene(self->playback, scene);
    /* A scene with a saved <view> opens paused. */
    const bool has_saved_view = bn_node_get_child(bn_document_get_root(scene), "view");
    bn_playback_set_playing(self->playback, !has_saved_view);
}

static void on_tab_selected(BnWindow *self)
{
    BnDocument *document = bn_window_get_current_tab(self)
                               ? bn_tab_get_document(bn_window_get_current_tab(self))
                               : NULL;
    update_layout(self);
    if (document && bn_document_get_kind(document) == BN_DOCUMENT_SCENE &&
        document != bn_playback_get_scene(self->playback))
        bn_window_play(self, document);
    if (document && bn_document_get_kind(document) == BN_DOCUMENT_MAP &&
        !bn_scene_is_on_map(self->workspace, bn_playback_get_scene(self->playback), document)) {
        g_autoptr(BnDocument) scene = bn_map_find_preview_scene(self->workspace, document);
        bn_window_play(self, scene);
    }
}

static void on_workspace_changed(BnWindow *self, const BnChangeSet *changes)
{
    if (changes->phase == BN_PHASE_IMAGES)
        return;
    for (int i = adw_tab_view_get_n_pages(self->tabs) - 1; i >= 0; i--) {
        if (!bn_tab_update(bn_window_get_tab_at(self, i)))
            adw_tab_view_close_page(self->tabs, adw_tab_view_get_nth_page(self->tabs, i));
    }
    update_titles(self);
    bn_window_update_actions(self);
}

void bn_window_add_tab(BnWindow *self, BnTab *tab)
{
    const char *path = bn_tab_get_path(tab);
    g_signal_connect_object(tab, "changed", G_CALLBACK(update_layout), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(tab, "typed", G_CALLBACK(bn_window_schedule_drafts), self,
                            G_CONNECT_SWAPPED);
    AdwTabPage *page = adw_tab_view_append(self->tabs, GTK_WIDGET(tab));
    g_autoptr(GIcon) icon = g_themed_icon_new(bn_file_get_icon_name(self->workspace, path));
    g_autofree char *shown = g_filename_display_name(path);
    g_autofree char *tooltip = g_markup_escape_text(shown, -1);
    g_object_set(page, "icon", icon, "tooltip", tooltip, NULL);
    /* The problems list checks a file from outside the packs once it is open. */
    if (bn_content_classify_path(self->workspace, path) == BN_DOCUMENT_UNKNOWN)
        bn_workspace_emit_changed(self->workspace, &(BnChangeSet){.phase = BN_PHASE_OPEN});
}

BnTab *bn_window_open(BnWindow *self, const char *path)
{
    BnTab *tab = NULL;
    for (int i = 0;
         (tab = bn_window_get_tab_at(self, i)) && !g_str_equal(bn_tab_get_path(tab), path); i++)
        continue;
    if (!tab && !bn_workspace_exists(self->workspace, path))
        return NULL;
    if (!tab) {
        tab = BN_TAB(bn_tab_new(self->workspace, path));
        bn_window_add_tab(self, tab);
    }
    g_object_set(self->pane, "fills-window", FALSE, NULL);
    adw_tab_view_set_selected_page(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(tab)));
    return tab;
}

static void reveal_problem(BnWindow *self, const BnProblem *problem)
{
    /* Opening a tab can replace the list that the problem is in. */
    g_autofree char *path = g_strdup(problem->path);
    g_autoptr(BnNode) node = problem->node ? bn_node_ref(problem->node) : NULL;
    const int line = problem->line;
    const bool is_text = !g_str_has_suffix(path, ".png") && !g_str_has_suffix(path, ".svg");
    BnTab *tab = is_text ? bn_window_open(self, path) : NULL;
    if (tab)
        bn_tab_reveal(tab, node, line);
}

static void on_checked(BnWindow *self)
{
    const int count =
        bn_problems_get_count(bn_problems_list_get_problems(BN_PROBLEMS_LIST(self->problems)));
    g_autofree char *title =
        count ? g_strdup_printf(_("Problems %d"), count) : g_strdup(_("Problems"));
    g_object_set(gtk_stack_get_page(self->side_pages, self->problems), "title", title,
                 "needs-attention", count > 0, NULL);
}

static gboolean on_close_page(AdwTabView *tabs, AdwTabPage *page, BnWindow *self)
{
    bn_window_ask_to_close_tab(self, page);
    return GDK_EVENT_STOP;
}

/* A tab belongs to its window's pack, so a tab that is dragged out returns to its window. */
static AdwTabView *on_tab_dragged_out(AdwTabView *tabs)
{
    return tabs;
}

static void return_tab_to_owner(gpointer data)
{
    g_autoptr(GtkWidget) tab = data;
    AdwTabView *current_view = ADW_TAB_VIEW(gtk_widget_get_ancestor(tab, ADW_TYPE_TAB_VIEW));
    AdwTabView *owner_view = bn_tab_get_owner_view(BN_TAB(tab));
    if (current_view && current_view != owner_view)
        adw_tab_view_transfer_page(current_view, adw_tab_view_get_page(current_view, tab),
                                   owner_view, 0);
}

static void on_page_attached(AdwTabView *tabs, AdwTabPage *page)
{
    GtkWidget *tab = adw_tab_page_get_child(page);
    if (bn_tab_get_owner_view(BN_TAB(tab)))
        g_idle_add_once(return_tab_to_owner, g_object_ref(tab));
    else
        bn_tab_set_owner_view(BN_TAB(tab), tabs);
}

static gboolean bn_window_close_request(GtkWindow *window)
{
    BnWindow *self = BN_WINDOW(window);
    gtk_window_set_focus(window, NULL);
    if (!self->may_close && bn_window_has_unsaved_changes(self)) {
        bn_window_ask_to_close(self);
        return GDK_EVENT_STOP;
    }
    bn_window_save_state(self);
    return GTK_WINDOW_CLASS(bn_window_parent_class)->close_request(window);
}

static void bn_window_dispose(GObject *object)
{
    BnWindow *self = BN_WINDOW(object);
    if (self->workspace) {
        g_signal_handlers_disconnect_by_data(self->workspace, self);
        g_signal_handlers_disconnect_by_data(self->tabs, self);
    }
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    g_clear_pointer(&self->watch, bn_watch_free);
    g_clear_pointer(&self->drafts, bn_drafts_free);
    G_OBJECT_CLASS(bn_window_parent_class)->dispose(object);
    g_clear_pointer(&self->conflicts, g_ptr_array_unref);
    g_clear_object(&self->playback);
    g_clear_object(&self->workspace);
}

static void bn_window_class_init(BnWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bn_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = bn_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/app/window.ui");
    gtk_widget_class_bind_template_child(widget_class, BnWindow, header);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, title);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, inspector);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, editors);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, empty);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, side_pages);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, left_split);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, pane_split);
    gtk_widget_class_bind_template_child(widget_class, BnWindow, recent);
}

static void bn_window_init(BnWindow *self)
{
    bn_init_template(self);
    self->conflicts = g_ptr_array_new();
    /* As in Tiled, these choose a map's layers. */
    adw_tab_view_remove_shortcuts(self->tabs, ADW_TAB_VIEW_SHORTCUT_CONTROL_PAGE_UP |
                                                  ADW_TAB_VIEW_SHORTCUT_CONTROL_PAGE_DOWN);
    /* Text views and tables use these keys to go to the start or the end. */
    adw_tab_view_remove_shortcuts(self->tabs, ADW_TAB_VIEW_SHORTCUT_CONTROL_HOME |
                                                  ADW_TAB_VIEW_SHORTCUT_CONTROL_END |
                                                  ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_HOME |
                                                  ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_END);
}

static BnWindow *window_new(GtkApplication *application, BnWorkspace *workspace)
{
    BnWindow *self = g_object_new(BN_TYPE_WINDOW, "application", application, NULL);
    self->workspace = g_object_ref(workspace);
    self->playback = bn_playback_new(workspace);
    self->pane = bn_pane_new(self->playback);
    self->problems = bn_problems_list_new(workspace);
    gtk_paned_set_end_child(self->pane_split, self->pane);
    bn_insert_actions(self, "pane", bn_pane_get_actions(BN_PANE(self->pane)));
    gtk_stack_add_titled(self->side_pages, bn_browser_new(workspace), "pack", _("Pack"));
    gtk_stack_add_titled(self->side_pages, self->problems, "problems", _("Problems"));
    gtk_stack_add_titled(self->side_pages, bn_history_list_new(workspace), "history", _("History"));
    bn_window_add_actions(self);
    bn_window_restore_layout(self);
    bn_guard_focus(GTK_WINDOW(self), focus_selected_tab);
    bn_guard_pointer(GTK_WINDOW(self));

    g_signal_connect_swapped(workspace, "changed", G_CALLBACK(on_workspace_changed), self);
    g_signal_connect_swapped(self->tabs, "notify::selected-page", G_CALLBACK(on_tab_selected),
                             self);
    g_signal_connect(self->tabs, "create-window", G_CALLBACK(on_tab_dragged_out), NULL);
    g_signal_connect(self->tabs, "page-attached", G_CALLBACK(on_page_attached), NULL);
    g_signal_connect(self->tabs, "close-page", G_CALLBACK(on_close_page), self);
    g_signal_connect_swapped(self->pane, "notify::fills-window", G_CALLBACK(update_layout), self);
    g_signal_connect_swapped(self->pane, "reveal-problem", G_CALLBACK(reveal_problem), self);
    g_signal_connect_swapped(self->problems, "reveal-problem", G_CALLBACK(reveal_problem), self);
    g_signal_connect_swapped(self->problems, "checked", G_CALLBACK(on_checked), self);
    update_layout(self);
    return self;
}

static BnWindow *find_window(GtkApplication *application, const char *directory)
{
    for (const GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (BN_IS_WINDOW(link->data) &&
            g_str_equal(bn_workspace_get_own_pack(BN_WINDOW(link->data)->workspace)->directory,
                        directory))
            return link->data;
    }
    return NULL;
}

BnWindow *bn_window_present(GtkApplication *application, const char *path, BnProblems *problems)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    g_auto(GStrv) pack_path = bn_settings_get_list(settings, "packs", "path");
    g_autofree char *file = NULL;
    g_autoptr(BnWorkspace) workspace =
        bn_open_workspace(path, (const char *const *)pack_path, &file, problems);
    if (!workspace)
        return NULL;
    BnWindow *self = find_window(application, bn_workspace_get_own_pack(workspace)->directory);
    const bool is_new = !self;
    if (is_new) {
        g_autofree char *location = bn_pack_dup_location(bn_workspace_get_own_pack(workspace));
        bn_settings_add_recent(location);
        self = window_new(application, workspace);
    }
    if (file)
        bn_window_open(self, file);
    if (is_new)
        bn_window_restore_tabs(self);
    gtk_window_present(GTK_WINDOW(self));
    if (is_new)
        bn_window_start_recovery(self);
    if (is_new && bn_problems_get_error_count(problems) > 0)
        bn_dialog_show_problems(self, _("The Pack Has Problems"), problems);
    return self;
}
