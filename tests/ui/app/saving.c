/* No user action, crash or external file change loses edits. */
#include "suites.h"

#include "support/editor-fixture.h"

#include <glib/gstdio.h>
#include <signal.h>

#define HUT "mod/ships/hut.xml"
#define SHIP_NAMED(name)                                                                           \
    "<ship format='1' name='" name "' kind='building'><module id='1' type='berth'/></ship>"

static const char *get_ship_name(BnWindow *window)
{
    return bn_node_get(get_file_root(window, HUT), "name");
}

static BnWindow *open_hut(void)
{
    bn_test_write_file(HUT, SHIP_NAMED("Hut"));
    BnWindow *window = open_new_mod();
    bn_drive_run_command("Hut");
    return window;
}

static void test_close_prompts_for_unsaved_edits(void)
{
    BnWindow *window = open_hut();
    bn_drive_fill_entry("Name", "Mine");
    bn_drive_wait_for_widget("• Mine");
    bn_drive_press_keys("ctrl+w");
    bn_drive_click_widget("Discard");
    g_assert_cmpstr(get_ship_name(window), ==, "Hut");
    bn_drive_press_keys("ctrl+z ctrl+q");
    bn_drive_click_widget("Cancel");
    g_assert_cmpstr(get_ship_name(window), ==, "Mine");
    bn_drive_press_keys("ctrl+q");
    bn_drive_wait_for_widget("Save Changes?");
    bn_drive_press_keys("Return");
    bn_test_wait_until(!bn_drive_find_widget("Blueprint"));
    bn_assert_contains(bn_test_read_file(HUT), "name='Mine'");
}

static void test_external_change_is_reloaded_and_not_overwritten(void)
{
    BnWindow *window = open_hut();
    bn_test_write_file(HUT, SHIP_NAMED("Theirs"));
    bn_test_wait_until(g_str_equal(get_ship_name(window), "Theirs"));
    g_assert_false(bn_document_is_modified(bn_node_get_document(get_file_root(window, HUT))));

    bn_drive_fill_entry("Name", "Mine");
    bn_test_write_file(HUT, SHIP_NAMED("Theirs again"));
    bn_drive_click_widget("Keep Mine");
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_read_file(HUT), "name='Mine'");
    g_assert_cmpstr(bn_test_read_file(HUT ".1.orig"), ==, SHIP_NAMED("Theirs again"));
}

static void test_battle_follows_external_change(void)
{
    BnWindow *window = open_new_mod();
    const uint64_t first = wait_for_final_hash(window);
    bn_test_write_file(
        "mod/stats/weapons.xml",
        "<stats format='1'><weapon id='cannon' override='true' range='20'/></stats>");
    bn_test_wait_until(wait_for_final_hash(window) != first);
    g_assert_cmpint(g_remove(bn_test_get_path("mod/stats/weapons.xml")), ==, 0);
    bn_test_wait_until(wait_for_final_hash(window) == first);
}

static bool has_draft_file(const char *directory)
{
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(directory, name, NULL);
        if (name[0] != '.' && (g_file_test(path, G_FILE_TEST_IS_REGULAR) || has_draft_file(path)))
            return true;
    }
    return false;
}

/* Starts the real program on the hut, erases its module, and kills the program. */
static void crash_with_edit(void)
{
    g_autoptr(GSubprocess) editor = spawn_editor(HUT);
    const int64_t start_time = g_get_monotonic_time();
    /* Until the window has laid itself out, a click finds no canvas. */
    while (bn_test_spawn_program((const char *[]){"xdotool", "search", "--name", ". mod$", NULL})
               .status != 0) {
        bn_drive_send_input("mousemove 900 200 click 1 key ctrl+a Delete sleep 0.1");
        bn_test_iterate_main_loop(start_time, "the edit");
    }
    bn_test_wait_until(has_draft_file(g_get_user_state_dir()));
    g_subprocess_send_signal(editor, SIGKILL);
    g_subprocess_wait(editor, NULL, NULL);
}

static void test_draft_is_restored_after_crash_and_keeps_newer_file(void)
{
    bn_test_write_file(HUT, SHIP_NAMED("Hut"));
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
    crash_with_edit();
    g_assert_cmpstr(bn_test_read_file(HUT), ==, SHIP_NAMED("Hut"));
    bn_test_write_file(HUT, SHIP_NAMED("Another branch"));

    BnWindow *window = bn_drive_open_window("mod");
    bn_drive_click_widget("Restore");
    g_assert_false(bn_playback_is_playing(bn_window_get_playback(window)));
    g_assert_cmpint(count_children(get_file_root(window, HUT), "module", NULL, NULL), ==, 0);
    bn_drive_press_keys("ctrl+s");
    bn_drive_click_widget("Keep Mine");
    g_assert_null(strstr(bn_test_read_file(HUT), "<module"));
    g_assert_cmpstr(bn_test_read_file(HUT ".1.orig"), ==, SHIP_NAMED("Another branch"));
    bn_drive_press_keys("ctrl+q");
    g_assert_false(has_draft_file(g_get_user_state_dir()));
}

static void test_read_only_pack_edits_move_to_new_pack(void)
{
    bn_test_write_file(HUT, SHIP_NAMED("Hut"));
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
    g_assert_cmpint(bn_test_run_cli("pack", "mod", "-o", "shipped.zip", NULL).status, ==, 0);
    g_assert_cmpint(g_rename(bn_test_get_path("mod"), bn_test_get_path(".source")), ==, 0);
    bn_drive_open_paused_window("shipped.zip/ships/hut.xml");
    bn_drive_fill_entry("Name", "Mine");
    bn_drive_run_command("module berth");
    bn_drive_fill_entry("Health", "123");
    bn_drive_press_keys("ctrl+shift+s");
    bn_drive_click_widget("New Pack…");
    bn_drive_choose_file(bn_test_get_path("mine"));
    bn_assert_contains(bn_test_read_file("mine/ships/hut.xml"), "name='Mine'");
    bn_assert_contains(bn_test_read_file("mine/stats/modules.xml"), "health=\"123\"");
    g_assert_cmpint(bn_test_run_cli("check", "mine", NULL).status, ==, 0);
}

static void test_save_includes_all_files_of_rename(void)
{
    bn_test_write_file("mod/stats/modules.xml",
                       "<stats format='1'><module id='bunk' parent='berth'/></stats>");
    bn_test_write_file(HUT, "<ship format='1' kind='building'><module id='1' type='bunk'/></ship>");
    open_new_mod();
    bn_drive_run_command("module bunk");
    bn_drive_fill_entry("Id", "cot");
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_read_file("mod/stats/modules.xml"), "id='cot'");
    bn_assert_contains(bn_test_read_file(HUT), "type='cot'");
}

static void test_dependency_xml_edit_is_saved_as_override(void)
{
    static const char theirs[] = "<stats format='1'>\n<armour id='cork' piercing='1'\n/></stats>";
    g_assert_cmpint(bn_test_run_cli("new", "under", NULL).status, ==, 0);
    bn_test_write_file("under/stats/soft.xml", theirs);
    bn_drive_open_paused_window("under");
    bn_drive_run_command("New Pack…");
    bn_drive_click_widget("Build on This Pack");
    bn_test_write_file("far/away", "");
    bn_drive_choose_file(bn_test_get_path("far/mod"));
    bn_drive_run_command("stats/soft.xml");
    bn_drive_press_keys("ctrl+u ctrl+Home Down Down End");
    bn_drive_type_text(" blast='7'");
    bn_drive_press_keys("ctrl+s");
    bn_drive_click_widget("Override");
    g_assert_cmpstr(bn_test_read_file("under/stats/soft.xml"), ==, theirs);
    bn_assert_contains(bn_test_read_file("far/mod/stats/armour.xml"), "blast=\"7\"");
}

void add_app_saving_tests(void)
{
    BN_ADD_TEST(test_save_includes_all_files_of_rename);
    BN_ADD_TEST(test_dependency_xml_edit_is_saved_as_override);
    BN_ADD_TEST(test_close_prompts_for_unsaved_edits);
    BN_ADD_TEST(test_external_change_is_reloaded_and_not_overwritten);
    BN_ADD_TEST(test_battle_follows_external_change);
    BN_ADD_TEST(test_draft_is_restored_after_crash_and_keeps_newer_file);
    BN_ADD_TEST(test_read_only_pack_edits_move_to_new_pack);
}
