/* Damage to modules and troops, and its consequences. */
#pragma once

#include "state/state.h"

void bn_damage_troop(BnBattle *battle, BnTroop *troop, float amount, BnDamageSource damage_source);
void bn_kill_troop(BnBattle *battle, BnTroop *troop, BnDamageSource damage_source);

/* These ignore armour. Damage to a ship is divided among its modules in proportion to their
 * health. */
void bn_damage_module(BnBattle *battle, BnShip *ship, int32_t index, float amount,
                      BnDamageSource damage_source);
void bn_damage_ship(BnBattle *battle, BnShip *ship, float amount, BnDamageSource damage_source);
/* These repair standing modules, and return the unused part of `amount`. */
float bn_repair_module(BnBattle *battle, BnShip *ship, int32_t index, float amount);
float bn_repair_ship(BnBattle *battle, BnShip *ship, float amount);

/* Damages the module at `index`, and passes any excess to the nearest modules. */
void bn_apply_collision_damage(BnBattle *battle, BnShip *ship, int32_t index, float amount,
                               BnDamageSource damage_source);
/* Applies `amount`, less the armour of `cell`. */
void bn_apply_piercing_damage(BnBattle *battle, BnShip *ship, int32_t cell, float amount,
                              BnDamageSource damage_source);
/* A queued blast, and any that it causes, is applied by bn_detonate_blasts() later in this step. */
void bn_queue_blast(BnBattle *battle, BnBlast blast);
void bn_detonate_blasts(BnBattle *battle);

/* Sets the module's `state` to destroyed or fallen, and evicts the troops in it. */
void bn_remove_module(BnBattle *battle, BnShip *ship, int32_t index, BnModuleState state,
                      BnDamageSource damage_source);
