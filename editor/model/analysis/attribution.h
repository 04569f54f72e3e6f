/* The sources of the damage to a unit or module, and the event of its loss. */
#pragma once

#include "model/playback/run.h"

/* The damage of one cause from one type of source: a ship's modules of one type, or a side's troops
 * of one type. */
typedef struct {
    BnRef source; /* The first source of this type. */
    int sources;
    BnCause cause;
    double amount;
    int hits;
} BnDamageAttribution;

/* Returns a new array of BnDamageAttribution for the damage to `victim` (a troop, a module or a
 * whole ship) up to `tick`, largest amount first. */
GArray *bn_run_list_damage_sources(const BnRun *run, BnRef victim, int tick);

/* Returns the event that destroyed `victim`, or defeated it if it is a ship; otherwise NULL. */
const BnEvent *bn_run_find_loss_event(const BnRun *run, BnRef victim);
