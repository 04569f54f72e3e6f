/* Manual control of a unit with the keyboard, and the hint that lists the controls. */
#include "ui/battle/orders.h"
#include "ui/widgets/actions.h"

#include <glib/gi18n.h>

/* The arrow keys steer, so without a pointer the guns aim at the unit's current target. */
static void fire_from_keyboard(BnPane *self, const BnLiveUnit *unit)
{
    const BnRef target = unit->troop
                             ? unit->troop->target
                             : (BnRef){unit->ship->target == BN_NONE ? BN_UNIT_NONE : BN_UNIT_SHIP,
                                       unit->ship->target, BN_NONE};
    if (self->input.has_pointer)
        bn_pane_fire_at(self, self->input.pointer);
    else if (bn_ref_is_alive(unit->battle, target))
        bn_pane_fire_at(self, bn_ref_get_position(unit->battle, target));
}

static void cycle_pattern(BnPane *self, const BnLiveUnit *unit)
{
    const int32_t gun = bn_unit_find_main_gun(unit);
    if (!unit->ship || gun == BN_NONE)
        return;
    const int32_t barrels = unit->ship->hull->modules[gun].weapon->barrels;
    if (barrels == 1) {
        bn_show_toast(self, "%s", _("A gun with one barrel has only one firing pattern"));
        return;
    }
    const int32_t volley =
        bn_fit_volley(barrels, bn_ship_get_modules(unit->battle, unit->ship)[gun].gun.volley - 1);
    if (bn_pane_set_volley(self, volley))
        bn_show_toast(self, _("Firing pattern %d × %d"), barrels / volley, volley);
}

/* Selects the next gun of the ship, or the whole ship after the last gun. */
static void select_next_gun(BnPane *self, const BnLiveUnit *unit)
{
    if (!unit->ship)
        return;
    const BnHull *hull = unit->ship->hull;
    int32_t next = unit->gun + 1;
    while (next < hull->module_count && !hull->modules[next].weapon)
        next++;
    bn_playback_select(self->playback,
                       (BnSelection){unit->ship->id, next < hull->module_count
                                                         ? hull->modules[next].placement.id
                                                         : 0});
}

static void set_held_keys(BnPane *self, unsigned keys)
{
    enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8 };
    if (keys == self->input.held_keys)
        return;
    const BnPoint direction = {!!(keys & RIGHT) - !!(keys & LEFT), !!(keys & DOWN) - !!(keys & UP)};
    const bool accepted = bn_pane_give_point_order(self, BN_ORDER_STEER, direction);
    self->input.held_keys = accepted ? keys : 0;
    self->input.needs_release |= accepted;
}

/* Returns the bit of `key` in the mask that set_held_keys() takes, or 0. */
static unsigned get_steering_bit(guint key)
{
    static const guint keys[][2] = {{GDK_KEY_a, GDK_KEY_Left},
                                    {GDK_KEY_d, GDK_KEY_Right},
                                    {GDK_KEY_w, GDK_KEY_Up},
                                    {GDK_KEY_s, GDK_KEY_Down}};
    for (unsigned i = 0; i < G_N_ELEMENTS(keys); i++)
        if (gdk_keyval_to_lower(key) == keys[i][0] || key == keys[i][1])
            return 1U << i;
    return 0;
}

void bn_pane_set_manual_control(BnPane *self, bool enabled)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    const BnUnitId controlled_unit = self->input.controlled_unit;
    if (enabled == (controlled_unit != 0))
        return;
    if (enabled && !bn_unit_is_alive(&unit)) {
        bn_show_toast(self, "%s", _("Select a unit before taking manual control"));
        return;
    }
    const bool needs_release = self->input.needs_release;
    self->input.needs_release = false;
    self->input.controlled_unit = enabled ? bn_playback_get_selection(self->playback).unit : 0;
    self->input.held_keys = 0;
    self->input.has_pending_order = false;
    if (enabled) {
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
        /* The whole-battle camera keeps a ship and its targets in view, but not a troop. */
        if (unit.troop)
            bn_pane_set_camera_mode(self, BN_CAMERA_FOLLOW);
        bn_playback_set_playing(self->playback, true);
    } else if (needs_release) {
        const BnLiveUnit released = bn_pane_find_unit(self, (BnSelection){controlled_unit, 0});
        if (bn_unit_can_obey(&released, BN_ORDER_RELEASE))
            bn_pane_give_order(self, bn_unit_make_order(&released, BN_ORDER_RELEASE));
    }
    bn_pane_refresh(self);
}

static const char *get_pick_hint(BnOrderKind kind)
{
    if (bn_order_get_descriptor(kind)->arguments & BN_ARGUMENT_POINT)
        return _("Click where it should go. Escape cancels.");
    return kind == BN_ORDER_EMBARK ? _("Click the boat. Escape cancels.")
                                   : _("Click the target. Escape cancels.");
}

char *bn_pane_dup_hint(BnPane *self)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    if (!bn_unit_is_alive(&unit))
        return NULL;
    if (self->input.has_pending_order)
        return g_strdup(get_pick_hint(self->input.pending_kind));
    if (!self->input.controlled_unit)
        return NULL;
    const bool has_rudder = unit.ship && unit.ship->hull->view == BN_VIEW_TOP;
    const bool fires = bn_unit_fires_on_click(&unit);
    const char *hints[] = {
        has_rudder ? _("W and S set the throttle, A and D the rudder") : _("WASD steers"),
        fires ? _("click fires") : _("click moves"),
        fires ? _("right click moves") : NULL,
        unit.ship && fires ? _("G chooses a gun") : NULL,
        unit.ship && fires ? _("P changes pattern") : NULL,
        bn_unit_can_obey(&unit, BN_ORDER_EMBARK) || bn_unit_can_obey(&unit, BN_ORDER_DISEMBARK)
            ? _("E boards or leaves a boat")
            : NULL,
        !fires && bn_unit_can_obey(&unit, BN_ORDER_FIRE) ? _("F fires") : NULL,
        _("Escape ends manual control"),
    };
    GString *text = g_string_new(hints[0]);
    for (size_t i = 1; i < G_N_ELEMENTS(hints); i++)
        if (hints[i])
            g_string_append_printf(text, " · %s", hints[i]);
    return g_string_free(text, FALSE);
}

static bool handle_control_key(BnPane *self, guint key)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    if (!bn_unit_is_alive(&unit))
        return false;
    if (get_steering_bit(key))
        set_held_keys(self, self->input.held_keys | get_steering_bit(key));
    else if (key == GDK_KEY_f)
        fire_from_keyboard(self, &unit);
    else if (key == GDK_KEY_g)
        select_next_gun(self, &unit);
    else if (key == GDK_KEY_p)
        cycle_pattern(self, &unit);
    else if (key == GDK_KEY_e && unit.troop)
        bn_pane_give_order(self, bn_unit_make_order(&unit, unit.troop->state == BN_TROOP_ABOARD ||
                                                                   bn_unit_is_boat(&unit)
                                                               ? BN_ORDER_DISEMBARK
                                                               : BN_ORDER_EMBARK));
    else
        return false;
    return true;
}

static gboolean on_key_pressed(BnPane *self, guint key, guint code, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return false;
    if (key != GDK_KEY_Escape)
        return self->input.controlled_unit && handle_control_key(self, gdk_keyval_to_lower(key));
    if (self->input.has_pending_order)
        self->input.has_pending_order = false;
    else if (self->input.controlled_unit)
        bn_pane_set_manual_control(self, false);
    else if (bn_playback_get_selection(self->playback).unit)
        bn_playback_select(self->playback, (BnSelection){0});
    else
        return false;
    bn_pane_refresh(self);
    return true;
}

static void on_key_released(BnPane *self, guint key)
{
    set_held_keys(self, self->input.held_keys & ~get_steering_bit(key));
}

static gboolean release_keys(gpointer pane)
{
    if (gtk_widget_get_root(pane))
        set_held_keys(pane, 0);
    return G_SOURCE_REMOVE;
}

static void on_focus_lost(BnPane *self)
{
    /* Releasing the keys gives an order, which must wait if a refresh has moved the focus. */
    if (bn_history_is_locked(bn_workspace_get_history(bn_playback_get_workspace(self->playback))))
        g_idle_add_full(G_PRIORITY_DEFAULT, release_keys, g_object_ref(self), g_object_unref);
    else
        set_held_keys(self, 0);
}

void bn_pane_add_keyboard_input(BnPane *self)
{
    /* Capture phase, because the canvas's keyboard cursor would consume the arrow keys. */
    GtkEventController *keys = bn_add_controller(self->canvas, gtk_event_controller_key_new());
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);

    GtkEventController *focus = bn_add_controller(self->canvas, gtk_event_controller_focus_new());
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), self);
}
