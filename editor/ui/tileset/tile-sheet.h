/* A scrollable grid for selecting the tiles of a tileset. A drag or Shift selects a block, Control
 * adds to the selection, and Control with the wheel zooms.
 *
 * Signals:
 *   "chosen" ()                           the user has changed the selection
 *   "decorate" (cairo_t *, guint id)      draws over each tile, which spans 0 to 1 on both axes
 *   "painted" (const BnTilePaintEvent *)  replaces selection while painting is enabled
 *
 * While painting, the arrow keys move a cursor. Enter paints its whole tile, and Delete does so
 * with the secondary button. The digits paint the part of the tile that matches their keypad
 * position. */
#pragma once

#include "model/map/map.h"
#include "ui/widgets/canvas.h"
#include "ui/widgets/scrollable.h"

typedef struct {
    BnPointerPhase phase; /* A press, drag or release. */
    int64_t tile;         /* -1 outside the tiles. */
    BnPosition point;     /* In the tile, from 0 to 1. */
    bool is_secondary;
    bool is_whole_tile; /* Applies to the whole tile, because Control is pressed. */
} BnTilePaintEvent;

#define BN_TYPE_TILE_SHEET (bn_tile_sheet_get_type())
G_DECLARE_FINAL_TYPE(BnTileSheet, bn_tile_sheet, BN, TILE_SHEET, BnScrollable)

/* `name` is the accessible name, and `size` the initial width of a tile in pixels. */
GtkWidget *bn_tile_sheet_new(const char *name, int size);
/* References and shows `tileset`, which may be NULL. The selection is retained if it is a new
 * revision of the same element. */
void bn_tile_sheet_show(BnTileSheet *self, BnTileset *tileset);
/* With `wrap`, rows fill the widget's width instead of matching the tileset's image. */
void bn_tile_sheet_set_wrap(BnTileSheet *self, bool wrap);
/* Makes the pointer and the keys emit "painted" instead of selecting. */
void bn_tile_sheet_set_painting(BnTileSheet *self, bool is_painting);

/* Returns the uint32_t ids of the selected tiles. The sheet owns the array. */
GArray *bn_tile_sheet_get_selection(BnTileSheet *self);
/* Selects one tile, or none for -1, and scrolls to it. */
void bn_tile_sheet_select(BnTileSheet *self, int64_t id);
/* Returns the column and row at which the tile `id`, which must exist, is shown. */
BnCell bn_tile_sheet_get_position(BnTileSheet *self, uint32_t id);

/* Returns a widget, `size` pixels square, that draws the tile `id` of `tileset`. */
GtkWidget *bn_tile_sheet_create_thumbnail(BnTileSheet *self, BnTileset *tileset, uint32_t id,
                                          int size);
