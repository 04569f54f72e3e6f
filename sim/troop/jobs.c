#include "troop/jobs.h"

#include "combat/damage.h"
#include "combat/fire.h"
#include "setup/ticks.h"
#include "state/events.h"
#include "state/job-assignment.h"
#include "state/module-state.h"
#include "state/troop-state.h"

/* In ticks. */
#define HANDLING_TIME 15
#define REPAIR_PERIOD 30

static void deliver_load(BnBattle *battle, BnShip *ship, BnTroop *troop)
{
    int32_t index = troop->module;
    BnModule *module = &bn_get_modules(battle, ship)[index];
    const BnHullModule *part = &ship->hull->modules[index];
    BnRef self = bn_make_troop_ref(battle, troop);
    bn_emit_event(battle, BN_EVENT_DELIVER, self, bn_make_module_ref(battle, ship, index),
                  bn_troop_get_position(battle, troop))
        ->detail = troop->supply;
    if (troop->supply == BN_SUPPLY_AMMUNITION) {
        module->gun.shots += part->weapon->shots_per_load;
    } else if (troop->supply == BN_SUPPLY_COAL) {
        int32_t from =
            module->coal_until > battle->counters.tick ? module->coal_until : battle->counters.tick;
        module->coal_until = from + bn_seconds_to_ticks(part->stats->coal_time);
    } else {
        bn_apply_water(battle, ship, index, self);
    }
    bn_update_module_idle(battle, ship, index);
    bn_cancel_job(battle, troop);
    bn_pause_troop(battle, troop, HANDLING_TIME);
}

static void continue_repair(BnBattle *battle, BnShip *ship, BnTroop *troop)
{
    float work = troop->stats->repair * REPAIR_PERIOD * BN_TICK_SECONDS;
    if (troop->at_work && bn_repair_module(battle, ship, troop->module, work) > 0) {
        bn_cancel_job(battle, troop);
        return;
    }
    troop->at_work = true;
    bn_pause_troop(battle, troop, REPAIR_PERIOD);
}

void bn_do_job(BnBattle *battle, BnTroop *troop)
{
    BnShip *ship = &battle->ships[troop->ship];
    BnModule *modules = bn_get_modules(battle, ship);
    switch (troop->job) {
    case BN_JOB_MAN:
        if (!troop->at_work) {
            troop->at_work = true;
            modules[troop->module].crew_count++;
            bn_update_module_idle(battle, ship, troop->module);
        }
        break;
    case BN_JOB_FETCH:
        modules[troop->store].stock[troop->supply]--;
        bn_assign_job(battle, troop, BN_JOB_CARRY, troop->module, BN_NONE, troop->supply);
        bn_pause_troop(battle, troop, HANDLING_TIME);
        break;
    case BN_JOB_CARRY:
        deliver_load(battle, ship, troop);
        break;
    case BN_JOB_REPAIR:
        continue_repair(battle, ship, troop);
        break;
    default:
        bn_cancel_job(battle, troop);
    }
}
