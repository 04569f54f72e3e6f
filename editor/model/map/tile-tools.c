#include "model/map/layer-edits.h"
#include "model/map/regions.h"
#include "model/map/session-private.h"
#include "model/map/wang-brush.h"
#include "model/map/wang.h"

#include <glib/gi18n.h>
#include <math.h>

/* On an infinite map, the maximum distance of a shape or selection from the press, in cells. */
#define MAX_DRAG_CELLS 4096
/* On a larger map a flood fill is too slow to recompute at each pointer move. */
#define MAX_FILL_PREVIEW_CELLS (512 * 512)

BnRect bn_map_session_get_fill_bounds(const BnMapSession *session)
{
    return bn_rect_intersect(session->map->area, bn_map_session_get_layer(session)->limit);
}

static BnRect get_dragged_area(const BnMapSession *session, const BnMapInput *input, bool square)
{
    const BnCell from = bn_map_session_find_cell(session, &session->gesture->start);
    const BnCell to = bn_map_session_find_cell(session, input);
    const BnRect size = session->map->infinite ? (BnRect){0} : session->map->area;
    const int max_distance = MAX(MAX_DRAG_CELLS, MAX(size.width, size.height));
    int dx = CLAMP(to.x - from.x, -max_distance, max_distance);
    int dy = CLAMP(to.y - from.y, -max_distance, max_distance);
    if (square) {
        const int side = MAX(abs(dx), abs(dy));
        dx = dx < 0 ? -side : side;
        dy = dy < 0 ? -side : side;
    }
    return bn_rect_from_corners(from, (BnCell){from.x + dx, from.y + dy});
}

static BnRect get_brush_area(const BnMapSession *session, BnCell cell)
{
    const int size = session->brush_size;
    return (BnRect){cell.x - (size - 1) / 2, cell.y - (size - 1) / 2, size, size};
}

/* Stamps `cells` along a line. */
static void stamp_line(const BnMapSession *session, const BnStamp *stamp, BnGrid *cells,
                       BnCell from, BnCell to)
{
    g_autoptr(GArray) line = bn_region_trace_line(&session->map->geometry, from, to);
    g_autoptr(BnGrid) region = bn_grid_new();
    const bool is_single_tile = bn_rect_equal(bn_grid_get_bounds(stamp->cells),
                                              (BnRect){stamp->handle.x, stamp->handle.y, 1, 1});
    for (guint i = 0; i < line->len; i++) {
        const BnCell cell = g_array_index(line, BnCell, i);
        if (session->random || is_single_tile) {
            bn_grid_set(region, cell.x, cell.y, 1);
        } else {
            g_autoptr(BnGrid) placed = bn_stamp_place(stamp, &session->map->geometry, cell);
            bn_region_overlay(cells, placed);
        }
    }
    bn_stamp_fill_region(stamp, cells, region, session->random, session->seed);
}

typedef struct {
    GPtrArray *sets;
    BnWangCanvas canvas;
} TerrainBrush;

static void terrain_brush_clear(TerrainBrush *terrain)
{
    g_clear_pointer(&terrain->sets, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TerrainBrush, terrain_brush_clear)

/* The result's `canvas.set` is NULL where the map lacks the selected terrain. */
static TerrainBrush find_terrain_brush(const BnMapSession *session)
{
    const BnNode *owner = session->terrain_set;
    while (owner && !bn_node_is(owner, "tileset"))
        owner = owner->parent;
    TerrainBrush terrain = {
        .canvas = {.limit = bn_map_session_get_layer(session)->limit, .seed = session->seed}};
    for (guint i = 0; owner && !terrain.sets && i < session->map->tilesets->len; i++) {
        const BnMapTileset *entry = &g_array_index(session->map->tilesets, BnMapTileset, i);
        terrain.sets = entry->tileset->node == owner ? bn_wang_list_sets(entry->tileset) : NULL;
        terrain.canvas.first_gid = entry->first_gid;
    }
    for (guint i = 0; terrain.sets && i < terrain.sets->len; i++) {
        const BnWangSet *set = terrain.sets->pdata[i];
        if (set->node == session->terrain_set && session->terrain_colour <= (int)set->colours->len)
            terrain.canvas.set = set;
    }
    return terrain;
}

/* Adds the points, in half cells, that the terrain brush covers at a position in cells. */
static void add_brush_points(const BnMapSession *session, BnWangKind kind, BnPosition position,
                             bool covers_whole_cells, GArray *points)
{
    const BnCell cell = {(int)floor(position.x), (int)floor(position.y)};
    if (!covers_whole_cells && session->brush_size == 1) {
        const BnCell offset = bn_wang_get_point_offset(
            bn_wang_find_point(kind, position.x - cell.x, position.y - cell.y));
        g_array_append_vals(points, &(BnCell){2 * cell.x + offset.x, 2 * cell.y + offset.y}, 1);
        return;
    }
    const BnRect area = get_brush_area(session, cell);
    for (int y = 2 * area.y; y <= 2 * (area.y + area.height); y++) {
        for (int x = 2 * area.x; x <= 2 * (area.x + area.width); x++) {
            const int odd = (x & 1) + (y & 1);
            if (odd < 2 && bn_wang_uses_point(kind, !odd))
                g_array_append_vals(points, &(BnCell){x, y}, 1);
        }
    }
}

static BnPosition get_position_in_cells(const BnMapSession *session, const BnMapInput *input)
{
    const BnGeometry *geometry = &session->map->geometry;
    const BnPosition pitch = bn_geometry_get_pitch(geometry);
    const BnPosition point =
        bn_geometry_unproject(geometry, bn_map_session_get_point(session, input));
    return (BnPosition){CLAMP(point.x / pitch.x, -BN_MAP_MAX_SIDE, BN_MAP_MAX_SIDE),
                        CLAMP(point.y / pitch.y, -BN_MAP_MAX_SIDE, BN_MAP_MAX_SIDE)};
}

static void paint_terrain(const BnMapSession *session, BnGrid *cells, const BnMapInput *from,
                          const BnMapInput *to)
{
    g_auto(TerrainBrush) terrain = find_terrain_brush(session);
    if (!terrain.canvas.set || bn_geometry_has_hex_layout(&session->map->geometry))
        return;
    const BnPosition start = get_position_in_cells(session, from);
    const BnPosition end = get_position_in_cells(session, to);
    /* Short steps keep a thin diagonal stroke connected. */
    const int steps_per_cell = session->brush_size == 1 ? 16 : 2;
    const int steps = (int)ceil(steps_per_cell * MAX(fabs(end.x - start.x), fabs(end.y - start.y)));
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BnCell));
    for (int i = 0; i <= steps; i++) {
        const double fraction = steps ? (double)i / steps : 1;
        add_brush_points(session, terrain.canvas.set->kind,
                         (BnPosition){start.x + (end.x - start.x) * fraction,
                                      start.y + (end.y - start.y) * fraction},
                         to->control, points);
    }
    terrain.canvas.cells = cells;
    bn_wang_paint(&terrain.canvas, (BnCell *)points->data, (int)points->len,
                  session->terrain_colour);
}

static void pick_terrain(BnMapSession *session, const BnMapInput *input)
{
    const BnPosition position = get_position_in_cells(session, input);
    const uint32_t cell = bn_grid_get(bn_map_session_get_layer(session)->cells,
                                      (int)floor(position.x), (int)floor(position.y));
    const BnMapTileset *entry = bn_tilesets_find(session->map->tilesets, cell);
    g_autoptr(GPtrArray) sets = entry ? bn_wang_list_sets(entry->tileset) : NULL;
    session->terrain_colour = 0;
    for (guint i = 0; sets && i < sets->len && !session->terrain_colour; i++) {
        const BnWangSet *set = sets->pdata[i];
        const int point = bn_wang_find_point(set->kind, position.x - floor(position.x),
                                             position.y - floor(position.y));
        const int colour = bn_wang_get_tile_id(set, cell - entry->first_gid).colours[point];
        if (colour)
            bn_map_session_set_terrain(session, set->node, colour);
    }
}

/* Highlights the cells that the terrain brush would change. */
static void preview_terrain(BnMapSession *session, const BnMapInput *input)
{
    const BnGrid *current = bn_map_session_get_layer(session)->cells;
    g_autoptr(BnGrid) painted = bn_grid_copy(current);
    paint_terrain(session, painted, input, input);
    g_autoptr(BnGrid) patch = bn_grid_create_patch(current, painted);
    const BnRect area = patch ? bn_grid_get_extent(patch) : (BnRect){0};
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (bn_grid_get(painted, x, y) != bn_grid_get(current, x, y))
                bn_grid_set(session->highlight, x, y, 1);
        }
    }
}

static BnGrid *compute_fill_region(const BnMapSession *session, const BnGrid *cells,
                                   const BnMapInput *input)
{
    if (input->shift && session->selection)
        return bn_grid_copy(session->selection);
    return bn_region_new_flood_fill(&session->map->geometry, cells,
                                    bn_map_session_get_fill_bounds(session),
                                    bn_map_session_find_cell(session, input));
}

static void preview_fill(BnMapSession *session, const BnMapInput *input)
{
    g_autoptr(BnGrid) region =
        compute_fill_region(session, bn_map_session_get_layer(session)->cells, input);
    g_autoptr(BnGrid) inside =
        session->selection ? bn_region_extract(region, session->selection) : bn_grid_copy(region);
    bn_stamp_fill_region(session->stamp, session->preview, inside, session->random, session->seed);
}

void bn_tile_tool_hover(BnMapSession *session, const BnMapInput *input)
{
    const BnMapTool tool = bn_map_session_get_tool(session);
    const BnCell cell = bn_map_session_find_cell(session, input);
    if (tool == BN_MAP_TOOL_MOVE)
        return;
    const bool uses_brush_size = tool == BN_MAP_TOOL_ERASER || tool == BN_MAP_TOOL_TERRAIN;
    session->highlight = bn_region_new_rectangle(uses_brush_size ? get_brush_area(session, cell)
                                                                 : (BnRect){cell.x, cell.y, 1, 1});
    if (tool == BN_MAP_TOOL_TERRAIN)
        preview_terrain(session, input);
    if (!session->stamp || tool == BN_MAP_TOOL_TERRAIN || tool > BN_MAP_TOOL_BUCKET)
        return;
    session->preview = bn_grid_new();
    if (tool == BN_MAP_TOOL_STAMP || tool == BN_MAP_TOOL_LINE)
        stamp_line(session, session->stamp, session->preview,
                   tool == BN_MAP_TOOL_STAMP && input->shift ? session->last_cell : cell, cell);
    else if (tool == BN_MAP_TOOL_BUCKET &&
             (int64_t)session->map->area.width * session->map->area.height <=
                 MAX_FILL_PREVIEW_CELLS)
        preview_fill(session, input);
    else
        bn_stamp_fill_region(session->stamp, session->preview, session->highlight, session->random,
                             session->seed);
}

static BnRegionMode get_selection_mode(const BnMapInput *input)
{
    if (input->shift)
        return input->control ? BN_REGION_INTERSECT : BN_REGION_ADD;
    return input->control ? BN_REGION_SUBTRACT : BN_REGION_REPLACE;
}

/* Combines `region`, which it frees, with the selection from before the gesture. */
static void change_selection(BnMapSession *session, BnGrid *region)
{
    const BnMapGesture *gesture = session->gesture;
    g_clear_pointer(&session->selection, bn_grid_free);
    session->selection =
        bn_region_combine(gesture->selection ? bn_grid_copy(gesture->selection) : NULL, region,
                          get_selection_mode(&gesture->start));
    bn_grid_free(region);
}

/* Moves the selected tiles, or with no selection all tiles, into the gesture's stamp. */
static void begin_move(BnMapSession *session, const BnMapInput *input)
{
    BnMapGesture *gesture = session->gesture;
    const BnGrid *cells = gesture->layer->cells;
    gesture->stamp =
        bn_stamp_new(gesture->map, session->selection ? bn_region_extract(cells, session->selection)
                                                      : bn_grid_copy(cells));
    if (!gesture->stamp)
        return;
    gesture->stamp->handle = bn_map_session_find_cell(session, input);
    if (!input->control)
        bn_region_paint(gesture->draft, gesture->stamp->cells, 0);
}

/* Selects the topmost visible layer that has a tile under the pointer. */
static void select_layer_at_pointer(BnMapSession *session, const BnMapInput *input)
{
    const BnMap *map = session->map;
    for (int i = map->layer_count - 1; i >= 0; i--) {
        const BnLayer *layer = &map->layers[i];
        const BnPosition shift = bn_map_get_layer_offset(map, layer, input->view_centre);
        const BnCell cell = bn_geometry_find_cell(
            &map->geometry, (BnPosition){input->point.x - shift.x, input->point.y - shift.y});
        if (layer->cells && layer->visible && bn_grid_get(layer->cells, cell.x, cell.y)) {
            bn_map_session_set_layer(session, layer->node);
            return;
        }
    }
}

const char *bn_tile_tool_press(BnMapSession *session, const BnMapInput *input)
{
    static const char *const labels[] = {
        [BN_MAP_TOOL_STAMP] = N_("Paint"),
        [BN_MAP_TOOL_TERRAIN] = N_("Paint Terrain"),
        [BN_MAP_TOOL_LINE] = N_("Paint Line"),
        [BN_MAP_TOOL_RECTANGLE] = N_("Paint Rectangle"),
        [BN_MAP_TOOL_ELLIPSE] = N_("Paint Ellipse"),
        [BN_MAP_TOOL_BUCKET] = N_("Fill"),
        [BN_MAP_TOOL_ERASER] = N_("Erase"),
        [BN_MAP_TOOL_MOVE] = N_("Move"),
    };
    BnMapGesture *gesture = session->gesture;
    const bool with_stamp =
        gesture->tool <= BN_MAP_TOOL_BUCKET && gesture->tool != BN_MAP_TOOL_TERRAIN;
    if (input->secondary && input->control)
        return NULL;
    /* As in Tiled, the secondary button of a painting tool captures a stamp. */
    if (input->secondary && with_stamp)
        gesture->tool = BN_MAP_TOOL_PICKER;
    if (!labels[gesture->tool] || (input->secondary && gesture->tool != BN_MAP_TOOL_ERASER))
        return NULL;
    if (bn_map_session_check_editable(session))
        return bn_map_session_check_editable(session);
    if (with_stamp && !session->stamp)
        return _("Choose a tile in the palette first");
    if (gesture->tool == BN_MAP_TOOL_TERRAIN) {
        g_auto(TerrainBrush) terrain = find_terrain_brush(session);
        if (bn_geometry_has_hex_layout(&session->map->geometry))
            return _("The terrain brush does not work on staggered or hexagonal maps");
        if (!terrain.canvas.set)
            return _("Choose a terrain in the palette first");
    }
    bn_map_gesture_start_editing(session, _(labels[gesture->tool]), with_stamp);
    if (gesture->tool == BN_MAP_TOOL_MOVE && gesture->draft)
        begin_move(session, input);
    return NULL;
}

/* Sets the layer to `cells`, only within `selection` where that is not NULL. */
static void apply_cells(BnMapSession *session, const BnGrid *cells, const BnGrid *selection)
{
    const BnMapGesture *gesture = session->gesture;
    g_autoptr(BnGrid) result = bn_grid_copy(selection ? gesture->layer->cells : cells);
    if (selection)
        bn_region_transfer(result, cells, selection);
    bn_map_gesture_roll_back_edits(session);
    bn_layer_set_cells(bn_map_session_get_history(session), gesture->map, gesture->layer, result);
}

static void move_layer(BnMapSession *session, const BnMapInput *input)
{
    const BnMapGesture *gesture = session->gesture;
    bn_map_gesture_roll_back_edits(session);
    if (gesture->moved)
        bn_layer_translate(bn_map_session_get_history(session), gesture->layer->node,
                           (BnPosition){round(input->point.x - gesture->start.point.x),
                                        round(input->point.y - gesture->start.point.y)});
}

static void move_tiles(BnMapSession *session, BnCell cell)
{
    const BnMapGesture *gesture = session->gesture;
    const BnGeometry *geometry = &gesture->map->geometry;
    g_autoptr(BnGrid) placed = bn_stamp_place(gesture->stamp, geometry, cell);
    g_autoptr(BnGrid) cells = bn_grid_copy(gesture->draft);
    bn_region_overlay(cells, placed);
    apply_cells(session, cells, NULL);
    if (gesture->selection) {
        BnStamp outline = *gesture->stamp;
        outline.cells = gesture->selection;
        g_clear_pointer(&session->selection, bn_grid_free);
        session->selection = bn_stamp_place(&outline, geometry, cell);
    }
}

static void erase_cells(BnMapSession *session, const BnMapInput *input, BnCell from, BnCell to)
{
    const BnMapGesture *gesture = session->gesture;
    if (gesture->start.secondary) {
        g_autoptr(BnGrid) cells = bn_grid_copy(gesture->layer->cells);
        session->highlight = bn_region_new_rectangle(get_dragged_area(session, input, false));
        bn_region_paint(cells, session->highlight, 0);
        apply_cells(session, cells, session->selection);
        return;
    }
    g_autoptr(GArray) line = bn_region_trace_line(&session->map->geometry, from, to);
    for (guint i = 0; i < line->len; i++)
        bn_grid_fill(gesture->draft, get_brush_area(session, g_array_index(line, BnCell, i)), 0);
    session->highlight = bn_region_new_rectangle(get_brush_area(session, to));
    apply_cells(session, gesture->draft, session->selection);
}

/* Handles the tools that repaint from the original layer at each move, not from the stroke so far.
 */
static void paint_shape(BnMapSession *session, const BnMapInput *input, BnCell cell)
{
    const BnMapGesture *gesture = session->gesture;
    g_autoptr(BnGrid) cells = bn_grid_copy(gesture->layer->cells);
    g_autoptr(BnGrid) region = NULL;
    if (gesture->tool == BN_MAP_TOOL_LINE)
        stamp_line(session, gesture->stamp, cells,
                   bn_map_session_find_cell(session, &gesture->start), cell);
    else if (gesture->tool == BN_MAP_TOOL_RECTANGLE)
        region = bn_region_new_rectangle(get_dragged_area(session, input, input->shift));
    else if (gesture->tool == BN_MAP_TOOL_ELLIPSE)
        region = bn_region_new_ellipse(get_dragged_area(session, input, input->shift));
    else
        region = compute_fill_region(session, cells, input);
    if (region)
        bn_stamp_fill_region(gesture->stamp, cells, region, session->random, session->seed);
    apply_cells(session, cells, session->selection);
}

static void edit_tiles(BnMapSession *session, const BnMapInput *input)
{
    BnMapGesture *gesture = session->gesture;
    const BnCell cell = bn_map_session_find_cell(session, input);
    BnCell from = bn_map_session_find_cell(session, &gesture->last);
    const bool first = !gesture->flushed_revision;
    const bool is_unchanged =
        cell.x == from.x && cell.y == from.y && input->shift == gesture->last.shift;
    if (gesture->tool == BN_MAP_TOOL_TERRAIN) {
        paint_terrain(session, gesture->draft, &gesture->last, input);
        apply_cells(session, gesture->draft, session->selection);
    } else if (gesture->tool == BN_MAP_TOOL_ERASER) {
        erase_cells(session, input, from, cell);
    } else if (!first && (is_unchanged || gesture->tool == BN_MAP_TOOL_BUCKET)) {
        return;
    } else if (gesture->tool == BN_MAP_TOOL_STAMP) {
        from = first && input->shift ? session->last_cell : from;
        stamp_line(session, gesture->stamp, gesture->draft, from, cell);
        apply_cells(session, gesture->draft, session->selection);
    } else if (gesture->tool != BN_MAP_TOOL_MOVE) {
        paint_shape(session, input, cell);
    } else if (gesture->stamp) {
        move_tiles(session, cell);
    }
}

void bn_tile_tool_drag(BnMapSession *session, const BnMapInput *input)
{
    const BnMapGesture *gesture = session->gesture;
    if (gesture->edits)
        (gesture->draft ? edit_tiles : move_layer)(session, input);
    else if (gesture->tool == BN_MAP_TOOL_PICKER)
        session->highlight = bn_region_new_rectangle(get_dragged_area(session, input, false));
    else if (gesture->tool == BN_MAP_TOOL_SELECT && gesture->moved && !gesture->start.secondary)
        change_selection(session, bn_region_new_rectangle(
                                      bn_rect_intersect(get_dragged_area(session, input, false),
                                                        bn_map_session_get_layer(session)->limit)));
}

static void pick_tiles(BnMapSession *session, const BnMapInput *input)
{
    const BnRect area = get_dragged_area(session, input, false);
    BnStamp *stamp = bn_stamp_new(
        session->map, bn_region_shift(bn_map_session_get_layer(session)->cells, area, 0, 0));
    if (!stamp)
        return;
    bn_map_session_set_stamp(session, stamp);
    if (session->tile_tool == BN_MAP_TOOL_PICKER)
        session->tile_tool = BN_MAP_TOOL_STAMP;
}

void bn_tile_tool_release(BnMapSession *session, const BnMapInput *input)
{
    const BnMapGesture *gesture = session->gesture;
    const BnCell cell = bn_map_session_find_cell(session, input);
    const BnGrid *cells = bn_map_session_get_layer(session)->cells;
    const bool replaces_selection = get_selection_mode(&gesture->start) == BN_REGION_REPLACE;
    if (gesture->edits)
        session->last_cell = cell;
    else if (gesture->start.secondary && gesture->start.control)
        select_layer_at_pointer(session, input);
    else if (gesture->tool == BN_MAP_TOOL_PICKER)
        pick_tiles(session, input);
    else if (gesture->tool == BN_MAP_TOOL_TERRAIN)
        pick_terrain(session, input);
    else if (gesture->start.secondary ||
             (gesture->tool == BN_MAP_TOOL_SELECT && !gesture->moved && replaces_selection))
        g_clear_pointer(&session->selection, bn_grid_free);
    else if (gesture->tool == BN_MAP_TOOL_SELECT && !gesture->moved)
        change_selection(session, bn_region_new_rectangle((BnRect){cell.x, cell.y, 1, 1}));
    else if (gesture->tool == BN_MAP_TOOL_WAND)
        change_selection(session,
                         bn_region_new_flood_fill(&session->map->geometry, cells,
                                                  bn_map_session_get_fill_bounds(session), cell));
    else if (gesture->tool == BN_MAP_TOOL_SAME_TILE)
        change_selection(session,
                         bn_region_new_matching(cells, bn_map_session_get_fill_bounds(session),
                                                bn_grid_get(cells, cell.x, cell.y)));
}
