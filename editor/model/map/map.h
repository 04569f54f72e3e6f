/* An immutable, typed snapshot of a TMX document with its tilesets and templates. It remains valid
 * for drawing after the files change. Only the workspace's thread may use its nodes. */
#pragma once

#include "model/map/geometry.h"
#include "model/map/tileset.h"

/* A cell, or a tile object's gid, holds a global tile id and these four flags. */
#define BN_FLIP_X 0x80000000U
#define BN_FLIP_Y 0x40000000U
#define BN_FLIP_DIAGONAL 0x20000000U /* On a hexagonal map, a rotation of 60 degrees. */
#define BN_ROTATE_120 0x10000000U
#define BN_GID_MASK 0x0FFFFFFFU

/* Limits. No cell lies further than BN_MAP_MAX_SIDE from the origin. */
#define BN_MAP_MAX_SIDE (1 << 20)
#define BN_MAP_MAX_CELLS (1 << 29) /* Declared by all the layers of a map together. */
#define BN_MAP_MAX_TILE_SIZE 16384

/* In pixels, for a map that states none. */
#define BN_MAP_DEFAULT_TILE_SIZE 16

typedef enum {
    BN_SHAPE_RECTANGLE,
    BN_SHAPE_ELLIPSE,
    BN_SHAPE_CAPSULE,
    BN_SHAPE_POINT,
    BN_SHAPE_POLYGON,
    BN_SHAPE_POLYLINE,
    BN_SHAPE_TEXT,
    BN_SHAPE_TILE,
} BnObjectShape;

/* An object, with the values that it inherits from its template and tile. Lengths are in map
 * pixels. */
typedef struct {
    BnNode *node;
    BnNode *template_object; /* Its template's <object>, or NULL. */
    char *name;
    char *class_name; /* From `type` or `class`; "" for none. */
    BnObjectShape shape;
    BnPosition position;
    double width;
    double height;
    double rotation; /* In degrees, clockwise about the position. */
    double opacity;
    bool visible;
    GArray *points;     /* BnPosition from the position, for a polygon or polyline. */
    BnNode *text;       /* A copy of the <text> element. */
    BnTileset *tileset; /* Of a tile object. */
    uint32_t tile;      /* Its id in `tileset`, with the flags. */
} BnMapObject;

typedef enum { BN_LAYER_TILES, BN_LAYER_OBJECTS, BN_LAYER_IMAGE, BN_LAYER_GROUP } BnLayerKind;

/* Every value but `blend` includes what the layer inherits from its groups. */
typedef struct {
    BnNode *node;
    BnLayerKind kind;
    int depth; /* The number of enclosing groups. */
    bool visible;
    bool locked;
    double opacity;
    uint32_t tint; /* ARGB; opaque white changes nothing. */
    int blend;     /* Indexes bn_blend_names; 0 is normal. */
    BnPosition offset;
    BnPosition parallax;
    BnTileRules rules;

    BnNode *data; /* The element whose `cells` to edit. */
    BnGrid *cells;
    BnRect limit; /* The cells that can be painted. */

    GArray *objects; /* BnMapObject, from the bottom up. */
    uint32_t colour;

    BnImage image;
    bool repeat_x;
    bool repeat_y;
} BnLayer;

typedef struct {
    uint32_t first_gid;
    BnNode *node; /* The map's own <tileset> element. */
    BnTileset *tileset;
} BnMapTileset;

typedef struct {
    char *path;
    BnNode *root;
    BnView view;
    BnGeometry geometry;
    bool infinite;
    /* Its cells: from 0,0 on a finite map; on an infinite one, the blocks of 16 that hold tiles. */
    BnRect area;
    bool right_to_left; /* The order of drawing. */
    bool bottom_to_top;
    uint32_t background; /* ARGB, or 0. */
    BnPosition parallax_origin;
    GArray *tilesets; /* BnMapTileset, by first gid. Maps that differ only in cells share it. */
    BnLayer *layers;  /* From the bottom up; a group precedes its children. */
    int layer_count;
    struct BnMapSources *sources;
} BnMap;

/* The TMX keywords for BnOrientation, BnLayerKind and the other enumerations. Each list starts with
 * the default, and is NULL-terminated. */
extern const char *const bn_orientation_names[];
extern const char *const bn_layer_elements[];
extern const char *const bn_blend_names[];
extern const char *const bn_render_orders[];
extern const char *const bn_stagger_axes[];
extern const char *const bn_stagger_indices[];
extern const char *const bn_horizontal_alignments[];
extern const char *const bn_vertical_alignments[];

/* Returns a new reference to the current snapshot of the BN_DOCUMENT_MAP `document`. The pointer is
 * the same until the map or a file that it uses changes, so hold the reference and compare to
 * detect a change. It is cheap enough to call for every frame and every painted tile. */
BnMap *bn_map_get(BnWorkspace *workspace, BnDocument *document);
/* Calls bn_map_get() for the file at `path`. Returns NULL, and adds an error, where that is not a
 * map. */
BnMap *bn_map_open(BnWorkspace *workspace, const char *path, BnProblems *problems);
BnMap *bn_map_ref(BnMap *map);
void bn_map_unref(BnMap *map);

/* Adds the problems found while reading `map`, its tilesets and its templates to `problems`. */
void bn_map_report_problems(const BnMap *map, BnProblems *problems);

/* Returns an empty array of BnMapTileset that owns its elements. */
GArray *bn_tilesets_new(void);
/* Returns the entry with the highest first gid not above the gid of `cell`, or NULL. */
const BnMapTileset *bn_tilesets_find(const GArray *tilesets, uint32_t cell);
/* Returns the tile of `cell`, or NULL where that has no <tile> element. */
const BnTile *bn_tilesets_find_tile(const GArray *tilesets, uint32_t cell);
/* Returns the maximum distance, in pixels, that a tile can extend outside its cell. */
double bn_map_get_tile_overhang(const BnMap *map);
/* Returns the bounding rectangle of all tiles, in cells. */
BnRect bn_map_get_used_area(const BnMap *map);
/* Whether `node` is a <layer>, <objectgroup>, <imagelayer> or <group>. */
bool bn_node_is_layer(const BnNode *node);
/* Whether the element `layer` takes its offset from `x` and `y`, as image layers did before Tiled
 * 0.15. */
bool bn_layer_has_legacy_offset(const BnNode *layer);
/* Returns the offset in pixels of the element `layer`, without that of its groups. */
BnPosition bn_layer_read_offset(const BnNode *layer, BnProblems *problems);
/* Returns the layer whose element is `node`, or NULL. */
const BnLayer *bn_map_find_layer(const BnMap *map, const BnNode *node);
/* Returns the image position of the origin of `layer`, with parallax for a view centred on
 * `view_centre`. */
BnPosition bn_map_get_layer_offset(const BnMap *map, const BnLayer *layer, BnPosition view_centre);

/* Returns the centre of `object`, in cells. */
BnPosition bn_map_object_get_centre(const BnMap *map, const BnMapObject *object);
/* Returns the <tile> from which a tile object inherits its class and properties, or NULL. */
BnNode *bn_map_object_get_tile_node(const BnMapObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnMap, bn_map_unref)
