/* The ship editor's canvas: passes pointer events to the session, and draws the session. */
#include "ui/ship/editor-private.h"

#include "ui/widgets/item-list.h"

#include <glib/gi18n.h>

static void on_pointer(BnShipEditor *self, const BnPointer *pointer)
{
    const BnShipInput input = {
        .point = {pointer->x, pointer->y},
        .secondary = pointer->button == GDK_BUTTON_SECONDARY,
        .extend = pointer->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK),
    };
    switch (pointer->phase) {
    case BN_POINTER_HOVER:
    case BN_POINTER_DRAG:
    case BN_POINTER_LEAVE:
        if (bn_ship_session_move_pointer(self->session,
                                         pointer->phase == BN_POINTER_LEAVE ? NULL : &input))
            bn_ship_editor_update_preview(self);
        return;
    case BN_POINTER_PRESS:
        bn_ship_session_press(self->session, &input);
        break;
    case BN_POINTER_RELEASE:
        bn_ship_session_release(self->session, &input);
        break;
    case BN_POINTER_CANCEL:
        bn_ship_session_cancel(self->session);
        break;
    }
    bn_ship_editor_update_view(self);
}

/* A module that is dragged from the palette becomes the brush. */
static void on_dragged_in(BnShipEditor *self, const BnListItem *item, const BnPointer *pointer)
{
    if (item->kind != BN_KIND_MODULE)
        return;
    if (g_strcmp0(item->key, self->session->module_id) != 0 ||
        self->session->tool != BN_SHIP_TOOL_PLACE || self->session->pasted) {
        bn_ship_session_set_module(self->session, item->key);
        bn_ship_editor_update_view(self);
    }
    on_pointer(self, pointer);
}

/* Returns the index in the hull of the module under the pointer, or BN_NONE. */
static int find_hovered_hull_module(const BnShipSession *session)
{
    const BnHull *hull = bn_design_get_hull(session->design);
    const BnPoint point = {(float)session->pointer.x, (float)session->pointer.y};
    return hull && session->hovering ? bn_hull_find_module_at(hull, point) : BN_NONE;
}

static void draw_cached_blueprint(BnShipEditor *self, cairo_t *cr, const BnCamera *camera)
{
    const BnShipSession *session = self->session;
    const BnBlueprintOverlay overlay =
        bn_ship_session_edits_armour(session) ? BN_BLUEPRINT_OVERLAY_ARMOUR : self->overlay;
    const int focus = overlay == BN_BLUEPRINT_OVERLAY_NONE || overlay >= BN_BLUEPRINT_OVERLAY_ARMOUR
                          ? BN_NONE
                          : find_hovered_hull_module(session);
    BnBlueprintCache *cache = &self->cache;
    if (!cache->surface || overlay != cache->overlay || focus != cache->focus ||
        !bn_camera_equal(camera, &cache->camera)) {
        g_clear_pointer(&cache->surface, cairo_surface_destroy);
        cairo_surface_t *surface = cairo_surface_create_similar(
            cairo_get_target(cr), CAIRO_CONTENT_COLOR, camera->width, camera->height);
        *cache = (BnBlueprintCache){surface, *camera, overlay, focus};
        cairo_t *cache_cr = cairo_create(surface);
        bn_blueprint_draw(cache_cr, camera, bn_art_get(session->workspace), session->design,
                          overlay, focus);
        cairo_destroy(cache_cr);
    }
    cairo_set_source_surface(cr, cache->surface, 0, 0);
    cairo_paint(cr);
}

static void draw_highlight(cairo_t *cr, BnRect rect, BnColour colour, double fill_opacity)
{
    bn_paint_box(cr, (BnArea){rect.x, rect.y, rect.width, rect.height},
                 bn_colour_fade(colour, fill_opacity));
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    bn_paint_stroke(cr, colour, 1.5);
}

static void draw_selection(const BnShipSession *session, cairo_t *cr)
{
    const BnDesign *design = session->design;
    for (int i = 0; i < design->blueprint.placement_count; i++) {
        if (g_hash_table_contains(session->selection, design->modules->pdata[i]))
            draw_highlight(cr, bn_placement_get_area(design, &design->blueprint.placements[i]),
                           BN_SKY_BLUE, 0.3);
    }
}

static void draw_preview(const BnShipSession *session, cairo_t *cr)
{
    const BnDesign *design = session->design;
    const BnRenderStyle style = {bn_art_get(session->workspace), design->catalogue,
                                 design->blueprint.view, BN_CLEAR};
    const bool fits = !session->preview_error;
    for (guint i = 0; i < session->preview->placements->len; i++) {
        const BnPlacement *placement = &g_array_index(session->preview->placements, BnPlacement, i);
        bn_module_draw(&style, cr, placement, 0.75);
        draw_highlight(cr, bn_placement_get_area(design, placement), fits ? BN_WHITE : BN_VERMILION,
                       fits ? 0 : 0.4);
    }
}

static void draw_hover(const BnShipSession *session, cairo_t *cr)
{
    const BnDesign *design = session->design;
    const int index = bn_ship_session_find_hovered_placement(session);
    if (index == BN_NONE)
        return;
    draw_highlight(cr,
                   bn_ship_session_edits_armour(session)
                       ? bn_ship_session_get_pointer_cell(session)
                       : bn_placement_get_area(design, &design->blueprint.placements[index]),
                   session->tool == BN_SHIP_TOOL_ERASE ? BN_VERMILION : BN_WHITE, 0.15);
}

static void draw_mirror_line(const BnShipSession *session, cairo_t *cr, const BnCamera *camera)
{
    const BnArea view = bn_camera_get_visible_area(camera);
    const bool horizontal = session->design->blueprint.view == BN_VIEW_TOP;
    cairo_move_to(cr, horizontal ? view.x : session->mirror_line / 2.0,
                  horizontal ? session->mirror_line / 2.0 : view.y);
    cairo_rel_line_to(cr, horizontal ? view.width : 0, horizontal ? 0 : view.height);
    bn_paint_stroke_outlined(cr, BN_PURPLE, 1.5);
}

static const char *get_hint(BnShipEditor *self)
{
    const BnShipSession *session = self->session;
    const BnDesign *design = session->design;
    if (session->preview_error)
        return session->preview_error;
    if (session->preview && session->gesture == BN_SHIP_GESTURE_NONE)
        return _("Fits. Click to place, X to flip");
    const int hovered_index = bn_ship_session_find_hovered_placement(session);
    if (hovered_index != BN_NONE)
        return bn_placement_get_type(design, &design->blueprint.placements[hovered_index])->name;
    const bool unedited = bn_history_get_step_count(bn_editor_get_history(self)) == 0;
    if (session->brush.type == BN_NONE && (unedited || design->blueprint.placement_count == 0))
        return _("Choose a module at the left, and place it here");
    return NULL;
}

static void on_draw(BnShipEditor *self, cairo_t *cr, const BnCamera *camera)
{
    const BnShipSession *session = self->session;
    draw_cached_blueprint(self, cr, camera);
    cairo_save(cr);
    bn_paint_apply_camera(cr, camera);
    draw_selection(session, cr);
    if (session->gesture == BN_SHIP_GESTURE_BOX)
        draw_highlight(cr, bn_ship_session_get_selection_box(session), BN_WHITE, 0.15);
    else if (session->preview)
        draw_preview(session, cr);
    else
        draw_hover(session, cr);
    if (session->mirrored)
        draw_mirror_line(session, cr, camera);
    cairo_restore(cr);
    const char *hint = get_hint(self);
    if (hint)
        bn_canvas_draw_hint(self->canvas, cr, hint, session->preview_error != NULL);
}

BnCanvas *bn_ship_canvas_new(BnShipEditor *self)
{
    BnCanvas *canvas = BN_CANVAS(bn_canvas_new(_("Blueprint"), 1, 128));
    g_signal_connect_swapped(canvas, "draw", G_CALLBACK(on_draw), self);
    g_signal_connect_swapped(canvas, "pointer", G_CALLBACK(on_pointer), self);
    g_signal_connect_swapped(canvas, "dragged-in", G_CALLBACK(on_dragged_in), self);
    bn_canvas_accept_drops(canvas, BN_TYPE_LIST_ITEM);
    return canvas;
}
