/* Performs crew jobs: manning, fetching, delivering and repairing. */
#pragma once

#include "state/state.h"

/* The troop must be at its job's destination. */
void bn_do_job(BnBattle *battle, BnTroop *troop);
