#include "cli/open-scene.h"
#include "io/formats/xml.h"
#include "io/pack/save.h"
#include "io/storage/problem-output.h"
#include "model/analysis/checkpoints.h"
#include "model/analysis/expect.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* The status of a JUnit test case, with its element name and its count attribute. */
typedef enum { PASSED, FAILED, ERRORED, SKIPPED, STATUS_COUNT } CaseStatus;
static const char *const status_elements[] = {NULL, "failure", "error", "skipped"};
static const char *const status_attributes[] = {NULL, "failures", "errors", "skipped"};

/* The checks of one scene. */
typedef struct {
    BnOpenScene scene;
    BnRun *run;
    BnProblems *problems;
    BnNode *suite;
    int status_counts[STATUS_COUNT];
    GString *summary;
} Verifier;

static void add_case(Verifier *verifier, const char *name, CaseStatus status, const char *message)
{
    BnNode *test = bn_node_new_element("testcase", "classname",
                                       bn_node_get(verifier->suite, "name"), "name", name, NULL);
    if (status != PASSED)
        bn_node_insert(test, NULL,
                       bn_node_new_element(status_elements[status], "message", message, NULL));
    bn_node_insert(verifier->suite, NULL, test);
    verifier->status_counts[status]++;
}

/* Adds a case with `status` and the errors from index `first_problem` on. If there are none, the
 * case passes and the result is true. */
static bool add_case_from_problems(Verifier *verifier, const char *name, CaseStatus status,
                                   int first_problem)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = first_problem; i < bn_problems_get_count(verifier->problems); i++) {
        const BnProblem *problem = bn_problems_get(verifier->problems, i);
        g_autofree char *line = bn_problem_format(problem);
        if (problem->severity == BN_ERROR)
            g_string_append_printf(text, "%s%s", text->len ? "\n" : "", line);
    }
    g_autofree char *message = g_utf8_make_valid(text->str, -1);
    add_case(verifier, name, text->len ? status : PASSED, message);
    return text->len == 0;
}

static void verify_expectations(Verifier *verifier)
{
    int count = 0;
    int met_count = 0;
    BN_FOR_EACH_CHILD (node, bn_document_get_root(verifier->scene.document), "expect") {
        const int first_problem = bn_problems_get_count(verifier->problems);
        count++;
        BnExpectation expectation;
        bn_expectation_read(node, &expectation, NULL);
        const BnVerdict verdict =
            bn_expectation_simulate_until_verdict(&expectation, verifier->run);
        if (bn_verdict_is_failure(verdict)) {
            g_autofree char *failure =
                bn_failure_describe(&expectation, verdict, verifier->scene.compiled);
            bn_problems_add(verifier->problems, BN_ERROR, node, NULL, "%s", failure);
        }
        g_autofree char *name = bn_expectation_describe(&expectation);
        met_count += add_case_from_problems(verifier, name, FAILED, first_problem);
    }
    g_string_append_printf(verifier->summary, _("expectations met: %d of %d"), met_count, count);
}

static void update_hashes(Verifier *verifier, BnNode *saved)
{
    const int first_problem = bn_problems_get_count(verifier->problems);
    BnHistory *history = bn_workspace_get_history(verifier->scene.workspace);
    bn_history_begin(history, "--update");
    bn_checkpoints_update(history, saved, verifier->run);
    bn_history_commit(history);
    g_autoptr(GError) error = NULL;
    if (!bn_save_all(verifier->scene.workspace, &error))
        bn_problems_add(verifier->problems, BN_ERROR, saved, NULL, "%s", error->message);
    const bool written = add_case_from_problems(verifier, "hashes", ERRORED, first_problem);
    g_string_append(verifier->summary, written ? _("hashes updated") : _("hashes not updated"));
}

static void skip_hashes(Verifier *verifier, const char *reason)
{
    add_case(verifier, "hashes", SKIPPED, reason);
    g_string_append_printf(verifier->summary, _("hashes skipped, since %s"), reason);
}

static void verify_hashes(Verifier *verifier, bool update)
{
    BnNode *saved = bn_scene_get_saved_element(bn_document_get_root(verifier->scene.document));
    const int last_tick = bn_checkpoints_get_last_tick(saved);
    if (!saved || (last_tick == BN_NONE && !update)) {
        g_string_append(verifier->summary, _("it has no hashes"));
        return;
    }
    if (!verifier->scene.uses_embedded_data) {
        skip_hashes(verifier, _("they are of the data saved in the scene"));
        return;
    }
    const bool same_rules = bn_saved_element_get_rules_version(saved) == BN_RULES_VERSION;
    if (!same_rules && !update) {
        skip_hashes(verifier, _("it was saved under other rules"));
        return;
    }
    bn_run_extend_with_progress(verifier->run, last_tick);
    g_autoptr(BnProblems) divergence = bn_problems_new();
    const int matched = same_rules ? bn_checkpoints_verify(saved, verifier->run, divergence) : 0;
    if (update && (matched == 0 || bn_problems_get_error_count(divergence) > 0)) {
        update_hashes(verifier, saved);
        return;
    }
    const int first_problem = bn_problems_get_count(verifier->problems);
    bn_problems_add_all(verifier->problems, divergence);
    const bool is_valid = add_case_from_problems(verifier, "hashes", FAILED, first_problem);
    g_string_append_printf(verifier->summary,
                           is_valid ? _("checkpoints matched: all %d")
                                    : _("checkpoints matched: the first %d"),
                           matched);
}

static void run_checks(Verifier *verifier, bool update)
{
    g_autoptr(BnRun) run = verifier->run = bn_run_new(verifier->scene.compiled);
    verify_expectations(verifier);
    g_string_append(verifier->summary, "; ");
    verify_hashes(verifier, update);
    g_string_append_printf(verifier->summary, _("; played on %s"), verifier->scene.data_source);
    if (verifier->status_counts[PASSED] + verifier->status_counts[FAILED] +
            verifier->status_counts[ERRORED] >
        0)
        return;
    const int first_problem = bn_problems_get_count(verifier->problems);
    bn_problems_add(
        verifier->problems, BN_ERROR, bn_document_get_root(verifier->scene.document), NULL,
        _("there is nothing to check; add an <expect>, or record the scene to give it hashes"));
    add_case_from_problems(verifier, "checks", FAILED, first_problem);
}

static void set_counts(BnNode *node, const int *status_counts)
{
    int total = status_counts[PASSED];
    for (CaseStatus status = FAILED; status < STATUS_COUNT; status++)
        total += status_counts[status];
    bn_node_set_number(node, "tests", total);
    for (CaseStatus status = FAILED; status < STATUS_COUNT; status++)
        bn_node_set_number(node, status_attributes[status], status_counts[status]);
}

/* Adds the scene's suite to `report`, and its counts to `totals`. Returns whether it passed. */
static bool verify_scene(const char *path, const char *pack, bool update, BnNode *report,
                         int *totals)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(GString) summary = g_string_new(NULL);
    Verifier verifier = {
        .problems = problems,
        .suite = bn_node_insert(report, NULL, bn_node_new_element("testsuite", "name", name, NULL)),
        .summary = summary,
    };
    if (bn_open_scene(&verifier.scene, path, pack, BN_OPTION_UNSET, problems)) {
        run_checks(&verifier, update);
    } else {
        add_case_from_problems(&verifier, "open", ERRORED, 0);
        g_string_append(summary, _("it cannot be played"));
    }
    set_counts(verifier.suite, verifier.status_counts);
    bn_node_insert(bn_node_insert(verifier.suite, NULL, bn_node_new_element("system-out", NULL)),
                   NULL, bn_node_new(BN_NODE_TEXT, summary->str));
    for (CaseStatus status = PASSED; status < STATUS_COUNT; status++)
        totals[status] += verifier.status_counts[status];

    const bool passed = bn_command_report_problems(problems) == BN_EXIT_OK;
    printf("%s %s: %s\n", passed ? "PASS" : "FAIL", name, summary->str);
    fflush(stdout);
    bn_open_scene_clear(&verifier.scene);
    return passed;
}

static BnExit run_verify(const BnCommand *command, char **argv)
{
    g_autofree char *pack = NULL;
    g_autofree char *junit = NULL;
    gboolean update = FALSE;
    const GOptionEntry options[] = {
        BN_PACK_OPTION(&pack),
        {"junit", 0, 0, G_OPTION_ARG_FILENAME, &junit, N_("Write a JUnit XML report"), N_("FILE")},
        {"update", 0, 0, G_OPTION_ARG_NONE, &update,
         N_("Replace the hashes of saved scenes that no longer give them"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = bn_command_parse_arguments(command, argv, options, 1, G_MAXINT);
    if (!paths)
        return BN_EXIT_USAGE;
    if (update && pack)
        return bn_command_report_usage_error(
            command,
            _("--update renews the hashes of a scene's own data, so it cannot go with --pack"));

    g_autoptr(BnNode) top = bn_node_new(BN_NODE_TOP, NULL);
    BnNode *report =
        bn_node_insert(top, NULL, bn_node_new_element("testsuites", "name", "ballonet", NULL));
    int totals[STATUS_COUNT] = {0};
    int passed = 0;
    for (char **path = paths; *path; path++)
        passed += verify_scene(*path, pack, update, report, totals);
    const int failed = (int)g_strv_length(paths) - passed;
    printf(_("%d passed, %d failed\n"), passed, failed);

    g_autoptr(BnProblems) problems = bn_problems_new();
    if (junit) {
        set_counts(report, totals);
        g_autoptr(GBytes) bytes = bn_xml_write(top, NULL);
        bn_command_write_file(junit, bytes, problems);
    }
    return bn_command_report_problems(problems) == BN_EXIT_OK && failed == 0 ? BN_EXIT_OK
                                                                             : BN_EXIT_FAILURE;
}

const BnCommand bn_command_verify = {"verify", "SCENE... [--pack DIR] [--junit FILE] [--update]",
                                     N_("Replay scenes, and check their hashes and expectations"),
                                     run_verify};
