#include "state/job-assignment.h"

#include "state/module-state.h"

/* Adds `change`, 1 or -1, to the module counters for the troop's job. */
static void adjust_job_counts(const BnBattle *battle, const BnTroop *troop, int32_t change)
{
    BnModule *modules = bn_get_modules(battle, &battle->ships[troop->ship]);
    if (troop->job == BN_JOB_MAN)
        modules[troop->module].internal->assigned_crew_count += change;
    if (troop->job == BN_JOB_REPAIR)
        modules[troop->module].internal->repairer_count += change;
    if (troop->job == BN_JOB_FETCH)
        modules[troop->store].internal->reserved_loads[troop->supply] += change;
    if (troop->job == BN_JOB_FETCH || troop->job == BN_JOB_CARRY)
        modules[troop->module].internal->incoming_loads[troop->supply] += change;
}

void bn_cancel_job(BnBattle *battle, BnTroop *troop)
{
    BnShip *ship = &battle->ships[troop->ship];
    adjust_job_counts(battle, troop, -1);
    if (troop->job == BN_JOB_MAN && troop->at_work) {
        bn_get_modules(battle, ship)[troop->module].crew_count--;
        bn_update_module_idle(battle, ship, troop->module);
    }
    troop->job = BN_JOB_NONE;
    troop->module = troop->store = troop->internal->destination = BN_NONE;
    troop->at_work = false;
    troop->internal->wake_tick = battle->counters.tick;
}

void bn_assign_job(BnBattle *battle, BnTroop *troop, BnJob job, int32_t module, int32_t store,
                   BnSupply supply)
{
    bn_cancel_job(battle, troop);
    troop->job = job;
    troop->module = module;
    troop->store = store;
    troop->supply = supply;
    int32_t first = job == BN_JOB_FETCH ? store : module;
    if (first != BN_NONE)
        troop->internal->destination = battle->ships[troop->ship].hull->modules[first].post;
    adjust_job_counts(battle, troop, 1);
}
