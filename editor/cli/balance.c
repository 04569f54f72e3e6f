#include "cli/command.h"
#include "cli/progress.h"
#include "io/balance/export.h"
#include "io/balance/shard.h"
#include "io/pack/open.h"
#include "model/balance/report.h"
#include "model/document/number.h"
#include "render/balance/chart.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define WAIT_MICROSECONDS 100000

typedef struct {
    BnPlan plan;
    char *range;
    int jobs;
    char *shard;
    gboolean merge;
    char *output;
    char *csv;
    char *json;
    char *png;
} Options;

static void options_clear(Options *options)
{
    bn_plan_clear(&options->plan);
    g_free(options->range);
    g_free(options->shard);
    g_free(options->output);
    g_free(options->csv);
    g_free(options->json);
    g_free(options->png);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static GStrv parse_arguments(const BnCommand *command, char **argv, Options *options)
{
    BnPlan *plan = &options->plan;
    const GOptionEntry entries[] = {
        {"map", 0, 0, G_OPTION_ARG_STRING_ARRAY, &plan->maps,
         N_("Play on this map, and on each other one given (default: meadows)"), N_("ID")},
        {"seeds", 0, 0, G_OPTION_ARG_INT, &plan->seeds,
         N_("Play each pairing with this many seeds, from both sides (default: 10)"), "N"},
        {"time-limit", 0, 0, G_OPTION_ARG_INT, &plan->seconds,
         N_("Call a battle a draw after this long (default: 300)"), N_("SECONDS")},
        {"sweep", 0, 0, G_OPTION_ARG_STRING, &plan->stat,
         N_("Play the first fleet against the others while a stat varies"), N_("KIND/ID/FIELD")},
        {"range", 0, 0, G_OPTION_ARG_STRING, &options->range,
         N_("The first and last value of the sweep"), N_("FROM:TO")},
        {"steps", 0, 0, G_OPTION_ARG_INT, &plan->steps,
         N_("The number of values in the sweep (default: 7)"), "N"},
        {"jobs", 'j', 0, G_OPTION_ARG_INT, &options->jobs,
         N_("Play this many battles at once (default: one for each core)"), "N"},
        {"csv", 0, 0, G_OPTION_ARG_FILENAME, &options->csv, N_("Write the results as CSV"),
         N_("FILE")},
        {"json", 0, 0, G_OPTION_ARG_FILENAME, &options->json, N_("Write the results as JSON"),
         N_("FILE")},
        {"png", 0, 0, G_OPTION_ARG_FILENAME, &options->png, N_("Draw the results"), N_("FILE")},
        {"shard", 0, 0, G_OPTION_ARG_STRING, &options->shard,
         N_("Play only part K of N, from 1, and write it to the file given with -o"), "K/N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_("The file for --shard"),
         N_("FILE")},
        {"merge", 0, 0, G_OPTION_ARG_NONE, &options->merge,
         N_("Report on the shard files given in place of fleets"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    return bn_command_parse_arguments(command, argv, entries, 1, G_MAXINT);
}

static bool parse_range(const char *text, BnPlan *plan)
{
    g_auto(GStrv) endpoints = g_strsplit(text, ":", -1);
    return g_strv_length(endpoints) == 2 && bn_number_parse(endpoints[0], &plan->from) &&
           bn_number_parse(endpoints[1], &plan->to);
}

/* Validates `options` and parses those that are still text. Returns an error message, or NULL. */
static const char *validate_options(Options *options, char **operands, BnShard *shard)
{
    const BnPlan *plan = &options->plan;
    if (options->jobs < 1 || options->jobs > BN_EXPERIMENT_MAX_JOBS)
        return _("--jobs must be from 1 to 1024");
    if (!plan->stat != !options->range ||
        (options->range && !parse_range(options->range, &options->plan)))
        return _("a sweep needs both a stat and a range: --sweep weapon/cannon/reload --range 2:6");
    if (!options->shard != !options->output ||
        (options->shard && !bn_shard_parse(options->shard, shard)))
        return _("a shard needs both its part, counted from 1, and a file: --shard 1/8 -o FILE");
    if (options->shard && (options->merge || options->csv || options->json || options->png))
        return _("a shard is only part of the results; ask for them with --merge afterwards");
    const bool has_plan = plan->maps || plan->stat || plan->seeds != BN_EXPERIMENT_SEEDS ||
                          plan->seconds != BN_EXPERIMENT_SECONDS;
    if (options->merge && (!operands[0] || has_plan))
        return _("--merge takes the pack and the shard files, which say what was played");
    if (!options->merge && operands[0])
        options->plan.fleets = g_strdupv(operands);
    return NULL;
}

static BnExperiment *run_experiment(BnWorkspace *workspace, const Options *options, BnShard shard,
                                    BnProblems *problems)
{
    enum { PROGRESS_TOTAL = 1000 };
    BnExperiment *experiment = bn_experiment_new(workspace, &options->plan, problems);
    if (!experiment)
        return NULL;
    bn_experiment_start(experiment, shard, options->jobs);
    while (!bn_experiment_wait(experiment, WAIT_MICROSECONDS, problems))
        bn_command_show_progress(_("Playing"),
                                 (int64_t)(PROGRESS_TOTAL * bn_experiment_get_progress(experiment)),
                                 PROGRESS_TOTAL);
    bn_command_show_progress(_("Playing"), PROGRESS_TOTAL, PROGRESS_TOTAL);
    return experiment;
}

/* Takes ownership of `text`. */
static void write_text(const char *path, char *text, BnProblems *problems)
{
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    bn_command_write_file(path, bytes, problems);
}

static void write_results(const BnExperiment *experiment, const Options *options,
                          BnProblems *problems)
{
    g_autofree char *summary = bn_experiment_format_summary(experiment);
    fputs(summary, stdout);
    if (options->csv)
        write_text(options->csv, bn_experiment_to_csv(experiment), problems);
    if (options->json)
        write_text(options->json, bn_experiment_to_json(experiment), problems);
    if (options->png) {
        g_autoptr(GBytes) image = bn_chart_encode_png(experiment);
        bn_command_write_file(options->png, image, problems);
    }
}

static BnExit run_balance(const BnCommand *command, char **argv)
{
    g_auto(Options) options = {
        .plan = BN_PLAN_INIT,
        .jobs = MIN((int)g_get_num_processors(), BN_EXPERIMENT_MAX_JOBS),
    };
    g_auto(GStrv) operands = parse_arguments(command, argv, &options);
    if (!operands)
        return BN_EXIT_USAGE;
    BnShard shard = BN_WHOLE_EXPERIMENT;
    const char *message = validate_options(&options, operands + 1, &shard);
    if (message)
        return bn_command_report_usage_error(command, "%s", message);

    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(BnWorkspace) workspace =
        bn_open_workspace(operands[0], bn_command_get_pack_path(), NULL, problems);
    if (bn_problems_get_error_count(problems) > 0)
        return bn_command_report_problems(problems);
    g_autoptr(BnExperiment) experiment =
        options.merge ? bn_shards_merge(workspace, (const char *const *)operands + 1, problems)
                      : run_experiment(workspace, &options, shard, problems);
    if (bn_problems_get_error_count(problems) > 0)
        return bn_command_report_problems(problems);
    if (options.shard)
        write_text(options.output, bn_shard_write(experiment, shard), problems);
    else
        write_results(experiment, &options, problems);
    return bn_command_report_problems(problems);
}

const BnCommand bn_command_balance = {
    "balance",
    "PACK [SHIP[+SHIP...]]... [OPTION...]",
    N_("Play many battles, and report win rates"),
    run_balance,
};
