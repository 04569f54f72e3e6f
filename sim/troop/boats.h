/* Entering boats, and carrying their riders. */
#pragma once

#include "state/state.h"

/* Whether `boat` is stationary, and has a seat for a troop of `side`. */
bool bn_boat_is_free(const BnBattle *battle, const BnTroop *boat, int32_t side);

/* Whether the troop can step into `boat` from its current cell. */
bool bn_is_adjacent_to_boat(const BnBattle *battle, const BnTroop *troop, const BnTroop *boat);
void bn_embark_troop(BnBattle *battle, BnTroop *troop, BnTroop *boat);

/* Moves the riders of `boat` to its position. */
void bn_carry_riders(BnBattle *battle, const BnTroop *boat);
