/* Keyframes of one battle, for fast seeking to any tick. They start one second apart, and the
 * spacing doubles whenever they exceed their memory budget. */
#pragma once

#include "ballonet/battle.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BN_TIMELINE_BUDGET ((size_t)256 << 20)

typedef struct BnTimeline BnTimeline;

/** Creates an empty timeline.
 * @param budget The limit for its keyframes, in bytes. The keyframe of tick 0 is retained even
 *     if it is larger. */
BnTimeline *bn_timeline_new(size_t budget);

/** Frees a timeline.
 * @param timeline The timeline, or NULL. */
void bn_timeline_free(BnTimeline *timeline);

/** Stores a keyframe if one is due. Call it at tick 0 and after each step.
 * @param timeline The timeline.
 * @param battle The battle. */
void bn_timeline_record(BnTimeline *timeline, const BnBattle *battle);

/** Moves keyframes from one timeline to another, so that one thread can record while another
 * seeks.
 * @param timeline Receives the keyframes.
 * @param later A different timeline that continues from the end of `timeline`. It is left empty. */
void bn_timeline_append(BnTimeline *timeline, BnTimeline *later);

/** Creates a timeline that shares the early keyframes, for a battle whose later orders differ.
 * The two may be used by different threads.
 * @param timeline A timeline with a keyframe at or before `*tick`.
 * @param tick The last tick to share. Receives the tick of the last shared keyframe. */
BnTimeline *bn_timeline_branch(const BnTimeline *timeline, int32_t *tick);

/** Sets a battle to exactly the state that stepping gives at a tick, or at its end if that is
 * earlier.
 * @param timeline A timeline with at least one keyframe.
 * @param battle A battle with the recorded setup and seed.
 * @param tick The tick to reach. */
void bn_timeline_seek(const BnTimeline *timeline, BnBattle *battle, int32_t tick);

/** Returns the total size of the keyframes, in bytes.
 * @param timeline The timeline. */
size_t bn_timeline_get_size(const BnTimeline *timeline);

#ifdef __cplusplus
}
#endif
