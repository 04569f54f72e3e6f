/* Shipwrights: building and repair. */
#include "suites.h"

#include "ballonet/ground.h"

/* A shipyard on the shore of 17 by 9 cells of sea. Its id is 1. */
static BnBattleFixture *create_harbour_fixture(void)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < 9; y++)
        g_string_append(rows, "...33333333333333333\n");
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, rows->str);
    bn_fixture_place_ship(fixture, SHIPYARD, 0, 2, 4, 0);
    return fixture;
}

static void test_build_queue_runs_in_order_by_cost(void)
{
    BnBattleFixture *fixture = create_harbour_fixture();
    BnOrder *first = bn_fixture_add_cell_order(fixture, 0, 1, BN_ORDER_BUILD, 0, 0);
    first->troop = FRIGATE;
    first->count = 2;
    bn_fixture_add_cell_order(fixture, 1, 1, BN_ORDER_HOLD, 0, 0);
    bn_fixture_add_cell_order(fixture, 2, 1, BN_ORDER_BUILD, 0, 0)->troop = CARAVEL;
    bn_fixture_run_until(fixture, 2.5);
    float fraction = 0;
    g_assert_cmpint(
        bn_ship_get_build_order(fixture->battle, bn_fixture_get_ship(fixture, 1), &fraction)->troop,
        ==, FRIGATE);
    g_assert_cmpfloat_with_epsilon(fraction, 0.5, 0.03);
    bn_fixture_run_until(fixture, 30);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_BUILT, 0), ==, 3);
    const int seconds[] = {5, 10, 14};
    BnPoint last = {0, 0};
    for (int i = 0; i < 3; i++) {
        const BnEvent *event = bn_fixture_get_event(fixture, BN_EVENT_BUILT, i);
        const BnTroop *boat = bn_fixture_get_troop(fixture, event->target_id);
        g_assert_cmpfloat_with_epsilon(event->tick, seconds[i] * BN_TICKS_PER_SECOND, 20);
        g_assert_cmpint(boat->type, ==, i < 2 ? FRIGATE : CARAVEL);
        g_assert_cmpfloat(boat->position.x, >, 3);
        g_assert_cmpfloat(bn_distance(boat->position, last), >=, 1);
        last = boat->position;
    }
}

static void test_ship_spawns_at_free_position(void)
{
    BnBattleFixture *fixture = create_harbour_fixture();
    bn_fixture_add_cell_order(fixture, 0, 1, BN_ORDER_BUILD, 0, 0)->blueprint = SLOOP;
    bn_fixture_run_until(fixture, 10);
    const BnEvent *event = bn_fixture_get_event(fixture, BN_EVENT_BUILT, 0);
    const BnShip *sloop = bn_fixture_get_ship(fixture, event->target_id);
    g_assert_cmpfloat_with_epsilon(event->tick, sloop->hull->cost / 10 * BN_TICKS_PER_SECOND, 10);
    g_assert_cmpfloat(sloop->bounds.left, >=, 2.99);
    g_assert_cmpint(sloop->side, ==, 0);
}

static void test_side_map_vessel_spawns_afloat(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_SIDE, "....................\n....................\n"
                                               "##########3333333333\n##########3333333333\n"
                                               "##########3333333333\n##########3333333333\n"
                                               "####################");
    fixture->blueprints[SLOOP].view = fixture->blueprints[SHIPYARD].view = BN_VIEW_SIDE;
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SHIPYARD, 0, 8, 1, 0),
                              BN_ORDER_BUILD, 0, 0)
        ->blueprint = SLOOP;
    bn_fixture_run_until(fixture, 10);
    const BnShip *sloop =
        bn_fixture_get_ship(fixture, bn_fixture_get_event(fixture, BN_EVENT_BUILT, 0)->target_id);
    g_assert_true(sloop->afloat);
    g_assert_cmpfloat(sloop->bounds.left, >=, 10);
}

static void test_unmanned_shipwright_does_not_build(void)
{
    BnBattleFixture *fixture = create_harbour_fixture();
    fixture->modules[SLIPWAY].crew = 1;
    bn_fixture_add_cell_order(fixture, 0, 1, BN_ORDER_BUILD, 0, 0)->troop = CARAVEL;
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_BUILT, 0), ==, 0);
}

static void test_build_queue_blocks_without_spawn_cell(void)
{
    BnBattleFixture *fixture = create_harbour_fixture();
    bn_fixture_add_cell_order(fixture, 0, 1, BN_ORDER_BUILD, 0, 0)->troop = CANOE;
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_place_ship(fixture, SLOOP, 0, 14, 4, 0),
                              BN_ORDER_BUILD, 0, 0)
        ->troop = CARAVEL;
    bn_fixture_run_until(fixture, 20);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_BUILT, 0), ==, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SKIPPED, 0), ==, 1);
}

static void test_shipwright_repairs_friendly_units_in_reach(void)
{
    BnBattleFixture *fixture = create_harbour_fixture();
    fixture->parts.terrain.rules[1].effect = LAVA;
    fixture->effects[LAVA].damage = 30;
    fixture->effects[LAVA].interval = 0;
    const BnUnitId near = bn_fixture_add_cell_troop(fixture, CARAVEL, 4, 7);
    const BnUnitId far = bn_fixture_add_cell_troop(fixture, CARAVEL, 12, 7);
    const BnUnitId enemy = bn_fixture_add_cell_troop(fixture, CARAVEL, 5, 7);
    fixture->troops[2].side = 1;
    const BnUnitId docked = bn_fixture_place_ship(fixture, SLOOP, 0, 7, 2, 0);
    const BnUnitId away = bn_fixture_place_ship(fixture, SLOOP, 0, 16, 2, 0);
    const BnUnitId raider = bn_fixture_place_ship(fixture, SLOOP, 1, 7, 5.25F, 0);
    fixture->modules[GUN].weapon = BN_NONE;
    fixture->modules[SAIL].thrust = 0;
    bn_fixture_run_until(fixture, 4);
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_troop(fixture, near)->health, 90, 1);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, far)->health, ==, 70);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, enemy)->health, ==, 70);
    const float full = bn_fixture_get_ship(fixture, away)->hull->health;
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_ship(fixture, away)->health, full - 30, 0.1);
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_ship(fixture, raider)->health, full - 30, 0.1);
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_ship(fixture, docked)->health, full - 10, 1.1);
}

void add_ship_shipwright_tests(void)
{
    BN_ADD_TEST(test_build_queue_runs_in_order_by_cost);
    BN_ADD_TEST(test_ship_spawns_at_free_position);
    BN_ADD_TEST(test_side_map_vessel_spawns_afloat);
    BN_ADD_TEST(test_unmanned_shipwright_does_not_build);
    BN_ADD_TEST(test_build_queue_blocks_without_spawn_cell);
    BN_ADD_TEST(test_shipwright_repairs_friendly_units_in_reach);
}
