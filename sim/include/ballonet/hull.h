/* A hull is a blueprint laid out on its grid, with the doors, connectivity and totals that
 * follow from the layout. Battles and the ship editor share it. Points are in blueprint
 * coordinates. */
#pragma once

#include "ballonet/geometry.h"
#include "ballonet/setup.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int32_t module;          /* Index into the hull's modules, or BN_NONE. */
    int32_t armour;          /* Index into the armours, or BN_NONE. */
    uint8_t exits;           /* BnDoor bits of the sides that a troop can walk through. */
    uint8_t neighbour_sides; /* BnDoor bits of the sides on which a module cell is adjacent. */
    bool walkable;
    bool ladder;
    bool entry; /* Boarders enter and leave through this cell. */
} BnHullCell;

/* The hull's modules are sorted by id. */
typedef struct {
    BnPlacement placement;
    int32_t placement_index;
    const BnModuleStats *stats;
    const BnWeaponStats *weapon; /* NULL unless it is a gun. */
    uint32_t roles;              /* BnRole */
    BnBox box;
    float weight;     /* Including armour. */
    int32_t post;     /* The cell from which crew operate it, or BN_NONE. */
    BnPoint aim;      /* The centre of a gun's arc, as a unit vector. */
    BnPoint muzzle;   /* The origin of its line of fire. */
    float arc_cosine; /* Cosine of half the arc. */
} BnHullModule;

struct BnHull {
    const BnStats *stats;
    BnName id;
    BnShipKind kind;
    BnView view;
    BnWater draught;

    /* Cell (x, y) is `cells[(y - top) * width + (x - left)]`. */
    int32_t left;
    int32_t top;
    int32_t width;
    int32_t height;
    BnHullCell *cells;
    BnPoint centre;

    BnHullModule *modules;
    int32_t module_count;
    int32_t *entries; /* Cell indices. */
    int32_t entry_count;
    int32_t *bridges; /* Module indices. */
    int32_t bridge_count;

    uint32_t roles;      /* Union over all modules. */
    float health;        /* Sum over all modules. */
    float cost;          /* Including armour and housed troops. */
    float range;         /* The captain's preferred distance to an enemy. */
    int32_t troop_count; /* Number of housed troops. */
    bool gunship;        /* Guns do more damage to ships than aircraft do. */
    bool bombs;          /* Most of the damage comes from guns that fire only downward. */
    float waterline;     /* The y of the water surface when afloat, in side view. */
};

/** Lays out a blueprint. Placements with no type are omitted, and where modules overlap the lower
 * id owns the cell. Returns NULL above BN_MAX_SHIP_SIZE or BN_MAX_SHIP_MODULES.
 * @param stats The stat records, which must outlive the hull.
 * @param blueprint A blueprint whose values are within their ranges. */
BnHull *bn_hull_new(const BnStats *stats, const BnBlueprint *blueprint);

/** Frees a hull.
 * @param hull The hull, or NULL. */
void bn_hull_free(BnHull *hull);

/** Returns a cell's index, or BN_NONE outside the hull's grid.
 * @param hull The hull.
 * @param x,y The cell, in blueprint coordinates. */
static inline int32_t bn_hull_get_cell_index(const BnHull *hull, int32_t x, int32_t y)
{
    uint32_t column = (uint32_t)(x - hull->left);
    uint32_t row = (uint32_t)(y - hull->top);
    if (column >= (uint32_t)hull->width || row >= (uint32_t)hull->height)
        return BN_NONE;
    return (int32_t)row * hull->width + (int32_t)column;
}

/** Returns a cell's centre in blueprint coordinates.
 * @param hull The hull.
 * @param cell An index into the hull's cells. */
static inline BnPoint bn_hull_get_cell_centre(const BnHull *hull, int32_t cell)
{
    int32_t row = cell / hull->width;
    return (BnPoint){(float)(hull->left + cell % hull->width) + 0.5F,
                     (float)(hull->top + row) + 0.5F};
}

/** Returns the index of a module, or BN_NONE.
 * @param hull The hull.
 * @param id The id of its placement. */
int32_t bn_hull_find_module(const BnHull *hull, int32_t id);

/** Returns the point from which a barrel fires, in blueprint coordinates.
 * @param hull The hull.
 * @param module The index of a module that has a weapon.
 * @param barrel The barrel, from 0. */
BnPoint bn_hull_get_firepoint(const BnHull *hull, int32_t module, int32_t barrel);

/** Returns whether a module is a gun that can fire in a direction: within its arc, and not
 * blocked by the undamaged ship.
 * @param hull The hull.
 * @param module An index into the hull's modules.
 * @param direction A unit vector in blueprint coordinates. */
bool bn_hull_can_fire(const BnHull *hull, int32_t module, BnPoint direction);

/** Returns the transform from blueprint to world coordinates.
 * @param hull The hull.
 * @param position The hull's centre in world coordinates.
 * @param heading The unit vector along its bow. */
BnTransform bn_hull_make_transform(const BnHull *hull, BnPoint position, BnPoint heading);

/** Returns the transform of a ship as a scene places it.
 * @param hull The hull.
 * @param ship The ship's position, facing and heading. */
BnTransform bn_hull_make_scene_transform(const BnHull *hull, const BnSceneShip *ship);

#ifdef __cplusplus
}
#endif
