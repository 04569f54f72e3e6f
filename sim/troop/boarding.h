/* How boarders reach and capture an enemy ship. */
#pragma once

#include "state/state.h"

/* Whether bn_update_boarder() controls this troop while it is aboard a ship. */
static inline bool bn_is_available_for_boarding(const BnTroop *troop)
{
    return bn_is_boarder(troop->stats) && troop->helm == BN_HELM_CAPTAIN &&
           (troop->job == BN_JOB_NONE || troop->job >= BN_JOB_BOARD);
}

/* Chooses the next action of a boarder in a hull cell. Returns true if it set a destination to
 * walk to, and false if the boarder paused, used an entry or left the ship. */
bool bn_update_boarder(BnBattle *battle, BnTroop *troop);
/* Makes a boarder on the terrain walk or jump to an enemy ship. Returns false if none is in
 * range. */
bool bn_board_from_terrain(BnBattle *battle, BnTroop *troop);
void bn_step_jump(BnBattle *battle, BnTroop *troop);

/* The ship that the troop should board, or NULL. */
BnShip *bn_choose_boarding_target(BnBattle *battle, const BnTroop *troop);
/* The entry nearest to `point`, in world coordinates, that leads to a bridge; or BN_NONE. */
int32_t bn_find_closest_entry(const BnBattle *battle, const BnShip *ship, BnPoint point);
/* Moves a boarder inside `ship` at `entry`. */
void bn_enter_enemy_ship(BnBattle *battle, BnTroop *troop, BnShip *ship, int32_t entry);
