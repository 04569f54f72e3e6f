/* Accessible names, small screens and restored layout. */
#include "suites.h"

#include "support/editor-fixture.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/canvas.h"

static const char *const files[] = {
    "ships/wren.xml",     "stats/weapons.xml", "stats/modules.xml", "scenes/overworld.xml",
    "maps/overworld.tmx", "maps/top.tsx",      "pack.xml"};

static bool is_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
           GTK_IS_DROP_DOWN(widget) || GTK_IS_EDITABLE(widget) || GTK_IS_SCALE(widget) ||
           GTK_IS_SWITCH(widget) || GTK_IS_STACK_SWITCHER(widget);
}

static bool has_tooltip(GtkWidget *widget)
{
    while (widget && !gtk_widget_get_has_tooltip(widget))
        widget = gtk_widget_get_parent(widget);
    return widget != NULL;
}

/* Returns the number of controls checked. The toolkit's own bars label their children
 * themselves. */
static int find_unlabelled_controls(GtkWidget *widget, GString *unlabelled)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget) || ADW_IS_TAB_BAR(widget))
        return 0;
    const char *name = gtk_widget_get_name(widget);
    const bool named = !g_str_equal(name, G_OBJECT_TYPE_NAME(widget));
    if (BN_IS_CANVAS(widget) && !(named && gtk_widget_get_focusable(widget)))
        g_string_append_printf(unlabelled, "canvas %s; ", name);
    if (is_control(widget) && !(named && has_tooltip(widget)))
        g_string_append_printf(unlabelled, "%s in %s; ", name,
                               gtk_widget_get_name(gtk_widget_get_parent(widget)));
    if (is_control(widget))
        return 1;
    int count = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += find_unlabelled_controls(child, unlabelled);
    return count;
}

static void test_controls_have_name_and_tooltip(void)
{
    GtkWidget *window = GTK_WIDGET(open_new_mod());
    g_autoptr(GString) unlabelled = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        bn_drive_run_command(files[i]);
        g_assert_cmpint(find_unlabelled_controls(window, unlabelled), >, 20);
    }
    g_assert_cmpstr(unlabelled->str, ==, "");
}

static void test_editors_fit_1280_by_720(void)
{
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", NULL);
    GtkWidget *window = GTK_WIDGET(open_new_mod());
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        bn_drive_run_command(files[i]);
        GtkRequisition minimum;
        gtk_widget_get_preferred_size(window, &minimum, NULL);
        g_assert_cmpint(minimum.width, <=, 1280);
        g_assert_cmpint(minimum.height, <=, 720);
    }
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-font-name");
}

static void test_layout_and_tabs_are_restored(void)
{
    open_new_mod();
    bn_drive_run_command("scenes/dogfight.xml");
    bn_drive_run_command("stats/weapons.xml");
    GtkWidget *split = gtk_widget_get_ancestor(bn_drive_wait_for_widget("Files"), GTK_TYPE_PANED);
    gtk_paned_set_position(GTK_PANED(split), 260);
    bn_drive_press_keys("ctrl+q");

    BnWindow *window = bn_drive_open_window("mod");
    bn_drive_wait_for_widget("Stat table");
    split = gtk_widget_get_ancestor(bn_drive_wait_for_widget("Files"), GTK_TYPE_PANED);
    g_assert_cmpint(gtk_paned_get_position(GTK_PANED(split)), ==, 260);
    g_assert_true(g_str_has_suffix(
        bn_document_get_path(bn_playback_get_scene(bn_window_get_playback(window))),
        "/dogfight.xml"));
    bn_drive_press_keys("ctrl+w");
    bn_drive_wait_for_widget("Scene plan");
}

static AdwTabView *find_tab_view(const char *name)
{
    return ADW_TAB_VIEW(gtk_widget_get_ancestor(bn_drive_wait_for_widget(name), ADW_TYPE_TAB_VIEW));
}

/* These are the calls with which libadwaita ends a drag on the desktop, and on another window. */
static void test_detached_tab_returns_to_window(void)
{
    open_new_mod();
    bn_drive_run_command("stats/weapons.xml");
    AdwTabView *source_view = find_tab_view("Stat table");
    AdwTabView *offered = NULL;
    g_signal_emit_by_name(source_view, "create-window", &offered);
    g_assert_true(offered == source_view);

    bn_drive_open_window(bn_test_get_bundled_path("scenes/dogfight.xml"));
    AdwTabView *other = find_tab_view("Scene plan");
    adw_tab_view_transfer_page(source_view, adw_tab_view_get_selected_page(source_view), other, 0);
    bn_test_wait_until(adw_tab_view_get_n_pages(source_view) == 2);
    g_assert_cmpint(adw_tab_view_get_n_pages(other), ==, 1);
}

static void test_toasts_show_last_message_and_expire(void)
{
    BnWindow *window = open_new_mod();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    for (int i = 1; i <= 3; i++)
        bn_show_toast(window, "<b>%d", i);
    bn_drive_wait_for_widget("<b>3");
    g_assert_null(bn_drive_find_widget("<b>2"));
    bn_test_wait_until(!bn_drive_find_widget("<b>3"));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

void add_app_accessibility_tests(void)
{
    BN_ADD_TEST(test_toasts_show_last_message_and_expire);
    BN_ADD_TEST(test_detached_tab_returns_to_window);
    BN_ADD_TEST(test_controls_have_name_and_tooltip);
    BN_ADD_TEST(test_editors_fit_1280_by_720);
    BN_ADD_TEST(test_layout_and_tabs_are_restored);
}
