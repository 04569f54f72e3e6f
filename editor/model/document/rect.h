/* The editor's point and rectangle types. An integer point is the simulation's BnCell. */
#pragma once

#include "ballonet/terrain.h"

#include <stdbool.h>

typedef struct {
    double x;
    double y;
} BnPosition;

typedef struct {
    int x;
    int y;
    int width;
    int height;
} BnRect;

/* A rectangle by origin and size, as Cairo takes it. */
typedef struct {
    double x;
    double y;
    double width;
    double height;
} BnArea;

/* A rectangle by its edges. Adjacent ones share an edge exactly, which rounding in `x + width`
 * does not guarantee for a BnArea. */
typedef struct {
    double left;
    double top;
    double right;
    double bottom;
} BnBounds;

bool bn_rect_is_empty(BnRect rect);
bool bn_rect_equal(BnRect a, BnRect b);
bool bn_rect_contains(BnRect rect, int x, int y);
BnRect bn_rect_intersect(BnRect a, BnRect b);
bool bn_rects_overlap(BnRect a, BnRect b);
/* An empty rectangle adds nothing. */
BnRect bn_rect_union(BnRect a, BnRect b);
/* Grows a rectangle until its edges lie on multiples of the sizes given. */
BnRect bn_rect_align(BnRect rect, int width, int height);

/* Returns the bounding box of `points`. `count` must be at least 1. */
BnBounds bn_bounds_from_points(const BnPosition *points, int count);
/* Returns whether `a` and `b` overlap. */
bool bn_bounds_overlap(BnBounds a, BnBounds b);
/* Returns the centre of `box`. */
BnPosition bn_bounds_get_centre(BnBounds box);
