#include "model/map/wang-brush.h"

#include "model/map/stamp.h"

/* Each exceeds any sum of the lower costs. In increasing order: colour distance, a change away from
 * the painted colour, and a change to a point that the brush has set. */
#define DETOUR_COST (BN_WANG_POINTS * 2 * (BN_WANG_UNREACHABLE + 1))
#define FIXED_POINT_COST (BN_WANG_POINTS * 2 * DETOUR_COST)

/* The requested colours of a cell's tile. */
typedef struct {
    BnWangId id;
    unsigned fixed; /* A bit for each point that may not change. */
    int goal;       /* The colour that the others should move towards, if they must change. */
} TileConstraint;

static bool is_nearer_to_goal(const BnWangSet *set, int colour, int other, int goal)
{
    return bn_wang_get_distance(set, colour, goal) < bn_wang_get_distance(set, other, goal);
}

static int compute_tile_cost(const BnWangSet *set, const TileConstraint *constraint,
                             const BnWangId *id)
{
    int cost = 0;
    for (int point = 0; point < BN_WANG_POINTS; point++) {
        const int from = constraint->id.colours[point];
        const int to = id->colours[point];
        if (from == to)
            continue;
        cost += bn_wang_get_distance(set, from, to);
        /* Where `to` is unreachable from `from`, prefer the colour nearest to the goal. */
        if (bn_wang_get_distance(set, from, to) == BN_WANG_UNREACHABLE)
            cost += bn_wang_get_distance(set, to, constraint->goal);
        if (constraint->fixed >> point & 1)
            cost += FIXED_POINT_COST;
        else if (!is_nearer_to_goal(set, to, from, constraint->goal))
            cost += DETOUR_COST;
    }
    return cost;
}

static BnWangId get_cell_wang_id(const BnWangCanvas *canvas, uint32_t cell)
{
    return (cell & BN_GID_MASK) < canvas->first_gid
               ? (BnWangId){0}
               : bn_wang_get_tile_id(canvas->set, cell - canvas->first_gid);
}

/* Returns the gid with the lowest cost for `constraint`. An empty cell counts as a tile with no
 * colours. */
static uint32_t choose_tile(const BnWangCanvas *canvas, int x, int y,
                            const TileConstraint *constraint)
{
    const BnWangSet *set = canvas->set;
    const uint32_t current = bn_grid_get(canvas->cells, x, y);
    const BnWangId current_id = get_cell_wang_id(canvas, current);
    const int current_cost = compute_tile_cost(set, constraint, &current_id);
    int min_cost = compute_tile_cost(set, constraint, &(BnWangId){0});
    uint32_t best = 0;
    double total = 0;
    for (guint i = 0; current_cost > 0 && i < set->tiles->len; i++) {
        const BnWangTile *tile = &g_array_index(set->tiles, BnWangTile, i);
        const int cost = compute_tile_cost(set, constraint, &tile->id);
        if (cost > min_cost)
            continue;
        const double weight = MAX(tile->weight, 1e-12);
        total = cost < min_cost ? weight : total + weight;
        min_cost = cost;
        if (bn_cell_hash_to_unit(canvas->seed + i, x, y) * total <= weight)
            best = tile->tile + canvas->first_gid;
    }
    return current_cost <= min_cost ? current : best;
}

void bn_wang_place_tile(const BnWangCanvas *canvas, int x, int y, BnWangId id)
{
    bn_grid_set(canvas->cells, x, y, choose_tile(canvas, x, y, &(TileConstraint){id, ~0U, 0}));
}

typedef struct {
    const BnWangCanvas *canvas;
    int colour;
    BnGrid *original_cells; /* The cells before the stroke. */
    BnGrid *changed;        /* For each point that has been set, its colour + 1. */
    BnGrid *painted;        /* 1 for each point that the brush itself set. */
    GArray *queue;          /* BnCell. */
} Stroke;

/* The cells that share a point. */
static BnRect get_adjacent_cells(BnCell point)
{
    return (BnRect){(point.x - 1) >> 1, (point.y - 1) >> 1, 2 - (point.x & 1), 2 - (point.y & 1)};
}

static void set_point(const Stroke *stroke, BnCell point, int colour)
{
    const BnRect adjacent = bn_rect_intersect(get_adjacent_cells(point), stroke->canvas->limit);
    bn_grid_set(stroke->changed, point.x, point.y, colour + 1);
    for (int i = 0; i < adjacent.width * adjacent.height; i++)
        g_array_append_vals(
            stroke->queue,
            &(BnCell){adjacent.x + i % adjacent.width, adjacent.y + i / adjacent.width}, 1);
}

/* Returns the colour that any tile adjacent to `point` gave it before the stroke. */
static int get_original_colour(const Stroke *stroke, BnCell point)
{
    const BnRect adjacent = get_adjacent_cells(point);
    for (int i = 0; i < adjacent.width * adjacent.height; i++) {
        const BnCell cell = {adjacent.x + i % adjacent.width, adjacent.y + i / adjacent.width};
        const int index =
            bn_wang_find_point(BN_WANG_MIXED, point.x / 2.0 - cell.x, point.y / 2.0 - cell.y);
        const int colour =
            get_cell_wang_id(stroke->canvas, bn_grid_get(stroke->original_cells, cell.x, cell.y))
                .colours[index];
        if (colour)
            return colour;
    }
    return 0;
}

/* Sets `cell` to the tile that best matches its points, and queues the neighbours of the points
 * that this changes. */
static void resolve_cell(const Stroke *stroke, BnCell cell)
{
    const BnWangSet *set = stroke->canvas->set;
    BnCell points[BN_WANG_POINTS];
    TileConstraint constraint = {.goal = stroke->colour};
    for (int i = 0; i < BN_WANG_POINTS; i++) {
        points[i] = (BnCell){2 * cell.x + bn_wang_get_point_offset(i).x,
                             2 * cell.y + bn_wang_get_point_offset(i).y};
        if (!bn_wang_uses_point(set->kind, i))
            continue;
        const uint32_t changed = bn_grid_get(stroke->changed, points[i].x, points[i].y);
        constraint.id.colours[i] =
            changed ? (int)changed - 1 : get_original_colour(stroke, points[i]);
        constraint.fixed |= bn_grid_get(stroke->painted, points[i].x, points[i].y) << i;
    }
    const uint32_t chosen = choose_tile(stroke->canvas, cell.x, cell.y, &constraint);
    const BnWangId id = get_cell_wang_id(stroke->canvas, chosen);
    bn_grid_set(stroke->canvas->cells, cell.x, cell.y, chosen);

    for (int i = 0; i < BN_WANG_POINTS; i++) {
        const int from = constraint.id.colours[i];
        if (id.colours[i] == from || constraint.fixed >> i & 1 ||
            bn_wang_get_distance(set, from, id.colours[i]) == BN_WANG_UNREACHABLE)
            continue;
        /* After its first change a point only moves towards the goal, so two cells cannot
         * oscillate. */
        if (is_nearer_to_goal(set, id.colours[i], from, constraint.goal) ||
            !bn_grid_get(stroke->changed, points[i].x, points[i].y))
            set_point(stroke, points[i], id.colours[i]);
    }
}

/* Returns the number of rings of cells that a change may cross: enough for every intermediate
 * colour, and a detour around a missing tile. Without a limit, a set with few tiles would repaint
 * the whole map. */
static int get_max_propagation(const BnWangSet *set, int colour)
{
    int max_distance = 0;
    for (guint other = 0; other <= set->colours->len; other++) {
        const int distance = bn_wang_get_distance(set, colour, (int)other);
        max_distance = MAX(max_distance, distance == BN_WANG_UNREACHABLE ? 0 : distance);
    }
    return 2 * max_distance + 2;
}

void bn_wang_paint(const BnWangCanvas *canvas, const BnCell *points, int count, int colour)
{
    g_return_if_fail(colour >= 0 && colour <= (int)canvas->set->colours->len);
    g_autoptr(BnGrid) original_cells = bn_grid_copy(canvas->cells);
    g_autoptr(BnGrid) changed = bn_grid_new();
    g_autoptr(BnGrid) painted = bn_grid_new();
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(BnCell));
    const Stroke stroke = {canvas, colour, original_cells, changed, painted, queue};
    for (int i = 0; i < count; i++) {
        if (!bn_grid_get(painted, points[i].x, points[i].y))
            set_point(&stroke, points[i], colour);
        bn_grid_set(painted, points[i].x, points[i].y, 1);
    }
    guint next = 0;
    for (int rings = get_max_propagation(canvas->set, colour); rings > 0; rings--) {
        for (const guint end = queue->len; next < end; next++)
            resolve_cell(&stroke, g_array_index(queue, BnCell, next));
    }
}
