/* Flight, strafing and interception. */
#include "suites.h"

static void make_plane(BnTroopStats *type)
{
    type->airspeed = 15;
    type->min_airspeed = 7;
    type->acceleration = 18;
    type->launch_speed = 16;
}

/* A stationary ship that houses one flyer. */
static BnUnitId add_carrier(BnBattleFixture *fixture, float x, float y)
{
    bn_fixture_get_module_stats(fixture, 'A')->housed = 1;
    return bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, x, y, "LA");
}

static float find_max_x(float overshoot, BnPoint *end)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->types[FLYER].overshoot = overshoot;
    BnUnitId flyer = bn_fixture_add_troop(fixture, RED, FLYER, 20, 20);
    bn_fixture_add_point_order(fixture, 0, flyer, BN_ORDER_MOVE, 80, 40);
    float furthest = 0;
    while (bn_fixture_step_until(fixture, 10)) {
        furthest = bn_max(furthest, bn_fixture_get_troop(fixture, flyer)->position.x);
        g_assert_cmpfloat(bn_length(bn_fixture_get_troop(fixture, flyer)->velocity), <=, 12.001);
    }
    *end = bn_fixture_get_troop(fixture, flyer)->position;
    return furthest;
}

static void test_flyer_overshoot_follows_stat(void)
{
    BnPoint end;
    assert_near(find_max_x(0, &end), 80, 0.005);
    assert_near(bn_distance(end, (BnPoint){80, 40}), 0, 0.001);
    float past = 80.2F;
    for (int quarters = 1; quarters <= 4; quarters++) {
        float further = find_max_x((float)quarters / 4, &end);
        g_assert_cmpfloat(further, >, past);
        past = further;
    }
}

static void test_ground_avoidance_levels_then_pulls_up(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_fill_tiles(fixture, ROCK, 100, 72, 120, GROUND_ROW);
    BnUnitId id = bn_fixture_add_troop(fixture, RED, FLYER, 10, 70);
    bn_fixture_add_point_order(fixture, 0, id, BN_ORDER_MOVE, 190, 79.5F);
    int seen[BN_AVOID_DISABLED + 1] = {0};
    BnPoint before = {0};
    while (bn_fixture_step_until(fixture, 30)) {
        const BnTroop *flyer = bn_fixture_get_troop(fixture, id);
        seen[flyer->internal->flight.avoidance]++;
        /* The airspeed limit may slightly reduce the speed on either axis. */
        if (flyer->internal->flight.avoidance == BN_AVOID_LEVEL)
            g_assert_cmpfloat(flyer->velocity.y, <=, before.y + 0.02 * fabsf(before.y));
        if (flyer->internal->flight.avoidance == BN_AVOID_PULL_UP) {
            g_assert_cmpfloat(flyer->velocity.y, <, before.y);
            g_assert_cmpfloat(flyer->velocity.x, <=, before.x);
        }
        before = flyer->velocity;
    }
    for (int rule = 0; rule <= BN_AVOID_DISABLED; rule++)
        g_assert_cmpint(seen[rule], >, 0);
    assert_near(bn_distance(bn_fixture_get_troop(fixture, id)->position, (BnPoint){190, 79.5F}), 0,
                0.01);
}

static void test_plane_clears_hill_and_strafes_above_low_building(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    for (int height = 1; height <= 15; height++)
        bn_fixture_fill_tiles(fixture, ROCK, 50 + height, GROUND_ROW - height, 90 - height,
                              GROUND_ROW);
    add_carrier(fixture, 10, 72);
    bn_fixture_get_module_stats(fixture, '#')->health = 1e5F;
    BnUnitId hut = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_BUILDING, 130, 70, "####\n####");
    float highest = GROUND_ROW;
    while (bn_fixture_step_until(fixture, 30)) {
        const BnTroop *plane = bn_fixture_find_troop(fixture, FLYER);
        if (!bn_troop_is_airborne(plane))
            continue;
        g_assert_cmpint(fixture->cells[(int)plane->position.y][(int)plane->position.x], ==, AIR);
        g_assert_true(plane->position.x > 100 || plane->velocity.x > 0);
        highest = bn_min(highest, plane->position.y);
    }
    g_assert_cmpfloat(highest, >, GROUND_ROW - 15 - 10);
    g_assert_cmpfloat(bn_fixture_find_troop(fixture, FLYER)->internal->flight.line[0].y, ==,
                      GROUND_ROW - 3.5);
    g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_PIERCING, hut), >, 50);
}

static void test_flyers_ignore_floating_rock_and_top_view_terrain(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        BnBattleFixture *fixture = bn_fixture_new(view);
        bn_fixture_fill_tiles(fixture, view == BN_VIEW_TOP ? ROCK : FLOATING_ROCK, 40, 20, 60, 60);
        BnUnitId flyer = bn_fixture_add_troop(fixture, RED, FLYER, 20, 40);
        bn_fixture_add_point_order(fixture, 0, flyer, BN_ORDER_MOVE, 80, 40);
        while (bn_fixture_step_until(fixture, 10))
            g_assert_cmpfloat(bn_fixture_get_troop(fixture, flyer)->position.y, ==, 40);
        assert_near(bn_fixture_get_troop(fixture, flyer)->position.x, 80, 0.01);
    }
}

static void test_plane_launches_straight_then_turns(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    add_carrier(fixture, 50, 60);
    bn_fixture_add_target(fixture, 70, 5);
    while (!bn_fixture_find_event(fixture, BN_EVENT_LAUNCH, 0))
        g_assert_true(bn_fixture_step_until(fixture, 2));
    const BnTroop *plane = bn_fixture_find_troop(fixture, FLYER);
    g_assert_cmpint(plane->state, ==, BN_TROOP_LAUNCHING);
    g_assert_cmpfloat(plane->velocity.x, ==, 16);
    double start = bn_battle_tick(fixture->battle) / 60.0;
    bn_fixture_run_until(fixture, start + 0.25);
    assert_near(plane->velocity.y, 0, 0.5);
    bn_fixture_run_until(fixture, start + 1.6);
    g_assert_cmpfloat(plane->velocity.y, <, -8);
    g_assert_cmpint(plane->state, ==, BN_TROOP_STRAFING);
}

static void test_zero_launch_speed_adds_no_velocity(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    add_carrier(fixture, 50, 60);
    bn_fixture_add_target(fixture, 90, 60);
    while (!bn_fixture_find_event(fixture, BN_EVENT_LAUNCH, 0))
        g_assert_true(bn_fixture_step_until(fixture, 2));
    g_assert_cmpfloat(bn_length(bn_fixture_find_troop(fixture, FLYER)->velocity), ==, 0);
}

static void test_hangar_respects_launch_interval_and_permission(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId carrier = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 60, "LA");
    fixture->ships[0].launches = false;
    bn_fixture_add_target(fixture, 90, 60);
    bn_fixture_add_order(fixture, 5, carrier, BN_ORDER_LAUNCH);
    bn_fixture_add_order(fixture, 15, carrier, BN_ORDER_RECALL);
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpint(bn_fixture_find_event(fixture, BN_EVENT_LAUNCH, 0)->tick, >, 300);
    g_assert_cmpint(bn_fixture_find_event(fixture, BN_EVENT_LAUNCH, 1)->tick -
                        bn_fixture_find_event(fixture, BN_EVENT_LAUNCH, 0)->tick,
                    ==, 120);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_LAUNCH, 0), ==, 2);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_LAND, 0), ==, 2);
}

static void test_strafing_plane_reverses_without_stopping(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    BnUnitId id = bn_fixture_add_troop(fixture, RED, FLYER, 20, 20);
    BnUnitId target = bn_fixture_add_target(fixture, 100, 50);
    int turns = 0;
    float before = 7;
    while (bn_fixture_step_until(fixture, 40)) {
        const BnTroop *plane = bn_fixture_get_troop(fixture, id);
        g_assert_cmpfloat(fabsf(plane->velocity.x), >=, 7);
        g_assert_cmpfloat(plane->internal->flight.line[0].y, ==, plane->internal->flight.line[1].y);
        assert_near(plane->internal->flight.line[0].y, 50, 1.5);
        if (plane->velocity.x * before < 0) {
            turns++;
            g_assert_cmpfloat(plane->velocity.x, ==, -before);
            g_assert_cmpfloat(fabsf(plane->position.x - 100), >, 11);
            assert_near(plane->position.y, 50, 8);
        }
        before = plane->velocity.x;
    }
    assert_near(turns, 10, 2);
    g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_PIERCING, target), >=, 10 * turns);
}

static void test_top_view_attack_line_follows_approach(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    make_plane(&fixture->types[FLYER]);
    BnUnitId id = bn_fixture_add_troop(fixture, RED, FLYER, 70, 10);
    bn_fixture_add_target(fixture, 100, 50);
    bn_fixture_run_until(fixture, 1);
    const BnFlight *flight = &bn_fixture_get_troop(fixture, id)->internal->flight;
    assert_near(bn_normalize(bn_subtract(flight->line[1], flight->line[0])).y, 0.8, 0.01);
    while (bn_fixture_step_until(fixture, 30))
        g_assert_cmpfloat(bn_length(bn_fixture_get_troop(fixture, id)->velocity), >, 6.999);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, id), >, 8);
}

static void test_plane_returns_to_refuel_or_rearm_and_relaunches(void)
{
    for (int test = 0; test < 4; test++) {
        BnBattleFixture *fixture = bn_fixture_new(test / 2);
        make_plane(&fixture->types[FLYER]);
        fixture->types[FLYER].fuel = test % 2 ? 25 : 0;
        fixture->types[FLYER].shots = test % 2 ? 0 : 4;
        add_carrier(fixture, 40, 20);
        bn_fixture_add_target(fixture, 100, 60);
        bn_fixture_run_until(fixture, 120);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_LAND, 0), >=, 3);
        g_assert_cmpint(bn_fixture_find_troop(fixture, FLYER)->state, !=, BN_TROOP_DEAD);
        assert_near(bn_fixture_find_event(fixture, BN_EVENT_LAUNCH, 1)->tick -
                        bn_fixture_find_event(fixture, BN_EVENT_LAND, 0)->tick,
                    300, 1);
    }
}

static void test_plane_without_hangar_crashes_without_fuel(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    fixture->types[FLYER].fuel = 10;
    BnUnitId plane = bn_fixture_add_troop(fixture, RED, FLYER, 50, 50);
    bn_fixture_run_until(fixture, 10.5);
    g_assert_cmpint(bn_fixture_get_troop(fixture, plane)->state, ==, BN_TROOP_CRASHING);
    bn_fixture_run_until(fixture, 15);
    g_assert_cmpint(bn_fixture_find_event(fixture, BN_EVENT_DESTROYED, 0)->cause, ==,
                    BN_CAUSE_FUEL);
    assert_near(bn_fixture_find_event(fixture, BN_EVENT_DESTROYED, 0)->position.y, GROUND_ROW - 0.5,
                0.5);
}

static void test_plane_lands_at_other_hangar_after_loss(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    fixture->types[FLYER].shots = 2;
    BnUnitId lost = add_carrier(fixture, 40, 20);
    BnUnitId other = add_carrier(fixture, 20, 50);
    bn_fixture_add_target(fixture, 100, 60);
    bn_fixture_run_until(fixture, 2);
    bn_fixture_destroy_module(fixture, lost, 2);
    bn_fixture_run_until(fixture, 30);
    g_assert_cmpuint(bn_ref_get_id(fixture->battle, bn_fixture_find_troop(fixture, FLYER)->home),
                     ==, other);
    g_assert_cmpint(
        bn_fixture_count_events(fixture, BN_EVENT_LAND, bn_fixture_find_troop(fixture, FLYER)->id),
        >, 0);
}

static void test_plane_takes_no_crew_job(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    fixture->types[FLYER].works = true;
    bn_fixture_get_module_stats(fixture, 'E')->crew = 1;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 50, "LAE");
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpint(bn_fixture_get_module(fixture, ship, 3)->idle, ==, BN_IDLE_CREW);
    g_assert_cmpint(bn_fixture_find_troop(fixture, FLYER)->state, ==, BN_TROOP_DOCKED);
}

static void test_interceptor_prefers_flyers_to_ships(void)
{
    for (int intercepts = 0; intercepts <= 1; intercepts++) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        make_plane(&fixture->types[FLYER]);
        fixture->types[FLYER].intercepts = intercepts;
        fixture->weapons[FLYER_GUN].troop_range = 10;
        BnUnitId plane = bn_fixture_add_troop(fixture, RED, FLYER, 60, 50);
        BnUnitId target_id = bn_fixture_add_troop(fixture, BLUE, OTHER_FLYER, 30, 20);
        BnUnitId ship = bn_fixture_add_target(fixture, 80, 50);
        bn_fixture_run_until(fixture, 1);
        g_assert_cmpint(bn_fixture_get_troop(fixture, plane)->state, ==,
                        intercepts ? BN_TROOP_INTERCEPTING : BN_TROOP_STRAFING);
        bn_fixture_run_until(fixture, 30);
        g_assert_cmpint(bn_fixture_get_troop(fixture, target_id)->state == BN_TROOP_DEAD, ==,
                        intercepts);
        g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_PIERCING, ship), >, 0);
    }
}

static void test_cannon_ship_ignores_flyers_and_defeats_carrier(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->parts.scene.victory = true;
    fixture->weapons[FLYER_GUN].piercing = 1;
    BnUnitId carrier = add_carrier(fixture, 50, 50);
    bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 80, 50, "LG");
    bn_fixture_run_until(fixture, 60);
    g_assert_cmpint(bn_battle_outcome(fixture->battle).winner, ==, BLUE);
    g_assert_cmpint(bn_fixture_get_ship(fixture, carrier)->state, ==, BN_SHIP_DISARMED);
    g_assert_cmpfloat(bn_fixture_find_troop(fixture, FLYER)->health, ==, 10);
}

static void test_plane_climbs_before_cliff(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    bn_fixture_fill_tiles(fixture, ROCK, 80, 45, 82, GROUND_ROW);
    add_carrier(fixture, 10, 72);
    bn_fixture_add_target(fixture, 150, 72);
    const BnTroop *plane = bn_fixture_find_troop(fixture, FLYER);
    while (plane->position.x < 100) {
        g_assert_true(bn_fixture_step_until(fixture, 20));
        g_assert_cmpfloat(plane->velocity.x, >=, 7);
    }
}

static void test_strafing_plane_turns_before_cliff(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    bn_fixture_fill_tiles(fixture, ROCK, 110, 40, MAP_WIDTH, GROUND_ROW);
    add_carrier(fixture, 10, 72);
    bn_fixture_get_module_stats(fixture, '#')->health = 1e5F;
    BnUnitId hut =
        bn_fixture_add_ship(fixture, BLUE, BN_SHIP_BUILDING, 102, 70, "################");
    while (bn_fixture_step_until(fixture, 40))
        g_assert_cmpfloat(
            bn_troop_get_position(fixture->battle, bn_fixture_find_troop(fixture, FLYER)).y, >, 65);
    g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_PIERCING, hut), >, 100);
}

static void test_plane_has_min_airspeed_from_launch_tick(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    make_plane(&fixture->types[FLYER]);
    fixture->types[FLYER].launch_speed = 0;
    add_carrier(fixture, 50, 60);
    bn_fixture_add_target(fixture, 90, 60);
    const BnTroop *plane = bn_fixture_find_troop(fixture, FLYER);
    BnPoint hangar = bn_troop_get_position(fixture->battle, plane);
    while (!bn_fixture_find_event(fixture, BN_EVENT_LAUNCH, 0))
        g_assert_true(bn_fixture_step_until(fixture, 2));
    g_assert_cmpfloat(plane->velocity.x, ==, 7);
    assert_near(plane->position.x - hangar.x, 7.0 / 60, 0.001);
}

static void test_diving_flyer_probes_ground_ahead(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId id = bn_fixture_add_troop(fixture, RED, FLYER, 50, 40);
    bn_fixture_add_point_order(fixture, 0, id, BN_ORDER_STEER, 0, 1);
    while (bn_fixture_get_troop(fixture, id)->internal->flight.avoidance == BN_AVOID_NONE)
        g_assert_true(bn_fixture_step_until(fixture, 10));
    assert_near(bn_fixture_get_troop(fixture, id)->position.y, GROUND_ROW - 3 - 12 * 0.6, 0.5);
    while (bn_fixture_step_until(fixture, 10))
        g_assert_cmpfloat(bn_fixture_get_troop(fixture, id)->position.y, <, GROUND_ROW - 1);
}

static void test_unmanned_hangar_does_not_launch(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'A')->crew = 1;
    BnUnitId unmanned = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 40, "LA");
    BnUnitId manned = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 60, "LAQ");
    bn_fixture_add_target(fixture, 90, 50);
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_LAUNCH, unmanned), ==, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_LAUNCH, manned), ==, 2);
}

static void test_flyer_strafes_troops_without_ship_target(void)
{
    for (int view = BN_VIEW_SIDE; view <= BN_VIEW_TOP; view++) {
        BnBattleFixture *fixture = bn_fixture_new(view);
        make_plane(&fixture->types[FLYER]);
        fixture->weapons[FLYER_GUN].troop_range = 10;
        bn_fixture_add_troop(fixture, RED, FLYER, 20, 30);
        BnUnitId sailor = bn_fixture_add_troop(fixture, BLUE, SAILOR, 140, GROUND_ROW - 0.5F);
        bn_fixture_run_until(fixture, 20);
        g_assert_cmpint(bn_fixture_get_troop(fixture, sailor)->state, ==, BN_TROOP_DEAD);
    }
}

void add_troop_flyers_tests(void)
{
    BN_ADD_TEST(test_flyer_overshoot_follows_stat);
    BN_ADD_TEST(test_ground_avoidance_levels_then_pulls_up);
    BN_ADD_TEST(test_plane_clears_hill_and_strafes_above_low_building);
    BN_ADD_TEST(test_flyers_ignore_floating_rock_and_top_view_terrain);
    BN_ADD_TEST(test_plane_launches_straight_then_turns);
    BN_ADD_TEST(test_zero_launch_speed_adds_no_velocity);
    BN_ADD_TEST(test_hangar_respects_launch_interval_and_permission);
    BN_ADD_TEST(test_strafing_plane_reverses_without_stopping);
    BN_ADD_TEST(test_top_view_attack_line_follows_approach);
    BN_ADD_TEST(test_plane_returns_to_refuel_or_rearm_and_relaunches);
    BN_ADD_TEST(test_plane_without_hangar_crashes_without_fuel);
    BN_ADD_TEST(test_plane_lands_at_other_hangar_after_loss);
    BN_ADD_TEST(test_plane_takes_no_crew_job);
    BN_ADD_TEST(test_interceptor_prefers_flyers_to_ships);
    BN_ADD_TEST(test_cannon_ship_ignores_flyers_and_defeats_carrier);
    BN_ADD_TEST(test_plane_climbs_before_cliff);
    BN_ADD_TEST(test_strafing_plane_turns_before_cliff);
    BN_ADD_TEST(test_plane_has_min_airspeed_from_launch_tick);
    BN_ADD_TEST(test_diving_flyer_probes_ground_ahead);
    BN_ADD_TEST(test_unmanned_hangar_does_not_launch);
    BN_ADD_TEST(test_flyer_strafes_troops_without_ship_target);
}
