/* Defeat, victory and the time limit. */
#include "suites.h"

/* Two unarmed ships, far apart. */
static BnBattleFixture *create_duel_fixture(const char *blue)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->parts.scene = (BnScene){.time_limit = 20, .victory = true, .wreck_fraction = 0.5F};
    bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "L###");
    bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 190, 50, blue);
    return fixture;
}

static void assert_outcome(BnBattleFixture *fixture, BnReason reason, int32_t winner)
{
    bn_fixture_run_until(fixture, 100);
    g_assert_cmpint(bn_battle_outcome(fixture->battle).reason, ==, reason);
    g_assert_cmpint(bn_battle_outcome(fixture->battle).winner, ==, winner);
    g_assert_cmpint(
        bn_fixture_count_events(fixture, winner == BN_NONE ? BN_EVENT_DRAW : BN_EVENT_VICTORY, 0),
        ==, 1);
}

static void wreck_ship(BnBattleFixture *fixture, BnUnitId ship)
{
    for (int module = 1; module <= 4; module++)
        bn_fixture_damage_module(fixture, ship, module, 51);
}

static void test_ship_is_wrecked_below_health_fraction(void)
{
    BnBattleFixture *fixture = create_duel_fixture("L###");
    for (int module = 1; module <= 4; module++)
        bn_fixture_damage_module(fixture, 2, module, 50);
    bn_fixture_run_until(fixture, 1);
    g_assert_cmpfloat(bn_battle_compute_strength(fixture->battle, BLUE), ==, 200);
    bn_fixture_damage_module(fixture, 2, 1, 1);
    assert_outcome(fixture, BN_REASON_VICTORY, RED);
    g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->state, ==, BN_SHIP_WRECKED);
}

static void test_ship_without_guns_or_hangars_is_defeated(void)
{
    BnBattleFixture *fixture = create_duel_fixture("AL###G");
    bn_fixture_destroy_module(fixture, 2, 6);
    bn_fixture_run_until(fixture, 1);
    g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->state, ==, BN_SHIP_FIGHTING);
    bn_fixture_destroy_module(fixture, 2, 1);
    assert_outcome(fixture, BN_REASON_VICTORY, RED);
    g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->state, ==, BN_SHIP_DISARMED);
}

static void test_troops_do_not_prevent_defeat_of_side_with_ships(void)
{
    BnBattleFixture *fixture = create_duel_fixture("L###");
    bn_fixture_add_troop(fixture, BLUE, OTHER_FLYER, 100, 20);
    wreck_ship(fixture, 2);
    assert_outcome(fixture, BN_REASON_VICTORY, RED);
}

static void test_time_limit_gives_draw(void)
{
    BnBattleFixture *fixture = create_duel_fixture("L###");
    assert_outcome(fixture, BN_REASON_TIME_LIMIT, BN_NONE);
    g_assert_cmpint(bn_battle_tick(fixture->battle), ==, 1200);
}

static void test_simultaneous_defeat_gives_draw(void)
{
    BnBattleFixture *fixture = create_duel_fixture("L###");
    wreck_ship(fixture, 1);
    wreck_ship(fixture, 2);
    assert_outcome(fixture, BN_REASON_ALL_DEFEATED, BN_NONE);
}

static void test_disabled_victory_runs_to_time_limit(void)
{
    BnBattleFixture *fixture = create_duel_fixture("L###");
    fixture->parts.scene.victory = false;
    wreck_ship(fixture, 2);
    assert_outcome(fixture, BN_REASON_TIME_LIMIT, BN_NONE);
    g_assert_cmpint(bn_fixture_get_ship(fixture, 2)->state, ==, BN_SHIP_GONE);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DEFEATED, 0), ==, 1);
}

static void test_defeated_ship_neither_fires_nor_blocks_shots(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    bn_fixture_add_ship(fixture, RED, BN_SHIP_BUILDING, 20, 50, "#G");
    BnUnitId hulk = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_BUILDING, 30, 50, "#G\n##\n##");
    BnUnitId behind = bn_fixture_add_target(fixture, 50, 50);
    bn_fixture_destroy_module(fixture, hulk, 2);
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_PIERCING, hulk), ==, 0);
    g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_PIERCING, behind), >, 0);
}

void add_mission_victory_tests(void)
{
    BN_ADD_TEST(test_ship_is_wrecked_below_health_fraction);
    BN_ADD_TEST(test_ship_without_guns_or_hangars_is_defeated);
    BN_ADD_TEST(test_troops_do_not_prevent_defeat_of_side_with_ships);
    BN_ADD_TEST(test_time_limit_gives_draw);
    BN_ADD_TEST(test_simultaneous_defeat_gives_draw);
    BN_ADD_TEST(test_disabled_victory_runs_to_time_limit);
    BN_ADD_TEST(test_defeated_ship_neither_fires_nor_blocks_shots);
}
