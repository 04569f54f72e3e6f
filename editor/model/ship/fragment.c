#include "model/ship/fragment.h"

#include "model/schema/elements.h"
#include "model/ship/ids.h"
#include "model/ship/plating.h"

#include <glib/gi18n.h>

#define PLACEMENT(fragment, index) (&g_array_index((fragment)->placements, BnPlacement, index))
#define PLATE(fragment, index) (&g_array_index((fragment)->plates, BnPlate, index))

BnShipFragment *bn_fragment_new(void)
{
    BnShipFragment *fragment = g_new(BnShipFragment, 1);
    fragment->placements = g_array_new(FALSE, FALSE, sizeof(BnPlacement));
    fragment->plates = g_array_new(FALSE, FALSE, sizeof(BnPlate));
    fragment->nodes = g_ptr_array_new_with_free_func((GDestroyNotify)bn_node_unref);
    return fragment;
}

BnShipFragment *bn_fragment_new_from_selection(BnDesign *design, GHashTable *selection)
{
    BnShipFragment *fragment = bn_fragment_new();
    g_autoptr(BnPlating) plating = bn_plating_new(design);
    for (int i = 0; i < design->blueprint.placement_count; i++) {
        if (!g_hash_table_contains(selection, design->modules->pdata[i]))
            continue;
        g_array_append_vals(fragment->placements, &design->blueprint.placements[i], 1);
        g_ptr_array_add(fragment->nodes, bn_node_ref(design->modules->pdata[i]));
        const BnRect area = bn_placement_get_area(design, &design->blueprint.placements[i]);
        for (int cell = 0; cell < area.width * area.height; cell++) {
            BnPlate plate = {
                .x = area.x + cell % area.width, .y = area.y + cell / area.width, .width = 1};
            plate.armour = bn_plating_get(plating, plate.x, plate.y);
            g_array_append_val(fragment->plates, plate);
        }
    }
    return fragment;
}

void bn_fragment_free(BnShipFragment *fragment)
{
    g_array_unref(fragment->placements);
    g_array_unref(fragment->plates);
    g_ptr_array_unref(fragment->nodes);
    g_free(fragment);
}

BnRect bn_fragment_get_bounds(const BnDesign *design, const BnShipFragment *fragment)
{
    BnRect bounds = {0};
    for (guint i = 0; i < fragment->placements->len; i++)
        bounds = bn_rect_union(bounds, bn_placement_get_area(design, PLACEMENT(fragment, i)));
    return bounds;
}

void bn_fragment_translate(BnShipFragment *fragment, int dx, int dy)
{
    for (guint i = 0; i < fragment->placements->len; i++) {
        PLACEMENT(fragment, i)->x += dx;
        PLACEMENT(fragment, i)->y += dy;
    }
    for (guint i = 0; i < fragment->plates->len; i++) {
        PLATE(fragment, i)->x += dx;
        PLATE(fragment, i)->y += dy;
    }
}

void bn_fragment_flip(const BnDesign *design, BnShipFragment *fragment, bool vertically)
{
    const int line = bn_rect_get_centre_line(bn_fragment_get_bounds(design, fragment), vertically);
    for (guint i = 0; i < fragment->placements->len; i++)
        *PLACEMENT(fragment, i) =
            bn_placement_reflect(design, *PLACEMENT(fragment, i), vertically, line);
    for (guint i = 0; i < fragment->plates->len; i++) {
        BnPlate *plate = PLATE(fragment, i);
        const BnRect area =
            bn_rect_reflect((BnRect){plate->x, plate->y, plate->width, 1}, vertically, line);
        plate->x = area.x;
        plate->y = area.y;
    }
}

BnNode *bn_fragment_to_node(const BnDesign *design, const BnShipFragment *fragment)
{
    BnNode *ship = bn_root_new("ship");
    for (guint i = 0; i < fragment->placements->len; i++)
        bn_node_insert(ship, NULL,
                       bn_placement_to_node(design, PLACEMENT(fragment, i), (int)i + 1));
    for (guint i = 0; i < fragment->plates->len; i++)
        bn_node_insert(ship, NULL, bn_plate_to_node(design, PLATE(fragment, i)));
    return ship;
}

BnShipFragment *bn_fragment_new_from_node(const BnDesign *design, const BnNode *ship)
{
    g_autoptr(BnShipFragment) fragment = bn_fragment_new();
    const BnResolver resolver = bn_catalogue_get_resolver(design->catalogue);
    BN_FOR_EACH_CHILD (node, ship, NULL) {
        BnPlacement placement;
        BnPlate plate;
        if (bn_node_is(node, "module") &&
            bn_record_read(&bn_placement_table, node, &resolver, &placement, NULL))
            g_array_append_val(fragment->placements, placement);
        if (bn_node_is(node, "plate") &&
            bn_record_read(&bn_plate_table, node, &resolver, &plate, NULL))
            g_array_append_val(fragment->plates, plate);
    }
    return fragment->placements->len > 0 ? g_steal_pointer(&fragment) : NULL;
}

/* Records `type` in the cells of `area`. Returns a type that one of them had, or BN_NONE. */
static int occupy_cells(BnGrid *occupied, BnRect area, int type)
{
    int previous_type = BN_NONE;
    for (int cell = 0; cell < area.width * area.height; cell++) {
        const int x = area.x + cell % area.width;
        const int y = area.y + cell / area.width;
        previous_type = MAX(previous_type, (int)bn_grid_get(occupied, x, y) - 1);
        bn_grid_set(occupied, x, y, type + 1);
    }
    return previous_type;
}

char *bn_ship_check_fragment(const BnDesign *design, const BnShipFragment *fragment)
{
    g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < fragment->nodes->len; i++)
        g_hash_table_add(moved, fragment->nodes->pdata[i]);
    const BnRect fragment_bounds = bn_fragment_get_bounds(design, fragment);
    BnRect bounds = fragment_bounds;
    g_autoptr(BnGrid) occupied = bn_grid_new();
    for (int i = 0; i < design->blueprint.placement_count; i++) {
        if (g_hash_table_contains(moved, design->modules->pdata[i]))
            continue;
        bounds =
            bn_rect_union(bounds, bn_placement_get_area(design, &design->blueprint.placements[i]));
        if (bn_rects_overlap(fragment_bounds,
                             bn_placement_get_area(design, &design->blueprint.placements[i])))
            occupy_cells(occupied, bn_placement_get_area(design, &design->blueprint.placements[i]),
                         design->blueprint.placements[i].type);
    }
    const double max_coordinate = bn_table_find_field(&bn_placement_table, "x")->max;
    if (MAX(bounds.width, bounds.height) > BN_MAX_SHIP_SIZE ||
        MIN(fragment_bounds.x, fragment_bounds.y) < -max_coordinate ||
        MAX(fragment_bounds.x + fragment_bounds.width, fragment_bounds.y + fragment_bounds.height) >
            max_coordinate)
        return g_strdup_printf(_("Out of range: a ship spans at most %d cells"), BN_MAX_SHIP_SIZE);
    if (design->blueprint.placement_count + fragment->placements->len - fragment->nodes->len >
        BN_MAX_SHIP_MODULES)
        return g_strdup_printf(_("A ship has at most %d modules"), BN_MAX_SHIP_MODULES);
    for (guint i = 0; i < fragment->placements->len; i++) {
        const int blocking_type =
            occupy_cells(occupied, bn_placement_get_area(design, PLACEMENT(fragment, i)),
                         PLACEMENT(fragment, i)->type);
        if (blocking_type != BN_NONE)
            return g_strdup_printf(
                _("Blocked by %s"),
                bn_catalogue_get_record(design->catalogue, BN_KIND_MODULE, blocking_type)->name);
    }
    return NULL;
}

BnHull *bn_ship_create_preview_hull(const BnDesign *design, const BnShipFragment *fragment)
{
    g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(BnPlacement));
    g_array_append_vals(placements, design->blueprint.placements,
                        design->blueprint.placement_count);
    int id = bn_ids_get_next(bn_document_get_root(design->document));
    for (guint i = 0; i < fragment->placements->len; i++) {
        BnPlacement placement = *PLACEMENT(fragment, i);
        placement.id = id++;
        g_array_append_val(placements, placement);
    }
    BnBlueprint blueprint = design->blueprint;
    blueprint.placements = (const BnPlacement *)placements->data;
    blueprint.placement_count = (int32_t)placements->len;
    return bn_hull_new(bn_catalogue_get_stats(design->catalogue), &blueprint);
}
