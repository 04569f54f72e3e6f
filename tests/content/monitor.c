#include "monitor.h"

#include "model/pack/contents.h"
#include "support/support.h"

static BattleMonitor *create_monitor(BnWorkspace *workspace, const char *path, const uint32_t *seed)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnDocument *document = bn_workspace_get_document(workspace, path, problems);
    BattleMonitor *monitor = g_new0(BattleMonitor, 1);
    monitor->scene = document ? bn_compile_scene(workspace, document, problems) : NULL;
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
    g_assert_nonnull(monitor->scene);
    monitor->battle =
        bn_battle_new(monitor->scene->setup, seed ? *seed : (uint32_t)monitor->scene->seed);
    monitor->troops =
        g_new0(TroopCounts, bn_catalogue_get_count(monitor->scene->catalogue, BN_KIND_TROOP));
    return monitor;
}

BattleMonitor *monitor_new(BnWorkspace *workspace, const char *path, uint32_t seed)
{
    return create_monitor(workspace, path, &seed);
}

BattleMonitor *monitor_new_bundled(const char *id)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_get_bundled_path("."));
    g_autofree char *path = bn_content_build_path(workspace, BN_DOCUMENT_SCENE, id);
    return create_monitor(workspace, path, NULL);
}

void monitor_free(BattleMonitor *monitor)
{
    bn_battle_free(monitor->battle);
    bn_compiled_unref(monitor->scene);
    g_free(monitor->troops);
    g_free(monitor);
}

static void count_event(BattleMonitor *monitor, const BnTroop *troops, const BnEvent *event)
{
    monitor->events[event->kind]++;
    if (event->target.kind == BN_UNIT_TROOP)
        monitor->troops[troops[event->target.index].type].target_events[event->kind]++;
    if (event->source.kind != BN_UNIT_TROOP)
        return;
    TroopCounts *counts = &monitor->troops[troops[event->source.index].type];
    counts->source_events[event->kind]++;
    if (event->kind == BN_EVENT_DAMAGE && event->cause == BN_CAUSE_PIERCING)
        *(event->target.kind == BN_UNIT_SHIP ? &counts->ship_damage : &counts->troop_damage) +=
            event->amount;
}

bool monitor_step_battle(BattleMonitor *monitor)
{
    if (!bn_battle_step(monitor->battle))
        return false;
    const int32_t tick = bn_battle_tick(monitor->battle);
    int32_t count = 0;
    const BnTroop *troops = bn_battle_get_troops(monitor->battle, &count);
    for (const BnTroop *troop = troops; troop < troops + count; troop++) {
        monitor->troops[troop->type].ticks[troop->state]++;
        monitor->airborne_ticks += bn_troop_is_airborne(troop) && !troop->stats->boards;
        monitor->crew_moving_ticks += troop->stats->works && troop->state == BN_TROOP_INSIDE &&
                                      troop->cell != troop->next_cell &&
                                      tick <= troop->arrival_tick;
    }
    const BnEvent *events = bn_battle_events(monitor->battle, &count);
    for (int32_t i = 0; i < count; i++)
        count_event(monitor, troops, &events[i]);
    return true;
}

void monitor_run_until(BattleMonitor *monitor, double seconds)
{
    while (bn_battle_tick(monitor->battle) < seconds * BN_TICKS_PER_SECOND &&
           monitor_step_battle(monitor))
        continue;
}

const TroopCounts *monitor_get_troop_counts(const BattleMonitor *monitor, const char *type)
{
    return &monitor
                ->troops[bn_catalogue_find(monitor->scene->catalogue, BN_KIND_TROOP, type)->index];
}

const BnShip *monitor_get_ship(const BattleMonitor *monitor, BnUnitId id)
{
    const BnRef ref = bn_battle_find_unit(monitor->battle, id);
    g_assert_cmpint(ref.kind, ==, BN_UNIT_SHIP);
    int32_t count = 0;
    return &bn_battle_ships(monitor->battle, &count)[ref.index];
}
