/* Validation of parts, and the byte form. */
#include "suites.h"

static BnBattleFixture *create_battle_fixture(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->weapons[CANNON].spread = 5;
    bn_fixture_get_module_stats(fixture, 'G')->firepoints = (BnPoints){2, {{1, 0.25F}, {1, 0.75F}}};
    bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 40, 50, "A#L##\nREBQG");
    bn_fixture_add_ship(fixture, BLUE, BN_SHIP_AIRSHIP, 90, 50, "S#L##\nREBQG");
    bn_fixture_add_troop(fixture, BLUE, MARINE, 10, 79);
    bn_fixture_add_point_order(fixture, 1, 1, BN_ORDER_MOVE, 60, 40);
    return fixture;
}

static BnSetupError assert_rejected(const BnBattleFixture *fixture, BnItem item, int32_t index,
                                    const char *field)
{
    BnSetupError error;
    g_assert_null(bn_setup_new(&fixture->parts, &error));
    g_assert_cmpint(error.item, ==, item);
    g_assert_cmpint(error.index, ==, index);
    g_assert_cmpstr(error.field, ==, field);
    g_assert_nonnull(error.cause);
    return error;
}

static void test_range_error_identifies_record_and_field(void)
{
    BnBattleFixture *fixture = create_battle_fixture();
    fixture->orders[0].point.x = NAN;
    assert_rejected(fixture, BN_ITEM_ORDER, 0, "x");
    fixture->troops[0].type = TROOP_TYPE_COUNT;
    assert_rejected(fixture, BN_ITEM_TROOP, 0, "type");
    fixture->weapons[CANNON].barrels = BN_MAX_BARRELS + 1;
    assert_rejected(fixture, (BnItem)BN_KIND_WEAPON, CANNON, "barrels");
    fixture->cells[3][3] = TILE_COUNT;
    assert_rejected(fixture, BN_ITEM_TERRAIN, BN_NONE, NULL);
}

static void test_unused_record_is_not_validated(void)
{
    BnBattleFixture *fixture = create_battle_fixture();
    fixture->types[DUMMY].health = NAN;
    g_assert_true(bn_fixture_step_until(fixture, 1));
}

static void test_invalid_scene_reports_cause(void)
{
    BnBattleFixture *fixture = create_battle_fixture();
    fixture->blueprints[1].view = BN_VIEW_TOP;
    assert_rejected(fixture, BN_ITEM_SHIP, 1, "blueprint");
    fixture->troops[0].id = 1;
    assert_rejected(fixture, BN_ITEM_TROOP, 0, "id");
    fixture->placements[1][4].x--;
    g_assert_cmpint(assert_rejected(fixture, BN_ITEM_BLUEPRINT, 1, NULL).placement, ==, 4);
    fixture->placements[0][2].id = 1;
    g_assert_cmpint(assert_rejected(fixture, BN_ITEM_BLUEPRINT, 0, "id").placement, ==, 2);
    fixture->placements[0][2].x = BN_MAX_SHIP_SIZE;
    assert_rejected(fixture, BN_ITEM_BLUEPRINT, 0, NULL);
    fixture->ships[0].position.x = -5;
    assert_rejected(fixture, BN_ITEM_SHIP, 0, NULL);
}

static void test_overlapping_ship_starts_at_free_position(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 50, GROUND_ROW + 5, "LB");
    bn_fixture_add_ship(fixture, RED, BN_SHIP_AIRSHIP, 50, GROUND_ROW + 5, "LB");
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, 1)->bounds.bottom, <=, GROUND_ROW);
    g_assert_false(bn_boxes_overlap(bn_fixture_get_ship(fixture, 1)->bounds,
                                    bn_fixture_get_ship(fixture, 2)->bounds));

    BnBattleFixture *dry = bn_fixture_new(BN_VIEW_TOP);
    bn_fixture_add_ship(dry, RED, BN_SHIP_VESSEL, 50, 50, "EB");
    assert_rejected(dry, BN_ITEM_SHIP, 0, NULL);
}

static uint64_t compute_hash_after(BnSetup *setup, int ticks)
{
    BnBattle *battle = bn_battle_new(setup, 1);
    while (bn_battle_tick(battle) < ticks && bn_battle_step(battle))
        continue;
    BnCheckpoint checkpoint = bn_battle_checkpoint(battle);
    bn_battle_free(battle);
    return bn_checkpoint_hash(&checkpoint);
}

static void test_byte_form_round_trips(void)
{
    BnBattleFixture *fixture = create_battle_fixture();
    bn_fixture_run_until(fixture, 0);
    BnSetup *setup = bn_battle_get_setup(fixture->battle);
    size_t size;
    g_autofree uint8_t *bytes = bn_setup_save(setup, &size);
    BnSetupError error;
    BnSetup *loaded = bn_setup_load(bytes, size, &error);
    g_assert_nonnull(loaded);
    g_assert_cmphex(compute_hash_after(loaded, 1200), ==, compute_hash_after(setup, 1200));
    g_assert_cmpstr(bn_setup_parts(loaded)->sides[BLUE].text, ==, "blue");
    size_t size_again;
    g_autofree uint8_t *again = bn_setup_save(loaded, &size_again);
    g_assert_cmpmem(again, size_again, bytes, size);
    bn_setup_unref(loaded);
}

static void test_truncated_or_corrupt_byte_form_is_rejected(void)
{
    BnBattleFixture *fixture = create_battle_fixture();
    bn_fixture_run_until(fixture, 0);
    size_t size;
    g_autofree uint8_t *bytes = bn_setup_save(bn_battle_get_setup(fixture->battle), &size);
    BnSetupError error;
    for (size_t i = 0; i < size; i += i < 40 ? 1 : 7) {
        g_assert_null(bn_setup_load(bytes, i, &error));
        bytes[i] ^= 0x81;
        g_assert_null(bn_setup_load(bytes, size, &error));
        g_assert_cmpint(error.item, ==, BN_ITEM_BYTES);
        bytes[i] ^= 0x81;
    }
    bytes[12]++;
    g_assert_null(bn_setup_load(bytes, size, &error));
    g_assert_nonnull(strstr(error.cause, "other rules"));
}

static void test_every_field_has_help_and_valid_default(void)
{
    const BnTable *tables[7 + BN_STAT_KIND_COUNT] = {
        &bn_blueprint_table,  &bn_placement_table,   &bn_plate_table, &bn_scene_table,
        &bn_scene_ship_table, &bn_scene_troop_table, &bn_order_table};
    for (int kind = 0; kind < BN_STAT_KIND_COUNT; kind++)
        tables[7 + kind] = bn_stats_get_table(kind);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const BnField *row = tables[i]->fields; row < tables[i]->fields + tables[i]->count;
             row++) {
            g_assert_true(row->label && row->help && row->group);
            if (row->type == BN_FIELD_INT || row->type == BN_FIELD_REAL)
                g_assert_true(row->min <= row->default_value && row->default_value <= row->max);
        }
    }
}

void add_setup_validation_tests(void)
{
    BN_ADD_TEST(test_range_error_identifies_record_and_field);
    BN_ADD_TEST(test_unused_record_is_not_validated);
    BN_ADD_TEST(test_invalid_scene_reports_cause);
    BN_ADD_TEST(test_overlapping_ship_starts_at_free_position);
    BN_ADD_TEST(test_byte_form_round_trips);
    BN_ADD_TEST(test_truncated_or_corrupt_byte_form_is_rejected);
    BN_ADD_TEST(test_every_field_has_help_and_valid_default);
}
