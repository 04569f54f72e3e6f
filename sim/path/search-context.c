#include "path/search-context.h"

#include <stdlib.h>

void bn_search_context_clear(BnSearchContext *context)
{
    free(context->grids.items);
    free(context->docks.items);
}

static int compare_locations(BnLayerNode a, BnLayerNode b)
{
    return a.layer != b.layer ? a.layer - b.layer : a.node - b.node;
}

static int compare_docks(const void *first, const void *second)
{
    const BnDock *a = first;
    const BnDock *b = second;
    const int order = compare_locations(a->location, b->location);
    return order ? order : a->boat - b->boat;
}

void bn_search_context_sort_docks(BnSearchContext *context)
{
    if (context->docks.count > 1)
        qsort(context->docks.items, context->docks.count, sizeof(BnDock), compare_docks);
}

int32_t bn_search_context_find_boat(const BnSearchContext *context, BnLayerNode location)
{
    const BnDock *docks = context->docks.items;
    int32_t low = 0;
    for (int32_t high = context->docks.count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (compare_locations(docks[middle].location, location) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    const bool found =
        low < context->docks.count && compare_locations(docks[low].location, location) == 0;
    return found ? docks[low].boat : BN_NONE;
}
