/* Module and unit ids are never reused, and duplicates have a fix. */
#include "suites.h"

#include "io/pack/save.h"
#include "model/project/check.h"
#include "model/scene/edits.h"
#include "model/ship/edits.h"
#include "model/ship/ids.h"
#include "support/support.h"

#define SHIP "mod/ships/hut.xml"
#define SCENE "mod/scenes/duel.xml"
#define RANDOM_STEP_COUNT 300

static BnWorkspace *open_fixture(const char *modules, const char *units, const char *references)
{
    bn_test_write_pack("mod", "1", "<depends pack='base'/>");
    g_autofree char *ship = g_strdup_printf(
        "<ship format='1' kind='building'><module id='1' type='berth' x='0' y='0'/>%s</ship>",
        modules);
    g_autofree char *scene =
        g_strdup_printf("<scene format='1' map='meadows'><side id='red'>"
                        "<ship id='1' blueprint='hut' x='30' y='24'/>%s</side>%s</scene>",
                        units, references);
    bn_test_write_file(SHIP, ship);
    bn_test_write_file(SCENE, scene);
    return bn_test_open_workspace("mod");
}

static BnNode *get_root(BnWorkspace *workspace, const char *relative)
{
    return bn_document_get_root(
        bn_workspace_get_document(workspace, bn_test_get_path(relative), NULL));
}

/* Returns the id of the new module. */
static int add_module(BnWorkspace *workspace, int x)
{
    g_autoptr(BnDesign) design = bn_design_find(workspace, "hut", NULL);
    g_autoptr(BnShipFragment) fragment = bn_fragment_new();
    const int type = bn_catalogue_find(design->catalogue, BN_KIND_MODULE, "ladder")->index;
    g_array_append_vals(fragment->placements, &(BnPlacement){.type = type, .x = x, .y = 9}, 1);
    g_autoptr(GHashTable) placed = bn_selection_new();
    g_assert_null(
        bn_ship_place_fragment(bn_workspace_get_history(workspace), design, fragment, placed));
    g_autoptr(GList) nodes = g_hash_table_get_keys(placed);
    return (int)bn_record_get_number(nodes->data, "id", 0);
}

static void remove_last_module(BnWorkspace *workspace)
{
    g_autoptr(BnDesign) design = bn_design_find(workspace, "hut", NULL);
    g_autoptr(GHashTable) selection = bn_selection_new();
    if (design->modules->len > 0)
        g_hash_table_add(selection, bn_node_ref(design->modules->pdata[design->modules->len - 1]));
    bn_ship_remove(bn_workspace_get_history(workspace), design, selection);
}

static int add_unit(BnWorkspace *workspace)
{
    BnNode *side = bn_node_get_child(get_root(workspace, SCENE), "side");
    return (int)bn_record_get_number(bn_scene_add_unit(bn_workspace_get_history(workspace), side,
                                                       BN_KIND_BLUEPRINT, "wren", (BnPoint){9, 9}),
                                     "id", 0);
}

static void remove_last_unit(BnWorkspace *workspace)
{
    g_autoptr(GPtrArray) units = bn_scene_list_units(get_root(workspace, SCENE));
    if (units->len > 0)
        bn_scene_remove(bn_workspace_get_history(workspace), units->pdata[units->len - 1]);
}

static BnWorkspace *save_and_reopen(BnWorkspace *workspace)
{
    g_assert_true(bn_save_all(workspace, NULL));
    g_object_unref(workspace);
    return bn_test_open_workspace("mod");
}

static void test_deleted_id_stays_reserved_after_reopening(void)
{
    g_autoptr(BnWorkspace) workspace =
        open_fixture("<module id='20' type='ladder' x='2' y='0'/>",
                     "<ship id='7' blueprint='wren' x='60' y='24'/>", "");
    remove_last_module(workspace);
    remove_last_unit(workspace);
    workspace = save_and_reopen(workspace);
    bn_assert_contains(bn_test_serialise_file(workspace, SHIP),
                       "<ship format='2' kind='building' next-id=\"21\">");
    bn_assert_contains(bn_test_serialise_file(workspace, SCENE),
                       "<scene format='2' map='meadows' next-id=\"8\">");
    bn_assert_run(bn_test_run_cli("run", SCENE, "--ticks", "1", NULL), 0, "");

    g_assert_cmpint(add_module(workspace, 0), ==, 21);
    g_assert_cmpint(add_unit(workspace), ==, 8);
    bn_assert_contains(bn_test_serialise_file(workspace, SHIP),
                       "<ship format='1' kind='building'>");
    bn_assert_contains(bn_test_serialise_file(workspace, SCENE),
                       "<scene format='1' map='meadows'>");
}

static void test_id_deleted_in_text_editor_is_reported_and_skipped(void)
{
    g_autoptr(BnWorkspace) workspace =
        open_fixture("", "",
                     "<expect that='alive' unit='1' module='20' tick='60'/>"
                     "<expect that='never' event='shot' source='5'/>");
    g_assert_cmpint(add_module(workspace, 0), ==, 21);
    g_assert_cmpint(add_unit(workspace), ==, 6);
    g_assert_true(bn_save_all(workspace, NULL));
    const BnTestRun run = bn_test_run_cli("check", SCENE, NULL);
    bn_assert_run(run, 0, "warning: module: the blueprint of unit 1 has no module with the id 20");
    bn_assert_run(run, 0, "warning: source: the scene has no unit with the id 5");
    bn_assert_run(bn_test_run_cli("verify", SCENE, NULL), 1, "expectations met: 0 of 2");
}

static void test_random_edits_never_reuse_id(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture("", "", "");
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    int last_module_id = 1;
    int last_unit_id = 1;
    for (int step = 0; step < RANDOM_STEP_COUNT; step++) {
        const int choice = g_rand_int_range(random, 0, 41) / 10;
        if (choice == 0)
            g_assert_cmpint(add_module(workspace, step), ==, ++last_module_id);
        else if (choice == 1)
            g_assert_cmpint(add_unit(workspace), ==, ++last_unit_id);
        else if (choice == 2)
            remove_last_module(workspace);
        else if (choice == 3)
            remove_last_unit(workspace);
        else
            workspace = save_and_reopen(workspace);
    }
    g_assert_cmpint(MIN(last_module_id, last_unit_id), >, 50);
}

static void fix_duplicates(BnWorkspace *workspace, const char *relative, int duplicate_count)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_check_file(workspace, bn_test_get_path(relative), problems);
    g_assert_cmpint(bn_problems_get_error_count(problems), ==, duplicate_count);
    g_assert_null(bn_problem_apply_fix(bn_problems_get_first_error(problems), workspace));
    g_assert_cmpint(bn_history_get_step_count(bn_workspace_get_history(workspace)), ==, 1);

    g_autoptr(BnProblems) remaining = bn_problems_new();
    bn_check_pack(workspace, remaining);
    g_assert_cmpint(bn_problems_get_error_count(remaining), ==, 0);
    g_assert_null(strstr(bn_test_describe_problems(remaining), "with the id"));
}

static void test_fix_renumbers_modules_and_their_references(void)
{
    g_autoptr(BnWorkspace) workspace = open_fixture(
        "<module id='2' type='ladder' x='2' y='0'/><module id='2' type='cannon' x='3' y='0'/>"
        "<module id='1' type='ladder' x='2' y='1'/>",
        "",
        "<order unit='1' do='fire' module='2'/><expect that='alive' unit='1' module='1' "
        "tick='1'/>");
    fix_duplicates(workspace, SHIP, 2);
    bn_assert_contains(bn_test_serialise_file(workspace, SHIP), "id='2' type='ladder' x='2' y='0'");
    bn_assert_contains(bn_test_serialise_file(workspace, SHIP), "id='3' type='cannon'");
    bn_assert_contains(bn_test_serialise_file(workspace, SHIP), "id='4' type='ladder' x='2' y='1'");
    bn_assert_contains(bn_test_serialise_file(workspace, SCENE), "do='fire' module='3'");
    bn_assert_contains(bn_test_serialise_file(workspace, SCENE), "module='1' tick='1'");
}

static void test_fix_renumbers_units_and_their_references(void)
{
    g_autoptr(BnWorkspace) workspace =
        open_fixture("", "<ship id='1' blueprint='wren' x='60' y='24'/>",
                     "<order unit='1' do='hold'/>"
                     "<expect that='alive' unit='1' module='9' tick='1'/>");
    fix_duplicates(workspace, SCENE, 1);
    bn_assert_contains(bn_test_serialise_file(workspace, SCENE), "id='1' blueprint='hut'");
    bn_assert_contains(bn_test_serialise_file(workspace, SCENE), "id='2' blueprint='wren'");
    bn_assert_contains(bn_test_serialise_file(workspace, SCENE), "<order unit='1'");
    bn_assert_contains(bn_test_serialise_file(workspace, SCENE), "unit='2' module='9'");
}

void add_ship_ids_tests(void)
{
    BN_ADD_TEST(test_deleted_id_stays_reserved_after_reopening);
    BN_ADD_TEST(test_id_deleted_in_text_editor_is_reported_and_skipped);
    BN_ADD_TEST(test_random_edits_never_reuse_id);
    BN_ADD_TEST(test_fix_renumbers_modules_and_their_references);
    BN_ADD_TEST(test_fix_renumbers_units_and_their_references);
}
