/* Finds the ships and troops near a point. Results depend only on the battle's state. */
#pragma once

#include "state/state.h"

BnSpatialIndex *bn_spatial_index_new(void);
void bn_spatial_index_free(BnSpatialIndex *spatial_index);
/* Clears the index, and inserts every unit. */
void bn_rebuild_spatial_index(BnBattle *battle);
/* Call these after a unit is added, moved or removed. */
void bn_index_ship(BnBattle *battle, const BnShip *ship);
void bn_index_troop(BnBattle *battle, const BnTroop *troop);

typedef struct {
    int32_t left;
    int32_t top;
    int32_t right; /* `right` and `bottom` are inclusive. */
    int32_t bottom;
} BnBuckets;

typedef struct {
    const BnBattle *battle;
    BnBox box;
    BnBuckets buckets;
    int32_t word;
    uint64_t bits;
} BnShipSearch;

/* bn_get_next_ship() returns each ship whose bounds overlap `box`, in index order, and then
 * NULL. */
BnShipSearch bn_search_ships(const BnBattle *battle, BnBox box);
BnShip *bn_get_next_ship(BnShipSearch *search);

/* The test must have no side effects, because the order of calls is unspecified. */
typedef bool (*BnTroopTest)(const BnBattle *battle, const BnTroop *troop, const void *data);

/* The nearest enemy of `side` outside ships that passes `test`, or NULL. A tie selects the lower
 * id. */
BnTroop *bn_find_nearest_enemy_troop(const BnBattle *battle, int32_t side, BnPoint centre,
                                     float radius, BnTroopTest test, const void *data);
/* The sorted indices of all troops outside ships within `radius`. Valid until the next troop
 * search. */
const int32_t *bn_find_troops_within(BnBattle *battle, BnPoint centre, float radius,
                                     int32_t *count);

/* The `number`th boat, from 0, in troop order and including destroyed ones; NULL after the last. */
BnTroop *bn_get_boat(const BnBattle *battle, int32_t number);

typedef bool (*BnShipTest)(BnBattle *battle, const BnShip *ship);

/* The index of the nearest undefeated enemy that passes `test`, or BN_NONE. `test` may be NULL. */
int32_t bn_find_nearest_enemy_ship(BnBattle *battle, int32_t side, BnPoint point, BnShipTest test);

static inline bool bn_is_enemy_ship(const BnShip *ship, int32_t side)
{
    return ship->state == BN_SHIP_FIGHTING && bn_are_enemies(side, ship->side);
}
