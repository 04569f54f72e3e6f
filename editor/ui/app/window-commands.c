/* The commands of the window, its editor and its pane: their keys, and the shortcuts window. */
#include "ui/app/window-private.h"

#include "ui/battle/pane.h"
#include "ui/common/editor.h"
#include "ui/common/new-dialogs.h"
#include "ui/widgets/item-list.h"

#include <glib/gi18n.h>

static const BnEditorCommand window_commands[] = {
    {N_("Find a Command, File or Record"), "win.palette", "<Control>k"},
    {N_("Save"), "win.save", "<Control>s"},
    {N_("Save All"), "win.save-all", "<Control><Shift>s"},
    {N_("Save Pack As…"), "win.save-as", NULL},
    {N_("Save Edits Into Pack…"), "win.save-into-pack", NULL},
    {N_("Undo"), "win.undo", "<Control>z"},
    {N_("Redo"), "win.redo", "<Control><Shift>z|<Control>y"},
    {N_("Edit as XML"), "win.xml", "<Control>u"},
    {N_("Give the Editor the Window"), "win.editor-alone", "F9"},
    {N_("Close Tab"), "win.close-tab", "<Control>w"},
    {N_("Open…"), "win.choose-file", "<Control>o"},
    {N_("New Pack…"), "win.new-pack", NULL},
    {N_("Export Pack…"), "win.export-pack", NULL},
    {N_("Install Pack…"), "win.install-pack", NULL},
    {N_("Balance Lab"), "win.balance-lab", "<Control>l"},
    {N_("Search the Pack"), "win.side::pack", "<Control>f"},
    {N_("Show Problems"), "win.side::problems", "<Control><Shift>m"},
    {N_("Show History"), "win.side::history", "<Control>h"},
    {N_("Keyboard Shortcuts"), "win.shortcuts", "<Control>question"},
    {N_("Close Window"), "window.close", "<Control>q"},
};

static const BnEditorCommand canvas_keys[] = {
    {N_("Move the Pointer"), NULL, "Left Right Up Down"},
    {N_("Click; Hold to Drag"), NULL, "Return"},
    {N_("Secondary Click"), NULL, "Menu"},
    {N_("Cancel a Drag"), NULL, "Escape"},
    {N_("Zoom"), NULL, "plus minus"},
    {N_("Fit"), NULL, "0"},
};

/* Returns a new array of `window_commands`, with the New command of each kind before New Pack. */
static GArray *list_window_commands(void)
{
    GArray *commands = g_array_new(FALSE, FALSE, sizeof(BnEditorCommand));
    g_array_append_vals(commands, window_commands, G_N_ELEMENTS(window_commands));
    guint index = 0;
    while (!g_str_equal(window_commands[index].action, "win.new-pack"))
        index++;
    BnDocumentKind kinds[BN_DOCUMENT_KIND_COUNT];
    const int kind_count = bn_list_creatable_kinds(kinds);
    for (int i = 0; i < kind_count; i++) {
        const BnEditorCommand command = {
            bn_document_kind_get_descriptor(kinds[i])->new_command_label,
            bn_get_new_action_name(kinds[i]),
            bn_document_kind_has_flag(kinds[i], BN_DOCUMENT_FLAG_PRIMARY) ? "<Control>n" : NULL};
        g_array_insert_val(commands, index + i, command);
    }
    return commands;
}

void bn_window_set_keys(GtkApplication *application)
{
    g_autoptr(GArray) commands = list_window_commands();
    for (guint i = 0; i < commands->len; i++) {
        const BnEditorCommand *command = &g_array_index(commands, BnEditorCommand, i);
        g_auto(GStrv) keys = g_strsplit(command->key ? command->key : "", "|", -1);
        gtk_application_set_accels_for_action(application, command->action,
                                              (const char *const *)keys);
    }
}

/* An item's key is its action, and its detail its keys. */
static void add_commands(GPtrArray *items, int kind, const BnEditorCommand *commands, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        BnListItem *item =
            bn_items_add(items, kind, commands[i].action ? commands[i].action : "",
                         kind == BN_ENTRY_EDITOR_COMMAND ? commands[i].label : _(commands[i].label),
                         commands[i].key);
        g_strdelimit(item->detail, "|", ' ');
    }
}

static void add_menu(GPtrArray *items, GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GVariant) target = g_menu_model_get_item_attribute_value(menu, i, "target", NULL);
        g_autofree char *label = NULL;
        g_autofree char *name = NULL;
        g_autofree char *key = NULL;
        g_menu_model_get_item_attribute(menu, i, "label", "s", &label);
        g_menu_model_get_item_attribute(menu, i, "action", "s", &name);
        g_menu_model_get_item_attribute(menu, i, "accel", "s", &key);
        g_autofree char *action = name ? g_action_print_detailed_name(name, target) : NULL;
        if (section)
            add_menu(items, section);
        else if (action && label)
            bn_items_add(items, BN_ENTRY_PANE_COMMAND, action, label, key);
    }
}

GtkWidget *bn_window_get_shown_editor(BnWindow *self)
{
    BnTab *tab = bn_window_get_current_tab(self);
    return tab && !bn_tab_shows_xml(tab) ? bn_tab_get_editor(tab) : NULL;
}

GPtrArray *bn_window_list_commands(BnWindow *self)
{
    GPtrArray *items = bn_items_new();
    g_autoptr(GArray) global_commands = list_window_commands();
    add_commands(items, BN_ENTRY_WINDOW_COMMAND, (BnEditorCommand *)global_commands->data,
                 global_commands->len);
    const GArray *editor_commands = bn_window_get_shown_editor(self)
                                        ? bn_editor_get_commands(bn_window_get_shown_editor(self))
                                        : NULL;
    if (editor_commands)
        add_commands(items, BN_ENTRY_EDITOR_COMMAND, (const BnEditorCommand *)editor_commands->data,
                     editor_commands->len);
    g_autoptr(GMenuModel) pane = bn_pane_create_command_menu();
    add_menu(items, pane);
    return items;
}

static void add_group(GtkWidget *page, const char *title, const GPtrArray *items, int kind)
{
    GtkWidget *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "visible", FALSE, NULL);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), ADW_PREFERENCES_GROUP(group));
    for (guint i = 0; i < items->len; i++) {
        const BnListItem *item = items->pdata[i];
        if (item->kind != kind || !*item->detail)
            continue;
        GtkWidget *row =
            g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", item->title, NULL);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                                  g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", item->detail,
                                               "valign", GTK_ALIGN_CENTER, NULL));
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
        gtk_widget_set_visible(group, TRUE);
    }
}

/* GtkShortcutsWindow does not scroll, and these lists are taller than a small screen. */
void bn_window_show_shortcuts(BnWindow *self)
{
    g_autoptr(GPtrArray) items = bn_window_list_commands(self);
    add_commands(items, BN_ENTRY_CANVAS_KEY, canvas_keys, G_N_ELEMENTS(canvas_keys));
    GtkWidget *page = adw_preferences_page_new();
    add_group(page, _("This Editor"), items, BN_ENTRY_EDITOR_COMMAND);
    add_group(page, _("Any Canvas"), items, BN_ENTRY_CANVAS_KEY);
    add_group(page, _("Battle"), items, BN_ENTRY_PANE_COMMAND);
    add_group(page, _("Window"), items, BN_ENTRY_WINDOW_COMMAND);
    GtkWidget *window = g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"),
                                     "transient-for", self, "destroy-with-parent", TRUE, NULL);
    adw_preferences_window_add(ADW_PREFERENCES_WINDOW(window), ADW_PREFERENCES_PAGE(page));
    gtk_window_present(GTK_WINDOW(window));
}
