#include "render/common/camera.h"

#include <math.h>

BnPosition bn_camera_to_screen(const BnCamera *camera, double x, double y)
{
    return (BnPosition){(x - camera->x) * camera->scale, (y - camera->y) * camera->scale};
}

BnPosition bn_camera_to_document(const BnCamera *camera, double x, double y)
{
    return (BnPosition){camera->x + x / camera->scale, camera->y + y / camera->scale};
}

BnArea bn_camera_get_visible_area(const BnCamera *camera)
{
    return (BnArea){camera->x, camera->y, camera->width / camera->scale,
                    camera->height / camera->scale};
}

bool bn_camera_equal(const BnCamera *a, const BnCamera *b)
{
    return a->x == b->x && a->y == b->y && a->scale == b->scale && a->width == b->width &&
           a->height == b->height;
}

void bn_camera_centre(BnCamera *camera, double x, double y)
{
    camera->x = x - camera->width / camera->scale / 2;
    camera->y = y - camera->height / camera->scale / 2;
}

void bn_camera_fit(BnCamera *camera, BnArea area, double margin, double max_scale)
{
    const double scale_x = fmax(camera->width - 2 * margin, 1) / fmax(area.width, 1);
    const double scale_y = fmax(camera->height - 2 * margin, 1) / fmax(area.height, 1);
    camera->scale = fmin(fmin(scale_x, scale_y), max_scale);
    bn_camera_centre(camera, area.x + area.width / 2, area.y + area.height / 2);
}

void bn_camera_zoom_at(BnCamera *camera, double scale, double x, double y)
{
    const BnPosition anchor = bn_camera_to_document(camera, x, y);
    camera->scale = scale;
    camera->x = anchor.x - x / scale;
    camera->y = anchor.y - y / scale;
}
