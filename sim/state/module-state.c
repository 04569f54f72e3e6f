#include "state/module-state.h"

void bn_set_module_idle(const BnBattle *battle, BnModule *module, BnIdle idle)
{
    if (idle == module->idle)
        return;
    module->idle_ticks[module->idle] += battle->counters.tick - module->idle_since;
    module->idle = idle;
    module->idle_since = battle->counters.tick;
}

void bn_update_module_idle(BnBattle *battle, BnShip *ship, int32_t index)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    const BnHullModule *part = &ship->hull->modules[index];
    if (module->state != BN_MODULE_STANDING)
        return;
    bool worked = bn_module_is_working(module);
    if (module->crew_count < part->stats->crew)
        bn_set_module_idle(battle, module, BN_IDLE_CREW);
    else if (part->stats->coal_time > 0 && module->coal_until <= battle->counters.tick)
        bn_set_module_idle(battle, module, BN_IDLE_COAL);
    else if (!worked)
        bn_set_module_idle(battle, module, BN_IDLE_NONE);
    ship->internal->totals_dirty |= worked != bn_module_is_working(module);
    bn_wake_module(battle, ship, index);
}
