/* Orders, and the table that describes each kind. */
#pragma once

#include "ballonet/field.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The members of a BnOrder that a kind of order reads, besides `tick`, `unit` and `kind`. */
typedef enum {
    BN_ARGUMENT_POINT = 1 << 0,
    BN_ARGUMENT_TARGET = 1 << 1,
    BN_ARGUMENT_MODULE = 1 << 2,
    BN_ARGUMENT_VOLLEY = 1 << 3,
    BN_ARGUMENT_PRODUCT = 1 << 4, /* `troop`, `blueprint` and `count`. */
} BnOrderArguments;

typedef enum {
    BN_ORDER_FLAG_MANUAL = 1 << 0,     /* Manual control, which is meaningful for one seed only. */
    BN_ORDER_FLAG_PICKS = 1 << 1,      /* The user picks its point or target on the map. */
    BN_ORDER_FLAG_SUPERSEDES = 1 << 2, /* It overrides its kind's earlier order in the same tick. */
} BnOrderFlags;

typedef struct {
    const char *name;   /* The keyword in files. */
    const char *label;  /* For menus, marked for translation. */
    uint32_t arguments; /* BnOrderArguments */
    uint32_t flags;     /* BnOrderFlags */
} BnOrderDescriptor;

/* The order table. A row is the enum value, then the members of its BnOrderDescriptor. The byte
 * form stores the enum values, so add rows at the end. */
/* clang-format off */
#define BN_ORDER_KINDS(ROW) \
    /* Move to `point` and stay there. */ \
    ROW(BN_ORDER_MOVE, move, BN_TEXT("Move To…"), \
        BN_ARGUMENT_POINT, BN_ORDER_FLAG_PICKS | BN_ORDER_FLAG_SUPERSEDES) \
    /* Stay at the current position. */ \
    ROW(BN_ORDER_HOLD, hold, BN_TEXT("Hold"), \
        0, 0) \
    /* Reverse the heading and stay. */ \
    ROW(BN_ORDER_TURN, turn, BN_TEXT("Turn About"), \
        0, 0) \
    /* Ram `target`, or the current target. */ \
    ROW(BN_ORDER_RAM, ram, BN_TEXT("Ram…"), \
        BN_ARGUMENT_TARGET, BN_ORDER_FLAG_PICKS) \
    /* Prefer `target`. With none, select targets automatically again. */ \
    ROW(BN_ORDER_TARGET, target, BN_TEXT("Choose a Target…"), \
        BN_ARGUMENT_TARGET, BN_ORDER_FLAG_PICKS) \
    /* Send boarders to `target`, or to the nearest enemy. */ \
    ROW(BN_ORDER_BOARD, board, BN_TEXT("Board a Ship…"), \
        BN_ARGUMENT_TARGET, BN_ORDER_FLAG_PICKS) \
    /* Launch flyers. */ \
    ROW(BN_ORDER_LAUNCH, launch, BN_TEXT("Launch Flyers"), \
        0, 0) \
    /* Recall flyers, and keep flyers and boarders aboard. */ \
    ROW(BN_ORDER_RECALL, recall, BN_TEXT("Recall Flyers and Boarders"), \
        0, 0) \
    /* Fire `volley` shots at a time, from `module` or from every gun. */ \
    ROW(BN_ORDER_PATTERN, pattern, BN_TEXT("Firing pattern"), \
        BN_ARGUMENT_MODULE | BN_ARGUMENT_VOLLEY, 0) \
    /* Add `count` of `troop` or `blueprint` to a shipwright's queue. */ \
    ROW(BN_ORDER_BUILD, build, BN_TEXT("Build"), \
        BN_ARGUMENT_PRODUCT, 0) \
    /* Enter the boat `target`, or an adjacent one. */ \
    ROW(BN_ORDER_EMBARK, embark, BN_TEXT("Board a Boat…"), \
        BN_ARGUMENT_TARGET, BN_ORDER_FLAG_PICKS) \
    /* Leave the boat. */ \
    ROW(BN_ORDER_DISEMBARK, disembark, BN_TEXT("Leave the Boat"), \
        0, 0) \
    /* Move in the direction `point`. For a top-view ship x is the rudder, -y the throttle. */ \
    ROW(BN_ORDER_STEER, steer, BN_TEXT("Steer"), \
        BN_ARGUMENT_POINT, BN_ORDER_FLAG_MANUAL | BN_ORDER_FLAG_SUPERSEDES) \
    /* Aim the guns at `point`, and fire only on a fire order. */ \
    ROW(BN_ORDER_AIM, aim, BN_TEXT("Aim"), \
        BN_ARGUMENT_POINT, BN_ORDER_FLAG_MANUAL | BN_ORDER_FLAG_SUPERSEDES) \
    /* Fire one volley at the aim point, from `module` or from every gun. */ \
    ROW(BN_ORDER_FIRE, fire, BN_TEXT("Fire"), \
        BN_ARGUMENT_MODULE, BN_ORDER_FLAG_MANUAL) \
    /* Return steering and guns to the unit's AI. */ \
    ROW(BN_ORDER_RELEASE, release, BN_TEXT("Act on Its Own"), \
        0, BN_ORDER_FLAG_MANUAL)
/* clang-format on */

typedef enum { BN_ORDER_KINDS(BN_ENUM_VALUE) BN_ORDER_KIND_COUNT } BnOrderKind;

/* Takes effect in the step that starts at `tick`. Orders with equal ticks run in array order. */
typedef struct {
    int32_t tick;
    BnUnitId unit;
    BnOrderKind kind;
    BnPoint point;
    BnUnitId target;
    int32_t module; /* A placement's id, or 0. */
    int32_t volley;
    int32_t troop;
    int32_t blueprint;
    int32_t count;
} BnOrder;

/* Whether a unit can obey an order, and if not, why. */
typedef enum {
    BN_REJECTION_NONE,
    BN_REJECTION_NO_UNIT,
    BN_REJECTION_DEFEATED,
    BN_REJECTION_NEEDS_SHIP,
    BN_REJECTION_NEEDS_TROOP,
    BN_REJECTION_IMMOBILE,
    BN_REJECTION_UNARMED,
    BN_REJECTION_NO_HANGAR,
    BN_REJECTION_NO_SHIPWRIGHT,
    BN_REJECTION_NOT_BOARDER,
    BN_REJECTION_NOT_ON_TERRAIN,
    BN_REJECTION_IS_BOAT,
    BN_REJECTION_NOT_IN_BOAT,
    BN_REJECTION_NO_LANDING,
    /* The order would be pointless for this unit. These reasons alone do not make the simulation
     * skip it. */
    BN_REJECTION_POINTLESS_IMMOBILE,
    BN_REJECTION_POINTLESS_UNARMED,
    BN_REJECTION_POINTLESS_NO_BOARDERS,
    BN_REJECTION_POINTLESS_NO_SORTIES,
    /* From here on the unit can obey this kind of order, but not with these arguments. */
    BN_REJECTION_INVALID_TARGET,
    BN_REJECTION_NO_TARGET_SHIP,
    BN_REJECTION_NO_SUCH_GUN,
    BN_REJECTION_NO_FREE_BOAT,
    BN_REJECTION_NO_ROUTE,
    BN_REJECTION_INVALID_PRODUCT,
    BN_REJECTION_COUNT,
} BnOrderRejection;

/** Returns the static descriptor of a kind of order.
 * @param kind Below BN_ORDER_KIND_COUNT. */
const BnOrderDescriptor *bn_order_get_descriptor(BnOrderKind kind);

/** Returns whether a kind of order reads a field.
 * @param kind Below BN_ORDER_KIND_COUNT.
 * @param field A field of bn_order_table. */
bool bn_order_uses_field(BnOrderKind kind, const BnField *field);

/** Returns whether an order is manual control, which is meaningful for one seed only.
 * @param order The order. */
static inline bool bn_order_is_manual(const BnOrder *order)
{
    return bn_order_get_descriptor(order->kind)->flags & BN_ORDER_FLAG_MANUAL;
}

/** Returns the reason as a static sentence, marked for translation.
 * @param rejection Below BN_REJECTION_COUNT. */
const char *bn_rejection_get_text(BnOrderRejection rejection);

/** Returns whether the reason is only advice to a player, which does not make the simulation skip
 * the order.
 * @param rejection A result of bn_battle_check_order(). */
static inline bool bn_rejection_is_advisory(BnOrderRejection rejection)
{
    return rejection >= BN_REJECTION_POINTLESS_IMMOBILE && rejection < BN_REJECTION_INVALID_TARGET;
}

/** Returns whether the unit could obey the same kind of order with other arguments.
 * @param rejection A result of bn_battle_check_order(). */
static inline bool bn_rejection_is_about_arguments(BnOrderRejection rejection)
{
    return rejection >= BN_REJECTION_INVALID_TARGET;
}

#ifdef __cplusplus
}
#endif
