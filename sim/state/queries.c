/* Read-only access to a battle. */
#include "state/troop-state.h"

#include <assert.h>

BnSetup *bn_battle_get_setup(const BnBattle *battle)
{
    return battle->setup;
}

uint32_t bn_battle_get_seed(const BnBattle *battle)
{
    return battle->counters.seed;
}

int32_t bn_battle_tick(const BnBattle *battle)
{
    return battle->counters.tick;
}

BnOutcome bn_battle_outcome(const BnBattle *battle)
{
    return battle->counters.outcome;
}

const BnEvent *bn_battle_events(const BnBattle *battle, int32_t *count)
{
    *count = battle->event_count;
    return battle->events;
}

const BnShip *bn_battle_ships(const BnBattle *battle, int32_t *count)
{
    *count = battle->counters.ship_count;
    return battle->ships;
}

const BnTroop *bn_battle_get_troops(const BnBattle *battle, int32_t *count)
{
    *count = battle->counters.troop_count;
    return battle->troops;
}

const BnShot *bn_battle_get_shots(const BnBattle *battle, int32_t *count)
{
    *count = battle->counters.shot_count;
    return battle->shots;
}

const BnModule *bn_ship_get_modules(const BnBattle *battle, const BnShip *ship)
{
    return bn_get_modules(battle, ship);
}

const float *bn_ship_get_cell_damage(const BnBattle *battle, const BnShip *ship)
{
    return battle->cell_damage + ship->first_cell;
}

BnUnitId bn_ref_get_id(const BnBattle *battle, BnRef ref)
{
    if (ref.kind == BN_UNIT_NONE)
        return 0;
    return ref.kind == BN_UNIT_SHIP ? battle->ships[ref.index].id : battle->troops[ref.index].id;
}

/* The scene's units come first in their array, sorted by id. */
static BnRef find_unit_of_kind(const BnBattle *battle, BnUnitKind kind, int32_t placed,
                               int32_t count, BnUnitId id)
{
    BnRef ref = {kind, placed, BN_NONE};
    if (id <= BN_MAX_ID) {
        int32_t low = 0;
        for (int32_t high = placed; low < high;) {
            ref.index = (low + high) / 2;
            if (bn_ref_get_id(battle, ref) < id)
                low = ref.index + 1;
            else
                high = ref.index;
        }
        ref.index = low;
        count = low < placed ? low + 1 : low;
    }
    while (ref.index < count && bn_ref_get_id(battle, ref) != id)
        ref.index++;
    return ref.index < count ? ref : BN_NULL_REF;
}

BnRef bn_battle_find_unit(const BnBattle *battle, BnUnitId id)
{
    const BnParts *parts = &battle->setup->parts;
    BnRef ship =
        find_unit_of_kind(battle, BN_UNIT_SHIP, parts->ship_count, battle->counters.ship_count, id);
    if (ship.kind != BN_UNIT_NONE)
        return ship;
    return find_unit_of_kind(battle, BN_UNIT_TROOP, parts->troop_count,
                             battle->counters.troop_count, id);
}

bool bn_ref_is_alive(const BnBattle *battle, BnRef ref)
{
    if (ref.kind != BN_UNIT_SHIP)
        return ref.kind == BN_UNIT_TROOP && battle->troops[ref.index].state != BN_TROOP_DEAD;
    const BnShip *ship = &battle->ships[ref.index];
    if (ref.module == BN_NONE)
        return ship->state != BN_SHIP_GONE;
    return bn_get_modules(battle, ship)[ref.module].state == BN_MODULE_STANDING;
}

BnPoint bn_ref_get_position(const BnBattle *battle, BnRef ref)
{
    if (ref.kind != BN_UNIT_SHIP)
        return ref.kind == BN_UNIT_TROOP ? bn_troop_get_position(battle, &battle->troops[ref.index])
                                         : (BnPoint){0};
    const BnShip *ship = &battle->ships[ref.index];
    if (ref.module == BN_NONE)
        return ship->position;
    return bn_point_to_world(&ship->transform,
                             bn_box_get_centre(ship->hull->modules[ref.module].box));
}

BnPoint bn_troop_get_position(const BnBattle *battle, const BnTroop *troop)
{
    if (troop->ship == BN_NONE)
        return troop->position;
    return bn_point_to_world(&battle->ships[troop->ship].transform,
                             bn_troop_get_local_position(battle, troop));
}

BnPoint bn_troop_get_velocity(const BnBattle *battle, const BnTroop *troop)
{
    if (troop->ship == BN_NONE)
        return troop->velocity;
    const BnShip *ship = &battle->ships[troop->ship];
    BnPoint arm =
        bn_vector_to_world(&ship->transform, bn_subtract(bn_troop_get_local_position(battle, troop),
                                                         ship->hull->centre));
    BnPoint swept = bn_subtract(arm, bn_rotate_inverse(arm, ship->rotation_delta));
    BnPoint own = bn_vector_to_world(&ship->transform, bn_troop_get_local_movement(battle, troop));
    return bn_add_scaled(bn_add(ship->velocity, bn_rotate_inverse(own, ship->rotation_delta)),
                         swept, BN_TICKS_PER_SECOND);
}

BnPoint bn_shot_get_position(const BnBattle *battle, const BnShot *shot)
{
    if (shot->inside_ship == BN_NONE)
        return shot->position;
    return bn_point_to_world(&battle->ships[shot->inside_ship].transform, shot->position);
}

BnGunStatus bn_ship_get_gun_status(const BnBattle *battle, const BnShip *ship, int32_t index)
{
    assert(index >= 0 && index < ship->hull->module_count);
    const BnModule *module = &bn_get_modules(battle, ship)[index];
    if (!bn_module_is_working(module) || ship->state != BN_SHIP_FIGHTING)
        return BN_GUN_DISABLED;
    bool waits = module->idle != BN_IDLE_NONE || module->gun.ready_tick > battle->counters.tick;
    return waits ? BN_GUN_RELOADING : BN_GUN_READY;
}

BnPoint bn_ship_get_waypoint(const BnShip *ship)
{
    return ship->hull->view == BN_VIEW_TOP ? ship->internal->top_captain.waypoint
                                           : ship->internal->waypoint;
}

BnFlightInfo bn_troop_get_flight_info(const BnTroop *troop)
{
    const BnFlight *flight = &troop->internal->flight;
    return (BnFlightInfo){flight->steering_point,
                          flight->probe,
                          flight->avoidance,
                          {flight->line[0], flight->line[1]},
                          flight->fuel_until};
}

float bn_troop_get_fatigue(const BnTroop *troop)
{
    return troop->internal->terrain.fatigue;
}

int32_t bn_troop_get_boat(const BnTroop *troop)
{
    return troop->state == BN_TROOP_ABOARD ? troop->internal->terrain.boat : BN_NONE;
}

int32_t bn_troop_get_rider_count(const BnTroop *troop)
{
    return troop->internal->terrain.rider_count;
}
