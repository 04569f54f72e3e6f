#include "suites.h"

#include "render/common/paint.h"
#include "support/battle-window.h"
#include "ui/battle/pane.h"

static const BnCamera *get_camera(void)
{
    return bn_canvas_get_camera(bn_drive_wait_for_widget("Battle"));
}

static BnPoint get_view_centre(void)
{
    const BnArea view = bn_camera_get_visible_area(get_camera());
    return (BnPoint){view.x + view.width / 2, view.y + view.height / 2};
}

static void wait_milliseconds(int milliseconds)
{
    const int64_t end = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
    bn_test_wait_until(g_get_monotonic_time() > end);
}

static void test_transport_plays_steps_and_restarts(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    bn_drive_click_widget("Step Forward");
    bn_drive_press_keys("period period comma");
    g_assert_cmpint(bn_playback_get_tick(playback), ==, 2);
    bn_drive_press_keys("bracketright bracketright bracketleft");
    g_assert_cmpfloat(bn_playback_get_speed(playback), ==, 2);
    bn_drive_click_widget("Speed");
    bn_drive_click_widget("8×");
    bn_test_wait_until(bn_playback_get_speed(playback) == 8);
    bn_drive_click_widget("Play or Pause");
    bn_test_wait_until(bn_playback_get_tick(playback) > 60);
    bn_drive_click_widget("Play or Pause");
    g_assert_false(bn_playback_is_playing(playback));
    bn_drive_click_widget("Restart the Battle");
    g_assert_cmpint(bn_playback_get_tick(playback), ==, 0);
    bn_drive_click_widget("Fill the Window with the Battle");
    bn_test_wait_until(gtk_widget_get_height(bn_drive_wait_for_widget("Battle")) < 400);
}

static void count_draw(int *count)
{
    (*count)++;
}

static void test_paused_pane_does_not_redraw(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    int draw_count = 0;
    const gulong handler = g_signal_connect_swapped(bn_drive_wait_for_widget("Battle"), "draw",
                                                    G_CALLBACK(count_draw), &draw_count);
    bn_drive_press_keys("space");
    bn_test_wait_until(draw_count > 3);
    bn_drive_press_keys("space");
    g_assert_false(bn_playback_is_playing(playback));
    wait_milliseconds(50);
    draw_count = 0;
    wait_milliseconds(250);
    g_assert_cmpint(draw_count, ==, 0);
    g_signal_handler_disconnect(bn_drive_wait_for_widget("Battle"), handler);
}

static void test_camera_follows_pans_and_fits(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    const BnCamera fitted = *get_camera();
    bn_drive_press_keys("n n c");
    g_assert_cmpfloat(bn_distance(get_view_centre(), find_ship(playback, FREIGHTER)->position), <,
                      0.1);

    const double scale = get_camera()->scale;
    bn_drive_send_input("click --delay 0 4");
    g_assert_cmpfloat(get_camera()->scale, >, scale);
    bn_drive_press_keys("shift+n");
    const BnPoint gunboat = find_ship(playback, GUNBOAT)->position;
    g_assert_cmpfloat(bn_distance(get_view_centre(), gunboat), <, 0.1);

    bn_drive_drag_on_canvas("Battle", gunboat.x, gunboat.y, gunboat.x + 4, gunboat.y);
    bn_drive_press_keys("period");
    g_assert_cmpfloat(bn_distance(get_view_centre(), gunboat), >, 3);
    bn_drive_press_keys("0");
    g_assert_cmpfloat_with_epsilon(get_camera()->scale, fitted.scale, 0.1);
    g_assert_cmpfloat_with_epsilon(get_camera()->x, fitted.x, 0.1);
}

static void test_exported_frame_includes_overlay(void)
{
    seek_to_tick(open_paused_pane(write_duel()), 600);
    bn_drive_click_widget("Battle Overlays");
    bn_drive_click_widget("Damage taken");
    bn_drive_click_widget("HUD");
    g_autofree char *overlays = NULL;
    g_object_get(gtk_widget_get_ancestor(bn_drive_wait_for_widget("Battle"), BN_TYPE_PANE),
                 "overlays", &overlays, NULL);
    g_assert_cmpstr(overlays, ==, "ghost damage");
    gtk_menu_button_popdown(bn_drive_wait_for_widget("Battle Overlays"));

    bn_drive_click_widget("More Battle Actions");
    bn_drive_click_widget("Export the Frame as PNG…");
    bn_drive_choose_file(bn_test_get_path("frame.png"));
    cairo_surface_t *image = cairo_image_surface_create_from_png(bn_test_get_path("frame.png"));
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, get_camera()->width);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, get_camera()->height);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    const uint32_t legend = pixels[(get_camera()->height - 14) * get_camera()->width + 7];
    g_assert_cmpuint(legend >> 8 & 0xFF, <, 80);
    cairo_surface_destroy(image);
}

static void test_invalid_edit_keeps_last_battle_and_shows_error(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    g_assert_cmpstr(bn_drive_get_label_text("Scene Playing"), ==, "Duel");
    BnHistory *history = bn_workspace_get_history(bn_playback_get_workspace(playback));
    BnNode *side = bn_node_get_child(bn_document_get_root(bn_playback_get_scene(playback)), "side");
    bn_test_set_attribute(history, bn_node_get_child(side, "ship"), "blueprint", "<b>pipr");
    bn_assert_contains(bn_drive_get_label_text("Why the Scene Cannot Play"), "'<b>pipr'");
    g_assert_cmpstr(bn_drive_get_label_text("Scene Playing"), ==, "Duel, with unsaved duel.xml");
    bn_drive_press_keys("period");
    g_assert_cmpint(bn_playback_get_tick(playback), ==, 1);

    bn_history_undo(history);
    bn_test_wait_until(!bn_drive_find_widget("Why the Scene Cannot Play"));
    g_assert_cmpstr(bn_drive_get_label_text("Scene Playing"), ==, "Duel");
}

/* Whether the pane now draws the yellow of a route on foot in a cell. */
static bool is_route_drawn_at(BnPoint point)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, get_camera()->width, get_camera()->height);
    cairo_t *cr = cairo_create(image);
    g_signal_emit_by_name(bn_drive_wait_for_widget("Battle"), "draw", cr, get_camera());
    cairo_destroy(cr);
    const BnPosition at = bn_camera_to_screen(get_camera(), point.x, point.y);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    bool found = false;
    for (int y = (int)at.y - 2; y <= (int)at.y + 2; y++)
        found |= (pixels[y * get_camera()->width + (int)at.x] | 0xFF000000) == BN_YELLOW;
    cairo_surface_destroy(image);
    return found;
}

static void test_route_probe_follows_map_edit(void)
{
    bn_test_write_file(
        "field.tmx",
        "<map orientation='orthogonal' width='5' height='3' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='rock' tilewidth='16' tileheight='16' tilecount='1' "
        "columns='1'><image source='rock.svg' width='16' height='16'/></tileset>"
        "<layer id='1' name='Wall' width='5' height='3'><properties><property name='solid' "
        "type='bool' value='false'/></properties>"
        "<data encoding='csv'>0,0,0,0,0, 0,0,1,0,0, 0,0,1,0,0</data></layer></map>");
    bn_test_write_file("rock.svg",
                       "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='16'/>");
    BnPlayback *playback = open_paused_pane(bn_test_write_file(
        "field.xml", "<scene format='1' map='field.tmx' time-limit='1' victory='false'><side "
                     "id='party'><troop id='1' type='sailor' x='0.5' y='0.5'/></side></scene>"));
    gtk_widget_activate_action(bn_drive_wait_for_widget("Battle"), "pane.overlay-route", NULL);
    click_battle_point((BnPoint){0.5F, 2.5F});
    click_battle_point((BnPoint){4.5F, 2.5F});
    g_assert_true(is_route_drawn_at((BnPoint){2.5F, 2.5F}));

    BnHistory *history = bn_workspace_get_history(bn_playback_get_workspace(playback));
    BnNode *wall = bn_run_get_scene(bn_playback_get_run(playback))->map->layers[0].node;
    bn_test_set_attribute(history,
                          bn_node_get_child(bn_node_get_child(wall, "properties"), "property"),
                          "value", "true");
    bn_test_wait_until(is_route_drawn_at((BnPoint){2.5F, 0.5F}));
    g_assert_false(is_route_drawn_at((BnPoint){2.5F, 2.5F}));
}

static void test_saved_view_is_restored(void)
{
    g_autoptr(GString) scene = g_string_new(bn_test_read_file(write_duel()));
    g_string_replace(
        scene, "</scene>",
        "<view tick='90' camera='free' x='61' y='27' scale='13' unit='2' overlays='arcs'/></scene>",
        1);
    BnPlayback *playback =
        bn_window_get_playback(bn_drive_open_window(bn_test_write_file("seen.xml", scene->str)));
    bn_test_wait_until(get_camera()->scale == 13 && bn_playback_get_tick(playback) == 90);
    g_assert_cmpfloat(bn_distance(get_view_centre(), (BnPoint){61, 27}), <, 0.1);
    g_assert_cmpstr(bn_drive_get_label_text("Selected Unit"), ==, "Ox 2");
    g_assert_false(bn_playback_is_playing(playback));
    g_autofree char *overlays = NULL;
    g_object_get(gtk_widget_get_ancestor(bn_drive_wait_for_widget("Battle"), BN_TYPE_PANE),
                 "overlays", &overlays, NULL);
    g_assert_cmpstr(overlays, ==, "arcs");
}

static void test_sound_plays_only_while_playing_unmuted(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    const char *recording = bn_test_get_path("sound.raw");
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_setenv("SDL_DISKAUDIOFILE", recording, true);
    int count;
    const BnEvent *shot = bn_run_get_events(bn_playback_get_run(playback), 60, 3000, &count);
    while (shot->kind != BN_EVENT_SHOT)
        shot++;
    const int fired = shot->tick;

    seek_to_tick(playback, fired - 1);
    bn_drive_press_keys("period period comma comma m space");
    bn_test_wait_until(bn_playback_get_tick(playback) > fired + 3);
    g_assert_false(g_file_test(recording, G_FILE_TEST_EXISTS));

    seek_to_tick(playback, fired - 1);
    bn_drive_press_keys("m space");
    bn_test_wait_until(bn_playback_get_tick(playback) > fired + 20);
    bn_drive_press_keys("space");

    /* With no sound server, the battle plays on. */
    g_autofree char *missing_socket = g_strconcat("unix:", bn_test_get_path("no-server"), NULL);
    g_setenv("PULSE_SERVER", missing_socket, true);
    g_setenv("SDL_AUDIODRIVER", "pulseaudio", true);
    seek_to_tick(playback, fired - 1);
    bn_drive_press_keys("space");
    bn_test_wait_until(bn_playback_get_tick(playback) > fired + 3);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);

    g_autofree float *samples = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(recording, (char **)&samples, &size, NULL));
    float peak = 0;
    for (gsize i = 0; i < size / sizeof *samples; i++)
        peak = bn_max(peak, fabsf(samples[i]));
    g_assert_cmpfloat(peak, >, 0.01);
    g_assert_cmpfloat(peak, <, 1);
}

static void set_root_attribute(BnPlayback *playback, BnDocument *document, const char *name,
                               const char *value)
{
    BnHistory *history = bn_workspace_get_history(bn_playback_get_workspace(playback));
    bn_test_set_attribute(history, bn_document_get_root(document), name, value);
    wait_for_replay(playback);
}

static void test_edit_refreshes_pane_once(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    const BnPane *pane =
        BN_PANE(gtk_widget_get_ancestor(bn_drive_wait_for_widget("Battle"), BN_TYPE_PANE));
    BnDesign *unused = bn_design_find(bn_playback_get_workspace(playback), "heron", NULL);
    const unsigned initial_count = bn_pane_get_refresh_count(pane);
    set_root_attribute(playback, unused->document, "name", "Unused");
    bn_design_unref(unused);
    g_assert_cmpuint(bn_pane_get_refresh_count(pane), ==, initial_count);
    set_root_attribute(playback, bn_playback_get_scene(playback), "seed", "7");
    g_assert_cmpuint(bn_pane_get_refresh_count(pane), ==, initial_count + 1);
}

void add_battle_pane_tests(void)
{
    BN_ADD_TEST(test_edit_refreshes_pane_once);
    BN_ADD_TEST(test_transport_plays_steps_and_restarts);
    BN_ADD_TEST(test_paused_pane_does_not_redraw);
    BN_ADD_TEST(test_camera_follows_pans_and_fits);
    BN_ADD_TEST(test_exported_frame_includes_overlay);
    BN_ADD_TEST(test_invalid_edit_keeps_last_battle_and_shows_error);
    BN_ADD_TEST(test_route_probe_follows_map_edit);
    BN_ADD_TEST(test_saved_view_is_restored);
    BN_ADD_TEST(test_sound_plays_only_while_playing_unmuted);
}
