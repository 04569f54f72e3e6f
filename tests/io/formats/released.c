/* Files that version 0.1.0 wrote. If a test here fails, fix the program and never the file. */
#include "suites.h"

#include "ballonet/battle.h"
#include "config.h"
#include "io/pack/save.h"
#include "io/storage/files.h"
#include "model/pack/contents.h"
#include "support/battle-pack.h"
#include "support/shell.h"

#define RELEASED BN_SOURCE_DIR "/tests/released/0.1.0"
#define PACK_FILE_COUNT 7
#define RAID_TICK_COUNT 6290
#define RAID_HASH 0x8141bb846b46bbcbU

static void assert_document_keeps_bytes(BnWorkspace *workspace, const char *path)
{
    g_autoptr(GBytes) original = bn_workspace_read(workspace, path, NULL);
    const char *text = bn_test_serialise_file(workspace, path);
    g_assert_cmpmem(text, strlen(text), g_bytes_get_data(original, NULL),
                    g_bytes_get_size(original));
}

static void assert_pack_opens(const char *path)
{
    bn_assert_run(bn_test_run_cli("check", path, NULL), 0, "errors: 0, warnings: 0");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(path);
    g_autoptr(GPtrArray) paths =
        bn_content_list_files(workspace, bn_workspace_get_own_pack(workspace));
    g_assert_cmpuint(paths->len, ==, PACK_FILE_COUNT);
    for (guint i = 0; i < paths->len; i++)
        assert_document_keeps_bytes(workspace, paths->pdata[i]);
}

static void test_released_pack_opens_and_keeps_bytes(void)
{
    assert_pack_opens(RELEASED "/pack");
}

static void test_released_zip_opens_and_keeps_bytes(void)
{
    assert_pack_opens(RELEASED "/pack.zip");
}

static void test_released_zip_plays_as_its_directory(void)
{
    static const char *const ids[] = {"five-v-five", "m1-escort", "m2-defence", "m3-raid"};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autofree char *zipped = g_strdup_printf(RELEASED "/pack.zip/scenes/%s.xml", ids[i]);
        g_autofree char *unpacked = g_strdup_printf(RELEASED "/pack/scenes/%s.xml", ids[i]);
        g_assert_cmpstr(bn_test_get_scene_hash(zipped), ==, bn_test_get_scene_hash(unpacked));
    }
}

static void test_released_saved_scene_verifies_and_keeps_bytes(void)
{
    const char *path = RELEASED "/saved-scene.xml";
    bn_assert_run(bn_test_run_cli("check", path, NULL), 0, "errors: 0, warnings: 0");
    bn_assert_run(bn_test_run_cli("verify", path, NULL), 0, "checkpoints matched: all 11");
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(path);
    assert_document_keeps_bytes(fixture.workspace, path);
}

/* A save skips an unmodified document, so each is saved with an attribute and then without it. */
static void test_released_files_are_rewritten_identically(void)
{
    static const char *const names[] = {"pack", "saved-scene.xml"};
    bn_test_run_shell("cp -r \"$SOURCE_DIR/tests/released/0.1.0\" copy");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *relative = g_build_filename("copy", names[i], NULL);
        g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(relative);
        g_autoptr(GPtrArray) paths =
            i == 0 ? bn_content_list_files(workspace, bn_workspace_get_own_pack(workspace))
                   : g_ptr_array_new();
        if (i > 0)
            g_ptr_array_add(paths, relative);
        for (guint k = 0; k < paths->len; k++) {
            BnDocument *document = bn_test_get_document(workspace, paths->pdata[k]);
            BnHistory *history = bn_workspace_get_history(workspace);
            bn_test_set_attribute(history, bn_document_get_root(document), "temporary", "1");
            g_assert_true(bn_save_all(workspace, NULL));
            bn_assert_contains(bn_test_read_file(paths->pdata[k]), "temporary=");
            bn_test_set_attribute(history, bn_document_get_root(document), "temporary", NULL);
            g_assert_true(bn_save_all(workspace, NULL));
        }
    }
    bn_assert_run(bn_test_spawn_shell("diff -r \"$SOURCE_DIR/tests/released/0.1.0\" copy"), 0, "");
}

static void test_released_setup_plays_and_keeps_bytes(void)
{
    g_autoptr(GBytes) bytes = bn_file_read(RELEASED "/raid.setup", NULL);
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    BnSetupError error;
    BnSetup *setup = bn_setup_load(data, size, &error);
    g_assert_nonnull(setup);

    size_t saved_size;
    g_autofree uint8_t *saved = bn_setup_save(setup, &saved_size);
    g_assert_cmpmem(saved, saved_size, data, size);

    BnBattle *battle = bn_battle_new(setup, (uint32_t)bn_setup_parts(setup)->scene.seed);
    while (bn_battle_step(battle))
        continue;
    g_assert_cmpint(bn_battle_tick(battle), ==, RAID_TICK_COUNT);
    g_assert_cmphex(get_battle_hash(battle), ==, RAID_HASH);
    bn_battle_free(battle);
    bn_setup_unref(setup);
}

void add_formats_released_tests(void)
{
    BN_ADD_TEST(test_released_pack_opens_and_keeps_bytes);
    BN_ADD_TEST(test_released_zip_opens_and_keeps_bytes);
    BN_ADD_TEST(test_released_zip_plays_as_its_directory);
    BN_ADD_TEST(test_released_saved_scene_verifies_and_keeps_bytes);
    BN_ADD_TEST(test_released_files_are_rewritten_identically);
    BN_ADD_TEST(test_released_setup_plays_and_keeps_bytes);
}
