/* The conflict check, interrupted commits, deletion, temporary files and file attributes. */
#include "suites.h"

#include "io/pack/save.h"
#include "io/storage/file-batch.h"
#include "io/storage/temporary-files.h"
#include "model/project/file-edits.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define HUT "mod/ships/hut.xml"
#define SHED "mod/ships/shed.xml"
#define SCENE "mod/scenes/duel.xml"
#define NOBODY 65534

/* The number of calls to rename() until one fails; 0 for none. */
static int rename_countdown;
/* The errno of that failure; 0 kills the process instead. */
static int rename_errno;

/* Replaces the C library's function in this program, to inject a failure. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int rename(const char *old_path, const char *new_path)
{
    if (rename_countdown == 0 || --rename_countdown > 0)
        return renameat(AT_FDCWD, old_path, AT_FDCWD, new_path);
    if (rename_errno == 0)
        raise(SIGKILL);
    errno = rename_errno;
    return -1;
}

static BnWorkspace *open_fixture(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_file(HUT, "<ship format='1' name='Hut'/>");
    bn_test_write_file(
        SCENE, "<scene format='1'><side id='a'><ship id='1' blueprint='hut'/></side></scene>");
    return bn_test_open_workspace("mod");
}

static void set_name(BnWorkspace *workspace, const char *relative, const char *name)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_test_set_attribute(history, bn_document_get_root(bn_test_get_document(workspace, relative)),
                          "name", name);
}

static void rename_ship(BnWorkspace *workspace, const char *relative, const char *id)
{
    BnDocument *renamed;
    g_assert_null(
        bn_file_rename(workspace, bn_test_get_document(workspace, relative), id, &renamed));
}

static bool write_text(const char *relative, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return bn_file_write_with_parents(bn_test_get_path(relative), bytes, error);
}

static int count_temporary_files(void)
{
    int count = 0;
    const BnTestRun run =
        bn_test_spawn_program((const char *[]){"find", "-name", ".ballonet-*", NULL});
    for (const char *at = run.out; *at; at++)
        count += *at == '\n';
    return count;
}

static void test_output_rejects_file_changed_since_read(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    bn_test_get_document(workspace, HUT);
    bn_test_write_file(HUT, "theirs");
    g_assert_cmpint(symlink(HUT, bn_test_get_path("link.xml")), ==, 0);
    const char *const spellings[] = {HUT, "link.xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(write_text(spellings[i], "ours", &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
        g_assert_null(bn_file_open_output(bn_test_get_path(spellings[i]), NULL));
    }
    g_assert_cmpstr(bn_test_read_file(HUT), ==, "theirs");
    bn_file_accept_current_content(bn_test_get_path(HUT));
    g_assert_true(write_text(HUT, "ours", NULL));
    g_assert_true(write_text(HUT, "ours again", NULL));
}

static void test_change_during_staging_is_conflict(void)
{
    const uint64_t missing = 0;
    g_autoptr(GBytes) bytes = g_bytes_new_static("ours", 4);
    g_autoptr(BnFileBatch) batch = bn_file_batch_new();
    BnFileChange change = {BN_FILE_WRITE, bn_test_get_path("first"), &missing, .bytes = bytes};
    g_assert_true(bn_file_batch_add(batch, &change, NULL));
    change.path = bn_test_get_path("second");
    g_assert_true(bn_file_batch_add(batch, &change, NULL));
    bn_test_write_file("second", "theirs");
    g_assert_false(bn_file_batch_commit(batch, NULL));
    g_assert_cmpint(bn_file_batch_get_status(batch, 1), ==, BN_FILE_CONFLICTED);
    g_assert_false(bn_test_file_exists("first"));
    g_assert_cmpstr(bn_test_read_file("second"), ==, "theirs");
}

static void test_new_document_does_not_replace_oversized_file(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    rename_ship(workspace, HUT, "shed");
    g_assert_cmpint(truncate(bn_test_write_file(SHED, ""), BN_MAX_FILE_BYTES + 1), ==, 0);
    g_autoptr(GError) error = NULL;
    g_assert_false(bn_save_all(workspace, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void test_deletion_rejects_changed_file(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    rename_ship(workspace, HUT, "shed");
    bn_test_write_file(HUT, "theirs");
    g_assert_false(bn_save_all(workspace, NULL));
    g_assert_cmpstr(bn_test_read_file(HUT), ==, "theirs");
    g_assert_false(bn_test_file_exists(SHED));
}

static void test_rename_and_its_undo_need_no_trash(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    bn_test_disable_trash();
    g_assert_cmpint(g_chmod(bn_test_get_path(HUT), 0640), ==, 0);
    rename_ship(workspace, HUT, "barn");
    rename_ship(workspace, "mod/ships/barn.xml", "shed");
    g_assert_true(bn_save_all(workspace, NULL));
    g_assert_false(bn_test_file_exists(HUT));
    bn_assert_contains(bn_test_read_file(SCENE), "'shed'");
    GStatBuf status;
    g_assert_cmpint(g_stat(bn_test_get_path(SHED), &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);

    bn_history_seek(bn_workspace_get_history(workspace), 0);
    g_assert_true(bn_save_all(workspace, NULL));
    g_assert_false(bn_test_file_exists(SHED));
    bn_assert_contains(bn_test_read_file(HUT), "'Hut'");
}

static void test_deletion_without_trash_requires_confirmation(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    bn_test_disable_trash();
    /* A rename followed by a deletion is a deletion. */
    rename_ship(workspace, HUT, "shed");
    bn_file_delete(workspace, bn_test_get_document(workspace, SHED));
    g_autoptr(GError) error = NULL;
    g_assert_false(bn_save_all(workspace, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
    g_assert_true(bn_test_file_exists(HUT));
    bn_assert_contains(bn_test_read_file(SCENE), "'hut'");
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    g_assert_true(bn_save_full(workspace, documents, BN_DELETE_PERMANENTLY, NULL, NULL));
    g_assert_false(bn_test_file_exists(HUT));
}

static void test_partly_failed_save_is_not_conflict(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    rename_ship(workspace, HUT, "shed");
    rename_countdown = 2;
    rename_errno = EIO;
    g_autoptr(GError) error = NULL;
    g_assert_false(bn_save_all(workspace, &error));
    bn_assert_contains(error->message, "duel.xml': Input/output error");
    g_assert_false(bn_document_is_modified(bn_test_get_document(workspace, SHED)));
    g_assert_false(bn_has_changed_on_disk(bn_test_get_document(workspace, SHED)));
    g_assert_true(bn_document_is_modified(bn_test_get_document(workspace, SCENE)));
    g_assert_cmpint(count_temporary_files(), ==, 0);

    bn_test_disable_trash();
    set_name(workspace, SHED, "Shed");
    g_assert_true(bn_save_all(workspace, NULL));
    g_assert_false(bn_test_file_exists(HUT));
    bn_assert_contains(bn_test_read_file(SCENE), "'shed'");
}

static void kill_save_at_rename(BnWorkspace *workspace, int rename_number)
{
    const pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
        rename_countdown = rename_number;
        rename_errno = 0;
        _exit(bn_save_all(workspace, NULL));
    }
    int status;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(WIFSIGNALED(status));
}

static void test_killed_save_can_be_repeated(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    rename_ship(workspace, HUT, "shed");
    kill_save_at_rename(workspace, 2);
    /* The scene on disk refers to a file that is still there. */
    bn_assert_contains(bn_test_read_file(SCENE), "'hut'");
    g_assert_true(bn_test_file_exists(HUT) && bn_test_file_exists(SHED));
    g_assert_cmpint(count_temporary_files(), >, 0);
    g_assert_true(bn_save_all(workspace, NULL));
    g_assert_cmpint(count_temporary_files(), ==, 0);
    g_assert_false(bn_test_file_exists(HUT));
}

static void test_cleanup_removes_only_stale_files(void)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static("live", 4);
    g_autoptr(BnFileBatch) batch = bn_file_batch_new();
    const BnFileChange change = {
        .path = bn_test_get_path("mod/a/live"), .bytes = bytes, .create_directories = true};
    g_assert_true(bn_file_batch_add(batch, &change, NULL));
    bn_test_write_file("mod/a/.ballonet-Ab12Cd", "");
    bn_test_write_file("mod/a/.ballonet-Ef34Gh-7", "");
    bn_test_write_file("mod/a/.ballonet-notes.txt", "");
    bn_temporary_files_clean_tree(bn_test_get_path("mod"));
    g_assert_false(bn_test_file_exists("mod/a/.ballonet-Ab12Cd"));
    g_assert_false(bn_test_file_exists("mod/a/.ballonet-Ef34Gh-7"));
    g_assert_true(bn_test_file_exists("mod/a/.ballonet-notes.txt"));
    g_assert_true(bn_file_batch_commit(batch, NULL));
    g_assert_cmpstr(bn_test_read_file("mod/a/live"), ==, "live");
}

static void test_directory_error_reports_errno(void)
{
    g_assert_cmpint(symlink("loop", bn_test_get_path("loop")), ==, 0);
    g_autoptr(GError) error = NULL;
    g_assert_false(write_text("loop/a/b", "", &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_LOOP);

    g_autoptr(BnWorkspace) workspace = open_fixture();
    set_name(workspace, HUT, "Mine");
    g_assert_cmpint(g_rename(bn_test_get_path("mod/ships"), bn_test_get_path("moved")), ==, 0);
    g_assert_cmpint(symlink("ships", bn_test_get_path("mod/ships")), ==, 0);
    g_clear_error(&error);
    g_assert_false(bn_save_all(workspace, &error));
    bn_assert_contains(error->message, g_strerror(ELOOP));
}

static void test_save_keeps_owner_and_group(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    if (chown(bn_test_get_path(HUT), NOBODY, NOBODY) != 0) {
        g_test_skip("changing the owner of a file needs root");
        return;
    }
    set_name(workspace, HUT, "Mine");
    g_assert_true(bn_save_all(workspace, NULL));
    GStatBuf status;
    g_assert_cmpint(g_stat(bn_test_get_path(HUT), &status), ==, 0);
    g_assert_cmpuint(status.st_uid, ==, NOBODY);
    g_assert_cmpuint(status.st_gid, ==, NOBODY);
}

void add_storage_file_batch_tests(void)
{
    BN_ADD_TEST(test_output_rejects_file_changed_since_read);
    BN_ADD_TEST(test_change_during_staging_is_conflict);
    BN_ADD_TEST(test_new_document_does_not_replace_oversized_file);
    BN_ADD_TEST(test_deletion_rejects_changed_file);
    BN_ADD_TEST(test_rename_and_its_undo_need_no_trash);
    BN_ADD_TEST(test_deletion_without_trash_requires_confirmation);
    BN_ADD_TEST(test_partly_failed_save_is_not_conflict);
    BN_ADD_TEST(test_killed_save_can_be_repeated);
    BN_ADD_TEST(test_cleanup_removes_only_stale_files);
    BN_ADD_TEST(test_directory_error_reports_errno);
    BN_ADD_TEST(test_save_keeps_owner_and_group);
}
