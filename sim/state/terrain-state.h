/* State changes for troops and boats on the terrain. */
#pragma once

#include "state/state.h"

static inline bool bn_is_boat(const BnTroopStats *stats)
{
    return stats->ground.seats > 0;
}

static inline bool bn_is_skyship(const BnTroopStats *stats)
{
    return bn_is_boat(stats) && stats->ground.travels & BN_TRAVELS_SOLID;
}

/* Whether the troop follows the ground of a side map, and can fall. */
static inline bool bn_is_subject_to_gravity(const BnBattle *battle, const BnTroop *troop)
{
    return bn_is_side_view(battle) && !bn_is_skyship(troop->stats);
}

/* The cell that the troop is in or is entering. */
static inline BnCell bn_troop_get_cell(const BnTroop *troop)
{
    const BnTerrainState *ground = &troop->internal->terrain;
    if (!ground->initialized || troop->state == BN_TROOP_FALLING)
        return bn_point_to_cell(troop->position.x, troop->position.y);
    return ground->stride == BN_STRIDE_NONE ? ground->cell : ground->next;
}

/* Initializes the terrain state of a troop that has just reached the terrain. Otherwise does
 * nothing. */
void bn_init_terrain_state(const BnBattle *battle, BnTroop *troop);
/* Replaces the troop's intent and wakes it. The current stride is finished first. */
void bn_set_intent(BnTroop *troop, BnIntent intent, BnCell goal);
/* Inserts `cell` as the next waypoint. */
void bn_push_waypoint(BnTroop *troop, BnCell cell);

/* Removes the troop from its boat, and leaves it in the boat's cell. */
void bn_disembark_troop(BnBattle *battle, BnTroop *troop);

/* Removes a rider from its boat's list. The caller sets its new state. */
void bn_release_seat(BnBattle *battle, BnTroop *troop);
