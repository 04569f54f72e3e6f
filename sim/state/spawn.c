#include "state/spawn.h"

#include "core/allocate.h"
#include "core/hash.h"
#include "setup/ticks.h"
#include "state/module-state.h"
#include "state/spatial-index.h"
#include "state/troop-state.h"

#include <assert.h>
#include <string.h>

/* A gun's first volley is delayed by up to this many ticks, to stagger a ship's guns. */
#define MAX_FIRST_VOLLEY_DELAY 45

BnTroop *bn_add_troop(BnBattle *battle, BnUnitId id, int32_t type, int32_t side)
{
    const BnTroopStats *stats = bn_stats_get_troop(battle->stats, type);
    bn_reserve_troops(battle, battle->counters.troop_count + 1);
    BnTroopInternal *internal = &battle->troop_internals[battle->counters.troop_count];
    *internal = (BnTroopInternal){.type_hash = bn_hash_name(&stats->id), .destination = BN_NONE};
    BnTroop *troop = &battle->troops[battle->counters.troop_count++];
    *troop = (BnTroop){
        .internal = internal,
        .stats = stats,
        .type = type,
        .id = id,
        .side = side,
        .health = stats->health,
        .ship = BN_NONE,
        .next_troop = BN_NONE,
        .module = BN_NONE,
        .store = BN_NONE,
    };
    if (stats->weapon != BN_NONE) {
        const BnWeaponStats *weapon = bn_stats_get_weapon(battle->stats, stats->weapon);
        troop->gun.volley = bn_fit_volley(weapon->barrels, weapon->volley);
    }
    return troop;
}

bool bn_has_capacity_for_ship(const BnBattle *battle, const BnHull *hull)
{
    return battle->counters.ship_count < BN_MAX_SHIPS &&
           battle->counters.module_count + hull->module_count <= BN_MAX_BATTLE_MODULES &&
           battle->counters.cell_count + bn_hull_get_cell_count(hull) <= BN_MAX_BATTLE_CELLS &&
           battle->counters.troop_count + hull->troop_count <= BN_MAX_TROOPS;
}

static void init_module(BnBattle *battle, BnShip *ship, int32_t index, int32_t volley)
{
    const BnHullModule *part = &ship->hull->modules[index];
    BnModule *module = &bn_get_modules(battle, ship)[index];
    int32_t tick = battle->counters.tick;
    BnModuleInternal *internal = &bn_get_module_internals(battle, ship)[index];
    *internal = (BnModuleInternal){0};
    *module = (BnModule){.internal = internal, .health = part->stats->health, .idle_since = tick};
    memcpy(module->stock, part->stats->stores, sizeof module->stock);
    if (part->stats->coal_time > 0)
        module->coal_until =
            tick + part->stats->ready_loads * bn_seconds_to_ticks(part->stats->coal_time);
    if (part->weapon) {
        module->gun.volley = bn_gun_get_initial_volley(part, volley);
        module->gun.shots = part->weapon->shots_per_load > 0 ? bn_gun_get_capacity(part) : 0;
        module->gun.ready_tick =
            tick + (int32_t)(bn_hash_word(0, part->placement.id) % MAX_FIRST_VOLLEY_DELAY);
        module->gun.direction = bn_vector_to_world(&ship->transform, part->aim);
    }
    bn_update_module_idle(battle, ship, index);
}

static void add_housed_troops(BnBattle *battle, BnShip *ship, int32_t index)
{
    const BnHullModule *part = &ship->hull->modules[index];
    const BnTroopStats *stats = bn_get_housed_troop(battle->stats, part->stats);
    if (!stats)
        return;
    bool docks = bn_is_aircraft(stats);
    int32_t cell = docks || part->post == BN_NONE
                       ? bn_hull_get_cell_at(ship->hull, bn_box_get_centre(part->box))
                       : part->post;
    BnUnitId module_id = bn_derive_id(ship->id, part->placement.id);
    for (int32_t i = 0; i < part->stats->housed; i++) {
        BnTroop *troop =
            bn_add_troop(battle, bn_derive_id(module_id, i), part->stats->houses, ship->side);
        troop->home = bn_make_module_ref(battle, ship, index);
        /* Distribute the troops along the floor of the module. */
        int32_t own = cell;
        if (!docks && part->stats->interior)
            own += part->placement.x - ship->hull->left - cell % ship->hull->width +
                   i % part->stats->width;
        bn_enter_ship(battle, troop, ship, own, docks ? BN_TROOP_DOCKED : BN_TROOP_INSIDE);
        bn_index_troop(battle, troop);
    }
}

static BnShip *append_ship(BnBattle *battle, const BnSceneShip *placed, const BnHull *hull)
{
    BnBattleCounters *counters = &battle->counters;
    int32_t cell_count = bn_hull_get_cell_count(hull);
    bn_reserve_ships(battle, counters->ship_count + 1);
    bn_reserve_modules(battle, counters->module_count + hull->module_count);
    BN_RESERVE(battle->cell_damage, battle->capacity.cells, counters->cell_count + cell_count);
    memset(battle->cell_damage + counters->cell_count, 0, cell_count * sizeof *battle->cell_damage);
    BnShipInternal *internal = &battle->ship_internals[counters->ship_count];
    *internal = (BnShipInternal){.waypoint = placed->position, .detour.y = INFINITY};
    BnShip *ship = &battle->ships[counters->ship_count++];
    *ship = (BnShip){
        .internal = internal,
        .hull = hull,
        .blueprint = placed->blueprint,
        .first_module = counters->module_count,
        .id = placed->id,
        .first_cell = counters->cell_count,
        .side = placed->side,
        .state_since = counters->tick,
        .captor = BN_NONE,
        .position = placed->position,
        .transform = bn_hull_make_scene_transform(hull, placed),
        .goal = placed->position,
        .rotation_delta = {1, 0},
        .target = BN_NONE,
        .first_troop = BN_NONE,
        .launches = placed->launches,
        .boards = placed->boards,
    };
    counters->module_count += hull->module_count;
    counters->cell_count += cell_count;
    return ship;
}

BnShip *bn_add_ship(BnBattle *battle, const BnSceneShip *placed)
{
    const BnHull *hull = battle->setup->hulls[placed->blueprint];
    assert(bn_has_capacity_for_ship(battle, hull));
    BnShip *ship = append_ship(battle, placed, hull);
    for (int32_t i = 0; i < hull->module_count; i++)
        init_module(battle, ship, i, placed->volley);
    for (int32_t i = 0; i < hull->module_count; i++)
        add_housed_troops(battle, ship, i);
    return ship;
}
