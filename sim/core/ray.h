/* Grid traversal: visits, in order, every cell that a segment crosses. */
#pragma once

#include "ballonet/geometry.h"

typedef struct {
    int32_t x;
    int32_t y;
    float fraction; /* Of the segment, up to this cell. Above 1 after its end. */
    int32_t step_x;
    int32_t step_y;
    BnPoint next;  /* The fractions at the next column boundary and the next row boundary. */
    BnPoint delta; /* The fractions between consecutive boundaries. */
} BnRay;

static inline BnRay bn_ray_make(BnPoint from, BnPoint span)
{
    BnRay ray = {
        .x = bn_floor(from.x),
        .y = bn_floor(from.y),
        .step_x = span.x < 0 ? -1 : 1,
        .step_y = span.y < 0 ? -1 : 1,
        .delta = {1 / bn_max(fabsf(span.x), 1e-9F), 1 / bn_max(fabsf(span.y), 1e-9F)},
    };
    ray.next.x = fabsf((float)(ray.x + (span.x >= 0)) - from.x) * ray.delta.x;
    ray.next.y = fabsf((float)(ray.y + (span.y >= 0)) - from.y) * ray.delta.y;
    return ray;
}

static inline void bn_ray_step(BnRay *ray)
{
    if (ray->next.x < ray->next.y) {
        ray->fraction = ray->next.x;
        ray->next.x += ray->delta.x;
        ray->x += ray->step_x;
    } else {
        ray->fraction = ray->next.y;
        ray->next.y += ray->delta.y;
        ray->y += ray->step_y;
    }
}
