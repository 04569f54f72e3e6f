/* The balance lab's window, driven as a user would. */
#include "suites.h"

#include "support/window.h"
#include "ui/widgets/drop-down.h"

static BnWindow *open_lab(void)
{
    BnWindow *window =
        bn_drive_open_paused_window(bn_test_get_bundled_path("scenes/firing-patterns.xml"));
    bn_drive_press_keys("ctrl+l");
    bn_drive_wait_for_widget("No Results");
    return window;
}

static void select_fleets(const char *first, const char *second)
{
    bn_drive_click_widget("None");
    bn_drive_click_widget(first);
    bn_drive_fill_entry("Add a fleet: the ids of its ships, joined by +", second);
}

static const char *get_scene_name(BnWindow *window)
{
    return bn_node_get(bn_document_get_root(bn_playback_get_scene(bn_window_get_playback(window))),
                       "name");
}

static void test_experiment_runs_exports_and_plays_in_pane(void)
{
    BnWindow *window = open_lab();
    select_fleets("kestrel", "wren+wren");
    bn_drive_fill_entry("Seeds", "1");
    bn_drive_click_widget("Play the experiment");
    bn_drive_wait_for_widget("No fleet clearly wins or loses every pairing in its cost class.");

    bn_drive_click_widget("Export the results");
    bn_drive_choose_file(bn_test_get_path("results.csv"));
    bn_test_wait_until(bn_test_file_exists("results.csv"));
    bn_assert_contains(bn_test_read_file("results.csv"), "\nkestrel,wren+wren,");

    bn_drive_move_pointer(bn_drive_wait_for_widget("Results of the experiment"), 260, 170);
    bn_drive_send_input("click 1");
    bn_test_wait_until(strstr(get_scene_name(window), "Wren + Wren"));
    bn_test_wait_until(bn_playback_get_battle(bn_window_get_playback(window)));
    g_assert_null(bn_playback_get_error(bn_window_get_playback(window)));
}

static void test_experiment_is_cancelled_and_invalid_plan_reported(void)
{
    open_lab();
    bn_drive_fill_entry("Seeds", "5000");
    bn_drive_click_widget("Play the experiment");
    g_assert_false(gtk_widget_is_sensitive(bn_drive_wait_for_widget("Play the experiment")));
    bn_drive_click_widget("Stop playing the experiment");
    bn_test_wait_until(gtk_widget_is_sensitive(bn_drive_wait_for_widget("Play the experiment")));
    g_assert_cmpfloat(
        gtk_progress_bar_get_fraction(bn_drive_wait_for_widget("Progress of the experiment")), <,
        1);

    bn_drive_click_widget("marlin");
    bn_drive_click_widget("Play the experiment");
    bn_drive_wait_for_widget("The Experiment Cannot Be Played");
}

static void test_sweep_range_defaults_around_current_value(void)
{
    open_lab();
    select_fleets("piper", "wren");
    bn_drive_fill_entry("Seeds", "1");
    bn_drive_click_widget("Play one fleet against the others while a stat varies");
    bn_drop_down_select(bn_drive_wait_for_widget("The record whose stat varies"),
                        "weapon/volley-gun");
    bn_drop_down_select(bn_drive_wait_for_widget("The stat that varies"), "barrels");
    bn_drop_down_select(bn_drive_wait_for_widget("The fleet whose win rate is plotted"), "wren");
    g_assert_cmpfloat(gtk_spin_button_get_value(bn_drive_wait_for_widget("From")), ==, 3);
    g_assert_cmpfloat(gtk_spin_button_get_value(bn_drive_wait_for_widget("To")), ==, 9);
    bn_drive_click_widget("Play the experiment");
    GtkLabel *findings = GTK_LABEL(
        gtk_widget_get_next_sibling(bn_drive_wait_for_widget("Progress of the experiment")));
    bn_test_wait_until(g_str_has_prefix(gtk_label_get_text(findings), "The win rate of Wren "));
}

static void test_select_all_checks_ships_for_map_view(void)
{
    open_lab();
    bn_drive_click_widget("meadows");
    bn_drive_click_widget("archipelago");
    bn_drive_click_widget("All");
    g_assert_true(gtk_check_button_get_active(bn_drive_wait_for_widget("otter")));
    g_assert_false(gtk_check_button_get_active(bn_drive_wait_for_widget("wren")));
}

void add_balance_lab_tests(void)
{
    BN_ADD_TEST(test_experiment_runs_exports_and_plays_in_pane);
    BN_ADD_TEST(test_experiment_is_cancelled_and_invalid_plan_reported);
    BN_ADD_TEST(test_sweep_range_defaults_around_current_value);
    BN_ADD_TEST(test_select_all_checks_ships_for_map_view);
}
