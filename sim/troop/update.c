#include "troop/update.h"

#include "combat/guns.h"
#include "core/allocate.h"
#include "state/spatial-index.h"
#include "state/troop-state.h"
#include "troop/boarding.h"
#include "troop/hull-movement.h"
#include "troop/intent.h"
#include "troop/sorties.h"
#include "troop/walking.h"

/* The ticks between enemy searches of an armed troop on the terrain, and their range in cells. */
#define SCAN_PERIOD 60
#define SIGHT_RANGE 30.0F

static bool is_walking_enemy(const BnBattle *battle, const BnTroop *troop, const void *data)
{
    return bn_is_on_terrain(troop);
}

/* An armed troop with no other order approaches an enemy that it cannot yet hit. */
static void seek_enemy(BnBattle *battle, BnTroop *troop)
{
    if (troop->stats->weapon == BN_NONE)
        return;
    BnRef enemy = troop->ordered_target;
    if (!bn_ref_is_alive(battle, enemy)) {
        const BnTroop *near = bn_find_nearest_enemy_troop(battle, troop->side, troop->position,
                                                          SIGHT_RANGE, is_walking_enemy, NULL);
        bool can_damage = bn_stats_get_weapon(battle->stats, troop->stats->weapon)->troop_range > 0;
        enemy = near && can_damage ? bn_make_troop_ref(battle, near) : BN_NULL_REF;
    }
    if (enemy.kind == BN_UNIT_NONE && troop->target.kind == BN_UNIT_NONE)
        return;
    bool closes = enemy.kind != BN_UNIT_NONE && troop->gun.target.kind == BN_UNIT_NONE;
    troop->target = enemy;
    bn_send_troop(battle, troop, closes ? bn_ref_get_position(battle, enemy) : troop->position);
}

static void step_on_terrain(BnBattle *battle, BnTroop *troop)
{
    bool fights = troop->helm == BN_HELM_CAPTAIN && troop->side != BN_NONE &&
                  troop->stats->ground.seats == 0 &&
                  (troop->stats->weapon != BN_NONE || troop->stats->boards);
    bn_step_terrain_troop(battle, troop);
    if (!fights || !bn_is_on_terrain(troop))
        return;
    if (troop->internal->next_scan_tick <= battle->counters.tick &&
        troop->state != BN_TROOP_FALLING && troop->state != BN_TROOP_ABOARD) {
        troop->internal->next_scan_tick = battle->counters.tick + SCAN_PERIOD;
        troop->internal->wake_tick = battle->counters.tick + 1;
        if (!troop->stats->boards || !bn_board_from_terrain(battle, troop))
            seek_enemy(battle, troop);
    }
    if (troop->internal->next_scan_tick > battle->counters.tick &&
        troop->internal->next_scan_tick < troop->internal->wake_tick)
        troop->internal->wake_tick = troop->internal->next_scan_tick;
}

static void step_troop(BnBattle *battle, BnTroop *troop)
{
    if (bn_troop_is_airborne(troop))
        bn_step_flyer(battle, troop);
    else if (troop->state == BN_TROOP_DOCKED)
        bn_step_docked_flyer(battle, troop);
    else if (troop->ship != BN_NONE)
        bn_step_hull_troop(battle, troop);
    else if (troop->state == BN_TROOP_JUMPING)
        bn_step_jump(battle, troop);
    else if (troop->state != BN_TROOP_DEAD)
        step_on_terrain(battle, troop);
}

void bn_move_troops(BnBattle *battle)
{
    int32_t tick = battle->counters.tick;
    int32_t count = 0;
    BN_RESERVE(battle->awake, battle->capacity.awake, battle->counters.troop_count);
    /* Most troops are asleep, so a sentinel that is always due saves a bounds check for each. */
    BnTroopInternal *end = battle->troop_internals + battle->counters.troop_count;
    end->wake_tick = 0;
    for (const BnTroopInternal *internal = battle->troop_internals;; internal++) {
        if (internal->wake_tick <= tick) {
            if (internal == end)
                break;
            const int32_t index = (int32_t)(internal - battle->troop_internals);
            battle->awake[count++] = index;
            step_troop(battle, &battle->troops[index]);
        }
    }
    battle->awake_count = count;
    /* The index is updated afterward, so that all searches during movement see the same one. */
    for (int32_t i = 0; i < count; i++)
        bn_index_troop(battle, &battle->troops[battle->awake[i]]);
}

void bn_fire_troops(BnBattle *battle)
{
    for (int32_t i = 0; i < battle->awake_count; i++) {
        BnTroop *troop = &battle->troops[battle->awake[i]];
        if (troop->stats->weapon == BN_NONE)
            continue;
        int32_t next = bn_step_troop_gun(battle, troop);
        if (next < troop->internal->wake_tick)
            troop->internal->wake_tick = next;
    }
}
