#include "state/hull-routes.h"

#include "core/allocate.h"

#include <stdlib.h>

/* The cache is cleared when it exceeds this size. */
#define MAX_CACHE_BYTES ((size_t)128 << 20)

typedef struct {
    uint16_t **fields; /* By goal and passage: the steps from each cell, or NULL. */
    int32_t *filled;   /* The indices of the non-NULL `fields`. */
    int32_t filled_count;
    int32_t filled_capacity;
    size_t bytes;
} ShipRoutes;

struct BnHullRouteCache {
    ShipRoutes *ships;
    int32_t count;
    int32_t capacity;
    size_t bytes;
};

BnHullRouteCache *bn_hull_route_cache_new(void)
{
    return BN_NEW(BnHullRouteCache, 1);
}

static void clear_ship_routes(BnHullRouteCache *hull_routes, ShipRoutes *ship)
{
    for (int32_t i = 0; i < ship->filled_count; i++) {
        free(ship->fields[ship->filled[i]]);
        ship->fields[ship->filled[i]] = NULL;
    }
    hull_routes->bytes -= ship->bytes;
    ship->filled_count = 0;
    ship->bytes = 0;
}

void bn_invalidate_hull_routes(const BnBattle *battle, const BnShip *ship)
{
    if (ship - battle->ships < battle->hull_routes->count)
        clear_ship_routes(battle->hull_routes, &battle->hull_routes->ships[ship - battle->ships]);
}

void bn_hull_route_cache_clear(BnHullRouteCache *hull_routes)
{
    for (int32_t i = 0; i < hull_routes->count; i++) {
        clear_ship_routes(hull_routes, &hull_routes->ships[i]);
        free(hull_routes->ships[i].fields);
        free(hull_routes->ships[i].filled);
    }
    hull_routes->count = 0;
}

void bn_hull_route_cache_free(BnHullRouteCache *hull_routes)
{
    bn_hull_route_cache_clear(hull_routes);
    free(hull_routes->ships);
    free(hull_routes);
}

static const uint16_t *compute_step_field(const BnBattle *battle, const BnShip *ship,
                                          BnPassage passage, int32_t goal)
{
    BnHullRouteCache *hull_routes = battle->hull_routes;
    if (hull_routes->bytes > MAX_CACHE_BYTES)
        bn_hull_route_cache_clear(hull_routes);
    int32_t index = (int32_t)(ship - battle->ships);
    BN_RESERVE(hull_routes->ships, hull_routes->capacity, index + 1);
    while (hull_routes->count <= index)
        hull_routes->ships[hull_routes->count++] = (ShipRoutes){0};

    ShipRoutes *own = &hull_routes->ships[index];
    int32_t cell_count = bn_hull_get_cell_count(ship->hull);
    if (!own->fields)
        own->fields = BN_NEW(uint16_t *, cell_count * BN_PASSAGE_COUNT);
    uint16_t *steps = BN_NEW(uint16_t, cell_count);
    bn_count_steps(ship->hull, bn_get_modules(battle, ship), passage, &goal, 1, steps);
    BN_RESERVE(own->filled, own->filled_capacity, own->filled_count + 1);
    own->filled[own->filled_count++] = goal * BN_PASSAGE_COUNT + passage;
    own->fields[goal * BN_PASSAGE_COUNT + passage] = steps;
    own->bytes += cell_count * sizeof *steps;
    hull_routes->bytes += cell_count * sizeof *steps;
    return steps;
}

const uint16_t *bn_get_step_field(const BnBattle *battle, const BnShip *ship, BnPassage passage,
                                  int32_t goal)
{
    const BnHullRouteCache *hull_routes = battle->hull_routes;
    ptrdiff_t index = ship - battle->ships;
    uint16_t **fields = index < hull_routes->count ? hull_routes->ships[index].fields : NULL;
    if (fields && fields[goal * BN_PASSAGE_COUNT + passage])
        return fields[goal * BN_PASSAGE_COUNT + passage];
    return compute_step_field(battle, ship, passage, goal);
}

int32_t bn_get_step_count(const BnBattle *battle, const BnShip *ship, BnPassage passage,
                          int32_t from, int32_t goal)
{
    if (from == BN_NONE || goal == BN_NONE)
        return BN_UNREACHED;
    return bn_get_step_field(battle, ship, passage, goal)[from];
}

int32_t bn_get_next_cell(const BnBattle *battle, const BnShip *ship, BnPassage passage,
                         int32_t from, int32_t goal)
{
    const uint16_t *steps = bn_get_step_field(battle, ship, passage, goal);
    for (uint32_t exits = bn_hull_get_cell_exits(ship->hull, from, passage); exits;
         exits &= exits - 1) {
        int32_t next = bn_hull_get_adjacent_cell(ship->hull, from, __builtin_ctz(exits));
        if (steps[next] < steps[from])
            return next;
    }
    return BN_NONE;
}
