/* Changes to a tileset, as edits in the open step. `tileset`, or `node`, is its element. */
#pragma once

#include "model/map/wang.h"

/* Returns a <tileset>, which the caller owns, for a file at `path`. The image at the path `image`
 * is cut into tiles; with NULL it is an empty collection. */
BnNode *bn_tileset_create(const char *name, const char *path, const char *image, int tile_width,
                          int tile_height, int margin, int spacing);
/* Updates the declared sizes and counts from the images, unless the tileset needs a remap, which
 * only those values reveal. */
void bn_tileset_update_dimensions(BnWorkspace *workspace, BnNode *node);
/* Updates the declared sizes and counts even where the tileset needs a remap. The tile ids do not
 * change. */
void bn_tileset_accept_size(BnWorkspace *workspace, BnNode *node);

/* Returns the <tile> element of `id`, creating it if needed. */
BnNode *bn_tileset_ensure_tile_node(BnHistory *history, BnNode *tileset, uint32_t id);
/* Removes the element `tile` where it has only an id. */
void bn_tileset_prune_tile_node(BnHistory *history, BnNode *tile);
/* Adds a tile with the image at the path `image` to a collection, and returns its id. */
uint32_t bn_tileset_add_image(BnWorkspace *workspace, BnNode *node, const char *image);

/* Sets the animation of tile `id` to `frames`. A `count` of 0 removes it. */
void bn_tileset_set_frames(BnHistory *history, BnNode *tileset, uint32_t id,
                           const BnTileFrame *frames, int count);

/* Returns the number of tiles that have collision shapes and no `solid` property. */
int bn_tileset_count_unmarked_collision_tiles(const BnTileset *tileset);
/* Sets `solid` on the tiles that bn_tileset_count_unmarked_collision_tiles() counts. */
void bn_tileset_mark_collision_tiles_solid(BnHistory *history, const BnTileset *tileset);

/* Adds an empty Wang set of `kind`, and returns its element. */
BnNode *bn_wang_add_set(BnHistory *history, BnNode *tileset, BnWangKind kind);
/* Whether `set` is in the format of Tiled 1.5, which editing its colours and tiles requires. */
bool bn_wang_is_editable(const BnWangSet *set);
/* Appends a colour to `set`. Returns its element, or NULL where `set` has BN_WANG_MAX_COLOURS. */
BnNode *bn_wang_add_colour(BnHistory *history, const BnWangSet *set);
/* Removes the 1-based `colour` from `set` and its tiles, and renumbers the later colours. */
void bn_wang_remove_colour(BnHistory *history, const BnWangSet *set, int colour);
/* Sets the colours of `tile` in the element `set` to `id`. An `id` of all 0 removes the tile. */
void bn_wang_set_tile(BnHistory *history, BnNode *set, uint32_t tile, BnWangId id);
/* Converts `set` from a format before Tiled 1.5 to the current one. */
void bn_wang_upgrade_set(BnHistory *history, const BnTileset *tileset, const BnWangSet *set);
