#include "model/analysis/expect.h"

#include "model/analysis/checkpoints.h"
#include "model/analysis/describe.h"
#include "model/document/number.h"
#include "model/document/spelling.h"
#include "model/schema/record.h"

#include <glib/gi18n.h>

#define MAX_ATTRIBUTES 8

typedef struct {
    const char *required[MAX_ATTRIBUTES];
    const char *optional[MAX_ATTRIBUTES];
} Grammar;

static const Grammar grammars[] = {
    [BN_EXPECT_WINS] = {{"that", "side"}, {"by"}},
    [BN_EXPECT_DRAW] = {{"that"}, {"by"}},
    [BN_EXPECT_ALIVE] = {{"that", "unit", "tick"}, {"module"}},
    [BN_EXPECT_DEAD] = {{"that", "unit", "tick"}, {"module"}},
    [BN_EXPECT_WITHIN] = {{"that", "unit", "tick", "x", "y", "width", "height"}, {"module"}},
    [BN_EXPECT_HAPPENS] = {{"that", "event"}, {"source", "target", "module", "from", "by"}},
    [BN_EXPECT_NEVER] = {{"that", "event"}, {"source", "target", "module", "from", "by"}},
};

static bool check_grammar(const BnNode *node, const Grammar *grammar, BnProblems *problems)
{
    bool valid = true;
    for (int i = 0; i < bn_expect_table.count; i++) {
        const char *name = bn_expect_table.fields[i].name;
        const bool required = g_strv_contains(grammar->required, name);
        const bool present = bn_node_get(node, name);
        if (required == present || g_strv_contains(grammar->optional, name))
            continue;
        bn_problems_add(problems, BN_ERROR, node, name,
                        required ? _("<expect that=\"%s\"> needs the attribute '%s'")
                                 : _("<expect that=\"%s\"> does not use '%s'; remove it"),
                        bn_node_get(node, "that"), name);
        valid = false;
    }
    return valid;
}

static bool check_side(const BnNode *node, const char *side, BnProblems *problems)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    BN_FOR_EACH_CHILD (other, node->parent, "side") {
        if (bn_node_get(other, "id"))
            g_ptr_array_add(ids, bn_record_dup_word(other, "id"));
    }
    if (g_strv_contains((const char *const *)ids->pdata, side))
        return true;
    g_autofree char *suggestion = bn_suggest_spelling(side, (const char *const *)ids->pdata);
    bn_problems_add(problems, BN_ERROR, node, "side", _("side: the scene has no side '%s'%s"), side,
                    suggestion);
    return false;
}

bool bn_expectation_read(const BnNode *node, BnExpectation *expectation, BnProblems *problems)
{
    if (!bn_record_read(&bn_expect_table, node, NULL, expectation, problems) ||
        !check_grammar(node, &grammars[expectation->kind], problems))
        return false;
    if (expectation->from > expectation->by) {
        bn_problems_add(problems, BN_ERROR, node, "from",
                        _("from: it is later than 'by', so no event could count; exchange them"));
        return false;
    }
    if (expectation->module && !expectation->unit && !expectation->target) {
        bn_problems_add(problems, BN_ERROR, node, "module",
                        _("module: name its ship too, as the 'unit' or the event's 'target'"));
        return false;
    }
    return expectation->kind != BN_EXPECT_WINS ||
           check_side(node, expectation->side.text, problems);
}

BnNode *bn_expectation_to_node(const BnExpectation *expectation)
{
    const Grammar *grammar = &grammars[expectation->kind];
    BnNode *node = bn_node_new_element("expect", NULL);
    for (int i = 0; i < bn_expect_table.count; i++) {
        const BnField *field = &bn_expect_table.fields[i];
        const double value =
            field->type == BN_FIELD_NAME ? 0 : bn_field_get_number(field, expectation);
        if (!g_strv_contains(grammar->required, field->name) &&
            (!g_strv_contains(grammar->optional, field->name) || value == field->default_value))
            continue;
        if (field->type == BN_FIELD_NAME)
            bn_node_set(node, field->name, expectation->side.text);
        else if (field->type == BN_FIELD_CHOICE)
            bn_node_set(node, field->name, field->choices[(int)value]);
        else
            bn_node_set_number(node, field->name, value);
    }
    return node;
}

void bn_scene_check_extras(const BnNode *scene, BnProblems *problems)
{
    BN_FOR_EACH_CHILD (node, scene, "expect")
        bn_expectation_read(node, &(BnExpectation){0}, problems);
    BN_FOR_EACH_CHILD (node, scene, "note")
        bn_record_read(&bn_note_table, node, NULL, NULL, problems);
    BN_FOR_EACH_CHILD (node, scene, "view")
        bn_record_read(&bn_view_table, node, NULL, NULL, problems);
    BN_FOR_EACH_CHILD (node, scene, "saved")
        bn_saved_element_check(node, problems);
}

static BnVerdict make_verdict(BnVerdictKind kind, int tick)
{
    return (BnVerdict){.kind = kind, .tick = tick};
}

/* Returns whether the time limit precedes an explicit `by`, so that some ticks were never tested.
 */
static bool is_truncated_by_time_limit(const BnExpectation *expectation, const BnRun *run)
{
    return bn_battle_outcome(bn_run_get_latest_battle(run)).reason == BN_REASON_TIME_LIMIT &&
           expectation->by != BN_LAST_TICK && bn_run_get_length(run) < expectation->by;
}

static BnVerdict evaluate_result(const BnExpectation *expectation, const BnRun *run)
{
    const int length = bn_run_get_length(run);
    if (length > expectation->by || (length == expectation->by && !bn_run_is_complete(run)))
        return make_verdict(BN_VERDICT_NOT_OVER, expectation->by);
    if (!bn_run_is_complete(run))
        return make_verdict(BN_VERDICT_PENDING, length);
    const int winner = bn_battle_outcome(bn_run_get_latest_battle(run)).winner;
    const char *side = winner == BN_NONE ? "" : bn_run_get_scene(run)->sides[winner].id;
    if (g_str_equal(side, expectation->side.text))
        return make_verdict(BN_VERDICT_MET, length);
    if (is_truncated_by_time_limit(expectation, run))
        return make_verdict(BN_VERDICT_NOT_REACHED, length);
    return (BnVerdict){.kind = BN_VERDICT_OTHER_RESULT, .tick = length, .winner = winner};
}

static bool is_point_inside(const BnExpectation *area, BnPoint point)
{
    return point.x >= area->x && point.x <= area->x + area->width && point.y >= area->y &&
           point.y <= area->y + area->height;
}

static BnVerdict evaluate_unit(const BnExpectation *expectation, BnRun *run)
{
    const int tick = expectation->tick;
    if (tick > bn_run_get_length(run))
        return make_verdict(bn_run_is_complete(run) ? BN_VERDICT_NOT_REACHED : BN_VERDICT_PENDING,
                            bn_run_get_length(run));
    const BnBattle *battle = bn_run_seek(run, tick);
    const BnRef ref =
        bn_selection_resolve(battle, (BnSelection){expectation->unit, expectation->module});
    if (ref.kind == BN_UNIT_NONE)
        return (BnVerdict){.kind = BN_VERDICT_NO_UNIT, .tick = tick, .missing = expectation->unit};
    const bool alive = bn_ref_is_surviving(battle, ref);
    if (alive == (expectation->kind == BN_EXPECT_DEAD))
        return make_verdict(alive ? BN_VERDICT_ALIVE : BN_VERDICT_DEAD, tick);
    const BnPoint position = bn_ref_get_position(battle, ref);
    if (expectation->kind == BN_EXPECT_WITHIN && !is_point_inside(expectation, position))
        return (BnVerdict){.kind = BN_VERDICT_OUTSIDE, .tick = tick, .position = position};
    return make_verdict(BN_VERDICT_MET, tick);
}

static bool matches_event(const BnExpectation *expectation, const BnEvent *event,
                          const BnBattle *battle)
{
    if (event->kind != expectation->event ||
        (expectation->source && event->source_id != expectation->source))
        return false;
    if (!expectation->target)
        return true;
    if (event->target_id != expectation->target)
        return false;
    /* A ship that loses a module is not itself destroyed. */
    const int module = bn_ref_get_selection(battle, event->target).module;
    return module == expectation->module ||
           (!expectation->module && event->kind != BN_EVENT_DESTROYED);
}

/* Returns the id of a unit that `expectation` names and `battle` lacks, or 0. */
static BnUnitId find_missing_unit(const BnExpectation *expectation, const BnBattle *battle)
{
    const BnSelection named[] = {{expectation->source, 0},
                                 {expectation->target, expectation->module}};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (named[i].unit && bn_selection_resolve(battle, named[i]).kind == BN_UNIT_NONE)
            return named[i].unit;
    }
    return 0;
}

const BnEvent *bn_expectation_find_event(const BnExpectation *expectation, const BnRun *run)
{
    int count;
    const BnEvent *events = bn_run_get_events(run, expectation->from, expectation->by, &count);
    for (int i = 0; i < count; i++) {
        if (matches_event(expectation, &events[i], bn_run_get_latest_battle(run)))
            return &events[i];
    }
    return NULL;
}

static BnVerdict evaluate_event(const BnExpectation *expectation, const BnRun *run)
{
    const bool is_expected = expectation->kind == BN_EXPECT_HAPPENS;
    const BnEvent *event = bn_expectation_find_event(expectation, run);
    if (event)
        return make_verdict(is_expected ? BN_VERDICT_MET : BN_VERDICT_HAPPENED, event->tick);
    const int last = MIN(bn_run_get_length(run), expectation->by);
    /* A missing unit may still be launched or built. */
    const BnUnitId missing = find_missing_unit(expectation, bn_run_get_latest_battle(run));
    if (!bn_run_is_complete(run) && (last < expectation->by || missing))
        return make_verdict(BN_VERDICT_PENDING, last);
    if (missing)
        return (BnVerdict){.kind = BN_VERDICT_NO_UNIT, .tick = last, .missing = missing};
    if (last < expectation->from || is_truncated_by_time_limit(expectation, run))
        return make_verdict(BN_VERDICT_NOT_REACHED, last);
    return make_verdict(is_expected ? BN_VERDICT_ABSENT : BN_VERDICT_MET, last);
}

BnVerdict bn_expectation_evaluate(const BnExpectation *expectation, BnRun *run)
{
    switch (expectation->kind) {
    case BN_EXPECT_WINS:
    case BN_EXPECT_DRAW:
        return evaluate_result(expectation, run);
    case BN_EXPECT_HAPPENS:
    case BN_EXPECT_NEVER:
        return evaluate_event(expectation, run);
    default:
        return evaluate_unit(expectation, run);
    }
}

BnVerdict bn_expectation_simulate_until_verdict(const BnExpectation *expectation, BnRun *run)
{
    BnVerdict verdict;
    /* Doubling keeps the total cost of rescanning the events linear. */
    while ((verdict = bn_expectation_evaluate(expectation, run)).kind == BN_VERDICT_PENDING)
        bn_run_extend(run, 2 * bn_run_get_length(run) + BN_TICKS_PER_SECOND);
    return verdict;
}

static char *describe_unit(BnUnitId unit, int module)
{
    const BnNumberText id = bn_number_format((double)unit);
    return module ? g_strdup_printf(_("module %d of unit %s"), module, id.text)
                  : g_strdup_printf(_("unit %s"), id.text);
}

static char *describe_condition(const BnExpectation *expectation)
{
    g_autofree char *unit = describe_unit(expectation->unit, expectation->module);
    switch (expectation->kind) {
    case BN_EXPECT_WINS:
        return g_strdup_printf(_("%s wins"), expectation->side.text);
    case BN_EXPECT_DRAW:
        return g_strdup(_("the battle is a draw"));
    case BN_EXPECT_ALIVE:
        return g_strdup_printf(_("%s is alive at tick %d"), unit, expectation->tick);
    case BN_EXPECT_DEAD:
        return g_strdup_printf(_("%s is dead at tick %d"), unit, expectation->tick);
    case BN_EXPECT_WITHIN:
        return g_strdup_printf(_("%s is between (%g; %g) and (%g; %g) at tick %d"), unit,
                               expectation->x, expectation->y, expectation->x + expectation->width,
                               expectation->y + expectation->height, expectation->tick);
    case BN_EXPECT_HAPPENS:
        return g_strdup_printf(_("the event '%s' happens"), bn_event_names[expectation->event]);
    default:
        return g_strdup_printf(_("the event '%s' never happens"),
                               bn_event_names[expectation->event]);
    }
}

char *bn_expectation_describe(const BnExpectation *expectation)
{
    g_autofree char *condition = describe_condition(expectation);
    g_autofree char *source = describe_unit(expectation->source, 0);
    g_autofree char *target = describe_unit(expectation->target, expectation->module);
    g_autoptr(GPtrArray) limits = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    if (expectation->source)
        g_ptr_array_add(limits, g_strdup_printf(_("source: %s"), source));
    if (expectation->target)
        g_ptr_array_add(limits, g_strdup_printf(_("target: %s"), target));
    if (expectation->from)
        g_ptr_array_add(limits, g_strdup_printf(_("from tick %d"), expectation->from));
    if (expectation->by != BN_LAST_TICK)
        g_ptr_array_add(limits, g_strdup_printf(_("by tick %d"), expectation->by));
    g_autofree char *list = g_strjoinv(", ", (char **)limits->pdata);
    return *list ? g_strdup_printf("%s (%s)", condition, list) : g_steal_pointer(&condition);
}

char *bn_verdict_describe(BnVerdict verdict, const BnCompiled *scene)
{
    static const char *const sentences[] = {
        [BN_VERDICT_PENDING] = N_("played as far as tick %d"),
        [BN_VERDICT_MET] = N_("met at tick %d"),
        [BN_VERDICT_NOT_REACHED] = N_("that tick was never reached: the battle ended at tick %d"),
        [BN_VERDICT_OTHER_RESULT] = N_("it was a draw at tick %d"),
        [BN_VERDICT_NOT_OVER] = N_("the battle was not over at tick %d"),
        [BN_VERDICT_ALIVE] = N_("it was alive at tick %d"),
        [BN_VERDICT_DEAD] = N_("it was dead at tick %d"),
        [BN_VERDICT_ABSENT] = N_("it had not happened by tick %d"),
        [BN_VERDICT_HAPPENED] = N_("it happened at tick %d"),
    };
    if (verdict.kind == BN_VERDICT_NO_UNIT)
        return g_strdup_printf(_("unit %s, or that module of it, is missing from the battle"),
                               bn_number_format((double)verdict.missing).text);
    if (verdict.kind == BN_VERDICT_OUTSIDE)
        return g_strdup_printf(_("it was at (%.1f; %.1f)"), verdict.position.x, verdict.position.y);
    if (verdict.kind == BN_VERDICT_OTHER_RESULT && verdict.winner != BN_NONE)
        return g_strdup_printf(_("%s won at tick %d"), scene->sides[verdict.winner].id,
                               verdict.tick);
    return g_strdup_printf(_(sentences[verdict.kind]), verdict.tick);
}

char *bn_failure_describe(const BnExpectation *expectation, BnVerdict verdict,
                          const BnCompiled *scene)
{
    g_autofree char *condition = bn_expectation_describe(expectation);
    g_autofree char *found = bn_verdict_describe(verdict, scene);
    /* Translators: two whole clauses, such as "red wins" and "it was a draw at tick 90". */
    return g_strdup_printf(_("expected: %s; found: %s"), condition, found);
}
