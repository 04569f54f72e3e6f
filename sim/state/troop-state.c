#include "state/troop-state.h"

#include "setup/ticks.h"
#include "state/job-assignment.h"

#include <assert.h>

/* The maximum offset of a troop from its cell's centre, so that troops in one cell do not
 * coincide. */
#define MAX_CELL_OFFSET 0.3F

void bn_pause_troop(const BnBattle *battle, BnTroop *troop, int32_t ticks)
{
    troop->next_cell = troop->cell;
    troop->departure_tick = battle->counters.tick;
    troop->internal->wake_tick = troop->arrival_tick = battle->counters.tick + ticks;
}

void bn_enter_ship(BnBattle *battle, BnTroop *troop, BnShip *ship, int32_t cell, BnTroopState state)
{
    troop->state = state;
    troop->ship = (int32_t)(ship - battle->ships);
    troop->next_troop = ship->first_troop;
    ship->first_troop = (int32_t)(troop - battle->troops);
    ship->intruder_count += troop->side != ship->side;
    troop->cell = troop->internal->last_cell = cell;
    troop->internal->destination = BN_NONE;
    bn_pause_troop(battle, troop, 1);
}

void bn_leave_ship(BnBattle *battle, BnTroop *troop)
{
    BnShip *ship = &battle->ships[troop->ship];
    bn_cancel_job(battle, troop);
    troop->position = bn_troop_get_position(battle, troop);
    troop->velocity = ship->velocity;
    int32_t *link = &ship->first_troop;
    while (&battle->troops[*link] != troop)
        link = &battle->troops[*link].next_troop;
    *link = troop->next_troop;
    ship->intruder_count -= troop->side != ship->side;
    troop->ship = troop->next_troop = BN_NONE;
}

static BnPoint get_step_velocity(const BnBattle *battle, const BnTroop *troop, int32_t from,
                                 int32_t to)
{
    const BnHull *hull = battle->ships[troop->ship].hull;
    BnPoint step =
        bn_subtract(bn_hull_get_cell_centre(hull, to), bn_hull_get_cell_centre(hull, from));
    return bn_scale(step, BN_TICKS_PER_SECOND / (float)bn_get_step_ticks(troop->stats));
}

BnPoint bn_troop_get_local_velocity(const BnBattle *battle, const BnTroop *troop)
{
    if (troop->next_cell == troop->cell)
        return (BnPoint){0};
    return get_step_velocity(battle, troop, troop->cell, troop->next_cell);
}

BnPoint bn_troop_get_local_movement(const BnBattle *battle, const BnTroop *troop)
{
    if (troop->internal->last_step_tick == battle->counters.tick)
        return get_step_velocity(battle, troop, troop->internal->last_cell, troop->cell);
    return troop->departure_tick < battle->counters.tick
               ? bn_troop_get_local_velocity(battle, troop)
               : (BnPoint){0};
}

BnPoint bn_troop_get_local_position(const BnBattle *battle, const BnTroop *troop)
{
    assert(troop->ship != BN_NONE);
    BnPoint point = bn_hull_get_cell_centre(battle->ships[troop->ship].hull, troop->cell);
    point.x += MAX_CELL_OFFSET * ((float)(troop->id % 7) / 3 - 1);
    return bn_add_scaled(point, bn_troop_get_local_velocity(battle, troop),
                         (float)(battle->counters.tick - troop->departure_tick) * BN_TICK_SECONDS);
}

int32_t bn_find_nearest_hull_cell(const BnBattle *battle, const BnShip *ship, BnPoint local,
                                  BnPassage passage)
{
    const BnHull *hull = ship->hull;
    const BnModule *modules = bn_get_modules(battle, ship);
    int32_t best = BN_NONE;
    float nearest = INFINITY;
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnHullModule *part = &hull->modules[i];
        if (modules[i].state != BN_MODULE_STANDING ||
            (passage == BN_PASSAGE_INSIDE && !part->stats->interior))
            continue;
        int32_t cell =
            bn_hull_get_cell_at(hull, bn_box_clamp_point(bn_box_grow(part->box, -0.5F), local));
        while (passage == BN_PASSAGE_INSIDE && !hull->cells[cell].walkable)
            cell += hull->width;
        float distance = bn_distance(local, bn_hull_get_cell_centre(hull, cell));
        if (distance < nearest) {
            best = cell;
            nearest = distance;
        }
    }
    return best;
}

void bn_drop_to_terrain(BnBattle *battle, BnTroop *troop)
{
    troop->state = bn_is_side_view(battle) ? BN_TROOP_FALLING : BN_TROOP_STANDING;
    troop->job = BN_JOB_NONE;
    troop->target = BN_NULL_REF;
    troop->internal->terrain = (BnTerrainState){0};
    troop->internal->wake_tick = battle->counters.tick;
}
