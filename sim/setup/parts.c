#include "setup/parts.h"

#include "core/allocate.h"
#include "core/field-macros.h"
#include "core/hash.h"
#include "core/record.h"
#include "setup/setup.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const BnTable side_table = {.element = "side", .size = sizeof(BnName), .key = &bn_name_key};

#define RECORD BnParts
#define STATS_LIST(kind, table)                                                                    \
    [kind] = BN_LIST(table, stats.kinds[kind].items, stats.kinds[kind].count, INT32_MAX)

/* Indexed by BnItem. This is also the order of the byte form. */
static const BnList parts_lists[] = {
    STATS_LIST(BN_KIND_MODULE, bn_module_stats_table),
    STATS_LIST(BN_KIND_WEAPON, bn_weapon_stats_table),
    STATS_LIST(BN_KIND_ARMOUR, bn_armour_stats_table),
    STATS_LIST(BN_KIND_TROOP, bn_troop_stats_table),
    STATS_LIST(BN_KIND_EFFECT, bn_effect_stats_table),
    [BN_ITEM_BLUEPRINT] = BN_LIST(bn_blueprint_table, blueprints, blueprint_count, INT32_MAX),
    [BN_ITEM_SCENE] = BN_CHILD(bn_scene_table, scene),
    [BN_ITEM_SIDE] = {&side_table, BN_LIST_INLINE, offsetof(BnParts, sides),
                      offsetof(BnParts, side_count), BN_MAX_SIDES},
    [BN_ITEM_SHIP] = BN_LIST(bn_scene_ship_table, ships, ship_count, INT32_MAX),
    [BN_ITEM_TROOP] = BN_LIST(bn_scene_troop_table, troops, troop_count, INT32_MAX),
    [BN_ITEM_ORDER] = BN_LIST(bn_order_table, orders, order_count, INT32_MAX),
    [BN_ITEM_TERRAIN] = BN_CHILD(bn_terrain_table, terrain),
};
#undef RECORD

const BnTable bn_parts_table = {.element = "setup", .size = sizeof(BnParts), BN_LISTS(parts_lists)};

const BnTable *bn_stats_get_table(BnKind kind)
{
    assert((unsigned)kind < BN_STAT_KIND_COUNT);
    return parts_lists[kind].table;
}

static size_t get_cell_bytes(const BnTerrain *terrain)
{
    return (size_t)terrain->width * terrain->height * sizeof *terrain->cells;
}

void bn_parts_copy(BnParts *copy, const BnParts *parts)
{
    bn_record_copy_deep(&bn_parts_table, copy, parts);
    copy->terrain.cells =
        bn_duplicate_array(parts->terrain.cells, 1, get_cell_bytes(&parts->terrain));
}

void bn_parts_clear(BnParts *parts)
{
    bn_record_free_lists(&bn_parts_table, parts);
    free(parts->terrain.cells);
}

uint64_t bn_setup_compute_hash(const BnSetup *setup)
{
    const BnParts *parts = &setup->parts;
    return bn_hash_buffer(bn_record_compute_hash(&bn_parts_table, parts), parts->terrain.cells,
                          get_cell_bytes(&parts->terrain));
}

static bool are_equal_except_orders(const BnParts *a, const BnParts *b)
{
    for (int i = 0; i < bn_parts_table.list_count; i++) {
        if (i != BN_ITEM_ORDER && !bn_lists_are_equal(&parts_lists[i], a, b))
            return false;
    }
    return memcmp(a->terrain.cells, b->terrain.cells, get_cell_bytes(&a->terrain)) == 0;
}

int32_t bn_setup_find_last_shared_tick(const BnSetup *a, const BnSetup *b)
{
    if (!are_equal_except_orders(&a->parts, &b->parts))
        return BN_NONE;
    const BnParts *longer = a->parts.order_count > b->parts.order_count ? &a->parts : &b->parts;
    const BnParts *shorter = longer == &a->parts ? &b->parts : &a->parts;
    int32_t tick = INT32_MAX;
    for (int32_t i = 0; i < longer->order_count; i++) {
        const BnOrder *order = &longer->orders[i];
        const BnOrder *other = i < shorter->order_count ? &shorter->orders[i] : order;
        if (i < shorter->order_count && bn_records_are_equal(&bn_order_table, order, other))
            continue;
        tick = order->tick < tick ? order->tick : tick;
        tick = other->tick < tick ? other->tick : tick;
    }
    return tick;
}
