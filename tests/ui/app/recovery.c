/* A moved or deleted pack, drafts that cannot be written, and XML text that is not well formed. */
#include "suites.h"

#include "support/editor-fixture.h"
#include "support/shell.h"

#include <signal.h>

#define HUT "mod/ships/hut.xml"
#define SHIP_XML(name)                                                                             \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"                                                 \
    "<ship format='1' name='" name "' kind='building'><module id='1' type='berth'/></ship>\n"

static void write_mod(void)
{
    bn_test_write_file(HUT, SHIP_XML("Hut"));
    bn_test_write_file("mod/ships/shed.xml", SHIP_XML("Shed"));
    bn_test_write_file("mod/README", "Read me");
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
}

/* Opens the pack, edits the hut, runs `script`, and returns the text of the banner. */
static const char *edit_and_run_script(const char *script)
{
    write_mod();
    bn_drive_open_paused_window(HUT);
    bn_drive_fill_entry("Name", "Mine");
    bn_test_run_shell(script);
    return bn_drive_get_label_text("Pack location");
}

static void assert_window_was_replaced(const char *directory)
{
    g_autofree char *path = g_build_filename(directory, "ships", "hut.xml", NULL);
    bn_test_wait_until(!bn_drive_find_widget("Pack location"));
    g_assert_cmpstr(bn_test_read_file(path), ==, SHIP_XML("Mine"));
    g_assert_false(bn_test_file_exists("mod"));
    g_assert_false(bn_test_has_draft("Mine"));
    bn_drive_fill_entry("Name", "Again");
    bn_drive_press_keys("ctrl+s");
    g_assert_cmpstr(bn_test_read_file(path), ==, SHIP_XML("Again"));
}

static void test_renamed_pack_saves_at_new_path(void)
{
    bn_assert_contains(edit_and_run_script("mv mod renamed"), bn_test_get_path("renamed"));
    bn_drive_press_keys("ctrl+s");
    bn_drive_wait_for_widget("This Pack Has Moved");
    bn_drive_click_widget("Save There");
    assert_window_was_replaced("renamed");
}

static void test_deleted_pack_is_saved_as_copy_on_close(void)
{
    bn_assert_contains(edit_and_run_script("rm -r mod"), "has been deleted");
    bn_drive_press_keys("ctrl+q");
    bn_drive_wait_for_widget("Save Changes?");
    bn_drive_press_keys("Return");
    bn_drive_click_widget("Save As…");
    bn_drive_choose_file(bn_test_get_path("copy"));
    assert_window_was_replaced("copy");
    g_assert_cmpstr(bn_test_read_file("copy/ships/shed.xml"), ==, SHIP_XML("Shed"));
    g_assert_cmpint(bn_test_run_cli("check", "copy", NULL).status, ==, 0);
}

static void test_saving_into_other_pack_asks_before_replacing(void)
{
    g_assert_cmpint(bn_test_run_cli("new", "other", NULL).status, ==, 0);
    bn_test_write_file("other/ships/hut.xml", SHIP_XML("Theirs"));
    edit_and_run_script("rm -r mod");
    static const char *const answers[] = {"Cancel", "Replace"};
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        bn_drive_click_widget("Save Elsewhere…");
        bn_drive_click_widget("Save Into Pack…");
        bn_drive_choose_file(bn_test_get_path("other"));
        bn_drive_wait_for_widget("Replace in That Pack?");
        g_assert_cmpstr(bn_test_read_file("other/ships/hut.xml"), ==, SHIP_XML("Theirs"));
        bn_drive_click_widget(answers[i]);
    }
    g_assert_cmpstr(bn_test_read_file("other/ships/hut.xml"), ==, SHIP_XML("Mine"));
    g_assert_cmpstr(bn_test_read_file("other/ships/hut.xml.1.orig"), ==, SHIP_XML("Theirs"));
}

static void test_new_pack_depends_on_moved_pack(void)
{
    edit_and_run_script("mkdir far; mv mod far/renamed");
    bn_drive_run_command("New Pack…");
    bn_drive_click_widget("Build on This Pack");
    bn_drive_choose_file(bn_test_get_path("add-on"));
    bn_assert_contains(bn_test_read_file("add-on/pack.xml"), "pack=\"mod\"");
    bn_drive_wait_for_widget("add-on");
    g_assert_null(bn_drive_find_widget("The Pack Has Problems"));
}

static void test_new_pack_works_after_deletion(void)
{
    edit_and_run_script("rm -r mod");
    bn_drive_run_command("New Pack…");
    bn_drive_choose_file(bn_test_get_path("second"));
    bn_drive_wait_for_widget("second");
    g_assert_cmpint(bn_test_run_cli("check", "second", NULL).status, ==, 0);
}

static void test_save_as_command_unpacks_zip(void)
{
    write_mod();
    g_assert_cmpint(bn_test_run_cli("pack", "mod", "-o", "shipped.zip", NULL).status, ==, 0);
    bn_test_run_shell("rm -r mod");
    bn_drive_open_paused_window("shipped.zip/ships/hut.xml");
    bn_drive_fill_entry("Name", "Mine");
    bn_drive_run_command("Save Pack As…");
    bn_drive_choose_file(bn_test_get_path("copy"));
    assert_window_was_replaced("copy");
    g_assert_cmpstr(bn_test_read_file("copy/README"), ==, "Read me");
}

static void test_draft_failure_shows_until_retry_succeeds(void)
{
    write_mod();
    g_autofree char *parent = g_build_filename(g_get_user_state_dir(), "ballonet", NULL);
    g_autofree char *obstacle = g_build_filename(parent, "drafts", NULL);
    g_assert_cmpint(g_mkdir_with_parents(parent, 0700), ==, 0);
    g_assert_true(g_file_set_contents(obstacle, "", 0, NULL));
    bn_drive_open_paused_window(HUT);
    bn_drive_fill_entry("Name", "Mine");
    bn_assert_contains(bn_drive_get_label_text("Draft status"), "Not a directory");
    g_assert_cmpint(remove(obstacle), ==, 0);
    bn_test_wait_until(!bn_drive_find_widget("Draft status"));
    g_assert_true(bn_test_has_draft("name='Mine'"));
}

/* Starts the real program on the hut, presses `keys` to show the XML, types an open comment at its
 * end, and kills the program. */
static void crash_with_open_comment(const char *keys)
{
    g_autoptr(GSubprocess) editor = spawn_editor(HUT);
    bn_drive_send_input(keys);
    /* Until the window has laid itself out, a click finds no text view. */
    const char *find_modified_title[] = {"xdotool", "search", "--name", ". mod$", NULL};
    const int64_t start_time = g_get_monotonic_time();
    while (bn_test_spawn_program(find_modified_title).status != 0) {
        bn_drive_send_input("mousemove 700 200 click 1 key ctrl+End space sleep 0.1");
        bn_test_iterate_main_loop(start_time, "the first edit");
    }
    bn_drive_type_text("<!--note");
    bn_test_wait_until(bn_test_has_draft("<!--note"));
    g_subprocess_send_signal(editor, SIGKILL);
    g_subprocess_wait(editor, NULL, NULL);
}

static void assert_xml_text_contains(const char *expected)
{
    const char *text = bn_drive_get_buffer_text("XML text");
    bn_assert_contains(text, expected);
}

static void test_malformed_text_is_restored_and_conflicts_with_newer_file(void)
{
    write_mod();
    crash_with_open_comment("key ctrl+u");
    bn_test_write_file(HUT, SHIP_XML("Theirs"));
    bn_test_run_shell("mv mod renamed");
    bn_drive_open_window("renamed");
    bn_drive_click_widget("Restore");
    assert_xml_text_contains("<!--note");
    bn_drive_wait_for_widget("XML problem");
    bn_drive_click_widget("XML text");
    bn_drive_press_keys("ctrl+End");
    bn_drive_type_text("-->");
    bn_drive_press_keys("ctrl+s");
    bn_drive_click_widget("Keep Mine");
    bn_assert_contains(bn_test_read_file("renamed/ships/hut.xml"), "<!--note-->");
    g_assert_cmpstr(bn_test_read_file("renamed/ships/hut.xml.1.orig"), ==, SHIP_XML("Theirs"));
    bn_test_wait_until(!bn_test_has_draft("<!--note"));
}

static void test_text_of_broken_file_is_restored_and_closing_asks(void)
{
    write_mod();
    bn_test_write_file(HUT, "<ship format='1' name='Broken'>");
    crash_with_open_comment("sleep 0");
    bn_test_run_shell("rm " HUT);
    bn_drive_open_window("mod");
    bn_drive_click_widget("Restore");
    assert_xml_text_contains("name='Broken'>");
    assert_xml_text_contains("<!--note");
    bn_drive_press_keys("ctrl+q");
    bn_drive_wait_for_widget("Save Changes?");
    bn_drive_click_widget("Cancel");
    bn_drive_press_keys("ctrl+w");
    bn_drive_wait_for_widget("Save Changes?");
    g_assert_true(bn_test_has_draft("<!--note"));
    bn_drive_click_widget("Discard");
    bn_test_wait_until(!bn_test_has_draft("<!--note"));
}

void add_app_recovery_tests(void)
{
    BN_ADD_TEST(test_renamed_pack_saves_at_new_path);
    BN_ADD_TEST(test_deleted_pack_is_saved_as_copy_on_close);
    BN_ADD_TEST(test_saving_into_other_pack_asks_before_replacing);
    BN_ADD_TEST(test_new_pack_depends_on_moved_pack);
    BN_ADD_TEST(test_new_pack_works_after_deletion);
    BN_ADD_TEST(test_save_as_command_unpacks_zip);
    BN_ADD_TEST(test_draft_failure_shows_until_retry_succeeds);
    BN_ADD_TEST(test_malformed_text_is_restored_and_conflicts_with_newer_file);
    BN_ADD_TEST(test_text_of_broken_file_is_restored_and_closing_asks);
}
