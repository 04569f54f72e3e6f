#include "render/map/guides.h"

#include "model/map/objects.h"
#include "model/map/terrain.h"
#include "render/common/paint.h"

#include <math.h>

/* In the target's pixels. */
#define MIN_GRID_CELL_SIZE 9
#define MIN_RULE_CELL_SIZE 3
#define HANDLE_RADIUS 3.5
#define LABEL_HEIGHT 16
#define MAX_LABEL_WIDTH 140
/* More labels would hide the map. */
#define MAX_LABEL_COUNT 60

#define SKY_COLOUR 0xFFB4D5EAU
#define GROUND_COLOUR 0xFF4B5057U
#define SOLID_COLOUR 0xFFE01B24U
#define FLOATING_COLOUR 0xFFC061CBU
#define COST_COLOUR 0xFFFF9A1FU
#define EFFECT_COLOUR 0xFFF8E45CU

static const uint32_t water_colours[] = {0xFFF6F5F4, 0xFF9BEBFF, 0xFF3FB5FF, 0xFF1565E8,
                                         0xFF16209C};

static double get_scale(cairo_t *cr)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    return matrix.xx;
}

static BnBounds get_clip_bounds(cairo_t *cr)
{
    BnBounds view;
    cairo_clip_extents(cr, &view.left, &view.top, &view.right, &view.bottom);
    return view;
}

static BnRect get_visible_cells(cairo_t *cr, const BnMap *map)
{
    const BnRect cells = bn_geometry_get_cells_in_box(&map->geometry, get_clip_bounds(cr));
    return map->infinite ? cells : bn_rect_intersect(cells, map->area);
}

static double get_cell_size(cairo_t *cr, const BnGeometry *geometry)
{
    return MIN(geometry->tile_width, geometry->tile_height) * get_scale(cr);
}

/* Adds `point` to the path, snapped to a device pixel's corner plus `pixel_offset`. */
static void add_snapped_point(cairo_t *cr, BnPosition point, double pixel_offset)
{
    cairo_user_to_device(cr, &point.x, &point.y);
    point = (BnPosition){round(point.x) + pixel_offset, round(point.y) + pixel_offset};
    cairo_device_to_user(cr, &point.x, &point.y);
    cairo_line_to(cr, point.x, point.y);
}

void bn_map_draw_backdrop(cairo_t *cr, const BnMap *map)
{
    const BnGeometry *geometry = &map->geometry;
    const BnRect cells = get_visible_cells(cr, map);
    const BnBounds box = bn_geometry_get_box(geometry, cells);
    for (int i = 0; i < 4; i++) {
        const bool right = i == 1 || i == 2;
        const BnPosition corner = {right ? box.right : box.left, i < 2 ? box.top : box.bottom};
        add_snapped_point(cr,
                          bn_geometry_has_hex_layout(geometry)
                              ? corner
                              : bn_geometry_get_corner(geometry, cells.x + right * cells.width,
                                                       cells.y + (i >= 2) * cells.height),
                          0);
    }
    bn_paint_set_colour(cr, map->background             ? map->background
                            : map->view == BN_VIEW_SIDE ? SKY_COLOUR
                                                        : GROUND_COLOUR);
    if (bn_rect_is_empty(cells))
        cairo_new_path(cr);
    cairo_fill(cr);
}

/* Strokes the path, with a width in the target's pixels. */
static void stroke_path(cairo_t *cr, uint32_t colour, double opacity, double width)
{
    cairo_set_line_width(cr, width / get_scale(cr));
    bn_paint_set_colour(cr, bn_colour_fade(colour, opacity));
    cairo_stroke(cr);
}

static void draw_grid_line(cairo_t *cr, BnPosition from, BnPosition to, double opacity)
{
    add_snapped_point(cr, from, 0.5);
    add_snapped_point(cr, to, 0.5);
    stroke_path(cr, 0xFF000000U, opacity, 1);
}

void bn_map_draw_grid(cairo_t *cr, const BnMap *map)
{
    const BnGeometry *geometry = &map->geometry;
    const bool hex_layout = bn_geometry_has_hex_layout(geometry);
    const double size = get_cell_size(cr, geometry) / (hex_layout ? 2 : 1);
    const double opacity = MIN(0.2, size / 100);
    const BnRect cells = get_visible_cells(cr, map);
    const int right = cells.x + cells.width;
    const int bottom = cells.y + cells.height;
    if (size < MIN_GRID_CELL_SIZE || bn_rect_is_empty(cells))
        return;
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    for (int y = cells.y; hex_layout && y < bottom; y++) {
        for (int x = cells.x; x < right; x++)
            bn_map_trace_cell(cr, geometry, x, y);
        stroke_path(cr, 0xFF000000U, opacity, 1);
    }
    for (int x = cells.x; !hex_layout && x <= right; x++)
        draw_grid_line(cr, bn_geometry_get_corner(geometry, x, cells.y),
                       bn_geometry_get_corner(geometry, x, bottom), opacity);
    for (int y = cells.y; !hex_layout && y <= bottom; y++)
        draw_grid_line(cr, bn_geometry_get_corner(geometry, cells.x, y),
                       bn_geometry_get_corner(geometry, right, y), opacity);
    cairo_restore(cr);
}

/* Returns the colour of the highest-priority rule, or 0. */
static uint32_t get_rule_colour(const BnTileRules *rules)
{
    if (rules->solid)
        return rules->floating ? FLOATING_COLOUR : SOLID_COLOUR;
    if (rules->effect)
        return EFFECT_COLOUR;
    if (rules->water)
        return water_colours[rules->water];
    return rules->cost > 1 ? COST_COLOUR : 0;
}

void bn_map_draw_rules(cairo_t *cr, const BnMap *map)
{
    const BnRect cells = bn_rect_intersect(get_visible_cells(cr, map), map->area);
    if (get_cell_size(cr, &map->geometry) < MIN_RULE_CELL_SIZE)
        return;
    g_autoptr(GHashTable) masks =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)bn_grid_free);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const BnTileRules rules = bn_map_get_cell_rules(map, x, y);
            gpointer colour = GUINT_TO_POINTER(get_rule_colour(&rules));
            if (colour && !g_hash_table_contains(masks, colour))
                g_hash_table_insert(masks, colour, bn_grid_new());
            if (colour)
                bn_grid_set(g_hash_table_lookup(masks, colour), x, y, 1);
        }
    }
    GHashTableIter iter;
    gpointer colour;
    gpointer mask;
    g_hash_table_iter_init(&iter, masks);
    while (g_hash_table_iter_next(&iter, &colour, &mask)) {
        bn_paint_set_colour(cr, bn_colour_fade(GPOINTER_TO_UINT(colour), 0.55));
        bn_map_fill_cells(cr, &map->geometry, mask);
    }
}

/* Strokes the path with a white outline, which contrasts with any background. */
static void stroke_selection(cairo_t *cr)
{
    cairo_set_line_width(cr, 3.5 / get_scale(cr));
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke_preserve(cr);
    stroke_path(cr, BN_MAP_SELECTION_COLOUR, 1, 1.5);
}

static void draw_handles(cairo_t *cr, const BnMapSession *session)
{
    const double pixel = 1 / get_scale(cr);
    const double radius = HANDLE_RADIUS * pixel;
    g_autoptr(GArray) handles = bn_map_session_list_handles(session, pixel);
    for (guint i = 0; i < handles->len; i++) {
        const BnMapHandle *handle = &g_array_index(handles, BnMapHandle, i);
        if (handle->kind == BN_MAP_HANDLE_RESIZE)
            cairo_rectangle(cr, handle->point.x - radius, handle->point.y - radius, 2 * radius,
                            2 * radius);
        else
            cairo_arc(cr, handle->point.x, handle->point.y,
                      handle->kind == BN_MAP_HANDLE_ROTATE ? 1.5 * radius : radius, 0, 2 * G_PI);
        bn_paint_set_colour(cr, handle->kind == BN_MAP_HANDLE_ROTATE ? EFFECT_COLOUR : ~0U);
        cairo_fill_preserve(cr);
        stroke_path(cr, 0xFF1A3A66U, 1, 1);
    }
}

/* Returns whether the object has a label in view. */
static bool draw_label(cairo_t *cr, const BnGeometry *geometry, const BnMapObject *object)
{
    const char *text = *object->name ? object->name : object->class_name;
    const BnBounds extent = bn_map_object_get_extent(geometry, object);
    if (!*text || !object->visible || !bn_bounds_overlap(get_clip_bounds(cr), extent))
        return false;
    const BnTextStyle style = {.size = 11, .colour = BN_WHITE, .max_width = MAX_LABEL_WIDTH};
    const double width = bn_paint_measure_text(text, &style);
    BnPosition position = {(extent.left + extent.right) / 2, extent.bottom};
    cairo_save(cr);
    cairo_user_to_device(cr, &position.x, &position.y);
    cairo_identity_matrix(cr);
    cairo_translate(cr, round(position.x - width / 2), round(position.y + LABEL_HEIGHT));
    bn_paint_add_rounded_rect(cr, (BnArea){-4, -LABEL_HEIGHT / 2.0, width + 8, LABEL_HEIGHT}, 4);
    bn_paint_set_colour(cr, BN_PANEL);
    cairo_fill(cr);
    bn_paint_text(cr, text, (BnPosition){0, 0}, &style);
    cairo_restore(cr);
    return true;
}

void bn_map_draw_labels(cairo_t *cr, const BnMapSession *session)
{
    const BnLayer *layer = bn_map_session_get_layer(session);
    const GArray *objects = layer && layer->visible ? layer->objects : NULL;
    int label_count = 0;
    for (guint i = 0; objects && i < objects->len && label_count < MAX_LABEL_COUNT; i++)
        label_count +=
            draw_label(cr, &session->map->geometry, &g_array_index(objects, BnMapObject, i));
    if (session->hovered)
        draw_label(cr, &session->map->geometry, session->hovered);
}

void bn_map_draw_session(BnMapRenderer *renderer, cairo_t *cr, const BnMapSession *session)
{
    const BnGeometry *geometry = &session->map->geometry;
    const BnLayer *layer = bn_map_session_get_layer(session);
    if (!layer)
        return;
    bn_paint_set_colour(cr, bn_colour_fade(BN_MAP_SELECTION_COLOUR, 0.45));
    if (session->selection)
        bn_map_fill_cells(cr, geometry, session->selection);
    if (session->preview) {
        BnMap preview_map = *session->map;
        preview_map.tilesets = session->stamp->tilesets;
        bn_map_draw_cells(renderer, cr, &preview_map, layer, session->preview);
    }
    cairo_set_source_rgba(cr, 1, 1, 1, 0.35);
    if (session->highlight)
        bn_map_fill_cells(cr, geometry, session->highlight);

    if (session->hovered) {
        bn_map_trace_object(cr, geometry, session->hovered);
        stroke_path(cr, ~0U, 0.9, 1.5);
    }
    g_autoptr(GPtrArray) objects = bn_layer_list_objects(layer, session->objects);
    for (guint i = 0; i < objects->len; i++) {
        if (bn_bounds_overlap(get_clip_bounds(cr),
                              bn_map_object_get_extent(geometry, objects->pdata[i])))
            bn_map_trace_object(cr, geometry, objects->pdata[i]);
        stroke_selection(cr);
    }
    for (guint i = 0; session->path && i < session->path->len; i++)
        add_snapped_point(cr, g_array_index(session->path, BnPosition, i), 0.5);
    stroke_selection(cr);
    draw_handles(cr, session);
}

static void fill_marker(cairo_t *cr, uint32_t colour)
{
    bn_paint_set_colour(cr, colour);
    cairo_fill_preserve(cr);
    stroke_path(cr, 0xFF000000U, 0.8, 1);
}

void bn_draw_rule_markers(cairo_t *cr, const BnTileRules *rules)
{
    const double size = 0.2;
    const double start = 0.06;
    const double end = 1 - start - size;
    if (rules->set_mask & 1U << BN_RULE_SOLID) {
        cairo_rectangle(cr, start, start, size, size);
        fill_marker(cr, !rules->solid     ? water_colours[0]
                        : rules->floating ? FLOATING_COLOUR
                                          : SOLID_COLOUR);
    }
    if (rules->set_mask & 1U << BN_RULE_WATER) {
        cairo_arc(cr, end + size / 2, start + size / 2, size * 0.55, 0, 2 * G_PI);
        fill_marker(cr, water_colours[rules->water]);
    }
    if (rules->set_mask & 1U << BN_RULE_COST) {
        cairo_move_to(cr, start, end + size);
        cairo_rel_line_to(cr, size / 2, -size);
        cairo_rel_line_to(cr, size / 2, size);
        cairo_close_path(cr);
        fill_marker(cr, COST_COLOUR);
    }
    if (rules->set_mask & 1U << BN_RULE_EFFECT) {
        for (int i = 0; i < 4; i++)
            cairo_line_to(cr, end + size * (0.5 + 0.65 * cos(i * G_PI_2)),
                          end + size * (0.5 + 0.65 * sin(i * G_PI_2)));
        cairo_close_path(cr);
        fill_marker(cr, EFFECT_COLOUR);
    }
}

void bn_draw_wang_markers(cairo_t *cr, const BnWangSet *set, BnWangId id)
{
    for (int point = 0; point < BN_WANG_POINTS; point++) {
        if (!id.colours[point])
            continue;
        const BnCell offset = bn_wang_get_point_offset(point);
        cairo_arc(cr, 0.17 + offset.x * 0.33, 0.17 + offset.y * 0.33, 0.13, 0, 2 * G_PI);
        bn_paint_set_colour(
            cr, g_array_index(set->colours, BnWangColour, id.colours[point] - 1).colour);
        cairo_fill_preserve(cr);
        stroke_path(cr, ~0U, 0.9, 1.2);
    }
}

void bn_draw_animation_marker(cairo_t *cr, bool animated, bool selected)
{
    if (animated) {
        cairo_move_to(cr, 0.68, 0.64);
        cairo_line_to(cr, 0.94, 0.79);
        cairo_line_to(cr, 0.68, 0.94);
        cairo_close_path(cr);
        fill_marker(cr, ~0U);
    }
    if (selected) {
        cairo_rectangle(cr, 0.04, 0.04, 0.92, 0.92);
        stroke_selection(cr);
    }
}
