#include "model/analysis/shrink.h"

#include "model/scene/edits.h"
#include "model/schema/record.h"

#include <math.h>

typedef struct {
    BnWorkspace *workspace;
    BnHistory *history;
    BnDocument *scene;
    BnNode *root;
    const BnShrinkOptions *options;
    BnShrinkResult *result;
    BnExpectation expectation; /* For BN_FAILURE_EXPECTATION. */
    GError *error;
} Shrinker;

static BnFailure run_candidate(Shrinker *shrinker)
{
    const BnShrinkOptions *options = shrinker->options;
    const bool to_end = shrinker->result->failure.kind != BN_FAILURE_EXPECTATION;
    BnFailure failure = {.kind = BN_FAILURE_NONE};
    shrinker->result->candidate_count++;
    if (!shrinker->error)
        options->find_failure(shrinker->workspace, shrinker->scene, to_end, &failure, options->data,
                              &shrinker->error);
    return failure;
}

/* Ends the open step: commits it if the scene still fails for the same cause, and else rolls it
 * back. With `same_tick`, the event that causes the failure must not have moved either. */
static bool commit_if_failing(Shrinker *shrinker, bool same_tick)
{
    BnShrinkResult *result = shrinker->result;
    const BnFailure failure = run_candidate(shrinker);
    const bool accepted = bn_failures_share_cause(&failure, &result->failure) &&
                          (!same_tick || failure.event.tick == result->failure.event.tick);
    if (accepted)
        result->failure = failure;
    bn_history_end(shrinker->history, accepted);
    if (shrinker->options->report_progress)
        shrinker->options->report_progress(result->items_after, result->items_before);
    return accepted;
}

static BnUnitId get_unit_id(const BnNode *unit)
{
    return (BnUnitId)bn_record_get_number(unit, "id", 0);
}

/* The <side> of the unit with `id`; NULL for a spawned unit, or one of no side. */
static const BnNode *find_side(const GPtrArray *units, BnUnitId id)
{
    for (guint i = 0; i < units->len; i++) {
        const BnNode *unit = units->pdata[i];
        if (get_unit_id(unit) == id)
            return bn_node_is(unit->parent, "side") ? unit->parent : NULL;
    }
    return NULL;
}

/* Whether `unit` could help to meet the expectation once the bug is fixed. Without such a unit the
 * scene may fail only because it is gone. `subject_side` is that of the `unit` or `source`. */
static bool is_unit_relevant(const BnExpectation *expectation, const BnNode *subject_side,
                             const BnNode *unit)
{
    const BnUnitId id = get_unit_id(unit);
    if (id == expectation->unit || id == expectation->source || id == expectation->target)
        return true;
    if (expectation->kind == BN_EXPECT_NEVER)
        return false;
    if (!bn_node_is(unit->parent, "side"))
        return true;
    g_autofree char *side_id = bn_record_dup_word(unit->parent, "id");
    switch (expectation->kind) {
    case BN_EXPECT_WINS:
        return g_strcmp0(side_id, expectation->side.text) == 0;
    case BN_EXPECT_ALIVE:
        return !subject_side || unit->parent == subject_side;
    case BN_EXPECT_DEAD:
        return unit->parent != subject_side;
    case BN_EXPECT_WITHIN:
        return !subject_side;
    case BN_EXPECT_HAPPENS:
        return !subject_side || (!expectation->target && unit->parent != subject_side);
    default:
        return true;
    }
}

/* Sorts the units and orders into those that could help to meet the expectation, and the others.
 * Orders follow units in both lists. */
static void partition_items(const Shrinker *shrinker, GPtrArray *relevant, GPtrArray *others)
{
    const BnFailure *failure = &shrinker->result->failure;
    const BnExpectation *expectation = &shrinker->expectation;
    const bool has_expectation = failure->kind == BN_FAILURE_EXPECTATION;
    g_autoptr(GPtrArray) units = bn_scene_list_units(shrinker->root);
    const BnNode *side = find_side(units, MAX(expectation->unit, expectation->source));
    g_autoptr(GHashTable) irrelevant_ids = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) target_ids = g_hash_table_new(NULL, NULL);
    BN_FOR_EACH_CHILD (order, shrinker->root, "order") {
        const BnUnitId unit = (BnUnitId)bn_record_get_number(order, "unit", 0);
        if (unit == expectation->unit || unit == expectation->source)
            g_hash_table_add(target_ids,
                             GSIZE_TO_POINTER(bn_record_get_number(order, "target", 0)));
    }
    for (guint i = 0; i < units->len; i++) {
        gpointer id = GSIZE_TO_POINTER(get_unit_id(units->pdata[i]));
        const bool is_relevant =
            has_expectation && (g_hash_table_contains(target_ids, id) ||
                                is_unit_relevant(expectation, side, units->pdata[i]));
        g_ptr_array_add(is_relevant ? relevant : others, units->pdata[i]);
        if (!is_relevant)
            g_hash_table_add(irrelevant_ids, id);
    }
    BN_FOR_EACH_CHILD (order, shrinker->root, "order") {
        gpointer id = GSIZE_TO_POINTER(bn_record_get_number(order, "unit", 0));
        const bool is_relevant = has_expectation && !g_hash_table_contains(irrelevant_ids, id);
        g_ptr_array_add(is_relevant ? relevant : others, order);
    }
}

/* Tries to remove each chunk of `size` consecutive items. Returns whether any was removed. */
static bool remove_chunks(Shrinker *shrinker, GPtrArray *items, guint size, bool same_tick)
{
    const guint previous_count = items->len;
    /* From the end, since orders come after the units that they need. */
    for (guint end = items->len, count; end > 0 && !shrinker->error; end -= count) {
        count = MIN(size, end);
        bn_history_begin(shrinker->history, "shrink");
        for (guint i = end - count; i < end; i++)
            bn_edit_remove(shrinker->history, items->pdata[i]);
        if (commit_if_failing(shrinker, same_tick)) {
            g_ptr_array_remove_range(items, end - count, count);
            shrinker->result->items_after -= (int)count;
        }
    }
    return items->len < previous_count;
}

static void remove_large_chunks(Shrinker *shrinker, GPtrArray *items, bool same_tick)
{
    for (guint size = items->len / 2; size > 1; size /= 2)
        remove_chunks(shrinker, items, size, same_tick);
}

/* The last tick that a fixed battle may need to meet the expectation. */
static int get_deadline_tick(const Shrinker *shrinker)
{
    const BnExpectation *expectation = &shrinker->expectation;
    if (shrinker->result->failure.kind != BN_FAILURE_EXPECTATION)
        return 0;
    if (expectation->unit)
        return expectation->tick;
    const bool is_open_ended = expectation->by == BN_LAST_TICK;
    return expectation->kind == BN_EXPECT_NEVER && is_open_ended ? 0 : expectation->by;
}

/* Bisects for the lowest time limit that still fails. Returns whether the limit was lowered. */
static bool lower_time_limit(Shrinker *shrinker)
{
    BnScene scene;
    bn_record_read(&bn_scene_table, shrinker->root, NULL, &scene, NULL);
    const int previous = (int)ceilf(scene.time_limit);
    int sufficient = previous;
    int insufficient = MAX(get_deadline_tick(shrinker) - 1, 0) / BN_TICKS_PER_SECOND;
    while (sufficient - insufficient > 1 && !shrinker->error) {
        const int seconds = insufficient + (sufficient - insufficient) / 2;
        bn_history_begin(shrinker->history, "shrink");
        bn_edit_set_number(shrinker->history, shrinker->root, "time-limit", seconds);
        *(commit_if_failing(shrinker, false) ? &sufficient : &insufficient) = seconds;
    }
    return sufficient < previous;
}

/* With fewer units, a fixed battle could be won before the tick that the expectation needs. */
static void disable_victory(Shrinker *shrinker)
{
    const BnExpectation *expectation = &shrinker->expectation;
    const bool awaits_event = expectation->kind == BN_EXPECT_HAPPENS || expectation->from > 0;
    if (bn_expectation_is_about_result(expectation) || (!expectation->unit && !awaits_event))
        return;
    bn_history_begin(shrinker->history, "shrink");
    bn_edit_set_field(shrinker->history, shrinker->root,
                      bn_table_find_field(&bn_scene_table, "victory"), "false");
    commit_if_failing(shrinker, true);
}

static void remove_other_expectations(Shrinker *shrinker)
{
    const BnFailure *failure = &shrinker->result->failure;
    bn_history_begin(shrinker->history, "shrink");
    BnNode *next = bn_node_get_child(shrinker->root, "expect");
    for (int index = 0; next; index++) {
        BnNode *node = next;
        next = bn_node_get_next_sibling(node, "expect");
        if (failure->kind == BN_FAILURE_EXPECTATION && index == failure->expectation_index)
            bn_expectation_read(node, &shrinker->expectation, NULL);
        else
            bn_edit_remove(shrinker->history, node);
    }
    bn_history_commit(shrinker->history);
}

static void shrink_scene(Shrinker *shrinker)
{
    BnShrinkResult *result = shrinker->result;
    remove_other_expectations(shrinker);
    g_autoptr(GPtrArray) relevant = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    partition_items(shrinker, relevant, others);
    result->items_before = result->items_after = (int)(relevant->len + others->len);
    /* A relevant item is removed only if the event that causes the failure shows that it had no
     * influence. Without such an event, the bug itself may be why it had none. */
    if (result->failure.kind == BN_FAILURE_EXPECTATION && !result->failure.has_event)
        g_ptr_array_set_size(relevant, 0);
    disable_victory(shrinker);
    remove_large_chunks(shrinker, others, false);
    remove_large_chunks(shrinker, relevant, true);
    /* The time limit is lowered last, because a short limit would hide the later failures of a
     * scene with fewer units. */
    while (remove_chunks(shrinker, others, 1, false) ||
           remove_chunks(shrinker, relevant, 1, true) || lower_time_limit(shrinker))
        continue;
}

bool bn_shrink_scene(BnWorkspace *workspace, BnDocument *scene, const BnShrinkOptions *options,
                     BnShrinkResult *result, GError **error)
{
    *result = (BnShrinkResult){0};
    Shrinker shrinker = {.workspace = workspace,
                         .history = bn_workspace_get_history(workspace),
                         .scene = scene,
                         .root = bn_document_get_root(scene),
                         .options = options,
                         .result = result};
    result->failure = run_candidate(&shrinker);
    if (result->failure.kind != BN_FAILURE_NONE)
        shrink_scene(&shrinker);
    if (shrinker.error)
        g_propagate_error(error, shrinker.error);
    return shrinker.error == NULL;
}
