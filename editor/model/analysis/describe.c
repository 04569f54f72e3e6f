#include "model/analysis/describe.h"

#include <glib/gi18n.h>

char *bn_describe_tick(int tick)
{
    const int seconds = tick / BN_TICKS_PER_SECOND;
    return g_strdup_printf("%d:%02d.%d", seconds / 60, seconds % 60,
                           tick % BN_TICKS_PER_SECOND * 10 / BN_TICKS_PER_SECOND);
}

double bn_run_get_seconds(const BnRun *run)
{
    const int tenths = bn_run_get_length(run) * 10 / BN_TICKS_PER_SECOND;
    return tenths / 10.0;
}

char *bn_describe_ref(const BnCompiled *scene, const BnBattle *battle, BnRef ref)
{
    if (ref.kind == BN_UNIT_NONE)
        return g_strdup(_("Nobody"));
    const BnRecord *record = bn_ref_get_record(scene, battle, ref);
    int32_t ship_count;
    const BnShip *ships = bn_battle_ships(battle, &ship_count);
    const BnDesign *design =
        ref.kind == BN_UNIT_SHIP ? scene->designs->pdata[ships[ref.index].blueprint] : NULL;
    const char *name = design ? design->name : record->name;
    const BnUnitId id = bn_ref_get_id(battle, ref);
    g_autofree char *unit =
        id <= BN_MAX_ID ? g_strdup_printf("%s %d", name, (int)id) : g_strdup(name);
    /* Translators: a module and its ship, as in "Cannon of Kestrel 3". */
    return design && record ? g_strdup_printf(_("%s of %s"), record->name, unit)
                            : g_steal_pointer(&unit);
}

char *bn_describe_outcome(const BnCompiled *scene, const BnBattle *battle)
{
    const BnOutcome outcome = bn_battle_outcome(battle);
    if (outcome.winner != BN_NONE)
        return g_strdup_printf(_("%s wins"), scene->sides[outcome.winner].name);
    return g_strdup(outcome.reason == BN_REASON_NONE ? _("Not over") : _("Draw"));
}

char *bn_describe_ending(const BnRun *run)
{
    g_autofree char *outcome =
        bn_describe_outcome(bn_run_get_scene(run), bn_run_get_latest_battle(run));
    g_autofree char *time = bn_describe_tick(bn_run_get_length(run));
    /* Translators: an outcome and its time, as in "Red wins at 1:40.5". */
    return g_strdup_printf(_("%s at %s"), outcome, time);
}

const char *bn_event_get_order_name(const BnCompiled *scene, const BnEvent *event)
{
    const BnOrder *order = &bn_setup_parts(scene->setup)->orders[event->detail];
    return bn_order_get_descriptor(order->kind)->name;
}

static char *describe_order(const BnCompiled *scene, const BnEvent *event, const char *source)
{
    const BnOrder *order = &bn_setup_parts(scene->setup)->orders[event->detail];
    const char *verb = bn_event_get_order_name(scene, event);
    if (event->kind == BN_EVENT_ORDER)
        return g_strdup_printf(_("Order to %s: %s"), source, verb);
    g_autofree char *unit = g_strdup_printf("%" G_GUINT64_FORMAT, order->unit);
    return g_strdup_printf(_("Skipped the order '%s': unit %s is gone or cannot obey"), verb, unit);
}

char *bn_describe_event(const BnCompiled *scene, const BnBattle *battle, const BnEvent *event)
{
    /* The flyer's type already identifies the hangar, so name only the ship. */
    BnRef source_ref = event->source;
    if (event->kind == BN_EVENT_LAUNCH)
        source_ref.module = BN_NONE;
    g_autofree char *source = bn_describe_ref(scene, battle, source_ref);
    g_autofree char *target = bn_describe_ref(scene, battle, event->target);
    const bool has_source = event->source.kind != BN_UNIT_NONE;
    const bool has_target = event->target.kind != BN_UNIT_NONE;
    switch (event->kind) {
    case BN_EVENT_DAMAGE:
        return g_strdup_printf(_("%s took %.1f damage: %s"), target, event->amount,
                               has_source ? source : _(bn_cause_get_label(event->cause)));
    case BN_EVENT_DESTROYED:
        return g_strdup_printf(_("Lost: %s"), target);
    case BN_EVENT_DEFEATED:
        return g_strdup_printf(_("Defeated: %s"), target);
    case BN_EVENT_ORDER:
    case BN_EVENT_SKIPPED:
        return describe_order(scene, event, source);
    case BN_EVENT_VICTORY:
    case BN_EVENT_DRAW:
        return bn_describe_outcome(scene, battle);
    default:
        break;
    }
    const char *sentence = bn_event_get_descriptor(event->kind)->sentence;
    if (has_source && has_target && sentence)
        return g_strdup_printf(_(sentence), source, target);
    if (!has_source && !has_target)
        return g_strdup(_(bn_event_get_label(event->kind)));
    return g_strdup_printf("%s: %s", _(bn_event_get_label(event->kind)),
                           has_target ? target : source);
}
