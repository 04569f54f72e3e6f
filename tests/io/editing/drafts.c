/* Drafts survive a crash, follow a moved pack, and are retried after a failed write. */
#include "suites.h"

#include "io/editing/drafts.h"
#include "io/pack/save.h"
#include "io/storage/files.h"
#include "support/shell.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define SHIP_XML(name)                                                                             \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"                                                 \
    "<ship format='1' name='" name "'/>\n"

static const BnDraftsClient no_client = {0};

static void write_mod(const char *directory, const char *ship_xml)
{
    g_autofree char *path = g_build_filename(directory, "ships", "hut.xml", NULL);
    bn_test_write_pack(directory, "1", "");
    bn_test_write_file(path, ship_xml);
}

static BnDocument *get_hut(BnWorkspace *workspace)
{
    g_autofree char *path = bn_workspace_find(workspace, "ships/hut.xml");
    return bn_workspace_get_document(workspace, path, NULL);
}

static void rename_hut(BnWorkspace *workspace, const char *name)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_test_set_attribute(history, bn_document_get_root(get_hut(workspace)), "name", name);
}

/* Frees `drafts` and leaves their files, unlocked, as a crash does. */
static void simulate_crash(BnDrafts *drafts)
{
    g_autofree char *root = bn_draft_get_root_directory();
    bn_assert_run(
        bn_test_spawn_program((const char *[]){"cp", "-r", root, "drafts-at-crash", NULL}), 0, "");
    bn_drafts_free(drafts);
    bn_assert_run(
        bn_test_spawn_program((const char *[]){"cp", "-rT", "drafts-at-crash", root, NULL}), 0, "");
    bn_test_run_shell("rm -r drafts-at-crash");
}

static void crash_with_edit(void)
{
    write_mod("mod", SHIP_XML("Hut"));
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    BnDrafts *drafts = bn_drafts_new(workspace, &no_client);
    rename_hut(workspace, "Mine");
    bn_test_wait_until(bn_test_has_draft("name='Mine'"));
    simulate_crash(drafts);
}

static guint count_offered_drafts(const char *directory)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(directory);
    BnDrafts *drafts = bn_drafts_new(workspace, &no_client);
    g_autoptr(GPtrArray) paths = bn_drafts_list_recovered(drafts);
    bn_drafts_free(drafts);
    return paths->len;
}

static void assert_edit_is_restored(const char *directory)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(directory);
    BnDrafts *drafts = bn_drafts_new(workspace, &no_client);
    bn_drafts_restore(drafts, NULL);
    g_assert_true(bn_save_all(workspace, NULL));
    bn_drafts_free(drafts);
    g_autofree char *path = g_build_filename(directory, "ships", "hut.xml", NULL);
    g_assert_cmpstr(bn_test_read_file(path), ==, SHIP_XML("Mine"));
    g_assert_false(bn_test_has_draft("Mine"));
}

static void test_drafts_follow_renamed_pack(void)
{
    crash_with_edit();
    bn_test_run_shell("mv mod renamed");
    assert_edit_is_restored("renamed");
    g_assert_false(bn_test_file_exists("mod"));
}

static void test_drafts_follow_copy_only_after_original_is_deleted(void)
{
    crash_with_edit();
    bn_test_run_shell("cp -a mod copy");
    g_assert_cmpuint(count_offered_drafts("copy"), ==, 0);
    g_assert_cmpuint(count_offered_drafts("mod"), ==, 1);
    bn_test_run_shell("rm -r mod");
    assert_edit_is_restored("copy");
}

static void test_drafts_are_not_offered_to_unrelated_pack(void)
{
    crash_with_edit();
    bn_test_run_shell("mv mod renamed");
    write_mod("elsewhere/mod", SHIP_XML("Same id"));
    g_assert_cmpuint(count_offered_drafts("elsewhere/mod"), ==, 0);
    write_mod("fork", SHIP_XML("Hut"));
    g_assert_cmpuint(count_offered_drafts("fork"), ==, 0);
    write_mod("other", SHIP_XML("Same path"));
    bn_test_run_shell("mv other mod");
    g_assert_cmpuint(count_offered_drafts("mod"), ==, 0);
    assert_edit_is_restored("renamed");
}

static void test_draft_that_killed_save_wrote_is_not_conflict(void)
{
    crash_with_edit();
    g_autoptr(BnWorkspace) killed = bn_test_open_workspace("mod");
    rename_hut(killed, "Mine");
    g_assert_true(bn_save_all(killed, NULL));

    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    BnDrafts *drafts = bn_drafts_new(workspace, &no_client);
    bn_drafts_restore(drafts, NULL);
    g_assert_cmpint(bn_history_get_step_count(bn_workspace_get_history(workspace)), ==, 1);
    rename_hut(workspace, "Later");
    g_assert_true(bn_save_all(workspace, NULL));
    bn_drafts_free(drafts);
}

static void test_restored_draft_survives_second_crash_and_move(void)
{
    crash_with_edit();
    bn_test_run_shell("mv mod second");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("second");
    BnDrafts *drafts = bn_drafts_new(workspace, &no_client);
    bn_drafts_restore(drafts, NULL);
    g_assert_true(bn_test_has_draft("name='Mine'"));
    bn_test_wait_until(bn_test_has_draft("/second/ships/hut.xml") &&
                       !bn_test_has_draft("/mod/ships/hut.xml"));
    simulate_crash(drafts);
    bn_test_run_shell("mv second third");
    assert_edit_is_restored("third");
}

/* Writes a draft as version 0.1.0 does, with no origin file. */
static void write_released_draft(void)
{
    write_mod("mod", SHIP_XML("Hut"));
    const char *path = bn_test_get_path("mod/ships/hut.xml");
    g_autoptr(GBytes) base = bn_file_read(path, NULL);
    g_autofree char *pack_hash =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, bn_test_get_path("mod"), -1);
    g_autofree char *file_hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
    g_autofree char *file = g_build_filename(g_get_user_state_dir(), "ballonet", "drafts",
                                             pack_hash, "session", file_hash, NULL);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autofree char *text =
        g_strdup_printf("ballonet-draft 1 %016" G_GINT64_MODIFIER "x %s\n" SHIP_XML("Mine"),
                        bn_compute_fingerprint(base), uri);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_assert_true(bn_file_write_with_parents(file, bytes, NULL));
}

static void test_released_draft_is_restored(void)
{
    write_released_draft();
    assert_edit_is_restored("mod");
}

static void test_released_draft_follows_renamed_pack(void)
{
    write_released_draft();
    bn_test_run_shell("cp -a mod copy");
    g_assert_cmpuint(count_offered_drafts("copy"), ==, 0);
    bn_test_run_shell("mv mod renamed");
    write_mod("other", SHIP_XML("Other"));
    g_assert_cmpuint(count_offered_drafts("other"), ==, 0);
    assert_edit_is_restored("renamed");
}

static void store_status(const char *error_message, void *status)
{
    g_string_assign(status, error_message ? error_message : "written");
}

static void test_failed_write_is_reported_and_retried_without_further_edit(void)
{
    write_mod("mod", SHIP_XML("Hut"));
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_autoptr(GString) status = g_string_new(NULL);
    BnDrafts *drafts = bn_drafts_new(workspace, &(BnDraftsClient){store_status, .data = status});
    struct rlimit previous_limit;
    getrlimit(RLIMIT_FSIZE, &previous_limit);
    signal(SIGXFSZ, SIG_IGN);
    g_autofree char *long_name = g_strnfill(8192, 'x');
    rename_hut(workspace, long_name);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, previous_limit.rlim_max});
    bn_test_wait_until(status->len > 0);
    setrlimit(RLIMIT_FSIZE, &previous_limit);
    g_assert_cmpstr(status->str, ==, "File too large");
    bn_test_wait_until(g_str_equal(status->str, "written"));
    g_assert_true(bn_test_has_draft(long_name));
    bn_drafts_free(drafts);
}

static void collect_text(GPtrArray *drafts, void *text)
{
    const GString *string = text;
    g_ptr_array_add(drafts, bn_draft_new(BN_DRAFT_TEXT, bn_test_get_path("mod/ships/hut.xml"), 7,
                                         g_bytes_new(string->str, string->len)));
}

static void restore_text(const BnDraft *draft, void *text)
{
    g_assert_cmpstr(draft->path, ==, bn_test_get_path("renamed/ships/hut.xml"));
    g_assert_cmpuint(draft->fingerprint, ==, 7);
    g_string_append_len(text, g_bytes_get_data(draft->content, NULL),
                        (gssize)g_bytes_get_size(draft->content));
}

static void test_text_and_document_of_one_file_are_both_restored(void)
{
    write_mod("mod", SHIP_XML("Hut"));
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_autoptr(GString) text = g_string_new("<ship <!-- first");
    BnDrafts *drafts =
        bn_drafts_new(workspace, &(BnDraftsClient){.collect_texts = collect_text, .data = text});
    rename_hut(workspace, "Mine");
    bn_test_wait_until(bn_test_has_draft("<!-- first"));
    g_string_assign(text, "<ship <!-- second");
    bn_drafts_schedule_update(drafts);
    bn_test_wait_until(bn_test_has_draft("<!-- second"));
    simulate_crash(drafts);
    bn_test_run_shell("mv mod renamed");

    g_autoptr(BnWorkspace) reopened = bn_test_open_workspace("renamed");
    g_string_truncate(text, 0);
    drafts = bn_drafts_new(reopened, &(BnDraftsClient){.restore_text = restore_text, .data = text});
    bn_drafts_restore(drafts, NULL);
    g_assert_cmpstr(text->str, ==, "<ship <!-- second");
    g_assert_cmpstr(bn_test_serialise_file(reopened, "renamed/ships/hut.xml"), ==,
                    SHIP_XML("Mine"));
    bn_drafts_free(drafts);
}

void add_editing_drafts_tests(void)
{
    BN_ADD_TEST(test_draft_that_killed_save_wrote_is_not_conflict);
    BN_ADD_TEST(test_drafts_follow_renamed_pack);
    BN_ADD_TEST(test_drafts_follow_copy_only_after_original_is_deleted);
    BN_ADD_TEST(test_drafts_are_not_offered_to_unrelated_pack);
    BN_ADD_TEST(test_restored_draft_survives_second_crash_and_move);
    BN_ADD_TEST(test_released_draft_is_restored);
    BN_ADD_TEST(test_released_draft_follows_renamed_pack);
    BN_ADD_TEST(test_failed_write_is_reported_and_retried_without_further_edit);
    BN_ADD_TEST(test_text_and_document_of_one_file_are_both_restored);
}
