#include "suites.h"

#include "io/replay/isolated-run.h"
#include "model/analysis/shrink.h"
#include "support/battle-pack.h"

#include <signal.h>

#define RANDOM_SCENE_COUNT 12

static void test_shrink_keeps_only_required_items(void)
{
    const char *scene = bn_fixture_write_pack(
        "<order unit='4' do='move' x='9.5' y='17.5'/><order tick='9' unit='3' do='hold'/>"
        "<expect that='alive' unit='3' tick='5'/><expect that='never' event='hit' from='100'/>");
    const BnTestRun run = bn_test_run_cli("shrink", scene, "-o", "small.xml", NULL);
    g_assert_cmpint(run.status, ==, 0);
    bn_assert_contains(run.out, "Units and orders: 2 of 7.");
    g_auto(BnPackFixture) shrunk = bn_fixture_open_scene(bn_test_get_path("small.xml"));
    const BnParts *parts = bn_setup_parts(shrunk.compiled->setup);
    g_assert_true(parts->ships[0].id == 1 && parts->ships[1].id == 5);
    g_assert_cmpfloat(parts->scene.time_limit, <=, 3);
    const BnTestRun verified = bn_test_run_cli("verify", "small.xml", NULL);
    bn_assert_contains(
        verified.err,
        "expected: the event 'hit' never happens (from tick 100); found: it happened");
    bn_assert_contains(verified.out, "expectations met: 0 of 1; checkpoints matched: all");
    bn_assert_contains(bn_test_read_file(scene), "<ship id='3'");
}

static void test_shrink_rejects_passing_scene(void)
{
    const BnTestRun run =
        bn_test_run_cli("shrink", bn_fixture_write_pack("<expect that='wins' side='red'/>"), "-o",
                        "small.xml", NULL);
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.err, "the scene does not fail");
    g_assert_false(bn_test_file_exists("small.xml"));
}

/* The simulated crash or hang requires unit 4 and three seconds of battle. */
static bool extend_until_failure(BnRun *run, int tick)
{
    bn_run_extend(run, tick);
    return bn_run_get_length(run) > 150 &&
           bn_battle_find_unit(bn_run_get_latest_battle(run), 4).kind != BN_UNIT_NONE;
}

static void extend_or_crash(BnRun *run, int tick)
{
    if (extend_until_failure(run, tick))
        raise(SIGKILL);
}

static void extend_or_hang(BnRun *run, int tick)
{
    for (volatile bool stuck = extend_until_failure(run, tick); stuck;)
        continue;
}

static void assert_failure_shrinks(void (*extend)(BnRun *, int), BnFailureKind kind)
{
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_fixture_write_pack(""));
    BnShrinkResult result;
    const BnShrinkOptions options = {bn_find_failure_isolated, &(BnIsolationOptions){0.1, extend},
                                     NULL};
    g_assert_true(bn_shrink_scene(fixture.workspace, fixture.scene, &options, &result, NULL));
    g_assert_cmpint(result.failure.kind, ==, kind);
    g_assert_cmpint(result.failure.tick, ==, 120);
    g_assert_cmpint(result.items_after, ==, 1);
    g_assert_nonnull(find_element(bn_document_get_root(fixture.scene), "troop", "4"));
    g_assert_cmpstr(bn_node_get(bn_document_get_root(fixture.scene), "time-limit"), ==, "3");
}

static void test_shrink_preserves_crash_and_hang(void)
{
    assert_failure_shrinks(extend_or_crash, BN_FAILURE_CRASH);
    assert_failure_shrinks(extend_or_hang, BN_FAILURE_HANG);
}

static void test_shrink_keeps_cause_of_unreached_tick(void)
{
    const char *scene = bn_fixture_write_pack("<expect that='alive' unit='5' tick='1700'/>");
    const BnTestRun run = bn_test_run_cli("shrink", scene, "-o", "small.xml", NULL);
    g_assert_cmpint(run.status, ==, 0);
    bn_assert_contains(run.out, "that tick was never reached");
    g_auto(BnPackFixture) shrunk = bn_fixture_open_scene(bn_test_get_path("small.xml"));
    const BnParts *parts = bn_setup_parts(shrunk.compiled->setup);
    g_assert_cmpint(parts->ship_count, ==, 2);
    g_assert_true(parts->ships[0].id == 1 && parts->ships[1].id == 5);
    g_assert_cmpfloat(parts->scene.time_limit, ==, 29);
}

/* A bug is one replacement in the pack's stats, which makes a passing expectation fail. */
typedef struct {
    const char *elements;
    const char *correct;
    const char *buggy;
} BugCase;

#define NO_DAMAGE "piercing='20'", "piercing='0'"
#define NO_RANGE "piercing='20'", "piercing='20' range='1'"
#define EXCESS_DAMAGE "piercing='20'", "piercing='900'"

static const BugCase bug_cases[] = {
    {"<expect that='wins' side='red' by='1500'/>", NO_DAMAGE},
    {"<expect that='wins' side='red'/>", NO_RANGE},
    {"<expect that='happens' event='defeated' by='1500'/>", NO_RANGE},
    {"<expect that='happens' event='shot' source='1' by='900'/>", NO_RANGE},
    {"<expect that='happens' event='defeated' target='5'/>", NO_DAMAGE},
    {"<side id='green'><ship id='6' blueprint='barn' x='78' y='16'/></side>"
     "<expect that='dead' unit='5' tick='900'/>",
     NO_RANGE},
    {"<expect that='alive' unit='5' tick='200'/>", EXCESS_DAMAGE},
    {"<expect that='never' event='destroyed' by='200'/>", EXCESS_DAMAGE},
    {"<order unit='4' do='move' x='8.5' y='17.5'/>"
     "<expect that='within' unit='4' tick='300' x='7' y='16' width='3' height='3'/>",
     "name='Walker'", "name='Walker' speed='0.2'"},
};

static void assert_passes_after_fix(const BugCase *bug, const char *unrelated_units)
{
    g_test_message("%s%s", unrelated_units, bug->elements);
    g_autofree char *extra = g_strconcat(unrelated_units, bug->elements, NULL);
    const char *scene = bn_fixture_write_pack(extra);
    g_assert_cmpint(bn_test_run_cli("verify", scene, NULL).status, ==, 0);
    bn_test_replace_in_file("fixture/stats/all.xml", bug->correct, bug->buggy);
    g_assert_cmpint(bn_test_run_cli("shrink", scene, "-o", "small.xml", NULL).status, ==, 0);
    bn_assert_contains(bn_test_run_cli("verify", "small.xml", NULL).out,
                       "expectations met: 0 of 1");

    bn_test_replace_in_file("fixture/stats/all.xml", bug->buggy, bug->correct);
    const BnTestRun fixed = bn_test_run_cli("verify", "small.xml", "--pack", "fixture", NULL);
    bn_assert_contains(fixed.out, "expectations met: 1 of 1");
    g_assert_cmpint(fixed.status, ==, 0);
}

static void test_shrunk_scene_passes_once_bug_is_fixed(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(bug_cases); i++)
        assert_passes_after_fix(&bug_cases[i], "");
}

static void test_unrelated_units_do_not_hide_cause(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int i = 0; i < RANDOM_SCENE_COUNT; i++) {
        g_autoptr(GString) unrelated_units = g_string_new(NULL);
        for (int id = g_rand_int_range(random, 11, 15); id > 10; id--)
            g_string_append_printf(unrelated_units,
                                   "<troop id='%d' type='walker' x='%d' y='17.5'/>"
                                   "<order tick='%d' unit='%d' do='hold'/>",
                                   id, g_rand_int_range(random, 60, 78),
                                   g_rand_int_range(random, 0, 300), id);
        assert_passes_after_fix(&bug_cases[g_rand_int_range(random, 0, G_N_ELEMENTS(bug_cases))],
                                unrelated_units->str);
    }
}

static void test_victory_cannot_end_shrunk_scene_early(void)
{
    const char *scene = bn_fixture_write_pack(
        "<expect that='within' unit='4' tick='60' x='7' y='16' width='3' height='3'/>");
    bn_assert_contains(bn_test_run_cli("shrink", scene, "-o", "small.xml", NULL).out,
                       "Units and orders: 1 of 5. Time limit: 1 s.");
    g_auto(BnPackFixture) shrunk = bn_fixture_open_scene(bn_test_get_path("small.xml"));
    g_assert_false(bn_setup_parts(shrunk.compiled->setup)->scene.victory);
}

void add_analysis_shrink_tests(void)
{
    BN_ADD_TEST(test_shrink_keeps_only_required_items);
    BN_ADD_TEST(test_shrink_rejects_passing_scene);
    BN_ADD_TEST(test_shrink_preserves_crash_and_hang);
    BN_ADD_TEST(test_shrink_keeps_cause_of_unreached_tick);
    BN_ADD_TEST(test_shrunk_scene_passes_once_bug_is_fixed);
    BN_ADD_TEST(test_unrelated_units_do_not_hide_cause);
    BN_ADD_TEST(test_victory_cannot_end_shrunk_scene_early);
}
