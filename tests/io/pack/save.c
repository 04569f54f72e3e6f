/* A save leaves either the previous file or the new one, after any failure. */
#include "suites.h"
#include "support/shell.h"

#include "config.h"
#include "io/editing/drafts.h"
#include "io/pack/save.h"
#include "io/storage/files.h"
#include "io/storage/temporary-files.h"
#include "support/support.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define SMALL "mod/ships/small.xml"
#define LARGE "mod/ships/large.xml"
#define KILL_COUNT 200
#define POLL_MICROSECONDS 50
#define MAX_KILL_DELAY_MICROSECONDS 1000
#define NOBODY 65534

static BnWorkspace *open_ships(void)
{
    g_autofree char *padding = g_strnfill(50000, 'x');
    g_autofree char *large =
        g_strconcat("<ship format='1' name='old' description='", padding, "'/>", NULL);
    bn_test_write_pack("mod", "1", "");
    bn_test_write_file(SMALL, "<ship format='1' name='old'/>");
    bn_test_write_file(LARGE, large);
    return bn_test_open_workspace("mod");
}

/* Sets `name` on both files in one undo step. `second` may be NULL. */
static void set_names(BnWorkspace *workspace, const char *name, const char *first,
                      const char *second)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_history_begin(history, "Name");
    bn_edit_set(history, bn_document_get_root(bn_test_get_document(workspace, first)), "name",
                name);
    if (second)
        bn_edit_set(history, bn_document_get_root(bn_test_get_document(workspace, second)), "name",
                    name);
    bn_history_commit(history);
}

static int count_files(const char *directory)
{
    g_autoptr(GDir) entries = g_dir_open(bn_test_get_path(directory), 0, NULL);
    int count = 0;
    while (g_dir_read_name(entries))
        count++;
    return count;
}

static void test_save_preserves_mode_and_symlink(void)
{
    g_autoptr(BnWorkspace) workspace = open_ships();
    g_assert_cmpint(g_rename(bn_test_get_path(SMALL), bn_test_get_path("real.xml")), ==, 0);
    g_assert_cmpint(symlink("../../real.xml", bn_test_get_path(SMALL)), ==, 0);
    g_assert_cmpint(g_chmod(bn_test_get_path("real.xml"), 0640), ==, 0);
    set_names(workspace, "new", SMALL, NULL);
    g_assert_true(bn_save_all(workspace, NULL));
    GStatBuf status;
    g_assert_cmpint(g_stat(bn_test_get_path("real.xml"), &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);
    g_assert_true(g_file_test(bn_test_get_path(SMALL), G_FILE_TEST_IS_SYMLINK));
    bn_assert_contains(bn_test_read_file("real.xml"), "name='new'");
}

G_NORETURN static void save_in_loop(BnWorkspace *workspace)
{
    for (int i = 0;; i++) {
        set_names(workspace, i % 2 ? "odd" : "even", LARGE, NULL);
        if (!bn_save_all(workspace, NULL))
            _exit(1);
    }
}

/* Kills a process at a random moment after it has begun to write. */
static void kill_saving_process(BnWorkspace *workspace)
{
    bn_temporary_files_clean_tree(bn_test_get_path("mod"));
    const int file_count = count_files("mod/ships");
    g_assert_cmpint(file_count, ==, 2);
    const pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0)
        save_in_loop(workspace);
    while (count_files("mod/ships") == file_count) {
        g_assert_cmpint(waitpid(child, NULL, WNOHANG), ==, 0);
        g_usleep(POLL_MICROSECONDS);
    }
    g_usleep(g_test_rand_int_range(0, MAX_KILL_DELAY_MICROSECONDS));
    kill(child, SIGKILL);
    int status;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(WIFSIGNALED(status));
}

static void test_killed_save_leaves_complete_file(void)
{
    g_autoptr(BnWorkspace) workspace = open_ships();
    set_names(workspace, "odd", LARGE, NULL);
    const char *odd = bn_test_serialise_file(workspace, LARGE);
    set_names(workspace, "even", LARGE, NULL);
    const char *even = bn_test_serialise_file(workspace, LARGE);
    g_assert_true(bn_save_all(workspace, NULL));
    int interrupted_count = 0;
    for (int i = 0; i < KILL_COUNT; i++) {
        kill_saving_process(workspace);
        /* A kill between the first byte and the rename leaves its temporary files. */
        interrupted_count += count_files("mod/ships") > 2;
        g_autofree char *content = NULL;
        g_assert_true(g_file_get_contents(bn_test_get_path(LARGE), &content, NULL, NULL));
        g_assert_true(g_str_equal(content, odd) || g_str_equal(content, even));
        g_assert_true(bn_workspace_revert(workspace, bn_test_get_document(workspace, LARGE), NULL));
    }
    g_assert_cmpint(interrupted_count, >, 0);
}

static void assert_files_and_edits_intact(BnWorkspace *workspace)
{
    bn_assert_contains(bn_test_read_file(SMALL), "name='old'");
    bn_assert_contains(bn_test_read_file(LARGE), "name='old'");
    g_assert_cmpint(count_files("mod/ships"), ==, 2);
    g_assert_true(bn_document_is_modified(bn_test_get_document(workspace, SMALL)));
    g_assert_true(bn_save_all(workspace, NULL));
    bn_assert_contains(bn_test_read_file(SMALL), "name='new'");
    bn_assert_contains(bn_test_read_file(LARGE), "name='new'");
}

static void test_size_limit_failure_preserves_files_and_edits(void)
{
    g_autoptr(BnWorkspace) workspace = open_ships();
    set_names(workspace, "new", SMALL, LARGE);
    g_autoptr(GPtrArray) small_first = g_ptr_array_new();
    g_ptr_array_add(small_first, bn_test_get_document(workspace, SMALL));
    g_ptr_array_add(small_first, bn_test_get_document(workspace, LARGE));
    struct rlimit previous_limit;
    getrlimit(RLIMIT_FSIZE, &previous_limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, previous_limit.rlim_max});
    g_autoptr(GError) error = NULL;
    const bool saved = bn_save_documents(workspace, small_first, &error);
    setrlimit(RLIMIT_FSIZE, &previous_limit);
    g_assert_false(saved);
    bn_assert_contains(error->message, "large.xml': File too large");
    assert_files_and_edits_intact(workspace);
}

static void test_read_only_directory_failure_preserves_edits(void)
{
    g_autoptr(BnWorkspace) workspace = open_ships();
    set_names(workspace, "new", SMALL, LARGE);
    const char *directory = bn_test_get_path("mod/ships");
    g_assert_cmpint(g_chmod(directory, 0555), ==, 0);
    /* Nothing is read-only to root. */
    const bool is_root = geteuid() == 0;
    g_assert_cmpint(is_root ? seteuid(NOBODY) : 0, ==, 0);
    const bool saved = bn_save_all(workspace, NULL);
    g_assert_cmpint(is_root ? seteuid(0) : 0, ==, 0);
    g_assert_false(saved);
    g_assert_cmpint(g_chmod(directory, 0755), ==, 0);
    assert_files_and_edits_intact(workspace);
}

static void test_save_rejects_externally_changed_file(void)
{
    g_autoptr(BnWorkspace) workspace = open_ships();
    set_names(workspace, "new", SMALL, NULL);
    bn_test_write_file(SMALL, "theirs");
    g_autoptr(GError) error = NULL;
    g_assert_false(bn_save_all(workspace, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_cmpstr(bn_test_read_file(SMALL), ==, "theirs");
}

static guint count_linked_documents(BnWorkspace *workspace, const char *relative)
{
    g_autoptr(GPtrArray) documents = g_ptr_array_new();
    g_ptr_array_add(documents, bn_test_get_document(workspace, relative));
    bn_history_add_linked(bn_workspace_get_history(workspace), documents);
    return documents->len;
}

static void test_only_unsaved_step_links_documents(void)
{
    g_autoptr(BnWorkspace) workspace = open_ships();
    set_names(workspace, "both", SMALL, LARGE);
    g_assert_cmpuint(count_linked_documents(workspace, SMALL), ==, 2);
    g_assert_true(bn_save_all(workspace, NULL));
    set_names(workspace, "one", SMALL, NULL);
    set_names(workspace, "other", LARGE, NULL);
    g_assert_cmpuint(count_linked_documents(workspace, SMALL), ==, 1);
    bn_history_seek(bn_workspace_get_history(workspace), 0);
    g_assert_cmpuint(count_linked_documents(workspace, SMALL), ==, 2);
}

static void test_locked_drafts_are_not_offered_to_second_editor(void)
{
    g_autoptr(BnWorkspace) first = open_ships();
    BnDrafts *drafts = bn_drafts_new(first, &(BnDraftsClient){0});
    set_names(first, "new", SMALL, NULL);
    const char *find[] = {"grep", "-rq", "name='new'", g_get_user_state_dir(), NULL};
    while (bn_test_spawn_program(find).status != 0)
        g_main_context_iteration(NULL, FALSE);
    g_autoptr(BnWorkspace) second = bn_test_open_workspace("mod");
    BnDrafts *second_drafts = bn_drafts_new(second, &(BnDraftsClient){0});
    g_autoptr(GPtrArray) offered = bn_drafts_list_recovered(second_drafts);
    g_assert_cmpuint(offered->len, ==, 0);
    bn_drafts_free(second_drafts);
    g_assert_cmpint(bn_test_spawn_program(find).status, ==, 0);
    bn_drafts_free(drafts);
    g_assert_cmpint(bn_test_spawn_program(find).status, ==, 1);
}

static void test_dev_stdout_output_appends_to_redirected_file(void)
{
    bn_test_write_pack("mod", "1", "");
    static const char script[] =
        "{ echo before; \"$CLI\" stats export mod armour -o /dev/stdout; echo after; } > log";
    bn_assert_run(bn_test_spawn_shell(script), 0, "");
    bn_assert_contains(bn_test_read_file("log"), "before\n" BN_BYTE_ORDER_MARK "id,");
    bn_assert_contains(bn_test_read_file("log"), "\nafter\n");
}

void add_pack_save_tests(void)
{
    BN_ADD_TEST(test_dev_stdout_output_appends_to_redirected_file);
    BN_ADD_TEST(test_save_preserves_mode_and_symlink);
    BN_ADD_TEST(test_killed_save_leaves_complete_file);
    BN_ADD_TEST(test_size_limit_failure_preserves_files_and_edits);
    BN_ADD_TEST(test_read_only_directory_failure_preserves_edits);
    BN_ADD_TEST(test_save_rejects_externally_changed_file);
    BN_ADD_TEST(test_only_unsaved_step_links_documents);
    BN_ADD_TEST(test_locked_drafts_are_not_offered_to_second_editor);
}
