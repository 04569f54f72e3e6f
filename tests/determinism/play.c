/* Plays compiled scenes to their ends, with the simulation library alone. For each it prints the
 * last tick, the hash there, and one hash of all its checkpoints and events. */
#include "ballonet/battle.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static BnSetup *load_setup(const char *path)
{
    static uint8_t bytes[1 << 22];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    BnSetupError error;
    BnSetup *setup = bn_setup_load(bytes, size, &error);
    if (!setup) {
        fprintf(stderr, "%s: %s\n", path, error.cause);
        exit(1);
    }
    return setup;
}

static uint64_t combine_hash(uint64_t hash, uint64_t word)
{
    return bn_checkpoint_hash(&(BnCheckpoint){{hash, word}});
}

static uint64_t hash_events(uint64_t hash, const BnBattle *battle)
{
    int32_t count;
    const BnEvent *events = bn_battle_events(battle, &count);
    for (const BnEvent *event = events; event < events + count; event++) {
        uint64_t position_bits;
        memcpy(&position_bits, &event->position, sizeof position_bits);
        hash = combine_hash(
            combine_hash(combine_hash(hash, event->source_id + event->kind), event->target_id),
            position_bits);
    }
    return hash;
}

static uint64_t get_battle_hash(const BnBattle *battle)
{
    BnCheckpoint checkpoint = bn_battle_checkpoint(battle);
    return bn_checkpoint_hash(&checkpoint);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        BnSetup *setup = load_setup(argv[i]);
        BnBattle *battle = bn_battle_new(setup, (uint32_t)bn_setup_parts(setup)->scene.seed);
        uint64_t history = 0;
        while (bn_battle_step(battle)) {
            history = hash_events(history, battle);
            if (bn_battle_tick(battle) % BN_TICKS_PER_SECOND == 0)
                history = combine_hash(history, get_battle_hash(battle));
        }
        printf("%-16s %6" PRId32 " %016" PRIx64 " %016" PRIx64 "\n", argv[i],
               bn_battle_tick(battle), get_battle_hash(battle), history);
        bn_battle_free(battle);
        bn_setup_unref(setup);
    }
    return 0;
}
