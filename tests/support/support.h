/* Test registration, scratch files, subprocesses and waiting. Each returned string is freed when
 * the test ends, and each `relative` path is resolved in the test's scratch directory. */
#pragma once

#include "model/pack/workspace.h"
#include "model/stats/catalogue.h"

/* Registers a test. In tests/SUITE/FEATURE/FILE.c its path is /FEATURE/FILE/FUNCTION. */
#define BN_ADD_TEST(function) bn_test_add(__FILE__, #function, function)
void bn_test_add(const char *source_path, const char *name, GTestFunc test);

/* Calls g_test_init(), with empty home and XDG directories for each test. */
void bn_test_init(int *argc, char ***argv);

/* Frees `text` when the test ends, and returns it. */
const char *bn_test_queue_text(char *text);

/* Returns the absolute path of `relative`. */
const char *bn_test_get_path(const char *relative);
/* Returns the absolute path of `relative` in the bundled pack. */
const char *bn_test_get_bundled_path(const char *relative);
/* Writes `content`, creating the parent directories. Returns the absolute path. */
const char *bn_test_write_file(const char *relative, const char *content);
/* Returns the content of `path`, which is absolute or in the scratch directory. */
const char *bn_test_read_file(const char *path);
/* Returns whether `relative` exists. */
bool bn_test_file_exists(const char *relative);
/* Replaces the first occurrence of `pattern`, which the file must contain. */
void bn_test_replace_in_file(const char *relative, const char *pattern, const char *replacement);
/* Writes DIRECTORY/pack.xml, with the directory's name as the id and `content` inside the root. */
void bn_test_write_pack(const char *directory, const char *version, const char *content);
/* Writes DIRECTORY/stats/own.xml, with `records` inside the root. */
void bn_test_write_stats(const char *directory, const char *records);
/* Copies the bundled pack to "base", for a test that saves. Returns the path of the copy. */
const char *bn_test_copy_bundled_pack(void);
/* Makes moving a scratch file to the trash fail, as it does on tmpfs. */
void bn_test_disable_trash(void);

/* Opens a pack, or the pack of a file, and asserts that there is no problem. The caller unrefs it.
 */
BnWorkspace *bn_test_open_workspace(const char *path);
/* Returns the document at `relative`, which must load. `workspace` owns it. */
BnDocument *bn_test_get_document(BnWorkspace *workspace, const char *relative);
/* Returns the text that saving the document at `relative` would write. */
const char *bn_test_serialise_file(BnWorkspace *workspace, const char *relative);
/* Sets an attribute of `node` as one undo step. */
void bn_test_set_attribute(BnHistory *history, BnNode *node, const char *name, const char *value);
/* Returns `problems` as the command line prints them, one per line. */
const char *bn_test_describe_problems(const BnProblems *problems);
/* Returns the value of `field`, or NULL if there is no record `id`. */
const char *bn_test_get_stat(BnWorkspace *workspace, BnKind kind, const char *id,
                             const char *field);

typedef struct {
    int status; /* The exit status, or -1 after a signal. */
    const char *out;
    const char *err;
} BnTestRun;

/* The absolute path of ballonet-cli in the build directory. */
extern const char bn_test_cli_path[];

/* Returns an environment with the test's home and XDG directories. The caller frees it. */
GStrv bn_test_get_environment(void);
/* Runs the NULL-terminated `arguments` in the scratch directory. */
BnTestRun bn_test_spawn_program(const char *const *arguments);
/* Runs ballonet-cli in the scratch directory. */
BnTestRun bn_test_run_cli(const char *argument, ...) G_GNUC_NULL_TERMINATED;
/* Returns the final hash that `ballonet-cli run` prints for `scene_path`. */
const char *bn_test_get_scene_hash(const char *scene_path);

/* Runs the main loop until `condition` holds. The test fails after a timeout of 30 s. */
#define bn_test_wait_until(condition)                                                              \
    for (const int64_t start_time_ = g_get_monotonic_time(); !(condition);)                        \
    bn_test_iterate_main_loop(start_time_, G_STRLOC ": " #condition)
/* Runs the main loop for one poll interval, or fails with `description` if the timeout has passed
 * since the monotonic time `start_time`. */
void bn_test_iterate_main_loop(int64_t start_time, const char *description);
/* Sets the function that is called before a timeout fails the test. */
void bn_test_set_timeout_handler(void (*handler)(void));

/* Asserts that `text` contains `expected`. */
#define bn_assert_contains(text, expected) bn_test_check_contains(text, expected, G_STRLOC)
void bn_test_check_contains(const char *text, const char *expected, const char *location);
/* Asserts that `run` exited with `status` and printed `message` on either stream. */
#define bn_assert_run(run, status, message) bn_test_check_run(run, status, message, G_STRLOC)
void bn_test_check_run(BnTestRun run, int status, const char *message, const char *location);
/* Asserts that `error_message` contains `expected`, and frees `error_message`. */
void bn_assert_error_message(char *error_message, const char *expected);
