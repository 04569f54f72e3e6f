/* The window's actions on its tabs, history and pane. */
#include "ui/app/window-private.h"

#include "config.h"
#include "model/scene/duel-preview.h"
#include "ui/app/command-palette.h"
#include "ui/balance/lab.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/field-row.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 5

static void on_toast_dismissed(BnWindow *self)
{
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    self->toast = NULL;
}

static gboolean on_toast_timer(gpointer data)
{
    BnWindow *self = data;
    self->toast_timer = 0;
    adw_toast_dismiss(self->toast);
    return G_SOURCE_REMOVE;
}

/* A new message reuses the visible toast, because libadwaita 1.2 can crash when a toast is
 * replaced or dismissed during its animation. */
static void show_toast(GSimpleAction *action, GVariant *text, gpointer data)
{
    BnWindow *self = data;
    g_autofree char *markup = g_markup_escape_text(g_variant_get_string(text, NULL), -1);
    if (self->toast) {
        adw_toast_set_title(self->toast, markup);
    } else {
        self->toast = g_object_new(ADW_TYPE_TOAST, "title", markup, "timeout", 0, NULL);
        g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(on_toast_dismissed), self,
                                G_CONNECT_SWAPPED);
        adw_toast_overlay_add_toast(self->toasts, self->toast);
    }
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    self->toast_timer = g_timeout_add_seconds(TOAST_SECONDS, on_toast_timer, self);
}

static void open_file(GSimpleAction *action, GVariant *path, gpointer self)
{
    bn_window_open(self, g_variant_get_string(path, NULL));
}

static void reveal_node(GSimpleAction *action, GVariant *target, gpointer data)
{
    BnWindow *self = data;
    const char *path;
    g_autoptr(GVariantIter) child_indices = NULL;
    g_variant_get(target, "(&sai)", &path, &child_indices);
    BnTab *tab = bn_window_open(self, path);
    BnNode *node =
        tab && bn_tab_get_document(tab) ? bn_document_get_top(bn_tab_get_document(tab)) : NULL;
    for (int index; node && g_variant_iter_next(child_indices, "i", &index);) {
        for (node = node->first; node && index > 0; index--)
            node = node->next;
    }
    if (node)
        bn_tab_reveal(tab, node, bn_node_get_line(node, NULL));
}

static void play_scene(GSimpleAction *action, GVariant *path, gpointer data)
{
    BnWindow *self = data;
    BnDocument *scene =
        bn_workspace_get_document(self->workspace, g_variant_get_string(path, NULL), NULL);
    if (scene)
        bn_window_play(self, scene);
    else
        open_file(action, path, data);
}

static void preview_duel(GSimpleAction *action, GVariant *ids, gpointer data)
{
    BnWindow *self = data;
    const char *ship_id;
    const char *opponent_id;
    g_variant_get(ids, "(&s&s)", &ship_id, &opponent_id);
    g_autoptr(BnDesign) ship = bn_design_find(self->workspace, ship_id, NULL);
    g_autoptr(BnDesign) opponent = bn_design_find(self->workspace, opponent_id, NULL);
    g_autoptr(BnDocument) scene =
        ship && opponent ? bn_scene_create_duel_preview(self->workspace, ship, opponent) : NULL;
    if (scene)
        bn_window_play(self, scene);
    else
        bn_show_toast(self, _("A preview battle needs both ships in a pack, and a scene with a map "
                              "of the same view"));
}

/* Undoes or redoes up to `position`, and shows the file that the last of those steps changes. */
static void seek_history(BnWindow *self, int position)
{
    BnHistory *history = bn_workspace_get_history(self->workspace);
    const int step = position < bn_history_get_position(history) ? position : position - 1;
    if (bn_history_is_open(history) || step < 0 || step >= bn_history_get_step_count(history))
        return;
    BnDocument *document = bn_history_get_document(history, step);
    bn_history_seek(history, position);
    g_autoptr(GPtrArray) shown = bn_window_get_current_tab(self)
                                     ? bn_tab_list_documents(bn_window_get_current_tab(self))
                                     : g_ptr_array_new();
    /* An order shows in the pane, which is in view already. */
    if (document && !g_ptr_array_find(shown, document, NULL) &&
        document != bn_playback_get_scene(self->playback))
        bn_window_open(self, bn_document_get_path(document));
}

static void go_to_step(GSimpleAction *action, GVariant *position, gpointer self)
{
    seek_history(self, g_variant_get_int32(position));
}

static void undo_step(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnWindow *self = data;
    BnTab *tab = bn_window_get_current_tab(self);
    BnFieldRow *pending_row = bn_field_row_find_pending(GTK_WINDOW(self));
    if (pending_row)
        bn_field_row_discard_text(pending_row);
    else if (tab && !bn_tab_apply(tab))
        bn_tab_undo_typing(tab);
    else
        seek_history(self, bn_history_get_position(bn_workspace_get_history(self->workspace)) - 1);
}

static void redo_step(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    seek_history(self,
                 bn_history_get_position(bn_workspace_get_history(BN_WINDOW(self)->workspace)) + 1);
}

static void save_current_tab(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnWindow *self = data;
    BnTab *tab = bn_window_get_current_tab(self);
    bn_commit_focused_entry(self);
    if (tab)
        bn_tab_apply(tab);
    g_autoptr(GPtrArray) documents = tab ? bn_tab_list_documents(tab) : NULL;
    bn_window_save(self, documents, NULL);
}

static void save_all(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_commit_focused_entry(self);
    bn_window_save(self, NULL, NULL);
}

static void close_tab(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    AdwTabView *tabs = BN_WINDOW(data)->tabs;
    if (adw_tab_view_get_selected_page(tabs))
        adw_tab_view_close_page(tabs, adw_tab_view_get_selected_page(tabs));
}

static void show_xml(GSimpleAction *action, GVariant *state, gpointer self)
{
    BnTab *tab = bn_window_get_current_tab(self);
    if (!tab)
        return;
    bn_tab_show_xml(tab, g_variant_get_boolean(state));
    if (bn_tab_shows_xml(tab))
        gtk_widget_child_focus(GTK_WIDGET(tab), GTK_DIR_TAB_FORWARD);
    if (bn_tab_is_pending(tab))
        bn_show_toast(self, _("Fix the XML first, or undo the typing"));
}

static void set_focus_mode(GSimpleAction *action, GVariant *state, gpointer data)
{
    g_simple_action_set_state(action, state);
    bn_window_set_focus_mode(data, g_variant_get_boolean(state));
}

static void show_sidebar_page(GSimpleAction *action, GVariant *page, gpointer data)
{
    BnWindow *self = data;
    g_action_group_change_action_state(data, "editor-alone", g_variant_new_boolean(false));
    g_object_set(self->pane, "fills-window", FALSE, NULL);
    gtk_stack_set_visible_child_name(self->side_pages, g_variant_get_string(page, NULL));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_widget_child_focus(gtk_stack_get_visible_child(self->side_pages), GTK_DIR_TAB_FORWARD);
}

static void show_balance_lab(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GtkWidget *lab = bn_lab_new(self, BN_WINDOW(self)->workspace);
    g_signal_connect_object(lab, "watch", G_CALLBACK(bn_window_play), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(lab));
}

static void show_palette(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_command_palette_show(self);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_window_show_shortcuts(self);
}

static void show_about_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    adw_show_about_window(
        self, "application-name", "Ballonet", "application-icon", BN_APPLICATION_ID, "version",
        BN_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
        _("Change an airship, a map or a stat, and see at once how the same battle goes now."),
        NULL);
}

void bn_window_add_actions(BnWindow *self)
{
    static const GActionEntry entries[] = {
        {.name = "toast", show_toast, "s"},
        {.name = "open", open_file, "s"},
        {.name = "reveal", reveal_node, "(sai)"},
        {.name = "play", play_scene, "s"},
        {.name = "try", preview_duel, "(ss)"},
        {.name = "go-to-step", go_to_step, "i"},
        {.name = "undo", undo_step},
        {.name = "redo", redo_step},
        {.name = "save", save_current_tab},
        {.name = "save-all", save_all},
        {.name = "close-tab", close_tab},
        {.name = "xml", .state = "false", .change_state = show_xml},
        {.name = "editor-alone", .state = "false", .change_state = set_focus_mode},
        {.name = "side", show_sidebar_page, "s"},
        {.name = "balance-lab", show_balance_lab},
        {.name = "palette", show_palette},
        {.name = "shortcuts", show_shortcuts},
        {.name = "about", show_about_window},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    bn_window_add_file_actions(self);
    bn_window_add_pack_actions(self);
}

void bn_window_update_actions(BnWindow *self)
{
    BnHistory *history = bn_workspace_get_history(self->workspace);
    BnTab *tab = bn_window_get_current_tab(self);
    GActionMap *actions = G_ACTION_MAP(self);
    bn_enable_action(actions, "undo",
                     bn_history_get_position(history) > 0 || (tab && bn_tab_is_pending(tab)));
    bn_enable_action(actions, "redo",
                     bn_history_get_position(history) < bn_history_get_step_count(history));
    bn_enable_action(actions, "xml", tab && bn_tab_get_editor(tab));
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, "xml")),
                              g_variant_new_boolean(tab && bn_tab_shows_xml(tab)));
}
