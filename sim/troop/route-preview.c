/* The points that a crew member, boarder or flyer plans to pass, for overlays. */
#include "state/hull-routes.h"
#include "state/troop-state.h"

#include <assert.h>

typedef struct {
    BnPoint *points;
    int32_t count;
    int32_t capacity;
} Route;

static void add_point(Route *route, BnPoint point)
{
    if (route->count < route->capacity)
        route->points[route->count++] = point;
}

static void add_walk(Route *route, const BnBattle *battle, const BnShip *ship, BnPassage passage,
                     int32_t cell, int32_t goal)
{
    while (cell != BN_NONE) {
        add_point(route,
                  bn_point_to_world(&ship->transform, bn_hull_get_cell_centre(ship->hull, cell)));
        cell = goal == BN_NONE ? BN_NONE : bn_get_next_cell(battle, ship, passage, cell, goal);
    }
}

int32_t bn_troop_get_route(const BnBattle *battle, const BnTroop *troop, BnPoint *points,
                           int32_t capacity)
{
    assert(capacity >= 0 && (points || capacity == 0));
    Route route = {points, 0, capacity};
    add_point(&route, bn_troop_get_position(battle, troop));
    bool boards = troop->job == BN_JOB_BOARD;
    if (troop->ship != BN_NONE && troop->internal->destination != BN_NONE && !troop->at_work) {
        const BnShip *ship = &battle->ships[troop->ship];
        add_walk(&route, battle, ship, bn_troop_get_passage(troop), troop->next_cell,
                 troop->internal->destination);
        if (troop->job == BN_JOB_FETCH)
            add_walk(&route, battle, ship, BN_PASSAGE_INSIDE, troop->internal->destination,
                     ship->hull->modules[troop->module].post);
        if (boards && route.count > 0)
            add_point(&route, bn_box_clamp_point(battle->ships[troop->target.index].bounds,
                                                 points[route.count - 1]));
    } else if (boards && troop->ship == BN_NONE) {
        add_walk(&route, battle, &battle->ships[troop->target.index], BN_PASSAGE_OUTSIDE,
                 troop->internal->destination, BN_NONE);
    } else if (bn_is_on_attack_run(troop)) {
        add_point(&route, troop->internal->flight.line[1]);
    } else if (troop->state == BN_TROOP_RETURNING) {
        add_point(&route, bn_ref_get_position(battle, troop->home));
    } else if (bn_troop_is_airborne(troop) && troop->helm == BN_HELM_MOVE) {
        add_point(&route, troop->goal);
    }
    return route.count;
}
