#include "path/subgoal-graph.h"

#include "core/heap.h"

#include <stdlib.h>

/* Their ratio is the square root of 2 to eight digits. */
#define STRAIGHT_COST 5741
#define DIAGONAL_COST 8119
#define LANDMARK_COUNT 12
/* Corners expanded for landmark distances, per corner that a query expands. */
#define LANDMARK_WORK_RATIO 2
/* Clamping landmark distances weakens the heuristic, but keeps it admissible. */
#define MAX_DISTANCE INT32_MAX

/* Positions in this file are relative to the grid's border. */
typedef struct {
    int64_t cost;
    int32_t estimate;
    uint32_t search; /* The search that `cost`, `estimate` and `parent` belong to. */
    BnCell position;
    int32_t parent;
    int32_t edges; /* The start of its edge list, or 0 before it is scanned. */
} Corner;

typedef struct {
    int32_t distances[LANDMARK_COUNT];
} LandmarkDistances;

typedef BN_ARRAY(int32_t) Indices;

/* The Dijkstra search from one landmark, amortized over many queries. */
typedef struct {
    BnHeap heap;
    int64_t credit;
} LandmarkSearch;

struct BnSubgoalGraph {
    const BnNavGrid *grid;
    BnBitset corner_bits;
    BnBitset row_stops; /* Where a scan ends: at a corner or a closed cell. */
    BnBitset column_stops;
    int32_t column_stride;
    int32_t count;
    Corner *corners;
    Indices edges; /* Lists of corners, each ending in BN_NONE. */

    LandmarkDistances *landmark_distances;
    int32_t landmarks; /* The number of landmarks whose distances are complete. */
    LandmarkSearch landmark_search;

    uint32_t search;
    BnCell goal;
    LandmarkDistances goal_distances;
    LandmarkDistances in_use; /* A mask of all ones for each complete landmark. */
    BnBitset near_goal;
    Indices goal_links;
    Indices scratch;
    BnHeap heap;
    int64_t level; /* The key of the corner that is being expanded. */
    Indices ties;  /* Open corners with that same key, which need no sorting. */
};

static int32_t position_to_node(const BnSubgoalGraph *graph, BnCell position)
{
    return position.y * graph->grid->stride + position.x;
}

static BnCell node_to_position(const BnSubgoalGraph *graph, int32_t node)
{
    return (BnCell){node % graph->grid->stride, node / graph->grid->stride};
}

static int64_t get_distance(BnCell a, BnCell b)
{
    return bn_compute_octile_cost(a.x - b.x, a.y - b.y, STRAIGHT_COST, DIAGONAL_COST);
}

static uint64_t find_corners_in_word(const BnNavGrid *grid, int32_t node)
{
    const BnBitset *open = &grid->open;
    uint64_t found = 0;
    for (int direction = BN_STRAIGHT_COUNT; direction < BN_DIRECTION_COUNT; direction++) {
        const int32_t dx_limit = node + grid->offsets[direction];
        const int32_t dx = bn_directions[direction].x;
        found |= bn_bitset_read_word(open, node + dx) & bn_bitset_read_word(open, dx_limit - dx) &
                 ~bn_bitset_read_word(open, dx_limit);
    }
    return found & bn_bitset_read_word(open, node);
}

BnSubgoalGraph *bn_subgoal_graph_new(const BnNavGrid *grid)
{
    BnSubgoalGraph *graph = bn_allocate_array(1, sizeof *graph);
    const BnBitset *open = &grid->open;
    graph->grid = grid;
    graph->corner_bits = bn_bitset_new(grid->size, 0);
    graph->row_stops = bn_bitset_new(grid->size, 0);
    graph->column_stride = grid->terrain->height + 2;
    graph->column_stops = bn_bitset_new(graph->column_stride * grid->stride, 0);
    for (int32_t i = 0; i < open->count; i++) {
        graph->corner_bits.words[i] = find_corners_in_word(grid, i * 64);
        graph->row_stops.words[i] = graph->corner_bits.words[i] | ~open->words[i];
        const uint64_t reached = bn_bitset_read_word(open, i * 64 - grid->stride) |
                                 bn_bitset_read_word(open, i * 64 + grid->stride);
        for (uint64_t stops = graph->row_stops.words[i] & reached; stops; stops &= stops - 1) {
            const BnCell stop = node_to_position(graph, i * 64 + bn_find_lowest_bit(stops));
            bn_bitset_set_bit(&graph->column_stops, stop.x * graph->column_stride + stop.y);
        }
    }
    graph->count = bn_bitset_build_ranks(&graph->corner_bits);
    graph->corners = bn_allocate_array(graph->count, sizeof *graph->corners);
    graph->landmark_distances = bn_allocate_array(graph->count, sizeof *graph->landmark_distances);
    graph->near_goal = bn_bitset_new(graph->count, 0);
    *BN_PUSH(graph->edges) = BN_NONE;
    return graph;
}

void bn_subgoal_graph_free(BnSubgoalGraph *graph)
{
    if (!graph)
        return;
    bn_bitset_free(&graph->corner_bits);
    bn_bitset_free(&graph->row_stops);
    bn_bitset_free(&graph->column_stops);
    bn_bitset_free(&graph->near_goal);
    free(graph->corners);
    free(graph->edges.items);
    free(graph->landmark_distances);
    free(graph->landmark_search.heap.items);
    free(graph->goal_links.items);
    free(graph->scratch.items);
    free(graph->heap.items);
    free(graph->ties.items);
    free(graph);
}

/* Adds the corner at `position` to `found`, if there is one. */
static bool collect_corner(BnSubgoalGraph *graph, BnCell position, Indices *found)
{
    const int32_t node = position_to_node(graph, position);
    if (!bn_bitset_get_bit(&graph->corner_bits, node))
        return false;
    const int32_t index = bn_bitset_get_rank(&graph->corner_bits, node) - 1;
    graph->corners[index].position = position;
    *BN_PUSH(*found) = index;
    return true;
}

/* Scans along (dx, dy) for a corner within `reach` cells. Returns the number of free cells
 * before the first stop, or `reach`. */
static inline int32_t scan_straight_line(BnSubgoalGraph *graph, BnCell from, int32_t dx, int32_t dy,
                                         int32_t reach, Indices *found)
{
    const int32_t steps =
        dx ? bn_bitset_scan_distance(&graph->row_stops, position_to_node(graph, from), dx, reach)
           : bn_bitset_scan_distance(&graph->column_stops, from.x * graph->column_stride + from.y,
                                     dy, reach);
    if (steps > reach)
        return reach;
    collect_corner(graph, (BnCell){from.x + dx * steps, from.y + dy * steps}, found);
    return steps - 1;
}

/* Finds the corners to which every shortest path from `from` is free of obstacles and corners. */
static void scan_visible_corners(BnSubgoalGraph *graph, BnCell from, Indices *found)
{
    int32_t free_cells[BN_STRAIGHT_COUNT];
    for (int i = 0; i < BN_STRAIGHT_COUNT; i++)
        free_cells[i] = scan_straight_line(graph, from, bn_directions[i].x, bn_directions[i].y,
                                           graph->grid->size, found);
    for (int direction = BN_STRAIGHT_COUNT; direction < BN_DIRECTION_COUNT; direction++) {
        const BnCell step = bn_directions[direction];
        int32_t dx_limit = free_cells[step.x > 0 ? 0 : 2];
        int32_t dy_limit = free_cells[step.y > 0 ? 1 : 3];
        BnCell position = from;
        while (bn_nav_grid_can_step(graph->grid, position_to_node(graph, position), direction)) {
            position = bn_cell_get_neighbour(position, direction);
            if (collect_corner(graph, position, found))
                break;
            dx_limit = scan_straight_line(graph, position, step.x, 0, dx_limit, found);
            dy_limit = scan_straight_line(graph, position, 0, step.y, dy_limit, found);
        }
    }
}

static const int32_t *get_edges(BnSubgoalGraph *graph, Corner *corner)
{
    if (!corner->edges) {
        corner->edges = graph->edges.count;
        scan_visible_corners(graph, corner->position, &graph->edges);
        *BN_PUSH(graph->edges) = BN_NONE;
    }
    return graph->edges.items + corner->edges;
}

/* Finds the corners that connect the endpoint `end` to the graph. */
static void link_endpoint(BnSubgoalGraph *graph, BnCell end, Indices *links)
{
    links->count = 0;
    if (!collect_corner(graph, end, links))
        scan_visible_corners(graph, end, links);
}

static int32_t clamp_distance(int64_t value)
{
    return value < MAX_DISTANCE ? (int32_t)value : MAX_DISTANCE;
}

/* Starts a landmark search at the corner of `region` that is farthest from all existing
 * landmarks. */
static void choose_landmark(BnSubgoalGraph *graph, int32_t region)
{
    int32_t index = 0;
    int32_t best = 0;
    int32_t best_gap = -1;
    for (int32_t i = 0; i < graph->corner_bits.count; i++) {
        for (uint64_t word = graph->corner_bits.words[i]; word; word &= word - 1, index++) {
            int32_t *distances = graph->landmark_distances[index].distances;
            int32_t gap = distances[graph->landmarks] = MAX_DISTANCE;
            for (int32_t landmark = 0; landmark < graph->landmarks; landmark++)
                gap = distances[landmark] < gap ? distances[landmark] : gap;
            const int32_t node = i * 64 + bn_find_lowest_bit(word);
            if (gap > best_gap && bn_nav_grid_get_region(graph->grid, node) == region) {
                graph->corners[index].position = node_to_position(graph, node);
                best = index;
                best_gap = gap;
            }
        }
    }
    graph->landmark_distances[best].distances[graph->landmarks] = 0;
    bn_heap_push(&graph->landmark_search.heap, 0, best);
}

static void expand_landmark_corner(BnSubgoalGraph *graph)
{
    const BnHeapEntry entry = bn_heap_pop(&graph->landmark_search.heap);
    if (entry.key != graph->landmark_distances[entry.item].distances[graph->landmarks])
        return;
    Corner *corner = &graph->corners[entry.item];
    for (const int32_t *edge = get_edges(graph, corner); *edge != BN_NONE; edge++) {
        const int64_t cost =
            entry.key + get_distance(corner->position, graph->corners[*edge].position);
        int32_t *known = &graph->landmark_distances[*edge].distances[graph->landmarks];
        if (cost < *known) {
            *known = (int32_t)cost;
            bn_heap_push(&graph->landmark_search.heap, cost, *edge);
        }
    }
}

/* Spends the credit earned by queries, so that preprocessing never costs much more than the
 * queries did. */
static void advance_landmark_search(BnSubgoalGraph *graph, int32_t region)
{
    const int32_t cost_of_choosing = graph->count / 8 + 1;
    LandmarkSearch *landmark_search = &graph->landmark_search;
    while (graph->landmarks < LANDMARK_COUNT && landmark_search->credit > 0) {
        if (landmark_search->heap.count == 0) {
            if (landmark_search->credit < cost_of_choosing)
                return;
            landmark_search->credit -= cost_of_choosing;
            choose_landmark(graph, region);
        }
        expand_landmark_corner(graph);
        landmark_search->credit--;
        if (landmark_search->heap.count == 0)
            graph->in_use.distances[graph->landmarks++] = -1;
    }
}

static void set_goal(BnSubgoalGraph *graph, BnCell goal)
{
    for (int32_t i = 0; i < graph->goal_links.count; i++)
        graph->near_goal.words[graph->goal_links.items[i] / 64] = 0;
    graph->goal = goal;
    link_endpoint(graph, goal, &graph->goal_links);
    int32_t *distances = graph->goal_distances.distances;
    for (int32_t landmark = 0; landmark < graph->landmarks; landmark++)
        distances[landmark] = MAX_DISTANCE;
    for (int32_t i = 0; i < graph->goal_links.count; i++) {
        const int32_t link = graph->goal_links.items[i];
        bn_bitset_set_bit(&graph->near_goal, link);
        const int64_t last_leg = get_distance(graph->corners[link].position, goal);
        for (int32_t landmark = 0; landmark < graph->landmarks; landmark++) {
            const int64_t cost = graph->landmark_distances[link].distances[landmark] + last_leg;
            distances[landmark] = cost < distances[landmark] ? (int32_t)cost : distances[landmark];
        }
    }
}

static inline int32_t estimate_cost(const BnSubgoalGraph *graph, int32_t index)
{
    int32_t max = 0;
    if (graph->landmarks > 0) {
        const int32_t *distances = graph->landmark_distances[index].distances;
        for (int32_t i = 0; i < LANDMARK_COUNT; i++) {
            const int32_t gap =
                abs(distances[i] - graph->goal_distances.distances[i]) & graph->in_use.distances[i];
            max = gap > max ? gap : max;
        }
    }
    const int32_t direct =
        clamp_distance(get_distance(graph->corners[index].position, graph->goal));
    return direct > max ? direct : max;
}

static inline void relax_corner(BnSubgoalGraph *graph, int32_t index, int32_t parent, int64_t cost)
{
    Corner *corner = &graph->corners[index];
    if (corner->search != graph->search) {
        corner->search = graph->search;
        corner->estimate = estimate_cost(graph, index);
    } else if (cost >= corner->cost) {
        if (cost == corner->cost && parent < corner->parent)
            corner->parent = parent;
        return;
    }
    corner->cost = cost;
    corner->parent = parent;
    if (cost + corner->estimate == graph->level)
        *BN_PUSH(graph->ties) = index;
    else
        bn_heap_push(&graph->heap, cost + corner->estimate, index);
}

/* Returns the last corner of the route. */
static int32_t run_search(BnSubgoalGraph *graph, BnCell start)
{
    graph->search++;
    graph->heap.count = 0;
    graph->level = -1;
    link_endpoint(graph, start, &graph->scratch);
    for (int32_t i = 0; i < graph->scratch.count; i++) {
        const int32_t link = graph->scratch.items[i];
        relax_corner(graph, link, BN_NONE, get_distance(start, graph->corners[link].position));
    }
    int32_t last = BN_NONE;
    int64_t best = INT64_MAX;
    while (graph->ties.count > 0 || bn_heap_has_key_within(&graph->heap, best)) {
        const BnHeapEntry entry =
            graph->ties.count > 0
                ? (BnHeapEntry){graph->level, graph->ties.items[--graph->ties.count]}
                : bn_heap_pop(&graph->heap);
        graph->level = entry.key;
        Corner *corner = &graph->corners[entry.item];
        const int64_t cost = corner->cost;
        const BnCell position = corner->position;
        if (entry.key != cost + corner->estimate)
            continue;
        graph->landmark_search.credit += LANDMARK_WORK_RATIO;
        if (bn_bitset_get_bit(&graph->near_goal, entry.item)) {
            const int64_t total = cost + get_distance(position, graph->goal);
            if (total < best || (total == best && entry.item < last)) {
                best = total;
                last = entry.item;
            }
        }
        for (const int32_t *edge = get_edges(graph, corner); *edge != BN_NONE; edge++)
            relax_corner(graph, *edge, entry.item,
                         cost + get_distance(position, graph->corners[*edge].position));
    }
    return last;
}

/* The cell where the path from `from` to `to` changes from diagonal to straight. */
static BnCell find_bend(BnCell from, BnCell to)
{
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    const int32_t steps = abs(dx) < abs(dy) ? abs(dx) : abs(dy);
    return (BnCell){from.x + steps * bn_get_sign(dx), from.y + steps * bn_get_sign(dy)};
}

static bool is_cell_visible(const BnSubgoalGraph *graph, BnCell from, BnCell to)
{
    const BnBitset *open = &graph->grid->open;
    while (!bn_cells_are_equal(from, to)) {
        const BnCell next = bn_cell_step_toward(from, to);
        if (!bn_bitset_get_bit(open, position_to_node(graph, next)) ||
            !bn_bitset_get_bit(open, position_to_node(graph, (BnCell){from.x, next.y})) ||
            !bn_bitset_get_bit(open, position_to_node(graph, (BnCell){next.x, from.y})))
            return false;
        from = next;
    }
    return true;
}

static void add_position(const BnSubgoalGraph *graph, BnCell position, BnWaypointList *output)
{
    const BnTerrain *terrain = graph->grid->terrain;
    bn_waypoints_append(
        output, (BnCell){position.x - 1 + terrain->left, position.y - 1 + terrain->top}, BN_NONE);
}

static void add_leg(const BnSubgoalGraph *graph, BnCell from, BnCell to, BnWaypointList *output)
{
    const BnCell bend = find_bend(from, to);
    if (!bn_cells_are_equal(bend, from) && !bn_cells_are_equal(bend, to))
        add_position(graph, bend, output);
    add_position(graph, to, output);
}

void bn_subgoal_graph_find_route(BnSubgoalGraph *graph, int32_t from, int32_t to,
                                 BnWaypointList *output)
{
    BnCell position = node_to_position(graph, from);
    const BnCell end = node_to_position(graph, to);
    add_position(graph, position, output);
    if (!is_cell_visible(graph, position, end)) {
        /* Searching from the end makes each corner's parent the next one on the route. */
        set_goal(graph, position);
        for (int32_t i = run_search(graph, end); i != BN_NONE; i = graph->corners[i].parent) {
            add_leg(graph, position, graph->corners[i].position, output);
            position = graph->corners[i].position;
        }
        advance_landmark_search(graph, bn_nav_grid_get_region(graph->grid, from));
    }
    add_leg(graph, position, end, output);
}
