/* Terrain for tests, written as text. */
#pragma once

#include "ballonet/terrain.h"

#include <glib.h>

/* The tile effects, in the order of their indices. */
enum { LAVA, SPRING, SIGN, PORTAL, THORNS, EFFECT_COUNT };

/* Parses `rows`, separated by '\n'. The result is valid until the test ends.
 *
 *     .  ground or air     #  solid      1 to 4  water     m  mud, cost 3     r  cost 1.3
 *     L  lava              H  spring     P  portal         T  thorns
 *     S  solid sign        B  solid lava
 */
BnTerrain bn_test_parse_terrain(BnView view, const char *rows);
/* Each cell copies a neighbour with the probability `clumping`, or else is drawn from `palette`. */
BnTerrain bn_test_generate_terrain(GRand *random, int width, int height, const char *palette,
                                   double clumping);
