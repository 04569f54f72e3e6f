#include "mission/victory.h"

#include "setup/ticks.h"
#include "state/events.h"

#include <assert.h>

float bn_battle_compute_strength(const BnBattle *battle, int32_t side)
{
    assert(side >= 0 && side < BN_MAX_SIDES);
    float strength = 0;
    if (battle->counters.sides_with_ships >> side & 1) {
        for (int32_t i = 0; i < battle->counters.ship_count; i++) {
            const BnShip *ship = &battle->ships[i];
            strength += ship->side == side && ship->state == BN_SHIP_FIGHTING ? ship->health : 0;
        }
    } else {
        for (int32_t i = 0; i < battle->counters.troop_count; i++) {
            const BnTroop *troop = &battle->troops[i];
            strength += troop->side == side && troop->stats->ground.seats == 0 ? troop->health : 0;
        }
    }
    return strength;
}

static void end_battle(BnBattle *battle, BnReason reason, int32_t winner)
{
    battle->counters.outcome = (BnOutcome){reason, winner};
    BnEventKind kind = winner == BN_NONE ? BN_EVENT_DRAW : BN_EVENT_VICTORY;
    bn_emit_event(battle, kind, BN_NULL_REF, BN_NULL_REF, (BnPoint){0})->detail = winner;
}

/* Victory needs at least two sides that started with units. */
static void check_victory(BnBattle *battle)
{
    int32_t starters = 0;
    int32_t survivors = 0;
    int32_t last = BN_NONE;
    for (int32_t side = 0; side < battle->setup->parts.side_count; side++) {
        if (!(battle->counters.sides_with_units >> side & 1))
            continue;
        starters++;
        if (bn_battle_compute_strength(battle, side) > 0) {
            survivors++;
            last = side;
        }
    }
    if (starters > 0 && survivors == 0)
        end_battle(battle, BN_REASON_ALL_DEFEATED, BN_NONE);
    else if (starters > 1 && survivors == 1)
        end_battle(battle, BN_REASON_VICTORY, last);
}

void bn_update_outcome(BnBattle *battle)
{
    const BnScene *scene = &battle->setup->parts.scene;
    if (battle->has_losses && scene->victory)
        check_victory(battle);
    if (battle->counters.outcome.reason == BN_REASON_NONE &&
        battle->counters.tick >= bn_seconds_to_ticks(scene->time_limit))
        end_battle(battle, BN_REASON_TIME_LIMIT, BN_NONE);
}
