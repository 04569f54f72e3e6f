/* The private members of a battle, and the accessors that all rules use. */
#pragma once

#include "ballonet/battle.h"
#include "ballonet/path.h"
#include "setup/layout.h"
#include "setup/setup.h"
#include "state/internal.h"

#define BN_NULL_REF ((BnRef){0})

typedef struct BnSpatialIndex BnSpatialIndex;
typedef struct BnHullRouteCache BnHullRouteCache;

/* The scalar part of the state. */
typedef struct {
    uint32_t seed;
    int32_t tick;
    int32_t next_order; /* Index into the order schedule. */
    BnOutcome outcome;
    uint32_t sides_with_ships; /* A bit for each side that started with ships. */
    uint32_t sides_with_units;
    int32_t ship_count;
    int32_t module_count;
    int32_t cell_count;
    int32_t troop_count;
    int32_t shot_count;
} BnBattleCounters;

/* The source unit, cause and weapon index of some damage. */
typedef struct {
    BnRef source;
    BnCause cause;
    int32_t weapon; /* Or BN_NONE. */
} BnDamageSource;

typedef struct {
    BnPoint centre;
    float strength;
    float falloff;
    BnDamageSource damage_source;
} BnBlast;

struct BnBattle {
    BnSetup *setup;
    const BnStats *stats;
    const BnTerrain *terrain;

    /* The state. Only spawning moves the arrays of ships, modules and troops. */
    BnBattleCounters counters;
    BnShip *ships;
    BnModule *modules;
    float *cell_damage;
    BnTroop *troops;
    BnShot *shots;
    /* Parallel to `ships`, `modules` and `troops`, whose `internal` members point into these. */
    BnShipInternal *ship_internals;
    BnModuleInternal *module_internals;
    BnTroopInternal *troop_internals;

    /* The remaining members are capacities, scratch buffers and caches, and are not part of
     * snapshots. */
    struct {
        int32_t ships;
        int32_t modules;
        int32_t cells;
        int32_t troops;
        int32_t shots;
        int32_t events;
        int32_t blasts;
        int32_t awake;
        int32_t needs;
        int32_t workers;
        int32_t ship_internals;
        int32_t module_internals;
        int32_t troop_internals;
    } capacity;
    BnEvent *events;
    int32_t event_count;
    BnBlast *blasts; /* Queued for this step. */
    int32_t blast_count;
    int32_t *awake; /* The troops that are due in this step. */
    int32_t awake_count;
    int32_t *workers; /* Scratch for dispatch: the troops that can take a job. */
    uint8_t *needs;   /* Scratch for dispatch: the need bits of each module. */
    bool has_losses;  /* A unit was lost in this step, so the battle may be over. */
    BnSpatialIndex *spatial_index;
    BnHullRouteCache *hull_routes;
    BnPathfinder *pathfinder;
};

static inline bool bn_is_side_view(const BnBattle *battle)
{
    return battle->terrain->view == BN_VIEW_SIDE;
}

/* Whether a task that runs every `period` ticks is due for unit `id`. The phase depends only on
 * the id, so adding a unit does not affect the others. */
static inline bool bn_is_periodic_task_due(const BnBattle *battle, BnUnitId id, uint32_t period)
{
    return ((uint32_t)battle->counters.tick + (uint32_t)id) % period == 0;
}

static inline bool bn_are_enemies(int32_t side, int32_t other)
{
    return side != other && side != BN_NONE && other != BN_NONE;
}

static inline BnRef bn_make_module_ref(const BnBattle *battle, const BnShip *ship, int32_t module)
{
    return (BnRef){BN_UNIT_SHIP, (int32_t)(ship - battle->ships), module};
}

static inline BnRef bn_make_ship_ref(const BnBattle *battle, const BnShip *ship)
{
    return bn_make_module_ref(battle, ship, BN_NONE);
}

static inline BnRef bn_make_troop_ref(const BnBattle *battle, const BnTroop *troop)
{
    return (BnRef){BN_UNIT_TROOP, (int32_t)(troop - battle->troops), BN_NONE};
}

static inline BnModule *bn_get_modules(const BnBattle *battle, const BnShip *ship)
{
    return battle->modules + ship->first_module;
}

/* For loops over a ship's modules, which would otherwise load each `internal` pointer. */
static inline BnModuleInternal *bn_get_module_internals(const BnBattle *battle, const BnShip *ship)
{
    return battle->module_internals + ship->first_module;
}

static inline BnTroop *bn_get_troop(const BnBattle *battle, int32_t index)
{
    return index == BN_NONE ? NULL : &battle->troops[index];
}

/* Iterates over the troops in and on `ship`. The body may remove the current troop from it. */
#define BN_FOR_EACH_ABOARD(troop, battle, ship)                                                    \
    for (BnTroop * (troop) = bn_get_troop((battle), (ship)->first_troop), *following;              \
         (troop) && (following = bn_get_troop((battle), (troop)->next_troop), true);               \
         (troop) = following)

/* Standing, manned and fuelled. */
static inline bool bn_module_is_working(const BnModule *module)
{
    return module->state == BN_MODULE_STANDING && module->idle != BN_IDLE_CREW &&
           module->idle != BN_IDLE_COAL;
}

/* Whether `cell`, which may be BN_NONE, belongs to a standing module. */
static inline bool bn_is_cell_intact(const BnBattle *battle, const BnShip *ship, int32_t cell)
{
    int32_t module = cell == BN_NONE ? BN_NONE : ship->hull->cells[cell].module;
    return module != BN_NONE && bn_get_modules(battle, ship)[module].state == BN_MODULE_STANDING;
}

/* Creates a battle with no units. */
BnBattle *bn_battle_new_empty(BnSetup *setup);

/* Each grows a public array and its internal array to hold `count` items, and updates the
 * `internal` pointers of the existing items. The caller sets those of new items. */
void bn_reserve_ships(BnBattle *battle, int32_t count);
void bn_reserve_modules(BnBattle *battle, int32_t count);
void bn_reserve_troops(BnBattle *battle, int32_t count);

static inline bool bn_ship_is_flying(const BnShip *ship)
{
    return bn_hull_may_fly(ship->hull) && ship->lift >= ship->weight;
}
