#include "ship/condition.h"

#include "combat/damage.h"
#include "setup/ticks.h"
#include "state/events.h"
#include "state/spatial-index.h"

#include <stdlib.h>

/* A module below this fraction of its health leaks at half the rate of a destroyed one. */
#define LEAK_HEALTH_FRACTION 0.5F
/* The flooding time of a vessel in which every cell leaks. */
#define FLOOD_SECONDS 4.0F
/* The flooding time of any other ship that is in the water. */
#define SWAMP_SECONDS 8.0F
/* The time until a wrecked or sinking ship is removed. */
#define WRECK_SECONDS 5.0F

static float get_leak_area(const BnShip *ship, const BnHullModule *part, const BnModule *module)
{
    const BnHull *hull = ship->hull;
    float wet = hull->view == BN_VIEW_TOP
                    ? (float)part->stats->height
                    : bn_clamp(part->box.bottom - hull->waterline, 0, (float)part->stats->height);
    if (module->state != BN_MODULE_STANDING)
        return wet * (float)part->stats->width;
    return module->health < LEAK_HEALTH_FRACTION * part->stats->health
               ? wet * (float)part->stats->width / 2
               : 0;
}

static void add_output(BnShip *ship, const BnModuleStats *stats)
{
    ship->lift += stats->lift;
    ship->thrust += stats->thrust;
    ship->turn += stats->turn;
    ship->pump += stats->pump;
    ship->power_output += stats->power;
    ship->commanded |= stats->bridge;
}

/* Returns the union of the roles of the standing modules. */
static uint32_t sum_modules(BnBattle *battle, BnShip *ship)
{
    const BnHull *hull = ship->hull;
    const BnModule *modules = bn_get_modules(battle, ship);
    uint32_t roles = 0;
    BnBox extent = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    float weight = 0;
    float health = 0;
    float power_reserve = 0;
    ship->lift = ship->thrust = ship->turn = ship->pump = 0;
    ship->power_output = ship->leak_area = 0;
    ship->commanded = !bn_hull_needs_bridge(hull);
    for (int32_t i = 0; hull->kind == BN_SHIP_VESSEL && i < hull->module_count; i++)
        ship->leak_area += get_leak_area(ship, &hull->modules[i], &modules[i]);
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnHullModule *part = &hull->modules[i];

        if (modules[i].state != BN_MODULE_STANDING)
            continue;
        roles |= part->roles;
        extent = bn_box_unite(extent, part->box);
        weight += part->weight;
        health += modules[i].health;
        power_reserve += part->stats->power_reserve;
        if (bn_module_is_working(&modules[i]) && ship->state < BN_SHIP_WRECKED)
            add_output(ship, part->stats);
    }
    ship->health = health;
    ship->power_reserve = power_reserve;
    if (roles) {
        ship->weight = weight;
        ship->extent = extent;
        ship->bounds = bn_box_to_world(&ship->transform, extent);
        bn_index_ship(battle, ship);
    }
    return roles;
}

static BnDamageSource get_last_damage_source(const BnShip *ship)
{
    return (BnDamageSource){ship->attacker, (BnCause)ship->last_damage_cause, BN_NONE};
}

void bn_defeat_ship(BnBattle *battle, BnShip *ship, BnShipState state, BnDamageSource damage_source)
{
    BnRef self = bn_make_ship_ref(battle, ship);
    if (ship->state == BN_SHIP_FIGHTING)
        bn_emit_event(battle, BN_EVENT_DEFEATED, damage_source.source, self, ship->position)
            ->cause = damage_source.cause;
    if (ship->state < BN_SHIP_WRECKED && state >= BN_SHIP_WRECKED) {
        bn_emit_event(battle, BN_EVENT_DESTROYED, damage_source.source, self, ship->position)
            ->cause = damage_source.cause;
        ship->internal->totals_dirty = true;
    }
    ship->state = state;
    ship->helm = BN_HELM_CAPTAIN;
    ship->state_since = battle->counters.tick;
    battle->has_losses = true;
}

static void remove_ship(BnBattle *battle, BnShip *ship)
{
    BnDamageSource damage_source = {ship->attacker, ship->afloat ? BN_CAUSE_WATER : BN_CAUSE_WRECK,
                                    BN_NONE};
    ship->state = BN_SHIP_GONE;
    ship->state_since = battle->counters.tick;
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        if (bn_get_modules(battle, ship)[i].state == BN_MODULE_STANDING)
            bn_remove_module(battle, ship, i, BN_MODULE_FALLEN, damage_source);
    }
    ship->health = 0;
    ship->velocity = ship->momentum = (BnPoint){0};
    bn_index_ship(battle, ship);
}

static void drop_detached_fragments(BnBattle *battle, BnShip *ship)
{
    const BnModule *modules = bn_get_modules(battle, ship);
    bool *attached = bn_find_main_fragment(ship->hull, modules);
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        if (modules[i].state == BN_MODULE_STANDING && !attached[i])
            bn_remove_module(battle, ship, i, BN_MODULE_FALLEN,
                             (BnDamageSource){ship->attacker, BN_CAUSE_CUT_OFF, BN_NONE});
    }
    free(attached);
    ship->internal->needs_fragment_check = false;
}

void bn_ship_update_totals(BnBattle *battle, BnShip *ship)
{
    const uint32_t arms = BN_ROLE_GUN | BN_ROLE_HANGAR;
    if (ship->internal->needs_fragment_check)
        drop_detached_fragments(battle, ship);
    uint32_t roles = sum_modules(battle, ship);
    ship->internal->totals_dirty = false;

    float wrecked_below = battle->setup->parts.scene.wreck_fraction * ship->hull->health;
    if (ship->state < BN_SHIP_WRECKED && (!roles || ship->health < wrecked_below))
        bn_defeat_ship(battle, ship, BN_SHIP_WRECKED, get_last_damage_source(ship));
    if (ship->state == BN_SHIP_FIGHTING && ship->hull->roles & arms && !(roles & arms))
        bn_defeat_ship(battle, ship, BN_SHIP_DISARMED, get_last_damage_source(ship));
    if (!roles)
        remove_ship(battle, ship);
}

static void update_flooding(BnBattle *battle, BnShip *ship)
{
    float rate = -1 / SWAMP_SECONDS;
    if (ship->afloat && ship->hull->kind == BN_SHIP_VESSEL)
        rate = (ship->leak_area - ship->pump) / (float)bn_hull_get_cell_count(ship->hull) /
               FLOOD_SECONDS;
    else if (ship->afloat)
        rate = 1 / SWAMP_SECONDS;
    ship->flood = bn_clamp(ship->flood + rate * BN_TICK_SECONDS, 0, 1);
    if (ship->state != BN_SHIP_SINKING && ship->afloat &&
        (ship->flood == 1 || ship->state == BN_SHIP_WRECKED))
        bn_defeat_ship(battle, ship, BN_SHIP_SINKING,
                       (BnDamageSource){ship->attacker, BN_CAUSE_WATER, BN_NONE});
}

static bool has_wreck_expired(const BnBattle *battle, const BnShip *ship)
{
    if (battle->counters.tick - ship->state_since < bn_seconds_to_ticks(WRECK_SECONDS))
        return false;
    /* A falling wreck is not removed until it reaches the ground. */
    return ship->state == BN_SHIP_SINKING || ship->velocity.y < 1 || !bn_is_side_view(battle);
}

void bn_ship_update_condition(BnBattle *battle, BnShip *ship)
{
    ship->power = bn_min(ship->power + ship->power_output * BN_TICK_SECONDS, ship->power_reserve);
    if (ship->afloat || ship->flood > 0)
        update_flooding(battle, ship);
    if (ship->state >= BN_SHIP_WRECKED && has_wreck_expired(battle, ship))
        remove_ship(battle, ship);
}
