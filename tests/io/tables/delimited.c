#include "suites.h"

#include "io/tables/delimited.h"
#include "io/tables/stats.h"
#include "model/schema/elements.h"
#include "model/stats/edits.h"
#include "model/stats/stat-sheet.h"
#include "support/support.h"

#include <unistd.h>

#define STATS "mod/stats/own.xml"

static const char *write_armours(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_stats("mod",
                        "<armour id='cork' name='=1+1' description='soft, \"light\"&#10;wood' "
                        "piercing='1.50' cost='3'/>\n"
                        "<armour id='bark' parent='cork' name='Écorce'/>\n");
    return bn_test_read_file(STATS);
}

static BnTestRun import_csv(const char *csv, const char *option)
{
    bn_test_write_file("in.csv", csv);
    return bn_test_run_cli("stats", "import", "mod", "armour", "in.csv", option, NULL);
}

static void test_unedited_round_trip_changes_no_byte(void)
{
    const char *copy = bn_test_copy_bundled_pack();
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        bn_assert_run(bn_test_run_cli("stats", "export", copy, bn_kind_get_plural(kind), "-o",
                                      "all.csv", NULL),
                      0, "");
        bn_assert_run(
            bn_test_run_cli("stats", "import", copy, bn_kind_get_plural(kind), "all.csv", NULL), 0,
            "changes made: 0");
    }
    bn_assert_run(bn_test_spawn_program(
                      (const char *[]){"diff", "-r", copy, bn_test_get_bundled_path("."), NULL}),
                  0, "");
}

static void test_export_escapes_formulas_and_round_trips(void)
{
    const char *before = write_armours();
    bn_assert_run(bn_test_run_cli("stats", "export", "mod", "armour", "-o", "out.csv", NULL), 0,
                  "");
    bn_assert_contains(bn_test_read_file("out.csv"),
                       "\ncork,'=1+1,,,\"soft, \"\"light\"\"\nwood\",,1.5,");
    bn_assert_run(import_csv(bn_test_read_file("out.csv"), NULL), 0, "changes made: 0");
    g_assert_cmpstr(bn_test_read_file(STATS), ==, before);
}

static void test_import_writes_only_changed_cells(void)
{
    const char *before = write_armours();
    const char *csv = "id,piercing,cost\ncork,4,\nbark,,3\n";
    bn_assert_run(import_csv(csv, "--dry-run"), 0,
                  "cork: piercing: 1.5 -> 4\nchanges that would be made: 1");
    g_assert_cmpstr(bn_test_read_file(STATS), ==, before);
    bn_assert_run(import_csv(csv, NULL), 0, "changes made: 1");
    bn_assert_contains(bn_test_read_file(STATS),
                       "piercing='4' cost='3'/>\n<armour id='bark' parent='cork' name='Écorce'/>");
}

static void test_import_accepts_spreadsheet_dialects(void)
{
    static const char *const files[] = {
        "id,piercing,cost\ncork,2.25,1200\n",
        "id;piercing;cost\r\ncork;2,25;1.200\r\n",
        "\xef\xbb\xbfID,Piercing,COST\r\ncork,2.25,\"1,200\"",
        "Armour, draft 3,\n,,\n\nid,piercing,cost,\n,,,\ncork , 2.25 ,1200,\n,,,\n",
        "sep=;\nid;piercing;cost\n\"cork\";\"2,25\";\"1200\"\n",
        "cost\tid\tpiercing\r1.2E+03\tcork\t2.25\r",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        write_armours();
        bn_assert_run(import_csv(files[i], NULL), 0, "changes made: 2");
        bn_assert_contains(bn_test_read_file(STATS), "piercing='2.25' cost='1200'");
    }
}

static void test_import_rejects_ambiguous_file_without_changes(void)
{
    static const char *const cases[][2] = {
        {"id;cost\ncork;1.200\n", "in.csv:2: error: cost: '1.200' could be 1.2 or 1200"},
        {"id,cost\ncork,\"1,125\"\n", "in.csv:2: error: cost: '1,125' could be 1125 or 1.125"},
        {"id,piercing,cost\ncork,1.5,\"1,125\"\n", "could be 1125 or 1.125"},
        {"id,piercing,cost\ncork,\"2,5\",1.125\n", "could be 1.125 or 1125"},
        {"id;cost\rbark;9\rcork;12 00\r", "in.csv:3: error: cork, cost: '12 00' is not a number"},
        {"id,parent\nbark,bark\n", "it would inherit from itself"},
        {"id,cost,inherited\nbark,4,cost\n", "inherited: the cell is not a list"},
        {"id,cost\ncork,1,5\n", "in.csv:2: error: the row has more cells than the header"},
        {"id,cost\nbark,9\ncorc,5\n",
         "in.csv:3: error: unknown armour 'corc'; did you mean 'cork'?"},
        {"id,cots\ncork,5\n", "did you mean 'cost'?"},
        {"id,cost\ncork,5\ncork,6\n", "in.csv:3: error: an earlier row is 'cork' too"},
        {"id,cost\nbark,9\ncork,-5\n", "in.csv:3: error: cork, cost: -5 is out of range"},
        {"id,name\nbark,\"open\ncork,x\n", "in.csv:2: error: a quote here is never closed"},
        {"id,name\nbark,\xc9"
         "corce\n",
         "in.csv:2: error: the file is not UTF-8"},
        {"name,cost\ncork,5\n", "the column 'id'"},
    };
    const char *before = write_armours();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        bn_assert_run(import_csv(cases[i][0], NULL), 1, cases[i][1]);
        g_assert_cmpstr(bn_test_read_file(STATS), ==, before);
    }
}

static void test_import_adds_records_with_add_option(void)
{
    write_armours();
    bn_assert_run(import_csv("id,parent,cost\nfelt,wool,\nwool,cork,9\n", "--add"), 0,
                  "felt: new record");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_ARMOUR, "felt", "cost"), ==, "9");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_ARMOUR, "felt", "piercing"), ==, "1.5");
}

static void test_export_has_byte_order_mark_and_unambiguous_decimals(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_stats("mod", "<armour id='cork' cost='22.125'/>");
    bn_assert_run(bn_test_run_cli("stats", "export", "mod", "armour", "-o", "out.csv", NULL), 0,
                  "");
    g_assert_true(g_str_has_prefix(bn_test_read_file("out.csv"), "\xef\xbb\xbfid,name,"));
    bn_assert_contains(bn_test_read_file("out.csv"), ",22.1250,");
}

static void test_import_converts_from_the_named_encoding(void)
{
    static const char csv[] = "id,name\ncork,Gesch\xfctz \x80\n";
    write_armours();
    bn_assert_run(import_csv(csv, NULL), 1, "--encoding");
    bn_assert_run(import_csv(csv, "--encoding=no-such"), 1, "unknown encoding 'no-such'");
    bn_assert_run(import_csv(csv, "--encoding=cp1252"), 0, "name: =1+1 -> Geschütz €\n");
    static const char utf16[] = "\xff\xfei\0d\0\t\0n\0a\0m\0e\0\n\0b\0a\0r\0k\0\t\0\xfc\0";
    g_assert_true(g_file_set_contents(bn_test_get_path("in.txt"), utf16, sizeof utf16 - 1, NULL));
    bn_assert_run(
        bn_test_run_cli("stats", "import", "mod", "armour", "in.txt", "--encoding=UTF-16", NULL), 0,
        "name: Écorce -> ü\n");
}

/* Pastes `text` into the first row of the column for `field_name`. Returns the error, or NULL. */
static char *paste_text(BnWorkspace *workspace, const char *field_name, const char *text)
{
    BnStatSheet *sheet = bn_stat_sheet_new(workspace, BN_KIND_MODULE);
    int column = 0;
    while (!g_str_equal(bn_stat_sheet_get_column(sheet, column)->field->name, field_name))
        column++;
    g_autoptr(GPtrArray) rows = bn_delimited_parse_clipboard(text, NULL);
    char *error = bn_stat_sheet_paste(sheet, (BnRect){column, 0, 1, 1}, rows);
    bn_stat_sheet_free(sheet);
    return error;
}

static void write_modules(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_stats("mod", "<module id='a' aim='7' health='7' tall='false' armoured='true'/>"
                               "<module id='b' health='8'/><module id='c' health='9'/>");
}

static void test_import_and_paste_read_localised_values(void)
{
    static const char *const cases[][3] = {
        {"health", "1 200", "1200"},
        {"health", "1\u00a0200,125", "1200.125"},
        {"health", "1\u202f200", "1200"},
        {"health", "1'200.5", "1200.5"},
        {"health", "1.200,5", "1200.5"},
        {"health", "\u00a022.1250\u00a0", "22.125"},
        {"aim", "20%", "0.2"},
        {"aim", "12,5\u00a0%", "0.125"},
        {"aim", "\u22125", "-5"},
        {"aim", "1,5E+01", "15"},
        {"tall", "WAHR", "true"},
        {"tall", "TRUE", "true"},
        {"armoured", "FALSCH", "false"},
        {"armoured", "Faux", "false"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_modules();
        g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
        g_assert_null(paste_text(workspace, cases[i][0], cases[i][1]));
        g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_MODULE, "a", cases[i][0]), ==,
                        cases[i][2]);

        g_autofree char *csv = g_strdup_printf("id;%s\na;%s\n", cases[i][0], cases[i][1]);
        g_autofree char *expected = g_strdup_printf(" -> %s\n", cases[i][2]);
        bn_assert_run(bn_test_run_cli("stats", "import", "mod", "modules",
                                      bn_test_write_file("in.csv", csv), NULL),
                      0, expected);
    }
}

static void test_paste_infers_the_separator_and_keeps_rows_aligned(void)
{
    write_modules();
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    bn_assert_error_message(paste_text(workspace, "health", "1,125"), "could be 1125 or 1.125");
    bn_assert_error_message(paste_text(workspace, "health", "1.125"), "could be 1.125 or 1125");
    g_assert_null(paste_text(workspace, "health", "1.125\r\n\r\n2,5\r\n"));
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_MODULE, "a", "health"), ==, "1125");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_MODULE, "b", "health"), ==, "8");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_MODULE, "c", "health"), ==, "2.5");
}

static const char *replace_once(const char *text, const char *pattern, const char *replacement)
{
    GString *result = g_string_new(text);
    g_assert_cmpuint(g_string_replace(result, pattern, replacement, 1), ==, 1);
    g_test_queue_free(result->str);
    return g_string_free(result, FALSE);
}

static void test_child_follows_parent_that_is_edited_in_an_export(void)
{
    write_armours();
    bn_assert_run(bn_test_run_cli("stats", "export", "mod", "armour", "-o", "out.csv", NULL), 0,
                  "");
    const char *exported = bn_test_read_file("out.csv");
    const char *edited = replace_once(exported, ",1.5,", ",4,");
    bn_assert_run(import_csv(edited, NULL), 0, "cork: piercing: 1.5 -> 4\nchanges made: 1");
    bn_assert_run(import_csv(edited, NULL), 0, "changes made: 0");
    edited = replace_once(exported, ",1.5,", ",6,");
    bn_assert_run(import_csv(edited, NULL), 0, "cork: piercing: 4 -> 6\nchanges made: 1");
    bn_assert_contains(bn_test_read_file(STATS), "<armour id='bark' parent='cork' name='Écorce'/>");

    bn_assert_run(import_csv(replace_once(edited, ",1.5,", ",2,"), NULL), 0,
                  "bark: piercing: 6 -> 2\nchanges made: 1");
    bn_assert_run(import_csv(edited, NULL), 0, "bark: piercing: 2 -> 1.5\nchanges made: 1");
}

static void test_cells_are_literal_without_the_inherited_column(void)
{
    static const char csv[] = "id,piercing,cost\nbark,1.5,5\ncork,4,5\n";
    write_armours();
    const BnTestRun run = import_csv(csv, NULL);
    bn_assert_run(run, 0, "in.csv:2: warning: piercing: 'bark' keeps 1.5");
    bn_assert_run(run, 0,
                  "bark: piercing: stays 1.5, no longer inherited\ncork: piercing: 1.5 -> 4\n"
                  "cork: cost: 3 -> 5\nchanges made: 3");
    bn_assert_run(import_csv(csv, NULL), 0, "changes made: 0");
}

/* Returns the number of changes, or -1 after an error. */
static int import_text(BnWorkspace *workspace, const char *csv)
{
    g_autoptr(GBytes) bytes = g_bytes_new(csv, strlen(csv));
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_auto(GStrv) changes = bn_stats_import(
        workspace, BN_KIND_ARMOUR, &(BnSheetFile){"in.csv", bytes, "UTF-8"}, true, problems);
    return changes ? (int)g_strv_length(changes) : -1;
}

static void test_import_rejects_parents_that_form_a_cycle(void)
{
    write_armours();
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_assert_cmpint(import_text(workspace, "id,parent\na,b\nb,a\n"), ==, -1);
    g_assert_null(bn_test_get_stat(workspace, BN_KIND_ARMOUR, "a", "id"));
}

static void test_second_import_of_random_rows_changes_nothing(void)
{
    static const char *const costs[] = {"", "1", "2", "3"};
    static const char *const inherited[] = {"", "", "cost=1", "cost=2"};
    bn_test_write_pack("lower", "1", "");
    bn_test_write_stats("lower", "<armour id='r0' cost='1'/><armour id='r1' parent='r0'/>"
                                 "<armour id='r2' parent='r1'/><armour id='r3' cost='2'/>");
    bn_test_write_pack("mod", "1", "<depends pack='lower'/>");
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int iteration = 0; iteration < 200; iteration++) {
        g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
        g_autoptr(GString) csv = g_string_new("id,parent,cost,inherited\n");
        for (int id = 5; id >= 0; id--) {
            g_string_append_printf(csv, "r%d,", id);
            if (id > 0 && g_rand_boolean(random))
                g_string_append_printf(csv, "r%d", g_rand_int_range(random, 0, id));
            const char *cost = costs[g_rand_int_range(random, 0, G_N_ELEMENTS(costs))];
            g_string_append_printf(csv, ",%s,%s\n", cost,
                                   inherited[g_rand_int_range(random, 0, G_N_ELEMENTS(inherited))]);
        }
        g_assert_cmpint(import_text(workspace, csv->str), >, 0);
        g_assert_cmpint(import_text(workspace, csv->str), ==, 0);
    }
}

static void test_import_rejects_a_file_past_the_size_limit(void)
{
    write_armours();
    g_assert_cmpint(truncate(bn_test_write_file("big.csv", ""), BN_SHEET_MAX_FILE_BYTES + 1), ==,
                    0);
    bn_assert_run(bn_test_run_cli("stats", "import", "mod", "armour", "big.csv", NULL), 1,
                  "exceeds");
}

void add_tables_delimited_tests(void)
{
    BN_ADD_TEST(test_unedited_round_trip_changes_no_byte);
    BN_ADD_TEST(test_export_escapes_formulas_and_round_trips);
    BN_ADD_TEST(test_import_writes_only_changed_cells);
    BN_ADD_TEST(test_import_accepts_spreadsheet_dialects);
    BN_ADD_TEST(test_import_rejects_ambiguous_file_without_changes);
    BN_ADD_TEST(test_import_adds_records_with_add_option);
    BN_ADD_TEST(test_export_has_byte_order_mark_and_unambiguous_decimals);
    BN_ADD_TEST(test_import_converts_from_the_named_encoding);
    BN_ADD_TEST(test_import_and_paste_read_localised_values);
    BN_ADD_TEST(test_paste_infers_the_separator_and_keeps_rows_aligned);
    BN_ADD_TEST(test_child_follows_parent_that_is_edited_in_an_export);
    BN_ADD_TEST(test_cells_are_literal_without_the_inherited_column);
    BN_ADD_TEST(test_import_rejects_parents_that_form_a_cycle);
    BN_ADD_TEST(test_second_import_of_random_rows_changes_nothing);
    BN_ADD_TEST(test_import_rejects_a_file_past_the_size_limit);
}
