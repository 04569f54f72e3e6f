/* Tiles are copied straight into the target's pixels: through Cairo, each would cost a microsecond,
 * and a view can hold millions. */
#include "render/map/layers.h"

#include "render/common/paint.h"

#include <math.h>
#include <string.h>

/* Cells smaller than this many pixels are drawn as their mean colour. The threshold is higher above
 * DENSE_CELL_COUNT visible cells, whose sprites would take longer than a frame. */
#define MIN_SPRITE_SIZE 1.5
#define MIN_DENSE_SPRITE_SIZE 4
#define DENSE_CELL_COUNT 80000
/* Larger tiles are not cached: few fit in a view, so Cairo draws their visible part. */
#define MAX_SPRITE_PIXELS (512 * 512)
#define CACHE_BITS 11
/* Stops floating-point error from changing how an exact position rounds. */
#define EPSILON 1e-6

/* The cached rendering of one cell value. */
typedef struct {
    uint32_t cell;
    const BnSprite *sprite; /* NULL if it is drawn with Cairo. */
    BnImageRegion region;
    BnBounds box; /* From the cell's anchor, in the target's pixels. */
} TileEntry;

typedef struct {
    uint32_t cell;
    uint32_t colour;
} ColourEntry;

typedef struct {
    BnMapPass *pass; /* NULL for a mask. */
    const BnLayerTarget *target;
    const BnGeometry *geometry;
    const BnGrid *cells;
    BnRect limit;
    uint32_t tint;
    uint32_t *pixels;
    int width;
    int height;
    TileEntry *tile_cache;
    ColourEntry *colour_cache;
} Painter;

static size_t get_cache_index(uint32_t cell)
{
    return (cell ^ cell >> (32 - CACHE_BITS)) & ((1 << CACHE_BITS) - 1);
}

static BnImageRegion get_tile_region(const Painter *painter, uint32_t cell, int64_t time_ms,
                                     int64_t *next_change_ms)
{
    const BnMapTileset *entry = bn_tilesets_find(painter->pass->map->tilesets, cell);
    if (!entry)
        return bn_sprites_get_image(painter->pass->sprites, &(BnImage){0});
    const uint32_t id = (cell & BN_GID_MASK) - entry->first_gid;
    return bn_sprites_get_tile(
        painter->pass->sprites, entry->tileset,
        bn_tileset_get_animation_frame(entry->tileset, id, time_ms, next_change_ms));
}

/* On a hexagonal map the diagonal flag rotates a tile instead of flipping it. */
static uint32_t get_flips(const Painter *painter, uint32_t cell)
{
    const bool hexagonal = painter->geometry->orientation == BN_HEXAGONAL;
    return cell & (BN_FLIP_X | BN_FLIP_Y | (hexagonal ? 0 : BN_FLIP_DIAGONAL));
}

static int get_rotation_degrees(const Painter *painter, uint32_t cell)
{
    if (painter->geometry->orientation != BN_HEXAGONAL)
        return 0;
    return (cell & BN_FLIP_DIAGONAL ? 60 : 0) + (cell & BN_ROTATE_120 ? 120 : 0);
}

/* Returns a tile's bounds relative to its cell's anchor, in the layer's pixels. */
static BnBounds get_tile_bounds(const Painter *painter, uint32_t cell, const BnImageRegion *region)
{
    const BnGeometry *geometry = painter->geometry;
    BnBounds box = {0, -geometry->tile_height, geometry->tile_width, 0};
    if (region->missing)
        return box;
    const BnTileset *tileset = bn_tilesets_find(painter->pass->map->tilesets, cell)->tileset;
    if (!tileset->fits_grid)
        box = (BnBounds){0, -region->part.height, region->part.width, 0};
    const BnBounds outer_box = box;
    if (tileset->keeps_aspect)
        box = bn_image_region_fit(region, box);
    const double x = tileset->offset_x * (box.right - box.left) / region->part.width;
    const double y = tileset->offset_y * (box.bottom - box.top) / region->part.height;
    if (get_flips(painter, cell) & BN_FLIP_DIAGONAL)
        box = (BnBounds){box.top - outer_box.top, box.left - outer_box.right,
                         box.bottom - outer_box.top, box.right - outer_box.right};
    return (BnBounds){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static const TileEntry *get_tile_entry(const Painter *painter, uint32_t cell)
{
    TileEntry *entry = &painter->tile_cache[get_cache_index(cell)];
    if (entry->cell == cell)
        return entry;
    const BnPosition scale = painter->target->scale;
    const BnImageRegion region =
        get_tile_region(painter, cell, painter->pass->time_ms, &painter->pass->next_change_ms);
    const BnBounds box = get_tile_bounds(painter, cell, &region);
    *entry = (TileEntry){
        cell,
        NULL,
        region,
        {box.left * scale.x, box.top * scale.y, box.right * scale.x, box.bottom * scale.y}};
    const double width = MAX(1, ceil(entry->box.right - entry->box.left - EPSILON));
    const double height = MAX(1, ceil(entry->box.bottom - entry->box.top - EPSILON));
    if (width * height <= MAX_SPRITE_PIXELS && get_rotation_degrees(painter, cell) == 0)
        entry->sprite = bn_sprites_get(painter->pass->sprites, &region, get_flips(painter, cell),
                                       painter->tint, (int)width, (int)height);
    return entry;
}

static void draw_with_cairo(const Painter *painter, const TileEntry *entry, BnPosition anchor)
{
    const double half_width = (entry->box.right - entry->box.left) / 2;
    const double half_height = (entry->box.bottom - entry->box.top) / 2;
    cairo_surface_mark_dirty(painter->target->surface);
    cairo_t *cr = cairo_create(painter->target->surface);
    cairo_translate(cr, anchor.x + entry->box.left + half_width,
                    anchor.y + entry->box.top + half_height);
    cairo_rotate(cr, get_rotation_degrees(painter, entry->cell) * G_PI / 180);
    bn_sprites_draw(painter->pass->sprites, cr, &entry->region, get_flips(painter, entry->cell),
                    painter->tint, (BnBounds){-half_width, -half_height, half_width, half_height});
    cairo_destroy(cr);
    cairo_surface_flush(painter->target->surface);
}

/* Rounds halves up. Faster than floor() where the processor has no instruction for that. */
static int64_t round_half_up(double position)
{
    const int64_t bias = 1 << 26;
    return (int64_t)(position + (bias + 0.5 + EPSILON)) - bias;
}

static void copy_pixels(uint32_t *destination, const uint32_t *source, int count)
{
    /* Rows are short, and a fixed-size memcpy() is inlined. */
    const int run_length = 4;
    if (count < run_length) {
        while (count-- > 0)
            *destination++ = *source++;
        return;
    }
    for (int i = 0; i < count - run_length; i += run_length)
        memcpy(destination + i, source + i, run_length * sizeof *destination);
    memcpy(destination + count - run_length, source + count - run_length,
           run_length * sizeof *destination);
}

/* `anchor` is in the target's pixels. */
static void draw_cell(const Painter *painter, uint32_t cell, BnPosition anchor)
{
    const TileEntry *entry = get_tile_entry(painter, cell);
    const BnSprite *sprite = entry->sprite;
    if (!sprite) {
        draw_with_cairo(painter, entry, anchor);
        return;
    }
    /* Each edge is rounded separately, so that neighbours meet exactly; a sprite may lose a row or
     * column. */
    const int64_t x = round_half_up(anchor.x + entry->box.left);
    const int64_t y = round_half_up(anchor.y + entry->box.top);
    const int64_t left = MAX(x, 0);
    const int64_t top = MAX(y, 0);
    const int64_t right =
        MIN(round_half_up(anchor.x + entry->box.right), MIN(x + sprite->width, painter->width));
    const int64_t bottom =
        MIN(round_half_up(anchor.y + entry->box.bottom), MIN(y + sprite->height, painter->height));
    if (sprite->clear || left >= right || top >= bottom)
        return;
    uint32_t *destination = painter->pixels + top * painter->width + left;
    const uint32_t *source = sprite->pixels + (top - y) * sprite->width + (left - x);
    for (int64_t row = top; row < bottom;
         row++, destination += painter->width, source += sprite->width) {
        if (sprite->opaque)
            copy_pixels(destination, source, right - left);
        else
            bn_pixels_blend(destination, source, right - left);
    }
}

static BnPosition get_anchor(const Painter *painter, int x, int y)
{
    const BnLayerTarget *target = painter->target;
    const BnPosition anchor = bn_geometry_get_anchor(painter->geometry, x, y);
    return (BnPosition){anchor.x * target->scale.x + target->origin.x,
                        anchor.y * target->scale.y + target->origin.y};
}

/* Draws `count` cells from (x, y) on. Anchors are evenly spaced along any such run. */
static void draw_run(const Painter *painter, int x, int y, BnCell step, int count)
{
    const BnPosition first = get_anchor(painter, x, y);
    const BnPosition second = get_anchor(painter, x + step.x, y + step.y);
    const uint32_t *chunk = NULL;
    BnCell chunk_cell = {0};
    for (int i = 0; i < count; i++, x += step.x, y += step.y) {
        if (i == 0 || ((x ^ chunk_cell.x) | (y ^ chunk_cell.y)) >> BN_CHUNK_SHIFT) {
            chunk_cell = (BnCell){x, y};
            chunk = bn_grid_get_chunk(painter->cells, x, y);
        }
        const uint32_t cell = chunk ? chunk[bn_chunk_get_cell_index(x, y)] : 0;
        if (cell & BN_GID_MASK)
            draw_cell(painter, cell,
                      (BnPosition){first.x + i * (second.x - first.x),
                                   first.y + i * (second.y - first.y)});
    }
}

/* Returns the view, grown to include the cell of every tile that overlaps it. */
static BnBounds get_padded_view(const Painter *painter)
{
    const double overhang = bn_map_get_tile_overhang(painter->pass->map);
    const BnBounds view = bn_layer_target_get_view(painter->target);
    return (BnBounds){view.left - overhang, view.top - overhang, view.right + overhang,
                      view.bottom + overhang};
}

/* Tiles overlap from top to bottom, so an isometric map is drawn by diagonals. */
static void draw_diagonals(const Painter *painter, BnBounds padded_view, BnRect area)
{
    const BnCell first =
        bn_geometry_find_cell(painter->geometry, (BnPosition){padded_view.left, padded_view.top});
    const BnCell last = bn_geometry_find_cell(painter->geometry,
                                              (BnPosition){padded_view.right, padded_view.bottom});
    const int end = MIN(last.x + last.y + 2, area.x + area.width + area.y + area.height);
    for (int sum = MAX(first.x + first.y - 1, area.x + area.y); sum < end; sum++) {
        const int left =
            MAX((sum + first.x - first.y) / 2 - 1, MAX(area.x, sum - (area.y + area.height - 1)));
        const int right =
            MIN((sum + last.x - last.y) / 2 + 1, MIN(area.x + area.width - 1, sum - area.y));
        draw_run(painter, left, sum - left, (BnCell){1, -1}, right - left + 1);
    }
}

static void draw_sprites(Painter *painter)
{
    const BnMap *map = painter->pass->map;
    const BnGeometry *geometry = painter->geometry;
    const BnBounds padded_view = get_padded_view(painter);
    const BnRect area =
        bn_rect_intersect(bn_geometry_get_cells_in_box(geometry, padded_view), painter->limit);
    g_autofree TileEntry *tile_cache = painter->tile_cache = g_new0(TileEntry, 1 << CACHE_BITS);
    if (geometry->orientation == BN_ISOMETRIC) {
        draw_diagonals(painter, padded_view, area);
        return;
    }
    const bool hex_layout = bn_geometry_has_hex_layout(geometry);
    for (int i = 0; i < area.height; i++) {
        const int y = area.y + (map->bottom_to_top && !hex_layout ? area.height - 1 - i : i);
        if (hex_layout && geometry->stagger_x) {
            const int raised = bn_geometry_is_shifted(geometry, area.x, y);
            draw_run(painter, area.x + raised, y, (BnCell){2, 0}, (area.width + !raised) / 2);
            draw_run(painter, area.x + !raised, y, (BnCell){2, 0}, (area.width + raised) / 2);
        } else if (map->right_to_left && !hex_layout) {
            draw_run(painter, area.x + area.width - 1, y, (BnCell){-1, 0}, area.width);
        } else {
            draw_run(painter, area.x, y, (BnCell){1, 0}, area.width);
        }
    }
}

static uint32_t compute_mean_colour(const Painter *painter, uint32_t cell)
{
    if (!painter->pass)
        return ~0U;
    if (!(cell & BN_GID_MASK))
        return 0;
    const BnImageRegion region = get_tile_region(painter, cell, 0, NULL);
    const uint32_t colour =
        bn_sprites_get(painter->pass->sprites, &region, 0, painter->tint, 1, 1)->pixels[0];
    /* A diamond or a hexagon fills its cell, though not its image's corners. */
    const uint32_t alpha = colour >> 24;
    const BnOrientation orientation = painter->geometry->orientation;
    if (orientation == BN_ORTHOGONAL || alpha == 0)
        return colour;
    const uint32_t boosted_alpha = MIN(2 * alpha, MAX(alpha, painter->tint >> 24));
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= (colour >> shift & 255) * boosted_alpha / alpha << shift;
    return result;
}

static inline uint32_t get_cell_colour(const Painter *painter, ColourEntry *colour_cache,
                                       uint32_t cell)
{
    ColourEntry *entry = &colour_cache[get_cache_index(cell)];
    if (G_UNLIKELY(entry->cell != cell))
        *entry = (ColourEntry){cell, compute_mean_colour(painter, cell)};
    return entry->colour;
}

/* Returns the fractional cell at a pixel's centre, treating a hex layout as a rectangular grid. */
static BnPosition pixel_to_cell(const Painter *painter, int x, int y)
{
    const BnLayerTarget *target = painter->target;
    const BnPosition pitch = bn_geometry_get_pitch(painter->geometry);
    const BnPosition point = bn_geometry_unproject(
        painter->geometry, (BnPosition){(x + 0.5 - target->origin.x) / target->scale.x,
                                        (y + 0.5 - target->origin.y) / target->scale.y});
    return (BnPosition){point.x / pitch.x, point.y / pitch.y};
}

/* Converts to 32.32 fixed point. */
static int64_t cells_to_fixed_point(double cells)
{
    return (int64_t)(CLAMP(cells, -(1 << 28), 1 << 28) * 0x1p32);
}

/* Returns the number of steps from `position` that stay in its chunk. */
static int64_t count_steps_in_chunk(int64_t position, int64_t step)
{
    const int64_t size = (int64_t)BN_CHUNK_SIZE << 32;
    const int64_t offset = position & (size - 1);
    if (step == 0)
        return G_MAXINT;
    return 1 + (step > 0 ? (size - 1 - offset) / step : offset / -step);
}

/* Writes the colours of `count` pixels from (x, y) rightwards. Returns false if all lie in empty
 * chunks. */
static bool sample_row(const Painter *painter, int x, int y, int count, uint32_t *colours)
{
    const BnPosition start = pixel_to_cell(painter, x, y);
    const BnPosition end = pixel_to_cell(painter, x + count, y);
    int64_t u = cells_to_fixed_point(start.x);
    int64_t v = cells_to_fixed_point(start.y);
    const int64_t du = (cells_to_fixed_point(end.x) - u) / count;
    const int64_t dv = (cells_to_fixed_point(end.y) - v) / count;
    ColourEntry *colour_cache = painter->colour_cache;
    bool has_content = false;
    for (int run_length; count > 0; count -= run_length, colours += run_length) {
        run_length = MIN(count, MIN(count_steps_in_chunk(u, du), count_steps_in_chunk(v, dv)));
        const uint32_t *chunk = bn_grid_get_chunk(painter->cells, u >> 32, v >> 32);
        has_content |= chunk != NULL;
        if (!chunk) {
            memset(colours, 0, run_length * sizeof *colours);
        } else if (dv == 0) {
            const uint32_t *row = chunk + bn_chunk_get_cell_index(0, v >> 32);
            for (int i = 0; i < run_length; i++)
                colours[i] = get_cell_colour(painter, colour_cache,
                                             row[bn_chunk_get_cell_index((u + i * du) >> 32, 0)]);
        } else {
            for (int i = 0; i < run_length; i++)
                colours[i] = get_cell_colour(
                    painter, colour_cache,
                    chunk[bn_chunk_get_cell_index((u + i * du) >> 32, (v + i * dv) >> 32)]);
        }
        u += run_length * du;
        v += run_length * dv;
    }
    return has_content;
}

static int clamp_to_pixel(double position, int size)
{
    return (int)CLAMP(round(position), 0, size);
}

static void draw_colours(Painter *painter)
{
    const BnLayerTarget *target = painter->target;
    const BnBounds box = bn_geometry_get_box(painter->geometry, painter->limit);
    const int left = clamp_to_pixel(box.left * target->scale.x + target->origin.x, painter->width);
    const int right =
        clamp_to_pixel(box.right * target->scale.x + target->origin.x, painter->width);
    const int top = clamp_to_pixel(box.top * target->scale.y + target->origin.y, painter->height);
    const int bottom =
        clamp_to_pixel(box.bottom * target->scale.y + target->origin.y, painter->height);
    g_autofree ColourEntry *colour_cache = painter->colour_cache =
        g_new0(ColourEntry, 1 << CACHE_BITS);
    g_autofree uint32_t *colours = g_new(uint32_t, painter->width);
    const BnOrientation orientation = painter->geometry->orientation;
    const bool slanted = orientation == BN_ISOMETRIC || orientation == BN_OBLIQUE;
    bool has_content = false;
    for (int y = top; left < right && y < bottom; y++) {
        if (y == top || slanted ||
            floor(pixel_to_cell(painter, 0, y).y) != floor(pixel_to_cell(painter, 0, y - 1).y))
            has_content = sample_row(painter, left, y, right - left, colours);
        if (has_content)
            bn_pixels_blend(painter->pixels + (size_t)y * painter->width + left, colours,
                            right - left);
    }
}

static Painter begin_painting(const BnLayerTarget *target, const BnGeometry *geometry,
                              const BnGrid *cells)
{
    cairo_surface_flush(target->surface);
    return (Painter){.target = target,
                     .geometry = geometry,
                     .cells = cells,
                     .limit = bn_grid_get_extent(cells),
                     .pixels = (uint32_t *)cairo_image_surface_get_data(target->surface),
                     .width = cairo_image_surface_get_width(target->surface),
                     .height = cairo_image_surface_get_height(target->surface)};
}

bool bn_has_tiny_cells(const BnLayerTarget *target, const BnGeometry *geometry, BnRect area)
{
    const double size =
        sqrt(geometry->tile_width * target->scale.x * geometry->tile_height * target->scale.y);
    const BnRect visible_cells = bn_rect_intersect(
        bn_geometry_get_cells_in_box(geometry, bn_layer_target_get_view(target)), area);
    const bool is_dense = (double)visible_cells.width * visible_cells.height > DENSE_CELL_COUNT;
    return target->scale.x < 1 && size < (is_dense ? MIN_DENSE_SPRITE_SIZE : MIN_SPRITE_SIZE);
}

void bn_draw_tile_layer(BnMapPass *pass, const BnLayerTarget *target, const BnLayer *layer)
{
    Painter painter = begin_painting(target, &pass->map->geometry, layer->cells);
    painter.pass = pass;
    painter.tint = bn_colour_fade(layer->tint, layer->opacity);
    if (pass->has_tiny_cells)
        draw_colours(&painter);
    else
        draw_sprites(&painter);
    cairo_surface_mark_dirty(target->surface);
}

void bn_draw_cell_mask(const BnLayerTarget *target, const BnGeometry *geometry, const BnGrid *mask)
{
    Painter painter = begin_painting(target, geometry, mask);
    if (!bn_geometry_has_hex_layout(geometry) ||
        bn_has_tiny_cells(target, geometry, painter.limit)) {
        draw_colours(&painter);
        cairo_surface_mark_dirty(target->surface);
        return;
    }
    const BnRect area = bn_rect_intersect(
        bn_geometry_get_cells_in_box(geometry, bn_layer_target_get_view(target)), painter.limit);
    cairo_t *cr = bn_layer_target_create_context(target);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (bn_grid_get(mask, x, y))
                bn_map_trace_cell(cr, geometry, x, y);
        }
        cairo_fill(cr);
    }
    cairo_destroy(cr);
}
