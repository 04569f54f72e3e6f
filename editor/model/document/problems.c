#include "model/document/problems.h"

#include "model/document/document.h"
#include "model/document/file-path.h"

#include <glib/gi18n.h>
#include <string.h>

struct BnProblems {
    GPtrArray *items;
    GHashTable *seen;
    int counts[BN_ERROR + 1];             /* By severity. */
    bool has_overflow_note[BN_ERROR + 1]; /* Whether the list reports omitted problems. */
};

static void problem_free(gpointer data)
{
    BnProblem *problem = data;
    g_clear_pointer(&problem->node, bn_node_unref);
    g_free(problem->path);
    g_free(problem->message);
    g_free(problem);
}

static guint problem_hash(gconstpointer key)
{
    const BnProblem *problem = key;
    return g_str_hash(problem->message) ^ g_str_hash(problem->path) ^ g_direct_hash(problem->node) ^
           (guint)problem->line;
}

static gboolean problem_equal(gconstpointer left, gconstpointer right)
{
    const BnProblem *a = left;
    const BnProblem *b = right;
    return a->line == b->line && a->node == b->node && g_str_equal(a->path, b->path) &&
           g_str_equal(a->message, b->message);
}

BnProblems *bn_problems_new(void)
{
    BnProblems *problems = g_new0(BnProblems, 1);
    problems->items = g_ptr_array_new_with_free_func(problem_free);
    problems->seen = g_hash_table_new(problem_hash, problem_equal);
    return problems;
}

void bn_problems_free(BnProblems *problems)
{
    g_hash_table_unref(problems->seen);
    g_ptr_array_unref(problems->items);
    g_free(problems);
}

static void append_copy(BnProblems *problems, const BnProblem *problem)
{
    BnProblem *copy = g_memdup2(problem, sizeof *problem);
    copy->path = g_strdup(problem->path);
    copy->message = g_strdup(problem->message);
    copy->node = problem->node ? bn_node_ref(problem->node) : NULL;
    g_ptr_array_add(problems->items, copy);
    g_hash_table_add(problems->seen, copy);
}

static void add_problem(BnProblems *problems, const BnProblem *problem)
{
    if (!problems || g_hash_table_contains(problems->seen, problem))
        return;
    problems->counts[problem->severity]++;
    if (problems->items->len < BN_MAX_PROBLEMS) {
        append_copy(problems, problem);
    } else if (!problems->has_overflow_note[problem->severity]) {
        problems->has_overflow_note[problem->severity] = true;
        BnProblem note = *problem;
        note.message = _("this and further problems are not listed; fix the others first");
        note.fix = NULL;
        append_copy(problems, &note);
    }
}

G_GNUC_PRINTF(6, 0)
static void add_node_problem(BnProblems *problems, BnSeverity severity, const BnProblemFix *fix,
                             const BnNode *node, const char *attribute, const char *format,
                             va_list arguments)
{
    if (!problems)
        return;
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    BnDocument *document = bn_node_get_document(node);
    add_problem(problems,
                &(BnProblem){severity, (char *)(document ? bn_document_get_path(document) : ""),
                             bn_node_get_line(node, attribute), (BnNode *)node,
                             g_intern_string(attribute), message, fix});
}

void bn_problems_add(BnProblems *problems, BnSeverity severity, const BnNode *node,
                     const char *attribute, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_node_problem(problems, severity, NULL, node, attribute, format, arguments);
    va_end(arguments);
}

void bn_problems_add_with_fix(BnProblems *problems, BnSeverity severity, const BnProblemFix *fix,
                              const BnNode *node, const char *attribute, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_node_problem(problems, severity, fix, node, attribute, format, arguments);
    va_end(arguments);
}

void bn_problems_add_at(BnProblems *problems, BnSeverity severity, const char *path, int line,
                        const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_problem(problems, &(BnProblem){severity, (char *)path, line, .message = message});
}

void bn_problems_add_all(BnProblems *problems, const BnProblems *others)
{
    for (int i = 0; i < bn_problems_get_count(others); i++)
        add_problem(problems, bn_problems_get(others, i));
}

int bn_problems_get_count(const BnProblems *problems)
{
    return problems ? (int)problems->items->len : 0;
}

int bn_problems_get_error_count(const BnProblems *problems)
{
    return problems ? problems->counts[BN_ERROR] : 0;
}

int bn_problems_get_warning_count(const BnProblems *problems)
{
    return problems ? problems->counts[BN_WARNING] : 0;
}

const BnProblem *bn_problems_get(const BnProblems *problems, int index)
{
    g_assert(index >= 0 && index < bn_problems_get_count(problems));
    return problems->items->pdata[index];
}

const BnProblem *bn_problems_get_first_error(const BnProblems *problems)
{
    for (int i = 0; i < bn_problems_get_count(problems); i++) {
        if (bn_problems_get(problems, i)->severity == BN_ERROR)
            return bn_problems_get(problems, i);
    }
    return NULL;
}

char *bn_problem_format_relative(const BnProblem *problem, const char *directory)
{
    const char *relative_path =
        directory ? bn_path_get_suffix_below(problem->path, directory) : NULL;
    return g_strdup_printf("%s:%d: %s: %s", relative_path ? relative_path : problem->path,
                           MAX(problem->line, 1),
                           problem->severity == BN_ERROR ? "error" : "warning", problem->message);
}
