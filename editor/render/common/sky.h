/* The background of a side map: sky, distant hills and clouds. It depends only on the camera and
 * the time. A BnSky caches its images, so use one per view. */
#pragma once

#include "render/common/paint.h"

typedef struct BnSky BnSky;

BnSky *bn_sky_new(void);
void bn_sky_free(BnSky *sky);

/* Fills the viewport. `cr` is in viewport pixels, and `horizon` is the ground's mean y, in
 * cells. */
void bn_sky_draw(BnSky *sky, cairo_t *cr, const BnCamera *camera, double horizon, double seconds);
