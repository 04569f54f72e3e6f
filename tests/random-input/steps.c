#include "steps.h"

#include "ui/app/window-private.h"
#include "ui/widgets/item-list.h"

#define CHOOSE(fixture, array) (array)[choose_index(fixture, G_N_ELEMENTS(array))]

static const char *const files[] = {"maps/meadows.tmx",    "maps/top.tsx",     "ships/wren.xml",
                                    "stats/weapons.xml",   "pack.xml",         "maps/sound.tmx",
                                    "scenes/dogfight.xml", "stats/modules.xml"};
const int file_count = G_N_ELEMENTS(files);

static const char *const layout_keys[] = {"ctrl+u", "ctrl+u",         "F9",     "ctrl+Tab",
                                          "ctrl+w", "ctrl+shift+Tab", "ctrl+h", "ctrl+f",
                                          "ctrl+z", "ctrl+shift+m"};

static int choose_index(Fixture *fixture, size_t count)
{
    return g_rand_int_range(fixture->random, 0, (int)count);
}

static void send_input(Fixture *fixture, const char *words)
{
    g_string_append_printf(fixture->log, " %s;", words);
    bn_drive_send_input(words);
}

static void press_keys(Fixture *fixture, const char *keys)
{
    g_string_append_printf(fixture->log, " key %s;", keys);
    bn_drive_press_keys(keys);
}

typedef bool (*WidgetFilter)(GtkWidget *widget);

/* Whether a click on the widget's centre would reach it. A scrolled window can clip it. */
static bool is_reachable(GtkWidget *widget)
{
    GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
    double x;
    double y;
    if (!gtk_widget_translate_coordinates(widget, native, gtk_widget_get_width(widget) / 2.0,
                                          gtk_widget_get_height(widget) / 2.0, &x, &y))
        return false;
    GtkWidget *picked = gtk_widget_pick(native, x, y, GTK_PICK_DEFAULT);
    return picked && (picked == widget || gtk_widget_is_ancestor(picked, widget));
}

static void collect_widgets(GtkWidget *widget, WidgetFilter filter, GPtrArray *widgets)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return;
    if (filter(widget))
        g_ptr_array_add(widgets, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect_widgets(child, filter, widgets);
}

/* Returns a reference to a reachable descendant of `parent` that passes the filter, or NULL. */
static GtkWidget *choose_widget(Fixture *fixture, gpointer parent, WidgetFilter filter)
{
    g_autoptr(GPtrArray) widgets = g_ptr_array_new();
    collect_widgets(parent, filter, widgets);
    while (widgets->len > 0) {
        GtkWidget *widget = g_ptr_array_steal_index(widgets, choose_index(fixture, widgets->len));
        if (is_reachable(widget))
            return g_object_ref(widget);
    }
    return NULL;
}

static bool is_control(GtkWidget *widget)
{
    const char *css_name = gtk_widget_get_css_name(widget);
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
           g_strv_contains((const char *[]){"modelbutton", "row", "child", NULL}, css_name);
}

/* The project's canvases, tile sheets, tables and timelines, and the sliders and text views. */
static bool is_drag_target(GtkWidget *widget)
{
    return (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Bn") &&
            gtk_widget_get_focusable(widget)) ||
           GTK_IS_SCALE(widget) || GTK_IS_TEXT_VIEW(widget) || GTK_IS_LIST_BOX(widget);
}

static bool is_text_input(GtkWidget *widget)
{
    return GTK_IS_TEXT(widget) || GTK_IS_TEXT_VIEW(widget);
}

static bool is_popover(GtkWidget *widget)
{
    return GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget));
}

/* The editor, its inspector or the whole window, so that editors get most of the input. */
static GtkWidget *choose_region(Fixture *fixture)
{
    gpointer regions[] = {fixture->window->tabs, fixture->window->tabs, fixture->window->inspector,
                          fixture->window};
    GtkWidget *region = CHOOSE(fixture, regions);
    return gtk_widget_get_mapped(region) ? region : GTK_WIDGET(fixture->window);
}

static void move_pointer(Fixture *fixture, GtkWidget *widget, double x_fraction, double y_fraction)
{
    const double x = x_fraction * gtk_widget_get_width(widget);
    const double y = y_fraction * gtk_widget_get_height(widget);
    GtkWidget *named = widget;
    while (g_str_equal(gtk_widget_get_name(named), G_OBJECT_TYPE_NAME(named)) &&
           gtk_widget_get_parent(named))
        named = gtk_widget_get_parent(named);
    g_string_append_printf(fixture->log, " move to %.0f,%.0f of %s in \"%s\";", x, y,
                           G_OBJECT_TYPE_NAME(widget), gtk_widget_get_name(named));
    bn_drive_move_pointer(widget, x, y);
}

static void move_pointer_randomly(Fixture *fixture, GtkWidget *widget)
{
    const double x_fraction = g_rand_double_range(fixture->random, 0.05, 0.95);
    const double y_fraction = g_rand_double_range(fixture->random, 0.05, 0.95);
    if (gtk_widget_get_mapped(widget))
        move_pointer(fixture, widget, x_fraction, y_fraction);
}

static bool click_widget(Fixture *fixture, gpointer parent, WidgetFilter filter)
{
    g_autoptr(GtkWidget) widget = choose_widget(fixture, parent, filter);
    if (!widget)
        return false;
    move_pointer(fixture, widget, 0.5, 0.5);
    send_input(fixture, "mousedown 1 mouseup 1");
    return true;
}

void open_file(Fixture *fixture, int file_index)
{
    g_autofree char *relative = g_build_filename("base", files[file_index], NULL);
    g_string_append_printf(fixture->log, " open %s;", files[file_index]);
    bn_window_open(fixture->window, bn_test_get_path(relative));
    bn_drive_wait_for_frame();
}

static void open_random_file(Fixture *fixture)
{
    open_file(fixture, choose_index(fixture, file_count));
}

static void press_layout_key(Fixture *fixture)
{
    press_keys(fixture, CHOOSE(fixture, layout_keys));
}

static void toggle_xml_view_twice(Fixture *fixture)
{
    press_keys(fixture, "ctrl+u");
    press_keys(fixture, "ctrl+u");
}

static void press_editing_key(Fixture *fixture)
{
    static const char *const keys[] = {"ctrl+z", "ctrl+z", "ctrl+y", "ctrl+s", "Tab",      "Return",
                                       "Escape", "Delete", "Left",   "Down",   "ctrl+a",   "ctrl+c",
                                       "ctrl+v", "ctrl+k", "plus",   "F2",     "shift+Tab"};
    press_keys(fixture, CHOOSE(fixture, keys));
}

static void click_control(Fixture *fixture)
{
    click_widget(fixture, choose_region(fixture), is_control);
}

static void click_or_scroll(Fixture *fixture)
{
    static const char *const inputs[] = {"mousedown 1 mouseup 1", "mousedown 1 mouseup 1",
                                         "mousedown 3 mouseup 3", "mousedown 5 mouseup 5"};
    g_autoptr(GtkWidget) widget = choose_widget(fixture, choose_region(fixture), is_drag_target);
    if (!widget)
        return;
    move_pointer_randomly(fixture, widget);
    send_input(fixture, CHOOSE(fixture, inputs));
}

/* One drag in three is interrupted by a key that hides its widget or edits the document. */
static void drag_pointer(Fixture *fixture)
{
    g_autoptr(GtkWidget) widget = choose_widget(fixture, choose_region(fixture), is_drag_target);
    if (!widget)
        return;
    move_pointer_randomly(fixture, widget);
    send_input(fixture, "mousedown 1");
    move_pointer_randomly(fixture, widget);
    if (choose_index(fixture, 3) == 0) {
        press_layout_key(fixture);
        move_pointer_randomly(fixture, widget);
    }
    send_input(fixture, "mouseup 1");
}

static void type_text(Fixture *fixture)
{
    static const char *const keys[] = {"3",        "ctrl+a 7 Return",   "ctrl+a minus 1 Return",
                                       "less",     "ctrl+a a b Return", "ctrl+a BackSpace Return",
                                       "End space"};
    if (click_widget(fixture, choose_region(fixture), is_text_input))
        press_keys(fixture, CHOOSE(fixture, keys));
}

/* Runs a command of the editor or of the pane, as the command palette does. */
static void run_command(Fixture *fixture)
{
    g_autoptr(GPtrArray) commands = bn_window_list_commands(fixture->window);
    const BnListItem *command;
    do
        command = commands->pdata[choose_index(fixture, commands->len)];
    while (command->kind == BN_ENTRY_WINDOW_COMMAND);
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_assert_true(g_action_parse_detailed_name(command->key, &name, &target, NULL));
    g_string_append_printf(fixture->log, " command %s;", command->key);
    GtkWidget *scope = command->kind == BN_ENTRY_EDITOR_COMMAND
                           ? bn_window_get_shown_editor(fixture->window)
                           : GTK_WIDGET(fixture->window);
    g_assert_true(gtk_widget_activate_action_variant(scope, name, target));
    bn_drive_wait_for_frame();
}

/* Returns the open popover of the main window, or NULL. */
static GtkWidget *find_popover(Fixture *fixture)
{
    g_autoptr(GPtrArray) popovers = g_ptr_array_new();
    collect_widgets(GTK_WIDGET(fixture->window), is_popover, popovers);
    return popovers->len > 0 ? popovers->pdata[popovers->len - 1] : NULL;
}

/* Clicks up to two items of a popover, which reaches those of a submenu, and may accept one
 * question. Other windows are cancelled, so a file chooser never reads or writes a file. */
static void close_popovers_and_dialogs(Fixture *fixture)
{
    for (int i = 0; i < 2 && find_popover(fixture); i++)
        click_widget(fixture, find_popover(fixture), is_control);
    if (ADW_IS_MESSAGE_DIALOG(bn_drive_get_top_window()) && g_rand_boolean(fixture->random))
        press_keys(fixture, "Return");
    const int64_t start_time = g_get_monotonic_time();
    while (find_popover(fixture) || bn_drive_get_top_window() != GTK_WINDOW(fixture->window)) {
        bn_test_iterate_main_loop(start_time, "the popovers and dialogs to close");
        if (bn_drive_get_top_window() != GTK_WINDOW(fixture->window)) {
            g_string_append(fixture->log, " close dialog;");
            gtk_window_close(bn_drive_get_top_window());
        } else if (find_popover(fixture)) {
            g_string_append(fixture->log, " close popover;");
            gtk_popover_popdown(GTK_POPOVER(find_popover(fixture)));
        }
        bn_drive_wait_for_frame();
    }
}

void run_random_step(Fixture *fixture)
{
    static const struct {
        int weight;
        void (*run)(Fixture *fixture);
    } steps[] = {{4, open_random_file},  {3, press_layout_key}, {1, toggle_xml_view_twice},
                 {3, press_editing_key}, {6, click_control},    {3, click_or_scroll},
                 {3, drag_pointer},      {2, type_text},        {4, run_command}};
    int total_weight = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        total_weight += steps[i].weight;
    size_t index = 0;
    for (int draw = choose_index(fixture, total_weight); draw >= steps[index].weight; index++)
        draw -= steps[index].weight;
    steps[index].run(fixture);
    close_popovers_and_dialogs(fixture);
}
