/* A battle's ships, modules, troops and shots. These structs are the state itself: never write
 * them, and fetch them again after a step. A ship, module or troop keeps its index for the whole
 * battle, dead or alive. Speeds are in cells per second. */
#pragma once

#include "ballonet/hull.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Checkpoints hash the bytes of these structs, so all padding is explicit. Pointers, and members
 * that depend on the numbering of stat records, come first and are not hashed. */
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* Opaque state of the AI and of the scheduler. */
typedef struct BnShipInternal BnShipInternal;
typedef struct BnModuleInternal BnModuleInternal;
typedef struct BnTroopInternal BnTroopInternal;

typedef enum { BN_UNIT_NONE, BN_UNIT_SHIP, BN_UNIT_TROOP } BnUnitKind;

/* A ship, one of its modules, or a troop. All zeros is the null reference. */
typedef struct {
    BnUnitKind kind;
    int32_t index;
    int32_t module; /* Index into the hull's modules, or BN_NONE. */
} BnRef;

/* The firing state of a weapon. */
typedef struct {
    int32_t ready_tick; /* The tick from which it may fire. */
    int32_t remainder;  /* The sub-tick part of the reload delay, carried to the next volley. */
    int32_t barrel;     /* The next barrel to fire. */
    int32_t volley;     /* Shots per volley. */
    int32_t shots;      /* Shots loaded. */
    int32_t last_fired_tick; /* The tick of its last volley, or 0. */
    BnRef target;
    BnPoint direction; /* Of its last volley, as a unit vector in world coordinates. */
} BnGun;

typedef enum {
    BN_SHIP_FIGHTING,
    BN_SHIP_DISARMED, /* This and all later states count as defeated. */
    BN_SHIP_CAPTURED,
    BN_SHIP_WRECKED,
    BN_SHIP_SINKING,
    BN_SHIP_GONE, /* Sunk or broken up, and removed from the map. */
} BnShipState;

typedef enum {
    BN_HELM_CAPTAIN,
    BN_HELM_MOVE,
    BN_HELM_HOLD,
    BN_HELM_TURN,
    BN_HELM_RAM,
    BN_HELM_BOARD,
    BN_HELM_STEER,
} BnHelm;

/* Each ranges from -1 to 1. Positive is ahead, and clockwise. */
typedef struct {
    float throttle;
    float rudder;
} BnControls;

typedef struct {
    BnShipInternal *internal;
    const BnHull *hull;
    int32_t blueprint;
    int32_t first_module; /* Index into the battle's modules. */

    BnUnitId id;
    int32_t first_cell; /* Index into the battle's cell damage. */
    int32_t side;
    BnShipState state;
    int32_t state_since;
    int32_t captor; /* The side that captured it, or BN_NONE. */

    BnPoint position;
    BnPoint velocity;       /* The actual movement in the last step. */
    BnPoint momentum;       /* The velocity before collisions are resolved. */
    BnTransform transform;  /* Blueprint to world coordinates. `x_axis` is the heading. */
    BnBox extent;           /* Of the standing modules, in blueprint coordinates. */
    BnBox bounds;           /* Of the standing modules, in world coordinates. */
    BnPoint rotation_delta; /* In the last step, as a unit vector. Top view only. */
    float turn_degrees;     /* Progress of the current turn about. Side view only. */

    float health;
    float weight;
    float lift; /* This and the next four count working modules only. */
    float thrust;
    float turn;
    float pump;
    float power_output;
    float power;
    float power_reserve;
    float power_drawn; /* Total since the start of the battle. */
    float leak_area;   /* In cells. */
    float flood;       /* From 0 to 1. The ship sinks at 1. */
    float capture;     /* From 0 to 1. The ship is captured at 1. */
    int32_t fire_count;

    BnHelm helm;
    BnPoint goal;         /* The destination; a direction for BN_HELM_STEER and BN_HELM_TURN. */
    BnControls controls;  /* Top view only. */
    BnPoint aim;          /* The aim point, while `manual_aim` is set. */
    int32_t target;       /* Index of the ship that it attacks, or BN_NONE. */
    BnRef ordered_target; /* The preferred target, set by an order. */
    int32_t is_turning;   /* 1 during a turn about. Side view only. */
    int32_t last_collision_tick; /* Of a collision that caused damage. */

    int32_t first_troop;       /* Head of the list of troops in or on the ship. */
    int32_t intruder_count;    /* The number of enemies in that list. */
    BnRef attacker;            /* The source of the last damage. */
    int32_t last_damage_cause; /* A BnCause. */

    bool commanded; /* A bridge is working, or the ship needs none. */
    bool grounded;
    bool afloat;
    bool manual_aim;
    bool launches;
    bool boards;
    uint8_t padding[6];

} BnShip;

typedef enum { BN_MODULE_STANDING, BN_MODULE_DESTROYED, BN_MODULE_FALLEN } BnModuleState;

/* Why a standing module does not work. */
typedef enum {
    BN_IDLE_NONE,
    BN_IDLE_CREW,
    BN_IDLE_AMMUNITION,
    BN_IDLE_COAL,
    BN_IDLE_POWER,
    BN_IDLE_COUNT,
} BnIdle;

typedef struct {
    BnModuleInternal *internal;

    BnModuleState state;
    float health;
    float damage_taken;
    BnIdle idle;
    int32_t idle_since;
    int32_t idle_ticks[BN_IDLE_COUNT]; /* Up to `idle_since`; see bn_module_get_idle_ticks(). */

    int32_t crew_count;             /* Crew at their posts. */
    int32_t stock[BN_SUPPLY_COUNT]; /* Loads in a store. */
    int32_t coal_until;
    BnGun gun;

    float fire;     /* Intensity, from 0 to 1. */
    BnRef attacker; /* The source of the last damage, to which its fire and explosion are
                       attributed. */

    /* The tick when it was destroyed or detached, and its centre in world coordinates at that
     * tick. */
    int32_t lost_tick;
    BnPoint lost_position;
    uint32_t padding;
} BnModule;

typedef enum {
    BN_TROOP_INSIDE,
    BN_TROOP_DOCKED,   /* A flyer in its hangar. */
    BN_TROOP_CLIMBING, /* On the hull of `ship`, or on terrain if that is BN_NONE. */
    BN_TROOP_JUMPING,
    BN_TROOP_LAUNCHING,
    BN_TROOP_FLYING, /* To a point, or to an entry of the ship that it will board. */
    BN_TROOP_STRAFING,
    BN_TROOP_INTERCEPTING,
    BN_TROOP_RETURNING,
    BN_TROOP_CRASHING, /* Out of fuel. */
    BN_TROOP_STANDING,
    BN_TROOP_WALKING,
    BN_TROOP_WADING,
    BN_TROOP_SWIMMING,
    BN_TROOP_FALLING,
    BN_TROOP_ABOARD, /* In a boat. */
    BN_TROOP_SAILING,
    BN_TROOP_MOORED,
    BN_TROOP_DEAD,
} BnTroopState;

typedef enum {
    BN_JOB_NONE,
    BN_JOB_MAN,   /* Operate `module`. */
    BN_JOB_FETCH, /* Fetch `supply` from `store` for `module`. Water is for a fire. */
    BN_JOB_CARRY, /* Carry `supply` to `module`. */
    BN_JOB_REPAIR,
    BN_JOB_DEFEND,
    BN_JOB_BOARD,   /* Travel to the ship `target`. */
    BN_JOB_CAPTURE, /* Reach and hold the bridge `module`. */
} BnJob;

typedef enum {
    BN_AVOID_NONE,
    BN_AVOID_LEVEL,    /* Near the ground: no downward acceleration. */
    BN_AVOID_PULL_UP,  /* Very near the ground: slow down and climb. */
    BN_AVOID_DISABLED, /* Very near the target: neither rule applies. */
} BnAvoidance;

/* What an airborne troop steers for. Points are in world coordinates. */
typedef struct {
    BnPoint steering_point; /* The point that it accelerates toward. */
    BnPoint ground_probe;   /* The probe ahead of it. The other probe is at its own position. */
    BnAvoidance avoidance;
    BnPoint attack_line[2]; /* The start and end of its run, while strafing or intercepting. */
    int32_t fuel_until;     /* The tick at which its fuel runs out, or INT32_MAX. */
} BnFlightInfo;

typedef struct {
    BnTroopInternal *internal;
    const BnTroopStats *stats;
    int32_t type;
    uint32_t id_padding;

    BnUnitId id;
    int32_t side; /* Or BN_NONE. */
    BnTroopState state;
    float health;

    /* Valid outside ships only. bn_troop_get_position() and bn_troop_get_velocity() work in
     * every state. */
    BnPoint position;
    BnPoint velocity;

    /* In or on a ship, it moves from `cell` at `departure_tick` to `next_cell` at
     * `arrival_tick`. */
    int32_t ship; /* Or BN_NONE. */
    int32_t next_troop;
    int32_t cell;
    int32_t next_cell;
    int32_t departure_tick;
    int32_t arrival_tick;

    BnJob job;
    int32_t module;
    int32_t store;
    BnSupply supply;

    BnRef home; /* The module that houses it. */
    BnRef target;
    BnRef ordered_target; /* The preferred target, set by an order. */
    BnHelm helm;
    BnPoint goal; /* A flyer's destination; a direction for BN_HELM_STEER. */
    BnPoint aim;

    bool manual_aim;
    bool at_work; /* It has reached the cell of its job. */
    bool fire_requested;
    bool faces_left;

    BnGun gun;
    uint32_t padding;
} BnTroop;

typedef struct {
    int32_t weapon;

    BnPoint position; /* In the blueprint coordinates of `inside_ship`, if that is set. */
    BnPoint velocity;
    int32_t inside_ship; /* Or BN_NONE. */
    int32_t side;
    int32_t fired_tick;
    int32_t expiry_tick;
    int32_t skims; /* 1 if it flies low over the water of a top map, where dry land stops it. */
    BnRef source;
    BnRef target;
} BnShot;

#pragma GCC diagnostic pop

/** Returns the keyword that files use.
 * @param state Any value of its enum. */
const char *bn_ship_state_get_name(BnShipState state);

/** Returns the keyword that files use.
 * @param state Any value of its enum. */
const char *bn_troop_state_get_name(BnTroopState state);

/** Returns the label for users, marked for translation.
 * @param state Any value of its enum. */
const char *bn_ship_state_get_label(BnShipState state);

/** Returns the label for users, marked for translation.
 * @param state Any value of its enum. */
const char *bn_troop_state_get_label(BnTroopState state);

/** Returns the label for users, marked for translation.
 * @param job A BnJob. */
const char *bn_job_get_label(BnJob job);

/** Returns the label for users, marked for translation.
 * @param idle Below BN_IDLE_COUNT. */
const char *bn_idle_get_label(BnIdle idle);

/** Returns the label for users, marked for translation.
 * @param supply Below BN_SUPPLY_COUNT. */
const char *bn_supply_get_label(BnSupply supply);

/** Returns whether a troop is a flyer in the air.
 * @param troop An item of bn_battle_get_troops(). */
static inline bool bn_troop_is_airborne(const BnTroop *troop)
{
    return troop->state >= BN_TROOP_LAUNCHING && troop->state <= BN_TROOP_CRASHING;
}

/** Returns whether a troop is alive and not inside a ship, so that guns can target it.
 * @param troop An item of bn_battle_get_troops(). */
static inline bool bn_troop_is_outside(const BnTroop *troop)
{
    return troop->state >= BN_TROOP_CLIMBING && troop->state != BN_TROOP_DEAD;
}

/** Returns the total ticks that a module has been idle for one reason.
 * @param module An item of bn_ship_get_modules().
 * @param idle The reason, below BN_IDLE_COUNT.
 * @param tick The battle's current tick. */
static inline int32_t bn_module_get_idle_ticks(const BnModule *module, BnIdle idle, int32_t tick)
{
    return module->idle_ticks[idle] + (module->idle == idle ? tick - module->idle_since : 0);
}

/** Returns the point that a ship's captain is steering toward, in world coordinates.
 * @param ship An item of bn_battle_ships(). */
BnPoint bn_ship_get_waypoint(const BnShip *ship);

/** Returns the steering state of a flyer, which is meaningful while it is airborne.
 * @param troop An item of bn_battle_get_troops(). */
BnFlightInfo bn_troop_get_flight_info(const BnTroop *troop);

/** Returns the stamina that a troop has used, in seconds of swimming in the shallows.
 * @param troop An item of bn_battle_get_troops(). */
float bn_troop_get_fatigue(const BnTroop *troop);

/** Returns the index of the boat that a troop is in, or BN_NONE.
 * @param troop An item of bn_battle_get_troops(). */
int32_t bn_troop_get_boat(const BnTroop *troop);

/** Returns the number of troops in a boat; 0 for any other troop.
 * @param troop An item of bn_battle_get_troops(). */
int32_t bn_troop_get_rider_count(const BnTroop *troop);

#ifdef __cplusplus
}
#endif
