/* Lays a blueprint out on its grid. */
#include "ballonet/design.h"
#include "core/allocate.h"
#include "setup/layout.h"

#include <assert.h>
#include <stdlib.h>

/* The preferred range, as a fraction of the guns' range. */
#define RANGE_FRACTION 0.7F
/* The preferred range, in cells, of a carrier and of any other ship that is not a gunship. */
#define CARRIER_RANGE 60.0F
#define UNARMED_RANGE 4.0F
/* The assumed fraction of its time that an aircraft spends firing. */
#define SORTIE_FRACTION 0.5F
/* A vessel's draught as a fraction of its height, and its maximum in cells. */
#define DRAUGHT_FRACTION 0.3F
#define MAX_DRAUGHT 2.5F

uint32_t bn_module_get_roles(const BnStats *stats, const BnModuleStats *module)
{
    const BnTroopStats *housed = bn_get_housed_troop(stats, module);
    bool stores = false;
    for (int supply = 0; supply < BN_SUPPLY_COUNT; supply++)
        stores |= module->stores[supply] > 0;
    uint32_t roles =
        (module->turn > 0 ? BN_ROLE_RUDDER : 0) | (module->weapon != BN_NONE ? BN_ROLE_GUN : 0) |
        (module->lift > 0 ? BN_ROLE_LIFT : 0) |
        (module->thrust > 0 || module->power > 0 ? BN_ROLE_ENGINE : 0) |
        (module->bridge ? BN_ROLE_BRIDGE : 0) |
        (housed && bn_is_aircraft(housed) ? BN_ROLE_HANGAR : 0) | (stores ? BN_ROLE_STORE : 0) |
        (module->shipwright.reach > 0 ? BN_ROLE_SHIPWRIGHT : 0);
    return roles ? roles : BN_ROLE_HULL;
}

static int compare_modules(const void *left, const void *right)
{
    const BnHullModule *a = left;
    const BnHullModule *b = right;
    if (a->placement.id != b->placement.id)
        return a->placement.id < b->placement.id ? -1 : 1;
    return a->placement_index - b->placement_index;
}

static void list_modules(BnHull *hull, const BnBlueprint *blueprint)
{
    hull->modules = BN_NEW(BnHullModule, blueprint->placement_count);
    BnBox extent = {0};
    for (int32_t i = 0; i < blueprint->placement_count; i++) {
        const BnPlacement *placement = &blueprint->placements[i];
        if (placement->type == BN_NONE)
            continue;
        const BnModuleStats *stats = bn_stats_get_module(hull->stats, placement->type);
        BnBox box = {(float)placement->x, (float)placement->y, (float)(placement->x + stats->width),
                     (float)(placement->y + stats->height)};
        extent = hull->module_count ? bn_box_unite(extent, box) : box;
        hull->modules[hull->module_count++] = (BnHullModule){
            .placement = *placement,
            .placement_index = i,
            .stats = stats,
            .weapon =
                stats->weapon == BN_NONE ? NULL : bn_stats_get_weapon(hull->stats, stats->weapon),
            .roles = bn_module_get_roles(hull->stats, stats),
            .box = box,
            .weight = stats->weight,
        };
    }
    qsort(hull->modules, hull->module_count, sizeof *hull->modules, compare_modules);
    hull->left = (int32_t)extent.left;
    hull->top = (int32_t)extent.top;
    hull->width = (int32_t)(extent.right - extent.left);
    hull->height = (int32_t)(extent.bottom - extent.top);
    hull->centre = bn_box_get_centre(extent);
}

static void fill_cells(BnHull *hull, int32_t index, int32_t armour)
{
    const BnPlacement *placement = &hull->modules[index].placement;
    const BnModuleStats *stats = hull->modules[index].stats;
    for (int32_t row = 0; row < stats->height; row++) {
        for (int32_t column = 0; column < stats->width; column++) {
            BnHullCell *cell = &hull->cells[bn_hull_get_cell_index(hull, placement->x + column,
                                                                   placement->y + row)];
            if (cell->module != BN_NONE)
                continue;
            bool side = hull->view == BN_VIEW_SIDE;
            bool floor = row == stats->height - 1 || stats->floors >> row & 1;
            int32_t own_column = placement->flip ? stats->width - 1 - column : column;
            cell->module = index;
            cell->armour = stats->armoured ? armour : BN_NONE;
            cell->ladder = side && stats->interior && stats->ladders >> own_column & 1;
            cell->walkable = stats->interior && (!side || floor || cell->ladder);
        }
    }
}

static void apply_plate(BnHull *hull, const BnPlate *plate)
{
    for (int32_t x = plate->x; x < plate->x + plate->width; x++) {
        int32_t cell = bn_hull_get_cell_index(hull, x, plate->y);
        int32_t module = bn_hull_get_module_at(hull, NULL, cell);
        if (module != BN_NONE && hull->modules[module].stats->armoured)
            hull->cells[cell].armour = plate->armour;
    }
}

/* `side` is a bit index of BnDoor, so `side ^ 1` is the opposite side. */
static bool has_door(const BnHullModule *module, int side)
{
    bool mirrored = side < 2 ? module->placement.flip : module->placement.flip_vertical;
    return module->stats->doors >> (side ^ mirrored) & 1;
}

/* The cell adjacent to `cell` on `side` if it belongs to a module, or BN_NONE. */
static int32_t find_neighbour(const BnHull *hull, int32_t cell, int side)
{
    static const BnPoint steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int32_t next =
        bn_hull_get_cell_at(hull, bn_add(bn_hull_get_cell_centre(hull, cell), steps[side]));
    return bn_hull_get_module_at(hull, NULL, next) == BN_NONE ? BN_NONE : next;
}

static bool can_walk(const BnHull *hull, const BnHullCell *from, const BnHullCell *to, int side)
{
    if (!from->walkable || !to->walkable)
        return false;
    const BnHullCell *lower = 1 << side == BN_DOOR_TOP ? from : to;
    if (hull->view == BN_VIEW_SIDE && side >= 2 && !lower->ladder)
        return false;
    return from->module == to->module || (has_door(&hull->modules[from->module], side) &&
                                          has_door(&hull->modules[to->module], side ^ 1));
}

/* Connects a cell to its neighbours. Returns whether it has a door that faces outside. */
static bool connect_cell(BnHull *hull, int32_t index)
{
    BnHullCell *cell = &hull->cells[index];
    bool opens = false;
    for (int side = 0; side < 4; side++) {
        int32_t next = find_neighbour(hull, index, side);
        if (next == BN_NONE) {
            bool usable = side < 2 || hull->view == BN_VIEW_TOP || cell->ladder;
            opens |= usable && has_door(&hull->modules[cell->module], side);
            continue;
        }
        cell->neighbour_sides |= 1 << side;
        if (can_walk(hull, cell, &hull->cells[next], side))
            cell->exits |= 1 << side;
    }
    return opens && cell->walkable;
}

/* The centre of the module's floor. For a module with no interior, the nearest walkable cell of
 * an adjacent one. */
static int32_t find_post(const BnHull *hull, const BnHullModule *module)
{
    BnPoint middle = bn_box_get_centre(module->box);
    if (hull->view == BN_VIEW_SIDE)
        middle.y = module->box.bottom - 0.5F;
    if (module->stats->interior)
        return bn_hull_get_cell_at(hull, middle);

    int32_t post = BN_NONE;
    float nearest = INFINITY;
    for (int32_t y = module->placement.y; y < (int32_t)module->box.bottom; y++) {
        for (int32_t x = module->placement.x; x < (int32_t)module->box.right; x++) {
            for (int side = 0; side < 4; side++) {
                int32_t next = find_neighbour(hull, bn_hull_get_cell_index(hull, x, y), side);
                if (next == BN_NONE || !hull->modules[hull->cells[next].module].stats->interior)
                    continue;
                /* Crew on the floor can reach any height in the room. */
                while (next < bn_hull_get_cell_count(hull) - hull->width &&
                       !hull->cells[next].walkable)
                    next += hull->width;
                float distance = bn_distance(middle, bn_hull_get_cell_centre(hull, next));
                if (hull->cells[next].walkable && distance < nearest) {
                    post = next;
                    nearest = distance;
                }
            }
        }
    }
    return post;
}

static void build_connectivity(BnHull *hull)
{
    bool has_entry_module = false;
    hull->bridges = BN_NEW(int32_t, hull->module_count);
    for (int32_t i = 0; i < hull->module_count; i++) {
        BnHullModule *module = &hull->modules[i];
        module->post = find_post(hull, module);
        if (module->stats->bridge)
            hull->bridges[hull->bridge_count++] = i;
        if (module->stats->entry && module->post != BN_NONE) {
            hull->cells[module->post].entry = true;
            has_entry_module = true;
        }
    }
    hull->entries = BN_NEW(int32_t, bn_hull_get_cell_count(hull));
    for (int32_t i = 0; i < bn_hull_get_cell_count(hull); i++) {
        if (hull->cells[i].module != BN_NONE && connect_cell(hull, i) && !has_entry_module)
            hull->cells[i].entry = true;
        if (hull->cells[i].entry)
            hull->entries[hull->entry_count++] = i;
    }
}

static BnPoint mirror_vector(const BnPlacement *placement, BnPoint vector)
{
    return (BnPoint){placement->flip ? -vector.x : vector.x,
                     placement->flip_vertical ? -vector.y : vector.y};
}

BnPoint bn_hull_get_firepoint(const BnHull *hull, int32_t module, int32_t barrel)
{
    assert(module >= 0 && module < hull->module_count && hull->modules[module].weapon &&
           barrel >= 0);
    const BnHullModule *gun = &hull->modules[module];
    const BnPoints *points = &gun->stats->firepoints;
    BnPoint half = {(float)gun->stats->width / 2, (float)gun->stats->height / 2};
    BnPoint offset;
    if (points->count > 0) {
        offset = mirror_vector(&gun->placement,
                               bn_subtract(points->items[barrel % points->count], half));
    } else {
        float lateral = ((float)barrel * 2 + 1) / (float)gun->weapon->barrels - 1;
        if (fabsf(gun->aim.x) >= fabsf(gun->aim.y))
            offset = (BnPoint){gun->aim.x < 0 ? -half.x : half.x, half.y * lateral};
        else
            offset = (BnPoint){half.x * lateral, gun->aim.y < 0 ? -half.y : half.y};
    }
    return bn_add(bn_box_get_centre(gun->box), offset);
}

static void mount_gun(BnHull *hull, int32_t index)
{
    BnHullModule *gun = &hull->modules[index];
    int32_t barrels = gun->weapon->barrels;
    gun->aim = mirror_vector(&gun->placement, bn_make_direction(gun->stats->aim));
    /* A full circle must accept every direction despite rounding. */
    gun->arc_cosine = gun->weapon->arc >= 360 ? -2 : bn_make_direction(gun->weapon->arc / 2).x;
    BnPoint sum = {0};
    for (int32_t barrel = 0; barrel < barrels; barrel++)
        sum = bn_add(sum, bn_hull_get_firepoint(hull, index, barrel));
    gun->muzzle =
        bn_box_clamp_point(bn_box_grow(gun->box, -0.0625F), bn_scale(sum, 1 / (float)barrels));
}

/* The damage per second that a module's aircraft can do to ships. */
static float compute_sortie_damage(const BnHull *hull, const BnModuleStats *module)
{
    const BnTroopStats *troop = bn_get_housed_troop(hull->stats, module);
    if (!troop || !bn_is_aircraft(troop) || bn_is_boarder(troop) || troop->weapon == BN_NONE)
        return 0;
    const BnWeaponStats *weapon = bn_stats_get_weapon(hull->stats, troop->weapon);
    return weapon->range > 0 ? bn_weapon_compute_damage_rate(weapon, NULL) * (float)module->housed *
                                   SORTIE_FRACTION
                             : 0;
}

/* The guns' ranges are weighted by damage rate, unless aircraft do most of the ship's damage. */
static void choose_range(BnHull *hull)
{
    float guns = 0;
    float bombs = 0;
    float aircraft = 0;
    float range = 0;
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnHullModule *gun = &hull->modules[i];
        aircraft += compute_sortie_damage(hull, gun->stats);
        if (!gun->weapon || gun->weapon->range == 0)
            continue;
        float influence = bn_weapon_compute_damage_rate(gun->weapon, NULL) + 0.01F;
        guns += influence;
        range += influence * gun->weapon->range;
        if (gun->aim.y > 0 && fabsf(gun->aim.x) < gun->arc_cosine)
            bombs += influence;
    }
    hull->bombs = hull->view == BN_VIEW_SIDE && bombs > (guns + aircraft) / 2;
    hull->gunship = guns > aircraft;
    if (hull->gunship)
        hull->range = RANGE_FRACTION * range / guns;
    else
        hull->range = hull->roles & BN_ROLE_HANGAR ? CARRIER_RANGE : UNARMED_RANGE;
}

static void compute_totals(BnHull *hull)
{
    for (int32_t i = 0; i < bn_hull_get_cell_count(hull); i++) {
        if (hull->cells[i].armour != BN_NONE) {
            hull->modules[hull->cells[i].module].weight += bn_hull_get_cell_armour(hull, i)->weight;
            hull->cost += bn_hull_get_cell_armour(hull, i)->cost;
        }
    }
    for (int32_t i = 0; i < hull->module_count; i++) {
        const BnModuleStats *stats = hull->modules[i].stats;
        const BnTroopStats *housed = bn_get_housed_troop(hull->stats, stats);
        hull->roles |= hull->modules[i].roles;
        hull->health += stats->health;
        hull->cost += stats->cost + (housed ? housed->cost * (float)stats->housed : 0);
        hull->troop_count += housed ? stats->housed : 0;
        if (hull->modules[i].weapon)
            mount_gun(hull, i);
    }
    float draught = bn_min((float)hull->height * DRAUGHT_FRACTION, MAX_DRAUGHT);
    hull->waterline =
        hull->kind == BN_SHIP_VESSEL ? (float)(hull->top + hull->height) - draught : hull->centre.y;
}

BnHull *bn_hull_new(const BnStats *stats, const BnBlueprint *blueprint)
{
    if (blueprint->placement_count > BN_MAX_SHIP_MODULES)
        return NULL;
    BnHull *hull = BN_NEW(BnHull, 1);
    *hull = (BnHull){.stats = stats,
                     .id = blueprint->id,
                     .kind = blueprint->kind,
                     .view = blueprint->view,
                     .draught = blueprint->draught};
    list_modules(hull, blueprint);
    if (hull->width > BN_MAX_SHIP_SIZE || hull->height > BN_MAX_SHIP_SIZE) {
        bn_hull_free(hull);
        return NULL;
    }

    hull->cells = BN_NEW(BnHullCell, bn_hull_get_cell_count(hull));
    for (int32_t i = 0; i < bn_hull_get_cell_count(hull); i++)
        hull->cells[i] = (BnHullCell){.module = BN_NONE, .armour = BN_NONE};
    for (int32_t i = 0; i < hull->module_count; i++)
        fill_cells(hull, i, blueprint->armour);
    for (int32_t i = 0; i < blueprint->plate_count; i++)
        apply_plate(hull, &blueprint->plates[i]);
    build_connectivity(hull);
    compute_totals(hull);
    choose_range(hull);
    return hull;
}

void bn_hull_free(BnHull *hull)
{
    if (!hull)
        return;
    free(hull->bridges);
    free(hull->entries);
    free(hull->cells);
    free(hull->modules);
    free(hull);
}

int32_t bn_hull_find_module(const BnHull *hull, int32_t id)
{
    for (int32_t i = 0; i < hull->module_count; i++) {
        if (hull->modules[i].placement.id == id)
            return i;
    }
    return BN_NONE;
}

BnTransform bn_hull_make_transform(const BnHull *hull, BnPoint position, BnPoint heading)
{
    BnTransform transform = {.x_axis = heading, .y_axis = {0, 1}};
    if (hull->view == BN_VIEW_TOP)
        transform.y_axis = (BnPoint){-heading.y, heading.x};
    transform.origin = bn_subtract(position, bn_vector_to_world(&transform, hull->centre));
    return transform;
}

BnTransform bn_hull_make_scene_transform(const BnHull *hull, const BnSceneShip *ship)
{
    BnPoint heading = {ship->facing == BN_FACING_LEFT ? -1 : 1, 0};
    if (hull->view == BN_VIEW_TOP)
        heading = bn_rotate(heading, bn_make_direction(ship->heading));
    return bn_hull_make_transform(hull, ship->position, heading);
}
