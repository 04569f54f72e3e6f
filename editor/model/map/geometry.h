/* Conversions between cells, object coordinates and image pixels, for each map orientation. */
#pragma once

#include "model/document/grid.h"

typedef enum {
    BN_ORTHOGONAL,
    BN_ISOMETRIC,
    BN_STAGGERED,
    BN_HEXAGONAL,
    BN_OBLIQUE,
} BnOrientation;

typedef struct {
    BnOrientation orientation;
    int tile_width; /* In pixels, 1 or more. */
    int tile_height;
    int rows; /* The map's declared height, which sets an isometric origin. */
    int hex_side;
    bool stagger_x;
    bool stagger_even;
    int skew_x;
    int skew_y;
} BnGeometry;

#define BN_CELL_MAX_CORNERS 6

/* Returns the bottom left of the box of cell (x, y) in the image, where its tile is anchored. */
BnPosition bn_geometry_get_anchor(const BnGeometry *geometry, int x, int y);
/* Returns the centre of `cell` in the image. */
BnPosition bn_geometry_get_cell_centre(const BnGeometry *geometry, BnCell cell);
/* Returns the image position of grid corner (x, y). Not for a hex layout. */
BnPosition bn_geometry_get_corner(const BnGeometry *geometry, int x, int y);
/* Returns the cell that contains the image position `point`. */
BnCell bn_geometry_find_cell(const BnGeometry *geometry, BnPosition point);
/* Writes the outline of cell (x, y) to `corners`, and returns the corner count. */
int bn_geometry_get_outline(const BnGeometry *geometry, int x, int y,
                            BnPosition corners[BN_CELL_MAX_CORNERS]);
/* Whether the orientation is staggered or hexagonal. */
bool bn_geometry_has_hex_layout(const BnGeometry *geometry);
/* Whether cell (x, y) is in a row or column that a hex layout offsets by half a cell. */
bool bn_geometry_is_shifted(const BnGeometry *geometry, int x, int y);
/* Writes the cells that share an edge with `cell` to `neighbours`, and returns their count. */
int bn_geometry_get_neighbours(const BnGeometry *geometry, BnCell cell,
                               BnCell neighbours[BN_CELL_MAX_CORNERS]);
/* Returns the bounding box of `cells` in the image. */
BnBounds bn_geometry_get_box(const BnGeometry *geometry, BnRect cells);
/* Returns a rectangle that includes every cell that overlaps `box` in the image. */
BnRect bn_geometry_get_cells_in_box(const BnGeometry *geometry, BnBounds box);

/* Converts `point` from object coordinates to the image. They differ on isometric and oblique maps.
 */
BnPosition bn_geometry_project(const BnGeometry *geometry, BnPosition point);
/* Converts `point` from the image to object coordinates. */
BnPosition bn_geometry_unproject(const BnGeometry *geometry, BnPosition point);
/* Returns the distance between adjacent cells, in object coordinates. */
BnPosition bn_geometry_get_pitch(const BnGeometry *geometry);
