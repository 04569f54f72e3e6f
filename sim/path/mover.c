#include "path/mover.h"

#include "setup/layout.h"

/* A lower speed would overflow route costs, and would never arrive in practice. */
#define MIN_SPEED 0.001f

BnMover bn_mover_make_default(void)
{
    return (BnMover){.speeds = {1, 1, 1, 1, 1}};
}

BnMover bn_mover_make_for_ground(const BnGroundStats *stats, float speed)
{
    BnMover mover = {0};
    if (stats->seats > 0) {
        for (int depth = 0; depth < BN_DEPTH_COUNT; depth++)
            mover.speeds[depth] = stats->travels & 1u << depth ? speed : 0;
        mover.flies = stats->travels & BN_TRAVELS_SOLID;
        mover.walks = !mover.flies;
        return mover;
    }
    mover.walks = true;
    mover.step_height = stats->step_height;
    mover.speeds[BN_WATER_DRY] = speed;
    mover.speeds[BN_WATER_SURF] = speed * stats->wade_pace;
    if (stats->wade_pace > 0 && stats->swim_pace > 0 && stats->stamina > BN_STAMINA_RESERVE) {
        mover.stamina = stats->stamina;
        for (int depth = BN_WATER_SHALLOWS; depth < BN_DEPTH_COUNT; depth++)
            mover.speeds[depth] = speed * stats->swim_pace;
    }
    return mover;
}

bool bn_mover_can_enter(const BnMover *mover, const BnTileRule *rule)
{
    return (mover->flies || !rule->solid) && mover->speeds[rule->water] >= MIN_SPEED;
}

bool bn_movers_are_equal(const BnMover *a, const BnMover *b)
{
    for (int depth = 0; depth < BN_DEPTH_COUNT; depth++) {
        if (a->speeds[depth] != b->speeds[depth])
            return false;
    }
    return a->stamina == b->stamina && a->flies == b->flies && a->walks == b->walks &&
           a->step_height == b->step_height && a->clearance == b->clearance;
}

float bn_mover_get_max_speed(const BnMover *mover)
{
    float best = MIN_SPEED;
    for (int depth = 0; depth < BN_DEPTH_COUNT; depth++)
        best = mover->speeds[depth] > best ? mover->speeds[depth] : best;
    return best;
}

double bn_mover_get_cell_seconds(const BnMover *mover, const BnTileRule *rule)
{
    return (mover->flies ? 1.0 : rule->cost) / mover->speeds[rule->water];
}

float bn_water_get_drain_rate(BnWater water)
{
    static const float drains[BN_DEPTH_COUNT] = {
        [BN_WATER_SHALLOWS] = 1,
        [BN_WATER_SEA] = 2,
        [BN_WATER_OCEAN] = 4,
    };
    return drains[water];
}

double bn_mover_get_cell_drain(const BnMover *mover, const BnTileRule *rule)
{
    return mover->stamina > 0
               ? bn_water_get_drain_rate(rule->water) * bn_mover_get_cell_seconds(mover, rule)
               : 0;
}

BnMover bn_mover_make_for_hull(const BnHull *hull)
{
    BnMover mover = {0};
    for (int depth = 0; depth < BN_DEPTH_COUNT; depth++)
        mover.speeds[depth] = bn_hull_can_enter(hull, &(BnTileRule){.water = depth});
    if (hull->view == BN_VIEW_TOP || hull->kind == BN_SHIP_AIRSHIP)
        mover.clearance = hull->height / 2;
    return mover;
}

BnMover bn_mover_make_for_troop(const BnTroopStats *type)
{
    if (type->flies && type->ground.seats == 0)
        return (BnMover){.speeds = {1, 1, 1, 1, 1}, .flies = true};
    return bn_mover_make_for_ground(&type->ground, type->speed);
}
