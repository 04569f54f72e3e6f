#include "combat/guns.h"

#include "combat/aiming.h"
#include "combat/shots.h"
#include "core/hash.h"
#include "setup/ticks.h"
#include "state/module-state.h"
#include "state/troop-state.h"

/* Retry delays in ticks, for a weapon with no target and for one with too little power. */
#define SEARCH_PAUSE 15
#define POWER_PAUSE 2
/* The resolution of reload times. */
#define SUBTICKS_PER_TICK 64
/* A plane fires ahead or straight down. */
#define PLANE_ARC_COSINE (-0.2F)
#define ANY_DIRECTION (-2.0F)

/* The delay is the volley's fraction of the reload time. The sub-tick remainder is carried over,
 * so every pattern has the same rate of fire. */
static void start_reloading(BnGun *gun, const BnWeaponStats *weapon, int32_t shots, int32_t tick)
{
    int32_t reload = (int32_t)(weapon->reload * (BN_TICKS_PER_SECOND * SUBTICKS_PER_TICK) + 0.5F);
    int32_t delay = gun->remainder + shots * reload;
    gun->ready_tick = tick + delay / (weapon->barrels * SUBTICKS_PER_TICK);
    gun->remainder = delay % (weapon->barrels * SUBTICKS_PER_TICK);
}

static void fire_volley(BnBattle *battle, const BnShooter *shooter, const BnAimTarget *aim_target,
                        int32_t shots)
{
    BnGun *gun = shooter->gun;
    for (int32_t i = 0; i < shots; i++) {
        BnPoint origin = shooter->origin;
        if (shooter->mount)
            origin = bn_point_to_world(
                &shooter->mount->transform,
                bn_hull_get_firepoint(shooter->mount->hull, shooter->self.module, gun->barrel));
        bn_fire_shot(battle, shooter, origin, aim_target);
        gun->barrel = (gun->barrel + 1) % shooter->weapon->barrels;
    }
    gun->last_fired_tick = battle->counters.tick;
    start_reloading(gun, shooter->weapon, shots, battle->counters.tick);
}

/* A manually aimed gun fires toward `point`, clamped to its range. */
static bool make_manual_target(const BnBattle *battle, const BnShooter *shooter, BnPoint point,
                               BnAimTarget *aim_target)
{
    float reach = bn_max(shooter->weapon->range, shooter->weapon->troop_range);
    BnPoint span = bn_clamp_length(bn_subtract(point, shooter->origin), reach);
    *aim_target = (BnAimTarget){.point = bn_add(shooter->origin, span)};
    return bn_can_aim_at(battle, shooter, aim_target->point);
}

static BnShooter make_ship_shooter(BnBattle *battle, BnShip *ship, int32_t index)
{
    const BnHullModule *part = &ship->hull->modules[index];
    BnModule *module = &bn_get_modules(battle, ship)[index];
    return (BnShooter){
        .self = bn_make_module_ref(battle, ship, index),
        .side = ship->side,
        .weapon_index = part->stats->weapon,
        .weapon = part->weapon,
        .gun = &module->gun,
        .id = bn_derive_id(ship->id, part->placement.id),
        .random_counter = &module->internal->random_counter,
        .origin = bn_point_to_world(&ship->transform, part->muzzle),
        .aim = bn_vector_to_world(&ship->transform, part->aim),
        .arc_cosine = part->arc_cosine,
        .mount = ship,
        .inside = BN_NONE,
        .ordered = ship->ordered_target,
        .chosen =
            ship->target == BN_NONE ? BN_NULL_REF : (BnRef){BN_UNIT_SHIP, ship->target, BN_NONE},
    };
}

/* Attempts one volley. Returns the tick of the next attempt. */
static int32_t try_ship_gun(BnBattle *battle, BnShip *ship, int32_t index)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    const BnWeaponStats *weapon = ship->hull->modules[index].weapon;
    BnGun *gun = &module->gun;
    int32_t tick = battle->counters.tick;
    int32_t spent = weapon->shots_per_load > 0 ? gun->volley : 0;
    float power = weapon->power * (float)gun->volley;
    BnIdle idle = gun->shots < spent    ? BN_IDLE_AMMUNITION
                  : ship->power < power ? BN_IDLE_POWER
                                        : BN_IDLE_NONE;
    bn_set_module_idle(battle, module, idle);
    if (idle != BN_IDLE_NONE)
        return idle == BN_IDLE_POWER ? tick + POWER_PAUSE : BN_NEVER;
    if (ship->manual_aim && module->internal->manual_fire_until < tick)
        return BN_NEVER;

    BnShooter shooter = make_ship_shooter(battle, ship, index);
    BnAimTarget aim_target;
    module->internal->manual_fire_until = 0;
    bool found = ship->manual_aim ? make_manual_target(battle, &shooter, ship->aim, &aim_target)
                                  : bn_find_aim_target(battle, &shooter, &aim_target);
    gun->target = found ? aim_target.target : BN_NULL_REF;
    if (!found)
        return tick + SEARCH_PAUSE;
    gun->shots -= spent;
    ship->power -= power;
    ship->power_drawn += power;
    fire_volley(battle, &shooter, &aim_target, gun->volley);
    return gun->ready_tick;
}

int32_t bn_step_ship_gun(BnBattle *battle, BnShip *ship, int32_t index)
{
    BnModule *module = &bn_get_modules(battle, ship)[index];
    if (ship->state != BN_SHIP_FIGHTING) {
        bn_set_module_idle(battle, module, BN_IDLE_NONE);
        return BN_NEVER;
    }
    int32_t next = module->gun.ready_tick;
    while (next <= battle->counters.tick)
        next = try_ship_gun(battle, ship, index);
    return next;
}

static BnShooter make_troop_shooter(BnBattle *battle, BnTroop *troop)
{
    BnShooter shooter = {
        .self = bn_make_troop_ref(battle, troop),
        .side = troop->side,
        .weapon_index = troop->stats->weapon,
        .weapon = bn_stats_get_weapon(battle->stats, troop->stats->weapon),
        .gun = &troop->gun,
        .id = troop->id,
        .random_counter = &troop->internal->random_counter,
        .origin = troop->position,
        .arc_cosine = ANY_DIRECTION,
        .inside = BN_NONE,
        .ordered = troop->ordered_target,
        .chosen = troop->target,
        .spares_ships = troop->job == BN_JOB_BOARD || troop->job == BN_JOB_CAPTURE,
    };
    if (troop->state == BN_TROOP_INSIDE) {
        shooter.inside = troop->ship;
        shooter.origin = bn_troop_get_local_position(battle, troop);
    } else if (bn_is_plane(troop->stats)) {
        shooter.aim = bn_is_side_view(battle) ? (BnPoint){troop->faces_left ? -1 : 1, 0}
                                              : bn_normalize(troop->velocity);
        shooter.arc_cosine = PLANE_ARC_COSINE;
    }
    return shooter;
}

static int32_t try_troop_gun(BnBattle *battle, BnTroop *troop)
{
    BnGun *gun = &troop->gun;
    if (bn_is_out_of_shots(troop) || (troop->manual_aim && !troop->fire_requested))
        return BN_NEVER;
    BnShooter shooter = make_troop_shooter(battle, troop);
    BnAimTarget aim_target;
    bool manual = troop->manual_aim && shooter.inside == BN_NONE;
    troop->fire_requested = false;
    bool found = manual ? make_manual_target(battle, &shooter, troop->aim, &aim_target)
                        : bn_find_aim_target(battle, &shooter, &aim_target);
    gun->target = found ? aim_target.target : BN_NULL_REF;
    if (!found) {
        /* A flyer on an attack run retries sooner, so that it does not miss its pass. */
        gun->ready_tick =
            battle->counters.tick + (bn_is_on_attack_run(troop) ? SEARCH_PAUSE / 2 : SEARCH_PAUSE);
        return gun->ready_tick;
    }
    int32_t shots = gun->volley;
    if (bn_has_limited_shots(troop->stats)) {
        /* The last volley may be partial. */
        shots = shots < gun->shots ? shots : gun->shots;
        gun->shots -= shots;
    }
    fire_volley(battle, &shooter, &aim_target, shots);
    return gun->ready_tick;
}

int32_t bn_step_troop_gun(BnBattle *battle, BnTroop *troop)
{
    bool has_intruders =
        troop->state == BN_TROOP_INSIDE && battle->ships[troop->ship].intruder_count > 0;
    if (!has_intruders && (!bn_troop_is_outside(troop) || troop->state == BN_TROOP_SWIMMING)) {
        troop->gun.target = BN_NULL_REF;
        return BN_NEVER;
    }
    int32_t next = troop->gun.ready_tick;
    while (next <= battle->counters.tick)
        next = try_troop_gun(battle, troop);
    return next;
}
