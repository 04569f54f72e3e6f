/* The tutorial, step by step. With BALLONET_SCREENSHOTS set to a directory, it takes the manual's
 * screenshots there. */
#include "support/window.h"

#include "model/ship/edits.h"
#include "ui/widgets/drop-down.h"

#include <glib/gstdio.h>

#define BLUEPRINT_CANVAS "Blueprint"
#define MAP_CELL 32
#define SCREENSHOT_DELAY (600 * G_TIME_SPAN_MILLISECOND)
#define RED 0
#define BLUE 1

static BnWindow *window;

static BnPlayback *get_playback(void)
{
    return bn_window_get_playback(window);
}

/* Waits until the battle reflects the latest edit, and returns the winning side. */
static int wait_for_winner(void)
{
    bn_test_wait_until(bn_playback_get_run(get_playback()) &&
                       !bn_playback_is_replaying(get_playback()) &&
                       bn_run_is_complete(bn_playback_get_run(get_playback())));
    g_assert_null(bn_playback_get_error(get_playback()));
    return bn_battle_outcome(bn_run_get_latest_battle(bn_playback_get_run(get_playback()))).winner;
}

static void pause_at_time(double seconds)
{
    bn_playback_set_playing(get_playback(), false);
    wait_for_winner();
    bn_playback_seek(get_playback(), (int)(seconds * BN_TICKS_PER_SECOND));
}

static void open_paused_window(const char *path)
{
    window = bn_drive_open_window(path);
    pause_at_time(0);
}

static void save_screenshot(const char *name)
{
    const char *directory = g_getenv("BALLONET_SCREENSHOTS");
    if (!directory)
        return;
    /* Thumbnails and the problems list follow an edit after a pause. */
    const int64_t start = g_get_monotonic_time();
    bn_test_wait_until(!bn_playback_is_busy(get_playback()) &&
                       g_get_monotonic_time() - start > SCREENSHOT_DELAY);
    g_autofree char *path = g_strdup_printf("%s/%s.png", directory, name);
    bn_drive_save_screenshot(path);
}

static void reset_pointer_position(void)
{
    bn_drive_move_pointer(window, 400, 20);
}

static void wait_for_file(const char *relative)
{
    const char *path = bn_test_get_path(relative);
    bn_test_wait_until(bn_workspace_exists(bn_window_get_workspace(window), path));
}

static void create_pack(void)
{
    open_paused_window(bn_test_get_bundled_path("."));
    BnWindow *first = window;
    bn_drive_run_command("New Pack…");
    bn_drive_choose_file(bn_test_get_path("my-pack"));
    window = BN_WINDOW(gtk_widget_get_root(bn_drive_wait_for_widget("my-pack")));
    gtk_window_destroy(GTK_WINDOW(first));
    pause_at_time(0);
}

static void test_editors_open_on_bundled_pack(void)
{
    open_paused_window(bn_test_get_bundled_path("."));
    pause_at_time(24);

    reset_pointer_position();
    save_screenshot("window");

    bn_drive_run_command("Kestrel");
    bn_drive_run_command("Walk to Ammunition");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, 0, 0);
    reset_pointer_position();
    save_screenshot("ship");
    bn_drive_run_command("weapon volley-gun");
    bn_drive_wait_for_widget("Diagram");
    save_screenshot("stats");
    bn_drive_run_command("scenes/naval-duel.xml");
    pause_at_time(20);
    const BnPoint ship =
        bn_setup_parts(bn_run_get_scene(bn_playback_get_run(get_playback()))->setup)
            ->ships[0]
            .position;
    bn_drive_click_canvas("Scene plan", ship.x, ship.y);
    bn_drive_wait_for_widget("Ship 1");
    save_screenshot("scene");
}

/* (x, y) is the module's top left cell. */
static void place_module(const char *type, int x, int y)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(bn_window_get_workspace(window));
    const BnModuleStats *module = bn_catalogue_find(catalogue, BN_KIND_MODULE, type)->stats;
    bn_drive_fill_entry("Search the palette", type);
    bn_drive_click_canvas(BLUEPRINT_CANVAS, x + module->width / 2.0, y + module->height / 2.0);
}

static void build_carrier(void)
{
    bn_drive_press_keys("ctrl+n");
    bn_drive_wait_for_widget("Cutaway");
    bn_drive_type_text("Tern\n");
    wait_for_file("my-pack/ships/tern.xml");
    place_module("balloon", -4, 1);
    place_module("rigging", -2, 4);
    place_module("rigging", 0, 4);
    place_module("propeller", -6, 5);
    place_module("steam-engine", -4, 5);
    place_module("coal-bunker", -3, 6);
    place_module("ladder", -1, 5);
    place_module("ladder", -1, 6);
    place_module("bridge", 0, 5);
    place_module("berth", 0, 6);
    bn_drive_fill_entry("Search the palette", "triplane-hangar");
    bn_drive_move_on_canvas(BLUEPRINT_CANVAS, 4, 6);
    save_screenshot("tutorial-build");
    place_module("triplane-hangar", 2, 5);
}

static void paint_map(void)
{
    bn_drive_run_command("New Map…");
    bn_drive_wait_for_widget("Preview");
    bn_drive_type_text("Downs\n");
    bn_drive_wait_for_widget("Map canvas");
    bn_drive_press_keys("t bracketright bracketright");
    bn_drive_click_widget("floating");
    bn_drive_drag_on_canvas("Map canvas", 50 * MAP_CELL, 12 * MAP_CELL, 62 * MAP_CELL,
                            12 * MAP_CELL);
    pause_at_time(8);
    reset_pointer_position();
    save_screenshot("tutorial-map");
}

static void test_tutorial_builds_diagnoses_and_fixes_carrier(void)
{
    create_pack();
    build_carrier();
    bn_drop_down_select(bn_drive_wait_for_widget("Opponent"), "wren");
    bn_drive_click_widget("Try Against");
    g_assert_cmpint(wait_for_winner(), ==, BLUE);

    pause_at_time(bn_run_get_length(bn_playback_get_run(get_playback())) /
                  (double)BN_TICKS_PER_SECOND);
    bn_drive_click_widget("Events and Reports");
    gtk_widget_grab_focus(bn_drive_wait_for_widget("Battle"));
    bn_drive_press_keys("n y");
    bn_drive_wait_for_widget("Back to the events");
    reset_pointer_position();
    save_screenshot("tutorial-why");

    place_module("ladder", -1, 7);
    place_module("ladder", -1, 8);
    place_module("triplane-hangar", -5, 7);
    g_assert_cmpint(wait_for_winner(), ==, RED);
    pause_at_time(30);
    bn_drive_click_widget("Select Nothing");
    bn_drive_click_widget("Compare");
    reset_pointer_position();
    save_screenshot("tutorial-fix");

    bn_drive_click_widget("Events and Reports");
    paint_map();
    bn_drive_press_keys("ctrl+shift+s");
    bn_assert_contains(bn_test_run_cli("check", "my-pack", NULL).out, "errors: 0, warnings: 0");
    bn_assert_contains(bn_test_read_file("my-pack/ships/tern.xml"),
                       "id=\"14\" type=\"triplane-hangar\"");
}

static void create_child_record(const char *record, const char *name)
{
    bn_drive_run_command(record);
    bn_drive_click_widget("Duplicate Record…");
    bn_drive_wait_for_widget("Inherit");
    bn_drive_type_text(name);
    bn_drive_click_widget("Inherit");
}

static void test_tutorial_adds_flyer_balances_and_exports_pack(void)
{
    create_pack();
    create_child_record("troop clockwork-wasp", "Hornet");
    bn_drive_fill_entry("Health", "*2");
    save_screenshot("tutorial-flyer");
    create_child_record("module wasp-works", "Hornet works");
    bn_drop_down_select(bn_drive_wait_for_widget("Houses"), "hornet");

    bn_drive_fill_entry("Search the pack", "swift");
    bn_drive_click_widget("Actions for Swift");
    bn_drive_click_widget("Duplicate…");
    bn_drive_wait_for_widget("Cancel");
    bn_drive_type_text("Nest\n");
    wait_for_file("my-pack/ships/nest.xml");
    bn_drive_fill_entry("Search the palette", "hornet");
    bn_drive_press_keys("s");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, 9.5, 4.5);
    bn_drive_press_keys("r ctrl+shift+s");
    g_assert_null(strstr(bn_test_read_file("my-pack/ships/nest.xml"), "wasp-works"));

    bn_drive_press_keys("ctrl+l");
    gtk_window_set_default_size(
        GTK_WINDOW(gtk_widget_get_root(bn_drive_wait_for_widget("Play the experiment"))), 1280,
        720);
    bn_drive_click_widget("None");
    static const char *const ships[] = {"nest", "piper", "swift", "wren"};
    for (size_t i = 0; i < G_N_ELEMENTS(ships); i++)
        bn_drive_click_widget(ships[i]);
    bn_drive_fill_entry("Seeds", g_getenv("BALLONET_SCREENSHOTS") ? "10" : "1");
    bn_drive_click_widget("Play the experiment");
    bn_drive_wait_for_widget("Results of the experiment");
    bn_test_wait_until(gtk_widget_is_sensitive(bn_drive_wait_for_widget("Play the experiment")));
    bn_drive_send_input("mousemove 500 10");
    save_screenshot("tutorial-lab");
    gtk_window_close(
        GTK_WINDOW(gtk_widget_get_root(bn_drive_wait_for_widget("Play the experiment"))));

    bn_drive_run_command("Export Pack…");
    bn_drive_choose_file(bn_test_get_path("my-pack.zip"));
    bn_assert_contains(
        bn_test_run_cli("stats", "export", "my-pack.zip", "modules", "-o", "/dev/stdout", NULL).out,
        "\nhornet-works,Hornet works,wasp-works,");
}

static void test_tutorial_steers_saves_and_reopens_scene(void)
{
    open_paused_window(bn_test_copy_bundled_pack());
    bn_drive_run_command("scenes/naval-duel.xml");
    pause_at_time(10);
    bn_drive_run_command("Fill the Window with the Battle");
    gtk_widget_grab_focus(bn_drive_wait_for_widget("Battle"));
    bn_drive_press_keys("n h");
    bn_drive_send_input("keydown w");
    bn_test_wait_until(bn_playback_get_tick(get_playback()) > 11 * BN_TICKS_PER_SECOND);
    bn_drive_send_input("keyup w");
    pause_at_time(20);
    bn_drive_press_keys("ctrl+m");
    bn_drive_fill_entry("Note", "She turns too wide here.");
    bn_drive_choose_file(bn_test_get_path("bug.xml"));
    bn_test_wait_until(bn_test_file_exists("bug.xml"));
    const BnCheckpoint expected = bn_battle_checkpoint(bn_playback_get_battle(get_playback()));
    gtk_window_destroy(GTK_WINDOW(window));
    g_assert_cmpint(g_rename(bn_test_get_path("base"), bn_test_get_path(".gone")), ==, 0);

    bn_assert_contains(bn_test_read_file("bug.xml"), "do=\"steer\"");
    window = bn_drive_open_window("bug.xml");
    bn_test_wait_until(bn_playback_get_battle(get_playback()) &&
                       !bn_playback_is_replaying(get_playback()));
    const BnCheckpoint actual = bn_battle_checkpoint(bn_playback_get_battle(get_playback()));
    g_assert_cmpmem(&actual, sizeof actual, &expected, sizeof expected);
    reset_pointer_position();
    save_screenshot("tutorial-moment");
    g_assert_cmpint(bn_test_run_cli("verify", "bug.xml", NULL).status, ==, 0);
}

int main(int argc, char **argv)
{
    bn_drive_init(&argc, &argv);
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", NULL);
    BN_ADD_TEST(test_editors_open_on_bundled_pack);
    BN_ADD_TEST(test_tutorial_builds_diagnoses_and_fixes_carrier);
    BN_ADD_TEST(test_tutorial_adds_flyer_balances_and_exports_pack);
    BN_ADD_TEST(test_tutorial_steers_saves_and_reopens_scene);
    return g_test_run();
}
