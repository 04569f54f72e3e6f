/* Which part of a document a viewport shows. Units are the document's own: cells for ships and
 * battles, pixels for maps. */
#pragma once

#include "model/document/rect.h"

#include <stdbool.h>

typedef struct {
    double x; /* The document position at the viewport's top left. */
    double y;
    double scale; /* Pixels per document unit. */
    int width;    /* Of the viewport, in pixels. */
    int height;
} BnCamera;

/* Converts a document position to viewport pixels. */
BnPosition bn_camera_to_screen(const BnCamera *camera, double x, double y);
/* Converts viewport pixels to a document position. */
BnPosition bn_camera_to_document(const BnCamera *camera, double x, double y);
/* Returns the viewport's rectangle, in document units. */
BnArea bn_camera_get_visible_area(const BnCamera *camera);
/* Returns whether all members are equal. */
bool bn_camera_equal(const BnCamera *a, const BnCamera *b);

/* Pans so that the document position (x, y) is at the viewport's centre. */
void bn_camera_centre(BnCamera *camera, double x, double y);
/* Centres `area`, as large as fits with `margin` pixels around it, up to `max_scale`. */
void bn_camera_fit(BnCamera *camera, BnArea area, double margin, double max_scale);
/* Sets the scale. The document position under the viewport pixel (x, y) stays fixed. */
void bn_camera_zoom_at(BnCamera *camera, double scale, double x, double y);
