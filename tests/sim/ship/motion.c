/* Ship movement, flooding and movement orders. */
#include "suites.h"

/* Weighs 100, flies at 10 cells per second, and turns about in 1.8 s. */
#define AIRSHIP "##L##\nREB.."
#define GUNSHIP "##L##\nREB.G"

static void test_speed_follows_thrust_to_weight(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId light = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 30, AIRSHIP);
    BnUnitId heavy =
        bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 50, "#####L####\nREB.......");
    bn_fixture_add_point_order(fixture, 0, light, BN_ORDER_MOVE, 190, 30);
    bn_fixture_add_point_order(fixture, 0, heavy, BN_ORDER_MOVE, 190, 50);
    bn_fixture_run_until(fixture, 6);
    assert_near(bn_fixture_get_ship(fixture, light)->velocity.x, 10, 0.01);
    assert_near(bn_fixture_get_ship(fixture, heavy)->velocity.x, 5, 0.01);
    assert_near(bn_hull_compute_derived_stats(bn_fixture_make_last_hull(fixture)).speed, 5, 0.001);
}

static void test_ceiling_follows_lift_to_weight(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'L')->lift = 120;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 50, 70, AIRSHIP);
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_MOVE, 50, 0);
    bn_fixture_run_until(fixture, 30);
    assert_near(bn_hull_compute_derived_stats(bn_fixture_make_last_hull(fixture)).ceiling, 40,
                0.01);
    assert_near(GROUND_ROW - bn_fixture_get_ship(fixture, ship)->bounds.bottom, 40, 0.3);
}

static void test_lift_loss_causes_fall_and_damage(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 50, 70, AIRSHIP);
    bn_fixture_run_until(fixture, 2);
    assert_near(bn_fixture_get_ship(fixture, ship)->position.y, 70, 0.01);
    bn_fixture_destroy_module(fixture, ship, 3);
    bn_fixture_run_until(fixture, 6);
    assert_near(bn_fixture_get_ship(fixture, ship)->bounds.bottom, GROUND_ROW, 0.001);
    g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_GROUND, ship), >, 50);
}

static void test_top_view_airship_crashes_without_lift(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 20, 50, AIRSHIP);
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_STEER, 0, -1);
    bn_fixture_run_until(fixture, 2);
    bn_fixture_destroy_module(fixture, ship, 3);
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_GROUND, ship), >, 0);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->velocity.x, ==, 0);
}

static void test_leaking_vessel_sinks_unless_pumped(void)
{
    for (int pumped = 0; pumped <= 1; pumped++) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        bn_fixture_fill_tiles(fixture, SEA, 0, 60, MAP_WIDTH, GROUND_ROW);
        bn_fixture_get_module_stats(fixture, 'E')->pump = pumped ? 2 : 0;
        BnUnitId ship =
            bn_fixture_add_ship(fixture, RED, BN_SHIP_VESSEL, 50, 20, "#####\nREB..\n#####");
        bn_fixture_run_until(fixture, 10);
        assert_near(bn_fixture_get_ship(fixture, ship)->bounds.bottom, 60.9, 0.05);
        g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->flood, ==, 0);
        bn_fixture_destroy_module(fixture, ship, 13);
        bn_fixture_run_until(fixture, 120);
        g_assert_cmpint(bn_fixture_get_ship(fixture, ship)->state, ==,
                        pumped ? BN_SHIP_FIGHTING : BN_SHIP_GONE);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DEFEATED, 0), ==, !pumped);
    }
}

static void test_landship_climbs_steps_but_not_cliffs(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, ROCK, 40, GROUND_ROW - 2, 60, GROUND_ROW);
    bn_fixture_fill_tiles(fixture, ROCK, 100, GROUND_ROW - 10, 110, GROUND_ROW);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_LANDSHIP, 20, 10, "#####\nREB..");
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_MOVE, 150, 0);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->bounds.bottom, ==, GROUND_ROW);
    bn_fixture_run_until(fixture, 40);
    assert_near(bn_fixture_get_ship(fixture, ship)->bounds.right, 100, 0.2);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->bounds.bottom, ==, GROUND_ROW);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->health, >, 990);
}

static void test_building_does_not_move(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId fort = bn_fixture_add_ship(fixture, RED, BN_SHIP_BUILDING, 20, 90, "EG\n##");
    bn_fixture_add_target(fixture, 150, 70);
    bn_fixture_add_point_order(fixture, 0, fort, BN_ORDER_MOVE, 100, 0);
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, fort)->position.x, ==, 20);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, fort)->bounds.bottom, ==, GROUND_ROW);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SKIPPED, fort), ==, 1);
}

static void test_ram_stat_shifts_collision_damage(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        for (int edge = 1; edge <= 2; edge++) {
            BnBattleFixture *fixture = bn_fixture_new(view);
            bn_fixture_get_module_stats(fixture, '.')->ram =
                bn_fixture_get_module_stats(fixture, '#')->ram = (float)edge;
            BnUnitId rammer = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 20, 50, AIRSHIP);
            BnUnitId victim = bn_fixture_add_target(fixture, 80, 50);
            bn_fixture_add_order(fixture, 0, rammer, BN_ORDER_RAM)->target = victim;
            while (!bn_fixture_find_event(fixture, BN_EVENT_COLLIDE, 0))
                g_assert_true(bn_fixture_step_until(fixture, 20));
            float taken = bn_fixture_sum_damage(fixture, BN_CAUSE_RAM, rammer);
            g_assert_cmpfloat(taken, >, 5);
            assert_near(bn_fixture_sum_damage(fixture, BN_CAUSE_RAM, victim), taken * edge * edge,
                        0.1);
            g_assert_cmpfloat(bn_fixture_get_ship(fixture, victim)->momentum.x, >, 1);
        }
    }
}

static void test_rock_stops_steered_ship(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        BnBattleFixture *fixture = bn_fixture_new(view);
        bn_fixture_fill_tiles(fixture, FLOATING_ROCK, 60, 0, 61, GROUND_ROW);
        bn_fixture_get_module_stats(fixture, '.')->health =
            bn_fixture_get_module_stats(fixture, '#')->health = 1e4F;
        BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 20, 50, AIRSHIP);
        bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_STEER, view == BN_VIEW_SIDE,
                                   view == BN_VIEW_SIDE ? 0 : -1);
        bn_fixture_run_until(fixture, 15);
        assert_near(bn_fixture_get_ship(fixture, ship)->bounds.right, 59.9, 0.11);
        g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_GROUND, ship), >, 0);
    }
}

static void test_hold_lasts_until_release(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 50, GUNSHIP);
    bn_fixture_add_target(fixture, 150, 50);
    bn_fixture_add_order(fixture, 0, ship, BN_ORDER_HOLD);
    bn_fixture_add_order(fixture, 10, ship, BN_ORDER_RELEASE);
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->position.x, ==, 10);
    bn_fixture_run_until(fixture, 15);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->position.x, >, 30);
}

static void test_turn_about_requires_rudder(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        BnBattleFixture *fixture = bn_fixture_new(view);
        BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 50, 50, AIRSHIP);
        bn_fixture_add_order(fixture, 0, ship, BN_ORDER_TURN);
        bn_fixture_add_order(fixture, 10, ship, BN_ORDER_TURN);
        bn_fixture_run_until(fixture, 1);
        g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->transform.x_axis.x, >, 0);
        bn_fixture_run_until(fixture, 10);
        assert_near(bn_fixture_get_ship(fixture, ship)->transform.x_axis.x, -1, 0.001);
        bn_fixture_destroy_module(fixture, ship, 6);
        bn_fixture_run_until(fixture, 30);
        assert_near(bn_fixture_get_ship(fixture, ship)->transform.x_axis.x, -1, 0.001);
    }
}

static void test_turning_circle_matches_derived_stats(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    bn_fixture_fill_tiles(fixture, SEA, 0, 0, MAP_WIDTH, MAP_HEIGHT);
    bn_fixture_get_module_stats(fixture, 'R')->turn = 40;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_VESSEL, 100, 30, AIRSHIP);
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_STEER, 1, -1);
    bn_fixture_run_until(fixture, 5);
    BnBox track = bn_box_make_square(bn_fixture_get_ship(fixture, ship)->position, 0);
    while (bn_fixture_step_until(fixture, 15))
        track = bn_box_unite(track,
                             bn_box_make_square(bn_fixture_get_ship(fixture, ship)->position, 0));
    assert_near(track.right - track.left,
                bn_hull_compute_derived_stats(bn_fixture_make_last_hull(fixture)).turning_circle,
                0.1);
}

static void test_shallow_water_stops_vessel(void)
{
    for (BnWater draught = BN_WATER_SURF; draught <= BN_WATER_SHALLOWS; draught++) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
        fixture->rules[AIR].water = BN_WATER_SURF;
        bn_fixture_fill_tiles(fixture, SEA, 0, 0, 50, MAP_HEIGHT);
        BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_VESSEL, 40, 50, AIRSHIP);
        fixture->blueprints[0].draught = draught;
        bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_STEER, 0, -1);
        bn_fixture_run_until(fixture, 8);
        g_assert_cmpint(bn_fixture_get_ship(fixture, ship)->bounds.right > 50.01F, ==,
                        draught == BN_WATER_SURF);
    }
}

static void test_steering_requires_bridge(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 50, AIRSHIP);
    bn_fixture_add_point_order(fixture, 1, ship, BN_ORDER_MOVE, 100, 50);
    bn_fixture_destroy_module(fixture, ship, 8);
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->position.x, ==, 10);
}

static void test_order_for_missing_unit_is_skipped(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 10, 50, AIRSHIP);
    bn_fixture_add_order(fixture, 2, ship, BN_ORDER_HOLD);
    bn_fixture_add_order(fixture, 1, 77, BN_ORDER_HOLD);
    bn_fixture_run_until(fixture, 3);
    const BnEvent *skipped = bn_fixture_find_event(fixture, BN_EVENT_SKIPPED, 0);
    g_assert_cmpint(skipped->tick, ==, 61);
    g_assert_cmpint(skipped->detail, ==, 1);
    g_assert_cmpuint(skipped->source_id, ==, 77);
    g_assert_cmpint(bn_fixture_find_event(fixture, BN_EVENT_ORDER, 0)->tick, ==, 121);
}

static void test_damaged_hull_leaks_before_destruction(void)
{
    for (int damage = 40; damage <= 60; damage += 20) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        bn_fixture_fill_tiles(fixture, SEA, 0, 60, MAP_WIDTH, GROUND_ROW);
        BnUnitId ship =
            bn_fixture_add_ship(fixture, RED, BN_SHIP_VESSEL, 50, 20, "#####\nREB..\n#####");
        bn_fixture_damage_module(fixture, ship, 13, (float)damage);
        bn_fixture_run_until(fixture, 5);
        g_assert_cmpint(bn_fixture_get_ship(fixture, ship)->flood > 0, ==, damage > 50);
    }
}

static void test_non_vessel_floods_in_water(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, SEA, 0, 60, MAP_WIDTH, GROUND_ROW);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_LANDSHIP, 50, 20, "#####\nREB..");
    bn_fixture_run_until(fixture, 7);
    g_assert_cmpint(bn_fixture_get_ship(fixture, ship)->state, ==, BN_SHIP_FIGHTING);
    bn_fixture_run_until(fixture, 9);
    g_assert_cmpint(bn_fixture_get_ship(fixture, ship)->state, ==, BN_SHIP_SINKING);
}

static void test_tile_cost_slows_landship(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->rules[ROCK].cost = 4;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_LANDSHIP, 20, 70, "#####\nREB..");
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_MOVE, 150, 0);
    bn_fixture_run_until(fixture, 5);
    assert_near(bn_fixture_get_ship(fixture, ship)->velocity.x, 2.5, 0.01);
}

void add_ship_motion_tests(void)
{
    BN_ADD_TEST(test_speed_follows_thrust_to_weight);
    BN_ADD_TEST(test_ceiling_follows_lift_to_weight);
    BN_ADD_TEST(test_lift_loss_causes_fall_and_damage);
    BN_ADD_TEST(test_top_view_airship_crashes_without_lift);
    BN_ADD_TEST(test_leaking_vessel_sinks_unless_pumped);
    BN_ADD_TEST(test_landship_climbs_steps_but_not_cliffs);
    BN_ADD_TEST(test_building_does_not_move);
    BN_ADD_TEST(test_ram_stat_shifts_collision_damage);
    BN_ADD_TEST(test_rock_stops_steered_ship);
    BN_ADD_TEST(test_hold_lasts_until_release);
    BN_ADD_TEST(test_turn_about_requires_rudder);
    BN_ADD_TEST(test_turning_circle_matches_derived_stats);
    BN_ADD_TEST(test_shallow_water_stops_vessel);
    BN_ADD_TEST(test_steering_requires_bridge);
    BN_ADD_TEST(test_order_for_missing_unit_is_skipped);
    BN_ADD_TEST(test_damaged_hull_leaks_before_destruction);
    BN_ADD_TEST(test_non_vessel_floods_in_water);
    BN_ADD_TEST(test_tile_cost_slows_landship);
}
