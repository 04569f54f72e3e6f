/* The navigation grid of one mover: open cells, step costs and connected regions. A *node* is
 * the index of a cell in a grid with a closed border, so a step needs no bounds check. */
#pragma once

#include "ballonet/path.h"
#include "core/bitset.h"

#include <stdlib.h>

/* Costs are integers, so that two routes of equal cost tie exactly. */
#define BN_COST_PER_SECOND 16777216.0
#define BN_DRAIN_PER_SECOND 65536.0
#define BN_NO_ESCAPE (INT32_MAX / 4)

/* The first four directions are straight, and the rest diagonal. */
#define BN_STRAIGHT_COUNT 4
#define BN_DIRECTION_COUNT 8
static const BnCell bn_directions[BN_DIRECTION_COUNT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                         {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* For one tile rule. Each pair is indexed by 0 for a straight step and 1 for a diagonal one. */
typedef struct {
    int64_t costs[2];       /* The cost of entering the cell. */
    int32_t half_drains[2]; /* Stamina for the half of the step that is in the cell. */
} BnStepCost;

/* A swimmer's cheapest route from a cell to footing. */
typedef struct {
    int32_t drain; /* The stamina needed; 0 if that exceeds the mover's stamina. */
    int32_t run;   /* The run of footing that the route reaches. */
} BnEscape;

typedef struct {
    const BnTerrain *terrain;
    BnMover mover;
    int32_t stride;
    int32_t size;
    int32_t offsets[BN_DIRECTION_COUNT];
    BnStepCost *step_costs;
    int64_t min_costs[2];
    bool uniform;    /* All open cells have the same cost, and none drains stamina. */
    int32_t stamina; /* The stamina that a route may use. */
    BnBitset open;
    BnBitset footing;    /* The open cells that drain no stamina. */
    BnBitset run_starts; /* A run is a sequence of footing cells in a row. */
    int32_t run_count;
    int32_t *regions;  /* For each run, the first run of its region. */
    BnEscape *escapes; /* For each node; NULL if the mover never swims. */
} BnNavGrid;

BnNavGrid *bn_nav_grid_new(const BnTerrain *terrain, const BnMover *mover);
void bn_nav_grid_free(BnNavGrid *grid);

/* The region reachable from `node`, or BN_NONE if it is closed or the mover would drown. Any two
 * usable nodes of a region are connected. */
int32_t bn_nav_grid_get_region(const BnNavGrid *grid, int32_t node);
/* The next node on the cheapest route to footing. `node` must have an escape. */
int32_t bn_nav_grid_step_to_shore(const BnNavGrid *grid, int32_t node);

/* The node of `cell`. A cell outside the map gives 0, which is never open. */
static inline int32_t bn_nav_grid_get_node(const BnNavGrid *grid, BnCell cell)
{
    const BnTerrain *terrain = grid->terrain;
    if (!bn_terrain_contains(terrain, cell.x, cell.y))
        return 0;
    return (cell.y - terrain->top + 1) * grid->stride + (cell.x - terrain->left + 1);
}

static inline BnCell bn_nav_grid_get_cell(const BnNavGrid *grid, int32_t node)
{
    return (BnCell){node % grid->stride - 1 + grid->terrain->left,
                    node / grid->stride - 1 + grid->terrain->top};
}

/* `cell` must be within the map. */
static inline const BnStepCost *bn_nav_grid_get_step_cost(const BnNavGrid *grid, BnCell cell)
{
    const BnTerrain *terrain = grid->terrain;
    return &grid->step_costs[terrain->cells[(cell.y - terrain->top) * terrain->width +
                                            (cell.x - terrain->left)]];
}

static inline BnCell bn_cell_get_neighbour(BnCell cell, int direction)
{
    return (BnCell){cell.x + bn_directions[direction].x, cell.y + bn_directions[direction].y};
}

/* Whether a step ends in an open cell, and cuts no corner. */
static inline bool bn_nav_grid_can_step(const BnNavGrid *grid, int32_t node, int direction)
{
    const int32_t end = node + grid->offsets[direction];
    const int32_t dx = bn_directions[direction].x;
    return bn_bitset_get_bit(&grid->open, end) &&
           (direction < BN_STRAIGHT_COUNT || (bn_bitset_get_bit(&grid->open, node + dx) &&
                                              bn_bitset_get_bit(&grid->open, end - dx)));
}

/* The stamina for a step between open cells, which is the same in both directions. */
static inline int32_t bn_nav_grid_get_drain(const BnNavGrid *grid, BnCell cell, int direction)
{
    const bool diagonal = direction >= BN_STRAIGHT_COUNT;
    return bn_nav_grid_get_step_cost(grid, cell)->half_drains[diagonal] +
           bn_nav_grid_get_step_cost(grid, bn_cell_get_neighbour(cell, direction))
               ->half_drains[diagonal];
}

/* The stamina needed to reach footing from `node`, or BN_NO_ESCAPE. */
static inline int32_t bn_nav_grid_get_escape_drain(const BnNavGrid *grid, int32_t node)
{
    if (bn_bitset_get_bit(&grid->footing, node))
        return 0;
    return grid->escapes && grid->escapes[node].drain ? grid->escapes[node].drain : BN_NO_ESCAPE;
}

/* Whether a route may use `node`: a swimmer must be able to reach it from a shore and return. */
static inline bool bn_nav_grid_is_usable(const BnNavGrid *grid, int32_t node)
{
    return 2 * bn_nav_grid_get_escape_drain(grid, node) <= grid->stamina;
}

/* The octile distance over `dx` by `dy` cells, with the given step costs. */
static inline int64_t bn_compute_octile_cost(int32_t dx, int32_t dy, int64_t straight,
                                             int64_t diagonal)
{
    dx = abs(dx);
    dy = abs(dy);
    return straight * abs(dx - dy) + diagonal * (dx < dy ? dx : dy);
}
