/* Selects units and gives orders with the pointer. */
#include "ui/battle/orders.h"

/* The maximum distance from a click to the troop that it selects, in pixels. */
#define PICK_PIXELS 6

/* Returns the id of `unit`, or of its ship if it is a troop inside one. */
static BnUnitId get_outer_unit_id(const BnLiveUnit *unit)
{
    int32_t count;
    if (!unit->troop)
        return unit->ship ? unit->ship->id : 0;
    return bn_troop_is_outside(unit->troop)
               ? unit->troop->id
               : bn_battle_ships(unit->battle, &count)[unit->troop->ship].id;
}

static bool give_target_order(BnPane *self, BnOrderKind kind, BnUnitId target)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    BnOrder order = bn_unit_make_order(&unit, kind);
    order.target = target;
    return bn_pane_give_order(self, order);
}

/* Gives the order for a secondary click: target an enemy, enter a boat, or move to `point`. */
static void give_context_order(BnPane *self, BnPoint point, BnSelection picked)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    const BnLiveUnit other = bn_pane_find_unit(self, picked);
    const int32_t side = bn_ref_get_side(
        unit.battle, bn_selection_resolve(unit.battle, bn_playback_get_selection(self->playback)));
    const int32_t other_side =
        bn_unit_is_alive(&other)
            ? bn_ref_get_side(unit.battle, bn_selection_resolve(unit.battle, picked))
            : BN_NONE;
    if (other_side != BN_NONE && other_side != side)
        give_target_order(self, BN_ORDER_TARGET, get_outer_unit_id(&other));
    else if (bn_unit_is_boat(&other) && bn_unit_can_obey(&unit, BN_ORDER_EMBARK))
        give_target_order(self, BN_ORDER_EMBARK, picked.unit);
    else
        bn_pane_give_point_order(self, BN_ORDER_MOVE, point);
}

/* Gives the pending order with the clicked point or unit. It stays pending if it is rejected. */
static void complete_order(BnPane *self, BnPoint point, BnSelection picked)
{
    const BnOrderKind kind = self->input.pending_kind;
    const BnLiveUnit other = bn_pane_find_unit(self, picked);
    if (bn_order_get_descriptor(kind)->arguments & BN_ARGUMENT_POINT)
        self->input.has_pending_order = !bn_pane_give_point_order(self, kind, point);
    else if (bn_unit_is_alive(&other) &&
             get_outer_unit_id(&other) != bn_playback_get_selection(self->playback).unit)
        self->input.has_pending_order = !give_target_order(self, kind, get_outer_unit_id(&other));
}

static void on_pointer(BnPane *self, const BnPointer *pointer)
{
    const BnPoint point = {pointer->x, pointer->y};
    self->input.pointer = point;
    self->input.has_pointer = pointer->phase != BN_POINTER_LEAVE;
    if (pointer->phase != BN_POINTER_RELEASE || !bn_playback_get_battle(self->playback))
        return;
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    const BnSelection picked =
        bn_battle_pick(unit.battle, point, PICK_PIXELS / bn_canvas_get_camera(self->canvas)->scale);
    const bool primary = pointer->button == GDK_BUTTON_PRIMARY;
    if (bn_unit_is_alive(&unit) && primary && self->input.has_pending_order) {
        complete_order(self, point, picked);
    } else if (bn_unit_is_alive(&unit) && primary && self->input.controlled_unit &&
               bn_unit_fires_on_click(&unit)) {
        bn_pane_fire_at(self, point);
    } else if (bn_unit_is_alive(&unit) && (!primary || self->input.controlled_unit)) {
        give_context_order(self, point, picked);
    } else if (primary && !picked.unit && self->overlays & bn_overlay_find_by_name("route")) {
        self->probe.count %= 2;
        self->probe.items[self->probe.count++] = point;
    } else if (primary) {
        self->input.has_pending_order = false;
        bn_playback_select(self->playback, picked);
        if (pointer->clicks == 2 && picked.unit)
            bn_pane_set_camera_mode(self, BN_CAMERA_FOLLOW);
    }
    bn_pane_refresh(self);
}

void bn_pane_add_pointer_input(BnPane *self)
{
    g_signal_connect_swapped(self->canvas, "pointer", G_CALLBACK(on_pointer), self);
}
