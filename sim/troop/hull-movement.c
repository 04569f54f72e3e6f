#include "troop/hull-movement.h"

#include "setup/ticks.h"
#include "state/hull-routes.h"
#include "state/job-assignment.h"
#include "state/troop-state.h"
#include "troop/boarding.h"
#include "troop/jobs.h"

#include <stdlib.h>

#define FIGHT_PAUSE 10

static void begin_step(const BnBattle *battle, const BnShip *ship, BnTroop *troop, int32_t cell)
{
    bn_pause_troop(battle, troop, bn_get_step_ticks(troop->stats));
    troop->next_cell = cell;
    if (abs(cell - troop->cell) == 1)
        troop->faces_left = (cell < troop->cell) == (ship->transform.x_axis.x > 0);
}

/* The adjacent cell closest to the steering direction, or BN_NONE. */
static int32_t get_steered_cell(const BnBattle *battle, const BnShip *ship, const BnTroop *troop)
{
    BnPoint direction = bn_vector_to_local(&ship->transform, troop->goal);
    const float components[] = {-direction.x, direction.x, -direction.y, direction.y};
    int32_t best = BN_NONE;
    float strongest = 0.25F;
    for (int side = 0; side < 4; side++) {
        int32_t next = bn_hull_get_adjacent_cell(ship->hull, troop->cell, side);
        if (bn_hull_get_cell_exits(ship->hull, troop->cell, bn_troop_get_passage(troop)) >> side &
                1 &&
            components[side] > strongest && bn_is_cell_intact(battle, ship, next)) {
            best = next;
            strongest = components[side];
        }
    }
    return best;
}

/* Called when the troop has finished a step or a pause. */
static void choose_next_action(BnBattle *battle, BnShip *ship, BnTroop *troop)
{
    troop->internal->last_cell = troop->cell;
    troop->internal->last_step_tick = battle->counters.tick;
    troop->cell = troop->next_cell;
    troop->internal->wake_tick = BN_NEVER;
    bool is_fighter = troop->job == BN_JOB_DEFEND || troop->job == BN_JOB_CAPTURE;
    if (is_fighter && troop->state == BN_TROOP_INSIDE &&
        bn_ref_is_alive(battle, troop->gun.target)) {
        bn_pause_troop(battle, troop, FIGHT_PAUSE);
        return;
    }
    if (bn_is_available_for_boarding(troop) && !bn_update_boarder(battle, troop))
        return;

    int32_t next = BN_NONE;
    if (troop->helm == BN_HELM_STEER)
        next = get_steered_cell(battle, ship, troop);
    else if (troop->internal->destination != BN_NONE && troop->internal->destination != troop->cell)
        next = bn_get_next_cell(battle, ship, bn_troop_get_passage(troop), troop->cell,
                                troop->internal->destination);
    if (next != BN_NONE)
        begin_step(battle, ship, troop, next);
    else if (troop->internal->destination == troop->cell)
        bn_do_job(battle, troop);
    else if (troop->internal->destination != BN_NONE)
        bn_cancel_job(battle, troop);
}

void bn_step_hull_troop(BnBattle *battle, BnTroop *troop)
{
    int32_t tick = battle->counters.tick;
    if (tick < troop->arrival_tick)
        troop->internal->wake_tick = troop->arrival_tick;
    else
        choose_next_action(battle, &battle->ships[troop->ship], troop);
    if (troop->state != BN_TROOP_CLIMBING)
        return;
    troop->position = bn_troop_get_position(battle, troop);
    troop->velocity = bn_troop_get_velocity(battle, troop);
    troop->internal->wake_tick = tick + 1;
}
