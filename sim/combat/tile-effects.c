#include "combat/tile-effects.h"

#include "path/mover.h"
#include "setup/ticks.h"
#include "state/events.h"

int32_t bn_find_tile_effect(const BnBattle *battle, BnCell cell, BnEffectTrigger trigger)
{
    const int32_t effect = bn_get_cell_rule(battle->terrain, cell)->effect;
    const bool found =
        effect != BN_NONE && bn_stats_get_effect(battle->stats, effect)->trigger == trigger;
    return found ? effect : BN_NONE;
}

int32_t bn_find_standing_effect(const BnBattle *battle, BnCell cell)
{
    const int32_t effect = bn_find_tile_effect(battle, cell, BN_EFFECT_ON_STAND);
    const BnCell below = {cell.x, cell.y + 1};
    if (effect == BN_NONE && bn_is_side_view(battle) &&
        bn_get_cell_rule(battle->terrain, below)->solid)
        return bn_find_tile_effect(battle, below, BN_EFFECT_ON_STAND);
    return effect;
}

const BnEffectStats *bn_visit_tile(BnBattle *battle, BnTileVisit *visit, BnRef unit, BnCell cell,
                                   int32_t index)
{
    if (index == BN_NONE) {
        *visit = (BnTileVisit){0};
        return NULL;
    }
    if (bn_cells_are_equal(visit->cell, cell) && battle->counters.tick < visit->next_tick)
        return NULL;
    const BnEffectStats *effect = bn_stats_get_effect(battle->stats, index);
    *visit = (BnTileVisit){cell, effect->interval > 0
                                     ? battle->counters.tick + bn_seconds_to_ticks(effect->interval)
                                     : BN_NEVER};
    bn_emit_event(battle, BN_EVENT_EFFECT, unit, unit, bn_cell_get_centre(cell))->detail = index;
    return effect;
}
