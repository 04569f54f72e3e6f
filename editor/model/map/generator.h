/* Generates new maps: blank, or with procedural terrain from a seed. */
#pragma once

#include "model/map/map.h"

#define BN_MAP_MAX_GENERATED_SIDE 2048

typedef struct {
    BnView view;
    int width;
    int height;
    /* Hills with floating rocks for a side view; for a top view, islands in four depths of water.
     */
    bool generated;
    guint32 seed;
} BnMapGeneratorOptions;

/* Returns a <map>, which the caller owns, for a file at `path`, with a layer each for ground,
 * details and objects. Equal `options` give equal maps. Terrain comes from the first corner set of
 * the external `tileset`, by colour name: ocean, sea, shallows, surf, sand, grass, forest and rock
 * for a top view; earth, rock, floating and water for a side view. With a NULL `tileset` the map is
 * blank. */
BnNode *bn_map_generate(const BnMapGeneratorOptions *options, const char *path,
                        const BnTileset *tileset);
