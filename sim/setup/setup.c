#include "setup/setup.h"

#include "core/allocate.h"
#include "core/record.h"
#include "setup/diagnostics.h"
#include "setup/layout.h"
#include "setup/parts.h"
#include "setup/validate.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

static int compare_keys(const void *left, const void *right)
{
    const BnSortKey *a = left;
    const BnSortKey *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->item != b->item ? (int)a->item - (int)b->item : a->index - b->index;
}

void bn_sort_keys(BnSortKey *keys, int32_t count)
{
    qsort(keys, count, sizeof *keys, compare_keys);
}

/* The child lists of unused blueprints were not validated, so they are left out. */
static void copy_parts(BnParts *copy, const BnParts *parts, const bool *used_blueprints)
{
    BnBlueprint *blueprints =
        bn_duplicate_array(parts->blueprints, parts->blueprint_count, sizeof *blueprints);
    for (int32_t i = 0; i < parts->blueprint_count; i++) {
        for (int j = 0; !used_blueprints[i] && j < bn_blueprint_table.list_count; j++)
            bn_list_set_items(&bn_blueprint_table.lists[j], &blueprints[i], NULL, 0);
    }
    BnParts trimmed = *parts;
    trimmed.blueprints = blueprints;
    bn_parts_copy(copy, &trimmed);
    free(blueprints);
}

static bool prepare_hull(BnSetup *setup, int32_t index, BnSetupError *error)
{
    const BnParts *parts = &setup->parts;
    const BnHull *hull = setup->hulls[index] =
        bn_hull_new(&parts->stats, &parts->blueprints[index]);
    if (!hull)
        return bn_set_error(
            error, BN_ITEM_BLUEPRINT, index, NULL,
            BN_TEXT("The ship has over 10,000 modules, or is over 512 cells across. "
                    "Make it smaller."));
    if (hull->module_count == 0)
        return bn_set_error(error, BN_ITEM_BLUEPRINT, index, NULL,
                            bn_get_diagnostic_text(BN_HULL_EMPTY));
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnHullModule *module = &hull->modules[i];
        if (i > 0 && module->placement.id == module[-1].placement.id)
            bn_set_error(error, BN_ITEM_BLUEPRINT, index, "id",
                         BN_TEXT("Another module of the ship has this id. Give it its own."));
        else if (bn_module_has_overlap(hull, i))
            bn_set_error(error, BN_ITEM_BLUEPRINT, index, NULL,
                         bn_get_diagnostic_text(BN_HULL_OVERLAP));
        else
            continue;
        error->placement = module->placement_index;
        return false;
    }
    return true;
}

bool bn_setup_check_view(const BnSetup *setup, int32_t blueprint, BnItem item, int32_t index,
                         BnSetupError *error)
{
    if (blueprint == BN_NONE || setup->hulls[blueprint]->view == setup->parts.terrain.view)
        return true;
    return bn_set_error(
        error, item, index, "blueprint",
        BN_TEXT("This ship is drawn for the other view than the map's. Choose another "
                "ship or another map."));
}

static bool build_order_schedule(BnSetup *setup, BnSetupError *error)
{
    const BnParts *parts = &setup->parts;
    BnSortKey *orders = BN_NEW(BnSortKey, parts->order_count);
    bool valid = true;
    for (int32_t i = 0; i < parts->order_count; i++) {
        orders[i] = (BnSortKey){(uint64_t)parts->orders[i].tick, BN_ITEM_ORDER, i};
        valid = valid &&
                bn_setup_check_view(setup, parts->orders[i].blueprint, BN_ITEM_ORDER, i, error);
    }
    bn_sort_keys(orders, parts->order_count);
    setup->order_schedule = BN_NEW(int32_t, parts->order_count);
    for (int32_t i = 0; i < parts->order_count; i++)
        setup->order_schedule[i] = orders[i].index;
    free(orders);
    return valid;
}

static bool build_derived_data(BnSetup *setup, const bool *used_blueprints, BnSetupError *error)
{
    setup->hulls = BN_NEW(BnHull *, setup->parts.blueprint_count);
    for (int32_t i = 0; i < setup->parts.blueprint_count; i++) {
        if (used_blueprints[i] && !prepare_hull(setup, i, error))
            return false;
    }
    setup->surface = bn_surface_new(&setup->parts.terrain);
    return build_order_schedule(setup, error);
}

BnSetup *bn_setup_prepare(const BnParts *parts, BnSetupError *error)
{
    BnSetup *setup = NULL;
    bool *used_blueprints = BN_NEW(bool, parts->blueprint_count);
    if (bn_validate_parts(parts, used_blueprints, error)) {
        setup = BN_NEW(BnSetup, 1);
        atomic_init(&setup->references, 1);
        copy_parts(&setup->parts, parts, used_blueprints);
        if (!build_derived_data(setup, used_blueprints, error)) {
            bn_setup_unref(setup);
            setup = NULL;
        }
    }
    free(used_blueprints);
    return setup;
}

BnSetup *bn_setup_ref(BnSetup *setup)
{
    atomic_fetch_add(&setup->references, 1);
    return setup;
}

void bn_setup_unref(BnSetup *setup)
{
    if (!setup || atomic_fetch_sub(&setup->references, 1) > 1)
        return;
    for (int32_t i = 0; i < setup->parts.blueprint_count; i++)
        bn_hull_free(setup->hulls[i]);
    free(setup->hulls);
    free(setup->order_schedule);
    free(setup->start);
    bn_surface_free(setup->surface);
    bn_parts_clear(&setup->parts);
    free(setup);
}

const BnParts *bn_setup_parts(const BnSetup *setup)
{
    return &setup->parts;
}

const BnHull *bn_setup_get_hull(const BnSetup *setup, int32_t blueprint)
{
    assert(blueprint >= 0 && blueprint < setup->parts.blueprint_count);
    return setup->hulls[blueprint];
}
