#include "state/troop-placement.h"

#include "core/nearest-cell.h"
#include "path/mover.h"
#include "path/side-search.h"
#include "state/spawn.h"
#include "state/terrain-state.h"

/* A boat placed within this many cells of navigable water is moved onto it. */
#define MAX_BEACH_OFFSET 2

bool bn_is_safe_spawn_cell(const BnBattle *battle, const BnTroopStats *type, BnCell cell)
{
    const BnMover mover = bn_mover_make_for_troop(type);
    const BnTileRule *rule = bn_get_cell_rule(battle->terrain, cell);
    if (!bn_terrain_contains(battle->terrain, cell.x, cell.y) || rule->solid)
        return false;
    if (type->flies && !bn_is_boat(type))
        return true;
    return bn_mover_can_enter(&mover, rule) && (bn_is_boat(type) || !bn_rule_is_deep(rule)) &&
           (!bn_is_side_view(battle) || bn_side_is_rest_cell(battle->terrain, cell));
}

typedef struct {
    const BnBattle *battle;
    const BnTroopStats *type;
} SpawnQuery;

static bool accepts_spawn_cell(BnCell cell, const void *data)
{
    const SpawnQuery *query = data;
    return bn_is_safe_spawn_cell(query->battle, query->type, cell);
}

bool bn_find_troop_position(const BnBattle *battle, BnSceneTroop *placed)
{
    const BnTroopStats *type = bn_stats_get_troop(battle->stats, placed->type);
    const bool flies = bn_is_boat(type) ? bn_is_skyship(type) : type->flies;
    BnCell cell = bn_point_to_cell(placed->position.x, placed->position.y);
    const bool in_rock = bn_get_cell_rule(battle->terrain, cell)->solid;
    const bool beached = bn_is_boat(type) && !bn_is_safe_spawn_cell(battle, type, cell);
    if (flies || bn_is_side_view(battle) || (!in_rock && !beached))
        return true;
    if (!bn_find_nearest_cell(placed->position,
                              in_rock ? BN_MAX_PLACEMENT_OFFSET : MAX_BEACH_OFFSET,
                              accepts_spawn_cell, &(SpawnQuery){battle, type}, &cell))
        return !in_rock;
    placed->position = bn_cell_get_centre(cell);
    return true;
}
