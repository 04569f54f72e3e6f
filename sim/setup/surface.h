/* Fast terrain queries: ground height, clearance and ray casts. */
#pragma once

#include "ballonet/geometry.h"
#include "ballonet/terrain.h"

#define BN_SKYLINE_SHIFT 4

/* The vertical extent of the terrain in a block of 1 << BN_SKYLINE_SHIFT columns. */
typedef struct {
    float ground;   /* The y of the highest ground. */
    float rock_top; /* With `rock_bottom`, the extent of floating rock above the ground. */
    float rock_bottom;
} BnSkyline;

/* The arrays are for side maps only. */
typedef struct BnSurface {
    const BnTerrain *terrain;
    BnBox box; /* The bounds of the map. */
    float last_column;
    float summit;   /* The y of the highest ground. */
    float *ground;  /* For each column, the first row that is water, or solid and not floating. */
    int32_t *first; /* For each column, the first row that is water or solid. */
    BnSkyline *skyline;
} BnSurface;

/* `terrain` must outlive the result. */
BnSurface *bn_surface_new(const BnTerrain *terrain);
void bn_surface_free(BnSurface *surface);

/* The index of the map's column that is nearest to x. */
static inline int32_t bn_surface_get_column(const BnSurface *surface, float x)
{
    return (int32_t)bn_clamp(x - surface->box.left, 0, surface->last_column);
}

/* The slow path of bn_surface_get_ground(), for a `y` at or below the column's topmost ground. */
float bn_surface_scan_ground(const BnSurface *surface, int32_t column, float y);

/* The y of the ground or water below `point` on a side map. For a point within the ground, the y
 * of the surface above it. Floating rock is ignored. */
static inline float bn_surface_get_ground(const BnSurface *surface, BnPoint point)
{
    int32_t column = bn_surface_get_column(surface, point.x);
    float ground = surface->ground[column];
    return point.y < ground ? ground : bn_surface_scan_ground(surface, column, point.y);
}

/* The minimum of bn_surface_get_ground() along the top edge of `box`. */
float bn_surface_find_highest_ground(const BnSurface *surface, BnBox box);

/* The slow path of bn_surface_get_clearance(), for a point below the highest ground. */
float bn_surface_scan_clearance(const BnSurface *surface, BnPoint point, float sign,
                                float max_distance);

/* The horizontal distance from `point` to the first ground on a side map, to the right if `sign`
 * is positive. INFINITY if there is none within `max_distance`. */
static inline float bn_surface_get_clearance(const BnSurface *surface, BnPoint point, float sign,
                                             float max_distance)
{
    return point.y < surface->summit
               ? INFINITY
               : bn_surface_scan_clearance(surface, point, sign, max_distance);
}

/* Whether `box` is between the map's left and right edges and clear of terrain. Conservative: it
 * may return false for a clear box. */
static inline bool bn_surface_is_open_sky(const BnSurface *surface, BnBox box)
{
    if (!surface->skyline || box.left < surface->box.left || box.right >= surface->box.right)
        return false;
    int32_t last = (int32_t)(box.right - surface->box.left) >> BN_SKYLINE_SHIFT;
    for (int32_t i = (int32_t)(box.left - surface->box.left) >> BN_SKYLINE_SHIFT; i <= last; i++) {
        const BnSkyline *run = &surface->skyline[i];
        if (box.bottom >= run->ground ||
            (box.top <= run->rock_bottom && box.bottom >= run->rock_top))
            return false;
    }
    return true;
}

/* The fraction of `span` that a shot travels before terrain stops it, or a value above 1. On a
 * side map water also stops it. If `skims` is set, so does dry land. */
float bn_surface_cast_ray(const BnSurface *surface, BnPoint from, BnPoint span, bool skims);
