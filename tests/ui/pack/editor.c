/* Scenes, and the files of a pack. */
#include "suites.h"

#include "support/editor-fixture.h"
#define PLAN "Scene plan"
#define SHIP_XML                                                                                   \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<ship format=\"1\" name=\"Hut &lt;b&gt;\" "       \
    "kind=\"building\">\n"                                                                         \
    "  <module id=\"1\" type=\"berth\" x=\"0\" y=\"0\"/>\n</ship>\n"

static void test_new_scene_is_edited_and_plays(void)
{
    BnWindow *window = open_new_mod();
    bn_drive_run_command("New Scene…");
    bn_drive_wait_for_widget("Create");
    bn_drive_type_text("Duel\n");
    bn_drive_wait_for_widget(PLAN);
    BnNode *scene = get_file_root(window, "mod/scenes/duel.xml");
    bn_drive_fill_entry("Search the palette", "wren");
    GtkWidget *wren =
        gtk_widget_get_first_child(gtk_widget_get_first_child(bn_drive_wait_for_widget("Palette")));
    bn_drive_move_pointer(wren, 10, 10);
    bn_drive_send_input("mousedown 1 mousemove_relative 20 0");
    bn_drive_send_input("mousemove_relative 20 0");
    bn_drive_move_on_canvas(PLAN, 30, 30);
    bn_drive_move_on_canvas(PLAN, 40, 30);
    bn_drive_send_input("mouseup 1");
    bn_test_wait_until(
        count_children(bn_node_get_child(scene, "side"), "ship", "blueprint", "wren") == 1);

    bn_drive_drag_on_canvas(PLAN, 40, 30, 50, 20);
    const BnNode *ship = bn_node_get_child(bn_node_get_child(scene, "side"), "ship");
    g_assert_cmpfloat_with_epsilon(bn_record_get_number(ship, "x", 0), 50, 1.1);
    bn_drive_move_on_canvas(PLAN, 70, 25);
    bn_drive_send_input("click 3");
    g_assert_cmpint(count_children(scene, "order", "do", "move"), ==, 1);

    bn_drive_click_widget("Side of new units");
    bn_drive_press_keys("Down Return");
    bn_drive_fill_entry("Search the palette", "piper");
    bn_drive_click_canvas(PLAN, 110, 25);
    bn_drive_press_keys("Escape");
    bn_drive_fill_entry("Seed", "7");
    bn_drive_fill_entry("Time limit", "20");
    wait_for_final_hash(window);
    const BnParts *parts = bn_setup_parts(
        bn_run_get_scene(bn_playback_get_run(bn_window_get_playback(window)))->setup);
    g_assert_cmpint(parts->ship_count, ==, 2);
    g_assert_cmpint(parts->ships[1].side, ==, 1);
    g_assert_cmpint(parts->ships[1].facing, ==, BN_FACING_LEFT);
    g_assert_cmpint(parts->scene.seed, ==, 7);
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_run_cli("run", "mod/scenes/duel.xml", "--json", NULL).out, "1200");
}

static void choose_file_action(const char *title, const char *choice)
{
    g_autofree char *menu = g_strconcat("Actions for ", title, NULL);
    bn_drive_click_widget(menu);
    bn_drive_click_widget(choice);
}

static void test_browser_renames_duplicates_and_deletes_files(void)
{
    bn_test_write_file("mod/ships/hut.xml", SHIP_XML);
    bn_test_write_file("mod/scenes/camp.xml",
                       "<scene format='1' map='highlands'><side id='red'><ship "
                       "id='1' blueprint='hut' x='9' y='9'/></side></scene>");
    BnWindow *window = open_new_mod();
    choose_file_action("Hut <b>", "Rename…");
    bn_drive_wait_for_widget("Rename File");
    bn_drive_type_text("shed\n");
    bn_test_wait_until(get_file_root(window, "mod/ships/shed.xml") &&
                       !get_file_root(window, "mod/ships/hut.xml"));
    g_assert_cmpint(
        count_children(bn_node_get_child(get_file_root(window, "mod/scenes/camp.xml"), "side"),
                       "ship", "blueprint", "shed"),
        ==, 1);
    bn_drive_press_keys("ctrl+z");
    g_assert_nonnull(get_file_root(window, "mod/ships/hut.xml"));

    bn_test_wait_until(bn_drive_find_widget("Actions for Hut <b>") &&
                       !bn_drive_find_widget("• Hut <b>"));
    choose_file_action("Hut <b>", "Duplicate…");
    bn_drive_wait_for_widget("Cancel");
    bn_drive_type_text("Barn\n");
    bn_drive_wait_for_widget("Actions for Barn");
    choose_file_action("Hut <b>", "Delete");
    bn_drive_click_widget("Delete Anyway");
    bn_test_wait_until(!bn_drive_find_widget("Still in Use"));
    bn_drive_press_keys("ctrl+shift+s");
    bn_assert_contains(bn_test_read_file("mod/ships/barn.xml"), "name=\"Barn\"");
    g_assert_false(bn_test_file_exists("mod/ships/hut.xml"));
    g_autofree char *trashed =
        g_build_filename(g_get_user_data_dir(), "Trash", "files", "hut.xml", NULL);
    g_assert_cmpstr(bn_test_read_file(trashed), ==, SHIP_XML);

    /* The scene now names a ship that is gone, and its row leads there. */
    bn_drive_press_keys("ctrl+shift+m");
    bn_drive_click_widget("camp.xml:1");
    bn_drive_wait_for_widget("Ship 1");
    bn_drive_press_keys("ctrl+h");
    bn_drive_click_widget("Opened");
    g_assert_nonnull(get_file_root(window, "mod/ships/hut.xml"));
}

static void test_xml_view_reports_errors_at_lines(void)
{
    bn_test_write_file("mod/ships/hut.xml", SHIP_XML);
    BnWindow *window = open_new_mod();
    bn_drive_run_command("Hut");
    bn_drive_press_keys("ctrl+u ctrl+Home Down Down End");
    bn_drive_type_text("\n<module id='2' type='canon' x='2' y='0'");
    bn_test_wait_until(
        bn_drive_find_widget("XML problem") &&
        strstr(gtk_label_get_text(bn_drive_find_widget("XML problem")), "not well-formed"));
    bn_drive_press_keys("ctrl+s");
    g_assert_cmpstr(bn_test_read_file("mod/ships/hut.xml"), ==, SHIP_XML);
    bn_drive_type_text("/>");
    bn_drive_wait_for_widget("Line 4: type: unknown module 'canon'; did you mean 'cannon'?");
    g_assert_cmpint(
        count_children(get_file_root(window, "mod/ships/hut.xml"), "module", NULL, NULL), ==, 2);
    bn_drive_press_keys("ctrl+z ctrl+u");
    bn_drive_wait_for_widget("Blueprint");
    g_assert_cmpint(
        count_children(get_file_root(window, "mod/ships/hut.xml"), "module", NULL, NULL), ==, 1);
}

static void test_malformed_file_opens_as_text(void)
{
    bn_test_write_file("mod/ships/hut.xml", "<ship format='1'>\n<module id='1' type='berth'/>\n");
    open_new_mod();
    bn_drive_run_command("hut");
    bn_drive_click_widget("XML text");
    bn_drive_press_keys("ctrl+End");
    bn_drive_type_text("</ship>");
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_read_file("mod/ships/hut.xml"),
                       "<module id='1' type='berth'/>\n</ship>");
}

static void test_manifest_is_edited_and_pack_exported(void)
{
    bn_test_write_file(
        "mod/stats/weapons.xml",
        "<stats format='1'><weapon id='cannon' override='true' range='70'/></stats>");
    open_new_mod();
    bn_drive_run_command("pack.xml");
    bn_drive_fill_entry("Authors", "A & B");
    bn_drive_fill_entry("From version", "1.0");
    bn_drive_run_command("Export Pack…");
    bn_drive_click_widget("Save All");
    bn_drive_choose_file(bn_test_get_path("mod.zip"));
    bn_drive_wait_for_widget("Pack Exported");
    bn_drive_click_widget("Close");
    bn_test_wait_until(!bn_drive_find_widget("Pack Exported"));
    bn_assert_contains(bn_test_read_file("mod/pack.xml"),
                       "authors=\"A &amp; B\">\n  <depends pack=\"base\" min=\"1.0\"/>");
    g_assert_cmpint(bn_test_run_cli("check", "mod.zip", NULL).status, ==, 0);
    bn_drive_press_keys("ctrl+question");
    bn_drive_wait_for_widget("Any Canvas");
}

static void clear_focus(GtkWindow *window)
{
    gtk_window_set_focus(window, NULL);
}

static void test_focus_change_during_refresh_makes_no_edit(void)
{
    BnWindow *window = open_new_mod();
    BnWorkspace *workspace = bn_window_get_workspace(window);
    bn_drive_run_command("pack.xml");
    bn_drive_click_widget("Authors");
    bn_drive_type_text("Ada");
    g_signal_connect_object(workspace, "changed", G_CALLBACK(clear_focus), window,
                            G_CONNECT_SWAPPED);
    bn_workspace_emit_changed(workspace, &(BnChangeSet){.phase = BN_PHASE_RELOAD});
    g_assert_cmpint(bn_history_get_step_count(bn_workspace_get_history(workspace)), ==, 0);
}

void add_pack_editor_tests(void)
{
    BN_ADD_TEST(test_focus_change_during_refresh_makes_no_edit);
    BN_ADD_TEST(test_new_scene_is_edited_and_plays);
    BN_ADD_TEST(test_browser_renames_duplicates_and_deletes_files);
    BN_ADD_TEST(test_xml_view_reports_errors_at_lines);
    BN_ADD_TEST(test_malformed_file_opens_as_text);
    BN_ADD_TEST(test_manifest_is_edited_and_pack_exported);
}
