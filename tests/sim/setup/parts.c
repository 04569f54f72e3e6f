/* Whole setups: comparison, hashing, child lists, and the released byte form. */
#include "suites.h"

#include "config.h"

static BnBattleFixture *create_fixture_with_lists(void)
{
    static const BnPlate plates[] = {{.width = 2}};
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    const BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 40, 50, "#L#\nEBG");
    fixture->blueprints[0].plates = plates;
    fixture->blueprints[0].plate_count = 1;
    bn_fixture_add_troop(fixture, BLUE, MARINE, 10, 79);
    bn_fixture_add_point_order(fixture, 2, ship, BN_ORDER_MOVE, 60, 40);
    return fixture;
}

static BnSetup *unref_at_test_end(BnSetup *setup)
{
    g_assert_nonnull(setup);
    g_test_queue_destroy((GDestroyNotify)bn_setup_unref, setup);
    return setup;
}

static BnSetup *create_setup(const BnBattleFixture *fixture)
{
    BnSetupError error;
    return unref_at_test_end(bn_setup_new(&fixture->parts, &error));
}

static void assert_last_shared_tick(const BnSetup *a, const BnSetup *b, int32_t expected)
{
    g_assert_cmpint(bn_setup_find_last_shared_tick(a, b), ==, expected);
    g_assert_cmpint(bn_setup_find_last_shared_tick(b, a), ==, expected);
    g_assert_cmpint(bn_setup_compute_hash(a) == bn_setup_compute_hash(b), ==,
                    expected == INT32_MAX);
}

static void test_change_to_any_part_makes_setups_differ(void)
{
    BnBattleFixture *fixture = create_fixture_with_lists();
    const BnSetup *original = create_setup(fixture);
    void *members[] = {&fixture->modules[0].health,
                       &fixture->weapons[CANNON].range,
                       &fixture->armour.cost,
                       &fixture->types[MARINE].jump,
                       &fixture->blueprints[0].plate_count,
                       &fixture->placements[0][5].flip,
                       &fixture->parts.scene.seed,
                       fixture->parts.sides[1].text,
                       &fixture->ships[0].side,
                       &fixture->troops[0].position.x,
                       &fixture->rules[SEA].cost,
                       &fixture->cells[0][0]};
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        *(uint8_t *)members[i] ^= 1;
        assert_last_shared_tick(original, create_setup(fixture), BN_NONE);
        *(uint8_t *)members[i] ^= 1;
    }
    assert_last_shared_tick(original, create_setup(fixture), INT32_MAX);
}

static void test_setups_are_shared_until_first_differing_order(void)
{
    BnBattleFixture *fixture = create_fixture_with_lists();
    const BnSetup *original = create_setup(fixture);
    bn_fixture_add_order(fixture, 5, 1, BN_ORDER_HOLD);
    assert_last_shared_tick(original, create_setup(fixture), 5 * BN_TICKS_PER_SECOND);
    fixture->orders[0].tick = 4 * BN_TICKS_PER_SECOND;
    assert_last_shared_tick(original, create_setup(fixture), 2 * BN_TICKS_PER_SECOND);
}

static void test_child_lists_survive_byte_form(void)
{
    const BnSetup *original = create_setup(create_fixture_with_lists());
    size_t size;
    g_autofree uint8_t *bytes = bn_setup_save(original, &size);
    BnSetupError error;
    const BnSetup *loaded = unref_at_test_end(bn_setup_load(bytes, size, &error));
    assert_last_shared_tick(original, loaded, INT32_MAX);
    g_assert_cmpint(bn_setup_parts(loaded)->blueprints->placement_count, ==, 6);
    g_assert_cmpint(bn_setup_parts(loaded)->blueprints->plates->width, ==, 2);
}

static void assert_blueprint_error(const BnBattleFixture *fixture, const char *field,
                                   int32_t placement)
{
    BnSetupError error;
    g_assert_null(bn_setup_new(&fixture->parts, &error));
    g_assert_cmpint(error.item, ==, BN_ITEM_BLUEPRINT);
    g_assert_cmpint(error.index, ==, 0);
    g_assert_cmpstr(error.field, ==, field);
    g_assert_cmpint(error.placement, ==, placement);
}

static void test_child_records_are_validated(void)
{
    BnBattleFixture *fixture = create_fixture_with_lists();
    fixture->blueprints[0].plates = &(BnPlate){.width = 0};
    assert_blueprint_error(fixture, "width", BN_NONE);
    fixture->blueprints[0].plate_count = -1;
    assert_blueprint_error(fixture, "plate", BN_NONE);
    fixture->placements[0][4].volley = -1;
    assert_blueprint_error(fixture, "volley", 4);
}

static void test_released_byte_form_is_rewritten_identically(void)
{
    g_autofree char *path = g_build_filename(BN_SOURCE_DIR, "tests/sim/setup/format-1.setup", NULL);
    g_autofree char *expected = NULL;
    size_t expected_size;
    g_assert_true(g_file_get_contents(path, &expected, &expected_size, NULL));
    BnSetupError error;
    const BnSetup *setup =
        unref_at_test_end(bn_setup_load((const uint8_t *)expected, expected_size, &error));
    size_t size;
    g_autofree uint8_t *bytes = bn_setup_save(setup, &size);
    g_assert_cmpmem(bytes, size, expected, expected_size);
}

void add_setup_parts_tests(void)
{
    BN_ADD_TEST(test_change_to_any_part_makes_setups_differ);
    BN_ADD_TEST(test_setups_are_shared_until_first_differing_order);
    BN_ADD_TEST(test_child_lists_survive_byte_form);
    BN_ADD_TEST(test_child_records_are_validated);
    BN_ADD_TEST(test_released_byte_form_is_rewritten_identically);
}
