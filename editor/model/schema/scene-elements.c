#include "model/schema/scene-elements.h"

static void collect_units(const BnNode *parent, GPtrArray *units)
{
    BN_FOR_EACH_CHILD (child, parent, NULL) {
        if (bn_node_is(child, "side"))
            collect_units(child, units);
        else if (bn_node_is(child, "troop") ||
                 (bn_node_is(child, "ship") && bn_node_is(parent, "side")))
            g_ptr_array_add(units, child);
    }
}

GPtrArray *bn_scene_list_units(const BnNode *parent)
{
    GPtrArray *units = g_ptr_array_new();
    collect_units(parent, units);
    return units;
}

GPtrArray *bn_scene_list_unit_orders(const BnNode *scene, const BnNode *unit)
{
    GPtrArray *orders = g_ptr_array_new();
    BN_FOR_EACH_CHILD (order, scene, "order") {
        if (bn_record_get_number(order, "unit", -1) == bn_record_get_number(unit, "id", 0))
            g_ptr_array_add(orders, order);
    }
    return orders;
}

int bn_scene_count_sides(const BnNode *scene)
{
    int count = 0;
    BN_FOR_EACH_CHILD (side, scene, "side")
        count++;
    return count;
}

int bn_side_get_index(const BnNode *side)
{
    int index = BN_NONE;
    for (const BnNode *node = bn_node_is(side, "side") ? side : NULL; node; node = node->previous)
        index += bn_node_is(node, "side");
    return index;
}

BnOrder bn_order_read(const BnNode *element)
{
    BnOrder order;
    bn_record_read(&bn_order_table, element, NULL, &order, NULL);
    return order;
}

bool bn_order_has_position(BnOrderKind kind)
{
    /* The point of a steer order is a direction. */
    return (bn_order_get_descriptor(kind)->arguments & BN_ARGUMENT_POINT) && kind != BN_ORDER_STEER;
}
