#include "combat/fire.h"

#include "combat/damage.h"
#include "core/hash.h"
#include "state/events.h"
#include "state/module-state.h"

#define BURN_TICKS 30
#define INITIAL_INTENSITY 0.3F
/* A fire grows above this flammability, and decays below it. */
#define MIN_SUSTAINING_FLAMMABILITY 0.15F
/* Intensity per second, for each unit of flammability above that threshold. */
#define GROWTH_RATE 0.4F
/* The probability per burn, at intensity 1, of an attempt to ignite a neighbour. */
#define SPREAD_CHANCE 0.4F
#define INTENSITY_PER_WATER_LOAD 0.6F

static float draw_module_random(const BnBattle *battle, const BnShip *ship, int32_t index)
{
    BnUnitId id = bn_derive_id(ship->id, ship->hull->modules[index].placement.id);
    return bn_draw_random(battle->counters.seed, id, BN_RANDOM_FIRE,
                          &bn_get_modules(battle, ship)[index].internal->random_counter);
}

void bn_try_ignite_module(BnBattle *battle, BnShip *ship, int32_t index, float chance, BnRef source)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    chance *= ship->hull->modules[index].stats->flammability;
    if (chance == 0 || module->state != BN_MODULE_STANDING || module->fire > 0 ||
        draw_module_random(battle, ship, index) >= chance)
        return;
    module->fire = INITIAL_INTENSITY;
    module->internal->next_burn_tick = battle->counters.tick + BURN_TICKS;
    module->attacker = source;
    ship->fire_count++;
    bn_wake_module(battle, ship, index);
    BnRef self = bn_make_module_ref(battle, ship, index);
    bn_emit_event(battle, BN_EVENT_IGNITE, source, self, bn_ref_get_position(battle, self));
}

static void change_fire(BnBattle *battle, BnShip *ship, int32_t index, float change, BnRef source)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    if (module->fire == 0)
        return;
    module->fire = bn_clamp(module->fire + change, 0, 1);
    if (module->fire > 0)
        return;
    ship->fire_count--;
    BnRef self = bn_make_module_ref(battle, ship, index);
    bn_emit_event(battle, BN_EVENT_EXTINGUISH, source, self, bn_ref_get_position(battle, self));
}

void bn_apply_water(BnBattle *battle, BnShip *ship, int32_t index, BnRef source)
{
    change_fire(battle, ship, index, -INTENSITY_PER_WATER_LOAD, source);
}

/* The module adjacent to the perimeter at `fraction`, from 0 to 1, or BN_NONE. */
static int32_t find_adjacent_module(const BnBattle *battle, const BnShip *ship, int32_t index,
                                    float fraction)
{
    const BnHullModule *part = &ship->hull->modules[index];
    int32_t width = part->stats->width;
    int32_t height = part->stats->height;
    int32_t along = (int32_t)(fraction * (float)(2 * (width + height)));
    bool far = along % 2;
    along /= 2;
    int32_t x = along < width ? along : far ? width : -1;
    int32_t y = along >= width ? along - width : far ? height : -1;
    return bn_hull_get_module_at(
        ship->hull, bn_get_modules(battle, ship),
        bn_hull_get_cell_index(ship->hull, part->placement.x + x, part->placement.y + y));
}

void bn_step_fire(BnBattle *battle, BnShip *ship, int32_t index)
{
    const float seconds = BURN_TICKS * BN_TICK_SECONDS;
    BnModule *module = &bn_get_modules(battle, ship)[index];
    const BnModuleStats *stats = ship->hull->modules[index].stats;
    module->internal->next_burn_tick = battle->counters.tick + BURN_TICKS;
    int32_t neighbour =
        find_adjacent_module(battle, ship, index, draw_module_random(battle, ship, index));
    if (neighbour != BN_NONE)
        bn_try_ignite_module(battle, ship, neighbour, SPREAD_CHANCE * module->fire,
                             module->attacker);
    bn_damage_module(battle, ship, index, stats->burn * module->fire * seconds,
                     (BnDamageSource){module->attacker, BN_CAUSE_FIRE, BN_NONE});
    change_fire(battle, ship, index,
                (stats->flammability - MIN_SUSTAINING_FLAMMABILITY) * GROWTH_RATE * seconds,
                BN_NULL_REF);
}
