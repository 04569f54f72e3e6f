/* Expectations, which make a scene a regression test. */
#pragma once

#include "model/playback/run.h"
#include "model/schema/replay-elements.h"

typedef enum {
    BN_VERDICT_PENDING, /* The run is too short for a verdict. */
    BN_VERDICT_MET,
    BN_VERDICT_NO_UNIT,
    BN_VERDICT_NOT_REACHED, /* The battle ended before the tick. */
    BN_VERDICT_OTHER_RESULT,
    BN_VERDICT_NOT_OVER,
    BN_VERDICT_ALIVE,
    BN_VERDICT_DEAD,
    BN_VERDICT_OUTSIDE,
    BN_VERDICT_ABSENT,
    BN_VERDICT_HAPPENED,
} BnVerdictKind;

typedef struct {
    BnVerdictKind kind;
    int tick;         /* The tick at which it was decided. */
    int winner;       /* For BN_VERDICT_OTHER_RESULT: a side, or BN_NONE for a draw. */
    BnUnitId missing; /* For BN_VERDICT_NO_UNIT. */
    BnPoint position; /* For BN_VERDICT_OUTSIDE. */
} BnVerdict;

/* Reads an <expect> that is in a <scene>. Reports a missing attribute, one that its kind does not
 * use, and an unknown side, and then returns false. */
bool bn_expectation_read(const BnNode *node, BnExpectation *expectation, BnProblems *problems);
/* Returns a new <expect> with the attributes that its kind uses, except optional ones at their
 * defaults. The caller owns it. */
BnNode *bn_expectation_to_node(const BnExpectation *expectation);
/* Reports errors in the <expect>, <note>, <view> and <saved> children of `scene`. */
void bn_scene_check_extras(const BnNode *scene, BnProblems *problems);

/* Returns the first event of `run` that a `happens` or `never` expectation matches, or NULL. */
const BnEvent *bn_expectation_find_event(const BnExpectation *expectation, const BnRun *run);
/* Evaluates `expectation` on the ticks published so far. It may call bn_run_seek(). */
BnVerdict bn_expectation_evaluate(const BnExpectation *expectation, BnRun *run);
/* Extends `run` until the verdict is not BN_VERDICT_PENDING, and returns it. */
BnVerdict bn_expectation_simulate_until_verdict(const BnExpectation *expectation, BnRun *run);

static inline bool bn_verdict_is_failure(BnVerdict verdict)
{
    return verdict.kind > BN_VERDICT_MET;
}

/* Returns a text such as "red wins (by tick 5400)". The caller frees it. */
char *bn_expectation_describe(const BnExpectation *expectation);
/* Returns a text such as "blue won at tick 4000". The caller frees it. */
char *bn_verdict_describe(BnVerdict verdict, const BnCompiled *scene);
/* Returns a message with the expected and the actual result. The caller frees it. */
char *bn_failure_describe(const BnExpectation *expectation, BnVerdict verdict,
                          const BnCompiled *scene);
