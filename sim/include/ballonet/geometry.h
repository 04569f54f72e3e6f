/* Points, boxes and transforms. Lengths are in cells, y increases downward, and angles are in
 * degrees, clockwise from +x. Every function gives bit-identical results on every platform. */
#pragma once

#include "ballonet/field.h"

#include <math.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BN_PI 3.14159265F

typedef struct {
    float left;
    float top;
    float right;
    float bottom;
} BnBox;

/* Maps (x, y) to `origin + x * x_axis + y * y_axis`. The axes are orthonormal. */
typedef struct {
    BnPoint x_axis;
    BnPoint y_axis;
    BnPoint origin;
} BnTransform;

/** Returns the unit vector at an angle.
 * @param degrees The angle, clockwise from +x. */
BnPoint bn_make_direction(float degrees);

/** Returns the smaller of two numbers.
 * @param a,b The numbers. */
static inline float bn_min(float a, float b)
{
    return a < b ? a : b;
}

/** Returns the larger of two numbers.
 * @param a,b The numbers. */
static inline float bn_max(float a, float b)
{
    return a > b ? a : b;
}

/** Clamps a number to a range.
 * @param value The number.
 * @param low,high The inclusive bounds. */
static inline float bn_clamp(float value, float low, float high)
{
    return bn_min(bn_max(value, low), high);
}

/** Rounds down.
 * @param value A number within the range of int32_t. */
static inline int32_t bn_floor(float value)
{
    int32_t whole = (int32_t)value;
    return whole - (value < (float)whole);
}

/** Rounds up.
 * @param value A number within the range of int32_t. */
static inline int32_t bn_ceiling(float value)
{
    return -bn_floor(-value);
}

/** Returns `a + b`.
 * @param a,b The vectors. */
static inline BnPoint bn_add(BnPoint a, BnPoint b)
{
    return (BnPoint){a.x + b.x, a.y + b.y};
}

/** Returns `a - b`.
 * @param a,b The vectors. */
static inline BnPoint bn_subtract(BnPoint a, BnPoint b)
{
    return (BnPoint){a.x - b.x, a.y - b.y};
}

/** Returns `a * factor`.
 * @param a The vector.
 * @param factor The scalar. */
static inline BnPoint bn_scale(BnPoint a, float factor)
{
    return (BnPoint){a.x * factor, a.y * factor};
}

/** Returns `from + velocity * time`.
 * @param from The start point.
 * @param velocity The vector to scale.
 * @param time The scalar. */
static inline BnPoint bn_add_scaled(BnPoint from, BnPoint velocity, float time)
{
    return bn_add(from, bn_scale(velocity, time));
}

/** Returns the dot product.
 * @param a,b The vectors. */
static inline float bn_dot(BnPoint a, BnPoint b)
{
    return a.x * b.x + a.y * b.y;
}

/** Returns the cross product, which is positive when `b` is clockwise of `a`.
 * @param a,b The vectors. */
static inline float bn_cross(BnPoint a, BnPoint b)
{
    return a.x * b.y - a.y * b.x;
}

/** Returns the Euclidean length.
 * @param a The vector. */
static inline float bn_length(BnPoint a)
{
    return sqrtf(bn_dot(a, a));
}

/** Returns the Euclidean distance.
 * @param a,b The points. */
static inline float bn_distance(BnPoint a, BnPoint b)
{
    return bn_length(bn_subtract(a, b));
}

/** Returns a vector scaled to length 1.
 * @param a The vector. One too short to have a direction gives +x. */
static inline BnPoint bn_normalize(BnPoint a)
{
    float length = bn_length(a);
    return length > 1e-6F ? bn_scale(a, 1 / length) : (BnPoint){1, 0};
}

/** Shortens a vector that is too long.
 * @param a The vector.
 * @param max_length The maximum length of the result. */
static inline BnPoint bn_clamp_length(BnPoint a, float max_length)
{
    float square = bn_dot(a, a);
    return square > max_length * max_length ? bn_scale(a, max_length / sqrtf(square)) : a;
}

/** Rotates a vector.
 * @param a The vector.
 * @param turn The unit vector at the angle of rotation. */
static inline BnPoint bn_rotate(BnPoint a, BnPoint turn)
{
    return (BnPoint){a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

/** Undoes bn_rotate().
 * @param a The vector.
 * @param turn The unit vector at the angle of rotation. */
static inline BnPoint bn_rotate_inverse(BnPoint a, BnPoint turn)
{
    return bn_rotate(a, (BnPoint){turn.x, -turn.y});
}

/** Returns a square box.
 * @param centre Its centre.
 * @param radius Half its width. */
static inline BnBox bn_box_make_square(BnPoint centre, float radius)
{
    return (BnBox){centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius};
}

/** Returns a box with each edge moved outward.
 * @param box The box.
 * @param margin The distance. A negative one shrinks the box. */
static inline BnBox bn_box_grow(BnBox box, float margin)
{
    return (BnBox){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

/** Returns the smallest box that contains two others.
 * @param a,b The boxes. */
static inline BnBox bn_box_unite(BnBox a, BnBox b)
{
    return (BnBox){bn_min(a.left, b.left), bn_min(a.top, b.top), bn_max(a.right, b.right),
                   bn_max(a.bottom, b.bottom)};
}

/** Returns the overlap of two boxes, which has a negative size if there is none.
 * @param a,b The boxes. */
static inline BnBox bn_box_intersect(BnBox a, BnBox b)
{
    return (BnBox){bn_max(a.left, b.left), bn_max(a.top, b.top), bn_min(a.right, b.right),
                   bn_min(a.bottom, b.bottom)};
}

/** Returns the bounding box of a segment.
 * @param from Its start.
 * @param span The vector from its start to its end. */
static inline BnBox bn_box_enclose_segment(BnPoint from, BnPoint span)
{
    return bn_box_unite(bn_box_make_square(from, 0), bn_box_make_square(bn_add(from, span), 0));
}

/** Returns the gap between two boxes, or 0 if they touch.
 * @param a,b The boxes. */
static inline float bn_box_get_distance(BnBox a, BnBox b)
{
    return bn_length((BnPoint){bn_max(bn_max(a.left - b.right, b.left - a.right), 0),
                               bn_max(bn_max(a.top - b.bottom, b.top - a.bottom), 0)});
}

/** Returns the centre of a box.
 * @param box The box. */
static inline BnPoint bn_box_get_centre(BnBox box)
{
    return (BnPoint){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

/** Returns the point of a box that is nearest to another point.
 * @param box The box.
 * @param point Any point. */
static inline BnPoint bn_box_clamp_point(BnBox box, BnPoint point)
{
    return (BnPoint){bn_clamp(point.x, box.left, box.right),
                     bn_clamp(point.y, box.top, box.bottom)};
}

/** Returns whether the interiors of two boxes overlap.
 * @param a,b The boxes. */
static inline bool bn_boxes_overlap(BnBox a, BnBox b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Applies a transform's axes, without its origin.
 * @param transform The transform from local to world coordinates.
 * @param local A vector in local coordinates. */
static inline BnPoint bn_vector_to_world(const BnTransform *transform, BnPoint local)
{
    return bn_add(bn_scale(transform->x_axis, local.x), bn_scale(transform->y_axis, local.y));
}

/** Undoes bn_vector_to_world().
 * @param transform The transform from local to world coordinates.
 * @param world A vector in world coordinates. */
static inline BnPoint bn_vector_to_local(const BnTransform *transform, BnPoint world)
{
    return (BnPoint){bn_dot(world, transform->x_axis), bn_dot(world, transform->y_axis)};
}

/** Applies a transform.
 * @param transform The transform from local to world coordinates.
 * @param local A point in local coordinates. */
static inline BnPoint bn_point_to_world(const BnTransform *transform, BnPoint local)
{
    return bn_add(transform->origin, bn_vector_to_world(transform, local));
}

/** Undoes bn_point_to_world().
 * @param transform The transform from local to world coordinates.
 * @param world A point in world coordinates. */
static inline BnPoint bn_point_to_local(const BnTransform *transform, BnPoint world)
{
    return bn_vector_to_local(transform, bn_subtract(world, transform->origin));
}

/** Returns the axis-aligned bounds of a transformed box.
 * @param transform The transform from local to world coordinates.
 * @param local A box in local coordinates. */
static inline BnBox bn_box_to_world(const BnTransform *transform, BnBox local)
{
    BnPoint centre = bn_point_to_world(transform, bn_box_get_centre(local));
    float width = (local.right - local.left) / 2;
    float height = (local.bottom - local.top) / 2;
    float half_width = fabsf(transform->x_axis.x) * width + fabsf(transform->y_axis.x) * height;
    float half_height = fabsf(transform->x_axis.y) * width + fabsf(transform->y_axis.y) * height;
    return (BnBox){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                   centre.y + half_height};
}

/** Returns the axis-aligned bounds of a box in local coordinates.
 * @param transform The transform from local to world coordinates.
 * @param world A box in world coordinates. */
static inline BnBox bn_box_to_local(const BnTransform *transform, BnBox world)
{
    BnTransform inverse = {{transform->x_axis.x, transform->y_axis.x},
                           {transform->x_axis.y, transform->y_axis.y},
                           bn_point_to_local(transform, (BnPoint){0, 0})};
    return bn_box_to_world(&inverse, world);
}

#ifdef __cplusplus
}
#endif
