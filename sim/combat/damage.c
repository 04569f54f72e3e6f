#include "combat/damage.h"

#include "combat/fire.h"
#include "core/allocate.h"
#include "path/mover.h"
#include "setup/ticks.h"
#include "state/events.h"
#include "state/hull-routes.h"
#include "state/job-assignment.h"
#include "state/module-state.h"
#include "state/spatial-index.h"
#include "state/terrain-state.h"
#include "state/troop-state.h"

/* The probability that an explosion ignites a damaged module of flammability 1. */
#define EXPLOSION_IGNITION_CHANCE 0.5F

static BnEvent *emit_damage_event(BnBattle *battle, BnEventKind kind, BnDamageSource damage_source,
                                  BnRef target)
{
    BnEvent *event = bn_emit_event(battle, kind, damage_source.source, target,
                                   bn_ref_get_position(battle, target));
    event->cause = damage_source.cause;
    event->detail = damage_source.weapon;
    return event;
}

/* Frees the seat of a dying rider, or ejects the riders of a dying boat. Call it before the state
 * changes. */
static void release_boat_seats(BnBattle *battle, BnTroop *troop)
{
    if (troop->state == BN_TROOP_ABOARD)
        bn_release_seat(battle, troop);
    while (troop->internal->terrain.rider_count > 0) {
        BnTroop *rider = &battle->troops[troop->internal->terrain.next_rider];
        bn_disembark_troop(battle, rider);
        if (bn_get_cell_rule(battle->terrain, rider->internal->terrain.cell)->solid)
            bn_kill_troop(battle, rider, (BnDamageSource){BN_NULL_REF, BN_CAUSE_WRECK, BN_NONE});
    }
}

void bn_kill_troop(BnBattle *battle, BnTroop *troop, BnDamageSource damage_source)
{
    if (troop->state == BN_TROOP_DEAD)
        return;
    emit_damage_event(battle, BN_EVENT_DESTROYED, damage_source, bn_make_troop_ref(battle, troop));
    if (troop->ship != BN_NONE)
        bn_leave_ship(battle, troop);
    else if (bn_is_on_terrain(troop))
        release_boat_seats(battle, troop);
    troop->state = BN_TROOP_DEAD;
    troop->health = 0;
    troop->velocity = (BnPoint){0};
    troop->internal->wake_tick = BN_NEVER;
    bn_index_troop(battle, troop);
    battle->has_losses = true;
}

void bn_damage_troop(BnBattle *battle, BnTroop *troop, float amount, BnDamageSource damage_source)
{
    amount = bn_min(amount, troop->health);
    if (amount <= 0)
        return;
    troop->health -= amount;
    emit_damage_event(battle, BN_EVENT_DAMAGE, damage_source, bn_make_troop_ref(battle, troop))
        ->amount = amount;
    if (troop->health <= 0)
        bn_kill_troop(battle, troop, damage_source);
}

/* Cancels the jobs at a lost module, and moves, drops or kills the troops that were in it. */
static void evict_troops(BnBattle *battle, BnShip *ship, int32_t module,
                         BnDamageSource damage_source)
{
    BN_FOR_EACH_ABOARD (troop, battle, ship) {
        if (troop->module == module || troop->store == module)
            bn_cancel_job(battle, troop);
        bool behind = bn_is_cell_intact(battle, ship, troop->cell);
        bool ahead = bn_is_cell_intact(battle, ship, troop->next_cell);
        if (behind && ahead)
            continue;
        if (behind || ahead) {
            troop->cell = ahead ? troop->next_cell : troop->cell;
            bn_pause_troop(battle, troop, 1);
        } else if (troop->state == BN_TROOP_CLIMBING) {
            BnPoint position = troop->position;
            bn_leave_ship(battle, troop);
            troop->position = position;
            bn_drop_to_terrain(battle, troop);
        } else {
            bn_kill_troop(battle, troop, damage_source);
        }
    }
}

void bn_remove_module(BnBattle *battle, BnShip *ship, int32_t index, BnModuleState state,
                      BnDamageSource damage_source)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    module->lost_position = emit_damage_event(battle, BN_EVENT_DESTROYED, damage_source,
                                              bn_make_module_ref(battle, ship, index))
                                ->position;
    module->lost_tick = battle->counters.tick;
    module->state = state;
    module->health = 0;
    ship->fire_count -= module->fire > 0;
    module->fire = 0;
    module->coal_until = 0;
    bn_set_module_idle(battle, module, BN_IDLE_NONE);
    ship->internal->totals_dirty = ship->internal->needs_fragment_check = true;
    bn_invalidate_hull_routes(battle, ship);
    damage_source.cause = damage_source.cause == BN_CAUSE_WATER ? BN_CAUSE_WATER : BN_CAUSE_WRECK;
    evict_troops(battle, ship, index, damage_source);
}

static void queue_module_explosion(BnBattle *battle, BnShip *ship, int32_t index)
{
    const BnModule *module = &bn_get_modules(battle, ship)[index];
    const BnModuleStats *stats = ship->hull->modules[index].stats;
    bool emptied = stats->stores[BN_SUPPLY_AMMUNITION] > 0 && !module->stock[BN_SUPPLY_AMMUNITION];
    if (stats->explosion == 0 || emptied)
        return;
    BnDamageSource damage_source = {bn_make_module_ref(battle, ship, index), BN_CAUSE_EXPLOSION,
                                    BN_NONE};
    bn_queue_blast(battle, (BnBlast){module->lost_position, stats->explosion,
                                     stats->explosion_falloff, damage_source});
}

/* As bn_damage_module(), for damage that is already recorded in `cell_damage`. */
static void reduce_module_health(BnBattle *battle, BnShip *ship, int32_t index, float amount,
                                 BnDamageSource damage_source)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    amount = bn_min(amount, module->health);
    if (amount <= 0)
        return;
    module->health -= amount;
    module->damage_taken += amount;
    module->attacker = damage_source.source;
    if (damage_source.source.kind != BN_UNIT_NONE && damage_source.cause != BN_CAUSE_EXPLOSION)
        ship->attacker = damage_source.source;
    ship->last_damage_cause = damage_source.cause;
    ship->internal->totals_dirty = true;
    emit_damage_event(battle, BN_EVENT_DAMAGE, damage_source,
                      bn_make_module_ref(battle, ship, index))
        ->amount = amount;
    if (module->health <= 0) {
        bn_remove_module(battle, ship, index, BN_MODULE_DESTROYED, damage_source);
        queue_module_explosion(battle, ship, index);
    }
}

void bn_damage_module(BnBattle *battle, BnShip *ship, int32_t index, float amount,
                      BnDamageSource damage_source)
{
    const BnHullModule *part = &ship->hull->modules[index];
    float each = bn_min(amount, bn_get_modules(battle, ship)[index].health) /
                 (float)(part->stats->width * part->stats->height);
    for (int32_t y = part->placement.y; y < (int32_t)part->box.bottom; y++) {
        for (int32_t x = part->placement.x; x < (int32_t)part->box.right; x++)
            battle->cell_damage[ship->first_cell + bn_hull_get_cell_index(ship->hull, x, y)] +=
                each;
    }
    reduce_module_health(battle, ship, index, amount, damage_source);
}

void bn_damage_ship(BnBattle *battle, BnShip *ship, float amount, BnDamageSource damage_source)
{
    float fraction = ship->health > 0 ? amount / ship->health : 0;
    for (int32_t i = 0; i < ship->hull->module_count; i++)
        bn_damage_module(battle, ship, i, fraction * bn_get_modules(battle, ship)[i].health,
                         damage_source);
}

void bn_apply_collision_damage(BnBattle *battle, BnShip *ship, int32_t index, float amount,
                               BnDamageSource damage_source)
{
    const BnModule *modules = bn_get_modules(battle, ship);
    BnPoint centre = bn_box_get_centre(ship->hull->modules[index].box);
    while (index != BN_NONE) {
        float taken = bn_min(amount, modules[index].health);
        bn_damage_module(battle, ship, index, taken, damage_source);
        amount -= taken;
        index = BN_NONE;
        float nearest = INFINITY;
        for (int32_t i = 0; amount > 0 && i < ship->hull->module_count; i++) {
            float distance =
                bn_distance(centre, bn_box_clamp_point(ship->hull->modules[i].box, centre));
            if (modules[i].state == BN_MODULE_STANDING && distance < nearest) {
                index = i;
                nearest = distance;
            }
        }
    }
}

void bn_apply_piercing_damage(BnBattle *battle, BnShip *ship, int32_t cell, float amount,
                              BnDamageSource damage_source)
{
    amount = bn_max(amount - bn_hull_get_cell_armour(ship->hull, cell)->piercing, 0);
    battle->cell_damage[ship->first_cell + cell] += amount;
    reduce_module_health(battle, ship, ship->hull->cells[cell].module, amount, damage_source);
}

float bn_repair_module(BnBattle *battle, BnShip *ship, int32_t index, float amount)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    float full = ship->hull->modules[index].stats->health;
    if (module->state != BN_MODULE_STANDING || module->health == full)
        return amount;
    float left = bn_max(amount - (full - module->health), 0);
    module->health = bn_min(module->health + amount, full);
    ship->internal->totals_dirty = true;
    return left;
}

float bn_repair_ship(BnBattle *battle, BnShip *ship, float amount)
{
    for (int32_t i = 0; amount > 0 && i < ship->hull->module_count; i++)
        amount = bn_repair_module(battle, ship, i, amount);
    return amount;
}

void bn_queue_blast(BnBattle *battle, BnBlast blast)
{
    BN_RESERVE(battle->blasts, battle->capacity.blasts, battle->blast_count + 1);
    battle->blasts[battle->blast_count++] = blast;
}

static void apply_blast_to_ship(BnBattle *battle, BnShip *ship, const BnBlast *blast)
{
    const BnHull *hull = ship->hull;
    BnPoint centre = bn_point_to_local(&ship->transform, blast->centre);
    BnBox reach = bn_box_make_square(centre, blast->strength / blast->falloff);
    BN_FOR_EACH_ABOARD (troop, battle, ship) {
        if (bn_troop_is_outside(troop))
            continue;
        float distance = bn_distance(centre, bn_troop_get_local_position(battle, troop));
        float armour = bn_hull_get_cell_armour(hull, troop->cell)->blast;
        bn_damage_troop(battle, troop,
                        bn_compute_blast_damage(blast->strength, blast->falloff, distance, armour),
                        blast->damage_source);
    }
    for (int32_t i = 0; i < hull->module_count; i++) {
        if (!bn_boxes_overlap(hull->modules[i].box, reach) ||
            bn_get_modules(battle, ship)[i].state != BN_MODULE_STANDING)
            continue;
        float damage =
            bn_compute_module_blast_damage(hull, i, centre, blast->strength, blast->falloff,
                                           battle->cell_damage + ship->first_cell);
        reduce_module_health(battle, ship, i, damage, blast->damage_source);
        if (damage > 0 && blast->damage_source.cause == BN_CAUSE_EXPLOSION)
            bn_try_ignite_module(battle, ship, i, EXPLOSION_IGNITION_CHANCE,
                                 blast->damage_source.source);
    }
}

static void detonate_blast(BnBattle *battle, BnBlast blast)
{
    float radius = blast.strength / blast.falloff;
    BnEvent *event = bn_emit_event(battle, BN_EVENT_BLAST, blast.damage_source.source, BN_NULL_REF,
                                   blast.centre);
    event->cause = blast.damage_source.cause;
    event->detail = blast.damage_source.weapon;
    event->amount = blast.strength;
    event->radius = radius;

    int32_t count;
    const int32_t *near = bn_find_troops_within(battle, blast.centre, radius, &count);
    for (int32_t i = 0; i < count; i++) {
        BnTroop *troop = &battle->troops[near[i]];
        float distance = bn_distance(troop->position, blast.centre);
        bn_damage_troop(battle, troop,
                        bn_compute_blast_damage(blast.strength, blast.falloff, distance, 0),
                        blast.damage_source);
    }
    BnShipSearch search = bn_search_ships(battle, bn_box_make_square(blast.centre, radius));
    for (BnShip *ship; (ship = bn_get_next_ship(&search));)
        apply_blast_to_ship(battle, ship, &blast);
}

void bn_detonate_blasts(BnBattle *battle)
{
    for (int32_t i = 0; i < battle->blast_count; i++)
        detonate_blast(battle, battle->blasts[i]);
    battle->blast_count = 0;
}
