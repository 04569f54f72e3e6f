#include "model/playback/seed-counters.h"

static BnSetup *strip_manual_orders(BnSetup *setup)
{
    BnParts parts = *bn_setup_parts(setup);
    g_autofree BnOrder *orders = g_new(BnOrder, parts.order_count);
    int32_t order_count = 0;
    for (int32_t i = 0; i < parts.order_count; i++) {
        if (!bn_order_is_manual(&parts.orders[i]))
            orders[order_count++] = parts.orders[i];
    }
    if (order_count == parts.order_count)
        return bn_setup_ref(setup);
    parts.orders = orders;
    parts.order_count = order_count;
    BnSetupError error;
    return bn_setup_new(&parts, &error);
}

void bn_seed_counters_simulate_next_seed(BnSeedCounters *counters, BnSetup *setup,
                                         GCancellable *cancellable)
{
    BnSetup *automatic_setup = strip_manual_orders(setup);
    BnBattle *battle = bn_battle_new(automatic_setup, (uint32_t)counters->played + 1);
    while (!g_cancellable_is_cancelled(cancellable) && bn_battle_step(battle))
        continue;
    const BnOutcome outcome = bn_battle_outcome(battle);
    if (outcome.reason != BN_REASON_NONE)
        counters->winners[counters->played++] = (int8_t)outcome.winner;
    bn_battle_free(battle);
    bn_setup_unref(automatic_setup);
}

int bn_seed_counters_count_wins(const BnSeedCounters *counters, int side, int seed_count)
{
    int count = 0;
    for (int i = 0; i < MIN(seed_count, counters->played); i++)
        count += counters->winners[i] == side;
    return count;
}
