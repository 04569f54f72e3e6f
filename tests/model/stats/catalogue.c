#include "suites.h"

#include "io/tables/stats.h"
#include "model/pack/reference-graph.h"
#include "model/schema/elements.h"
#include "model/stats/edits.h"
#include "model/stats/stat-sheet.h"
#include "support/support.h"

static BnWorkspace *open_fixture(void)
{
    bn_test_write_pack("under", "1", "");
    bn_test_write_stats("under", "<weapon id='old' range='10'/>");
    bn_test_write_pack("mod", "1", "<depends pack='under'/>");
    bn_test_write_stats("mod", "<weapon id='gun' range='50' reload='2' piercing='8'/>\n"
                               "<weapon id='long' parent='gun' range='100'/>\n"
                               "<module id='turret' weapon='gun' cost='8'/>\n");
    bn_test_write_file("mod/ships/hut.xml",
                       "<ship format='1'><module id='1' type='turret'/></ship>");
    return bn_test_open_workspace("mod");
}

static char *enter_weapon_text(BnWorkspace *workspace, const char *ids, const char *field,
                               const char *typed)
{
    g_auto(GStrv) list = g_strsplit(ids, " ", -1);
    return bn_stat_enter_text(
        workspace, BN_KIND_WEAPON, (const char *const *)list,
        bn_table_find_field(bn_element_get_stats_table(BN_KIND_WEAPON), field), typed);
}

static void test_child_inherits_until_set_and_after_reset(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    g_assert_null(enter_weapon_text(workspace, "gun", "reload", "4"));
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_WEAPON, "long", "reload"), ==, "4");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_WEAPON, "long", "range"), ==, "100");
    g_assert_null(enter_weapon_text(workspace, "long", "range", NULL));
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    const BnWeaponStats *stats = bn_catalogue_find(catalogue, BN_KIND_WEAPON, "long")->stats;
    g_assert_cmpfloat(stats->range, ==, 50);
    g_assert_cmpfloat(stats->reload, ==, 4);
    bn_assert_error_message(enter_weapon_text(workspace, "gun", "parent", "long"),
                            "inherit from itself");
}

static void test_arithmetic_edit_applies_once_or_not_at_all(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    static const char *const expressions[][2] = {
        {"*1.1", "2.2"}, {"+5", "7.2"}, {"-1,2", "6"}, {"/4", "1.5"}};
    for (size_t i = 0; i < G_N_ELEMENTS(expressions); i++) {
        g_assert_null(enter_weapon_text(workspace, "gun long", "reload", expressions[i][0]));
        g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_WEAPON, "long", "reload"), ==,
                        expressions[i][1]);
    }
    bn_assert_error_message(enter_weapon_text(workspace, "gun long", "range", "*15"),
                            "long, range: 1500 is out of range");
    bn_assert_error_message(enter_weapon_text(workspace, "gun", "range", "1,000"),
                            "no thousands separator");
    bn_assert_error_message(enter_weapon_text(workspace, "gun", "range", "/0"), "not a number");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_WEAPON, "gun", "range"), ==, "50");
    g_assert_cmpint(bn_history_get_step_count(bn_workspace_get_history(workspace)), ==,
                    G_N_ELEMENTS(expressions));
}

static void test_dependency_record_is_overridden_in_own_pack(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    g_assert_null(enter_weapon_text(workspace, "old", "range", "11"));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/stats/weapons.xml"),
                       "<weapon id=\"old\"\n    range=\"11\"\n    override=\"true\"/>");
    g_assert_null(enter_weapon_text(workspace, "old", "range", NULL));
    g_assert_null(strstr(bn_test_serialise_file(workspace, "mod/stats/weapons.xml"), "<weapon"));
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    bn_assert_error_message(
        bn_stat_rename(workspace, bn_catalogue_find(catalogue, BN_KIND_WEAPON, "old"), "new"),
        "another pack");
    g_assert_null(bn_stat_delete(workspace, bn_catalogue_find(catalogue, BN_KIND_WEAPON, "old")));
    g_assert_null(bn_test_get_stat(workspace, BN_KIND_WEAPON, "old", "id"));
    bn_assert_contains(bn_test_serialise_file(workspace, "under/stats/own.xml"),
                       "<weapon id='old' range='10'/>");
}

static char *rename_record(BnWorkspace *workspace, BnKind kind, const char *id, const char *to)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    return bn_stat_rename(workspace, bn_catalogue_find(catalogue, kind, id), to);
}

static void test_rename_updates_references_in_one_step(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    g_autoptr(GArray) uses =
        bn_references_find(workspace, BN_KIND_WEAPON, (const char *[]){"gun", NULL});
    g_assert_cmpint(uses->len, ==, 2);
    bn_assert_error_message(rename_record(workspace, BN_KIND_WEAPON, "gun", "long"), "is taken");
    g_assert_null(rename_record(workspace, BN_KIND_WEAPON, "gun", "piece"));
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_WEAPON, "long", "parent"), ==, "piece");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_MODULE, "turret", "weapon"), ==, "piece");
    g_assert_null(rename_record(workspace, BN_KIND_MODULE, "turret", "tower"));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/ships/hut.xml"), "type='tower'");
    bn_history_undo(bn_workspace_get_history(workspace));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/ships/hut.xml"), "type='turret'");
    g_assert_nonnull(bn_test_get_stat(workspace, BN_KIND_MODULE, "turret", "id"));
}

static void test_rename_is_rejected_while_file_is_malformed(void)
{
    bn_test_write_file("mod/ships/malformed.xml", "<ship format='1'><module id='1' type='turret'");
    g_autoptr(BnWorkspace) workspace = open_fixture();
    bn_assert_error_message(rename_record(workspace, BN_KIND_MODULE, "turret", "tower"),
                            "malformed.xml");
    g_assert_cmpint(bn_history_get_step_count(bn_workspace_get_history(workspace)), ==, 0);
}

static int find_column(const BnStatSheet *sheet, const char *label)
{
    int column = 0;
    while (!g_str_equal(bn_stat_sheet_get_column(sheet, column)->label, label))
        column++;
    return column;
}

static void assert_column(const BnStatSheet *sheet, const char *label, const char *expected)
{
    g_autofree char *text = bn_stat_sheet_copy(
        sheet, (BnRect){find_column(sheet, label), 0, 1, bn_stat_sheet_get_row_count(sheet)});
    g_assert_cmpstr(text, ==, expected);
}

static void test_sheet_sorts_filters_and_derives_columns(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture();
    BnStatSheet *sheet = bn_stat_sheet_new(workspace, BN_KIND_WEAPON);
    bn_stat_sheet_sort(sheet, find_column(sheet, "Range"));
    bn_stat_sheet_sort(sheet, find_column(sheet, "Range"));
    assert_column(sheet, "Id", "long\ngun\nold\n");
    assert_column(sheet, "Damage/s", "4\n4\n0\n");
    bn_stat_sheet_filter(sheet, "L");
    assert_column(sheet, "Range", "100\n10\n");
    bn_stat_sheet_free(sheet);
    sheet = bn_stat_sheet_new(workspace, BN_KIND_MODULE);
    assert_column(sheet, "Damage/s per cost", "0.5\n");
    bn_stat_sheet_free(sheet);
}

static void test_name_uses_user_language(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_stats(
        "mod", "<armour id='cork' name='Cork'><translation language='de' name='Kork'/></armour>");
    static const char *const cases[][2] = {{"de_AT.UTF-8", "Kork"}, {"fr_FR.UTF-8", "Cork"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_setenv("LANGUAGE", cases[i][0], TRUE);
        g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
        g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
        g_assert_cmpstr(bn_catalogue_find(catalogue, BN_KIND_ARMOUR, "cork")->name, ==,
                        cases[i][1]);
    }
    g_unsetenv("LANGUAGE");
}

void add_stats_catalogue_tests(void)
{
    BN_ADD_TEST(test_child_inherits_until_set_and_after_reset);
    BN_ADD_TEST(test_arithmetic_edit_applies_once_or_not_at_all);
    BN_ADD_TEST(test_dependency_record_is_overridden_in_own_pack);
    BN_ADD_TEST(test_rename_updates_references_in_one_step);
    BN_ADD_TEST(test_rename_is_rejected_while_file_is_malformed);
    BN_ADD_TEST(test_sheet_sorts_filters_and_derives_columns);
    BN_ADD_TEST(test_name_uses_user_language);
}
