#include "model/balance/report.h"

#include <glib/gi18n.h>

char *bn_score_describe(const BnScore *score)
{
    return g_strdup_printf(_("%.0f%% (%.0f to %.0f%%): %d won, %d lost, %d drawn"),
                           100 * score->rate, 100 * score->low, 100 * score->high, score->wins,
                           score->losses, score->draws);
}

char *bn_experiment_format_findings(const BnExperiment *experiment)
{
    if (experiment->plan.stat) {
        const double crossing = bn_standings_find_crossing(experiment);
        if (isnan(crossing))
            return g_strdup_printf(_("The win rate of %s does not cross 50%% in this range."),
                                   experiment->fleets[0].name);
        return g_strdup_printf(_("The win rate of %s crosses 50%% where %s is about %.4g."),
                               experiment->fleets[0].name, experiment->plan.stat, crossing);
    }
    GString *out = g_string_new(NULL);
    for (int i = 0; i < experiment->fleet_count; i++) {
        const BnStanding standing = bn_standings_classify_fleet(experiment, i);
        if (standing == BN_STANDING_BEATS_ALL)
            g_string_append_printf(out, _("%s beats everything in its cost class.\n"),
                                   experiment->fleets[i].name);
        if (standing == BN_STANDING_BEATS_NONE)
            g_string_append_printf(out, _("%s loses to everything in its cost class.\n"),
                                   experiment->fleets[i].name);
    }
    if (out->len == 0)
        g_string_append(out, _("No fleet clearly wins or loses every pairing in its cost class."));
    return g_strchomp(g_string_free(out, FALSE));
}

char *bn_experiment_format_summary(const BnExperiment *experiment)
{
    GString *out = g_string_new(NULL);
    int width = 0;
    for (int i = 0; i < experiment->fleet_count; i++)
        width = MAX(width, (int)strlen(experiment->fleets[i].id));
    for (int i = 0; i < (experiment->plan.stat ? experiment->plan.steps : experiment->fleet_count);
         i++) {
        const BnScore score = experiment->plan.stat
                                  ? bn_standings_get_step_score(experiment, i)
                                  : bn_standings_get_score(experiment, i, BN_NONE);
        g_autofree char *text = bn_score_describe(&score);
        if (experiment->plan.stat)
            g_string_append_printf(out, "%10g  %s\n", experiment->values[i], text);
        else
            g_string_append_printf(out, _("%-*s  cost %5.0f  %s\n"), width,
                                   experiment->fleets[i].id, experiment->fleets[i].cost, text);
    }
    g_autofree char *findings = bn_experiment_format_findings(experiment);
    g_string_append_printf(out, "\n%s\n", findings);
    return g_string_free(out, FALSE);
}
