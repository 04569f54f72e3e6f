#include "state/state.h"

#include "core/allocate.h"
#include "state/hull-routes.h"
#include "state/spatial-index.h"

#include <stdlib.h>

BnBattle *bn_battle_new_empty(BnSetup *setup)
{
    BnBattle *battle = BN_NEW(BnBattle, 1);
    battle->setup = bn_setup_ref(setup);
    battle->stats = &setup->parts.stats;
    battle->terrain = &setup->parts.terrain;
    battle->counters.outcome.winner = BN_NONE;
    battle->spatial_index = bn_spatial_index_new();
    battle->hull_routes = bn_hull_route_cache_new();
    battle->pathfinder = bn_pathfinder_new(battle->terrain);
    return battle;
}

void bn_battle_free(BnBattle *battle)
{
    if (!battle)
        return;
    bn_pathfinder_free(battle->pathfinder);
    bn_hull_route_cache_free(battle->hull_routes);
    bn_spatial_index_free(battle->spatial_index);
    void *arrays[] = {battle->workers,        battle->needs,          battle->awake,
                      battle->blasts,         battle->events,         battle->shots,
                      battle->troops,         battle->cell_damage,    battle->modules,
                      battle->ships,          battle->ship_internals, battle->module_internals,
                      battle->troop_internals};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    bn_setup_unref(battle->setup);
    free(battle);
}

void bn_reserve_ships(BnBattle *battle, int32_t count)
{
    const int32_t previous_capacity = battle->capacity.ships;
    BN_RESERVE(battle->ships, battle->capacity.ships, count);
    BN_RESERVE(battle->ship_internals, battle->capacity.ship_internals, count);
    for (int32_t i = 0;
         battle->capacity.ships != previous_capacity && i < battle->counters.ship_count; i++)
        battle->ships[i].internal = &battle->ship_internals[i];
}

void bn_reserve_modules(BnBattle *battle, int32_t count)
{
    const int32_t previous_capacity = battle->capacity.modules;
    BN_RESERVE(battle->modules, battle->capacity.modules, count);
    BN_RESERVE(battle->module_internals, battle->capacity.module_internals, count);
    for (int32_t i = 0;
         battle->capacity.modules != previous_capacity && i < battle->counters.module_count; i++)
        battle->modules[i].internal = &battle->module_internals[i];
}

void bn_reserve_troops(BnBattle *battle, int32_t count)
{
    const int32_t previous_capacity = battle->capacity.troops;
    /* The extra item is the sentinel of bn_move_troops(). */
    BN_RESERVE(battle->troops, battle->capacity.troops, count + 1);
    BN_RESERVE(battle->troop_internals, battle->capacity.troop_internals, count + 1);
    for (int32_t i = 0;
         battle->capacity.troops != previous_capacity && i < battle->counters.troop_count; i++)
        battle->troops[i].internal = &battle->troop_internals[i];
}
