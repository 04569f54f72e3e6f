/* Draws a scene's layout for the scene editor. */
#pragma once

#include "model/scene/layout.h"
#include "render/ship/ship.h"

/* Caches the map's chunks and the sky between frames. */
typedef struct BnPlanRenderer BnPlanRenderer;

BnPlanRenderer *bn_plan_renderer_new(void);
void bn_plan_renderer_free(BnPlanRenderer *renderer);

/* Draws the map and units into the camera's viewport; `cr` is in viewport pixels. The unit whose
 * element is `selected`, which may be NULL, is highlighted and shows its move orders. */
void bn_plan_draw(BnPlanRenderer *renderer, cairo_t *cr, const BnCamera *camera,
                  const BnSceneLayout *layout, const BnNode *selected);
/* Draws a translucent `unit` that is not in the scene yet; `cr` is in viewport pixels. */
void bn_plan_draw_preview(cairo_t *cr, const BnCamera *camera, const BnSceneLayout *layout,
                          const BnLayoutUnit *unit);
