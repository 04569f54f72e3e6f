/* Boats and their riders. */
#include "suites.h"

#include "ballonet/ground.h"

#define BOAT_ROUTE_MAP                                                                             \
    "..111#####################\n..12222222333333334444444.\n##########################"

static void test_rider_moves_boat_and_empty_boat_stays(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "12222.");
    const BnUnitId rider = bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0);
    const BnUnitId canoe = bn_fixture_add_cell_troop(fixture, CANOE, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, rider, BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_order(fixture, 1, rider, BN_ORDER_STEER, 1, 0);
    bn_fixture_add_cell_order(fixture, 4, rider, BN_ORDER_DISEMBARK, 0, 0);
    bn_fixture_run_until(fixture, 1.5);
    assert_troop(fixture, canoe, "sailing", 2, 0);
    assert_troop(fixture, rider, "aboard", 2, 0);
    g_assert_cmpfloat_with_epsilon(bn_fixture_get_troop(fixture, rider)->velocity.x, 4, 0.01);
    g_assert_cmpuint(bn_fixture_get_event(fixture, BN_EVENT_EMBARK, 0)->target_id, ==, canoe);
    bn_fixture_run_until(fixture, 8);
    assert_troop(fixture, canoe, "moored", 4, 0);
    assert_troop(fixture, rider, "standing", 5, 0);
}

static void test_boat_respects_allowed_depths(void)
{
    const struct {
        int type;
        int start;
        int end;
    } cases[] = {{CANOE, 1, 2}, {CARAVEL, 2, 3}, {FRIGATE, 3, 4}, {SKYSHIP, 0, 6}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".1234#L");
        const BnUnitId boat = bn_fixture_add_cell_troop(fixture, cases[i].type, cases[i].start, 0);
        bn_fixture_add_cell_order(fixture, 0, boat, BN_ORDER_STEER, 1, 0);
        bn_fixture_add_cell_order(fixture, 3, boat, BN_ORDER_STEER, -1, 0);
        bn_fixture_run_until(fixture, 3);
        assert_troop(fixture, boat, "moored", cases[i].end, 0);
        bn_fixture_run_until(fixture, 6);
        assert_troop(fixture, boat, "moored", cases[i].start, 0);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_EFFECT, 0), ==, 0);
    }
}

static BnBattleFixture *create_boat_route_fixture(int party)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, BOAT_ROUTE_MAP);
    bn_fixture_add_cell_troop(fixture, CANOE, 3, 1);
    bn_fixture_add_cell_troop(fixture, CARAVEL, 9, 1);
    bn_fixture_add_cell_troop(fixture, FRIGATE, 18, 1);
    for (int i = 0; i < party; i++)
        bn_fixture_add_cell_order(fixture, 0,
                                  bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 2 - i, 1),
                                  BN_ORDER_MOVE, 25, 1);
    return fixture;
}

static void test_route_walks_embarks_changes_boat_and_lands(void)
{
    BnBattleFixture *fixture = create_boat_route_fixture(1);
    bn_fixture_run_until(fixture, 20);
    assert_troop(fixture, 4, "standing", 25, 1);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_EMBARK, 0), ==, 3);
    for (int i = 0; i < 3; i++)
        g_assert_cmpuint(bn_fixture_get_event(fixture, BN_EVENT_EMBARK, i)->target_id, ==, i + 1);
    assert_troop(fixture, 3, "moored", 24, 1);
}

static void test_boat_waits_for_group_until_full(void)
{
    BnBattleFixture *fixture = create_boat_route_fixture(3);
    fixture->types[NON_SWIMMER].speed = 0.5F;
    bn_fixture_run_until(fixture, 30);
    assert_troop(fixture, 4, "standing", 25, 1);
    assert_troop(fixture, 5, "standing", 25, 1);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, 6)->position.x, <, 3);
}

static void test_snapshot_during_boat_route_continues_identically(void)
{
    BnBattleFixture *fixture = create_boat_route_fixture(2);
    bn_fixture_run_until(fixture, 3);
    g_autofree void *snapshot = g_malloc(bn_battle_snapshot_size(fixture->battle));
    bn_battle_snapshot(fixture->battle, snapshot);
    bn_fixture_run_until(fixture, 7);
    BnBattle *other = bn_battle_new(bn_battle_get_setup(fixture->battle), 1);
    bn_battle_restore(other, snapshot);
    while (bn_battle_tick(other) < bn_battle_tick(fixture->battle))
        bn_battle_step(other);
    const BnCheckpoint a = bn_battle_checkpoint(fixture->battle);
    const BnCheckpoint b = bn_battle_checkpoint(other);
    g_assert_cmpmem(&a, sizeof a, &b, sizeof b);
    bn_battle_free(other);
}

static void test_embark_order_walks_to_boat(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "....3\n....3");
    const BnUnitId rider = bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0);
    bn_fixture_add_cell_troop(fixture, CARAVEL, 4, 0);
    bn_fixture_add_cell_order(fixture, 0, rider, BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_order(fixture, 1, rider, BN_ORDER_EMBARK, 0, 0)->target =
        bn_fixture_add_cell_troop(fixture, FRIGATE, 4, 1);
    bn_fixture_run_until(fixture, 6);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SKIPPED, 0), ==, 1);
    assert_troop(fixture, rider, "aboard", 4, 1);
}

static void test_embark_rejects_boat_with_enemy_rider(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".2.");
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0),
                              BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_order(fixture, 1, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 2, 0),
                              BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_troop(fixture, CANOE, 1, 0);
    fixture->troops[1].side = 1;
    bn_fixture_run_until(fixture, 2);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_EMBARK, 0), ==, 1);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SKIPPED, 0), ==, 1);
}

static void test_embark_rejects_enemy_full_or_moving_boat(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_TOP, ".2222222\n########\n.2######\n########\n.2######");
    const BnUnitId moving = bn_fixture_add_cell_troop(fixture, CANOE, 1, 0);
    bn_fixture_add_cell_order(fixture, 0, moving, BN_ORDER_MOVE, 7, 0);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0),
                              BN_ORDER_EMBARK, 0, 0);
    fixture->troops[bn_fixture_add_cell_troop(fixture, CANOE, 1, 2) - 1].side = 1;
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 2),
                              BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_troop(fixture, CANOE, 1, 4);
    for (int i = 0; i < 3; i++)
        bn_fixture_add_cell_order(fixture, (float)i,
                                  bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 4),
                                  BN_ORDER_EMBARK, 0, 0);
    bn_fixture_run_until(fixture, 4);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_EMBARK, 0), ==, 2);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SKIPPED, 0), ==, 3);
}

static void test_boat_ignores_troop_with_other_goal(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "..........3333..");
    bn_fixture_add_cell_troop(fixture, CARAVEL, 10, 0);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 9, 0),
                              BN_ORDER_MOVE, 14, 0);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0),
                              BN_ORDER_MOVE, 15, 0);
    bn_fixture_run_until(fixture, 3);
    assert_troop(fixture, 2, "standing", 14, 0);
}

static void test_swimmer_rests_in_boat_before_swimming(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".222442222.");
    fixture->types[SWIMMER].ground.stamina_rest = 20;
    bn_fixture_add_cell_troop(fixture, FRIGATE, 4, 0);
    const BnUnitId id = bn_fixture_add_cell_troop(fixture, SWIMMER, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, id, BN_ORDER_MOVE, 10, 0);
    bn_fixture_run_until(fixture, 8);
    assert_troop(fixture, id, "aboard", 5, 0);
    bn_fixture_run_until(fixture, 20);
    assert_troop(fixture, id, "standing", 10, 0);
}

static void test_abandoned_moving_boat_stays_in_cell(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "22222222\n........");
    const BnUnitId boat = bn_fixture_add_cell_troop(fixture, CANOE, 0, 0);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 1),
                              BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_order(fixture, 1, 2, BN_ORDER_MOVE, 7, 0);
    bn_fixture_add_cell_order(fixture, 1.55F, 2, BN_ORDER_DISEMBARK, 0, 0);
    bn_fixture_run_until(fixture, 5);
    assert_troop(fixture, boat, "moored", 2, 0);
    assert_troop(fixture, 2, "standing", 2, 1);
}

static void test_side_map_skyship_lifts_and_drops_rider(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_SIDE, ".....\n..#..\n..#..\n..#..\n#####");
    const BnUnitId rider = bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 3);
    const BnUnitId skyship = bn_fixture_add_cell_troop(fixture, SKYSHIP, 1, 3);
    bn_fixture_add_cell_order(fixture, 0.1F, rider, BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_order(fixture, 1, rider, BN_ORDER_MOVE, 4, 0);
    bn_fixture_add_cell_order(fixture, 3, rider, BN_ORDER_DISEMBARK, 0, 0);
    bn_fixture_run_until(fixture, 5);
    assert_troop(fixture, skyship, "moored", 4, 0);
    assert_troop(fixture, rider, "standing", 4, 3);
}

/* A troop of side 1 in the last cell, whose gun kills any unit in range. */
static void add_gunner(BnBattleFixture *fixture, int x)
{
    fixture->types[SWIMMER].weapon = 0;
    fixture->weapons[CANNON].troop_range = 2.5F;
    fixture->weapons[CANNON].arc = 360;
    fixture->weapons[CANNON].spread = 0;
    fixture->weapons[CANNON].piercing = 1000;
    fixture->weapons[CANNON].reload = 600;
    const BnUnitId gunner = bn_fixture_add_cell_troop(fixture, SWIMMER, x, 0);
    fixture->troops[gunner - 1].side = 1;
    bn_fixture_add_cell_order(fixture, 0, gunner, BN_ORDER_HOLD, 0, 0);
}

static void test_killed_rider_frees_seat(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".222222.");
    const BnUnitId boat = bn_fixture_add_cell_troop(fixture, CANOE, 1, 0);
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0),
                              BN_ORDER_MOVE, 6, 0);
    add_gunner(fixture, 7);
    bn_fixture_run_until(fixture, 6);
    g_assert_cmpint(bn_fixture_get_troop(fixture, 2)->state, ==, BN_TROOP_DEAD);
    g_assert_cmpint(bn_fixture_get_troop(fixture, boat)->internal->terrain.rider_count, ==, 0);
}

static void test_riders_die_with_skyship_over_rock(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".....#.");
    fixture->types[NON_SWIMMER].health = 1e6F;
    fixture->types[NON_SWIMMER].size = 0.1F;
    fixture->types[SKYSHIP].size = 2;
    fixture->types[SKYSHIP].speed = 30;
    fixture->troops[bn_fixture_add_cell_troop(fixture, SKYSHIP, 1, 0) - 1].side = 0;
    bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0),
                              BN_ORDER_MOVE, 5, 0);
    add_gunner(fixture, 6);
    bn_fixture_add_cell_order(fixture, 0, 3, BN_ORDER_AIM, 5, 0);
    bn_fixture_add_cell_order(fixture, 4, 3, BN_ORDER_FIRE, 0, 0);
    fixture->weapons[CANNON].blast = 1000;
    bn_fixture_run_until(fixture, 6);
    g_assert_cmpint(bn_fixture_get_troop(fixture, 1)->state, ==, BN_TROOP_DEAD);
    g_assert_cmpint(bn_fixture_get_troop(fixture, 2)->state, ==, BN_TROOP_DEAD);
}

static void assert_seat_counts(BnBattleFixture *fixture)
{
    int32_t count;
    const BnTroop *troops = bn_battle_get_troops(fixture->battle, &count);
    for (int boat = 0; boat < count; boat++) {
        int riders = 0;
        for (int i = 0; i < count; i++) {
            if (troops[i].state != BN_TROOP_ABOARD || troops[i].internal->terrain.boat != boat)
                continue;
            riders++;
            g_assert_cmpfloat(bn_distance(troops[i].position, troops[boat].position), <, 3);
        }
        g_assert_cmpint(riders, ==, troops[boat].internal->terrain.rider_count);
        g_assert_cmpint(riders, <=, troops[boat].stats->ground.seats);
    }
}

/* Gives 30 troops and boats 200 random orders, and then a final move order each. */
static void check_random_orders(guint32 seed, BnView view, const char *palette)
{
    const BnOrderKind kinds[] = {BN_ORDER_MOVE,   BN_ORDER_MOVE,      BN_ORDER_EMBARK,
                                 BN_ORDER_EMBARK, BN_ORDER_DISEMBARK, BN_ORDER_STEER,
                                 BN_ORDER_HOLD};
    const int units = 30;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    BnBattleFixture *fixture = bn_fixture_new_from_rows(view, ".");
    fixture->parts.terrain = bn_test_generate_terrain(random, 16, 10, palette, 0.7);
    fixture->parts.terrain.view = view;
    for (int i = 0; i < units + 200 + units; i++) {
        const int x = g_rand_int_range(random, 0, 16);
        const int y = g_rand_int_range(random, 0, 10);
        if (i < units) {
            bn_fixture_add_cell_troop(fixture, i % 2 ? i / 2 % TERRAIN_TROOP_COUNT : SWIMMER, x, y);
            continue;
        }
        const bool last = i >= units + 200;
        BnOrder *order = bn_fixture_add_cell_order(
            fixture, (float)i / 10, last ? i % units + 1 : g_rand_int_range(random, 1, units + 1),
            last ? BN_ORDER_MOVE : kinds[i % G_N_ELEMENTS(kinds)], x, y);
        if (order->kind == BN_ORDER_STEER)
            order->point = (BnPoint){(float)(x % 3 - 1), (float)(y % 3 - 1)};
        if (order->kind == BN_ORDER_EMBARK && x % 2)
            order->target = g_rand_int_range(random, 1, units + 1);
    }
    for (int tenths = 1; tenths < 1500; tenths++) {
        bn_fixture_run_until(fixture, tenths / 10.0);
        assert_seat_counts(fixture);
    }
    for (int id = 1; id <= units; id++) {
        const BnTroop *troop = bn_fixture_get_troop(fixture, id);
        g_assert_true(troop->state == BN_TROOP_DEAD ||
                      troop->internal->terrain.intent == BN_INTENT_NONE ||
                      troop->internal->terrain.intent == BN_INTENT_STEER);
    }
}

static void test_random_orders_preserve_seat_counts_and_terminate(void)
{
    for (guint32 seed = 0; seed < 25; seed++) {
        check_random_orders(seed, BN_VIEW_TOP, "......1222334#PL");
        check_random_orders(seed, BN_VIEW_SIDE, "........1223###P");
    }
}

static void test_only_swimmer_disembarks_in_open_water(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".222");
    bn_fixture_add_cell_troop(fixture, CANOE, 1, 0);
    for (int type = SWIMMER; type <= NON_SWIMMER; type++) {
        const BnUnitId rider = bn_fixture_add_cell_troop(fixture, type, 0, 0);
        bn_fixture_add_cell_order(fixture, 0, rider, BN_ORDER_EMBARK, 0, 0);
        bn_fixture_add_cell_order(fixture, 3, rider, BN_ORDER_DISEMBARK, 0, 0);
    }
    bn_fixture_add_cell_order(fixture, 1, 2, BN_ORDER_MOVE, 3, 0);
    bn_fixture_run_until(fixture, 8);
    assert_troop(fixture, 2, "standing", 0, 0);
    assert_troop(fixture, 3, "aboard", 3, 0);
}

static void test_boat_stops_when_steering_rider_leaves(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "222222222222\n............");
    const BnUnitId boat = bn_fixture_add_cell_troop(fixture, CANOE, 0, 0);
    for (int i = 0; i < 2; i++)
        bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 1),
                                  BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_order(fixture, 1, 2, BN_ORDER_STEER, 1, 0);
    bn_fixture_add_cell_order(fixture, 1.95F, 2, BN_ORDER_DISEMBARK, 0, 0);
    bn_fixture_run_until(fixture, 5);
    assert_troop(fixture, boat, "moored", 4, 0);
    assert_troop(fixture, 2, "standing", 4, 1);
    g_assert_false(bn_fixture_has_had_state(fixture, 2, BN_TROOP_SWIMMING));
}

static void test_destroyed_boat_ejects_riders(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".223");
    fixture->parts.terrain.rules[2].effect = LAVA;
    fixture->effects[LAVA].damage = 1000;
    const BnUnitId boat = bn_fixture_add_cell_troop(fixture, CARAVEL, 1, 0);
    for (int type = SWIMMER; type <= NON_SWIMMER; type++)
        bn_fixture_add_cell_order(fixture, 0, bn_fixture_add_cell_troop(fixture, type, 0, 0),
                                  BN_ORDER_EMBARK, 0, 0);
    bn_fixture_add_cell_order(fixture, 1, boat, BN_ORDER_MOVE, 3, 0);
    fixture->types[SWIMMER].health = fixture->types[NON_SWIMMER].health = 5000;
    bn_fixture_run_until(fixture, 8);
    g_assert_cmpint(bn_fixture_get_troop(fixture, boat)->state, ==, BN_TROOP_DEAD);
    assert_troop(fixture, 2, "standing", 0, 0);
    g_assert_cmpuint(bn_fixture_get_event(fixture, BN_EVENT_DROWN, 0)->source_id, ==, 3);
}

static void test_skyship_carries_troop_over_rock(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, "..#44#..");
    const BnUnitId rider = bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0);
    bn_fixture_add_cell_troop(fixture, SKYSHIP, 1, 0);
    bn_fixture_add_cell_order(fixture, 0, rider, BN_ORDER_MOVE, 7, 0);
    bn_fixture_run_until(fixture, 5);
    assert_troop(fixture, rider, "standing", 7, 0);
}

static void test_side_map_boat_crosses_lake(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_SIDE, "..........\n##333333##\n##333333##\n##########");
    const BnUnitId rider = bn_fixture_add_cell_troop(fixture, NON_SWIMMER, 0, 0);
    const BnUnitId boat = bn_fixture_add_cell_troop(fixture, CARAVEL, 2, 0);
    bn_fixture_add_cell_order(fixture, 1, rider, BN_ORDER_MOVE, 9, 0);
    bn_fixture_add_cell_order(fixture, 8, rider, BN_ORDER_EMBARK, 0, 0)->target = boat;
    bn_fixture_add_cell_order(fixture, 10, rider, BN_ORDER_STEER, -1, 0);
    bn_fixture_add_cell_order(fixture, 13, rider, BN_ORDER_DISEMBARK, 0, 0);
    bn_fixture_run_until(fixture, 8);
    assert_troop(fixture, rider, "standing", 9, 0);
    assert_troop(fixture, boat, "moored", 7, 1);
    bn_fixture_run_until(fixture, 16);
    assert_troop(fixture, rider, "standing", 1, 0);
}

static void test_side_map_troop_avoids_full_or_missing_boat(void)
{
    BnBattleFixture *fixture =
        bn_fixture_new_from_rows(BN_VIEW_SIDE, "..............\n#########333##\n##############");
    fixture->types[CARAVEL].ground.seats = 1;
    bn_fixture_add_cell_troop(fixture, CARAVEL, 9, 1);
    const int starts[] = {8, 8, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        bn_fixture_add_cell_order(fixture, 1,
                                  bn_fixture_add_cell_troop(fixture, NON_SWIMMER, starts[i], 0),
                                  BN_ORDER_MOVE, 13, 0);
    bn_fixture_run_until(fixture, 10);
    assert_troop(fixture, 2, "standing", 13, 0);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_DROWN, 0), ==, 0);
}

static void test_route_and_reachability_queries_use_free_boats(void)
{
    BnBattleFixture *fixture = create_boat_route_fixture(0);
    bn_fixture_run_until(fixture, 0);
    BnPathfinder *finder = bn_pathfinder_new(&fixture->parts.terrain);
    const BnCell start = {0, 0};
    bool reachable[3][26];
    g_assert_nonnull(bn_ground_find_route(finder, fixture->battle, &fixture->types[NON_SWIMMER],
                                          start, (BnCell){25, 1}));
    bn_ground_mark_reachable(finder, fixture->battle, &fixture->types[NON_SWIMMER], start,
                             reachable[0]);
    g_assert_true(reachable[1][25] && !reachable[0][25]);
    bn_ground_mark_reachable(finder, fixture->battle, &fixture->types[CANOE], (BnCell){2, 0},
                             reachable[0]);
    g_assert_true(reachable[1][9] && !reachable[1][10] && !reachable[1][1]);
    bn_pathfinder_free(finder);
}

void add_troop_boats_tests(void)
{
    BN_ADD_TEST(test_rider_moves_boat_and_empty_boat_stays);
    BN_ADD_TEST(test_boat_respects_allowed_depths);
    BN_ADD_TEST(test_route_walks_embarks_changes_boat_and_lands);
    BN_ADD_TEST(test_boat_waits_for_group_until_full);
    BN_ADD_TEST(test_snapshot_during_boat_route_continues_identically);
    BN_ADD_TEST(test_embark_order_walks_to_boat);
    BN_ADD_TEST(test_embark_rejects_boat_with_enemy_rider);
    BN_ADD_TEST(test_embark_rejects_enemy_full_or_moving_boat);
    BN_ADD_TEST(test_boat_ignores_troop_with_other_goal);
    BN_ADD_TEST(test_swimmer_rests_in_boat_before_swimming);
    BN_ADD_TEST(test_abandoned_moving_boat_stays_in_cell);
    BN_ADD_TEST(test_side_map_skyship_lifts_and_drops_rider);
    BN_ADD_TEST(test_killed_rider_frees_seat);
    BN_ADD_TEST(test_riders_die_with_skyship_over_rock);
    BN_ADD_TEST(test_random_orders_preserve_seat_counts_and_terminate);
    BN_ADD_TEST(test_only_swimmer_disembarks_in_open_water);
    BN_ADD_TEST(test_boat_stops_when_steering_rider_leaves);
    BN_ADD_TEST(test_destroyed_boat_ejects_riders);
    BN_ADD_TEST(test_skyship_carries_troop_over_rock);
    BN_ADD_TEST(test_side_map_boat_crosses_lake);
    BN_ADD_TEST(test_side_map_troop_avoids_full_or_missing_boat);
    BN_ADD_TEST(test_route_and_reachability_queries_use_free_boats);
}
