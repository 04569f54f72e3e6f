#include "suites.h"

#include "support/editor-fixture.h"

static const char *get_stat_value(BnWindow *window, BnKind kind, const char *id, const char *field)
{
    return bn_test_get_stat(bn_window_get_workspace(window), kind, id, field);
}

static BnWindow *open_own_armours(void)
{
    bn_test_write_file("mod/stats/armour.xml",
                       "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<stats format=\"1\">\n"
                       "  <!-- Soft ones first. -->\n"
                       "  <armour id=\"test-cork\" name=\"Cork\" piercing=\"10\" blast=\"2\"/>\n"
                       "  <armour id=\"test-felt\" name=\"Felt\" piercing=\"20\" blast=\"4\"/>\n"
                       "</stats>\n");
    BnWindow *window = open_new_mod();
    bn_drive_run_command("stats/armour.xml");
    bn_drive_fill_entry("Filter the records", "test-");
    return window;
}

static void test_cells_are_edited_by_keyboard_and_saved(void)
{
    BnWindow *window = open_own_armours();
    bn_drive_press_keys("Right Right shift+Down");
    bn_drive_type_text("*1.5\n");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-felt", "piercing"), ==, "30");
    bn_drive_press_keys("ctrl+c ctrl+Up Right ctrl+v");
    bn_test_wait_until(
        g_str_equal(get_stat_value(window, BN_KIND_ARMOUR, "test-felt", "blast"), "30"));
    bn_drive_type_text("lots\n");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-cork", "blast"), ==, "15");
    bn_drive_press_keys("Delete ctrl+s");
    bn_assert_contains(bn_test_read_file("mod/stats/armour.xml"),
                       "  <!-- Soft ones first. -->\n"
                       "  <armour id=\"test-cork\" name=\"Cork\" piercing=\"15\" blast=\"15\"/>\n"
                       "  <armour id=\"test-felt\" name=\"Felt\" piercing=\"30\"/>\n");
    bn_drive_press_keys("ctrl+q");
    window = bn_drive_open_window("mod");
    bn_drive_wait_for_widget("Stat table");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-cork", "piercing"), ==, "15");
}

static void test_slider_drag_replays_battle_in_one_step(void)
{
    BnWindow *window = open_new_mod();
    BnHistory *history = bn_workspace_get_history(bn_window_get_workspace(window));
    const uint64_t first = wait_for_final_hash(window);
    const char *health = get_stat_value(window, BN_KIND_MODULE, "cannon", "health");
    bn_drive_run_command("module cannon");
    GtkWidget *slider = bn_drive_wait_for_widget("Health slider");
    const BnSetup *before =
        bn_run_get_scene(bn_playback_get_run(bn_window_get_playback(window)))->setup;
    bn_drive_move_pointer(slider, gtk_widget_get_width(slider) / 3.0,
                          gtk_widget_get_height(slider) / 2.0);
    bn_drive_send_input("mousedown 1 mousemove_relative 30 0");
    bn_test_wait_until(
        bn_run_get_scene(bn_playback_get_run(bn_window_get_playback(window)))->setup != before);
    g_assert_true(bn_history_is_open(history));
    bn_drive_send_input("mousemove_relative 30 0 mouseup 1");
    g_assert_cmpint(bn_history_get_step_count(history), ==, 1);
    g_assert_cmpuint(wait_for_final_hash(window), !=, first);
    g_assert_cmpint(count_children(get_file_root(window, "mod/stats/modules.xml"), "module",
                                   "override", "true"),
                    ==, 1);
    bn_drive_press_keys("ctrl+z");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_MODULE, "cannon", "health"), ==, health);
    g_assert_cmpuint(wait_for_final_hash(window), ==, first);
}

static void test_new_module_is_created_and_edited(void)
{
    BnWindow *window = open_new_mod();
    bn_drive_run_command("module cannon");
    bn_drive_click_widget("Duplicate Record…");
    bn_drive_wait_for_widget("Inherit");
    bn_drive_type_text("Long Tom");
    bn_drive_click_widget("Inherit");
    bn_drive_wait_for_widget("from cannon, pack base");
    bn_drive_fill_entry("Width", "4");
    bn_drive_click_widget("Doors: top");
    bn_drive_click_widget("Ladders: 0");
    bn_drive_click_widget("Diagram");
    bn_drive_click_widget("Choose an Image");
    bn_drive_choose_file(bn_test_write_file(
        "tom.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='128' height='32'/>"));
    bn_drive_fill_entry("Id", "tom");
    bn_drive_press_keys("ctrl+s");
    const char *saved = bn_test_read_file("mod/stats/modules.xml");
    bn_assert_contains(saved, "<module id=\"tom\"\n    name=\"Long Tom\"\n    width=\"4\"\n    "
                              "doors=\"left bottom\"\n"
                              "    ladders=\"0\"\n    firepoints=\"2,0.5\"\n    "
                              "picture=\"art/tom.svg\"\n    parent=\"cannon\"/>");
    g_assert_cmpint(bn_test_run_cli("check", "mod", NULL).status, ==, 0);

    bn_drive_click_widget("Reset Width");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_MODULE, "tom", "width"), ==,
                    get_stat_value(window, BN_KIND_MODULE, "cannon", "width"));
    bn_drive_click_widget("Delete Records");
    g_assert_null(get_stat_value(window, BN_KIND_MODULE, "tom", "id"));
}

static void test_reference_opens_its_ship(void)
{
    open_new_mod();
    bn_drive_run_command("module balloon");
    bn_drive_click_widget("Find Uses");
    bn_drive_click_widget("Wren module 1");
    bn_drive_wait_for_widget("Blueprint");
    bn_drive_wait_for_widget("Edit Its Stats");
}

static void test_csv_import_previews_changes_in_the_selected_encoding(void)
{
    BnWindow *window = open_own_armours();
    bn_drive_run_command("Export Spreadsheet…");
    bn_drive_choose_file(bn_test_get_path("out.csv"));
    bn_assert_contains(bn_test_read_file("out.csv"), "\ntest-cork,Cork,");
    bn_drive_run_command("Import Spreadsheet…");
    bn_drive_choose_file(
        bn_test_write_file("in.csv", "Id;Name;Piercing\ntest-cork;Li\xe8ge;12,5\n"));
    bn_assert_contains(bn_drive_get_buffer_text("Details"),
                       "in.csv:2: error: the file is not UTF-8 text");
    g_assert_false(gtk_widget_is_sensitive(bn_drive_wait_for_widget("Import")));
    bn_drive_click_widget("Encoding");
    bn_drive_click_widget("Western European (windows-1252)");
    g_assert_cmpstr(bn_drive_get_buffer_text("Details"), ==,
                    "test-cork: name: Cork -> Liège\ntest-cork: piercing: 10 -> 12.5");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-cork", "piercing"), ==, "10");
    bn_drive_click_widget("Import");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-cork", "piercing"), ==, "12.5");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-cork", "name"), ==, "Liège");
}

static void test_exported_workbook_imports_without_changes(void)
{
    open_own_armours();
    bn_drive_run_command("Export Spreadsheet…");
    bn_drive_choose_file(bn_test_get_path("out.xlsx"));
    bn_drive_run_command("Import Spreadsheet…");
    bn_drive_choose_file(bn_test_get_path("out.xlsx"));
    g_assert_cmpstr(bn_drive_get_buffer_text("Details"), ==,
                    "The file holds the values that the records have");
    g_assert_null(bn_drive_find_widget("Encoding"));
    bn_drive_click_widget("Cancel");
}

static void test_undo_discards_typed_text_before_earlier_steps(void)
{
    BnWindow *window = open_new_mod();
    bn_drive_run_command("module cannon");
    bn_drive_fill_entry("Health", "4321");
    bn_drive_click_widget("Cost");
    const char *cost = get_stat_value(window, BN_KIND_MODULE, "cannon", "cost");
    bn_drive_press_keys("End 7 ctrl+z");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_MODULE, "cannon", "health"), ==, "4321");
    g_assert_cmpstr(gtk_editable_get_text(bn_drive_wait_for_widget("Cost")), ==, cost);
    bn_drive_press_keys("ctrl+z");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_MODULE, "cannon", "health"), !=, "4321");
}

static void test_inspector_is_disabled_while_xml_is_malformed(void)
{
    open_own_armours();
    GtkWidget *entry = bn_drive_wait_for_widget("Name");
    bn_drive_press_keys("ctrl+u ctrl+End");
    bn_drive_type_text("<!-- note");
    g_assert_false(gtk_widget_is_sensitive(entry));
    bn_drive_type_text(" -->");
    bn_test_wait_until(gtk_widget_is_sensitive(bn_drive_wait_for_widget("Name")));
}

static void test_typed_text_is_discarded_when_reload_removes_its_record(void)
{
    BnWindow *window = open_own_armours();
    bn_drive_click_widget("Description");
    bn_drive_type_text("typed");
    bn_test_write_file("mod/stats/armour.xml",
                       "<stats format='1'><armour id='test-other' piercing='20'/></stats>");
    bn_test_wait_until(get_stat_value(window, BN_KIND_ARMOUR, "test-other", "piercing"));
    g_assert_cmpstr(gtk_editable_get_text(bn_drive_wait_for_widget("Description")), !=, "typed");
    bn_drive_press_keys("Return ctrl+s");
    g_assert_null(strstr(bn_test_read_file("mod/stats/armour.xml"), "typed"));
}

static void test_cell_edit_follows_its_record_across_reload(void)
{
    BnWindow *window = open_own_armours();
    bn_drive_press_keys("Right Right Down 7 7");
    bn_test_replace_in_file("mod/stats/armour.xml", "<!-- Soft ones first. -->",
                            "<armour id='test-air' name='Air' piercing='1'/>");
    bn_test_wait_until(
        count_children(get_file_root(window, "mod/stats/armour.xml"), "armour", "id", NULL) == 3);
    bn_drive_press_keys("Return");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-felt", "piercing"), ==, "77");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-cork", "piercing"), ==, "10");
}

static void test_cell_edit_is_cancelled_when_reload_removes_its_record(void)
{
    BnWindow *window = open_own_armours();
    bn_drive_press_keys("Right Right 7 7");
    bn_test_write_file("mod/stats/armour.xml",
                       "<stats format='1'><armour id='test-felt' piercing='20'/></stats>");
    bn_test_wait_until(!bn_drive_find_widget("Cell"));
    bn_drive_press_keys("ctrl+s");
    g_assert_cmpstr(get_stat_value(window, BN_KIND_ARMOUR, "test-felt", "piercing"), ==, "20");
}

void add_stats_editor_tests(void)
{
    BN_ADD_TEST(test_cells_are_edited_by_keyboard_and_saved);
    BN_ADD_TEST(test_slider_drag_replays_battle_in_one_step);
    BN_ADD_TEST(test_new_module_is_created_and_edited);
    BN_ADD_TEST(test_undo_discards_typed_text_before_earlier_steps);
    BN_ADD_TEST(test_inspector_is_disabled_while_xml_is_malformed);
    BN_ADD_TEST(test_typed_text_is_discarded_when_reload_removes_its_record);
    BN_ADD_TEST(test_cell_edit_follows_its_record_across_reload);
    BN_ADD_TEST(test_cell_edit_is_cancelled_when_reload_removes_its_record);
    BN_ADD_TEST(test_reference_opens_its_ship);
    BN_ADD_TEST(test_csv_import_previews_changes_in_the_selected_encoding);
    BN_ADD_TEST(test_exported_workbook_imports_without_changes);
}
