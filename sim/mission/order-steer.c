/* The steer order: move in a direction under manual control. */
#include "mission/order-handler.h"
#include "state/terrain-state.h"
#include "state/troop-state.h"
#include "troop/intent.h"

/* On the terrain, a component of the direction up to this magnitude counts as 0. */
#define DEAD_ZONE 0.3F

static int32_t quantize_axis(float amount)
{
    return (amount > DEAD_ZONE) - (amount < -DEAD_ZONE);
}

static BnPoint clamp_direction(const BnOrder *order)
{
    return bn_box_clamp_point(bn_box_make_square((BnPoint){0}, 1), order->point);
}

static void apply_to_ship(BnBattle *battle, BnShip *ship, const BnOrder *order)
{
    bn_set_ship_helm(ship, BN_HELM_STEER, clamp_direction(order));
}

static void apply_to_troop(BnBattle *battle, BnTroop *troop, const BnOrder *order)
{
    if (bn_is_on_terrain(troop)) {
        bn_init_terrain_state(battle, troop);
        bn_redirect_troop(battle, bn_get_vehicle(battle, troop), BN_INTENT_STEER,
                          (BnCell){quantize_axis(order->point.x), quantize_axis(order->point.y)});
    }
    bn_set_troop_helm(battle, troop, BN_HELM_STEER, clamp_direction(order));
}

const BnOrderHandler bn_steer_order_handler = {
    .check_ship = bn_check_ship_is_mobile,
    .apply_to_ship = apply_to_ship,
    .apply_to_troop = apply_to_troop,
};
