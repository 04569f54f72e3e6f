#include "model/analysis/failure.h"

#include "model/analysis/describe.h"

static bool is_death_event(const BnEvent *event, const BnBattle *battle, BnSelection subject)
{
    if (event->kind != BN_EVENT_DESTROYED || event->target_id != subject.unit)
        return false;
    const int module = bn_ref_get_selection(battle, event->target).module;
    return module == 0 || module == subject.module;
}

static const BnEvent *find_death(const BnRun *run, BnSelection subject, int last_tick)
{
    int count;
    const BnEvent *events = bn_run_get_events(run, 0, last_tick, &count);
    for (int i = 0; i < count; i++) {
        if (is_death_event(&events[i], bn_run_get_latest_battle(run), subject))
            return &events[i];
    }
    return NULL;
}

/* The last defeat of a ship or death of a troop; NULL where the time limit ended the battle. */
static const BnEvent *find_deciding_event(const BnRun *run)
{
    if (bn_battle_outcome(bn_run_get_latest_battle(run)).reason == BN_REASON_TIME_LIMIT)
        return NULL;
    int count;
    const BnEvent *events = bn_run_get_events(run, 0, bn_run_get_length(run), &count);
    const BnEvent *deciding = NULL;
    for (const BnEvent *event = events; event < events + count; event++) {
        /* A ship's crew die in the tick of its defeat, and do not decide anything. */
        const bool follows_defeat =
            deciding && deciding->kind == BN_EVENT_DEFEATED && deciding->tick == event->tick;
        if (event->kind == BN_EVENT_DEFEATED ||
            (event->kind == BN_EVENT_DESTROYED && event->target.kind == BN_UNIT_TROOP &&
             !follows_defeat))
            deciding = event;
    }
    return deciding;
}

static BnSubjectState compute_subject_state(BnRun *run, BnSelection subject, int tick)
{
    const BnBattle *battle = bn_run_seek(run, tick);
    const BnRef ref = bn_selection_resolve(battle, subject);
    if (ref.kind == BN_UNIT_NONE)
        return BN_SUBJECT_MISSING;
    return bn_ref_is_surviving(battle, ref) ? BN_SUBJECT_ALIVE : BN_SUBJECT_DEAD;
}

static bool is_contested(const BnRun *run)
{
    int side_count = 0;
    for (int side = 0; side < bn_run_get_scene(run)->side_count; side++)
        side_count += bn_run_get_strength(run, side, 0) > 0;
    return side_count > 1;
}

bool bn_expectation_is_about_result(const BnExpectation *expectation)
{
    return expectation->kind == BN_EXPECT_WINS || expectation->kind == BN_EXPECT_DRAW ||
           expectation->event == BN_EVENT_VICTORY || expectation->event == BN_EVENT_DRAW;
}

BnFailure bn_failure_diagnose(const BnExpectation *expectation, BnVerdict verdict, BnRun *run)
{
    BnFailure failure = {.kind = BN_FAILURE_EXPECTATION, .tick = verdict.tick, .verdict = verdict};
    const BnSelection subject = {expectation->unit, expectation->module};
    const bool ended_unexpectedly =
        verdict.kind == BN_VERDICT_NOT_REACHED || verdict.kind == BN_VERDICT_OTHER_RESULT;
    if (subject.unit)
        failure.subject = compute_subject_state(run, subject, verdict.tick);
    if (ended_unexpectedly)
        failure.end_reason = bn_battle_outcome(bn_run_get_latest_battle(run)).reason;
    failure.is_contested = bn_expectation_is_about_result(expectation) && is_contested(run);

    const BnEvent *event = NULL;
    if (verdict.kind == BN_VERDICT_HAPPENED)
        event = bn_expectation_find_event(expectation, run);
    else if (failure.subject == BN_SUBJECT_DEAD)
        event = find_death(run, subject, verdict.tick);
    else if (ended_unexpectedly)
        event = find_deciding_event(run);
    failure.has_event = event != NULL;
    if (event)
        failure.event = *event;
    return failure;
}

static bool are_verdicts_equal(const BnVerdict *a, const BnVerdict *b)
{
    return a->kind == b->kind && a->winner == b->winner && a->missing == b->missing &&
           a->position.x == b->position.x && a->position.y == b->position.y;
}

static bool are_events_equivalent(const BnEvent *a, const BnEvent *b)
{
    return a->kind == b->kind && a->cause == b->cause && a->source_id == b->source_id &&
           a->target_id == b->target_id;
}

bool bn_failures_share_cause(const BnFailure *a, const BnFailure *b)
{
    return a->kind == b->kind && a->status == b->status &&
           are_verdicts_equal(&a->verdict, &b->verdict) && a->subject == b->subject &&
           a->end_reason == b->end_reason && a->is_contested == b->is_contested &&
           a->has_event == b->has_event && are_events_equivalent(&a->event, &b->event);
}
