#include "cli/open-scene.h"
#include "io/replay/logs.h"
#include "io/replay/report-csv.h"
#include "io/storage/files.h"
#include "model/analysis/checkpoints.h"
#include "model/analysis/describe.h"
#include "model/analysis/report.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <stdio.h>

#define FLUSH_BYTES (1 << 16)

/* A buffered output stream, since a trace can be larger than memory. */
typedef struct {
    char *path; /* NULL if it was not requested. */
    FILE *file;
    GString *text;
    GError *error;
} Log;

static bool log_open(Log *log, const char *header)
{
    log->text = g_string_new(header);
    log->file = log->path ? bn_file_open_output(log->path, &log->error) : NULL;
    return !log->error;
}

static bool log_flush(Log *log, size_t min_bytes)
{
    if (log->file && !log->error && log->text->len >= min_bytes) {
        if (fwrite(log->text->str, 1, log->text->len, log->file) < log->text->len)
            bn_set_error_from_errno(&log->error);
        g_string_truncate(log->text, 0);
    }
    return !log->error;
}

static void log_close(Log *log, BnProblems *problems)
{
    log_flush(log, 0);
    if (log->file && fclose(log->file) != 0 && !log->error)
        bn_set_error_from_errno(&log->error);
    if (log->error)
        bn_problems_add_at(problems, BN_ERROR, log->path, 0, _("cannot write the file: %s"),
                           log->error->message);
    g_clear_error(&log->error);
    g_string_free(log->text, TRUE);
}

static void warn_about_skipped_orders(const BnCompiled *scene, const BnEvent *events, int count,
                                      BnProblems *problems)
{
    for (int32_t i = 0; i < count; i++) {
        if (events[i].kind == BN_EVENT_SKIPPED)
            bn_problems_add(problems, BN_WARNING, scene->orders->pdata[events[i].detail], NULL,
                            _("the order was skipped at tick %d, since its unit is gone or cannot "
                              "obey"),
                            events[i].tick - 1);
    }
}

/* `report` may be NULL. */
static void simulate_battle(const BnCompiled *scene, BnBattle *battle, int last_tick, Log *events,
                            Log *trace, BnReport *report, BnProblems *problems)
{
    g_autoptr(BnTracer) tracer = bn_tracer_new();
    bool should_continue = log_open(events, NULL);
    should_continue &= log_open(trace, BN_TRACE_HEADER);
    for (int tick = 0; should_continue; tick++) {
        if (events->file)
            bn_log_events(events->text, scene, battle);
        if (trace->file)
            bn_log_trace(trace->text, tracer, scene, battle);
        int32_t count;
        const BnEvent *tick_events = bn_battle_events(battle, &count);
        if (report)
            bn_report_add(report, battle, tick_events, count);
        if (scene->orders->len > 0)
            warn_about_skipped_orders(scene, tick_events, count, problems);
        if (tick % BN_TICKS_PER_SECOND == 0)
            bn_show_battle_progress(scene, tick, last_tick);
        should_continue = log_flush(events, FLUSH_BYTES) && log_flush(trace, FLUSH_BYTES) &&
                          tick < last_tick && bn_battle_step(battle);
    }
    bn_show_battle_progress(scene, last_tick, last_tick);
    log_close(events, problems);
    log_close(trace, problems);
}

static void print_json(const BnOpenScene *scene, const BnBattle *battle)
{
    const BnOutcome outcome = bn_battle_outcome(battle);
    const BnCheckpoint checkpoint = bn_battle_checkpoint(battle);
    g_autoptr(JsonObject) result = json_object_new();
    json_object_set_int_member(result, "ticks", bn_battle_tick(battle));
    json_object_set_string_member(
        result, "winner",
        outcome.winner == BN_NONE ? NULL : scene->compiled->sides[outcome.winner].id);
    json_object_set_string_member(result, "reason", bn_reason_get_name(outcome.reason));
    json_object_set_string_member(result, "hash",
                                  bn_hash_format(bn_checkpoint_hash(&checkpoint)).text);
    JsonObject *parts = json_object_new();
    for (int part = 0; part < BN_PART_COUNT; part++)
        json_object_set_string_member(parts, bn_part_names[part],
                                      bn_hash_format(checkpoint.hashes[part]).text);
    json_object_set_object_member(result, "hashes", parts);
    json_object_set_int_member(result, "seed", bn_battle_get_seed(battle));
    json_object_set_int_member(result, "rules", BN_RULES_VERSION);
    json_object_set_string_member(result, "data", scene->data_source);

    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), result);
    g_autofree char *text = json_to_string(root, FALSE);
    puts(text);
}

static void print_text(const BnOpenScene *scene, const BnBattle *battle)
{
    const BnCheckpoint checkpoint = bn_battle_checkpoint(battle);
    g_autofree char *outcome = bn_describe_outcome(scene->compiled, battle);
    g_autofree char *time = bn_describe_tick(bn_battle_tick(battle));
    printf(_("%s, seed %u, played on %s\n"), scene->compiled->name, bn_battle_get_seed(battle),
           scene->data_source);
    printf(_("%s at tick %d (%s): %s\n"), outcome, bn_battle_tick(battle), time,
           bn_reason_get_name(bn_battle_outcome(battle).reason));
    printf(_("Hash %s\n"), bn_hash_format(bn_checkpoint_hash(&checkpoint)).text);
}

static BnExit run_scene(const BnCommand *command, char **argv)
{
    g_autofree char *seed_text = NULL;
    g_autofree char *ticks_text = NULL;
    gboolean json = FALSE;
    g_autofree char *events = NULL;
    g_autofree char *trace = NULL;
    g_autofree char *report_path = NULL;
    g_autofree char *pack = NULL;
    const GOptionEntry options[] = {
        BN_SEED_OPTION(&seed_text),
        {"ticks", 0, 0, G_OPTION_ARG_STRING, &ticks_text, N_("Stop at this tick at the latest"),
         "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the result as JSON"), NULL},
        {"events", 0, 0, G_OPTION_ARG_FILENAME, &events, N_("Write each event, as JSON Lines"),
         N_("FILE")},
        {"trace", 0, 0, G_OPTION_ARG_FILENAME, &trace, N_("Write each unit at each tick, as CSV"),
         N_("FILE")},
        {"report", 0, 0, G_OPTION_ARG_FILENAME, &report_path, N_("Write the battle report, as CSV"),
         N_("FILE")},
        BN_PACK_OPTION(&pack),
        G_OPTION_ENTRY_NULL,
    };
    int seed;
    int ticks;
    g_auto(GStrv) paths = bn_command_parse_arguments(command, argv, options, 1, 1);
    if (!paths || !bn_option_parse_number(command, "seed", seed_text, &seed) ||
        !bn_option_parse_number(command, "ticks", ticks_text, &ticks))
        return BN_EXIT_USAGE;

    g_autoptr(BnProblems) problems = bn_problems_new();
    g_auto(BnOpenScene) scene = {0};
    if (!bn_open_scene(&scene, paths[0], pack, seed, problems))
        return bn_command_report_problems(problems);
    BnBattle *battle = bn_battle_new(scene.compiled->setup, (uint32_t)scene.compiled->seed);
    g_autoptr(BnReport) report = report_path ? bn_report_new() : NULL;
    simulate_battle(scene.compiled, battle, ticks_text ? ticks : BN_LAST_TICK,
                    &(Log){.path = events}, &(Log){.path = trace}, report, problems);
    if (report) {
        g_autoptr(GArray) rows = bn_report_list_rows(report, scene.compiled, battle);
        g_autoptr(GBytes) csv = bn_report_to_csv(rows, scene.compiled);
        bn_command_write_file(report_path, csv, problems);
    }
    const BnExit status = bn_command_report_problems(problems);
    if (status == BN_EXIT_OK)
        (json ? print_json : print_text)(&scene, battle);
    bn_battle_free(battle);
    return status;
}

const BnCommand bn_command_run = {"run",
                                  "SCENE [--seed N] [--ticks N] [--json] [--events FILE] [--trace "
                                  "FILE] [--report FILE] [--pack DIR]",
                                  N_("Play a scene, and print how it ends"), run_scene};
