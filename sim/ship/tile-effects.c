#include "ship/tile-effects.h"

#include "combat/damage.h"
#include "combat/tile-effects.h"

void bn_apply_ship_tile_effect(BnBattle *battle, BnShip *ship)
{
    if (bn_is_side_view(battle) ? !ship->grounded && !ship->afloat
                                : ship->hull->kind == BN_SHIP_AIRSHIP)
        return;
    const float y = bn_is_side_view(battle) ? ship->bounds.bottom - 0.5F : ship->position.y;
    const BnCell cell = bn_point_to_cell(ship->position.x, y);
    int32_t index = bn_find_standing_effect(battle, cell);
    index = index == BN_NONE ? bn_find_tile_effect(battle, cell, BN_EFFECT_ON_ENTER) : index;
    const BnEffectStats *effect = bn_visit_tile(battle, &ship->internal->standing,
                                                bn_make_ship_ref(battle, ship), cell, index);
    if (effect && effect->healing > 0)
        bn_repair_ship(battle, ship, effect->healing);
    if (effect && effect->damage > 0)
        bn_damage_ship(battle, ship, effect->damage, bn_effect_source);
}
