/* Each bundled scene shows what the manual says that it shows. */
#include "io/replay/logs.h"
#include "monitor.h"
#include "suites.h"
#include "support/support.h"

#define REFERENCE_SECONDS 90

typedef struct {
    int large_ships[2]; /* Of each side. */
    int crew;
    int flyers;
    int boarders;
} UnitCounts;

static UnitCounts count_units(const BattleMonitor *monitor)
{
    UnitCounts counts = {0};
    int32_t count = 0;
    const BnShip *ships = bn_battle_ships(monitor->battle, &count);
    for (int32_t i = 0; i < count; i++)
        counts.large_ships[ships[i].side] += ships[i].hull->module_count >= 40;
    const BnTroop *troops = bn_battle_get_troops(monitor->battle, &count);
    for (int32_t i = 0; i < count; i++) {
        counts.crew += troops[i].stats->works;
        counts.flyers += troops[i].stats->flies && !troops[i].stats->boards;
        counts.boarders += troops[i].stats->boards;
    }
    return counts;
}

static void assert_density(BattleMonitor *monitor, int multiplier)
{
    const UnitCounts start = count_units(monitor);
    g_assert_cmpint(MIN(start.large_ships[0], start.large_ships[1]), >=, 3 * multiplier);
    g_assert_cmpint(start.crew, >=, 150 * multiplier);
    g_assert_cmpint(start.flyers, >=, 24 * multiplier);
    g_assert_cmpint(start.boarders, >=, 12 * multiplier);

    monitor_run_until(monitor, REFERENCE_SECONDS);
    const double ticks = REFERENCE_SECONDS * BN_TICKS_PER_SECOND;
    const double shots = (double)monitor->events[BN_EVENT_SHOT] / REFERENCE_SECONDS;
    g_test_message("%d crew, %d flyers, %d boarders; %.1f shots/s, %.1f airborne, %.1f moving",
                   start.crew, start.flyers, start.boarders, shots, monitor->airborne_ticks / ticks,
                   monitor->crew_moving_ticks / ticks);
    g_assert_cmpint(bn_battle_outcome(monitor->battle).reason, ==, BN_REASON_NONE);
    g_assert_cmpfloat(shots, >=, 20 * multiplier);
    g_assert_cmpfloat(monitor->airborne_ticks / ticks, >=, 12 * multiplier);
    g_assert_cmpfloat(monitor->crew_moving_ticks / ticks, >=, 40 * multiplier);
}

static void test_skirmish_is_dense_and_ends_in_victory(void)
{
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("skirmish");
    assert_density(monitor, 1);
    monitor_run_until(monitor, INFINITY);
    g_assert_cmpint(bn_battle_outcome(monitor->battle).reason, ==, BN_REASON_VICTORY);
}

static void test_armada_has_ten_times_skirmish_density(void)
{
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("armada");
    assert_density(monitor, 10);
}

static void test_strafing_run_destroys_depot(void)
{
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("strafing-run");
    monitor_run_until(monitor, INFINITY);
    const TroopCounts *triplanes = monitor_get_troop_counts(monitor, "triplane");
    g_assert_cmpint(triplanes->target_events[BN_EVENT_LAUNCH], >=, 3);
    g_assert_cmpint(triplanes->ticks[BN_TROOP_STRAFING], >, 0);
    g_assert_cmpfloat(triplanes->ship_damage, >, 500);
    g_assert_cmpint(monitor_get_ship(monitor, 2)->hull->kind, ==, BN_SHIP_BUILDING);
    g_assert_cmpint(bn_battle_outcome(monitor->battle).winner, ==, 0);
}

static void test_dogfight_biplanes_destroy_flyers_and_boarders(void)
{
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("dogfight");
    int flyers = 0;
    int boarders = 0;
    while (monitor_step_battle(monitor)) {
        int32_t count = 0;
        const BnTroop *troops = bn_battle_get_troops(monitor->battle, &count);
        const BnEvent *events = bn_battle_events(monitor->battle, &count);
        for (const BnEvent *event = events; event < events + count; event++) {
            if (event->kind == BN_EVENT_DESTROYED && event->source.kind == BN_UNIT_TROOP &&
                event->target.kind == BN_UNIT_TROOP &&
                g_str_equal(troops[event->source.index].stats->id.text, "biplane"))
                ++*(troops[event->target.index].stats->boards ? &boarders : &flyers);
        }
    }
    g_assert_cmpint(monitor_get_troop_counts(monitor, "biplane")->ticks[BN_TROOP_INTERCEPTING], >,
                    0);
    g_assert_cmpint(flyers, >=, 3);
    g_assert_cmpint(boarders, >=, 2);
}

static void test_boarding_captures_ship_under_fire(void)
{
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("boarding");
    monitor_run_until(monitor, INFINITY);
    const TroopCounts *marines = monitor_get_troop_counts(monitor, "marine");
    const TroopCounts *dragoons = monitor_get_troop_counts(monitor, "air-dragoon");
    g_assert_cmpint(marines->ticks[BN_TROOP_CLIMBING], >, 0);
    g_assert_cmpint(marines->ticks[BN_TROOP_JUMPING], >, 0);
    g_assert_cmpint(marines->source_events[BN_EVENT_BOARD], >, 0);
    g_assert_cmpint(dragoons->source_events[BN_EVENT_BOARD], >, 0);
    g_assert_cmpint(marines->target_events[BN_EVENT_SHOT] + dragoons->target_events[BN_EVENT_SHOT],
                    >, 10);
    g_assert_cmpint(monitor_get_ship(monitor, 3)->state, ==, BN_SHIP_CAPTURED);
}

static void test_firing_patterns_have_equal_rate(void)
{
    enum { SHIPS = 4, BARRELS = 6, TARGET = 5 };
    static const int volleys[SHIPS] = {6, 3, 2, 1};
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("firing-patterns");
    g_assert_cmphex(monitor_get_ship(monitor, TARGET)->hull->roles & BN_ROLE_GUN, ==, 0);
    int shots[SHIPS] = {0};
    while (monitor_step_battle(monitor)) {
        int32_t count = 0;
        const BnEvent *events = bn_battle_events(monitor->battle, &count);
        for (const BnEvent *event = events; event < events + count; event++) {
            if (event->kind != BN_EVENT_SHOT)
                continue;
            g_assert_cmpuint(event->target_id, ==, TARGET);
            g_assert_cmpuint(event->source_id, <=, SHIPS);
            g_assert_cmpfloat(event->amount, ==, volleys[event->source_id - 1]);
            shots[event->source_id - 1]++;
        }
    }
    for (int i = 0; i < SHIPS; i++) {
        g_assert_cmpint(shots[i], >=, 60);
        g_assert_cmpint(ABS(shots[i] - shots[0]), <, BARRELS);
    }
}

static void test_naval_duel_rounds_island_and_ends_in_victory(void)
{
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("naval-duel");
    monitor_run_until(monitor, 5);
    g_assert_cmpint(monitor->events[BN_EVENT_SHOT], ==, 0);
    int stopped = 0;
    while (monitor_step_battle(monitor)) {
        int32_t count = 0;
        const BnEvent *events = bn_battle_events(monitor->battle, &count);
        for (const BnEvent *event = events; event < events + count; event++)
            stopped += event->kind == BN_EVENT_MISS && event->cause == BN_CAUSE_GROUND;
    }
    g_assert_cmpint(stopped, >, 0);
    for (BnUnitId id = 1; id <= 2; id++) {
        const BnShip *ship = monitor_get_ship(monitor, id);
        g_assert_cmpint(ship->hull->kind, ==, BN_SHIP_VESSEL);
        g_assert_cmpint(ship->hull->view, ==, BN_VIEW_TOP);
        g_assert_cmpfloat(ship->health, <, ship->hull->health);
    }
    g_assert_cmpint(bn_battle_outcome(monitor->battle).reason, ==, BN_REASON_VICTORY);
}

static void test_overworld_party_walks_wades_swims_and_embarks(void)
{
    static const char *const party[] = {"sailor", "marine", "grenadier"};
    static const char *const boats[] = {"canoe", "caravel", "frigate"};
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("overworld");
    monitor_run_until(monitor, INFINITY);
    const BnParts *parts = bn_setup_parts(monitor->scene->setup);
    for (size_t i = 0; i < G_N_ELEMENTS(party); i++) {
        const TroopCounts *counts = monitor_get_troop_counts(monitor, party[i]);
        g_assert_cmpint(counts->ticks[BN_TROOP_WALKING], >, 0);
        g_assert_cmpint(counts->ticks[BN_TROOP_WADING], >, 0);
        g_assert_cmpint(counts->ticks[BN_TROOP_SWIMMING], >, 0);
        const BnRef member = bn_battle_find_unit(monitor->battle, parts->orders[i].unit);
        g_assert_cmpfloat(
            bn_distance(bn_ref_get_position(monitor->battle, member), parts->orders[i].point), <,
            1);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(boats); i++)
        g_assert_cmpint(monitor_get_troop_counts(monitor, boats[i])->target_events[BN_EVENT_EMBARK],
                        ==, G_N_ELEMENTS(party));
    g_assert_cmpint(monitor->events[BN_EVENT_DROWN], ==, 0);
    g_assert_cmpint(monitor->events[BN_EVENT_BUILT], ==, 3);
}

static void test_coastal_fort_and_vessel_damage_each_other(void)
{
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("coastal-fort");
    monitor_run_until(monitor, 30);
    const BnShip *vessel = monitor_get_ship(monitor, 1);
    const BnShip *fort = monitor_get_ship(monitor, 3);
    g_assert_true(vessel->afloat);
    g_assert_cmpfloat(vessel->health, <, vessel->hull->health);
    g_assert_cmpfloat(fort->health, <, fort->hull->health);
}

/* Checks the velocity in `row` against the unit's previous position, and stores the new
 * position. */
static void check_speed(GHashTable *positions, const char *row)
{
    enum { ID = 1, X = 5, Y, VX, VY };
    g_auto(GStrv) cells = g_strsplit(row, ",", -1);
    const double *previous = g_hash_table_lookup(positions, cells[ID]);
    const double position[] = {g_ascii_strtod(cells[X], NULL), g_ascii_strtod(cells[Y], NULL)};
    for (int axis = 0; previous && axis < 2; axis++)
        g_assert_cmpfloat_with_epsilon(g_ascii_strtod(cells[VX + axis], NULL),
                                       (position[axis] - previous[axis]) * BN_TICKS_PER_SECOND,
                                       0.01);
    g_hash_table_insert(positions, g_strdup(cells[ID]), g_memdup2(position, sizeof position));
}

static void test_trace_velocity_matches_boarder_movement(void)
{
    g_autoptr(BattleMonitor) monitor = monitor_new_bundled("boarding");
    g_autoptr(BnTracer) tracer = bn_tracer_new();
    g_autoptr(GHashTable) positions =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    do {
        g_autoptr(GString) text = g_string_new(NULL);
        bn_log_trace(text, tracer, monitor->scene, monitor->battle);
        g_auto(GStrv) rows = g_strsplit(text->str, "\n", -1);
        for (char **row = rows; **row; row++) {
            if (!strstr(*row, ",sailor,"))
                check_speed(positions, *row);
        }
    } while (monitor_step_battle(monitor));
    g_assert_cmpint(monitor->events[BN_EVENT_JUMP], >, 0);
    g_assert_cmpint(monitor->events[BN_EVENT_BOARD], >, 0);
}

void add_scene_tests(void)
{
    BN_ADD_TEST(test_skirmish_is_dense_and_ends_in_victory);
    BN_ADD_TEST(test_armada_has_ten_times_skirmish_density);
    BN_ADD_TEST(test_strafing_run_destroys_depot);
    BN_ADD_TEST(test_dogfight_biplanes_destroy_flyers_and_boarders);
    BN_ADD_TEST(test_boarding_captures_ship_under_fire);
    BN_ADD_TEST(test_trace_velocity_matches_boarder_movement);
    BN_ADD_TEST(test_firing_patterns_have_equal_rate);
    BN_ADD_TEST(test_naval_duel_rounds_island_and_ends_in_victory);
    BN_ADD_TEST(test_overworld_party_walks_wades_swims_and_embarks);
    BN_ADD_TEST(test_coastal_fort_and_vessel_damage_each_other);
}
