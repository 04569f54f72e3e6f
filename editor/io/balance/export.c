#include "io/balance/export.h"

#include "io/tables/csv-cell.h"
#include "model/balance/standings.h"
#include "model/document/number.h"

#include <json-glib/json-glib.h>

#define CSV_DECIMALS 4
#define SCORE_COLUMNS "battles,wins,losses,draws,win_rate,low,high\n"

static const char *const standing_names[] = {"alone", "mixed", "beats-all", "beats-none"};

static void append_score(GString *out, BnScore score)
{
    const double cells[] = {score.battles, score.wins, score.losses, score.draws,
                            score.rate,    score.low,  score.high};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        bn_csv_append_number(out, cells[i], CSV_DECIMALS);
    g_string_append_c(out, '\n');
}

static void append_pairing(GString *out, const BnExperiment *experiment, int fleet, int opponent)
{
    bn_csv_append_text(out, experiment->fleets[fleet].id);
    g_string_append_c(out, ',');
    bn_csv_append_text(out, experiment->fleets[opponent].id);
    bn_csv_append_number(out, experiment->fleets[fleet].cost, CSV_DECIMALS);
    bn_csv_append_number(out, experiment->fleets[opponent].cost, CSV_DECIMALS);
    append_score(out, bn_standings_get_score(experiment, fleet, opponent));
}

char *bn_experiment_to_csv(const BnExperiment *experiment)
{
    if (experiment->plan.stat) {
        GString *out = g_string_new("value," SCORE_COLUMNS);
        for (int step = 0; step < experiment->plan.steps; step++) {
            g_string_append(out, bn_number_format(experiment->values[step]).text);
            append_score(out, bn_standings_get_step_score(experiment, step));
        }
        return g_string_free(out, FALSE);
    }
    GString *out = g_string_new("fleet,opponent,cost,opponent_cost," SCORE_COLUMNS);
    for (int fleet = 0; fleet < experiment->fleet_count; fleet++) {
        for (int opponent = 0; opponent < experiment->fleet_count; opponent++) {
            if (opponent != fleet)
                append_pairing(out, experiment, fleet, opponent);
        }
    }
    return g_string_free(out, FALSE);
}

static JsonArray *add_array(JsonObject *parent, const char *name)
{
    JsonArray *array = json_array_new();
    json_object_set_array_member(parent, name, array);
    return array;
}

static JsonObject *add_object(JsonArray *array)
{
    JsonObject *object = json_object_new();
    json_array_add_object_element(array, object);
    return object;
}

static void set_score(JsonObject *object, BnScore score)
{
    json_object_set_int_member(object, "battles", score.battles);
    json_object_set_int_member(object, "wins", score.wins);
    json_object_set_int_member(object, "losses", score.losses);
    json_object_set_int_member(object, "draws", score.draws);
    json_object_set_double_member(object, "win_rate", score.rate);
    json_object_set_double_member(object, "low", score.low);
    json_object_set_double_member(object, "high", score.high);
}

static void add_sweep(JsonObject *root, const BnExperiment *experiment)
{
    json_object_set_string_member(root, "stat", experiment->plan.stat);
    const double crossing = bn_standings_find_crossing(experiment);
    if (isnan(crossing))
        json_object_set_null_member(root, "crossing");
    else
        json_object_set_double_member(root, "crossing", crossing);
    JsonArray *steps = add_array(root, "steps");
    for (int step = 0; step < experiment->plan.steps; step++) {
        JsonObject *object = add_object(steps);
        json_object_set_double_member(object, "value", experiment->values[step]);
        set_score(object, bn_standings_get_step_score(experiment, step));
    }
}

static void add_pairings(JsonObject *root, const BnExperiment *experiment)
{
    JsonArray *pairings = add_array(root, "pairings");
    for (int i = 0; i < experiment->pairing_count; i++) {
        const BnPairing *pairing = &experiment->pairings[i];
        JsonObject *object = add_object(pairings);
        json_object_set_string_member(object, "fleet", experiment->fleets[pairing->first].id);
        json_object_set_string_member(object, "opponent", experiment->fleets[pairing->second].id);
        set_score(object, bn_standings_get_score(experiment, pairing->first, pairing->second));
    }
}

char *bn_experiment_to_json(const BnExperiment *experiment)
{
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_string_member(root, "fingerprint", experiment->fingerprint);
    json_object_set_int_member(root, "seeds", experiment->plan.seeds);
    json_object_set_int_member(root, "time_limit", experiment->plan.seconds);
    JsonArray *maps = add_array(root, "maps");
    for (int i = 0; experiment->plan.maps[i]; i++)
        json_array_add_string_element(maps, experiment->plan.maps[i]);
    JsonArray *fleets = add_array(root, "fleets");
    for (int i = 0; i < experiment->fleet_count; i++) {
        JsonObject *object = add_object(fleets);
        json_object_set_string_member(object, "id", experiment->fleets[i].id);
        json_object_set_double_member(object, "cost", experiment->fleets[i].cost);
        if (experiment->plan.stat)
            continue;
        json_object_set_string_member(object, "verdict",
                                      standing_names[bn_standings_classify_fleet(experiment, i)]);
        set_score(object, bn_standings_get_score(experiment, i, BN_NONE));
    }
    if (experiment->plan.stat)
        add_sweep(root, experiment);
    else
        add_pairings(root, experiment);
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), root);
    g_autofree char *text = json_to_string(node, TRUE);
    return g_strconcat(text, "\n", NULL);
}
