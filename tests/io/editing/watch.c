/* The workspace follows every file that it has read, however the change is made. */
#include "suites.h"

#include "io/editing/watch.h"
#include "model/map/map.h"
#include "model/project/check.h"
#include "support/shell.h"
#include "support/support.h"

#define CONFLICTED_STATS                                                                           \
    "<<<<<<< HEAD\n<weapon id='a'/>\n=======\n<weapon id='b'/>\n>>>>>>> topic\n"

typedef struct {
    BnWorkspace *workspace;
    BnWatch *watch;
    int conflict_count;
    int broken_count;
} Fixture;

static void count_conflict(BnDocument *document, void *fixture)
{
    ((Fixture *)fixture)->conflict_count++;
}

static void count_parse_failure(const BnProblem *problem, void *fixture)
{
    ((Fixture *)fixture)->broken_count++;
}

static void open_fixture(Fixture *fixture, const char *relative)
{
    fixture->workspace = bn_test_open_workspace(relative);
    fixture->watch = bn_watch_new(fixture->workspace,
                                  &(BnWatcher){count_conflict, count_parse_failure, fixture});
}

static void clear_fixture(Fixture *fixture)
{
    bn_watch_free(fixture->watch);
    g_object_unref(fixture->workspace);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, clear_fixture)

static void write_mod(const char *directory, int range)
{
    g_autofree char *record = g_strdup_printf("<weapon id='sling' range='%d'/>", range);
    bn_test_write_pack(directory, "1", "");
    bn_test_write_stats(directory, record);
}

static bool has_range(const Fixture *fixture, const char *expected)
{
    return g_strcmp0(bn_test_get_stat(fixture->workspace, BN_KIND_WEAPON, "sling", "range"),
                     expected) == 0;
}

static void write_svg(const char *relative, int width)
{
    g_autofree char *text =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='8'/>", width);
    bn_test_write_file(relative, text);
}

static int get_image_width(const Fixture *fixture)
{
    g_autoptr(BnMap) map =
        bn_map_open(fixture->workspace, bn_test_get_path("game/maps/m.tmx"), NULL);
    return map->layers[0].image.width;
}

static void test_watch_reloads_image_outside_map_directory(void)
{
    bn_test_write_file(
        "game/maps/m.tmx",
        "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
        "<imagelayer id='1'><image source='../art/sky/a.svg'/></imagelayer></map>");
    g_auto(Fixture) fixture = {0};
    open_fixture(&fixture, "game/maps/m.tmx");
    g_assert_cmpint(get_image_width(&fixture), ==, 0);
    write_svg("game/art/sky/a.svg", 16);
    bn_test_wait_until(get_image_width(&fixture) == 16);
    write_svg("game/art/sky/a.svg", 24);
    bn_test_wait_until(get_image_width(&fixture) == 24);
}

static void test_watch_follows_symlink_targets(void)
{
    write_mod("first", 11);
    write_mod("second", 22);
    bn_test_write_pack("mod", "1", "");
    bn_test_run_shell(
        "mkdir mod/stats; ln -s first current; ln -s ../../current/stats/own.xml mod/stats");
    g_auto(Fixture) fixture = {0};
    open_fixture(&fixture, "mod");
    g_assert_true(has_range(&fixture, "11"));
    write_mod("first", 12);
    bn_test_wait_until(has_range(&fixture, "12"));
    bn_test_run_shell("ln -sfn second current");
    bn_test_wait_until(has_range(&fixture, "22"));
    write_mod("second", 23);
    bn_test_wait_until(has_range(&fixture, "23"));
}

static void test_watch_follows_swapped_directory(void)
{
    write_mod("packs/mod", 11);
    write_mod("next/mod", 22);
    write_mod("last/mod", 33);
    g_auto(Fixture) fixture = {0};
    open_fixture(&fixture, "packs/mod");
    g_assert_true(has_range(&fixture, "11"));
    bn_test_run_shell("mv packs/mod previous; mv next/mod packs");
    bn_test_wait_until(has_range(&fixture, "22"));
    write_mod("packs/mod", 23);
    bn_test_wait_until(has_range(&fixture, "23"));
    bn_test_run_shell("mv packs previous-packs; mv last packs");
    bn_test_wait_until(has_range(&fixture, "33"));
}

static void test_watch_loads_file_in_new_directory(void)
{
    bn_test_write_pack("mod", "1", "");
    g_auto(Fixture) fixture = {0};
    open_fixture(&fixture, "mod");
    g_assert_false(has_range(&fixture, "11"));
    const guint epoch = bn_workspace_get_epoch(fixture.workspace);
    bn_test_run_shell("mkdir -p mod/stats/empty");
    bn_test_wait_until(bn_workspace_get_epoch(fixture.workspace) != epoch);
    g_assert_false(has_range(&fixture, "11"));
    bn_test_write_file("mod/stats/empty/a.xml",
                       "<stats format='1'><weapon id='sling' range='11'/></stats>");
    bn_test_wait_until(has_range(&fixture, "11"));
}

static void test_watch_reloads_replaced_zip(void)
{
    write_mod("mod", 11);
    bn_assert_run(bn_test_run_cli("pack", "mod", "-o", "mod.zip", NULL), 0, "");
    g_auto(Fixture) fixture = {0};
    open_fixture(&fixture, "mod.zip");
    g_assert_true(has_range(&fixture, "11"));
    bn_test_write_file("mod.zip", "an interrupted download");
    bn_test_wait_until(fixture.broken_count > 0);
    g_assert_true(has_range(&fixture, "11"));
    write_mod("mod", 22);
    bn_assert_run(bn_test_run_cli("pack", "mod", "-o", "mod.zip", NULL), 0, "");
    bn_test_wait_until(has_range(&fixture, "22"));
}

static bool has_merge_conflict(const Fixture *fixture)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_check_pack(fixture->workspace, problems);
    return strstr(bn_test_describe_problems(problems),
                  "own.xml:2: error: the file has an unresolved merge conflict");
}

static void test_merge_conflict_is_reported_until_resolved(void)
{
    write_mod("mod", 11);
    g_auto(Fixture) fixture = {0};
    open_fixture(&fixture, "mod");
    g_assert_false(has_merge_conflict(&fixture));
    bn_test_write_stats("mod", CONFLICTED_STATS);
    bn_test_wait_until(has_merge_conflict(&fixture));
    g_assert_true(has_range(&fixture, "11"));
    bn_assert_run(bn_test_run_cli("check", "mod", NULL), 1, "unresolved merge conflict");
    write_mod("mod", 11);
    bn_test_wait_until(!has_merge_conflict(&fixture));

    BnHistory *history = bn_workspace_get_history(fixture.workspace);
    BnDocument *stats =
        bn_workspace_get_document(fixture.workspace, bn_test_get_path("mod/stats/own.xml"), NULL);
    bn_test_set_attribute(history, bn_node_get_child(bn_document_get_root(stats), NULL), "range",
                          "12");
    bn_test_write_stats("mod", CONFLICTED_STATS);
    bn_test_wait_until(fixture.conflict_count > 0 && has_merge_conflict(&fixture));
    g_assert_true(has_range(&fixture, "12"));
}

void add_editing_watch_tests(void)
{
    BN_ADD_TEST(test_watch_reloads_image_outside_map_directory);
    BN_ADD_TEST(test_watch_follows_symlink_targets);
    BN_ADD_TEST(test_watch_follows_swapped_directory);
    BN_ADD_TEST(test_watch_loads_file_in_new_directory);
    BN_ADD_TEST(test_watch_reloads_replaced_zip);
    BN_ADD_TEST(test_merge_conflict_is_reported_until_resolved);
}
