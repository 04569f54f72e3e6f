#include "state/terrain-state.h"

#include "path/mover.h"
#include "path/side-search.h"
#include "state/events.h"

void bn_init_terrain_state(const BnBattle *battle, BnTroop *troop)
{
    BnTerrainState *ground = &troop->internal->terrain;
    if (ground->initialized)
        return;
    ground->initialized = true;
    ground->planned_boat = BN_NONE;
    ground->cell = bn_point_to_cell(troop->position.x, troop->position.y);
    if (!bn_is_subject_to_gravity(battle, troop)) {
        troop->state = BN_TROOP_STANDING;
        return;
    }
    if (bn_get_cell_rule(battle->terrain, ground->cell)->solid) {
        ground->cell = bn_side_find_rest_cell(battle->terrain, ground->cell);
        troop->position.y = bn_cell_get_centre(ground->cell).y;
    }
    troop->state = BN_TROOP_FALLING;
}

void bn_set_intent(BnTroop *troop, BnIntent intent, BnCell goal)
{
    BnTerrainState *ground = &troop->internal->terrain;
    ground->intent = intent;
    ground->goal = goal;
    ground->waypoint_count = 0;
    ground->planned_boat = BN_NONE;
    ground->entering.next_tick = 0;
    troop->internal->wake_tick = 0;
}

void bn_push_waypoint(BnTroop *troop, BnCell cell)
{
    troop->internal->terrain.waypoints[troop->internal->terrain.waypoint_count++] = cell;
}

void bn_release_seat(BnBattle *battle, BnTroop *troop)
{
    BnTroop *boat = &battle->troops[troop->internal->terrain.boat];
    BnTroop *before = boat;
    while (&battle->troops[before->internal->terrain.next_rider] != troop)
        before = &battle->troops[before->internal->terrain.next_rider];
    before->internal->terrain.next_rider = troop->internal->terrain.next_rider;
    if (--boat->internal->terrain.rider_count > 0)
        return;
    /* An empty boat stays where it was left, so it returns from a cell that it has not yet
     * entered. */
    bn_set_intent(boat, BN_INTENT_NONE, boat->internal->terrain.cell);
    boat->internal->terrain.next = boat->internal->terrain.cell;
    boat->internal->terrain.stride =
        boat->internal->terrain.stride ? BN_STRIDE_ARRIVING : BN_STRIDE_NONE;
}

void bn_disembark_troop(BnBattle *battle, BnTroop *troop)
{
    const BnTroop *boat = &battle->troops[troop->internal->terrain.boat];
    bn_release_seat(battle, troop);
    troop->state = BN_TROOP_STANDING;
    troop->internal->terrain.alighted = true;
    troop->internal->wake_tick = 0;
    bn_emit_event(battle, BN_EVENT_DISEMBARK, bn_make_troop_ref(battle, troop),
                  bn_make_troop_ref(battle, boat), troop->position);
}
