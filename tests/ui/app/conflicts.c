/* The questions that a save raises in the window: conflicts, and deletion without a trash. */
#include "suites.h"

#include "support/editor-fixture.h"

#include <glib/gstdio.h>

#define HUT "mod/ships/hut.xml"
#define SHIP_NAMED(name) "<ship format='1' name='" name "' kind='building'>\n</ship>\n"
#define SAVED_STATS "saved.xml/stats/stats.xml"

static bool has_name(BnWindow *window, const char *name)
{
    return g_strcmp0(bn_node_get(get_file_root(window, HUT), "name"), name) == 0;
}

static BnWindow *open_hut_with_content(const char *content)
{
    bn_test_write_file(HUT, content);
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
    return bn_drive_open_paused_window(HUT);
}

/* Leaves the conflict dialog showing. */
static BnWindow *save_xml_typed_during_disk_change(void)
{
    BnWindow *window = open_hut_with_content(SHIP_NAMED("Hut"));
    bn_drive_press_keys("ctrl+u ctrl+End");
    bn_drive_type_text("<!-- note");
    bn_test_write_file(HUT, SHIP_NAMED("Theirs"));
    bn_test_wait_until(has_name(window, "Theirs"));
    bn_drive_type_text(" -->");
    bn_drive_press_keys("ctrl+s");
    bn_drive_wait_for_widget("File Changed on Disk");
    g_assert_cmpstr(bn_test_read_file(HUT), ==, SHIP_NAMED("Theirs"));
    return window;
}

static void test_malformed_xml_conflict_keeps_both_versions(void)
{
    save_xml_typed_during_disk_change();
    bn_drive_click_widget("Keep Mine");
    bn_assert_contains(bn_test_read_file(HUT), "<!-- note -->");
    g_assert_cmpstr(bn_test_read_file(HUT ".1.orig"), ==, SHIP_NAMED("Theirs"));

    /* The editor's own save is no conflict for the next edit. */
    bn_drive_click_widget("XML text");
    bn_drive_press_keys("ctrl+End");
    bn_drive_type_text("<!-- second -->");
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_read_file(HUT), "<!-- second -->");
}

static void test_malformed_xml_conflict_loads_theirs(void)
{
    BnWindow *window = save_xml_typed_during_disk_change();
    bn_drive_click_widget("Load Theirs");
    g_assert_true(has_name(window, "Theirs"));
    g_assert_cmpstr(bn_test_read_file(HUT), ==, SHIP_NAMED("Theirs"));
}

static void test_repair_of_broken_file_detects_conflict(void)
{
    BnWindow *window = open_hut_with_content("<ship format='1' name='Hut'>");
    bn_drive_click_widget("XML text");
    bn_drive_press_keys("ctrl+End");
    bn_drive_type_text("</ship");
    bn_test_write_file(HUT, SHIP_NAMED("Theirs"));
    bn_test_wait_until(has_name(window, "Theirs"));
    bn_drive_type_text(">");
    bn_drive_press_keys("ctrl+s");
    bn_drive_click_widget("Keep Mine");
    bn_assert_contains(bn_test_read_file(HUT), "name='Hut'");
    g_assert_cmpstr(bn_test_read_file(HUT ".1.orig"), ==, SHIP_NAMED("Theirs"));
}

static void test_large_broken_file_is_not_shown(void)
{
    g_autofree char *junk = g_strnfill(5 << 20, 'x');
    open_hut_with_content(junk);
    bn_drive_wait_for_widget("The file is too large to edit here; use a text editor.");
}

/* Edits a stat in the window, and then replaces `old_text` on disk and saves. */
static BnWindow *save_embedded_stat_after_disk_change(const char *old_text, const char *new_text)
{
    const char *scene = bn_test_get_bundled_path("scenes/skirmish.xml");
    g_assert_cmpint(
        bn_test_run_cli("record", scene, "--ticks", "1", "-o", "saved.xml", NULL).status, ==, 0);
    BnWindow *window = bn_drive_open_paused_window("saved.xml");
    bn_drive_run_command("module berth");
    bn_drive_fill_entry("Health", "4321");
    BnDocument *document = bn_node_get_document(get_file_root(window, "saved.xml"));
    const BnRevision revision = bn_document_get_revision(document);
    bn_test_replace_in_file("saved.xml", old_text, new_text);
    bn_test_wait_until(bn_document_get_revision(document) != revision);
    bn_drive_press_keys("ctrl+s");
    return window;
}

static void test_embedded_stat_conflict_keeps_both_versions(void)
{
    save_embedded_stat_after_disk_change("<weapon ", "<!-- theirs --><weapon ");
    bn_drive_click_widget("Keep Mine");
    bn_assert_contains(bn_test_read_file("saved.xml"), "health=\"4321\"");
    bn_assert_contains(bn_test_read_file("saved.xml.1.orig"), "<!-- theirs -->");
}

static void test_embedded_stat_conflict_loads_theirs_and_can_be_undone(void)
{
    BnWindow *window = save_embedded_stat_after_disk_change("<weapon ", "<!-- theirs --><weapon ");
    const char *theirs = bn_test_read_file("saved.xml");
    bn_drive_click_widget("Load Theirs");
    g_assert_cmpint(count_children(get_file_root(window, SAVED_STATS), "module", "health", "4321"),
                    ==, 0);
    g_assert_cmpstr(bn_test_read_file("saved.xml"), ==, theirs);
    bn_history_undo(bn_workspace_get_history(bn_window_get_workspace(window)));
    g_assert_cmpint(count_children(get_file_root(window, SAVED_STATS), "module", "health", "4321"),
                    ==, 1);
}

static void test_change_outside_edited_embedded_file_is_merged(void)
{
    save_embedded_stat_after_disk_change("<side ", "<!-- theirs --><side ");
    bn_assert_contains(bn_test_read_file("saved.xml"), "health=\"4321\"");
    bn_assert_contains(bn_test_read_file("saved.xml"), "<!-- theirs -->");
}

static void test_without_trash_only_deletion_asks(void)
{
    bn_test_disable_trash();
    bn_test_write_file("mod/ships/.ballonet-Ab12Cd", "stale");
    GtkWidget *window = GTK_WIDGET(open_hut_with_content(SHIP_NAMED("Hut")));
    g_assert_false(bn_test_file_exists("mod/ships/.ballonet-Ab12Cd"));
    gtk_widget_activate_action(window, "win.rename", "s", bn_test_get_path(HUT));
    bn_drive_wait_for_widget("Rename File");
    bn_drive_type_text("shed\n");
    bn_test_wait_until(get_file_root(BN_WINDOW(window), "mod/ships/shed.xml"));
    bn_drive_press_keys("ctrl+shift+s");
    g_assert_false(bn_test_file_exists(HUT));

    gtk_widget_activate_action(window, "win.delete", "s", bn_test_get_path("mod/ships/shed.xml"));
    bn_drive_press_keys("ctrl+shift+s");
    bn_drive_click_widget("Cancel");
    g_assert_true(bn_test_file_exists("mod/ships/shed.xml"));
    bn_drive_press_keys("ctrl+shift+s");
    bn_drive_click_widget("Delete Permanently");
    g_assert_false(bn_test_file_exists("mod/ships/shed.xml"));
}

void add_app_conflicts_tests(void)
{
    BN_ADD_TEST(test_large_broken_file_is_not_shown);
    BN_ADD_TEST(test_malformed_xml_conflict_keeps_both_versions);
    BN_ADD_TEST(test_malformed_xml_conflict_loads_theirs);
    BN_ADD_TEST(test_repair_of_broken_file_detects_conflict);
    BN_ADD_TEST(test_embedded_stat_conflict_keeps_both_versions);
    BN_ADD_TEST(test_embedded_stat_conflict_loads_theirs_and_can_be_undone);
    BN_ADD_TEST(test_change_outside_edited_embedded_file_is_merged);
    BN_ADD_TEST(test_without_trash_only_deletion_asks);
}
