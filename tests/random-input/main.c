/* Seeded random input to the real window, with its invariants checked after each step.
 * BN_RANDOM_SEED runs that seed instead of the fixed ones, and BN_RANDOM_STEPS sets the number of
 * steps for each seed. */
#include "steps.h"

#include "support/window-checks.h"
#include "ui/app/window-private.h"

#include <signal.h>
#include <unistd.h>

#define DEFAULT_STEP_COUNT 100

static const uint32_t default_seeds[] = {5, 31};

/* Static, because the signal handler prints it. */
static GString *step_log;

static uint32_t read_environment_number(const char *name, uint32_t default_value)
{
    guint64 value = default_value;
    g_autoptr(GError) error = NULL;
    if (g_getenv(name) &&
        !g_ascii_string_to_unsigned(g_getenv(name), 10, 0, G_MAXUINT32, &value, &error))
        g_error("%s: %s", name, error->message);
    return (uint32_t)value;
}

static void print_step_log(void)
{
    if (step_log && write(STDERR_FILENO, step_log->str, step_log->len) > 0)
        step_log = NULL;
}

static void on_fatal_signal(int signal_number)
{
    print_step_log();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* The sanitizers exit without a signal, and call this as they report an error. */
void __sanitizer_report_error_summary(const char *summary);
void __sanitizer_report_error_summary(const char *summary)
{
    g_printerr("%s\n", summary);
    print_step_log();
}

/* Removes the state that changes with time, so that a seed gives the same steps on any machine:
 * the battle's progress, the toast, and the XML text that is applied after a timeout. */
static void reset_timed_state(BnWindow *window)
{
    BnPlayback *playback = bn_window_get_playback(window);
    bn_playback_set_playing(playback, false);
    bn_playback_seek(playback, 0);
    if (bn_window_get_current_tab(window))
        bn_tab_apply(bn_window_get_current_tab(window));
    if (window->toast)
        adw_toast_dismiss(window->toast);
}

static void check_invariants(BnWindow *window)
{
    reset_timed_state(window);
    bn_assert_keyboard_works(window);
    g_assert_cmpint(bn_assert_controls_match_actions(window), >, 0);
    g_assert_false(bn_history_is_open(bn_workspace_get_history(bn_window_get_workspace(window))));
}

static void free_step_log(gpointer log)
{
    step_log = NULL;
    g_string_free(log, TRUE);
}

static void test_random_input(gconstpointer seed_pointer)
{
    const uint32_t seed = GPOINTER_TO_UINT(seed_pointer);
    const uint32_t step_count = read_environment_number("BN_RANDOM_STEPS", DEFAULT_STEP_COUNT);
    step_log = g_string_new(NULL);
    /* Queued first, so that it outlives the closing of the window, which can also fail. */
    g_test_queue_destroy(free_step_log, step_log);
    g_string_printf(step_log, "\nFailed with BN_RANDOM_SEED=%u BN_RANDOM_STEPS=%u after:\n0:", seed,
                    step_count);
    g_autoptr(GRand) random = g_rand_new();
    Fixture fixture = {bn_drive_open_window(bn_test_copy_bundled_pack()), random, step_log};
    for (int i = 0; i < file_count; i++) {
        open_file(&fixture, i);
        check_invariants(fixture.window);
    }
    for (uint32_t step = 1; step <= step_count; step++) {
        /* A step's draws do not depend on how many the earlier steps made. */
        g_rand_set_seed_array(random, (const uint32_t[]){seed, step}, 2);
        g_string_append_printf(step_log, "\n%u:", step);
        run_random_step(&fixture);
        check_invariants(fixture.window);
    }
    g_string_append(step_log, "\nclose window\n");
    if (g_test_verbose())
        g_printerr("%s", strchr(step_log->str, ':') + 1);
}

static void make_child_transparent(GtkWindow *window)
{
    gtk_widget_set_opacity(gtk_window_get_child(window), 0);
}

/* GTK's file chooser lays itself out as its directory loads, and can warn if it is drawn meanwhile.
 * The steps only cancel it, so it is not drawn. */
static void on_toplevels_changed(GListModel *windows, guint position, guint removed, guint added)
{
    g_autoptr(GObject) window = added ? g_list_model_get_item(windows, position) : NULL;
    if (GTK_IS_FILE_CHOOSER(window))
        g_signal_connect(window, "map", G_CALLBACK(make_child_transparent), NULL);
}

static void add_seed(uint32_t seed)
{
    g_autofree char *path = g_strdup_printf("/random-input/seed-%u", seed);
    g_test_add_data_func(path, GUINT_TO_POINTER(seed), test_random_input);
}

int main(int argc, char **argv)
{
    bn_drive_init(&argc, &argv);
    /* Whether two clicks are a double click would depend on the machine's speed. */
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 0, NULL);
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_toplevels_changed),
                     NULL);
    signal(SIGABRT, on_fatal_signal);
    signal(SIGTRAP, on_fatal_signal);
#ifndef __SANITIZE_ADDRESS__
    signal(SIGSEGV, on_fatal_signal);
#endif
    if (g_getenv("BN_RANDOM_SEED"))
        add_seed(read_environment_number("BN_RANDOM_SEED", 0));
    for (size_t i = 0; !g_getenv("BN_RANDOM_SEED") && i < G_N_ELEMENTS(default_seeds); i++)
        add_seed(default_seeds[i]);
    return g_test_run();
}
