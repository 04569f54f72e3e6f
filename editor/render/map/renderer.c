#include "render/map/renderer.h"

#include "render/common/paint.h"
#include "render/common/raster.h"
#include "render/map/layers.h"

#include <math.h>
#include <string.h>

#define DIMMED_OPACITY 0.3

/* The part of a context's target that is to be drawn, in whole pixels. */
typedef struct {
    BnRect area;
    BnPosition scale;
    BnPosition origin; /* Of user space, from the area's corner. */
    BnPosition density;
} Viewport;

struct BnMapRenderer {
    BnSprites *sprites;
    /* The last frame, and its cache key. */
    cairo_surface_t *frame;
    BnMap *map;
    Viewport viewport;
    BnMapStyle style;
    bool has_tiny_cells;
    int64_t valid_from_ms;
    int64_t next_change_ms;
};

BnMapRenderer *bn_map_renderer_new(void)
{
    BnMapRenderer *renderer = g_new0(BnMapRenderer, 1);
    renderer->sprites = bn_sprites_new();
    return renderer;
}

void bn_map_renderer_free(BnMapRenderer *renderer)
{
    bn_sprites_free(renderer->sprites);
    cairo_surface_destroy(renderer->frame);
    g_clear_pointer(&renderer->map, bn_map_unref);
    g_free(renderer);
}

void bn_map_trace_cell(cairo_t *cr, const BnGeometry *geometry, int x, int y)
{
    BnPosition corners[BN_CELL_MAX_CORNERS];
    const int count = bn_geometry_get_outline(geometry, x, y, corners);
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
}

BnBounds bn_layer_target_get_view(const BnLayerTarget *target)
{
    const double width = cairo_image_surface_get_width(target->surface);
    const double height = cairo_image_surface_get_height(target->surface);
    return (BnBounds){-target->origin.x / target->scale.x, -target->origin.y / target->scale.y,
                      (width - target->origin.x) / target->scale.x,
                      (height - target->origin.y) / target->scale.y};
}

cairo_t *bn_layer_target_create_context(const BnLayerTarget *target)
{
    cairo_t *cr = cairo_create(target->surface);
    cairo_translate(cr, target->origin.x, target->origin.y);
    cairo_scale(cr, target->scale.x, target->scale.y);
    return cr;
}

static void draw_image_layer(BnMapPass *pass, const BnLayerTarget *target, const BnLayer *layer)
{
    if (!layer->image.path && !layer->image.file)
        return;
    const BnImageRegion region = bn_sprites_get_image(pass->sprites, &layer->image);
    const bool uses_declared_size =
        region.missing && layer->image.width > 0 && layer->image.height > 0;
    const double width = uses_declared_size ? layer->image.width : region.part.width;
    const double height = uses_declared_size ? layer->image.height : region.part.height;
    const BnPosition size = {width * target->scale.x, height * target->scale.y};
    const BnSprite *sprite = bn_sprites_get_scalable(
        pass->sprites, &region, 0, bn_colour_fade(layer->tint, layer->opacity), size.x, size.y);

    const double surface_width = cairo_image_surface_get_width(target->surface);
    const double surface_height = cairo_image_surface_get_height(target->surface);
    const BnPosition corner = {floor(target->origin.x + 0.5), floor(target->origin.y + 0.5)};
    const double x = layer->repeat_x ? fmod(corner.x, size.x) : corner.x;
    const double y = layer->repeat_y ? fmod(corner.y, size.y) : corner.y;
    const BnBounds box = {layer->repeat_x ? 0 : MAX(x, 0), layer->repeat_y ? 0 : MAX(y, 0),
                          layer->repeat_x ? surface_width : MIN(round(x + size.x), surface_width),
                          layer->repeat_y ? surface_height
                                          : MIN(round(y + size.y), surface_height)};
    if (box.left >= box.right || box.top >= box.bottom)
        return;
    cairo_t *cr = cairo_create(target->surface);
    cairo_rectangle(cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size.x / sprite->width, size.y / sprite->height);
    bn_sprite_fill(sprite, cr,
                   layer->repeat_x || layer->repeat_y ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
    cairo_destroy(cr);
}

static void draw_layer(BnMapPass *pass, const BnLayerTarget *target, const BnLayer *layer)
{
    if (layer->kind == BN_LAYER_TILES)
        bn_draw_tile_layer(pass, target, layer);
    else if (layer->kind == BN_LAYER_IMAGE)
        draw_image_layer(pass, target, layer);
    else if (layer->kind == BN_LAYER_OBJECTS && pass->style->objects)
        bn_draw_object_layer(pass, target, layer);
}

static void draw_blended_layer(BnMapPass *pass, const BnLayerTarget *target, const BnLayer *layer)
{
    /* In the order of bn_blend_names. */
    static const cairo_operator_t operators[] = {
        CAIRO_OPERATOR_OVER,       CAIRO_OPERATOR_ADD,         CAIRO_OPERATOR_MULTIPLY,
        CAIRO_OPERATOR_SCREEN,     CAIRO_OPERATOR_OVERLAY,     CAIRO_OPERATOR_DARKEN,
        CAIRO_OPERATOR_LIGHTEN,    CAIRO_OPERATOR_COLOR_DODGE, CAIRO_OPERATOR_COLOR_BURN,
        CAIRO_OPERATOR_HARD_LIGHT, CAIRO_OPERATOR_SOFT_LIGHT,  CAIRO_OPERATOR_DIFFERENCE,
        CAIRO_OPERATOR_EXCLUSION,
    };
    BnLayerTarget intermediate = *target;
    intermediate.surface = bn_raster_new(cairo_image_surface_get_width(target->surface),
                                         cairo_image_surface_get_height(target->surface), NULL);
    if (!intermediate.surface)
        return;
    draw_layer(pass, &intermediate, layer);
    cairo_t *cr = cairo_create(target->surface);
    cairo_set_source_surface(cr, intermediate.surface, 0, 0);
    cairo_set_operator(cr, operators[layer->blend]);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(intermediate.surface);
}

static bool is_dimmed(const BnLayer *layer, const BnMapStyle *style)
{
    const BnNode *node = style->highlighted_layer ? layer->node : NULL;
    while (node && node != style->highlighted_layer)
        node = node->parent;
    return node != style->highlighted_layer;
}

static BnMapPass begin_pass(BnSprites *sprites, const BnLayerTarget *frame_target, const BnMap *map,
                            const BnMapStyle *style, int64_t time_ms)
{
    bn_sprites_trim(sprites);
    return (BnMapPass){sprites, map,
                       style,   bn_has_tiny_cells(frame_target, &map->geometry, map->area),
                       time_ms, G_MAXINT64};
}

/* Returns `frame_target` with the offset and parallax of `layer` applied. */
static BnLayerTarget get_layer_target(const BnMapPass *pass, const BnLayerTarget *frame_target,
                                      const BnLayer *layer)
{
    const BnBounds view = bn_layer_target_get_view(frame_target);
    const BnPosition centre = bn_bounds_get_centre(view);
    const BnPosition shift =
        pass->style->parallax ? bn_map_get_layer_offset(pass->map, layer, centre) : layer->offset;
    return (BnLayerTarget){frame_target->surface,
                           frame_target->scale,
                           {frame_target->origin.x + shift.x * frame_target->scale.x,
                            frame_target->origin.y + shift.y * frame_target->scale.y}};
}

/* Draws on `surface` the part of `frame_target` whose top left is `corner`. */
static void draw_layers(BnMapPass *pass, const BnLayerTarget *frame_target,
                        cairo_surface_t *surface, BnCell corner)
{
    for (int i = 0; i < pass->map->layer_count; i++) {
        BnLayer layer = pass->map->layers[i];
        layer.opacity *= is_dimmed(&layer, pass->style) ? DIMMED_OPACITY : 1;
        const BnPosition origin = get_layer_target(pass, frame_target, &layer).origin;
        const BnLayerTarget target = {
            surface, frame_target->scale, {origin.x - corner.x, origin.y - corner.y}};
        if (layer.visible && layer.kind != BN_LAYER_GROUP)
            (layer.blend ? draw_blended_layer : draw_layer)(pass, &target, &layer);
    }
}

/* Returns the pixels inside the clip, and inside `limit` unless that is NULL. */
static Viewport get_viewport(cairo_t *cr, const BnBounds *limit)
{
    Viewport viewport;
    cairo_matrix_t matrix;
    BnBounds box;
    cairo_surface_get_device_scale(cairo_get_target(cr), &viewport.density.x, &viewport.density.y);
    cairo_get_matrix(cr, &matrix);
    cairo_clip_extents(cr, &box.left, &box.top, &box.right, &box.bottom);
    if (limit)
        box = (BnBounds){
            CLAMP(limit->left, box.left, box.right), CLAMP(limit->top, box.top, box.bottom),
            CLAMP(limit->right, box.left, box.right), CLAMP(limit->bottom, box.top, box.bottom)};
    viewport.scale = (BnPosition){matrix.xx * viewport.density.x, matrix.yy * viewport.density.y};
    /* With an integer origin, a tile covers the same pixels at any pan offset. */
    const BnPosition origin = {round(matrix.x0 * viewport.density.x),
                               round(matrix.y0 * viewport.density.y)};
    const BnPosition exact_origin = {matrix.x0 * viewport.density.x,
                                     matrix.y0 * viewport.density.y};
    const int left = (int)round(box.left * viewport.scale.x + exact_origin.x);
    const int top = (int)round(box.top * viewport.scale.y + exact_origin.y);
    viewport.area =
        (BnRect){left, top, (int)round(box.right * viewport.scale.x + exact_origin.x) - left,
                 (int)round(box.bottom * viewport.scale.y + exact_origin.y) - top};
    viewport.origin = (BnPosition){origin.x - left, origin.y - top};
    return viewport;
}

/* The result's surface is NULL if the viewport is empty or too large. */
static BnLayerTarget create_target(const Viewport *viewport)
{
    const BnRect area = viewport->area;
    return (BnLayerTarget){bn_rect_is_empty(area) ? NULL
                                                  : bn_raster_new(area.width, area.height, NULL),
                           viewport->scale, viewport->origin};
}

/* Transforms user space to the viewport's pixels. The caller calls cairo_restore(). */
static void push_viewport_transform(cairo_t *cr, const Viewport *viewport)
{
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_scale(cr, 1 / viewport->density.x, 1 / viewport->density.y);
    cairo_translate(cr, viewport->area.x, viewport->area.y);
}

/* Returns whether the last frame is valid, except for changed cells and a pan. */
static bool can_reuse_frame(const BnMapRenderer *renderer, const BnMapPass *pass,
                            const Viewport *viewport)
{
    const Viewport *previous = &renderer->viewport;
    const BnMapStyle *previous_style = &renderer->style;
    const BnMapStyle *style = pass->style;
    const bool panned =
        previous->origin.x != viewport->origin.x || previous->origin.y != viewport->origin.y;
    bool has_parallax_shift = false;
    for (int i = 0; panned && style->parallax && i < pass->map->layer_count; i++)
        has_parallax_shift |=
            pass->map->layers[i].parallax.x != 1 || pass->map->layers[i].parallax.y != 1;
    return renderer->map && renderer->map->tilesets == pass->map->tilesets && !has_parallax_shift &&
           pass->time_ms >= renderer->valid_from_ms && pass->time_ms < renderer->next_change_ms &&
           renderer->has_tiny_cells == pass->has_tiny_cells &&
           fabs(previous->origin.x - viewport->origin.x) < viewport->area.width &&
           fabs(previous->origin.y - viewport->origin.y) < viewport->area.height &&
           previous->scale.x == viewport->scale.x && previous->scale.y == viewport->scale.y &&
           previous_style->objects == style->objects && previous_style->shapes == style->shapes &&
           previous_style->parallax == style->parallax &&
           previous_style->highlighted_layer == style->highlighted_layer &&
           previous_style->hides == style->hides && previous_style->hides_data == style->hides_data;
}

static uint32_t *get_pixel_address(cairo_surface_t *surface, int x, int y)
{
    return (uint32_t *)cairo_image_surface_get_data(surface) +
           (ptrdiff_t)y * cairo_image_surface_get_width(surface) + x;
}

/* Copies the pixels of `source` from `corner` to `area` of `destination`. The two may be one
 * surface. */
static void copy_area(cairo_surface_t *destination, BnRect area, cairo_surface_t *source,
                      BnCell corner)
{
    cairo_surface_flush(source);
    cairo_surface_flush(destination);
    for (int i = 0; i < area.height; i++) {
        const int row = area.y > corner.y ? area.height - 1 - i : i;
        memmove(get_pixel_address(destination, area.x, area.y + row),
                get_pixel_address(source, corner.x, corner.y + row), area.width * sizeof(uint32_t));
    }
    cairo_surface_mark_dirty(destination);
}

static void redraw_area(BnMapPass *pass, const BnLayerTarget *frame_target, BnRect area)
{
    cairo_surface_t *part =
        bn_rect_is_empty(area) ? NULL : bn_raster_new(area.width, area.height, NULL);
    if (!part)
        return;
    draw_layers(pass, frame_target, part, (BnCell){area.x, area.y});
    copy_area(frame_target->surface, area, part, (BnCell){0});
    cairo_surface_destroy(part);
}

/* Returns the pixels of `frame` affected by the cells that changed since `previous`. */
static BnRect get_dirty_area(const BnMapPass *pass, const BnLayerTarget *frame_target,
                             const BnMap *previous, BnRect frame)
{
    const double overhang = bn_map_get_tile_overhang(previous);
    BnRect area = {0};
    for (int i = 0; previous != pass->map && i < previous->layer_count; i++) {
        const BnLayer *layer = &pass->map->layers[i];
        const BnRect cells =
            layer->cells ? bn_grid_get_unshared_area(previous->layers[i].cells, layer->cells)
                         : (BnRect){0};
        if (bn_rect_is_empty(cells))
            continue;
        const BnPosition origin = get_layer_target(pass, frame_target, layer).origin;
        const BnBounds box = bn_geometry_get_box(&previous->geometry, cells);
        const int left =
            CLAMP((box.left - overhang) * frame_target->scale.x + origin.x - 1, 0, frame.width);
        const int top =
            CLAMP((box.top - overhang) * frame_target->scale.y + origin.y - 1, 0, frame.height);
        const int right =
            CLAMP((box.right + overhang) * frame_target->scale.x + origin.x + 2, 0, frame.width);
        const int bottom =
            CLAMP((box.bottom + overhang) * frame_target->scale.y + origin.y + 2, 0, frame.height);
        area = bn_rect_union(area, (BnRect){left, top, right - left, bottom - top});
    }
    return area;
}

/* Scrolls the last frame, and draws only the newly exposed and the changed areas. */
static void update_frame_incrementally(const BnMapRenderer *renderer, BnMapPass *pass,
                                       const BnLayerTarget *frame_target)
{
    const BnRect frame = {0, 0, renderer->viewport.area.width, renderer->viewport.area.height};
    const int x = (int)(frame_target->origin.x - renderer->viewport.origin.x);
    const int y = (int)(frame_target->origin.y - renderer->viewport.origin.y);
    const BnRect retained = bn_rect_intersect(frame, (BnRect){x, y, frame.width, frame.height});
    if (x != 0 || y != 0)
        copy_area(frame_target->surface, retained, frame_target->surface,
                  (BnCell){retained.x - x, retained.y - y});
    pass->next_change_ms = renderer->next_change_ms;
    redraw_area(pass, frame_target, (BnRect){x > 0 ? 0 : retained.width, 0, abs(x), frame.height});
    redraw_area(pass, frame_target,
                (BnRect){retained.x, y > 0 ? 0 : retained.height, retained.width, abs(y)});
    redraw_area(pass, frame_target, get_dirty_area(pass, frame_target, renderer->map, frame));
}

static void update_frame(BnMapRenderer *renderer, BnMap *map, const Viewport *viewport,
                         const BnMapStyle *style, int64_t time_ms)
{
    const BnRect area = viewport->area;
    g_autoptr(BnMap) previous = renderer->map;
    const bool resized = !renderer->frame || area.width != renderer->viewport.area.width ||
                         area.height != renderer->viewport.area.height;
    if (resized) {
        cairo_surface_destroy(renderer->frame);
        renderer->frame = create_target(viewport).surface;
    }
    const BnLayerTarget frame_target = {renderer->frame, viewport->scale, viewport->origin};
    BnMapPass pass = {.next_change_ms = G_MAXINT64};
    if (frame_target.surface)
        pass = begin_pass(renderer->sprites, &frame_target, map, style, time_ms);
    if (!resized && can_reuse_frame(renderer, &pass, viewport)) {
        update_frame_incrementally(renderer, &pass, &frame_target);
    } else if (frame_target.surface) {
        cairo_surface_flush(frame_target.surface);
        memset(get_pixel_address(frame_target.surface, 0, 0), 0,
               (size_t)area.width * area.height * sizeof(uint32_t));
        cairo_surface_mark_dirty(frame_target.surface);
        draw_layers(&pass, &frame_target, frame_target.surface, (BnCell){0});
    }
    *renderer = (BnMapRenderer){renderer->sprites,
                                frame_target.surface,
                                bn_map_ref(map),
                                *viewport,
                                *style,
                                pass.has_tiny_cells,
                                pass.next_change_ms == G_MAXINT64 ? 0 : time_ms,
                                pass.next_change_ms};
}

static int64_t seconds_to_milliseconds(double seconds)
{
    return (int64_t)(CLAMP(seconds, 0, 1e12) * 1000);
}

double bn_map_draw(BnMapRenderer *renderer, cairo_t *cr, BnMap *map, const BnMapStyle *style)
{
    const Viewport viewport = get_viewport(cr, NULL);
    update_frame(renderer, map, &viewport, style, seconds_to_milliseconds(style->seconds));
    if (renderer->frame) {
        push_viewport_transform(cr, &viewport);
        cairo_set_source_surface(cr, renderer->frame, 0, 0);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    return renderer->next_change_ms == G_MAXINT64 ? INFINITY : renderer->next_change_ms / 1000.0;
}

/* Returns the pixels that `cells` covers, grown by `margin` map pixels. */
static Viewport get_cells_viewport(cairo_t *cr, const BnGeometry *geometry, const BnGrid *cells,
                                   double margin)
{
    const BnBounds box = bn_geometry_get_box(geometry, bn_grid_get_bounds(cells));
    return get_viewport(cr, &(BnBounds){box.left - margin, box.top - margin, box.right + margin,
                                        box.bottom + margin});
}

void bn_map_draw_cells(BnMapRenderer *renderer, cairo_t *cr, const BnMap *map, const BnLayer *layer,
                       const BnGrid *cells)
{
    const Viewport viewport =
        get_cells_viewport(cr, &map->geometry, cells, bn_map_get_tile_overhang(map));
    const BnLayerTarget target = create_target(&viewport);
    if (!target.surface)
        return;
    BnLayer preview = *layer;
    preview.cells = (BnGrid *)cells;
    preview.opacity = 0.75;
    BnMapPass pass = begin_pass(renderer->sprites, &target, map, NULL, 0);
    bn_draw_tile_layer(&pass, &target, &preview);
    push_viewport_transform(cr, &viewport);
    cairo_set_source_surface(cr, target.surface, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(target.surface);
}

void bn_map_fill_cells(cairo_t *cr, const BnGeometry *geometry, const BnGrid *mask)
{
    const Viewport viewport = get_cells_viewport(cr, geometry, mask, 0);
    const BnLayerTarget target = create_target(&viewport);
    if (!target.surface)
        return;
    bn_draw_cell_mask(&target, geometry, mask);
    push_viewport_transform(cr, &viewport);
    cairo_mask_surface(cr, target.surface, 0, 0);
    cairo_restore(cr);
    cairo_surface_destroy(target.surface);
}

void bn_map_draw_tile(BnMapRenderer *renderer, cairo_t *cr, const BnTileset *tileset, uint32_t tile,
                      BnBounds box)
{
    bn_sprites_trim(renderer->sprites);
    const BnImageRegion region =
        bn_sprites_get_tile(renderer->sprites, tileset, tile & BN_GID_MASK);
    bn_sprites_draw(renderer->sprites, cr, &region, tile, ~0U, bn_image_region_fit(&region, box));
}

BnBounds bn_map_get_image_bounds(const BnMap *map)
{
    BnBounds cells = bn_geometry_get_box(&map->geometry, map->area);
    if (map->geometry.orientation == BN_ISOMETRIC) {
        /* tmxrasterizer starts here, even where that cuts off a part of an infinite map. */
        const double left = (double)(map->area.x + map->area.y) * map->geometry.tile_width / 2;
        cells.right += left - cells.left;
        cells.left = left;
    }
    cells = (BnBounds){trunc(cells.left), trunc(cells.top),
                       trunc(cells.left) + floor(cells.right - cells.left),
                       trunc(cells.top) + floor(cells.bottom - cells.top)};
    BnBounds box = cells;
    for (int i = 0; i < map->layer_count; i++) {
        const BnLayer *layer = &map->layers[i];
        if (layer->kind == BN_LAYER_GROUP)
            continue;
        box = (BnBounds){MIN(box.left, cells.left + floor(layer->offset.x)),
                         MIN(box.top, cells.top + floor(layer->offset.y)),
                         MAX(box.right, cells.right + ceil(layer->offset.x)),
                         MAX(box.bottom, cells.bottom + ceil(layer->offset.y))};
    }
    return box;
}

cairo_surface_t *bn_map_render(BnMap *map, double scale, double seconds, GError **error)
{
    g_autoptr(BnMapRenderer) renderer = bn_map_renderer_new();
    const BnBounds box = bn_map_get_image_bounds(map);
    const BnLayerTarget target = {bn_raster_new(floor((box.right - box.left) * scale),
                                                floor((box.bottom - box.top) * scale), error),
                                  {scale, scale},
                                  {-box.left * scale, -box.top * scale}};
    if (!target.surface)
        return NULL;
    const BnMapStyle style = {.objects = true, .shapes = true};
    BnMapPass pass =
        begin_pass(renderer->sprites, &target, map, &style, seconds_to_milliseconds(seconds));
    draw_layers(&pass, &target, target.surface, (BnCell){0});
    return target.surface;
}
