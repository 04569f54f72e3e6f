#include "suites.h"

#include "model/schema/record.h"
#include "support/battle-window.h"

/* Returns the space-separated kinds of the scene's orders, from index `first`. */
static const char *describe_orders(BnPlayback *playback, int first)
{
    GString *words = g_string_new(NULL);
    BN_FOR_EACH_CHILD (order, bn_document_get_root(bn_playback_get_scene(playback)), "order")
        if (first-- <= 0)
            g_string_append_printf(words, "%s%s", words->len ? " " : "", bn_node_get(order, "do"));
    char *text = g_string_free(words, false);
    g_test_queue_free(text);
    return text;
}

static int count_events(BnPlayback *playback, BnEventKind kind, int first, int last)
{
    int count;
    int match_count = 0;
    const BnEvent *events = bn_run_get_events(bn_playback_get_run(playback), first, last, &count);
    for (int i = 0; i < count; i++)
        match_count += events[i].kind == kind;
    return match_count;
}

static const BnHullModule *find_gun(const BnShip *ship)
{
    const BnHullModule *module = ship->hull->modules;
    while (!module->weapon)
        module++;
    return module;
}

static void play_ticks(BnPlayback *playback, int ticks)
{
    const int end_tick = bn_playback_get_tick(playback) + ticks;
    bn_test_wait_until(bn_playback_get_tick(playback) >= end_tick &&
                       !bn_playback_is_replaying(playback));
}

static void test_click_shows_module_state(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    const BnShip *ship = find_ship(playback, GUNBOAT);
    const BnHullModule *gun = find_gun(ship);
    click_battle_point(
        bn_point_to_world(&ship->transform, (BnPoint){gun->box.right - 0.1F, gun->box.top + 0.1F}));
    g_assert_cmpint(bn_playback_get_selection(playback).module, ==, gun->placement.id);
    g_assert_cmpstr(bn_drive_get_label_text("Selected Unit"), ==, "Piper 1");
    bn_drive_wait_for_widget("Next volley");

    bn_drive_press_keys("n");
    seek_to_tick(playback, 900);
    ship = find_ship(playback, FREIGHTER);
    g_assert_cmpfloat(ship->health, <, ship->hull->health);
    g_autofree char *health =
        g_strdup_printf("%.0f/%.0f", ceilf(ship->health), ceilf(ship->hull->health));
    bn_drive_wait_for_widget(health);
    bn_drive_click_widget("Collapse or Expand the Card");
    g_assert_null(bn_drive_find_widget(health));
    bn_drive_click_widget("Select Nothing");
    g_assert_null(bn_drive_find_widget("Selected Unit"));
}

static void test_orders_are_given_by_menu_and_pointer_and_undone(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    seek_to_tick(playback, 30);
    bn_drive_press_keys("n");
    bn_drive_click_widget("Orders");
    bn_drive_click_widget("Ram…");
    bn_assert_contains(bn_drive_get_label_text("Controls"), "Click the target");
    click_battle_point(find_ship(playback, FREIGHTER)->position);
    g_assert_cmpstr(describe_orders(playback, 2), ==, "ram");
    seek_to_tick(playback, 2400);
    g_assert_cmpint(count_events(playback, BN_EVENT_COLLIDE, 0, 2400), >, 0);

    bn_drive_press_keys("ctrl+z");
    g_assert_cmpstr(describe_orders(playback, 2), ==, "");
    seek_to_tick(playback, 30);
    bn_drive_move_on_canvas("Battle", 56, 24);
    bn_drive_send_input("mousedown 3 mouseup 3");
    seek_to_tick(playback, 1200);
    g_assert_cmpfloat(bn_distance(find_ship(playback, GUNBOAT)->position, (BnPoint){56, 24}), <,
                      1.5);
}

static void test_manual_ship_control_replays_from_saved_file(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    const float start = find_ship(playback, GUNBOAT)->position.y;
    bn_drive_press_keys("n h");
    bn_drive_send_input("keydown w");
    bn_test_wait_until(find_ship(playback, GUNBOAT)->position.y < start - 0.2F);
    bn_drive_send_input("keyup w");
    play_ticks(playback, 2);
    const int32_t gun = (int32_t)(find_gun(find_ship(playback, GUNBOAT)) -
                                  find_ship(playback, GUNBOAT)->hull->modules);
    const int32_t before =
        bn_ship_get_modules(bn_playback_get_battle(playback), find_ship(playback, GUNBOAT))[gun]
            .gun.volley;
    bn_drive_press_keys("g p");
    play_ticks(playback, 2);
    const BnShip *ship = find_ship(playback, GUNBOAT);
    g_assert_cmpint(bn_playback_get_selection(playback).module, ==, find_gun(ship)->placement.id);
    const int32_t volley =
        bn_ship_get_modules(bn_playback_get_battle(playback), ship)[gun].gun.volley;
    g_assert_cmpint(volley, ==, bn_fit_volley(6, before - 1));

    seek_to_tick(playback, 600);
    click_battle_point(find_ship(playback, FREIGHTER)->position);
    seek_to_tick(playback, 1200);
    click_battle_point(find_ship(playback, FREIGHTER)->position);
    seek_to_tick(playback, 1800);
    /* Between the clicks and after them, the gun holds its fire. */
    g_assert_cmpint(count_events(playback, BN_EVENT_SHOT, 900, 1800), ==, volley);
    bn_drive_press_keys("Escape ctrl+s");
    g_assert_cmpstr(describe_orders(playback, 2), ==,
                    "steer steer pattern aim fire aim fire release");

    wait_for_replay(playback);
    const BnCheckpoint end =
        bn_battle_checkpoint(bn_run_get_latest_battle(bn_playback_get_run(playback)));
    g_autofree char *hash = g_strdup_printf("%016" G_GINT64_MODIFIER "x", bn_checkpoint_hash(&end));
    bn_assert_contains(bn_test_run_cli("run", "duel.xml", "--json", NULL).out, hash);
}

static const BnTroop *find_troop(BnPlayback *playback, BnUnitId id)
{
    int32_t count;
    return &bn_battle_get_troops(
        bn_playback_get_battle(playback),
        &count)[bn_battle_find_unit(bn_playback_get_battle(playback), id).index];
}

static void test_manual_troop_control_walks_and_embarks(void)
{
    BnPlayback *playback = open_paused_pane(bn_test_write_file(
        "walk.xml",
        "<scene format='1' map='overworld' time-limit='30' victory='false'><side id='party'>"
        "<troop id='1' type='sailor' x='11.5' y='9.5'/><troop id='2' type='skyship' x='15.5' "
        "y='9.5'/></side></scene>"));
    click_battle_point(find_troop(playback, 1)->position);
    bn_drive_press_keys("h");
    bn_drive_send_input("keydown Right");
    bn_test_wait_until(find_troop(playback, 1)->position.x > 11.8F);
    bn_drive_send_input("keyup Right");
    seek_to_tick(playback, bn_playback_get_tick(playback) + 60);
    click_battle_point((BnPoint){15.5F, 9.5F});
    seek_to_tick(playback, 600);
    g_assert_cmpint(find_troop(playback, 1)->state, ==, BN_TROOP_ABOARD);

    click_battle_point((BnPoint){15.5F, 14.5F});
    seek_to_tick(playback, 900);
    g_assert_cmpfloat(bn_distance(find_troop(playback, 2)->position, (BnPoint){15.5F, 14.5F}), <,
                      0.1);
    g_assert_cmpint(find_troop(playback, 1)->state, ==, BN_TROOP_STANDING);
    bn_drive_press_keys("e");
    seek_to_tick(playback, 1000);
    g_assert_cmpint(find_troop(playback, 1)->state, ==, BN_TROOP_ABOARD);
    bn_drive_press_keys("e");
    seek_to_tick(playback, 1100);
    g_assert_cmpint(find_troop(playback, 1)->state, ==, BN_TROOP_STANDING);
    g_assert_cmpstr(describe_orders(playback, 0), ==, "steer steer embark move embark disembark");
}

static void test_shipwright_builds_ordered_unit(void)
{
    BnPlayback *playback = open_paused_pane(bn_test_write_file(
        "fixture.xml",
        "<scene format='1' map='overworld' time-limit='60' victory='false'><side id='party'>"
        "<ship id='1' blueprint='boatyard' x='19.5' y='22'/></side></scene>"));
    bn_drive_press_keys("n");
    bn_drive_click_widget("Orders");
    bn_drive_click_widget("Build");
    bn_drive_click_widget("Canoe");
    bn_test_wait_until(g_str_equal(describe_orders(playback, 0), "build"));
    wait_for_replay(playback);
    g_assert_cmpint(count_events(playback, BN_EVENT_BUILT, 0, 3600), ==, 1);
}

static void test_ship_is_ordered_and_fired_by_keyboard(void)
{
    BnPlayback *playback = open_paused_pane(write_duel());
    const BnNode *scene = bn_document_get_root(bn_playback_get_scene(playback));
    seek_to_tick(playback, 60);
    bn_drive_move_pointer(bn_drive_wait_for_widget("Timeline"), 5, 5);
    bn_drive_press_keys("n r");
    bn_drive_wait_for_widget("Move To…");
    bn_drive_press_keys("Return");
    bn_drive_wait_for_widget("Click where it should go. Escape cancels.");
    bn_drive_press_keys("Up Up Return");
    g_assert_cmpstr(bn_node_get(scene->last, "do"), ==, "move");

    wait_for_replay(playback);
    bn_drive_move_pointer(bn_drive_wait_for_widget("Battle"), 5, 200);
    bn_drive_move_pointer(bn_drive_wait_for_widget("Timeline"), 5, 5);
    bn_drive_press_keys("h f");
    g_assert_cmpstr(bn_node_get(scene->last, "do"), ==, "fire");
    g_assert_cmpfloat_with_epsilon(bn_record_get_number(scene->last->previous, "x", 0),
                                   find_ship(playback, FREIGHTER)->position.x, 1);
}

static BnPlayback *open_harbour_scene(void)
{
    return open_paused_pane(bn_test_write_file(
        "harbour.xml",
        "<scene format='1' map='overworld' time-limit='30' victory='false'><side id='party'>"
        "<ship id='1' blueprint='boatyard' x='19.5' y='22'/>"
        "<troop id='2' type='sailor' x='14.5' y='9.5'/>"
        "<troop id='3' type='skyship' x='15.5' y='9.5'/></side>"
        "<order tick='0' unit='2' do='embark' target='3'/></scene>"));
}

static void test_menu_omits_orders_that_unit_cannot_obey(void)
{
    BnPlayback *playback = open_harbour_scene();
    bn_playback_select(playback, (BnSelection){1, 0});
    bn_drive_click_widget("Orders");
    bn_drive_wait_for_widget("Act on Its Own");
    const char *const omitted[] = {
        "Move To…", "Hold", "Ram…", "Board a Ship…", "Recall Flyers and Boarders", "Steer"};
    for (size_t i = 0; i < G_N_ELEMENTS(omitted); i++)
        g_assert_null(bn_drive_find_widget(omitted[i]));
    bn_drive_press_keys("Escape");
    bn_test_wait_until(!bn_drive_find_widget("Act on Its Own"));
}

static void test_rejected_order_shows_reason_and_is_not_added(void)
{
    BnPlayback *playback = open_harbour_scene();
    bn_playback_select(playback, (BnSelection){1, 0});
    bn_drive_hover_widget(bn_drive_wait_for_widget("Battle"), 300, 300);
    bn_drive_send_input("mousedown 3 mouseup 3");
    bn_drive_wait_for_widget("A building cannot move.");
    g_assert_null(bn_node_get_next_sibling(
        bn_node_get_child(bn_document_get_root(bn_playback_get_scene(playback)), "order"),
        "order"));
}

static void test_disembark_on_boat_applies_to_riders(void)
{
    BnPlayback *playback = open_harbour_scene();
    seek_to_tick(playback, 300);
    g_assert_cmpint(find_troop(playback, 2)->state, ==, BN_TROOP_ABOARD);
    bn_playback_select(playback, (BnSelection){3, 0});
    bn_drive_click_widget("Orders");
    bn_drive_click_widget("Leave the Boat");
    bn_test_wait_until(bn_history_get_step_count(
                           bn_workspace_get_history(bn_playback_get_workspace(playback))) == 1);
    seek_to_tick(playback, 400);
    g_assert_cmpint(find_troop(playback, 2)->state, ==, BN_TROOP_STANDING);
}

void add_battle_orders_tests(void)
{
    BN_ADD_TEST(test_menu_omits_orders_that_unit_cannot_obey);
    BN_ADD_TEST(test_rejected_order_shows_reason_and_is_not_added);
    BN_ADD_TEST(test_disembark_on_boat_applies_to_riders);
    BN_ADD_TEST(test_click_shows_module_state);
    BN_ADD_TEST(test_orders_are_given_by_menu_and_pointer_and_undone);
    BN_ADD_TEST(test_manual_ship_control_replays_from_saved_file);
    BN_ADD_TEST(test_manual_troop_control_walks_and_embarks);
    BN_ADD_TEST(test_ship_is_ordered_and_fired_by_keyboard);
    BN_ADD_TEST(test_shipwright_builds_ordered_unit);
}
