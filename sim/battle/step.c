/* The order in which the rules run within a tick. */
#include "ai/captain.h"
#include "combat/damage.h"
#include "combat/shots.h"
#include "mission/orders.h"
#include "mission/victory.h"
#include "ship/condition.h"
#include "ship/modules.h"
#include "ship/motion.h"
#include "ship/shipwright.h"
#include "ship/tile-effects.h"
#include "troop/deploy.h"
#include "troop/dispatch.h"
#include "troop/update.h"

/* Ticks between job assignments on a ship. */
#define DISPATCH_PERIOD 16

static void step_ship(BnBattle *battle, BnShip *ship)
{
    bn_update_captain(battle, ship, false);
    bn_move_ship(battle, ship);
    bn_ship_update_condition(battle, ship);
    if (bn_is_periodic_task_due(battle, ship->id, DISPATCH_PERIOD))
        bn_dispatch_jobs(battle, ship);
}

static void step_shipwright(BnBattle *battle, int32_t ship_index)
{
    BnSpawnRequest request;
    if (!bn_shipwright_step(battle, &battle->ships[ship_index], &request))
        return;
    const int32_t index = request.kind == BN_UNIT_SHIP ? bn_spawn_ship(battle, &request.ship)
                                                       : bn_spawn_troop(battle, &request.troop);
    if (index != BN_NONE)
        bn_shipwright_finish_unit(battle, &battle->ships[ship_index],
                                  (BnRef){request.kind, index, BN_NONE});
}

/* Spawning moves the ship array and appends to it, so this loop uses indices. */
static void step_tile_effects_and_shipwrights(BnBattle *battle)
{
    for (int32_t i = 0; i < battle->counters.ship_count; i++) {
        BnShip *ship = &battle->ships[i];
        if (!bn_is_periodic_task_due(battle, ship->id, BN_SHIPWRIGHT_PERIOD) ||
            ship->state == BN_SHIP_GONE)
            continue;
        bn_apply_ship_tile_effect(battle, ship);
        if (ship->hull->roles & BN_ROLE_SHIPWRIGHT && ship->state == BN_SHIP_FIGHTING)
            step_shipwright(battle, i);
    }
}

/* All units move before any fires, and all shots hit before any ship is checked for defeat, so that
 * no side gains from its position in the arrays. */
static void simulate_tick(BnBattle *battle)
{
    BnShip *end = battle->ships + battle->counters.ship_count;
    bn_execute_due_orders(battle);
    for (BnShip *ship = battle->ships; ship < end; ship++) {
        if (ship->state != BN_SHIP_GONE)
            step_ship(battle, ship);
    }
    bn_move_troops(battle);
    bn_move_shots(battle);
    for (BnShip *ship = battle->ships; ship < end; ship++) {
        if (ship->internal->wake_tick <= battle->counters.tick)
            bn_step_modules(battle, ship);
    }
    bn_fire_troops(battle);
    step_tile_effects_and_shipwrights(battle);
    bn_detonate_blasts(battle);
    for (int32_t i = 0; i < battle->counters.ship_count; i++) {
        if (battle->ship_internals[i].totals_dirty && battle->ships[i].state != BN_SHIP_GONE)
            bn_ship_update_totals(battle, &battle->ships[i]);
    }
}

bool bn_battle_step(BnBattle *battle)
{
    battle->event_count = 0;
    if (battle->counters.outcome.reason != BN_REASON_NONE)
        return false;
    battle->counters.tick++;
    battle->has_losses = false;
    simulate_tick(battle);
    bn_update_outcome(battle);
    return true;
}
