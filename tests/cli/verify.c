/* Expectations, and the commands `verify` and `shrink`. */
#include "suites.h"

#include "model/analysis/expect.h"
#include "support/battle-pack.h"

static BnVerdictKind evaluate_expectation(const char *attributes)
{
    g_autofree char *element = g_strdup_printf("<expect %s/>", attributes);
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_fixture_write_pack(element));
    const BnNode *node = bn_node_get_child(bn_document_get_root(fixture.scene), "expect");
    BnExpectation expectation;
    g_assert_true(bn_expectation_read(node, &expectation, NULL));
    g_autoptr(BnNode) written = bn_expectation_to_node(&expectation);
    g_assert_cmpint(written->attribute_count, ==, node->attribute_count);
    for (int i = 0; i < node->attribute_count; i++)
        g_assert_cmpstr(bn_node_get(written, node->attributes[i].name), ==,
                        node->attributes[i].value);
    g_autoptr(BnRun) run = bn_run_new(fixture.compiled);
    return bn_expectation_simulate_until_verdict(&expectation, run).kind;
}

static void test_expectation_kinds_pass_and_fail(void)
{
    static const struct {
        const char *attributes;
        BnVerdictKind verdict;
    } cases[] = {
        {"that='wins' side='red'", BN_VERDICT_MET},
        {"that='wins' side='red' by='1700'", BN_VERDICT_MET},
        {"that='wins' side='red' by='60'", BN_VERDICT_NOT_OVER},
        {"that='wins' side='blue'", BN_VERDICT_OTHER_RESULT},
        {"that='draw'", BN_VERDICT_OTHER_RESULT},
        {"that='alive' unit='5' tick='60'", BN_VERDICT_MET},
        {"that='alive' unit='5' module='2' tick='60'", BN_VERDICT_MET},
        {"that='dead' unit='4' tick='60'", BN_VERDICT_ALIVE},
        {"that='dead' unit='99' tick='60'", BN_VERDICT_NO_UNIT},
        {"that='dead' unit='5' module='9' tick='60'", BN_VERDICT_NO_UNIT},
        {"that='dead' unit='5' tick='9000'", BN_VERDICT_NOT_REACHED},
        {"that='within' unit='4' tick='60' x='3' y='17' width='1' height='1'", BN_VERDICT_MET},
        {"that='within' unit='4' tick='60' x='4' y='17' width='1' height='1'", BN_VERDICT_OUTSIDE},
        {"that='happens' event='hit' source='1' target='5'", BN_VERDICT_MET},
        {"that='happens' event='hit' source='3'", BN_VERDICT_ABSENT},
        {"that='happens' event='hit' by='2'", BN_VERDICT_ABSENT},
        {"that='happens' event='destroyed' target='5' by='60'", BN_VERDICT_ABSENT},
        {"that='never' event='hit' target='1'", BN_VERDICT_MET},
        {"that='never' event='launch' source='2'", BN_VERDICT_HAPPENED},
        {"that='never' event='launch' source='2' from='300'", BN_VERDICT_MET},
        {"that='never' event='hit' target='99'", BN_VERDICT_NO_UNIT},
        {"that='never' event='hit' from='9000'", BN_VERDICT_NOT_REACHED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].attributes);
        g_assert_cmpint(evaluate_expectation(cases[i].attributes), ==, cases[i].verdict);
    }
}

static void test_alive_expectation_fails_for_dead_troop(void)
{
    const char *scene = bn_fixture_write_pack(
        "<expect that='dead' unit='6' tick='300'/><expect that='alive' unit='6' tick='300'/>");
    bn_test_replace_in_file("fixture/stats/all.xml", "spread='1'", "spread='0' troop-range='40'");
    bn_test_replace_in_file(
        "fixture/scenes/main.xml", "<ship id='5' blueprint='shed' x='50' y='16'/>",
        "<ship id='5' blueprint='shed' x='78' y='16'/><troop id='6' type='walker' x='40.5' "
        "y='17.5'/>");
    const BnTestRun run = bn_test_run_cli("verify", scene, NULL);
    bn_assert_contains(
        run.err, "error: expected: unit 6 is alive at tick 300; found: it was dead at tick 300");
    bn_assert_contains(run.out, "expectations met: 1 of 2");
}

static void test_dead_expectation_passes_for_wreck(void)
{
    bn_fixture_write_pack("<expect that='dead' unit='5' tick='1500'/><expect that='happens' "
                          "event='destroyed' target='5' by='1500'/>");
    bn_test_replace_in_file("fixture/scenes/main.xml", "time-limit='30'",
                            "time-limit='30' victory='false' wreck-share='0.9'");
    bn_assert_contains(bn_test_run_cli("verify", "fixture/scenes/main.xml", NULL).out,
                       "expectations met: 2 of 2");
}

static void test_invalid_expectation_is_error(void)
{
    static const char *const cases[][2] = {
        {"<expect that='wins' side='rad'/>", "did you mean 'red'"},
        {"<expect that='alive' unit='1'/>", "needs the attribute 'tick'"},
        {"<expect that='wins' side='red' tick='60'/>", "does not use 'tick'"},
        {"<expect that='never' event='explode'/>", "is not one of"},
        {"<expect that='never' event='hit' from='9' by='8'/>", "later than 'by'"},
        {"<expect that='never' event='hit' module='1'/>", "name its ship"},
        {"<expect that='never' event='hit' sorce='1'/>", "did you mean 'source'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *scene = bn_fixture_write_pack(cases[i][0]);
        const BnTestRun run = bn_test_run_cli(i % 2 ? "check" : "verify", scene, NULL);
        g_assert_cmpint(run.status, ==, 1);
        bn_assert_contains(run.err, cases[i][1]);
    }
}

static void record_scene(const char *extra)
{
    g_assert_cmpint(
        bn_test_run_cli("record", bn_fixture_write_pack(extra), "-o", "saved.xml", NULL).status, ==,
        0);
}

static void test_verify_reports_first_diverged_checkpoint(void)
{
    record_scene("<order tick='150' unit='4' do='move' x='9.5' y='17.5'/>");
    bn_test_replace_in_file("saved.xml", "x='9.5'", "x='0.5'");
    const BnTestRun run = bn_test_run_cli("verify", "saved.xml", NULL);
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.err, "diverged at the checkpoint of tick 180, in: troops;");
    bn_assert_contains(run.out, "FAIL saved.xml");

    g_assert_cmpint(bn_test_run_cli("verify", "saved.xml", "--update", NULL).status, ==, 0);
    g_assert_cmpint(bn_test_run_cli("verify", "saved.xml", NULL).status, ==, 0);
}

static void test_verify_updates_other_rules_version_only_on_request(void)
{
    record_scene("<expect that='wins' side='red'/>");
    const char *original = bn_test_read_file("saved.xml");
    bn_test_replace_in_file("saved.xml", "rules=\"" G_STRINGIFY(BN_RULES_VERSION) "\"",
                            "rules=\"0\"");
    bn_test_replace_in_file("saved.xml", "ships=\"", "ships=\"f");
    const char *outdated = bn_test_read_file("saved.xml");
    const BnTestRun run = bn_test_run_cli("verify", "saved.xml", NULL);
    g_assert_cmpint(run.status, ==, 0);
    bn_assert_contains(run.err, "warning: the scene was saved under version 0 of the rules");
    bn_assert_contains(run.out, "expectations met: 1 of 1; hashes skipped");
    g_assert_cmpstr(bn_test_read_file("saved.xml"), ==, outdated);

    bn_assert_contains(bn_test_run_cli("verify", "saved.xml", "--update", NULL).out,
                       "hashes updated");
    g_assert_cmpstr(bn_test_read_file("saved.xml"), ==, original);
}

static void test_verify_pack_option_uses_current_stats(void)
{
    record_scene("<expect that='wins' side='red' by='300'/>");
    bn_test_replace_in_file("fixture/stats/all.xml", "piercing='20'", "piercing='100'");
    g_assert_cmpint(bn_test_run_cli("verify", "saved.xml", NULL).status, ==, 1);
    const BnTestRun fixed = bn_test_run_cli("verify", "saved.xml", "--pack", "fixture", NULL);
    g_assert_cmpint(fixed.status, ==, 0);
    bn_assert_contains(fixed.out, "hashes skipped");
    bn_assert_contains(fixed.out, "played on the pack 'fixture' as it is now");
    g_assert_cmpstr(bn_test_run_cli("run", "saved.xml", "--pack", "fixture", NULL).out, ==,
                    bn_test_run_cli("run", "fixture/scenes/main.xml", NULL).out);
    g_assert_cmpint(
        bn_test_run_cli("verify", "saved.xml", "--pack", "fixture", "--update", NULL).status, ==,
        2);
}

static void test_verify_fails_without_checks(void)
{
    record_scene("");
    bn_assert_contains(bn_test_run_cli("verify", "fixture/scenes/main.xml", NULL).err,
                       "error: there is nothing to check");
    g_assert_cmpint(bn_test_run_cli("verify", "saved.xml", "--pack", "fixture", NULL).status, ==,
                    1);
}

static void test_verify_continues_after_failure_and_writes_junit(void)
{
    record_scene("<expect that='wins' side='red'/>");
    const char *failing = bn_fixture_write_pack("<expect that='draw'/>");
    bn_test_write_file("a&b.xml", "<scene");
    const BnTestRun run =
        bn_test_run_cli("verify", "a&b.xml", failing, "saved.xml", "--junit", "junit.xml", NULL);
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.out, "1 passed, 2 failed");
    const char *junit = bn_test_read_file("junit.xml");
    bn_assert_contains(
        junit,
        "<testsuites name=\"ballonet\" tests=\"4\" failures=\"1\" errors=\"1\" skipped=\"0\">");
    bn_assert_contains(junit, "<testsuite name=\"a&amp;b.xml\"");
    bn_assert_contains(junit, "<failure message=\"fixture/scenes/main.xml:11: error: expected: the "
                              "battle is a draw; found: red won at tick ");
}

void add_verify_tests(void)
{
    BN_ADD_TEST(test_expectation_kinds_pass_and_fail);
    BN_ADD_TEST(test_alive_expectation_fails_for_dead_troop);
    BN_ADD_TEST(test_dead_expectation_passes_for_wreck);
    BN_ADD_TEST(test_invalid_expectation_is_error);
    BN_ADD_TEST(test_verify_reports_first_diverged_checkpoint);
    BN_ADD_TEST(test_verify_updates_other_rules_version_only_on_request);
    BN_ADD_TEST(test_verify_pack_option_uses_current_stats);
    BN_ADD_TEST(test_verify_fails_without_checks);
    BN_ADD_TEST(test_verify_continues_after_failure_and_writes_junit);
}
