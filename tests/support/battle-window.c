#include "support/battle-window.h"

#include "io/storage/problem-output.h"
#include "io/storage/program.h"
#include "ui/app/application.h"

const char *write_duel(void)
{
    return bn_test_write_file(
        "duel.xml",
        "<scene format='1' name='Duel' map='highlands' time-limit='120' victory='false'>\n"
        "  <side id='red'><ship id='1' blueprint='piper' x='50' y='30'/></side>\n"
        "  <side id='blue'><ship id='2' blueprint='ox' x='80' y='30' facing='left'/></side>\n"
        "  <order tick='0' unit='1' do='hold'/>\n"
        "  <order tick='0' unit='2' do='hold'/>\n"
        "</scene>\n");
}

void wait_for_replay(BnPlayback *playback)
{
    bn_test_wait_until(bn_playback_get_battle(playback) && !bn_playback_is_busy(playback));
}

void seek_to_tick(BnPlayback *playback, int tick)
{
    wait_for_replay(playback);
    bn_playback_set_playing(playback, false);
    bn_playback_seek(playback, tick);
    bn_test_wait_until(bn_playback_get_tick(playback) == tick);
    bn_drive_move_pointer(bn_drive_wait_for_widget("Battle"), 5, 200);
}

BnPlayback *open_paused_pane(const char *path)
{
    BnPlayback *playback = bn_window_get_playback(bn_drive_open_window(path));
    bn_playback_set_playing(playback, false);
    GtkWidget *battle = bn_drive_wait_for_widget("Battle");
    gtk_widget_activate_action(battle, "pane.fills-window", NULL);
    gtk_widget_grab_focus(battle);
    bn_test_wait_until(gtk_widget_get_width(bn_drive_wait_for_widget("Battle")) > 1200);
    seek_to_tick(playback, 0);

    return playback;
}

const BnShip *find_ship(BnPlayback *playback, BnUnitId id)
{
    int32_t count;
    const BnRef ref = bn_battle_find_unit(bn_playback_get_battle(playback), id);
    g_assert_cmpint(ref.kind, ==, BN_UNIT_SHIP);
    return &bn_battle_ships(bn_playback_get_battle(playback), &count)[ref.index];
}

void click_battle_point(BnPoint point)
{
    bn_drive_click_canvas("Battle", point.x, point.y);
}

void wait_while(const BnWindowFixture *fixture, bool (*condition)(const BnPlayback *))
{
    while (condition(fixture->playback))
        g_main_context_iteration(NULL, TRUE);
}

static GtkWidget *find_pane(GtkWidget *widget)
{
    GtkWidget *found = BN_IS_PANE(widget) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_pane(child);
    return found;
}

BnWindowFixture bn_fixture_open_window(const char *path, const char *id, int width, int height,
                                       int tick)
{
    static const char *const directory_variables[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                                      "XDG_STATE_HOME"};
    BnWindowFixture fixture = {.home = g_dir_make_tmp("ballonet-bench-XXXXXX", NULL)};
    for (size_t i = 0; i < G_N_ELEMENTS(directory_variables); i++)
        g_setenv(directory_variables[i], fixture.home, TRUE);
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_setenv("GTK_A11Y", "none", TRUE);
    GtkApplication *application = bn_application_new();
    g_application_register(G_APPLICATION(application), NULL, NULL);

    g_autofree char *bundled = g_strdup_printf("%s/scenes/%s.xml", bn_get_bundled_pack_path(), id);
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnWindow *window = bn_window_present(application, path ? path : bundled, problems);
    if (!window)
        g_error("%s", bn_problem_format(bn_problems_get_first_error(problems)));
    fixture.window = GTK_WIDGET(window);
    fixture.pane = find_pane(fixture.window);
    fixture.playback = bn_window_get_playback(window);
    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    bn_playback_set_playing(fixture.playback, false);
    bn_playback_seek(fixture.playback, tick);
    wait_while(&fixture, bn_playback_is_busy);
    if (!bn_playback_get_run(fixture.playback))
        g_error("the scene cannot be played");
    return fixture;
}

void bn_fixture_close_window(BnWindowFixture *fixture)
{
    gtk_window_destroy(GTK_WINDOW(fixture->window));
    g_spawn_sync(NULL, (char *[]){"rm", "-r", fixture->home, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL,
                 NULL, NULL, NULL, NULL, NULL);
    g_free(fixture->home);
}
