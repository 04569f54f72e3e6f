/* Creates and copies battles. */
#include "core/allocate.h"
#include "state/state.h"

#include <assert.h>
#include <stdlib.h>

BnBattle *bn_battle_new(BnSetup *setup, uint32_t seed)
{
    assert(setup);
    BnBattle *battle = bn_battle_new_empty(setup);
    bn_battle_restore(battle, setup->start);
    battle->counters.seed = seed;
    return battle;
}

BnBattle *bn_battle_copy(const BnBattle *battle)
{
    void *snapshot = bn_allocate_array(1, bn_battle_snapshot_size(battle));
    bn_battle_snapshot(battle, snapshot);
    BnBattle *copy = bn_battle_new_empty(battle->setup);
    bn_battle_restore(copy, snapshot);
    free(snapshot);
    return copy;
}
