/* Draws maps. A renderer caches decoded images, scaled tiles and its last frame, so use one per
 * view. */
#pragma once

#include "model/map/map.h"

#include <cairo.h>

typedef struct {
    double seconds; /* The time, for animated tiles. */
    bool objects;   /* Draw object layers. */
    bool shapes;    /* With `objects`: also outline those that are neither tiles nor text. */
    bool parallax;  /* Apply parallax relative to the clip's centre. */
    const BnNode *highlighted_layer; /* Dims all but this layer and its descendants. May be NULL. */
    /* With `objects`: hides each object for which it returns true. May be NULL. */
    bool (*hides)(const BnMapObject *object, gpointer data);
    gpointer hides_data;
} BnMapStyle;

#define BN_MAP_SELECTION_COLOUR 0xFF3584E4U

typedef struct BnMapRenderer BnMapRenderer;

BnMapRenderer *bn_map_renderer_new(void);
void bn_map_renderer_free(BnMapRenderer *renderer);

/* Draws the part of `map` inside the clip, with no background. One unit of `cr` is one pixel of the
 * map, and its matrix may only scale and translate. To draw in cells, first scale by
 * 1 / tile_width and 1 / tile_height. Returns the time at which an animated tile in view next
 * changes, or INFINITY. */
double bn_map_draw(BnMapRenderer *renderer, cairo_t *cr, BnMap *map, const BnMapStyle *style);

/* Draws `cells` translucently, in the style of `layer`, as a tool's preview. */
void bn_map_draw_cells(BnMapRenderer *renderer, cairo_t *cr, const BnMap *map, const BnLayer *layer,
                       const BnGrid *cells);
/* Fills the cells that are not 0 in `mask` with the source of `cr`. */
void bn_map_fill_cells(cairo_t *cr, const BnGeometry *geometry, const BnGrid *mask);
/* Draws `tile`, with its flip flags, at the largest size that fits in `box`. */
void bn_map_draw_tile(BnMapRenderer *renderer, cairo_t *cr, const BnTileset *tileset, uint32_t tile,
                      BnBounds box);
/* Adds the outline of the cell (x, y) to the path. */
void bn_map_trace_cell(cairo_t *cr, const BnGeometry *geometry, int x, int y);
/* Adds the outline of `object` to the path. */
void bn_map_trace_object(cairo_t *cr, const BnGeometry *geometry, const BnMapObject *object);

/* Returns the bounds of the map's image in map pixels, equal to tmxrasterizer's. */
BnBounds bn_map_get_image_bounds(const BnMap *map);

/* Returns a new ARGB32 surface of the whole map, with tmxrasterizer's size and origin. Returns
 * NULL, with an error, if it is too large. */
cairo_surface_t *bn_map_render(BnMap *map, double scale, double seconds, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnMapRenderer, bn_map_renderer_free)
