#include "support/window.h"

#include "config.h"
#include "ui/app/application.h"
#include "ui/widgets/canvas.h"

#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>
#include <signal.h>
#include <sys/prctl.h>

#define FAILURE_IMAGE BN_BUILD_DIR "/failure.png"

static GtkApplication *application;

/* GTK's file chooser leaks, and GLib has no frame pointers by which a suppression could tell its
 * leaks from ours. So each test checks instead that its workspace is freed. */
const char *__lsan_default_options(void);
const char *__lsan_default_options(void)
{
    return "detect_leaks=0";
}

static void request_parent_death_signal(gpointer data)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void start_display(void)
{
    const char *arguments[] = {"Xvfb",        "-displayfd", "1",   "-screen",  "0",
                               "1280x720x24", "-nolisten",  "tcp", "-noreset", NULL};
    int output;
    g_autoptr(GError) error = NULL;
    g_spawn_async_with_pipes(NULL, (char **)arguments, NULL,
                             G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                 G_SPAWN_STDERR_TO_DEV_NULL,
                             request_parent_death_signal, NULL, NULL, NULL, &output, NULL, &error);
    g_assert_no_error(error);
    char display[16] = ":";
    g_assert_nonnull(fgets(display + 1, sizeof display - 1, fdopen(output, "r")));
    g_setenv("DISPLAY", g_strchomp(display), TRUE);
}

static void on_timeout(void)
{
    bn_drive_save_screenshot(FAILURE_IMAGE);
    g_printerr("saved a screenshot as %s\n", FAILURE_IMAGE);
}

void bn_drive_init(int *argc, char ***argv)
{
    static const char *const settings[][2] = {
        {"GDK_BACKEND", "x11"},
        {"GDK_DEBUG", "gl-disable"},
        {"GTK_A11Y", "none"},
        {"GSETTINGS_BACKEND", "memory"},
        {"SDL_AUDIODRIVER", "dummy"},
        {"GIO_USE_VFS", "local"},
        {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
        {"ADW_DISABLE_PORTAL", "1"},
        {"LC_ALL", "C.UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_setenv(settings[i][0], settings[i][1], TRUE);
    start_display();
    /* GTK finds its themes and schemas before the tests' directories hide the system's. */
    application = bn_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, "gtk-recent-files-enabled", FALSE, NULL);
    g_settings_schema_source_get_default();
    g_content_type_set_mime_dirs(NULL);
    bn_test_set_timeout_handler(on_timeout);
    bn_test_init(argc, argv);
}

void bn_drive_save_screenshot(const char *path)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    Screen *screen = DefaultScreenOfDisplay(display);
    cairo_surface_t *root = cairo_xlib_surface_create(display, screen->root, screen->root_visual,
                                                      screen->width, screen->height);
    g_assert_cmpint(cairo_surface_write_to_png(root, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(root);
}

GtkWindow *bn_drive_get_top_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i > 0; i--) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i - 1);
        if (gtk_widget_get_mapped(window))
            return GTK_WINDOW(window);
    }
    return NULL;
}

void bn_drive_wait_for_frame(void)
{
    gdk_display_sync(gdk_display_get_default());
    const int64_t start_time = g_get_monotonic_time();
    do
        bn_test_iterate_main_loop(start_time, "events");
    while (XPending(gdk_x11_display_get_xdisplay(gdk_display_get_default())));
    if (!bn_drive_get_top_window())
        return;
    g_autoptr(GtkWindow) window = g_object_ref(bn_drive_get_top_window());
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(GTK_WIDGET(window)));
    const int64_t frame = gdk_frame_clock_get_frame_counter(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    bn_test_wait_until(gdk_frame_clock_get_frame_counter(clock) > frame ||
                       !gtk_widget_get_mapped(GTK_WIDGET(window)));
}

static void close_windows(gpointer workspace)
{
    for (GtkWindow *window; (window = bn_drive_get_top_window());) {
        /* A dialog frees what it holds when it is answered. */
        if (ADW_IS_MESSAGE_DIALOG(window))
            gtk_window_close(window);
        else
            gtk_window_destroy(window);
        bn_drive_wait_for_frame();
    }
    bn_test_wait_until(*(BnWorkspace **)workspace == NULL);
    g_free(workspace);
}

BnWindow *bn_drive_open_window(const char *path)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnWindow *window = bn_window_present(application, bn_test_get_path(path), problems);
    g_assert_nonnull(window);
    gpointer *workspace = g_new(gpointer, 1);
    *workspace = bn_window_get_workspace(window);
    g_object_add_weak_pointer(*workspace, workspace);
    g_test_queue_destroy(close_windows, workspace);
    bn_test_wait_until(gtk_widget_get_mapped(GTK_WIDGET(window)) &&
                       gtk_widget_get_width(GTK_WIDGET(window)) > 0);
    bn_drive_wait_for_frame();
    return window;
}

BnWindow *bn_drive_open_paused_window(const char *path)
{
    BnWindow *window = bn_drive_open_window(path);
    bn_playback_set_playing(bn_window_get_playback(window), false);
    return window;
}

static GtkWidget *find_descendant(GtkWidget *widget, const char *name, bool by_text)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    const char *widget_name = !by_text               ? gtk_widget_get_name(widget)
                              : GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget))
                                                     : NULL;
    GtkWidget *found =
        g_strcmp0(widget_name, name) == 0 && gtk_widget_get_width(widget) > 0 ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_descendant(child, name, by_text);
    return found;
}

gpointer bn_drive_find_widget(const char *name)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWidget *found = NULL;
    for (guint i = g_list_model_get_n_items(windows); i > 0 && !found; i--) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i - 1);
        found = find_descendant(window, name, false);
        found = found ? found : find_descendant(window, name, true);
    }
    return found;
}

gpointer bn_drive_wait_for_widget(const char *name)
{
    const int64_t start_time = g_get_monotonic_time();
    while (!bn_drive_find_widget(name))
        bn_test_iterate_main_loop(start_time, name);
    return bn_drive_find_widget(name);
}

const char *bn_drive_get_label_text(const char *name)
{
    return gtk_label_get_text(bn_drive_wait_for_widget(name));
}

const char *bn_drive_get_buffer_text(const char *name)
{
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(bn_drive_wait_for_widget(name)), "text", &text, NULL);
    return bn_test_queue_text(text);
}

static void run_xdotool(char **arguments)
{
    g_autoptr(GSubprocess) xdotool =
        g_subprocess_newv((const char *const *)arguments, G_SUBPROCESS_FLAGS_NONE, NULL);
    g_assert_nonnull(xdotool);
    g_assert_true(g_subprocess_wait_check(xdotool, NULL, NULL));
    bn_drive_wait_for_frame();
}

void bn_drive_send_input(const char *arguments)
{
    g_autofree char *line = g_strconcat("xdotool ", arguments, NULL);
    g_auto(GStrv) list = g_strsplit(line, " ", -1);
    run_xdotool(list);
}

static unsigned long get_window_id(gpointer native)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(native));
}

/* No window manager focuses a new window or refocuses the previous one. GTK can report a window
 * as active when only the pointer is on it, so the X server is queried. */
static void focus_top_window(void)
{
    Window focus;
    int revert;
    XGetInputFocus(gdk_x11_display_get_xdisplay(gdk_display_get_default()), &focus, &revert);
    if (!bn_drive_get_top_window() || focus == get_window_id(bn_drive_get_top_window()))
        return;
    g_autofree char *arguments =
        g_strdup_printf("windowfocus --sync %lu", get_window_id(bn_drive_get_top_window()));
    bn_drive_send_input(arguments);
}

void bn_drive_move_pointer(gpointer widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    double left;
    double top;
    gtk_native_get_surface_transform(native, &left, &top);
    g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y));
    g_autofree char *arguments = g_strdup_printf("mousemove --window %lu %.0f %.0f",
                                                 get_window_id(native), left + x, top + y);
    focus_top_window();
    bn_drive_send_input(arguments);
}

/* Returns whether GTK reports the pointer on `widget`. That is delayed just after a popover or
 * a dialog closes. */
static bool try_hover_widget(GtkWidget *widget, double x, double y)
{
    bn_drive_move_pointer(widget, x, y);
    const bool reached = gtk_widget_get_mapped(widget) &&
                         gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_PRELIGHT;
    if (!reached)
        bn_drive_send_input("mousemove_relative 1 1");
    return reached;
}

void bn_drive_hover_widget(gpointer widget, double x, double y)
{
    bn_test_wait_until(try_hover_widget(widget, x, y));
}

static graphene_rect_t get_widget_bounds(GtkWidget *widget)
{
    graphene_rect_t bounds = {0};
    GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
    return native && gtk_widget_compute_bounds(widget, native, &bounds) ? bounds
                                                                        : (graphene_rect_t){0};
}

void bn_drive_scroll_into_view(GtkWidget *widget)
{
    GtkWidget *scrolled = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    double y = 0;
    if (!scrolled || scrolled == widget ||
        !gtk_widget_translate_coordinates(widget, scrolled, 0, 0, NULL, &y))
        return;
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scrolled));
    y += gtk_adjustment_get_value(adjustment);
    gtk_adjustment_clamp_page(adjustment, y - 8, y + gtk_widget_get_height(widget) + 8);
    bn_drive_wait_for_frame();
}

/* A new dialog lays itself out again once it knows its size, so the widget may move or go. */
static bool try_hover_stable_widget(const char *name)
{
    bn_drive_scroll_into_view(bn_drive_wait_for_widget(name));
    g_autoptr(GtkWidget) widget = g_object_ref(bn_drive_wait_for_widget(name));
    const graphene_rect_t before = get_widget_bounds(widget);
    if (!try_hover_widget(widget, gtk_widget_get_width(widget) / 2.0,
                          gtk_widget_get_height(widget) / 2.0))
        return false;
    bn_drive_wait_for_frame();
    const graphene_rect_t after = get_widget_bounds(widget);
    return bn_drive_find_widget(name) == widget && graphene_rect_equal(&before, &after);
}

void bn_drive_click_widget(const char *name)
{
    const int64_t start_time = g_get_monotonic_time();
    while (!try_hover_stable_widget(name))
        bn_test_iterate_main_loop(start_time, name);
    bn_drive_send_input("mousedown 1 mouseup 1");
}

void bn_drive_press_keys(const char *keys)
{
    g_autofree char *arguments = g_strconcat("key --delay 0 ", keys, NULL);
    focus_top_window();
    bn_drive_send_input(arguments);
}

void bn_drive_type_text(const char *text)
{
    /* xdotool would type a line feed, which is not the Enter key. */
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    focus_top_window();
    for (char **line = lines; *line; line++) {
        if (**line)
            run_xdotool((char *[]){"xdotool", "type", "--delay", "0", "--", *line, NULL});
        if (line[1])
            bn_drive_press_keys("Return");
    }
}

void bn_drive_fill_entry(const char *name, const char *text)
{
    bn_drive_click_widget(name);
    bn_drive_press_keys("ctrl+a");
    bn_drive_type_text(text);
    bn_drive_press_keys("Return");
}

void bn_drive_run_command(const char *title)
{
    bn_drive_press_keys("ctrl+k");
    bn_drive_wait_for_widget("Command, file or record");
    /* For a character that no key has, xdotool changes the keymap, and too briefly for GTK. */
    g_auto(GStrv) parts = g_strsplit(title, "…", 2);
    bn_drive_type_text(parts[0]);
    bn_drive_press_keys("Return");
    bn_test_wait_until(!bn_drive_find_widget("Command, file or record"));
}

/* GTK keeps one list of recent files, in the directory of the first test that chose a file. */
static void restore_recent_directory(void)
{
    g_autofree char *list = NULL;
    g_object_get(gtk_recent_manager_get_default(), "filename", &list, NULL);
    g_autofree char *directory = g_path_get_dirname(list);
    g_assert_cmpint(g_mkdir_with_parents(directory, 0700), ==, 0);
}

void bn_drive_choose_file(const char *path)
{
    restore_recent_directory();
    bn_test_wait_until(GTK_IS_FILE_CHOOSER(bn_drive_get_top_window()));
    bn_drive_wait_for_frame();
    const bool saving = gtk_file_chooser_get_action(GTK_FILE_CHOOSER(bn_drive_get_top_window())) ==
                        GTK_FILE_CHOOSER_ACTION_SAVE;
    bn_drive_press_keys(saving ? "ctrl+a" : "ctrl+l");
    bn_drive_type_text(path);
    /* The chooser ignores Enter until it has looked the path up. */
    const int64_t start_time = g_get_monotonic_time();
    while (GTK_IS_FILE_CHOOSER(bn_drive_get_top_window())) {
        bn_drive_press_keys("Return");
        for (int i = 0; i < 100 && GTK_IS_FILE_CHOOSER(bn_drive_get_top_window()); i++)
            bn_test_iterate_main_loop(start_time, "the file chooser to close");
    }
    bn_drive_wait_for_frame();
}

static void move_on_canvas(const char *name, double x, double y, bool pressing)
{
    GtkWidget *canvas = bn_drive_wait_for_widget(name);
    const BnCamera *camera = bn_canvas_get_camera(BN_CANVAS(canvas));
    const BnPosition at = bn_camera_to_screen(camera, x, y);
    g_assert_true(at.x >= 0 && at.y >= 0 && at.x < camera->width && at.y < camera->height);
    if (pressing)
        bn_drive_hover_widget(canvas, at.x, at.y);
    else
        bn_drive_move_pointer(canvas, at.x, at.y);
}

void bn_drive_move_on_canvas(const char *name, double x, double y)
{
    move_on_canvas(name, x, y, false);
}

void bn_drive_click_canvas(const char *name, double x, double y)
{
    move_on_canvas(name, x, y, true);
    bn_drive_send_input("mousedown 1 mouseup 1");
}

void bn_drive_drag_on_canvas(const char *name, double x, double y, double to_x, double to_y)
{
    move_on_canvas(name, x, y, true);
    bn_drive_send_input("mousedown 1");
    bn_drive_move_on_canvas(name, (x + to_x) / 2, (y + to_y) / 2);
    bn_drive_move_on_canvas(name, to_x, to_y);
    bn_drive_send_input("mouseup 1");
}
