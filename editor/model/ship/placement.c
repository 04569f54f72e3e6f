#include "model/ship/placement.h"

#include "model/document/number.h"

const BnRecord *bn_placement_get_type(const BnDesign *design, const BnPlacement *placement)
{
    return bn_catalogue_get_record(design->catalogue, BN_KIND_MODULE, placement->type);
}

BnRect bn_placement_get_area(const BnDesign *design, const BnPlacement *placement)
{
    const BnModuleStats *stats = bn_placement_get_type(design, placement)->stats;
    return (BnRect){placement->x, placement->y, stats->width, stats->height};
}

BnRect bn_ship_get_bounds(const BnDesign *design, GHashTable *selection)
{
    BnRect bounds = {0};
    for (int i = 0; i < design->blueprint.placement_count; i++) {
        if (!selection || g_hash_table_contains(selection, design->modules->pdata[i]))
            bounds = bn_rect_union(bounds,
                                   bn_placement_get_area(design, &design->blueprint.placements[i]));
    }
    return bounds;
}

int bn_ship_find_placement(const BnDesign *design, int x, int y)
{
    int index = design->blueprint.placement_count - 1;
    while (index > BN_NONE &&
           !bn_rect_contains(bn_placement_get_area(design, &design->blueprint.placements[index]), x,
                             y))
        index--;
    return index;
}

void bn_ship_select(const BnDesign *design, BnRect area, GHashTable *selection)
{
    for (int i = 0; i < design->blueprint.placement_count; i++) {
        if (bn_rects_overlap(bn_placement_get_area(design, &design->blueprint.placements[i]), area))
            g_hash_table_add(selection, bn_node_ref(design->modules->pdata[i]));
    }
}

GHashTable *bn_selection_new(void)
{
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)bn_node_unref, NULL);
}

BnRect bn_rect_reflect(BnRect area, bool vertically, int line)
{
    if (vertically)
        area.y = line - area.y - area.height;
    else
        area.x = line - area.x - area.width;
    return area;
}

BnPlacement bn_placement_reflect(const BnDesign *design, BnPlacement placement, bool vertically,
                                 int line)
{
    const BnRect area =
        bn_rect_reflect(bn_placement_get_area(design, &placement), vertically, line);
    placement.x = area.x;
    placement.y = area.y;
    placement.flip ^= !vertically;
    placement.flip_vertical ^= vertically;
    return placement;
}

int bn_rect_get_centre_line(BnRect bounds, bool vertically)
{
    return vertically ? 2 * bounds.y + bounds.height : 2 * bounds.x + bounds.width;
}

int bn_ship_get_mirror_line(const BnDesign *design)
{
    return bn_rect_get_centre_line(bn_ship_get_bounds(design, NULL),
                                   design->blueprint.view == BN_VIEW_TOP);
}

BnPlacement bn_placement_mirror(const BnDesign *design, const BnPlacement *placement, int line)
{
    return bn_placement_reflect(design, *placement, design->blueprint.view == BN_VIEW_TOP, line);
}

BnRect bn_ship_mirror_area(const BnDesign *design, BnRect area, int line)
{
    return bn_rect_reflect(area, design->blueprint.view == BN_VIEW_TOP, line);
}

BnNode *bn_placement_to_node(const BnDesign *design, const BnPlacement *placement, int id)
{
    return bn_node_new_element(
        "module", "id", bn_number_format(id).text, "type",
        bn_placement_get_type(design, placement)->id, "x", bn_number_format(placement->x).text, "y",
        bn_number_format(placement->y).text, "flip", placement->flip ? "true" : NULL,
        "flip-vertical", placement->flip_vertical ? "true" : NULL, "volley",
        placement->volley ? bn_number_format(placement->volley).text : NULL, NULL);
}
