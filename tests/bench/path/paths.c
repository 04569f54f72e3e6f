/* Times the pathfinder and libtcod's A*.
 *
 *     bench-paths [DIRECTORY [STRIDE]]
 *
 * DIRECTORY, or else $BALLONET_PATH_MAPS, holds maps and scenarios in the Moving AI format.
 * Ballonet answers every query from a cold start. libtcod answers one query in STRIDE, because
 * all of them take minutes. Without a directory, a generated map is used. */
#include "ballonet/path.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#ifdef WITH_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

enum { GROUND, WALL, MUD, SHALLOWS, SEA, RULE_COUNT };

static BnTileRule rules[RULE_COUNT] = {
    [GROUND] = {.cost = 1},
    [WALL] = {.solid = true, .cost = 1},
    [MUD] = {.cost = 3},
    [SHALLOWS] = {.water = BN_WATER_SHALLOWS, .cost = 1},
    [SEA] = {.water = BN_WATER_SEA, .cost = 1},
};

typedef struct {
    BnPathQuery query;
    double length; /* NAN where none is published. */
} TestQuery;

static double get_cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static BnTerrain create_terrain(int width, int height, int rule_count)
{
    return (BnTerrain){BN_VIEW_TOP, 0,          0,     width,
                       height,      rule_count, rules, g_new0(uint16_t, (size_t)width * height)};
}

static GStrv read_lines(const char *path)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        g_error("%s", error->message);
    return g_strsplit(g_strchomp(text), "\n", -1);
}

static BnTerrain read_map(const char *path)
{
    const int header_lines = 4;
    g_auto(GStrv) lines = read_lines(path);
    char **rows = lines + header_lines;
    BnTerrain terrain =
        create_terrain((int)strlen(g_strchomp(rows[0])), (int)g_strv_length(rows), MUD);
    for (int y = 0; y < terrain.height; y++) {
        for (int x = 0; x < terrain.width; x++)
            terrain.cells[y * terrain.width + x] = strchr(".GS", rows[y][x]) ? GROUND : WALL;
    }
    return terrain;
}

static GArray *read_queries(const char *map_path)
{
    g_autofree char *path = g_strconcat(map_path, ".scen", NULL);
    g_auto(GStrv) lines = read_lines(path);
    GArray *queries = g_array_new(FALSE, FALSE, sizeof(TestQuery));
    for (char **line = lines + 1; *line; line++) {
        TestQuery test_query = {.query.mover = bn_mover_make_default()};
        BnPathQuery *query = &test_query.query;
        if (sscanf(*line, "%*s %*s %*s %*s %d %d %d %d %lf", &query->from.x, &query->from.y,
                   &query->to.x, &query->to.y, &test_query.length) == 5)
            g_array_append_val(queries, test_query);
    }
    return queries;
}

/* Returns the seconds per query. */
static double time_ballonet(const BnTerrain *terrain, const GArray *queries)
{
    const double start = get_cpu_seconds();
    BnPathfinder *finder = bn_pathfinder_new(terrain);
    for (guint i = 0; i < queries->len; i++) {
        const TestQuery *test_query = &g_array_index(queries, TestQuery, i);
        const BnRoute *route = bn_pathfinder_find_route(finder, &test_query->query);
        if (!route || fabs(route->cost - test_query->length) > 0.001 + 1e-5 * test_query->length)
            g_error("query %u has the wrong length", i + 1);
    }
    bn_pathfinder_free(finder);
    return (get_cpu_seconds() - start) / queries->len;
}

/* Returns the seconds per query, or NAN without libtcod. */
static double time_libtcod(const BnTerrain *terrain, const GArray *queries, guint query_stride)
{
#ifdef WITH_LIBTCOD
    TCOD_map_t map = TCOD_map_new(terrain->width, terrain->height);
    for (int i = 0; i < terrain->width * terrain->height; i++)
        TCOD_map_set_properties(map, i % terrain->width, i / terrain->width, true,
                                terrain->cells[i] == GROUND);
    TCOD_path_t path = TCOD_path_new_using_map(map, (float)G_SQRT2);
    const double start = get_cpu_seconds();
    int count = 0;
    for (guint i = MIN(query_stride, queries->len) / 2; i < queries->len;
         i += query_stride, count++) {
        const BnPathQuery *query = &g_array_index(queries, TestQuery, i).query;
        TCOD_path_compute(path, query->from.x, query->from.y, query->to.x, query->to.y);
    }
    const double seconds = (get_cpu_seconds() - start) / count;
    TCOD_path_delete(path);
    TCOD_map_delete(map);
    return seconds;
#else
    return NAN;
#endif
}

/* Open ground, with blocks of each of the other rules below `rule_count`. */
static BnTerrain generate_terrain(int side, int rule_count)
{
    BnTerrain terrain = create_terrain(side, side, rule_count);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const int max_size = 12;
    for (int block = 0; block < side * side / 200; block++) {
        const int left = g_rand_int_range(random, max_size, side - 2 * max_size);
        const int top = g_rand_int_range(random, max_size, side - 2 * max_size);
        const int size = g_rand_int_range(random, 2, max_size);
        const int rule = g_rand_int_range(random, WALL, rule_count);
        for (int i = 0; i < size * size; i++)
            terrain.cells[(top + i / size) * side + left + i % size] = rule;
    }
    return terrain;
}

/* Prints both times, and returns libtcod's time divided by Ballonet's. */
static double compare_pathfinders(const char *name, const BnTerrain *terrain, const GArray *queries,
                                  guint query_stride)
{
    const double ballonet_seconds = time_ballonet(terrain, queries);
    const double libtcod_seconds = time_libtcod(terrain, queries, query_stride);
    printf("%-22s %8u %12.1f %12.1f %8.1f\n", name, queries->len, ballonet_seconds * 1e6,
           libtcod_seconds * 1e6, libtcod_seconds / ballonet_seconds);
    return libtcod_seconds / ballonet_seconds;
}

static double compare_on_generated_map(guint query_stride)
{
    const int side = 512;
    BnTerrain terrain = generate_terrain(side, MUD);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) queries = g_array_new(FALSE, FALSE, sizeof(TestQuery));
    BnPathfinder *finder = bn_pathfinder_new(&terrain);
    while (queries->len < 2000) {
        const int from = g_rand_int_range(random, 0, side * side);
        const int to = g_rand_int_range(random, 0, side * side);
        const TestQuery test_query = {
            {.mover = bn_mover_make_default(), {from % side, from / side}, {to % side, to / side}},
            NAN};
        if (bn_pathfinder_find_route(finder, &test_query.query))
            g_array_append_val(queries, test_query);
    }
    bn_pathfinder_free(finder);
    const double ratio = compare_pathfinders("generated", &terrain, queries, query_stride);
    g_free(terrain.cells);
    puts("For published maps, set BALLONET_PATH_MAPS to a directory of them in the Moving AI "
         "format.");
    return ratio;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Returns the geometric mean of the ratios. */
static double compare_on_directory(const char *directory, guint query_stride)
{
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (g_str_has_suffix(name, ".map"))
            g_ptr_array_add(names, g_strdup(name));
    }
    if (names->len == 0)
        g_error("%s holds no .map file", directory);
    g_ptr_array_sort(names, compare_names);
    double log_sum = 0;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(directory, names->pdata[i], NULL);
        BnTerrain terrain = read_map(path);
        g_autoptr(GArray) queries = read_queries(path);
        log_sum += log(compare_pathfinders(names->pdata[i], &terrain, queries, query_stride));
        g_free(terrain.cells);
    }
    return exp(log_sum / names->len);
}

/* From a cold start, as after a painted tile: `count` troops from one edge to `goal`. */
static void time_cold_search(const char *description, int side, int rule_count, BnMover mover,
                             BnCell goal, int count)
{
    BnTerrain terrain = generate_terrain(side, rule_count);
    const double start = get_cpu_seconds();
    BnPathfinder *finder = bn_pathfinder_new(&terrain);
    for (int i = 0; i < count; i++) {
        if (!bn_pathfinder_find_route(finder,
                                      &(BnPathQuery){.mover = mover, {i % 10, i / 10}, goal}))
            g_error("%s: no route", description);
    }
    bn_pathfinder_free(finder);
    printf("%4dx%-4d %-48s %8.2f ms\n", side, side, description, (get_cpu_seconds() - start) * 1e3);
    g_free(terrain.cells);
}

int main(int argc, char **argv)
{
    const char *directory = argc > 1 ? argv[1] : g_getenv("BALLONET_PATH_MAPS");
    const guint query_stride = argc > 2 ? MAX(g_ascii_strtoull(argv[2], NULL, 10), 1) : 10;
    printf("%-22s %8s %12s %12s %8s\n", "map", "queries", "ballonet us", "libtcod us", "ratio");
    printf("geometric mean: %.0f times libtcod (target 90)\n",
           directory ? compare_on_directory(directory, query_stride)
                     : compare_on_generated_map(query_stride));
    const BnMover plain = bn_mover_make_default();
    const BnMover swimmer = bn_mover_make_for_ground(
        &(BnGroundStats){.wade_pace = 0.6F, .swim_pace = 0.5F, .stamina = 8}, 3);
    for (int side = 256; side <= 2048; side *= 8) {
        const BnCell near = {200, 5};
        const BnCell far = {side - 1, side / 2};
        time_cold_search("uniform, 200 cells, first search", side, MUD, plain, near, 1);
        time_cold_search("uniform, across the map, first search", side, MUD, plain, far, 1);
        time_cold_search("uniform, across the map, 500 troops", side, MUD, plain, far, 500);
        time_cold_search("weighted, across the map, first search", side, SHALLOWS, plain, far, 1);
        time_cold_search("weighted, across the map, 500 troops", side, SHALLOWS, plain, far, 500);
        time_cold_search("swimming, 200 cells, first search", side, RULE_COUNT, swimmer, near, 1);
        time_cold_search("swimming, across the map, 500 troops", side, RULE_COUNT, swimmer, far,
                         500);
    }
    return 0;
}
