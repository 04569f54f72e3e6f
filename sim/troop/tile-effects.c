#include "troop/tile-effects.h"

#include "combat/damage.h"
#include "combat/tile-effects.h"
#include "path/mover.h"
#include "setup/ticks.h"
#include "state/events.h"
#include "state/terrain-state.h"
#include "troop/intent.h"

/* A teleport to a cell that the troop cannot occupy does nothing. */
static bool teleport_troop(BnBattle *battle, BnTroop *troop, BnCell to)
{
    const BnMover mover = bn_mover_make_for_troop(troop->stats);
    const BnTileRule *rule = bn_get_cell_rule(battle->terrain, to);
    if (bn_is_boat(troop->stats) ? !bn_mover_can_enter(&mover, rule) : rule->solid)
        return false;
    BnTerrainState *ground = &troop->internal->terrain;
    troop->position = bn_cell_get_centre(to);
    ground->cell = to;
    ground->waypoint_count = 0;
    /* Arriving on another teleport does not activate it. */
    const int32_t there = bn_find_standing_effect(battle, to);
    if (there != BN_NONE && bn_stats_get_effect(battle->stats, there)->teleport)
        ground->standing = (BnTileVisit){to, BN_NEVER};
    /* The route might cross the teleport again, in an endless loop. */
    if (ground->intent != BN_INTENT_STEER)
        bn_clear_intents(battle, troop);
    const BnRef ref = bn_make_troop_ref(battle, troop);
    bn_emit_event(battle, BN_EVENT_TELEPORT, ref, ref, troop->position);
    return true;
}

static bool apply_tile_effect(BnBattle *battle, BnTroop *troop, BnTileVisit *visit, BnCell cell,
                              int32_t index)
{
    const BnEffectStats *effect =
        bn_visit_tile(battle, visit, bn_make_troop_ref(battle, troop), cell,
                      bn_is_skyship(troop->stats) ? BN_NONE : index);
    if (!effect)
        return false;
    troop->health = bn_min(troop->health + effect->healing, troop->stats->health);
    if (effect->damage > 0)
        bn_damage_troop(battle, troop, effect->damage, bn_effect_source);
    return troop->state == BN_TROOP_DEAD ||
           (effect->teleport &&
            teleport_troop(battle, troop, (BnCell){effect->teleport_x, effect->teleport_y}));
}

bool bn_apply_standing_effect(BnBattle *battle, BnTroop *troop)
{
    const BnCell cell = troop->internal->terrain.cell;
    return apply_tile_effect(battle, troop, &troop->internal->terrain.standing, cell,
                             bn_find_standing_effect(battle, cell));
}

bool bn_apply_entry_effect(BnBattle *battle, BnTroop *troop, BnCell cell)
{
    return apply_tile_effect(battle, troop, &troop->internal->terrain.entering, cell,
                             bn_find_tile_effect(battle, cell, BN_EFFECT_ON_ENTER));
}
