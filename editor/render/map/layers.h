/* The drawing functions for each kind of layer. Private to this directory. */
#pragma once

#include "render/map/renderer.h"
#include "render/map/sprites.h"

/* An image surface, and a layer's transform onto it. */
typedef struct {
    cairo_surface_t *surface;
    BnPosition scale;
    BnPosition origin; /* Of the layer, in the surface's pixels. */
} BnLayerTarget;

typedef struct {
    BnSprites *sprites;
    const BnMap *map;
    const BnMapStyle *style;
    bool has_tiny_cells;    /* bn_has_tiny_cells() for the whole frame. */
    int64_t time_ms;        /* The animation time. */
    int64_t next_change_ms; /* Lowered to the earliest next frame change of any tile drawn. */
} BnMapPass;

/* Returns the visible bounds, in the layer's pixels. */
BnBounds bn_layer_target_get_view(const BnLayerTarget *target);
/* Returns a context on `target`, in the layer's pixels. The caller destroys it. */
cairo_t *bn_layer_target_create_context(const BnLayerTarget *target);

/* Returns whether the cells of `area` are small enough to draw as one colour each. */
bool bn_has_tiny_cells(const BnLayerTarget *target, const BnGeometry *geometry, BnRect area);
/* Draws the visible cells of `layer` on `target`. */
void bn_draw_tile_layer(BnMapPass *pass, const BnLayerTarget *target, const BnLayer *layer);
/* Draws the visible objects of `layer` on `target`. */
void bn_draw_object_layer(BnMapPass *pass, const BnLayerTarget *target, const BnLayer *layer);
/* Makes the target opaque where `mask` is not 0. */
void bn_draw_cell_mask(const BnLayerTarget *target, const BnGeometry *geometry, const BnGrid *mask);
