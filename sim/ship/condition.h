/* A ship's totals, flooding and defeat. */
#pragma once

#include "state/state.h"

/* Advances the ship's power reserve and flooding by one tick, and removes an expired wreck. */
void bn_ship_update_condition(BnBattle *battle, BnShip *ship);
/* Drops detached fragments, recomputes the totals, and checks whether the ship is defeated. */
void bn_ship_update_totals(BnBattle *battle, BnShip *ship);
void bn_defeat_ship(BnBattle *battle, BnShip *ship, BnShipState state,
                    BnDamageSource damage_source);
