/* The state of one frame, shared by the parts of the battle renderer. Private to this directory. */
#pragma once

#include "render/battle/queries.h"
#include "render/battle/renderer.h"
#include "render/common/sprite-cache.h"
#include "render/ship/ship.h"

/* The minimum pixels per cell for detail: names, line outlines, sparks and moving parts. */
#define BN_CLOSE_SCALE 6.5

typedef struct BnFleetCache BnFleetCache;
typedef struct BnPathCache BnPathCache;

struct BnFrame {
    cairo_t *cr; /* In world cells. */
    const BnBattleView *view;
    BnArt *art;
    BnFleetCache *fleet;
    BnFleetCache *ghost_fleet;
    BnPathCache *paths;

    BnCamera camera; /* The view's camera, snapped to a whole pixel. */
    double density;  /* Device pixels per cell. */
    BnBox visible;

    BnRun *run;
    const BnBattle *battle;
    const BnCompiled *scene;
    const BnParts *parts;
    bool is_top_view;
    /* Many ships are shown at a small scale, so fine detail is omitted. */
    bool is_low_detail;
    int32_t tick;
    double seconds;
    const BnShip *ships;
    int32_t ship_count;
    const BnTroop *troops;
    int32_t troop_count;
    BnRef selected;
};

#define BN_FOR_EACH_SHIP(ship, frame)                                                              \
    for (const BnShip *(ship) = (frame)->ships; (ship) < (frame)->ships + (frame)->ship_count;     \
         (ship)++)
#define BN_FOR_EACH_TROOP(troop, frame)                                                            \
    for (const BnTroop *(troop) = (frame)->troops;                                                 \
         (troop) < (frame)->troops + (frame)->troop_count; (troop)++)

/* Returns whether anything within `radius` cells of `point` is in view. */
static inline bool bn_frame_is_point_visible(const BnFrame *frame, BnPoint point, float radius)
{
    return bn_boxes_overlap(frame->visible, bn_box_make_square(point, radius));
}

static inline bool bn_frame_is_ship_visible(const BnFrame *frame, const BnShip *ship)
{
    const float radius = hypotf(ship->hull->width, ship->hull->height);
    return ship->state != BN_SHIP_GONE && bn_frame_is_point_visible(frame, ship->position, radius);
}

/* Returns the seconds from `tick` to the frame's tick. */
static inline float bn_frame_get_age(const BnFrame *frame, int32_t tick)
{
    return (float)(frame->tick - tick) * BN_TICK_SECONDS;
}

/* Returns a copy of `frame` that refers to the ghost run's battle. */
BnFrame bn_frame_derive_ghost(const BnFrame *frame);
/* Returns the render style for units of `side`, which may be BN_NONE. */
BnRenderStyle bn_frame_get_style(const BnFrame *frame, int32_t side);
/* Returns `point` rounded to the device pixel grid. */
BnPoint bn_frame_snap_point(const BnFrame *frame, BnPoint point);
/* Calls cairo_save(), and transforms user space to the blueprint coordinates of `ship` as drawn.
 * The caller calls cairo_restore(). */
void bn_frame_push_ship_transform(const BnFrame *frame, const BnShip *ship);
/* Returns the events of the last `seconds` up to the frame's tick. The run owns them. */
const BnEvent *bn_frame_get_events(const BnFrame *frame, double seconds, int *count);

/* fleet.c */
BnFleetCache *bn_fleet_cache_new(void);
void bn_fleet_cache_free(BnFleetCache *cache);
/* Returns the horizontal scale of `ship`: 1, falling to -1 during a turn in side view. */
double bn_ship_get_turn_scale(const BnShip *ship);
void bn_draw_ships(const BnFrame *frame);
void bn_draw_ghost_ship(const BnFrame *ghost, const BnShip *ship, double opacity);
void bn_draw_debris(const BnFrame *frame);

/* troops.c */
void bn_draw_troops(const BnFrame *frame);
void bn_draw_troop(const BnFrame *frame, const BnTroop *troop, double opacity);
/* Returns the centre of the troop's image. Troops in one cell of a ship are offset from each
 * other. */
BnPoint bn_frame_get_troop_position(const BnFrame *frame, const BnTroop *troop);

/* effects.c */
void bn_draw_wakes(const BnFrame *frame);
void bn_draw_effects(const BnFrame *frame);

/* overlay.c */
void bn_draw_overlays(const BnFrame *frame, BnOverlayDepth depth);
void bn_draw_legends(const BnFrame *frame);
/* Returns the y of the top legend row, in viewport pixels. */
double bn_legends_get_top(const BnFrame *frame);

/* overlay-terrain.c */
BnPathCache *bn_path_cache_new(void);
void bn_path_cache_free(BnPathCache *cache);

/* hud.c, in viewport pixels */
void bn_draw_selection(const BnFrame *frame);
void bn_draw_messages(const BnFrame *frame);
