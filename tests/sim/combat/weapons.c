/* Guns, their patterns and their shots. */
#include "suites.h"

/* A stationary ship. Its gun is module 3, with the muzzle at (21.5, 50). */
static BnUnitId add_gunship(BnBattleFixture *fixture)
{
    return bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "LPG");
}

static int count_shots_at(BnBattleFixture *fixture, float x, float y)
{
    add_gunship(fixture);
    bn_fixture_add_target(fixture, x, y);
    bn_fixture_run_until(fixture, 10);
    return bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0);
}

static void test_shot_has_flight_time(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->weapons[CANNON].speed = 10;
    count_shots_at(fixture, 53, 50);
    assert_near(bn_fixture_find_event(fixture, BN_EVENT_HIT, 0)->tick -
                    bn_fixture_find_event(fixture, BN_EVENT_SHOT, 0)->tick,
                180, 2);
    assert_near(bn_fixture_find_event(fixture, BN_EVENT_HIT, 0)->position.x, 51.5, 0.01);
}

static void test_gun_respects_reload_range_and_arc(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        g_assert_cmpint(count_shots_at(bn_fixture_new(view), 50, 50), ==, 10);
        g_assert_cmpint(count_shots_at(bn_fixture_new(view), 70, 50), ==, 0);
        g_assert_cmpint(count_shots_at(bn_fixture_new(view), 40, 36), ==, 10);
        g_assert_cmpint(count_shots_at(bn_fixture_new(view), 30, 30), ==, 0);
    }
}

static void test_arc_rotates_with_ship(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    add_gunship(fixture);
    fixture->ships[0].heading = 90;
    bn_fixture_add_target(fixture, 40, 50);
    BnUnitId ahead = bn_fixture_add_target(fixture, 20, 80);
    bn_fixture_run_until(fixture, 3);
    g_assert_cmpuint(bn_fixture_find_event(fixture, BN_EVENT_HIT, 0)->target_id, ==, ahead);
}

static void test_spread_limits_shot_deviation(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->weapons[CANNON].spread = 20;
    fixture->weapons[CANNON].reload = 0.05F;
    BnUnitId ship = add_gunship(fixture);
    bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 55, 50, "L");
    fixture->weapons[CANNON].piercing = 0;
    float widest = 0;
    while (bn_fixture_step_until(fixture, 10))
        widest = bn_max(widest, fabsf(bn_fixture_get_module(fixture, ship, 3)->gun.direction.y));
    assert_near(widest, bn_make_direction(19.5F).y, 0.01);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_MISS, 0), >, 150);
}

static void test_aim_leads_target_and_compensates_gravity(void)
{
    for (int gravity = 0; gravity <= 1; gravity++) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        fixture->weapons[CANNON].speed = 15;
        fixture->weapons[CANNON].gravity = (float)gravity;
        fixture->weapons[CANNON].piercing = 0;
        add_gunship(fixture);
        bn_fixture_add_point_order(
            fixture, 0, bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 45, 72, "LL"),
            BN_ORDER_STEER, 0, -1);
        bn_fixture_run_until(fixture, 12);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, 0), >=, 8);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_MISS, 0), <=, 1);
    }
}

static void test_terrain_blocks_shots_and_aiming(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        BnBattleFixture *fixture = bn_fixture_new(view);
        bn_fixture_fill_tiles(fixture, ROCK, 35, 46, 36, GROUND_ROW);
        fixture->weapons[CANNON].speed = 480;
        g_assert_cmpint(count_shots_at(fixture, 50, 50), ==, 0);
        bn_fixture_add_point_order(fixture, 0, 1, BN_ORDER_AIM, 50, 50);
        bn_fixture_add_order(fixture, 1, 1, BN_ORDER_FIRE);
        bn_fixture_restart(fixture);
        bn_fixture_run_until(fixture, 3);
        g_assert_cmpint(bn_fixture_find_event(fixture, BN_EVENT_MISS, 0)->cause, ==,
                        BN_CAUSE_GROUND);
        assert_near(bn_fixture_find_event(fixture, BN_EVENT_MISS, 0)->position.x, 35, 0.01);
    }
}

static void test_ballistic_shot_clears_wall(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, ROCK, 35, 46, 36, GROUND_ROW);
    fixture->weapons[CANNON].gravity = 1;
    fixture->weapons[CANNON].speed = 12;
    count_shots_at(fixture, 50, 50);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, 0), >, 5);
}

static void test_own_ship_blocks_gun(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "LG#");
    bn_fixture_add_target(fixture, 50, 50);
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 0);
    bn_fixture_destroy_module(fixture, ship, 3);
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 5);
}

static void test_guns_select_targets_and_prefer_ordered_target(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 100, 50, "GLG");
    fixture->placements[0][0].flip = true;
    BnUnitId behind = bn_fixture_add_target(fixture, 70, 50);
    BnUnitId near = bn_fixture_add_target(fixture, 115, 45);
    BnUnitId far = bn_fixture_add_target(fixture, 130, 60);
    bn_fixture_add_order(fixture, 5, ship, BN_ORDER_TARGET)->target = far;
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpuint(
        bn_ref_get_id(fixture->battle, bn_fixture_get_module(fixture, ship, 3)->gun.target), ==,
        near);
    bn_fixture_run_until(fixture, 7);
    g_assert_cmpuint(
        bn_ref_get_id(fixture->battle, bn_fixture_get_module(fixture, ship, 3)->gun.target), ==,
        far);
    g_assert_cmpuint(
        bn_ref_get_id(fixture->battle, bn_fixture_get_module(fixture, ship, 1)->gun.target), ==,
        behind);
}

static void test_patterns_are_all_divisors(void)
{
    for (int barrels = 1; barrels <= BN_MAX_BARRELS; barrels++) {
        const BnPatterns *patterns = bn_get_firing_patterns(barrels);
        int count = 0;
        for (int volley = barrels; volley > 0; volley--) {
            if (barrels % volley == 0)
                g_assert_cmpint(patterns->volleys[count++], ==, volley);
        }
        g_assert_cmpint(patterns->count, ==, count);
    }
    g_assert_cmpint(bn_fit_volley(6, 0), ==, 6);
    g_assert_cmpint(bn_fit_volley(6, 5), ==, 3);
}

/* Its reload time is not a whole number of ticks. */
static BnBattleFixture *create_multi_barrel_fixture(int barrels, int volley)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->weapons[CANNON].barrels = barrels;
    fixture->weapons[CANNON].volley = volley;
    fixture->weapons[CANNON].reload = 1.3F + 1.0F / 240;
    fixture->weapons[CANNON].power = 0.25F;
    fixture->weapons[CANNON].piercing = 0;
    add_gunship(fixture);
    bn_fixture_add_target(fixture, 40, 50);
    return fixture;
}

static int measure_ticks_to_shot(const BnBattleFixture *fixture, int earlier)
{
    return bn_fixture_find_event(fixture, BN_EVENT_SHOT, earlier)->tick -
           bn_fixture_find_event(fixture, BN_EVENT_SHOT, 0)->tick;
}

static void test_all_patterns_have_equal_fire_and_power_rates(void)
{
    const int banks[] = {6, 7, 32};
    for (size_t bank = 0; bank < G_N_ELEMENTS(banks); bank++) {
        const BnPatterns *patterns = bn_get_firing_patterns(banks[bank]);
        for (int i = 0; i < patterns->count; i++) {
            BnBattleFixture *fixture =
                create_multi_barrel_fixture(banks[bank], patterns->volleys[i]);
            bn_fixture_run_until(fixture, 54);
            g_assert_cmpfloat(bn_fixture_find_event(fixture, BN_EVENT_SHOT, 0)->amount, ==,
                              patterns->volleys[i]);
            g_assert_cmpint(measure_ticks_to_shot(fixture, patterns->volleys[i] - 1), ==, 0);
            g_assert_cmpint(measure_ticks_to_shot(fixture, patterns->volleys[i]), >, 0);
            g_assert_cmpint(measure_ticks_to_shot(fixture, 40 * banks[bank]), ==, 40 * 78 + 10);
            g_assert_cmpfloat(bn_fixture_get_ship(fixture, 1)->power_drawn, ==,
                              0.25 * bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0));
        }
    }
}

static void test_pattern_change_preserves_shot_count(void)
{
    BnBattleFixture *fixture = create_multi_barrel_fixture(6, 1);
    const int volleys[] = {6, 2, 3, 1, 6, 3, 2, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(volleys); i++)
        bn_fixture_add_order(fixture, 1.1 + 1.7 * (double)i, 1, BN_ORDER_PATTERN)->volley =
            volleys[i];
    bn_fixture_run_until(fixture, 54);
    g_assert_cmpint(measure_ticks_to_shot(fixture, 40 * 6), ==, 40 * 78 + 10);

    float largest = 0;
    for (int i = 0; i < 100; i++) {
        const BnEvent *shot = bn_fixture_find_event(fixture, BN_EVENT_SHOT, i);
        largest = bn_max(largest, shot->amount);
        /* The barrels fire in sequence, from the top. */
        assert_near(shot->position.y, 49.5 + (i % 6 + 0.5) / 6, 0.001);
    }
    g_assert_cmpfloat(largest, ==, 6);
}

static void test_volley_waits_for_power(void)
{
    BnBattleFixture *fixture = create_multi_barrel_fixture(6, 6);
    fixture->weapons[CANNON].power = 10;
    while (bn_fixture_step_until(fixture, 60))
        g_assert_cmpfloat(bn_fixture_get_ship(fixture, 1)->power, >=, 0);
    /* A reserve of 100 plus 10 per second powers 11 volleys of 60. */
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 66);
    g_assert_cmpint(
        bn_module_get_idle_ticks(bn_fixture_get_module(fixture, 1, 3), BN_IDLE_POWER, 3600), >,
        2400);
}

static void test_manual_aim_fires_only_on_order(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "LG\n#G");
    fixture->weapons[CANNON].gravity = 1;
    bn_fixture_add_target(fixture, 40, 40);
    BnUnitId aimed_at = bn_fixture_add_target(fixture, 50, 60);
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_AIM, 50, 60);
    bn_fixture_add_order(fixture, 2, ship, BN_ORDER_FIRE)->module = 4;
    bn_fixture_add_order(fixture, 2.1, ship, BN_ORDER_FIRE)->module = 4;
    bn_fixture_add_order(fixture, 4, ship, BN_ORDER_FIRE);
    bn_fixture_add_order(fixture, 8, ship, BN_ORDER_RELEASE);
    bn_fixture_run_until(fixture, 4);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 1);
    bn_fixture_run_until(fixture, 8);
    g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_PIERCING, aimed_at), ==, 30);
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 7);
}

static void test_firing_at_troops_requires_troop_range(void)
{
    for (int range = 0; range <= 30; range += 15) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        fixture->weapons[CANNON].troop_range = (float)range;
        add_gunship(fixture);
        BnUnitId flyer = bn_fixture_add_troop(fixture, BLUE, OTHER_FLYER, 40, 50);
        bn_fixture_run_until(fixture, 5);
        g_assert_cmpint(bn_fixture_get_troop(fixture, flyer)->state, ==,
                        range == 30 ? BN_TROOP_DEAD : BN_TROOP_FLYING);
    }
}

static int count_hits_on_plane(float speed)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnWeaponStats *gun = &fixture->weapons[CANNON];
    gun->troop_range = 100;
    gun->arc = 360;
    gun->reload = 0.1F;
    gun->piercing = 0;
    gun->tracking_error = 0.4F;
    fixture->types[OTHER_FLYER].airspeed = fixture->types[OTHER_FLYER].min_airspeed = speed;
    add_gunship(fixture);
    bn_fixture_add_troop(fixture, BLUE, OTHER_FLYER, 40, 30);
    bn_fixture_run_until(fixture, 30);
    return bn_fixture_count_events(fixture, BN_EVENT_HIT, 0);
}

static void test_faster_flyer_is_hit_less(void)
{
    g_assert_cmpint(count_hits_on_plane(1), >, 270);
    g_assert_cmpint(count_hits_on_plane(8), <, 100);
}

static void test_terrain_troops_approach_and_fight(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        BnBattleFixture *fixture = bn_fixture_new(view);
        fixture->parts.scene.victory = true;
        bn_fixture_add_troop(fixture, RED, MARINE, 20.5F, GROUND_ROW - 0.5F);
        bn_fixture_add_troop(fixture, BLUE, DUMMY, 40.5F, GROUND_ROW - 0.5F);
        bn_fixture_run_until(fixture, 30);
        g_assert_cmpint(bn_battle_outcome(fixture->battle).winner, ==, RED);
    }
}

static void test_side_map_water_stops_shot(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, SEA, 0, 60, MAP_WIDTH, GROUND_ROW);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 50, "LG");
    bn_fixture_add_point_order(fixture, 0, ship, BN_ORDER_AIM, 80, 70);
    bn_fixture_add_order(fixture, 1, ship, BN_ORDER_FIRE);
    bn_fixture_run_until(fixture, 3);
    g_assert_cmpint(bn_fixture_find_event(fixture, BN_EVENT_MISS, 0)->cause, ==, BN_CAUSE_WATER);
    assert_near(bn_fixture_find_event(fixture, BN_EVENT_MISS, 0)->position.y, 60, 0.01);
}

void add_combat_weapons_tests(void)
{
    BN_ADD_TEST(test_shot_has_flight_time);
    BN_ADD_TEST(test_gun_respects_reload_range_and_arc);
    BN_ADD_TEST(test_arc_rotates_with_ship);
    BN_ADD_TEST(test_spread_limits_shot_deviation);
    BN_ADD_TEST(test_aim_leads_target_and_compensates_gravity);
    BN_ADD_TEST(test_terrain_blocks_shots_and_aiming);
    BN_ADD_TEST(test_ballistic_shot_clears_wall);
    BN_ADD_TEST(test_own_ship_blocks_gun);
    BN_ADD_TEST(test_guns_select_targets_and_prefer_ordered_target);
    BN_ADD_TEST(test_patterns_are_all_divisors);
    BN_ADD_TEST(test_all_patterns_have_equal_fire_and_power_rates);
    BN_ADD_TEST(test_pattern_change_preserves_shot_count);
    BN_ADD_TEST(test_volley_waits_for_power);
    BN_ADD_TEST(test_manual_aim_fires_only_on_order);
    BN_ADD_TEST(test_firing_at_troops_requires_troop_range);
    BN_ADD_TEST(test_faster_flyer_is_hit_less);
    BN_ADD_TEST(test_terrain_troops_approach_and_fight);
    BN_ADD_TEST(test_side_map_water_stops_shot);
}
