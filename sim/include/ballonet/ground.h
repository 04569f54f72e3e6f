/* Terrain routes and build queues of a battle, for drawing and inspection. These functions only
 * read the battle, and search with the caller's pathfinder. */
#pragma once

#include "ballonet/battle.h"
#include "ballonet/path.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns the route that a troop or boat on the terrain is following, from the cell that it is
 * in or entering; or NULL. Valid until `finder` is next used.
 * @param finder A pathfinder for the battle's terrain.
 * @param battle The battle.
 * @param troop An item of bn_battle_get_troops(). */
const BnRoute *bn_ground_find_troop_route(BnPathfinder *finder, const BnBattle *battle,
                                          const BnTroop *troop);

/** Returns the route that a rested troop would take with the boats that are free now, or NULL.
 * Valid until `finder` is next used.
 * @param finder A pathfinder for the battle's terrain.
 * @param battle The battle.
 * @param type The troop's stats.
 * @param from The start cell.
 * @param to The goal cell. */
const BnRoute *bn_ground_find_route(BnPathfinder *finder, const BnBattle *battle,
                                    const BnTroopStats *type, BnCell from, BnCell to);

/** Marks the cells to which bn_ground_find_route() has a route.
 * @param finder A pathfinder for the battle's terrain.
 * @param battle The battle.
 * @param type The troop's stats.
 * @param from The start cell.
 * @param reachable Receives a flag for each of the terrain's cells, in row-major order. */
void bn_ground_mark_reachable(BnPathfinder *finder, const BnBattle *battle,
                              const BnTroopStats *type, BnCell from, bool *reachable);

/** Returns the order that a ship's shipwrights are working on, or NULL.
 * @param battle The battle.
 * @param ship An item of bn_battle_ships().
 * @param fraction Receives the progress of the next unit, from 0 to 1, unless the result is
 *     NULL. */
const BnOrder *bn_ship_get_build_order(const BnBattle *battle, const BnShip *ship, float *fraction);

#ifdef __cplusplus
}
#endif
