#include "troop/deploy.h"

#include "ship/condition.h"
#include "state/spatial-index.h"
#include "state/spawn.h"
#include "troop/dispatch.h"
#include "troop/sorties.h"

int32_t bn_spawn_troop(BnBattle *battle, const BnSceneTroop *placed)
{
    if (battle->counters.troop_count >= BN_MAX_TROOPS)
        return BN_NONE;
    BnTroop *troop = bn_add_troop(battle, placed->id, placed->type, placed->side);
    troop->position = placed->position;
    troop->state = troop->stats->ground.seats > 0 ? BN_TROOP_MOORED : BN_TROOP_STANDING;
    if (troop->stats->flies && troop->stats->ground.seats == 0) {
        bn_launch_flyer(battle, troop, (BnPoint){1, 0});
        troop->state = BN_TROOP_FLYING;
        troop->velocity = troop->internal->flight.inner_velocity = (BnPoint){0};
    }
    bn_index_troop(battle, troop);
    return battle->counters.troop_count - 1;
}

int32_t bn_spawn_ship(BnBattle *battle, const BnSceneShip *placed)
{
    BnShip *ship = bn_add_ship(battle, placed);
    bn_fill_crew_posts(battle, ship);
    bn_ship_update_totals(battle, ship);
    ship->power = ship->power_reserve;
    /* Detached fragments fall in the first step, so that events report them. */
    ship->internal->totals_dirty = ship->internal->needs_fragment_check = true;
    return battle->counters.ship_count - 1;
}
