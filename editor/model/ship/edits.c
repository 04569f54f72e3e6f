#include "model/ship/edits.h"

#include "model/ship/ids.h"
#include "model/ship/plating.h"

#include <glib/gi18n.h>

static void remove_plates(const BnDesign *design, BnPlating *plating, GHashTable *selection)
{
    for (int i = 0; i < design->blueprint.placement_count; i++) {
        const BnRect area = bn_placement_get_area(design, &design->blueprint.placements[i]);
        if (!g_hash_table_contains(selection, design->modules->pdata[i]))
            continue;
        for (int cell = 0; cell < area.width * area.height; cell++)
            bn_plating_set(plating, area.x + cell % area.width, area.y + cell / area.width,
                           design->blueprint.armour);
    }
}

static void update_node(BnHistory *history, const BnDesign *design, BnNode *node,
                        const BnPlacement *placement)
{
    g_autoptr(BnNode) updated = bn_placement_to_node(design, placement, placement->id);
    for (int i = 0; i < bn_placement_table.count; i++) {
        const BnField *field = &bn_placement_table.fields[i];
        bn_edit_set_field(history, node, field, bn_node_get(updated, field->name));
    }
}

char *bn_ship_place_fragment(BnHistory *history, BnDesign *design, const BnShipFragment *fragment,
                             GHashTable *placed)
{
    char *error_message = bn_ship_check_fragment(design, fragment);
    if (error_message)
        return error_message;
    const bool moving = fragment->nodes->len > 0;
    BnNode *root = bn_document_get_root(design->document);
    g_autoptr(GHashTable) nodes = g_hash_table_new(NULL, NULL);
    int id = moving ? 0 : bn_ids_get_next_module(design->workspace, root);
    bn_history_begin(history, moving ? _("Move Modules") : _("Place Modules"));
    for (guint i = 0; i < fragment->placements->len; i++) {
        BnNode *node =
            moving ? fragment->nodes->pdata[i]
                   : bn_placement_to_node(
                         design, &g_array_index(fragment->placements, BnPlacement, i), id++);
        if (moving)
            update_node(history, design, node,
                        &g_array_index(fragment->placements, BnPlacement, i));
        else
            bn_edit_insert(history, root, bn_node_find_insertion_point(root, "module"), node);
        g_hash_table_add(nodes, node);
        if (placed)
            g_hash_table_add(placed, bn_node_ref(node));
    }
    if (!moving)
        bn_ids_reserve(history, root, id);
    g_autoptr(BnPlating) plating = bn_plating_new(design);
    remove_plates(design, plating, nodes);
    for (guint i = 0; i < fragment->plates->len; i++) {
        const BnPlate *plate = &g_array_index(fragment->plates, BnPlate, i);
        for (int x = plate->x; x < plate->x + plate->width; x++)
            bn_plating_set(plating, x, plate->y, plate->armour);
    }
    bn_plating_store(plating, history);
    bn_history_commit(history);
    return NULL;
}

void bn_ship_remove(BnHistory *history, BnDesign *design, GHashTable *selection)
{
    g_autoptr(BnPlating) plating = bn_plating_new(design);
    remove_plates(design, plating, selection);
    BnNode *root = bn_document_get_root(design->document);
    const int next_id = bn_ids_get_next(root);
    bn_history_begin(history, _("Remove Modules"));
    for (guint i = 0; i < design->modules->len; i++) {
        if (g_hash_table_contains(selection, design->modules->pdata[i]))
            bn_edit_remove(history, design->modules->pdata[i]);
    }
    bn_ids_reserve(history, root, next_id);
    bn_plating_store(plating, history);
    bn_history_commit(history);
}

char *bn_ship_replace(BnHistory *history, BnDesign *design, int previous_type, int new_type)
{
    g_autoptr(GHashTable) selection = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < design->blueprint.placement_count; i++) {
        if (design->blueprint.placements[i].type == previous_type)
            g_hash_table_add(selection, design->modules->pdata[i]);
    }
    g_autoptr(BnShipFragment) fragment = bn_fragment_new_from_selection(design, selection);
    for (guint i = 0; i < fragment->placements->len; i++)
        g_array_index(fragment->placements, BnPlacement, i).type = new_type;
    bn_history_begin(history, _("Replace Modules"));
    char *error_message = bn_ship_place_fragment(history, design, fragment, NULL);
    bn_history_commit(history);
    return error_message;
}

static bool is_cell_armourable(const BnHull *hull, int x, int y)
{
    const int cell = hull ? bn_hull_get_cell_index(hull, x, y) : BN_NONE;
    const int module = cell == BN_NONE ? BN_NONE : hull->cells[cell].module;
    return module != BN_NONE && hull->modules[module].stats->armoured;
}

void bn_ship_paint_armour(BnHistory *history, BnDesign *design, int x, int y, int armour, bool fill)
{
    g_autoptr(BnPlating) plating = bn_plating_new(design);
    const int previous_armour = bn_plating_get(plating, x, y);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(BnRect));
    g_array_append_vals(pending, &(BnRect){.x = x, .y = y}, 1);
    for (guint i = 0; i < pending->len && previous_armour != armour; i++) {
        const BnRect cell = g_array_index(pending, BnRect, i);
        if (!is_cell_armourable(bn_design_get_hull(design), cell.x, cell.y) ||
            bn_plating_get(plating, cell.x, cell.y) != previous_armour)
            continue;
        bn_plating_set(plating, cell.x, cell.y, armour);
        const BnRect neighbours[] = {{.x = cell.x - 1, .y = cell.y},
                                     {.x = cell.x + 1, .y = cell.y},
                                     {.x = cell.x, .y = cell.y - 1},
                                     {.x = cell.x, .y = cell.y + 1}};
        if (fill)
            g_array_append_vals(pending, neighbours, G_N_ELEMENTS(neighbours));
    }
    bn_history_begin(history, fill ? _("Fill Armour") : _("Paint Armour"));
    bn_plating_store(plating, history);
    bn_history_commit(history);
}
