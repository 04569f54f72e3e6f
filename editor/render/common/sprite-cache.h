/* A per-thread cache of small sprites that are drawn thousands of times per frame: particles, and
 * the markers and text of paint.h. */
#pragma once

#include "render/common/paint.h"

typedef enum {
    BN_PARTICLE_GLOW,  /* Fades evenly from its centre. */
    BN_PARTICLE_BALL,  /* Has a sharp edge. */
    BN_PARTICLE_STAR,  /* Has sharp rays. */
    BN_PARTICLE_SMOKE, /* Soft and irregular. The first of BN_SMOKE_SHAPES consecutive values. */
} BnParticleShape;

#define BN_SMOKE_SHAPES 4

/* Draws a particle at `centre`. `radius` is in user units. */
void bn_paint_particle(cairo_t *cr, BnParticleShape shape, BnPosition centre, double radius,
                       BnColour colour);
