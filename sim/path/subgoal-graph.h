/* The search for terrain of uniform cost.
 *
 * A shortest route turns only at the convex corners of obstacles, so this searches the graph of
 * those corners (Uras, Koenig and Hernández's simple subgoal graph). A corner's edges are found
 * by scanning bitmaps when it is first expanded. Landmark distances improve the heuristic; they
 * are computed incrementally after each query, in proportion to its work.
 *
 * Every tie is expanded and resolved to the first corner in row-major order, so the route does
 * not depend on the number of landmarks. */
#pragma once

#include "path/nav-grid.h"
#include "path/waypoints.h"

typedef struct BnSubgoalGraph BnSubgoalGraph;

/* `grid` must be uniform, and must outlive the result. */
BnSubgoalGraph *bn_subgoal_graph_new(const BnNavGrid *grid);
void bn_subgoal_graph_free(BnSubgoalGraph *graph);

/* Appends the route between two nodes of the same region to `output`. */
void bn_subgoal_graph_find_route(BnSubgoalGraph *graph, int32_t from, int32_t to,
                                 BnWaypointList *output);
