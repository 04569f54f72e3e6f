#include "path/waypoints.h"

void bn_waypoints_append(BnWaypointList *output, BnCell cell, int32_t boat)
{
    if (output->count > 0 && output->items[output->count - 1].boat == boat) {
        BnWaypoint *last = &output->items[output->count - 1];
        if (bn_cells_are_equal(last->cell, cell))
            return;
        if (output->count > 1 && last[-1].boat == boat &&
            bn_get_sign(last->cell.x - last[-1].cell.x) == bn_get_sign(cell.x - last->cell.x) &&
            bn_get_sign(last->cell.y - last[-1].cell.y) == bn_get_sign(cell.y - last->cell.y)) {
            last->cell = cell;
            return;
        }
    }
    *BN_PUSH(*output) = (BnWaypoint){cell, boat};
}
