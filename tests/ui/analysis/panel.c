/* The timeline, the analysis panel and saving a scene, in the real window. */
#include "render/battle/overlay.h"
#include "suites.h"
#include "support/window.h"

#include "support/battle-pack.h"
#include "support/battle-window.h"
#include "ui/battle/pane.h"
#include "ui/widgets/canvas.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* Opens the fixture's scene paused at tick 0, with the analysis panel shown. */
static BnPlayback *open_fixture(const char *extra)
{
    BnPlayback *playback =
        bn_window_get_playback(bn_drive_open_window(bn_fixture_write_pack(extra)));
    bn_playback_set_playing(playback, false);
    bn_playback_seek(playback, 0);
    wait_for_replay(playback);
    bn_drive_click_widget("Events and Reports");
    return playback;
}

static void set_piercing_in_file(BnPlayback *playback, const char *file, const char *piercing)
{
    BnWorkspace *workspace = bn_playback_get_workspace(playback);
    BnDocument *stats = bn_workspace_get_document(workspace, bn_test_get_path(file), NULL);
    bn_test_set_attribute(bn_workspace_get_history(workspace),
                          find_element(bn_document_get_root(stats), "weapon", "sling"), "piercing",
                          piercing);
}

static void set_piercing(BnPlayback *playback, const char *piercing)
{
    set_piercing_in_file(playback, "fixture/stats/all.xml", piercing);
}

static void test_timeline_scrubs_steps_and_loops(void)
{
    BnPlayback *playback = open_fixture("");
    const int length = bn_run_get_length(bn_playback_get_run(playback));
    GtkWidget *strip = bn_drive_wait_for_widget("Timeline");
    const int width = gtk_widget_get_width(strip);
    bn_drive_move_pointer(strip, 0.8 * width, 10);
    bn_drive_send_input("mousedown 1");
    bn_drive_move_pointer(strip, 0.5 * width, 10);
    bn_drive_send_input("mouseup 1");
    const int middle = bn_playback_get_tick(playback);
    g_assert_cmpint(abs(middle - length / 2), <=, 3);
    bn_drive_press_keys("Left Left shift+Right");
    g_assert_cmpint(bn_playback_get_tick(playback), ==, middle + 58);
    g_assert_cmphex(
        get_battle_hash(bn_playback_get_battle(playback)), ==,
        compute_hash_at_tick(bn_run_get_scene(bn_playback_get_run(playback)), middle + 58));

    int first;
    int last;
    bn_drive_send_input("keydown shift mousedown 1");
    bn_drive_move_pointer(strip, width - 1, 10);
    bn_drive_send_input("mouseup 1 keyup shift");
    g_assert_true(bn_playback_get_loop(playback, &first, &last));
    g_assert_true(first == middle && last == length);
    bn_drive_press_keys("Escape End");
    g_assert_false(bn_playback_get_loop(playback, &first, &last));
    g_assert_cmpint(bn_playback_get_tick(playback), ==, length);

    bn_drive_press_keys("Home shift+Right i shift+Right o");
    g_assert_true(bn_playback_get_loop(playback, &first, &last));
    g_assert_true(first == 60 && last == 120);
    bn_drive_press_keys("shift+o");
    g_assert_false(bn_playback_get_loop(playback, &first, &last));
}

static void test_event_log_seeks_selects_filters_and_lists_causes(void)
{
    BnPlayback *playback = open_fixture("");
    bn_drive_click_widget("Defeated: shed 5");
    g_assert_cmpint(bn_playback_get_tick(playback), ==,
                    bn_run_get_length(bn_playback_get_run(playback)));
    g_assert_cmpuint(bn_playback_get_selection(playback).unit, ==, 5);
    bn_drive_wait_for_widget("roost 2 launched Kite");
    bn_drive_click_widget("Only the events of the selected unit or module");
    bn_test_wait_until(!bn_drive_find_widget("roost 2 launched Kite"));
    bn_drive_click_widget("List what damaged it");
    bn_drive_wait_for_widget("=Gun of tower 1");
    bn_drive_click_widget("Back to the events");

    set_piercing(playback, "0");
    bn_drive_wait_for_widget("No such events in this battle.");
}

static void test_damage_causes_open_from_card_and_follow_edit(void)
{
    BnPlayback *playback = open_fixture("");
    bn_drive_click_widget("Events and Reports");
    bn_playback_select(playback, (BnSelection){5, 2});
    bn_drive_click_widget("Show What Damaged the Selection");
    bn_drive_click_widget("Whole Ship");
    bn_drive_wait_for_widget("100%");
    bn_drive_wait_for_widget("Final damage: Piercing shot, from =Gun of tower 1.");
    set_piercing(playback, "0");
    bn_drive_wait_for_widget("Not lost by 0:30.0.");
    bn_drive_wait_for_widget("It had taken no damage.");

    bn_drive_click_widget("Edit the Selection");
    bn_drive_wait_for_widget("shed");
}

static void test_difference_panel_shows_and_fills_in_seeds(void)
{
    BnPlayback *playback = open_fixture("");
    bn_drive_click_widget("Events and Reports");
    g_assert_null(bn_drive_find_widget("What the edit changed"));
    set_piercing(playback, "0");
    bn_assert_contains(bn_drive_get_label_text("What the edit changed"),
                       "Now: Draw\nBefore: Red wins\nDuration +");
    bn_drive_wait_for_widget("−1");
    bn_drive_wait_for_widget("Wins of 40");
    bn_drive_wait_for_widget("40→0");
    bn_drive_wait_for_widget("0→40");
    set_piercing(playback, "1");
    bn_test_wait_until(!bn_drive_find_widget("40→0"));
}

static void test_report_and_comparison_follow_edit(void)
{
    BnPlayback *playback = open_fixture("");
    bn_drive_click_widget("Report");
    bn_drive_click_widget("tower 1");
    bn_drive_wait_for_widget("=Gun");
    bn_drive_click_widget("Export the report as CSV");
    bn_drive_choose_file(bn_test_get_path("window.csv"));
    bn_test_run_cli("run", "fixture/scenes/main.xml", "--report", "command.csv", NULL);
    g_assert_cmpstr(bn_test_read_file("window.csv"), ==, bn_test_read_file("command.csv"));

    bn_drive_click_widget("Compare");
    bn_drive_click_widget("Pin this run, to compare all later ones with it");
    set_piercing(playback, "0");
    bn_drive_wait_for_widget(
        "Seeds simulated without manual control: 40\nWon by Red: 40\nWon by Blue: 0\nDrawn: 0");
    bn_drive_wait_for_widget(
        "Seeds simulated without manual control: 40\nWon by Red: 0\nWon by Blue: 0\nDrawn: 40");
    bn_drive_wait_for_widget("Pinned");
    bn_drive_wait_for_widget("Draw");
    bn_drive_wait_for_widget("−1");
}

static void test_notes_and_expectations_edit_scene(void)
{
    BnPlayback *playback = open_fixture("<order tick='30' unit='99' do='hold'/>");
    const BnNode *scene = bn_document_get_root(bn_playback_get_scene(playback));
    bn_playback_seek(playback, 90);
    bn_playback_select(playback, (BnSelection){5, 2});
    bn_drive_click_widget("Checks");
    bn_drive_wait_for_widget("Skipped the order 'hold': unit 99 is gone or cannot obey");
    bn_drive_fill_entry("Add a note at the playhead", "<b>Here</b>");
    bn_drive_wait_for_widget("<b>Here</b>");
    g_assert_cmpstr(bn_node_get(bn_node_get_child(scene, "note"), "tick"), ==, "90");

    bn_drive_click_widget("Add an expectation");
    bn_drive_click_widget("Add");
    bn_drive_wait_for_widget("Expected: module 2 of unit 5 is alive at tick 90");
    bn_drive_wait_for_widget("met at tick 90");
    set_piercing(playback, "500");
    bn_test_wait_until(!bn_drive_find_widget("met at tick 90"));

    bn_drive_click_widget("Remove this from the scene");
    g_assert_null(bn_node_get_child(scene, "note"));
    bn_drive_press_keys("ctrl+z");
    g_assert_nonnull(bn_node_get_child(scene, "note"));
}

static void test_saved_scene_restores_view_without_pack(void)
{
    bn_fixture_write_pack("");
    g_assert_cmpint(
        g_rename(bn_test_get_path("fixture/art/block.svg"), bn_test_get_path("outside.svg")), ==,
        0);
    g_assert_cmpint(
        symlink(bn_test_get_path("outside.svg"), bn_test_get_path("fixture/art/block.svg")), ==, 0);
    BnPlayback *playback =
        bn_window_get_playback(bn_drive_open_window(bn_test_get_path("fixture/scenes/main.xml")));
    bn_playback_set_playing(playback, false);
    set_piercing(playback, "25");
    bn_playback_seek(playback, 150);
    bn_playback_select(playback, (BnSelection){5, 1});
    wait_for_replay(playback);
    const uint64_t hash = get_battle_hash(bn_playback_get_battle(playback));

    gtk_widget_activate_action(bn_drive_wait_for_widget("Battle"), "pane.fills-window", NULL);
    bn_test_wait_until(gtk_widget_get_width(bn_drive_wait_for_widget("Battle")) > 1200);
    gtk_widget_grab_focus(bn_drive_wait_for_widget("Battle"));
    bn_drive_press_keys("plus plus");
    const BnCamera expected_camera = *bn_canvas_get_camera(bn_drive_wait_for_widget("Battle"));

    bn_drive_press_keys("ctrl+m");
    bn_drive_fill_entry("Note", "It cracks");
    bn_drive_choose_file(bn_test_get_path("moment.xml"));
    bn_drive_wait_for_widget("Include Files from Outside the Pack?");
    g_assert_false(bn_test_file_exists("moment.xml"));
    bn_drive_click_widget("Include");
    bn_assert_contains(bn_test_read_file("moment.xml"), "<file path=\"art/block.svg\">");

    BnPlayback *reopened =
        bn_window_get_playback(bn_drive_open_window(bn_test_get_path("moment.xml")));
    g_assert_true(reopened != playback);
    wait_for_replay(reopened);
    g_assert_false(bn_playback_is_playing(reopened));
    g_assert_cmphex(get_battle_hash(bn_playback_get_battle(reopened)), ==, hash);
    g_assert_cmpint(bn_playback_get_selection(reopened).module, ==, 1);
    const BnCamera *shown = bn_canvas_get_camera(bn_drive_wait_for_widget("Battle"));
    bn_test_wait_until(shown->width == expected_camera.width &&
                       fabs(shown->scale - expected_camera.scale) < 0.001);
    g_assert_cmpfloat(hypot(shown->x - expected_camera.x, shown->y - expected_camera.y), <, 0.01);
    g_assert_cmpstr(bn_drive_get_label_text("Notes on This Moment"), ==, "It cracks");

    bn_drive_click_widget("Events and Reports");
    bn_drive_click_widget("Checks");
    bn_drive_wait_for_widget("Checkpoints matched: all 4");
    bn_drive_click_widget("Show the image that was saved");
    bn_drive_wait_for_widget("The Moment as It Was Saved");
    bn_drive_press_keys("Escape");
    bn_test_wait_until(!bn_drive_find_widget("The Moment as It Was Saved"));
}

static void test_other_rules_version_is_reported_and_editable(void)
{
    g_assert_cmpint(
        bn_test_run_cli("record", bn_fixture_write_pack(""), "-o", "old.xml", NULL).status, ==, 0);
    bn_test_replace_in_file("old.xml", "rules=\"" G_STRINGIFY(BN_RULES_VERSION) "\"",
                            "rules=\"0\"");
    BnPlayback *playback =
        bn_window_get_playback(bn_drive_open_window(bn_test_get_path("old.xml")));
    wait_for_replay(playback);
    bn_assert_contains(bn_drive_get_label_text("Data Played"), "other rules");
    set_piercing_in_file(playback, "old.xml/stats/stats.xml", "33");
    bn_drive_press_keys("ctrl+shift+s");
    bn_assert_contains(bn_test_read_file("old.xml"), "piercing=\"33\"");
}

static void test_overlays_and_inspectors_do_not_change_hashes(void)
{
    static const char *const pages[] = {"Events", "Report", "Compare", "Checks"};
    static const char *const scenes[] = {"scenes/skirmish.xml", "scenes/overworld.xml"};
    BnPlayback *playback =
        bn_window_get_playback(bn_drive_open_window(bn_test_get_bundled_path(scenes[0])));
    GtkWidget *pane = gtk_widget_get_ancestor(bn_drive_wait_for_widget("Battle"), BN_TYPE_PANE);
    g_autofree char *overlays = bn_overlays_format(~0U);
    g_object_set(pane, "overlays", overlays, NULL);
    bn_drive_click_widget("Events and Reports");
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        bn_playback_set_scene(playback,
                              bn_workspace_get_document(bn_playback_get_workspace(playback),
                                                        bn_test_get_bundled_path(scenes[i]), NULL));
        bn_playback_seek(playback, 300);
        bn_playback_set_playing(playback, true);
        for (size_t page = 0; page < G_N_ELEMENTS(pages); page++) {
            bn_playback_select(playback, (BnSelection){page + 1, 0});
            bn_drive_click_widget(pages[page]);
            const int tick = MAX(bn_playback_get_tick(playback), 300);
            bn_test_wait_until(bn_playback_get_tick(playback) > tick + 5);
            g_assert_cmphex(get_battle_hash(bn_playback_get_battle(playback)), ==,
                            compute_hash_at_tick(bn_run_get_scene(bn_playback_get_run(playback)),
                                                 bn_playback_get_tick(playback)));
        }
    }
}

void add_analysis_panel_tests(void)
{
    BN_ADD_TEST(test_timeline_scrubs_steps_and_loops);
    BN_ADD_TEST(test_event_log_seeks_selects_filters_and_lists_causes);
    BN_ADD_TEST(test_report_and_comparison_follow_edit);
    BN_ADD_TEST(test_notes_and_expectations_edit_scene);
    BN_ADD_TEST(test_saved_scene_restores_view_without_pack);
    BN_ADD_TEST(test_damage_causes_open_from_card_and_follow_edit);
    BN_ADD_TEST(test_difference_panel_shows_and_fills_in_seeds);
    BN_ADD_TEST(test_other_rules_version_is_reported_and_editable);
    BN_ADD_TEST(test_overlays_and_inspectors_do_not_change_hashes);
}
