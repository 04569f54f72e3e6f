/* A battle is a function of its setup and its seed. Only one thread may use it at a time. */
#pragma once

#include "ballonet/events.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BN_TICKS_PER_SECOND 60
#define BN_TICK_SECONDS (1.0F / BN_TICKS_PER_SECOND)
/* In cells per second squared. */
#define BN_GRAVITY 12.0F

typedef struct BnBattle BnBattle;

typedef enum {
    BN_REASON_NONE, /* The battle is not over. */
    BN_REASON_VICTORY,
    BN_REASON_ALL_DEFEATED,
    BN_REASON_TIME_LIMIT,
} BnReason;

typedef struct {
    BnReason reason;
    int32_t winner; /* A side index, or BN_NONE. */
} BnOutcome;

typedef enum {
    BN_PART_SHIPS,
    BN_PART_MODULES,
    BN_PART_TROOPS,
    BN_PART_SHOTS,
    BN_PART_COUNT
} BnPart;

typedef struct {
    uint64_t hashes[BN_PART_COUNT];
} BnCheckpoint;

/** Creates a battle at tick 0. Release it with bn_battle_free().
 * @param setup The setup. The battle holds a reference to it.
 * @param seed The seed of all random numbers. */
BnBattle *bn_battle_new(BnSetup *setup, uint32_t seed);

/** Creates an independent battle with the same state and no events.
 * @param battle The battle to copy. */
BnBattle *bn_battle_copy(const BnBattle *battle);

/** Frees a battle.
 * @param battle The battle, or NULL. */
void bn_battle_free(BnBattle *battle);

/** Simulates one tick. Once the battle is over, only clears the events and returns false.
 * @param battle The battle. */
bool bn_battle_step(BnBattle *battle);

/** Returns the battle's setup, without adding a reference.
 * @param battle The battle. */
BnSetup *bn_battle_get_setup(const BnBattle *battle);

/** Returns the battle's seed.
 * @param battle The battle. */
uint32_t bn_battle_get_seed(const BnBattle *battle);

/** Returns the number of ticks simulated so far.
 * @param battle The battle. */
int32_t bn_battle_tick(const BnBattle *battle);

/** Returns the outcome, whose reason is BN_REASON_NONE until the battle is over.
 * @param battle The battle. */
BnOutcome bn_battle_outcome(const BnBattle *battle);

/** Returns the keyword that files use.
 * @param reason A BnReason. */
const char *bn_reason_get_name(BnReason reason);

/** Returns the label for users, marked for translation.
 * @param reason A BnReason. */
const char *bn_reason_get_label(BnReason reason);

/** Returns the total health of a side's undefeated ships, or of its troops if it started with no
 * ships.
 * @param battle The battle.
 * @param side A side index, below BN_MAX_SIDES. */
float bn_battle_compute_strength(const BnBattle *battle, int32_t side);

/** Returns BN_REJECTION_NONE if the unit can obey an order in the current state, and otherwise
 * the reason. The simulation skips an order for the same reasons, except those for which
 * bn_rejection_is_advisory() is true. It does not change the state.
 * @param battle The battle.
 * @param order An order whose values are within the ranges of bn_order_table. `tick` is ignored. */
BnOrderRejection bn_battle_check_order(const BnBattle *battle, const BnOrder *order);

/** Returns a hash of each part of the state.
 * @param battle The battle. */
BnCheckpoint bn_battle_checkpoint(const BnBattle *battle);

/** Combines the hashes of a checkpoint into one.
 * @param checkpoint A result of bn_battle_checkpoint(). */
uint64_t bn_checkpoint_hash(const BnCheckpoint *checkpoint);

/** Returns the size in bytes of a snapshot of the current state.
 * @param battle The battle. */
size_t bn_battle_snapshot_size(const BnBattle *battle);

/** Writes the whole state, including the seed.
 * @param battle The battle.
 * @param bytes Receives bn_battle_snapshot_size() bytes. */
void bn_battle_snapshot(const BnBattle *battle, void *bytes);

/** Replaces the state with a snapshot, and clears the events.
 * @param battle The battle.
 * @param bytes A snapshot from this process. Its setup must equal the battle's, except for
 *     orders from the snapshot's tick on. */
void bn_battle_restore(BnBattle *battle, const void *bytes);

/* The arrays that these functions return are valid until the battle next changes. */

/** Returns the events of the last step.
 * @param battle The battle.
 * @param count Receives the number of items. */
const BnEvent *bn_battle_events(const BnBattle *battle, int32_t *count);

/** Returns all ships, including defeated ones.
 * @param battle The battle.
 * @param count Receives the number of items. */
const BnShip *bn_battle_ships(const BnBattle *battle, int32_t *count);

/** Returns all troops, including dead ones.
 * @param battle The battle.
 * @param count Receives the number of items. */
const BnTroop *bn_battle_get_troops(const BnBattle *battle, int32_t *count);

/** Returns the shots in flight.
 * @param battle The battle.
 * @param count Receives the number of items. */
const BnShot *bn_battle_get_shots(const BnBattle *battle, int32_t *count);

/** Returns the state of each module of the ship's hull.
 * @param battle The battle.
 * @param ship An item of bn_battle_ships(). */
const BnModule *bn_ship_get_modules(const BnBattle *battle, const BnShip *ship);

/** Returns the damage taken by each cell of the ship's hull.
 * @param battle The battle.
 * @param ship An item of bn_battle_ships(). */
const float *bn_ship_get_cell_damage(const BnBattle *battle, const BnShip *ship);

/** Finds a unit, dead or alive. The result's kind is BN_UNIT_NONE if there is none.
 * @param battle The battle.
 * @param id The unit's id. */
BnRef bn_battle_find_unit(const BnBattle *battle, BnUnitId id);

/** Returns the id of a unit, or 0 for the null reference.
 * @param battle The battle.
 * @param ref A reference into `battle`, or the null reference. */
BnUnitId bn_ref_get_id(const BnBattle *battle, BnRef ref);

/** Returns whether a reference is to a living troop, a standing module, or a ship that is not
 * gone.
 * @param battle The battle.
 * @param ref A reference into `battle`, or the null reference. */
bool bn_ref_is_alive(const BnBattle *battle, BnRef ref);

/** Returns the centre of a troop, module or ship, in world coordinates.
 * @param battle The battle.
 * @param ref A reference into `battle`, or the null reference. */
BnPoint bn_ref_get_position(const BnBattle *battle, BnRef ref);

/** Returns a troop's position in world coordinates, in any state.
 * @param battle The battle.
 * @param troop An item of bn_battle_get_troops(). */
BnPoint bn_troop_get_position(const BnBattle *battle, const BnTroop *troop);

/** Returns a troop's velocity over the last step, in world coordinates.
 * @param battle The battle.
 * @param troop An item of bn_battle_get_troops(). */
BnPoint bn_troop_get_velocity(const BnBattle *battle, const BnTroop *troop);

/** Returns a shot's position in world coordinates.
 * @param battle The battle.
 * @param shot An item of bn_battle_get_shots(). */
BnPoint bn_shot_get_position(const BnBattle *battle, const BnShot *shot);

/** Returns a troop's position in the blueprint coordinates of its ship.
 * @param battle The battle.
 * @param troop A troop whose `ship` is not BN_NONE. */
BnPoint bn_troop_get_local_position(const BnBattle *battle, const BnTroop *troop);

/** Writes the points that a crew member, boarder or flyer plans to pass, starting with its
 * position. Returns the number written.
 * @param battle The battle.
 * @param troop An item of bn_battle_get_troops().
 * @param points Receives the points, in world coordinates.
 * @param capacity The length of `points`. */
int32_t bn_troop_get_route(const BnBattle *battle, const BnTroop *troop, BnPoint *points,
                           int32_t capacity);

typedef enum { BN_GUN_READY, BN_GUN_RELOADING, BN_GUN_DISABLED } BnGunStatus;

/** Returns a gun's status. A gun that lacks ammunition or power is reloading; one that is
 * destroyed or unmanned is disabled.
 * @param battle The battle.
 * @param ship An item of bn_battle_ships().
 * @param index The gun's index in the hull's modules. */
BnGunStatus bn_ship_get_gun_status(const BnBattle *battle, const BnShip *ship, int32_t index);

#ifdef __cplusplus
}
#endif
