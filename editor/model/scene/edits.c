#include "model/scene/edits.h"

#include "model/document/number.h"
#include "model/scene/compile.h"
#include "model/schema/replay-elements.h"
#include "model/ship/ids.h"

#include <glib/gi18n.h>
#include <math.h>

static BnNode *get_scene_root(const BnNode *node)
{
    return bn_document_get_root(bn_node_get_document(node));
}

static bool has_side(const BnNode *scene, const char *id)
{
    BN_FOR_EACH_CHILD (side, scene, "side") {
        if (g_strcmp0(bn_node_get(side, "id"), id) == 0)
            return true;
    }
    return false;
}

BnNode *bn_scene_add_side(BnHistory *history, BnNode *scene)
{
    static const char *const presets[BN_MAX_SIDES][2] = {
        {"red", N_("Red")},     {"blue", N_("Blue")},     {"gold", N_("Gold")},
        {"green", N_("Green")}, {"purple", N_("Purple")}, {"sky", N_("Sky")},
        {"brown", N_("Brown")}, {"grey", N_("Grey")},
    };
    const int count = bn_scene_count_sides(scene);
    if (count >= BN_MAX_SIDES)
        return NULL;
    int index = count;
    while (has_side(scene, presets[index][0]))
        index = (index + 1) % BN_MAX_SIDES;
    g_autofree char *colour = g_strdup_printf("#%06x", bn_side_get_colour(NULL, index));
    bn_history_begin(history, _("Add Side"));
    BnNode *side =
        bn_edit_insert(history, scene, bn_scene_find_insertion_point(scene, "side"),
                       bn_node_new_element("side", "id", presets[index][0], "name",
                                           _(presets[index][1]), "colour", colour, NULL));
    bn_history_commit(history);
    return side;
}

static double round_to_half_cell(float position)
{
    return roundf(bn_clamp(position, -BN_MAX_COORDINATE, BN_MAX_COORDINATE) * 2) / 2;
}

BnNode *bn_scene_unit_new(BnKind kind, const char *type, BnPoint position, int side_index)
{
    const bool is_ship = kind == BN_KIND_BLUEPRINT;
    return bn_node_new_element(is_ship ? "ship" : "troop", "id", "1",
                               is_ship ? "blueprint" : "type", type, "x",
                               bn_number_format(round_to_half_cell(position.x)).text, "y",
                               bn_number_format(round_to_half_cell(position.y)).text, "facing",
                               is_ship && side_index % 2 == 1 ? "left" : NULL, NULL);
}

BnNode *bn_scene_add_unit(BnHistory *history, BnNode *parent, BnKind kind, const char *type,
                          BnPoint position)
{
    BnNode *unit = bn_scene_unit_new(kind, type, position, bn_side_get_index(parent));
    const int id = bn_ids_get_next(get_scene_root(parent));
    bn_node_set_number(unit, "id", id);
    bn_history_begin(history, kind == BN_KIND_BLUEPRINT ? _("Add Ship") : _("Add Troop"));
    bn_edit_insert(history, parent,
                   bn_node_is(parent, "side") ? bn_node_find_insertion_point(parent, unit->name)
                                              : bn_scene_find_insertion_point(parent, unit->name),
                   unit);
    bn_ids_reserve(history, get_scene_root(parent), id + 1);
    bn_history_commit(history);
    return unit;
}

void bn_scene_move_unit(BnHistory *history, BnNode *unit, BnPoint position)
{
    bn_history_begin(history, _("Move Unit"));
    bn_edit_set_number(history, unit, "x", round_to_half_cell(position.x));
    bn_edit_set_number(history, unit, "y", round_to_half_cell(position.y));
    bn_history_commit(history);
}

void bn_scene_turn_unit(BnHistory *history, BnNode *unit)
{
    if (!bn_node_is(unit, "ship"))
        return;
    BnSceneShip ship;
    bn_record_read(&bn_scene_ship_table, unit, NULL, &ship, NULL);
    bn_history_begin(history, _("Turn Ship"));
    bn_edit_set(history, unit, "facing", ship.facing == BN_FACING_LEFT ? NULL : "left");
    bn_history_commit(history);
}

BnNode *bn_scene_add_order(BnHistory *history, BnNode *unit, BnOrderKind kind)
{
    BnNode *scene = get_scene_root(unit);
    const bool has_position = bn_order_has_position(kind);
    BnNode *node = bn_node_new_element("order", "tick", "0", "unit", bn_node_get(unit, "id"), "do",
                                       bn_order_get_descriptor(kind)->name, "x",
                                       has_position ? bn_node_get(unit, "x") : NULL, "y",
                                       has_position ? bn_node_get(unit, "y") : NULL, NULL);
    bn_history_begin(history, _("Add Order"));
    bn_edit_insert(history, scene, bn_scene_find_insertion_point(scene, "order"), node);
    bn_history_commit(history);
    return node;
}

static void remove_with_dependents(BnHistory *history, BnNode *node)
{
    g_autoptr(GPtrArray) dependents = bn_node_is(node, "side")
                                          ? bn_scene_list_units(node)
                                          : bn_scene_list_unit_orders(get_scene_root(node), node);
    for (guint i = 0; i < dependents->len; i++)
        remove_with_dependents(history, dependents->pdata[i]);
    bn_edit_remove(history, node);
}

void bn_scene_remove(BnHistory *history, BnNode *node)
{
    BnNode *scene = get_scene_root(node);
    const int next_id = bn_ids_get_next(scene);
    bn_history_begin(history, _("Remove from Scene"));
    remove_with_dependents(history, node);
    bn_ids_reserve(history, scene, next_id);
    bn_history_commit(history);
}
