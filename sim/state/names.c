/* The text for each enumeration: keywords for files, and labels for users. */
#include "ballonet/battle.h"
#include "core/field-macros.h"

#include <assert.h>

typedef struct {
    const char *name;
    const char *label;
} EnumText;

static const EnumText ship_state_words[] = {
    [BN_SHIP_FIGHTING] = {"fighting", BN_TEXT("Fighting")},
    [BN_SHIP_DISARMED] = {"disarmed", BN_TEXT("Disarmed")},
    [BN_SHIP_CAPTURED] = {"captured", BN_TEXT("Captured")},
    [BN_SHIP_WRECKED] = {"wrecked", BN_TEXT("Wrecked")},
    [BN_SHIP_SINKING] = {"sinking", BN_TEXT("Sinking")},
    [BN_SHIP_GONE] = {"gone", BN_TEXT("Gone")},
};

const char *bn_ship_state_get_name(BnShipState state)
{
    assert((unsigned)state < BN_COUNT(ship_state_words));
    return ship_state_words[state].name;
}

const char *bn_ship_state_get_label(BnShipState state)
{
    assert((unsigned)state < BN_COUNT(ship_state_words));
    return ship_state_words[state].label;
}

static const EnumText troop_state_words[] = {
    [BN_TROOP_INSIDE] = {"inside", BN_TEXT("Inside")},
    [BN_TROOP_DOCKED] = {"inside", BN_TEXT("In its hangar")},
    [BN_TROOP_CLIMBING] = {"climbing", BN_TEXT("Climbing")},
    [BN_TROOP_JUMPING] = {"jumping", BN_TEXT("Jumping")},
    [BN_TROOP_LAUNCHING] = {"launching", BN_TEXT("Launching")},
    [BN_TROOP_FLYING] = {"flying", BN_TEXT("Flying")},
    [BN_TROOP_STRAFING] = {"strafing", BN_TEXT("Strafing")},
    [BN_TROOP_INTERCEPTING] = {"intercepting", BN_TEXT("Intercepting")},
    [BN_TROOP_RETURNING] = {"returning", BN_TEXT("Returning")},
    [BN_TROOP_CRASHING] = {"crashing", BN_TEXT("Out of fuel")},
    [BN_TROOP_STANDING] = {"standing", BN_TEXT("Standing")},
    [BN_TROOP_WALKING] = {"walking", BN_TEXT("Walking")},
    [BN_TROOP_WADING] = {"wading", BN_TEXT("Wading")},
    [BN_TROOP_SWIMMING] = {"swimming", BN_TEXT("Swimming")},
    [BN_TROOP_FALLING] = {"falling", BN_TEXT("Falling")},
    [BN_TROOP_ABOARD] = {"aboard", BN_TEXT("Aboard")},
    [BN_TROOP_SAILING] = {"sailing", BN_TEXT("Sailing")},
    [BN_TROOP_MOORED] = {"moored", BN_TEXT("Moored")},
    [BN_TROOP_DEAD] = {"dead", BN_TEXT("Dead")},
};

const char *bn_troop_state_get_name(BnTroopState state)
{
    assert((unsigned)state < BN_COUNT(troop_state_words));
    return troop_state_words[state].name;
}

const char *bn_troop_state_get_label(BnTroopState state)
{
    assert((unsigned)state < BN_COUNT(troop_state_words));
    return troop_state_words[state].label;
}

static const EnumText reason_words[] = {
    [BN_REASON_NONE] = {"unfinished", BN_TEXT("Not over")},
    [BN_REASON_VICTORY] = {"victory", BN_TEXT("Last side standing")},
    [BN_REASON_ALL_DEFEATED] = {"all-defeated", BN_TEXT("All sides defeated")},
    [BN_REASON_TIME_LIMIT] = {"time-limit", BN_TEXT("Time limit")},
};

const char *bn_reason_get_name(BnReason reason)
{
    assert((unsigned)reason < BN_COUNT(reason_words));
    return reason_words[reason].name;
}

const char *bn_reason_get_label(BnReason reason)
{
    assert((unsigned)reason < BN_COUNT(reason_words));
    return reason_words[reason].label;
}

const char *bn_job_get_label(BnJob job)
{
    static const char *const labels[] = {
        [BN_JOB_NONE] = BN_TEXT("Idle"),        [BN_JOB_MAN] = BN_TEXT("Manning a post"),
        [BN_JOB_FETCH] = BN_TEXT("Fetching"),   [BN_JOB_CARRY] = BN_TEXT("Carrying"),
        [BN_JOB_REPAIR] = BN_TEXT("Repairing"), [BN_JOB_DEFEND] = BN_TEXT("Repelling boarders"),
        [BN_JOB_BOARD] = BN_TEXT("Boarding"),   [BN_JOB_CAPTURE] = BN_TEXT("Taking the bridge"),
    };
    assert((unsigned)job < BN_COUNT(labels));
    return labels[job];
}

const char *bn_idle_get_label(BnIdle idle)
{
    static const char *const labels[] = {
        [BN_IDLE_NONE] = BN_TEXT("Working"),
        [BN_IDLE_CREW] = BN_TEXT("No crew"),
        [BN_IDLE_AMMUNITION] = BN_TEXT("No ammunition"),
        [BN_IDLE_COAL] = BN_TEXT("No coal"),
        [BN_IDLE_POWER] = BN_TEXT("No power"),
    };
    assert((unsigned)idle < BN_COUNT(labels));
    return labels[idle];
}

const char *bn_supply_get_label(BnSupply supply)
{
    static const char *const labels[] = {
        [BN_SUPPLY_AMMUNITION] = BN_TEXT("Ammunition"),
        [BN_SUPPLY_COAL] = BN_TEXT("Coal"),
        [BN_SUPPLY_WATER] = BN_TEXT("Water"),
    };
    assert((unsigned)supply < BN_COUNT(labels));
    return labels[supply];
}

const char *const bn_cause_names[] = {
    [BN_CAUSE_NONE] = "none",
    [BN_CAUSE_PIERCING] = "piercing",
    [BN_CAUSE_BLAST] = "blast",
    [BN_CAUSE_EXPLOSION] = "explosion",
    [BN_CAUSE_FIRE] = "fire",
    [BN_CAUSE_RAM] = "ram",
    [BN_CAUSE_GROUND] = "ground",
    [BN_CAUSE_WATER] = "water",
    [BN_CAUSE_CUT_OFF] = "cut-off",
    [BN_CAUSE_WRECK] = "wreck",
    [BN_CAUSE_FUEL] = "fuel",
    [BN_CAUSE_EFFECT] = "effect",
    NULL,
};

const char *bn_cause_get_label(BnCause cause)
{
    static const char *const labels[] = {
        [BN_CAUSE_NONE] = BN_TEXT("No cause"),
        [BN_CAUSE_PIERCING] = BN_TEXT("Piercing shot"),
        [BN_CAUSE_BLAST] = BN_TEXT("Blast"),
        [BN_CAUSE_EXPLOSION] = BN_TEXT("Explosion"),
        [BN_CAUSE_FIRE] = BN_TEXT("Fire"),
        [BN_CAUSE_RAM] = BN_TEXT("Ramming"),
        [BN_CAUSE_GROUND] = BN_TEXT("The ground"),
        [BN_CAUSE_WATER] = BN_TEXT("Water"),
        [BN_CAUSE_CUT_OFF] = BN_TEXT("Cut off from the hull"),
        [BN_CAUSE_WRECK] = BN_TEXT("Lost in the wreck"),
        [BN_CAUSE_FUEL] = BN_TEXT("Out of fuel"),
        [BN_CAUSE_EFFECT] = BN_TEXT("Tile effect"),
    };
    assert((unsigned)cause < BN_COUNT(labels));
    return labels[cause];
}
