#include "combat/shots.h"

#include "combat/aiming.h"
#include "combat/damage.h"
#include "combat/fire.h"
#include "core/allocate.h"
#include "core/hash.h"
#include "core/ray.h"
#include "setup/ticks.h"
#include "state/events.h"
#include "state/spatial-index.h"

/* In seconds: the maximum ballistic flight time, and the extra lifetime of a shot that misses. */
#define MAX_LOB_SECONDS 10.0F
#define LOB_OVERRUN 3.0F
#define OVERRUN 0.25F
/* The age of a gunner's estimate of a moving target. */
#define REACTION_SECONDS 0.25F
/* Half the maximum troop size, in cells. */
#define MAX_TROOP_RADIUS 4.0F
/* The distance past the impact point at which the tile is sampled, in cells. */
#define IMPACT_PROBE_DEPTH 0x1p-6F

BnPoint bn_solve_shot_velocity(const BnBattle *battle, const BnShooter *shooter, BnPoint origin,
                               const BnAimTarget *aim_target, float *seconds)
{
    float speed = shooter->weapon->speed;
    float gravity = shooter->inside == BN_NONE ? bn_get_shot_gravity(battle, shooter->weapon) : 0;
    BnPoint offset = bn_subtract(aim_target->point, origin);
    BnPoint lead = bn_clamp_length(aim_target->velocity, speed * 0.9F);
    BnPoint span = offset;
    for (int pass = 0; pass < 3; pass++) {
        *seconds = bn_length(span) / speed;
        /* Reach a target below by dropping the shot, not by lobbing it upward first. */
        if (gravity > 0 && span.y > 0)
            *seconds = bn_clamp(sqrtf(2 * span.y / gravity), fabsf(span.x) / speed, *seconds);
        *seconds = bn_max(gravity > 0 ? bn_min(*seconds, MAX_LOB_SECONDS) : *seconds, 0x1p-10F);
        span = bn_add_scaled(offset, lead, *seconds);
    }
    if (gravity == 0)
        return bn_scale(bn_normalize(span), speed);
    return (BnPoint){span.x / *seconds, span.y / *seconds - gravity * *seconds / 2};
}

/* A blast shell aimed at a troop or a point detonates there. Other shots fly their full range. */
static int32_t compute_lifetime(const BnBattle *battle, const BnShooter *shooter,
                                const BnAimTarget *aim_target, float seconds)
{
    const BnWeaponStats *weapon = shooter->weapon;
    if (aim_target->target.kind != BN_UNIT_SHIP && weapon->blast > 0)
        return bn_seconds_to_ticks(seconds);
    /* A vessel's shot aimed at land ends there, so that it cannot hit what is behind. */
    bool ashore = aim_target->target.kind == BN_UNIT_NONE && shooter->mount &&
                  bn_is_top_vessel(shooter->mount->hull) &&
                  !bn_is_skimming_shot(battle, shooter, aim_target);
    if (shooter->inside != BN_NONE || ashore)
        return bn_seconds_to_ticks(seconds) + 1;
    if (aim_target->target.kind == BN_UNIT_TROOP)
        return bn_seconds_to_ticks(seconds + OVERRUN);
    if (bn_get_shot_gravity(battle, weapon) > 0)
        return bn_seconds_to_ticks(seconds + LOB_OVERRUN);
    return bn_seconds_to_ticks(bn_max(seconds, weapon->range / weapon->speed)) + 1;
}

static float compute_spread(const BnWeaponStats *weapon, const BnAimTarget *aim_target,
                            float seconds)
{
    float error =
        weapon->tracking_error * bn_length(aim_target->velocity) * (seconds + REACTION_SECONDS);
    float radians = error / bn_max(weapon->speed * seconds, 1);
    return bn_min(weapon->spread + radians * (180 / BN_PI), 90);
}

void bn_fire_shot(BnBattle *battle, const BnShooter *shooter, BnPoint origin,
                  const BnAimTarget *aim_target)
{
    float seconds;
    BnPoint velocity = bn_solve_shot_velocity(battle, shooter, origin, aim_target, &seconds);
    float deviation = bn_draw_random(battle->counters.seed, shooter->id, BN_RANDOM_SPREAD,
                                     shooter->random_counter) *
                          2 -
                      1;
    velocity = bn_rotate(
        velocity,
        bn_make_direction(deviation * compute_spread(shooter->weapon, aim_target, seconds)));

    BN_RESERVE(battle->shots, battle->capacity.shots, battle->counters.shot_count + 1);
    BnShot *shot = &battle->shots[battle->counters.shot_count++];
    *shot = (BnShot){
        .weapon = shooter->weapon_index,
        .position = origin,
        .velocity = velocity,
        .inside_ship = shooter->inside,
        .side = shooter->side,
        .fired_tick = battle->counters.tick,
        .expiry_tick =
            battle->counters.tick + compute_lifetime(battle, shooter, aim_target, seconds),
        .skims = bn_is_skimming_shot(battle, shooter, aim_target),
        .source = shooter->self,
        .target = aim_target->target,
    };
    if (shot->inside_ship != BN_NONE)
        velocity = bn_vector_to_world(&battle->ships[shot->inside_ship].transform, velocity);
    shooter->gun->direction = bn_normalize(velocity);
    BnEvent *event = bn_emit_event(battle, BN_EVENT_SHOT, shot->source, shot->target,
                                   bn_shot_get_position(battle, shot));
    event->amount = (float)shooter->gun->volley;
    event->detail = shot->weapon;
}

/* The first obstacle on a shot's path in this tick. */
typedef struct {
    float fraction; /* Of this tick's movement, up to the obstacle. Above 1 if there is none. */
    BnShip *ship;
    int32_t cell;
    BnTroop *troop;
} Impact;

static void intersect_ship(const BnBattle *battle, const BnShot *shot, BnPoint span, BnShip *ship,
                           Impact *impact)
{
    const BnModule *modules = bn_get_modules(battle, ship);
    BnRay ray = bn_ray_make(bn_point_to_local(&ship->transform, shot->position),
                            bn_vector_to_local(&ship->transform, span));
    for (; ray.fraction <= 1 && ray.fraction < impact->fraction; bn_ray_step(&ray)) {
        int32_t cell = bn_hull_get_cell_index(ship->hull, ray.x, ray.y);
        if (bn_hull_get_module_at(ship->hull, modules, cell) != BN_NONE)
            *impact = (Impact){ray.fraction, ship, cell, NULL};
    }
}

static void intersect_troop(const BnShot *shot, BnPoint span, BnTroop *troop, BnPoint position,
                            BnPoint velocity, Impact *impact)
{
    /* Work in the troop's frame of reference, from the positions of the previous tick. */
    BnPoint moved = bn_scale(velocity, BN_TICK_SECONDS);
    BnPoint start = bn_subtract(shot->position, bn_subtract(position, moved));
    BnPoint path = bn_subtract(span, moved);
    float fraction = bn_clamp(-bn_dot(start, path) / (bn_dot(path, path) + 1e-9F), 0, 1);
    BnPoint miss = bn_add_scaled(start, path, fraction);
    float radius = troop->stats->size / 2;
    if (bn_dot(miss, miss) <= radius * radius && fraction < impact->fraction)
        *impact = (Impact){fraction, NULL, BN_NONE, troop};
}

static void intersect_troops(BnBattle *battle, const BnShot *shot, BnPoint span, Impact *impact)
{
    if (shot->target.kind == BN_UNIT_TROOP) {
        BnTroop *troop = &battle->troops[shot->target.index];
        if (bn_troop_is_outside(troop))
            intersect_troop(shot, span, troop, troop->position, troop->velocity, impact);
        return;
    }
    int32_t count;
    const int32_t *near = bn_find_troops_within(battle, shot->position,
                                                bn_length(span) + MAX_TROOP_RADIUS + 1, &count);
    for (int32_t i = 0; i < count; i++) {
        BnTroop *troop = &battle->troops[near[i]];
        if (troop->side != shot->side)
            intersect_troop(shot, span, troop, troop->position, troop->velocity, impact);
    }
}

static Impact find_impact(BnBattle *battle, const BnShot *shot, BnPoint span)
{
    Impact impact = {.fraction = INFINITY};
    if (shot->inside_ship != BN_NONE) {
        BnTroop *troop = &battle->troops[shot->target.index];
        if (troop->state == BN_TROOP_INSIDE && troop->ship == shot->inside_ship)
            intersect_troop(shot, span, troop, bn_troop_get_local_position(battle, troop),
                            (BnPoint){0}, &impact);
        return impact;
    }
    impact.fraction =
        bn_surface_cast_ray(battle->setup->surface, shot->position, span, shot->skims);
    BnShipSearch search = bn_search_ships(battle, bn_box_enclose_segment(shot->position, span));
    for (BnShip *ship; (ship = bn_get_next_ship(&search));) {
        /* Automatically aimed shots pass through defeated ships. */
        bool spared = ship->state != BN_SHIP_FIGHTING && shot->target.kind != BN_UNIT_NONE;
        if (ship->side != shot->side && !spared)
            intersect_ship(battle, shot, span, ship, &impact);
    }
    if (shot->target.kind != BN_UNIT_SHIP)
        intersect_troops(battle, shot, span, &impact);
    return impact;
}

static BnEvent *emit_shot_event(BnBattle *battle, const BnShot *shot, BnEventKind kind,
                                BnRef target)
{
    BnEvent *event =
        bn_emit_event(battle, kind, shot->source, target, bn_shot_get_position(battle, shot));
    event->detail = shot->weapon;
    return event;
}

static void queue_shot_blast(BnBattle *battle, const BnShot *shot, const BnWeaponStats *weapon)
{
    BnDamageSource damage_source = {shot->source, BN_CAUSE_BLAST, shot->weapon};
    if (weapon->blast > 0)
        bn_queue_blast(battle, (BnBlast){bn_shot_get_position(battle, shot), weapon->blast,
                                         weapon->falloff, damage_source});
}

static void apply_impact(BnBattle *battle, const BnShot *shot, const Impact *impact, BnPoint span)
{
    const BnWeaponStats *weapon = bn_stats_get_weapon(battle->stats, shot->weapon);
    BnDamageSource damage_source = {shot->source, BN_CAUSE_PIERCING, shot->weapon};
    if (impact->troop) {
        emit_shot_event(battle, shot, BN_EVENT_HIT, bn_make_troop_ref(battle, impact->troop));
        bn_damage_troop(battle, impact->troop, weapon->piercing, damage_source);
    } else if (impact->ship) {
        int32_t module = impact->ship->hull->cells[impact->cell].module;
        emit_shot_event(battle, shot, BN_EVENT_HIT,
                        bn_make_module_ref(battle, impact->ship, module));
        bn_apply_piercing_damage(battle, impact->ship, impact->cell, weapon->piercing,
                                 damage_source);
        bn_try_ignite_module(battle, impact->ship, module, weapon->incendiary, shot->source);
    } else {
        BnPoint within = bn_add_scaled(shot->position, bn_normalize(span), IMPACT_PROBE_DEPTH);
        bool ground =
            shot->skims ||
            bn_terrain_get_rule(battle->terrain, bn_floor(within.x), bn_floor(within.y))->solid;
        emit_shot_event(battle, shot, BN_EVENT_MISS, BN_NULL_REF)->cause =
            ground ? BN_CAUSE_GROUND : BN_CAUSE_WATER;
    }
    queue_shot_blast(battle, shot, weapon);
}

/* Returns whether the shot is still in flight. */
static bool move_shot(BnBattle *battle, BnShot *shot)
{
    const BnWeaponStats *weapon = bn_stats_get_weapon(battle->stats, shot->weapon);
    float drop =
        shot->inside_ship == BN_NONE ? bn_get_shot_gravity(battle, weapon) * BN_TICK_SECONDS : 0;
    BnPoint span =
        bn_scale((BnPoint){shot->velocity.x, shot->velocity.y + drop / 2}, BN_TICK_SECONDS);
    Impact impact = find_impact(battle, shot, span);
    shot->position = bn_add_scaled(shot->position, span, bn_min(impact.fraction, 1));
    shot->velocity.y += drop;
    if (impact.fraction <= 1) {
        apply_impact(battle, shot, &impact, span);
        return false;
    }
    if (battle->counters.tick < shot->expiry_tick)
        return true;
    emit_shot_event(battle, shot, BN_EVENT_MISS, BN_NULL_REF);
    if (shot->target.kind != BN_UNIT_SHIP)
        queue_shot_blast(battle, shot, weapon);
    return false;
}

void bn_move_shots(BnBattle *battle)
{
    int32_t retained = 0;
    for (int32_t i = 0; i < battle->counters.shot_count; i++) {
        if (!move_shot(battle, &battle->shots[i]))
            continue;
        if (retained != i)
            battle->shots[retained] = battle->shots[i];
        retained++;
    }
    battle->counters.shot_count = retained;
}
