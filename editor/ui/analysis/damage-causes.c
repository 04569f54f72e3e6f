/* Lists the final state of a unit or a module, and its damage sources. */
#include "model/analysis/attribution.h"
#include "model/analysis/describe.h"
#include "model/analysis/report.h"
#include "ui/analysis/page.h"

#include <glib/gi18n.h>

#define MAX_ATTRIBUTIONS 30

static void add_line(GtkWidget *box, const char *text, const char *style)
{
    gtk_box_append(GTK_BOX(box), bn_paragraph_new(text, style));
}

static const char *find_ship_loss_format(BnRun *run, BnRef victim, int tick)
{
    static const char *const formats[] = {
        [BN_SHIP_DISARMED] = N_("Disarmed at %s: it lost its last gun or hangar."),
        [BN_SHIP_CAPTURED] = N_("Captured at %s: boarders held its bridge."),
        [BN_SHIP_WRECKED] = N_("Wrecked at %s: too little of it was left."),
        [BN_SHIP_SINKING] = N_("Sunk at %s."),
    };
    int32_t count;
    const BnShipState state = bn_battle_ships(bn_run_seek(run, tick), &count)[victim.index].state;
    return state > BN_SHIP_FIGHTING && state < BN_SHIP_GONE ? _(formats[state]) : _("Lost at %s.");
}

static void add_final_state(GtkWidget *box, BnRun *run, BnRef victim, const BnEvent *loss)
{
    g_autofree char *time = bn_describe_tick(loss ? loss->tick : bn_run_get_length(run));
    const bool is_ship = victim.kind == BN_UNIT_SHIP && victim.module == BN_NONE;
    const char *format = !loss     ? _("Not lost by %s.")
                         : is_ship ? find_ship_loss_format(run, victim, loss->tick)
                                   : _("Lost at %s.");
    g_autofree char *final_state = g_strdup_printf(format, time);
    add_line(box, final_state, NULL);
    if (!loss || loss->cause == BN_CAUSE_NONE)
        return;
    g_autofree char *source =
        bn_describe_ref(bn_run_get_scene(run), bn_run_get_latest_battle(run), loss->source);
    g_autofree char *final_damage =
        g_strdup_printf(loss->source.kind == BN_UNIT_NONE ? _("Final damage: %s.")
                                                          : _("Final damage: %s, from %s."),
                        _(bn_cause_get_label(loss->cause)), source);
    add_line(box, final_damage, "dim-label");
}

static char *describe_source(const BnRun *run, const BnDamageAttribution *attribution)
{
    if (attribution->source.kind == BN_UNIT_NONE)
        return g_strdup(_(bn_cause_get_label(attribution->cause)));
    g_autofree char *first_source =
        bn_describe_ref(bn_run_get_scene(run), bn_run_get_latest_battle(run), attribution->source);
    if (attribution->sources == 1)
        return g_steal_pointer(&first_source);
    const BnRecord *type = bn_ref_get_record(bn_run_get_scene(run), bn_run_get_latest_battle(run),
                                             attribution->source);
    return g_strdup_printf("%d × %s", attribution->sources,
                           attribution->source.kind == BN_UNIT_TROOP ? type->name : first_source);
}

static GtkWidget *create_attribution_row(const BnRun *run, const BnDamageAttribution *attribution,
                                         double total)
{
    g_autofree char *name = describe_source(run, attribution);
    g_autofree char *summary = g_strdup_printf(
        ngettext("%s: %.0f damage in %d hit", "%s: %.0f damage in %d hits", attribution->hits),
        _(bn_cause_get_label(attribution->cause)), attribution->amount, attribution->hits);
    g_autofree char *percentage = g_strdup_printf(_("%.0f%%"), 100 * attribution->amount / total);
    GtkWidget *dot = bn_number_label_new("", 1);
    bn_label_set_side(dot, bn_run_get_scene(run),
                      bn_ref_get_side(bn_run_get_latest_battle(run), attribution->source));
    GtkWidget *labels = bn_box_new(GTK_ORIENTATION_VERTICAL, 0, bn_paragraph_new(name, NULL),
                                   bn_paragraph_new(summary, "dim-label"), NULL);
    GtkWidget *percentage_label = bn_number_label_new(percentage, 4);
    gtk_widget_add_css_class(percentage_label, "strong");
    return bn_box_new(GTK_ORIENTATION_HORIZONTAL, 6, percentage_label, dot, labels, NULL);
}

void bn_damage_causes_fill(GtkWidget *box, BnRun *run, BnRef victim)
{
    bn_box_clear(box);
    const BnEvent *loss = bn_run_find_loss_event(run, victim);
    add_final_state(box, run, victim, loss);
    g_autoptr(GArray) attributions =
        bn_run_list_damage_sources(run, victim, loss ? loss->tick : bn_run_get_length(run));
    double total = 0;
    for (guint i = 0; i < attributions->len; i++)
        total += g_array_index(attributions, BnDamageAttribution, i).amount;
    if (total <= 0) {
        add_line(box, _("It had taken no damage."), "dim-label");
        return;
    }
    double remainder = total;
    for (guint i = 0; i < MIN(attributions->len, MAX_ATTRIBUTIONS); i++) {
        gtk_box_append(GTK_BOX(box),
                       create_attribution_row(
                           run, &g_array_index(attributions, BnDamageAttribution, i), total));
        remainder -= g_array_index(attributions, BnDamageAttribution, i).amount;
    }
    g_autofree char *remainder_text = g_strdup_printf(_("Others did %.0f more."), remainder);
    if (attributions->len > MAX_ATTRIBUTIONS)
        add_line(box, remainder_text, "dim-label");
}
