/* Assigns and cancels crew jobs. A module counts the crew on their way to it, so that no need is
 * met twice. */
#pragma once

#include "state/state.h"

/* `store` is for BN_JOB_FETCH only, and `module` may be BN_NONE for BN_JOB_DEFEND. */
void bn_assign_job(BnBattle *battle, BnTroop *troop, BnJob job, int32_t module, int32_t store,
                   BnSupply supply);

/* Any load that the troop carries is lost. */
void bn_cancel_job(BnBattle *battle, BnTroop *troop);
