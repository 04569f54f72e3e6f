/* The overlays' drawing functions, and the colours that they share with their legends. */
#pragma once

#include "render/battle/frame.h"

/* The minimum pixels per cell for thick lines inside a ship. */
#define BN_NEAR_SCALE 14

#define BN_MANNING_COLOUR BN_SKY_BLUE
#define BN_AMMUNITION_COLOUR BN_YELLOW
#define BN_COAL_COLOUR BN_WHITE
#define BN_WATER_COLOUR BN_BLUE
#define BN_REPAIR_COLOUR BN_GREEN
#define BN_FIGHTING_COLOUR BN_VERMILION
#define BN_TRAVEL_COLOUR BN_PURPLE

#define BN_SURF_COLOUR 0xFFE4F6F0U
#define BN_SHALLOWS_COLOUR 0xFF7FCDDBU
#define BN_SEA_COLOUR 0xFF2C7FB8U
#define BN_OCEAN_COLOUR 0xFF2B3A9EU

/* overlay-ships.c */
void bn_overlay_draw_health(const BnFrame *frame);
void bn_overlay_draw_damage(const BnFrame *frame);
void bn_overlay_draw_blasts(const BnFrame *frame);
void bn_overlay_draw_fire(const BnFrame *frame);
void bn_overlay_draw_arcs(const BnFrame *frame);
void bn_overlay_draw_troop_range(const BnFrame *frame);
void bn_overlay_draw_supplies(const BnFrame *frame);
void bn_overlay_draw_helm(const BnFrame *frame);

/* overlay-troops.c */
void bn_overlay_draw_paths(const BnFrame *frame);
void bn_overlay_draw_jobs(const BnFrame *frame);
void bn_overlay_draw_boarding(const BnFrame *frame);
void bn_overlay_draw_trails(const BnFrame *frame);
void bn_overlay_draw_strafing(const BnFrame *frame);
void bn_overlay_draw_steering(const BnFrame *frame);
void bn_overlay_draw_probes(const BnFrame *frame);
void bn_overlay_draw_ghost(const BnFrame *frame);

/* overlay-terrain.c */
void bn_overlay_draw_passability(const BnFrame *frame);
void bn_overlay_draw_reach(const BnFrame *frame);
void bn_overlay_draw_depth(const BnFrame *frame);
void bn_overlay_draw_cost(const BnFrame *frame);
void bn_overlay_draw_route(const BnFrame *frame);
void bn_draw_ground_route(const BnFrame *frame, const BnTroop *troop);

/* hud.c */
void bn_overlay_draw_hud(const BnFrame *frame);
void bn_overlay_draw_power(const BnFrame *frame);

/* overlay-primitives.c */

/* Sets a dash pattern of a fixed pixel length, or clears it if `dashed` is false. */
void bn_frame_set_dashed(const BnFrame *frame, bool dashed);
/* Adds the visible segments of the polyline `points` to the path. */
void bn_frame_trace_polyline(const BnFrame *frame, const BnPoint *points, int count);
/* Strokes the path, with a dark outline from BN_CLOSE_SCALE up. */
void bn_frame_stroke_path(const BnFrame *frame, BnColour colour, double pixels);
/* Draws a thin polyline. Axis-aligned segments snap to whole pixels, which is sharper and much
 * faster. */
void bn_frame_draw_hairline(const BnFrame *frame, const BnPoint *points, int count,
                            BnColour colour);
/* Draws `marker` at `point`, sized for the camera's scale, if it is in view. */
void bn_frame_draw_marker(const BnFrame *frame, BnMarker marker, BnPoint point, BnColour colour);
