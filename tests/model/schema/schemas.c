#include "suites.h"

#include "config.h"
#include "model/pack/contents.h"
#include "support/support.h"

static BnTestRun validate_file(const char *root, const char *path)
{
    g_autofree char *schema = g_strdup_printf(BN_SOURCE_DIR "/schemas/%s.xsd", root);
    return bn_test_spawn_program(
        (const char *[]){"xmllint", "--noout", "--schema", schema, path, NULL});
}

static void test_generated_files_match_field_tables(void)
{
    static const char *const generated_files[] = {"schemas/pack.xsd", "schemas/stats.xsd",
                                                  "schemas/ship.xsd", "schemas/scene.xsd",
                                                  "docs/fields.md"};
    for (size_t i = 0; i < G_N_ELEMENTS(generated_files); i++)
        bn_test_write_file(generated_files[i], "");
    bn_assert_run(
        bn_test_spawn_program((const char *[]){BN_BUILD_DIR "/tools/describe-formats", ".", NULL}),
        0, "");
    for (size_t i = 0; i < G_N_ELEMENTS(generated_files); i++) {
        g_autofree char *committed_path = g_build_filename(BN_SOURCE_DIR, generated_files[i], NULL);
        if (!g_str_equal(bn_test_read_file(generated_files[i]), bn_test_read_file(committed_path)))
            g_error("%s is stale; run ./dev generate", generated_files[i]);
    }
}

static void test_bundled_files_match_schemas(void)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(BN_SOURCE_DIR "/data/example-mod");
    int count = 0;
    for (int i = 0; i < bn_workspace_get_pack_count(workspace); i++) {
        g_autoptr(GPtrArray) paths =
            bn_content_list_files(workspace, bn_workspace_get_pack(workspace, i));
        for (guint k = 0; k < paths->len; k++) {
            if (!g_str_has_suffix(paths->pdata[k], ".xml"))
                continue;
            const BnNode *root =
                bn_document_get_root(bn_workspace_get_document(workspace, paths->pdata[k], NULL));
            bn_assert_run(validate_file(root->name, paths->pdata[k]), 0, "validates");
            count++;
        }
    }
    g_assert_cmpint(count, >, 30);
    bn_assert_run(bn_test_run_cli("record", BN_SOURCE_DIR "/data/example-mod/scenes/rookery.xml",
                                  "--ticks", "70", "-o", "saved.xml", NULL),
                  0, "");
    bn_assert_run(validate_file("scene", "saved.xml"), 0, "validates");
}

static void test_schema_and_check_reject_same_values(void)
{
    static const char *const invalid_records[] = {
        "<module id='a' health='0'/>",
        "<module id='a' health='NaN'/>",
        "<module id='a' width='1.5'/>",
        "<module id='a' doors='aft'/>",
        "<module id='a' helth='5'/>",
        "<module id='a b'/>",
        "<module id='a' firepoints='1'/>",
        "<module id='a' tall='maybe'/>",
        "<module/>",
        "<modul id='a'/>",
    };
    bn_test_write_pack("mod", "1", "");
    for (size_t i = 0; i < G_N_ELEMENTS(invalid_records); i++) {
        bn_test_write_stats("mod", invalid_records[i]);
        bn_assert_run(validate_file("stats", "mod/stats/own.xml"), 3, "own.xml:2:");
        bn_assert_run(bn_test_run_cli("check", "mod", NULL), 1, "own.xml:2: error:");
    }
}

void add_schema_schemas_tests(void)
{
    BN_ADD_TEST(test_generated_files_match_field_tables);
    BN_ADD_TEST(test_bundled_files_match_schemas);
    BN_ADD_TEST(test_schema_and_check_reject_same_values);
}
