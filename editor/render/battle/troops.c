/* The troops of a battle: crew with what they carry, boarders, flyers and boats. */
#include "render/battle/frame.h"

/* The minimum pixels per cell at which troops inside ships are drawn. */
#define MIN_CREW_SCALE 3
/* Below these pixels per cell, troops outside ships shrink more slowly than the world. */
#define FLYER_FULL_SCALE 8
#define WALKER_FULL_SCALE 20
/* In cells. */
#define FLOOR_THICKNESS 0.07F
#define MAX_CELL_OFFSET 0.22F
#define MAX_PITCH 1.0
#define WALK_FRAME_TICKS 9
#define FLIGHT_FRAME_TICKS 4

static const char *const supply_images[BN_SUPPLY_COUNT] = {
    [BN_SUPPLY_AMMUNITION] = "art/goods/ammunition.svg",
    [BN_SUPPLY_COAL] = "art/goods/coal.svg",
    [BN_SUPPLY_WATER] = "art/goods/water.svg",
};

/* The transform and opacity of a troop's image. */
typedef struct {
    BnPoint centre;
    double size; /* A factor on the image's intrinsic size. */
    double angle;
    bool flip;
    double opacity;
} Pose;

BnPoint bn_frame_get_troop_position(const BnFrame *frame, const BnTroop *troop)
{
    BnPoint position = bn_troop_get_position(frame->battle, troop);
    if (troop->ship == BN_NONE)
        return position;
    /* Apply the same pixel snapping as the ship's. */
    const BnPoint origin = frame->ships[troop->ship].transform.origin;
    if (!frame->is_top_view)
        position = bn_add(position, bn_subtract(bn_frame_snap_point(frame, origin), origin));
    if (troop->state == BN_TROOP_INSIDE) {
        position.x += (2 * bn_sample_noise(troop->id, 0) - 1) * MAX_CELL_OFFSET;
        position.y += frame->is_top_view ? (bn_sample_noise(troop->id, 1) - 1) * MAX_CELL_OFFSET
                                         : -FLOOR_THICKNESS;
    }
    return position;
}

static void draw_posed_image(const BnFrame *frame, BnArtImage *image, const Pose *pose)
{
    BnArea area = bn_art_image_get_extent(image);
    area = (BnArea){area.x * pose->size, area.y * pose->size, area.width * pose->size,
                    area.height * pose->size};
    if (pose->angle == 0) {
        /* Snapped to a pixel, so that its rounded size stays constant as it moves. */
        area.x = round((area.x + pose->centre.x) * frame->density) / frame->density;
        area.y = round((area.y + pose->centre.y) * frame->density) / frame->density;
        bn_art_image_draw(image, frame->cr, area, pose->flip, pose->opacity);
        return;
    }
    cairo_save(frame->cr);
    cairo_translate(frame->cr, pose->centre.x, pose->centre.y);
    cairo_rotate(frame->cr, pose->angle);
    bn_art_image_draw(image, frame->cr, area, pose->flip, pose->opacity);
    cairo_restore(frame->cr);
}

static bool is_moving(const BnFrame *frame, const BnTroop *troop)
{
    if (troop->ship != BN_NONE)
        return troop->next_cell != troop->cell && frame->tick < troop->arrival_tick;
    return bn_troop_is_airborne(troop) || bn_length(troop->velocity) > 0.05F;
}

static const char *get_posture_suffix(const BnFrame *frame, const BnTroop *troop)
{
    if (troop->stats->ground.seats > 0)
        return NULL;
    const bool on_ladder =
        troop->state == BN_TROOP_INSIDE && !frame->is_top_view && is_moving(frame, troop) &&
        abs(troop->next_cell - troop->cell) == frame->ships[troop->ship].hull->width;
    if (troop->state == BN_TROOP_CLIMBING || on_ladder)
        return ".climbing";
    if (troop->state == BN_TROOP_WADING)
        return ".wading";
    return troop->state == BN_TROOP_SWIMMING ? ".swimming" : NULL;
}

static void orient_flyer(const BnFrame *frame, const BnTroop *troop, bool has_top_image, Pose *pose)
{
    const BnPoint velocity = troop->velocity;
    if (frame->is_top_view) {
        if (has_top_image) {
            pose->angle = atan2f(velocity.y, velocity.x);
            pose->flip = false;
        }
        return;
    }
    /* A plane points along its velocity; a hovering unit only tilts. */
    const double pitch = bn_is_plane(troop->stats)
                             ? atan2f(velocity.y, fabsf(velocity.x))
                             : 0.3 * fabsf(velocity.x) / troop->stats->airspeed;
    /* A slight tilt would only blur a small image. */
    if (fabs(pitch) * frame->camera.scale >= 2)
        pose->angle = CLAMP(pitch, -MAX_PITCH, MAX_PITCH) * (pose->flip ? -1 : 1);
}

/* Clips off the lower part of `image`, for a type with no wading or swimming variant. */
static void draw_submerged_image(const BnFrame *frame, BnArtImage *image, Pose *pose, bool swims)
{
    const BnArea extent = bn_art_image_get_extent(image);
    cairo_save(frame->cr);
    cairo_rectangle(frame->cr, pose->centre.x - extent.width * pose->size,
                    pose->centre.y - extent.height * pose->size, 2 * extent.width * pose->size,
                    extent.height * pose->size * (swims ? 1.05 : 1.3));
    cairo_clip(frame->cr);
    draw_posed_image(frame, image, pose);
    cairo_restore(frame->cr);
}

void bn_draw_troop(const BnFrame *frame, const BnTroop *troop, double opacity)
{
    Pose pose = {bn_frame_get_troop_position(frame, troop), 1, 0, troop->faces_left, opacity};
    if (!bn_frame_is_point_visible(frame, pose.centre, 4 + troop->stats->size) ||
        (troop->ship != BN_NONE && bn_ship_get_turn_scale(&frame->ships[troop->ship]) < 1))
        return;
    if (troop->ship == BN_NONE)
        pose.size =
            fmax(sqrt((frame->is_top_view && bn_troop_is_on_the_ground(troop) ? WALKER_FULL_SCALE
                                                                              : FLYER_FULL_SCALE) /
                      frame->camera.scale),
                 1);

    BnRenderStyle style = bn_frame_get_style(frame, troop->side);
    style.view = BN_VIEW_SIDE;
    BnArtImage *base_image = bn_render_style_get_image(&style, BN_KIND_TROOP, troop->type);
    BnArtImage *image =
        frame->is_top_view ? bn_art_image_get_variant(base_image, ".top") : base_image;
    const bool flying = bn_troop_is_airborne(troop);
    if (flying || (frame->is_top_view && image != base_image))
        orient_flyer(frame, troop, image != base_image, &pose);
    if (flying && frame->is_top_view)
        bn_paint_particle(frame->cr, BN_PARTICLE_GLOW,
                          (BnPosition){pose.centre.x + 0.7, pose.centre.y + 1.4}, 0.9,
                          bn_colour_fade(BN_INK, 0.4 * opacity));

    const char *suffix = get_posture_suffix(frame, troop);
    const bool second_frame =
        is_moving(frame, troop) && (frame->tick + troop->id % WALK_FRAME_TICKS) /
                                       (flying ? FLIGHT_FRAME_TICKS : WALK_FRAME_TICKS) % 2;
    BnArtImage *posed = suffix ? bn_art_image_get_variant(image, suffix) : image;
    if (posed == image && suffix && troop->state >= BN_TROOP_WADING)
        draw_submerged_image(frame, image, &pose, troop->state == BN_TROOP_SWIMMING);
    else
        draw_posed_image(frame, second_frame ? bn_art_image_get_variant(posed, ".moving") : posed,
                         &pose);

    if (troop->job == BN_JOB_CARRY)
        draw_posed_image(
            frame, bn_art_get_image(frame->art, supply_images[troop->supply], BN_CLEAR), &pose);
    else if (troop->job == BN_JOB_REPAIR)
        draw_posed_image(frame, bn_art_get_image(frame->art, "art/goods/tools.svg", BN_CLEAR),
                         &pose);
}

typedef enum { LAYER_INSIDE, LAYER_BOAT, LAYER_OUTSIDE, LAYER_AIRBORNE, LAYER_HIDDEN } DrawLayer;

/* Higher layers are drawn over lower ones. */
static DrawLayer get_draw_layer(const BnTroop *troop)
{
    if (!bn_troop_is_drawn(troop))
        return LAYER_HIDDEN;
    if (!bn_troop_is_outside(troop))
        return LAYER_INSIDE;
    if (troop->stats->ground.seats > 0)
        return LAYER_BOAT;
    return bn_troop_is_airborne(troop) ? LAYER_AIRBORNE : LAYER_OUTSIDE;
}

void bn_draw_troops(const BnFrame *frame)
{
    const bool is_crew_visible = frame->camera.scale >= MIN_CREW_SCALE && !frame->is_low_detail;
    for (DrawLayer layer = is_crew_visible ? LAYER_INSIDE : LAYER_BOAT; layer < LAYER_HIDDEN;
         layer++)
        BN_FOR_EACH_TROOP (troop, frame)
            if (get_draw_layer(troop) == layer)
                bn_draw_troop(frame, troop, 1);
}
