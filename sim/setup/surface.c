#include "setup/surface.h"

#include "core/allocate.h"
#include "core/ray.h"

#include <stdlib.h>

static bool is_ground(const BnTileRule *rule)
{
    return rule->solid ? !rule->floating : rule->water != BN_WATER_DRY;
}

static void scan_row(BnSurface *surface, int32_t row, int32_t *open_columns)
{
    const BnTerrain *terrain = surface->terrain;
    const uint16_t *cells = terrain->cells + (size_t)row * terrain->width;
    float y = (float)(terrain->top + row);
    for (int32_t x = 0; x < terrain->width; x++) {
        const BnTileRule *rule = &terrain->rules[cells[x]];
        if ((!rule->solid && rule->water == BN_WATER_DRY) || y > surface->ground[x])
            continue;
        BnSkyline *run = &surface->skyline[x >> BN_SKYLINE_SHIFT];
        if (terrain->top + row < surface->first[x])
            surface->first[x] = terrain->top + row;
        if (is_ground(rule)) {
            surface->ground[x] = y;
            run->ground = bn_min(run->ground, y);
            surface->summit = bn_min(surface->summit, y);
            --*open_columns;
        } else {
            run->rock_top = bn_min(run->rock_top, y);
            run->rock_bottom = y + 1;
        }
    }
}

BnSurface *bn_surface_new(const BnTerrain *terrain)
{
    BnSurface *surface = BN_NEW(BnSurface, 1);
    int32_t bottom = terrain->top + terrain->height;
    surface->terrain = terrain;
    surface->box = (BnBox){(float)terrain->left, (float)terrain->top,
                           (float)(terrain->left + terrain->width), (float)bottom};
    surface->last_column = (float)(terrain->width - 1);
    surface->summit = (float)bottom;
    if (terrain->view != BN_VIEW_SIDE)
        return surface;

    surface->ground = BN_NEW(float, terrain->width);
    surface->first = BN_NEW(int32_t, terrain->width);
    /* A box that is within the map may round to its right edge. */
    surface->skyline = BN_NEW(BnSkyline, (terrain->width >> BN_SKYLINE_SHIFT) + 1);
    for (int32_t i = 0; i <= terrain->width >> BN_SKYLINE_SHIFT; i++)
        surface->skyline[i] = (BnSkyline){(float)bottom, INFINITY, -INFINITY};
    for (int32_t x = 0; x < terrain->width; x++) {
        surface->ground[x] = (float)bottom;
        surface->first[x] = bottom;
    }
    int32_t open_columns = terrain->width;
    for (int32_t row = 0; row < terrain->height && open_columns > 0; row++)
        scan_row(surface, row, &open_columns);
    return surface;
}

void bn_surface_free(BnSurface *surface)
{
    if (!surface)
        return;
    free(surface->skyline);
    free(surface->first);
    free(surface->ground);
    free(surface);
}

float bn_surface_scan_ground(const BnSurface *surface, int32_t column, float y)
{
    const BnTerrain *terrain = surface->terrain;
    int32_t x = terrain->left + column;
    int32_t row = bn_floor(bn_min(y, (float)(terrain->top + terrain->height)));
    while (!is_ground(bn_terrain_get_rule(terrain, x, row)))
        row++;
    while (is_ground(bn_terrain_get_rule(terrain, x, row - 1)))
        row--;
    return (float)row;
}

float bn_surface_find_highest_ground(const BnSurface *surface, BnBox box)
{
    float highest = INFINITY;
    int32_t last = bn_surface_get_column(surface, box.right);
    for (int32_t column = bn_surface_get_column(surface, box.left); column <= last; column++) {
        float ground = surface->ground[column];
        if (box.top >= ground)
            ground = bn_surface_scan_ground(surface, column, box.top);
        highest = bn_min(highest, ground);
    }
    return highest;
}

float bn_surface_scan_clearance(const BnSurface *surface, BnPoint point, float sign,
                                float max_distance)
{
    const int32_t run_mask = (1 << BN_SKYLINE_SHIFT) - 1;
    int32_t step = sign < 0 ? -1 : 1;
    int32_t last = bn_surface_get_column(surface, point.x + (float)step * max_distance);
    for (int32_t column = bn_surface_get_column(surface, point.x) + step;
         (last - column) * step >= 0; column += step) {
        int32_t x = surface->terrain->left + column;
        if (point.y < surface->skyline[column >> BN_SKYLINE_SHIFT].ground)
            column = step < 0 ? column & ~run_mask : column | run_mask;
        else if (point.y >= surface->ground[column] &&
                 is_ground(bn_terrain_get_rule(surface->terrain, x, bn_floor(point.y))))
            return fabsf((float)(x + (step < 0)) - point.x);
    }
    return INFINITY;
}

float bn_surface_cast_ray(const BnSurface *surface, BnPoint from, BnPoint span, bool skims)
{
    if (bn_surface_is_open_sky(surface, bn_box_enclose_segment(from, span)))
        return INFINITY;
    bool side = surface->terrain->view == BN_VIEW_SIDE;
    for (BnRay ray = bn_ray_make(from, span); ray.fraction <= 1; bn_ray_step(&ray)) {
        const BnTileRule *rule = bn_terrain_get_rule(surface->terrain, ray.x, ray.y);
        if (rule->solid || (rule->water == BN_WATER_DRY ? skims : side))
            return ray.fraction;
    }
    return INFINITY;
}
