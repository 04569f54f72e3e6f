#include "setup/diagnostics.h"

#include "core/allocate.h"
#include "setup/layout.h"

#include <stdlib.h>

/* The number of directions sampled across a gun's arc to detect a blocked muzzle. */
#define ARC_SAMPLES 32

static const char *const texts[] = {
    [BN_HULL_EMPTY] = BN_TEXT("The ship has no modules. Place some."),
    [BN_HULL_OVERLAP] = BN_TEXT("This module overlaps another. Move or remove one of them."),
    [BN_HULL_DISCONNECTED] =
        BN_TEXT("This module is not joined to the hull, and will fall away. Join it edge to edge."),
    [BN_HULL_UNREACHABLE] =
        BN_TEXT("No crew can reach this module. Join it to their quarters with doors and ladders."),
    [BN_HULL_NO_AMMUNITION] =
        BN_TEXT("No ammunition can be carried to this gun. Add a magazine, or a route to one."),
    [BN_HULL_NO_COAL] =
        BN_TEXT("No coal can be carried to this module. Add a coal store, or a route to one."),
    /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one sentence on two lines. */
    [BN_HULL_NO_POWER] = BN_TEXT("The ship cannot power this gun's volleys. Add a generator or "
                                 "more reserve, or choose a smaller volley."),
    [BN_HULL_BLOCKED_MUZZLE] = BN_TEXT(
        "The ship itself blocks this gun's whole arc. Move it, flip it or clear its line of fire."),
    [BN_HULL_NO_BRIDGE] = BN_TEXT("The ship has no bridge, so nobody can steer it. Add one."),
    [BN_HULL_TOO_HEAVY] = BN_TEXT("The ship is too heavy to fly. Add lift, or take off weight."),
    [BN_HULL_TOO_FEW_CREW] =
        BN_TEXT("The ship houses fewer crew than its modules need. Add quarters."),
};

typedef struct {
    const BnHull *hull;
    BnHullDiagnostic *items;
    int32_t count;
    int32_t capacity;
} DiagnosticList;

static void add_diagnostic(DiagnosticList *diagnostics, BnHullDiagnosticKind kind, int32_t module)
{
    BN_RESERVE(diagnostics->items, diagnostics->capacity, diagnostics->count + 1);
    diagnostics->items[diagnostics->count++] = (BnHullDiagnostic){kind, module, texts[kind]};
}

const char *bn_get_diagnostic_text(BnHullDiagnosticKind kind)
{
    return texts[kind];
}

static void check_structure(DiagnosticList *diagnostics)
{
    bool *attached = bn_find_main_fragment(diagnostics->hull, NULL);
    for (int32_t i = 0; i < diagnostics->hull->module_count; i++) {
        if (bn_module_has_overlap(diagnostics->hull, i))
            add_diagnostic(diagnostics, BN_HULL_OVERLAP, i);
        else if (!attached[i])
            add_diagnostic(diagnostics, BN_HULL_DISCONNECTED, i);
    }
    free(attached);
}

static bool needs_route_from(const BnHullModule *module, int32_t start)
{
    if (start == BN_SUPPLY_AMMUNITION)
        return module->weapon && module->weapon->shots_per_load > 0;
    if (start == BN_SUPPLY_COAL)
        return module->stats->coal_time > 0;
    return module->stats->crew > 0 || needs_route_from(module, BN_SUPPLY_AMMUNITION) ||
           needs_route_from(module, BN_SUPPLY_COAL);
}

static void check_reachability(DiagnosticList *diagnostics, int32_t start,
                               BnHullDiagnosticKind kind)
{
    const BnHull *hull = diagnostics->hull;
    float *seconds = BN_NEW(float, bn_hull_get_cell_count(hull));
    bn_hull_compute_walking_times(hull, start, seconds);
    for (int32_t i = 0; i < hull->module_count; i++) {
        int32_t post = hull->modules[i].post;
        if (needs_route_from(&hull->modules[i], start) &&
            (post == BN_NONE || seconds[post] == INFINITY))
            add_diagnostic(diagnostics, kind, i);
    }
    free(seconds);
}

static bool is_muzzle_blocked(const BnHull *hull, int32_t module)
{
    const BnHullModule *gun = &hull->modules[module];
    for (int32_t i = 0; i < ARC_SAMPLES; i++) {
        float angle = gun->weapon->arc * (((float)i + 0.5F) / ARC_SAMPLES - 0.5F);
        if (bn_hull_can_fire(hull, module, bn_rotate(gun->aim, bn_make_direction(angle))))
            return false;
    }
    return true;
}

static void check_guns(DiagnosticList *diagnostics, const BnDerivedStats *derived)
{
    for (int32_t i = 0; i < diagnostics->hull->module_count; i++) {
        const BnHullModule *gun = &diagnostics->hull->modules[i];
        if (!gun->weapon)
            continue;
        if (is_muzzle_blocked(diagnostics->hull, i))
            add_diagnostic(diagnostics, BN_HULL_BLOCKED_MUZZLE, i);
        float draw = gun->weapon->power * (float)bn_gun_get_initial_volley(gun, 0);
        if (draw > 0 && (derived->power_output == 0 || derived->power_reserve < draw))
            add_diagnostic(diagnostics, BN_HULL_NO_POWER, i);
    }
}

BnHullDiagnostic *bn_hull_find_diagnostics(const BnHull *hull, int32_t *count)
{
    DiagnosticList diagnostics = {.hull = hull};
    BnDerivedStats derived = bn_hull_compute_derived_stats(hull);
    if (hull->module_count == 0)
        add_diagnostic(&diagnostics, BN_HULL_EMPTY, BN_NONE);
    else if (bn_hull_needs_bridge(hull) && !(hull->roles & BN_ROLE_BRIDGE))
        add_diagnostic(&diagnostics, BN_HULL_NO_BRIDGE, BN_NONE);
    if (hull->kind == BN_SHIP_AIRSHIP && derived.lift < derived.weight)
        add_diagnostic(&diagnostics, BN_HULL_TOO_HEAVY, BN_NONE);
    if (derived.crew_housed < derived.crew_needed)
        add_diagnostic(&diagnostics, BN_HULL_TOO_FEW_CREW, BN_NONE);
    check_structure(&diagnostics);
    check_reachability(&diagnostics, BN_FROM_QUARTERS, BN_HULL_UNREACHABLE);
    check_reachability(&diagnostics, BN_SUPPLY_AMMUNITION, BN_HULL_NO_AMMUNITION);
    check_reachability(&diagnostics, BN_SUPPLY_COAL, BN_HULL_NO_COAL);
    check_guns(&diagnostics, &derived);
    *count = diagnostics.count;
    return diagnostics.items;
}
