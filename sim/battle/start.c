/* Creates a setup: places its units, and stores the result as the snapshot of tick 0. */
#include "ai/captain.h"
#include "core/allocate.h"
#include "setup/parts.h"
#include "setup/serialize.h"
#include "setup/validate.h"
#include "ship/placement.h"
#include "state/spawn.h"
#include "state/troop-placement.h"
#include "troop/deploy.h"

#include <assert.h>
#include <stdlib.h>

static bool report_unit_limit(BnSetupError *error, const BnSortKey *unit)
{
    return bn_set_error(error, unit->item, unit->index, NULL,
                        BN_TEXT("The battle has too many ships, modules or troops. Remove some."));
}

static bool place_troop(BnBattle *battle, const BnSortKey *unit, BnSetupError *error)
{
    BnSceneTroop placed = battle->setup->parts.troops[unit->index];
    if (!bn_find_troop_position(battle, &placed))
        return bn_set_error(error, BN_ITEM_TROOP, unit->index, NULL,
                            BN_TEXT("This unit is in rock, with no free cell nearby. Move it."));
    if (placed.side != BN_NONE && bn_stats_get_troop(battle->stats, placed.type)->ground.seats == 0)
        battle->counters.sides_with_units |= 1U << placed.side;
    return bn_spawn_troop(battle, &placed) != BN_NONE || report_unit_limit(error, unit);
}

static bool place_ship(BnBattle *battle, const BnSortKey *unit, BnSetupError *error)
{
    BnSceneShip placed = battle->setup->parts.ships[unit->index];
    if (!bn_setup_check_view(battle->setup, placed.blueprint, BN_ITEM_SHIP, unit->index, error))
        return false;
    if (!bn_has_capacity_for_ship(battle, battle->setup->hulls[placed.blueprint]))
        return report_unit_limit(error, unit);
    if (!bn_find_ship_position(battle, &placed))
        return bn_set_error(
            error, BN_ITEM_SHIP, unit->index, NULL,
            BN_TEXT(
                "There is no free position for this ship here, or no water deep enough. Move it."));
    bn_spawn_ship(battle, &placed);
    battle->counters.sides_with_units |= 1U << placed.side;
    battle->counters.sides_with_ships |= 1U << placed.side;
    return true;
}

/* Sorted by id, so that the order in the scene file has no effect. Troops are placed first, so
 * that the scene's troops precede housed ones. */
static bool place_units(BnBattle *battle, BnSetupError *error)
{
    const BnParts *parts = &battle->setup->parts;
    int32_t count = 0;
    BnSortKey *units = BN_NEW(BnSortKey, (size_t)parts->ship_count + parts->troop_count);
    for (int32_t i = 0; i < parts->ship_count; i++)
        units[count++] = (BnSortKey){parts->ships[i].id, BN_ITEM_SHIP, i};
    for (int32_t i = 0; i < parts->troop_count; i++)
        units[count++] = (BnSortKey){parts->troops[i].id, BN_ITEM_TROOP, i};
    bn_sort_keys(units, count);

    bool valid = true;
    for (int32_t i = 1; valid && i < count; i++)
        valid = units[i].key != units[i - 1].key ||
                bn_set_error(error, units[i].item, units[i].index, "id",
                             BN_TEXT("Another unit of the scene has this id. Give it its own."));
    for (int32_t i = 0; valid && i < count; i++)
        valid = units[i].item != BN_ITEM_TROOP || place_troop(battle, &units[i], error);
    for (int32_t i = 0; valid && i < count; i++)
        valid = units[i].item != BN_ITEM_SHIP || place_ship(battle, &units[i], error);
    free(units);
    return valid;
}

static bool create_start_snapshot(BnSetup *setup, BnSetupError *error)
{
    BnBattle *battle = bn_battle_new_empty(setup);
    bool valid = place_units(battle, error);
    if (valid) {
        for (int32_t i = 0; i < battle->counters.ship_count; i++)
            bn_update_captain(battle, &battle->ships[i], true);
        setup->start = bn_allocate_array(1, bn_battle_snapshot_size(battle));
        bn_battle_snapshot(battle, setup->start);
    }
    bn_battle_free(battle);
    return valid;
}

BnSetup *bn_setup_new(const BnParts *parts, BnSetupError *error)
{
    assert(parts && error);
    BnSetup *setup = bn_setup_prepare(parts, error);
    if (setup && !create_start_snapshot(setup, error)) {
        bn_setup_unref(setup);
        return NULL;
    }
    return setup;
}

BnSetup *bn_setup_load(const uint8_t *bytes, size_t size, BnSetupError *error)
{
    assert((bytes || size == 0) && error);
    BnParts parts = {0};
    BnSetup *setup =
        bn_parts_deserialize(bytes, size, &parts, error) ? bn_setup_new(&parts, error) : NULL;
    bn_parts_clear(&parts);
    return setup;
}
