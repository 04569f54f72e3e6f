/* Appends units to the state. Each call may move the battle's arrays, which invalidates pointers
 * into them. */
#pragma once

#include "state/state.h"

/* Whether the battle's limits allow another ship of this hull, with its housed troops. */
bool bn_has_capacity_for_ship(const BnBattle *battle, const BnHull *hull);

/* The maximum distance, in cells, that a unit is moved to find a free start position. */
#define BN_MAX_PLACEMENT_OFFSET 48

/* Appends a troop that has no position or state yet. Rules call bn_spawn_troop() instead. */
BnTroop *bn_add_troop(BnBattle *battle, BnUnitId id, int32_t type, int32_t side);
/* Appends a ship with its modules and housed troops, but no jobs or totals. Rules call
 * bn_spawn_ship() instead. */
BnShip *bn_add_ship(BnBattle *battle, const BnSceneShip *placed);
