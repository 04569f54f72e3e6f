/* The same inputs give the same battle, through files, threads and saved scenes. */
#include "io/pack/saved-scene.h"
#include "io/replay/logs.h"
#include "io/storage/files.h"
#include "suites.h"

#include "support/battle-pack.h"

#include <string.h>

#define TICK_COUNT 900

static const char *const scenes[] = {"scenes/skirmish.xml", "scenes/naval-duel.xml",
                                     "scenes/overworld.xml"};

static BnBattle *create_battle(const BnCompiled *scene)
{
    return bn_battle_new(scene->setup, (uint32_t)scene->seed);
}

static gpointer compute_hash_on_thread(gpointer scene)
{
    const uint64_t hash = compute_hash_at_tick(scene, TICK_COUNT);
    return g_memdup2(&hash, sizeof hash);
}

static void test_interleaved_and_threaded_runs_have_same_hashes(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_test_get_bundled_path(scenes[i]));
        g_auto(BnPackFixture) reopened = bn_fixture_open_scene(bn_test_get_bundled_path(scenes[i]));
        GThread *thread = g_thread_new("battle", compute_hash_on_thread, fixture.compiled);
        BnBattle *first = create_battle(fixture.compiled);
        BnBattle *second = create_battle(reopened.compiled);
        for (int tick = 0; tick < TICK_COUNT; tick++) {
            g_assert_true(bn_battle_step(first) && bn_battle_step(second));
            g_assert_cmphex(get_battle_hash(first), ==, get_battle_hash(second));
        }
        g_autofree uint64_t *threaded = g_thread_join(thread);
        g_assert_cmphex(*threaded, ==, get_battle_hash(first));
        bn_battle_free(first);
        bn_battle_free(second);
    }
}

/* Returns the `--trace` rows of the current tick, without the row of unit `id`. */
static char *format_trace_without_unit(const BnCompiled *scene, const BnBattle *battle, int id)
{
    GString *rows = g_string_new("\n");
    g_autoptr(BnTracer) tracer = bn_tracer_new();
    bn_log_trace(rows, tracer, scene, battle);
    g_autofree char *start = g_strdup_printf("\n%d,%d,", bn_battle_tick(battle), id);
    const char *row = strstr(rows->str, start);
    if (row)
        g_string_erase(rows, row - rows->str, strchr(row + 1, '\n') - row);
    return g_string_free(rows, FALSE);
}

static void test_unused_record_and_distant_building_preserve_traces(void)
{
    const int added = 77;
    bn_test_copy_bundled_pack();
    g_auto(BnPackFixture) before =
        bn_fixture_open_scene(bn_test_get_path("base/scenes/skirmish.xml"));
    /* It sorts first, so every other record's index moves. */
    bn_test_write_file("base/stats/0-unused.xml",
                       "<stats format='1'><weapon id='a'/><armour "
                       "id='a'/><troop id='a'/><module id='a'/></stats>");
    bn_test_write_file("base/ships/a-hut.xml",
                       "<ship format='1' kind='building'><module id='1' type='corridor'/></ship>");
    g_auto(BnPackFixture) after =
        bn_fixture_open_scene(bn_test_get_path("base/scenes/skirmish.xml"));
    g_assert_cmphex(compute_hash_at_tick(after.compiled, TICK_COUNT), ==,
                    compute_hash_at_tick(before.compiled, TICK_COUNT));

    BnHistory *history = bn_workspace_get_history(after.workspace);
    BnNode *side = bn_node_get_child(bn_document_get_root(after.scene), "side");
    const BnTerrain *terrain = &bn_setup_parts(after.compiled->setup)->terrain;
    BnNode *hut = bn_node_new_element("ship", "blueprint", "a-hut", "x", "1", NULL);
    bn_node_set_number(hut, "id", added);
    bn_node_set_number(hut, "y", terrain->top + terrain->height * 0.8);
    bn_history_begin(history, "edit");
    bn_edit_insert(history, side, side->first, hut);
    bn_history_commit(history);
    g_autoptr(BnCompiled) edited = bn_compile_scene(after.workspace, after.scene, NULL);

    BnBattle *plain = create_battle(before.compiled);
    BnBattle *built = create_battle(edited);
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        g_assert_true(bn_battle_step(plain) && bn_battle_step(built));
        if (tick % 10 != 0)
            continue;
        g_autofree char *expected = format_trace_without_unit(before.compiled, plain, added);
        g_autofree char *actual = format_trace_without_unit(edited, built, added);
        g_assert_cmpstr(actual, ==, expected);
    }
    g_assert_true(bn_ref_is_alive(built, bn_battle_find_unit(built, added)));
    bn_battle_free(plain);
    bn_battle_free(built);
}

static void test_saved_scene_continues_as_uninterrupted_run(void)
{
    const int save_tick = 437;
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_auto(BnPackFixture) fixture = bn_fixture_open_scene(bn_test_get_bundled_path(scenes[i]));
        g_autoptr(BnRun) run = bn_run_new(fixture.compiled);
        bn_run_extend(run, save_tick);
        g_autoptr(GBytes) bytes = bn_saved_scene_write(
            fixture.workspace, fixture.compiled,
            &(BnSavedSceneOptions){.run = run, .view.tick = save_tick}, NULL, NULL);
        g_assert_true(bn_file_write(bn_test_get_path("saved.xml"), bytes, NULL));

        g_auto(BnPackFixture) saved = bn_fixture_open_scene(bn_test_get_path("saved.xml"));
        g_autoptr(BnRun) loaded = bn_run_new(saved.compiled);
        bn_run_extend(loaded, save_tick);
        BnBattle *continued = bn_battle_copy(bn_run_seek(loaded, save_tick));
        BnBattle *uninterrupted = create_battle(fixture.compiled);
        while (bn_battle_tick(uninterrupted) < save_tick)
            g_assert_true(bn_battle_step(uninterrupted));
        do
            g_assert_cmphex(get_battle_hash(continued), ==, get_battle_hash(uninterrupted));
        while (bn_battle_step(continued) && bn_battle_step(uninterrupted) &&
               bn_battle_tick(uninterrupted) <= TICK_COUNT);
        g_assert_cmpint(bn_battle_tick(continued), >, TICK_COUNT);
        bn_battle_free(continued);
        bn_battle_free(uninterrupted);
    }
}

void add_replay_determinism_tests(void)
{
    BN_ADD_TEST(test_interleaved_and_threaded_runs_have_same_hashes);
    BN_ADD_TEST(test_unused_record_and_distant_building_preserve_traces);
    BN_ADD_TEST(test_saved_scene_continues_as_uninterrupted_run);
}
