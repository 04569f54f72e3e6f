#include "model/map/geometry.h"

#include <math.h>

/* Keeps the cells of distant points, and rectangles of them, within the range of an int. */
#define MAX_CELL_COORDINATE (1 << 28)

/* The dimensions of a staggered or hexagonal cell, in pixels. Tiled rounds the tile size down to
 * even numbers. */
typedef struct {
    int width;
    int height;
    int slope_x; /* The inset of the slanted edges from the sides of the box. */
    int slope_y;
    int step_x; /* The distance between columns, and between rows. */
    int step_y;
    int shift_x; /* The offset of every second row or column. */
    int shift_y;
} HexLayout;

bool bn_geometry_has_hex_layout(const BnGeometry *geometry)
{
    return geometry->orientation == BN_STAGGERED || geometry->orientation == BN_HEXAGONAL;
}

static HexLayout get_hex_layout(const BnGeometry *geometry)
{
    const int side = geometry->orientation == BN_HEXAGONAL ? geometry->hex_side : 0;
    const int side_x = geometry->stagger_x ? side : 0;
    const int side_y = geometry->stagger_x ? 0 : side;
    HexLayout layout = {.width = MAX(2, geometry->tile_width & ~1),
                        .height = MAX(2, geometry->tile_height & ~1)};
    layout.slope_x = (layout.width - side_x) / 2;
    layout.slope_y = (layout.height - side_y) / 2;
    layout.step_x = geometry->stagger_x ? layout.slope_x + side_x : layout.width;
    layout.step_y = geometry->stagger_x ? layout.height : layout.slope_y + side_y;
    layout.shift_x = geometry->stagger_x ? 0 : layout.slope_x;
    layout.shift_y = geometry->stagger_x ? layout.slope_y : 0;
    return layout;
}

bool bn_geometry_is_shifted(const BnGeometry *geometry, int x, int y)
{
    return bn_geometry_has_hex_layout(geometry) &&
           ((geometry->stagger_x ? x : y) & 1) != geometry->stagger_even;
}

static BnPosition get_hex_origin(const BnGeometry *geometry, const HexLayout *layout, int x, int y)
{
    const bool shifted = bn_geometry_is_shifted(geometry, x, y);
    return (BnPosition){(double)x * layout->step_x + shifted * layout->shift_x,
                        (double)y * layout->step_y + shifted * layout->shift_y};
}

BnPosition bn_geometry_get_pitch(const BnGeometry *geometry)
{
    if (bn_geometry_has_hex_layout(geometry)) {
        const HexLayout layout = get_hex_layout(geometry);
        return (BnPosition){layout.step_x, layout.step_y};
    }
    const bool is_isometric = geometry->orientation == BN_ISOMETRIC;
    return (BnPosition){is_isometric ? geometry->tile_height : geometry->tile_width,
                        geometry->tile_height};
}

static double get_isometric_origin_x(const BnGeometry *geometry)
{
    return floor((double)geometry->rows * geometry->tile_width / 2);
}

BnPosition bn_geometry_project(const BnGeometry *geometry, BnPosition point)
{
    const double width = geometry->tile_width;
    const double height = geometry->tile_height;
    if (geometry->orientation == BN_ISOMETRIC)
        return (BnPosition){(point.x - point.y) * width / (2 * height) +
                                get_isometric_origin_x(geometry),
                            (point.x + point.y) / 2};
    if (geometry->orientation == BN_OBLIQUE)
        return (BnPosition){point.x + point.y * geometry->skew_x / height,
                            point.y + point.x * geometry->skew_y / width};
    return point;
}

BnPosition bn_geometry_unproject(const BnGeometry *geometry, BnPosition point)
{
    const double width = geometry->tile_width;
    const double height = geometry->tile_height;
    if (geometry->orientation == BN_ISOMETRIC) {
        const double dx = (point.x - get_isometric_origin_x(geometry)) * height / width;
        return (BnPosition){point.y + dx, point.y - dx};
    }
    const double shear_x = geometry->skew_x / height;
    const double shear_y = geometry->skew_y / width;
    const double determinant = 1 - shear_x * shear_y;
    if (geometry->orientation != BN_OBLIQUE || determinant == 0)
        return point;
    return (BnPosition){(point.x - shear_x * point.y) / determinant,
                        (point.y - shear_y * point.x) / determinant};
}

BnPosition bn_geometry_get_corner(const BnGeometry *geometry, int x, int y)
{
    const BnPosition pitch = bn_geometry_get_pitch(geometry);
    return bn_geometry_project(geometry, (BnPosition){x * pitch.x, y * pitch.y});
}

BnPosition bn_geometry_get_anchor(const BnGeometry *geometry, int x, int y)
{
    if (bn_geometry_has_hex_layout(geometry)) {
        const HexLayout layout = get_hex_layout(geometry);
        const BnPosition corner = get_hex_origin(geometry, &layout, x, y);
        return (BnPosition){corner.x, corner.y + layout.height};
    }
    BnPosition anchor = bn_geometry_get_corner(geometry, x, y + 1);
    if (geometry->orientation == BN_ISOMETRIC)
        anchor.y += geometry->tile_height / 2.0;
    return anchor;
}

static int floor_to_cell(double position)
{
    return (int)CLAMP(floor(position), -MAX_CELL_COORDINATE, MAX_CELL_COORDINATE);
}

/* Returns the normalised distance of `point` from `cell`: 0 at its centre, and 1 on its outline. */
static double get_hex_distance(const BnGeometry *geometry, const HexLayout *layout, BnCell cell,
                               BnPosition point)
{
    const BnPosition corner = get_hex_origin(geometry, layout, cell.x, cell.y);
    const double x = fabs(2 * (point.x - corner.x) / layout->width - 1);
    const double y = fabs(2 * (point.y - corner.y) / layout->height - 1);
    if (geometry->stagger_x)
        return MAX(y, x + y * 2 * layout->slope_x / layout->width);
    return MAX(x, y + x * 2 * layout->slope_y / layout->height);
}

BnCell bn_geometry_find_cell(const BnGeometry *geometry, BnPosition point)
{
    const BnPosition pitch = bn_geometry_get_pitch(geometry);
    const BnPosition unprojected = bn_geometry_unproject(geometry, point);
    const BnCell estimate = {floor_to_cell(unprojected.x / pitch.x),
                             floor_to_cell(unprojected.y / pitch.y)};
    if (!bn_geometry_has_hex_layout(geometry))
        return estimate;
    const HexLayout layout = get_hex_layout(geometry);
    BnCell nearest = estimate;
    for (int i = 1; i < 4; i++) {
        const BnCell other = {estimate.x - i % 2, estimate.y - i / 2};
        if (get_hex_distance(geometry, &layout, other, point) <
            get_hex_distance(geometry, &layout, nearest, point))
            nearest = other;
    }
    return nearest;
}

int bn_geometry_get_outline(const BnGeometry *geometry, int x, int y,
                            BnPosition corners[BN_CELL_MAX_CORNERS])
{
    if (!bn_geometry_has_hex_layout(geometry)) {
        for (int i = 0; i < 4; i++)
            corners[i] = bn_geometry_get_corner(geometry, x + (i == 1 || i == 2), y + (i >= 2));
        return 4;
    }
    const HexLayout layout = get_hex_layout(geometry);
    const double w = layout.width;
    const double h = layout.height;
    const double dx = layout.slope_x;
    const double dy = layout.slope_y;
    const BnPosition flat[] = {{0, dy}, {dx, 0}, {w - dx, 0}, {w, dy}, {w - dx, h}, {dx, h}};
    const BnPosition pointed[] = {{0, h - dy}, {0, dy}, {dx, 0}, {w, dy}, {w, h - dy}, {dx, h}};
    const BnPosition corner = get_hex_origin(geometry, &layout, x, y);
    for (int i = 0; i < BN_CELL_MAX_CORNERS; i++) {
        const BnPosition offset = geometry->stagger_x ? flat[i] : pointed[i];
        corners[i] = (BnPosition){corner.x + offset.x, corner.y + offset.y};
    }
    return BN_CELL_MAX_CORNERS;
}

int bn_geometry_get_neighbours(const BnGeometry *geometry, BnCell cell,
                               BnCell neighbours[BN_CELL_MAX_CORNERS])
{
    static const BnCell square_offsets[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    /* For staggered rows. A diamond touches the last two only at a corner. */
    const int shift_direction = bn_geometry_is_shifted(geometry, cell.x, cell.y) ? 1 : -1;
    const BnCell hex_offsets[] = {
        {0, -1}, {shift_direction, -1}, {0, 1}, {shift_direction, 1}, {-1, 0}, {1, 0}};
    const int count = geometry->orientation == BN_HEXAGONAL ? 6 : 4;
    for (int i = 0; i < count; i++) {
        BnCell step = bn_geometry_has_hex_layout(geometry) ? hex_offsets[i] : square_offsets[i];
        if (bn_geometry_has_hex_layout(geometry) && geometry->stagger_x)
            step = (BnCell){step.y, step.x};
        neighbours[i] = (BnCell){cell.x + step.x, cell.y + step.y};
    }
    return count;
}

BnBounds bn_geometry_get_box(const BnGeometry *geometry, BnRect cells)
{
    const int right = cells.x + cells.width;
    const int bottom = cells.y + cells.height;
    if (!bn_geometry_has_hex_layout(geometry)) {
        const BnPosition corners[] = {bn_geometry_get_corner(geometry, cells.x, cells.y),
                                      bn_geometry_get_corner(geometry, right, cells.y),
                                      bn_geometry_get_corner(geometry, cells.x, bottom),
                                      bn_geometry_get_corner(geometry, right, bottom)};
        return bn_bounds_from_points(corners, G_N_ELEMENTS(corners));
    }
    const HexLayout layout = get_hex_layout(geometry);
    const bool spans_both_offsets = (geometry->stagger_x ? cells.width : cells.height) > 1;
    const bool shifted = bn_geometry_is_shifted(geometry, cells.x, cells.y);
    return (BnBounds){
        (double)cells.x * layout.step_x + (shifted && !spans_both_offsets) * layout.shift_x,
        (double)cells.y * layout.step_y + (shifted && !spans_both_offsets) * layout.shift_y,
        (double)right * layout.step_x + (geometry->stagger_x ? layout.slope_x : 0) +
            (shifted || spans_both_offsets) * layout.shift_x,
        (double)bottom * layout.step_y + (geometry->stagger_x ? 0 : layout.slope_y) +
            (shifted || spans_both_offsets) * layout.shift_y,
    };
}

BnRect bn_geometry_get_cells_in_box(const BnGeometry *geometry, BnBounds box)
{
    BnRect cells = {0};
    for (int i = 0; i < 4; i++) {
        const BnPosition corner = {i % 2 ? box.right : box.left, i / 2 ? box.bottom : box.top};
        const BnCell cell = bn_geometry_find_cell(geometry, corner);
        const int margin = bn_geometry_has_hex_layout(geometry);
        cells = bn_rect_union(
            cells, (BnRect){cell.x - margin, cell.y - margin, 1 + 2 * margin, 1 + 2 * margin});
    }
    return cells;
}

BnPosition bn_geometry_get_cell_centre(const BnGeometry *geometry, BnCell cell)
{
    const BnBounds box = bn_geometry_get_box(geometry, (BnRect){cell.x, cell.y, 1, 1});
    return bn_bounds_get_centre(box);
}
