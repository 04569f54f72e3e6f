#include "model/analysis/attribution.h"

#include "model/analysis/unit-queries.h"

static bool are_same_source_type(const BnRun *run, BnRef a, BnRef b)
{
    const BnBattle *battle = bn_run_get_latest_battle(run);
    return a.kind == b.kind && (a.kind != BN_UNIT_SHIP || a.index == b.index) &&
           bn_ref_get_side(battle, a) == bn_ref_get_side(battle, b) &&
           bn_ref_get_record(bn_run_get_scene(run), battle, a) ==
               bn_ref_get_record(bn_run_get_scene(run), battle, b);
}

static guint ensure_attribution(GArray *attributions, const BnRun *run, const BnEvent *event)
{
    for (guint i = 0; i < attributions->len; i++) {
        const BnDamageAttribution *attribution =
            &g_array_index(attributions, BnDamageAttribution, i);
        if (attribution->cause == event->cause &&
            are_same_source_type(run, attribution->source, event->source))
            return i;
    }
    const BnDamageAttribution first = {.source = event->source, .cause = event->cause};
    g_array_append_val(attributions, first);
    return attributions->len - 1;
}

static int compare_attributions(gconstpointer left, gconstpointer right)
{
    const BnDamageAttribution *a = left;
    const BnDamageAttribution *b = right;
    return (a->amount < b->amount) - (a->amount > b->amount);
}

GArray *bn_run_list_damage_sources(const BnRun *run, BnRef victim, int tick)
{
    GArray *attributions = g_array_new(FALSE, FALSE, sizeof(BnDamageAttribution));
    g_autoptr(GHashTable) counted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int count;
    const BnEvent *events = bn_run_get_events(run, 0, tick, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind != BN_EVENT_DAMAGE || !bn_ref_is_within(events[i].target, victim))
            continue;
        const guint index = ensure_attribution(attributions, run, &events[i]);
        const BnRef source = events[i].source;
        BnDamageAttribution *attribution = &g_array_index(attributions, BnDamageAttribution, index);
        attribution->sources += g_hash_table_add(
            counted, g_strdup_printf("%u %d %d", index, source.index, source.module));
        attribution->amount += events[i].amount;
        attribution->hits++;
    }
    g_array_sort(attributions, compare_attributions);
    return attributions;
}

const BnEvent *bn_run_find_loss_event(const BnRun *run, BnRef victim)
{
    int count;
    const BnEvent *events = bn_run_get_events(run, 0, bn_run_get_length(run), &count);
    for (int i = 0; i < count; i++) {
        if ((events[i].kind == BN_EVENT_DESTROYED || events[i].kind == BN_EVENT_DEFEATED) &&
            bn_ref_is_within(events[i].target, victim) &&
            bn_ref_is_within(victim, events[i].target))
            return &events[i];
    }
    return NULL;
}
