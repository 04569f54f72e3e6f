/* The view of a ship's or a troop's weapon that aiming and firing share. */
#pragma once

#include "state/state.h"

/* What a weapon is aimed at. Inside a ship, the vectors are in blueprint coordinates. */
typedef struct {
    BnRef target; /* BN_NULL_REF for a manually chosen point. */
    BnPoint point;
    BnPoint velocity;
} BnAimTarget;

/* A weapon that is about to fire. */
typedef struct {
    BnRef self;
    int32_t side;
    int32_t weapon_index;
    const BnWeaponStats *weapon;
    BnGun *gun;
    BnUnitId id; /* With `random_counter`, the input of its random numbers. */
    uint32_t *random_counter;

    BnPoint origin;
    BnPoint aim; /* The centre of its arc, in world coordinates. */
    float arc_cosine;
    const BnShip *mount; /* The ship that it is mounted on, or NULL. */
    int32_t inside;      /* The ship that a troop is inside, or BN_NONE. */
    BnRef ordered;       /* The preferred target, set by an order. */
    BnRef chosen;        /* The target of its captain or pilot. */
    bool spares_ships;
} BnShooter;

/* The downward acceleration of the weapon's shots outside ships. */
static inline float bn_get_shot_gravity(const BnBattle *battle, const BnWeaponStats *weapon)
{
    return bn_is_side_view(battle) ? weapon->gravity * BN_GRAVITY : 0;
}
