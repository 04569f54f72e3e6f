/* Changes what a troop on the terrain, or the boat that it is in, is trying to do. */
#pragma once

#include "state/state.h"

/* Sets a new intent. A rider's boat stops until the rider has planned its route. */
void bn_redirect_troop(BnBattle *battle, BnTroop *troop, BnIntent intent, BnCell goal);
/* The boat that `troop` is in, or `troop` itself. */
BnTroop *bn_get_vehicle(const BnBattle *battle, BnTroop *troop);
/* Whether bn_send_troop() would find a route to `point`. */
bool bn_can_send_troop(const BnBattle *battle, const BnTroop *troop, BnPoint point);

/* Clears the intent of a troop or boat, and of all its riders. */
void bn_clear_intents(BnBattle *battle, BnTroop *troop);

/* Sets the troop's goal to `point`. It moves if there is a route. */
void bn_send_troop(BnBattle *battle, BnTroop *troop, BnPoint point);
