/* Events of a step. They are not part of a battle's state. */
#pragma once

#include "ballonet/units.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What an event's `detail` holds. */
typedef enum {
    BN_DETAIL_NONE,
    BN_DETAIL_WEAPON, /* An index into the weapons, or BN_NONE. */
    BN_DETAIL_SUPPLY, /* A BnSupply. */
    BN_DETAIL_EFFECT, /* An index into the tile effects. */
    BN_DETAIL_ORDER,  /* An index into the orders. */
    BN_DETAIL_SIDE,   /* An index into the sides. */
} BnEventDetail;

typedef enum {
    BN_EVENT_FLAG_ROUTINE = 1 << 0,  /* Too frequent for a list of key events. */
    BN_EVENT_FLAG_PASSIVE = 1 << 1,  /* Its subject is `target`, not `source`. */
    BN_EVENT_FLAG_DECISIVE = 1 << 2, /* It affects the outcome directly. */
} BnEventFlags;

typedef struct {
    const char *name;     /* The keyword in files. */
    const char *label;    /* Marked for translation. */
    const char *sentence; /* A translatable format with %s for source and target, or NULL. */
    BnEventDetail detail;
    uint32_t flags; /* BnEventFlags */
} BnEventDescriptor;

/* The event table. A row is the enum value, then the members of its BnEventDescriptor. */
/* clang-format off */
#define BN_EVENT_KINDS(ROW) \
    /* One projectile was fired at `target`. `amount` is the volley size. */ \
    ROW(BN_EVENT_SHOT, "shot", BN_TEXT("Shot"), BN_TEXT("%s fired at %s"), \
        BN_DETAIL_WEAPON, BN_EVENT_FLAG_ROUTINE) \
    /* A shot hit `target`. */ \
    ROW(BN_EVENT_HIT, "hit", BN_TEXT("Hit"), BN_TEXT("%s hit %s"), \
        BN_DETAIL_WEAPON, BN_EVENT_FLAG_ROUTINE) \
    /* A shot ended in the ground, the water or the air; see `cause`. */ \
    ROW(BN_EVENT_MISS, "miss", BN_TEXT("Miss"), NULL, \
        BN_DETAIL_WEAPON, BN_EVENT_FLAG_ROUTINE) \
    /* `amount` is its strength. The cause is BN_CAUSE_EXPLOSION for a module. */ \
    ROW(BN_EVENT_BLAST, "blast", BN_TEXT("Blast"), NULL, \
        BN_DETAIL_WEAPON, BN_EVENT_FLAG_ROUTINE) \
    /* A module or a troop lost `amount` of health. */ \
    ROW(BN_EVENT_DAMAGE, "damage", BN_TEXT("Damage"), NULL, \
        BN_DETAIL_WEAPON, BN_EVENT_FLAG_ROUTINE | BN_EVENT_FLAG_PASSIVE) \
    /* A module, a troop or, where `target.module` is BN_NONE, a ship. */ \
    ROW(BN_EVENT_DESTROYED, "destroyed", BN_TEXT("Destroyed"), NULL, \
        BN_DETAIL_WEAPON, BN_EVENT_FLAG_PASSIVE) \
    /* Once for each ship. Its state gives the reason. */ \
    ROW(BN_EVENT_DEFEATED, "defeated", BN_TEXT("Defeated"), NULL, \
        BN_DETAIL_NONE, BN_EVENT_FLAG_PASSIVE | BN_EVENT_FLAG_DECISIVE) \
    ROW(BN_EVENT_IGNITE, "ignite", BN_TEXT("Caught fire"), BN_TEXT("%s set fire to %s"), \
        BN_DETAIL_NONE, BN_EVENT_FLAG_PASSIVE) \
    ROW(BN_EVENT_EXTINGUISH, "extinguish", BN_TEXT("Fire out"), NULL, \
        BN_DETAIL_NONE, BN_EVENT_FLAG_ROUTINE) \
    /* With a ship or the terrain. `amount` is the speed. */ \
    ROW(BN_EVENT_COLLIDE, "collide", BN_TEXT("Collision"), BN_TEXT("%s ran into %s"), \
        BN_DETAIL_NONE, 0) \
    /* A troop delivered a load to a module. */ \
    ROW(BN_EVENT_DELIVER, "deliver", BN_TEXT("Delivery"), BN_TEXT("%s supplied %s"), \
        BN_DETAIL_SUPPLY, BN_EVENT_FLAG_ROUTINE) \
    /* `source` is the hangar, and `target` the flyer. */ \
    ROW(BN_EVENT_LAUNCH, "launch", BN_TEXT("Launch"), BN_TEXT("%s launched %s"), \
        BN_DETAIL_NONE, BN_EVENT_FLAG_PASSIVE) \
    /* `source` is the flyer, and `target` the hangar. */ \
    ROW(BN_EVENT_LAND, "land", BN_TEXT("Landing"), BN_TEXT("%s landed in %s"), \
        BN_DETAIL_NONE, BN_EVENT_FLAG_ROUTINE) \
    ROW(BN_EVENT_JUMP, "jump", BN_TEXT("Jump"), BN_TEXT("%s jumped for %s"), \
        BN_DETAIL_NONE, BN_EVENT_FLAG_ROUTINE) \
    /* A troop entered an enemy ship. */ \
    ROW(BN_EVENT_BOARD, "board", BN_TEXT("Boarding"), BN_TEXT("%s boarded %s"), \
        BN_DETAIL_NONE, 0) \
    /* A troop captured a ship. */ \
    ROW(BN_EVENT_CAPTURE, "capture", BN_TEXT("Capture"), BN_TEXT("%s captured %s"), \
        BN_DETAIL_NONE, 0) \
    /* `target` is the boat. */ \
    ROW(BN_EVENT_EMBARK, "embark", BN_TEXT("Embarked"), BN_TEXT("%s got into %s"), \
        BN_DETAIL_NONE, 0) \
    ROW(BN_EVENT_DISEMBARK, "disembark", BN_TEXT("Disembarked"), BN_TEXT("%s left %s"), \
        BN_DETAIL_NONE, 0) \
    ROW(BN_EVENT_DROWN, "drown", BN_TEXT("Drowned"), NULL, \
        BN_DETAIL_NONE, 0) \
    ROW(BN_EVENT_EFFECT, "effect", BN_TEXT("Tile effect"), NULL, \
        BN_DETAIL_EFFECT, 0) \
    ROW(BN_EVENT_TELEPORT, "teleport", BN_TEXT("Teleport"), NULL, \
        BN_DETAIL_NONE, 0) \
    /* `target` is the new unit. */ \
    ROW(BN_EVENT_BUILT, "built", BN_TEXT("Built"), BN_TEXT("%s built %s"), \
        BN_DETAIL_NONE, BN_EVENT_FLAG_PASSIVE) \
    /* `source` is the unit that obeyed. */ \
    ROW(BN_EVENT_ORDER, "order", BN_TEXT("Order"), NULL, \
        BN_DETAIL_ORDER, 0) \
    /* bn_battle_check_order() rejected an order. */ \
    ROW(BN_EVENT_SKIPPED, "skipped", BN_TEXT("Order skipped"), NULL, \
        BN_DETAIL_ORDER, 0) \
    ROW(BN_EVENT_VICTORY, "victory", BN_TEXT("Victory"), NULL, \
        BN_DETAIL_SIDE, BN_EVENT_FLAG_DECISIVE) \
    ROW(BN_EVENT_DRAW, "draw", BN_TEXT("Draw"), NULL, \
        BN_DETAIL_NONE, BN_EVENT_FLAG_DECISIVE)
/* clang-format on */

typedef enum { BN_EVENT_KINDS(BN_ENUM_VALUE) BN_EVENT_KIND_COUNT } BnEventKind;

typedef enum {
    BN_CAUSE_NONE,
    BN_CAUSE_PIERCING,
    BN_CAUSE_BLAST,
    BN_CAUSE_EXPLOSION,
    BN_CAUSE_FIRE,
    BN_CAUSE_RAM,
    BN_CAUSE_GROUND,
    BN_CAUSE_WATER,
    BN_CAUSE_CUT_OFF,
    BN_CAUSE_WRECK, /* Destroyed with its ship, or with the module that it was in. */
    BN_CAUSE_FUEL,
    BN_CAUSE_EFFECT,
    BN_CAUSE_COUNT,
} BnCause;

typedef struct {
    int32_t tick; /* The battle's tick after the step. */
    BnEventKind kind;
    BnCause cause;
    BnRef source;
    BnRef target;
    BnUnitId source_id; /* 0 for no unit. */
    BnUnitId target_id;
    BnPoint position; /* In world coordinates. */
    float amount;
    float radius; /* Blast radius, in cells. */
    /* BnEventDescriptor.detail gives its meaning. BN_NONE where it is unused. */
    int32_t detail;
} BnEvent;

/* The keywords in files, indexed by BnEventKind and by BnCause. Each array ends with NULL. */
extern const char *const bn_event_names[];
extern const char *const bn_cause_names[];

/** Returns the static descriptor of a kind of event.
 * @param kind Below BN_EVENT_KIND_COUNT. */
const BnEventDescriptor *bn_event_get_descriptor(BnEventKind kind);

/** Returns the label for users, marked for translation.
 * @param kind Below BN_EVENT_KIND_COUNT. */
const char *bn_event_get_label(BnEventKind kind);

/** Returns the label for users, marked for translation.
 * @param cause Below BN_CAUSE_COUNT. */
const char *bn_cause_get_label(BnCause cause);

#ifdef __cplusplus
}
#endif
