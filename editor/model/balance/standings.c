#include "model/balance/standings.h"

/* Of the normal distribution, for 95%. */
#define QUANTILE 1.959964

static void add_pairing_results(const BnExperiment *experiment, int pairing, bool reversed,
                                BnScore *score)
{
    int counts[BN_RESULT_COUNT] = {0};
    for (int i = 0; i < experiment->battles_per_pairing; i++)
        counts[experiment->results[pairing * experiment->battles_per_pairing + i]]++;
    score->wins += counts[reversed ? BN_LOST : BN_WON];
    score->losses += counts[reversed ? BN_WON : BN_LOST];
    score->draws += counts[BN_DRAWN];
}

static BnScore compute_rates(BnScore score)
{
    const int battles = score.battles = score.wins + score.losses + score.draws;
    if (battles == 0)
        return (BnScore){.rate = 0.5, .high = 1};
    score.rate = (score.wins + score.draws / 2.0) / battles;
    const double z2_over_n = QUANTILE * QUANTILE / battles;
    const double centre = (score.rate + z2_over_n / 2) / (1 + z2_over_n);
    const double half_width =
        sqrt(z2_over_n * (score.rate * (1 - score.rate) + z2_over_n / 4)) / (1 + z2_over_n);
    score.low = CLAMP(centre - half_width, 0, score.rate);
    score.high = CLAMP(centre + half_width, score.rate, 1);
    return score;
}

static int get_pairing_index(const BnExperiment *experiment, int fleet, int opponent)
{
    const int first = MIN(fleet, opponent);
    const int row_start = first * experiment->fleet_count - first * (first + 1) / 2;
    return row_start + ABS(fleet - opponent) - 1;
}

BnScore bn_standings_get_score(const BnExperiment *experiment, int fleet, int opponent)
{
    BnScore score = {0};
    for (int other = 0; other < experiment->fleet_count; other++) {
        if (other != fleet && (opponent == BN_NONE || opponent == other))
            add_pairing_results(experiment, get_pairing_index(experiment, fleet, other),
                                other < fleet, &score);
    }
    return compute_rates(score);
}

bool bn_standings_are_peers(const BnExperiment *experiment, int fleet, int opponent)
{
    const double costs[] = {experiment->fleets[fleet].cost, experiment->fleets[opponent].cost};
    return MAX(costs[0], costs[1]) <= BN_COST_CLASS * MIN(costs[0], costs[1]);
}

BnStanding bn_standings_classify_fleet(const BnExperiment *experiment, int fleet)
{
    int peers = 0;
    int won = 0;
    int lost = 0;
    for (int other = 0; other < experiment->fleet_count; other++) {
        if (other == fleet || !bn_standings_are_peers(experiment, fleet, other))
            continue;
        const BnScore score = bn_standings_get_score(experiment, fleet, other);
        peers++;
        won += score.low > 0.5;
        lost += score.high < 0.5;
    }
    if (peers == 0)
        return BN_STANDING_ALONE;
    if (won == peers)
        return BN_STANDING_BEATS_ALL;
    return lost == peers ? BN_STANDING_BEATS_NONE : BN_STANDING_MIXED;
}

int bn_standings_find_typical_battle(const BnExperiment *experiment, int fleet, int opponent)
{
    const BnScore score =
        bn_standings_get_score(experiment, MIN(fleet, opponent), MAX(fleet, opponent));
    BnResult most_frequent = score.wins >= score.losses ? BN_WON : BN_LOST;
    if (score.draws > MAX(score.wins, score.losses))
        most_frequent = BN_DRAWN;
    const int first =
        get_pairing_index(experiment, fleet, opponent) * experiment->battles_per_pairing;
    for (int battle = first; battle < first + experiment->battles_per_pairing; battle++) {
        if (experiment->results[battle] == most_frequent)
            return battle;
    }
    return first;
}

BnScore bn_standings_get_step_score(const BnExperiment *experiment, int step)
{
    const int opponents = experiment->fleet_count - 1;
    BnScore score = {0};
    for (int i = 0; i < opponents; i++)
        add_pairing_results(experiment, step * opponents + i, false, &score);
    return compute_rates(score);
}

double bn_standings_find_crossing(const BnExperiment *experiment)
{
    /* Consecutive steps at exactly 50% are a crossing only if the rate continues to the other
     * side. */
    int last = BN_NONE;
    double last_lead = 0;
    for (int step = 0; step < experiment->plan.steps; step++) {
        const double lead = bn_standings_get_step_score(experiment, step).rate - 0.5;
        if (lead * last_lead < 0) {
            const double *values = experiment->values;
            if (step > last + 1)
                return (values[last + 1] + values[step - 1]) / 2;
            return values[last] + (values[step] - values[last]) * last_lead / (last_lead - lead);
        }
        if (lead != 0) {
            last = step;
            last_lead = lead;
        }
    }
    return NAN;
}
