/* A pattern of tiles to paint with. A stamp refers to its own tilesets, so it can be used on any
 * map. */
#pragma once

#include "model/map/map.h"

typedef struct {
    BnGrid *cells; /* At their source positions. */
    BnCell handle; /* The cell that is placed under the pointer. */
    BnGeometry geometry;
    GArray *tilesets; /* BnMapTileset. */
} BnStamp;

typedef enum { BN_MIRROR_X, BN_MIRROR_Y, BN_ROTATE_RIGHT, BN_ROTATE_LEFT } BnMapTransform;

/* Returns the square tile `cell` with its flags changed by `transform`. */
uint32_t bn_cell_transform(uint32_t cell, BnMapTransform transform);
/* Returns a hash of the arguments, uniform in [0, 1). */
double bn_cell_hash_to_unit(guint32 seed, int x, int y);

/* Takes ownership of `cells`, which have the gids and geometry of `map`. Returns NULL where they
 * hold no tile. */
BnStamp *bn_stamp_new(const BnMap *map, BnGrid *cells);
/* As bn_stamp_new(), for `cells` that hold 1 + the tile ids of `tileset`. */
BnStamp *bn_stamp_new_from_tileset(const BnMap *map, BnTileset *tileset, BnGrid *cells);
BnStamp *bn_stamp_copy(const BnStamp *stamp);
void bn_stamp_free(BnStamp *stamp);

/* Moves the tiles about the handle, and flips each. On a hexagonal map a rotation is 60 degrees. */
void bn_stamp_transform(BnStamp *stamp, BnMapTransform transform);
/* Returns the stamp's cells laid out for `geometry`, with the handle at `target_cell`. The caller
 * frees the grid. */
BnGrid *bn_stamp_place(const BnStamp *stamp, const BnGeometry *geometry, BnCell target_cell);
/* Tiles `region` of `cells` with the stamp. With `random`, each cell instead gets one of its tiles,
 * weighted by probability and determined by `seed`. */
void bn_stamp_fill_region(const BnStamp *stamp, BnGrid *cells, const BnGrid *region, bool random,
                          guint32 seed);
/* Returns the first tile of the stamp's top row, or 0 for a NULL `stamp`. */
uint32_t bn_stamp_get_first_tile(const BnStamp *stamp);

/* Returns a copy, which the caller frees, with the gids of the map `document`. Adds the tilesets
 * that the map lacks, as edits in the open step. */
BnStamp *bn_stamp_renumber_for_map(const BnStamp *stamp, BnWorkspace *workspace,
                                   BnDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnStamp, bn_stamp_free)
