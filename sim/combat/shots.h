/* Projectiles. All shooters and targets use the same kind. */
#pragma once

#include "combat/shooter.h"

/* Fires one shot from `origin` to intercept `aim_target`. */
void bn_fire_shot(BnBattle *battle, const BnShooter *shooter, BnPoint origin,
                  const BnAimTarget *aim_target);

/* Returns the velocity that intercepts `aim_target`, and sets `seconds` to the flight time. */
BnPoint bn_solve_shot_velocity(const BnBattle *battle, const BnShooter *shooter, BnPoint origin,
                               const BnAimTarget *aim_target, float *seconds);
void bn_move_shots(BnBattle *battle);
