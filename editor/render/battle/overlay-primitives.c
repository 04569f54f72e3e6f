/* Lines and markers that the overlays share. */
#include "render/battle/overlay-list.h"

void bn_frame_set_dashed(const BnFrame *frame, bool dashed)
{
    const double pixel = bn_paint_get_pixel_size(frame->cr);
    cairo_set_dash(frame->cr, (const double[]){6 * pixel, 5 * pixel}, dashed ? 2 : 0, 0);
}

void bn_frame_trace_polyline(const BnFrame *frame, const BnPoint *points, int count)
{
    const BnBox view = bn_box_grow(frame->visible, 1);
    bool drawing = false;
    for (int i = 1; i < count; i++) {
        const BnPoint from = points[i - 1];
        const BnPoint to = points[i];
        const bool visible =
            bn_boxes_overlap(view, (BnBox){bn_min(from.x, to.x), bn_min(from.y, to.y),
                                           bn_max(from.x, to.x), bn_max(from.y, to.y)});
        if (visible && !drawing)
            cairo_move_to(frame->cr, from.x, from.y);
        if (visible)
            cairo_line_to(frame->cr, to.x, to.y);
        drawing = visible;
    }
}

void bn_frame_stroke_path(const BnFrame *frame, BnColour colour, double pixels)
{
    if (!cairo_has_current_point(frame->cr))
        return;
    if (frame->camera.scale >= BN_CLOSE_SCALE)
        bn_paint_stroke_outlined(frame->cr, colour, pixels);
    else
        bn_paint_stroke(frame->cr, colour, pixels * 0.7);
}

void bn_frame_draw_hairline(const BnFrame *frame, const BnPoint *points, int count, BnColour colour)
{
    cairo_t *cr = frame->cr;
    const double pixel = 1 / frame->density;
    const double width =
        round(bn_paint_get_device_scale(cr) * (frame->camera.scale < BN_NEAR_SCALE ? 1 : 2)) *
        pixel;
    for (int i = 1; i < count; i++) {
        const BnPoint from = bn_frame_snap_point(frame, points[i - 1]);
        const BnPoint to = bn_frame_snap_point(frame, points[i]);
        if (from.x != to.x && from.y != to.y) {
            cairo_new_path(cr);
            bn_frame_trace_polyline(frame, points, count);
            bn_paint_stroke(cr, colour, width * frame->camera.scale);
            return;
        }
        cairo_rectangle(cr, round(bn_min(from.x, to.x) / pixel) * pixel,
                        round(bn_min(from.y, to.y) / pixel) * pixel,
                        round(fabsf(to.x - from.x) / pixel) * pixel + width,
                        round(fabsf(to.y - from.y) / pixel) * pixel + width);
    }
    bn_paint_set_colour(cr, colour);
    cairo_fill(cr);
}

void bn_frame_draw_marker(const BnFrame *frame, BnMarker marker, BnPoint point, BnColour colour)
{
    if (bn_frame_is_point_visible(frame, point, 1))
        bn_paint_marker(frame->cr, marker, bn_point_to_position(point),
                        round(CLAMP(frame->camera.scale * 0.36, 2, 5)), colour);
}
