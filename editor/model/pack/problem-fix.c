#include "model/pack/problem-fix.h"

#include <glib/gi18n.h>

char *bn_problem_apply_fix(const BnProblem *problem, BnWorkspace *workspace)
{
    g_assert(problem->fix);
    if (!bn_node_get_document(problem->node))
        return g_strdup(_("The element is no longer in its file"));
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_history_begin(history, _(problem->fix->label));
    char *error = problem->fix->apply(workspace, problem->node);
    bn_history_end(history, error == NULL);
    return error;
}
