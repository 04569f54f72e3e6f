#include "combat/aiming.h"

#include "combat/shots.h"
#include "core/hash.h"
#include "state/hull-routes.h"
#include "state/spatial-index.h"
#include "state/troop-state.h"

/* The number of a ship's modules that each search tests for a line of fire. */
#define MAX_MODULE_ATTEMPTS 6
/* A ballistic trajectory is tested against the terrain as this many segments. */
#define CURVE_SEGMENT_COUNT 4
/* Inside a ship, an enemy is visible if the walking distance exceeds the straight one by at most
 * this many cells. */
#define SIGHT_DETOUR 1.5F

bool bn_can_aim_at(const BnBattle *battle, const BnShooter *shooter, BnPoint point)
{
    BnPoint span = bn_subtract(point, shooter->origin);
    BnPoint direction = bn_normalize(span);
    const BnShip *ship = shooter->mount;
    if (bn_dot(direction, shooter->aim) < shooter->arc_cosine)
        return false;
    return !ship ||
           bn_gun_can_fire_along(ship->hull, bn_get_modules(battle, ship), shooter->self.module,
                                 bn_vector_to_local(&ship->transform, direction), bn_length(span));
}

bool bn_is_skimming_shot(const BnBattle *battle, const BnShooter *shooter,
                         const BnAimTarget *aim_target)
{
    if (!shooter->mount || !bn_is_top_vessel(shooter->mount->hull))
        return false;
    if (aim_target->target.kind == BN_UNIT_SHIP)
        return bn_is_top_vessel(battle->ships[aim_target->target.index].hull);
    return aim_target->target.kind == BN_UNIT_NONE &&
           bn_terrain_get_rule(battle->terrain, bn_floor(aim_target->point.x),
                               bn_floor(aim_target->point.y))
                   ->water != BN_WATER_DRY;
}

static bool is_trajectory_clear(const BnBattle *battle, const BnShooter *shooter,
                                const BnAimTarget *aim_target)
{
    const BnSurface *surface = battle->setup->surface;
    float gravity = bn_get_shot_gravity(battle, shooter->weapon);
    BnPoint from = shooter->origin;
    if (gravity == 0)
        return bn_surface_cast_ray(surface, from, bn_subtract(aim_target->point, from),
                                   bn_is_skimming_shot(battle, shooter, aim_target)) > 1;
    float seconds;
    BnAimTarget stationary = {.point = aim_target->point};
    BnPoint velocity = bn_solve_shot_velocity(battle, shooter, from, &stationary, &seconds);
    for (int part = 1; part <= CURVE_SEGMENT_COUNT; part++) {
        float time = seconds * (float)part / CURVE_SEGMENT_COUNT;
        BnPoint to = bn_add_scaled(shooter->origin, velocity, time);
        to.y += gravity * time * time / 2;
        if (bn_surface_cast_ray(surface, from, bn_subtract(to, from), false) <= 1)
            return false;
        from = to;
    }
    return true;
}

static bool can_hit_target(const BnBattle *battle, const BnShooter *shooter,
                           const BnAimTarget *aim_target, float range)
{
    BnPoint span = bn_subtract(aim_target->point, shooter->origin);
    return bn_dot(span, span) <= range * range &&
           bn_can_aim_at(battle, shooter, aim_target->point) &&
           is_trajectory_clear(battle, shooter, aim_target);
}

static BnAimTarget make_troop_target(const BnBattle *battle, const BnTroop *troop)
{
    BnAimTarget aim_target = {bn_make_troop_ref(battle, troop), troop->position, troop->velocity};
    /* Aim at the part of a swimmer that is above the water. */
    if (bn_is_side_view(battle) &&
        (troop->state == BN_TROOP_SWIMMING || troop->state == BN_TROOP_WADING))
        aim_target.point.y = (float)bn_floor(aim_target.point.y) - 0.0625F;
    return aim_target;
}

static bool can_hit_troop(const BnBattle *battle, const BnTroop *troop, const void *data)
{
    const BnShooter *shooter = data;
    BnAimTarget aim_target = make_troop_target(battle, troop);
    return bn_troop_is_outside(troop) && shooter->weapon->troop_range > 0 &&
           can_hit_target(battle, shooter, &aim_target, shooter->weapon->troop_range);
}

static bool try_target_troop(const BnBattle *battle, const BnShooter *shooter, BnRef ref,
                             BnAimTarget *aim_target)
{
    if (ref.kind != BN_UNIT_TROOP || !can_hit_troop(battle, &battle->troops[ref.index], shooter))
        return false;
    *aim_target = make_troop_target(battle, &battle->troops[ref.index]);
    return true;
}

/* Broad-phase test of the weapon's range and arc against the ship's bounding circle. */
static bool may_reach_ship(const BnShooter *shooter, const BnShip *ship)
{
    float range = shooter->weapon->range;
    BnPoint gap = bn_subtract(bn_box_clamp_point(ship->bounds, shooter->origin), shooter->origin);
    if (bn_dot(gap, gap) > range * range)
        return false;
    if (shooter->arc_cosine <= 0)
        return true;
    BnPoint centre = bn_box_get_centre(ship->bounds);
    BnPoint span = bn_subtract(centre, shooter->origin);
    float radius = bn_distance(centre, (BnPoint){ship->bounds.left, ship->bounds.top});
    float tangent_square = bn_dot(span, span) - radius * radius;
    float sine = sqrtf(bn_max(1 - shooter->arc_cosine * shooter->arc_cosine, 0));
    return tangent_square <= 0 || bn_dot(span, shooter->aim) >=
                                      shooter->arc_cosine * sqrtf(tangent_square) - sine * radius;
}

/* Tests evenly spaced modules, starting from the one that `random_value` selects. */
static bool try_target_ship(const BnBattle *battle, const BnShooter *shooter, BnRef ref,
                            float random_value, BnAimTarget *aim_target)
{
    if (ref.kind != BN_UNIT_SHIP)
        return false;
    const BnShip *ship = &battle->ships[ref.index];
    if (!bn_is_enemy_ship(ship, shooter->side) || !may_reach_ship(shooter, ship))
        return false;
    const BnModule *modules = bn_get_modules(battle, ship);
    int32_t count = ship->hull->module_count;
    int32_t stride = (count + MAX_MODULE_ATTEMPTS - 1) / MAX_MODULE_ATTEMPTS;
    int32_t first = (int32_t)(random_value * (float)count);
    for (int32_t i = 0; i < count; i++) {
        int32_t index = (first + i) % count;
        if (modules[index].state != BN_MODULE_STANDING)
            continue;
        BnPoint point = bn_box_get_centre(ship->hull->modules[index].box);
        if (bn_is_side_view(battle) && ship->afloat)
            point.y = bn_min(point.y, ship->hull->waterline - 0.25F - ship->flood * 2);
        *aim_target = (BnAimTarget){bn_make_ship_ref(battle, ship),
                                    bn_point_to_world(&ship->transform, point), ship->velocity};
        if (can_hit_target(battle, shooter, aim_target, shooter->weapon->range))
            return true;
        i += stride - 1;
    }
    return false;
}

static bool is_same_unit(BnRef a, BnRef b)
{
    return a.kind == b.kind && a.index == b.index;
}

static bool find_troop_target(const BnBattle *battle, const BnShooter *shooter,
                              BnAimTarget *aim_target)
{
    if (try_target_troop(battle, shooter, shooter->chosen, aim_target) ||
        try_target_troop(battle, shooter, shooter->gun->target, aim_target))
        return true;
    const BnTroop *troop =
        bn_find_nearest_enemy_troop(battle, shooter->side, shooter->origin,
                                    shooter->weapon->troop_range, can_hit_troop, shooter);
    if (troop)
        *aim_target = make_troop_target(battle, troop);
    return troop;
}

static bool find_ship_target(const BnBattle *battle, const BnShooter *shooter, float random_value,
                             BnAimTarget *aim_target)
{
    if (try_target_ship(battle, shooter, shooter->chosen, random_value, aim_target))
        return true;
    float nearest = INFINITY;
    BnShipSearch search =
        bn_search_ships(battle, bn_box_make_square(shooter->origin, shooter->weapon->range));
    for (const BnShip *ship; (ship = bn_get_next_ship(&search));) {
        BnRef ref = bn_make_ship_ref(battle, ship);
        if (ship->side == shooter->side || is_same_unit(ref, shooter->chosen))
            continue;
        BnAimTarget other;
        float distance = bn_distance(ship->position, shooter->origin);
        if (distance < nearest && try_target_ship(battle, shooter, ref, random_value, &other)) {
            *aim_target = other;
            nearest = distance;
        }
    }
    return nearest < INFINITY;
}

static bool find_interior_target(const BnBattle *battle, const BnShooter *shooter,
                                 BnAimTarget *aim_target)
{
    const BnShip *ship = &battle->ships[shooter->inside];
    const BnTroop *self = &battle->troops[shooter->self.index];
    float nearest = shooter->weapon->troop_range;
    bool found = false;
    BN_FOR_EACH_ABOARD (troop, battle, ship) {
        /* The crew of a defeated ship neither fight nor are attacked. */
        if (troop->state != BN_TROOP_INSIDE || !bn_are_enemies(shooter->side, troop->side) ||
            (ship->state != BN_SHIP_FIGHTING &&
             (troop->side == ship->side || self->side == ship->side)))
            continue;
        BnPoint point = bn_troop_get_local_position(battle, troop);
        float distance = bn_distance(point, shooter->origin);
        if (distance >= nearest ||
            (float)bn_get_step_count(battle, ship, BN_PASSAGE_INSIDE, self->cell, troop->cell) >
                distance + SIGHT_DETOUR)
            continue;
        *aim_target = (BnAimTarget){bn_make_troop_ref(battle, troop), point,
                                    bn_troop_get_local_velocity(battle, troop)};
        nearest = distance;
        found = true;
    }
    return found;
}

bool bn_find_aim_target(const BnBattle *battle, const BnShooter *shooter, BnAimTarget *aim_target)
{
    if (shooter->inside != BN_NONE)
        return find_interior_target(battle, shooter, aim_target);
    bool at_ships = shooter->weapon->range > 0 && !shooter->spares_ships;
    float random_value =
        bn_draw_random(battle->counters.seed, shooter->id, BN_RANDOM_AIM, shooter->random_counter);
    return try_target_troop(battle, shooter, shooter->ordered, aim_target) ||
           (at_ships &&
            try_target_ship(battle, shooter, shooter->ordered, random_value, aim_target)) ||
           (shooter->weapon->troop_range > 0 && find_troop_target(battle, shooter, aim_target)) ||
           (at_ships && find_ship_target(battle, shooter, random_value, aim_target));
}
