/* Target selection for one weapon, in order of priority: the ordered target, troops if it has a
 * troop range, the captain's or pilot's target, and any other ship. */
#pragma once

#include "combat/shooter.h"

/* Selects a target and fills `aim_target`. Returns false if nothing can be hit. */
bool bn_find_aim_target(const BnBattle *battle, const BnShooter *shooter, BnAimTarget *aim_target);

/* Whether `point` is within the shooter's arc and not blocked by its own ship. */
bool bn_can_aim_at(const BnBattle *battle, const BnShooter *shooter, BnPoint point);

/* Whether the shot flies low: from a top-view vessel to another, or to a point on the water. */
bool bn_is_skimming_shot(const BnBattle *battle, const BnShooter *shooter,
                         const BnAimTarget *aim_target);
