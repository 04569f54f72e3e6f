#include "path/pathfinder.h"

#include "path/reachability.h"
#include "path/reverse-search.h"
#include "path/side-search.h"
#include "path/subgoal-graph.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The number of goals whose reverse search is cached. */
#define MAX_CACHED_SEARCHES 8

typedef struct {
    BnNavGrid *grid;
    BnSubgoalGraph *graph;
} GridEntry;

struct BnPathfinder {
    const BnTerrain *terrain;
    BN_ARRAY(GridEntry) entries;
    BnReverseSearch *searches[MAX_CACHED_SEARCHES]; /* Most recently used first. */
    BnReachability *reachability;
    BnSearchContext context;
    BnWaypointList output;
    BnRoute route;
};

BnPathfinder *bn_pathfinder_new(const BnTerrain *terrain)
{
    BnPathfinder *finder = bn_allocate_array(1, sizeof *finder);
    finder->terrain = terrain;
    finder->reachability = bn_reachability_new();
    return finder;
}

void bn_pathfinder_free(BnPathfinder *finder)
{
    if (!finder)
        return;
    for (int32_t i = 0; i < finder->entries.count; i++) {
        bn_subgoal_graph_free(finder->entries.items[i].graph);
        bn_nav_grid_free(finder->entries.items[i].grid);
    }
    for (int i = 0; i < MAX_CACHED_SEARCHES; i++)
        bn_reverse_search_free(finder->searches[i]);
    bn_reachability_free(finder->reachability);
    bn_search_context_clear(&finder->context);
    free(finder->entries.items);
    free(finder->output.items);
    free(finder);
}

static GridEntry *get_grid_entry(BnPathfinder *finder, const BnMover *mover)
{
    for (int32_t i = 0; i < finder->entries.count; i++) {
        if (bn_movers_are_equal(&finder->entries.items[i].grid->mover, mover))
            return &finder->entries.items[i];
    }
    GridEntry *entry = BN_PUSH(finder->entries);
    *entry = (GridEntry){.grid = bn_nav_grid_new(finder->terrain, mover)};
    return entry;
}

const BnNavGrid *bn_pathfinder_get_grid(BnPathfinder *finder, const BnMover *mover)
{
    return get_grid_entry(finder, mover)->grid;
}

static BnReverseSearch *get_reverse_search(BnPathfinder *finder, int32_t goal)
{
    BnReverseSearch **searches = finder->searches;
    int slot = 0;
    while (slot < MAX_CACHED_SEARCHES - 1 && searches[slot] &&
           !bn_reverse_search_matches(searches[slot], &finder->context, goal))
        slot++;
    BnReverseSearch *search = searches[slot] ? searches[slot] : bn_reverse_search_new();
    memmove(searches + 1, searches, slot * sizeof *searches);
    searches[0] = search;
    if (!bn_reverse_search_matches(search, &finder->context, goal))
        bn_reverse_search_reset(search, &finder->context, goal);
    return search;
}

/* Builds the search context of `query`, and returns its start node. */
static BnLayerNode build_search_context(BnPathfinder *finder, const BnPathQuery *query)
{
    BnSearchContext *context = &finder->context;
    context->grids.count = context->docks.count = 0;
    *BN_PUSH(context->grids) = bn_pathfinder_get_grid(finder, &query->mover);
    for (int32_t boat = 0; boat < query->boat_count; boat++) {
        const BnNavGrid *grid = bn_pathfinder_get_grid(finder, &query->boats[boat].mover);
        int32_t layer = 1;
        while (layer < context->grids.count && context->grids.items[layer] != grid)
            layer++;
        if (layer == context->grids.count)
            *BN_PUSH(context->grids) = grid;
        const int32_t node = bn_nav_grid_get_node(grid, query->boats[boat].cell);
        if (bn_nav_grid_is_usable(grid, node) && !(query->aboard && boat == 0))
            *BN_PUSH(context->docks) = (BnDock){{layer, node}, boat};
    }
    bn_search_context_sort_docks(context);
    return (BnLayerNode){query->aboard, bn_nav_grid_get_node(context->grids.items[0], query->from)};
}

/* The stamina at the start of `query`; negative if the mover cannot reach footing from there. */
static int32_t get_initial_stamina(const BnNavGrid *grid, const BnPathQuery *query, int32_t node)
{
    const int32_t escape = bn_nav_grid_get_escape_drain(grid, node);
    if (escape == 0)
        return grid->stamina;
    const double left = grid->stamina - query->fatigue * BN_DRAIN_PER_SECOND;
    return left >= escape ? (int32_t)left : -1;
}

static double compute_route_seconds(const BnPathfinder *finder, const BnPathQuery *query)
{
    const BnWaypoint *waypoints = finder->output.items;
    double seconds = 0;
    for (int32_t i = 1; i < finder->output.count; i++) {
        const BnWaypoint to = waypoints[i];
        const BnMover *mover = to.boat == BN_NONE ? &query->mover : &query->boats[to.boat].mover;
        BnCell cell = waypoints[i - 1].cell;
        const double length = cell.x != to.cell.x && cell.y != to.cell.y ? BN_SQRT_2 : 1;
        seconds += to.boat == waypoints[i - 1].boat ? 0 : BN_BOARDING_TIME;
        while (!bn_cells_are_equal(cell, to.cell)) {
            cell = bn_cell_step_toward(cell, to.cell);
            seconds +=
                length * bn_mover_get_cell_seconds(mover, bn_get_cell_rule(finder->terrain, cell));
        }
    }
    return seconds;
}

static double compute_uniform_route_seconds(const BnPathfinder *finder, const BnMover *mover)
{
    const BnWaypoint *waypoints = finder->output.items;
    int64_t steps[2] = {0};
    for (int32_t i = 1; i < finder->output.count; i++) {
        const int32_t dx = abs(waypoints[i].cell.x - waypoints[i - 1].cell.x);
        const int32_t dy = abs(waypoints[i].cell.y - waypoints[i - 1].cell.y);
        steps[dx && dy] += dx > dy ? dx : dy;
    }
    const BnTileRule *rule = bn_get_cell_rule(finder->terrain, waypoints->cell);
    return ((double)steps[0] + (double)steps[1] * BN_SQRT_2) *
           bn_mover_get_cell_seconds(mover, rule);
}

/* Appends waypoints toward the shore until the remaining drain is at most `escape`. Returns the
 * last node. */
static int32_t append_route_to_shore(BnPathfinder *finder, const BnNavGrid *grid, int32_t node,
                                     int32_t escape)
{
    for (; bn_nav_grid_get_escape_drain(grid, node) > escape;
         node = bn_nav_grid_step_to_shore(grid, node))
        bn_waypoints_append(&finder->output, bn_nav_grid_get_cell(grid, node), BN_NONE);
    return node;
}

static double find_on_grid(BnPathfinder *finder, const BnPathQuery *query)
{
    BnLayerNode start = build_search_context(finder, query);
    const BnSearchContext *context = &finder->context;
    const BnNavGrid *grid = context->grids.items[start.layer];
    const int32_t goal = bn_nav_grid_get_node(grid, query->to);
    int32_t stamina = get_initial_stamina(grid, query, start.node);
    if (stamina < 0)
        return -1;
    if (!bn_nav_grid_is_usable(grid, goal) ||
        bn_nav_grid_get_region(grid, goal) != bn_nav_grid_get_region(grid, start.node)) {
        if (context->grids.count == 1)
            return -1;
        bn_reachability_compute(finder->reachability, context, start);
        if (!bn_reachability_contains(finder->reachability, context, goal))
            return -1;
    }
    if (grid->uniform && context->grids.count == 1) {
        GridEntry *entry = get_grid_entry(finder, &query->mover);
        if (!entry->graph)
            entry->graph = bn_subgoal_graph_new(grid);
        bn_subgoal_graph_find_route(entry->graph, start.node, goal, &finder->output);
        return compute_uniform_route_seconds(finder, &query->mover);
    }
    /* The search covers only swims that start at a shore. A swimmer that starts farther out
     * first swims toward the shore, and then plans with no more stamina than if it had come from
     * there. */
    stamina -= bn_nav_grid_get_escape_drain(grid, start.node);
    start.node = append_route_to_shore(finder, grid, start.node, grid->stamina / 2);
    const int32_t escape = bn_nav_grid_get_escape_drain(grid, start.node);
    stamina = stamina + escape < grid->stamina - escape ? stamina + escape : grid->stamina - escape;
    bn_reverse_search_find_route(get_reverse_search(finder, goal), context, start, stamina,
                                 query->aboard ? 0 : BN_NONE, &finder->output);
    return compute_route_seconds(finder, query);
}

static bool uses_side_search(const BnPathfinder *finder, const BnMover *mover)
{
    return mover->walks && finder->terrain->view == BN_VIEW_SIDE;
}

static const BnRoute *make_route(BnPathfinder *finder, const BnMover *mover, double seconds)
{
    finder->route = (BnRoute){finder->output.items, finder->output.count,
                              seconds * bn_mover_get_max_speed(mover)};
    return seconds < 0 ? NULL : &finder->route;
}

const BnRoute *bn_pathfinder_find_route(BnPathfinder *finder, const BnPathQuery *query)
{
    assert(!query->aboard || query->boat_count > 0);
    finder->output.count = 0;
    return make_route(
        finder, &query->mover,
        uses_side_search(finder, &query->mover)
            ? bn_side_find_route(finder->terrain, query, BN_WALK_TO_GOAL, &finder->output)
            : find_on_grid(finder, query));
}

const BnRoute *bn_pathfinder_find_shore(BnPathfinder *finder, const BnMover *mover, BnCell from)
{
    const BnPathQuery query = {.mover = *mover, .from = from};
    finder->output.count = 0;
    if (uses_side_search(finder, mover))
        return make_route(
            finder, mover,
            bn_side_find_route(finder->terrain, &query, BN_WALK_TO_SHORE, &finder->output));
    const BnNavGrid *grid = bn_pathfinder_get_grid(finder, mover);
    const int32_t node = bn_nav_grid_get_node(grid, from);
    if (bn_nav_grid_get_escape_drain(grid, node) == BN_NO_ESCAPE)
        return NULL;
    bn_waypoints_append(&finder->output,
                        bn_nav_grid_get_cell(grid, append_route_to_shore(finder, grid, node, 0)),
                        BN_NONE);
    return make_route(finder, mover, compute_route_seconds(finder, &query));
}

void bn_pathfinder_mark_reachable(BnPathfinder *finder, const BnPathQuery *query, bool *reachable)
{
    assert(!query->aboard || query->boat_count > 0);
    const BnTerrain *terrain = finder->terrain;
    memset(reachable, 0, (size_t)terrain->width * terrain->height);
    if (uses_side_search(finder, &query->mover)) {
        bn_side_mark_reachable(terrain, query, reachable);
        return;
    }
    const BnLayerNode start = build_search_context(finder, query);
    const BnNavGrid *grid = finder->context.grids.items[start.layer];
    if (get_initial_stamina(grid, query, start.node) < 0)
        return;
    bn_reachability_compute(finder->reachability, &finder->context, start);
    for (int32_t y = 0; y < terrain->height; y++) {
        const int32_t first = bn_nav_grid_get_node(grid, (BnCell){terrain->left, terrain->top + y});
        for (int32_t x = 0; x < terrain->width; x++)
            *reachable++ =
                bn_reachability_contains(finder->reachability, &finder->context, first + x);
    }
}
