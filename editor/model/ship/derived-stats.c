#include "model/ship/derived-stats.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_LISTED_ARMOURS 16

static void append_row(GArray *rows, const char *label, double value, const char *unit,
                       BnPreferredDirection better)
{
    g_array_append_vals(rows, &(BnDerivedStat){g_strdup(label), value, unit, better}, 1);
}

static void derived_stat_clear(gpointer stat)
{
    g_free(((BnDerivedStat *)stat)->label);
}

GArray *bn_ship_list_derived_stats(const BnCatalogue *catalogue, const BnHull *hull)
{
    const BnDerivedStats stats = bn_hull_compute_derived_stats(hull);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(BnDerivedStat));
    g_array_set_clear_func(rows, derived_stat_clear);
    append_row(rows, _("Cost"), stats.cost, "", BN_LESS_IS_BETTER);
    append_row(rows, _("Health"), stats.health, "", BN_MORE_IS_BETTER);
    append_row(rows, _("Weight"), stats.weight, "", BN_LESS_IS_BETTER);
    append_row(rows, _("Lift"), stats.lift, "", BN_MORE_IS_BETTER);
    append_row(rows, _("Ceiling"), stats.ceiling, _("cells"), BN_MORE_IS_BETTER);
    append_row(rows, _("Speed"), stats.speed, _("cells/s"), BN_MORE_IS_BETTER);
    append_row(rows, _("Turning"), stats.turn_rate, _("°/s"), BN_MORE_IS_BETTER);
    append_row(rows, _("Crew needed"), stats.crew_needed, "", BN_LESS_IS_BETTER);
    append_row(rows, _("Crew housed"), stats.crew_housed, "", BN_MORE_IS_BETTER);
    append_row(rows, _("Coal lasts"), stats.coal_time, _("s"), BN_MORE_IS_BETTER);
    append_row(rows, _("Ammunition lasts"), stats.ammunition_time, _("s"), BN_MORE_IS_BETTER);
    append_row(rows, _("Power output"), stats.power_output, _("/s"), BN_MORE_IS_BETTER);
    append_row(rows, _("Power drawn"), stats.power_drawn, _("/s"), BN_LESS_IS_BETTER);
    append_row(rows, _("Damage, no armour"), bn_hull_compute_damage_rate(hull, NULL), _("/s"),
               BN_MORE_IS_BETTER);
    for (int i = 0; i < MIN(bn_catalogue_get_count(catalogue, BN_KIND_ARMOUR), MAX_LISTED_ARMOURS);
         i++) {
        const BnRecord *armour = bn_catalogue_get_record(catalogue, BN_KIND_ARMOUR, i);
        g_autofree char *label = g_strdup_printf(_("… against %s"), armour->name);
        append_row(rows, label, bn_hull_compute_damage_rate(hull, armour->stats), _("/s"),
                   BN_MORE_IS_BETTER);
    }
    append_row(rows, _("Anti-air damage"), stats.anti_air, _("/s"), BN_MORE_IS_BETTER);
    append_row(rows, _("Anti-air cover"), stats.anti_air_cover * 100, "%", BN_MORE_IS_BETTER);
    append_row(rows, _("Aircraft"), stats.aircraft, "", BN_MORE_IS_BETTER);
    append_row(rows, _("Launch rate"), stats.launch_rate, _("/min"), BN_MORE_IS_BETTER);
    append_row(rows, _("Boarders"), stats.boarders, "", BN_MORE_IS_BETTER);
    return rows;
}

char *bn_derived_stat_format(double value)
{
    if (!isfinite(value))
        return g_strdup("∞");
    return g_strdup_printf(fabs(value) >= 100 ? "%.0f" : "%.3g", value);
}
