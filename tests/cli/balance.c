/* The balance command, on a pack of tiny ships whose battles are short and predictable. */
#include "suites.h"

#include "ballonet/battle.h"
#include "config.h"
#include "model/balance/report.h"
#include "render/balance/chart.h"
#include "support/support.h"

#include <json-glib/json-glib.h>

static const char stats[] =
    "<stats format='1'>"
    "<weapon id='popgun' piercing='20' range='200' spread='1' speed='200' reload='0.5'/>"
    "<weapon id='heir' parent='popgun'/>"
    "<weapon id='fixed' parent='popgun' piercing='20'/>"
    "<weapon id='wild' parent='fixed' spread='6'/>"
    "<module id='fair' width='4' height='4' cost='100' lift='1000' interior='false' "
    "weapon='fixed'/>"
    "<module id='tough' parent='fair' health='300'/>"
    "<module id='frail' parent='fair' health='30'/>"
    "<module id='dear' parent='fair' cost='900' weapon='heir'/>"
    "<module id='lucky' parent='fair' weapon='wild'/>"
    "</stats>";

static BnWorkspace *open_pack(void)
{
    static const char *const ships[] = {"fair", "tough", "frail", "dear", "lucky"};
    bn_test_write_pack("fixture", "1.0.0", "<depends pack='base'/>");
    bn_test_write_file("fixture/stats/fixture.xml", stats);
    for (size_t i = 0; i < G_N_ELEMENTS(ships); i++) {
        g_autofree char *path = g_strdup_printf("fixture/ships/%s.xml", ships[i]);
        g_autofree char *ship = g_strdup_printf(
            "<ship format='1' kind='monster'><module id='1' type='%s'/></ship>", ships[i]);
        bn_test_write_file(path, ship);
    }
    return bn_test_open_workspace("fixture");
}

/* `fleets` is a space-separated list. */
static BnExperiment *create_experiment(BnPlan plan, const char *fleets)
{
    g_autoptr(BnWorkspace) workspace = open_pack();
    g_auto(GStrv) ids = plan.fleets = g_strsplit(fleets, " ", -1);
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnExperiment *experiment = bn_experiment_new(workspace, &plan, problems);
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
    return experiment;
}

static BnExperiment *run_experiment(BnPlan plan, const char *fleets)
{
    BnExperiment *experiment = create_experiment(plan, fleets);
    bn_experiment_start(experiment, BN_WHOLE_EXPERIMENT, 2);
    while (!bn_experiment_wait(experiment, G_USEC_PER_SEC, NULL))
        continue;
    return experiment;
}

/* Runs `ballonet-cli balance fixture` with the space-separated `arguments`. */
static BnTestRun run_balance_command(const char *arguments)
{
    g_autofree char *line = g_strconcat("balance fixture ", arguments, NULL);
    g_auto(GStrv) arguments_list = g_strsplit(line, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, bn_test_cli_path);
    g_strv_builder_addv(builder, (const char **)arguments_list);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return bn_test_spawn_program((const char *const *)command);
}

static void assert_balance(const char *arguments_list, int status, const char *message)
{
    const BnTestRun run = run_balance_command(arguments_list);
    bn_assert_contains(run.err, message);
    g_assert_cmpint(run.status, ==, status);
}

static void assert_same_files(const char *first, const char *second)
{
    g_autoptr(GMappedFile) one = g_mapped_file_new(bn_test_get_path(first), FALSE, NULL);
    g_autoptr(GMappedFile) two = g_mapped_file_new(bn_test_get_path(second), FALSE, NULL);
    g_assert_cmpmem(g_mapped_file_get_contents(one), g_mapped_file_get_length(one),
                    g_mapped_file_get_contents(two), g_mapped_file_get_length(two));
}

static void test_experiment_finds_dominant_and_dominated_fleets(void)
{
    g_autoptr(BnExperiment) experiment =
        run_experiment((BnPlan)BN_PLAN_INIT, "tough fair frail dear");
    g_assert_cmpint(experiment->battle_count, ==, 6 * 2 * BN_EXPERIMENT_SEEDS);
    g_assert_cmpint(bn_standings_get_score(experiment, 0, 1).wins, ==, 2 * BN_EXPERIMENT_SEEDS);
    g_assert_cmpint(bn_standings_get_score(experiment, 1, 0).losses, ==, 2 * BN_EXPERIMENT_SEEDS);
    g_assert_cmpint(bn_standings_classify_fleet(experiment, 0), ==, BN_STANDING_BEATS_ALL);
    g_assert_cmpint(bn_standings_classify_fleet(experiment, 1), ==, BN_STANDING_MIXED);
    g_assert_cmpint(bn_standings_classify_fleet(experiment, 2), ==, BN_STANDING_BEATS_NONE);
    g_assert_cmpint(bn_standings_classify_fleet(experiment, 3), ==, BN_STANDING_ALONE);
}

static void test_score_uses_wilson_interval_and_counts_draw_as_half(void)
{
    g_autoptr(BnExperiment) experiment = create_experiment((BnPlan)BN_PLAN_INIT, "fair frail");
    for (int i = 0; i < experiment->battle_count; i++)
        experiment->results[i] = i < 14 ? BN_WON : BN_LOST;
    experiment->results[18] = experiment->results[19] = BN_DRAWN;
    const BnScore score = bn_standings_get_score(experiment, 0, 1);
    g_assert_cmpfloat(score.rate, ==, 0.75);
    g_assert_cmpfloat_with_epsilon(score.low, 0.5313, 0.0001);
    g_assert_cmpfloat_with_epsilon(score.high, 0.8881, 0.0001);
}

static void test_fleet_cost_and_strength_sum_its_ships(void)
{
    g_autoptr(BnExperiment) experiment =
        run_experiment((BnPlan)BN_PLAN_INIT, "fair+fair+fair fair");
    g_assert_cmpfloat(experiment->fleets[0].cost, ==, 300);
    g_assert_cmpfloat(bn_standings_get_score(experiment, 0, 1).rate, ==, 1);
}

static void test_battle_scene_reproduces_experiment_result(void)
{
    BnPlan plan = BN_PLAN_INIT;
    plan.maps = (char *[]){"meadows", "highlands", NULL};
    g_autoptr(BnExperiment) experiment = run_experiment(plan, "lucky+lucky lucky+lucky");
    const BnScore score = bn_standings_get_score(experiment, 0, 1);
    g_assert_cmpint(MIN(score.wins, score.losses), >, 0);
    g_autoptr(BnWorkspace) workspace = open_pack();
    for (int number = 0; number < experiment->battle_count; number++) {
        g_autoptr(BnDocument) scene = bn_experiment_create_scene(experiment, number);
        g_autoptr(BnCompiled) compiled = bn_compile_scene(workspace, scene, NULL);
        BnBattle *battle = bn_battle_new(compiled->setup, (uint32_t)compiled->seed);
        while (bn_battle_step(battle))
            continue;
        const int winners[] = {[BN_WON] = number % 2, 1 - number % 2, BN_NONE};
        g_assert_cmpint(bn_battle_outcome(battle).winner, ==, winners[experiment->results[number]]);
        bn_battle_free(battle);
    }
}

static void test_sweep_affects_descendants_and_finds_crossing(void)
{
    const BnPlan plan = {.seeds = 2,
                         .seconds = 60,
                         .stat = "weapon/popgun/piercing",
                         .from = 5,
                         .to = 45,
                         .steps = 5};
    g_autoptr(BnExperiment) experiment = run_experiment(plan, "dear fair");
    g_assert_cmpfloat(bn_standings_get_step_score(experiment, 0).rate, ==, 0);
    g_assert_cmpfloat(bn_standings_get_step_score(experiment, 4).rate, ==, 1);
    g_assert_cmpfloat_with_epsilon(bn_standings_find_crossing(experiment), 20, 5);
}

static void test_experiment_stops_on_cancel(void)
{
    g_autoptr(BnExperiment) experiment =
        create_experiment((BnPlan){.seeds = 1000000, .seconds = 60}, "fair frail");
    bn_experiment_start(experiment, BN_WHOLE_EXPERIMENT, 2);
    bn_experiment_cancel(experiment);
    while (!bn_experiment_wait(experiment, G_USEC_PER_SEC, NULL))
        continue;
    g_assert_cmpfloat(bn_experiment_get_progress(experiment), <, 1);
}

static void test_heat_map_hit_test_finds_every_square(void)
{
    g_autoptr(BnExperiment) experiment =
        create_experiment((BnPlan)BN_PLAN_INIT, "tough fair frail");
    const BnChart chart = {experiment, 900, 600, BN_NO_SQUARE};
    bool is_found[3][3] = {0};
    for (int i = 0; i < 90 * 60; i++) {
        const int row = i / 90;
        const BnSquare square = bn_chart_find_square(&chart, i % 90 * 10, row * 10);
        if (square.fleet != BN_NONE)
            is_found[square.fleet][square.opponent] = true;
    }
    for (int i = 0; i < 9; i++)
        g_assert_cmpint(is_found[i / 3][i % 3], ==, i / 3 != i % 3);
}

static void test_balance_output_is_independent_of_job_count(void)
{
    g_object_unref(open_pack());
    assert_balance("lucky fair frail --jobs 1 --csv 1.csv --json 1.json --png 1.png", 0, "");
    assert_balance("lucky fair frail --jobs 5 --csv 5.csv --json 5.json --png 5.png", 0, "");
    assert_same_files("1.csv", "5.csv");
    assert_same_files("1.json", "5.json");
    assert_same_files("1.png", "5.png");
    bn_assert_contains(bn_test_read_file("1.csv"), "\nfair,frail,100,100,20,20,0,0,1,0.8389,1\n");
    g_autoptr(JsonNode) json = json_from_string(bn_test_read_file("1.json"), NULL);
    g_assert_cmpuint(
        json_array_get_length(json_object_get_array_member(json_node_get_object(json), "pairings")),
        ==, 3);
}

static void test_shards_from_gnu_parallel_merge_to_full_experiment(void)
{
    g_object_unref(open_pack());
    const char *const command[] = {"parallel", "--quote",     bn_test_cli_path,
                                   "balance",  "fixture",     "lucky",
                                   "fair",     "lucky+frail", "--shard",
                                   "{}/3",     "-o",          "{}.shard",
                                   ":::",      "1",           "2",
                                   "3",        NULL};
    g_assert_cmpint(bn_test_spawn_program(command).status, ==, 0);
    assert_balance("--merge 3.shard 1.shard 2.shard --json merged.json", 0, "");
    assert_balance("lucky fair lucky+frail --json whole.json", 0, "");
    assert_same_files("merged.json", "whole.json");
}

static void test_merge_rejects_missing_repeated_mismatched_and_corrupt_shards(void)
{
    g_object_unref(open_pack());
    assert_balance("lucky fair --shard 1/2 -o 1.shard", 0, "");
    assert_balance("lucky fair --shard 2/2 -o 2.shard", 0, "");
    assert_balance("lucky frail --shard 2/2 -o other.shard", 0, "");
    assert_balance("--merge 1.shard", 1, "missing: 2/2");
    assert_balance("--merge 1.shard 2.shard 1.shard", 1, "1/2 is repeated");
    assert_balance("--merge 1.shard other.shard", 1, "of another experiment");
    g_autofree char *truncated = g_strdup(bn_test_read_file("2.shard"));
    truncated[strlen(truncated) - 2] = '\0';
    bn_test_write_file("cut.shard", truncated);
    assert_balance("--merge 1.shard cut.shard", 1, "damaged");

    g_autoptr(GString) changed = g_string_new(stats);
    g_string_replace(changed, "spread='6'", "spread='7'", 1);
    bn_test_write_file("fixture/stats/fixture.xml", changed->str);
    assert_balance("--merge 1.shard 2.shard", 1, "other stats");
}

static void test_balance_rejects_invalid_plan_with_suggestion(void)
{
    g_object_unref(open_pack());
    assert_balance("fair frial", 1, "did you mean 'frail'?");
    assert_balance("fair", 1, "from 2 to");
    assert_balance("fair marlin", 1, "not drawn for the view");
    assert_balance("fair frail --seeds 2000000000", 1, "use fewer");
    assert_balance("fair frail --sweep weapon/popgun/reload --range -1:2", 1, "reload");
    assert_balance("fair frail --sweep weapon/popgun/reload", 2, "--range");
    assert_balance("fair frail --shard 0/2 -o x", 2, "counted from 1");
}

void add_balance_tests(void)
{
    BN_ADD_TEST(test_experiment_finds_dominant_and_dominated_fleets);
    BN_ADD_TEST(test_score_uses_wilson_interval_and_counts_draw_as_half);
    BN_ADD_TEST(test_fleet_cost_and_strength_sum_its_ships);
    BN_ADD_TEST(test_battle_scene_reproduces_experiment_result);
    BN_ADD_TEST(test_sweep_affects_descendants_and_finds_crossing);
    BN_ADD_TEST(test_experiment_stops_on_cancel);
    BN_ADD_TEST(test_heat_map_hit_test_finds_every_square);
    BN_ADD_TEST(test_balance_output_is_independent_of_job_count);
    BN_ADD_TEST(test_shards_from_gnu_parallel_merge_to_full_experiment);
    BN_ADD_TEST(test_merge_rejects_missing_repeated_mismatched_and_corrupt_shards);
    BN_ADD_TEST(test_balance_rejects_invalid_plan_with_suggestion);
}
