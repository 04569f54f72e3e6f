#include "ship/placement.h"

#include "ship/collision.h"
#include "ship/motion.h"
#include "state/spawn.h"

static BnPose make_scene_pose(const BnBattle *battle, const BnSceneShip *placed)
{
    BnPose pose = {.hull = battle->setup->hulls[placed->blueprint]};
    pose.transform = bn_hull_make_scene_transform(pose.hull, placed);
    pose.bounds = bn_box_to_world(&pose.transform, bn_hull_get_box(pose.hull));
    return pose;
}

bool bn_can_place_ship(const BnBattle *battle, const BnSceneShip *placed)
{
    BnPose pose = make_scene_pose(battle, placed);
    BnContact contact;
    return !bn_pose_has_collision(battle, &pose, NULL, &contact);
}

static bool try_offset(const BnBattle *battle, BnSceneShip *placed, BnPoint offset)
{
    BnSceneShip moved = *placed;
    moved.position = bn_add(placed->position, offset);
    if (!bn_can_place_ship(battle, &moved))
        return false;
    *placed = moved;
    return true;
}

static bool move_to_free_position(const BnBattle *battle, BnSceneShip *placed)
{
    static const BnPoint directions[] = {{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                         {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    if (bn_can_place_ship(battle, placed))
        return true;
    for (int32_t distance = 1; distance <= BN_MAX_PLACEMENT_OFFSET; distance++) {
        for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
            if (try_offset(battle, placed, bn_scale(directions[i], (float)distance)))
                return true;
        }
    }
    return false;
}

/* Lowers the ship by whole cells, and then by the remaining fraction. */
static void lower_to_surface(const BnBattle *battle, BnSceneShip *placed)
{
    BnPose pose = make_scene_pose(battle, placed);
    float ground = bn_surface_find_highest_ground(battle->setup->surface, pose.bounds);
    if (ground > pose.bounds.bottom + 1)
        try_offset(battle, placed, (BnPoint){0, (float)bn_floor(ground - pose.bounds.bottom)});
    for (;;) {
        pose = make_scene_pose(battle, placed);
        float depth = bn_get_waterline_depth(battle, pose.hull, &pose.transform);
        if (depth > -1) {
            try_offset(battle, placed, (BnPoint){0, -depth});
            return;
        }
        float top = pose.transform.origin.y;
        if (!try_offset(battle, placed,
                        (BnPoint){0, (float)(bn_floor(top + BN_COLLISION_TOLERANCE) + 1) - top}))
            return;
    }
}

bool bn_find_ship_position(const BnBattle *battle, BnSceneShip *placed)
{
    if (!move_to_free_position(battle, placed))
        return false;
    const BnHull *hull = battle->setup->hulls[placed->blueprint];
    bool flies = hull->kind == BN_SHIP_AIRSHIP ||
                 (hull->kind == BN_SHIP_MONSTER && hull->roles & BN_ROLE_LIFT);
    if (bn_is_side_view(battle) && !flies)
        lower_to_surface(battle, placed);
    return true;
}
