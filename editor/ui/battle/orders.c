#include "ui/battle/orders.h"

#include "ui/widgets/actions.h"

#include <glib/gi18n.h>

BnLiveUnit bn_pane_find_unit(const BnPane *self, BnSelection selection)
{
    BnLiveUnit unit = {
        .battle = bn_playback_get_battle(self->playback), .id = selection.unit, .gun = BN_NONE};
    const BnRef ref = unit.battle ? bn_selection_resolve(unit.battle, selection) : (BnRef){0};
    if (ref.kind == BN_UNIT_NONE || !bn_ref_is_alive(unit.battle, bn_ref_get_unit(ref)))
        return unit;
    int32_t count;
    if (ref.kind == BN_UNIT_TROOP) {
        unit.troop = &bn_battle_get_troops(unit.battle, &count)[ref.index];
        return unit;
    }
    unit.ship = &bn_battle_ships(unit.battle, &count)[ref.index];
    if (ref.module != BN_NONE && unit.ship->hull->modules[ref.module].weapon)
        unit.gun = ref.module;
    return unit;
}

BnLiveUnit bn_pane_find_selected_unit(const BnPane *self)
{
    return bn_pane_find_unit(self, bn_playback_get_selection(self->playback));
}

int32_t bn_unit_find_main_gun(const BnLiveUnit *unit)
{
    if (!unit->ship || unit->gun != BN_NONE)
        return unit->gun;
    const BnHullModule *modules = unit->ship->hull->modules;
    int32_t best = BN_NONE;
    for (int32_t i = 0; i < unit->ship->hull->module_count; i++)
        if (modules[i].weapon &&
            (best == BN_NONE || modules[i].weapon->barrels > modules[best].weapon->barrels))
            best = i;
    return best;
}

BnOrder bn_unit_make_order(const BnLiveUnit *unit, BnOrderKind kind)
{
    BnOrder order;
    bn_table_set_defaults(&bn_order_table, &order);
    order.unit = unit->id;
    order.kind = kind;
    if (unit->gun != BN_NONE && bn_order_get_descriptor(kind)->arguments & BN_ARGUMENT_MODULE)
        order.module = unit->ship->hull->modules[unit->gun].placement.id;
    return order;
}

/* Checks `order`, and appends it to `accepted` (an array of BnOrder) if the unit can obey it. If
 * the unit is a boat and the order needs a rider, does so for each rider instead. Returns the last
 * reason if no order was accepted. */
static BnOrderRejection collect_accepted_orders(const BnBattle *battle, BnOrder order,
                                                GArray *accepted)
{
    BnOrderRejection rejection =
        battle ? bn_battle_check_order(battle, &order) : BN_REJECTION_NO_UNIT;
    if (rejection == BN_REJECTION_NONE)
        g_array_append_val(accepted, order);
    if (rejection != BN_REJECTION_NOT_IN_BOAT)
        return rejection;
    const int32_t boat = bn_battle_find_unit(battle, order.unit).index;
    int32_t count;
    const BnTroop *troops = bn_battle_get_troops(battle, &count);
    for (int32_t i = 0; i < count; i++) {
        if (bn_troop_get_boat(&troops[i]) != boat)
            continue;
        order.unit = troops[i].id;
        rejection = bn_battle_check_order(battle, &order);
        if (rejection == BN_REJECTION_NONE)
            g_array_append_val(accepted, order);
    }
    return accepted->len > 0 ? BN_REJECTION_NONE : rejection;
}

BnOrderRejection bn_unit_check_order_kind(const BnLiveUnit *unit, BnOrderKind kind)
{
    BnOrder order = bn_unit_make_order(unit, kind);
    /* The unit's own position makes a route search trivial. */
    if (unit->troop)
        order.point = bn_troop_get_position(unit->battle, unit->troop);
    g_autoptr(GArray) accepted = g_array_new(FALSE, FALSE, sizeof(BnOrder));
    const BnOrderRejection rejection = collect_accepted_orders(unit->battle, order, accepted);
    return bn_rejection_is_about_arguments(rejection) ? BN_REJECTION_NONE : rejection;
}

/* A hundredth of a cell is finer than pointer precision, and keeps the file readable. */
static double round_coordinate(float value)
{
    return round(CLAMP(value, -BN_MAX_COORDINATE, BN_MAX_COORDINATE) * 100.0) / 100;
}

BnNode *bn_order_to_node(const BnOrder *order)
{
    const BnOrderDescriptor *descriptor = bn_order_get_descriptor(order->kind);
    BnNode *node = bn_node_new_element("order", NULL);
    bn_node_set_number(node, "unit", (double)order->unit);
    bn_node_set(node, "do", descriptor->name);
    if (descriptor->arguments & BN_ARGUMENT_POINT) {
        bn_node_set_number(node, "x", round_coordinate(order->point.x));
        bn_node_set_number(node, "y", round_coordinate(order->point.y));
    }
    if (order->target)
        bn_node_set_number(node, "target", (double)order->target);
    if (order->module)
        bn_node_set_number(node, "module", order->module);
    if (descriptor->arguments & BN_ARGUMENT_VOLLEY)
        bn_node_set_number(node, "volley", order->volley);
    return node;
}

static BnHistory *get_history(const BnPane *self)
{
    return bn_workspace_get_history(bn_playback_get_workspace(self->playback));
}

bool bn_pane_give_order(BnPane *self, BnOrder order)
{
    order.point = (BnPoint){round_coordinate(order.point.x), round_coordinate(order.point.y)};
    g_autoptr(GArray) accepted = g_array_new(FALSE, FALSE, sizeof(BnOrder));
    const BnOrderRejection rejection =
        collect_accepted_orders(bn_playback_get_battle(self->playback), order, accepted);
    if (rejection != BN_REJECTION_NONE) {
        bn_show_error_toast(self, _(bn_rejection_get_text(rejection)));
        return false;
    }
    bn_history_begin(get_history(self), _("Give an Order"));
    for (guint i = 0; i < accepted->len; i++)
        bn_playback_give_order(self->playback,
                               bn_order_to_node(&g_array_index(accepted, BnOrder, i)));
    bn_history_commit(get_history(self));
    return true;
}

bool bn_pane_give_point_order(BnPane *self, BnOrderKind kind, BnPoint point)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    BnOrder order = bn_unit_make_order(&unit, kind);
    order.point = point;
    return bn_pane_give_order(self, order);
}

bool bn_pane_set_volley(BnPane *self, int volley)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    BnOrder order = bn_unit_make_order(&unit, BN_ORDER_PATTERN);
    order.volley = volley;
    return bn_pane_give_order(self, order);
}

void bn_pane_fire_at(BnPane *self, BnPoint point)
{
    const BnLiveUnit unit = bn_pane_find_selected_unit(self);
    const BnOrder fire = bn_unit_make_order(&unit, BN_ORDER_FIRE);
    bn_history_begin(get_history(self), _("Fire"));
    if (bn_pane_give_point_order(self, BN_ORDER_AIM, point)) {
        self->input.needs_release = true;
        bn_pane_give_order(self, fire);
    }
    bn_history_commit(get_history(self));
}

bool bn_unit_fires_on_click(const BnLiveUnit *unit)
{
    /* For a troop that walks, a click sets the destination instead. */
    return bn_unit_can_obey(unit, BN_ORDER_FIRE) && (unit->ship || unit->troop->stats->flies);
}
