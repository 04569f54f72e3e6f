/* Collision tests for ships. Each cell is a square, so hulls collide as they are drawn. */
#pragma once

#include "state/state.h"

/* An overlap of less than this many cells is not a collision. */
#define BN_COLLISION_TOLERANCE 0x1p-10F

/* An existing or planned ship at a given position. */
typedef struct {
    const BnHull *hull;
    const BnModule *modules; /* NULL for an undamaged ship. */
    BnTransform transform;
    BnBox bounds;
} BnPose;

typedef struct {
    int32_t module; /* Of the tested ship. */
    BnShip *other;  /* NULL for the terrain. */
    int32_t other_module;
    BnPoint point;
} BnContact;

/* The pose of `ship` with its centre at `position` and its bow along `heading`. */
BnPose bn_ship_make_pose(const BnBattle *battle, const BnShip *ship, BnPoint position,
                         BnPoint heading);

/* Whether a ship on a side map covers the same tiles with both transforms. */
bool bn_covers_same_tiles(const BnTransform *from, const BnTransform *to);
/* Whether the pose overlaps any ship but `self`. */
bool bn_pose_overlaps_ship(const BnBattle *battle, const BnPose *pose, const BnShip *self,
                           BnContact *contact);
/* Whether the pose overlaps terrain that the hull cannot enter, or any ship but `self`. */
bool bn_pose_has_collision(const BnBattle *battle, const BnPose *pose, const BnShip *self,
                           BnContact *contact);
