/* The bundled pack is complete and has no problems. */
#include "io/pack/open.h"
#include "model/pack/contents.h"
#include "model/project/check.h"
#include "model/ship/design.h"
#include "suites.h"
#include "support/support.h"

#include <glib/gstdio.h>

static void test_bundled_pack_has_no_problems(void)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_get_bundled_path("."));
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_check_pack(workspace, problems);
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
}

static void test_records_have_description_and_image(void)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_get_bundled_path("."));
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    g_assert_cmpint(bn_catalogue_get_count(catalogue, BN_KIND_MODULE), >=, 40);
    g_assert_cmpint(bn_catalogue_get_count(catalogue, BN_KIND_ARMOUR), >=, 4);
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        for (int i = 0; i < bn_catalogue_get_count(catalogue, kind); i++) {
            const BnRecord *record = bn_catalogue_get_record(catalogue, kind, i);
            g_assert_cmpstr(record->description, !=, "");
            if (kind != BN_KIND_WEAPON && kind != BN_KIND_EFFECT)
                bn_assert_contains(record->image, record->id);
        }
    }
}

static void test_module_image_size_matches_cells(void)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_get_bundled_path("."));
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    for (int i = 0; i < bn_catalogue_get_count(catalogue, BN_KIND_MODULE); i++) {
        const BnRecord *record = bn_catalogue_get_record(catalogue, BN_KIND_MODULE, i);
        const BnModuleStats *module = record->stats;
        g_autofree char *box =
            g_strdup_printf("viewBox=\"0 0 %d %d\"", 32 * module->width, 32 * module->height);
        bn_assert_contains(bn_test_read_file(bn_test_get_bundled_path(record->image)), box);
    }
}

static void test_ships_cover_every_kind_and_view(void)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_get_bundled_path("."));
    g_auto(GStrv) ids = bn_content_list_ids(workspace, BN_DOCUMENT_SHIP);
    g_assert_cmpuint(g_strv_length(ids), >=, 10);
    unsigned kinds = 0;
    unsigned views = 0;
    for (int i = 0; ids[i]; i++) {
        g_autoptr(BnDesign) design = bn_design_find(workspace, ids[i], NULL);
        kinds |= 1U << design->blueprint.kind;
        views |= 1U << design->blueprint.view;
    }
    g_assert_cmphex(kinds, ==, (2U << BN_SHIP_MONSTER) - 1);
    g_assert_cmphex(views, ==, (2U << BN_VIEW_TOP) - 1);
}

static const char *get_hash_line(const char *scene)
{
    const BnTestRun run = bn_test_run_cli("run", scene, NULL);
    g_assert_cmpint(run.status, ==, 0);
    bn_assert_contains(run.out, "Hash ");
    return strstr(run.out, "Hash ");
}

static void test_example_mod_hash_is_unchanged_by_install(void)
{
    const BnTestRun exported =
        bn_test_run_cli("pack", bn_test_get_bundled_path("../example-mod"), "-o", "mod.zip", NULL);
    g_assert_cmpint(exported.status, ==, 0);
    g_assert_null(strstr(exported.err, "warning:"));
    g_assert_cmpint(bn_test_run_cli("install", "mod.zip", NULL).status, ==, 0);
    g_assert_cmpint(g_remove(bn_test_get_path("mod.zip")), ==, 0);
    g_autofree char *packs = bn_dup_installed_packs_directory();
    g_autofree char *scene =
        g_build_filename(packs, "example-mod-1.0.0.zip/scenes/rookery.xml", NULL);
    g_assert_cmpstr(get_hash_line(scene), ==,
                    get_hash_line(bn_test_get_bundled_path("../example-mod/scenes/rookery.xml")));
}

void add_pack_tests(void)
{
    BN_ADD_TEST(test_bundled_pack_has_no_problems);
    BN_ADD_TEST(test_records_have_description_and_image);
    BN_ADD_TEST(test_module_image_size_matches_cells);
    BN_ADD_TEST(test_ships_cover_every_kind_and_view);
    BN_ADD_TEST(test_example_mod_hash_is_unchanged_by_install);
}
