/* Damage, fire and explosions. */
#include "suites.h"

static float get_health_lost(BnBattleFixture *fixture, BnUnitId ship, int module)
{
    return bn_fixture_get_module(fixture, ship, module)->damage_taken;
}

static void test_shot_passes_gap_and_hits_next_cell(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId gunship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "LG");
    BnUnitId target = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 50, 50, "L##\n#  \n###");
    bn_fixture_add_point_order(fixture, 0, gunship, BN_ORDER_AIM, 60, 50);
    bn_fixture_add_order(fixture, 1, gunship, BN_ORDER_FIRE);
    bn_fixture_run_until(fixture, 3);
    g_assert_cmpfloat(get_health_lost(fixture, target, 4), ==, 10);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, target)->health, ==, 690);
    g_assert_cmpfloat(
        bn_ship_get_cell_damage(fixture->battle, bn_fixture_get_ship(fixture, target))[3], ==, 10);
}

static void test_armour_reduces_each_damage_type_to_zero(void)
{
    for (int figure = 4; figure <= 14; figure += 10) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        fixture->armour.piercing = (float)figure;
        fixture->armour.blast = 1;
        bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "LG");
        BnUnitId target = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 50, 50, "L");
        bn_fixture_queue_blast(fixture, (BnPoint){50, 50}, 8, 1);
        bn_fixture_run_until(fixture, 3.3);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_HIT, 0), ==, 3);
        g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_PIERCING, target), ==,
                          3 * MAX(10 - figure, 0));
        g_assert_cmpfloat(bn_fixture_sum_damage(fixture, BN_CAUSE_BLAST, target), ==, 7);
    }
}

static void test_plate_changes_only_its_cells(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->armour.blast = 5;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 50, "#L#");
    fixture->blueprints[0].plates = &(BnPlate){.armour = BN_NONE, .x = 2, .width = 1};
    fixture->blueprints[0].plate_count = 1;
    bn_fixture_queue_blast(fixture, (BnPoint){50, 50}, 8, 1);
    bn_fixture_run_until(fixture, 0.1);
    g_assert_cmpfloat(get_health_lost(fixture, ship, 1), ==, 2);
    g_assert_cmpfloat(get_health_lost(fixture, ship, 3), ==, 7);
}

static void test_blast_falloff_applies_to_modules_and_troops(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId first = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 52, 50, "L###Q");
    BnUnitId second = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 50, 53, "L");
    BnUnitId flyer = bn_fixture_add_troop(fixture, RED, OTHER_FLYER, 46, 50);
    bn_fixture_queue_blast(fixture, (BnPoint){50, 50}, 10, 2);
    bn_fixture_run_until(fixture, 0.02);
    for (int distance = 0; distance < 5; distance++)
        g_assert_cmpfloat(get_health_lost(fixture, first, distance + 1), ==, 10 - 2 * distance);
    g_assert_cmpfloat(get_health_lost(fixture, second, 1), ==, 4);
    g_assert_cmpfloat(bn_fixture_get_troop(fixture, flyer)->health, ==, 8);
    assert_near(bn_fixture_find_troop(fixture, SAILOR)->health, 8, 0.61);
    g_assert_cmpfloat(bn_fixture_find_event(fixture, BN_EVENT_BLAST, 0)->radius, ==, 5);
}

static void test_blast_damages_each_cell_of_large_module(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'L')->width =
        bn_fixture_get_module_stats(fixture, 'L')->height = 10;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 50, "L");
    bn_fixture_queue_blast(fixture, (BnPoint){54.5F, 45.5F}, 5, 4);
    bn_fixture_run_until(fixture, 0.02);
    g_assert_cmpfloat(get_health_lost(fixture, ship, 1), ==, 5 + 1 + 1);
}

static void test_shell_detonates_at_impact(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->weapons[CANNON].piercing = 0;
    fixture->weapons[CANNON].blast = 3;
    bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "LG");
    BnUnitId target = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 50, 50, "L###");
    while (!bn_fixture_find_event(fixture, BN_EVENT_HIT, 0))
        g_assert_true(bn_fixture_step_until(fixture, 5));
    assert_near(get_health_lost(fixture, target, 4), 2.5, 0.001);
    assert_near(get_health_lost(fixture, target, 2), 0.5, 0.001);
    g_assert_cmpfloat(get_health_lost(fixture, target, 1), ==, 0);
}

static void test_modules_fail_independently(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "ELG\nR#G");
    bn_fixture_add_target(fixture, 50, 50);
    bn_fixture_destroy_module(fixture, ship, 1);
    bn_fixture_destroy_module(fixture, ship, 3);
    bn_fixture_run_until(fixture, 10);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 10);
    g_assert_cmpint(bn_ship_get_gun_status(fixture->battle, bn_fixture_get_ship(fixture, ship), 2),
                    ==, BN_GUN_DISABLED);
    g_assert_cmpint(bn_ship_get_gun_status(fixture->battle, bn_fixture_get_ship(fixture, ship), 5),
                    ==, BN_GUN_RELOADING);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->thrust, ==, 0);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->turn, ==, 100);
}

static void test_incendiary_fire_spreads_to_flammable_modules(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    fixture->weapons[CANNON].incendiary = 1;
    fixture->weapons[CANNON].piercing = 0;
    fixture->weapons[CANNON].reload = 600;
    bn_fixture_get_module_stats(fixture, '#')->flammability = 1;
    bn_fixture_get_module_stats(fixture, '#')->health = 1000;
    bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 20, 50, "LG");
    BnUnitId target = bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, 50, 50, "L###");
    bn_fixture_run_until(fixture, 60);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_SHOT, 0), ==, 1);
    g_assert_cmpint(bn_fixture_get_ship(fixture, target)->fire_count, ==, 3);
    g_assert_cmpfloat(get_health_lost(fixture, target, 2), >, 0);
    g_assert_cmpfloat(get_health_lost(fixture, target, 1), ==, 0);
}

static void test_chain_explosion_matches_prediction(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    bn_fixture_get_module_stats(fixture, 'M')->explosion = 200;
    bn_fixture_get_module_stats(fixture, 'M')->explosion_falloff = 45;
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_BUILDING, 50, 70, "M#M#M#########");
    float foretold[14];
    bn_hull_compute_explosion_damage(bn_fixture_make_last_hull(fixture), 0, foretold);
    bn_fixture_destroy_module(fixture, ship, 1);
    bn_fixture_run_until(fixture, 0.02);
    g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_BLAST, 0), ==, 3);
    g_assert_cmpfloat(get_health_lost(fixture, ship, 8), ==, 65);
    for (int i = 0; i < 14; i++)
        assert_near(get_health_lost(fixture, ship, i + 1), foretold[i], 0.01);
}

static void test_detached_fragment_falls_with_crew(void)
{
    BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
    BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 50, "Q###L##");
    bn_fixture_destroy_module(fixture, ship, 3);
    bn_fixture_run_until(fixture, 0.02);
    g_assert_cmpint(bn_fixture_get_module(fixture, ship, 1)->state, ==, BN_MODULE_FALLEN);
    g_assert_cmpint(bn_fixture_get_module(fixture, ship, 4)->state, ==, BN_MODULE_STANDING);
    g_assert_cmpint(bn_fixture_find_troop(fixture, SAILOR)->state, ==, BN_TROOP_DEAD);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->weight, ==, 40);
    g_assert_cmpfloat(bn_fixture_get_ship(fixture, ship)->bounds.left, ==, 49.5);
}

static void test_empty_magazine_does_not_explode(void)
{
    for (int emptied = 0; emptied <= 1; emptied++) {
        BnBattleFixture *fixture = bn_fixture_new(BN_VIEW_SIDE);
        bn_fixture_get_module_stats(fixture, 'M')->explosion = 5;
        bn_fixture_get_module_stats(fixture, 'M')->stores[BN_SUPPLY_AMMUNITION] = emptied ? 1 : 100;
        fixture->weapons[CANNON].shots_per_load = 1;
        BnUnitId ship = bn_fixture_add_ship(fixture, RED, BN_SHIP_MONSTER, 50, 50, "MLQG");
        bn_fixture_add_target(fixture, 70, 50);
        bn_fixture_run_until(fixture, 10);
        bn_fixture_destroy_module(fixture, ship, 1);
        bn_fixture_run_until(fixture, 11);
        g_assert_cmpint(bn_fixture_count_events(fixture, BN_EVENT_BLAST, 0), ==, !emptied);
    }
}

void add_combat_damage_tests(void)
{
    BN_ADD_TEST(test_shot_passes_gap_and_hits_next_cell);
    BN_ADD_TEST(test_armour_reduces_each_damage_type_to_zero);
    BN_ADD_TEST(test_plate_changes_only_its_cells);
    BN_ADD_TEST(test_blast_falloff_applies_to_modules_and_troops);
    BN_ADD_TEST(test_blast_damages_each_cell_of_large_module);
    BN_ADD_TEST(test_shell_detonates_at_impact);
    BN_ADD_TEST(test_modules_fail_independently);
    BN_ADD_TEST(test_incendiary_fire_spreads_to_flammable_modules);
    BN_ADD_TEST(test_chain_explosion_matches_prediction);
    BN_ADD_TEST(test_detached_fragment_falls_with_crew);
    BN_ADD_TEST(test_empty_magazine_does_not_explode);
}
