/* Hull layout, derived stats and diagnostics. */
#include "suites.h"

static const BnHull *make_hull(BnBattleFixture *fixture, const char *rows)
{
    bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 0, 0, rows);
    return bn_fixture_make_last_hull(fixture);
}

/* Asserts that a design has exactly this diagnostic. */
static void assert_diagnostic(const BnHull *hull, BnHullDiagnosticKind kind, int32_t module)
{
    int32_t count;
    g_autofree BnHullDiagnostic *diagnostics = bn_hull_find_diagnostics(hull, &count);
    g_assert_cmpint(count, ==, 1);
    g_assert_cmpint(diagnostics->kind, ==, kind);
    g_assert_cmpint(diagnostics->module, ==, module);
    g_assert_nonnull(diagnostics->text);
}

static void test_diagnostics_identify_module(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    int32_t count;
    free(bn_hull_find_diagnostics(make_hull(fixture, "LBQMG"), &count));
    g_assert_cmpint(count, ==, 0);

    assert_diagnostic(make_hull(fixture, ""), BN_HULL_EMPTY, BN_NONE);
    assert_diagnostic(make_hull(fixture, "LB #"), BN_HULL_DISCONNECTED, 2);
    assert_diagnostic(make_hull(fixture, "L#"), BN_HULL_NO_BRIDGE, BN_NONE);
    assert_diagnostic(make_hull(fixture, "B#"), BN_HULL_TOO_HEAVY, BN_NONE);
    assert_diagnostic(make_hull(fixture, "LBG#"), BN_HULL_BLOCKED_MUZZLE, 2);
    bn_fixture_get_module_stats(fixture, 'X')->width = 2;
    assert_diagnostic(make_hull(fixture, "LBX#"), BN_HULL_OVERLAP, 3);
    bn_fixture_get_module_stats(fixture, 'E')->crew = 1;
    assert_diagnostic(make_hull(fixture, "LBQ#E"), BN_HULL_UNREACHABLE, 4);
    assert_diagnostic(make_hull(fixture, "LBQEEEEE"), BN_HULL_TOO_FEW_CREW, BN_NONE);
    bn_fixture_get_module_stats(fixture, 'E')->coal_time = 1;
    assert_diagnostic(make_hull(fixture, "C#LBQE"), BN_HULL_NO_COAL, 5);
    fixture->weapons[CANNON].shots_per_load = 1;
    assert_diagnostic(make_hull(fixture, "LBQG"), BN_HULL_NO_AMMUNITION, 3);
    fixture->weapons[CANNON].power = 101;
    assert_diagnostic(make_hull(fixture, "PLBQMG"), BN_HULL_NO_POWER, 5);
}

static void test_derived_stats_sum_modules_armour_and_troops(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->armour = (BnArmourStats){.piercing = 4, .weight = 2, .cost = 3};
    bn_fixture_get_module_stats(fixture, 'L')->armoured = false;
    bn_fixture_get_module_stats(fixture, 'G')->crew = 2;
    fixture->weapons[CANNON].troop_range = 10;
    fixture->weapons[CANNON].barrels = 2;
    const BnHull *hull = make_hull(fixture, "LQSAG");
    BnDerivedStats derived = bn_hull_compute_derived_stats(hull);
    g_assert_cmpfloat(derived.cost, ==, 5 * 10 + 4 * 3 + 8 * 5);
    g_assert_cmpfloat(derived.weight, ==, 5 * 10 + 4 * 2);
    g_assert_cmpint(derived.crew_needed, ==, 2);
    g_assert_cmpint(derived.crew_housed, ==, 4);
    g_assert_cmpint(derived.boarders, ==, 2);
    g_assert_cmpint(derived.aircraft, ==, 2);
    g_assert_cmpfloat(derived.launch_rate, ==, 30);
    g_assert_cmpfloat(derived.anti_air, ==, 20);
    g_assert_cmpfloat(derived.anti_air_cover, ==, 0.25);
    g_assert_cmpfloat(derived.centre_of_lift.x, ==, 0.5);
    g_assert_cmpfloat(derived.centre_of_mass.x, >, 2.5);
    g_assert_cmpfloat(bn_hull_compute_damage_rate(hull, &fixture->armour), ==, 12);
}

static void test_predicted_shot_damage_matches_battle(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->weapons[CANNON].blast = 12;
    fixture->weapons[CANNON].falloff = 3;
    fixture->armour.blast = fixture->armour.piercing = 2;
    bn_fixture_get_module_stats(fixture, 'X')->width =
        bn_fixture_get_module_stats(fixture, 'X')->height = 15;
    bn_fixture_get_module_stats(fixture, 'X')->lift =
        bn_fixture_get_module_stats(fixture, 'X')->health = 1000;
    bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "LG");
    BnUnitId target = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 50, 50, "X");
    while (!bn_fixture_find_event(fixture, BN_EVENT_HIT, 0))
        g_assert_true(bn_fixture_step_until(fixture, 5));
    assert_near(bn_fixture_get_module(fixture, target, 1)->damage_taken,
                bn_weapon_compute_shot_damage(&fixture->weapons[CANNON], &fixture->armour), 0.01);
}

static void test_walking_times_follow_ladders(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    const BnHull *hull = make_hull(fixture, "M..#\nQ.H#");
    float seconds[8];
    bn_hull_compute_walking_times(hull, BN_SUPPLY_AMMUNITION, seconds);
    assert_near(seconds[4], 5 / 3.0, 0.001);
    g_assert_cmpfloat(seconds[3], ==, INFINITY);
}

static void test_flip_mirrors_ladders_doors_and_guns(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnModuleStats *type = bn_fixture_get_module_stats(fixture, 'G');
    type->width = type->height = 2;
    type->ladders = 1;
    type->doors = BN_DOOR_LEFT;
    type->firepoints = (BnPoints){1, {{2.5F, 0.5F}}};
    make_hull(fixture, " G\n.  .");
    fixture->placements[0][0].flip = true;
    const BnHull *hull = bn_fixture_make_last_hull(fixture);
    g_assert_true(hull->cells[bn_hull_get_cell_index(hull, 2, 0)].ladder);
    g_assert_false(hull->cells[bn_hull_get_cell_index(hull, 1, 0)].walkable);
    g_assert_cmpint(hull->cells[bn_hull_get_cell_index(hull, 0, 1)].exits, ==, 0);
    g_assert_cmpint(hull->cells[bn_hull_get_cell_index(hull, 3, 1)].exits, ==, BN_DOOR_LEFT);
    g_assert_cmpfloat(bn_hull_get_firepoint(hull, 0, 0).x, ==, 0.5);
    g_assert_true(bn_hull_can_fire(hull, 0, (BnPoint){-1, 0}));
    g_assert_false(bn_hull_can_fire(hull, 0, (BnPoint){1, 0}));
}

static void test_only_tall_modules_block_top_view_guns(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    bn_fixture_get_module_stats(fixture, '#')->tall = true;
    g_assert_true(bn_hull_can_fire(make_hull(fixture, "G."), 0, (BnPoint){1, 0}));
    g_assert_false(bn_hull_can_fire(make_hull(fixture, "G.#"), 0, (BnPoint){1, 0}));
}

void add_setup_hull_tests(void)
{
    BN_ADD_TEST(test_diagnostics_identify_module);
    BN_ADD_TEST(test_derived_stats_sum_modules_armour_and_troops);
    BN_ADD_TEST(test_predicted_shot_damage_matches_battle);
    BN_ADD_TEST(test_walking_times_follow_ladders);
    BN_ADD_TEST(test_flip_mirrors_ladders_doors_and_guns);
    BN_ADD_TEST(test_only_tall_modules_block_top_view_guns);
}
