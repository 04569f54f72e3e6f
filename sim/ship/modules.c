#include "ship/modules.h"

#include "combat/fire.h"
#include "combat/guns.h"
#include "setup/ticks.h"
#include "state/module-state.h"

static int32_t get_earlier_tick(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

/* Returns the module's next wake tick. */
static int32_t step_module(BnBattle *battle, BnShip *ship, int32_t index)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    const BnHullModule *part = &ship->hull->modules[index];
    int32_t tick = battle->counters.tick;
    int32_t wake_tick = BN_NEVER;
    if (module->fire > 0 && module->internal->next_burn_tick <= tick)
        bn_step_fire(battle, ship, index);
    if (module->fire > 0)
        wake_tick = module->internal->next_burn_tick;
    if (module->coal_until > tick)
        wake_tick = get_earlier_tick(wake_tick, module->coal_until);
    else if (part->stats->coal_time > 0)
        bn_update_module_idle(battle, ship, index);
    if (part->weapon && bn_module_is_working(module))
        wake_tick = get_earlier_tick(wake_tick, bn_step_ship_gun(battle, ship, index));
    return wake_tick;
}

void bn_step_modules(BnBattle *battle, BnShip *ship)
{
    BnModuleInternal *modules = bn_get_module_internals(battle, ship);
    int32_t tick = battle->counters.tick;
    int32_t wake_tick = BN_NEVER;
    ship->internal->wake_tick = BN_NEVER;
    for (int32_t i = 0, count = ship->hull->module_count; i < count; i++) {
        if (modules[i].wake_tick <= tick)
            modules[i].wake_tick = step_module(battle, ship, i);
        wake_tick = get_earlier_tick(wake_tick, modules[i].wake_tick);
    }
    /* A fire may have woken a module that the loop had already passed. */
    ship->internal->wake_tick = get_earlier_tick(ship->internal->wake_tick, wake_tick);
}
