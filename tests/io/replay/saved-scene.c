/* Saved scenes, and the command `record`. */
#include "io/pack/saved-scene.h"
#include "config.h"
#include "io/pack/pack.h"
#include "io/pack/save.h"
#include "io/storage/files.h"
#include "model/project/check.h"
#include "suites.h"

#include "support/battle-pack.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static const char *record_scene(const char *scene)
{
    const BnTestRun run = bn_test_run_cli("record", scene, "-o", "saved.xml", "--ticks", "200",
                                          "--note", "<Look> & see", NULL);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
    return bn_test_read_file("saved.xml");
}

static const char *get_hash_line(const char *scene)
{
    return strstr(bn_test_run_cli("run", scene, NULL).out, "Hash ");
}

static const char *get_render_checksum(const char *scene)
{
    g_assert_cmpint(
        bn_test_run_cli("render", scene, "-o", "frame.png", "--tick", "200", NULL).status, ==, 0);
    g_autoptr(GBytes) bytes = bn_file_read(bn_test_get_path("frame.png"), NULL);
    char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    g_test_queue_free(checksum);
    return checksum;
}

static void test_saved_scene_plays_and_renders_without_pack(void)
{
    const char *scene =
        bn_fixture_write_pack("<order tick='30' unit='4' do='move' x='9.5' y='17.5'/>");
    const char *hash = get_hash_line(scene);
    const char *image = get_render_checksum(scene);
    const char *text = record_scene(scene);
    g_assert_cmpint(g_rename(bn_test_get_path("fixture"), bn_test_get_path("gone")), ==, 0);
    g_assert_cmpstr(get_hash_line("saved.xml"), ==, hash);
    g_assert_cmpstr(get_render_checksum("saved.xml"), ==, image);
    bn_assert_contains(bn_test_run_cli("run", "saved.xml", NULL).out,
                       "played on the data saved in the scene");
    bn_assert_contains(bn_test_run_cli("verify", "saved.xml", NULL).out,
                       "checkpoints matched: all 5");
    g_assert_cmpint(bn_test_run_cli("check", "saved.xml", NULL).status, ==, 0);

    bn_assert_contains(text, "<note tick=\"200\">&lt;Look&gt; &amp; see</note>");
    bn_assert_contains(text, "<view tick=\"200\"");
    bn_assert_contains(text, "packs=\"fixture 2.1\"");
    bn_assert_contains(text, "<picture>\niVBORw0KGgo");
    /* Inherited and default values are written explicitly, and unused records and ships are
     * omitted. */
    g_assert_true(g_regex_match_simple("<module id=\"gun\"[^>]* width=\"2\"[^>]* health=\"100\"",
                                       text, 0, 0));
    g_assert_null(strstr(text, "parent="));
    g_assert_null(strstr(text, "unused"));
    g_assert_null(strstr(text, "barn"));
}

static void test_record_of_saved_scene_is_identical(void)
{
    const char *first = record_scene(bn_fixture_write_pack(""));
    g_assert_cmpint(bn_test_run_cli("record", "saved.xml", "-o", "again.xml", NULL).status, ==, 0);
    g_assert_cmpstr(bn_test_read_file("again.xml"), ==, first);
}

static void test_bundled_scenes_are_recorded_without_art(void)
{
    static const char *const scenes[] = {"scenes/skirmish.xml", "scenes/overworld.xml",
                                         "scenes/naval-duel.xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_assert_null(
            strstr(record_scene(bn_test_get_bundled_path(scenes[i])), "<file path=\"art/"));
        g_auto(BnPackFixture) original = bn_fixture_open_scene(bn_test_get_bundled_path(scenes[i]));
        g_auto(BnPackFixture) saved = bn_fixture_open_scene(bn_test_get_path("saved.xml"));
        g_assert_cmphex(compute_hash_at_tick(saved.compiled, 900), ==,
                        compute_hash_at_tick(original.compiled, 900));
        g_autofree char *art = bn_workspace_find(saved.workspace, "art/modules/cannon.svg");
        g_assert_nonnull(art);
    }
}

static void test_saved_scene_includes_unsaved_edits_and_view(void)
{
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_fixture_write_pack(""));
    BnHistory *history = bn_workspace_get_history(fixture.workspace);
    BnDocument *stats = bn_workspace_get_document(fixture.workspace,
                                                  bn_test_get_path("fixture/stats/all.xml"), NULL);
    bn_history_begin(history, "edit");
    bn_edit_set(history, find_element(bn_document_get_root(stats), "weapon", "sling"), "piercing",
                "33");
    const BnLayer *ground = &fixture.compiled->map->layers[0];
    g_autoptr(BnGrid) painted = bn_grid_copy(ground->cells);
    bn_grid_set(painted, 40, 17, 1);
    bn_edit_patch_cells(history, ground->data, bn_grid_create_patch(ground->cells, painted));
    bn_history_commit(history);
    g_autoptr(BnCompiled) edited = bn_compile_scene(fixture.workspace, fixture.scene, NULL);
    const BnSavedSceneOptions options = {.view = {77,
                                                  BN_CAMERA_FREE,
                                                  12.5F,
                                                  -3,
                                                  24,
                                                  300,
                                                  200,
                                                  true,
                                                  {5, 2},
                                                  {2, {{1, 2}, {3.5F, 4}}},
                                                  "hud fire"}};
    g_autoptr(GBytes) bytes = bn_saved_scene_write(fixture.workspace, edited, &options, NULL, NULL);
    g_assert_true(bn_file_write(bn_test_get_path("saved.xml"), bytes, NULL));

    g_auto(BnPackFixture) saved = bn_fixture_open_scene(bn_test_get_path("saved.xml"));
    g_assert_cmphex(compute_hash_at_tick(saved.compiled, 300), ==,
                    compute_hash_at_tick(edited, 300));
    g_assert_cmphex(compute_hash_at_tick(saved.compiled, 300), !=,
                    compute_hash_at_tick(fixture.compiled, 300));
    g_assert_cmpuint(bn_grid_get(saved.compiled->map->layers[0].cells, 40, 17), ==, 1);
    BnViewState view;
    g_assert_true(bn_view_state_read(bn_document_get_root(saved.scene), &view));
    g_assert_cmpint(view.tick, ==, 77);
    g_assert_cmpint(view.camera, ==, BN_CAMERA_FREE);
    g_assert_true(view.x == 12.5F && view.y == -3 && view.scale == 24);
    g_assert_true(view.selection.unit == 5 && view.selection.module == 2);
    g_assert_cmpstr(view.overlays, ==, "hud fire");
    g_assert_true(view.width == 300 && view.height == 200 && view.fills_window);
    g_assert_true(view.probe.count == 2 && view.probe.items[1].x == 3.5F);
}

static void test_saved_scene_includes_image_variants(void)
{
    const char *scene = bn_fixture_write_pack("");
    bn_test_write_file("fixture/art/block.moving.svg", "<svg/>");
    bn_test_write_file("fixture/art/blockade.svg", "<svg/>");
    bn_test_write_file("fixture/art/block.txt", "private");
    const char *text = record_scene(scene);
    bn_assert_contains(text, "<file path=\"art/block.moving.svg\">");
    g_assert_null(strstr(text, "blockade"));
    g_assert_null(strstr(text, "block.txt"));
}

static void assert_requires_permission(const char *scene)
{
    const char *hash = get_hash_line(scene);
    const BnTestRun rejected = bn_test_run_cli("record", scene, "-o", "rejected.xml", NULL);
    g_assert_cmpint(rejected.status, ==, 1);
    bn_assert_contains(rejected.err, "--include");
    g_assert_false(bn_test_file_exists("rejected.xml"));
    g_assert_cmpint(
        bn_test_run_cli("record", scene, "-o", "rejected.xml", "--include", "else", NULL).status,
        ==, 1);
    g_assert_cmpint(
        bn_test_run_cli("record", scene, "-o", "saved.xml", "--include", "elsewhere", NULL).status,
        ==, 0);
    g_assert_null(strstr(bn_test_read_file("saved.xml"), "elsewhere"));
    g_assert_cmpstr(get_hash_line("saved.xml"), ==, hash);
}

static void test_external_file_requires_permission(void)
{
    bn_test_write_file("else/empty", "");
    const char *scene = bn_fixture_write_pack("");
    bn_test_write_file("elsewhere/earth.tsx", bn_test_read_file("fixture/maps/earth.tsx"));
    bn_test_replace_in_file("elsewhere/earth.tsx", "../art/", "../fixture/art/");
    bn_test_replace_in_file("fixture/maps/flat.tmx", "earth.tsx", "../../elsewhere/earth.tsx");
    assert_requires_permission(scene);

    static const char *const linked[] = {"fixture/art/block.svg", "fixture/ships/tower.xml",
                                         "fixture/stats/all.xml", "fixture/maps/flat.tmx"};
    for (size_t i = 0; i < G_N_ELEMENTS(linked); i++) {
        bn_fixture_write_pack("");
        const char *link = bn_test_get_path(linked[i]);
        g_assert_cmpint(g_rename(link, bn_test_get_path("elsewhere/file")), ==, 0);
        g_assert_cmpint(symlink(bn_test_get_path("elsewhere/file"), link), ==, 0);
        assert_requires_permission(scene);
        g_assert_cmpint(g_unlink(link), ==, 0);
    }
}

static void test_saved_scene_rejects_external_paths(void)
{
    static const char *const cases[][3] = {
        {"path=\"art/block.svg\"", "path=\"../block.svg\"", "leaves the saved scene"},
        {"path=\"art/block.svg\"", "path=\"/block.svg\"", "leaves the saved scene"},
        {"path=\"art/block.svg\"", "path=\"pack.xml\"", "twice"},
        {"source='earth.tsx'", "source='../../fixture/maps/earth.tsx'", "outside the saved scene"},
        {"source='../art/earth.svg'", "source='../../fixture/art/earth.svg'",
         "outside the saved scene"},
        {"map=\"flat\"", "map=\"fixture/maps/flat.tmx\"", "map: "},
        {"map=\"flat\"", "map=\"../../fixture/maps/flat\"", "unknown map"},
        {"blueprint='tower'", "blueprint='../../fixture/ships/tower'", "unknown ship"},
    };
    const char *text = record_scene(bn_fixture_write_pack(""));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        bn_test_write_file("saved.xml", text);
        bn_test_replace_in_file("saved.xml", cases[i][0], cases[i][1]);
        const BnTestRun run = bn_test_run_cli("run", "saved.xml", NULL);
        g_assert_cmpint(run.status, ==, 1);
        bn_assert_contains(run.err, cases[i][2]);
    }

    const char *tileset = "<tileset><image source='../../fixture/art/earth.svg'/></tileset>";
    g_autofree char *encoded = g_base64_encode((const guchar *)tileset, strlen(tileset));
    g_autofree char *file =
        g_strconcat("<file path='maps/hidden.tsx'>", encoded, "</file></saved>", NULL);
    bn_test_write_file("saved.xml", text);
    bn_test_replace_in_file("saved.xml", "</saved>", file);
    bn_assert_contains(bn_test_run_cli("run", "saved.xml", NULL).err,
                       "only images may be in base64");
}

static void test_invalid_saved_element_is_reported(void)
{
    static const char *const cases[][3] = {
        {"<checkpoint tick=\"60\"", "<checkpont tick=\"60\"", "did you mean 'checkpoint'"},
        {"<checkpoint tick=\"60\"", "<checkpoint tick=\"190\"", "put them in order"},
        {" troops=\"", " trops=\"", "did you mean 'troops'"},
        {"<file path=\"art/block.svg\">", "<file path=\"art/block.svg\">!",
         "neither XML nor base64"},
        {"<view ", "<view width='16000' ", "out of range"},
        {"</scene>", "<saved rules='1'/></scene>", "one <saved> at most"},
        {"camera=\"whole\"", "camera=\"hole\"", "camera: "},
        {"<scene format=\"1\"", "<scene format=\"3\"", "in format 3"},
        {"<stats format=\"1\"", "<stats format=\"3\"", "in format 3"},
    };
    const char *text = record_scene(bn_fixture_write_pack(""));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        bn_test_write_file("saved.xml", text);
        bn_test_replace_in_file("saved.xml", cases[i][0], cases[i][1]);
        const BnTestRun run = bn_test_run_cli(i % 2 ? "verify" : "run", "saved.xml", NULL);
        g_assert_cmpint(run.status, ==, 1);
        bn_assert_contains(run.err, cases[i][2]);
    }
}

/* Fix the program if this fails, never the sample: users have files like it. */
static void test_format_1_scene_opens(void)
{
    const char *sample = BN_SOURCE_DIR "/tests/io/replay/samples/format-1.xml";
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(sample);
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_check_pack(fixture.workspace, problems);
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");

    const BnParts *parts = bn_setup_parts(fixture.compiled->setup);
    g_assert_cmpuint(fixture.compiled->seed, ==, 7);
    g_assert_true(parts->ship_count == 2 && parts->troop_count == 2 && parts->order_count == 17);
    g_assert_cmpfloat(bn_stats_get_weapon(&parts->stats, 0)->piercing, ==, 7);
    g_assert_true(bn_terrain_get_rule(&parts->terrain, 3, 7)->solid);
    g_assert_false(bn_terrain_get_rule(&parts->terrain, 3, 6)->solid);
    BnViewState view;
    g_assert_true(bn_view_state_read(bn_document_get_root(fixture.scene), &view));
    g_assert_true(view.tick == 70 && view.selection.unit == 2 && view.width == 320);

    bn_assert_contains(bn_test_run_cli("verify", sample, NULL).out, "expectations met: 5 of 7");
    g_assert_cmpint(bn_test_run_cli("render", sample, "-o", "frame.png", NULL).status, ==, 0);
}

static float get_piercing(const BnPackFixture *fixture)
{
    g_autoptr(BnCompiled) scene = bn_compile_scene(fixture->workspace, fixture->scene, NULL);
    return ((const BnWeaponStats *)bn_catalogue_find(scene->catalogue, BN_KIND_WEAPON, "sling")
                ->stats)
        ->piercing;
}

static void test_embedded_files_follow_reload(void)
{
    record_scene(bn_fixture_write_pack(""));
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_test_get_path("saved.xml"));
    BnHistory *history = bn_workspace_get_history(fixture.workspace);
    bn_test_replace_in_file("saved.xml", "piercing=\"20\"", "piercing=\"44\"");
    bn_test_replace_in_file("saved.xml", "path=\"art/block.svg\"", "path=\"art/other.svg\"");
    g_assert_true(bn_workspace_revert(fixture.workspace, fixture.scene, NULL));
    g_assert_cmpfloat(get_piercing(&fixture), ==, 44);
    g_assert_false(
        bn_workspace_exists(fixture.workspace, bn_test_get_path("saved.xml/art/block.svg")));
    g_assert_cmpint(bn_history_get_step_count(history), ==, 1);
    bn_history_undo(history);
    g_assert_cmpfloat(get_piercing(&fixture), ==, 20);
    g_assert_true(
        bn_workspace_exists(fixture.workspace, bn_test_get_path("saved.xml/art/block.svg")));
    bn_history_redo(history);
    g_assert_cmpfloat(get_piercing(&fixture), ==, 44);
}

static void save_embedded_document(const BnPackFixture *fixture, BnDocument *document)
{
    g_autoptr(GPtrArray) documents = g_ptr_array_new();
    g_ptr_array_add(documents, document);
    bn_saved_scene_embed_edits(fixture->workspace, documents);
    g_assert_true(bn_save_documents(fixture->workspace, documents, NULL));
    g_assert_false(bn_document_is_modified(document));
}

static void test_embedded_file_edit_is_saved_into_scene(void)
{
    record_scene(bn_fixture_write_pack(""));
    g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_test_get_path("saved.xml"));
    BnHistory *history = bn_workspace_get_history(fixture.workspace);
    BnDocument *stats = bn_workspace_get_document(
        fixture.workspace, bn_test_get_path("saved.xml/stats/stats.xml"), NULL);
    const char *original = bn_test_read_file("saved.xml");
    bn_test_set_attribute(history, find_element(bn_document_get_root(stats), "weapon", "sling"),
                          "piercing", "33");
    save_embedded_document(&fixture, stats);
    g_auto(BnPackFixture) again = bn_fixture_open_scene(bn_test_get_path("saved.xml"));
    g_assert_cmpfloat(get_piercing(&again), ==, 33);

    bn_history_undo(history);
    save_embedded_document(&fixture, stats);
    g_assert_cmpstr(bn_test_read_file("saved.xml"), ==, original);
}

static void test_saved_scene_in_pack_is_checked_against_embedded_files(void)
{
    const char *text = record_scene(bn_fixture_write_pack(""));
    bn_test_write_pack("mod", "1", "");
    bn_test_write_file("mod/scenes/saved.xml", text);
    const BnTestRun check = bn_test_run_cli("check", "mod", NULL);
    g_assert_cmpstr(check.err, ==, "");
    g_assert_cmpint(check.status, ==, 0);
    g_assert_cmpint(bn_test_run_cli("pack", "mod", "-o", "mod.zip", NULL).status, ==, 0);
    g_assert_cmpint(bn_test_run_cli("check", "mod.zip", NULL).status, ==, 0);

    /* An unsaved edit is checked too, and an error in it still blocks the export. */
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_check_pack(workspace, problems);
    BnNode *root = bn_document_get_root(
        bn_workspace_get_document(workspace, bn_test_get_path("mod/scenes/saved.xml"), NULL));
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_test_set_attribute(history, bn_node_get_child(bn_node_get_child(root, "side"), "ship"),
                          "blueprint", "missing");
    g_auto(BnExport) export = bn_pack_export(workspace, NULL, problems);
    g_assert_null(export.zip);
    bn_assert_contains(bn_test_describe_problems(problems), "scenes/saved.xml:");
    bn_assert_contains(bn_test_describe_problems(problems), "'missing'");
}

void add_replay_saved_scene_tests(void)
{
    BN_ADD_TEST(test_saved_scene_in_pack_is_checked_against_embedded_files);
    BN_ADD_TEST(test_saved_scene_plays_and_renders_without_pack);
    BN_ADD_TEST(test_record_of_saved_scene_is_identical);
    BN_ADD_TEST(test_bundled_scenes_are_recorded_without_art);
    BN_ADD_TEST(test_saved_scene_includes_unsaved_edits_and_view);
    BN_ADD_TEST(test_saved_scene_includes_image_variants);
    BN_ADD_TEST(test_external_file_requires_permission);
    BN_ADD_TEST(test_saved_scene_rejects_external_paths);
    BN_ADD_TEST(test_invalid_saved_element_is_reported);
    BN_ADD_TEST(test_format_1_scene_opens);
    BN_ADD_TEST(test_embedded_files_follow_reload);
    BN_ADD_TEST(test_embedded_file_edit_is_saved_into_scene);
}
