/* Plays a scene, and counts what happens in it. */
#pragma once

#include "ballonet/battle.h"
#include "model/scene/compile.h"

/* Of one type of troop. */
typedef struct {
    int ticks[BN_TROOP_DEAD + 1];           /* Per state, summed over the troops. */
    int source_events[BN_EVENT_KIND_COUNT]; /* Events with such a troop as the source. */
    int target_events[BN_EVENT_KIND_COUNT]; /* Events with such a troop as the target. */
    double ship_damage;                     /* Dealt by their shots. */
    double troop_damage;
} TroopCounts;

typedef struct {
    BnCompiled *scene;
    BnBattle *battle;
    int events[BN_EVENT_KIND_COUNT];
    TroopCounts *troops;
    double airborne_ticks;    /* Of flyers other than boarders. */
    double crew_moving_ticks; /* Of crew who walk or climb within their ship. */
} BattleMonitor;

/* Starts the scene at `path`, which must compile without a problem. The caller frees the
 * result. */
BattleMonitor *monitor_new(BnWorkspace *workspace, const char *path, uint32_t seed);
/* Starts the bundled scene `id` with its own seed. The caller frees the result. */
BattleMonitor *monitor_new_bundled(const char *id);
void monitor_free(BattleMonitor *monitor);

/* Simulates one tick. Returns false once the battle is over. */
bool monitor_step_battle(BattleMonitor *monitor);
/* Simulates until `seconds`, or the end of the battle if that is earlier. */
void monitor_run_until(BattleMonitor *monitor, double seconds);
const TroopCounts *monitor_get_troop_counts(const BattleMonitor *monitor, const char *type);
const BnShip *monitor_get_ship(const BattleMonitor *monitor, BnUnitId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BattleMonitor, monitor_free)
