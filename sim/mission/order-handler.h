/* The interface that each kind of order implements in its own file, and the helpers that several
 * share. */
#pragma once

#include "state/state.h"

/* An order applies to ships if it has `apply_to_ship`, and to troops if it has `apply_to_troop`.
 * A check must not change the battle, and must test the unit before the order's arguments. A NULL
 * check accepts every order. An apply function is called only after its check has passed. */
typedef struct {
    BnOrderRejection (*check_ship)(const BnBattle *battle, const BnShip *ship,
                                   const BnOrder *order);
    void (*apply_to_ship)(BnBattle *battle, BnShip *ship, const BnOrder *order);
    BnOrderRejection (*check_troop)(const BnBattle *battle, const BnTroop *troop,
                                    const BnOrder *order);
    void (*apply_to_troop)(BnBattle *battle, BnTroop *troop, const BnOrder *order);
    /* Optional. These return an advisory reason if this kind of order is pointless for the unit.
     * The step does not call them, so they never affect a battle. */
    BnOrderRejection (*advise_ship)(const BnShip *ship);
    BnOrderRejection (*advise_troop)(const BnTroop *troop);
} BnOrderHandler;

#define BN_DECLARE_ORDER_HANDLER(kind, name, ...)                                                  \
    extern const BnOrderHandler bn_##name##_order_handler;
BN_ORDER_KINDS(BN_DECLARE_ORDER_HANDLER)

/* A manual volley is fired if the gun is ready within this many ticks. */
#define BN_MANUAL_FIRE_TICKS 15

/* Rejects a building. */
BnOrderRejection bn_check_ship_is_mobile(const BnBattle *battle, const BnShip *ship,
                                         const BnOrder *order);
/* Returns an advisory reason for a building. */
BnOrderRejection bn_advise_if_immobile(const BnShip *ship);
/* Rejects a ship with no intact gun that `order` selects. */
BnOrderRejection bn_check_ship_has_gun(const BnBattle *battle, const BnShip *ship,
                                       const BnOrder *order);
/* Rejects a troop with no weapon. */
BnOrderRejection bn_check_troop_is_armed(const BnBattle *battle, const BnTroop *troop,
                                         const BnOrder *order);
/* Accepts an order whose target is 0 or an undefeated enemy of `side`. */
BnOrderRejection bn_check_order_target(const BnBattle *battle, const BnOrder *order, int32_t side);
/* Accepts an order whose target, or else the ship's current target, is an enemy ship. */
BnOrderRejection bn_check_ship_can_approach(const BnBattle *battle, const BnShip *ship,
                                            const BnOrder *order);

/* Whether the module at `index` is an intact gun that `order` selects. */
bool bn_order_selects_gun(const BnBattle *battle, const BnShip *ship, const BnOrder *order,
                          int32_t index);
/* The order's target, or else the ship's current target, or BN_NULL_REF. */
BnRef bn_find_approach_target(const BnBattle *battle, const BnShip *ship, const BnOrder *order);

void bn_set_ship_helm(BnShip *ship, BnHelm helm, BnPoint goal);
/* Also cancels the job of a troop that is in or on a ship. */
void bn_set_troop_helm(BnBattle *battle, BnTroop *troop, BnHelm helm, BnPoint goal);
/* Stops a troop, and the boat that it is in, at its current position. */
void bn_stop_troop(BnBattle *battle, BnTroop *troop, BnHelm helm);
/* Makes the troop's AI prefer the order's target. */
void bn_set_troop_target(BnBattle *battle, BnTroop *troop, const BnOrder *order);
