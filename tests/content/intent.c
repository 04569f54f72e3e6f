/* The aircraft and ships are tuned as the manual says, over many seeds. */
#include "model/balance/standings.h"
#include "monitor.h"
#include "suites.h"
#include "support/support.h"

#define SEED_COUNT 12
#define SQUADRON_SIZE 4

enum { HUSSAR, TRIPLANE, BIPLANE, WASP };

static const char *const aircraft[] = {"air-hussar", "triplane", "biplane", "clockwork-wasp"};

/* Opens a pack that depends on the bundled one, with an unarmed target ship for each of
 * `armours`. */
static BnWorkspace *open_target_pack(const char *const *armours)
{
    bn_test_write_pack("range", "1.0.0", "<depends pack='base'/>");
    bn_test_write_file("range/stats/hulk.xml",
                       "<stats format='1'><module id='hulk' width='16' height='6' health='100000' "
                       "lift='100000' interior='false' flammability='0'/></stats>");
    for (int i = 0; armours[i]; i++) {
        g_autofree char *path = g_strdup_printf("range/ships/%s.xml", armours[i]);
        g_autofree char *ship = g_strdup_printf(
            "<ship format='1' kind='monster' armour='%s'><module id='1' type='hulk'/></ship>",
            armours[i]);
        bn_test_write_file(path, ship);
    }
    return bn_test_open_workspace("range");
}

static void append_squadron(GString *scene, const char *type, int first_id, int x)
{
    for (int i = 0; i < SQUADRON_SIZE; i++)
        g_string_append_printf(scene, "<troop id='%d' type='%s' x='%d' y='%d'/>", first_id + i,
                               type, x, 18 + 3 * i);
}

/* Sends a squadron at a ship, or else at another squadron. Returns its counts over all seeds. */
static TroopCounts run_sorties(BnWorkspace *workspace, const char *type, const char *ship,
                               const char *target_troop, int seconds)
{
    g_autoptr(GString) scene =
        g_string_new("<scene format='1' map='meadows' victory='false'><side id='red'>");
    append_squadron(scene, type, 10, 40);
    g_string_append(scene, "</side><side id='blue'>");
    if (ship)
        g_string_append_printf(scene, "<ship id='1' blueprint='%s' x='75' y='24' facing='left'/>",
                               ship);
    else
        append_squadron(scene, target_troop, 20, 60);
    g_string_append(scene, ship ? "</side><order unit='1' do='hold'/></scene>" : "</side></scene>");
    g_autofree char *name =
        g_strdup_printf("range/scenes/%s-%s.xml", type, ship ? ship : target_troop);
    const char *path = bn_test_write_file(name, scene->str);

    TroopCounts total = {0};
    for (uint32_t seed = 1; seed <= SEED_COUNT; seed++) {
        g_autoptr(BattleMonitor) monitor = monitor_new(workspace, path, seed);
        monitor_run_until(monitor, seconds);
        const TroopCounts *counts = monitor_get_troop_counts(monitor, type);
        total.ship_damage += counts->ship_damage;
        total.troop_damage += counts->troop_damage;
        for (int kind = 0; kind < BN_EVENT_KIND_COUNT; kind++)
            total.target_events[kind] += counts->target_events[kind];
    }
    return total;
}

static void test_armour_damage_ranks_hussar_triplane_biplane(void)
{
    enum { CANVAS, TIMBER, BRASS, IRON, STONE, HIDE, ARMOUR_COUNT };
    static const char *const armours[] = {"canvas", "timber", "brass", "iron",
                                          "stone",  "hide",   NULL};
    g_autoptr(BnWorkspace) workspace = open_target_pack(armours);
    double damage[WASP][ARMOUR_COUNT];
    for (int armour = 0; armour < ARMOUR_COUNT; armour++) {
        for (int type = 0; type < WASP; type++)
            damage[type][armour] =
                run_sorties(workspace, aircraft[type], armours[armour], NULL, 30).ship_damage /
                (SEED_COUNT * SQUADRON_SIZE);
        g_test_message("%s: hussar %.0f, triplane %.0f, biplane %.0f", armours[armour],
                       damage[HUSSAR][armour], damage[TRIPLANE][armour], damage[BIPLANE][armour]);
        g_assert_cmpfloat(damage[BIPLANE][armour], <, damage[TRIPLANE][armour]);
        g_assert_cmpfloat(damage[BIPLANE][armour], <, damage[HUSSAR][armour]);
    }
    g_assert_cmpfloat(damage[HUSSAR][IRON], >, 0.6 * damage[HUSSAR][CANVAS]);
    g_assert_cmpfloat(damage[TRIPLANE][IRON], <, 0.3 * damage[TRIPLANE][CANVAS]);
    g_assert_cmpfloat(damage[HUSSAR][IRON], >, 2 * damage[TRIPLANE][IRON]);
    g_assert_cmpfloat(damage[HUSSAR][BRASS], >, damage[TRIPLANE][BRASS]);
}

static void test_hit_rate_ranks_hussar_triplane_biplane(void)
{
    g_autoptr(BnWorkspace) workspace = open_target_pack((const char *const[]){NULL});
    double hit_rates[WASP];
    int losses[WASP];
    for (int type = 0; type < WASP; type++) {
        const TroopCounts counts = run_sorties(workspace, aircraft[type], "kestrel", NULL, 25);
        hit_rates[type] =
            (double)counts.target_events[BN_EVENT_HIT] / counts.target_events[BN_EVENT_SHOT];
        losses[type] = counts.target_events[BN_EVENT_DESTROYED];
        g_test_message("%s: %.0f%% of shots hit, %d of %d lost", aircraft[type],
                       100 * hit_rates[type], losses[type], SEED_COUNT * SQUADRON_SIZE);
    }
    g_assert_cmpfloat(hit_rates[HUSSAR], >, 1.5 * hit_rates[TRIPLANE]);
    g_assert_cmpfloat(hit_rates[TRIPLANE], >, hit_rates[BIPLANE]);
    g_assert_cmpint(losses[HUSSAR], >, 2 * losses[TRIPLANE]);
    g_assert_cmpint(losses[TRIPLANE], >=, losses[BIPLANE]);
}

static void test_biplane_deals_most_troop_damage(void)
{
    g_autoptr(BnWorkspace) workspace = open_target_pack((const char *const[]){NULL});
    const double best = run_sorties(workspace, "biplane", NULL, "air-dragoon", 8).troop_damage;
    g_assert_cmpfloat(best, >, 0);
    for (size_t type = 0; type < G_N_ELEMENTS(aircraft); type++) {
        if (type != BIPLANE)
            g_assert_cmpfloat(
                run_sorties(workspace, aircraft[type], NULL, "air-dragoon", 8).troop_damage, <,
                best);
    }
}

static BnExperiment *run_experiment(BnWorkspace *workspace, const BnPlan *plan)
{
    BnExperiment *experiment = bn_experiment_new(workspace, plan, NULL);
    bn_experiment_start(experiment, BN_WHOLE_EXPERIMENT, 2);
    while (!bn_experiment_wait(experiment, G_USEC_PER_SEC, NULL))
        continue;
    return experiment;
}

/* The fleets must cost within a tenth of each other. */
static BnScore get_duel_score(const char *fleet, const char *opponent)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_get_bundled_path("."));
    BnPlan plan = BN_PLAN_INIT;
    plan.fleets = (char *[]){(char *)fleet, (char *)opponent, NULL};
    g_autoptr(BnExperiment) experiment = run_experiment(workspace, &plan);
    g_assert_cmpfloat_with_epsilon(experiment->fleets[0].cost / experiment->fleets[1].cost, 1, 0.1);
    const BnScore score = bn_standings_get_score(experiment, 0, 1);
    g_test_message("%s against %s: %d won, %d lost, %d drawn", fleet, opponent, score.wins,
                   score.losses, score.draws);
    return score;
}

static void test_anti_air_ship_beats_carrier_of_equal_cost(void)
{
    g_assert_cmpfloat(get_duel_score("shrike", "albatross").low, >, 0.5);
}

static void test_cannon_only_ship_loses_to_carrier(void)
{
    g_assert_cmpfloat(get_duel_score("petrel", "albatross").high, <, 0.5);
}

static void assert_map_is_balanced(const char *map, int seeds)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_get_bundled_path("."));
    BnPlan plan = BN_PLAN_INIT;
    plan.maps = (char *[]){(char *)map, NULL};
    plan.seeds = seeds;
    g_autoptr(BnExperiment) experiment = run_experiment(workspace, &plan);
    for (int fleet = 0; fleet < experiment->fleet_count; fleet++) {
        g_test_message("%s", experiment->fleets[fleet].id);
        g_assert_cmpint(bn_standings_classify_fleet(experiment, fleet), ==, BN_STANDING_MIXED);
    }
}

static void test_no_ship_wins_or_loses_every_pairing_in_cost_class(void)
{
    assert_map_is_balanced("meadows", 2);
    assert_map_is_balanced("archipelago", 20);
}

void add_intent_tests(void)
{
    BN_ADD_TEST(test_armour_damage_ranks_hussar_triplane_biplane);
    BN_ADD_TEST(test_hit_rate_ranks_hussar_triplane_biplane);
    BN_ADD_TEST(test_biplane_deals_most_troop_damage);
    BN_ADD_TEST(test_anti_air_ship_beats_carrier_of_equal_cost);
    BN_ADD_TEST(test_cannon_only_ship_loses_to_carrier);
    BN_ADD_TEST(test_no_ship_wins_or_loses_every_pairing_in_cost_class);
}
