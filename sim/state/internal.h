/* The unit state that is private to the simulation. Checkpoints hash its bytes, so all padding
 * is explicit. */
#pragma once

#include "ballonet/units.h"

#define BN_MAX_WAYPOINTS 6

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef enum { BN_INTENT_NONE, BN_INTENT_GO, BN_INTENT_EMBARK, BN_INTENT_STEER } BnIntent;

/* A troop moves between the centres of adjacent cells in two halves. */
typedef enum {
    BN_STRIDE_NONE,
    BN_STRIDE_LEAVING,
    BN_STRIDE_ALIGHTING, /* The first half of a move out of a boat. */
    BN_STRIDE_ARRIVING,
} BnStride;

/* The tile with an effect that a unit is on. */
typedef struct {
    BnCell cell;
    int32_t next_tick; /* When the effect repeats; 0 if there is no such tile. */
} BnTileVisit;

/* A troop's state on the terrain. Boats and riders are indices into the battle's troops. */
typedef struct {
    int32_t initialized; /* Whether the members below are set. */
    BnIntent intent;
    BnCell goal; /* A direction for BN_INTENT_STEER. */
    BnCell cell;
    BnCell next;
    BnStride stride;
    int32_t waypoint_count;
    BnCell waypoints[BN_MAX_WAYPOINTS]; /* The start of the route, in reverse order. */
    int32_t waits_until;
    int32_t padding; /* Keeps the size a multiple of 8. */
    float fatigue;   /* Stamina spent. */
    BnTileVisit standing;
    BnTileVisit entering;

    int32_t boat;         /* The boat that it is in, while its state is BN_TROOP_ABOARD. */
    int32_t alighted;     /* Whether it has left `boat` and not yet taken a step. */
    int32_t planned_boat; /* The next boat on its route, or BN_NONE. */
    BnCell dock;          /* The cell of `planned_boat` when the route was planned. */
    int32_t rider_count;  /* The number of troops in this boat. */
    int32_t next_rider;   /* For a boat, its first rider; for a rider, the next one. */
} BnTerrainState;

/* The captain of a ship on a top map. */
typedef struct {
    BnPoint waypoint;     /* The point that the ship steers toward. */
    float max_throttle;   /* Negative while the ship reverses away from `waypoint`. */
    int32_t pivots;       /* Whether it lacks the clearance to turn while moving. */
    int32_t bearing;      /* Of its target, in eighths of a turn from the bow. */
    int32_t plan_tick;    /* When it next chooses a waypoint. */
    BnPoint previous_bow; /* The bow's position at the last progress check. */
    int32_t check_tick;
    int32_t escape_count; /* Escape attempts since it last moved freely. */
    int32_t escape_until;
    float escape_throttle;
    float escape_rudder;

} BnTopCaptainState;

/* The build orders that a ship has accepted. */
typedef struct {
    int32_t queued_order_count; /* Orders not yet finished. */
    int32_t schedule_index;     /* The index of the first of them in the order schedule. */
    int32_t built_count;        /* Units of that order that have spawned. */
    float progress;             /* Cost spent on the next unit. */
} BnBuildQueue;

typedef struct {
    BnPoint inner_velocity; /* Its velocity before the minimum airspeed is applied. */
    BnPoint steering_point; /* The point that it accelerates toward. */
    BnPoint probe; /* The ground probe ahead. The other probe is at the flyer's position. */
    BnAvoidance avoidance;
    BnPoint line[2];      /* The start and end of its run, while strafing or intercepting. */
    BnPoint run;          /* The direction of that run. */
    float offset;         /* Where the line crosses the target, from 0 to 1. */
    float max_safe_y;     /* The largest y that is safe for the line. */
    int32_t is_returning; /* 1 once it is returning to refuel or rearm. */
    int32_t launch_tick;
    int32_t fuel_until; /* INT32_MAX if it needs no fuel. */
} BnFlight;

struct BnShipInternal {
    uint32_t random_counter; /* Always 0. Removing it would change the hashes. */
    BnPoint waypoint;        /* The next point on the route to the goal, in side view. */
    BnPoint detour;          /* The point that clears a dead end. Inactive while y is infinite. */
    int32_t stalled_tick_count; /* Ticks spent stationary with no line of fire, in side view. */
    float flank;           /* 1 while crossing to the right of its target, -1 to the left, or 0. */
    int32_t reverse_until; /* The tick until which it reverses after ramming. */
    int32_t launch_order_tick; /* The tick of its last launch order, or 0. */
    int32_t wake_tick;         /* The earliest wake tick of its modules. */
    uint32_t spawn_count;
    bool totals_dirty;         /* The totals must be recomputed. */
    bool needs_fragment_check; /* A module was lost since the last check for detached fragments. */
    uint8_t padding[2];
    BnTopCaptainState top_captain;
    BnTileVisit standing;
    BnBuildQueue build_queue;
};

struct BnModuleInternal {
    int32_t wake_tick;
    int32_t assigned_crew_count;             /* Crew at their posts or on their way to them. */
    int32_t repairer_count;                  /* Crew sent to repair it. */
    int32_t reserved_loads[BN_SUPPLY_COUNT]; /* Loads of its stock that crew are coming to fetch. */
    int32_t incoming_loads[BN_SUPPLY_COUNT]; /* Loads on their way to it. */
    int32_t next_launch_tick;
    int32_t manual_fire_until; /* A manually ordered volley is pending until this tick. */
    uint32_t random_counter;
    int32_t next_burn_tick;
};

struct BnTroopInternal {
    BnTerrainState terrain;
    uint32_t type_hash;
    int32_t wake_tick;      /* It sleeps until this tick. */
    int32_t next_scan_tick; /* When it next searches for a target. */
    uint32_t random_counter;
    int32_t last_cell; /* The start of the step that ended at `last_step_tick`. */
    int32_t last_step_tick;
    int32_t destination; /* The hull cell that it is moving to, or BN_NONE. */
    BnFlight flight;
};

#pragma GCC diagnostic pop
