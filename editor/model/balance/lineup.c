#include "model/balance/lineup.h"

/* In cells. */
#define START_DISTANCE 64
#define SPACING 4
#define FLYING_HEIGHT 8
/* How far a seed may move a fleet: back, up, and on a top map to either side. */
#define MAX_RANDOM_OFFSET 12

/* The first row of ground or water in a column, under any floating rocks. */
static float find_surface_y(const BnTerrain *terrain, float x)
{
    const int32_t column = bn_floor(x);
    int32_t row = terrain->top;
    for (;; row++) {
        const BnTileRule *rule = bn_terrain_get_rule(terrain, column, row);
        if ((rule->solid && !rule->floating) || rule->water != BN_WATER_DRY)
            return (float)row;
    }
}

static float get_start_y(const BnHull *hull, const BnTerrain *terrain, float x, guint index,
                         float random_height)
{
    const float height = (float)hull->height;
    const float row_offset = index % 2 ? height + SPACING : 0;
    if (terrain->view == BN_VIEW_TOP)
        return (float)terrain->top + (float)terrain->height / 2 - row_offset + 2 * random_height -
               MAX_RANDOM_OFFSET;
    if (hull->kind == BN_SHIP_AIRSHIP || hull->kind == BN_SHIP_MONSTER)
        return find_surface_y(terrain, x) - height / 2 - FLYING_HEIGHT - row_offset - random_height;
    return find_surface_y(terrain, x) - height / 2;
}

void bn_lineup_add_fleet(GArray *ships, int side, const GArray *fleet, const GPtrArray *designs,
                         const BnTerrain *terrain, int seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2 * (guint32)seed + (guint32)side);
    const float random_height = (float)g_rand_int_range(random, 0, MAX_RANDOM_OFFSET + 1);
    const float half_width = (float)terrain->width / 2;
    float offset =
        START_DISTANCE / 2.0F + (float)g_rand_int_range(random, 0, MAX_RANDOM_OFFSET + 1);
    for (guint index = 0; index < fleet->len; index++) {
        BnSceneShip ship;
        bn_table_set_defaults(&bn_scene_ship_table, &ship);
        ship.side = side;
        ship.id = ships->len + 1;
        ship.blueprint = g_array_index(fleet, int32_t, index);
        ship.facing = side == 0 ? BN_FACING_RIGHT : BN_FACING_LEFT;

        const BnHull *hull = ((const BnDesign *)designs->pdata[ship.blueprint])->hull;
        const float ship_half_width = (float)hull->width / 2;
        const float distance =
            bn_max(0, bn_min(offset + ship_half_width, half_width - ship_half_width - 1));
        const float x = (float)terrain->left + half_width + (side == 0 ? -distance : distance);
        ship.position = (BnPoint){x, get_start_y(hull, terrain, x, index, random_height)};
        g_array_append_val(ships, ship);
        /* Ships go in pairs, one above or beside the other. */
        if (index % 2)
            offset += 2 * ship_half_width + SPACING;
    }
}
