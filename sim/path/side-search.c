#include "path/side-search.h"

#include "core/heap.h"
#include "path/mover.h"
#include "path/nav-grid.h"

#include <stdlib.h>

/* A route from the start to a cell. There are few, because each cell has only two moves. */
typedef struct {
    BnSideStep step; /* The move that reached this cell. */
    int32_t boat;
    double seconds;
    double fatigue;
    int32_t parent;
    int32_t next; /* The next label of the same column, or BN_NONE. */
} Label;

typedef struct {
    const BnTerrain *terrain;
    const BnPathQuery *query;
    double stamina;
    BN_ARRAY(Label) labels;
    int32_t *columns; /* The last expanded label of each column. */
    BnHeap heap;
} SideSearch;

bool bn_side_is_supported(const BnTerrain *terrain, BnCell cell)
{
    return bn_rule_is_deep(bn_get_cell_rule(terrain, cell)) ||
           bn_terrain_get_rule(terrain, cell.x, cell.y + 1)->solid;
}

BnCell bn_side_find_rest_cell(const BnTerrain *terrain, BnCell cell)
{
    if (!bn_terrain_contains(terrain, cell.x, terrain->top))
        return cell;
    const int32_t bottom = terrain->top + terrain->height;
    cell.y = cell.y < terrain->top ? terrain->top - 1 : cell.y < bottom ? cell.y : bottom;
    while (bn_get_cell_rule(terrain, cell)->solid)
        cell.y--;
    while (!bn_side_is_supported(terrain, cell))
        cell.y++;
    while (bn_rule_is_deep(bn_get_cell_rule(terrain, cell)) &&
           bn_rule_is_deep(bn_terrain_get_rule(terrain, cell.x, cell.y - 1)))
        cell.y--;
    return cell;
}

bool bn_side_find_step(const BnTerrain *terrain, int32_t step_height, BnCell from, int32_t dx,
                       BnSideStep *step)
{
    BnCell top = from;
    while (bn_terrain_get_rule(terrain, top.x + dx, top.y)->solid) {
        top.y--;
        if (from.y - top.y > step_height || bn_get_cell_rule(terrain, top)->solid)
            return false;
    }
    const BnCell side = {top.x + dx, top.y};
    *step = (BnSideStep){top, side, bn_side_find_rest_cell(terrain, side)};
    return true;
}

static const BnMover *get_mover(const SideSearch *search, int32_t boat)
{
    return boat == BN_NONE ? &search->query->mover : &search->query->boats[boat].mover;
}

static void add_label(SideSearch *search, Label label)
{
    *BN_PUSH(search->labels) = label;
    bn_heap_push(&search->heap, (int64_t)(label.seconds * BN_COST_PER_SECOND),
                 search->labels.count - 1);
}

/* Adds a label for each boat, other than `boat_left`, at the end of `label`. */
static void add_boarding_labels(SideSearch *search, Label label, int32_t boat_left)
{
    const BnPathQuery *query = search->query;
    label.seconds += BN_BOARDING_TIME;
    label.fatigue = 0;
    for (label.boat = query->aboard; label.boat < query->boat_count; label.boat++) {
        const BnPathBoat *boat = &query->boats[label.boat];
        if (label.boat != boat_left && boat->mover.walks &&
            bn_cells_are_equal(boat->cell, label.step.end))
            add_label(search, label);
    }
}

/* The stamina for half a cell. */
static double get_half_drain(const SideSearch *search, const BnMover *mover, BnCell cell)
{
    const BnTileRule *rule = bn_get_cell_rule(search->terrain, cell);
    return bn_mover_can_enter(mover, rule) ? bn_mover_get_cell_drain(mover, rule) / 2 : 0;
}

static double compute_segment_drain(const SideSearch *search, const BnMover *mover, BnCell from,
                                    BnCell to)
{
    double drain = 0;
    while (!bn_cells_are_equal(from, to)) {
        drain += get_half_drain(search, mover, from);
        from = bn_cell_step_toward(from, to);
        drain += get_half_drain(search, mover, from);
    }
    return drain;
}

static void add_step_label(SideSearch *search, int32_t parent, int32_t boat, int32_t dx)
{
    const Label from = search->labels.items[parent];
    const BnMover *mover = get_mover(search, boat);
    Label label = {.boat = boat, .parent = parent, .seconds = from.seconds};
    if (!bn_side_find_step(search->terrain, mover->step_height, from.step.end, dx, &label.step))
        return;
    const BnSideStep *step = &label.step;
    const BnTileRule *rule = bn_get_cell_rule(search->terrain, step->end);
    const bool enters = bn_mover_can_enter(mover, rule);
    const double cell_seconds =
        enters ? bn_mover_get_cell_seconds(mover, rule) : 1 / bn_mover_get_max_speed(mover);
    label.seconds += cell_seconds * (1 + from.step.end.y - step->top.y);
    label.seconds += boat == from.boat ? 0 : BN_BOARDING_TIME;
    label.fatigue = from.fatigue + compute_segment_drain(search, mover, from.step.end, step->top) +
                    compute_segment_drain(search, mover, step->top, step->side);
    if (step->end.y < step->side.y)
        label.fatigue += compute_segment_drain(search, mover, step->side, step->end);
    if (label.fatigue > search->stamina)
        return;
    if (boat == BN_NONE)
        add_boarding_labels(search, label, from.boat);
    label.fatigue = bn_rule_is_deep(rule) ? label.fatigue : 0;
    if (enters)
        add_label(search, label);
}

/* Whether a cheaper label reached the same cell, in the same boat, with no more fatigue. */
static bool is_dominated(const SideSearch *search, const Label *label, int32_t column)
{
    for (int32_t i = column; i != BN_NONE; i = search->labels.items[i].next) {
        const Label *other = &search->labels.items[i];
        if (other->step.end.y == label->step.end.y && other->boat == label->boat &&
            other->fatigue <= label->fatigue)
            return true;
    }
    return false;
}

/* Expands the cheapest open label and returns its index, or BN_NONE if there is none. */
static int32_t expand_next_label(SideSearch *search)
{
    while (search->heap.count > 0) {
        const int32_t index = bn_heap_pop(&search->heap).item;
        Label *label = &search->labels.items[index];
        int32_t *column = &search->columns[label->step.end.x - search->terrain->left];
        if (is_dominated(search, label, *column))
            continue;
        label->next = *column;
        *column = index;
        const int32_t boat = label->boat;
        for (int32_t dx = -1; dx <= 1; dx += 2) {
            add_step_label(search, index, boat, dx);
            if (boat != BN_NONE)
                add_step_label(search, index, BN_NONE, dx);
        }
        return index;
    }
    return BN_NONE;
}

static SideSearch begin_search(const BnTerrain *terrain, const BnPathQuery *query)
{
    SideSearch search = {.terrain = terrain, .query = query};
    if (query->mover.stamina > BN_STAMINA_RESERVE)
        search.stamina = query->mover.stamina - BN_STAMINA_RESERVE;
    search.columns = bn_allocate_array(terrain->width, sizeof *search.columns);
    for (int32_t x = 0; x < terrain->width; x++)
        search.columns[x] = BN_NONE;
    if (bn_get_cell_rule(terrain, query->from)->solid)
        return search;
    const BnCell start = bn_side_find_rest_cell(terrain, query->from);
    const bool swimming = !query->aboard && bn_rule_is_deep(bn_get_cell_rule(terrain, start));
    const Label label = {.step = {query->from, query->from, start},
                         .boat = query->aboard ? 0 : BN_NONE,
                         .fatigue = swimming ? query->fatigue : 0,
                         .parent = BN_NONE};
    add_label(&search, label);
    if (!query->aboard)
        add_boarding_labels(&search, label, BN_NONE);
    return search;
}

static void free_search(SideSearch *search)
{
    free(search->labels.items);
    free(search->columns);
    free(search->heap.items);
}

/* A route may end in water only if the swimmer has the stamina to return. */
static bool can_end_route(const SideSearch *search, const Label *label)
{
    return 2 * label->fatigue <= search->stamina;
}

static void add_route(SideSearch *search, int32_t last, BnWaypointList *output)
{
    Label *labels = search->labels.items;
    int32_t first = BN_NONE;
    for (int32_t i = last; i != BN_NONE; i = labels[i].parent) {
        labels[i].next = first;
        first = i;
    }
    int32_t boat = search->query->aboard ? 0 : BN_NONE;
    BnCell cell = search->query->from;
    for (int32_t i = first; i != BN_NONE; i = labels[i].next) {
        /* A move into or out of a boat is made on foot. */
        boat = labels[i].boat == boat ? boat : BN_NONE;
        const BnSideStep *step = &labels[i].step;
        const BnCell turns[] = {cell, step->top, step->side, step->end};
        for (size_t turn = 0; turn < sizeof turns / sizeof *turns; turn++)
            bn_waypoints_append(output, turns[turn], boat);
        cell = step->end;
        boat = labels[i].boat;
        bn_waypoints_append(output, cell, boat);
    }
}

double bn_side_find_route(const BnTerrain *terrain, const BnPathQuery *query,
                          BnSideSearchGoal goal_kind, BnWaypointList *output)
{
    SideSearch search = begin_search(terrain, query);
    if (goal_kind == BN_WALK_TO_SHORE)
        search.stamina = BN_NO_ESCAPE;
    const BnCell goal = bn_side_find_rest_cell(terrain, query->to);
    double seconds = -1;
    for (int32_t i = expand_next_label(&search); i != BN_NONE; i = expand_next_label(&search)) {
        const Label *label = &search.labels.items[i];
        if (goal_kind == BN_WALK_TO_SHORE
                ? !bn_rule_is_deep(bn_get_cell_rule(terrain, label->step.end))
                : bn_cells_are_equal(label->step.end, goal) && can_end_route(&search, label)) {
            seconds = label->seconds;
            add_route(&search, i, output);
            break;
        }
    }
    free_search(&search);
    return seconds;
}

void bn_side_mark_reachable(const BnTerrain *terrain, const BnPathQuery *query, bool *reachable)
{
    SideSearch search = begin_search(terrain, query);
    for (int32_t i = expand_next_label(&search); i != BN_NONE; i = expand_next_label(&search)) {
        const BnCell cell = search.labels.items[i].step.end;
        if (cell.y >= terrain->top && can_end_route(&search, &search.labels.items[i]))
            reachable[(cell.y - terrain->top) * terrain->width + (cell.x - terrain->left)] = true;
    }
    free_search(&search);
}
