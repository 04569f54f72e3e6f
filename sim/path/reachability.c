#include "path/reachability.h"

#include <stdlib.h>

/* A boat region, and a walker region that is adjacent to it. */
typedef struct {
    int32_t afloat;
    int32_t ashore;
} Landing;

typedef struct {
    const BnNavGrid *boat;
    const BnNavGrid *walker;
    BN_ARRAY(Landing) landings;
} Coast;

struct BnReachability {
    BN_ARRAY(Coast) coasts;
    BN_ARRAY(int32_t) layer_offsets; /* The bit index of each layer's first region. */
    BnBitset reached;
};

BnReachability *bn_reachability_new(void)
{
    return bn_allocate_array(1, sizeof(BnReachability));
}

void bn_reachability_free(BnReachability *reachability)
{
    for (int32_t i = 0; i < reachability->coasts.count; i++)
        free(reachability->coasts.items[i].landings.items);
    free(reachability->coasts.items);
    free(reachability->layer_offsets.items);
    bn_bitset_free(&reachability->reached);
    free(reachability);
}

static void find_landings(Coast *coast)
{
    const BnNavGrid *walker = coast->walker;
    /* For each walker region, 1 plus the last adjacent boat region. */
    int32_t *seen = bn_allocate_array(walker->run_count, sizeof *seen);
    for (int direction = BN_SAME_CELL; direction < BN_STRAIGHT_COUNT; direction++) {
        for (int32_t i = 0; i < walker->open.count; i++) {
            const int32_t beside = bn_nav_grid_get_neighbour(walker, i * 64, direction);
            const uint64_t afloat = coast->boat->open.words[i];
            /* Along a run of footing, neither region changes. */
            const uint64_t repeats = afloat & bn_bitset_read_word(&walker->footing, beside);
            uint64_t word =
                afloat & bn_bitset_read_word(&walker->open, beside) & ~(repeats & repeats << 1);
            for (; word; word &= word - 1) {
                const int32_t bit = bn_find_lowest_bit(word);
                if (!bn_nav_grid_is_usable(walker, beside + bit))
                    continue;
                const Landing landing = {bn_nav_grid_get_region(coast->boat, i * 64 + bit),
                                         bn_nav_grid_get_region(walker, beside + bit)};
                if (seen[landing.ashore] != landing.afloat + 1)
                    *BN_PUSH(coast->landings) = landing;
                seen[landing.ashore] = landing.afloat + 1;
            }
        }
    }
    free(seen);
}

static const Coast *get_coast(BnReachability *reachability, const BnNavGrid *boat,
                              const BnNavGrid *walker)
{
    for (int32_t i = 0; i < reachability->coasts.count; i++) {
        if (reachability->coasts.items[i].boat == boat &&
            reachability->coasts.items[i].walker == walker)
            return &reachability->coasts.items[i];
    }
    Coast *coast = BN_PUSH(reachability->coasts);
    *coast = (Coast){.boat = boat, .walker = walker};
    find_landings(coast);
    return coast;
}

static bool is_reached(const BnReachability *reachability, const BnSearchContext *context,
                       BnLayerNode location)
{
    const BnNavGrid *grid = context->grids.items[location.layer];
    return bn_nav_grid_is_usable(grid, location.node) &&
           bn_bitset_get_bit(&reachability->reached,
                             reachability->layer_offsets.items[location.layer] +
                                 bn_nav_grid_get_region(grid, location.node));
}

/* Marks the region of `location` and, for a boat layer, every adjacent walker region. */
static void mark_region_reached(BnReachability *reachability, const BnSearchContext *context,
                                BnLayerNode location)
{
    const BnNavGrid *grid = context->grids.items[location.layer];
    const int32_t region = bn_nav_grid_get_region(grid, location.node);
    bn_bitset_set_bit(&reachability->reached,
                      reachability->layer_offsets.items[location.layer] + region);
    if (location.layer == 0)
        return;
    const Coast *coast = get_coast(reachability, grid, context->grids.items[0]);
    for (int32_t i = 0; i < coast->landings.count; i++) {
        if (coast->landings.items[i].afloat == region)
            bn_bitset_set_bit(&reachability->reached, coast->landings.items[i].ashore);
    }
}

bool bn_reachability_contains(const BnReachability *reachability, const BnSearchContext *context,
                              int32_t node)
{
    for (int32_t layer = 0; layer < context->grids.count; layer++) {
        if (is_reached(reachability, context, (BnLayerNode){layer, node}))
            return true;
    }
    return false;
}

static bool can_board(const BnReachability *reachability, const BnSearchContext *context,
                      BnLayerNode dock)
{
    for (int direction = BN_SAME_CELL; direction < BN_STRAIGHT_COUNT; direction++) {
        const int32_t node =
            bn_nav_grid_get_neighbour(context->grids.items[0], dock.node, direction);
        if (bn_reachability_contains(reachability, context, node))
            return true;
    }
    return false;
}

void bn_reachability_compute(BnReachability *reachability, const BnSearchContext *context,
                             BnLayerNode start)
{
    int32_t total = 0;
    reachability->layer_offsets.count = 0;
    for (int32_t layer = 0; layer < context->grids.count; layer++) {
        *BN_PUSH(reachability->layer_offsets) = total;
        total += context->grids.items[layer]->run_count;
    }
    bn_bitset_free(&reachability->reached);
    reachability->reached = bn_bitset_new(total, 0);

    mark_region_reached(reachability, context, start);
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t i = 0; i < context->docks.count; i++) {
            const BnLayerNode dock = context->docks.items[i].location;
            if (!is_reached(reachability, context, dock) &&
                can_board(reachability, context, dock)) {
                mark_region_reached(reachability, context, dock);
                grew = true;
            }
        }
    }
}
