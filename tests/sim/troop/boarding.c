/* Boarding and capture. */
#include "suites.h"

#define RAIDER "##L###\nRESB.D"

/* It faces left, with an entry at each end. */
#define TARGET_SHIP "##L####\nD.B...D"

static BnBattleFixture *create_raid_fixture(BnView view, const char *target_ship, float distance)
{
    BnBattleFixture *fixture = bn_fixture_new(view);
    bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 40, 50, RAIDER);
    bn_fixture_add_ship(fixture, BLUE, BN_SHIP_AIRSHIP, 40 + distance, 50, target_ship);
    return fixture;
}

static void test_boarders_jump_across_and_capture_bridge(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        BnBattleFixture *fixture = create_raid_fixture(view, TARGET_SHIP, 60);
        fixture->parts.scene.victory = true;
        bn_fixture_add_order(fixture, 0, 1, BN_ORDER_BOARD)->target = 2;
        GString *states = g_string_new("");
        while (bn_fixture_step_until(fixture, 60)) {
            const char *name =
                bn_troop_state_get_name(bn_fixture_find_troop(fixture, MARINE)->state);
            if (!g_str_has_suffix(states->str, name))
                g_string_append_printf(states, " %s", name);
        }
        g_assert_cmpstr(states->str, ==, " inside climbing jumping climbing inside");
        g_string_free(states, true);
        g_assert_cmpuint(bn_fixture_find_event(fixture, BN_EVENT_BOARD, 0)->target_id, ==, 2);
        g_assert_cmpuint(bn_fixture_find_event(fixture, BN_EVENT_CAPTURE, 0)->target_id, ==, 2);
        g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->state, ==, BN_SHIP_CAPTURED);
        g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->captor, ==, RED);
        g_assert_cmpint(bn_battle_outcome(fixture->battle).winner, ==, RED);
    }
}

static void test_boarders_stay_if_gap_too_wide_or_boarding_disabled(void)
{
    for (int test = 0; test < 3; test++) {
        BnBattleFixture *fixture =
            create_raid_fixture(BN_VIEW_SIDE, TARGET_SHIP, test == 1 ? 18 : 15);
        fixture->ships[0].boards = test != 2;
        bn_fixture_add_order(fixture, 0, 1, BN_ORDER_HOLD);
        bn_fixture_run_until(fixture, 20);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_JUMP, 0), ==, test == 0 ? 2 : 0);
    }
}

static void test_boarder_falls_if_target_ship_is_removed(void)
{
    BnBattleFixture *fixture = create_raid_fixture(BN_VIEW_SIDE, TARGET_SHIP, 15);
    bn_fixture_add_order(fixture, 0, 1, BN_ORDER_HOLD);
    while (bn_fixture_find_troop(fixture, MARINE)->state != BN_TROOP_JUMPING)
        g_assert_true(bn_fixture_step_until(fixture, 20));
    bn_fixture_destroy_module(fixture, 2, 7);
    bn_fixture_destroy_module(fixture, 2, 14);
    bn_fixture_run_until(fixture, bn_battle_tick(fixture->battle) / 60.0 + 1.2);
    g_assert_cmpint(bn_fixture_find_troop(fixture, MARINE)->state, ==, BN_TROOP_FALLING);
}

static void test_flying_boarders_use_closest_entry(void)
{
    for (int side = -1; side <= 1; side += 2) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        fixture->types[MARINE].flies = true;
        bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 100 + 40 * (float)side, 30, "LS");
        bn_fixture_add_ship(fixture, BLUE, BN_SHIP_AIRSHIP, 100, 50, TARGET_SHIP);
        bn_fixture_run_until(fixture, 30);
        assert_near(bn_fixture_find_event(fixture, BN_EVENT_BOARD, 0)->position.x, 100 + 3 * side,
                    0.31);
        g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->state, ==, BN_SHIP_CAPTURED);
        /* With no ship left to capture, they return. */
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_LAND, 0), ==, 2);
    }
}

static void test_boarders_can_be_shot_in_transit(void)
{
    for (int flies = 0; flies <= 1; flies++) {
        BnBattleFixture *fixture = create_raid_fixture(BN_VIEW_SIDE, "##L###G\nD.B...D", 16);
        fixture->types[MARINE].flies = flies;
        fixture->weapons[CANNON].range = 0;
        fixture->weapons[CANNON].troop_range = 8;
        fixture->weapons[CANNON].reload = 0.1F;
        bn_fixture_add_order(fixture, 0, 1, BN_ORDER_HOLD);
        bn_fixture_run_until(fixture, 20);
        g_assert_cmpint(bn_fixture_find_troop(fixture, MARINE)->state, ==, BN_TROOP_DEAD);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_BOARD, 0), ==, 0);
    }
}

static void test_only_armed_crew_repel_boarders(void)
{
    for (int armed = 0; armed <= 1; armed++) {
        BnBattleFixture *fixture = create_raid_fixture(BN_VIEW_SIDE, "##L####\nQ.B...D", 12);
        bn_fixture_get_module_stats(fixture, 'B')->crew = 1;
        fixture->types[SAILOR].weapon = armed ? MUSKET : BN_NONE;
        bn_fixture_run_until(fixture, 40);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_BOARD, 0), ==, 2);
        g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->state, ==,
                        armed ? BN_SHIP_FIGHTING : BN_SHIP_CAPTURED);
        g_assert_cmpint(bn_fixture_find_troop(fixture, MARINE)->state == BN_TROOP_DEAD, ==, armed);
    }
}

static void test_defender_blocks_bridge_capture(void)
{
    BnBattleFixture *fixture = create_raid_fixture(BN_VIEW_SIDE, "##L####\nQ.B...D", 12);
    bn_fixture_get_module_stats(fixture, 'B')->crew = 1;
    fixture->types[MARINE].weapon = BN_NONE;
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpint(bn_fixture_find_troop(fixture, MARINE)->job, ==, BN_JOB_CAPTURE);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, 2)->capture, ==, 0);
}

static void test_walls_block_interior_shots(void)
{
    BnBattleFixture *fixture = create_raid_fixture(BN_VIEW_SIDE, "##L####\n..Q#B.D", 12);
    fixture->types[MARINE].capture_time = 100;
    bn_fixture_run_until(fixture, 30);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, 2)->capture, >, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 0);
}

static void test_terrain_boarders_capture_building(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        BnBattleFixture *fixture = bn_fixture_new(view);
        bn_fixture_add_troop(fixture, RED, MARINE, 20.5F, GROUND_ROW - 0.5F);
        BnUnitId fort = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_BUILDING, 70, 70, "B..D");
        bn_fixture_run_until(fixture, 40);
        g_assert_cmpint(bn_fixture_get_ship(fixture, fort)->state, ==, BN_SHIP_CAPTURED);
    }
}

static void test_board_order_overrides_disabled_boarding(void)
{
    BnBattleFixture *fixture = create_raid_fixture(BN_VIEW_SIDE, TARGET_SHIP, 12);
    fixture->ships[0].boards = false;
    bn_fixture_add_order(fixture, 10, 1, BN_ORDER_BOARD);
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_JUMP, 0), ==, 0);
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->state, ==, BN_SHIP_CAPTURED);
}

static void test_idle_crew_defend_distant_bridge(void)
{
    BnBattleFixture *fixture =
        create_raid_fixture(BN_VIEW_SIDE, "##L#################\nQ................B.D", 18);
    fixture->types[SAILOR].weapon = MUSKET;
    fixture->types[SAILOR].health = 100;
    fixture->types[MARINE].capture_time = 60;
    while (bn_fixture_get_ship(fixture, 2)->capture == 0)
        g_assert_true(bn_fixture_step_until(fixture, 20));
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->intruder_count, ==, 0);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, 2)->capture, ==, 0);
}

void add_troop_boarding_tests(void)
{
    BN_ADD_TEST(test_boarders_jump_across_and_capture_bridge);
    BN_ADD_TEST(test_boarders_stay_if_gap_too_wide_or_boarding_disabled);
    BN_ADD_TEST(test_boarder_falls_if_target_ship_is_removed);
    BN_ADD_TEST(test_flying_boarders_use_closest_entry);
    BN_ADD_TEST(test_boarders_can_be_shot_in_transit);
    BN_ADD_TEST(test_only_armed_crew_repel_boarders);
    BN_ADD_TEST(test_defender_blocks_bridge_capture);
    BN_ADD_TEST(test_walls_block_interior_shots);
    BN_ADD_TEST(test_terrain_boarders_capture_building);
    BN_ADD_TEST(test_board_order_overrides_disabled_boarding);
    BN_ADD_TEST(test_idle_crew_defend_distant_bridge);
}
