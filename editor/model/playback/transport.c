/* The playhead, and playing, pausing, speed and looping. */
#include "model/playback/playback-private.h"
#include "model/schema/replay-elements.h"

/* How far a replay goes beyond a moving playhead, so that playing continues without a stall. */
#define LEAD_SECONDS 0.25
/* A longer frame is a stall, and the playhead does not skip ahead to compensate. */
#define MAX_FRAME_SECONDS 0.25

void bn_transport_reset(BnTransport *transport, int tick, bool pause)
{
    transport->playhead = tick;
    transport->playing &= !pause;
    transport->loop_first = transport->loop_last = 0;
}

int bn_transport_get_replay_target(const BnTransport *transport)
{
    const double speed =
        transport->playing && transport->speed != BN_SPEED_UNLIMITED ? transport->speed : 0;
    return (int)MIN(transport->playhead + speed * LEAD_SECONDS * BN_TICKS_PER_SECOND, BN_LAST_TICK);
}

static void move_playhead(BnPlayback *self, double tick)
{
    const int previous_tick = bn_playback_get_tick(self);
    self->transport.playhead = CLAMP(tick, 0, BN_LAST_TICK);
    bn_scheduler_set_target(&self->scheduler, bn_transport_get_replay_target(&self->transport));
    if (bn_playback_get_tick(self) == previous_tick)
        return;
    bn_playback_seek_runs(self);
    bn_playback_emit(self, BN_PLAYBACK_MOVED);
}

static bool is_at_end(const BnPlayback *self)
{
    const BnRun *run = bn_playback_get_run(self);
    return run && bn_run_is_complete(run) && self->transport.playhead >= bn_run_get_length(run);
}

void bn_playback_set_playing(BnPlayback *self, bool playing)
{
    if (playing == self->transport.playing)
        return;
    self->transport.playing = playing;
    if (playing && is_at_end(self))
        move_playhead(self, 0);
    bn_playback_emit(self, BN_PLAYBACK_CHANGED);
}

bool bn_playback_is_playing(const BnPlayback *self)
{
    return self->transport.playing;
}

void bn_playback_set_speed(BnPlayback *self, double speed)
{
    self->transport.speed = MAX(speed, BN_SPEED_MIN);
    bn_playback_emit(self, BN_PLAYBACK_CHANGED);
}

double bn_playback_get_speed(const BnPlayback *self)
{
    return self->transport.speed;
}

int bn_playback_advance(BnPlayback *self, double seconds)
{
    const BnRun *run = bn_playback_get_run(self);
    if (!self->transport.playing || !run)
        return 0;
    const int previous_tick = bn_playback_get_tick(self);
    const bool loops =
        self->transport.loop_first < MIN(self->transport.loop_last, bn_run_get_length(run));
    if (loops && (self->transport.playhead >= self->transport.loop_last || is_at_end(self))) {
        move_playhead(self, self->transport.loop_first);
        return 0;
    }
    const double ticks =
        self->transport.speed == BN_SPEED_UNLIMITED
            ? BN_LAST_TICK
            : MIN(seconds, MAX_FRAME_SECONDS) * self->transport.speed * BN_TICKS_PER_SECOND;
    const double limit =
        MIN(loops ? self->transport.loop_last : BN_LAST_TICK, bn_run_get_length(run));
    move_playhead(self,
                  MAX(self->transport.playhead, MIN(self->transport.playhead + ticks, limit)));
    /* A gesture that shortened the battle may lengthen it again. */
    if (!loops && is_at_end(self) && !bn_scheduler_is_run_provisional(&self->scheduler))
        bn_playback_set_playing(self, false);
    return bn_playback_get_tick(self) - previous_tick;
}

int bn_playback_get_tick(const BnPlayback *self)
{
    const BnRun *run = bn_playback_get_run(self);
    return run ? MIN((int)self->transport.playhead, bn_run_get_length(run)) : 0;
}

void bn_playback_seek(BnPlayback *self, int tick)
{
    const BnRun *run = bn_playback_get_run(self);
    const bool is_length_final = run && bn_run_is_complete(run) && !bn_playback_is_replaying(self);
    move_playhead(self, is_length_final ? MIN(tick, bn_run_get_length(run)) : tick);
}

void bn_playback_step(BnPlayback *self, int ticks)
{
    bn_playback_set_playing(self, false);
    bn_playback_seek(self, bn_playback_get_tick(self) + ticks);
}

void bn_playback_set_loop(BnPlayback *self, int first, int last)
{
    self->transport.loop_first = MAX(first, 0);
    self->transport.loop_last = last;
    bn_playback_emit(self, BN_PLAYBACK_CHANGED);
}

bool bn_playback_get_loop(const BnPlayback *self, int *first, int *last)
{
    *first = self->transport.loop_first;
    *last = self->transport.loop_last;
    return self->transport.loop_first < self->transport.loop_last;
}
