/* The order table, and the reasons for which orders are rejected. */
#include "suites.h"

#include "model/schema/field-text.h"

typedef struct {
    BnUnitId unit;
    BnOrderKind kind;
    BnOrderRejection expected;
    BnUnitId target;
    int32_t module;
} Case;

static BnOrder make_order(const Case *item)
{
    BnOrder order;
    bn_table_set_defaults(&bn_order_table, &order);
    order.unit = item->unit;
    order.kind = item->kind;
    order.target = item->target;
    order.module = item->module;
    return order;
}

/* Checks each case at tick 0, and then that a battle with only that order agrees with the check. */
static void assert_cases(BnBattleFixture *fixture, const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fixture->orders[0] = make_order(&cases[i]);
        fixture->parts.order_count = 1;
        bn_fixture_restart(fixture);
        bn_fixture_run_until(fixture, 0);
        const BnCheckpoint before = bn_battle_checkpoint(fixture->battle);
        g_assert_cmpstr(
            bn_rejection_get_text(bn_battle_check_order(fixture->battle, fixture->orders)), ==,
            bn_rejection_get_text(cases[i].expected));
        const BnCheckpoint after = bn_battle_checkpoint(fixture->battle);
        g_assert_cmpmem(&before, sizeof before, &after, sizeof after);
        bn_fixture_run_until(fixture, BN_TICK_SECONDS);
        const bool accepted =
            cases[i].expected == BN_REJECTION_NONE || bn_rejection_is_advisory(cases[i].expected);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_ORDER, 0), ==, accepted);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SKIPPED, 0), ==, !accepted);
    }
}

static void test_combat_orders_give_reason(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    const BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 40, 50, "#L#\nEBG");
    const BnUnitId fort = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_BUILDING, 150, 79, "##");
    const BnUnitId sailor = bn_fixture_add_troop(fixture, BLUE, SAILOR, 10, 79);
    const BnUnitId flyer = bn_fixture_add_troop(fixture, RED, FLYER, 20, 40);
    const Case cases[] = {
        {99, BN_ORDER_HOLD, BN_REJECTION_NO_UNIT, 0, 0},
        {ship, BN_ORDER_MOVE, BN_REJECTION_NONE, 0, 0},
        {ship, BN_ORDER_RAM, BN_REJECTION_NONE, fort, 0},
        {ship, BN_ORDER_RAM, BN_REJECTION_NO_TARGET_SHIP, sailor, 0},
        {ship, BN_ORDER_TARGET, BN_REJECTION_INVALID_TARGET, flyer, 0},
        {ship, BN_ORDER_TARGET, BN_REJECTION_INVALID_TARGET, 99, 0},
        {ship, BN_ORDER_LAUNCH, BN_REJECTION_NO_HANGAR, 0, 0},
        {ship, BN_ORDER_BUILD, BN_REJECTION_NO_SHIPWRIGHT, 0, 0},
        {ship, BN_ORDER_EMBARK, BN_REJECTION_NEEDS_TROOP, 0, 0},
        {ship, BN_ORDER_FIRE, BN_REJECTION_NONE, 0, 6},
        {ship, BN_ORDER_FIRE, BN_REJECTION_NO_SUCH_GUN, 0, 1},
        {fort, BN_ORDER_MOVE, BN_REJECTION_IMMOBILE, 0, 0},
        {fort, BN_ORDER_HOLD, BN_REJECTION_POINTLESS_IMMOBILE, 0, 0},
        {fort, BN_ORDER_RAM, BN_REJECTION_POINTLESS_IMMOBILE, ship, 0},
        {ship, BN_ORDER_BOARD, BN_REJECTION_POINTLESS_NO_BOARDERS, fort, 0},
        {ship, BN_ORDER_RECALL, BN_REJECTION_POINTLESS_NO_SORTIES, 0, 0},
        {sailor, BN_ORDER_TARGET, BN_REJECTION_POINTLESS_UNARMED, ship, 0},
        {fort, BN_ORDER_PATTERN, BN_REJECTION_UNARMED, 0, 0},
        {sailor, BN_ORDER_TURN, BN_REJECTION_NEEDS_SHIP, 0, 0},
        {sailor, BN_ORDER_AIM, BN_REJECTION_UNARMED, 0, 0},
        {sailor, BN_ORDER_BOARD, BN_REJECTION_NOT_BOARDER, ship, 0},
        {flyer, BN_ORDER_AIM, BN_REJECTION_NONE, 0, 0},
        {flyer, BN_ORDER_EMBARK, BN_REJECTION_NOT_ON_TERRAIN, 0, 0},
    };
    assert_cases(fixture, cases, G_N_ELEMENTS(cases));

    fixture->battle->ships[0].state = BN_SHIP_WRECKED;
    const BnOrder order = make_order(&(Case){.unit = ship, .kind = BN_ORDER_HOLD});
    g_assert_cmpint(bn_battle_check_order(fixture->battle, &order), ==, BN_REJECTION_DEFEATED);
}

static void test_terrain_orders_give_reason(void)
{
    BnBattleFixture *fixture = bn_fixture_new_from_rows(BN_VIEW_TOP, ".#..2#2#...\n##..2###...");
    const BnUnitId walker = bn_fixture_add_cell_troop(fixture, SWIMMER, 3, 0);
    const BnUnitId near_boat = bn_fixture_add_cell_troop(fixture, CANOE, 4, 0);
    const BnUnitId enclosed_boat = bn_fixture_add_cell_troop(fixture, CANOE, 6, 0);
    const BnUnitId shipyard = bn_fixture_place_ship(fixture, SHIPYARD, RED, 10, 1, 0);
    const Case cases[] = {
        {walker, BN_ORDER_MOVE, BN_REJECTION_NO_ROUTE, 0, 0},
        {walker, BN_ORDER_EMBARK, BN_REJECTION_NONE, 0, 0},
        {walker, BN_ORDER_EMBARK, BN_REJECTION_NO_ROUTE, enclosed_boat, 0},
        {walker, BN_ORDER_EMBARK, BN_REJECTION_NO_FREE_BOAT, shipyard, 0},
        {walker, BN_ORDER_DISEMBARK, BN_REJECTION_NOT_IN_BOAT, 0, 0},
        {near_boat, BN_ORDER_EMBARK, BN_REJECTION_IS_BOAT, 0, 0},
        {shipyard, BN_ORDER_BUILD, BN_REJECTION_INVALID_PRODUCT, 0, 0},
    };
    assert_cases(fixture, cases, G_N_ELEMENTS(cases));
}

static void test_descriptors_match_order_table(void)
{
    const BnField *kind_field = bn_table_find_field(&bn_order_table, "do");
    for (BnOrderKind kind = 0; kind < BN_ORDER_KIND_COUNT; kind++) {
        g_assert_cmpstr(bn_order_get_descriptor(kind)->name, ==, kind_field->choices[kind]);
        g_assert_false(g_strv_contains(kind_field->choices + kind + 1, kind_field->choices[kind]));
        g_assert_true(bn_order_uses_field(kind, kind_field));
    }
    g_assert_null(kind_field->choices[BN_ORDER_KIND_COUNT]);
    g_assert_true(bn_order_uses_field(BN_ORDER_MOVE, bn_table_find_field(&bn_order_table, "y")));
    g_assert_false(
        bn_order_uses_field(BN_ORDER_MOVE, bn_table_find_field(&bn_order_table, "target")));
    g_assert_true(
        bn_order_uses_field(BN_ORDER_BUILD, bn_table_find_field(&bn_order_table, "count")));
    for (BnOrderRejection rejection = 0; rejection < BN_REJECTION_COUNT; rejection++)
        g_assert_nonnull(bn_rejection_get_text(rejection));
}

void add_mission_orders_tests(void)
{
    BN_ADD_TEST(test_combat_orders_give_reason);
    BN_ADD_TEST(test_terrain_orders_give_reason);
    BN_ADD_TEST(test_descriptors_match_order_table);
}
