/* The cost of a cell for a mover. Planning and movement both use these functions, so they agree. */
#pragma once

#include "ballonet/path.h"

/* Seconds of stamina that a route leaves unused, to absorb rounding errors. */
#define BN_STAMINA_RESERVE 0.05f
/* The route cost of entering or leaving a boat, in seconds. */
#define BN_BOARDING_TIME 0.5
#define BN_SQRT_2 1.4142135623730951

static inline const BnTileRule *bn_get_cell_rule(const BnTerrain *terrain, BnCell cell)
{
    return bn_terrain_get_rule(terrain, cell.x, cell.y);
}

/* Whether a troop must swim in a cell with this rule. */
static inline bool bn_rule_is_deep(const BnTileRule *rule)
{
    return !rule->solid && rule->water > BN_WATER_SURF;
}

bool bn_movers_are_equal(const BnMover *a, const BnMover *b);
float bn_mover_get_max_speed(const BnMover *mover);
/* Seconds to cross one cell. The mover must be able to enter `rule`. */
double bn_mover_get_cell_seconds(const BnMover *mover, const BnTileRule *rule);
/* Stamina used per second at this depth; 0 where a troop can stand. */
float bn_water_get_drain_rate(BnWater water);
/* Stamina used to cross one cell. The mover must be able to enter `rule`. */
double bn_mover_get_cell_drain(const BnMover *mover, const BnTileRule *rule);
