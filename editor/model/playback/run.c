#include "model/playback/run.h"

#include <string.h>

/* A keyframe is due only where a sample is. */
G_STATIC_ASSERT(BN_TICKS_PER_SECOND % BN_SAMPLE_TICKS == 0);

typedef struct {
    int32_t ship;
    BnPoint position;
} ShipSample;

/* The results of the simulation up to the tick of `battle`. */
typedef struct {
    BnBattle *battle;
    BnTimeline *timeline;
    GArray *events;
    GArray *strengths; /* A float for each side, for each sample. */
} Segment;

struct BnRun {
    BnCompiled *scene;
    size_t budget;
    Segment published;
    GPtrArray *ship_paths; /* A GArray of BnPoint for each ship. */
    BnSeedCounters seed_counters;

    /* bn_run_simulate_pending_ticks() accesses only these two members. */
    Segment pending;
    GArray *ship_samples;

    BnBattle *cursor;
    BnBattle *playhead_cursor;
    BnBattle *trail_cursor;
    GArray *trails; /* Up to the tick of `trail_cursor`. */
};

static Segment segment_new(size_t budget)
{
    return (Segment){
        .timeline = bn_timeline_new(budget),
        .events = g_array_new(FALSE, FALSE, sizeof(BnEvent)),
        .strengths = g_array_new(FALSE, FALSE, sizeof(float)),
    };
}

static void segment_clear(Segment *segment)
{
    bn_battle_free(segment->battle);
    bn_timeline_free(segment->timeline);
    g_array_unref(segment->events);
    g_array_unref(segment->strengths);
}

static void record_samples(BnRun *run)
{
    const BnBattle *battle = run->pending.battle;
    bn_timeline_record(run->pending.timeline, battle);
    for (int side = 0; side < run->scene->side_count; side++) {
        const float strength = bn_battle_compute_strength(battle, side);
        g_array_append_val(run->pending.strengths, strength);
    }
    int32_t count;
    const BnShip *ships = bn_battle_ships(battle, &count);
    for (int32_t i = 0; i < count; i++) {
        const ShipSample sample = {i, ships[i].position};
        g_array_append_val(run->ship_samples, sample);
    }
}

/* Returns a run with nothing published, not even tick 0. */
static BnRun *run_new(BnCompiled *scene, size_t budget)
{
    BnRun *run = g_rc_box_new0(BnRun);
    run->scene = bn_compiled_ref(scene);
    run->budget = budget;
    run->published = segment_new(budget);
    run->ship_paths = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    run->pending = segment_new(budget);
    run->pending.battle = bn_battle_new(scene->setup, (uint32_t)scene->seed);
    run->ship_samples = g_array_new(FALSE, FALSE, sizeof(ShipSample));
    run->trails = g_array_new(FALSE, TRUE, sizeof(BnTrail));
    return run;
}

BnRun *bn_run_new_with_budget(BnCompiled *scene, size_t budget)
{
    BnRun *run = run_new(scene, budget);
    record_samples(run);
    bn_run_publish_pending_ticks(run);
    return run;
}

BnRun *bn_run_new(BnCompiled *scene)
{
    return bn_run_new_with_budget(scene, BN_TIMELINE_BUDGET);
}

BnRun *bn_run_ref(BnRun *run)
{
    return g_rc_box_acquire(run);
}

static void run_clear(gpointer data)
{
    BnRun *run = data;
    segment_clear(&run->published);
    segment_clear(&run->pending);
    g_ptr_array_unref(run->ship_paths);
    g_array_unref(run->ship_samples);
    bn_battle_free(run->cursor);
    bn_battle_free(run->playhead_cursor);
    bn_battle_free(run->trail_cursor);
    g_array_unref(run->trails);
    bn_compiled_unref(run->scene);
}

void bn_run_unref(BnRun *run)
{
    g_rc_box_release_full(run, run_clear);
}

void bn_run_set_pointer(BnRun **pointer, BnRun *run)
{
    if (run)
        bn_run_ref(run);
    g_clear_pointer(pointer, bn_run_unref);
    *pointer = run;
}

BnCompiled *bn_run_get_scene(const BnRun *run)
{
    return run->scene;
}

int bn_run_get_length(const BnRun *run)
{
    return bn_battle_tick(run->published.battle);
}

const BnBattle *bn_run_get_latest_battle(const BnRun *run)
{
    return run->published.battle;
}

bool bn_run_is_complete(const BnRun *run)
{
    return bn_battle_outcome(run->published.battle).reason != BN_REASON_NONE;
}

const BnSeedCounters *bn_run_get_seed_counters(const BnRun *run)
{
    return &run->seed_counters;
}

void bn_run_set_seed_counters(BnRun *run, const BnSeedCounters *counters)
{
    run->seed_counters = *counters;
}

bool bn_run_simulate_pending_ticks(BnRun *run, int tick)
{
    BnBattle *battle = run->pending.battle;
    for (int next_tick = bn_battle_tick(battle) + 1; next_tick <= tick && bn_battle_step(battle);
         next_tick++) {
        int32_t count;
        const BnEvent *events = bn_battle_events(battle, &count);
        if (count > 0)
            g_array_append_vals(run->pending.events, events, count);
        if (next_tick % BN_SAMPLE_TICKS == 0)
            record_samples(run);
    }
    return bn_battle_outcome(battle).reason == BN_REASON_NONE;
}

static void move_items(GArray **to, GArray **from)
{
    if ((*to)->len == 0) {
        GArray *empty = *to;
        *to = *from;
        *from = empty;
        return;
    }
    g_array_append_vals(*to, (*from)->data, (*from)->len);
    g_array_set_size(*from, 0);
}

void bn_run_publish_pending_ticks(BnRun *run)
{
    if (run->published.battle && bn_run_get_length(run) == bn_battle_tick(run->pending.battle))
        return;
    bn_battle_free(run->published.battle);
    run->published.battle = bn_battle_copy(run->pending.battle);
    bn_timeline_append(run->published.timeline, run->pending.timeline);
    move_items(&run->published.events, &run->pending.events);
    move_items(&run->published.strengths, &run->pending.strengths);
    for (guint i = 0; i < run->ship_samples->len; i++) {
        const ShipSample *sample = &g_array_index(run->ship_samples, ShipSample, i);
        if ((guint)sample->ship == run->ship_paths->len)
            g_ptr_array_add(run->ship_paths, g_array_new(FALSE, FALSE, sizeof(BnPoint)));
        g_array_append_val(run->ship_paths->pdata[sample->ship], sample->position);
    }
    g_array_set_size(run->ship_samples, 0);
}

void bn_run_extend(BnRun *run, int tick)
{
    bn_run_simulate_pending_ticks(run, tick);
    bn_run_publish_pending_ticks(run);
}

static const BnBattle *seek_cursor(BnRun *run, BnBattle **cursor, int tick)
{
    if (!*cursor)
        *cursor = bn_battle_copy(run->published.battle);
    bn_timeline_seek(run->published.timeline, *cursor, CLAMP(tick, 0, bn_run_get_length(run)));
    return *cursor;
}

const BnBattle *bn_run_seek(BnRun *run, int tick)
{
    return seek_cursor(run, &run->cursor, tick);
}

void bn_run_move_playhead(BnRun *run, int tick)
{
    seek_cursor(run, &run->playhead_cursor, tick);
}

const BnBattle *bn_run_get_playhead_battle(const BnRun *run)
{
    return run->playhead_cursor;
}

/* Returns the number of events earlier than `tick`. */
static guint count_events_before(const GArray *events, int64_t tick)
{
    guint low = 0;
    for (guint high = events->len; low < high;) {
        const guint middle = low + (high - low) / 2;
        if (g_array_index(events, BnEvent, middle).tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const BnEvent *bn_run_get_events(const BnRun *run, int first, int last, int *count)
{
    const guint start = count_events_before(run->published.events, first);
    const guint end = count_events_before(run->published.events, (int64_t)last + 1);
    *count = end > start ? (int)(end - start) : 0;
    return *count > 0 ? &g_array_index(run->published.events, BnEvent, start) : NULL;
}

static int get_sample_index(const BnRun *run, int tick)
{
    return CLAMP(tick, 0, bn_run_get_length(run)) / BN_SAMPLE_TICKS;
}

float bn_run_get_strength(const BnRun *run, int side, int tick)
{
    g_assert(side >= 0 && side < run->scene->side_count);
    return g_array_index(run->published.strengths, float,
                         get_sample_index(run, tick) * run->scene->side_count + side);
}

const BnPoint *bn_run_get_ship_path(const BnRun *run, int ship, int tick, int *count)
{
    *count = 0;
    if ((guint)ship >= run->ship_paths->len)
        return NULL;
    const GArray *path = run->ship_paths->pdata[ship];
    const int later_sample_count = get_sample_index(run, G_MAXINT) - get_sample_index(run, tick);
    *count = MAX(0, (int)path->len - later_sample_count);
    return &g_array_index(path, BnPoint, 0);
}

/* Returns the last tick at which the battles of two scenes are certain to be identical, or BN_NONE.
 */
static int find_last_shared_tick(const BnCompiled *a, const BnCompiled *b)
{
    if (a->catalogue != b->catalogue || a->seed != b->seed)
        return BN_NONE;
    return bn_setup_find_last_shared_tick(a->setup, b->setup);
}

bool bn_scenes_are_equivalent(const BnCompiled *a, const BnCompiled *b)
{
    return find_last_shared_tick(a, b) == G_MAXINT;
}

BnRun *bn_run_branch(const BnRun *run, BnCompiled *scene)
{
    int32_t tick = find_last_shared_tick(run->scene, scene);
    if (tick == BN_NONE)
        return NULL;
    BnRun *branch = run_new(scene, run->budget);
    if (tick == G_MAXINT)
        branch->seed_counters = run->seed_counters;
    Segment *published = &branch->published;
    bn_timeline_free(published->timeline);
    published->timeline = bn_timeline_branch(run->published.timeline, &tick);
    bn_timeline_seek(published->timeline, branch->pending.battle, tick);
    published->battle = bn_battle_copy(branch->pending.battle);
    g_array_append_vals(published->events, run->published.events->data,
                        count_events_before(run->published.events, tick + 1));
    g_array_append_vals(published->strengths, run->published.strengths->data,
                        (get_sample_index(run, tick) + 1) * scene->side_count);
    for (int ship = 0;; ship++) {
        int count;
        const BnPoint *points = bn_run_get_ship_path(run, ship, tick, &count);
        if (count == 0)
            return branch;
        g_ptr_array_add(
            branch->ship_paths,
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BnPoint)), points, count));
    }
}

static void extend_trails(GArray *trails, const BnBattle *battle)
{
    int32_t count;
    const BnTroop *troops = bn_battle_get_troops(battle, &count);
    g_array_set_size(trails, count);
    for (int32_t i = 0; i < count; i++) {
        BnTrail *trail = &g_array_index(trails, BnTrail, i);
        if (!bn_troop_is_outside(&troops[i])) {
            trail->count = 0;
            continue;
        }
        if (trail->count == BN_TRAIL_POINTS)
            memmove(trail->points, trail->points + 1, --trail->count * sizeof(BnPoint));
        trail->points[trail->count++] = bn_troop_get_position(battle, &troops[i]);
    }
}

const BnTrail *bn_run_compute_trails(BnRun *run, int tick, int *count)
{
    const int last = CLAMP(tick, 0, bn_run_get_length(run)) / BN_TRAIL_TICKS * BN_TRAIL_TICKS;
    int next = MAX(0, last - (BN_TRAIL_POINTS - 1) * BN_TRAIL_TICKS);
    const int cursor_tick = run->trail_cursor ? bn_battle_tick(run->trail_cursor) : -1;
    if (cursor_tick >= next && cursor_tick <= last)
        next = cursor_tick + BN_TRAIL_TICKS;
    else
        g_array_set_size(run->trails, 0);
    for (; next <= last; next += BN_TRAIL_TICKS)
        extend_trails(run->trails, seek_cursor(run, &run->trail_cursor, next));
    *count = (int)run->trails->len;
    return (const BnTrail *)run->trails->data;
}
