/* Plays a scene that `ballonet-cli compile` wrote, and prints its last tick and hash.
 * Build: cc play.c $(pkg-config --cflags --libs ballonet-sim) */
#include <ballonet/battle.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static BnSetup *load(const char *path)
{
    FILE *file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    uint8_t *bytes = size > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc(size) : NULL;
    BnSetupError error = {.cause = "cannot read the file"};
    BnSetup *setup =
        bytes && fread(bytes, size, 1, file) == 1 ? bn_setup_load(bytes, size, &error) : NULL;
    if (!setup)
        fprintf(stderr, "%s: %s\n", path, error.cause);
    free(bytes);
    if (file)
        fclose(file);
    return setup;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: play FILE\n", stderr);
        return 2;
    }
    BnSetup *setup = load(argv[1]);
    if (!setup)
        return 1;

    BnBattle *battle = bn_battle_new(setup, bn_setup_parts(setup)->scene.seed);
    while (bn_battle_step(battle)) {
        /* A game draws bn_battle_ships() here, and plays sounds for bn_battle_events(). */
    }
    const BnCheckpoint end = bn_battle_checkpoint(battle);
    printf("%" PRId32 " %016" PRIx64 "\n", bn_battle_tick(battle), bn_checkpoint_hash(&end));

    bn_battle_free(battle);
    bn_setup_unref(setup);
    return 0;
}
