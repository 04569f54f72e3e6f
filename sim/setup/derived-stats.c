/* The derived stats of a hull. */
#include "ballonet/design.h"
#include "core/allocate.h"
#include "setup/layout.h"
#include "setup/performance.h"
#include "setup/ticks.h"

#include <assert.h>
#include <stdlib.h>

/* The number of directions sampled for anti-air cover. */
#define COVER_SAMPLES 72
/* The assumed extent of the module that a blast hits, in cells. */
#define MODULE_REACH 4

float bn_weapon_compute_shot_damage(const BnWeaponStats *weapon, const BnArmourStats *armour)
{
    float damage = bn_max(weapon->piercing - (armour ? armour->piercing : 0), 0);
    /* The shot detonates at the centre of a cell's outer edge. */
    for (int32_t depth = 0; depth < MODULE_REACH && weapon->blast > 0; depth++) {
        for (int32_t along = 1 - MODULE_REACH; along < MODULE_REACH; along++) {
            float distance = bn_length((BnPoint){(float)depth + 0.5F, (float)along});
            damage += bn_compute_blast_damage(weapon->blast, weapon->falloff, distance,
                                              armour ? armour->blast : 0);
        }
    }
    return damage;
}

static float get_fire_rate(const BnWeaponStats *weapon)
{
    return (float)weapon->barrels / weapon->reload;
}

float bn_weapon_compute_damage_rate(const BnWeaponStats *weapon, const BnArmourStats *armour)
{
    return bn_weapon_compute_shot_damage(weapon, armour) * get_fire_rate(weapon);
}

float bn_hull_compute_damage_rate(const BnHull *hull, const BnArmourStats *armour)
{
    float rate = 0;
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnWeaponStats *weapon = hull->modules[i].weapon;
        if (weapon && weapon->range > 0)
            rate += bn_weapon_compute_damage_rate(weapon, armour);
    }
    return rate;
}

static float compute_anti_air_cover(const BnHull *hull)
{
    int32_t covered = 0;
    for (int32_t sample = 0; sample < COVER_SAMPLES; sample++) {
        BnPoint direction = bn_make_direction(((float)sample + 0.5F) * 360 / COVER_SAMPLES);
        for (int32_t i = 0; i < hull->module_count; i++) {
            const BnWeaponStats *weapon = hull->modules[i].weapon;
            if (weapon && weapon->troop_range > 0 && bn_hull_can_fire(hull, i, direction)) {
                covered++;
                break;
            }
        }
    }
    return (float)covered / COVER_SAMPLES;
}

static void add_troops(BnDerivedStats *derived, const BnHull *hull, const BnModuleStats *module)
{
    const BnTroopStats *troop = bn_get_housed_troop(hull->stats, module);
    derived->crew_needed += module->crew;
    if (!troop)
        return;
    if (bn_is_aircraft(troop)) {
        derived->aircraft += module->housed;
        derived->launch_rate +=
            60.0F * BN_TICKS_PER_SECOND / (float)bn_seconds_to_ticks(module->launch_time);
    } else if (troop->works) {
        derived->crew_housed += module->housed;
    }
    if (bn_is_boarder(troop))
        derived->boarders += module->housed;
}

static void add_gun(BnDerivedStats *derived, const BnWeaponStats *weapon)
{
    derived->gun_count++;
    derived->power_drawn += weapon->power * get_fire_rate(weapon);
    if (weapon->troop_range > 0)
        derived->anti_air += (weapon->piercing + weapon->blast) * get_fire_rate(weapon);
}

static void add_endurance(BnDerivedStats *derived, const BnHull *hull)
{
    float coal = (float)derived->stores[BN_SUPPLY_COAL];
    float coal_rate = 0;
    float ammunition = (float)derived->stores[BN_SUPPLY_AMMUNITION];
    float ammunition_rate = 0;
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnHullModule *module = &hull->modules[i];
        if (module->stats->coal_time > 0) {
            coal += (float)module->stats->ready_loads;
            coal_rate += BN_TICKS_PER_SECOND / (float)bn_seconds_to_ticks(module->stats->coal_time);
        }
        if (module->weapon && module->weapon->shots_per_load > 0) {
            float load = (float)module->weapon->shots_per_load;
            ammunition += (float)bn_gun_get_capacity(module) / load;
            ammunition_rate += get_fire_rate(module->weapon) / load;
        }
    }
    derived->coal_time = coal_rate > 0 ? coal / coal_rate : INFINITY;
    derived->ammunition_time = ammunition_rate > 0 ? ammunition / ammunition_rate : INFINITY;
}

BnDerivedStats bn_hull_compute_derived_stats(const BnHull *hull)
{
    BnDerivedStats derived = {.cost = hull->cost, .health = hull->health, .range = hull->range};
    float thrust = 0;
    float turn = 0;
    BnPoint mass_moment = {0};
    BnPoint lift_moment = {0};
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnHullModule *module = &hull->modules[i];
        const BnModuleStats *stats = module->stats;
        derived.weight += module->weight;
        derived.lift += stats->lift;
        derived.power_output += stats->power;
        derived.power_reserve += stats->power_reserve;
        thrust += stats->thrust;
        turn += stats->turn;
        mass_moment = bn_add_scaled(mass_moment, bn_box_get_centre(module->box), module->weight);
        lift_moment = bn_add_scaled(lift_moment, bn_box_get_centre(module->box), stats->lift);
        for (int supply = 0; supply < BN_SUPPLY_COUNT; supply++)
            derived.stores[supply] += stats->stores[supply];
        add_troops(&derived, hull, stats);
        if (module->weapon)
            add_gun(&derived, module->weapon);
    }
    add_endurance(&derived, hull);
    if (hull->module_count == 0)
        return derived;

    derived.centre_of_mass = bn_scale(mass_moment, 1 / derived.weight);
    derived.centre_of_lift =
        derived.lift > 1e-6F ? bn_scale(lift_moment, 1 / derived.lift) : derived.centre_of_mass;
    derived.anti_air_cover = compute_anti_air_cover(hull);
    if (bn_hull_may_fly(hull))
        derived.ceiling = bn_compute_flight_ceiling(derived.lift, derived.weight);
    if (hull->kind != BN_SHIP_BUILDING) {
        derived.speed = bn_compute_max_speed(thrust, derived.weight);
        derived.turn_rate = bn_compute_turn_rate(turn, derived.weight);
    }
    derived.turning_circle = derived.turn_rate > 0
                                 ? 2 * bn_compute_turning_radius(derived.speed, derived.turn_rate)
                                 : INFINITY;
    return derived;
}

static const BnTroopStats *get_housed_crew(const BnHull *hull, const BnHullModule *module)
{
    const BnTroopStats *troop = bn_get_housed_troop(hull->stats, module->stats);
    return troop && troop->works && !bn_is_aircraft(troop) ? troop : NULL;
}

void bn_hull_compute_walking_times(const BnHull *hull, int32_t start, float *seconds)
{
    assert(start >= 0 && start <= BN_FROM_ENTRIES);
    int32_t *posts = BN_NEW(int32_t, hull->module_count);
    int32_t post_count = 0;
    BnTroopStats defaults;
    bn_table_set_defaults(bn_stats_get_table(BN_KIND_TROOP), &defaults);
    const BnTroopStats *walker = NULL;
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnHullModule *module = &hull->modules[i];
        const BnTroopStats *crew = get_housed_crew(hull, module);
        if (start < BN_SUPPLY_COUNT ? module->stats->stores[start] > 0 : crew != NULL)
            posts[post_count++] = module->post;
        walker = walker ? walker : crew;
    }

    uint16_t *steps = BN_NEW(uint16_t, bn_hull_get_cell_count(hull));
    if (start == BN_FROM_ENTRIES)
        bn_count_steps(hull, NULL, BN_PASSAGE_INSIDE, hull->entries, hull->entry_count, steps);
    else
        bn_count_steps(hull, NULL, BN_PASSAGE_INSIDE, posts, post_count, steps);
    float step = (float)bn_get_step_ticks(walker ? walker : &defaults) / BN_TICKS_PER_SECOND;
    for (int32_t i = 0; i < bn_hull_get_cell_count(hull); i++)
        seconds[i] = steps[i] == BN_UNREACHED ? INFINITY : (float)steps[i] * step;
    free(steps);
    free(posts);
}

void bn_hull_compute_explosion_damage(const BnHull *hull, int32_t module, float *damage)
{
    assert(module >= 0 && module < hull->module_count);
    int32_t *lost = BN_NEW(int32_t, hull->module_count);
    int32_t lost_count = 0;
    for (int32_t i = 0; i < hull->module_count; i++)
        damage[i] = 0;
    damage[module] = hull->modules[module].stats->health;
    lost[lost_count++] = module;

    for (int32_t next = 0; next < lost_count; next++) {
        const BnHullModule *source = &hull->modules[lost[next]];
        for (int32_t i = 0; i < hull->module_count && source->stats->explosion > 0; i++) {
            float health = hull->modules[i].stats->health;
            if (damage[i] >= health)
                continue;
            damage[i] += bn_compute_module_blast_damage(hull, i, bn_box_get_centre(source->box),
                                                        source->stats->explosion,
                                                        source->stats->explosion_falloff, NULL);
            if (damage[i] >= health) {
                damage[i] = health;
                lost[lost_count++] = i;
            }
        }
    }
    free(lost);
}
