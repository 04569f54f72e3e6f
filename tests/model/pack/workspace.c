/* Dependencies and overrides between packs. */
#include "suites.h"

#include "io/pack/save.h"
#include "support/support.h"

#define SHIP "<ship format='1' kind='building'><module id='1' type='berth'/></ship>"

static void test_new_pack_is_valid_and_not_created_twice(void)
{
    bn_assert_run(bn_test_run_cli("new", "My Mod", NULL), 0, "");
    bn_assert_run(bn_test_run_cli("check", "My Mod", NULL), 0, "uses the pack 'base' from /");
    bn_assert_run(bn_test_run_cli("new", "My Mod", NULL), 1, "a pack already");
    bn_assert_run(bn_test_run_cli("new", "top", "--depends", "My Mod", NULL), 0, "");
    bn_assert_run(bn_test_run_cli("check", "top", NULL), 0, "uses the pack 'my-mod' from /");
}

static void test_overrides_merge_field_by_field(void)
{
    bn_test_write_pack("core", "1", "");
    bn_test_write_stats("core",
                        "<weapon id='gun' range='1' reload='1' arc='1'/><weapon id='junk'/>");
    bn_test_write_pack("left", "1", "<depends pack='core'/>");
    bn_test_write_stats(
        "left",
        "<weapon id='gun' override='true' range='2' arc='2'/><weapon id='junk' remove='true'/>");
    bn_test_write_pack("right", "1", "<depends pack='core'/>");
    bn_test_write_stats("right", "<weapon id='gun' override='true' reload='3' arc='3'/>");
    bn_test_write_pack("mod", "1", "<depends pack='left'/><depends pack='right'/>");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_WEAPON, "gun", "range"), ==, "2");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_WEAPON, "gun", "reload"), ==, "3");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_WEAPON, "gun", "arc"), ==, "3");
    g_assert_null(bn_test_get_stat(workspace, BN_KIND_WEAPON, "junk", "id"));
    const BnTestRun run = bn_test_run_cli("check", "mod", NULL);
    bn_assert_run(run, 0,
                  "right/stats/own.xml:2: warning: the packs 'left' and 'right' both change arc of "
                  "the weapon 'gun'");
    bn_assert_run(run, 0, "warnings: 1");
}

static void test_override_requires_declaration_and_target(void)
{
    bn_test_write_pack("mod", "1", "<depends pack='base'/><override file='ships/none.xml'/>");
    bn_test_write_stats("mod", "<weapon id='canon' override='true'/>");
    bn_test_write_file("mod/ships/wren.xml", SHIP);
    const BnTestRun run = bn_test_run_cli("check", "mod", NULL);
    bn_assert_run(run, 1,
                  "there is no weapon 'canon' to override or remove; did you mean 'cannon'?");
    bn_assert_run(run, 1, "'ships/none.xml' must be in this pack and in a dependency");
    bn_assert_run(run, 1, "add <override file=\"ships/wren.xml\"/> to pack.xml");
}

static void test_later_file_override_wins_and_is_reported(void)
{
    static const char *const conflicting_packs[][2] = {{"left", "left/ships/wren.xml"},
                                                       {"right", "right/ships/wren.xml"}};
    for (size_t i = 0; i < G_N_ELEMENTS(conflicting_packs); i++) {
        bn_test_write_pack(conflicting_packs[i][0], "1",
                           "<depends pack='base'/><override file='ships/wren.xml'/>");
        bn_test_write_file(conflicting_packs[i][1], SHIP);
    }
    bn_test_write_pack("mod", "1", "<depends pack='right'/><depends pack='left'/>");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_autofree char *found = bn_workspace_find(workspace, "ships/wren.xml");
    g_assert_cmpstr(found, ==, bn_test_get_path("left/ships/wren.xml"));
    bn_assert_run(bn_test_run_cli("check", "mod", NULL), 0,
                  "the packs 'right' and 'left' both have ships/wren.xml");
}

static void test_missing_pack_version_mismatch_and_cycle_are_reported(void)
{
    bn_test_write_pack("old", "1.9", "");
    bn_test_write_pack("ring", "1", "<depends pack='mod'/>");
    bn_test_write_pack(
        "mod", "1",
        "<depends pack='gone'/>\n<depends pack='old' min='1.10'/>\n<depends pack='ring'/>");
    const BnTestRun run = bn_test_run_cli("check", "mod", NULL);
    bn_assert_run(run, 1, "mod/pack.xml:2: error: the pack 'gone' was not found");
    bn_assert_run(run, 1, "mod/pack.xml:3: error: the pack 'old' in");
    bn_assert_run(run, 1, "is version 1.9, outside the range");
    bn_assert_run(run, 1, "in a cycle, mod -> ring -> mod");
}

static void install_core(const char *version)
{
    bn_test_write_pack("source/core", version, "");
    bn_assert_run(bn_test_run_cli("pack", "source/core", "-o", "source/core.zip", NULL), 0, "");
    bn_assert_run(bn_test_run_cli("install", "source/core.zip", NULL), 0, "/ballonet/packs/core-");
}

static void test_dependency_search_order_is_path_sibling_installed(void)
{
    bn_test_write_pack("work/mod", "1", "<depends pack='core' below='2'/>");
    static const char *const versions[] = {"1.2", "1.10", "1.9", "2.0"};
    for (size_t i = 0; i < G_N_ELEMENTS(versions); i++)
        install_core(versions[i]);
    bn_assert_run(bn_test_run_cli("check", "work/mod", NULL), 0, "/ballonet/packs/core-1.10.zip\n");
    bn_test_write_pack("work/core", "1.1", "");
    bn_assert_run(bn_test_run_cli("check", "work/mod", NULL), 0, "/work/core\n");
    bn_test_write_pack("search-path/core", "1.0", "");
    bn_assert_run(bn_test_run_cli("check", "work/mod", "--pack-path", "search-path", NULL), 0,
                  "/search-path/core\n");
}

/* Appends the phase of `changes` and the base names of its documents to `log`. */
static void log_changes(GString *log, const BnChangeSet *changes, BnWorkspace *workspace)
{
    static const char *const phases[] = {"preview", "commit", "rollback", "undo",  "redo",
                                         "save",    "reload", "open",     "images"};
    static const char *const paths[] = {"mod/pack.xml", "mod/stats/own.xml"};
    g_string_append(log, phases[changes->phase]);
    guint count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        if (bn_change_set_has_document(
                changes, bn_workspace_get_document(workspace, bn_test_get_path(paths[i]), NULL))) {
            g_string_append_printf(log, " %s", strrchr(paths[i], '/') + 1);
            count++;
        }
    }
    g_assert_cmpuint(changes->document_count, ==, count);
    g_string_append_c(log, ';');
}

static BnWorkspace *open_small_pack(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_stats("mod", "");
    return bn_test_open_workspace("mod");
}

static void test_changed_signal_reports_phase_and_documents_once(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(BnWorkspace) workspace = open_small_pack();
    BnHistory *history = bn_workspace_get_history(workspace);
    BnNode *manifest = bn_pack_get_root(bn_workspace_get_pack(workspace, 0));
    BnDocument *stats =
        bn_workspace_get_document(workspace, bn_test_get_path("mod/stats/own.xml"), NULL);
    g_signal_connect_swapped(workspace, "changed", G_CALLBACK(log_changes), log);

    bn_history_begin(history, "Drag");
    bn_edit_set(history, manifest, "name", "a");
    bn_history_flush(history);
    bn_edit_insert(history, bn_document_get_root(stats), NULL,
                   bn_node_new_element("weapon", "id", "gun", NULL));
    bn_history_commit(history);
    g_assert_cmpstr(log->str, ==, "preview pack.xml;commit pack.xml own.xml;");

    g_string_truncate(log, 0);
    bn_history_undo(history);
    bn_history_redo(history);
    g_assert_true(bn_save_all(workspace, NULL));
    bn_test_write_stats("mod", "");
    g_assert_true(bn_workspace_revert(workspace, stats, NULL));
    g_assert_cmpstr(
        log->str, ==,
        "undo pack.xml own.xml;redo pack.xml own.xml;save pack.xml own.xml;reload own.xml;");

    g_string_truncate(log, 0);
    bn_history_begin(history, "Empty");
    bn_history_commit(history);
    bn_history_begin(history, "Cancelled");
    bn_edit_set(history, manifest, "name", "b");
    bn_history_rollback(history);
    g_assert_cmpstr(log->str, ==, "rollback pack.xml;");

    /* A preview is withdrawn even if a nested rollback has left the step empty. */
    g_string_truncate(log, 0);
    bn_history_begin(history, "Drag");
    bn_history_begin(history, NULL);
    bn_edit_set(history, manifest, "name", "c");
    bn_history_flush(history);
    bn_history_rollback(history);
    bn_history_commit(history);
    g_assert_cmpstr(log->str, ==, "preview pack.xml;rollback pack.xml;");
}

static void begin_step(BnWorkspace *workspace)
{
    bn_history_begin(bn_workspace_get_history(workspace), "Edit");
}

static void test_edit_during_changed_signal_fails_assertion(void)
{
    if (g_test_subprocess()) {
        g_autoptr(BnWorkspace) workspace = open_small_pack();
        g_signal_connect(workspace, "changed", G_CALLBACK(begin_step), NULL);
        bn_save_all(workspace, NULL);
        return;
    }
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_failed();
    g_test_trap_assert_stderr("*bn_history_begin*bn_history_is_locked*");
}

void add_pack_workspace_tests(void)
{
    BN_ADD_TEST(test_changed_signal_reports_phase_and_documents_once);
    BN_ADD_TEST(test_edit_during_changed_signal_fails_assertion);
    BN_ADD_TEST(test_new_pack_is_valid_and_not_created_twice);
    BN_ADD_TEST(test_overrides_merge_field_by_field);
    BN_ADD_TEST(test_override_requires_declaration_and_target);
    BN_ADD_TEST(test_later_file_override_wins_and_is_reported);
    BN_ADD_TEST(test_missing_pack_version_mismatch_and_cycle_are_reported);
    BN_ADD_TEST(test_dependency_search_order_is_path_sibling_installed);
}
