#include "model/ship/session.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

/* The distance in cells between the points at which a stroke applies its tool. */
#define STROKE_STEP 0.25

static BnHistory *get_history(const BnShipSession *session)
{
    return bn_workspace_get_history(session->workspace);
}

static int floor_to_cell(double coordinate)
{
    return (int)floor(CLAMP(coordinate, -BN_MAX_COORDINATE, BN_MAX_COORDINATE));
}

static BnRect position_to_cell(BnPosition position)
{
    return (BnRect){floor_to_cell(position.x), floor_to_cell(position.y), 1, 1};
}

/* Returns the first cell of a span of `size` cells that is centred on `centre`. */
static int centre_span(double centre, int size)
{
    return floor_to_cell(centre - size / 2.0 + 0.5);
}

static const BnRecord *get_module_type(const BnShipSession *session, int placement_index)
{
    return bn_placement_get_type(session->design,
                                 &session->design->blueprint.placements[placement_index]);
}

static int find_record_index(const BnShipSession *session, BnKind kind, const char *id)
{
    const BnRecord *record = bn_catalogue_find(session->design->catalogue, kind, id);
    return record ? record->index : BN_NONE;
}

static void replace_id(char **member, const char *id)
{
    g_autofree char *previous = *member;
    *member = g_strdup(id);
}

bool bn_ship_session_edits_armour(const BnShipSession *session)
{
    return session->tool == BN_SHIP_TOOL_PAINT || session->tool == BN_SHIP_TOOL_FILL;
}

BnRect bn_ship_session_get_pointer_cell(const BnShipSession *session)
{
    return position_to_cell(session->pointer);
}

BnRect bn_ship_session_get_selection_box(const BnShipSession *session)
{
    return bn_rect_union(position_to_cell(session->press_point),
                         position_to_cell(session->pointer));
}

int bn_ship_session_find_hovered_placement(const BnShipSession *session)
{
    const BnRect cell = position_to_cell(session->pointer);
    return session->hovering ? bn_ship_find_placement(session->design, cell.x, cell.y) : BN_NONE;
}

const BnRecord *bn_ship_session_get_selected_type(const BnShipSession *session)
{
    for (int i = 0; i < session->design->blueprint.placement_count; i++) {
        if (g_hash_table_contains(session->selection, session->design->modules->pdata[i]))
            return get_module_type(session, i);
    }
    return NULL;
}

const BnShipFragment *bn_ship_session_get_pending_addition(const BnShipSession *session)
{
    return session->preview_error || session->gesture == BN_SHIP_GESTURE_MOVE ? NULL
                                                                              : session->preview;
}

/* During a stroke, modules align to a grid that starts at the stroke's first module. */
static BnShipFragment *create_brush_fragment(const BnShipSession *session, BnPosition point)
{
    BnPlacement placement = session->brush;
    const BnRect size = bn_placement_get_area(session->design, &placement);
    const BnPosition origin =
        session->gesture == BN_SHIP_GESTURE_STROKE ? session->press_point : point;
    placement.x = centre_span(origin.x, size.width) +
                  size.width * (int)round((point.x - origin.x) / size.width);
    placement.y = centre_span(origin.y, size.height) +
                  size.height * (int)round((point.y - origin.y) / size.height);
    BnShipFragment *fragment = bn_fragment_new();
    g_array_append_val(fragment->placements, placement);
    const BnPlacement reflection =
        bn_placement_mirror(session->design, &placement, session->mirror_line);
    if (session->mirrored && (abs(reflection.x - placement.x) >= size.width ||
                              abs(reflection.y - placement.y) >= size.height))
        g_array_append_val(fragment->placements, reflection);
    return fragment;
}

static BnShipFragment *create_moved_fragment(const BnShipSession *session)
{
    const BnRect start = position_to_cell(session->press_point);
    const BnRect end = position_to_cell(session->pointer);
    BnShipFragment *fragment = bn_fragment_new_from_selection(session->design, session->selection);
    bn_fragment_translate(fragment, end.x - start.x, end.y - start.y);
    return fragment;
}

static BnShipFragment *create_pasted_fragment(const BnShipSession *session)
{
    const BnShipFragment *pasted = session->pasted;
    BnShipFragment *fragment = bn_fragment_new();
    g_array_append_vals(fragment->placements, pasted->placements->data, pasted->placements->len);
    g_array_append_vals(fragment->plates, pasted->plates->data, pasted->plates->len);
    const BnRect bounds = bn_fragment_get_bounds(session->design, fragment);
    bn_fragment_translate(fragment, centre_span(session->pointer.x, bounds.width) - bounds.x,
                          centre_span(session->pointer.y, bounds.height) - bounds.y);
    return fragment;
}

static BnShipFragment *create_preview(const BnShipSession *session)
{
    if (session->gesture == BN_SHIP_GESTURE_MOVE)
        return create_moved_fragment(session);
    if (session->hovering && session->pasted)
        return create_pasted_fragment(session);
    if (session->hovering && session->tool == BN_SHIP_TOOL_PLACE &&
        session->brush.type != BN_NONE && session->gesture == BN_SHIP_GESTURE_NONE)
        return create_brush_fragment(session, session->pointer);
    return NULL;
}

static void update_preview(BnShipSession *session)
{
    g_clear_pointer(&session->preview, bn_fragment_free);
    g_clear_pointer(&session->preview_error, g_free);
    session->preview = create_preview(session);
    if (session->preview)
        session->preview_error = bn_ship_check_fragment(session->design, session->preview);
}

static gboolean is_outside_document(gpointer node, gpointer value, gpointer document)
{
    return bn_node_get_document(node) != document;
}

void bn_ship_session_sync(BnShipSession *session)
{
    g_autoptr(BnDesign) previous = session->design;
    session->design = bn_design_get(session->workspace, session->document);
    /* A fragment holds indices into the catalogue that it was read with. */
    if (previous && previous->catalogue != session->design->catalogue)
        g_clear_pointer(&session->pasted, bn_fragment_free);
    session->brush.type = find_record_index(session, BN_KIND_MODULE, session->module_id);
    g_hash_table_foreach_remove(session->selection, is_outside_document, session->document);
    update_preview(session);
}

BnShipSession *bn_ship_session_new(BnWorkspace *workspace, BnDocument *document)
{
    g_assert(bn_document_get_kind(document) == BN_DOCUMENT_SHIP);
    BnShipSession *session = g_new0(BnShipSession, 1);
    session->workspace = workspace;
    session->document = document;
    session->tool = BN_SHIP_TOOL_SELECT;
    session->selection = bn_selection_new();
    bn_ship_session_sync(session);
    session->armour_id =
        g_strdup(bn_catalogue_get_ids(session->design->catalogue, BN_KIND_ARMOUR)[0]);
    return session;
}

void bn_ship_session_free(BnShipSession *session)
{
    g_clear_pointer(&session->preview, bn_fragment_free);
    g_clear_pointer(&session->pasted, bn_fragment_free);
    g_hash_table_unref(session->selection);
    bn_design_unref(session->design);
    g_free(session->preview_error);
    g_free(session->module_id);
    g_free(session->armour_id);
    g_free(session);
}

void bn_ship_session_set_tool(BnShipSession *session, BnShipTool tool)
{
    g_return_if_fail(tool < BN_SHIP_TOOL_COUNT);
    if (session->gesture != BN_SHIP_GESTURE_NONE)
        return;
    session->tool = tool;
    g_clear_pointer(&session->pasted, bn_fragment_free);
    update_preview(session);
}

static void set_brush(BnShipSession *session, const char *id, BnPlacement brush)
{
    replace_id(&session->module_id, id);
    session->brush = brush;
    session->brush.type = find_record_index(session, BN_KIND_MODULE, session->module_id);
    bn_ship_session_set_tool(session, BN_SHIP_TOOL_PLACE);
}

void bn_ship_session_set_module(BnShipSession *session, const char *id)
{
    set_brush(session, id, (BnPlacement){0});
}

void bn_ship_session_set_armour(BnShipSession *session, const char *id)
{
    replace_id(&session->armour_id, id);
}

void bn_ship_session_set_mirrored(BnShipSession *session, bool mirrored)
{
    session->mirrored = mirrored;
    session->mirror_line = bn_ship_get_mirror_line(session->design);
    update_preview(session);
}

static void apply_tool_to_cell(BnShipSession *session, BnRect cell)
{
    if (session->tool == BN_SHIP_TOOL_ERASE) {
        g_autoptr(GHashTable) modules = bn_selection_new();
        bn_ship_select(session->design, cell, modules);
        if (g_hash_table_size(modules) > 0)
            bn_ship_remove(get_history(session), session->design, modules);
    } else {
        bn_ship_paint_armour(get_history(session), session->design, cell.x, cell.y,
                             find_record_index(session, BN_KIND_ARMOUR, session->armour_id),
                             session->tool == BN_SHIP_TOOL_FILL);
    }
    bn_ship_session_sync(session);
}

static void apply_tool(BnShipSession *session, BnPosition point)
{
    if (session->tool != BN_SHIP_TOOL_PLACE) {
        const BnRect cell = position_to_cell(point);
        apply_tool_to_cell(session, cell);
        if (session->mirrored)
            apply_tool_to_cell(session,
                               bn_ship_mirror_area(session->design, cell, session->mirror_line));
    } else if (session->brush.type != BN_NONE) {
        g_autoptr(BnShipFragment) fragment = create_brush_fragment(session, point);
        g_free(bn_ship_place_fragment(get_history(session), session->design, fragment, NULL));
        bn_ship_session_sync(session);
    }
}

static void extend_stroke(BnShipSession *session, BnPosition start)
{
    const BnRevision previous_revision = session->design->revision;
    const double dx = session->pointer.x - start.x;
    const double dy = session->pointer.y - start.y;
    const int step_count =
        (int)MIN(ceil(hypot(dx, dy) / STROKE_STEP), BN_MAX_SHIP_SIZE / STROKE_STEP);
    for (int step = step_count > 0; step <= step_count; step++) {
        const double fraction = step_count > 0 ? (double)step / step_count : 1;
        apply_tool(session, (BnPosition){start.x + dx * fraction, start.y + dy * fraction});
    }
    if (session->design->revision != previous_revision)
        bn_history_flush(get_history(session));
}

static void begin_stroke(BnShipSession *session)
{
    static const char *const labels[BN_SHIP_TOOL_COUNT] = {
        [BN_SHIP_TOOL_PLACE] = N_("Place Modules"),
        [BN_SHIP_TOOL_ERASE] = N_("Remove Modules"),
        [BN_SHIP_TOOL_PAINT] = N_("Paint Armour"),
        [BN_SHIP_TOOL_FILL] = N_("Fill Armour"),
    };
    session->gesture = BN_SHIP_GESTURE_STROKE;
    bn_history_begin(get_history(session), _(labels[session->tool]));
    extend_stroke(session, session->pointer);
}

static void pick_at_pointer(BnShipSession *session)
{
    const int index = bn_ship_session_find_hovered_placement(session);
    const BnHull *hull = bn_design_get_hull(session->design);
    if (index == BN_NONE || !hull)
        return;
    if (!bn_ship_session_edits_armour(session)) {
        set_brush(session, get_module_type(session, index)->id,
                  session->design->blueprint.placements[index]);
        return;
    }
    const BnRect cell = position_to_cell(session->pointer);
    const BnRecord *armour =
        bn_catalogue_get_record(session->design->catalogue, BN_KIND_ARMOUR,
                                hull->cells[bn_hull_get_cell_index(hull, cell.x, cell.y)].armour);
    bn_ship_session_set_armour(session, armour ? armour->id : NULL);
}

/* An edit's change signal may replace the session's design and preview, so each function that
 * commits an undo step passes its own references. */
static void place_preview(BnShipSession *session)
{
    g_autoptr(BnShipFragment) fragment = create_preview(session);
    g_autoptr(GHashTable) placed = bn_selection_new();
    g_autoptr(BnDesign) design = bn_design_ref(session->design);
    g_autofree char *error_message =
        fragment ? bn_ship_place_fragment(get_history(session), design, fragment, placed) : NULL;
    if (!fragment || error_message)
        return;
    g_clear_pointer(&session->pasted, bn_fragment_free);
    g_hash_table_unref(session->selection);
    session->selection = g_steal_pointer(&placed);
}

static void begin_selection(BnShipSession *session, bool extend)
{
    const int index = bn_ship_session_find_hovered_placement(session);
    BnNode *node = index == BN_NONE ? NULL : session->design->modules->pdata[index];
    const bool selected = g_hash_table_contains(session->selection, node);
    if (extend && selected) {
        g_hash_table_remove(session->selection, node);
        return;
    }
    if (!extend && !selected)
        g_hash_table_remove_all(session->selection);
    if (node && !selected)
        g_hash_table_add(session->selection, bn_node_ref(node));
    session->gesture = node && !extend ? BN_SHIP_GESTURE_MOVE : BN_SHIP_GESTURE_BOX;
}

static bool is_same_half_cell(BnPosition a, BnPosition b)
{
    return floor(2 * a.x) == floor(2 * b.x) && floor(2 * a.y) == floor(2 * b.y);
}

bool bn_ship_session_move_pointer(BnShipSession *session, const BnShipInput *input)
{
    const BnPosition previous = session->pointer;
    const bool was_hovering = session->hovering;
    session->hovering = input != NULL;
    session->pointer = input ? input->point : previous;
    if (was_hovering == session->hovering && is_same_half_cell(previous, session->pointer))
        return false;
    if (session->gesture == BN_SHIP_GESTURE_STROKE)
        extend_stroke(session, previous);
    update_preview(session);
    return true;
}

void bn_ship_session_press(BnShipSession *session, const BnShipInput *input)
{
    if (session->gesture != BN_SHIP_GESTURE_NONE)
        return;
    session->hovering = true;
    session->pointer = session->press_point = input->point;
    if (input->secondary || session->tool == BN_SHIP_TOOL_PICK) {
        g_clear_pointer(&session->pasted, bn_fragment_free);
        pick_at_pointer(session);
    } else if (session->pasted) {
        place_preview(session);
    } else if (session->tool == BN_SHIP_TOOL_SELECT) {
        begin_selection(session, input->extend);
    } else {
        begin_stroke(session);
    }
    bn_ship_session_sync(session);
}

static void end_gesture(BnShipSession *session, bool commit)
{
    const BnShipGesture gesture = session->gesture;
    if (gesture == BN_SHIP_GESTURE_MOVE && commit)
        place_preview(session);
    session->gesture = BN_SHIP_GESTURE_NONE;
    if (gesture == BN_SHIP_GESTURE_STROKE)
        bn_history_end(get_history(session), commit);
    else if (gesture == BN_SHIP_GESTURE_BOX && commit)
        bn_ship_select(session->design, bn_ship_session_get_selection_box(session),
                       session->selection);
    bn_ship_session_sync(session);
}

void bn_ship_session_release(BnShipSession *session, const BnShipInput *input)
{
    session->hovering = true;
    session->pointer = input->point;
    end_gesture(session, true);
}

void bn_ship_session_cancel(BnShipSession *session)
{
    end_gesture(session, false);
}

void bn_ship_session_select_all(BnShipSession *session)
{
    bn_ship_select(session->design, bn_ship_get_bounds(session->design, NULL), session->selection);
    bn_ship_session_set_tool(session, BN_SHIP_TOOL_SELECT);
}

bool bn_ship_session_select_only(BnShipSession *session, BnNode *node)
{
    const bool is_module = g_ptr_array_find(session->design->modules, node, NULL);
    g_hash_table_remove_all(session->selection);
    if (is_module)
        g_hash_table_add(session->selection, bn_node_ref(node));
    bn_ship_session_set_tool(session, BN_SHIP_TOOL_SELECT);
    return is_module;
}

void bn_ship_session_delete(BnShipSession *session)
{
    g_autoptr(BnDesign) design = bn_design_ref(session->design);
    bn_ship_remove(get_history(session), design, session->selection);
    bn_ship_session_sync(session);
}

char *bn_ship_session_flip(BnShipSession *session, bool vertically)
{
    g_autoptr(BnDesign) design = bn_design_ref(session->design);
    char *error_message = NULL;
    if (session->pasted) {
        bn_fragment_flip(design, session->pasted, vertically);
    } else if (session->tool == BN_SHIP_TOOL_PLACE) {
        session->brush.flip ^= !vertically;
        session->brush.flip_vertical ^= vertically;
    } else {
        g_autoptr(BnShipFragment) fragment =
            bn_fragment_new_from_selection(design, session->selection);
        bn_fragment_flip(design, fragment, vertically);
        error_message = bn_ship_place_fragment(get_history(session), design, fragment, NULL);
    }
    bn_ship_session_sync(session);
    return error_message;
}

char *bn_ship_session_replace(BnShipSession *session)
{
    const BnRecord *type = bn_ship_session_get_selected_type(session);
    if (!type || session->brush.type == BN_NONE)
        return g_strdup(
            _("Select a module on the ship, and choose its replacement in the palette"));
    g_autoptr(BnDesign) design = bn_design_ref(session->design);
    char *error_message =
        bn_ship_replace(get_history(session), design, type->index, session->brush.type);
    bn_ship_session_sync(session);
    return error_message;
}

BnNode *bn_ship_session_copy(BnShipSession *session)
{
    if (g_hash_table_size(session->selection) == 0)
        return NULL;
    g_autoptr(BnShipFragment) fragment =
        bn_fragment_new_from_selection(session->design, session->selection);
    return bn_fragment_to_node(session->design, fragment);
}

char *bn_ship_session_paste(BnShipSession *session, const BnNode *ship)
{
    bn_ship_session_set_tool(session, BN_SHIP_TOOL_SELECT);
    g_clear_pointer(&session->pasted, bn_fragment_free);
    session->pasted = bn_fragment_new_from_node(session->design, ship);
    update_preview(session);
    return session->pasted ? NULL : g_strdup(_("The clipboard holds no modules of this pack"));
}
