/* The byte form of a setup: whatever loads must save as it will load again, and must play. */
#include "../../sim/core/hash.h"
#include "ballonet/battle.h"
#include "fuzz.h"

#define TICK_COUNT 90
/* Larger setups are valid, but slow. */
#define MAX_CELLS (1 << 18)
#define MAX_SHOTS 5000

static void run_battle(BnSetup *setup)
{
    BnBattle *battle = bn_battle_new(setup, 1);
    int32_t shots = 0;
    while (bn_battle_tick(battle) < TICK_COUNT && shots < MAX_SHOTS && bn_battle_step(battle))
        bn_battle_get_shots(battle, &shots);
    bn_battle_checkpoint(battle);
    bn_battle_free(battle);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* No mutation would pass the trailing hash, so it is recomputed. */
    g_autofree uint8_t *bytes = g_memdup2(data, size);
    if (size >= sizeof(uint32_t)) {
        const uint32_t hash = GUINT32_TO_LE(bn_hash_bytes(bytes, size - sizeof hash));
        memcpy(bytes + size - sizeof hash, &hash, sizeof hash);
    }
    BnSetupError error;
    BnSetup *setup = bn_setup_load(bytes, size, &error);
    if (!setup)
        return 0;
    const BnTerrain *terrain = &bn_setup_parts(setup)->terrain;
    if (terrain->width * terrain->height <= MAX_CELLS) {
        size_t saved_size;
        g_autofree uint8_t *saved = bn_setup_save(setup, &saved_size);
        BnSetup *reloaded = bn_setup_load(saved, saved_size, &error);
        g_assert_nonnull(reloaded);
        run_battle(reloaded);
        bn_setup_unref(reloaded);
    }
    bn_setup_unref(setup);
    return 0;
}
