/* How a scene fails, in enough detail to tell whether two scenes fail for the same cause. */
#pragma once

#include "model/analysis/expect.h"

typedef enum {
    BN_FAILURE_NONE,
    BN_FAILURE_EXPECTATION,
    BN_FAILURE_CRASH,
    BN_FAILURE_HANG
} BnFailureKind;

typedef enum { BN_SUBJECT_MISSING, BN_SUBJECT_ALIVE, BN_SUBJECT_DEAD } BnSubjectState;

/* It holds no pointers, so it can be passed between processes. */
typedef struct {
    BnFailureKind kind;
    int tick;   /* The verdict's; for a crash or a hang, the last whole second reached. */
    int status; /* Of a crash, as waitpid() gives it. */

    /* The remaining members describe BN_FAILURE_EXPECTATION. */
    int expectation_index;
    BnVerdict verdict;
    BnSubjectState subject; /* Of the expectation's `unit`, at `tick`. */
    BnReason end_reason;    /* Where the battle's end is part of the failure. */
    bool is_contested;      /* For an expectation about the result: two or more sides have units. */
    /* False where the failure is that something did not happen. */
    bool has_event;
    BnEvent event; /* The forbidden event, the subject's death, or the deciding defeat. */
} BnFailure;

/* Whether `expectation` is about a victory or a draw. */
bool bn_expectation_is_about_result(const BnExpectation *expectation);

/* Finds the cause of `verdict`, a failure of `expectation` in `run`. Seeks in `run`. */
BnFailure bn_failure_diagnose(const BnExpectation *expectation, BnVerdict verdict, BnRun *run);

/* Whether `a` and `b` have the same cause, at any tick. */
bool bn_failures_share_cause(const BnFailure *a, const BnFailure *b);
