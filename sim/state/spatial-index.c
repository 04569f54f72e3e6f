/* Ships are stored in bitsets, one for each band of columns and each band of rows: a ship near a
 * box is in one of the box's column bands and one of its row bands. Troops are stored in linked
 * lists, by side and grid square. Both grids wrap, so their size does not depend on the map's.
 *
 * The functions that modify the index are noinline: they run rarely, and inlining them would
 * make every caller save registers. */
#include "state/spatial-index.h"

#include "core/allocate.h"

#include <stdlib.h>
#include <string.h>

#define SHIP_BAND 16.0F
#define SHIP_COLUMNS 256
#define SHIP_ROWS 64
#define TROOP_SQUARE 32.0F
#define TROOP_COLUMNS 64
#define TROOP_ROWS 8
/* Neutral troops also have a slot. */
#define SIDE_SLOTS (BN_MAX_SIDES + 1)

typedef struct {
    int32_t list; /* Or BN_NONE. */
    int32_t previous;
    int32_t next;
} Link;

struct BnSpatialIndex {
    int32_t words;   /* The number of words in each ship bitset. */
    uint64_t *bands; /* Indexed by word, then by column bands followed by row bands. */
    BnBuckets *marked;
    int32_t marked_capacity;
    int32_t marked_count;

    int32_t heads[SIDE_SLOTS * TROOP_ROWS * TROOP_COLUMNS];
    int32_t listed[SIDE_SLOTS];
    Link *links;
    int32_t link_capacity;
    int32_t link_count;
    int32_t *found;
    int32_t found_capacity;
    int32_t *boats;
    int32_t boat_capacity;
    int32_t boat_count;
};

static const BnBuckets no_buckets = {0, 0, -1, -1};

BnSpatialIndex *bn_spatial_index_new(void)
{
    BnSpatialIndex *spatial_index = BN_NEW(BnSpatialIndex, 1);
    memset(spatial_index->heads, 0xFF, sizeof spatial_index->heads);
    return spatial_index;
}

void bn_spatial_index_free(BnSpatialIndex *spatial_index)
{
    free(spatial_index->boats);
    free(spatial_index->found);
    free(spatial_index->links);
    free(spatial_index->marked);
    free(spatial_index->bands);
    free(spatial_index);
}

/* The offset makes all coordinates of a map positive, so that a cast rounds down. */
static inline int32_t get_bucket(float coordinate, float size)
{
    return (int32_t)((coordinate + 2.0F * BN_MAX_COORDINATE) * (1 / size));
}

static inline BnBuckets get_buckets(BnBox box, float size, int32_t columns, int32_t rows)
{
    BnBuckets buckets = {get_bucket(box.left, size), get_bucket(box.top, size),
                         get_bucket(box.right, size), get_bucket(box.bottom, size)};
    if (buckets.right - buckets.left >= columns)
        buckets.right = buckets.left + columns - 1;
    if (buckets.bottom - buckets.top >= rows)
        buckets.bottom = buckets.top + rows - 1;
    return buckets;
}

static inline uint64_t *get_bands(const BnSpatialIndex *spatial_index, int32_t word)
{
    return spatial_index->bands + (size_t)word * (SHIP_COLUMNS + SHIP_ROWS);
}

static void toggle_ship(BnSpatialIndex *spatial_index, int32_t index)
{
    BnBuckets buckets = spatial_index->marked[index];
    uint64_t *bands = get_bands(spatial_index, index / 64);
    uint64_t bit = (uint64_t)1 << index % 64;
    for (int32_t x = buckets.left; x <= buckets.right; x++)
        bands[(uint32_t)x % SHIP_COLUMNS] ^= bit;
    for (int32_t y = buckets.top; y <= buckets.bottom; y++)
        bands[SHIP_COLUMNS + (uint32_t)y % SHIP_ROWS] ^= bit;
}

__attribute__((noinline)) static void add_ship(BnSpatialIndex *spatial_index)
{
    BN_RESERVE(spatial_index->marked, spatial_index->marked_capacity,
               spatial_index->marked_count + 1);
    spatial_index->marked[spatial_index->marked_count++] = no_buckets;
    if (spatial_index->marked_count <= spatial_index->words * 64)
        return;
    size_t word_size = (SHIP_COLUMNS + SHIP_ROWS) * sizeof *spatial_index->bands;
    uint64_t *bands = bn_allocate_array(spatial_index->words + 1, word_size);
    if (spatial_index->words > 0)
        memcpy(bands, spatial_index->bands, spatial_index->words * word_size);
    free(spatial_index->bands);
    spatial_index->bands = bands;
    spatial_index->words++;
}

void bn_index_ship(BnBattle *battle, const BnShip *ship)
{
    BnSpatialIndex *spatial_index = battle->spatial_index;
    int32_t index = (int32_t)(ship - battle->ships);
    while (spatial_index->marked_count <= index)
        add_ship(spatial_index);
    BnBuckets buckets = ship->state == BN_SHIP_GONE
                            ? no_buckets
                            : get_buckets(ship->bounds, SHIP_BAND, SHIP_COLUMNS, SHIP_ROWS);
    if (memcmp(&buckets, &spatial_index->marked[index], sizeof buckets) == 0)
        return;
    toggle_ship(spatial_index, index);
    spatial_index->marked[index] = buckets;
    toggle_ship(spatial_index, index);
}

BnShipSearch bn_search_ships(const BnBattle *battle, BnBox box)
{
    return (BnShipSearch){battle, box, get_buckets(box, SHIP_BAND, SHIP_COLUMNS, SHIP_ROWS), -1, 0};
}

BnShip *bn_get_next_ship(BnShipSearch *search)
{
    const BnSpatialIndex *spatial_index = search->battle->spatial_index;
    for (;;) {
        while (search->bits) {
            BnShip *ship =
                &search->battle->ships[search->word * 64 + __builtin_ctzll(search->bits)];
            search->bits &= search->bits - 1;
            if (bn_boxes_overlap(ship->bounds, search->box))
                return ship;
        }
        if (++search->word >= spatial_index->words)
            return NULL;
        const uint64_t *bands = get_bands(spatial_index, search->word);
        uint64_t in_columns = 0;
        for (int32_t x = search->buckets.left; x <= search->buckets.right; x++)
            in_columns |= bands[(uint32_t)x % SHIP_COLUMNS];
        for (int32_t y = search->buckets.top; in_columns && y <= search->buckets.bottom; y++)
            search->bits |= in_columns & bands[SHIP_COLUMNS + (uint32_t)y % SHIP_ROWS];
    }
}

int32_t bn_find_nearest_enemy_ship(BnBattle *battle, int32_t side, BnPoint point, BnShipTest test)
{
    int32_t best = BN_NONE;
    float nearest = INFINITY;
    for (int32_t i = 0; i < battle->counters.ship_count; i++) {
        const BnShip *ship = &battle->ships[i];
        if (!bn_is_enemy_ship(ship, side))
            continue;
        BnPoint offset = bn_subtract(ship->position, point);
        if (bn_dot(offset, offset) < nearest && (!test || test(battle, ship))) {
            best = i;
            nearest = bn_dot(offset, offset);
        }
    }
    return best;
}

static inline int32_t get_list_index(int32_t slot, int32_t x, int32_t y)
{
    uint32_t row = (uint32_t)slot * TROOP_ROWS + (uint32_t)y % TROOP_ROWS;
    return (int32_t)(row * TROOP_COLUMNS + (uint32_t)x % TROOP_COLUMNS);
}

__attribute__((noinline)) static void move_troop(BnSpatialIndex *spatial_index, int32_t index,
                                                 int32_t list)
{
    Link *links = spatial_index->links;
    Link previous = links[index];
    if (previous.list != BN_NONE) {
        if (previous.previous == BN_NONE)
            spatial_index->heads[previous.list] = previous.next;
        else
            links[previous.previous].next = previous.next;
        if (previous.next != BN_NONE)
            links[previous.next].previous = previous.previous;
        spatial_index->listed[previous.list / (TROOP_ROWS * TROOP_COLUMNS)]--;
    }
    links[index] = (Link){list, BN_NONE, list == BN_NONE ? BN_NONE : spatial_index->heads[list]};
    if (list == BN_NONE)
        return;
    if (links[index].next != BN_NONE)
        links[links[index].next].previous = index;
    spatial_index->heads[list] = index;
    spatial_index->listed[list / (TROOP_ROWS * TROOP_COLUMNS)]++;
}

__attribute__((noinline)) static void add_troop(BnSpatialIndex *spatial_index,
                                                const BnTroop *troops)
{
    int32_t index = spatial_index->link_count++;
    BN_RESERVE(spatial_index->links, spatial_index->link_capacity, spatial_index->link_count);
    spatial_index->links[index].list = BN_NONE;
    if (troops[index].stats->ground.seats > 0) {
        BN_RESERVE(spatial_index->boats, spatial_index->boat_capacity,
                   spatial_index->boat_count + 1);
        spatial_index->boats[spatial_index->boat_count++] = index;
    }
}

void bn_index_troop(BnBattle *battle, const BnTroop *troop)
{
    BnSpatialIndex *spatial_index = battle->spatial_index;
    int32_t index = (int32_t)(troop - battle->troops);
    while (spatial_index->link_count <= index)
        add_troop(spatial_index, battle->troops);
    int32_t list = BN_NONE;
    if (bn_troop_is_outside(troop))
        list = get_list_index(troop->side + 1, get_bucket(troop->position.x, TROOP_SQUARE),
                              get_bucket(troop->position.y, TROOP_SQUARE));
    if (list != spatial_index->links[index].list)
        move_troop(spatial_index, index, list);
}

void bn_rebuild_spatial_index(BnBattle *battle)
{
    BnSpatialIndex *spatial_index = battle->spatial_index;
    spatial_index->words = spatial_index->marked_count = 0;
    spatial_index->link_count = spatial_index->boat_count = 0;
    memset(spatial_index->heads, 0xFF, sizeof spatial_index->heads);
    memset(spatial_index->listed, 0, sizeof spatial_index->listed);
    for (int32_t i = 0; i < battle->counters.ship_count; i++)
        bn_index_ship(battle, &battle->ships[i]);
    for (int32_t i = 0; i < battle->counters.troop_count; i++)
        bn_index_troop(battle, &battle->troops[i]);
}

/* Appends to `found` the troops of `side` within `radius`, in unspecified order. Returns the new
 * count. */
static int32_t collect_troops(const BnBattle *battle, int32_t side, BnPoint centre, float radius,
                              int32_t count)
{
    BnSpatialIndex *spatial_index = battle->spatial_index;
    int32_t max = count + spatial_index->listed[side + 1];
    if (max == count)
        return count;
    if (max > spatial_index->found_capacity)
        BN_RESERVE(spatial_index->found, spatial_index->found_capacity, max);
    BnBuckets buckets =
        get_buckets(bn_box_make_square(centre, radius), TROOP_SQUARE, TROOP_COLUMNS, TROOP_ROWS);
    for (int32_t y = buckets.top; y <= buckets.bottom; y++) {
        for (int32_t x = buckets.left; x <= buckets.right; x++) {
            int32_t i = spatial_index->heads[get_list_index(side + 1, x, y)];
            for (; i != BN_NONE; i = spatial_index->links[i].next) {
                BnPoint offset = bn_subtract(battle->troops[i].position, centre);
                if (bn_dot(offset, offset) <= radius * radius &&
                    bn_troop_is_outside(&battle->troops[i]))
                    spatial_index->found[count++] = i;
            }
        }
    }
    return count;
}

BnTroop *bn_find_nearest_enemy_troop(const BnBattle *battle, int32_t side, BnPoint centre,
                                     float radius, BnTroopTest test, const void *data)
{
    int32_t count = 0;
    for (int32_t other = 0; other < battle->setup->parts.side_count; other++) {
        if (bn_are_enemies(side, other))
            count = collect_troops(battle, other, centre, radius, count);
    }
    BnTroop *best = NULL;
    float nearest = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        BnTroop *troop = &battle->troops[battle->spatial_index->found[i]];
        BnPoint offset = bn_subtract(troop->position, centre);
        float square = bn_dot(offset, offset);
        bool nearer = !best || square < nearest || (square == nearest && troop->id < best->id);
        if (nearer && (!test || test(battle, troop, data))) {
            best = troop;
            nearest = square;
        }
    }
    return best;
}

static int compare_indices(const void *left, const void *right)
{
    return *(const int32_t *)left - *(const int32_t *)right;
}

const int32_t *bn_find_troops_within(BnBattle *battle, BnPoint centre, float radius, int32_t *count)
{
    *count = 0;
    for (int32_t side = BN_NONE; side < battle->setup->parts.side_count; side++)
        *count = collect_troops(battle, side, centre, radius, *count);
    if (*count > 1)
        qsort(battle->spatial_index->found, *count, sizeof(int32_t), compare_indices);
    return battle->spatial_index->found;
}

BnTroop *bn_get_boat(const BnBattle *battle, int32_t number)
{
    const BnSpatialIndex *spatial_index = battle->spatial_index;
    return number < spatial_index->boat_count ? &battle->troops[spatial_index->boats[number]]
                                              : NULL;
}
