/* Terrains with automatic transitions: Tiled's Wang sets, and the terrain types of its early
 * versions. */
#pragma once

#include "model/map/map.h"

/* A tile's colours go clockwise from its top edge, so the odd ones are its corners. */
#define BN_WANG_POINTS 8
#define BN_WANG_MAX_COLOURS 254
/* The distance between colours that no sequence of tiles connects. */
#define BN_WANG_UNREACHABLE 255

typedef enum { BN_WANG_CORNER, BN_WANG_EDGE, BN_WANG_MIXED } BnWangKind;

typedef struct {
    uint8_t colours[BN_WANG_POINTS]; /* 0 is no terrain. */
} BnWangId;

typedef struct {
    BnNode *node;
    const char *name;
    uint32_t colour; /* ARGB. */
    double probability;
    int64_t tile; /* The id of a sample tile, or -1. */
} BnWangColour;

typedef struct {
    BnWangId id;
    uint32_t tile; /* With flags, where the tileset lets it be flipped. */
    double weight;
} BnWangTile;

/* Borrows from its elements, so it is invalid after any edit. */
typedef struct {
    BnNode *node; /* A <wangset> or <terraintypes>. */
    const char *name;
    BnWangKind kind;
    GArray *colours;    /* BnWangColour. Colour 1 is the first. */
    GArray *tiles;      /* BnWangTile. */
    GHashTable *ids;    /* Each tile to its index. */
    uint8_t *distances; /* A matrix of the tile count from each colour to each other. */
} BnWangSet;

extern const char *const bn_wang_kind_names[];

/* Returns the BnWangSet of each set in `tileset`. The caller frees the array, which owns them. */
GPtrArray *bn_wang_list_sets(const BnTileset *tileset);
/* Returns the colours of `tile`, which may have flags; all 0 where it is not in `set`. */
BnWangId bn_wang_get_tile_id(const BnWangSet *set, uint32_t tile);
/* Parses a `wangid` attribute. `edge_colours` counts the set's <wangedgecolor> elements. */
BnWangId bn_wang_parse_id(const char *text, int edge_colours);
/* Returns the 1-based number of the colour called `name`, or 0. */
int bn_wang_find_colour(const BnWangSet *set, const char *name);
/* Returns the ARGB for the terrain at `index` where it declares none. */
uint32_t bn_wang_get_default_colour(int index);
/* Whether sets of `kind` use the point with index `point`. */
bool bn_wang_uses_point(BnWangKind kind, int point);
/* Returns the index of the point that `kind` uses nearest to (x, y), in fractions of a tile. */
int bn_wang_find_point(BnWangKind kind, double x, double y);
/* Returns the position of `point`, in half cells from the tile's top left. */
BnCell bn_wang_get_point_offset(int point);

/* Returns the number of tiles needed for a transition from colour `from` to colour `to`. */
static inline int bn_wang_get_distance(const BnWangSet *set, int from, int to)
{
    return set->distances[from * (set->colours->len + 1) + to];
}
