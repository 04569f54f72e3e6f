/* The ships of a battle. Each is rendered to a sprite when its appearance changes. */
#include "render/battle/frame.h"

/* A ship with more pixels than this is not cached; its visible part is drawn on each frame. */
#define MAX_SPRITE_PIXELS (3 << 20)
/* Padding in cells around a sprite, for the strokes along its edges. */
#define SPRITE_MARGIN 0.125
#define NOT_DRAWN 0xFF
#define TURN_ANIMATION_DEGREES 24
#define TICKS_PER_FRAME 7

#define SUBMERGED_OPACITY 0.45
#define SINKING_SECONDS 6.0
#define DEBRIS_SECONDS 2.5F
#define SHADOW_COLOUR 0x50061420U

typedef struct {
    cairo_surface_t *image;
    BnArea area;          /* In cells, from the ship's origin. */
    int32_t key;          /* After a seek, the index of a built ship may belong to another. */
    uint8_t *cell_hashes; /* The damage hash of each cell, as drawn. */
} Sprite;

typedef struct {
    Sprite frames[2];
} Sprites;

struct BnFleetCache {
    /* The cache key. */
    BnSetup *setup;
    BnCatalogue *catalogue;
    unsigned generation;
    double density;
    GArray *ships; /* Sprites, by the ship's index. */
};

static void clear_sprite(Sprite *sprite)
{
    g_clear_pointer(&sprite->image, cairo_surface_destroy);
    g_clear_pointer(&sprite->cell_hashes, g_free);
}

static void clear_sprites(gpointer data)
{
    Sprites *sprites = data;
    for (size_t i = 0; i < G_N_ELEMENTS(sprites->frames); i++)
        clear_sprite(&sprites->frames[i]);
}

BnFleetCache *bn_fleet_cache_new(void)
{
    BnFleetCache *cache = g_new0(BnFleetCache, 1);
    cache->ships = g_array_new(false, true, sizeof(Sprites));
    g_array_set_clear_func(cache->ships, clear_sprites);
    return cache;
}

static void clear_cache(BnFleetCache *cache)
{
    g_clear_pointer(&cache->setup, bn_setup_unref);
    g_clear_pointer(&cache->catalogue, bn_catalogue_unref);
    g_array_set_size(cache->ships, 0);
}

void bn_fleet_cache_free(BnFleetCache *cache)
{
    clear_cache(cache);
    g_array_unref(cache->ships);
    g_free(cache);
}

static void validate_cache(BnFleetCache *cache, const BnFrame *frame)
{
    if (cache->setup != frame->scene->setup || cache->catalogue != frame->scene->catalogue ||
        cache->generation != bn_art_get_generation(frame->art) ||
        cache->density != frame->density) {
        clear_cache(cache);
        cache->setup = bn_setup_ref(frame->scene->setup);
        cache->catalogue = bn_catalogue_ref(frame->scene->catalogue);
        cache->generation = bn_art_get_generation(frame->art);
        cache->density = frame->density;
    }
    g_array_set_size(cache->ships, frame->ship_count);
}

/* The simulation mirrors a ship instantly at the end of its turn, so the animation precedes
 * that. */
double bn_ship_get_turn_scale(const BnShip *ship)
{
    const double remaining_fraction = (180 - ship->turn_degrees) / TURN_ANIMATION_DEGREES;
    if (!ship->is_turning || ship->turn <= 0 || remaining_fraction <= 0 || remaining_fraction >= 1)
        return 1;
    const double width = -cos(remaining_fraction * G_PI);
    return copysign(fmax(fabs(width), 0.1), width);
}

static bool is_mirrored(const BnFrame *frame, const BnShip *ship)
{
    return !frame->is_top_view && ship->transform.x_axis.x < 0;
}

static void begin_sprite(const BnFrame *frame, const BnShip *ship, Sprite *sprite)
{
    const double density = frame->density;
    BnArea area = bn_hull_get_area(ship->hull);
    if (is_mirrored(frame, ship))
        area.x = -area.x - area.width;
    const double left = floor((area.x - SPRITE_MARGIN) * density);
    const double top = floor((area.y - SPRITE_MARGIN) * density);
    const int width = (int)((area.width + 2 * SPRITE_MARGIN) * density) + 2;
    const int height = (int)((area.height + 2 * SPRITE_MARGIN) * density) + 2;
    clear_sprite(sprite);
    sprite->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    sprite->area = (BnArea){left / density, top / density, width / density, height / density};
    const gsize cells = (gsize)ship->hull->width * ship->hull->height;
    sprite->cell_hashes = memset(g_malloc(cells), NOT_DRAWN, cells);
}

/* Redraws the part of `sprite` whose damage state has changed. */
static void update_sprite(const BnFrame *frame, const BnShip *ship, const BnDamageState *damage,
                          Sprite *sprite)
{
    const BnHull *hull = ship->hull;
    const int32_t key =
        (ship->blueprint * BN_MAX_SIDES + ship->side) * 2 + is_mirrored(frame, ship);
    if (!sprite->image || sprite->key != key)
        begin_sprite(frame, ship, sprite);
    sprite->key = key;
    BnBox changed = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int32_t cell = 0; cell < hull->width * hull->height; cell++) {
        const uint8_t hash = bn_damage_state_hash_cell(hull, damage, cell);
        if (hash != sprite->cell_hashes[cell])
            changed = bn_box_unite(changed, bn_box_make_square(bn_hull_get_cell_centre(hull, cell),
                                                               BN_DAMAGE_DRAW_RADIUS));
        sprite->cell_hashes[cell] = hash;
    }
    if (changed.left > changed.right)
        return;

    cairo_t *cr = cairo_create(sprite->image);
    cairo_translate(cr, -round(sprite->area.x * frame->density),
                    -round(sprite->area.y * frame->density));
    cairo_scale(cr, is_mirrored(frame, ship) ? -frame->density : frame->density, frame->density);
    bn_paint_clip(cr, bn_box_to_area(changed));
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    const BnRenderStyle style = bn_frame_get_style(frame, ship->side);
    bn_hull_draw(&style, cr, hull, damage);
    cairo_destroy(cr);
}

static void draw_shadow(const BnFrame *frame, const BnShip *ship, const Sprite *sprite,
                        double opacity)
{
    const float height = ship->hull->kind == BN_SHIP_AIRSHIP ? 1.5F : 0.35F;
    const BnPoint offset = bn_vector_to_local(&ship->transform, (BnPoint){0.7F * height, height});
    cairo_save(frame->cr);
    cairo_translate(frame->cr, sprite->area.x + offset.x, sprite->area.y + offset.y);
    cairo_scale(frame->cr, 1 / frame->density, 1 / frame->density);
    bn_paint_set_colour(frame->cr, bn_colour_fade(SHADOW_COLOUR, opacity));
    cairo_mask_surface(frame->cr, sprite->image, 0, 0);
    cairo_restore(frame->cr);
}

/* `frame->cr` is in the ship's blueprint coordinates. */
static void draw_hull(const BnFrame *frame, const BnShip *ship, double opacity)
{
    cairo_t *cr = frame->cr;
    const bool is_animated =
        frame->camera.scale >= BN_CLOSE_SCALE && ship->state < BN_SHIP_WRECKED &&
        (ship->hull->kind == BN_SHIP_AIRSHIP || ship->hull->kind == BN_SHIP_MONSTER ||
         bn_length(ship->velocity) > 0.1F);
    const BnDamageState damage = {
        bn_ship_get_modules(frame->battle, ship),
        frame->is_low_detail ? NULL : bn_ship_get_cell_damage(frame->battle, ship),
        is_animated && (frame->tick + ship->id % 5) / TICKS_PER_FRAME % 2};
    if ((ship->hull->width + 1) * (ship->hull->height + 1) * frame->density * frame->density >
        MAX_SPRITE_PIXELS) {
        const BnRenderStyle style = bn_frame_get_style(frame, ship->side);
        cairo_push_group(cr);
        bn_hull_draw(&style, cr, ship->hull, &damage);
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, opacity);
        return;
    }

    Sprites *sprites = &g_array_index(frame->fleet->ships, Sprites, ship - frame->ships);
    Sprite *sprite = &sprites->frames[damage.second_frame];
    update_sprite(frame, ship, &damage, sprite);
    cairo_save(cr);
    const double turn_scale = bn_ship_get_turn_scale(ship);
    cairo_translate(cr, ship->hull->centre.x * (1 - turn_scale), 0);
    cairo_scale(cr, is_mirrored(frame, ship) ? -turn_scale : turn_scale, 1);
    if (frame->is_top_view)
        draw_shadow(frame, ship, sprite, opacity);
    bn_paint_image(cr, sprite->image, sprite->area, opacity);
    cairo_restore(cr);
}

/* Returns the y of the water surface at `ship` in side view, or INFINITY. */
static float get_water_level(const BnFrame *frame, const BnShip *ship)
{
    const int32_t x = bn_floor(ship->position.x);
    for (int32_t y = bn_floor(ship->bounds.top) - 1; (float)y < ship->bounds.bottom; y++)
        if (bn_terrain_get_rule(&frame->parts->terrain, x, y)->water != BN_WATER_DRY)
            return bn_frame_snap_point(frame, (BnPoint){0, y}).y;
    return INFINITY;
}

static void draw_clipped_ship(const BnFrame *frame, const BnShip *ship, double top, double bottom,
                              double opacity)
{
    cairo_save(frame->cr);
    bn_paint_clip(frame->cr, bn_box_to_area((BnBox){frame->visible.left - 1, top,
                                                    frame->visible.right + 1, fmax(top, bottom)}));
    bn_frame_push_ship_transform(frame, ship);
    draw_hull(frame, ship, opacity);
    cairo_restore(frame->cr);
    cairo_restore(frame->cr);
}

/* Sets `top` to the top of the highest standing module, preferring the one nearest the centre.
 * Returns false if none is standing. */
static bool find_masthead(const BnFrame *frame, const BnShip *ship, BnPoint *top)
{
    const BnModule *modules = bn_ship_get_modules(frame->battle, ship);
    float best = INFINITY;
    for (int32_t i = 0; i < ship->hull->module_count; i++) {
        const BnBox box = ship->hull->modules[i].box;
        const BnPoint point = {bn_box_get_centre(box).x, box.top};
        const float score = point.y * BN_MAX_SHIP_SIZE + fabsf(point.x - ship->hull->centre.x);
        if (modules[i].state == BN_MODULE_STANDING && score < best) {
            best = score;
            *top = point;
        }
    }
    return best < INFINITY;
}

/* The pennant has the captor's colour on a captured ship, and is white on a disarmed one. */
static void draw_pennant(const BnFrame *frame, const BnShip *ship)
{
    BnPoint base = {ship->extent.left + 0.6F, ship->hull->centre.y};
    if (ship->hull->kind == BN_SHIP_MONSTER || ship->state >= BN_SHIP_WRECKED ||
        frame->camera.scale < 3 || frame->is_low_detail || bn_ship_get_turn_scale(ship) < 1 ||
        (!frame->is_top_view && !find_masthead(frame, ship, &base)))
        return;
    cairo_t *cr = frame->cr;
    bn_frame_push_ship_transform(frame, ship);
    cairo_translate(cr, base.x, base.y);
    if (!frame->is_top_view) {
        bn_paint_box(cr, (BnArea){-0.04, -1.25, 0.08, 2}, 0xFF3A2A1A);
        cairo_translate(cr, 0, -0.9);
    }
    const int steps = 6;
    for (int i = -steps; i <= steps; i++) {
        const double fraction = 1 - fabs((double)i / steps);
        const double wave = sin(frame->seconds * 7 - fraction * 6 + (double)(ship->id % 7));
        cairo_line_to(cr, -2.2 * fraction, wave * 0.16 * fraction + 0.3 * i / steps);
    }
    const int32_t side = ship->captor != BN_NONE ? ship->captor : ship->side;
    bn_paint_set_colour(cr, ship->state == BN_SHIP_DISARMED ? BN_PARCHMENT
                                                            : bn_side_get_tint(frame->scene, side));
    cairo_fill_preserve(cr);
    bn_paint_stroke(cr, bn_colour_fade(frame->is_top_view ? BN_PARCHMENT : BN_INK, 0.6),
                    fmin(frame->camera.scale / 24, 1.5));
    cairo_restore(cr);
}

void bn_draw_ships(const BnFrame *frame)
{
    validate_cache(frame->fleet, frame);
    BN_FOR_EACH_SHIP (ship, frame) {
        if (!bn_frame_is_ship_visible(frame, ship)) {
            clear_sprites(&g_array_index(frame->fleet->ships, Sprites, ship - frame->ships));
            continue;
        }
        if (!frame->is_top_view)
            draw_pennant(frame, ship);
        const float level = frame->is_top_view ? INFINITY : get_water_level(frame, ship);
        if (level < frame->visible.bottom) {
            draw_clipped_ship(frame, ship, frame->visible.top - 1, level, 1);
            draw_clipped_ship(frame, ship, level, frame->visible.bottom + 1, SUBMERGED_OPACITY);
        } else {
            const bool fades = frame->is_top_view && ship->state == BN_SHIP_SINKING;
            const double sunk_fraction =
                fades ? bn_frame_get_age(frame, ship->state_since) / SINKING_SECONDS : 0;
            bn_frame_push_ship_transform(frame, ship);
            draw_hull(frame, ship, fmax(1 - sunk_fraction, 0.2));
            cairo_restore(frame->cr);
        }
        if (frame->is_top_view)
            draw_pennant(frame, ship);
    }
}

void bn_draw_ghost_ship(const BnFrame *ghost, const BnShip *ship, double opacity)
{
    validate_cache(ghost->fleet, ghost);
    bn_frame_push_ship_transform(ghost, ship);
    draw_hull(ghost, ship, opacity);
    cairo_restore(ghost->cr);
}

static void draw_fallen_module(const BnFrame *frame, const BnShip *ship, int32_t index)
{
    const BnModule *module = &bn_ship_get_modules(frame->battle, ship)[index];
    const float age = bn_frame_get_age(frame, module->lost_tick);
    const double random_value = bn_sample_noise(ship->id, index) - 0.5;
    BnPoint position = {module->lost_position.x + random_value * 3 * age, module->lost_position.y};
    if (!frame->is_top_view)
        position.y += BN_GRAVITY * age * age / 2;
    const BnTileRule *rule =
        bn_terrain_get_rule(&frame->parts->terrain, bn_floor(position.x), bn_floor(position.y));
    if (!bn_frame_is_point_visible(frame, position, BN_MAX_MODULE_SIZE) ||
        (rule->solid && !frame->is_top_view))
        return;

    const BnHullModule *hull_module = &ship->hull->modules[index];
    const BnPoint centre = bn_box_get_centre(hull_module->box);
    const BnRenderStyle style = bn_frame_get_style(frame, ship->side);
    cairo_save(frame->cr);
    cairo_translate(frame->cr, position.x, position.y);
    cairo_rotate(frame->cr, random_value * 3 * age);
    bn_paint_apply_transform(
        frame->cr, &(BnTransform){ship->transform.x_axis, ship->transform.y_axis, {0, 0}});
    cairo_translate(frame->cr, -centre.x, -centre.y);
    bn_module_draw(&style, frame->cr, &hull_module->placement,
                   fmin(2 * (1 - age / DEBRIS_SECONDS), 1));
    cairo_restore(frame->cr);
}

void bn_draw_debris(const BnFrame *frame)
{
    BN_FOR_EACH_SHIP (ship, frame) {
        const BnModule *modules = bn_ship_get_modules(frame->battle, ship);
        for (int32_t i = 0; i < ship->hull->module_count; i++)
            if (modules[i].state == BN_MODULE_FALLEN &&
                bn_frame_get_age(frame, modules[i].lost_tick) < DEBRIS_SECONDS)
                draw_fallen_module(frame, ship, i);
    }
}
