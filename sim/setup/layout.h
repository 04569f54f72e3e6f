/* Layout queries shared by battles and derived stats. `modules` is the state of the ship's
 * modules, or NULL for an undamaged ship. */
#pragma once

#include "ballonet/units.h"

#define BN_UNREACHED UINT16_MAX

/* Through doors and up ladders, or over the outside of the hull. */
typedef enum { BN_PASSAGE_INSIDE, BN_PASSAGE_OUTSIDE, BN_PASSAGE_COUNT } BnPassage;

static inline int32_t bn_hull_get_cell_count(const BnHull *hull)
{
    return hull->width * hull->height;
}

/* The standing module that occupies `cell`, or BN_NONE. `cell` may be BN_NONE. */
static inline int32_t bn_hull_get_module_at(const BnHull *hull, const BnModule *modules,
                                            int32_t cell)
{
    int32_t module = cell == BN_NONE ? BN_NONE : hull->cells[cell].module;
    if (module == BN_NONE || (modules && modules[module].state != BN_MODULE_STANDING))
        return BN_NONE;
    return module;
}

static inline int32_t bn_hull_get_cell_at(const BnHull *hull, BnPoint local)
{
    return bn_hull_get_cell_index(hull, bn_floor(local.x), bn_floor(local.y));
}

/* The BnDoor bits of the sides through which `cell` can be left. */
static inline uint32_t bn_hull_get_cell_exits(const BnHull *hull, int32_t cell, BnPassage passage)
{
    return passage == BN_PASSAGE_INSIDE ? hull->cells[cell].exits
                                        : hull->cells[cell].neighbour_sides;
}

/* The cell adjacent to `cell`. `side` is a bit index of BnDoor. */
static inline int32_t bn_hull_get_adjacent_cell(const BnHull *hull, int32_t cell, int side)
{
    int32_t step = side < 2 ? 1 : hull->width;
    return side % 2 ? cell + step : cell - step;
}

/* Sets `steps` for every cell to the distance from the nearest of `starts`, or to BN_UNREACHED. */
void bn_count_steps(const BnHull *hull, const BnModule *modules, BnPassage passage,
                    const int32_t *starts, int32_t start_count, uint16_t *steps);

/* For each module, whether it is in the connected fragment with the most health. Release the
 * result with free(). */
bool *bn_find_main_fragment(const BnHull *hull, const BnModule *modules);

/* Whether `direction` is within the gun's arc, and not blocked by its own ship within
 * `distance`. */
bool bn_gun_can_fire_along(const BnHull *hull, const BnModule *modules, int32_t gun,
                           BnPoint direction, float distance);

/* The armour of `cell`. An unarmoured cell gives a record of zeros. */
const BnArmourStats *bn_hull_get_cell_armour(const BnHull *hull, int32_t cell);

/* The damage to `module` from a blast at `centre`, in blueprint coordinates. Unless `by_cell` is
 * NULL, each cell's damage is added to it. */
float bn_compute_module_blast_damage(const BnHull *hull, int32_t module, BnPoint centre,
                                     float strength, float falloff, float *by_cell);

/* The damage of a blast at `distance`, after `armour`. */
static inline float bn_compute_blast_damage(float strength, float falloff, float distance,
                                            float armour)
{
    return bn_max(strength - distance * falloff - armour, 0);
}

/* Whether the troop is docked in a hangar between sorties, and never works as crew. */
static inline bool bn_is_aircraft(const BnTroopStats *troop)
{
    return bn_is_plane(troop) || (troop->flies && !troop->works);
}

static inline bool bn_is_boarder(const BnTroopStats *troop)
{
    return troop->boards && !bn_is_plane(troop);
}

/* The stats of the troops that `module` houses, or NULL. */
static inline const BnTroopStats *bn_get_housed_troop(const BnStats *stats,
                                                      const BnModuleStats *module)
{
    if (module->houses == BN_NONE || module->housed == 0)
        return NULL;
    return bn_stats_get_troop(stats, module->houses);
}

/* The gun's initial and maximum number of shots. Crew fetch another load whenever one fits. */
static inline int32_t bn_gun_get_capacity(const BnHullModule *gun)
{
    int32_t loaded = gun->stats->ready_loads * gun->weapon->shots_per_load;
    int32_t min = gun->weapon->barrels + gun->weapon->shots_per_load - 1;
    return loaded > min ? loaded : min;
}

/* The initial volley size: the scene's, else the blueprint's, else the weapon's. */
static inline int32_t bn_gun_get_initial_volley(const BnHullModule *gun, int32_t scene_volley)
{
    int32_t requested = scene_volley ? scene_volley : gun->placement.volley;
    return bn_fit_volley(gun->weapon->barrels, requested ? requested : gun->weapon->volley);
}

static inline bool bn_hull_may_fly(const BnHull *hull)
{
    return hull->kind == BN_SHIP_AIRSHIP || hull->kind == BN_SHIP_MONSTER;
}

/* Shots between two such ships fly low over the water, so any island between them blocks the
 * shots. */
static inline bool bn_is_top_vessel(const BnHull *hull)
{
    return hull->kind == BN_SHIP_VESSEL && hull->view == BN_VIEW_TOP;
}

/* A monster needs a bridge only if its blueprint has one, which acts as its head. */
static inline bool bn_hull_needs_bridge(const BnHull *hull)
{
    return hull->kind == BN_SHIP_MONSTER ? hull->roles & BN_ROLE_BRIDGE
                                         : hull->kind != BN_SHIP_BUILDING;
}

/* Whether another module owns one of the cells of `module`. */
bool bn_module_has_overlap(const BnHull *hull, int32_t module);

static inline BnBox bn_hull_get_box(const BnHull *hull)
{
    return (BnBox){(float)hull->left, (float)hull->top, (float)(hull->left + hull->width),
                   (float)(hull->top + hull->height)};
}

/* Whether the hull may overlap a cell with this rule. */
bool bn_hull_can_enter(const BnHull *hull, const BnTileRule *rule);
