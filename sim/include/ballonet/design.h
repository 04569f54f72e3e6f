/* Derived stats and diagnostics of a hull, computed without a battle. */
#pragma once

#include "ballonet/hull.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Stats of the ship when undamaged, fully manned and supplied. Times are in seconds, and
 * INFINITY means unlimited. */
typedef struct {
    float cost;
    float health;
    float weight;
    float lift;
    float ceiling;        /* In cells above the ground; 0 if the ship cannot fly. */
    float speed;          /* In cells per second. */
    float turn_rate;      /* In degrees per second. */
    float turning_circle; /* Diameter at full speed, in top view. */
    BnPoint centre_of_mass;
    BnPoint centre_of_lift;

    int32_t crew_needed;
    int32_t crew_housed;
    int32_t boarders;
    int32_t aircraft;
    float launch_rate; /* Aircraft per minute. */

    int32_t stores[BN_SUPPLY_COUNT];
    float coal_time;
    float ammunition_time; /* With every gun firing. */
    float power_output;    /* Per second. */
    float power_drawn;     /* Per second, with every gun firing. */
    float power_reserve;

    int32_t gun_count;
    float range;          /* The captain's preferred distance to an enemy. */
    float anti_air;       /* Damage per second to troops. */
    float anti_air_cover; /* Fraction of all directions that guns can cover against troops. */
} BnDerivedStats;

/** Returns the stats of a hull when undamaged.
 * @param hull The hull. */
BnDerivedStats bn_hull_compute_derived_stats(const BnHull *hull);

/** Returns the damage of one shot to a large module.
 * @param weapon The weapon's stats.
 * @param armour The armour of the target's cells, or NULL for none. */
float bn_weapon_compute_shot_damage(const BnWeaponStats *weapon, const BnArmourStats *armour);

/** Returns a weapon's damage per second if every shot hits.
 * @param weapon The weapon's stats.
 * @param armour The armour of the target's cells, or NULL for none. */
float bn_weapon_compute_damage_rate(const BnWeaponStats *weapon, const BnArmourStats *armour);

/** Returns the damage per second of all of a hull's guns against ships, if every shot hits.
 * @param hull The hull.
 * @param armour The armour of the target's cells, or NULL for none. */
float bn_hull_compute_damage_rate(const BnHull *hull, const BnArmourStats *armour);

typedef enum {
    BN_HULL_EMPTY,
    BN_HULL_OVERLAP,
    BN_HULL_DISCONNECTED,
    BN_HULL_UNREACHABLE,
    BN_HULL_NO_AMMUNITION,
    BN_HULL_NO_COAL,
    BN_HULL_NO_POWER,
    BN_HULL_BLOCKED_MUZZLE,
    BN_HULL_NO_BRIDGE,
    BN_HULL_TOO_HEAVY,
    BN_HULL_TOO_FEW_CREW,
} BnHullDiagnosticKind;

typedef struct {
    BnHullDiagnosticKind kind;
    int32_t module;   /* Index into the hull's modules, or BN_NONE for the whole ship. */
    const char *text; /* Static message with a suggested fix, marked for translation. */
} BnHullDiagnostic;

/** Returns every diagnostic of a design. Release the array with free(). Only BN_HULL_EMPTY and
 * BN_HULL_OVERLAP prevent a battle.
 * @param hull The hull.
 * @param count Receives the number of items. */
BnHullDiagnostic *bn_hull_find_diagnostics(const BnHull *hull, int32_t *count);

/* The start cells of a walk: a BnSupply for the stores of that supply, or one of these. */
typedef enum { BN_FROM_QUARTERS = BN_SUPPLY_COUNT, BN_FROM_ENTRIES } BnWalkStart;

/** Computes the time that crew take to walk to each cell from the nearest start.
 * @param hull The hull.
 * @param start A BnSupply or a BnWalkStart.
 * @param seconds Receives `width * height` items; INFINITY for an unreachable cell. */
void bn_hull_compute_walking_times(const BnHull *hull, int32_t start, float *seconds);

/** Computes the damage when a module explodes, including chain reactions.
 * @param hull The hull.
 * @param module An index into the hull's modules.
 * @param damage Receives the health lost by each of the hull's modules. */
void bn_hull_compute_explosion_damage(const BnHull *hull, int32_t module, float *damage);

#ifdef __cplusplus
}
#endif
