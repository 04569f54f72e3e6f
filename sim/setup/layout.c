#include "setup/layout.h"

#include "core/allocate.h"
#include "core/ray.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Breadth-first search from the first `count` cells of `queue`, whose `steps` are set. Returns
 * the final length of `queue`. */
static int32_t flood_fill_steps(const BnHull *hull, const BnModule *modules, BnPassage passage,
                                int32_t *queue, int32_t count, uint16_t *steps)
{
    for (int32_t i = 0; i < count; i++) {
        int32_t cell = queue[i];
        uint16_t further = steps[cell] + (steps[cell] < BN_UNREACHED - 1);
        for (uint32_t exits = bn_hull_get_cell_exits(hull, cell, passage); exits;
             exits &= exits - 1) {
            int32_t next = bn_hull_get_adjacent_cell(hull, cell, __builtin_ctz(exits));
            if (steps[next] == BN_UNREACHED &&
                bn_hull_get_module_at(hull, modules, next) != BN_NONE) {
                steps[next] = further;
                queue[count++] = next;
            }
        }
    }
    return count;
}

void bn_count_steps(const BnHull *hull, const BnModule *modules, BnPassage passage,
                    const int32_t *starts, int32_t start_count, uint16_t *steps)
{
    int32_t *queue = BN_NEW(int32_t, bn_hull_get_cell_count(hull));
    int32_t count = 0;
    memset(steps, 0xFF, bn_hull_get_cell_count(hull) * sizeof *steps);
    for (int32_t i = 0; i < start_count; i++) {
        if (bn_hull_get_module_at(hull, modules, starts[i]) != BN_NONE && steps[starts[i]] != 0) {
            steps[starts[i]] = 0;
            queue[count++] = starts[i];
        }
    }
    flood_fill_steps(hull, modules, passage, queue, count, steps);
    free(queue);
}

bool *bn_find_main_fragment(const BnHull *hull, const BnModule *modules)
{
    int32_t cell_count = bn_hull_get_cell_count(hull);
    int32_t *queue = BN_NEW(int32_t, cell_count);
    uint16_t *steps = BN_NEW(uint16_t, cell_count);
    int32_t *fragments = BN_NEW(int32_t, hull->module_count); /* Fragment number, from 1. */
    memset(steps, 0xFF, cell_count * sizeof *steps);

    int32_t best = BN_NONE;
    float best_health = 0;
    for (int32_t cell = 0; cell < cell_count; cell++) {
        if (steps[cell] != BN_UNREACHED || bn_hull_get_module_at(hull, modules, cell) == BN_NONE)
            continue;
        steps[cell] = 0;
        queue[0] = cell;
        int32_t count = flood_fill_steps(hull, modules, BN_PASSAGE_OUTSIDE, queue, 1, steps);
        float health = 0;
        for (int32_t i = 0; i < count; i++) {
            int32_t module = hull->cells[queue[i]].module;
            if (!fragments[module]) {
                fragments[module] = cell + 1;
                health += modules ? modules[module].health : hull->modules[module].stats->health;
            }
        }
        if (health > best_health) {
            best = cell + 1;
            best_health = health;
        }
    }

    bool *attached = BN_NEW(bool, hull->module_count);
    for (int32_t i = 0; i < hull->module_count; i++)
        attached[i] = fragments[i] == best;
    free(fragments);
    free(steps);
    free(queue);
    return attached;
}

bool bn_gun_can_fire_along(const BnHull *hull, const BnModule *modules, int32_t gun,
                           BnPoint direction, float distance)
{
    const BnHullModule *mount = &hull->modules[gun];
    if (bn_dot(direction, mount->aim) < mount->arc_cosine)
        return false;
    BnPoint span = bn_scale(direction, bn_min(distance, (float)(hull->width + hull->height)));
    for (BnRay ray = bn_ray_make(mount->muzzle, span); ray.fraction <= 1; bn_ray_step(&ray)) {
        int32_t cell = bn_hull_get_cell_index(hull, ray.x, ray.y);
        if (cell == BN_NONE && ray.fraction > 0)
            return true;
        int32_t module = bn_hull_get_module_at(hull, modules, cell);
        if (module != BN_NONE && module != gun &&
            (hull->view == BN_VIEW_SIDE || hull->modules[module].stats->tall))
            return false;
    }
    return true;
}

bool bn_hull_can_fire(const BnHull *hull, int32_t module, BnPoint direction)
{
    assert(module >= 0 && module < hull->module_count);
    return hull->modules[module].weapon &&
           bn_gun_can_fire_along(hull, NULL, module, direction, INFINITY);
}

const BnArmourStats *bn_hull_get_cell_armour(const BnHull *hull, int32_t cell)
{
    static const BnArmourStats bare;
    int32_t armour = hull->cells[cell].armour;
    return armour == BN_NONE ? &bare : bn_stats_get_armour(hull->stats, armour);
}

float bn_compute_module_blast_damage(const BnHull *hull, int32_t module, BnPoint centre,
                                     float strength, float falloff, float *by_cell)
{
    const BnHullModule *part = &hull->modules[module];
    if (!bn_boxes_overlap(part->box, bn_box_make_square(centre, strength / falloff)))
        return 0;
    float total = 0;
    for (int32_t y = part->placement.y; y < part->placement.y + part->stats->height; y++) {
        for (int32_t x = part->placement.x; x < part->placement.x + part->stats->width; x++) {
            int32_t cell = bn_hull_get_cell_index(hull, x, y);
            float distance = bn_distance(centre, bn_cell_get_centre((BnCell){x, y}));
            float damage = bn_compute_blast_damage(strength, falloff, distance,
                                                   bn_hull_get_cell_armour(hull, cell)->blast);
            total += damage;
            if (by_cell)
                by_cell[cell] += damage;
        }
    }
    return total;
}

bool bn_hull_can_enter(const BnHull *hull, const BnTileRule *rule)
{
    if (rule->solid)
        return false;
    if (hull->view == BN_VIEW_SIDE)
        return true;
    if (hull->kind == BN_SHIP_VESSEL)
        return rule->water != BN_WATER_DRY && rule->water >= hull->draught;
    return hull->kind != BN_SHIP_LANDSHIP || rule->water <= BN_WATER_SURF;
}

bool bn_module_has_overlap(const BnHull *hull, int32_t module)
{
    const BnHullModule *part = &hull->modules[module];
    for (int32_t y = part->placement.y; y < (int32_t)part->box.bottom; y++) {
        for (int32_t x = part->placement.x; x < (int32_t)part->box.right; x++) {
            if (hull->cells[bn_hull_get_cell_index(hull, x, y)].module != module)
                return true;
        }
    }
    return false;
}
