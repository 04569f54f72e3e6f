/* Flight dynamics and ground avoidance. sorties.c chooses the course. */
#pragma once

#include "state/state.h"

/* The minimum height of an attack line above the ground, in cells. */
#define BN_SAFE_HEIGHT 3.5F

/* A flyer's course for this tick. */
typedef struct {
    BnPoint point;
    BnPoint velocity; /* The velocity of `point`, which the flyer matches on arrival. */
    BnPoint focus;    /* Ground avoidance is disabled near this point. */
} BnFlightCourse;

/* Accelerates toward the course's point, avoids the ground, and moves. */
void bn_fly_course(const BnBattle *battle, BnTroop *troop, BnFlightCourse course);
/* Moves the flyer for one tick at its current velocity. */
void bn_coast_flyer(const BnBattle *battle, BnTroop *troop);
/* Moves a flyer that has no fuel. Returns false when it crashes. */
bool bn_glide_flyer(const BnBattle *battle, BnTroop *troop);
/* Moves a flyer to within the map and above the ground. */
void bn_clamp_to_airspace(const BnBattle *battle, BnTroop *troop);
