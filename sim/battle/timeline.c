#include "ballonet/timeline.h"
#include "core/allocate.h"
#include "state/state.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    atomic_int references;
    int32_t tick;
    size_t size;
    unsigned char snapshot[];
} Keyframe;

struct BnTimeline {
    size_t budget;
    size_t size;
    int32_t spacing; /* In ticks. Every keyframe is at a multiple of it. */
    Keyframe **keyframes;
    int32_t count;
    int32_t capacity;
};

BnTimeline *bn_timeline_new(size_t budget)
{
    BnTimeline *timeline = BN_NEW(BnTimeline, 1);
    timeline->budget = budget;
    timeline->spacing = BN_TICKS_PER_SECOND;
    return timeline;
}

static void unref_keyframe(Keyframe *keyframe)
{
    if (--keyframe->references == 0)
        free(keyframe);
}

void bn_timeline_free(BnTimeline *timeline)
{
    if (!timeline)
        return;
    for (int32_t i = 0; i < timeline->count; i++)
        unref_keyframe(timeline->keyframes[i]);
    free(timeline->keyframes);
    free(timeline);
}

static void double_spacing(BnTimeline *timeline)
{
    timeline->spacing *= 2;
    int32_t retained = 0;
    for (int32_t i = 0; i < timeline->count; i++) {
        Keyframe *keyframe = timeline->keyframes[i];
        if (keyframe->tick % timeline->spacing == 0) {
            timeline->keyframes[retained++] = keyframe;
        } else {
            timeline->size -= keyframe->size;
            unref_keyframe(keyframe);
        }
    }
    timeline->count = retained;
}

/* Doubles the spacing until a keyframe of `size` bytes fits at `tick`. Returns whether one is
 * still due there. */
static bool thin_keyframes(BnTimeline *timeline, int32_t tick, size_t size)
{
    while (tick > 0 && tick % timeline->spacing == 0 && timeline->size + size > timeline->budget)
        double_spacing(timeline);
    return tick % timeline->spacing == 0;
}

static void append_keyframe(BnTimeline *timeline, Keyframe *keyframe)
{
    BN_RESERVE(timeline->keyframes, timeline->capacity, timeline->count + 1);
    timeline->keyframes[timeline->count++] = keyframe;
    timeline->size += keyframe->size;
}

void bn_timeline_record(BnTimeline *timeline, const BnBattle *battle)
{
    const int32_t tick = bn_battle_tick(battle);
    if (tick % timeline->spacing != 0)
        return;
    const size_t size = bn_battle_snapshot_size(battle);
    if (!thin_keyframes(timeline, tick, size))
        return;
    Keyframe *keyframe = bn_allocate_array(1, sizeof *keyframe + size);
    atomic_init(&keyframe->references, 1);
    keyframe->tick = tick;
    keyframe->size = size;
    bn_battle_snapshot(battle, keyframe->snapshot);
    append_keyframe(timeline, keyframe);
}

void bn_timeline_append(BnTimeline *timeline, BnTimeline *later)
{
    assert(timeline != later);
    for (int32_t i = 0; i < later->count; i++) {
        Keyframe *keyframe = later->keyframes[i];
        if (thin_keyframes(timeline, keyframe->tick, keyframe->size))
            append_keyframe(timeline, keyframe);
        else
            unref_keyframe(keyframe);
    }
    later->count = 0;
    later->size = 0;
    later->spacing = timeline->spacing;
}

BnTimeline *bn_timeline_branch(const BnTimeline *timeline, int32_t *tick)
{
    assert(timeline->count > 0 && timeline->keyframes[0]->tick <= *tick);
    BnTimeline *branch = bn_timeline_new(timeline->budget);
    branch->spacing = timeline->spacing;
    for (int32_t i = 0; i < timeline->count && timeline->keyframes[i]->tick <= *tick; i++) {
        timeline->keyframes[i]->references++;
        append_keyframe(branch, timeline->keyframes[i]);
    }
    *tick = branch->keyframes[branch->count - 1]->tick;
    return branch;
}

void bn_timeline_seek(const BnTimeline *timeline, BnBattle *battle, int32_t tick)
{
    assert(timeline->count > 0);
    int32_t nearest = timeline->count - 1;
    while (nearest > 0 && timeline->keyframes[nearest]->tick > tick)
        nearest--;
    const Keyframe *keyframe = timeline->keyframes[nearest];
    /* Stepping a few ticks is cheaper than a restore, which clears the caches. */
    const int32_t current_tick = bn_battle_tick(battle);
    if (current_tick > tick || current_tick + BN_TICKS_PER_SECOND / 10 < keyframe->tick)
        bn_battle_restore(battle, keyframe->snapshot);
    while (bn_battle_tick(battle) < tick && bn_battle_step(battle))
        continue;
}

size_t bn_timeline_get_size(const BnTimeline *timeline)
{
    return timeline->size;
}
