/* The tile rules of a map's cells. */
#pragma once

#include "ballonet/field.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Within these limits, the cost of any route fits the pathfinder's integers. */
#define BN_MAX_TERRAIN_CELLS (8192 * 8192)
#define BN_MAX_TILE_COST 1000

typedef enum { BN_VIEW_SIDE, BN_VIEW_TOP } BnView;

typedef enum {
    BN_WATER_DRY,
    BN_WATER_SURF,
    BN_WATER_SHALLOWS,
    BN_WATER_SEA,
    BN_WATER_OCEAN,
} BnWater;

typedef struct {
    bool solid;
    bool floating;
    BnWater water;
    float cost;     /* Multiplier of the crossing time, from 1 to BN_MAX_TILE_COST. */
    int32_t effect; /* Index into the tile effects, or BN_NONE. */
} BnTileRule;

/* Cell (x, y) follows `rules[cells[(y - top) * width + (x - left)]]`. */
typedef struct {
    BnView view;
    int32_t left; /* An infinite map can start at negative coordinates. */
    int32_t top;
    int32_t width;
    int32_t height;
    int32_t rule_count;
    BnTileRule *rules;
    uint16_t *cells;
} BnTerrain;

typedef struct {
    int32_t x;
    int32_t y;
} BnCell;

/** Returns whether a cell is within the map.
 * @param terrain The terrain.
 * @param x,y The cell. */
static inline bool bn_terrain_contains(const BnTerrain *terrain, int32_t x, int32_t y)
{
    return (uint32_t)x - (uint32_t)terrain->left < (uint32_t)terrain->width &&
           (uint32_t)y - (uint32_t)terrain->top < (uint32_t)terrain->height;
}

/** Returns the rule of any cell. Cells outside the map are solid, except the sky of a side map.
 * @param terrain The terrain.
 * @param x,y The cell. */
static inline const BnTileRule *bn_terrain_get_rule(const BnTerrain *terrain, int32_t x, int32_t y)
{
    static const BnTileRule wall = {true, false, BN_WATER_DRY, 1, BN_NONE};
    static const BnTileRule sky = {false, false, BN_WATER_DRY, 1, BN_NONE};
    if (bn_terrain_contains(terrain, x, y)) {
        const int32_t cell = (y - terrain->top) * terrain->width + (x - terrain->left);
        return &terrain->rules[terrain->cells[cell]];
    }
    const bool above = y < terrain->top && bn_terrain_contains(terrain, x, terrain->top);
    return terrain->view == BN_VIEW_SIDE && above ? &sky : &wall;
}

/** Returns the cell that contains a point.
 * @param x,y The point. */
static inline BnCell bn_point_to_cell(float x, float y)
{
    const BnCell cut = {(int32_t)x, (int32_t)y};
    return (BnCell){cut.x - (x < (float)cut.x), cut.y - (y < (float)cut.y)};
}

/** Returns the centre of a cell.
 * @param cell The cell. */
static inline BnPoint bn_cell_get_centre(BnCell cell)
{
    return (BnPoint){(float)cell.x + 0.5f, (float)cell.y + 0.5f};
}

/** Returns whether two cells are the same.
 * @param a,b The cells. */
static inline bool bn_cells_are_equal(BnCell a, BnCell b)
{
    return a.x == b.x && a.y == b.y;
}

#ifdef __cplusplus
}
#endif
