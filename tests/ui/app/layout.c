/* Controls and keys keep working as tabs, views and panels are hidden and shown again. */
#include "suites.h"

#include "model/map/map.h"
#include "model/schema/record.h"
#include "support/editor-fixture.h"
#include "support/window-checks.h"
#include "ui/widgets/actions.h"

static const char *const editor_files[] = {"maps/meadows.tmx",    "maps/top.tsx",
                                           "ships/wren.xml",      "stats/weapons.xml",
                                           "scenes/dogfight.xml", "pack.xml"};

static void test_returning_to_tab_keeps_inspector_actions(void)
{
    BnWindow *window = open_new_mod();
    for (int visit = 0; visit < 2; visit++) {
        for (size_t i = 0; i < G_N_ELEMENTS(editor_files); i++) {
            bn_drive_run_command(editor_files[i]);
            g_assert_cmpint(bn_assert_controls_match_actions(window), >, 20);
        }
    }
}

static void test_leaving_xml_view_keeps_editor_actions(void)
{
    BnWindow *window = open_new_mod();
    for (size_t i = 0; i < G_N_ELEMENTS(editor_files); i++) {
        bn_drive_run_command(editor_files[i]);
        const int control_count = bn_assert_controls_match_actions(window);
        bn_drive_press_keys("ctrl+u");
        bn_drive_wait_for_widget("XML text");
        bn_drive_press_keys("ctrl+u");
        g_assert_null(bn_drive_find_widget("XML text"));
        g_assert_cmpint(bn_assert_controls_match_actions(window), >=, control_count);
        g_assert_nonnull(
            gtk_widget_get_ancestor(gtk_window_get_focus(GTK_WINDOW(window)), ADW_TYPE_TAB_VIEW));
    }
}

/* Presses the button on whatever is at a point in window coordinates. */
static void press_at_point(gpointer window, double x, double y)
{
    GtkWidget *widget = gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT);
    g_assert_true(gtk_widget_translate_coordinates(window, widget, x, y, &x, &y));
    bn_drive_hover_widget(widget, x, y);
    bn_drive_send_input("mousedown 1");
}

/* Clicks a point, in window coordinates, that must lie on the canvas. */
static void assert_click_reaches_canvas(BnWindow *window, const char *name, double x, double y)
{
    GtkWidget *canvas = bn_drive_wait_for_widget(name);
    g_assert_true(gtk_widget_pick(GTK_WIDGET(window), x, y, GTK_PICK_DEFAULT) == canvas);
    gtk_window_set_focus(GTK_WINDOW(window), NULL);
    press_at_point(window, x, y);
    bn_drive_send_input("mouseup 1");
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(window)) == canvas);
}

static GtkWidget *find_child(GtkWidget *parent, const char *css_name)
{
    GtkWidget *child = gtk_widget_get_first_child(parent);
    while (!g_str_equal(gtk_widget_get_css_name(child), css_name))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

/* In window coordinates. */
static graphene_point_t get_centre(GtkWidget *widget)
{
    graphene_rect_t bounds;
    graphene_point_t centre;
    g_assert_true(
        gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_root(widget)), &bounds));
    graphene_rect_get_center(&bounds, &centre);
    return centre;
}

/* Of the paned that is or contains the widget. */
static graphene_point_t get_divider_centre(GtkWidget *widget)
{
    return get_centre(find_child(gtk_widget_get_ancestor(widget, GTK_TYPE_PANED), "separator"));
}

static void drag_by_offset(gpointer window, graphene_point_t start, double dx, double dy)
{
    press_at_point(window, start.x, start.y);
    bn_drive_move_pointer(window, start.x + dx, start.y + dy);
    bn_drive_send_input("mouseup 1");
}

static void test_hidden_dividers_pass_clicks_through(void)
{
    BnWindow *window = bn_drive_open_paused_window(bn_test_get_bundled_path("scenes/dogfight.xml"));
    GtkWidget *pane_split =
        gtk_widget_get_ancestor(bn_drive_wait_for_widget("Scene plan"), GTK_TYPE_PANED);
    const graphene_point_t below_editor = get_divider_centre(pane_split);
    const graphene_point_t beside_sidebar = get_divider_centre(bn_drive_wait_for_widget("Files"));
    const graphene_point_t beside_inspector = get_divider_centre(gtk_widget_get_parent(pane_split));

    bn_drive_press_keys("F9");
    assert_click_reaches_canvas(window, "Scene plan", below_editor.x, below_editor.y);
    bn_drive_press_keys("F9");
    drag_by_offset(window, below_editor, 0, -20);
    g_assert_cmpfloat(get_divider_centre(pane_split).y, <, below_editor.y - 10);

    bn_drive_click_widget("Fill the Window with the Battle");
    assert_click_reaches_canvas(window, "Battle", beside_sidebar.x, beside_sidebar.y);
    assert_click_reaches_canvas(window, "Battle", beside_inspector.x, beside_inspector.y);
}

static void test_palette_scrollbars_follow_tileset_size(void)
{
    g_autofree char *map = g_strdup_printf(
        "<map orientation='orthogonal' width='2' height='1' tilewidth='32' tileheight='32'>"
        "<tileset firstgid='1' name='empty' tilewidth='32' tileheight='32'/>"
        "<tileset firstgid='2' source='%s'/>"
        "<layer name='Floor'><data encoding='csv'>2,2</data></layer></map>",
        bn_test_get_bundled_path("maps/top.tsx"));
    bn_drive_open_paused_window(bn_test_write_file("far/cave.tmx", map));
    GtkWidget *sheet = bn_drive_wait_for_widget("Tiles");
    GtkWidget *scrolled = gtk_widget_get_parent(sheet);
    for (int i = 1; i <= 6; i++) {
        bn_drive_press_keys("bracketright");
        const bool has_scrollbar = gtk_widget_get_height(sheet) < gtk_widget_get_height(scrolled);
        g_assert_cmpint(has_scrollbar, ==, i % 2);
    }
}

static void test_choosing_open_pack_from_recent_packs_keeps_keyboard_focus(void)
{
    BnWindow *window = open_new_mod();
    bn_drive_run_command("maps/meadows.tmx");
    GtkWidget *canvas = bn_drive_wait_for_widget("Map canvas");
    bn_drive_click_widget("Main Menu");
    bn_drive_click_widget("Recent Packs");
    bn_drive_click_widget(bn_test_get_path("mod"));
    bn_assert_keyboard_works(window);
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(window)) == canvas);
}

static void test_hiding_timeline_ends_its_drag(void)
{
    BnWindow *window = open_new_mod();
    bn_drive_hover_widget(bn_drive_wait_for_widget("Timeline"), 20, 10);
    bn_drive_send_input("mousedown 1");
    g_autoptr(GPtrArray) drags =
        bn_list_controllers(bn_drive_wait_for_widget("Timeline"), GTK_TYPE_GESTURE);
    g_assert_true(gtk_gesture_is_active(drags->pdata[0]));
    bn_drive_press_keys("F9");
    bn_drive_send_input("mouseup 1");
    g_assert_false(gtk_gesture_is_active(drags->pdata[0]));
    bn_assert_keyboard_works(window);
}

static void test_xml_view_opened_during_drag_shows_its_edit(void)
{
    bn_test_copy_bundled_pack();
    BnWindow *window = bn_drive_open_paused_window("base/scenes/dogfight.xml");
    bn_drive_click_canvas("Scene plan", 18, 16);
    bn_drive_send_input("mousedown 1");
    bn_drive_move_on_canvas("Scene plan", 40, 16);
    bn_drive_press_keys("ctrl+u");
    bn_drive_send_input("mouseup 1");
    g_assert_cmpint(
        bn_history_get_step_count(bn_workspace_get_history(bn_window_get_workspace(window))), ==,
        1);
    const char *text = bn_drive_get_buffer_text("XML text");
    bn_assert_contains(text, "<ship id=\"1\"");
    g_assert_null(strstr(text, "x=\"18\" y=\"16\""));
}

/* Drags the slider's handle by `dx` pixels. The handle must stay where it is released. */
static void assert_slider_stays_after_drag(const char *name, int dx)
{
    bn_drive_scroll_into_view(bn_drive_wait_for_widget(name));
    GtkWidget *handle = find_child(find_child(bn_drive_wait_for_widget(name), "trough"), "slider");
    const graphene_point_t start = get_centre(handle);
    drag_by_offset(gtk_widget_get_root(handle), start, dx, 0);
    g_assert_cmpfloat_with_epsilon(get_centre(handle).x, start.x + dx, 4);
}

static void test_position_sliders_stay_where_released(void)
{
    bn_test_copy_bundled_pack();
    BnWindow *window = bn_drive_open_paused_window("base/scenes/dogfight.xml");
    const BnNode *ship = bn_node_get_child(
        bn_node_get_child(get_file_root(window, "base/scenes/dogfight.xml"), "side"), "ship");
    const double x = bn_record_get_number(ship, "x", 0);
    const double y = bn_record_get_number(ship, "y", 0);
    bn_reveal_node(window, ship);
    for (int i = 0; i < 2; i++) {
        assert_slider_stays_after_drag("X slider", 15);
        assert_slider_stays_after_drag("Y slider", -15);
    }
    g_assert_cmpfloat(bn_record_get_number(ship, "x", 0), >, x);
    g_assert_cmpfloat(bn_record_get_number(ship, "y", 0), <, y);
    g_assert_cmpint(
        bn_history_get_step_count(bn_workspace_get_history(bn_window_get_workspace(window))), ==,
        4);
    g_autoptr(BnMap) map = bn_map_open(bn_window_get_workspace(window),
                                       bn_test_get_path("base/maps/meadows.tmx"), NULL);
    GtkAdjustment *range = gtk_range_get_adjustment(bn_drive_wait_for_widget("X slider"));
    g_assert_cmpfloat(gtk_adjustment_get_lower(range), ==, 0);
    g_assert_cmpfloat(gtk_adjustment_get_upper(range), ==, map->area.width);
}

static void test_stat_slider_keeps_range_until_value_leaves_it(void)
{
    open_new_mod();
    bn_drive_run_command("module cannon");
    assert_slider_stays_after_drag("Health slider", 40);
    assert_slider_stays_after_drag("Health slider", -90);
    GtkAdjustment *range = gtk_range_get_adjustment(bn_drive_wait_for_widget("Health slider"));
    const double upper = gtk_adjustment_get_upper(range);
    bn_drive_press_keys("ctrl+z");
    g_assert_cmpfloat(gtk_adjustment_get_upper(range), ==, upper);
    bn_drive_fill_entry("Health", "50000");
    g_assert_cmpfloat(gtk_adjustment_get_value(range), ==, 50000);
    g_assert_cmpfloat(gtk_adjustment_get_upper(range), >, 50000);
}

static void test_dialog_during_slider_drag_ends_undo_step(void)
{
    BnHistory *history = bn_workspace_get_history(bn_window_get_workspace(open_new_mod()));
    bn_drive_run_command("module cannon");
    bn_drive_click_widget("Health slider");
    bn_drive_send_input("mousedown 1 mousemove_relative 30 0");
    g_assert_true(bn_history_is_open(history));
    bn_drive_press_keys("ctrl+n");
    g_assert_true(ADW_IS_MESSAGE_DIALOG(bn_drive_get_top_window()));
    bn_drive_send_input("mouseup 1");
    g_assert_false(bn_history_is_open(history));
}

void add_app_layout_tests(void)
{
    BN_ADD_TEST(test_returning_to_tab_keeps_inspector_actions);
    BN_ADD_TEST(test_leaving_xml_view_keeps_editor_actions);
    BN_ADD_TEST(test_hidden_dividers_pass_clicks_through);
    BN_ADD_TEST(test_palette_scrollbars_follow_tileset_size);
    BN_ADD_TEST(test_choosing_open_pack_from_recent_packs_keeps_keyboard_focus);
    BN_ADD_TEST(test_hiding_timeline_ends_its_drag);
    BN_ADD_TEST(test_xml_view_opened_during_drag_shows_its_edit);
    BN_ADD_TEST(test_position_sliders_stay_where_released);
    BN_ADD_TEST(test_stat_slider_keeps_range_until_value_leaves_it);
    BN_ADD_TEST(test_dialog_during_slider_drag_ends_undo_step);
}
