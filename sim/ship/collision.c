#include "ship/collision.h"

#include "state/spatial-index.h"

/* The module of `pose` that overlaps a unit square, or BN_NONE. The square is centred on
 * `point`, with a side along `axis`. Uses the separating axis test. */
static int32_t find_overlapping_module(const BnPose *pose, BnPoint point, BnPoint axis)
{
    BnPoint local = bn_point_to_local(&pose->transform, point);
    BnPoint side = bn_vector_to_local(&pose->transform, axis);
    float reach = (1 + fabsf(side.x) + fabsf(side.y)) / 2 - BN_COLLISION_TOLERANCE;
    int32_t right = bn_floor(local.x + reach - 0.5F);
    int32_t bottom = bn_floor(local.y + reach - 0.5F);
    for (int32_t y = bn_ceiling(local.y - reach - 0.5F); y <= bottom; y++) {
        for (int32_t x = bn_ceiling(local.x - reach - 0.5F); x <= right; x++) {
            int32_t module = bn_hull_get_module_at(pose->hull, pose->modules,
                                                   bn_hull_get_cell_index(pose->hull, x, y));
            if (module == BN_NONE)
                continue;
            BnPoint offset = bn_subtract(bn_cell_get_centre((BnCell){x, y}), local);
            if (fabsf(bn_dot(offset, side)) < reach && fabsf(bn_cross(offset, side)) < reach)
                return module;
        }
    }
    return BN_NONE;
}

static bool overlaps_terrain(const BnBattle *battle, const BnPose *pose, BnContact *contact)
{
    const BnSurface *surface = battle->setup->surface;
    const BnTerrain *terrain = battle->terrain;
    if (bn_surface_is_open_sky(surface, pose->bounds))
        return false;
    BnBox box = bn_box_grow(pose->bounds, -BN_COLLISION_TOLERANCE);
    int32_t top = bn_floor(box.top);
    int32_t bottom = bn_floor(box.bottom);
    for (int32_t x = bn_floor(box.left), right = bn_floor(box.right); x <= right; x++) {
        int32_t y = top;
        if (surface->first && bn_terrain_contains(terrain, x, terrain->top) &&
            surface->first[x - terrain->left] > y)
            y = surface->first[x - terrain->left];
        for (; y <= bottom; y++) {
            if (bn_hull_can_enter(pose->hull, bn_terrain_get_rule(terrain, x, y)))
                continue;
            BnPoint centre = bn_cell_get_centre((BnCell){x, y});
            int32_t module = find_overlapping_module(pose, centre, (BnPoint){1, 0});
            if (module != BN_NONE) {
                *contact = (BnContact){module, NULL, BN_NONE, centre};
                return true;
            }
        }
    }
    return false;
}

static bool overlaps_ship(const BnBattle *battle, const BnPose *pose, BnShip *other,
                          BnContact *contact)
{
    /* Only cells within the bounds of both ships can overlap. */
    const BnHull *hull = other->hull;
    BnBox shared =
        bn_box_to_local(&other->transform, bn_box_intersect(pose->bounds, other->bounds));
    shared = bn_box_grow(bn_box_intersect(shared, other->extent), -BN_COLLISION_TOLERANCE / 2);
    const BnModule *modules = bn_get_modules(battle, other);
    int32_t left = bn_floor(shared.left);
    int32_t right = bn_floor(shared.right);
    for (int32_t y = bn_floor(shared.top), bottom = bn_floor(shared.bottom); y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            int32_t other_module =
                bn_hull_get_module_at(hull, modules, bn_hull_get_cell_index(hull, x, y));
            if (other_module == BN_NONE)
                continue;
            BnPoint centre =
                bn_point_to_world(&other->transform, bn_cell_get_centre((BnCell){x, y}));
            int32_t own = find_overlapping_module(pose, centre, other->transform.x_axis);
            if (own != BN_NONE) {
                *contact = (BnContact){own, other, other_module, centre};
                return true;
            }
        }
    }
    return false;
}

/* Near a tile boundary, rounding decides which tiles the ship covers, so this uses a margin. */
static bool stays_in_tile(float from, float to)
{
    return from == to || bn_floor(bn_min(from, to) - 16 * BN_COLLISION_TOLERANCE) ==
                             bn_floor(bn_max(from, to) + 16 * BN_COLLISION_TOLERANCE);
}

bool bn_covers_same_tiles(const BnTransform *from, const BnTransform *to)
{
    return from->x_axis.x == to->x_axis.x && stays_in_tile(from->origin.x, to->origin.x) &&
           stays_in_tile(from->origin.y, to->origin.y);
}

bool bn_pose_overlaps_ship(const BnBattle *battle, const BnPose *pose, const BnShip *self,
                           BnContact *contact)
{
    BnShipSearch search = bn_search_ships(battle, pose->bounds);
    for (BnShip *other; (other = bn_get_next_ship(&search));) {
        if (other != self && overlaps_ship(battle, pose, other, contact))
            return true;
    }
    return false;
}

bool bn_pose_has_collision(const BnBattle *battle, const BnPose *pose, const BnShip *self,
                           BnContact *contact)
{
    return overlaps_terrain(battle, pose, contact) ||
           bn_pose_overlaps_ship(battle, pose, self, contact);
}

BnPose bn_ship_make_pose(const BnBattle *battle, const BnShip *ship, BnPoint position,
                         BnPoint heading)
{
    BnPose pose = {.hull = ship->hull, .modules = bn_get_modules(battle, ship)};
    pose.transform = bn_hull_make_transform(ship->hull, position, heading);
    pose.bounds = bn_box_to_world(&pose.transform, ship->extent);
    return pose;
}
