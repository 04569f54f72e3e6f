/* Runs, their timelines and reports, and the commands `run` and `compile`. */
#include "io/storage/files.h"
#include "model/analysis/attribution.h"
#include "model/analysis/checkpoints.h"
#include "model/analysis/describe.h"
#include "model/analysis/report.h"
#include "model/schema/replay-elements.h"
#include "suites.h"

#include "support/battle-pack.h"

#include <json-glib/json-glib.h>

static void assert_seek_matches_play(const char *scene, int length)
{
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_test_get_bundled_path(scene));
    g_autofree uint64_t *hashes = g_new(uint64_t, length + 1);
    BnBattle *battle = bn_battle_new(fixture.compiled->setup, (uint32_t)fixture.compiled->seed);
    for (int tick = 0; tick <= length; tick++, bn_battle_step(battle))
        hashes[tick] = get_battle_hash(battle);
    bn_battle_free(battle);

    g_autoptr(BnRun) run = bn_run_new(fixture.compiled);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 40; i++) {
        const int tick = g_rand_int_range(random, 0, length + 1);
        bn_run_extend(run, tick);
        g_assert_cmphex(get_battle_hash(bn_run_seek(run, tick)), ==, hashes[tick]);
        g_assert_cmphex(get_battle_hash(bn_run_seek(run, MAX(tick - 1, 0))), ==,
                        hashes[MAX(tick - 1, 0)]);
    }
}

static void test_seek_matches_sequential_play(void)
{
    assert_seek_matches_play("scenes/skirmish.xml", 1800);
    assert_seek_matches_play("scenes/overworld.xml", 1800);
    assert_seek_matches_play("scenes/naval-duel.xml", 900);
}

static void test_keyframes_stay_within_budget(void)
{
    bn_fixture_write_pack("");
    bn_test_replace_in_file("fixture/scenes/main.xml", "time-limit='30'",
                            "time-limit='300' victory='false'");
    g_auto(BnPackFixture) fixture =
        bn_fixture_open_scene(bn_test_get_path("fixture/scenes/main.xml"));
    BnBattle *battle = bn_battle_new(fixture.compiled->setup, 1);
    const size_t budget = 10 * bn_battle_snapshot_size(battle);
    BnTimeline *timeline = bn_timeline_new(budget);
    BnTimeline *later = bn_timeline_new(budget);
    do {
        bn_timeline_record(later, battle);
        if (bn_battle_tick(battle) % 1000 == 0)
            bn_timeline_append(timeline, later);
        g_assert_cmpuint(bn_timeline_get_size(later), <=, budget);
        g_assert_cmpuint(bn_timeline_get_size(timeline), <=, budget);
    } while (bn_battle_step(battle));
    g_assert_cmpint(bn_battle_tick(battle), ==, 18000);
    g_assert_cmpuint(bn_timeline_get_size(timeline), >, budget / 3);
    bn_timeline_seek(timeline, battle, 9001);
    g_assert_cmphex(get_battle_hash(battle), ==, compute_hash_at_tick(fixture.compiled, 9001));
    bn_timeline_free(timeline);
    bn_timeline_free(later);
    bn_battle_free(battle);

    g_autoptr(BnRun) minimal_budget_run = bn_run_new_with_budget(fixture.compiled, 1);
    bn_run_extend(minimal_budget_run, 500);
    g_assert_cmphex(get_battle_hash(bn_run_seek(minimal_budget_run, 200)), ==,
                    compute_hash_at_tick(fixture.compiled, 200));
}

static void assert_runs_equal(BnRun *a, BnRun *b)
{
    const int length = bn_run_get_length(b);
    int a_count;
    int b_count;
    const BnEvent *a_events = bn_run_get_events(a, 0, length, &a_count);
    const BnEvent *b_events = bn_run_get_events(b, 0, length, &b_count);
    g_assert_cmpint(a_count, ==, b_count);
    for (int i = 0; i < a_count; i++)
        g_assert_true(a_events[i].tick == b_events[i].tick &&
                      a_events[i].kind == b_events[i].kind &&
                      a_events[i].detail == b_events[i].detail);
    const BnPoint *a_path = bn_run_get_ship_path(a, 1, length, &a_count);
    const BnPoint *b_path = bn_run_get_ship_path(b, 1, length, &b_count);
    g_assert_cmpmem(a_path, a_count * sizeof(BnPoint), b_path, b_count * sizeof(BnPoint));
    for (int tick = length; tick >= 0; tick -= 97) {
        g_assert_cmphex(get_battle_hash(bn_run_seek(a, tick)), ==,
                        get_battle_hash(bn_run_seek(b, tick)));
        g_assert_cmpfloat(bn_run_get_strength(a, 1, tick), ==, bn_run_get_strength(b, 1, tick));
    }
}

static void test_branched_run_equals_full_run(void)
{
    g_auto(BnPackFixture) fixture =
        bn_fixture_open_scene(bn_test_get_bundled_path("scenes/skirmish.xml"));
    BnHistory *history = bn_workspace_get_history(fixture.workspace);
    BnNode *root = bn_document_get_root(fixture.scene);
    /* Each run has a setup of its own, which the next must outlive. */
    g_autoptr(BnRun) run = bn_run_new(fixture.compiled);
    bn_run_extend(run, 1200);
    static const char *const orders[][2] = {{"700", "turn"}, {"900", "hold"}, {"480", "recall"}};
    static const int shared[] = {660, 900, 480, 480};
    for (size_t i = 0; i < G_N_ELEMENTS(shared); i++) {
        bn_history_begin(history, "order");
        if (i < G_N_ELEMENTS(orders))
            bn_edit_insert(history, root, NULL,
                           bn_node_new_element("order", "tick", orders[i][0], "unit", "2", "do",
                                               orders[i][1], NULL));
        else
            bn_edit_remove(history, bn_node_get_child(root, "order"));
        bn_history_commit(history);
        g_autoptr(BnCompiled) scene = bn_compile_scene(fixture.workspace, fixture.scene, NULL);
        BnRun *branch = bn_run_branch(run, scene);
        bn_run_unref(run);
        run = branch;
        g_assert_cmpint(bn_run_get_length(run), ==, shared[i]);
        g_autoptr(BnRun) whole = bn_run_new(scene);
        bn_run_extend(whole, 1200);
        bn_run_extend(run, 1200);
        assert_runs_equal(run, whole);
    }

    static const char *const other_edits[][2] = {
        {"seed", "2"}, {"wreck-share", "0.9"}, {"map", "meadows"}};
    for (size_t i = 0; i < G_N_ELEMENTS(other_edits); i++) {
        bn_history_begin(history, "edit");
        bn_edit_set(history, root, other_edits[i][0], other_edits[i][1]);
        g_autoptr(BnCompiled) scene = bn_compile_scene(fixture.workspace, fixture.scene, NULL);
        g_assert_null(bn_run_branch(run, scene));
        bn_history_rollback(history);
    }
}

static void test_trails_match_between_play_and_seek(void)
{
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(
        bn_fixture_write_pack("<order unit='4' do='move' x='9.5' y='17.5'/>"));
    g_autoptr(BnRun) played = bn_run_new(fixture.compiled);
    g_autoptr(BnRun) seeked = bn_run_new(fixture.compiled);
    bn_run_extend(played, 300);
    bn_run_extend(seeked, 300);
    int count = 0;
    const BnTrail *a = NULL;
    for (int tick = 0; tick <= 170; tick++)
        a = bn_run_compute_trails(played, tick, &count);
    bn_run_compute_trails(seeked, 290, &count);
    const BnTrail *b = bn_run_compute_trails(seeked, 170, &count);
    for (int i = 0; i < count; i++)
        g_assert_cmpmem(a[i].points, a[i].count * sizeof(BnPoint), b[i].points,
                        b[i].count * sizeof(BnPoint));
    const BnTrail *walker = &a[bn_battle_find_unit(bn_run_get_latest_battle(played), 4).index];
    g_assert_cmpint(walker->count, ==, BN_TRAIL_POINTS);
    g_assert_cmpfloat(walker->points[0].x, <, walker->points[BN_TRAIL_POINTS - 1].x);

    const BnPoint *path = bn_run_get_ship_path(played, 0, 3 * BN_SAMPLE_TICKS + 1, &count);
    g_assert_cmpint(count, ==, 4);
    g_assert_cmpfloat(path[3].x, ==, 30);
}

static void test_report_and_attribution_sum_to_total_damage(void)
{
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_fixture_write_pack(""));
    g_autoptr(BnRun) run = bn_run_new(fixture.compiled);
    bn_run_extend(run, BN_LAST_TICK);
    const BnBattle *battle = bn_run_get_latest_battle(run);
    g_autoptr(GArray) rows = bn_run_create_report(run);
    const BnReportTotals red = bn_report_sum_rows(rows, 0, BN_REPORT_SHIP);
    const BnReportTotals blue = bn_report_sum_rows(rows, 1, BN_REPORT_SHIP);
    g_assert_cmpfloat(blue.taken, >, 120);
    g_assert_cmpfloat_with_epsilon(red.dealt, blue.taken, 0.01);
    g_assert_cmpfloat_with_epsilon(bn_report_sum_rows(rows, 1, BN_REPORT_MODULE).taken, blue.taken,
                                   0.01);
    g_assert_cmpint(red.count, ==, 3);
    g_assert_cmpint(red.losses, ==, 0);
    g_assert_cmpint(blue.losses, ==, 1);
    g_assert_cmpint(red.sorties, ==, 1);
    g_assert_cmpint(bn_report_sum_rows(rows, 0, BN_REPORT_TROOP).sorties, ==, 1);
    g_assert_cmpfloat(bn_run_get_strength(run, 1, 0), ==, 200);
    g_assert_cmpfloat(bn_run_get_strength(run, 1, bn_run_get_length(run) - 1), <, 200);

    g_autoptr(GArray) attributions =
        bn_run_list_damage_sources(run, bn_battle_find_unit(battle, 5), BN_LAST_TICK);
    const BnDamageAttribution *largest = &g_array_index(attributions, BnDamageAttribution, 0);
    g_autofree char *source_name = bn_describe_ref(fixture.compiled, battle, largest->source);
    g_assert_cmpstr(source_name, ==, "=Gun of tower 1");
    g_assert_cmpint(largest->cause, ==, BN_CAUSE_PIERCING);
    g_assert_cmpfloat_with_epsilon(largest->amount, blue.taken, 0.01);
}

static void test_attribution_groups_sources_and_finds_loss_event(void)
{
    const char *scene = bn_fixture_write_pack("");
    bn_test_replace_in_file("fixture/ships/tower.xml", "</ship>",
                            "<module id='3' type='gun' x='0' y='-2'/></ship>");
    bn_test_replace_in_file("fixture/scenes/main.xml", "x='30' y='16'", "x='30' y='15'");
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(scene);
    g_autoptr(BnRun) run = bn_run_new(fixture.compiled);
    bn_run_extend(run, BN_LAST_TICK);
    const BnRef shed = bn_battle_find_unit(bn_run_get_latest_battle(run), 5);
    g_autoptr(GArray) attributions = bn_run_list_damage_sources(run, shed, BN_LAST_TICK);
    g_assert_cmpint(g_array_index(attributions, BnDamageAttribution, 0).sources, ==, 2);
    g_assert_cmpint(bn_run_find_loss_event(run, shed)->kind, ==, BN_EVENT_DEFEATED);
    g_assert_cmpint(bn_run_find_loss_event(run, shed)->tick, ==, bn_run_get_length(run));
    g_assert_null(
        bn_run_find_loss_event(run, bn_battle_find_unit(bn_run_get_latest_battle(run), 1)));
}

static void test_report_includes_time_without_crew(void)
{
    const char *scene = bn_fixture_write_pack("");
    bn_test_replace_in_file("fixture/stats/all.xml", "weapon='sling'", "weapon='sling' crew='1'");
    g_assert_cmpint(
        bn_test_run_cli("run", scene, "--ticks", "600", "--report", "report.csv", NULL).status, ==,
        0);
    const char *csv = bn_test_read_file("report.csv");
    bn_assert_contains(
        csv, "side,kind,ship,type,name,count,losses,damage_dealt,damage_taken,sorties,idle_crew,");
    g_assert_true(g_regex_match_simple(
        "\nred,module,1,gun,\"?'=Gun\"?,1,0,0,0,0,(10|9\\.9\\d),0,0,0\n", csv, 0, 0));
    bn_assert_contains(csv, "\nblue,module,5,block,Block,2,0,0,0,0,0,0,0,0\n");
}

static JsonNode *parse_json(const char *text)
{
    g_autoptr(GError) error = NULL;
    JsonNode *node = json_from_string(text, &error);
    g_assert_no_error(error);
    return node;
}

static void test_run_prints_json_result(void)
{
    const char *scene = bn_fixture_write_pack("");
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(scene);
    g_autoptr(JsonNode) whole = parse_json(bn_test_run_cli("run", scene, "--json", NULL).out);
    JsonObject *result = json_node_get_object(whole);
    g_assert_cmpstr(json_object_get_string_member(result, "winner"), ==, "red");
    g_assert_cmpstr(json_object_get_string_member(result, "reason"), ==, "victory");
    g_assert_cmpstr(json_object_get_string_member(result, "hash"), ==,
                    bn_hash_format(compute_hash_at_tick(fixture.compiled, BN_LAST_TICK)).text);

    g_autoptr(JsonNode) part = parse_json(
        bn_test_run_cli("run", scene, "--json", "--ticks", "90", "--seed", "7", NULL).out);
    result = json_node_get_object(part);
    g_assert_true(json_object_get_null_member(result, "winner"));
    g_assert_cmpint(json_object_get_int_member(result, "ticks"), ==, 90);
    g_assert_cmpint(json_object_get_int_member(result, "seed"), ==, 7);
    g_assert_cmpstr(json_object_get_string_member(result, "hash"), !=,
                    bn_hash_format(compute_hash_at_tick(fixture.compiled, 90)).text);
}

static void test_run_writes_events_as_json_lines(void)
{
    const char *scene = bn_fixture_write_pack("");
    g_assert_cmpint(bn_test_run_cli("run", scene, "--events", "events.jsonl", NULL).status, ==, 0);
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(scene);
    g_autoptr(BnRun) run = bn_run_new(fixture.compiled);
    bn_run_extend(run, BN_LAST_TICK);
    int count;
    const BnEvent *events = bn_run_get_events(run, 0, BN_LAST_TICK, &count);
    g_auto(GStrv) lines = g_strsplit(bn_test_read_file("events.jsonl"), "\n", -1);
    g_assert_cmpint(g_strv_length(lines), ==, count + 1);
    for (int i = 0; i < count; i++) {
        g_autoptr(JsonNode) node = parse_json(lines[i]);
        JsonObject *line = json_node_get_object(node);
        g_assert_cmpint(json_object_get_int_member(line, "tick"), ==, events[i].tick);
        g_assert_cmpstr(json_object_get_string_member(line, "event"), ==,
                        bn_event_names[events[i].kind]);
        g_assert_cmpuint(json_object_get_int_member_with_default(line, "source", 0), ==,
                         events[i].source_id);
        g_assert_cmpuint(json_object_get_int_member_with_default(line, "target", 0), ==,
                         events[i].target_id);
        g_assert_cmpfloat_with_epsilon(json_object_get_double_member(line, "x"),
                                       events[i].position.x, 1e-4);
    }
    bn_assert_contains(lines[count - 1], "\"event\":\"victory\",\"side\":\"red\"");
}

static void test_run_traces_living_units_each_tick(void)
{
    const char *scene = bn_fixture_write_pack("<order unit='4' do='move' x='0.5' y='17.5'/>");
    g_assert_cmpint(
        bn_test_run_cli("run", scene, "--ticks", "20", "--trace", "trace.csv", NULL).status, ==, 0);
    const char *trace = bn_test_read_file("trace.csv");
    g_assert_true(g_str_has_prefix(
        trace,
        "tick,id,kind,type,side,x,y,vx,vy,hp,state\n0,1,ship,tower,red,30,16,0,0,200,fighting\n"));
    g_assert_true(g_regex_match_simple(
        "\n20,4,troop,walker,red,2\\.\\d+,17\\.\\d+,-(3|2\\.99\\d*|3\\.00\\d*),0,10,walking\n",
        trace, 0, 0));
    g_auto(GStrv) lines = g_strsplit(trace, "\n", -1);
    g_assert_cmpint(g_strv_length(lines), ==, 1 + 21 * 6 + 1);
}

static void test_run_warns_of_orders_to_missing_units(void)
{
    const BnTestRun run = bn_test_run_cli(
        "run", bn_fixture_write_pack("<order tick='30' unit='99' do='hold'/>"), NULL);
    g_assert_cmpint(run.status, ==, 0);
    bn_assert_contains(run.err, "main.xml:11: warning: the order was skipped at tick 30");
    bn_assert_contains(run.out, "played on the pack 'fixture' as it is now");
}

static void test_run_rejects_usage_errors_and_invalid_files(void)
{
    const char *scene = bn_fixture_write_pack("");
    g_assert_cmpint(bn_test_run_cli("run", NULL).status, ==, 2);
    g_assert_cmpint(bn_test_run_cli("run", scene, "--ticks", "-1", NULL).status, ==, 2);
    g_assert_cmpint(bn_test_run_cli("run", scene, "--seed", "-2147483648", NULL).status, ==, 2);
    g_assert_cmpint(bn_test_run_cli("run", scene, "--seed", "many", NULL).status, ==, 2);
    g_assert_cmpint(bn_test_run_cli("compile", scene, NULL).status, ==, 2);
    g_assert_cmpint(bn_test_run_cli("run", "fixture/ships/shed.xml", NULL).status, ==, 1);
    const BnTestRun failed_run =
        bn_test_run_cli("run", scene, "--json", "--trace", "no/such/file.csv", NULL);
    g_assert_cmpint(failed_run.status, ==, 1);
    g_assert_cmpstr(failed_run.out, ==, "");
    bn_assert_contains(failed_run.err, "error: cannot write");
}

static void test_compiled_setup_has_same_hash(void)
{
    const char *scene = bn_fixture_write_pack("");
    g_assert_cmpint(bn_test_run_cli("compile", scene, "-o", "main.setup", NULL).status, ==, 0);
    g_autoptr(GBytes) bytes = bn_file_read(bn_test_get_path("main.setup"), NULL);
    BnSetupError error;
    BnCompiled loaded = {
        .setup = bn_setup_load(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error),
        .seed = 1};
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(scene);
    g_assert_cmphex(compute_hash_at_tick(&loaded, BN_LAST_TICK), ==,
                    compute_hash_at_tick(fixture.compiled, BN_LAST_TICK));
    bn_setup_unref(loaded.setup);
}

void add_playback_run_tests(void)
{
    BN_ADD_TEST(test_seek_matches_sequential_play);
    BN_ADD_TEST(test_keyframes_stay_within_budget);
    BN_ADD_TEST(test_branched_run_equals_full_run);
    BN_ADD_TEST(test_trails_match_between_play_and_seek);
    BN_ADD_TEST(test_report_and_attribution_sum_to_total_damage);
    BN_ADD_TEST(test_attribution_groups_sources_and_finds_loss_event);
    BN_ADD_TEST(test_report_includes_time_without_crew);
    BN_ADD_TEST(test_run_prints_json_result);
    BN_ADD_TEST(test_run_writes_events_as_json_lines);
    BN_ADD_TEST(test_run_traces_living_units_each_tick);
    BN_ADD_TEST(test_run_warns_of_orders_to_missing_units);
    BN_ADD_TEST(test_run_rejects_usage_errors_and_invalid_files);
    BN_ADD_TEST(test_compiled_setup_has_same_hash);
}
