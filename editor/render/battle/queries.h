/* Queries for the views of a battle: camera framing, picking and side colours. */
#pragma once

#include "model/analysis/describe.h"
#include "model/playback/run.h"
#include "model/schema/view-state.h"
#include "render/common/paint.h"

/* In pixels per cell. */
#define BN_MIN_ZOOM 0.05
#define BN_MAX_ZOOM 160.0

/* Pans and scales `camera` to show every active unit. */
void bn_battle_fit_camera(const BnBattle *battle, BnCamera *camera);
/* Pans `camera` by the minimum distance that minimises the visible area outside the map. */
void bn_battle_clamp_camera(const BnBattle *battle, BnCamera *camera);

/* Sets `camera` from the saved `state`. At `state->tick`, the whole saved area is visible at any
 * viewport size. */
void bn_view_state_apply_camera(const BnViewState *state, const BnBattle *battle, BnCamera *camera);

/* Returns the troop within `tolerance` cells of `point`, else the module at `point`, else an empty
 * selection. */
BnSelection bn_battle_pick(const BnBattle *battle, BnPoint point, float tolerance);

/* Returns false for a troop that is dead, aboard a boat or docked in a hangar. */
static inline bool bn_troop_is_drawn(const BnTroop *troop)
{
    return troop->state != BN_TROOP_DEAD && troop->state != BN_TROOP_ABOARD &&
           troop->state != BN_TROOP_DOCKED;
}

static inline bool bn_troop_is_on_the_ground(const BnTroop *troop)
{
    return troop->ship == BN_NONE && troop->state != BN_TROOP_DEAD &&
           (troop->state >= BN_TROOP_STANDING || troop->state == BN_TROOP_CLIMBING);
}

/* Returns whether `weapon`, which may be NULL, has a visible projectile and a loud sound. */
static inline bool bn_weapon_is_heavy(const BnWeaponStats *weapon)
{
    return weapon && weapon->piercing + weapon->blast >= 12;
}

/* Returns the opaque colour of `side`, or grey for BN_NONE. */
BnColour bn_side_get_tint(const BnCompiled *scene, int32_t side);
