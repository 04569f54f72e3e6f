/* Times the first 90 s of scenes, with their events read and a checkpoint each second, and says
 * how much happened in them. The others are compared with the first. --once is for callgrind. */
#include "ballonet/battle.h"
#include "io/pack/open.h"
#include "model/scene/compile.h"

#include <stdio.h>
#include <time.h>

#define TICKS (90 * BN_TICKS_PER_SECOND)
#define ROUND_COUNT 9

typedef struct {
    int32_t ticks;
    int32_t shots;
    uint64_t hash;
} Run;

static G_NO_INLINE Run run_timed_battle(BnSetup *setup, uint32_t seed)
{
    Run run = {0};
    BnBattle *battle = bn_battle_new(setup, seed);
    while (run.ticks < TICKS && bn_battle_step(battle)) {
        int32_t count;
        const BnEvent *events = bn_battle_events(battle, &count);
        for (int32_t i = 0; i < count; i++)
            run.shots += events[i].kind == BN_EVENT_SHOT;
        if (++run.ticks % BN_TICKS_PER_SECOND == 0) {
            BnCheckpoint checkpoint = bn_battle_checkpoint(battle);
            run.hash = bn_checkpoint_hash(&checkpoint);
        }
    }
    bn_battle_free(battle);
    return run;
}

static void print_density(BnSetup *setup, uint32_t seed, Run run)
{
    double airborne = 0;
    double walking = 0;
    int32_t count = 0;
    BnBattle *battle = bn_battle_new(setup, seed);
    while (bn_battle_tick(battle) < run.ticks && bn_battle_step(battle)) {
        const BnTroop *troops = bn_battle_get_troops(battle, &count);
        for (int32_t i = 0; i < count; i++) {
            airborne += bn_troop_is_airborne(&troops[i]);
            walking += troops[i].state == BN_TROOP_INSIDE && troops[i].cell != troops[i].next_cell;
        }
    }
    bn_battle_free(battle);
    printf("  %d ticks, %d troops; on average %.1f shots a second, %.1f flyers airborne, "
           "%.1f crew moving; hash %016" G_GINT64_MODIFIER "x\n",
           run.ticks, count, (double)run.shots * BN_TICKS_PER_SECOND / run.ticks,
           airborne / run.ticks, walking / run.ticks, run.hash);
}

/* Returns the minimum CPU time of a tick, in seconds, or 0 if the scene does not compile. */
static double time_scene(const char *path, int round_count)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autofree char *file = NULL;
    g_autoptr(BnWorkspace) workspace = bn_open_workspace(path, NULL, &file, problems);
    BnDocument *scene =
        workspace && file ? bn_workspace_get_document(workspace, file, problems) : NULL;
    g_autoptr(BnCompiled) compiled = scene ? bn_compile_scene(workspace, scene, problems) : NULL;
    if (!compiled) {
        fprintf(stderr, "%s: cannot be played; ballonet-cli check says why\n", path);
        return 0;
    }
    Run run = {0};
    double min_seconds = G_MAXDOUBLE;
    for (int round = 0; round < round_count; round++) {
        clock_t start = clock();
        run = run_timed_battle(compiled->setup, compiled->seed);
        min_seconds = MIN(min_seconds, (double)(clock() - start) / CLOCKS_PER_SEC / run.ticks);
    }
    printf("%s: %.2f µs a tick, %.0f times real time\n", compiled->name, min_seconds * 1e6,
           BN_TICK_SECONDS / min_seconds);
    print_density(compiled->setup, compiled->seed, run);
    return min_seconds;
}

int main(int argc, char **argv)
{
    bool once = argc > 1 && g_str_equal(argv[1], "--once");
    double first = 0;
    for (int i = 1 + once; i < argc; i++) {
        double seconds = time_scene(argv[i], once ? 1 : ROUND_COUNT);
        if (seconds == 0)
            return 1;
        if (first > 0)
            printf("  %.1f times the cost of a tick of the first scene\n", seconds / first);
        else
            first = seconds;
    }
    return 0;
}
