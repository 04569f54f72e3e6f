/* Crew jobs: manning, fetching, firefighting and repair. */
#include "suites.h"

/* A building whose gun needs one crew member, and a load for each shot. It has a target. */
static BnUnitId add_battery(BnBattleFixture *fixture, const char *rows)
{
    bn_fixture_get_module_stats(fixture, 'G')->crew = 1;
    fixture->weapons[CANNON].shots_per_load = 1;
    fixture->weapons[CANNON].range = 100;
    BnUnitId id = bn_fixture_add_ship(fixture, RED, BN_SHIP_BUILDING, 30, 70, rows);
    bn_fixture_add_target(fixture, 80, 75);
    return id;
}

static int count_shots_from(const char *rows)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    add_battery(fixture, rows);
    bn_fixture_run_until(fixture, 60);
    return bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0);
}

static void test_distant_magazine_reduces_fire_rate(void)
{
    g_assert_cmpint(count_shots_from("Q...........MG"), >=, 55);
    int distant = count_shots_from("QM...........G");
    g_assert_cmpint(distant, >, 8);
    g_assert_cmpint(distant, <, 30);
}

static void test_crew_routes_require_doors_and_ladders(void)
{
    const int at_hand = 2;
    g_assert_cmpint(count_shots_from("M#Q.G"), ==, at_hand);
    g_assert_cmpint(count_shots_from("M..\nQ.G"), ==, at_hand);
    g_assert_cmpint(count_shots_from("M..\nQHG"), >, 20);

    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, '.')->doors = BN_DOOR_RIGHT;
    add_battery(fixture, "M.QG");
    bn_fixture_run_until(fixture, 20);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, at_hand);
}

static void test_top_view_needs_no_ladders(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    add_battery(fixture, "M..\nQ.G");
    bn_fixture_run_until(fixture, 20);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DELIVER, 0), >, 5);
}

static void test_crew_reroute_around_destroyed_module(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = add_battery(fixture, " ..... \nMH...HG\n#Q#####");
    fixture->placements[0][13].x = -1;
    fixture->placements[0][13].y = 1;
    bn_fixture_run_until(fixture, 10);
    bn_fixture_destroy_module(fixture, ship, 9);
    int before = bn_fixture_count_events(fixture, BN_EVENT_DELIVER, 0);
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DELIVER, 0), >, before + 4);

    bn_fixture_destroy_module(fixture, ship, 3);
    bn_fixture_run_until(fixture, 45);
    before = bn_fixture_count_events(fixture, BN_EVENT_DELIVER, 0);
    bn_fixture_run_until(fixture, 70);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DELIVER, 0), ==, before);
}

static void test_unmanned_gun_does_not_fire(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = add_battery(fixture, "QMG");
    bn_fixture_get_module_stats(fixture, 'G')->crew = 5;
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 0);
    g_assert_cmpint(
        bn_module_get_idle_ticks(bn_fixture_get_module(fixture, ship, 3), BN_IDLE_CREW, 600), ==,
        600);
    g_assert_cmpint(bn_ship_get_gun_status(fixture->battle, bn_fixture_get_ship(fixture, ship), 2),
                    ==, BN_GUN_DISABLED);
}

static void test_single_gunner_fetches_ammunition(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    add_battery(fixture, "QM.G");
    bn_fixture_get_module_stats(fixture, 'Q')->housed = 1;
    bn_fixture_run_until(fixture, 60);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), >, 15);
}

static void test_magazine_stock_is_finite(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = add_battery(fixture, "QMG");
    bn_fixture_get_module_stats(fixture, 'M')->stores[BN_SUPPLY_AMMUNITION] = 5;
    fixture->weapons[CANNON].shots_per_load = 3;
    bn_fixture_run_until(fixture, 60);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 21);
    g_assert_cmpint(bn_fixture_get_module(fixture, ship, 2)->stock[BN_SUPPLY_AMMUNITION], ==, 0);
    g_assert_cmpint(bn_fixture_get_module(fixture, ship, 3)->idle, ==, BN_IDLE_AMMUNITION);
    assert_near(
        bn_hull_compute_derived_stats(bn_fixture_get_ship(fixture, ship)->hull).ammunition_time, 21,
        0.01);
}

static void test_engine_stops_without_coal(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'E')->coal_time = 3;
    bn_fixture_get_module_stats(fixture, 'C')->stores[BN_SUPPLY_COAL] = 4;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 20, 50, "EQCBL");
    assert_near(bn_hull_compute_derived_stats(bn_fixture_make_last_hull(fixture)).coal_time, 18,
                0.01);
    while (bn_fixture_step_until(fixture, 17.9))
        g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->thrust, ==, 100);
    bn_fixture_run_until(fixture, 18.1);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->thrust, ==, 0);
    g_assert_cmpint(bn_fixture_get_module(fixture, ship, 1)->idle, ==, BN_IDLE_COAL);
}

static void test_bridge_has_priority_over_gun(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'Q')->housed = 2;
    bn_fixture_get_module_stats(fixture, 'B')->crew =
        bn_fixture_get_module_stats(fixture, 'G')->crew = 1;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 20, 50, "BQL..G");
    bn_fixture_run_until(fixture, 1);
    g_assert_true(bn_fixture_get_ship(fixture, ship)->commanded);
    bn_fixture_queue_blast(
        fixture, bn_ref_get_position(fixture->battle, (BnRef){BN_UNIT_SHIP, 0, 0}), 30, 30);
    bn_fixture_run_until(fixture, 1.1);
    g_assert_false(bn_fixture_get_ship(fixture, ship)->commanded);
    bn_fixture_run_until(fixture, 5);
    g_assert_true(bn_fixture_get_ship(fixture, ship)->commanded);
    g_assert_cmpint(bn_fixture_get_module(fixture, ship, 6)->idle, ==, BN_IDLE_CREW);
}

static void test_partial_crews_merge(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'E')->crew = 2;
    bn_fixture_get_module_stats(fixture, 'Q')->housed = 3;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 20, 50, "EQLBE");
    bn_fixture_add_point_order(fixture, 1, bn_fixture_find_troop(fixture, SAILOR)->id,
                               BN_ORDER_HOLD, 0, 0);
    bn_fixture_restart(fixture);
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->thrust, ==, 100);
}

static void test_crew_extinguish_fire_with_water(void)
{
    for (int water = 0; water <= 1; water++) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        bn_fixture_get_module_stats(fixture, '#')->flammability = 1;
        BnUnitId ship =
            bn_fixture_add_ship(fixture, RED, BN_SHIP_BUILDING, 20, 70, water ? "WQ..#" : ".Q..#");
        bn_fixture_ignite_module(fixture, ship, 5);
        bn_fixture_run_until(fixture, 40);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_EXTINGUISH, 0), ==, water);
        g_assert_cmpint(bn_fixture_get_module(fixture, ship, 5)->state, ==,
                        water ? BN_MODULE_STANDING : BN_MODULE_DESTROYED);
    }
}

static void test_idle_crew_repair_at_stat_rate(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_BUILDING, 20, 70, "Q.");
    bn_fixture_damage_module(fixture, ship, 2, 50);
    bn_fixture_run_until(fixture, 11);
    assert_near(bn_fixture_get_module(fixture, ship, 2)->health, 70, 1.1);
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->health, ==, 200);
}

static void test_crew_member_obeys_move_and_steer(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_add_ship(fixture, RED, BN_SHIP_BUILDING, 20, 70, "Q.......");
    BnUnitId sailor = bn_fixture_find_troop(fixture, SAILOR)->id;
    bn_fixture_add_point_order(fixture, 0, sailor, BN_ORDER_MOVE, 21.5F, 79.5F);
    bn_fixture_add_point_order(fixture, 5, sailor, BN_ORDER_STEER, -1, 0);
    bn_fixture_restart(fixture);
    bn_fixture_run_until(fixture, 0.5);
    BnPoint route[16];
    int32_t count =
        bn_troop_get_route(fixture->battle, bn_fixture_get_troop(fixture, sailor), route, 16);
    assert_near(route[count - 1].x, 21.5, 0.01);
    assert_near(bn_troop_get_velocity(fixture->battle, bn_fixture_get_troop(fixture, sailor)).x, 3,
                0.01);
    bn_fixture_run_until(fixture, 5);
    assert_near(bn_troop_get_position(fixture->battle, bn_fixture_get_troop(fixture, sailor)).x,
                21.5, 0.31);
    bn_fixture_run_until(fixture, 10);
    assert_near(bn_troop_get_position(fixture->battle, bn_fixture_get_troop(fixture, sailor)).x,
                16.5, 0.31);
}

static void test_crew_velocity_includes_ship_rotation(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    bn_fixture_get_module_stats(fixture, 'E')->coal_time = 1;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 100, 50, "C....Q\nLBR..E");
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_STEER, 1, -1);
    bn_fixture_run_until(fixture, 0);
    int32_t count;
    const BnTroop *crew = bn_battle_get_troops(fixture->battle, &count);
    BnPoint before[4] = {0};
    do {
        for (int32_t i = 0; i < count; i++) {
            BnPoint now = bn_troop_get_position(fixture->battle, &crew[i]);
            BnPoint then =
                bn_add_scaled(now, bn_troop_get_velocity(fixture->battle, &crew[i]), -1.0F / 60);
            if (bn_battle_tick(fixture->battle) > 0)
                assert_near(bn_distance(then, before[i]), 0, 0.0005);
            before[i] = now;
        }
    } while (bn_fixture_step_until(fixture, 20));
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DELIVER, 0), >, 2);
}

void add_troop_crew_tests(void)
{
    BN_ADD_TEST(test_distant_magazine_reduces_fire_rate);
    BN_ADD_TEST(test_crew_routes_require_doors_and_ladders);
    BN_ADD_TEST(test_top_view_needs_no_ladders);
    BN_ADD_TEST(test_crew_reroute_around_destroyed_module);
    BN_ADD_TEST(test_unmanned_gun_does_not_fire);
    BN_ADD_TEST(test_single_gunner_fetches_ammunition);
    BN_ADD_TEST(test_magazine_stock_is_finite);
    BN_ADD_TEST(test_engine_stops_without_coal);
    BN_ADD_TEST(test_bridge_has_priority_over_gun);
    BN_ADD_TEST(test_partial_crews_merge);
    BN_ADD_TEST(test_crew_extinguish_fire_with_water);
    BN_ADD_TEST(test_idle_crew_repair_at_stat_rate);
    BN_ADD_TEST(test_crew_member_obeys_move_and_steer);
    BN_ADD_TEST(test_crew_velocity_includes_ship_rotation);
}
