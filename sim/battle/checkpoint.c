/* Hashes of a battle's state.
 *
 * The members of a unit are hashed in a fixed order that interleaves its public and internal
 * structs. Changing that order changes every hash, and so needs a new BN_RULES_VERSION. */
#include "core/hash.h"
#include "state/state.h"

#include <assert.h>
#include <string.h>

/* Copies the members of `*record` from `first` to `last`, inclusive, to `next`, and advances it.
 * The size is a constant expression, so that the copy is inlined. */
#define APPEND(type, record, first, last)                                                          \
    (memcpy(next, (const char *)(record) + offsetof(type, first), RANGE_SIZE(type, first, last)),  \
     next += RANGE_SIZE(type, first, last))
#define RANGE_SIZE(type, first, last)                                                              \
    (offsetof(type, last) + sizeof(((type *)0)->last) - offsetof(type, first))

static uint64_t hash_ship(uint64_t hash, const BnShip *unit)
{
    const BnShipInternal *internal = unit->internal;
    char buffer[offsetof(BnShip, padding) - offsetof(BnShip, id) +
                offsetof(BnShipInternal, padding)];
    char *next = buffer;
    APPEND(BnShip, unit, id, captor);
    APPEND(BnShipInternal, internal, random_counter, random_counter);
    APPEND(BnShip, unit, position, goal);
    APPEND(BnShipInternal, internal, waypoint, detour);
    APPEND(BnShip, unit, controls, ordered_target);
    APPEND(BnShipInternal, internal, stalled_tick_count, reverse_until);
    APPEND(BnShip, unit, is_turning, intruder_count);
    APPEND(BnShipInternal, internal, launch_order_tick, launch_order_tick);
    APPEND(BnShip, unit, attacker, last_damage_cause);
    APPEND(BnShipInternal, internal, wake_tick, spawn_count);
    APPEND(BnShip, unit, commanded, boards);
    APPEND(BnShipInternal, internal, totals_dirty, needs_fragment_check);
    assert(next == buffer + sizeof buffer);

    /* The index into the order schedule changes when another unit is given an order. */
    BnShipInternal copy = *internal;
    copy.build_queue.schedule_index = 0;
    const size_t start = offsetof(BnShipInternal, top_captain);
    return bn_hash_members(bn_hash_members(hash, buffer, sizeof buffer),
                           (const char *)&copy + start, sizeof copy - start);
}

static uint64_t hash_module(uint64_t hash, const BnModule *unit)
{
    const BnModuleInternal *internal = unit->internal;
    char buffer[offsetof(BnModule, padding) - offsetof(BnModule, state) + sizeof *internal];
    static_assert(sizeof buffer % 8 == 0, "bn_hash_words() ignores a partial word");
    char *next = buffer;
    APPEND(BnModule, unit, state, damage_taken);
    APPEND(BnModuleInternal, internal, wake_tick, wake_tick);
    APPEND(BnModule, unit, idle, crew_count);
    APPEND(BnModuleInternal, internal, assigned_crew_count, repairer_count);
    APPEND(BnModule, unit, stock, stock);
    APPEND(BnModuleInternal, internal, reserved_loads, incoming_loads);
    APPEND(BnModule, unit, coal_until, coal_until);
    APPEND(BnModuleInternal, internal, next_launch_tick, random_counter);
    APPEND(BnModule, unit, gun, fire);
    APPEND(BnModuleInternal, internal, next_burn_tick, next_burn_tick);
    APPEND(BnModule, unit, attacker, lost_position);
    assert(next == buffer + sizeof buffer);
    return bn_hash_words(hash, buffer, sizeof buffer);
}

static uint64_t hash_troop(uint64_t hash, const BnTroop *unit)
{
    if (unit->state == BN_TROOP_DEAD)
        return bn_hash_word(hash, unit->id);
    const BnTroopInternal *internal = unit->internal;
    char buffer[offsetof(BnTroop, padding) - offsetof(BnTroop, id) + sizeof *internal];
    char *next = buffer;
    APPEND(BnTroop, unit, id, id);
    APPEND(BnTroopInternal, internal, terrain, type_hash);
    APPEND(BnTroop, unit, side, health);
    APPEND(BnTroopInternal, internal, wake_tick, random_counter);
    APPEND(BnTroop, unit, position, arrival_tick);
    APPEND(BnTroopInternal, internal, last_cell, destination);
    APPEND(BnTroop, unit, job, gun);
    APPEND(BnTroopInternal, internal, flight, flight);
    assert(next == buffer + sizeof buffer);
    return bn_hash_members(hash, buffer, sizeof buffer);
}

BnCheckpoint bn_battle_checkpoint(const BnBattle *battle)
{
    const BnBattleCounters *counters = &battle->counters;
    uint64_t ships =
        bn_hash_members(BN_PART_SHIPS + 1, &counters->outcome, sizeof counters->outcome);
    ships = bn_hash_word(ships, (uint32_t)counters->tick);
    for (int32_t i = 0; i < counters->ship_count; i++)
        ships = hash_ship(ships, &battle->ships[i]);
    uint64_t modules = BN_PART_MODULES + 1;
    for (int32_t i = 0; i < counters->module_count; i++)
        modules = hash_module(modules, &battle->modules[i]);
    uint64_t troops = BN_PART_TROOPS + 1;
    for (int32_t i = 0; i < counters->troop_count; i++)
        troops = hash_troop(troops, &battle->troops[i]);
    uint64_t shots = bn_hash_word(BN_PART_SHOTS + 1, 0);
    for (int32_t i = 0; i < counters->shot_count; i++)
        shots = bn_hash_members(shots, (const char *)&battle->shots[i] + offsetof(BnShot, position),
                                sizeof(BnShot) - offsetof(BnShot, position));
    return (BnCheckpoint){{ships, bn_hash_word(modules, 0), troops, shots}};
}

uint64_t bn_checkpoint_hash(const BnCheckpoint *checkpoint)
{
    return bn_hash_members(0, checkpoint->hashes, sizeof checkpoint->hashes);
}
