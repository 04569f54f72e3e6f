#include "io/balance/shard.h"

#include <glib/gi18n.h>

#define EXPERIMENT_GROUP "Ballonet Experiment"
#define SHARD_GROUP "Shard"
#define SHARD_FORMAT_VERSION 1
#define MAX_SHARDS 1000000

/* Indexed by BnResult. */
static const char result_letters[] = "-wld";

typedef struct {
    BnWorkspace *workspace;
    BnProblems *problems;
    const char *first_path;
    BnExperiment *experiment;
    int count;
    const char **paths; /* The path of each shard read so far, by index. */
} Merger;

bool bn_shard_parse(const char *text, BnShard *shard)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);
    guint64 count = 0;
    guint64 number = 0;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(g_strstrip(parts[1]), 10, 1, MAX_SHARDS, &count, NULL) ||
        !g_ascii_string_to_unsigned(g_strstrip(parts[0]), 10, 1, count, &number, NULL))
        return false;
    *shard = (BnShard){(int)number - 1, (int)count};
    return true;
}

char *bn_shard_write(const BnExperiment *experiment, BnShard shard)
{
    const BnPlan *plan = &experiment->plan;
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, EXPERIMENT_GROUP, "format", SHARD_FORMAT_VERSION);
    g_key_file_set_string(file, EXPERIMENT_GROUP, "fingerprint", experiment->fingerprint);
    g_key_file_set_string_list(file, EXPERIMENT_GROUP, "fleets", (const char *const *)plan->fleets,
                               g_strv_length(plan->fleets));
    g_key_file_set_string_list(file, EXPERIMENT_GROUP, "maps", (const char *const *)plan->maps,
                               g_strv_length(plan->maps));
    g_key_file_set_integer(file, EXPERIMENT_GROUP, "seeds", plan->seeds);
    g_key_file_set_integer(file, EXPERIMENT_GROUP, "time-limit", plan->seconds);
    if (plan->stat) {
        g_key_file_set_string(file, EXPERIMENT_GROUP, "stat", plan->stat);
        g_key_file_set_double(file, EXPERIMENT_GROUP, "from", plan->from);
        g_key_file_set_double(file, EXPERIMENT_GROUP, "to", plan->to);
        g_key_file_set_integer(file, EXPERIMENT_GROUP, "steps", plan->steps);
    }
    g_autofree char *part = g_strdup_printf("%d/%d", shard.index + 1, shard.count);
    g_key_file_set_string(file, SHARD_GROUP, "part", part);
    g_autoptr(GString) results = g_string_new(NULL);
    for (int battle = shard.index; battle < experiment->battle_count; battle += shard.count)
        g_string_append_c(results, result_letters[experiment->results[battle]]);
    g_key_file_set_string(file, SHARD_GROUP, "results", results->str);
    return g_key_file_to_data(file, NULL, NULL);
}

/* A missing or invalid key gives a plan that is rejected, or that has another fingerprint. */
static BnExperiment *read_experiment(const Merger *merger, GKeyFile *file)
{
    g_auto(BnPlan) plan = {
        .fleets = g_key_file_get_string_list(file, EXPERIMENT_GROUP, "fleets", NULL, NULL),
        .maps = g_key_file_get_string_list(file, EXPERIMENT_GROUP, "maps", NULL, NULL),
        .seeds = g_key_file_get_integer(file, EXPERIMENT_GROUP, "seeds", NULL),
        .seconds = g_key_file_get_integer(file, EXPERIMENT_GROUP, "time-limit", NULL),
        .stat = g_key_file_get_string(file, EXPERIMENT_GROUP, "stat", NULL),
        .from = g_key_file_get_double(file, EXPERIMENT_GROUP, "from", NULL),
        .to = g_key_file_get_double(file, EXPERIMENT_GROUP, "to", NULL),
        .steps = g_key_file_get_integer(file, EXPERIMENT_GROUP, "steps", NULL),
    };
    return bn_experiment_new(merger->workspace, &plan, merger->problems);
}

static bool read_results(BnExperiment *experiment, BnShard shard, const char *results)
{
    for (int battle = shard.index; battle < experiment->battle_count; battle += shard.count) {
        const char *letter = *results ? strchr(result_letters + BN_WON, *results++) : NULL;
        if (!letter)
            return false;
        experiment->results[battle] = (uint8_t)(letter - result_letters);
    }
    return *results == '\0';
}

/* Returns an error message, which the caller frees, or NULL on success. */
static char *add_shard(Merger *merger, const char *path)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = NULL;
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, &error) &&
        error->domain == G_FILE_ERROR)
        return g_strdup(error->message);
    if (g_key_file_get_integer(file, EXPERIMENT_GROUP, "format", NULL) > SHARD_FORMAT_VERSION)
        return g_strdup(_("this shard is of a newer format; merge it with a newer Ballonet"));
    g_autofree char *fingerprint =
        g_key_file_get_string(file, EXPERIMENT_GROUP, "fingerprint", NULL);
    g_autofree char *part = g_key_file_get_string(file, SHARD_GROUP, "part", NULL);
    g_autofree char *results = g_key_file_get_string(file, SHARD_GROUP, "results", NULL);
    BnShard shard;
    if (error || !fingerprint || !part || !results || !bn_shard_parse(part, &shard))
        return g_strdup(_("this is not a whole shard; make one with --shard"));

    g_strstrip(fingerprint);
    if (!merger->experiment) {
        merger->experiment = read_experiment(merger, file);
        if (!merger->experiment || !g_str_equal(fingerprint, merger->experiment->fingerprint)) {
            g_clear_pointer(&merger->experiment, bn_experiment_free);
            return g_strdup(_("this shard was played on other stats, ships, maps or rules than the "
                              "pack has now; play it again"));
        }
        merger->first_path = path;
        merger->count = shard.count;
        merger->paths = g_new0(const char *, shard.count);
    }
    if (!g_str_equal(fingerprint, merger->experiment->fingerprint) || shard.count != merger->count)
        return g_strdup_printf(
            _("this shard is of another experiment than '%s'; play all of them with "
              "the same pack and options"),
            merger->first_path);
    if (merger->paths[shard.index])
        return g_strdup_printf(_("shard %s is repeated, after '%s'; give it once"), part,
                               merger->paths[shard.index]);
    merger->paths[shard.index] = path;
    if (!read_results(merger->experiment, shard, g_strstrip(results)))
        return g_strdup(_("the results of this shard are damaged; play it again"));
    return NULL;
}

static void report_missing_shards(const Merger *merger)
{
    enum { MAX_LISTED_COUNT = 20 };
    g_autoptr(GString) numbers = g_string_new(NULL);
    int missing = 0;
    for (int i = 0; i < merger->count; i++) {
        if (!merger->paths[i] && missing++ < MAX_LISTED_COUNT)
            g_string_append_printf(numbers, "%s%d/%d", numbers->len ? ", " : "", i + 1,
                                   merger->count);
    }
    if (missing > 0)
        bn_problems_add_at(
            merger->problems, BN_ERROR, merger->first_path, 0,
            _("shards of this experiment are missing: %s%s; play them and give them too"),
            numbers->str, missing > MAX_LISTED_COUNT ? ", …" : "");
}

BnExperiment *bn_shards_merge(BnWorkspace *workspace, const char *const *paths,
                              BnProblems *problems)
{
    g_autoptr(BnProblems) shard_problems = bn_problems_new();
    Merger merger = {.workspace = workspace, .problems = shard_problems};
    for (int i = 0; paths[i]; i++) {
        g_autofree char *message = add_shard(&merger, paths[i]);
        if (message)
            bn_problems_add_at(shard_problems, BN_ERROR, paths[i], 0, "%s", message);
    }
    report_missing_shards(&merger);
    g_free((void *)merger.paths);
    bn_problems_add_all(problems, shard_problems);
    if (bn_problems_get_error_count(shard_problems) > 0)
        g_clear_pointer(&merger.experiment, bn_experiment_free);
    return merger.experiment;
}
