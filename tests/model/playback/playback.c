#include "model/playback/playback.h"
#include "model/schema/replay-elements.h"
#include "suites.h"

#include "support/battle-pack.h"

typedef struct {
    BnPackFixture pack;
    BnHistory *history;
    BnPlayback *playback;
    BnNode *sling;
    int replacement_count;
} Fixture;

static void wait_until_idle(const Fixture *fixture)
{
    while (bn_playback_is_busy(fixture->playback))
        g_main_context_iteration(NULL, TRUE);
}

static void count_replacement(Fixture *fixture)
{
    fixture->replacement_count++;
}

static BnNode *get_file_root(const Fixture *fixture, const char *relative)
{
    return bn_document_get_root(
        bn_workspace_get_document(fixture->pack.workspace, bn_test_get_path(relative), NULL));
}

/* Simulates the fixture's scene to its end, and pauses at tick 200. */
static void fixture_init(Fixture *fixture, const char *extra)
{
    *fixture = (Fixture){.pack = bn_fixture_open_scene(bn_fixture_write_pack(extra))};
    fixture->history = bn_workspace_get_history(fixture->pack.workspace);
    fixture->playback = bn_playback_new(fixture->pack.workspace);
    fixture->sling =
        find_element(get_file_root(fixture, "fixture/stats/all.xml"), "weapon", "sling");
    bn_playback_set_scene(fixture->playback, fixture->pack.scene);
    bn_playback_seek(fixture->playback, 200);
    wait_until_idle(fixture);
    g_signal_connect_swapped(fixture->playback, "replaced", G_CALLBACK(count_replacement), fixture);
}

static void fixture_clear(Fixture *fixture)
{
    wait_until_idle(fixture);
    g_object_unref(fixture->playback);
    bn_pack_fixture_clear(&fixture->pack);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)

static void set_attribute(const Fixture *fixture, BnNode *node, const char *name, const char *value)
{
    bn_test_set_attribute(fixture->history, node, name, value);
}

static float get_piercing(const BnRun *run)
{
    return ((const BnWeaponStats *)bn_catalogue_find(bn_run_get_scene(run)->catalogue,
                                                     BN_KIND_WEAPON, "sling")
                ->stats)
        ->piercing;
}

static uint64_t get_displayed_hash(const Fixture *fixture)
{
    return get_battle_hash(bn_playback_get_battle(fixture->playback));
}

static void test_edit_replays_to_playhead_and_undo_restores_battle(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    const uint64_t first = get_displayed_hash(&fixture);
    const int length = bn_run_get_length(bn_playback_get_run(fixture.playback));
    g_assert_cmphex(first, ==, compute_hash_at_tick(fixture.pack.compiled, 200));
    g_assert_null(bn_playback_get_ghost(fixture.playback));

    set_attribute(&fixture, fixture.sling, "piercing", "10");
    g_assert_true(bn_playback_is_replaying(fixture.playback));
    g_assert_cmphex(get_displayed_hash(&fixture), ==, first);
    wait_until_idle(&fixture);
    BnRun *run = bn_playback_get_run(fixture.playback);
    g_assert_cmpint(bn_playback_get_tick(fixture.playback), ==, 200);
    g_assert_cmphex(get_displayed_hash(&fixture), !=, first);
    g_assert_cmphex(get_displayed_hash(&fixture), ==,
                    compute_hash_at_tick(bn_run_get_scene(run), 200));
    g_assert_true(bn_run_is_complete(run));
    g_assert_cmpint(bn_run_get_length(run), >, length);
    g_assert_cmphex(get_battle_hash(bn_playback_get_ghost_battle(fixture.playback)), ==, first);

    bn_history_undo(fixture.history);
    wait_until_idle(&fixture);
    g_assert_cmphex(get_displayed_hash(&fixture), ==, first);
}

static void test_unrelated_edit_does_not_replay(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    set_attribute(&fixture, get_file_root(&fixture, "fixture/ships/barn.xml"), "name", "Barn");
    g_assert_false(bn_playback_is_busy(fixture.playback));
}

static void test_newer_edit_cancels_pending_run(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    set_attribute(&fixture, fixture.sling, "piercing", "21");
    set_attribute(&fixture, fixture.sling, "piercing", "22");
    set_attribute(&fixture, fixture.sling, "piercing", "23");
    wait_until_idle(&fixture);
    g_assert_cmpint(fixture.replacement_count, ==, 1);
    g_assert_cmpfloat(get_piercing(bn_playback_get_run(fixture.playback)), ==, 23);
    g_assert_cmpfloat(get_piercing(bn_playback_get_ghost(fixture.playback)), ==, 20);
}

static void test_drag_shows_each_run_before_latest_value(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    bn_history_begin(fixture.history, "drag");
    for (int value = 21; value <= 25; value++) {
        bn_edit_set_number(fixture.history, fixture.sling, "piercing", value);
        bn_history_flush(fixture.history);
    }
    while (fixture.replacement_count == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpfloat(get_piercing(bn_playback_get_run(fixture.playback)), ==, 21);
    wait_until_idle(&fixture);
    g_assert_cmpint(fixture.replacement_count, ==, 2);
    g_assert_cmpfloat(get_piercing(bn_playback_get_run(fixture.playback)), ==, 25);

    bn_edit_set_number(fixture.history, fixture.sling, "piercing", 26);
    bn_history_commit(fixture.history);
    wait_until_idle(&fixture);
    g_assert_cmpfloat(get_piercing(bn_playback_get_run(fixture.playback)), ==, 26);
    g_assert_cmpfloat(get_piercing(bn_playback_get_ghost(fixture.playback)), ==, 20);

    set_attribute(&fixture, fixture.sling, "piercing", "27");
    wait_until_idle(&fixture);
    g_assert_cmpfloat(get_piercing(bn_playback_get_ghost(fixture.playback)), ==, 26);
}

static void test_invalid_edit_keeps_last_battle_and_reports_error(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    const uint64_t first = get_displayed_hash(&fixture);
    set_attribute(&fixture, find_element(bn_document_get_root(fixture.pack.scene), "ship", "1"),
                  "blueprint", "towr");
    wait_until_idle(&fixture);
    bn_assert_contains(bn_playback_get_error(fixture.playback)->message, "did you mean 'tower'");
    g_assert_cmphex(get_displayed_hash(&fixture), ==, first);
    bn_history_undo(fixture.history);
    g_assert_null(bn_playback_get_error(fixture.playback));

    bn_history_begin(fixture.history, "delete");
    bn_edit_replace_document(fixture.history, fixture.pack.scene, NULL);
    bn_history_commit(fixture.history);
    bn_assert_contains(bn_playback_get_error(fixture.playback)->message, "deleted");
    bn_playback_give_order(fixture.playback,
                           bn_node_new_element("order", "unit", "1", "do", "hold", NULL));
    g_assert_cmphex(get_displayed_hash(&fixture), ==, first);
}

static void test_playhead_survives_shortened_battle(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    set_attribute(&fixture, bn_document_get_root(fixture.pack.scene), "time-limit", "1");
    wait_until_idle(&fixture);
    g_assert_cmpint(bn_playback_get_tick(fixture.playback), ==, 60);
    bn_history_undo(fixture.history);
    wait_until_idle(&fixture);
    g_assert_cmpint(bn_playback_get_tick(fixture.playback), ==, 200);
}

static void test_pinned_run_remains_ghost(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    bn_playback_set_pinned(fixture.playback, true);
    g_assert_null(bn_playback_get_ghost(fixture.playback));
    for (const char *const *value = (const char *[]){"30", "40", NULL}; *value; value++) {
        set_attribute(&fixture, fixture.sling, "piercing", *value);
        wait_until_idle(&fixture);
        g_assert_cmpfloat(get_piercing(bn_playback_get_ghost(fixture.playback)), ==, 20);
    }
    bn_playback_set_pinned(fixture.playback, false);
    set_attribute(&fixture, fixture.sling, "piercing", "50");
    wait_until_idle(&fixture);
    g_assert_cmpfloat(get_piercing(bn_playback_get_ghost(fixture.playback)), ==, 40);
}

static void test_transport_plays_steps_loops_and_stops(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    BnPlayback *playback = fixture.playback;
    g_assert_cmpint(bn_playback_advance(playback, 0.25), ==, 0);
    bn_playback_set_playing(playback, true);
    g_assert_cmpint(bn_playback_advance(playback, 0.25), ==, 15);
    bn_playback_set_speed(playback, BN_SPEED_MIN);
    for (int i = 0; i < 8; i++)
        bn_playback_advance(playback, 0.25);
    g_assert_cmpint(bn_playback_get_tick(playback), ==, 230);
    bn_playback_step(playback, -1);
    g_assert_false(bn_playback_is_playing(playback));
    g_assert_cmphex(get_displayed_hash(&fixture), ==,
                    compute_hash_at_tick(fixture.pack.compiled, 229));

    bn_playback_set_speed(playback, 1);
    bn_playback_set_loop(playback, 100, 235);
    bn_playback_set_playing(playback, true);
    bn_playback_advance(playback, 0.25);
    g_assert_cmpint(bn_playback_get_tick(playback), ==, 235);
    g_assert_cmpint(bn_playback_advance(playback, 0.25), ==, 0);
    g_assert_cmpint(bn_playback_get_tick(playback), ==, 100);

    bn_playback_set_loop(playback, 0, 0);
    bn_playback_set_speed(playback, BN_SPEED_UNLIMITED);
    bn_playback_advance(playback, 0.01);
    g_assert_cmpint(bn_battle_outcome(bn_playback_get_battle(playback)).winner, ==, 0);
    g_assert_false(bn_playback_is_playing(playback));
    bn_playback_set_playing(playback, true);
    g_assert_cmpint(bn_playback_get_tick(playback), ==, 0);
}

static float get_walker_x(const Fixture *fixture, int tick)
{
    const BnBattle *battle = bn_run_seek(bn_playback_get_run(fixture->playback), tick);
    return bn_ref_get_position(battle, bn_battle_find_unit(battle, 4)).x;
}

static void test_earlier_order_replaces_later_orders_until_undo(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture,
                 "<order tick='260' unit='4' do='move' x='9.5' y='17.5'/><order tick='260' "
                 "unit='3' do='hold'/>"
                 "<note>Last</note>");
    const uint64_t past = get_displayed_hash(&fixture);
    g_assert_cmpfloat(get_walker_x(&fixture, 350), >, 4);
    bn_playback_give_order(fixture.playback, bn_node_new_element("order", "unit", "4", "do", "move",
                                                                 "x", "0.5", "y", "17.5", NULL));
    wait_until_idle(&fixture);
    g_assert_cmphex(get_displayed_hash(&fixture), ==, past);
    g_assert_cmpfloat(get_walker_x(&fixture, 350), <, 1);

    const BnNode *retained = bn_node_get_child(bn_document_get_root(fixture.pack.scene), "order");
    const BnNode *given = bn_node_get_next_sibling(retained, NULL);
    g_assert_cmpstr(bn_node_get(retained, "unit"), ==, "3");
    g_assert_cmpstr(bn_node_get(given, "tick"), ==, "200");
    g_assert_true(bn_node_is(bn_node_get_next_sibling(given, NULL), "note"));
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);
    bn_history_undo(fixture.history);
    wait_until_idle(&fixture);
    g_assert_cmpfloat(get_walker_x(&fixture, 350), >, 4);
}

static void test_notes_and_steering_preserve_ghost(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    set_attribute(&fixture, fixture.sling, "piercing", "10");
    wait_until_idle(&fixture);
    bn_playback_annotate(fixture.playback, bn_note_new((BnNote){200, 1}, "Look"), "note");
    wait_until_idle(&fixture);
    bn_history_begin(fixture.history, "fire");
    bn_playback_give_order(fixture.playback,
                           bn_node_new_element("order", "unit", "1", "do", "aim", NULL));
    bn_playback_give_order(fixture.playback,
                           bn_node_new_element("order", "unit", "1", "do", "fire", NULL));
    bn_history_commit(fixture.history);
    wait_until_idle(&fixture);
    g_assert_cmpint(bn_run_get_scene(bn_playback_get_run(fixture.playback))->orders->len, ==, 2);
    g_assert_cmpfloat(get_piercing(bn_playback_get_ghost(fixture.playback)), ==, 20);
}

static void wait_for_seed_counters(BnRun *run)
{
    while (bn_run_get_seed_counters(run)->played < BN_COMPARISON_SEED_COUNT)
        g_main_context_iteration(NULL, TRUE);
}

static void test_seed_counters_exclude_manual_control_and_reset_on_edit(void)
{
    /* Manually aimed guns fire only on a fire order, so this run is a draw. */
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "<order unit='1' do='aim' x='50' y='16'/>");
    g_assert_cmpint(
        bn_battle_outcome(bn_run_get_latest_battle(bn_playback_get_run(fixture.playback))).winner,
        ==, BN_NONE);
    g_assert_cmpint(bn_run_get_seed_counters(bn_playback_get_run(fixture.playback))->played, ==, 0);
    bool is_requested = false;
    bn_playback_request_seed_counters(fixture.playback, &is_requested, true);
    wait_for_seed_counters(bn_playback_get_run(fixture.playback));
    g_assert_cmpint(
        bn_seed_counters_count_wins(bn_run_get_seed_counters(bn_playback_get_run(fixture.playback)),
                                    0, BN_COMPARISON_SEED_COUNT),
        ==, BN_COMPARISON_SEED_COUNT);

    set_attribute(&fixture, bn_document_get_root(fixture.pack.scene), "time-limit", "2");
    while (fixture.replacement_count == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(bn_run_get_seed_counters(bn_playback_get_run(fixture.playback))->played, ==, 0);
    wait_for_seed_counters(bn_playback_get_run(fixture.playback));
    g_assert_cmpint(
        bn_seed_counters_count_wins(bn_run_get_seed_counters(bn_playback_get_run(fixture.playback)),
                                    BN_NONE, BN_COMPARISON_SEED_COUNT),
        ==, BN_COMPARISON_SEED_COUNT);
    g_assert_cmpint(bn_seed_counters_count_wins(
                        bn_run_get_seed_counters(bn_playback_get_ghost(fixture.playback)), 0,
                        BN_COMPARISON_SEED_COUNT),
                    ==, BN_COMPARISON_SEED_COUNT);
}

static void test_rename_preserves_ghost_and_seed_counters(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "");
    set_attribute(&fixture, fixture.sling, "piercing", "25");
    wait_until_idle(&fixture);
    const BnRun *ghost = bn_playback_get_ghost(fixture.playback);
    bool is_requested = false;
    bn_playback_request_seed_counters(fixture.playback, &is_requested, true);
    wait_for_seed_counters(bn_playback_get_run(fixture.playback));
    bn_playback_request_seed_counters(fixture.playback, &is_requested, false);

    set_attribute(&fixture, bn_document_get_root(fixture.pack.scene), "name", "Another");
    wait_until_idle(&fixture);
    g_assert_cmpstr(bn_run_get_scene(bn_playback_get_run(fixture.playback))->name, ==, "Another");
    g_assert_true(bn_playback_get_ghost(fixture.playback) == ghost);
    g_assert_cmpint(bn_run_get_seed_counters(bn_playback_get_run(fixture.playback))->played, ==,
                    BN_COMPARISON_SEED_COUNT);
}

static void test_scene_with_view_opens_paused_at_tick(void)
{
    g_auto(Fixture) fixture;
    fixture_init(&fixture, "<view tick='123' unit='5' module='2'/>");
    bn_playback_set_playing(fixture.playback, true);
    bn_playback_set_scene(fixture.playback, fixture.pack.scene);
    wait_until_idle(&fixture);
    g_assert_false(bn_playback_is_playing(fixture.playback));
    g_assert_cmpint(bn_playback_get_tick(fixture.playback), ==, 123);
    g_assert_cmpint(bn_playback_get_selection(fixture.playback).module, ==, 2);
    g_assert_null(bn_playback_get_ghost(fixture.playback));
}

static void test_pending_job_is_freed_after_playback(void)
{
    g_auto(BnPackFixture) pack = bn_fixture_open_scene(bn_fixture_write_pack(""));
    BnDocument *scene = bn_document_new(bn_document_get_path(pack.scene),
                                        bn_node_copy(bn_document_get_root(pack.scene)));
    g_object_add_weak_pointer(G_OBJECT(scene), (gpointer *)&scene);
    BnPlayback *playback = bn_playback_new(pack.workspace);
    bn_playback_set_scene(playback, scene);
    g_object_unref(scene);
    g_object_unref(playback);
    g_assert_nonnull(scene);
    while (scene)
        g_main_context_iteration(NULL, TRUE);
}

void add_playback_playback_tests(void)
{
    BN_ADD_TEST(test_edit_replays_to_playhead_and_undo_restores_battle);
    BN_ADD_TEST(test_unrelated_edit_does_not_replay);
    BN_ADD_TEST(test_newer_edit_cancels_pending_run);
    BN_ADD_TEST(test_drag_shows_each_run_before_latest_value);
    BN_ADD_TEST(test_invalid_edit_keeps_last_battle_and_reports_error);
    BN_ADD_TEST(test_playhead_survives_shortened_battle);
    BN_ADD_TEST(test_pinned_run_remains_ghost);
    BN_ADD_TEST(test_transport_plays_steps_loops_and_stops);
    BN_ADD_TEST(test_earlier_order_replaces_later_orders_until_undo);
    BN_ADD_TEST(test_notes_and_steering_preserve_ghost);
    BN_ADD_TEST(test_seed_counters_exclude_manual_control_and_reset_on_edit);
    BN_ADD_TEST(test_rename_preserves_ghost_and_seed_counters);
    BN_ADD_TEST(test_scene_with_view_opens_paused_at_tick);
    BN_ADD_TEST(test_pending_job_is_freed_after_playback);
}
