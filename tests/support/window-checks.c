#include "support/window-checks.h"

#include "ui/widgets/actions.h"

/* No command has this key. */
#define PROBE_KEY "F12"

/* Reads the action's group directly, because GTK's cached view of it is what is being checked. */
static bool is_action_enabled(GtkWidget *widget, const char *action)
{
    g_auto(GStrv) parts = g_strsplit(action, ".", 2);
    for (; widget; widget = gtk_widget_get_parent(widget)) {
        GActionGroup *group = BN_IS_WINDOW(widget) && g_str_equal(parts[0], "win")
                                  ? G_ACTION_GROUP(widget)
                                  : bn_get_actions(widget, parts[0]);
        if (group && g_action_group_has_action(group, parts[1]))
            return g_action_group_get_action_enabled(group, parts[1]);
    }
    g_error("a control refers to the action %s, which no ancestor provides", action);
}

static void assert_control_matches_action(GtkWidget *control, const char *action)
{
    const bool enabled = is_action_enabled(control, action);
    if (enabled != (bool)gtk_widget_get_sensitive(control))
        g_error("the action %s is %s, but its %s is not", action, enabled ? "enabled" : "disabled",
                G_OBJECT_TYPE_NAME(control));
}

/* The widgets of menu items have a private type, and do not expose their action. */
static GtkWidget *find_menu_item(GtkWidget *widget, const char *label)
{
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton")) {
        g_autofree char *text = NULL;
        g_object_get(widget, "text", &text, NULL);
        g_autoptr(GString) plain_label = g_string_new(label);
        g_autoptr(GString) plain_text = g_string_new(text);
        g_string_replace(plain_label, "_", "", 0);
        g_string_replace(plain_text, "_", "", 0);
        return g_string_equal(plain_label, plain_text) ? widget : NULL;
    }
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_menu_item(child, label);
    return found;
}

static int check_menu(GtkWidget *popover, GMenuModel *menu)
{
    int count = 0;
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        while (g_menu_link_iter_next(links)) {
            g_autoptr(GMenuModel) submenu = g_menu_link_iter_get_value(links);
            count += check_menu(popover, submenu);
        }
        g_autofree char *label = NULL;
        g_autofree char *action = NULL;
        if (g_menu_model_get_item_attribute(menu, i, "label", "s", &label) &&
            g_menu_model_get_item_attribute(menu, i, "action", "s", &action)) {
            GtkWidget *item = find_menu_item(popover, label);
            g_assert_nonnull(item);
            assert_control_matches_action(item, action);
            count++;
        }
    }
    return count;
}

static int check_controls(GtkWidget *widget)
{
    /* The toolkit's own controls use class actions, which are in no group. */
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget) || ADW_IS_TAB_BAR(widget))
        return 0;
    int count = 0;
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (action) {
        assert_control_matches_action(widget, action);
        count++;
    }
    GtkMenuButton *button = GTK_IS_MENU_BUTTON(widget) ? GTK_MENU_BUTTON(widget) : NULL;
    if (button && gtk_menu_button_get_menu_model(button))
        count += check_menu(GTK_WIDGET(gtk_menu_button_get_popover(button)),
                            gtk_menu_button_get_menu_model(button));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += check_controls(child);
    return count;
}

int bn_assert_controls_match_actions(BnWindow *window)
{
    return check_controls(GTK_WIDGET(window));
}

static void set_flag(bool *flag)
{
    *flag = true;
}

void bn_assert_keyboard_works(BnWindow *window)
{
    bool probe_key_received = false;
    g_autoptr(GSimpleAction) probe = g_simple_action_new("probe", NULL);
    g_signal_connect_swapped(probe, "activate", G_CALLBACK(set_flag), &probe_key_received);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(probe));
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    g_auto(GStrv) keys = gtk_application_get_accels_for_action(application, "win.probe");
    if (!keys[0])
        gtk_application_set_accels_for_action(application, "win.probe",
                                              (const char *[]){PROBE_KEY, NULL});
    bn_drive_press_keys(PROBE_KEY);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    if (focus && !gtk_widget_get_mapped(focus))
        g_error("the focus is on the hidden widget %s", gtk_widget_get_name(focus));
    bn_test_wait_until(probe_key_received);
    g_action_map_remove_action(G_ACTION_MAP(window), "probe");
}
