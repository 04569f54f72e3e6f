#include "model/map/session-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* In screen pixels: pointer movement up to this is still a click. */
#define DRAG_THRESHOLD 3
/* A battle copies its whole map, so on a larger map it is updated only at the end of a stroke. */
#define MAX_LIVE_UPDATE_CELLS (1024 * 1024)

static void set_node_reference(BnNode **reference, BnNode *node)
{
    if (node)
        bn_node_ref(node);
    g_clear_pointer(reference, bn_node_unref);
    *reference = node;
}

BnMapSession *bn_map_session_new(BnWorkspace *workspace, BnDocument *document)
{
    BnMapSession *session = g_new(BnMapSession, 1);
    *session = (BnMapSession){
        .workspace = g_object_ref(workspace),
        .document = g_object_ref(document),
        .object_tool = BN_MAP_TOOL_OBJECTS,
        .brush_size = 1,
        .snap = BN_MAP_SNAP_PIXELS,
        .objects = g_ptr_array_new_with_free_func((GDestroyNotify)bn_node_unref),
        .path_vertices = g_array_new(FALSE, FALSE, sizeof(BnPosition)),
    };
    bn_map_session_sync(session);
    return session;
}

void bn_map_session_free(BnMapSession *session)
{
    bn_map_session_cancel(session);
    bn_map_session_set_stamp(session, NULL);
    set_node_reference(&session->layer, NULL);
    set_node_reference(&session->terrain_set, NULL);
    g_clear_pointer(&session->selection, bn_grid_free);
    g_ptr_array_unref(session->objects);
    g_array_unref(session->path_vertices);
    bn_map_unref(session->map);
    g_object_unref(session->document);
    g_object_unref(session->workspace);
    g_free(session);
}

BnHistory *bn_map_session_get_history(const BnMapSession *session)
{
    return bn_workspace_get_history(session->workspace);
}

/* Returns the layer to make current instead of `removed`: after a reload, the one with its id. */
static BnNode *find_replacement_layer(const BnMap *map, const BnNode *removed)
{
    const char *id = bn_node_get(removed, "id");
    BnNode *found = map->layer_count > 0 ? map->layers[0].node : NULL;
    for (int i = map->layer_count - 1; i >= 0; i--) {
        const BnLayer *layer = &map->layers[i];
        if (id && g_strcmp0(bn_node_get(layer->node, "id"), id) == 0)
            return layer->node;
        if (layer->kind == BN_LAYER_TILES && layer->visible && !layer->locked)
            found = layer->node;
    }
    return found;
}

void bn_map_session_sync(BnMapSession *session)
{
    g_autoptr(BnMap) previous = session->map;
    session->map = bn_map_get(session->workspace, session->document);
    if (session->map != previous)
        session->hovered = NULL;
    if (!bn_map_session_get_layer(session))
        set_node_reference(&session->layer, find_replacement_layer(session->map, session->layer));
    for (guint i = session->objects->len; i-- > 0;) {
        if (((BnNode *)session->objects->pdata[i])->parent != session->layer || !session->layer)
            g_ptr_array_remove_index(session->objects, i);
    }
    if (session->terrain_set && !bn_node_get_document(session->terrain_set))
        set_node_reference(&session->terrain_set, NULL);
}

const BnLayer *bn_map_session_get_layer(const BnMapSession *session)
{
    return bn_map_find_layer(session->map, session->layer);
}

BnMapTool bn_map_session_get_tool(const BnMapSession *session)
{
    const BnLayer *layer = bn_map_session_get_layer(session);
    if (!layer || layer->kind == BN_LAYER_TILES)
        return session->tile_tool;
    return layer->kind == BN_LAYER_OBJECTS ? session->object_tool : BN_MAP_TOOL_MOVE;
}

void bn_map_session_set_layer(BnMapSession *session, BnNode *layer)
{
    if (layer != session->layer)
        g_array_set_size(session->path_vertices, 0);
    set_node_reference(&session->layer, layer);
    bn_map_session_sync(session);
}

void bn_map_session_set_stamp(BnMapSession *session, BnStamp *stamp)
{
    g_clear_pointer(&session->preview, bn_grid_free);
    g_clear_pointer(&session->stamp, bn_stamp_free);
    session->stamp = stamp;
}

void bn_map_session_set_terrain(BnMapSession *session, BnNode *set, int colour)
{
    set_node_reference(&session->terrain_set, set);
    session->terrain_colour = colour;
}

BnPosition bn_map_session_get_point(const BnMapSession *session, const BnMapInput *input)
{
    const BnLayer *layer = bn_map_session_get_layer(session);
    const BnPosition shift =
        layer ? bn_map_get_layer_offset(session->map, layer, input->view_centre) : (BnPosition){0};
    return (BnPosition){input->point.x - shift.x, input->point.y - shift.y};
}

BnCell bn_map_session_find_cell(const BnMapSession *session, const BnMapInput *input)
{
    const BnCell cell =
        bn_geometry_find_cell(&session->map->geometry, bn_map_session_get_point(session, input));
    return (BnCell){CLAMP(cell.x, -BN_MAP_MAX_SIDE, BN_MAP_MAX_SIDE),
                    CLAMP(cell.y, -BN_MAP_MAX_SIDE, BN_MAP_MAX_SIDE)};
}

static void clear_feedback(BnMapSession *session)
{
    g_clear_pointer(&session->preview, bn_grid_free);
    g_clear_pointer(&session->highlight, bn_grid_free);
    g_clear_pointer(&session->path, g_array_unref);
    session->hovered = NULL;
}

void bn_map_session_hover(BnMapSession *session, const BnMapInput *input)
{
    if (session->gesture)
        return;
    bn_map_session_sync(session);
    clear_feedback(session);
    if (input && session->layer)
        (bn_map_session_get_tool(session) < BN_MAP_TOOL_OBJECTS
             ? bn_tile_tool_hover
             : bn_object_tool_hover)(session, input);
}

void bn_map_gesture_start_editing(BnMapSession *session, const char *label, bool with_stamp)
{
    BnMapGesture *gesture = session->gesture;
    bn_history_begin(bn_map_session_get_history(session), label);
    if (with_stamp)
        gesture->stamp =
            bn_stamp_renumber_for_map(session->stamp, session->workspace, session->document);
    bn_history_begin(bn_map_session_get_history(session), label);
    bn_map_session_sync(session);
    gesture->edits = true;
    gesture->map = bn_map_ref(session->map);
    gesture->layer = bn_map_session_get_layer(session);
    gesture->draft = gesture->layer->cells ? bn_grid_copy(gesture->layer->cells) : NULL;
}

void bn_map_gesture_roll_back_edits(BnMapSession *session)
{
    bn_history_rollback(bn_map_session_get_history(session));
    bn_history_begin(bn_map_session_get_history(session), "");
}

static void end_gesture(BnMapSession *session, void (*close_step)(BnHistory *history))
{
    BnMapGesture *gesture = g_steal_pointer(&session->gesture);
    clear_feedback(session);
    for (int depth = 0; gesture->edits && depth < 2; depth++)
        close_step(bn_map_session_get_history(session));
    g_clear_pointer(&gesture->map, bn_map_unref);
    g_clear_pointer(&gesture->draft, bn_grid_free);
    g_clear_pointer(&gesture->stamp, bn_stamp_free);
    g_clear_pointer(&gesture->selection, bn_grid_free);
    g_free(gesture);
    bn_map_session_sync(session);
}

const char *bn_map_session_check_editable(const BnMapSession *session)
{
    const BnLayer *layer = bn_map_session_get_layer(session);
    if (!layer)
        return _("The map has no layer; add one");
    if (layer->locked)
        return _("The layer is locked");
    return layer->visible ? NULL : _("The layer is hidden");
}

const char *bn_map_session_press(BnMapSession *session, const BnMapInput *input)
{
    if (session->gesture)
        end_gesture(session, bn_history_rollback);
    bn_map_session_sync(session);
    if (!session->layer)
        return bn_map_session_check_editable(session);
    BnMapGesture *gesture = session->gesture = g_new(BnMapGesture, 1);
    *gesture =
        (BnMapGesture){.tool = bn_map_session_get_tool(session),
                       .start = *input,
                       .last = *input,
                       .selection = session->selection ? bn_grid_copy(session->selection) : NULL};
    const char *error_message =
        (gesture->tool < BN_MAP_TOOL_OBJECTS ? bn_tile_tool_press : bn_object_tool_press)(session,
                                                                                          input);
    if (error_message)
        end_gesture(session, bn_history_rollback);
    bn_map_session_drag(session, input);
    return error_message;
}

void bn_map_session_drag(BnMapSession *session, const BnMapInput *input)
{
    BnMapGesture *gesture = session->gesture;
    if (!gesture)
        return;
    gesture->moved |=
        hypot(input->point.x - gesture->start.point.x, input->point.y - gesture->start.point.y) >
        DRAG_THRESHOLD * input->pixel_size;
    clear_feedback(session);
    (gesture->tool < BN_MAP_TOOL_OBJECTS ? bn_tile_tool_drag : bn_object_tool_drag)(session, input);
    gesture->last = *input;
    const BnRevision revision = bn_document_get_revision(session->document);
    bn_map_session_sync(session);
    const BnRect area = session->map->area;
    const bool has_live_updates =
        !gesture->draft || (int64_t)area.width * area.height <= MAX_LIVE_UPDATE_CELLS;
    if (gesture->edits && has_live_updates && revision != gesture->flushed_revision)
        bn_history_flush(bn_map_session_get_history(session));
    gesture->flushed_revision = revision;
}

void bn_map_session_release(BnMapSession *session, const BnMapInput *input)
{
    const BnMapGesture *gesture = session->gesture;
    if (!gesture)
        return;
    if (input->point.x != gesture->last.point.x || input->point.y != gesture->last.point.y)
        bn_map_session_drag(session, input);
    (gesture->tool < BN_MAP_TOOL_OBJECTS ? bn_tile_tool_release : bn_object_tool_release)(session,
                                                                                          input);
    end_gesture(session, bn_history_commit);
    session->seed += 7919;
    bn_map_session_hover(session, input);
}

bool bn_map_session_is_picking(const BnMapSession *session)
{
    return session->gesture && session->gesture->tool == BN_MAP_TOOL_PICKER;
}

void bn_map_session_cancel(BnMapSession *session)
{
    g_array_set_size(session->path_vertices, 0);
    clear_feedback(session);
    if (!session->gesture)
        return;
    g_clear_pointer(&session->selection, bn_grid_free);
    session->selection = g_steal_pointer(&session->gesture->selection);
    end_gesture(session, bn_history_rollback);
}

bool bn_map_session_begin(BnMapSession *session, const char *label)
{
    bn_map_session_sync(session);
    if (session->gesture || bn_map_session_check_editable(session))
        return false;
    bn_history_begin(bn_map_session_get_history(session), label);
    return true;
}

void bn_map_session_commit(BnMapSession *session)
{
    bn_history_commit(bn_map_session_get_history(session));
    bn_map_session_sync(session);
}
