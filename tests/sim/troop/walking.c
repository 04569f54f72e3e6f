/* Troops on the terrain: walking, water, falls and tile effects. */
#include "suites.h"

#include "ballonet/ground.h"

#include <string.h>

/* Seconds that a troop takes from the first cell of a row to its last. */
static double measure_crossing_time(const char *row)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, row);
    const int last = (int)strlen(row) - 1;
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, last, 0);
    double seconds = 0;
    do
        bn_fixture_run_until(fixture, seconds += BN_TICK_SECONDS);
    while (bn_fixture_get_troop(fixture, id)->position.x < last + 0.499);
    return seconds;
}

static void test_route_avoids_wall_without_cutting_corners(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".#.\n.#.\n...");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 2, 0);
    bn_fixture_run_until(fixture, 1.5);
    assert_troop(fixture, id, "walking", 1, 2);
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_troop(fixture, id)->velocity.x, 2, 0.01);
    bn_fixture_run_until(fixture, 4);
    assert_troop(fixture, id, "standing", 2, 0);
}

static void test_unit_in_rock_starts_at_nearest_safe_cell(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "2.3###.....");
    const BnUnitId walker = bn_fixture_add_cell_troop(fixture, SWIMMER, 4, 0);
    const BnUnitId canoe = bn_fixture_add_cell_troop(fixture, CANOE, 4, 0);
    const BnUnitId skyship = bn_fixture_add_cell_troop(fixture, SKYSHIP, 4, 0);
    bn_fixture_run_until(fixture, 1);
    assert_troop(fixture, walker, "standing", 6, 0);
    assert_troop(fixture, canoe, "moored", 0, 0);
    assert_troop(fixture, skyship, "moored", 4, 0);
}

static void test_boat_moves_off_beach_but_not_from_inland(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "....12");
    const BnUnitId beached = bn_fixture_add_cell_troop(fixture, CANOE, 3, 0);
    const BnUnitId inland = bn_fixture_add_cell_troop(fixture, CANOE, 0, 0);
    bn_fixture_run_until(fixture, 1);
    assert_troop(fixture, beached, "moored", 4, 0);
    assert_troop(fixture, inland, "moored", 0, 0);
}

static void test_unit_in_rock_without_free_cell_is_rejected(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".#.");
    bn_fixture_add_cell_troop(fixture, CANOE, 1, 0);
    BnSetupError error;
    g_assert_null(bn_setup_new(&fixture->parts, &error));
    g_assert_cmpint(error.item, ==, BN_ITEM_TROOP);
}

static void test_tile_cost_and_water_reduce_speed(void)
{
    g_assert_cmpfloat_with_epsilon(measure_crossing_time("....."), 2, 0.02);
    g_assert_cmpfloat_with_epsilon(measure_crossing_time(".mmm."), 0.5 + 1.5 * 3, 0.02);
    g_assert_cmpfloat_with_epsilon(measure_crossing_time(".111."), 0.5 + 1.5 / 0.6, 0.02);
    g_assert_cmpfloat_with_epsilon(measure_crossing_time(".222."), 0.5 + 1.5 / 0.5, 0.02);
}

static void test_troop_wades_in_surf_and_swims_deeper(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".1221.");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 5, 0);
    bn_fixture_run_until(fixture, 0.7);
    g_assert_cmpint(bn_fixture_get_troop(fixture, id)->state, ==, BN_TROOP_WADING);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, id)->internal->terrain.fatigue, ==, 0);
    bn_fixture_run_until(fixture, 2);
    g_assert_cmpint(bn_fixture_get_troop(fixture, id)->state, ==, BN_TROOP_SWIMMING);
    bn_fixture_run_until(fixture, 5);
    assert_troop(fixture, id, "standing", 5, 0);
}

static void test_depth_drains_stamina_until_drowning(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "1#2#3#4");
    for (int x = 0; x < 7; x += 2)
        bn_fixture_add_cell_troop(fixture, SWIMMER, x, 0);
    bn_fixture_run_until(fixture, 20);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DROWN, 0), ==, 3);
    for (int i = 0; i < 3; i++) {
        const BnEvent *event = bn_fixture_get_event(fixture, BN_EVENT_DROWN, i);
        g_assert_cmpuint(event->source_id, ==, 4 - i);
        g_assert_cmpfloat_with_epsilon(event->tick, 120 << i, 2);
        g_assert_cmpint(bn_fixture_get_troop(fixture, event->source_id)->state, ==, BN_TROOP_DEAD);
    }
}

static void test_swimmer_rests_between_swims(void)
{
    /* 21 s afloat, 2 s on foot, and two rests of 3.5 s less the step onto each island. */
    g_assert_cmpfloat_with_epsilon(measure_crossing_time(".2222222.2222222.2222222."),
                                   21 + 1.5 + 6.5, 0.2);
}

static void test_route_avoids_lethal_swim(void)
{
    const char *rows = ".33333.\n.#####.\n.#####.\n.#####.\n.#####.\n.......";
    for (int strong = 0; strong < 2; strong++) {
        BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, rows);
        fixture->types[SWIMMER].ground.stamina = strong ? 10.1F : 10;
        const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
        bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 6, 0);
        bn_fixture_run_until(fixture, 10);
        assert_troop(fixture, id, "standing", 6, 0);
        g_assert_cmpint(bn_fixture_has_had_state(fixture, id, BN_TROOP_SWIMMING), ==, strong);
    }
}

static void test_order_without_route_is_skipped(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".444.");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 4, 0);
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SKIPPED, 0), ==, 1);
    assert_troop(fixture, id, "standing", 0, 0);
}

static void test_steering_allows_lethal_swim(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".444.\n.222.");
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0),
                              BN_ORDER_STEER, 1, 0);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 1),
                              BN_ORDER_STEER, 1, 0);
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DROWN, 0), ==, 2);
}

static void test_idle_swimmer_returns_to_shore(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".2222222.");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 5, 0);
    bn_fixture_run_until(fixture, 10);
    assert_troop(fixture, id, "standing", 8, 0);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, id)->internal->terrain.fatigue, ==, 0);
}

static void test_steered_troop_slides_along_wall_and_stops(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_TOP, "........\n........\n########");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_STEER, 1, 1);
    bn_fixture_add_cell_order(fixture, 2, id, BN_ORDER_STEER, 0, 0);
    bn_fixture_run_until(fixture, 5);
    assert_troop(fixture, id, "standing", 4, 1);
}

static void test_steering_cuts_no_corner(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".#\n#.");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_STEER, 1, 1);
    bn_fixture_run_until(fixture, 2);
    assert_troop(fixture, id, "standing", 0, 0);
}

static void test_steered_swimmer_does_not_rest(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".2222222.2222222.");
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0),
                              BN_ORDER_STEER, 1, 0);
    bn_fixture_run_until(fixture, 12);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DROWN, 0), ==, 1);
}

static void test_non_swimmer_drowns_in_one_second(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "2");
    bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0);
    bn_fixture_run_until(fixture, 2);
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_event(fixture, BN_EVENT_DROWN, 0)->tick, 60, 2);
}

static void test_hold_stops_at_next_cell(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "........");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 7, 0);
    bn_fixture_add_cell_order(fixture, 1.1F, id, BN_ORDER_HOLD, 0, 0);
    bn_fixture_run_until(fixture, 5);
    assert_troop(fixture, id, "standing", 3, 0);
}

static void test_damage_and_healing_effects_repeat_at_interval(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "L.H");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 2.5F, id, BN_ORDER_MOVE, 2, 0);
    bn_fixture_run_until(fixture, 3.2);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, id)->health, ==, 70);
    g_assert_cmpint(bn_fixture_get_event(fixture, BN_EVENT_EFFECT, 0)->detail, ==, LAVA);
    bn_fixture_run_until(fixture, 5);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, id)->health, ==, 78);
    bn_fixture_run_until(fixture, 20);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, id)->health, ==, 100);
}

static void test_entry_effect_fires_on_solid_tile(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".T.S");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_STEER, 1, 0);
    bn_fixture_run_until(fixture, 0.1);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, id)->health, ==, 93);
    bn_fixture_run_until(fixture, 5);
    assert_troop(fixture, id, "standing", 2, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_EFFECT, 0), ==, 2);
    g_assert_cmpint(bn_fixture_get_event(fixture, BN_EVENT_EFFECT, 1)->detail, ==, SIGN);
}

static void test_teleport_fires_once_and_ends_route(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "P..P..");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 2, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 5, 0);
    bn_fixture_run_until(fixture, 10);
    assert_troop(fixture, id, "standing", 0, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_TELEPORT, 0), ==, 1);
}

static void test_teleport_into_rock_does_nothing(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "#.P.");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 1, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 3, 0);
    bn_fixture_run_until(fixture, 3);
    assert_troop(fixture, id, "standing", 3, 0);
}

static void test_tile_effects_skip_airborne_ships(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "..........................\n"
                                                                     "LLLLLLLLHHHHHHHHHHHHHHHHHH\n"
                                                                     "..........................\n"
                                                                     "..........................\n"
                                                                     "LLLLLLLLLLLLLLLLLLLLLLLLLL\n"
                                                                     "..........................");
    fixture->blueprints[SLOOP].kind = BN_SHIP_LANDSHIP;
    fixture->blueprints[SHIPYARD].kind = BN_SHIP_AIRSHIP;
    fixture->modules[SLIPWAY].lift = 100;
    const BnUnitId landship = bn_fixture_place_ship(fixture, SLOOP, 0, 4.5F, 1.5F, 0);
    const BnUnitId airship = bn_fixture_place_ship(fixture, SHIPYARD, 0, 22.5F, 4.5F, 0);
    bn_fixture_add_cell_order(fixture, 3, landship, BN_ORDER_MOVE, 12, 1);
    bn_fixture_run_until(fixture, 2.5);
    const float full = bn_fixture_get_ship(fixture, landship)->hull->health;
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_ship(fixture, landship)->health, full - 30, 0.1);
    bn_fixture_run_until(fixture, 40);
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_ship(fixture, landship)->health, full, 0.1);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, airship)->health, ==,
                      bn_fixture_get_ship(fixture, airship)->hull->health);
}

static void test_side_map_troop_climbs_steps_and_drops_off_ledges(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_SIDE, "........#.\n..#.#...#.\n.####.#.#.\n##########");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 2);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 7, 0);
    bn_fixture_add_cell_order(fixture, 10, id, BN_ORDER_STEER, 1, 0);
    bn_fixture_add_cell_order(fixture, 12, id, BN_ORDER_STEER, -1, 0);
    bn_fixture_run_until(fixture, 12);
    assert_troop(fixture, id, "standing", 7, 2);
    g_assert_true(bn_fixture_has_had_state(fixture, id, BN_TROOP_CLIMBING));
    g_assert_true(bn_fixture_has_had_state(fixture, id, BN_TROOP_FALLING));
    bn_fixture_run_until(fixture, 24);
    assert_troop(fixture, id, "standing", 0, 2);
}

static void test_long_fall_damages_except_in_deep_water(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_SIDE, "....\n##2#\n####");
    const BnUnitId low = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, -6);
    const BnUnitId high = bn_fixture_add_cell_troop(fixture, SWIMMER, 1, -16);
    const BnUnitId diver = bn_fixture_add_cell_troop(fixture, SWIMMER, 2, -16);
    bn_fixture_run_until(fixture, 6);
    assert_troop(fixture, low, "standing", 0, 0);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, low)->health, ==, 100);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, high)->health, ==, 100 - 10 * 2);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, diver)->health, ==, 100);
    g_assert_true(bn_fixture_has_had_state(fixture, diver, BN_TROOP_SWIMMING));
    g_assert_cmpint(bn_fixture_get_troop(fixture, diver)->state, ==, BN_TROOP_STANDING);
}

static void test_side_map_troop_drowns_far_from_shore(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_SIDE, "........\n#3333333\n#3333333\n########");
    const BnUnitId near = bn_fixture_add_cell_troop(fixture, SWIMMER, 2, 2);
    const BnUnitId far = bn_fixture_add_cell_troop(fixture, SWIMMER, 7, 0);
    bn_fixture_run_until(fixture, 8);
    assert_troop(fixture, near, "standing", 0, 0);
    g_assert_cmpuint(bn_fixture_get_event(fixture, BN_EVENT_DROWN, 0)->source_id, ==, far);
}

static void test_side_map_swimmer_rests_before_entering_water(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_SIDE, "...............\n#222222#222222#\n###############");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 14, 0);
    bn_fixture_run_until(fixture, 25);
    assert_troop(fixture, id, "standing", 14, 0);
}

static void test_side_map_applies_effect_of_tile_below(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_SIDE, "..\nB#");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_run_until(fixture, 1.5);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, id)->health, ==, 80);
}

/* Sends each of a crowd to one cell, and checks that all and only those with a route get there. */
static void check_crowd(guint32 seed, BnView view, const char *palette)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".");
    const BnTerrain *terrain = &fixture->parts.terrain;
    fixture->parts.terrain = bn_test_generate_terrain(random, 30, 20, palette, 0.6);
    fixture->parts.terrain.view = view;
    fixture->types[SWIMMER].ground.fall_damage = 0;
    BnCell goal = {0, 0};
    for (int i = 0; i < 100; i++) {
        const BnCell cell = {g_rand_int_range(random, 0, 30), g_rand_int_range(random, 0, 20)};
        const BnTileRule *rule = bn_terrain_get_rule(terrain, cell.x, cell.y);
        if (!rule->solid && rule->water == BN_WATER_DRY &&
            (view == BN_VIEW_TOP || bn_terrain_get_rule(terrain, cell.x, cell.y + 1)->solid)) {
            goal = fixture->parts.troop_count == 0 ? cell : goal;
            bn_fixture_add_cell_order(fixture, 0,
                                      bn_fixture_add_cell_troop(fixture, SWIMMER, cell.x, cell.y),
                                      BN_ORDER_MOVE, goal.x, goal.y);
        }
    }
    bn_fixture_run_until(fixture, 120);
    int arrived = 0;
    for (int i = 0; i < fixture->parts.troop_count; i++) {
        const BnPoint position = bn_fixture_get_troop(fixture, fixture->troops[i].id)->position;
        arrived += bn_cells_are_equal(bn_point_to_cell(position.x, position.y), goal);
    }
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DROWN, 0), ==, 0);
    g_assert_cmpint(arrived, ==,
                    fixture->parts.troop_count -
                        bn_fixture_count_events(fixture, BN_EVENT_SKIPPED, 0));
}

static void test_random_routes_complete_without_deaths(void)
{
    for (guint32 seed = 50; seed < 62; seed++) {
        check_crowd(seed, BN_VIEW_TOP, "...m122334#");
        check_crowd(seed, BN_VIEW_SIDE, ".......123###");
    }
}

static void test_reading_route_does_not_change_battle(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".#.\n.#.\n...");
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 2, 0);
    bn_fixture_run_until(fixture, 0.1);
    BnPathfinder *finder = bn_pathfinder_new(&fixture->parts.terrain);
    g_assert_cmpfloat(
        bn_ground_find_troop_route(finder, fixture->battle, bn_fixture_get_troop(fixture, id))
            ->cost,
        ==, 5);
    bn_fixture_run_until(fixture, 4);
    g_assert_null(
        bn_ground_find_troop_route(finder, fixture->battle, bn_fixture_get_troop(fixture, id)));
    bn_pathfinder_free(finder);
}

void add_troop_walking_tests(void)
{
    BN_ADD_TEST(test_route_avoids_wall_without_cutting_corners);
    BN_ADD_TEST(test_unit_in_rock_starts_at_nearest_safe_cell);
    BN_ADD_TEST(test_boat_moves_off_beach_but_not_from_inland);
    BN_ADD_TEST(test_unit_in_rock_without_free_cell_is_rejected);
    BN_ADD_TEST(test_tile_cost_and_water_reduce_speed);
    BN_ADD_TEST(test_troop_wades_in_surf_and_swims_deeper);
    BN_ADD_TEST(test_depth_drains_stamina_until_drowning);
    BN_ADD_TEST(test_swimmer_rests_between_swims);
    BN_ADD_TEST(test_route_avoids_lethal_swim);
    BN_ADD_TEST(test_order_without_route_is_skipped);
    BN_ADD_TEST(test_steering_allows_lethal_swim);
    BN_ADD_TEST(test_idle_swimmer_returns_to_shore);
    BN_ADD_TEST(test_steered_troop_slides_along_wall_and_stops);
    BN_ADD_TEST(test_steering_cuts_no_corner);
    BN_ADD_TEST(test_steered_swimmer_does_not_rest);
    BN_ADD_TEST(test_non_swimmer_drowns_in_one_second);
    BN_ADD_TEST(test_hold_stops_at_next_cell);
    BN_ADD_TEST(test_damage_and_healing_effects_repeat_at_interval);
    BN_ADD_TEST(test_entry_effect_fires_on_solid_tile);
    BN_ADD_TEST(test_teleport_fires_once_and_ends_route);
    BN_ADD_TEST(test_teleport_into_rock_does_nothing);
    BN_ADD_TEST(test_tile_effects_skip_airborne_ships);
    BN_ADD_TEST(test_side_map_troop_climbs_steps_and_drops_off_ledges);
    BN_ADD_TEST(test_long_fall_damages_except_in_deep_water);
    BN_ADD_TEST(test_side_map_troop_drowns_far_from_shore);
    BN_ADD_TEST(test_side_map_swimmer_rests_before_entering_water);
    BN_ADD_TEST(test_side_map_applies_effect_of_tile_below);
    BN_ADD_TEST(test_random_routes_complete_without_deaths);
    BN_ADD_TEST(test_reading_route_does_not_change_battle);
}
