/* The captain of a ship on a side map. */
#include "suites.h"

/* Weighs 100, flies at 10 cells per second, and turns about in 1.8 s. */
#define AIRSHIP "##L##\nREB.."
#define GUNSHIP "##L##\nREB.G"

static void test_captain_closes_to_gun_range(void)
{
    for (int range = 30; range <= 60; range += 30) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        fixture->weapons[CANNON].range = (float)range;
        BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 30, GUNSHIP);
        bn_fixture_add_target(fixture, 150, 50);
        bn_fixture_run_until(fixture, 30);
        assert_near(150 - bn_fixture_get_ship(fixture, ship)->position.x, 0.7 * range, 3);
        assert_near(bn_fixture_get_ship(fixture, ship)->position.y, 50, 0.5);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, ship), >, 5);
    }
}

static void test_captain_avoids_hills_rock_and_ships(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, ROCK, 40, 55, 50, GROUND_ROW);
    bn_fixture_fill_tiles(fixture, FLOATING_ROCK, 80, 62, 90, 72);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 70, AIRSHIP);
    bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 130, 70, AIRSHIP);
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_MOVE, 180, 70);
    bn_fixture_run_until(fixture, 60);
    assert_near(bn_fixture_get_ship(fixture, ship)->position.x, 180, 0.3);
    assert_near(bn_fixture_get_ship(fixture, ship)->position.y, 70, 0.3);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_COLLIDE, 0), ==, 0);
}

static void test_bomber_positions_above_target(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'G')->aim = 90;
    fixture->weapons[CANNON].gravity = 1;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 70, GUNSHIP);
    bn_fixture_add_target(fixture, 100, 70);
    bn_fixture_run_until(fixture, 30);
    assert_near(bn_fixture_get_ship(fixture, ship)->position.x, 100, 1);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, ship), >, 5);
}

static void test_captain_detours_out_of_dead_end(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, FLOATING_ROCK, 50, 50, 100, 60);
    bn_fixture_fill_tiles(fixture, ROCK, 95, 60, 100, GROUND_ROW);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 70, AIRSHIP);
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_MOVE, 180, 70);
    bn_fixture_run_until(fixture, 120);
    assert_near(bn_distance(bn_fixture_get_ship(fixture, ship)->position, (BnPoint){180, 70}), 0,
                0.5);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_COLLIDE, 0), ==, 0);
}

static void test_captain_closes_without_line_of_fire(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, FLOATING_ROCK, 130, 40, 134, 60);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 110, 50, GUNSHIP);
    bn_fixture_add_target(fixture, 150, 50);
    bn_fixture_run_until(fixture, 60);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, ship), >, 10);
}

static void test_captain_flanks_around_obstacle(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, ROCK, 110, 40, 127, GROUND_ROW);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 80, 30, GUNSHIP);
    bn_fixture_add_ship(fixture, BLUE, BN_SHIP_BUILDING, 130, 70, "###\n###");
    bn_fixture_run_until(fixture, 90);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->position.x, >, 130);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, ship), >, 0);
}

static void test_bomber_descends_around_floating_rock(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, FLOATING_ROCK, 94, 30, 106, 34);
    bn_fixture_get_module_stats(fixture, 'G')->aim = 90;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 100, 25, GUNSHIP);
    bn_fixture_add_target(fixture, 100, 75);
    bn_fixture_run_until(fixture, 60);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, ship), >, 0);
}

static void test_captain_with_stern_guns_faces_away(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'G')->aim = 180;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 20, 50, "GELBR");
    bn_fixture_add_target(fixture, 150, 50);
    bn_fixture_run_until(fixture, 60);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->transform.x_axis.x, <, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, ship), >, 10);
}

static void test_carrier_holds_range_regardless_of_guns(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, ROCK, 120, 40, 124, GROUND_ROW);
    fixture->weapons[CANNON].range = 0;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 20, 50, "ELBRAG");
    bn_fixture_add_target(fixture, 150, 50);
    bn_fixture_run_until(fixture, 40);
    assert_near(bn_fixture_get_ship(fixture, ship)->position.x, 90, 1);
}

static void test_captain_does_not_climb_after_bomber(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->weapons[FLYER_GUN] = (BnWeaponStats){
        .range = 30, .arc = 90, .falloff = 1, .speed = 30, .barrels = 1, .reload = 1};
    bn_fixture_get_module_stats(fixture, 'X')->weapon = FLYER_GUN;
    bn_fixture_get_module_stats(fixture, 'X')->aim = 90;
    fixture->weapons[CANNON].piercing = 0;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 100, 60, "ELLBR###G");
    bn_fixture_add_ship(fixture, BLUE, BN_SHIP_AIRSHIP, 100, 45, "EELLBRX");
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->position.y, >, 50);
}

static void test_captain_backs_away_from_near_enemy(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 92, 50, GUNSHIP);
    bn_fixture_add_target(fixture, 100, 50);
    bn_fixture_run_until(fixture, 20);
    assert_near(100 - bn_fixture_get_ship(fixture, ship)->position.x, 0.6 * 0.7 * 40, 1);
}

void add_ai_side_captain_tests(void)
{
    BN_ADD_TEST(test_captain_closes_to_gun_range);
    BN_ADD_TEST(test_captain_avoids_hills_rock_and_ships);
    BN_ADD_TEST(test_bomber_positions_above_target);
    BN_ADD_TEST(test_captain_detours_out_of_dead_end);
    BN_ADD_TEST(test_captain_closes_without_line_of_fire);
    BN_ADD_TEST(test_captain_flanks_around_obstacle);
    BN_ADD_TEST(test_bomber_descends_around_floating_rock);
    BN_ADD_TEST(test_captain_with_stern_guns_faces_away);
    BN_ADD_TEST(test_carrier_holds_range_regardless_of_guns);
    BN_ADD_TEST(test_captain_does_not_climb_after_bomber);
    BN_ADD_TEST(test_captain_backs_away_from_near_enemy);
}
