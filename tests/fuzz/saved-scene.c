/* Saved scenes: opened, checked and played; never naming a file outside; saved again as the same
 * battle. */
#include "fuzz.h"

#include "io/pack/saved-scene.h"
#include "io/pack/store.h"
#include "model/analysis/checkpoints.h"
#include "model/analysis/expect.h"
#include "model/map/files.h"
#include "model/project/check.h"

#define SCENE "/nonexistent/saved.xml"
#define TICK_COUNT 20
/* Larger battles would only slow the search. */
#define MAX_CELLS 10000

static BnWorkspace *open_bytes(GBytes *bytes, BnProblems *problems)
{
    BnStore *store = bn_store_new();
    bn_store_mount(store, SCENE, bytes);
    g_autoptr(BnWorkspace) workspace = bn_workspace_new(store);
    return bn_saved_scene_mount(workspace, SCENE, problems) ? g_steal_pointer(&workspace) : NULL;
}

static void assert_paths_contained(BnWorkspace *workspace, const BnCompiled *scene)
{
    g_autoptr(GPtrArray) files =
        bn_map_list_files(workspace, bn_node_get_document(scene->map->root));
    for (guint i = 0; i < files->len; i++)
        g_assert_true(g_str_has_prefix(files->pdata[i], SCENE "/"));
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    for (guint i = 0; i < documents->len; i++)
        g_assert_true(g_str_has_prefix(bn_document_get_path(documents->pdata[i]), SCENE));
}

static void assert_save_round_trips(BnWorkspace *workspace, BnCompiled *scene)
{
    const BnNode *root = bn_document_get_root(scene->scene);
    g_autoptr(BnRun) run = bn_run_new(scene);
    bn_run_extend(run, TICK_COUNT);
    bn_checkpoints_verify(bn_scene_get_saved_element(root), run, NULL);
    BN_FOR_EACH_CHILD (node, root, "expect") {
        BnExpectation expectation;
        if (bn_expectation_read(node, &expectation, NULL))
            g_free(bn_failure_describe(&expectation, bn_expectation_evaluate(&expectation, run),
                                       scene));
    }

    BnSavedSceneOptions options = {.run = run};
    bn_view_state_read(root, &options.view);
    g_autoptr(GBytes) bytes = bn_saved_scene_write(workspace, scene, &options, NULL, NULL);
    if (!bytes)
        return;
    g_autoptr(BnWorkspace) other = open_bytes(bytes, NULL);
    g_assert_nonnull(other);
    BnDocument *document = bn_workspace_get_document(other, SCENE, NULL);
    g_autoptr(BnCompiled) reloaded = bn_compile_scene(other, document, NULL);
    g_assert_nonnull(reloaded);
    g_autoptr(BnRun) rerun = bn_run_new(reloaded);
    bn_run_extend(rerun, TICK_COUNT);
    g_autoptr(BnProblems) divergence = bn_problems_new();
    bn_checkpoints_verify(bn_scene_get_saved_element(bn_document_get_root(document)), rerun,
                          divergence);
    g_assert_cmpint(bn_problems_get_count(divergence), ==, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(BnWorkspace) workspace = open_bytes(bytes, problems);
    if (!workspace)
        return 0;
    bn_check_file(workspace, SCENE, problems);
    g_autoptr(BnCompiled) scene =
        bn_compile_scene(workspace, bn_workspace_get_document(workspace, SCENE, NULL), problems);
    g_assert_true(scene || bn_problems_get_error_count(problems) > 0);
    if (!scene)
        return 0;
    assert_paths_contained(workspace, scene);
    const BnTerrain *terrain = &bn_setup_parts(scene->setup)->terrain;
    if (bn_problems_get_error_count(problems) == 0 && terrain->width * terrain->height <= MAX_CELLS)
        assert_save_round_trips(workspace, scene);
    return 0;
}
