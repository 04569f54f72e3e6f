#include "model/document/rect.h"

#include <glib.h>

bool bn_rect_is_empty(BnRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

bool bn_rect_equal(BnRect a, BnRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

bool bn_rect_contains(BnRect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

BnRect bn_rect_intersect(BnRect a, BnRect b)
{
    const int x = MAX(a.x, b.x);
    const int y = MAX(a.y, b.y);
    const BnRect both = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                         MIN(a.y + a.height, b.y + b.height) - y};
    return bn_rect_is_empty(both) ? (BnRect){0} : both;
}

bool bn_rects_overlap(BnRect a, BnRect b)
{
    return !bn_rect_is_empty(bn_rect_intersect(a, b));
}

BnRect bn_rect_union(BnRect a, BnRect b)
{
    if (bn_rect_is_empty(a) || bn_rect_is_empty(b))
        return bn_rect_is_empty(a) ? b : a;
    const int x = MIN(a.x, b.x);
    const int y = MIN(a.y, b.y);
    return (BnRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                    MAX(a.y + a.height, b.y + b.height) - y};
}

static int round_down(int value, int step)
{
    return value - (value % step + step) % step;
}

BnRect bn_rect_align(BnRect rect, int width, int height)
{
    if (bn_rect_is_empty(rect))
        return (BnRect){0};
    const int x = round_down(rect.x, width);
    const int y = round_down(rect.y, height);
    return (BnRect){x, y, round_down(rect.x + rect.width - 1, width) + width - x,
                    round_down(rect.y + rect.height - 1, height) + height - y};
}

BnBounds bn_bounds_from_points(const BnPosition *points, int count)
{
    g_assert(count > 0);
    BnBounds box = {points[0].x, points[0].y, points[0].x, points[0].y};
    for (int i = 1; i < count; i++)
        box = (BnBounds){MIN(box.left, points[i].x), MIN(box.top, points[i].y),
                         MAX(box.right, points[i].x), MAX(box.bottom, points[i].y)};
    return box;
}

bool bn_bounds_overlap(BnBounds a, BnBounds b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

BnPosition bn_bounds_get_centre(BnBounds box)
{
    return (BnPosition){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}
