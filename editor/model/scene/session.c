#include "model/scene/session.h"

#include <glib/gi18n.h>

static BnHistory *get_history(const BnSceneSession *session)
{
    return bn_workspace_get_history(session->workspace);
}

static BnNode *get_root(const BnSceneSession *session)
{
    return bn_document_get_root(session->document);
}

static void replace_node(BnNode **member, BnNode *node)
{
    g_autoptr(BnNode) previous = *member;
    *member = node ? bn_node_ref(node) : NULL;
}

GPtrArray *bn_scene_session_list_orders(const BnSceneSession *session)
{
    return session->unit ? bn_scene_list_unit_orders(get_root(session), session->unit)
                         : g_ptr_array_new();
}

void bn_scene_session_select(BnSceneSession *session, BnNode *unit, BnNode *order)
{
    replace_node(&session->unit, unit && bn_node_get_document(unit) ? unit : NULL);
    g_autoptr(GPtrArray) orders = bn_scene_session_list_orders(session);
    if (!g_ptr_array_find(orders, order, NULL))
        order = orders->len > 0 ? orders->pdata[0] : NULL;
    replace_node(&session->order, order);
}

void bn_scene_session_select_node(BnSceneSession *session, BnNode *node)
{
    g_autoptr(GPtrArray) units = bn_scene_list_units(get_root(session));
    BnNode *unit = NULL;
    for (guint i = 0; i < units->len; i++) {
        if (units->pdata[i] == node || bn_record_get_number(units->pdata[i], "id", 0) ==
                                           bn_record_get_number(node, "unit", -1))
            unit = units->pdata[i];
    }
    bn_scene_session_select(session, unit, node);
}

void bn_scene_session_set_side(BnSceneSession *session, int index)
{
    session->side_index =
        index >= 0 && index <= bn_scene_count_sides(get_root(session)) ? index : 0;
}

BnNode *bn_scene_session_get_side(const BnSceneSession *session)
{
    return bn_node_get_nth_child(get_root(session), "side", session->side_index);
}

void bn_scene_session_sync(BnSceneSession *session)
{
    /* The previous layout keeps its designs and map cached while the new one is read. */
    g_autoptr(BnSceneLayout) previous = session->layout;
    session->layout = bn_scene_layout_new(session->workspace, get_root(session));
    bn_scene_session_set_side(session, session->side_index);
    bn_scene_session_select(session, session->unit, session->order);
}

BnSceneSession *bn_scene_session_new(BnWorkspace *workspace, BnDocument *document)
{
    g_assert(bn_document_get_kind(document) == BN_DOCUMENT_SCENE);
    BnSceneSession *session = g_new0(BnSceneSession, 1);
    session->workspace = workspace;
    session->document = document;
    session->brush_kind = BN_KIND_TROOP;
    bn_scene_session_sync(session);
    return session;
}

void bn_scene_session_free(BnSceneSession *session)
{
    replace_node(&session->unit, NULL);
    replace_node(&session->order, NULL);
    bn_scene_layout_free(session->layout);
    g_free(session->brush_id);
    g_free(session);
}

void bn_scene_session_set_brush(BnSceneSession *session, BnKind kind, const char *id)
{
    g_autofree char *previous = session->brush_id;
    session->brush_kind = kind;
    session->brush_id = g_strdup(id);
}

BnLayoutUnit bn_scene_session_create_preview(const BnSceneSession *session)
{
    if (!session->brush_id || !session->hovering)
        return (BnLayoutUnit){0};
    const int side_index = bn_scene_session_get_side(session) ? session->side_index : BN_NONE;
    g_autoptr(BnNode) node =
        bn_scene_unit_new(session->brush_kind, session->brush_id, session->pointer, side_index);
    return bn_scene_layout_read_unit(session->layout, node, side_index);
}

/* Returns the element that a unit of the current side is a child of, or NULL if it needs a side. */
static BnNode *get_unit_parent(const BnSceneSession *session, bool is_ship)
{
    BnNode *side = bn_scene_session_get_side(session);
    return side || is_ship ? side : get_root(session);
}

static const char *place_brush(BnSceneSession *session, bool repeat)
{
    BnNode *parent = get_unit_parent(session, session->brush_kind == BN_KIND_BLUEPRINT);
    if (!parent)
        return _("A ship needs a side; choose or add one above");
    BnNode *unit = bn_scene_add_unit(get_history(session), parent, session->brush_kind,
                                     session->brush_id, session->pointer);
    if (!repeat)
        g_clear_pointer(&session->brush_id, g_free);
    bn_scene_session_select(session, unit, NULL);
    bn_scene_session_sync(session);
    return NULL;
}

/* Sets the destination of the selected order if it is a move order, and otherwise adds one. */
static void order_move(BnSceneSession *session)
{
    BnHistory *history = get_history(session);
    bn_history_begin(history, _("Order a Move"));
    BnNode *order = session->order && bn_order_read(session->order).kind == BN_ORDER_MOVE
                        ? session->order
                        : bn_scene_add_order(history, session->unit, BN_ORDER_MOVE);
    bn_scene_move_unit(history, order, session->pointer);
    bn_scene_session_select(session, session->unit, order);
    bn_history_commit(history);
}

static void begin_drag(BnSceneSession *session, float pick_radius)
{
    BnNode *unit = bn_scene_layout_find_unit(session->layout, session->pointer, pick_radius);
    bn_scene_session_select(session, unit, session->order);
    if (!unit)
        return;
    const BnPoint centre = {(float)bn_record_get_number(unit, "x", 0),
                            (float)bn_record_get_number(unit, "y", 0)};
    session->drag_offset = bn_subtract(centre, session->pointer);
    session->dragging = true;
    bn_history_begin(get_history(session), _("Move Unit"));
}

void bn_scene_session_move_pointer(BnSceneSession *session, const BnSceneInput *input)
{
    session->hovering = input != NULL;
    if (!input)
        return;
    session->pointer = input->point;
    if (!session->dragging || !session->unit)
        return;
    const BnRevision previous_revision = bn_document_get_revision(session->document);
    bn_scene_move_unit(get_history(session), session->unit,
                       bn_add(session->pointer, session->drag_offset));
    if (bn_document_get_revision(session->document) == previous_revision)
        return;
    bn_scene_session_sync(session);
    bn_history_flush(get_history(session));
}

const char *bn_scene_session_press(BnSceneSession *session, const BnSceneInput *input)
{
    if (session->dragging)
        return NULL;
    bn_scene_session_move_pointer(session, input);
    if (!input->secondary && session->brush_id)
        return place_brush(session, input->repeat);
    if (!input->secondary)
        begin_drag(session, input->pick_radius);
    else if (session->unit)
        order_move(session);
    return NULL;
}

static void end_drag(BnSceneSession *session, bool commit)
{
    if (!session->dragging)
        return;
    session->dragging = false;
    bn_history_end(get_history(session), commit);
    bn_scene_session_sync(session);
}

void bn_scene_session_release(BnSceneSession *session)
{
    end_drag(session, true);
}

void bn_scene_session_cancel(BnSceneSession *session)
{
    end_drag(session, false);
}

static void remove_node(BnSceneSession *session, BnNode *node)
{
    if (!node)
        return;
    bn_scene_remove(get_history(session), node);
    bn_scene_session_sync(session);
}

bool bn_scene_session_add_side(BnSceneSession *session)
{
    if (!bn_scene_add_side(get_history(session), get_root(session)))
        return false;
    session->side_index = bn_scene_count_sides(get_root(session)) - 1;
    return true;
}

void bn_scene_session_remove_side(BnSceneSession *session)
{
    remove_node(session, bn_scene_session_get_side(session));
}

void bn_scene_session_change_side(BnSceneSession *session)
{
    BnNode *parent =
        session->unit ? get_unit_parent(session, bn_node_is(session->unit, "ship")) : NULL;
    if (!parent)
        return;
    bn_history_begin(get_history(session), _("Change Side"));
    bn_edit_move(get_history(session), session->unit, parent, NULL);
    bn_history_commit(get_history(session));
    bn_scene_session_sync(session);
}

void bn_scene_session_turn_unit(BnSceneSession *session)
{
    if (!session->unit)
        return;
    bn_scene_turn_unit(get_history(session), session->unit);
    bn_scene_session_sync(session);
}

void bn_scene_session_delete_unit(BnSceneSession *session)
{
    if (!session->dragging)
        remove_node(session, session->unit);
}

void bn_scene_session_add_order(BnSceneSession *session)
{
    if (!session->unit)
        return;
    BnNode *order = bn_scene_add_order(get_history(session), session->unit, BN_ORDER_HOLD);
    bn_scene_session_select(session, session->unit, order);
}

void bn_scene_session_remove_order(BnSceneSession *session)
{
    remove_node(session, session->order);
}
