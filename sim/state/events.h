/* The event descriptors, and the event list of a battle. */
#pragma once

#include "state/state.h"

/* Appends an event with no cause or detail. The returned pointer is valid until the next event
 * is emitted. */
BnEvent *bn_emit_event(BnBattle *battle, BnEventKind kind, BnRef source, BnRef target,
                       BnPoint position);
