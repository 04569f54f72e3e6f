#include "support/support.h"

#include "config.h"
#include "io/formats/format.h"
#include "io/pack/open.h"
#include "io/storage/problem-output.h"
#include "model/schema/elements.h"

#include <string.h>
#include <sys/wait.h>

#define TIMEOUT_SECONDS 30
#define POLL_INTERVAL_MS 5

const char bn_test_cli_path[] = BN_BUILD_DIR "/editor/cli/ballonet-cli";

static void (*timeout_handler)(void);

/* GLib drops the names of these directories for each test, and by design never frees them. Holding
 * on to them leaves LeakSanitizer only real leaks to report. */
static void retain_directory_names(void)
{
    static GPtrArray *retained_names;
    const void *const names[] = {g_get_home_dir(),           g_get_user_cache_dir(),
                                 g_get_user_config_dir(),    g_get_user_data_dir(),
                                 g_get_user_state_dir(),     g_get_user_runtime_dir(),
                                 g_get_system_config_dirs(), g_get_system_data_dirs()};
    retained_names = retained_names ? retained_names : g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(retained_names, (void *)names[i]);
}

static void run_test(gconstpointer test)
{
    retain_directory_names();
    ((GTestFunc)test)();
}

void bn_test_add(const char *source_path, const char *name, GTestFunc test)
{
    const char *stem = strchr(g_strrstr(source_path, "tests/") + strlen("tests/"), '/');
    g_autofree char *path =
        g_strdup_printf("%.*s/%s", (int)(strrchr(stem, '.') - stem), stem, name);
    g_test_add_data_func(path, (gconstpointer)test, run_test);
}

void bn_test_init(int *argc, char ***argv)
{
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

const char *bn_test_queue_text(char *text)
{
    g_test_queue_free(text);
    return text;
}

const char *bn_test_get_path(const char *relative)
{
    g_autofree char *scratch = g_build_filename(g_get_home_dir(), "scratch", NULL);
    g_assert_cmpint(g_mkdir_with_parents(scratch, 0777), ==, 0);
    return bn_test_queue_text(g_canonicalize_filename(relative, scratch));
}

const char *bn_test_get_bundled_path(const char *relative)
{
    return bn_test_queue_text(g_canonicalize_filename(relative, bn_get_bundled_pack_path()));
}

const char *bn_test_write_file(const char *relative, const char *content)
{
    const char *path = bn_test_get_path(relative);
    g_assert_cmpint(g_mkdir_with_parents(bn_test_queue_text(g_path_get_dirname(path)), 0777), ==,
                    0);
    g_assert_true(
        g_file_set_contents_full(path, content, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
    return path;
}

void bn_test_disable_trash(void)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_data_dir(), 0700), ==, 0);
    const char *trash = bn_test_queue_text(g_build_filename(g_get_user_data_dir(), "Trash", NULL));
    g_assert_true(g_file_set_contents(trash, "", 0, NULL));
}

const char *bn_test_read_file(const char *path)
{
    char *content = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(bn_test_get_path(path), &content, NULL, &error);
    g_assert_no_error(error);
    return bn_test_queue_text(content);
}

const char *bn_test_describe_problems(const BnProblems *problems)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < bn_problems_get_count(problems); i++)
        g_string_append_printf(text, "%s\n",
                               bn_test_queue_text(bn_problem_format(bn_problems_get(problems, i))));
    return bn_test_queue_text(g_string_free(text, FALSE));
}

const char *bn_test_copy_bundled_pack(void)
{
    const char *copy = bn_test_get_path("base");
    const BnTestRun run =
        bn_test_spawn_program((const char *[]){"cp", "-r", bn_get_bundled_pack_path(), copy, NULL});
    g_assert_cmpint(run.status, ==, 0);
    return copy;
}

BnWorkspace *bn_test_open_workspace(const char *path)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnWorkspace *workspace = bn_open_workspace(bn_test_get_path(path), NULL, NULL, problems);
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
    return workspace;
}

const char *bn_test_get_stat(BnWorkspace *workspace, BnKind kind, const char *id, const char *field)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    const BnRecord *record = bn_catalogue_find(catalogue, kind, id);
    char *value = record ? bn_record_dup_value(
                               record, bn_table_find_field(bn_element_get_stats_table(kind), field))
                         : NULL;
    g_test_queue_free(value);
    return value;
}

GStrv bn_test_get_environment(void)
{
    const char *const directories[][2] = {
        {"HOME", g_get_home_dir()},
        {"XDG_CACHE_HOME", g_get_user_cache_dir()},
        {"XDG_CONFIG_HOME", g_get_user_config_dir()},
        {"XDG_DATA_HOME", g_get_user_data_dir()},
        {"XDG_RUNTIME_DIR", g_get_user_runtime_dir()},
        {"XDG_STATE_HOME", g_get_user_state_dir()},
    };
    /* GLib has hidden the system's directories too, where GTK finds its schemas and image loaders.
     */
    GStrv environment = g_environ_unsetenv(g_get_environ(), "XDG_DATA_DIRS");
    for (size_t i = 0; i < G_N_ELEMENTS(directories); i++)
        environment = g_environ_setenv(environment, directories[i][0], directories[i][1], TRUE);
    return environment;
}

BnTestRun bn_test_spawn_program(const char *const *arguments)
{
    g_auto(GStrv) environment = bn_test_get_environment();
    char *out;
    char *err;
    int status;
    g_autoptr(GError) error = NULL;
    g_spawn_sync(bn_test_get_path("."), (char **)arguments, environment, G_SPAWN_SEARCH_PATH, NULL,
                 NULL, &out, &err, &status, &error);
    g_assert_no_error(error);
    /* A sanitizer exits with 1, which a test of rejected input would take for a pass. */
    if (strstr(err, "Sanitizer") || strstr(err, "runtime error:") || strstr(err, "-CRITICAL"))
        g_error("%s", err);
    return (BnTestRun){WIFEXITED(status) ? WEXITSTATUS(status) : -1, bn_test_queue_text(out),
                       bn_test_queue_text(err)};
}

BnTestRun bn_test_run_cli(const char *argument, ...)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_ptr_array_add(arguments, (char *)bn_test_cli_path);
    va_list remaining_arguments;
    va_start(remaining_arguments, argument);
    for (; argument; argument = va_arg(remaining_arguments, const char *))
        g_ptr_array_add(arguments, (char *)argument);
    va_end(remaining_arguments);
    return bn_test_spawn_program((const char *const *)arguments->pdata);
}

void bn_test_check_contains(const char *text, const char *expected, const char *location)
{
    if (!text || !strstr(text, expected))
        g_error("%s: expected \"%s\" in:\n%s", location, expected, text ? text : "(null)");
}

void bn_test_write_pack(const char *directory, const char *version, const char *content)
{
    g_autofree char *path = g_build_filename(directory, "pack.xml", NULL);
    g_autofree char *id = g_path_get_basename(directory);
    g_autofree char *text =
        g_strdup_printf("<pack format='1' id='%s' version='%s'>\n%s</pack>", id, version, content);
    bn_test_write_file(path, text);
}

void bn_test_write_stats(const char *directory, const char *records)
{
    g_autofree char *path = g_build_filename(directory, "stats", "own.xml", NULL);
    g_autofree char *text = g_strconcat("<stats format='1'>\n", records, "</stats>", NULL);
    bn_test_write_file(path, text);
}

const char *bn_test_serialise_file(BnWorkspace *workspace, const char *relative)
{
    BnDocument *document = bn_test_get_document(workspace, relative);
    g_autoptr(GBytes) bytes = bn_serialise_document(bn_document_get_top(document));
    char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_test_queue_free(text);
    return text;
}

const char *bn_test_get_scene_hash(const char *scene_path)
{
    static const char key[] = "\"hash\":\"";
    const BnTestRun run = bn_test_run_cli("run", scene_path, "--json", NULL);
    bn_assert_run(run, 0, key);
    char *hash = g_strndup(strstr(run.out, key) + strlen(key), 16);
    g_test_queue_free(hash);
    return hash;
}

void bn_test_check_run(BnTestRun run, int status, const char *message, const char *location)
{
    g_autofree char *output = g_strconcat(run.out, run.err, NULL);
    bn_test_check_contains(output, message, location);
    if (run.status != status)
        g_error("%s: exit status %d, expected %d:\n%s", location, run.status, status, output);
}

void bn_assert_error_message(char *error_message, const char *expected)
{
    bn_assert_contains(error_message, expected);
    g_free(error_message);
}
void bn_test_replace_in_file(const char *relative, const char *pattern, const char *replacement)
{
    g_autoptr(GString) text = g_string_new(bn_test_read_file(relative));
    g_assert_cmpuint(g_string_replace(text, pattern, replacement, 1), ==, 1);
    bn_test_write_file(relative, text->str);
}

bool bn_test_file_exists(const char *relative)
{
    return g_file_test(bn_test_get_path(relative), G_FILE_TEST_EXISTS);
}

BnDocument *bn_test_get_document(BnWorkspace *workspace, const char *relative)
{
    BnDocument *document = bn_workspace_get_document(workspace, bn_test_get_path(relative), NULL);
    g_assert_nonnull(document);
    return document;
}

void bn_test_set_attribute(BnHistory *history, BnNode *node, const char *name, const char *value)
{
    bn_history_begin(history, name);
    bn_edit_set(history, node, name, value);
    bn_history_commit(history);
}

void bn_test_set_timeout_handler(void (*handler)(void))
{
    timeout_handler = handler;
}

static void on_poll_interval(gpointer has_elapsed)
{
    *(bool *)has_elapsed = true;
}

void bn_test_iterate_main_loop(int64_t start_time, const char *description)
{
    if (g_get_monotonic_time() - start_time > TIMEOUT_SECONDS * G_TIME_SPAN_SECOND) {
        if (timeout_handler)
            timeout_handler();
        g_error("timed out after %d s waiting for %s", TIMEOUT_SECONDS, description);
    }
    bool has_elapsed = false;
    g_timeout_add_once(POLL_INTERVAL_MS, on_poll_interval, &has_elapsed);
    while (!has_elapsed)
        g_main_context_iteration(NULL, TRUE);
}
