/* The sounds of a battle, synthesised when first needed. With no audio device it is silent. */
#pragma once

#include "model/playback/run.h"
#include "render/common/camera.h"

typedef struct BnSound BnSound;

BnSound *bn_sound_new(void);
void bn_sound_free(BnSound *sound);

/* Plays the events of the ticks from `first` to `last`, panned and attenuated for `camera`. */
void bn_sound_play_ticks(BnSound *sound, const BnRun *run, int first, int last,
                         const BnCamera *camera);
/* Stops all voices and closes the audio device, so that silence uses no CPU time. */
void bn_sound_stop(BnSound *sound);
