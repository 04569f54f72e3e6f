/* Converts a troop's goal into waypoints and boat changes. A troop stores only the start of its
 * route, and searches again when that is used up. */
#pragma once

#include "state/state.h"

/* Whether the troop has a route to `goal`. */
bool bn_can_reach_cell(const BnBattle *battle, const BnTroop *troop, BnCell goal);

/* Starts the next leg of the route: loads waypoints, changes boat, or sends the boat on. Clears
 * the intent on arrival, or if there is no route. */
void bn_plan_route(BnBattle *battle, BnTroop *troop);

/* Clears the waypoints if the planned boat is no longer free, or has moved. */
void bn_check_planned_boat(const BnBattle *battle, BnTroop *troop);

/* On a side map, enters the planned boat if the step to `next` would drop the troop into the
 * boat's cell. */
bool bn_embark_from_shore(BnBattle *battle, BnTroop *troop, BnCell next);

/* Gives a swimmer waypoints toward the nearest shore. */
void bn_plan_escape(BnBattle *battle, BnTroop *troop);
