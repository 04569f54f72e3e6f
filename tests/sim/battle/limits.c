/* Battles at the documented limits simulate, and larger ones are rejected. */
#include "suites.h"

/* Zeroed, and freed when the test ends. */
static void *allocate_for_test(size_t count, size_t size)
{
    void *items = g_malloc0_n(count, size);
    g_test_queue_free(items);
    return items;
}

static void assert_rejected(const BnBattleFixture *fixture, BnItem item)
{
    BnSetupError error;
    g_assert_null(bn_setup_new(&fixture->parts, &error));
    g_assert_cmpint(error.item, ==, item);
}

static void test_max_module_count_simulates(void)
{
    static const char deck[] = "HQ..M..L..";
    const int width = 100;
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'G')->crew = fixture->weapons[CANNON].shots_per_load = 1;
    bn_fixture_get_module_stats(fixture, 'Q')->housed = 1;
    fixture->weapons[CANNON].range = 100;
    BnUnitId giant = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 60, 20, "G");
    bn_fixture_add_target(fixture, 150, 20);
    BnPlacement *modules = allocate_for_test(BN_MAX_SHIP_MODULES + 1, sizeof *modules);
    for (int i = 0; i <= BN_MAX_SHIP_MODULES; i++) {
        BnModuleStats *type =
            bn_fixture_get_module_stats(fixture, i % width == width - 1 ? 'G' : deck[i % 10]);
        modules[i] = (BnPlacement){
            .id = i + 1, .type = type - fixture->modules, .x = i % width, .y = i / width};
    }
    fixture->blueprints[0].placements = modules;
    fixture->blueprints[0].placement_count = BN_MAX_SHIP_MODULES + 1;
    assert_rejected(fixture, BN_ITEM_BLUEPRINT);

    fixture->blueprints[0].placement_count--;
    bn_fixture_run_until(fixture, 7);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, giant), >, 100);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DELIVER, 0), >, 10);
    bn_fixture_queue_blast(fixture, bn_fixture_get_ship(fixture, giant)->position, 120, 1);
    bn_fixture_run_until(fixture, 7.5);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DESTROYED, 0), >, 1000);
}

static void test_large_troop_count_simulates_and_excess_is_rejected(void)
{
    const int count = 50000;
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    BnSceneTroop *troops = allocate_for_test(BN_MAX_TROOPS + 1, sizeof *troops);
    for (int i = 0; i <= BN_MAX_TROOPS; i++) {
        BnCell cell = {i % MAP_WIDTH, i / MAP_WIDTH % MAP_HEIGHT};
        troops[i] = (BnSceneTroop){cell.x < MAP_WIDTH / 2 ? RED : BLUE, i + 1,
                                   i % 7 ? SAILOR : MARINE, bn_cell_get_centre(cell)};
    }
    fixture->parts.troops = troops;
    fixture->parts.troop_count = BN_MAX_TROOPS + 1;
    assert_rejected(fixture, BN_ITEM_TROOP);

    fixture->parts.troop_count = count;
    bn_fixture_run_until(fixture, 0.5);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DESTROYED, 0), >, 50);
}

static void test_troop_moves_on_max_size_map(void)
{
    const int side = 8192;
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_TOP);
    BnTerrain *terrain = &fixture->parts.terrain;
    terrain->cells = allocate_for_test((size_t)side * side, sizeof *terrain->cells);
    terrain->cells[side * side - 2 * side - 3] = ROCK;
    terrain->width = side;
    terrain->height = side + 1;
    assert_rejected(fixture, BN_ITEM_TERRAIN);

    terrain->height = side;
    BnUnitId sailor =
        bn_fixture_add_troop(fixture, RED, SAILOR, (float)side - 5.5F, (float)side - 5.5F);
    bn_fixture_add_point_order(fixture, 0, sailor, BN_ORDER_MOVE, (float)side - 0.5F,
                               (float)side - 0.5F);
    bn_fixture_run_until(fixture, 4);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, sailor)->position.x, ==, side - 0.5);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, sailor)->position.y, ==, side - 0.5);
}

static void test_every_shot_is_resolved_or_in_flight(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnWeaponStats *cannon = &fixture->weapons[CANNON];
    cannon->barrels = BN_MAX_BARRELS;
    cannon->reload = 0.03125F;
    cannon->piercing = 0;
    cannon->speed = 15;
    bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 50, "LG\n#G\n#G\n#G\n#G\n#G");
    bn_fixture_add_target(fixture, 85, 50);
    bn_fixture_run_until(fixture, 4);
    int32_t flying;
    bn_battle_get_shots(fixture->battle, &flying);
    g_assert_cmpint(flying, >, 10000);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==,
                    flying + bn_fixture_count_events(fixture, BN_EVENT_HIT, 0) +
                        bn_fixture_count_events(fixture, BN_EVENT_MISS, 0));
}

void add_battle_limits_tests(void)
{
    BN_ADD_TEST(test_max_module_count_simulates);
    BN_ADD_TEST(test_large_troop_count_simulates_and_excess_is_rejected);
    BN_ADD_TEST(test_troop_moves_on_max_size_map);
    BN_ADD_TEST(test_every_shot_is_resolved_or_in_flight);
}
