/* The ghost: the earlier run that the current one is compared with, for one seed and for many. */
#include "model/playback/playback-private.h"

void bn_comparison_invalidate_ghost(BnComparison *comparison)
{
    comparison->ghost_outdated = true;
}

void bn_comparison_retire_run(BnComparison *comparison, BnRun *run)
{
    if (comparison->ghost_outdated && !comparison->pinned)
        bn_run_set_pointer(&comparison->ghost, run);
    comparison->ghost_outdated = false;
}

void bn_comparison_clear(BnComparison *comparison)
{
    bn_run_set_pointer(&comparison->ghost, NULL);
    comparison->pinned = false;
}

BnRun *bn_playback_get_ghost(const BnPlayback *self)
{
    return self->comparison.ghost == bn_playback_get_run(self) ? NULL : self->comparison.ghost;
}

static BnRun *get_visible_ghost(const BnPlayback *self)
{
    return self->comparison.hidden ? NULL : bn_playback_get_ghost(self);
}

void bn_playback_seek_ghost(BnPlayback *self)
{
    if (get_visible_ghost(self))
        bn_run_move_playhead(get_visible_ghost(self), bn_playback_get_tick(self));
}

const BnBattle *bn_playback_get_ghost_battle(const BnPlayback *self)
{
    return get_visible_ghost(self) ? bn_run_get_playhead_battle(get_visible_ghost(self)) : NULL;
}

void bn_playback_set_ghost_hidden(BnPlayback *self, bool hidden)
{
    if (hidden == self->comparison.hidden)
        return;
    self->comparison.hidden = hidden;
    bn_playback_seek_ghost(self);
}

void bn_playback_set_pinned(BnPlayback *self, bool pinned)
{
    if (pinned == self->comparison.pinned || !bn_playback_get_run(self))
        return;
    self->comparison.pinned = pinned;
    if (pinned)
        bn_run_set_pointer(&self->comparison.ghost, bn_playback_get_run(self));
    bn_playback_notify_replaced(self);
}

bool bn_playback_is_pinned(const BnPlayback *self)
{
    return self->comparison.pinned;
}

static int get_seed_count(const BnRun *run)
{
    return bn_run_get_seed_counters(run)->played;
}

BnRun *bn_playback_find_run_needing_seed(const BnPlayback *self)
{
    BnRun *run = bn_playback_get_run(self);
    BnRun *ghost = bn_playback_get_ghost(self);
    /* The two counts stay equal, so that they are comparable from the first seed. */
    if (ghost && get_seed_count(ghost) < get_seed_count(run))
        run = ghost;
    return self->comparison.seed_request_count > 0 && get_seed_count(run) < BN_COMPARISON_SEED_COUNT
               ? run
               : NULL;
}

void bn_playback_request_seed_counters(BnPlayback *self, bool *state, bool requested)
{
    self->comparison.seed_request_count += requested - *state;
    *state = requested;
    bn_playback_resume_background_jobs(self);
}
