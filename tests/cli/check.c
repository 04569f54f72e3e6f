/* The diagnostics of `check` for valid, loosely written and invalid files. */
#include "suites.h"

#include "support/support.h"

#include <unistd.h>

#define DEPENDS_ON_BASE "<depends pack='base'/>"
#define DUEL_XML(side)                                                                             \
    "<scene format='1' map='highlands'>\n<side id='red' " side                                     \
    ">\n<ship id='1' blueprint='hut' x='30' y='9'/></side></scene>"
#define HUT_XML(type) "<ship format='1' kind='building'>\n<module id='1' type='" type "'/></ship>"

static void test_usage_error_exits_with_2(void)
{
    bn_assert_run(bn_test_run_cli(NULL, NULL), 2, "usage: ballonet-cli COMMAND");
    bn_assert_run(bn_test_run_cli("chek", NULL), 2, "did you mean 'check'?");
    bn_assert_run(bn_test_run_cli("check", NULL), 2, "too few arguments");
    bn_assert_run(bn_test_run_cli("check", "--fast", ".", NULL), 2, "--fast");
    bn_assert_run(bn_test_run_cli("pack", ".", NULL), 2, "-o");
    bn_assert_run(bn_test_run_cli("stats", "export", ".", "guns", "-o", "a.csv", NULL), 2,
                  "KIND is");
    bn_assert_run(bn_test_run_cli("check", "absent.xml", NULL), 1,
                  "absent.xml:1: error: there is no such file");
    bn_assert_run(bn_test_run_cli("check", ".", NULL), 1, "has no pack.xml");
}

static void test_check_reports_all_problems_with_line_and_suggestion(void)
{
    bn_test_write_pack("mod", "1", DEPENDS_ON_BASE);
    bn_test_write_stats("mod",
                        "<module id='a'\n helth='5'\n weight='1,5'/>\n<weapon id='cannon'/>\n"
                        "<armour id='x' parent='y'/><armour id='y' parent='x'/>\n"
                        "<troop id='b' speed='1e999' health='nan' picture='art/none.svg'/>\n");
    bn_test_write_file("mod/ships/hut.xml", HUT_XML("canon"));
    bn_test_write_file("mod/ships/malformed.xml", "<ship format='1'>\n\n<module id='1'");
    bn_test_write_file("mod/ships/later.xml", "<ship format='3'/>");
    bn_test_write_file("mod/ships/stray.xml", "<scene format='1'/>");
    bn_test_write_file("mod/scenes/a.xml", "<scene format='1' map='highland'/>");
    static const char *const expected[] = {
        "mod/stats/own.xml:3: error: <module> has no attribute 'helth'; did you mean 'health'?",
        "mod/stats/own.xml:4: error: weight: '1,5' is not a number; use a point",
        "mod/stats/own.xml:5: error: the id 'cannon' is taken",
        "mod/stats/own.xml:6: error: 'x' inherits from itself",
        "mod/stats/own.xml:7: error: speed: '1e999' is not a number",
        "mod/stats/own.xml:7: error: health: 'nan' is not a number",
        "mod/stats/own.xml:7: error: picture: no pack has 'art/none.svg'",
        "mod/ships/hut.xml:2: error: type: unknown module 'canon'; did you mean 'cannon'?",
        "mod/ships/malformed.xml:3: error: this is not well-formed XML",
        "mod/ships/later.xml:1: error: the file is in format 3",
        "mod/ships/stray.xml:1: error: expected the root element <ship>",
        "mod/scenes/a.xml:1: error: map: unknown map 'highland'; did you mean 'highlands'?",
    };
    const BnTestRun run = bn_test_run_cli("check", "mod", NULL);
    g_assert_cmpint(run.status, ==, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        bn_assert_contains(run.err, expected[i]);
}

static void test_check_reports_file_that_is_not_loaded(void)
{
    bn_test_write_pack("mod", "1", DEPENDS_ON_BASE);
    bn_test_write_file("mod/stats/Guns.XML", "<stats format='1'/>");
    bn_test_write_file("mod/Ships/hut.xml", HUT_XML("berth"));
    const BnTestRun run = bn_test_run_cli("check", "mod", NULL);
    bn_assert_run(
        run, 0,
        "mod/stats/Guns.XML:1: warning: the pack does not load this file; name it stats/Guns.xml");
    bn_assert_run(run, 0, "name it ships/hut.xml");
}

static void test_malformed_file_does_not_block_other_scenes(void)
{
    bn_test_write_pack("mod", "1", DEPENDS_ON_BASE);
    bn_test_write_file("mod/ships/malformed.xml", "<ship format='1'><module");
    bn_test_write_file("mod/ships/hut.xml", HUT_XML("berth"));
    bn_test_write_file("mod/scenes/duel.xml", DUEL_XML(""));
    bn_assert_run(bn_test_run_cli("run", "mod/scenes/duel.xml", "--ticks", "2", NULL), 0, "");
}

static void test_check_requires_bonus_of_each_module(void)
{
    bn_test_write_pack("mod", "1", DEPENDS_ON_BASE);
    bn_test_write_stats("mod",
                        "<module id='throne' bonus='crown'/><module id='stool' parent='throne'/>");
    bn_test_write_file("mod/ships/hut.xml", HUT_XML("stool"));
    bn_test_write_file("mod/scenes/duel.xml", DUEL_XML("bonuses='lion'"));
    bn_assert_run(
        bn_test_run_cli("check", "mod", NULL), 1,
        "duel.xml:3: error: the side could not build 'hut', whose module 'stool' needs the "
        "bonus 'crown'");
    bn_test_write_file("mod/scenes/duel.xml", DUEL_XML("bonuses='lion crown'"));
    bn_assert_run(bn_test_run_cli("check", "mod", NULL), 0, "errors: 0");
    bn_test_write_file("mod/scenes/duel.xml",
                       "<scene format='1' map='highlands' unlock-all='true'><side id='red'>"
                       "<ship id='1' blueprint='hut' x='30' y='9'/></side></scene>");
    bn_assert_run(bn_test_run_cli("check", "mod", NULL), 0, "errors: 0");
}

static void test_lenient_syntax_gives_same_hash(void)
{
    bn_test_write_pack("clean", "1", DEPENDS_ON_BASE);
    bn_test_write_stats("clean", "<weapon id='cannon' override='true' reload='1.5'/>");
    bn_test_write_file("clean/scenes/a.xml",
                       "<scene format='1' map='highlands'><side id='red'><ship "
                       "id='1' blueprint='wren' x='40.5' y='20'/></side>"
                       "<side id='blue'><ship id='2' blueprint='wren' x='70' "
                       "y='20' facing='left'/></side></scene>");
    bn_test_write_file("Zoë's mod/pack.xml",
                       "\xef\xbb\xbf<pack format=' 1 ' id=' mod ' version=' 1 "
                       "'>\r\n<depends pack=' base '/></pack>");
    bn_test_write_stats("Zoë's mod",
                        "<weapon id=' cannon ' override=' TRUE ' reload=' +1.50e0 '/>\r\n");
    bn_test_write_file("Zoë's mod/scenes/à b.xml",
                       "<scene format='1' map=' highlands '>\r\n<side id=' red'><ship id='01' "
                       "blueprint='wren ' x=' 40.5' y='20.0'/></side>"
                       "<side id='blue'><ship id='2' blueprint='wren' x='70' y='20' "
                       "facing='Left'/></side></scene>");
    bn_assert_run(bn_test_run_cli("check", "Zoë's mod", NULL), 0, "errors: 0, warnings: 0");
    g_assert_cmpstr(bn_test_get_scene_hash("Zoë's mod/scenes/à b.xml"), ==,
                    bn_test_get_scene_hash("clean/scenes/a.xml"));
}

static void test_check_handles_device_file_and_symlink_loop(void)
{
    bn_test_write_pack("mod", "1", DEPENDS_ON_BASE);
    bn_test_write_stats("mod", "");
    g_assert_cmpint(symlink("/dev/zero", bn_test_get_path("mod/stats/endless.xml")), ==, 0);
    g_assert_cmpint(symlink(".", bn_test_get_path("mod/stats/again")), ==, 0);
    bn_assert_run(bn_test_run_cli("check", "mod", NULL), 1,
                  "endless.xml:1: error: cannot read the file: it is not a regular file");
}

static void test_check_rejects_deep_inheritance_in_any_order(void)
{
    bn_test_write_pack("mod", "1", "");
    for (int step = -1; step <= 1; step += 2) {
        g_autoptr(GString) records = g_string_new("<armour id='a0'/><armour id='a71'/>");
        for (int i = 1; i <= 70; i++)
            g_string_append_printf(records, "<armour id='a%d' parent='a%d'/>", i, i + step);
        bn_test_write_stats("mod", records->str);
        bn_assert_run(bn_test_run_cli("check", "mod", NULL), 1, "has over 64 ancestors");
    }
}

static void test_check_fails_on_error_after_problem_limit(void)
{
    g_autoptr(GString) ship = g_string_new("<ship format='1'>");
    for (int i = 0; i <= BN_MAX_PROBLEMS; i++)
        g_string_append(ship, "<pennant/>\n");
    bn_test_write_file("hut.xml", g_string_append(ship, "<module/></ship>")->str);
    bn_assert_run(bn_test_run_cli("check", "hut.xml", NULL), 1,
                  "error: this and further problems are not listed");
}

void add_check_tests(void)
{
    BN_ADD_TEST(test_check_rejects_deep_inheritance_in_any_order);
    BN_ADD_TEST(test_check_fails_on_error_after_problem_limit);
    BN_ADD_TEST(test_usage_error_exits_with_2);
    BN_ADD_TEST(test_check_reports_all_problems_with_line_and_suggestion);
    BN_ADD_TEST(test_check_reports_file_that_is_not_loaded);
    BN_ADD_TEST(test_malformed_file_does_not_block_other_scenes);
    BN_ADD_TEST(test_check_requires_bonus_of_each_module);
    BN_ADD_TEST(test_lenient_syntax_gives_same_hash);
    BN_ADD_TEST(test_check_handles_device_file_and_symlink_loop);
}
