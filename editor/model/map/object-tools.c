#include "model/map/object-edits.h"
#include "model/map/session-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* HIT_RADIUS and ROTATE_HANDLE_HEIGHT are in screen pixels. */
#define HIT_RADIUS 6.0
#define ROTATE_HANDLE_HEIGHT 22.0
#define FINE_STEPS 4
#define ROTATION_STEP_DEGREES 15

static BnObjectShape tool_to_shape(BnMapTool tool)
{
    return (BnObjectShape)(tool - BN_MAP_TOOL_ADD_RECTANGLE);
}

G_STATIC_ASSERT(BN_MAP_TOOL_ADD_TILE - BN_MAP_TOOL_ADD_RECTANGLE == BN_SHAPE_TILE);

/* The Control key inverts snapping to the grid. */
static BnMapSnap get_snap_mode(const BnMapSession *session, const BnMapInput *input)
{
    if (!input->control)
        return session->snap;
    return session->snap >= BN_MAP_SNAP_FINE ? BN_MAP_SNAP_PIXELS : BN_MAP_SNAP_GRID;
}

/* Snaps `point`, which is in object coordinates. */
static BnPosition snap_point(const BnMapSession *session, const BnMapInput *input, BnPosition point)
{
    const BnMapSnap mode = get_snap_mode(session, input);
    const BnGeometry *geometry = &session->map->geometry;
    if (mode == BN_MAP_SNAP_NONE)
        return point;
    if (mode == BN_MAP_SNAP_GRID && bn_geometry_has_hex_layout(geometry))
        return bn_geometry_get_cell_centre(geometry, bn_geometry_find_cell(geometry, point));
    BnPosition step =
        mode == BN_MAP_SNAP_PIXELS ? (BnPosition){1, 1} : bn_geometry_get_pitch(geometry);
    if (mode == BN_MAP_SNAP_FINE)
        step = (BnPosition){step.x / FINE_STEPS, step.y / FINE_STEPS};
    return (BnPosition){round(point.x / step.x) * step.x, round(point.y / step.y) * step.y};
}

/* Returns the pointer position in object coordinates. */
static BnPosition get_object_point(const BnMapSession *session, const BnMapInput *input)
{
    return bn_geometry_unproject(&session->map->geometry, bn_map_session_get_point(session, input));
}

static BnPosition get_snapped_point(const BnMapSession *session, const BnMapInput *input)
{
    return snap_point(session, input, get_object_point(session, input));
}

static bool is_within_hit_radius(BnPosition a, BnPosition b, double pixel_size)
{
    return hypot(a.x - b.x, a.y - b.y) <= HIT_RADIUS * pixel_size;
}

void bn_map_session_select_object(BnMapSession *session, BnNode *object)
{
    if (!g_ptr_array_find(session->objects, object, NULL))
        g_ptr_array_add(session->objects, bn_node_ref(object));
}

static void select_single_object(BnMapSession *session, BnNode *object)
{
    g_ptr_array_set_size(session->objects, 0);
    bn_map_session_select_object(session, object);
}

static void add_resize_handles(GArray *handles, const BnGeometry *geometry,
                               const BnMapObject *object, double pixel_size)
{
    const BnBounds box = bn_map_object_get_box(geometry, object);
    /* The gap keeps the handles off a polygon's vertices, and keeps a small object draggable. */
    const double min_side = MIN(box.right - box.left, box.bottom - box.top);
    const double gap =
        object->points || min_side < 4 * HIT_RADIUS * pixel_size ? 2 * HIT_RADIUS * pixel_size : 0;
    for (int i = 0; i < 9; i++) {
        const BnCell side = {i % 3 - 1, i / 3 - 1};
        const BnPosition point = {
            (box.left + box.right + side.x * (box.right - box.left)) / 2 + side.x * gap,
            (box.top + box.bottom + side.y * (box.bottom - box.top)) / 2 + side.y * gap};
        const BnMapHandle handle = {BN_MAP_HANDLE_RESIZE,
                                    bn_map_object_to_image(geometry, object, point), side};
        if (side.x || side.y)
            g_array_append_val(handles, handle);
    }
}

GArray *bn_map_session_list_handles(const BnMapSession *session, double pixel_size)
{
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(BnMapHandle));
    const BnGeometry *geometry = &session->map->geometry;
    const BnLayer *layer = bn_map_session_get_layer(session);
    if (session->objects->len == 0 || bn_map_session_get_tool(session) != BN_MAP_TOOL_OBJECTS ||
        bn_map_session_check_editable(session))
        return handles;
    const BnMapObject *single_object =
        session->objects->len == 1 ? bn_layer_find_object(layer, session->objects->pdata[0]) : NULL;
    if (single_object && single_object->shape == BN_SHAPE_POINT)
        return handles;
    for (guint i = 0; single_object && single_object->points && i < single_object->points->len;
         i++) {
        const BnPosition point = bn_map_object_to_image(
            geometry, single_object, g_array_index(single_object->points, BnPosition, i));
        g_array_append_vals(handles, &(BnMapHandle){BN_MAP_HANDLE_VERTEX, point, {(int)i, 0}}, 1);
    }
    if (single_object)
        add_resize_handles(handles, geometry, single_object, pixel_size);
    const BnBounds extent = bn_objects_get_extent(session->map, layer, session->objects);
    const BnPosition above = {(extent.left + extent.right) / 2,
                              extent.top - (ROTATE_HANDLE_HEIGHT + HIT_RADIUS) * pixel_size};
    g_array_append_vals(handles, &(BnMapHandle){BN_MAP_HANDLE_ROTATE, above, {0}}, 1);
    return handles;
}

static void update_path_preview(BnMapSession *session, BnPosition next)
{
    session->path = g_array_copy(session->path_vertices);
    g_array_append_val(session->path, next);
    for (guint i = 0; i < session->path->len; i++) {
        BnPosition *point = &g_array_index(session->path, BnPosition, i);
        *point = bn_geometry_project(&session->map->geometry, *point);
    }
}

static bool is_path_tool(BnMapTool tool)
{
    return tool == BN_MAP_TOOL_ADD_POLYGON || tool == BN_MAP_TOOL_ADD_POLYLINE;
}

static void finish_path(BnMapSession *session, BnObjectShape shape)
{
    GArray *corners = session->path_vertices;
    if (corners->len >= (shape == BN_SHAPE_POLYGON ? 3 : 2)) {
        const BnPosition origin = g_array_index(corners, BnPosition, 0);
        for (guint i = 0; i < corners->len; i++) {
            g_array_index(corners, BnPosition, i).x -= origin.x;
            g_array_index(corners, BnPosition, i).y -= origin.y;
        }
        bn_history_begin(bn_map_session_get_history(session), _("Add Object"));
        BnNode *node = bn_object_add(bn_map_session_get_history(session), session->map,
                                     session->layer, bn_object_new(shape, origin));
        bn_object_set_points(bn_map_session_get_history(session), node, shape, corners);
        select_single_object(session, node);
        bn_map_session_commit(session);
    }
    g_array_set_size(corners, 0);
}

void bn_map_session_finish_path(BnMapSession *session)
{
    bn_map_session_sync(session);
    if (!session->gesture && is_path_tool(bn_map_session_get_tool(session)) &&
        !bn_map_session_check_editable(session))
        finish_path(session, tool_to_shape(session->object_tool));
}

void bn_map_session_shorten_path(BnMapSession *session)
{
    if (session->path_vertices->len > 0)
        g_array_set_size(session->path_vertices, session->path_vertices->len - 1);
}

/* A click adds a vertex. A click on the first or last vertex, or a secondary click, finishes the
 * path. */
static void extend_path(BnMapSession *session, const BnMapInput *input)
{
    const BnPosition point = get_snapped_point(session, input);
    const GArray *corners = session->path_vertices;
    if (corners->len > 2 &&
        is_within_hit_radius(point, g_array_index(corners, BnPosition, 0), input->pixel_size))
        finish_path(session, BN_SHAPE_POLYGON);
    else if (input->secondary ||
             (corners->len > 0 &&
              is_within_hit_radius(point, g_array_index(corners, BnPosition, corners->len - 1),
                                   input->pixel_size)))
        finish_path(session, tool_to_shape(session->gesture->tool));
    else
        g_array_append_val(session->path_vertices, point);
}

/* Returns the topmost editable object under the pointer on any layer, or NULL. */
static const BnMapObject *find_object_at_pointer(const BnMapSession *session,
                                                 const BnMapInput *input)
{
    const BnMap *map = session->map;
    for (int index = map->layer_count; index >= 0; index--) {
        /* The current layer has priority over all others. */
        const BnLayer *layer =
            index == map->layer_count ? bn_map_session_get_layer(session) : &map->layers[index];
        const BnPosition shift = bn_map_get_layer_offset(map, layer, input->view_centre);
        const BnPosition point = {input->point.x - shift.x, input->point.y - shift.y};
        for (guint i = layer->objects && layer->visible && !layer->locked ? layer->objects->len : 0;
             i-- > 0;) {
            const BnMapObject *object = &g_array_index(layer->objects, BnMapObject, i);
            if (object->visible && bn_map_object_contains_point(&map->geometry, object, point,
                                                                HIT_RADIUS * input->pixel_size))
                return object;
        }
    }
    return NULL;
}

void bn_object_tool_hover(BnMapSession *session, const BnMapInput *input)
{
    const BnMapObject *object =
        session->object_tool == BN_MAP_TOOL_OBJECTS ? find_object_at_pointer(session, input) : NULL;
    session->hovered = object && object->node->parent == session->layer ? object : NULL;
    if (is_path_tool(session->object_tool))
        update_path_preview(session, get_snapped_point(session, input));
}

static void insert_or_remove_vertex(BnMapSession *session, const BnMapObject *object, guint index,
                                    const BnPosition *added)
{
    g_autoptr(GArray) points = g_array_copy(object->points);
    if (added)
        g_array_insert_vals(points, index, added, 1);
    else if (points->len > (object->shape == BN_SHAPE_POLYGON ? 3 : 2))
        g_array_remove_index(points, index);
    bn_map_gesture_start_editing(session, added ? _("Add Point") : _("Remove Point"), false);
    bn_object_set_points(bn_map_session_get_history(session), object->node, object->shape, points);
}

static bool begin_handle_drag(BnMapSession *session, const BnMapInput *input)
{
    static const char *const labels[] = {N_("Resize Object"), N_("Rotate Objects"),
                                         N_("Move Point")};
    BnMapGesture *gesture = session->gesture;
    g_autoptr(GArray) handles = bn_map_session_list_handles(session, input->pixel_size);
    for (guint i = 0; i < handles->len; i++) {
        gesture->handle = g_array_index(handles, BnMapHandle, i);
        if (!is_within_hit_radius(gesture->handle.point, bn_map_session_get_point(session, input),
                                  input->pixel_size))
            continue;
        if (input->secondary && gesture->handle.kind == BN_MAP_HANDLE_VERTEX) {
            insert_or_remove_vertex(
                session,
                bn_layer_find_object(bn_map_session_get_layer(session), session->objects->pdata[0]),
                gesture->handle.side.x, NULL);
        } else if (!input->secondary) {
            gesture->drag = BN_MAP_DRAG_HANDLE;
            bn_map_gesture_start_editing(session, _(labels[gesture->handle.kind]), false);
        }
        return true;
    }
    return false;
}

static void press_select_tool(BnMapSession *session, const BnMapInput *input)
{
    if (begin_handle_drag(session, input) || input->secondary)
        return;
    const BnMapObject *object = find_object_at_pointer(session, input);
    if (!object) {
        if (!input->shift)
            g_ptr_array_set_size(session->objects, 0);
        session->gesture->drag = BN_MAP_DRAG_BAND;
        return;
    }
    bn_map_session_set_layer(session, object->node->parent);
    if (input->shift && g_ptr_array_remove(session->objects, object->node))
        return;
    if (!input->shift && !g_ptr_array_find(session->objects, object->node, NULL))
        g_ptr_array_set_size(session->objects, 0);
    bn_map_session_select_object(session, object->node);

    const BnPosition point = bn_map_object_from_image(&session->map->geometry, object,
                                                      bn_map_session_get_point(session, input));
    const int edge = input->clicks == 2 && object->points
                         ? bn_map_object_find_edge(object, point, HIT_RADIUS * input->pixel_size)
                         : -1;
    if (edge >= 0) {
        insert_or_remove_vertex(session, object, edge + 1, &point);
        return;
    }
    bn_map_gesture_start_editing(session, _("Move Objects"), false);
    session->gesture->drag = BN_MAP_DRAG_OBJECTS;
    session->gesture->handle.point = object->position;
}

const char *bn_object_tool_press(BnMapSession *session, const BnMapInput *input)
{
    const BnMapTool tool = session->gesture->tool;
    if (tool == BN_MAP_TOOL_OBJECTS) {
        press_select_tool(session, input);
    } else if (bn_map_session_check_editable(session)) {
        return bn_map_session_check_editable(session);
    } else if (is_path_tool(tool)) {
        extend_path(session, input);
    } else if (tool == BN_MAP_TOOL_ADD_TILE && !session->stamp) {
        return _("Choose a tile in the palette first");
    } else if (!input->secondary) {
        bn_map_gesture_start_editing(session, _("Add Object"), tool == BN_MAP_TOOL_ADD_TILE);
        session->gesture->drag = BN_MAP_DRAG_NEW;
    }
    return NULL;
}

static BnNode *create_tile_object(const BnMapSession *session, const BnMapInput *input)
{
    const BnGeometry *geometry = &session->map->geometry;
    const BnStamp *stamp = session->gesture->stamp;
    /* An object is rotated by its `rotation` attribute, never by the diagonal flag. */
    const uint32_t gid = bn_stamp_get_first_tile(stamp) & ~(BN_FLIP_DIAGONAL | BN_ROTATE_120);
    const BnMapTileset *entry = bn_tilesets_find(stamp->tilesets, gid);
    BnMapObject prototype = {.tileset = entry ? entry->tileset : NULL,
                             .tile = entry ? gid - entry->first_gid : 0};
    const BnRect tile_rect =
        entry ? bn_tileset_get_tile_rect(prototype.tileset, prototype.tile & BN_GID_MASK)
              : (BnRect){0};
    prototype.width = tile_rect.width;
    prototype.height = tile_rect.height;
    const BnBounds box = bn_map_object_get_box(geometry, &prototype);
    const BnPosition pointer = bn_map_session_get_point(session, input);
    const BnPosition origin = {pointer.x - (box.left + box.right) / 2,
                               pointer.y - (box.top + box.bottom) / 2};
    BnNode *node = bn_object_new(
        BN_SHAPE_TILE, snap_point(session, input, bn_geometry_unproject(geometry, origin)));
    bn_node_set_number(node, "gid", gid);
    bn_node_set_number(node, "width", tile_rect.width);
    bn_node_set_number(node, "height", tile_rect.height);
    return node;
}

static void drag_new_object(BnMapSession *session, const BnMapInput *input)
{
    const BnMapGesture *gesture = session->gesture;
    const BnObjectShape shape = tool_to_shape(gesture->tool);
    const BnPosition pitch = bn_geometry_get_pitch(&session->map->geometry);
    BnPosition corners[] = {snap_point(session, input, get_object_point(session, &gesture->start)),
                            get_snapped_point(session, input)};
    if (shape != BN_SHAPE_POINT && !gesture->moved)
        corners[1] =
            (BnPosition){corners[0].x + (shape == BN_SHAPE_TEXT ? MAX(80, pitch.x) : pitch.x),
                         corners[0].y + (shape == BN_SHAPE_TEXT ? MAX(20, pitch.y) : pitch.y)};
    if (shape != BN_SHAPE_POINT && input->shift)
        corners[1].y =
            corners[0].y + copysign(corners[1].x - corners[0].x, corners[1].y - corners[0].y);
    const BnBounds box = bn_bounds_from_points(corners, 2);
    BnNode *node = shape == BN_SHAPE_TILE ? create_tile_object(session, input)
                   : shape == BN_SHAPE_POINT
                       ? bn_object_new(shape, corners[1])
                       : bn_object_new(shape, (BnPosition){box.left, box.top});
    select_single_object(session, bn_object_add(bn_map_session_get_history(session), gesture->map,
                                                session->layer, node));
    if (shape != BN_SHAPE_TILE && shape != BN_SHAPE_POINT)
        bn_object_set_size(bn_map_session_get_history(session), &(BnMapObject){.node = node},
                           box.right - box.left, box.bottom - box.top);
}

/* Returns the image position `point` plus the drag offset, snapped and in object coordinates. */
static BnPosition apply_drag_offset(const BnMapSession *session, const BnMapInput *input,
                                    BnPosition point)
{
    const BnPosition start = session->gesture->start.point;
    point = (BnPosition){point.x + input->point.x - start.x, point.y + input->point.y - start.y};
    return snap_point(session, input, bn_geometry_unproject(&session->map->geometry, point));
}

static void drag_objects(BnMapSession *session, const BnMapInput *input, const GPtrArray *objects)
{
    const BnPosition from = session->gesture->handle.point;
    const BnPosition to =
        apply_drag_offset(session, input, bn_geometry_project(&session->map->geometry, from));
    for (guint i = 0; i < objects->len; i++) {
        const BnMapObject *object = objects->pdata[i];
        bn_object_move(
            bn_map_session_get_history(session), object,
            (BnPosition){object->position.x + to.x - from.x, object->position.y + to.y - from.y});
    }
}

static void rotate_objects(BnMapSession *session, const BnMapInput *input, const GPtrArray *objects)
{
    const BnMapGesture *gesture = session->gesture;
    const BnBounds extent = bn_objects_get_extent(gesture->map, gesture->layer, session->objects);
    const BnPosition pivot = bn_bounds_get_centre(extent);
    const BnPosition pointer = bn_map_session_get_point(session, input);
    const double step =
        get_snap_mode(session, input) >= BN_MAP_SNAP_FINE ? ROTATION_STEP_DEGREES : 1;
    const double degrees =
        round(atan2(pointer.x - pivot.x, pivot.y - pointer.y) * 180 / G_PI / step) * step;
    for (guint i = 0; i < objects->len; i++)
        bn_object_rotate(bn_map_session_get_history(session), &gesture->map->geometry,
                         objects->pdata[i], pivot, degrees);
}

/* Returns `point` plus the drag offset. Both it and the result are local to `object`. */
static BnPosition drag_local_point(const BnMapSession *session, const BnMapInput *input,
                                   const BnMapObject *object, BnPosition point)
{
    const BnGeometry *geometry = &session->map->geometry;
    const BnPosition moved =
        apply_drag_offset(session, input, bn_map_object_to_image(geometry, object, point));
    return bn_map_object_from_image(geometry, object, bn_geometry_project(geometry, moved));
}

static void resize_object(BnMapSession *session, const BnMapInput *input, const BnMapObject *object)
{
    const BnCell side = session->gesture->handle.side;
    const BnBounds previous = bn_map_object_get_box(&session->map->geometry, object);
    const BnPosition to =
        drag_local_point(session, input, object,
                         (BnPosition){side.x < 0 ? previous.left : previous.right,
                                      side.y < 0 ? previous.top : previous.bottom});
    BnPosition size = {previous.right - previous.left, previous.bottom - previous.top};
    const double aspect = size.x > 0 ? size.y / size.x : 1;
    if (side.x)
        size.x = MAX(1, side.x < 0 ? previous.right - to.x : to.x - previous.left);
    if (side.y)
        size.y = MAX(1, side.y < 0 ? previous.bottom - to.y : to.y - previous.top);
    if (input->shift && side.x && side.y)
        size.y = size.x * aspect;
    const BnPosition corner = {side.x < 0 ? previous.right - size.x : previous.left,
                               side.y < 0 ? previous.bottom - size.y : previous.top};
    bn_object_resize(bn_map_session_get_history(session), &session->map->geometry, object,
                     (BnBounds){corner.x, corner.y, corner.x + size.x, corner.y + size.y});
}

static void drag_selection(BnMapSession *session, const BnMapInput *input)
{
    const BnMapGesture *gesture = session->gesture;
    g_autoptr(GPtrArray) objects = bn_layer_list_objects(gesture->layer, session->objects);
    if (objects->len == 0)
        return;
    const BnMapObject *first = objects->pdata[0];
    if (gesture->drag == BN_MAP_DRAG_OBJECTS) {
        drag_objects(session, input, objects);
    } else if (gesture->handle.kind == BN_MAP_HANDLE_ROTATE) {
        rotate_objects(session, input, objects);
    } else if (gesture->handle.kind == BN_MAP_HANDLE_RESIZE) {
        resize_object(session, input, first);
    } else {
        g_autoptr(GArray) points = g_array_copy(first->points);
        BnPosition *vertex = &g_array_index(points, BnPosition, gesture->handle.side.x);
        *vertex = drag_local_point(session, input, first, *vertex);
        bn_object_set_points(bn_map_session_get_history(session), first->node, first->shape,
                             points);
    }
}

static BnBounds get_rubber_band(const BnMapSession *session, const BnMapInput *input)
{
    const BnPosition corners[] = {bn_map_session_get_point(session, &session->gesture->start),
                                  bn_map_session_get_point(session, input)};
    return bn_bounds_from_points(corners, 2);
}

void bn_object_tool_drag(BnMapSession *session, const BnMapInput *input)
{
    const BnMapGesture *gesture = session->gesture;
    if (gesture->drag == BN_MAP_DRAG_NONE) {
        bn_object_tool_hover(session, input);
    } else if (gesture->drag == BN_MAP_DRAG_BAND) {
        const BnBounds band = get_rubber_band(session, input);
        const BnPosition outline[] = {{band.left, band.top},
                                      {band.right, band.top},
                                      {band.right, band.bottom},
                                      {band.left, band.bottom},
                                      {band.left, band.top}};
        session->path = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *outline), outline,
                                            G_N_ELEMENTS(outline));
    } else if (gesture->drag == BN_MAP_DRAG_NEW || gesture->moved) {
        bn_map_gesture_roll_back_edits(session);
        (gesture->drag == BN_MAP_DRAG_NEW ? drag_new_object : drag_selection)(session, input);
    }
}

void bn_object_tool_release(BnMapSession *session, const BnMapInput *input)
{
    const BnLayer *layer = bn_map_session_get_layer(session);
    if (session->gesture->drag != BN_MAP_DRAG_BAND || !session->gesture->moved ||
        bn_map_session_check_editable(session))
        return;
    const BnBounds band = get_rubber_band(session, input);
    for (guint i = 0; i < layer->objects->len; i++) {
        const BnMapObject *object = &g_array_index(layer->objects, BnMapObject, i);
        if (object->visible &&
            bn_bounds_overlap(band, bn_map_object_get_extent(&session->map->geometry, object)))
            bn_map_session_select_object(session, object->node);
    }
}
