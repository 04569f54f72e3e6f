/* Invariants, checked on seeded random battles. Pass `-m thorough` for many more. */
#include "suites.h"

#include "ballonet/timeline.h"

#define SECONDS 20
#define WIDE_MAP 1000

static int get_battle_count(int usual)
{
    return g_test_thorough() ? usual * 40 : usual;
}

static float draw_in_range(GRand *random, double low, double high)
{
    return (float)g_rand_double_range(random, low, high);
}

static void make_terrain(BnBattleFixture *fixture, GRand *random)
{
    if (fixture->parts.terrain.view == BN_VIEW_TOP)
        bn_fixture_fill_tiles(fixture, SEA, 0, 0, MAP_WIDTH, MAP_HEIGHT);
    for (int i = 0; i < 12; i++) {
        Tile tile = g_rand_int_range(random, 0, TILE_COUNT);
        int x = g_rand_int_range(random, 0, MAP_WIDTH - 20);
        int y = g_rand_int_range(random, tile == FLOATING_ROCK ? 20 : 60, 85);
        bn_fixture_fill_tiles(fixture, tile, x, y, x + g_rand_int_range(random, 1, 20),
                              y + g_rand_int_range(random, 1, 15));
    }
}

static void randomize_stats(BnBattleFixture *fixture)
{
    for (int i = 0; i < MODULE_TYPE_COUNT; i++) {
        fixture->modules[i].flammability = 0.5F;
        fixture->modules[i].health = 40;
    }
    bn_fixture_get_module_stats(fixture, 'G')->crew =
        bn_fixture_get_module_stats(fixture, 'E')->crew = 1;
    bn_fixture_get_module_stats(fixture, 'E')->coal_time = 4;
    bn_fixture_get_module_stats(fixture, 'M')->explosion = 8;
    bn_fixture_get_module_stats(fixture, 'M')->stores[BN_SUPPLY_AMMUNITION] = 3;
    bn_fixture_get_module_stats(fixture, 'C')->stores[BN_SUPPLY_COAL] =
        bn_fixture_get_module_stats(fixture, 'W')->stores[BN_SUPPLY_WATER] = 2;
    bn_fixture_get_module_stats(fixture, 'X')->houses = OTHER_FLYER;
    BnWeaponStats *cannon = &fixture->weapons[CANNON];
    cannon->blast = 4;
    cannon->spread = 6;
    cannon->incendiary = 0.5F;
    cannon->troop_range = 12;
    cannon->arc = 300;
    cannon->shots_per_load = cannon->barrels = 4;
    fixture->types[SAILOR].weapon = fixture->types[OTHER_FLYER].weapon = MUSKET;
    fixture->types[OTHER_FLYER].boards = fixture->types[FLYER].intercepts = true;
    fixture->types[FLYER].min_airspeed = 6;
    fixture->types[FLYER].launch_speed = fixture->types[FLYER].fuel = 14;
    fixture->types[FLYER].shots = 7;
    fixture->weapons[FLYER_GUN].barrels = 2;
    fixture->weapons[FLYER_GUN].troop_range = 8;
    fixture->parts.scene.wreck_fraction = 0.3F;
}

static void add_random_ship(BnBattleFixture *fixture, GRand *random, int side)
{
    g_autoptr(GString) rows = g_string_new("ELQBRG");
    for (int row = g_rand_int_range(random, 0, 4); row > 0; row--) {
        g_string_append_c(rows, '\n');
        for (int column = g_rand_int_range(random, 2, 9); column > 0; column--)
            g_string_append_c(
                rows, (MODULE_LETTERS "HH ")[g_rand_int_range(random, 0, MODULE_TYPE_COUNT + 3)]);
    }
    BnShipKind kind =
        g_rand_boolean(random) ? BN_SHIP_AIRSHIP : g_rand_int_range(random, 0, BN_SHIP_MONSTER + 1);
    if (kind == BN_SHIP_LANDSHIP && fixture->parts.terrain.view == BN_VIEW_TOP)
        kind = BN_SHIP_VESSEL;
    bn_fixture_add_ship(fixture, side, kind, draw_in_range(random, 60, 140),
                        draw_in_range(random, 30, 75), rows->str);
    fixture->ships[fixture->parts.ship_count - 1].heading = draw_in_range(random, -180, 180);
}

static void add_random_order(BnBattleFixture *fixture, GRand *random)
{
    int32_t count;
    const BnTroop *troops = bn_battle_get_troops(fixture->battle, &count);
    int placed = fixture->parts.ship_count + fixture->parts.troop_count;
    BnUnitId unit = g_rand_int_range(random, 0, 3)
                        ? (BnUnitId)g_rand_int_range(random, 1, placed + 1)
                        : troops[g_rand_int_range(random, 0, count)].id;
    BnOrder *order = bn_fixture_add_order(fixture, draw_in_range(random, 0, SECONDS), unit,
                                          g_rand_int_range(random, 0, BN_ORDER_RELEASE + 1));
    order->point = (BnPoint){draw_in_range(random, -50, 250), draw_in_range(random, -50, 150)};
    order->target = g_rand_int_range(random, 0, placed + 1);
    order->volley = g_rand_int_range(random, 0, 6);
}

static BnBattleFixture *create_random_battle(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    BnBattleFixture *fixture = bn_fixture_new(seed % 3 ? BN_VIEW_SIDE : BN_VIEW_TOP);
    g_test_message("seed %u", seed);
    fixture->seed = seed;
    randomize_stats(fixture);
    make_terrain(fixture, random);
    for (int i = 0; i < 8; i++)
        add_random_ship(fixture, random, i % 2);
    for (int i = 0; i < 6; i++)
        bn_fixture_add_troop(fixture, i % 2, g_rand_int_range(random, 0, TROOP_TYPE_COUNT),
                             draw_in_range(random, 0, MAP_WIDTH),
                             draw_in_range(random, 0, MAP_HEIGHT));
    bn_fixture_run_until(fixture, 0);
    for (int i = 0; i < 40; i++)
        add_random_order(fixture, random);
    bn_fixture_restart(fixture);
    return fixture;
}

/* Whether a point is well inside a standing cell of a ship. */
static bool is_point_inside_ship(const BnBattle *battle, const BnShip *ship, BnPoint point)
{
    BnPoint local = bn_point_to_local(&ship->transform, point);
    int32_t cell = bn_hull_get_cell_index(ship->hull, bn_floor(local.x), bn_floor(local.y));
    int32_t module = cell == BN_NONE ? BN_NONE : ship->hull->cells[cell].module;
    return module != BN_NONE &&
           bn_ship_get_modules(battle, ship)[module].state == BN_MODULE_STANDING;
}

/* Tries a point just inside each corner of a module. */
static void check_position(BnBattleFixture *fixture, const BnShip *ship, BnBox box)
{
    int32_t count;
    const BnShip *ships = bn_battle_ships(fixture->battle, &count);
    box = bn_box_grow(box, -0.01F);
    for (int corner = 0; corner < 4; corner++) {
        BnPoint point =
            bn_point_to_world(&ship->transform, (BnPoint){corner % 2 ? box.left : box.right,
                                                          corner / 2 ? box.top : box.bottom});
        g_assert_false(
            bn_terrain_get_rule(&fixture->parts.terrain, bn_floor(point.x), bn_floor(point.y))
                ->solid);
        for (const BnShip *other = ships; other < ships + count; other++)
            g_assert_false(other != ship && bn_boxes_overlap(ship->bounds, other->bounds) &&
                           is_point_inside_ship(fixture->battle, other, point));
    }
}

static void check_ship(BnBattleFixture *fixture, const BnShip *ship)
{
    g_assert_true(
        isfinite(ship->position.x + ship->position.y + ship->momentum.x + ship->momentum.y));
    g_assert_true(ship->power >= 0 && ship->fire_count >= 0 && ship->intruder_count >= 0);
    const BnModule *modules = bn_ship_get_modules(fixture->battle, ship);
    float health = 0;
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        const BnModule *module = &modules[i];
        health += module->health;
        g_assert_true((module->health > 0) == (module->state == BN_MODULE_STANDING));
        g_assert_true(module->gun.shots >= 0 && module->crew_count >= 0 &&
                      module->crew_count <= module->internal->assigned_crew_count);
        for (int supply = 0; supply < BN_SUPPLY_COUNT; supply++)
            g_assert_true(module->internal->reserved_loads[supply] >= 0 &&
                          module->internal->incoming_loads[supply] >= 0 &&
                          module->stock[supply] >= module->internal->reserved_loads[supply]);
        if (module->state == BN_MODULE_STANDING)
            check_position(fixture, ship, ship->hull->modules[i].box);
    }
    g_assert_cmpfloat(ship->health, ==, health);
}

static void check_troop(BnBattleFixture *fixture, const BnTroop *troop)
{
    BnPoint position = bn_troop_get_position(fixture->battle, troop);
    g_assert_true(isfinite(position.x + position.y + troop->velocity.x + troop->velocity.y));
    g_assert_true((troop->health > 0) == (troop->state != BN_TROOP_DEAD));
    g_assert_cmpint(troop->gun.shots, >=, 0);
    BnPoint route[8];
    bn_troop_get_route(fixture->battle, troop, route, G_N_ELEMENTS(route));
    if (!bn_troop_is_airborne(troop) || fixture->parts.terrain.view == BN_VIEW_TOP)
        return;
    const BnTileRule *rule =
        bn_terrain_get_rule(&fixture->parts.terrain, bn_floor(position.x), bn_floor(position.y));
    g_assert_true(!rule->solid || rule->floating);
}

static void check_invariants(BnBattleFixture *fixture, double seconds)
{
    while (bn_fixture_step_until(fixture, seconds)) {
        if (bn_battle_tick(fixture->battle) % 8 != 1)
            continue;
        int32_t count;
        const BnShip *ships = bn_battle_ships(fixture->battle, &count);
        for (int32_t i = 0; i < count; i++)
            check_ship(fixture, &ships[i]);
        const BnTroop *troops = bn_battle_get_troops(fixture->battle, &count);
        for (int32_t i = 0; i < count; i++)
            check_troop(fixture, &troops[i]);
        const BnShot *shots = bn_battle_get_shots(fixture->battle, &count);
        for (int32_t i = 0; i < count; i++)
            g_assert_true(isfinite(shots[i].position.x + shots[i].position.y));
    }
}

static void test_random_battles_preserve_invariants(void)
{
    int seen[BN_EVENT_KIND_COUNT] = {0};
    for (int seed = 0; seed < get_battle_count(24); seed++) {
        BnBattleFixture *fixture = create_random_battle(seed);
        check_invariants(fixture, SECONDS);
        for (int kind = 0; kind < BN_EVENT_KIND_COUNT; kind++)
            seen[kind] += bn_fixture_count_events(fixture, kind, 0);
        bn_fixture_restart(fixture);
    }
    for (int kind = 0; kind <= BN_EVENT_CAPTURE; kind++)
        g_assert_cmpint(seen[kind], >, 0);
}

/* Pushes some of the numbers of some records to an end of their range. Sizes stay, since modules
 * must not overlap, and so do the numbers housed, which only cost time. */
static void set_extreme_stats(GRand *random, BnKind kind, void *records, int count)
{
    const BnTable *table = bn_stats_get_table(kind);
    const char *const retained[] = {"width", "height", "housed", NULL};
    for (int i = 0; i < count; i++) {
        for (const BnField *row = table->fields; row < table->fields + table->count; row++) {
            bool number = row->type == BN_FIELD_INT || row->type == BN_FIELD_REAL;
            if ((!number && row->type != BN_FIELD_BOOL) || g_strv_contains(retained, row->name) ||
                g_rand_int_range(random, 0, kind == BN_KIND_MODULE ? 8 : 3))
                continue;
            const double ends[] = {row->min, row->max,
                                   row->type == BN_FIELD_REAL ? row->min + 1e-38 : row->min};
            bn_field_set_number(row, (char *)records + i * table->size,
                                ends[g_rand_int_range(random, 0, 3)]);
        }
    }
}

static void test_extreme_stats_simulate_safely(void)
{
    for (int seed = 0; seed < get_battle_count(30); seed++) {
        BnBattleFixture *fixture = create_random_battle(seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        set_extreme_stats(random, BN_KIND_MODULE, fixture->modules, MODULE_TYPE_COUNT);
        set_extreme_stats(random, BN_KIND_WEAPON, fixture->weapons, WEAPON_COUNT);
        set_extreme_stats(random, BN_KIND_ARMOUR, &fixture->armour, 1);
        set_extreme_stats(random, BN_KIND_TROOP, fixture->types, TROOP_TYPE_COUNT);
        BnDerivedStats derived = bn_hull_compute_derived_stats(bn_fixture_make_last_hull(fixture));
        g_assert_false(isnan(derived.speed + derived.ceiling + derived.turning_circle +
                             derived.centre_of_lift.x));
        check_invariants(fixture, 4);
        bn_fixture_restart(fixture);
    }
}

static void assert_battles_equal(const BnBattle *battle, const BnBattle *other)
{
    BnCheckpoint checkpoint = bn_battle_checkpoint(battle);
    BnCheckpoint expected = bn_battle_checkpoint(other);
    for (int part = 0; part < BN_PART_COUNT; part++)
        g_assert_cmphex(checkpoint.hashes[part], ==, expected.hashes[part]);
}

static void test_restored_snapshot_continues_identically(void)
{
    for (int seed = 0; seed < get_battle_count(12); seed++) {
        BnBattleFixture *fixture = create_random_battle(seed);
        bn_fixture_run_until(fixture, 0);
        BnBattle *other = bn_battle_copy(fixture->battle);
        for (int second = 1; second <= SECONDS; second++) {
            g_autofree void *snapshot = g_malloc(bn_battle_snapshot_size(fixture->battle));
            bn_battle_snapshot(fixture->battle, snapshot);
            /* The other battle is ahead, so its caches are from a later tick. */
            bn_battle_restore(other, snapshot);
            while (bn_fixture_step_until(fixture, second))
                bn_battle_step(other);
            assert_battles_equal(other, fixture->battle);
            for (int i = 0; i < 20; i++)
                bn_battle_step(other);
        }
        bn_battle_free(other);
        bn_fixture_restart(fixture);
    }
}

static void test_seek_matches_stepping(void)
{
    enum { TICKS = SECONDS * BN_TICKS_PER_SECOND };
    for (int seed = 0; seed < get_battle_count(6); seed++) {
        BnBattleFixture *fixture = create_random_battle(seed);
        bn_fixture_run_until(fixture, 0);
        /* A budget of only a few keyframes, so that they are thinned. */
        BnTimeline *timeline = bn_timeline_new(8 * bn_battle_snapshot_size(fixture->battle));
        BnCheckpoint played[TICKS + 1];
        do {
            bn_timeline_record(timeline, fixture->battle);
            played[bn_battle_tick(fixture->battle)] = bn_battle_checkpoint(fixture->battle);
        } while (bn_fixture_step_until(fixture, SECONDS));

        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        for (int i = 0; i < 10; i++) {
            int32_t tick = g_rand_int_range(random, 0, TICKS + 1);
            bn_timeline_seek(timeline, fixture->battle, tick);
            BnCheckpoint seeked = bn_battle_checkpoint(fixture->battle);
            g_assert_cmpmem(&seeked, sizeof seeked, &played[tick], sizeof seeked);
        }
        bn_timeline_free(timeline);
        bn_fixture_restart(fixture);
    }
}

static void test_seed_changes_battle(void)
{
    BnBattleFixture *fixture = create_random_battle(1);
    BnBattleFixture *other = create_random_battle(1);
    other->seed++;
    bn_fixture_run_until(fixture, 5);
    bn_fixture_run_until(other, 5);
    BnCheckpoint first = bn_battle_checkpoint(fixture->battle);
    BnCheckpoint second = bn_battle_checkpoint(other->battle);
    for (int part = 0; part < BN_PART_COUNT; part++)
        g_assert_cmphex(first.hashes[part], !=, second.hashes[part]);
}

static void swap_weapons(int32_t *weapon)
{
    if (*weapon != BN_NONE)
        *weapon = WEAPON_COUNT - 1 - *weapon;
}

static void test_hashes_ignore_record_and_unit_order(void)
{
    for (int seed = 0; seed < 3; seed++) {
        BnBattleFixture *fixture = create_random_battle(seed);
        BnBattleFixture *other = create_random_battle(seed);
        other->weapons[0] = fixture->weapons[WEAPON_COUNT - 1];
        other->weapons[WEAPON_COUNT - 1] = fixture->weapons[0];
        for (int i = 0; i < MODULE_TYPE_COUNT; i++)
            swap_weapons(&other->modules[i].weapon);
        for (int i = 0; i < TROOP_TYPE_COUNT; i++)
            swap_weapons(&other->types[i].weapon);
        other->ships[0] = fixture->ships[5];
        other->ships[5] = fixture->ships[0];
        other->placements[0][0] = fixture->placements[0][3];
        other->placements[0][3] = fixture->placements[0][0];
        bn_fixture_run_until(fixture, SECONDS);
        bn_fixture_run_until(other, SECONDS);
        assert_battles_equal(fixture->battle, other->battle);
    }
}

static void assert_same_traces(BnBattleFixture *fixture, BnBattleFixture *other)
{
    int32_t count;
    const BnShip *ships = bn_battle_ships(fixture->battle, &count);
    for (int32_t i = 0; i < count; i++) {
        const BnShip *twin = bn_fixture_get_ship(other, ships[i].id);
        g_assert_cmpmem(&twin->position, sizeof(BnPoint), &ships[i].position, sizeof(BnPoint));
        g_assert_cmpfloat(twin->health, ==, ships[i].health);
    }
    const BnTroop *troops = bn_battle_get_troops(fixture->battle, &count);
    for (int32_t i = 0; i < count; i++) {
        const BnTroop *twin = bn_fixture_get_troop(other, troops[i].id);
        BnPoint expected = bn_troop_get_position(fixture->battle, &troops[i]);
        g_assert_cmpfloat(bn_distance(bn_troop_get_position(other->battle, twin), expected), ==, 0);
        g_assert_cmpfloat(twin->health, ==, troops[i].health);
        g_assert_cmpint(twin->state, ==, troops[i].state);
    }
}

/* Adds a wall at the right, and open air far beyond it. */
static void widen_map(BnBattleFixture *fixture)
{
    uint16_t *cells = g_new0(uint16_t, WIDE_MAP * MAP_HEIGHT);
    g_test_queue_free(cells);
    for (int y = 0; y < MAP_HEIGHT; y++) {
        memcpy(cells + y * WIDE_MAP, fixture->cells[y], sizeof fixture->cells[y]);
        cells[y * WIDE_MAP + MAP_WIDTH] = ROCK;
    }
    fixture->parts.terrain.cells = cells;
    fixture->parts.terrain.width = WIDE_MAP;
}

static void test_distant_idle_building_changes_no_trace(void)
{
    for (int seed = 0; seed < get_battle_count(6); seed++) {
        BnBattleFixture *rigs[] = {create_random_battle(seed), create_random_battle(seed)};
        /* The building takes id 1, so that it is first in every array. */
        for (int i = 0; i < 2; i++) {
            widen_map(rigs[i]);
            rigs[i]->ships[0].id = 100;
        }
        bn_fixture_add_ship(rigs[1], RED, BN_SHIP_BUILDING, WIDE_MAP - 10, 6, "#Q#\n###");
        rigs[1]->ships[rigs[1]->parts.ship_count - 1].id = 1;
        for (int i = 0; i < rigs[0]->parts.order_count * 2; i++) {
            BnOrder *order = &rigs[i % 2]->orders[i / 2];
            order->unit = order->unit == 1 ? 100 : order->unit;
            order->target = order->target == 1 ? 100 : order->target;
        }
        for (int second = 1; second <= 8; second++) {
            bn_fixture_run_until(rigs[0], second);
            bn_fixture_run_until(rigs[1], second);
            /* Once it is the last enemy, other units correctly target it. */
            if (bn_battle_compute_strength(rigs[0]->battle, RED) > 0)
                assert_same_traces(rigs[0], rigs[1]);
        }
    }
}

void add_battle_properties_tests(void)
{
    BN_ADD_TEST(test_random_battles_preserve_invariants);
    BN_ADD_TEST(test_extreme_stats_simulate_safely);
    BN_ADD_TEST(test_restored_snapshot_continues_identically);
    BN_ADD_TEST(test_seek_matches_stepping);
    BN_ADD_TEST(test_seed_changes_battle);
    BN_ADD_TEST(test_hashes_ignore_record_and_unit_order);
    BN_ADD_TEST(test_distant_idle_building_changes_no_trace);
}
