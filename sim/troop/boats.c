#include "troop/boats.h"

#include "path/mover.h"
#include "setup/ticks.h"
#include "state/events.h"
#include "state/terrain-state.h"
#include "state/troop-state.h"

#include <stdlib.h>

bool bn_boat_is_free(const BnBattle *battle, const BnTroop *boat, int32_t side)
{
    const BnTerrainState *ground = &boat->internal->terrain;
    if (ground->rider_count >= boat->stats->ground.seats || !bn_is_on_terrain(boat) ||
        ground->stride || ground->intent == BN_INTENT_GO)
        return false;
    return !bn_are_enemies(side, boat->side) &&
           (ground->rider_count == 0 ||
            !bn_are_enemies(side, battle->troops[ground->next_rider].side));
}

bool bn_is_adjacent_to_boat(const BnBattle *battle, const BnTroop *troop, const BnTroop *boat)
{
    const BnCell here = bn_troop_get_cell(troop);
    const BnCell there = bn_troop_get_cell(boat);
    const int32_t dx = abs(there.x - here.x);
    const int32_t dy = abs(there.y - here.y);
    /* On a side map the water is one step below the bank. */
    return bn_is_side_view(battle) ? dx <= 1 && dy <= 1 : dx + dy <= 1;
}

void bn_embark_troop(BnBattle *battle, BnTroop *troop, BnTroop *boat)
{
    if (troop->state == BN_TROOP_ABOARD)
        bn_disembark_troop(battle, troop);
    bn_init_terrain_state(battle, boat);
    BnTerrainState *ground = &troop->internal->terrain;
    troop->state = BN_TROOP_ABOARD;
    ground->boat = (int32_t)(boat - battle->troops);
    if (ground->intent != BN_INTENT_EMBARK)
        ground->planned_boat = BN_NONE;
    ground->cell = boat->internal->terrain.cell;
    ground->stride = BN_STRIDE_NONE;
    ground->waypoint_count = ground->standing.next_tick = 0;
    ground->next_rider = boat->internal->terrain.next_rider;
    boat->internal->terrain.next_rider = (int32_t)(troop - battle->troops);
    boat->internal->terrain.rider_count++;
    ground->waits_until = boat->internal->terrain.waits_until =
        battle->counters.tick + bn_seconds_to_ticks(BN_BOARDING_TIME);
    bn_emit_event(battle, BN_EVENT_EMBARK, bn_make_troop_ref(battle, troop),
                  bn_make_troop_ref(battle, boat), boat->position);
}

void bn_carry_riders(BnBattle *battle, const BnTroop *boat)
{
    const bool moved = boat->velocity.x != 0 || boat->velocity.y != 0;
    const BnTroop *link = boat;
    for (int32_t i = 0; i < boat->internal->terrain.rider_count; i++) {
        BnTroop *rider = &battle->troops[link->internal->terrain.next_rider];
        if (moved) {
            rider->position = boat->position;
            rider->velocity = boat->velocity;
            rider->internal->terrain.cell = boat->internal->terrain.cell;
        }
        link = rider;
    }
}
