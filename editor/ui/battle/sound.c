#include "ui/battle/sound.h"

#include "render/battle/queries.h"

#include <SDL.h>
#include <glib.h>
#include <math.h>

#define SAMPLE_RATE 22050
#define BUFFER_FRAMES 512
#define VOICE_COUNT 12
#define MASTER_VOLUME 0.35F
/* Below this scale, in pixels per cell, the volume decreases. */
#define FULL_VOLUME_SCALE 16

typedef enum { RIFLE, CANNON, HIT, EXPLOSION, SPLASH, SOUND_COUNT } SoundKind;

/* Every sound is low-pass filtered noise plus a tone of falling pitch. */
typedef struct {
    double seconds;
    double attack_seconds;
    double cutoff_hertz; /* The filter's initial cutoff, which falls with time. */
    double noise;
    double tone_hertz;
    double tone;
} SoundParameters;

static const SoundParameters sound_parameters[SOUND_COUNT] = {
    [RIFLE] = {0.12, 0.001, 4500, 0.45, 320, 0.15}, [CANNON] = {0.7, 0.002, 1100, 1.4, 95, 0.7},
    [HIT] = {0.18, 0.001, 2200, 0.6, 210, 0.35},    [EXPLOSION] = {1.6, 0.008, 650, 2.6, 55, 0.8},
    [SPLASH] = {0.55, 0.05, 3200, 0.5, 0, 0},
};

typedef struct {
    const float *samples;
    int remaining;
    float left;
    float right;
} Voice;

struct BnSound {
    SDL_AudioDeviceID device;
    bool unavailable;
    float *samples[SOUND_COUNT];
    Voice voices[VOICE_COUNT]; /* Guarded by the device's lock. */
};

static int get_sample_count(SoundKind kind)
{
    return (int)(sound_parameters[kind].seconds * SAMPLE_RATE);
}

static float *synthesise_samples(SoundKind kind)
{
    const SoundParameters *parameters = &sound_parameters[kind];
    const int count = get_sample_count(kind);
    float *samples = g_new(float, count);
    double filtered = 0;
    double phase = 0;
    for (int i = 0; i < count; i++) {
        const double left = 1 - (double)i / count;
        const double cutoff = parameters->cutoff_hertz * (0.15 + 0.85 * left * left);
        filtered += (2 * bn_sample_noise(kind, i) - 1 - filtered) *
                    -expm1(-2 * G_PI * cutoff / SAMPLE_RATE);
        phase += 2 * G_PI * parameters->tone_hertz * (0.45 + 0.55 * left * left) / SAMPLE_RATE;
        const double attack = fmin(i / (parameters->attack_seconds * SAMPLE_RATE), 1);
        samples[i] =
            attack * pow(left, 3) * (filtered * parameters->noise + sin(phase) * parameters->tone);
    }
    return samples;
}

/* Runs on SDL's thread. */
static void mix_voices(void *data, Uint8 *stream, int bytes)
{
    BnSound *sound = data;
    float *out = (float *)stream;
    for (int frame = 0; frame < bytes / (int)(2 * sizeof *out); frame++) {
        float left = 0;
        float right = 0;
        for (Voice *voice = sound->voices; voice < sound->voices + VOICE_COUNT; voice++) {
            if (voice->remaining == 0)
                continue;
            left += *voice->samples * voice->left;
            right += *voice->samples * voice->right;
            voice->samples++;
            voice->remaining--;
        }
        /* tanh limits the sum of many voices without hard clipping. */
        out[2 * frame] = MASTER_VOLUME * tanhf(left);
        out[2 * frame + 1] = MASTER_VOLUME * tanhf(right);
    }
}

static void open_device(BnSound *sound)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* Bare ALSA prints errors where there is no card. SDL_AUDIODRIVER=alsa still chooses it. */
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "pulseaudio");
    sound->unavailable = SDL_InitSubSystem(SDL_INIT_AUDIO) != 0;
    if (sound->unavailable)
        return;
    const SDL_AudioSpec requested = {.freq = SAMPLE_RATE,
                                     .format = AUDIO_F32SYS,
                                     .channels = 2,
                                     .samples = BUFFER_FRAMES,
                                     .callback = mix_voices,
                                     .userdata = sound};
    sound->device = SDL_OpenAudioDevice(NULL, false, &requested, NULL, 0);
    sound->unavailable = sound->device == 0;
    if (sound->unavailable)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    else
        SDL_PauseAudioDevice(sound->device, false);
}

BnSound *bn_sound_new(void)
{
    return g_new0(BnSound, 1);
}

void bn_sound_free(BnSound *sound)
{
    bn_sound_stop(sound);
    for (int kind = 0; kind < SOUND_COUNT; kind++)
        g_free(sound->samples[kind]);
    g_free(sound);
}

/* `pan` runs from -1 at the left to 1 at the right. */
static void start_voice(BnSound *sound, SoundKind kind, double volume, double pan)
{
    if (!sound->device && !sound->unavailable)
        open_device(sound);
    if (!sound->device)
        return;
    if (!sound->samples[kind])
        sound->samples[kind] = synthesise_samples(kind);

    SDL_LockAudioDevice(sound->device);
    Voice *quietest = sound->voices;
    for (Voice *voice = sound->voices; voice < sound->voices + VOICE_COUNT; voice++)
        if (voice->remaining < quietest->remaining)
            quietest = voice;
    const double angle = (CLAMP(pan, -1, 1) + 1) * G_PI_4;
    if (quietest->remaining < get_sample_count(kind))
        *quietest = (Voice){sound->samples[kind], get_sample_count(kind), volume * cos(angle),
                            volume * sin(angle)};
    SDL_UnlockAudioDevice(sound->device);
}

/* Returns SOUND_COUNT for an event without a sound. */
static SoundKind get_event_sound(const BnEvent *event, const BnStats *stats)
{
    switch (event->kind) {
    case BN_EVENT_SHOT:
        return bn_weapon_is_heavy(bn_stats_get_weapon(stats, event->detail)) ? CANNON : RIFLE;
    case BN_EVENT_HIT:
        return HIT;
    case BN_EVENT_MISS:
        return event->cause == BN_CAUSE_WATER ? SPLASH : SOUND_COUNT;
    case BN_EVENT_BLAST:
        return event->cause == BN_CAUSE_EXPLOSION ? EXPLOSION : SOUND_COUNT;
    case BN_EVENT_DESTROYED:
        return event->target.kind == BN_UNIT_SHIP ? EXPLOSION : SOUND_COUNT;
    case BN_EVENT_COLLIDE:
        return CANNON;
    default:
        return SOUND_COUNT;
    }
}

/* Plays only the loudest event of each kind, because a fleet's volleys would use all voices. */
void bn_sound_play_ticks(BnSound *sound, const BnRun *run, int first, int last,
                         const BnCamera *camera)
{
    const BnStats *stats = &bn_setup_parts(bn_run_get_scene(run)->setup)->stats;
    double volumes[SOUND_COUNT] = {0};
    double pans[SOUND_COUNT] = {0};
    int count;
    const BnEvent *events = bn_run_get_events(run, first, last, &count);
    for (const BnEvent *event = events; event < events + count; event++) {
        const SoundKind kind = get_event_sound(event, stats);
        const BnPosition position =
            bn_camera_to_screen(camera, event->position.x, event->position.y);
        const double pan = 2 * position.x / camera->width - 1;
        const double distance = hypot(pan, (2 * position.y - camera->height) / camera->width);
        const double volume = CLAMP(camera->scale / FULL_VOLUME_SCALE, 0.3, 1) * (1 - distance / 2);
        if (kind != SOUND_COUNT && volume > volumes[kind]) {
            volumes[kind] = volume;
            pans[kind] = pan;
        }
    }
    for (SoundKind kind = 0; kind < SOUND_COUNT; kind++)
        if (volumes[kind] > 0)
            start_voice(sound, kind, volumes[kind], pans[kind]);
}

void bn_sound_stop(BnSound *sound)
{
    /* A device may have been plugged in by the next time. */
    sound->unavailable = false;
    if (!sound->device)
        return;
    SDL_CloseAudioDevice(sound->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    sound->device = 0;
    memset(sound->voices, 0, sizeof sound->voices);
}
