#include "path/reverse-search.h"

#include "core/heap.h"

#include <stdlib.h>
#include <string.h>

typedef enum { LABEL_OPEN, LABEL_EXPANDED, LABEL_DOMINATED } LabelState;

/* A route from a node to the goal. */
typedef struct {
    int64_t cost;
    BnLayerNode location;
    int32_t need; /* The stamina needed to reach the next footing. */
    int32_t next; /* The next label of the same node, or 0. */
    LabelState state;
} Label;

struct BnReverseSearch {
    BnSearchContext context;
    int32_t goal;
    int64_t min_costs[2];
    BN_ARRAY(Label) labels;    /* Index 0 is unused, so that 0 can mean none. */
    BN_ARRAY(int32_t *) heads; /* For each layer, the first label of each node. */
    BnHeap heap;
    BnCell start; /* The target of the heuristic. */
};

/* The current position while a route is extracted. */
typedef struct {
    BnLayerNode location;
    BnCell cell;
    int64_t cost;
    int32_t stamina;
    int direction;
} Cursor;

BnReverseSearch *bn_reverse_search_new(void)
{
    return bn_allocate_array(1, sizeof(BnReverseSearch));
}

void bn_reverse_search_free(BnReverseSearch *search)
{
    if (!search)
        return;
    for (int32_t layer = 0; layer < search->heads.count; layer++)
        free(search->heads.items[layer]);
    bn_search_context_clear(&search->context);
    free(search->heads.items);
    free(search->labels.items);
    free(search->heap.items);
    free(search);
}

bool bn_reverse_search_matches(const BnReverseSearch *search, const BnSearchContext *context,
                               int32_t goal)
{
    const BnSearchContext *own = &search->context;
    if (search->goal != goal || own->grids.count != context->grids.count ||
        own->docks.count != context->docks.count)
        return false;
    for (int32_t i = 0; i < own->docks.count; i++) {
        if (memcmp(&own->docks.items[i].location, &context->docks.items[i].location,
                   sizeof(BnLayerNode)) != 0)
            return false;
    }
    return memcmp(own->grids.items, context->grids.items,
                  own->grids.count * sizeof *own->grids.items) == 0;
}

static const BnNavGrid *get_layer_grid(const BnReverseSearch *search, int32_t layer)
{
    return search->context.grids.items[layer];
}

static int32_t *get_label_head(const BnReverseSearch *search, BnLayerNode location)
{
    return &search->heads.items[location.layer][location.node];
}

static int64_t estimate_cost(const BnReverseSearch *search, BnCell cell)
{
    return bn_compute_octile_cost(cell.x - search->start.x, cell.y - search->start.y,
                                  search->min_costs[0], search->min_costs[1]);
}

/* Adds a label unless another dominates it in both cost and stamina. */
static inline void add_label(BnReverseSearch *search, BnLayerNode location, BnCell cell,
                             int64_t cost, int32_t need)
{
    int32_t *head = get_label_head(search, location);
    for (int32_t *link = head; *link;) {
        Label *other = &search->labels.items[*link];
        if (other->cost <= cost && other->need <= need)
            return;
        if (other->cost >= cost && other->need >= need) {
            other->state = LABEL_DOMINATED;
            *link = other->next;
        } else {
            link = &other->next;
        }
    }
    *BN_PUSH(search->labels) = (Label){cost, location, need, *head, LABEL_OPEN};
    *head = search->labels.count - 1;
    bn_heap_push(&search->heap, cost + estimate_cost(search, cell), *head);
}

/* Adds a label for a node where a leg ends. A swimmer must still be able to reach the shore from
 * it, in case the boat has left. */
static void add_leg_end_label(BnReverseSearch *search, BnLayerNode location, int64_t cost)
{
    const BnNavGrid *grid = get_layer_grid(search, location.layer);
    if (bn_nav_grid_is_usable(grid, location.node))
        add_label(search, location, bn_nav_grid_get_cell(grid, location.node), cost,
                  bn_nav_grid_get_escape_drain(grid, location.node));
}

void bn_reverse_search_reset(BnReverseSearch *search, const BnSearchContext *context, int32_t goal)
{
    for (int32_t i = 1; i < search->labels.count; i++)
        *get_label_head(search, search->labels.items[i].location) = 0;
    search->labels.count = search->heap.count = 0;
    *BN_PUSH(search->labels) = (Label){0};
    search->goal = goal;

    search->context.grids.count = search->context.docks.count = 0;
    for (int32_t i = 0; i < context->docks.count; i++)
        *BN_PUSH(search->context.docks) = context->docks.items[i];
    search->min_costs[0] = search->min_costs[1] = INT64_MAX;
    for (int32_t layer = 0; layer < context->grids.count; layer++) {
        const BnNavGrid *grid = context->grids.items[layer];
        *BN_PUSH(search->context.grids) = grid;
        if (layer == search->heads.count)
            *BN_PUSH(search->heads) = bn_allocate_array(grid->size, sizeof(int32_t));
        for (int kind = 0; kind < 2; kind++) {
            if (grid->min_costs[kind] && grid->min_costs[kind] < search->min_costs[kind])
                search->min_costs[kind] = grid->min_costs[kind];
        }
    }
    /* A route to a cell where a troop can stand ends on foot. */
    const bool on_foot = bn_bitset_get_bit(&get_layer_grid(search, 0)->footing, goal);
    for (int32_t layer = 0; layer < (on_foot ? 1 : context->grids.count); layer++)
        add_leg_end_label(search, (BnLayerNode){layer, goal}, 0);
}

static bool can_enter_layer(const BnReverseSearch *search, BnLayerNode location)
{
    return location.layer == 0 ||
           bn_search_context_find_boat(&search->context, location) != BN_NONE;
}

static int64_t get_layer_change_cost(const BnStepCost *entered, int direction)
{
    return BN_BOARDING_COST + (direction == BN_SAME_CELL ? 0 : entered->costs[0]);
}

static void expand_label(BnReverseSearch *search, Label label)
{
    const BnNavGrid *grid = get_layer_grid(search, label.location.layer);
    const int32_t node = label.location.node;
    const BnCell cell = bn_nav_grid_get_cell(grid, node);
    const BnStepCost *step_cost = bn_nav_grid_get_step_cost(grid, cell);
    for (int direction = 0; direction < BN_DIRECTION_COUNT; direction++) {
        if (!bn_nav_grid_can_step(grid, node, direction))
            continue;
        const BnLayerNode before = {label.location.layer, node + grid->offsets[direction]};
        int32_t need = 0;
        if (grid->escapes) {
            const int32_t escape = bn_nav_grid_get_escape_drain(grid, before.node);
            need = label.need + bn_nav_grid_get_drain(grid, cell, direction);
            if (need + escape > grid->stamina)
                continue;
            need = escape > 0 ? need : 0;
        }
        add_label(search, before, bn_cell_get_neighbour(cell, direction),
                  label.cost + step_cost->costs[direction >= BN_STRAIGHT_COUNT], need);
    }
    if (search->context.grids.count == 1 || !can_enter_layer(search, label.location))
        return;
    for (int32_t layer = 0; layer < search->context.grids.count; layer++) {
        if (layer == label.location.layer)
            continue;
        for (int direction = BN_SAME_CELL; direction < BN_STRAIGHT_COUNT; direction++)
            add_leg_end_label(
                search, (BnLayerNode){layer, bn_nav_grid_get_neighbour(grid, node, direction)},
                label.cost + get_layer_change_cost(step_cost, direction));
    }
}

/* The cheapest label of `location` that needs at most `stamina`, or NULL. */
static const Label *find_cheapest_label(const BnReverseSearch *search, BnLayerNode location,
                                        int32_t stamina)
{
    const Label *best = NULL;
    for (int32_t i = *get_label_head(search, location); i; i = search->labels.items[i].next) {
        const Label *label = &search->labels.items[i];
        if (label->need <= stamina && (!best || label->cost < best->cost))
            best = label;
    }
    return best;
}

static void retarget_heuristic(BnReverseSearch *search, BnCell start)
{
    search->start = start;
    const int32_t count = search->heap.count;
    search->heap.count = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t item = search->heap.items[i].item;
        const Label *label = &search->labels.items[item];
        const BnCell cell = bn_nav_grid_get_cell(get_layer_grid(search, 0), label->location.node);
        if (label->state == LABEL_OPEN)
            bn_heap_push(&search->heap, label->cost + estimate_cost(search, cell), item);
    }
}

/* Resumes the search until every cheapest route from `start` is known, and returns their cost. */
static int64_t search_until_settled(BnReverseSearch *search, const Cursor *start)
{
    const Label *best = find_cheapest_label(search, start->location, start->stamina);
    if (best && best->state == LABEL_EXPANDED)
        return best->cost;
    retarget_heuristic(search, start->cell);
    while (bn_heap_has_key_within(&search->heap, best ? best->cost : INT64_MAX)) {
        Label *label = &search->labels.items[bn_heap_pop(&search->heap).item];
        if (label->state != LABEL_OPEN)
            continue;
        label->state = LABEL_EXPANDED;
        expand_label(search, *label);
        best = find_cheapest_label(search, start->location, start->stamina);
    }
    return best ? best->cost : 0;
}

/* Moves the cursor to `next`, if that lies on a cheapest route. */
static bool try_move(const BnReverseSearch *search, Cursor *cursor, Cursor next)
{
    const Label *label = find_cheapest_label(search, next.location, next.stamina);
    if (!label || label->cost != next.cost)
        return false;
    const BnNavGrid *grid = get_layer_grid(search, next.location.layer);
    if (bn_bitset_get_bit(&grid->footing, next.location.node))
        next.stamina = grid->stamina;
    *cursor = next;
    return true;
}

static bool try_step(const BnReverseSearch *search, Cursor *cursor, int direction)
{
    const BnNavGrid *grid = get_layer_grid(search, cursor->location.layer);
    if (!bn_nav_grid_can_step(grid, cursor->location.node, direction))
        return false;
    Cursor next = *cursor;
    next.location.node += grid->offsets[direction];
    next.cell = bn_cell_get_neighbour(cursor->cell, direction);
    next.cost -= bn_nav_grid_get_step_cost(grid, next.cell)->costs[direction >= BN_STRAIGHT_COUNT];
    next.stamina -= bn_nav_grid_get_drain(grid, cursor->cell, direction);
    next.direction = direction;
    return try_move(search, cursor, next);
}

static bool try_layer_change(const BnReverseSearch *search, Cursor *cursor, int32_t layer,
                             int direction)
{
    const BnNavGrid *grid = get_layer_grid(search, layer);
    const int32_t node = bn_nav_grid_get_neighbour(grid, cursor->location.node, direction);
    Cursor next = {.location = {layer, node}, .cell = bn_nav_grid_get_cell(grid, node)};
    if (!bn_nav_grid_is_usable(grid, node) || !can_enter_layer(search, next.location))
        return false;
    next.cost =
        cursor->cost - get_layer_change_cost(bn_nav_grid_get_step_cost(grid, next.cell), direction);
    next.stamina = grid->stamina - bn_nav_grid_get_escape_drain(grid, node);
    return try_move(search, cursor, next);
}

/* Among moves of equal cost, prefers the current direction, and changes layer last. */
static bool advance_cursor(const BnReverseSearch *search, Cursor *cursor)
{
    if (try_step(search, cursor, cursor->direction))
        return true;
    for (int direction = BN_DIRECTION_COUNT - 1; direction >= 0; direction--) {
        if (try_step(search, cursor, direction))
            return true;
    }
    for (int direction = BN_SAME_CELL; direction < BN_STRAIGHT_COUNT; direction++) {
        for (int32_t layer = 0; layer < search->context.grids.count; layer++) {
            if (layer != cursor->location.layer &&
                try_layer_change(search, cursor, layer, direction))
                return true;
        }
    }
    return false;
}

void bn_reverse_search_find_route(BnReverseSearch *search, const BnSearchContext *context,
                                  BnLayerNode start, int32_t stamina, int32_t boat,
                                  BnWaypointList *output)
{
    Cursor cursor = {.location = start,
                     .cell = bn_nav_grid_get_cell(get_layer_grid(search, 0), start.node),
                     .stamina = stamina,
                     .direction = BN_DIRECTION_COUNT - 1};
    cursor.cost = search_until_settled(search, &cursor);
    bn_waypoints_append(output, cursor.cell, boat);
    for (int32_t layer = start.layer; cursor.cost > 0 && advance_cursor(search, &cursor);) {
        if (cursor.location.layer != layer)
            boat = bn_search_context_find_boat(context, cursor.location);
        layer = cursor.location.layer;
        bn_waypoints_append(output, cursor.cell, boat);
    }
}
