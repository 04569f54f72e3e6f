/* Paints with a Wang set, choosing the tiles whose colours match their neighbours. */
#pragma once

#include "model/map/wang.h"

/* The target of a painting operation. */
typedef struct {
    const BnWangSet *set;
    uint32_t first_gid;
    BnGrid *cells;
    BnRect limit;
    guint32 seed; /* Chooses among tiles that fit equally. */
} BnWangCanvas;

/* Sets `count` `points`, in half cells, to `colour`, and changes the surrounding tiles until all
 * match. */
void bn_wang_paint(const BnWangCanvas *canvas, const BnCell *points, int count, int colour);
/* Sets cell (x, y) to the tile that best matches `id`. */
void bn_wang_place_tile(const BnWangCanvas *canvas, int x, int y, BnWangId id);
