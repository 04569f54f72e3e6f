/* A snapshot is the counters and the state arrays, concatenated. */
#include "core/allocate.h"
#include "state/hull-routes.h"
#include "state/spatial-index.h"

#include <assert.h>
#include <string.h>

#define SECTION_COUNT 9

typedef struct {
    void *bytes;
    size_t size;
} Section;

static void list_sections(const BnBattle *battle, Section sections[SECTION_COUNT])
{
    const BnBattleCounters *counters = &battle->counters;
    sections[0] = (Section){(void *)counters, sizeof *counters};
    sections[1] = (Section){battle->ships, counters->ship_count * sizeof(BnShip)};
    sections[2] = (Section){battle->modules, counters->module_count * sizeof(BnModule)};
    sections[3] = (Section){battle->cell_damage, counters->cell_count * sizeof(float)};
    sections[4] = (Section){battle->troops, counters->troop_count * sizeof(BnTroop)};
    sections[5] = (Section){battle->shots, counters->shot_count * sizeof(BnShot)};
    sections[6] = (Section){battle->ship_internals, counters->ship_count * sizeof(BnShipInternal)};
    sections[7] =
        (Section){battle->module_internals, counters->module_count * sizeof(BnModuleInternal)};
    sections[8] =
        (Section){battle->troop_internals, counters->troop_count * sizeof(BnTroopInternal)};
}

size_t bn_battle_snapshot_size(const BnBattle *battle)
{
    Section sections[SECTION_COUNT];
    list_sections(battle, sections);
    size_t size = 0;
    for (int i = 0; i < SECTION_COUNT; i++)
        size += sections[i].size;
    return size;
}

void bn_battle_snapshot(const BnBattle *battle, void *bytes)
{
    assert(battle && bytes);
    Section sections[SECTION_COUNT];
    list_sections(battle, sections);
    char *next = bytes;
    for (int i = 0; i < SECTION_COUNT; next += sections[i++].size) {
        if (sections[i].size > 0)
            memcpy(next, sections[i].bytes, sections[i].size);
    }
}

/* The pointers in a snapshot refer to the battle and the setup that it was taken from. */
static void restore_pointers(BnBattle *battle)
{
    for (int32_t i = 0; i < battle->counters.ship_count; i++) {
        BnShip *ship = &battle->ships[i];
        assert(ship->blueprint < battle->setup->parts.blueprint_count);
        ship->internal = &battle->ship_internals[i];
        ship->hull = battle->setup->hulls[ship->blueprint];
    }
    for (int32_t i = 0; i < battle->counters.module_count; i++)
        battle->modules[i].internal = &battle->module_internals[i];
    for (int32_t i = 0; i < battle->counters.troop_count; i++) {
        battle->troops[i].internal = &battle->troop_internals[i];
        battle->troops[i].stats = bn_stats_get_troop(battle->stats, battle->troops[i].type);
    }
}

void bn_battle_restore(BnBattle *battle, const void *bytes)
{
    assert(battle && bytes);
    BnBattleCounters *counters = &battle->counters;
    memcpy(counters, bytes, sizeof *counters);
    bn_reserve_ships(battle, counters->ship_count);
    bn_reserve_modules(battle, counters->module_count);
    BN_RESERVE(battle->cell_damage, battle->capacity.cells, counters->cell_count);
    bn_reserve_troops(battle, counters->troop_count);
    BN_RESERVE(battle->shots, battle->capacity.shots, counters->shot_count);
    Section sections[SECTION_COUNT];
    list_sections(battle, sections);
    const char *next = bytes;
    for (int i = 0; i < SECTION_COUNT; next += sections[i++].size)
        memcpy(sections[i].bytes, next, sections[i].size);
    restore_pointers(battle);
    battle->event_count = 0;
    bn_hull_route_cache_clear(battle->hull_routes);
    bn_rebuild_spatial_index(battle);
}
