/* `ballonet-cli path`. */
#include "suites.h"

/* Its tiles are ground, wall, mud and shallows. The tileset's image does not exist. */
static const char *write_map(void)
{
    return bn_test_write_file(
        "map.tmx",
        "<map version='1.10' orientation='orthogonal' width='5' height='3' tilewidth='16' "
        "tileheight='16'><tileset firstgid='1' name='t' tilewidth='16' tileheight='16' "
        "tilecount='4' columns='4'><image source='absent.png' width='64' height='16'/>"
        "<tile id='1'><properties><property name='solid' type='bool' value='true'/></properties>"
        "</tile><tile id='2'><properties><property name='cost' type='float' value='2.5'/>"
        "</properties></tile><tile id='3'><properties><property name='water' type='int' value='2'/>"
        "</properties></tile></tileset><layer id='1' name='l' width='5' height='3'>"
        "<data encoding='csv'>1,1,3,2,1,\n1,1,2,2,2,\n1,4,4,4,1</data></layer></map>");
}

static BnTestRun run_queries(const char *queries, const char *unit)
{
    write_map();
    bn_test_write_file("queries.txt", queries);
    return bn_test_run_cli("path", "map.tmx", "--queries", "queries.txt", unit ? "--unit" : NULL,
                           unit, NULL);
}

static void test_path_prints_cost_or_none_for_each_query(void)
{
    const BnTestRun run =
        run_queries("0 0 1 1\n0 0 2 0\n0 2 4 2\n1 1 1 1\n0 0 4 0\n0 0 3 0\n3 0 3 0\n"
                    "-1 0 0 0\n0 0 99999999999999999999 0\n",
                    NULL);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpstr(run.out, ==, "1.414\n3.500\n4.000\n0.000\nnone\nnone\nnone\nnone\nnone\n");
    g_assert_cmpint(run.status, ==, 0);
}

static void test_path_accepts_bom_and_any_line_ending(void)
{
    g_assert_cmpstr(run_queries("\xef\xbb\xbf"
                                "0 0 1 0\r\n\r\n  0\t0  0 2 \r0 0 0 0",
                                NULL)
                        .out,
                    ==, "1.000\n2.000\n0.000\n");
}

static void test_path_reports_line_of_each_invalid_query(void)
{
    const BnTestRun run = run_queries("0 0 1 1\r\n0 0 1\r\n0 0 1.5 1\r\n0 0 1 1 1\r\n", NULL);
    g_assert_cmpint(run.status, ==, 1);
    g_assert_cmpstr(run.out, ==, "");
    bn_assert_contains(run.err, "queries.txt:2: error: this is not a query");
    bn_assert_contains(run.err, "queries.txt:3: error");
    bn_assert_contains(run.err, "queries.txt:4: error");
}

static void test_unit_option_selects_mover(void)
{
    bn_test_write_file("pack.xml", "<pack format='1' id='test' name='Test'/>");
    bn_test_write_file("stats/troops.xml",
                       "<stats format='1'><troop id='otter' swim-pace='0.5'/>"
                       "<troop id='cat' swim-pace='0'/>"
                       "<troop id='punt' seats='1' travels='shallows'/></stats>");
    const char *queries = "0 2 4 2\n1 2 3 2\n";
    g_assert_cmpstr(run_queries(queries, "otter").out, ==, "7.000\n4.000\n");
    g_assert_cmpstr(run_queries(queries, "cat").out, ==, "none\nnone\n");
    g_assert_cmpstr(run_queries(queries, "punt").out, ==, "none\n2.000\n");
    const BnTestRun run = run_queries(queries, "oter");
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.err, "did you mean 'otter'");
}

static void test_path_requires_map_and_queries(void)
{
    write_map();
    g_assert_cmpint(bn_test_run_cli("path", "map.tmx", NULL).status, ==, 2);
    g_assert_cmpint(bn_test_run_cli("path", "map.tmx", "--queries", "absent", NULL).status, ==, 1);
}

void add_path_command_tests(void)
{
    BN_ADD_TEST(test_path_prints_cost_or_none_for_each_query);
    BN_ADD_TEST(test_path_accepts_bom_and_any_line_ending);
    BN_ADD_TEST(test_path_reports_line_of_each_invalid_query);
    BN_ADD_TEST(test_unit_option_selects_mover);
    BN_ADD_TEST(test_path_requires_map_and_queries);
}
