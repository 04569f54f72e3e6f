#include "troop/route-following.h"

#include "ballonet/ground.h"
#include "path/mover.h"
#include "path/pathfinder.h"
#include "path/side-search.h"
#include "state/spatial-index.h"
#include "state/terrain-state.h"
#include "state/troop-state.h"
#include "troop/boats.h"

#include <stdlib.h>

/* Ticks before a waiting or blocked troop plans again. */
#define REPLAN_DELAY_TICKS 15

/* A path query, with the troop index of each of its boats. */
typedef struct {
    BnPathQuery query;
    BN_ARRAY(BnPathBoat) boats;
    BN_ARRAY(int32_t) troops;
} Request;

static BnCell get_rest_cell(const BnBattle *battle, const BnTroop *boat)
{
    const BnCell cell = bn_troop_get_cell(boat);
    return bn_is_subject_to_gravity(battle, boat) ? bn_side_find_rest_cell(battle->terrain, cell)
                                                  : cell;
}

static void add_boat(Request *request, const BnBattle *battle, int32_t index)
{
    const BnTroop *boat = &battle->troops[index];
    *BN_PUSH(request->boats) =
        (BnPathBoat){bn_mover_make_for_troop(boat->stats), get_rest_cell(battle, boat)};
    *BN_PUSH(request->troops) = index;
}

/* `own_boat` is the boat that the route starts in, or BN_NONE. */
static Request make_type_request(const BnBattle *battle, const BnTroopStats *type, int32_t side,
                                 int32_t own_boat)
{
    Request request = {
        .query = {.mover = bn_mover_make_for_troop(type), .aboard = own_boat != BN_NONE}};
    if (own_boat != BN_NONE)
        add_boat(&request, battle, own_boat);
    const BnTroop *boat;
    for (int32_t i = 0; !bn_is_boat(type) && !type->flies && (boat = bn_get_boat(battle, i)); i++) {
        const int32_t index = (int32_t)(boat - battle->troops);
        if (index != own_boat && bn_boat_is_free(battle, boat, side))
            add_boat(&request, battle, index);
    }
    request.query.boats = request.boats.items;
    request.query.boat_count = request.boats.count;
    return request;
}

static Request make_troop_request(const BnBattle *battle, const BnTroop *troop, BnCell goal)
{
    const bool aboard = troop->state == BN_TROOP_ABOARD;
    Request request = make_type_request(battle, troop->stats, troop->side,
                                        aboard ? troop->internal->terrain.boat : BN_NONE);
    request.query.from =
        bn_troop_get_cell(aboard ? &battle->troops[troop->internal->terrain.boat] : troop);
    request.query.to = goal;
    /* Half the reserve absorbs rounding, which must not invalidate a swim in progress. */
    request.query.fatigue = bn_max(troop->internal->terrain.fatigue - BN_STAMINA_RESERVE / 2, 0);
    return request;
}

static void clear_request(Request *request)
{
    free(request->boats.items);
    free(request->troops.items);
}

static const BnRoute *run_request(BnPathfinder *finder, Request request)
{
    const BnRoute *route = bn_pathfinder_find_route(finder, &request.query);
    clear_request(&request);
    return route;
}

bool bn_can_reach_cell(const BnBattle *battle, const BnTroop *troop, BnCell goal)
{
    return run_request(battle->pathfinder, make_troop_request(battle, troop, goal)) != NULL;
}

/* The last waypoint from `first` on that has the same `boat`. */
static int32_t find_leg_end(const BnRoute *route, int32_t first)
{
    int32_t last = first;
    while (last + 1 < route->count &&
           route->waypoints[last + 1].boat == route->waypoints[first].boat)
        last++;
    return last;
}

/* Loads up to BN_MAX_WAYPOINTS of the leg that starts at `first`. */
static void load_waypoints(const BnBattle *battle, BnTroop *troop, const BnRoute *route,
                           int32_t first)
{
    int32_t last = find_leg_end(route, first);
    if (last >= first + BN_MAX_WAYPOINTS) {
        last = first + BN_MAX_WAYPOINTS - 1;
        /* The last waypoint must not be halfway up a step, where the troop could not plan. */
        while (last > first + 1 && bn_is_subject_to_gravity(battle, troop) &&
               !bn_side_is_rest_cell(battle->terrain, route->waypoints[last].cell))
            last--;
    }
    for (int32_t i = last; i >= first; i--)
        bn_push_waypoint(troop, route->waypoints[i].cell);
}

/* Whether another troop with the same goal is still travelling to a free seat in this troop's
 * boat. */
static bool is_waiting_for_riders(const BnBattle *battle, const BnTroop *troop)
{
    const BnTroop *boat = &battle->troops[troop->internal->terrain.boat];
    if (boat->internal->terrain.rider_count == boat->stats->ground.seats)
        return false;
    for (int32_t i = 0; i < battle->counters.troop_count; i++) {
        const BnTroop *other = &battle->troops[i];
        if (other->internal->terrain.intent == BN_INTENT_GO && bn_is_on_terrain(other) &&
            other->internal->terrain.planned_boat == troop->internal->terrain.boat &&
            other->side == troop->side &&
            bn_cells_are_equal(other->internal->terrain.goal, troop->internal->terrain.goal))
            return true;
    }
    return false;
}

static void send_boat(BnBattle *battle, BnTroop *troop, BnCell end)
{
    BnTroop *boat = &battle->troops[troop->internal->terrain.boat];
    if (battle->counters.tick < boat->internal->terrain.waits_until ||
        is_waiting_for_riders(battle, troop))
        troop->internal->terrain.waits_until = battle->counters.tick + REPLAN_DELAY_TICKS;
    else
        bn_set_intent(boat, BN_INTENT_GO, end);
}

static void follow_route(BnBattle *battle, BnTroop *troop, const Request *request,
                         const BnRoute *route)
{
    const int32_t last = find_leg_end(route, 0);
    int32_t boarding = last + 1;
    while (boarding < route->count && route->waypoints[boarding].boat == BN_NONE)
        boarding++;
    const int32_t next_boat =
        boarding < route->count ? request->troops.items[route->waypoints[boarding].boat] : BN_NONE;
    if (troop->internal->terrain.intent == BN_INTENT_GO)
        troop->internal->terrain.planned_boat = next_boat;
    if (troop->internal->terrain.planned_boat != BN_NONE)
        troop->internal->terrain.dock =
            get_rest_cell(battle, &battle->troops[troop->internal->terrain.planned_boat]);

    if (last > 0 && request->query.aboard) {
        send_boat(battle, troop, route->waypoints[last].cell);
    } else if (last > 0) {
        load_waypoints(battle, troop, route, 0);
    } else if (boarding == 1 && bn_is_adjacent_to_boat(battle, troop, &battle->troops[next_boat])) {
        bn_embark_troop(battle, troop, &battle->troops[next_boat]);
    } else if (boarding == 1 ||
               (troop->internal->terrain.fatigue > 0 &&
                bn_rule_is_deep(bn_get_cell_rule(battle->terrain, route->waypoints[1].cell)))) {
        /* The boat is still falling to the water, or the troop must rest before it swims. */
        troop->internal->terrain.waits_until = battle->counters.tick + REPLAN_DELAY_TICKS;
    } else {
        bn_disembark_troop(battle, troop);
        load_waypoints(battle, troop, route, 1);
    }
}

/* Returns whether the intent to embark has ended, in success or failure. */
static bool try_board_boat(BnBattle *battle, BnTroop *troop)
{
    BnTroop *boat = &battle->troops[troop->internal->terrain.planned_boat];
    if ((troop->state == BN_TROOP_ABOARD &&
         troop->internal->terrain.boat == troop->internal->terrain.planned_boat) ||
        !bn_boat_is_free(battle, boat, troop->side))
        return true;
    troop->internal->terrain.goal = bn_troop_get_cell(boat);
    if (!bn_is_adjacent_to_boat(battle, troop, boat))
        return false;
    bn_embark_troop(battle, troop, boat);
    return true;
}

void bn_plan_route(BnBattle *battle, BnTroop *troop)
{
    BnTerrainState *ground = &troop->internal->terrain;
    if (ground->intent == BN_INTENT_EMBARK && try_board_boat(battle, troop)) {
        bn_set_intent(troop, BN_INTENT_NONE, ground->goal);
        return;
    }
    Request request = make_troop_request(battle, troop, ground->goal);
    const BnRoute *route = bn_pathfinder_find_route(battle->pathfinder, &request.query);
    if (route && route->count > 1) {
        follow_route(battle, troop, &request, route);
    } else {
        bn_set_intent(troop, BN_INTENT_NONE, ground->goal);
        /* This delay lets riders leave before another rider sends the boat on. */
        if (ground->rider_count > 0)
            ground->waits_until = battle->counters.tick + REPLAN_DELAY_TICKS;
    }
    clear_request(&request);
}

static bool is_planned_boat_available(const BnBattle *battle, const BnTroop *troop)
{
    const BnTroop *boat = &battle->troops[troop->internal->terrain.planned_boat];
    return bn_boat_is_free(battle, boat, troop->side) &&
           bn_cells_are_equal(get_rest_cell(battle, boat), troop->internal->terrain.dock);
}

void bn_check_planned_boat(const BnBattle *battle, BnTroop *troop)
{
    if (troop->internal->terrain.planned_boat != BN_NONE &&
        !is_planned_boat_available(battle, troop))
        troop->internal->terrain.waypoint_count = 0;
}

bool bn_embark_from_shore(BnBattle *battle, BnTroop *troop, BnCell next)
{
    const BnTerrainState *ground = &troop->internal->terrain;
    if (ground->planned_boat == BN_NONE || !is_planned_boat_available(battle, troop))
        return false;
    BnTroop *boat = &battle->troops[ground->planned_boat];
    if (!bn_cells_are_equal(bn_side_find_rest_cell(battle->terrain, next), ground->dock) ||
        !bn_is_adjacent_to_boat(battle, troop, boat))
        return false;
    bn_embark_troop(battle, troop, boat);
    return true;
}

void bn_plan_escape(BnBattle *battle, BnTroop *troop)
{
    const BnMover mover = bn_mover_make_for_troop(troop->stats);
    const BnRoute *route =
        bn_pathfinder_find_shore(battle->pathfinder, &mover, troop->internal->terrain.cell);
    if (route)
        load_waypoints(battle, troop, route, 0);
    else
        troop->internal->terrain.waits_until = battle->counters.tick + REPLAN_DELAY_TICKS;
}

const BnRoute *bn_ground_find_troop_route(BnPathfinder *finder, const BnBattle *battle,
                                          const BnTroop *troop)
{
    const BnIntent intent = troop->internal->terrain.intent;
    if (!bn_is_on_terrain(troop) || (intent != BN_INTENT_GO && intent != BN_INTENT_EMBARK))
        return NULL;
    return run_request(finder, make_troop_request(battle, troop, troop->internal->terrain.goal));
}

const BnRoute *bn_ground_find_route(BnPathfinder *finder, const BnBattle *battle,
                                    const BnTroopStats *type, BnCell from, BnCell to)
{
    Request request = make_type_request(battle, type, BN_NONE, BN_NONE);
    request.query.from = from;
    request.query.to = to;
    return run_request(finder, request);
}

void bn_ground_mark_reachable(BnPathfinder *finder, const BnBattle *battle,
                              const BnTroopStats *type, BnCell from, bool *reachable)
{
    Request request = make_type_request(battle, type, BN_NONE, BN_NONE);
    request.query.from = from;
    bn_pathfinder_mark_reachable(finder, &request.query, reachable);
    clear_request(&request);
}
