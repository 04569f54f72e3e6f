#pragma once

#include "state/state.h"

/* Applies or skips each order that is due in this step, and emits an event for it. */
void bn_execute_due_orders(BnBattle *battle);
