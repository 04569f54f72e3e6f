/* An immutable, typed snapshot of a <tileset> element, and the rules of its tiles. */
#pragma once

#include "ballonet/terrain.h"
#include "model/map/image.h"

typedef enum {
    BN_RULE_SOLID,
    BN_RULE_FLOATING,
    BN_RULE_WATER,
    BN_RULE_COST,
    BN_RULE_EFFECT,
    BN_RULE_COUNT,
} BnRuleKind;

/* The rule properties of one tile or layer. */
typedef struct {
    unsigned set_mask; /* Bit 1 << kind for each one that it has. */
    bool solid;
    bool floating;
    BnWater water;
    float cost;
    const char *effect; /* Interned; NULL is no effect. */
} BnTileRules;

typedef struct {
    uint32_t tile;
    int milliseconds;
} BnTileFrame;

/* A tile that has a <tile> element. */
typedef struct {
    BnNode *node;
    uint32_t id;
    BnImage image;     /* In an image collection. */
    BnRect image_rect; /* The tile's rectangle in `image`; empty for the whole image. */
    BnTileFrame *frames;
    int frame_count;
    int64_t cycle_milliseconds; /* The frames' total, in milliseconds. */
    double probability;
    BnTileRules rules;
} BnTile;

typedef struct {
    BnNode *node; /* NULL for a placeholder, which stands for a file that cannot be read. */
    char *path;   /* Of the file that holds it. */
    char *name;
    int tile_width;
    int tile_height;
    int max_tile_side; /* Of any of its tiles. */
    int margin;
    int spacing;
    int columns;
    int declared_columns; /* The column count that its ids assume; 0 where undeclared. */
    uint32_t id_limit;    /* One more than its highest tile id. */
    int offset_x;
    int offset_y;
    const char *alignment; /* Of tile objects, interned; NULL for the map's default. */
    bool fits_grid;        /* Tiles are drawn at the map's tile size. */
    bool keeps_aspect;
    bool is_collection;
    bool is_embedded; /* In a map, and not a file of its own. */
    bool has_rules;
    BnImage image;
    GArray *tiles; /* BnTile, in order of id. */
    BnProblems *problems;
} BnTileset;

/* Returns a new reference to the current snapshot of `node`, a <tileset> in a document. The pointer
 * is the same until that element changes. */
BnTileset *bn_tileset_get(BnWorkspace *workspace, BnNode *node);
/* Calls bn_tileset_get() for the tileset file at `path`. Returns a placeholder where that cannot be
 * read. */
BnTileset *bn_tileset_open(BnWorkspace *workspace, const char *path);
BnTileset *bn_tileset_ref(BnTileset *tileset);
void bn_tileset_unref(BnTileset *tileset);

/* Returns the tile `id`, or NULL where it has no <tile> element. */
const BnTile *bn_tileset_find_tile(const BnTileset *tileset, uint32_t id);
/* Whether `id` is one of its tiles: a collection's ids have gaps. */
bool bn_tileset_has_tile(const BnTileset *tileset, uint32_t id);
/* Returns the rectangle of tile `id` in the tileset's image, or in the tile's own image. */
BnRect bn_tileset_get_tile_rect(const BnTileset *tileset, uint32_t id);
/* Whether its image has gained or lost columns, so that its ids now name other tiles. */
bool bn_tileset_needs_remap(const BnTileset *tileset);
/* Returns the id of the frame that tile `id` shows at `milliseconds`. Where `next_frame_ms` is not
 * NULL, lowers it to the start time of the next frame. */
uint32_t bn_tileset_get_animation_frame(const BnTileset *tileset, uint32_t id, int64_t milliseconds,
                                        int64_t *next_frame_ms);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnTileset, bn_tileset_unref)
