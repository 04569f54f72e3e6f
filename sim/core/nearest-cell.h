/* A search outward from a point, in square rings. */
#pragma once

#include "ballonet/geometry.h"
#include "ballonet/terrain.h"

#include <stdbool.h>
#include <stdlib.h>

typedef bool BnCellTest(BnCell cell, const void *data);

/* Finds the cell nearest to `point` that passes `test`, within `reach` cells on each axis. */
static inline bool bn_find_nearest_cell(BnPoint point, int32_t reach, BnCellTest *test,
                                        const void *data, BnCell *found)
{
    const BnCell centre = bn_point_to_cell(point.x, point.y);
    float best = INFINITY;
    for (int32_t ring = 0; ring <= reach && (float)ring < best + 1; ring++) {
        for (int32_t dy = -ring; dy <= ring; dy++) {
            for (int32_t dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                const BnCell cell = {centre.x + dx, centre.y + dy};
                if (!test(cell, data))
                    continue;
                const float distance = bn_distance(bn_cell_get_centre(cell), point);
                if (distance < best) {
                    best = distance;
                    *found = cell;
                }
            }
        }
    }
    return best < INFINITY;
}
