#include "model/analysis/unit-queries.h"

static const BnShip *get_ship(const BnBattle *battle, BnRef ref)
{
    int32_t count;
    return &bn_battle_ships(battle, &count)[ref.index];
}

static const BnTroop *get_troop(const BnBattle *battle, BnRef ref)
{
    int32_t count;
    return &bn_battle_get_troops(battle, &count)[ref.index];
}

static bool is_module(BnRef ref)
{
    return ref.kind == BN_UNIT_SHIP && ref.module != BN_NONE;
}

static const BnPlacement *get_placement(const BnBattle *battle, BnRef ref)
{
    return &get_ship(battle, ref)->hull->modules[ref.module].placement;
}

int bn_ref_get_side(const BnBattle *battle, BnRef ref)
{
    if (ref.kind == BN_UNIT_NONE)
        return BN_NONE;
    return ref.kind == BN_UNIT_SHIP ? get_ship(battle, ref)->side : get_troop(battle, ref)->side;
}

const BnRecord *bn_ref_get_record(const BnCompiled *scene, const BnBattle *battle, BnRef ref)
{
    if (ref.kind == BN_UNIT_TROOP)
        return bn_catalogue_get_record(scene->catalogue, BN_KIND_TROOP,
                                       get_troop(battle, ref)->type);
    return bn_catalogue_get_record(scene->catalogue, BN_KIND_MODULE,
                                   is_module(ref) ? get_placement(battle, ref)->type : BN_NONE);
}

BnSelection bn_ref_get_selection(const BnBattle *battle, BnRef ref)
{
    return (BnSelection){bn_ref_get_id(battle, ref),
                         is_module(ref) ? get_placement(battle, ref)->id : 0};
}

BnRef bn_selection_resolve(const BnBattle *battle, BnSelection selection)
{
    BnRef ref = bn_battle_find_unit(battle, selection.unit);
    if (!selection.module)
        return ref;
    if (ref.kind == BN_UNIT_SHIP)
        ref.module = bn_hull_find_module(get_ship(battle, ref)->hull, selection.module);
    return is_module(ref) ? ref : (BnRef){0};
}

bool bn_ref_is_surviving(const BnBattle *battle, BnRef ref)
{
    return bn_ref_is_alive(battle, ref) &&
           (ref.kind != BN_UNIT_SHIP || get_ship(battle, ref)->state < BN_SHIP_WRECKED);
}

bool bn_ref_is_within(BnRef ref, BnRef whole)
{
    return ref.kind == whole.kind && ref.index == whole.index &&
           (!is_module(whole) || ref.module == whole.module);
}

const BnNode *bn_ref_get_node(const BnCompiled *scene, const BnBattle *battle, BnRef ref)
{
    if (ref.kind != BN_UNIT_SHIP) {
        const BnRecord *record = bn_ref_get_record(scene, battle, ref);
        return record ? bn_record_get_last_node(record) : NULL;
    }
    const BnDesign *design = scene->designs->pdata[get_ship(battle, ref)->blueprint];
    for (int i = 0; is_module(ref) && i < design->blueprint.placement_count; i++) {
        if (design->blueprint.placements[i].id == get_placement(battle, ref)->id)
            return design->modules->pdata[i];
    }
    return bn_document_get_root(design->document);
}

bool bn_event_is_key(const BnCompiled *scene, const BnBattle *battle, const BnEvent *event)
{
    const uint32_t vital_roles = BN_ROLE_RUDDER | BN_ROLE_GUN | BN_ROLE_LIFT | BN_ROLE_ENGINE |
                                 BN_ROLE_BRIDGE | BN_ROLE_HANGAR | BN_ROLE_STORE;
    const BnRef target = event->target;
    switch (event->kind) {
    case BN_EVENT_DESTROYED:
        if (event->cause == BN_CAUSE_WRECK)
            return false;
        if (target.kind == BN_UNIT_TROOP)
            return event->target_id <= BN_MAX_ID || get_troop(battle, target)->stats->flies ||
                   get_troop(battle, target)->stats->boards ||
                   get_troop(battle, target)->stats->ground.seats > 0;
        return is_module(target) &&
               get_ship(battle, target)->hull->modules[target.module].roles & vital_roles;
    case BN_EVENT_ORDER:
        return !bn_order_is_manual(&bn_setup_parts(scene->setup)->orders[event->detail]);
    default:
        return !(bn_event_get_descriptor(event->kind)->flags & BN_EVENT_FLAG_ROUTINE);
    }
}
