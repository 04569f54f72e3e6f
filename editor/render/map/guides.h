/* The editors' guides over maps and tiles: backdrop, grid, labels, selection and markers. */
#pragma once

#include "model/map/session.h"
#include "model/map/wang.h"
#include "render/map/renderer.h"

/* For the bn_map_draw_ functions, one unit of `cr` is one map pixel. */

/* Fills the map's area with its background colour, or else with one that suits its view. */
void bn_map_draw_backdrop(cairo_t *cr, const BnMap *map);
/* Draws the cell grid, unless the cells are too small. */
void bn_map_draw_grid(cairo_t *cr, const BnMap *map);
/* Tints each visible cell that is solid or has water, a cost or an effect, unless the cells are too
 * small. */
void bn_map_draw_rules(cairo_t *cr, const BnMap *map);
/* Labels the current layer's objects. The origin of `cr` is the layer's. */
void bn_map_draw_labels(cairo_t *cr, const BnMapSession *session);
/* Draws the selection, its handles and the tool's preview. The origin of `cr` is the layer's. */
void bn_map_draw_session(BnMapRenderer *renderer, cairo_t *cr, const BnMapSession *session);

/* For the marker functions, a tile spans 0 to 1 on each axis. */

/* Draws a marker in a corner for each rule that `rules` sets. */
void bn_draw_rule_markers(cairo_t *cr, const BnTileRules *rules);
/* Draws a dot in the colour from `set` at each corner and edge that `id` assigns. */
void bn_draw_wang_markers(cairo_t *cr, const BnWangSet *set, BnWangId id);
/* Draws a triangle if `animated` is true, and a frame if `selected` is true. */
void bn_draw_animation_marker(cairo_t *cr, bool animated, bool selected);
