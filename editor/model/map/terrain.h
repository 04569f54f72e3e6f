/* Builds a battle's terrain from the rules of a map's cells. */
#pragma once

#include "model/map/map.h"

/* Caches the last map, so that only the chunks that have changed are recomputed. */
typedef struct BnTerrainBuilder BnTerrainBuilder;

BnTerrainBuilder *bn_terrain_builder_new(void);
void bn_terrain_builder_free(BnTerrainBuilder *builder);

/* Returns the terrain of `map`, which `builder` owns until the next call. It depends only on the
 * map: the rules are those in use, sorted. `effects` is the NULL-terminated list of tile effect
 * ids, in index order; with NULL, effects are ignored. Reports invalid rule properties and unknown
 * effects, but not missing images. Returns NULL, and adds an error, for a map that cannot be
 * played. */
const BnTerrain *bn_terrain_build(BnTerrainBuilder *builder, BnMap *map, const char *const *effects,
                                  BnProblems *problems);
/* Whether any cell of the last terrain has a rule from its tiles or layers. */
bool bn_terrain_builder_has_rules(const BnTerrainBuilder *builder);

/* Returns the rules of the tile `cell`, merged over those of `layer`. */
BnTileRules bn_layer_get_tile_rules(const BnMap *map, const BnLayer *layer, uint32_t cell);
/* Returns the rules of cell (x, y), merged over all layers. */
BnTileRules bn_map_get_cell_rules(const BnMap *map, int x, int y);

/* Reports the problems that bn_terrain_build() does, except that the map cannot be played. */
void bn_map_check_rules(const BnMap *map, const char *const *effects, BnProblems *problems);
/* Reports each tile of `tileset` whose effect is not in `effects`. */
void bn_tileset_check_effects(const BnTileset *tileset, const char *const *effects,
                              BnProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnTerrainBuilder, bn_terrain_builder_free)
