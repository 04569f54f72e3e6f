/* Shipwrights repair nearby ships and boats, and build the units in their queue. */
#pragma once

#include "state/state.h"

/* Ticks between a ship's shipwright and tile effect updates. */
#define BN_SHIPWRIGHT_PERIOD 6

/* A unit that is ready to spawn. `kind` says which of the other members applies. */
typedef struct {
    BnUnitKind kind;
    BnSceneShip ship;
    BnSceneTroop troop;
} BnSpawnRequest;

/* Whether a build order names a troop, or a blueprint for the map's view. */
bool bn_shipwright_can_build(const BnBattle *battle, const BnOrder *order);
/* Appends `order`, which must point into the setup's orders, to the ship's queue. */
void bn_shipwright_enqueue(BnBattle *battle, BnShip *ship, const BnOrder *order);
/* Repairs and builds for one period. Returns true and fills `request` if a unit is finished. */
bool bn_shipwright_step(BnBattle *battle, BnShip *ship, BnSpawnRequest *request);
/* Reports that the requested `unit` has spawned, and advances the queue. */
void bn_shipwright_finish_unit(BnBattle *battle, BnShip *ship, BnRef unit);
