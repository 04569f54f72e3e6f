#include "ai/captain.h"

#include "ai/side-captain.h"
#include "ai/side-navigation.h"
#include "ai/top-captain.h"
#include "state/spatial-index.h"

/* Ticks between target selections. */
#define TARGET_PERIOD 64
/* The captain switches to an enemy within this fraction of the current target's distance. */
#define RETARGET_DISTANCE_RATIO 0.7F

static void choose_target(BnBattle *battle, BnShip *ship)
{
    if (ship->ordered_target.kind == BN_UNIT_SHIP &&
        battle->ships[ship->ordered_target.index].state == BN_SHIP_FIGHTING) {
        ship->target = ship->ordered_target.index;
        return;
    }
    if (ship->helm == BN_HELM_RAM || ship->helm == BN_HELM_BOARD)
        ship->helm = BN_HELM_CAPTAIN;
    int32_t nearest = bn_find_nearest_enemy_ship(battle, ship->side, ship->position, NULL);
    if (ship->target == BN_NONE || nearest == BN_NONE ||
        !bn_is_enemy_ship(&battle->ships[ship->target], ship->side) ||
        bn_distance(ship->position, battle->ships[nearest].position) <
            RETARGET_DISTANCE_RATIO *
                bn_distance(ship->position, battle->ships[ship->target].position))
        ship->target = nearest;
}

static BnControls steer_in_top_view(BnBattle *battle, BnShip *ship)
{
    /* Full rudder is used until the heading error is below about this many radians. */
    const float full_rudder_angle = 0.1F;
    BnPoint heading = ship->transform.x_axis;
    switch (ship->helm) {
    case BN_HELM_HOLD:
        return (BnControls){0};
    case BN_HELM_STEER:
        return (BnControls){-ship->goal.y, ship->goal.x};
    case BN_HELM_TURN:
        if (bn_dot(heading, ship->goal) < 0)
            return (BnControls){0, 1};
        return (BnControls){0, bn_clamp(bn_cross(heading, ship->goal) / full_rudder_angle, -1, 1)};
    default:
        return bn_compute_top_controls(battle, ship);
    }
}

void bn_update_captain(BnBattle *battle, BnShip *ship, bool immediately)
{
    bool fights = ship->state == BN_SHIP_FIGHTING;
    bool lost = ship->target != BN_NONE && battle->ships[ship->target].state != BN_SHIP_FIGHTING;
    if (!fights)
        ship->target = BN_NONE;
    else if (immediately || lost || bn_is_periodic_task_due(battle, ship->id, TARGET_PERIOD))
        choose_target(battle, ship);
    if (ship->hull->kind == BN_SHIP_BUILDING)
        return;

    bool steered = ship->commanded && ship->state <= BN_SHIP_CAPTURED;
    if (!bn_is_side_view(battle)) {
        ship->controls = steered ? steer_in_top_view(battle, ship) : (BnControls){0};
    } else if (immediately || bn_is_periodic_task_due(battle, ship->id, BN_SIDE_PLAN_PERIOD)) {
        if (steered) {
            bn_plan_side_course(battle, ship);
            return;
        }
        ship->internal->waypoint =
            (BnPoint){ship->position.x, bn_clamp_to_ceiling(battle, ship, ship->position.y)};
        ship->is_turning = false;
    }
}
