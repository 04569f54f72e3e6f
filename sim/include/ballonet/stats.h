/* The records in a pack's `stats/`. Their field tables give each member's meaning, unit, range
 * and default. `id`, the record's name in the pack, is the table's key. */
#pragma once

#include "ballonet/terrain.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BN_MAX_MODULE_SIZE 16
#define BN_MAX_BARRELS 32
/* The maximum number of divisors of any number up to BN_MAX_BARRELS. */
#define BN_MAX_PATTERNS 8

typedef enum {
    BN_DOOR_LEFT = 1 << 0,
    BN_DOOR_RIGHT = 1 << 1,
    BN_DOOR_TOP = 1 << 2,
    BN_DOOR_BOTTOM = 1 << 3,
} BnDoor;

typedef enum {
    BN_SUPPLY_AMMUNITION,
    BN_SUPPLY_COAL,
    BN_SUPPLY_WATER,
    BN_SUPPLY_COUNT,
} BnSupply;

/* A module's functions. A module with no other role has BN_ROLE_HULL. */
typedef enum {
    BN_ROLE_HULL = 1 << 0,
    BN_ROLE_RUDDER = 1 << 1,
    BN_ROLE_GUN = 1 << 2,
    BN_ROLE_LIFT = 1 << 3,
    BN_ROLE_ENGINE = 1 << 4,
    BN_ROLE_BRIDGE = 1 << 5,
    BN_ROLE_HANGAR = 1 << 6,
    BN_ROLE_STORE = 1 << 7,
    BN_ROLE_SHIPWRIGHT = 1 << 8,
} BnRole;

/* The cells that a boat or a hull can cross. The bit of each depth is `1 << depth`. */
typedef enum {
    BN_TRAVELS_LAND = 1 << BN_WATER_DRY,
    BN_TRAVELS_SURF = 1 << BN_WATER_SURF,
    BN_TRAVELS_SHALLOWS = 1 << BN_WATER_SHALLOWS,
    BN_TRAVELS_SEA = 1 << BN_WATER_SEA,
    BN_TRAVELS_OCEAN = 1 << BN_WATER_OCEAN,
    BN_TRAVELS_SOLID = BN_TRAVELS_OCEAN << 1,
} BnTravels;

/* Part of a troop's stats. A troop with seats is a boat. */
typedef struct {
    float wade_pace; /* This and `swim_pace` are fractions of the speed on land. */
    float swim_pace;
    float stamina;      /* Seconds of swimming in the shallows. */
    float stamina_rest; /* Seconds on land to recover from zero stamina. */
    int32_t step_height;
    int32_t safe_fall;
    float fall_damage;
    int32_t seats;
    uint32_t travels; /* BnTravels. Only boats use it. */
} BnGroundStats;

/* Part of a module's stats. */
typedef struct {
    float reach;
    float repair_rate; /* Health per second, for each boat or ship in reach. */
    float build_rate;  /* Cost per second. */
} BnShipwrightStats;

typedef enum { BN_EFFECT_ON_STAND, BN_EFFECT_ON_ENTER } BnEffectTrigger;

typedef struct {
    BnName id;
    BnEffectTrigger trigger;
    float interval; /* Seconds until it repeats on a unit that stays; 0 for never. */
    float damage;
    float healing;
    bool teleport;
    int32_t teleport_x;
    int32_t teleport_y;
} BnEffectStats;

typedef struct {
    BnName id;
    int32_t width;
    int32_t height;
    float health;
    float weight;
    float cost;
    bool armoured;
    bool tall;

    bool interior;
    bool entry;
    uint32_t doors;   /* BnDoor */
    uint32_t floors;  /* A bit for each row. */
    uint32_t ladders; /* A bit for each column. */

    int32_t crew;
    int32_t houses;
    int32_t housed;
    float launch_time;
    bool bridge;

    float lift;
    float thrust;
    float turn;
    float ram;
    float pump;
    float power;
    float power_reserve;

    int32_t stores[BN_SUPPLY_COUNT];
    float coal_time;
    int32_t ready_loads;

    int32_t weapon;
    float aim;
    BnPoints firepoints;

    float flammability;
    float burn;
    float explosion;
    float explosion_falloff;

    BnShipwrightStats shipwright;
} BnModuleStats;

typedef struct {
    BnName id;
    float piercing;
    float blast;
    float falloff;
    float incendiary;

    float range;
    float troop_range;
    float arc;
    float spread;
    float tracking_error;
    float speed;
    float gravity;

    int32_t barrels;
    int32_t volley;
    float reload;
    int32_t shots_per_load;
    float power;
} BnWeaponStats;

typedef struct {
    BnName id;
    float piercing;
    float blast;
    float weight;
    float cost;
} BnArmourStats;

typedef struct {
    BnName id;
    float health;
    float cost;
    float size;
    float speed;
    int32_t weapon;

    bool works;
    float repair;

    bool boards;
    float jump;
    float capture_time;

    bool flies;
    bool intercepts;
    float airspeed;
    float min_airspeed;
    float acceleration;
    float overshoot;
    float launch_speed;
    float launch_angle;
    float control_time;
    float fuel;
    int32_t shots;
    float rearm_time;
    float run_out;

    BnGroundStats ground;
} BnTroopStats;

/* The records of one kind. The kind's table gives the item size. */
typedef struct {
    const void *items;
    int32_t count;
} BnRecords;

/* All records, by BnKind. */
typedef struct {
    BnRecords kinds[BN_STAT_KIND_COUNT];
} BnStats;

/** Returns the field table of a kind of stat record. Every record starts with its `id`.
 * @param kind Below BN_STAT_KIND_COUNT. */
const BnTable *bn_stats_get_table(BnKind kind);

/** Returns one module record.
 * @param stats All stat records.
 * @param index An index into the records of BN_KIND_MODULE. */
static inline const BnModuleStats *bn_stats_get_module(const BnStats *stats, int32_t index)
{
    return (const BnModuleStats *)stats->kinds[BN_KIND_MODULE].items + index;
}

/** Returns one weapon record.
 * @param stats All stat records.
 * @param index An index into the records of BN_KIND_WEAPON. */
static inline const BnWeaponStats *bn_stats_get_weapon(const BnStats *stats, int32_t index)
{
    return (const BnWeaponStats *)stats->kinds[BN_KIND_WEAPON].items + index;
}

/** Returns one armour record.
 * @param stats All stat records.
 * @param index An index into the records of BN_KIND_ARMOUR. */
static inline const BnArmourStats *bn_stats_get_armour(const BnStats *stats, int32_t index)
{
    return (const BnArmourStats *)stats->kinds[BN_KIND_ARMOUR].items + index;
}

/** Returns one troop record.
 * @param stats All stat records.
 * @param index An index into the records of BN_KIND_TROOP. */
static inline const BnTroopStats *bn_stats_get_troop(const BnStats *stats, int32_t index)
{
    return (const BnTroopStats *)stats->kinds[BN_KIND_TROOP].items + index;
}

/** Returns one effect record.
 * @param stats All stat records.
 * @param index An index into the records of BN_KIND_EFFECT. */
static inline const BnEffectStats *bn_stats_get_effect(const BnStats *stats, int32_t index)
{
    return (const BnEffectStats *)stats->kinds[BN_KIND_EFFECT].items + index;
}

/** Returns whether a troop is a plane: a flyer that cannot hover.
 * @param troop The troop's stats. */
static inline bool bn_is_plane(const BnTroopStats *troop)
{
    return troop->flies && troop->min_airspeed > 0;
}

/** Returns the BnRole bits that follow from a module's stats.
 * @param stats All stat records.
 * @param module The module's stats. */
uint32_t bn_module_get_roles(const BnStats *stats, const BnModuleStats *module);

/* The volley sizes that a gun can use, in descending order. */
typedef struct {
    uint8_t count;
    uint8_t volleys[BN_MAX_PATTERNS];
} BnPatterns;

/** Returns the volley sizes that a gun can use.
 * @param barrels From 1 to BN_MAX_BARRELS. */
const BnPatterns *bn_get_firing_patterns(int32_t barrels);

/** Returns the largest usable volley size that is at most `requested`.
 * @param barrels From 1 to BN_MAX_BARRELS.
 * @param requested The volley size, or 0 for all barrels. */
int32_t bn_fit_volley(int32_t barrels, int32_t requested);

#ifdef __cplusplus
}
#endif
