/* The pathfinder, against a plain Dijkstra that shares none of its code. */
#include "suites.h"

#include "ballonet/path.h"

#include <math.h>
#include <string.h>

#define RESERVE 0.05
#define BOARDING 0.5
#define MAX_BOATS 3

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnPathfinder, bn_pathfinder_free)

typedef struct {
    const BnTerrain *terrain;
    const BnPathQuery *query;
} World;

/* A position on a route, with the time and stamina used to reach it. */
typedef struct {
    BnCell cell;
    int boat;
    double seconds;
    double fatigue;
} State;

static BnMover make_walker(float stamina)
{
    const BnGroundStats stats = {
        .wade_pace = 0.6F, .swim_pace = 0.5F, .stamina = stamina, .step_height = 2};
    return bn_mover_make_for_ground(&stats, 2);
}

static BnMover make_boat(uint32_t travels, float speed)
{
    return bn_mover_make_for_ground(&(BnGroundStats){.seats = 1, .travels = travels}, speed);
}

static const BnMover *get_mover(World world, int index)
{
    return index == BN_NONE ? &world.query->mover : &world.query->boats[index].mover;
}

static bool is_cell_passable(World world, int index, int x, int y)
{
    const BnMover *mover = get_mover(world, index);
    for (int i = 0, side = 2 * mover->clearance + 1; i < side * side; i++) {
        const BnCell cell = {x + i % side - mover->clearance, y + i / side - mover->clearance};
        const BnTileRule *rule = bn_terrain_get_rule(world.terrain, cell.x, cell.y);
        if (!bn_terrain_contains(world.terrain, cell.x, cell.y) || (rule->solid && !mover->flies) ||
            mover->speeds[rule->water] == 0)
            return false;
    }
    return true;
}

static double get_cell_seconds(World world, int index, BnCell cell)
{
    const BnTileRule *rule = bn_terrain_get_rule(world.terrain, cell.x, cell.y);
    const BnMover *mover = get_mover(world, index);
    return (mover->flies ? 1.0 : rule->cost) / mover->speeds[rule->water];
}

static double get_cell_drain(World world, int index, BnCell cell)
{
    const double rates[] = {0, 0, 1, 2, 4};
    const double rate = rates[bn_terrain_get_rule(world.terrain, cell.x, cell.y)->water];
    return get_mover(world, index)->stamina > 0 ? rate * get_cell_seconds(world, index, cell) : 0;
}

/* Takes one step, if the rules allow it. */
static bool try_step(World world, State *state, int dx, int dy)
{
    const BnCell from = state->cell;
    const BnCell to = {from.x + dx, from.y + dy};
    if (!is_cell_passable(world, state->boat, to.x, to.y) ||
        !is_cell_passable(world, state->boat, from.x, to.y) ||
        !is_cell_passable(world, state->boat, to.x, from.y))
        return false;
    const double length = hypot(dx, dy);
    const double drain = get_cell_drain(world, state->boat, to);
    state->cell = to;
    state->seconds += length * get_cell_seconds(world, state->boat, to);
    state->fatigue += length * (get_cell_drain(world, state->boat, from) + drain) / 2;
    const bool survives = state->fatigue <= MAX(world.query->mover.stamina - RESERVE, 0);
    state->fatigue = drain > 0 ? state->fatigue : 0;
    return survives;
}

/* Enters or leaves a boat, in this cell or an adjacent one. */
static bool try_boat_change(World world, State *state, int index, int dx, int dy)
{
    const BnCell to = {state->cell.x + dx, state->cell.y + dy};
    if (index == state->boat || (dx && dy) || !is_cell_passable(world, index, to.x, to.y) ||
        (index != BN_NONE && !bn_cells_are_equal(to, world.query->boats[index].cell)))
        return false;
    *state =
        (State){to, index,
                state->seconds + BOARDING + (dx || dy ? get_cell_seconds(world, index, to) : 0), 0};
    return true;
}

static int compare_states(const void *a, const void *b, void *unused)
{
    const double difference = ((const State *)a)->seconds - ((const State *)b)->seconds;
    return (difference > 0) - (difference < 0);
}

static int get_index(const BnTerrain *terrain, BnCell cell)
{
    return (cell.y - terrain->top) * terrain->width + cell.x - terrain->left;
}

static void enqueue_moves(World world, GSequence *queue, State state)
{
    for (int i = 0; i < 9; i++) {
        State next = state;
        if (i != 4 && try_step(world, &next, i % 3 - 1, i / 3 - 1))
            g_sequence_insert_sorted(queue, g_memdup2(&next, sizeof next), compare_states, NULL);
        for (int index = BN_NONE; index < world.query->boat_count; index++) {
            next = state;
            if (try_boat_change(world, &next, index, i % 3 - 1, i / 3 - 1))
                g_sequence_insert_sorted(queue, g_memdup2(&next, sizeof next), compare_states,
                                         NULL);
        }
    }
}

/* The minimum seconds to each cell on foot, or INFINITY. */
static double *run_dijkstra(World world)
{
    const int cells = world.terrain->width * world.terrain->height;
    double *seconds = g_new(double, cells);
    g_autofree double *least_fatigue = g_new(double, (size_t)cells *(MAX_BOATS + 1));
    for (int i = 0; i < cells * (MAX_BOATS + 1); i++)
        least_fatigue[i] = seconds[i % cells] = INFINITY;
    g_autoptr(GSequence) queue = g_sequence_new(g_free);
    const State start = {world.query->from, BN_NONE, 0, 0};
    if (is_cell_passable(world, BN_NONE, start.cell.x, start.cell.y))
        g_sequence_append(queue, g_memdup2(&start, sizeof start));
    while (!g_sequence_is_empty(queue)) {
        const State state = *(State *)g_sequence_get(g_sequence_get_begin_iter(queue));
        g_sequence_remove(g_sequence_get_begin_iter(queue));
        const int cell = get_index(world.terrain, state.cell);
        if (state.fatigue >= least_fatigue[(state.boat + 1) * cells + cell] - 1e-9)
            continue;
        least_fatigue[(state.boat + 1) * cells + cell] = state.fatigue;
        if (state.boat == BN_NONE)
            seconds[cell] = MIN(seconds[cell], state.seconds);
        enqueue_moves(world, queue, state);
    }
    return seconds;
}

/* Follows a route by the rules, and returns its seconds. */
static double follow_route(World world, const BnRoute *route)
{
    State state = {world.query->from, BN_NONE, 0, 0};
    g_assert_true(bn_cells_are_equal(route->waypoints[0].cell, state.cell));
    for (int i = 1; i < route->count; i++) {
        const BnWaypoint to = route->waypoints[i];
        const int dx = to.cell.x - state.cell.x;
        const int dy = to.cell.y - state.cell.y;
        g_assert_true(dx == 0 || dy == 0 || abs(dx) == abs(dy));
        if (to.boat != state.boat)
            g_assert_true(abs(dx) + abs(dy) <= 1 &&
                          try_boat_change(world, &state, to.boat, dx, dy));
        while (!bn_cells_are_equal(state.cell, to.cell))
            g_assert_true(try_step(world, &state, CLAMP(dx, -1, 1), CLAMP(dy, -1, 1)));
    }
    g_assert_true(bn_cells_are_equal(state.cell, world.query->to));
    return state.seconds;
}

static BnCell draw_random_cell(GRand *random, const BnTerrain *terrain)
{
    return (BnCell){terrain->left + g_rand_int_range(random, 0, terrain->width),
                    terrain->top + g_rand_int_range(random, 0, terrain->height)};
}

static bool is_deep_water(const BnTerrain *terrain, BnCell cell)
{
    return bn_terrain_get_rule(terrain, cell.x, cell.y)->water > BN_WATER_SURF;
}

/* Checks the routes from one start to many goals out of the water. Returns how many there were. */
static int check_routes_from_random_start(BnPathfinder *finder, GRand *random,
                                          const BnTerrain *terrain, BnPathQuery query)
{
    const World world = {terrain, &query};
    const bool avoids_water = query.mover.stamina > 0 || query.boat_count > 0;
    query.from = draw_random_cell(random, terrain);
    if (avoids_water && is_deep_water(terrain, query.from))
        return 0;
    g_autofree double *expected = run_dijkstra(world);
    g_autofree bool *reachable = g_new(bool, (size_t)terrain->width * terrain->height);
    bn_pathfinder_mark_reachable(finder, &query, reachable);
    int found = 0;
    for (int iteration = 0; iteration < 40; iteration++) {
        query.to = draw_random_cell(random, terrain);
        const BnRoute *route = bn_pathfinder_find_route(finder, &query);
        g_assert_cmpint(route != NULL, ==, reachable[get_index(terrain, query.to)]);
        const double seconds = route ? follow_route(world, route) : INFINITY;
        if (route)
            g_assert_cmpfloat_with_epsilon(route->cost, seconds * query.mover.speeds[0], 1e-6);
        if ((avoids_water && is_deep_water(terrain, query.to)) ||
            (route && route->waypoints[route->count - 1].boat != BN_NONE))
            continue;
        g_assert_cmpint(route != NULL, ==, isfinite(expected[get_index(terrain, query.to)]));
        if (route)
            g_assert_cmpfloat_with_epsilon(seconds, expected[get_index(terrain, query.to)], 1e-4);
        found += route != NULL;
    }
    return found;
}

/* Sizes straddle a word of bits, and some maps start at negative coordinates. */
static void check_random_maps(const char *palette, BnPathQuery query, BnPathBoat *boats, int maps)
{
    int found = 0;
    for (int seed = 0; seed < maps; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const int sides[] = {g_rand_int_range(random, 1, 80), g_rand_int_range(random, 1, 24)};
        BnTerrain terrain = bn_test_generate_terrain(random, sides[seed % 2], sides[1 - seed % 2],
                                                     palette, g_rand_double(random));
        terrain.left = -(seed % 3) * 16;
        terrain.top = -(seed % 5) * 16;
        for (int i = 0; i < query.boat_count; i++)
            boats[i].cell = draw_random_cell(random, &terrain);
        g_autoptr(BnPathfinder) finder = bn_pathfinder_new(&terrain);
        for (int start = 0; start < 3; start++)
            found += check_routes_from_random_start(finder, random, &terrain, query);
    }
    g_assert_cmpint(found, >, 5 * maps);
}

static void test_uniform_costs_match_dijkstra(void)
{
    check_random_maps(".....#", (BnPathQuery){.mover = bn_mover_make_default()}, NULL, 30);
    check_random_maps("..#", (BnPathQuery){.mover = bn_mover_make_default()}, NULL, 30);
}

static void test_weighted_costs_match_dijkstra(void)
{
    check_random_maps("...mr2#", (BnPathQuery){.mover = bn_mover_make_default()}, NULL, 30);
    check_random_maps("....mr12#", (BnPathQuery){.mover = make_walker(0)}, NULL, 30);
}

static void test_swim_costs_match_dijkstra(void)
{
    check_random_maps("..m122334#", (BnPathQuery){.mover = make_walker(4.37F)}, NULL, 40);
    check_random_maps("...2223", (BnPathQuery){.mover = make_walker(2.91F)}, NULL, 40);
}

static void test_boat_costs_match_dijkstra(void)
{
    BnPathBoat boats[MAX_BOATS] = {
        {.mover = make_boat(BN_TRAVELS_SURF | BN_TRAVELS_SHALLOWS, 3)},
        {.mover = make_boat(BN_TRAVELS_SHALLOWS | BN_TRAVELS_SEA, 5)},
        {.mover = make_boat(BN_TRAVELS_SEA | BN_TRAVELS_OCEAN, 7)},
    };
    const BnPathQuery query = {.mover = make_walker(0), .boats = boats, .boat_count = MAX_BOATS};
    check_random_maps("....122334#", query, boats, 50);
    boats[2].mover = make_boat(2 * BN_TRAVELS_SOLID - 1, 4);
    check_random_maps("...m1234##", query, boats, 10);
}

static void test_clearance_excludes_narrow_cells(void)
{
    BnPathQuery query = {.mover = bn_mover_make_default()};
    query.mover.clearance = 1;
    check_random_maps("........................#", query, NULL, 20);
}

static void assert_same_route(const BnRoute *a, const BnRoute *b)
{
    g_assert_cmpint(a != NULL, ==, b != NULL);
    if (a && b)
        g_assert_cmpmem(a->waypoints, a->count * sizeof(BnWaypoint), b->waypoints,
                        b->count * sizeof(BnWaypoint));
}

/* Enough queries to complete every landmark, and more goals than cached searches. */
static void test_earlier_queries_do_not_change_route(void)
{
    const char *const palettes[] = {"......#", "....m#", "...1223#"};
    for (size_t i = 0; i < G_N_ELEMENTS(palettes); i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(i);
        const BnTerrain terrain = bn_test_generate_terrain(random, 50, 40, palettes[i], 0.5);
        BnPathBoat boats[8];
        BnCell goals[10];
        for (size_t j = 0; j < G_N_ELEMENTS(goals); j++) {
            goals[j] = draw_random_cell(random, &terrain);
            boats[j % 8] = (BnPathBoat){make_boat(BN_TRAVELS_SHALLOWS | BN_TRAVELS_SEA, 6),
                                        draw_random_cell(random, &terrain)};
        }
        g_autoptr(BnPathfinder) used = bn_pathfinder_new(&terrain);
        for (int iteration = 0; iteration < 400; iteration++) {
            const BnPathQuery query = {
                .mover = make_walker(5),
                .from = draw_random_cell(random, &terrain),
                .to = goals[g_rand_int_range(random, 0, G_N_ELEMENTS(goals))],
                .fatigue = (float)(iteration % 4),
                .boats = boats,
                .boat_count = i == 2 && iteration / 100 % 2 ? G_N_ELEMENTS(boats) : 0,
            };
            g_autoptr(BnPathfinder) recreated = bn_pathfinder_new(&terrain);
            assert_same_route(bn_pathfinder_find_route(used, &query),
                              bn_pathfinder_find_route(recreated, &query));
        }
    }
}

/* The cost from the first cell of the top row to the last, or -1. */
static double find_crossing_cost(BnView view, const char *rows, BnPathQuery query)
{
    const BnTerrain terrain = bn_test_parse_terrain(view, rows);
    g_autoptr(BnPathfinder) finder = bn_pathfinder_new(&terrain);
    query.to.x = terrain.width - 1;
    const BnRoute *route = bn_pathfinder_find_route(finder, &query);
    return route ? route->cost : -1;
}

static void test_routes_ignore_teleports(void)
{
    g_assert_cmpfloat(
        find_crossing_cost(BN_VIEW_TOP, "..P..", (BnPathQuery){.mover = make_walker(0)}), ==, 4);
}

static void test_fatigue_reduces_swim_range(void)
{
    BnPathQuery query = {.mover = make_walker(8)};
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_TOP, "222.", query), ==, 5);
    query.fatigue = 6;
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_TOP, "222.", query), ==, -1);
}

static void test_distant_swimmer_reaches_shore(void)
{
    const BnPathQuery query = {.mover = make_walker(8)};
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_TOP, "22222222..", query), ==, 16);
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_TOP, "222222222..", query), ==, -1);
}

static void test_route_ends_in_water_only_within_return_range(void)
{
    const BnPathQuery query = {.mover = make_walker(8)};
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_TOP, ".2222", query), ==, 8);
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_TOP, ".22222", query), ==, -1);
}

static void test_swimmer_uses_boat_between_swims(void)
{
    const BnPathBoat frigate = {make_boat(BN_TRAVELS_OCEAN, 4), {3, 0}};
    BnPathQuery query = {.mover = make_walker(8), .boats = &frigate, .boat_count = 1};
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_TOP, ".224444444422.", query), >, 0);
    query.mover = make_walker(0);
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_TOP, ".224444444422.", query), ==, -1);
}

static void test_side_routes_climb_steps_but_not_walls(void)
{
    const BnPathQuery query = {.mover = make_walker(0)};
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_SIDE, ".....\n..#..\n..#..\n#####", query), ==, 6);
    g_assert_cmpfloat(find_crossing_cost(BN_VIEW_SIDE, "..#..\n..#..\n..#..\n#####", query), ==,
                      -1);
}

static void test_side_routes_cross_only_swimmable_water(void)
{
    const char *pond = "......\n#2222#\n######";
    g_assert_cmpfloat(
        find_crossing_cost(BN_VIEW_SIDE, pond, (BnPathQuery){.mover = make_walker(5)}), >, 0);
    g_assert_cmpfloat(
        find_crossing_cost(BN_VIEW_SIDE, pond, (BnPathQuery){.mover = make_walker(3)}), ==, -1);
}

void add_path_pathfinder_tests(void)
{
    BN_ADD_TEST(test_uniform_costs_match_dijkstra);
    BN_ADD_TEST(test_weighted_costs_match_dijkstra);
    BN_ADD_TEST(test_swim_costs_match_dijkstra);
    BN_ADD_TEST(test_boat_costs_match_dijkstra);
    BN_ADD_TEST(test_clearance_excludes_narrow_cells);
    BN_ADD_TEST(test_earlier_queries_do_not_change_route);
    BN_ADD_TEST(test_routes_ignore_teleports);
    BN_ADD_TEST(test_fatigue_reduces_swim_range);
    BN_ADD_TEST(test_distant_swimmer_reaches_shore);
    BN_ADD_TEST(test_route_ends_in_water_only_within_return_range);
    BN_ADD_TEST(test_swimmer_uses_boat_between_swims);
    BN_ADD_TEST(test_side_routes_climb_steps_but_not_walls);
    BN_ADD_TEST(test_side_routes_cross_only_swimmable_water);
}
