/* Translated descriptions of a battle's units, events and outcome. The caller frees each `char *`.
 */
#pragma once

#include "model/analysis/unit-queries.h"

/* Returns the time at `tick`, such as "1:05.3". */
char *bn_describe_tick(int tick);
/* Returns the duration of `run`, rounded down to a tenth of a second like bn_describe_tick(). */
double bn_run_get_seconds(const BnRun *run);
/* Returns a name such as "Kestrel 3" or "Cannon of Kestrel 3". A spawned troop has no number. */
char *bn_describe_ref(const BnCompiled *scene, const BnBattle *battle, BnRef ref);
/* Returns one line about `event`, without its time. */
char *bn_describe_event(const BnCompiled *scene, const BnBattle *battle, const BnEvent *event);
/* Returns a text such as "Red wins", "Draw" or "Not over". */
char *bn_describe_outcome(const BnCompiled *scene, const BnBattle *battle);
/* Returns the outcome and the last simulated time, such as "Red wins at 1:40.5". */
char *bn_describe_ending(const BnRun *run);
/* Returns the static keyword of the order that `event`, with BN_DETAIL_ORDER, refers to. */
const char *bn_event_get_order_name(const BnCompiled *scene, const BnEvent *event);
