#include "model/map/stamp.h"

#include "model/map/gid-ranges.h"
#include "model/map/regions.h"

BnStamp *bn_stamp_new(const BnMap *map, BnGrid *cells)
{
    const BnRect bounds = bn_grid_get_bounds(cells);
    if (bn_rect_is_empty(bounds)) {
        bn_grid_free(cells);
        return NULL;
    }
    BnStamp *stamp = g_new(BnStamp, 1);
    *stamp = (BnStamp){cells,
                       {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2},
                       map->geometry,
                       g_array_ref(map->tilesets)};
    return stamp;
}

BnStamp *bn_stamp_new_from_tileset(const BnMap *map, BnTileset *tileset, BnGrid *cells)
{
    BnMap source_map = {.geometry = map->geometry, .tilesets = bn_tilesets_new()};
    g_array_append_vals(source_map.tilesets, &(BnMapTileset){1, NULL, bn_tileset_ref(tileset)}, 1);
    BnStamp *stamp = bn_stamp_new(&source_map, cells);
    g_array_unref(source_map.tilesets);
    return stamp;
}

BnStamp *bn_stamp_copy(const BnStamp *stamp)
{
    BnStamp *copy = g_memdup2(stamp, sizeof *stamp);
    copy->cells = bn_grid_copy(stamp->cells);
    g_array_ref(copy->tilesets);
    return copy;
}

void bn_stamp_free(BnStamp *stamp)
{
    bn_grid_free(stamp->cells);
    g_array_unref(stamp->tilesets);
    g_free(stamp);
}

/* In a hex layout, lattice coordinates count half cells along the staggered rows or columns, so
 * that translation preserves a shape. */
static BnCell cell_to_lattice(const BnGeometry *geometry, BnCell cell)
{
    const int shift = bn_geometry_is_shifted(geometry, cell.x, cell.y);
    if (!bn_geometry_has_hex_layout(geometry))
        return cell;
    return geometry->stagger_x ? (BnCell){cell.x, 2 * cell.y + shift}
                               : (BnCell){2 * cell.x + shift, cell.y};
}

static BnCell lattice_to_cell(const BnGeometry *geometry, BnCell point)
{
    if (!bn_geometry_has_hex_layout(geometry))
        return point;
    return geometry->stagger_x ? (BnCell){point.x, point.y >> 1} : (BnCell){point.x >> 1, point.y};
}

static BnCell transform_offset(const BnGeometry *geometry, BnCell offset, BnMapTransform transform)
{
    const int x = offset.x;
    const int y = offset.y;
    const int direction = transform == BN_ROTATE_RIGHT ? 1 : -1;
    /* The image's axes are an isometric map's diagonals. */
    const bool diagonal = geometry->orientation == BN_ISOMETRIC;
    if (transform == BN_MIRROR_X)
        return diagonal ? (BnCell){y, x} : (BnCell){-x, y};
    if (transform == BN_MIRROR_Y)
        return diagonal ? (BnCell){-y, -x} : (BnCell){x, -y};
    if (geometry->orientation != BN_HEXAGONAL)
        return (BnCell){-direction * y, direction * x};
    return geometry->stagger_x ? (BnCell){(x - direction * y) / 2, (3 * direction * x + y) / 2}
                               : (BnCell){(x - 3 * direction * y) / 2, (direction * x + y) / 2};
}

static uint32_t transform_hexagon(uint32_t cell, BnMapTransform transform)
{
    int rotation_steps = (cell & BN_FLIP_DIAGONAL ? 1 : 0) + (cell & BN_ROTATE_120 ? 2 : 0);
    cell &= ~(BN_FLIP_DIAGONAL | BN_ROTATE_120);
    if (transform == BN_MIRROR_X || transform == BN_MIRROR_Y) {
        cell ^= transform == BN_MIRROR_X ? BN_FLIP_X : BN_FLIP_Y;
        rotation_steps = 6 - rotation_steps;
    } else {
        rotation_steps += transform == BN_ROTATE_RIGHT ? 1 : 5;
    }
    /* A rotation of 180 degrees equals both flips. */
    if (rotation_steps % 6 >= 3)
        cell ^= BN_FLIP_X | BN_FLIP_Y;
    return cell | (rotation_steps % 3 == 1   ? BN_FLIP_DIAGONAL
                   : rotation_steps % 3 == 2 ? BN_ROTATE_120
                                             : 0);
}

uint32_t bn_cell_transform(uint32_t cell, BnMapTransform transform)
{
    if (transform == BN_MIRROR_X || transform == BN_MIRROR_Y)
        return cell ^ (transform == BN_MIRROR_X ? BN_FLIP_X : BN_FLIP_Y);
    /* A rotation of 90 degrees is the diagonal flip, which swaps the other two, followed by a
     * mirror. */
    const uint32_t swapped_flips =
        (cell & BN_FLIP_X ? BN_FLIP_Y : 0) | (cell & BN_FLIP_Y ? BN_FLIP_X : 0);
    return ((cell & ~(BN_FLIP_X | BN_FLIP_Y)) | swapped_flips) ^ BN_FLIP_DIAGONAL ^
           (transform == BN_ROTATE_RIGHT ? BN_FLIP_X : BN_FLIP_Y);
}

typedef struct {
    const BnStamp *stamp;
    const BnGeometry *geometry;
    BnCell target_cell;
    const BnMapTransform *transform;
    BnGrid *result;
} Placement;

static void place_cell(BnCell source, uint32_t cell, gpointer data)
{
    const Placement *placement = data;
    const BnGeometry *geometry = &placement->stamp->geometry;
    const BnCell from = cell_to_lattice(geometry, placement->stamp->handle);
    const BnCell to = cell_to_lattice(placement->geometry, placement->target_cell);
    const BnCell point = cell_to_lattice(geometry, source);
    BnCell offset = {point.x - from.x, point.y - from.y};
    if (placement->transform) {
        offset = transform_offset(geometry, offset, *placement->transform);
        cell = (geometry->orientation == BN_HEXAGONAL ? transform_hexagon : bn_cell_transform)(
            cell, *placement->transform);
    }
    const BnCell position =
        lattice_to_cell(placement->geometry, (BnCell){to.x + offset.x, to.y + offset.y});
    bn_grid_set(placement->result, position.x, position.y, cell);
}

void bn_stamp_transform(BnStamp *stamp, BnMapTransform transform)
{
    Placement placement = {stamp, &stamp->geometry, stamp->handle, &transform, bn_grid_new()};
    bn_region_visit(stamp->cells, place_cell, &placement);
    bn_grid_free(stamp->cells);
    stamp->cells = placement.result;
}

BnGrid *bn_stamp_place(const BnStamp *stamp, const BnGeometry *geometry, BnCell target_cell)
{
    if (!bn_geometry_has_hex_layout(geometry) || !bn_geometry_has_hex_layout(&stamp->geometry) ||
        geometry->stagger_x != stamp->geometry.stagger_x)
        return bn_region_shift(stamp->cells, bn_grid_get_extent(stamp->cells),
                               target_cell.x - stamp->handle.x, target_cell.y - stamp->handle.y);
    Placement placement = {stamp, geometry, target_cell, NULL, bn_grid_new()};
    bn_region_visit(stamp->cells, place_cell, &placement);
    return placement.result;
}

typedef struct {
    uint32_t cell;
    double cumulative_weight; /* Its probability plus those of all earlier tiles. */
} WeightedTile;

typedef struct {
    const BnStamp *stamp;
    BnRect bounds;
    BnCell origin;
    GArray *weighted_tiles;
    guint32 seed;
    BnGrid *result;
} PatternFill;

static void add_weighted_tile(BnCell position, uint32_t cell, gpointer data)
{
    const PatternFill *fill = data;
    GArray *weighted_tiles = fill->weighted_tiles;
    const BnTile *tile = bn_tilesets_find_tile(fill->stamp->tilesets, cell);
    const double previous_weight =
        weighted_tiles->len
            ? g_array_index(weighted_tiles, WeightedTile, weighted_tiles->len - 1).cumulative_weight
            : 0;
    /* Tiles with a probability of 0 are used where there are no others. */
    const WeightedTile weighted_tile = {cell,
                                        previous_weight + MAX(tile ? tile->probability : 1, 1e-9)};
    g_array_append_val(weighted_tiles, weighted_tile);
}

double bn_cell_hash_to_unit(guint32 seed, int x, int y)
{
    uint64_t hash = ((uint64_t)(uint32_t)x << 32 | (uint32_t)y) + seed * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 30) * 0xBF58476D1CE4E5B9U;
    hash = (hash ^ hash >> 27) * 0x94D049BB133111EBU;
    return (double)((hash ^ hash >> 31) >> 11) * 0x1p-53;
}

static uint32_t pick_random_tile(const PatternFill *fill, int x, int y)
{
    const WeightedTile *weighted_tiles = (WeightedTile *)fill->weighted_tiles->data;
    guint low = 0;
    guint high = fill->weighted_tiles->len - 1;
    const double threshold =
        bn_cell_hash_to_unit(fill->seed, x, y) * weighted_tiles[high].cumulative_weight;
    while (low < high) {
        const guint middle = (low + high) / 2;
        if (weighted_tiles[middle].cumulative_weight > threshold)
            high = middle;
        else
            low = middle + 1;
    }
    return weighted_tiles[low].cell;
}

static void fill_cell(BnCell position, uint32_t region_value, gpointer data)
{
    const PatternFill *fill = data;
    const BnRect bounds = fill->bounds;
    const uint32_t cell =
        fill->weighted_tiles
            ? pick_random_tile(fill, position.x, position.y)
            : bn_grid_get(fill->stamp->cells,
                          bounds.x + (position.x - fill->origin.x) % bounds.width,
                          bounds.y + (position.y - fill->origin.y) % bounds.height);
    if (cell)
        bn_grid_set(fill->result, position.x, position.y, cell);
}

void bn_stamp_fill_region(const BnStamp *stamp, BnGrid *cells, const BnGrid *region, bool random,
                          guint32 seed)
{
    const BnRect bounds = bn_grid_get_bounds(stamp->cells);
    if (bounds.width == 1 && bounds.height == 1) {
        bn_region_paint(cells, region, bn_stamp_get_first_tile(stamp));
        return;
    }
    const BnRect target = bn_grid_get_bounds(region);
    g_autoptr(GArray) weighted_tiles =
        random ? g_array_new(FALSE, FALSE, sizeof(WeightedTile)) : NULL;
    PatternFill fill = {stamp, bounds, {target.x, target.y}, weighted_tiles, seed, cells};
    if (random)
        bn_region_visit(stamp->cells, add_weighted_tile, &fill);
    if (!bn_rect_is_empty(bounds))
        bn_region_visit(region, fill_cell, &fill);
}

uint32_t bn_stamp_get_first_tile(const BnStamp *stamp)
{
    const BnRect bounds = stamp ? bn_grid_get_bounds(stamp->cells) : (BnRect){0};
    uint32_t cell = 0;
    for (int x = bounds.x; !cell && x < bounds.x + bounds.width; x++)
        cell = bn_grid_get(stamp->cells, x, bounds.y);
    return cell;
}

typedef struct {
    const GArray *tilesets;
    uint32_t *id_limits;  /* For each tileset, one more than the highest id in use. */
    uint32_t *first_gids; /* For each tileset, on the new map. */
} GidMapping;

static uint32_t record_used_id(uint32_t cell, gpointer data)
{
    const GidMapping *mapping = data;
    const BnMapTileset *entry = bn_tilesets_find(mapping->tilesets, cell);
    if (entry) {
        uint32_t *id_limits = &mapping->id_limits[entry - (BnMapTileset *)mapping->tilesets->data];
        *id_limits = MAX(*id_limits, (cell & BN_GID_MASK) - entry->first_gid + 1);
    }
    return cell;
}

static uint32_t renumber_cell(uint32_t cell, gpointer data)
{
    const GidMapping *mapping = data;
    const BnMapTileset *entry = bn_tilesets_find(mapping->tilesets, cell);
    if (!entry)
        return cell;
    const uint32_t first_gid = mapping->first_gids[entry - (BnMapTileset *)mapping->tilesets->data];
    return first_gid ? cell - entry->first_gid + first_gid : 0;
}

BnStamp *bn_stamp_renumber_for_map(const BnStamp *stamp, BnWorkspace *workspace,
                                   BnDocument *document)
{
    const guint count = stamp->tilesets->len;
    g_autofree uint32_t *id_limits = g_new0(uint32_t, count);
    g_autofree uint32_t *first_gids = g_new0(uint32_t, count);
    GidMapping mapping = {stamp->tilesets, id_limits, first_gids};
    BnStamp *renumbered = bn_stamp_copy(stamp);
    bn_region_map_cells(renumbered->cells, record_used_id, &mapping);
    /* Growing one tileset's gid range can shift another, so the first pass's gids are not final. */
    for (guint i = 0; i < 2 * count; i++) {
        if (id_limits[i % count])
            first_gids[i % count] =
                bn_map_use_tileset(workspace, document,
                                   g_array_index(stamp->tilesets, BnMapTileset, i % count).tileset,
                                   id_limits[i % count]);
    }
    bn_region_map_cells(renumbered->cells, renumber_cell, &mapping);
    g_autoptr(BnMap) map = bn_map_get(workspace, document);
    g_array_unref(renumbered->tilesets);
    renumbered->tilesets = g_array_ref(map->tilesets);
    return renumbered;
}
