/* Shots, smoke, fire and spray. Particles have no state: each position is computed from the source
 * event or fire, and its age. */
#include "render/battle/frame.h"

#define MAX_EFFECT_SECONDS 2.6

#define FLASH 0xFFFFF6C8U
#define FLAME 0xFFFFB52EU
#define EMBER 0xFFE8541CU
#define POWDER_SMOKE 0xFFF1EEE6U
#define BLACK_SMOKE 0xFF2E2A2AU
#define DUST 0xFFA8906CU
#define SPRAY 0xFFEAF6FBU
#define SPLINTER 0xFF4E331CU

/* The origin of a burst of particles. */
typedef struct {
    const BnFrame *frame;
    BnPoint position;
    float age;
    uint64_t seed;
} Burst;

static bool is_detail_visible(const BnFrame *frame)
{
    return frame->camera.scale >= BN_CLOSE_SCALE;
}

static void draw_particle(const BnFrame *frame, BnParticleShape shape, BnPoint position,
                          double radius, BnColour colour, double opacity)
{
    bn_paint_particle(frame->cr, shape, bn_point_to_position(position), radius,
                      bn_colour_fade(colour, opacity));
}

static BnParticleShape choose_smoke_shape(uint64_t seed, int index)
{
    return BN_PARTICLE_SMOKE + (int)((seed + index) % BN_SMOKE_SHAPES);
}

/* Returns a deterministic vector of length at most 1. */
static BnPoint get_random_offset(uint64_t seed, int index)
{
    return bn_scale(bn_make_direction(360 * bn_sample_noise(seed, 2 * index)),
                    bn_sample_noise(seed, 2 * index + 1));
}

/* Returns the sum of wind and buoyancy, in cells per second. */
static BnPoint get_smoke_velocity(const BnFrame *frame)
{
    return frame->is_top_view ? (BnPoint){0.9F, -0.6F} : (BnPoint){0.5F, -1.1F};
}

/* Draws `count` particles that spread to `size` cells, grow, drift and fade over `lifetime`
 * seconds. */
static void draw_smoke_burst(const Burst *burst, int count, float size, float lifetime,
                             BnColour colour)
{
    const float progress = burst->age / lifetime;
    if (progress >= 1)
        return;
    const float spread = 1 - powf(1 - progress, 4);
    const BnPoint centre =
        bn_add_scaled(burst->position, get_smoke_velocity(burst->frame), burst->age);
    for (int i = 0; i < (is_detail_visible(burst->frame) ? count : (count + 2) / 3); i++)
        draw_particle(
            burst->frame, choose_smoke_shape(burst->seed, i),
            bn_add_scaled(centre, get_random_offset(burst->seed, i), size * 0.8F * spread),
            size * (0.3 + 0.35 * spread + 0.25 * progress), colour,
            fmin(0.2 + 3 * spread, 1) * pow(1 - progress, 1.5));
}

/* Draws `count` small particles that move outward at up to `speed`, and fall in side view. */
static void draw_sparks(const Burst *burst, int count, float speed, float lifetime, BnColour colour)
{
    const float age = burst->age;
    if (age >= lifetime || !is_detail_visible(burst->frame))
        return;
    for (int i = 0; i < count; i++) {
        BnPoint position =
            bn_add_scaled(burst->position, get_random_offset(burst->seed, 30 + i), speed * age);
        if (!burst->frame->is_top_view)
            position.y += (BN_GRAVITY * age / 2 - speed * 0.5F) * age;
        const double radius =
            fmax(0.05 + 0.07 * bn_sample_noise(burst->seed, i), 1 / burst->frame->camera.scale);
        draw_particle(burst->frame, BN_PARTICLE_BALL, position, radius, colour,
                      2 * (1 - age / lifetime));
    }
}

static void draw_flash(const Burst *burst, float radius, float lifetime)
{
    const float remaining_fraction = 1 - burst->age / lifetime;
    if (remaining_fraction <= 0)
        return;
    draw_particle(burst->frame, BN_PARTICLE_GLOW, burst->position, radius * 1.8, FLAME,
                  remaining_fraction * 0.8);
    draw_particle(burst->frame, BN_PARTICLE_STAR, burst->position,
                  radius * (0.6 + 0.5 * remaining_fraction), FLASH, 2 * remaining_fraction);
}

static void draw_explosion(const Burst *burst, float radius)
{
    radius = bn_clamp(radius, 0.7F, 9);
    const float lifetime = 0.35F + 0.06F * radius;
    draw_smoke_burst(burst, 3 + (int)radius, radius,
                     bn_min(1.1F + 0.3F * radius, MAX_EFFECT_SECONDS),
                     bn_colour_fade(BLACK_SMOKE, 0.7));
    draw_smoke_burst(burst, 5, radius * 0.95F, lifetime * 1.15F, EMBER);
    draw_smoke_burst(burst, 4, radius * 0.7F, lifetime, FLAME);
    draw_sparks(burst, 4 + (int)(2 * radius), 5 + 2 * radius, 0.6F, FLAME);
    draw_flash(burst, radius, lifetime * 0.3F);
}

static void draw_splash(const Burst *burst, float size)
{
    const float progress = burst->age / 0.9F;
    if (progress >= 1)
        return;
    const BnFrame *frame = burst->frame;
    if (frame->is_top_view && is_detail_visible(frame)) {
        bn_paint_add_circle(frame->cr, bn_point_to_position(burst->position),
                            size * (0.3 + 1.2 * sqrtf(progress)));
        bn_paint_stroke(frame->cr, bn_colour_fade(SPRAY, 0.7 * (1 - progress)), 1.5);
    }
    const float height = size * 2 * sinf(progress * BN_PI);
    for (int i = 0; i < 3; i++)
        draw_particle(frame, choose_smoke_shape(burst->seed, i),
                      (BnPoint){burst->position.x, burst->position.y - height * i / 3},
                      size * (0.55 - 0.12 * i), SPRAY, 1 - progress);
    draw_sparks(burst, 4, 4 * size, 0.6F, SPRAY);
}

static const BnWeaponStats *get_weapon_stats(const BnFrame *frame, int32_t index)
{
    return index == BN_NONE ? NULL : bn_stats_get_weapon(&frame->parts->stats, index);
}

static bool is_flame_weapon(const BnWeaponStats *weapon)
{
    return weapon && weapon->incendiary > 0 && !bn_weapon_is_heavy(weapon) && weapon->speed < 40;
}

static void draw_destruction(const Burst *burst, const BnEvent *event)
{
    const BnFrame *frame = burst->frame;
    if (event->target.kind == BN_UNIT_TROOP) {
        const BnTroopStats *stats = frame->troops[event->target.index].stats;
        if (bn_is_plane(stats))
            draw_explosion(burst, 1.1F);
        else if (event->cause != BN_CAUSE_WRECK)
            draw_smoke_burst(burst, 2, 0.5F, 0.6F, bn_colour_fade(POWDER_SMOKE, 0.7));
        if (stats->flies || stats->ground.seats > 0)
            draw_sparks(burst, 6, 5, 1.2F, SPLINTER);
    } else if (event->target.module == BN_NONE) {
        draw_smoke_burst(burst, 9, 5, MAX_EFFECT_SECONDS,
                         bn_colour_fade(event->cause == BN_CAUSE_WATER ? SPRAY : DUST, 0.45));
    } else if (event->cause != BN_CAUSE_CUT_OFF && event->cause != BN_CAUSE_WRECK) {
        draw_sparks(burst, 10, 8, 1.4F, SPLINTER);
        draw_explosion(burst, 1.2F);
    }
}

static void draw_event(const BnFrame *frame, const BnEvent *event)
{
    const Burst burst = {frame, event->position, bn_frame_get_age(frame, event->tick),
                         event->tick * 977 +
                             (int64_t)(event->position.x * 61 + event->position.y * 389)};
    const bool is_shot_event = event->kind <= BN_EVENT_MISS;
    const BnWeaponStats *weapon = is_shot_event ? get_weapon_stats(frame, event->detail) : NULL;
    const bool is_heavy = bn_weapon_is_heavy(weapon);
    if (is_flame_weapon(weapon))
        return;
    switch (event->kind) {
    case BN_EVENT_SHOT:
        if (is_heavy)
            draw_smoke_burst(&burst, 3, 0.9F, 1.3F, bn_colour_fade(POWDER_SMOKE, 0.75));
        draw_flash(&burst, is_heavy ? 0.8F : 0.3F, is_heavy ? 0.12F : 0.06F);
        break;
    case BN_EVENT_HIT:
        draw_flash(&burst, is_heavy ? 0.6F : 0.22F, 0.1F);
        draw_sparks(&burst, is_heavy ? 6 : 2, is_heavy ? 7 : 4, is_heavy ? 0.8F : 0.25F,
                    is_heavy ? SPLINTER : FLASH);
        break;
    case BN_EVENT_MISS:
        if (event->cause == BN_CAUSE_WATER)
            draw_splash(&burst, is_heavy ? 1 : 0.35F);
        else if (event->cause == BN_CAUSE_GROUND)
            draw_smoke_burst(&burst, is_heavy ? 3 : 1, is_heavy ? 1 : 0.4F, is_heavy ? 1.2F : 0.5F,
                             DUST);
        break;
    case BN_EVENT_BLAST:
        draw_explosion(&burst, event->radius * 0.8F);
        break;
    case BN_EVENT_DESTROYED:
        draw_destruction(&burst, event);
        break;
    case BN_EVENT_COLLIDE:
        draw_smoke_burst(&burst, 5, bn_clamp(event->amount / 3, 1, 4), 1.6F, DUST);
        draw_sparks(&burst, 10, 7, 1.2F, SPLINTER);
        break;
    case BN_EVENT_EXTINGUISH:
        draw_smoke_burst(&burst, 3, 0.8F, 1.4F, bn_colour_fade(BN_WHITE, 0.7));
        break;
    case BN_EVENT_DROWN:
        draw_splash(&burst, 0.6F);
        break;
    default:
        break;
    }
}

/* Draws a continuous particle trail from a source that moves at `velocity`. */
static void draw_smoke_trail(const Burst *source, BnPoint velocity, float size, float lifetime,
                             BnColour colour)
{
    const BnFrame *frame = source->frame;
    const int count = is_detail_visible(frame) ? 9 : 3;
    const BnPoint drift = bn_subtract(bn_scale(get_smoke_velocity(frame), 1.7F), velocity);
    const double cycles = frame->seconds * count / lifetime + bn_sample_noise(source->seed, 0);
    for (int i = count - 1; i >= 0; i--) {
        const int particle_index = (int)cycles - i;
        const float progress = (cycles - particle_index) / count;
        const BnPoint position = bn_add_scaled(source->position, drift, progress * lifetime);
        draw_particle(frame, choose_smoke_shape(source->seed, particle_index + count),
                      bn_add_scaled(position, get_random_offset(source->seed, particle_index),
                                    progress * size * 0.8F),
                      size * (0.35 + 1.1 * progress), colour,
                      fmin(progress * 8, 1) * (1 - progress));
    }
}

static void draw_flame(cairo_t *cr, BnPoint base, double width, double height, double sway)
{
    cairo_move_to(cr, base.x + sway, base.y - height);
    cairo_curve_to(cr, base.x - sway + width * 0.2, base.y - height * 0.5, base.x + width * 1.5,
                   base.y, base.x, base.y);
    cairo_curve_to(cr, base.x - width * 1.5, base.y, base.x - sway - width * 0.2,
                   base.y - height * 0.5, base.x + sway, base.y - height);
    cairo_fill(cr);
}

static void draw_fire(const Burst *source, BnArea area, float strength)
{
    static const BnColour layers[] = {0xE6E8541C, FLAME, FLASH};
    const BnFrame *frame = source->frame;
    const double flicker = 0.85 + 0.15 * sin(frame->seconds * 19 + (double)(source->seed % 9));
    draw_particle(frame, BN_PARTICLE_GLOW, source->position,
                  (0.9 + strength) * flicker + area.width / 3, EMBER, 0.75);
    if (!is_detail_visible(frame)) {
        draw_particle(frame, BN_PARTICLE_GLOW, source->position, flicker, FLAME, 1);
        return;
    }
    const int count = (int)fmin(area.width * area.height * 1.5 + 1, 9);
    for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++) {
        bn_paint_set_colour(frame->cr, layers[layer]);
        for (int i = 0; i < count; i++) {
            const double size = (0.55 + 0.6 * strength) * (1 - 0.3 * (double)layer) *
                                (0.6 + 0.8 * bn_sample_noise(source->seed, 20 + i));
            const double phase =
                frame->seconds * (8 + 5 * bn_sample_noise(source->seed, i)) + i * 2.4;
            const BnPoint base = {
                source->position.x +
                    area.width * ((i + bn_sample_noise(source->seed, 30 + i)) / count - 0.5) * 0.85,
                source->position.y + 0.3 +
                    (area.height - 0.6) * (bn_sample_noise(source->seed, 10 + i) - 0.5)};
            draw_flame(frame->cr, base, 0.45 * size, size * (1.1 + 0.3 * sin(phase)),
                       0.2 * size * sin(phase * 0.7));
        }
    }
}

static void draw_ship_fires(const BnFrame *frame, const BnShip *ship, bool flames)
{
    const BnModule *modules = bn_ship_get_modules(frame->battle, ship);
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        const BnModule *module = &modules[i];
        const BnHullModule *hull_module = &ship->hull->modules[i];
        const bool is_burning = module->state == BN_MODULE_STANDING && module->fire > 0;
        const float embers = module->state == BN_MODULE_DESTROYED
                                 ? 1 - bn_frame_get_age(frame, module->lost_tick) / 5
                                 : 0;
        if (!is_burning && embers <= 0)
            continue;
        const Burst source = {
            frame, bn_point_to_world(&ship->transform, bn_box_get_centre(hull_module->box)), 0,
            ship->id * 1009 + hull_module->placement.id};
        if (!flames)
            draw_smoke_trail(&source, ship->velocity,
                             is_burning ? 0.8F + 0.5F * module->fire : 0.7F, 2.6F,
                             bn_colour_fade(BLACK_SMOKE, is_burning ? 0.6 : 0.45 * embers));
        else if (is_burning)
            draw_fire(&source, bn_box_to_area(hull_module->box), module->fire);
    }
}

static void draw_streak(cairo_t *cr, BnPoint head, BnPoint tail, double width, BnColour colour)
{
    const BnPoint direction = bn_normalize(bn_subtract(head, tail));
    cairo_move_to(cr, tail.x, tail.y);
    cairo_line_to(cr, head.x - direction.y * width / 2, head.y + direction.x * width / 2);
    cairo_line_to(cr, head.x + direction.y * width / 2, head.y - direction.x * width / 2);
    bn_paint_set_colour(cr, colour);
    cairo_fill(cr);
}

static void draw_shot(const BnFrame *frame, const BnShot *shot)
{
    const BnPoint position = bn_shot_get_position(frame->battle, shot);
    if (!bn_frame_is_point_visible(frame, position, 12))
        return;
    const BnWeaponStats *weapon = get_weapon_stats(frame, shot->weapon);
    const float age = bn_frame_get_age(frame, shot->fired_tick);
    const double pixel = 1 / frame->camera.scale;
    const BnPoint velocity =
        shot->inside_ship == BN_NONE
            ? shot->velocity
            : bn_clamp_length(
                  bn_vector_to_world(&frame->ships[shot->inside_ship].transform, shot->velocity),
                  15);
    if (is_flame_weapon(weapon)) {
        const double progress =
            (double)(frame->tick - shot->fired_tick) / MAX(shot->expiry_tick - shot->fired_tick, 1);
        const BnParticleShape shape = choose_smoke_shape(shot->fired_tick, 0);
        draw_particle(frame, shape, position, 0.35 + 0.9 * progress, EMBER, 1.2 - progress);
        draw_particle(frame, shape, position, 0.25 + 0.4 * progress, FLAME, 1.2 - 1.4 * progress);
    } else if (bn_weapon_is_heavy(weapon)) {
        const double radius =
            fmax(fmin(0.1 + sqrtf(weapon->piercing + weapon->blast) / 80, 0.35), 1.3 * pixel);
        const bool powered = weapon->blast > 0 && weapon->gravity == 0;
        draw_streak(frame->cr, position,
                    bn_add_scaled(position, velocity, -bn_min(age, powered ? 0.2F : 0.1F)),
                    radius * 1.8, bn_colour_fade(POWDER_SMOKE, 0.55));
        if (powered)
            draw_particle(frame, BN_PARTICLE_GLOW,
                          bn_add_scaled(position, bn_normalize(velocity), -2 * radius),
                          3.5 * radius, FLAME, 1);
        draw_particle(frame, BN_PARTICLE_BALL, position, radius, BN_INK, 1);
    } else {
        draw_streak(frame->cr, position, bn_add_scaled(position, velocity, -bn_min(age, 0.03F)),
                    fmax(0.11, 1.5 * pixel), 0xFFFFE07A);
    }
}

void bn_draw_effects(const BnFrame *frame)
{
    for (int flames = 0; flames < 2; flames++)
        BN_FOR_EACH_SHIP (ship, frame)
            if (bn_frame_is_ship_visible(frame, ship))
                draw_ship_fires(frame, ship, flames);

    BN_FOR_EACH_TROOP (troop, frame) {
        const bool is_damaged =
            troop->state == BN_TROOP_CRASHING || troop->health < troop->stats->health / 2;
        if (bn_troop_is_airborne(troop) && bn_is_plane(troop->stats) && is_damaged &&
            bn_frame_is_point_visible(frame, troop->position, 12))
            draw_smoke_trail(&(Burst){frame, troop->position, 0, troop->id}, troop->velocity, 0.5F,
                             0.35F, bn_colour_fade(BLACK_SMOKE, 0.5));
    }

    int count;
    const BnEvent *events = bn_frame_get_events(frame, MAX_EFFECT_SECONDS, &count);
    for (int i = 0; i < count; i++)
        if (events[i].kind != BN_EVENT_DAMAGE &&
            bn_frame_is_point_visible(frame, events[i].position, 16))
            draw_event(frame, &events[i]);

    const BnShot *shots = bn_battle_get_shots(frame->battle, &count);
    for (int i = 0; i < count; i++)
        draw_shot(frame, &shots[i]);
}

/* Draws the foam behind a hull that is `beam` cells wide, with its bow at `bow`. */
static void draw_wake(const BnFrame *frame, BnPoint bow, BnPoint velocity, float length, float beam)
{
    const float speed = bn_length(velocity);
    if (speed < 0.2F)
        return;
    const BnPoint forward = bn_normalize(velocity);
    const BnPoint lateral = {-forward.y, forward.x};
    const float wake_length = length + bn_min(speed, 4) * 0.5F * beam;
    const int count = (int)bn_clamp(wake_length * 1.5F, 4, 36);
    const double cycles = frame->seconds * 4;
    for (int i = 0; i < count; i++) {
        const int particle_index = (int)cycles - i;
        const float progress = (cycles - particle_index) / count;
        for (int side = -1; side <= 1; side += 2) {
            const float lateral_offset =
                beam * (0.55F * bn_min(progress * 4, 1) +
                        0.3F * progress * bn_sample_noise(side + 1, particle_index));
            const BnPoint position =
                bn_add_scaled(bn_add_scaled(bow, forward, -wake_length * progress), lateral,
                              side * lateral_offset);
            if (bn_terrain_get_rule(&frame->parts->terrain, bn_floor(position.x),
                                    bn_floor(position.y))
                    ->water)
                draw_particle(frame, choose_smoke_shape(side + 1, particle_index + count), position,
                              beam * (0.1 + 0.14 * progress) + 0.2, SPRAY,
                              bn_min(speed / 3, 1) * 0.55F * (1 - progress));
        }
    }
}

void bn_draw_wakes(const BnFrame *frame)
{
    BN_FOR_EACH_SHIP (ship, frame) {
        const BnArea extent = bn_box_to_area(ship->extent);
        const BnPoint bow =
            bn_add_scaled(bn_point_to_world(&ship->transform, bn_box_get_centre(ship->extent)),
                          bn_normalize(ship->velocity), extent.width / 2);
        if (ship->hull->kind == BN_SHIP_VESSEL && bn_frame_is_ship_visible(frame, ship))
            draw_wake(frame, bow, ship->velocity, extent.width, extent.height);
    }
    BN_FOR_EACH_TROOP (troop, frame) {
        const BnGroundStats *ground = &troop->stats->ground;
        const bool is_boat = ground->seats > 0 && !(ground->travels & BN_TRAVELS_SOLID);
        if ((is_boat || troop->state == BN_TROOP_SWIMMING) && troop->state != BN_TROOP_DEAD &&
            bn_frame_is_point_visible(frame, troop->position, 8))
            draw_wake(frame, bn_add(troop->position, (BnPoint){0, 0.3F}), troop->velocity, 1, 0.7F);
    }
}
