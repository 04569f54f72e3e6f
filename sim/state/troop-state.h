/* Troop predicates, and the state changes for entering and leaving ships. */
#pragma once

#include "state/state.h"

static inline bool bn_is_on_terrain(const BnTroop *troop)
{
    return troop->state == BN_TROOP_CLIMBING
               ? troop->ship == BN_NONE
               : troop->state >= BN_TROOP_STANDING && troop->state != BN_TROOP_DEAD;
}

static inline bool bn_is_on_attack_run(const BnTroop *troop)
{
    return troop->state == BN_TROOP_STRAFING || troop->state == BN_TROOP_INTERCEPTING;
}

static inline bool bn_has_limited_shots(const BnTroopStats *stats)
{
    return stats->flies && stats->shots > 0;
}

static inline bool bn_is_out_of_shots(const BnTroop *troop)
{
    return bn_has_limited_shots(troop->stats) && troop->gun.shots <= 0;
}

static inline BnPassage bn_troop_get_passage(const BnTroop *troop)
{
    return troop->state == BN_TROOP_CLIMBING ? BN_PASSAGE_OUTSIDE : BN_PASSAGE_INSIDE;
}

/* `state` is BN_TROOP_INSIDE, BN_TROOP_DOCKED or BN_TROOP_CLIMBING. */
void bn_enter_ship(BnBattle *battle, BnTroop *troop, BnShip *ship, int32_t cell,
                   BnTroopState state);
/* Cancels the troop's job, and stores its world position. The caller sets its new state. */
void bn_leave_ship(BnBattle *battle, BnTroop *troop);
/* Transfers a troop that is outside ships to the terrain rules. */
void bn_drop_to_terrain(BnBattle *battle, BnTroop *troop);

/* Keeps a troop in its hull cell for `ticks`. */
void bn_pause_troop(const BnBattle *battle, BnTroop *troop, int32_t ticks);
/* In blueprint coordinates: the current velocity, and the velocity over the last tick. */
BnPoint bn_troop_get_local_velocity(const BnBattle *battle, const BnTroop *troop);
BnPoint bn_troop_get_local_movement(const BnBattle *battle, const BnTroop *troop);
/* The standing cell nearest to `local`, in blueprint coordinates, that is usable for `passage`;
 * or BN_NONE. */
int32_t bn_find_nearest_hull_cell(const BnBattle *battle, const BnShip *ship, BnPoint local,
                                  BnPassage passage);
